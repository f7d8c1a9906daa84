name: Test

on:
  # A push to main is tested by "Publish the app", which calls this.
  push:
    branches-ignore: [main]
  pull_request:
  workflow_call:
    inputs:
      suite:
        description: An option of `run.py test`
        type: string

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-latest
    timeout-minutes: 90
    # .ci/run installs Debian's browsers. They need more shared memory than a container gets.
    container:
      image: python:3.11-bookworm
      options: --init --shm-size=2g
    steps:
      - uses: actions/checkout@v5
      - uses: mamba-org/setup-micromamba@v3
        with:
          micromamba-binary-path: /usr/local/bin/micromamba
          init-shell: none
      - run: bash .ci/run ${{ inputs.suite }}
