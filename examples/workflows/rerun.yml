# Runs the gate job again when an accept label is added or removed, without predicting again.
# Keep this apart from the gate's workflow: there, every other label would post a skipped check, which counts as passed.
name: Model gate labels
on:
  pull_request:
    types: [labeled, unlabeled]
permissions: {}
jobs:
  rerun:
    runs-on: ubuntu-latest
    permissions: { actions: write, contents: read, pull-requests: read }
    steps:
      - uses: OWNER/f1-gate@v1
        with:
          command: rerun
