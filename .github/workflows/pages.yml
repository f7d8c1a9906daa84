name: Publish the app

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: pages
  cancel-in-progress: false

jobs:
  test:
    uses: ./.github/workflows/tests.yml
    with:
      suite: --all

  publish:
    # Phones update themselves, so nothing untested may reach them.
    needs: test
    runs-on: ubuntu-latest
    permissions:
      contents: read
      pages: write
      id-token: write
    env:
      PIP_CONSTRAINT: ${{ github.workspace }}/constraints.txt
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      # The build needs Node.js and its npm.
      - uses: actions/setup-node@v6
        with:
          node-version: "24"
      - id: pages
        uses: actions/configure-pages@v6
      - name: Build
        env:
          BASE_PATH: ${{ steps.pages.outputs.base_path }}
        run: |
          pip install .
          dorfromantik-companion build-web "$RUNNER_TEMP/site" --base-url "$BASE_PATH/"
      - uses: actions/upload-pages-artifact@v5
        with:
          path: ${{ runner.temp }}/site
      - id: deploy
        uses: actions/deploy-pages@v5
