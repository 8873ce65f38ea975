# Pull requests into `develop`, or stacked on another pull request, are compared with their base's own run.
name: Model gate
on:
  push: { branches: [main, develop] } # every long-lived branch that pull requests target
  pull_request: # no `branches` filter, so that each layer of a stack runs
permissions: {}
jobs:
  predict:
    runs-on: ubuntu-latest
    permissions: { contents: read }
    steps:
      - uses: actions/checkout@v7
        with: { persist-credentials: false }
      - run: python evaluate.py # writes predictions.csv
      - uses: actions/upload-artifact@v7
        with:
          name: predictions
          path: predictions.csv
          if-no-files-found: error

  gate:
    needs: predict
    if: ${{ !cancelled() }} # a skipped required check would count as passed
    runs-on: ubuntu-latest
    permissions: { actions: read, contents: write, pull-requests: write }
    steps:
      - uses: OWNER/f1-gate@v1
        with:
          artifact: predictions
          positive-class: fraud
          wait-minutes: 30 # about as long as `predict` takes
