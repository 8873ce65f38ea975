# Four jobs each predict a part of one test set, and one gate pools them.
name: Model gate
on:
  push: { branches: [main] } # records the baseline
  pull_request: # compares, comments and gates
permissions: {}
jobs:
  predict:
    runs-on: ubuntu-latest
    permissions: { contents: read }
    strategy:
      matrix: { shard: [0, 1, 2, 3] }
    env:
      SHARD: ${{ matrix.shard }}
    steps:
      - uses: actions/checkout@v7
        with: { persist-credentials: false }
      - run: python evaluate.py --shard "$SHARD" --of 4 # writes predictions.csv
      - uses: actions/upload-artifact@v7
        with:
          name: predictions-${{ matrix.shard }}
          path: predictions.csv
          if-no-files-found: error

  gate:
    needs: predict
    if: ${{ !cancelled() }} # a skipped required check would count as passed
    runs-on: ubuntu-latest
    permissions: { actions: read, contents: write, pull-requests: write }
    steps:
      - name: Refuse a partial test set
        if: ${{ needs.predict.result != 'success' }}
        run: exit 1
      - uses: OWNER/f1-gate@v1
        with:
          artifact: predictions-*
          positive-class: fraud
