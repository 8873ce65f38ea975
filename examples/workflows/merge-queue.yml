# A required check must also run on `merge_group`, or the queue stalls.
name: Model gate
on:
  push: { branches: [main] } # records the baseline
  pull_request: # compares, comments and gates
  merge_group: # gates each entry of the queue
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
