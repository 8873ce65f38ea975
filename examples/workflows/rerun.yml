# Runs the gate job again when an accept label is added or removed, without predicting again.
# Keep this in a workflow of its own. In the gate's workflow, adding an unrelated label would skip the gate job,
# and GitHub counts a skipped check as passed.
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
