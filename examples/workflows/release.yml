# To block a release, gate the tag push: `release` fires only after publishing.
name: Release
on:
  push: { tags: ['v*'] }
  workflow_dispatch: # run it on the tag to release in spite of a drop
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
          rules: recall >= 0.80
          accept: ${{ inputs.accept || false }}

  publish:
    needs: gate
    if: ${{ github.ref_type == 'tag' }}
    runs-on: ubuntu-latest
    permissions: { contents: write }
    steps:
      - run: gh release create "$GITHUB_REF_NAME" --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
