# Trains only the models that a change touches, and gates them all in one job with one comment.
# The models are in f1-gate.yml, at the root of the repository: see ../monorepo/f1-gate.yml.
name: Model gates
on:
  push: { branches: [main] } # records the baselines
  pull_request: # compares, comments and gates
permissions: {}
jobs:
  plan:
    runs-on: ubuntu-latest
    permissions: { contents: read }
    outputs:
      models: ${{ steps.plan.outputs.models }}
    steps:
      - uses: OWNER/f1-gate@v1
        id: plan
        with:
          command: plan

  predict:
    needs: plan
    if: ${{ needs.plan.outputs.models != '[]' }} # an empty matrix is an error
    runs-on: ubuntu-latest
    permissions: { contents: read }
    strategy:
      fail-fast: false
      matrix:
        model: ${{ fromJSON(needs.plan.outputs.models) }}
    env:
      MODEL: ${{ matrix.model }}
    steps:
      - uses: actions/checkout@v7
        with: { persist-credentials: false }
      - run: python "models/$MODEL/evaluate.py" # writes fraud.csv, intent.txt or vision.json
      - uses: actions/upload-artifact@v7
        with:
          name: ${{ matrix.model }}
          path: ${{ matrix.model }}.*
          if-no-files-found: error

  gate:
    needs: [plan, predict]
    if: ${{ !cancelled() }} # a skipped required check would count as passed
    runs-on: ubuntu-latest
    permissions: { actions: read, contents: write, pull-requests: write }
    steps:
      - uses: OWNER/f1-gate@v1
      - name: Fail if an earlier job did
        if: ${{ needs.plan.result != 'success' || (needs.predict.result != 'success' && needs.predict.result != 'skipped') }}
        run: exit 1
