name: Build the APK

on:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  apk:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.13"
      - uses: actions/setup-java@v5
        with:
          distribution: temurin
          java-version: "17"
      - name: Build
        run: |
          pip install .
          pip install "flet-cli==$(python -c 'import flet; print(flet.__version__)')"
          version=$(python -c 'import companion; print(companion.__version__)')
          flet build apk --yes --no-rich-output \
            --build-version "$version" --build-number "$GITHUB_RUN_NUMBER"
      - uses: actions/upload-artifact@v4
        with:
          name: dorfromantik-companion-apk
          path: build/apk/*.apk
          if-no-files-found: error
