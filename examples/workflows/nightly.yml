# Scores the model on fresh data each night. Its own `name` keeps this apart from the pull request baseline.
name: Nightly model check
on:
  schedule: [cron: '17 3 * * *']
  workflow_dispatch:
    inputs:
      accept: { description: Accept a drop, type: boolean, default: false }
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
    permissions: { actions: read, contents: write }
    steps:
      - uses: OWNER/f1-gate@v1
        with:
          artifact: predictions
          positive-class: fraud
          name: nightly
          allow-test-set-change: true
          tolerance: 0.03
          rules: f1 >= 0.70
          accept: ${{ inputs.accept || false }}
