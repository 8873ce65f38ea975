# A fork's token is read-only, so this workflow gates and forks-comment.yml posts the comment.
name: Model gate
on:
  push: { branches: [main] } # records the baseline
  pull_request: # compares, comments and gates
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
    permissions: { actions: read, contents: write, pull-requests: read }
    steps:
      - uses: OWNER/f1-gate@v1
        id: gate
        with:
          artifact: predictions
          positive-class: fraud
          comment: never
      - if: ${{ !cancelled() && steps.gate.outputs.report-dir }}
        uses: actions/upload-artifact@v7
        with:
          name: f1-gate-report
          path: ${{ steps.gate.outputs.report-dir }}
          overwrite: true
