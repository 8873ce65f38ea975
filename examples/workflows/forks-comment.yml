# Posts the report of forks.yml. It must be on the default branch, and must never check out the fork's code.
name: Model report
on: # zizmor: ignore[dangerous-triggers] The artifact is only parsed as data.
  workflow_run:
    workflows: [Model gate]
    types: [completed]
permissions: {}
jobs:
  comment:
    if: ${{ github.event.workflow_run.event == 'pull_request' && github.event.workflow_run.conclusion != 'cancelled' }}
    runs-on: ubuntu-latest
    permissions: { actions: read, pull-requests: write }
    steps:
      - uses: OWNER/f1-gate@v1
        with:
          artifact: f1-gate-report
