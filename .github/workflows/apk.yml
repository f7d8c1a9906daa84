name: Build the APK

on:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  apk:
    runs-on: ubuntu-latest
    steps:
      # Android updates an app only if its key is the same, and uninstalling erases the games.
      - name: Unpack the signing key
        env:
          ANDROID_KEYSTORE_BASE64: ${{ secrets.ANDROID_KEYSTORE_BASE64 }}
          ANDROID_KEYSTORE_PASSWORD: ${{ secrets.ANDROID_KEYSTORE_PASSWORD }}
          ANDROID_KEY_ALIAS: ${{ secrets.ANDROID_KEY_ALIAS }}
        run: |
          stop() { echo "::error::$1 See docs/phone.md."; exit 1; }
          missing=""
          for name in ANDROID_KEYSTORE_BASE64 ANDROID_KEYSTORE_PASSWORD ANDROID_KEY_ALIAS; do
            [[ -n "${!name}" ]] || missing+=" $name"
          done
          [[ -z "$missing" ]] || stop "The APK cannot be signed. Add these repository secrets:$missing."
          tr -d '[:space:]' <<<"$ANDROID_KEYSTORE_BASE64" | base64 --decode >"$RUNNER_TEMP/release.jks" ||
            stop "ANDROID_KEYSTORE_BASE64 is not base64."
          keytool -list -keystore "$RUNNER_TEMP/release.jks" \
            -storepass:env ANDROID_KEYSTORE_PASSWORD -alias "$ANDROID_KEY_ALIAS" ||
            stop "The keystore does not open with ANDROID_KEYSTORE_PASSWORD and ANDROID_KEY_ALIAS."
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.13"
      - uses: actions/setup-java@v5
        with:
          distribution: temurin
          java-version: "17"
      # It needs an older chardet than the app, and reads the app's packages from pyproject.toml.
      - name: Install flet-cli by itself
        run: |
          grep -v '^chardet==' constraints.txt >"$RUNNER_TEMP/flet-cli.txt"
          pip install --constraint "$RUNNER_TEMP/flet-cli.txt" flet-cli
      - name: Build
        env:
          FLET_ANDROID_SIGNING_KEY_STORE: ${{ runner.temp }}/release.jks
          FLET_ANDROID_SIGNING_KEY_STORE_PASSWORD: ${{ secrets.ANDROID_KEYSTORE_PASSWORD }}
          FLET_ANDROID_SIGNING_KEY_ALIAS: ${{ secrets.ANDROID_KEY_ALIAS }}
        run: |
          # Flet installs the phone's packages with pip too. These two have binary parts, which
          # are built for Android in only some versions.
          grep -viE '^(markupsafe|msgpack)==' constraints.txt >"$RUNNER_TEMP/constraints.txt"
          export PIP_CONSTRAINT="$RUNNER_TEMP/constraints.txt"
          version=$(python -c 'import companion; print(companion.__version__)')
          flet build apk --yes --no-rich-output \
            --build-version "$version" --build-number "$GITHUB_RUN_NUMBER"
      - uses: actions/upload-artifact@v7
        with:
          name: dorfromantik-companion-apk
          path: build/apk/*.apk
          if-no-files-found: error
