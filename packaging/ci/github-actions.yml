# Copy to .github/workflows/proviso.yml, and set the three values under env.
name: proviso

on:
  pull_request:
  push:
    branches: [main]

env:
  MODEL: model
  PROVISO_REPOSITORY: https://example.com/proviso.git
  PROVISO_REVISION: main

permissions:
  actions: read
  contents: read
  security-events: write

jobs:
  contracts:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-java@v4
        with:
          distribution: temurin
          java-version: "17"
      - uses: actions/cache@v4
        with:
          path: |
            ~/.cache/proviso
            ~/.m2/repository
          key: proviso-${{ github.sha }}
          restore-keys: proviso-
      - name: Install proviso
        run: |
          git clone "$PROVISO_REPOSITORY" "$RUNNER_TEMP/proviso"
          git -C "$RUNNER_TEMP/proviso" checkout "$PROVISO_REVISION"
          "$RUNNER_TEMP/proviso/proviso" doctor
      - name: Check the contracts
        run: |
          "$RUNNER_TEMP/proviso/proviso" check "$MODEL" --report proviso.sarif --report proviso.html
      - name: Mark the findings in the pull request
        if: ${{ !cancelled() && hashFiles('proviso.sarif') != '' }}
        uses: github/codeql-action/upload-sarif@v4
        with:
          sarif_file: proviso.sarif
          category: proviso
      - name: Keep the report
        if: ${{ !cancelled() }}
        uses: actions/upload-artifact@v4
        with:
          name: proviso-report
          path: proviso.html
