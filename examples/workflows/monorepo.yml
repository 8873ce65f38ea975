# Each model has its own `name`, and so its own baseline, comment and check.
name: Model gates
on:
  push: { branches: [main] } # records the baseline
  pull_request: # compares, comments and gates
permissions: {}
jobs:
  predict:
    runs-on: ubuntu-latest
    permissions: { contents: read }
    strategy:
      fail-fast: false
      matrix: { model: [fraud, spam] }
    env:
      MODEL: ${{ matrix.model }}
    steps:
      - uses: actions/checkout@v7
        with: { persist-credentials: false }
      - run: python "models/$MODEL/evaluate.py" # writes predictions.csv
      - uses: actions/upload-artifact@v7
        with:
          name: predictions-${{ matrix.model }}
          path: predictions.csv
          if-no-files-found: error

  gate:
    needs: predict
    if: ${{ !cancelled() }} # a skipped required check would count as passed
    runs-on: ubuntu-latest
    permissions: { actions: read, contents: write, pull-requests: write }
    strategy:
      fail-fast: false
      matrix:
        include:
          - { model: fraud, class: fraud }
          - { model: spam, class: '1' }
    steps:
      - uses: OWNER/f1-gate@v1
        with:
          name: ${{ matrix.model }}
          artifact: predictions-${{ matrix.model }}
          positive-class: ${{ matrix.class }}
