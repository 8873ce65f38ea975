# The shortest form. The repository's code runs in a job that can write, so prefer pull-request.yml where that matters.
name: Model gate
on:
  push: { branches: [main] } # records the baseline
  pull_request: # compares, comments and gates
permissions: {}
jobs:
  gate:
    runs-on: ubuntu-latest
    permissions: { actions: read, contents: write, pull-requests: write }
    steps:
      - uses: actions/checkout@v7
        with: { persist-credentials: false }
      - run: python evaluate.py # writes predictions.csv
      - uses: OWNER/f1-gate@v1
        with:
          predictions: predictions.csv
          positive-class: fraud
