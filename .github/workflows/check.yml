name: Check
on:
  push:
    branches: ["**"]
  pull_request:
permissions:
  contents: read

jobs:
  check:
    runs-on: ubuntu-24.04
    # Debian 12, on which the checks are known to pass, with the Python that they use.
    container: python:3.12-bookworm
    steps:
      - uses: actions/checkout@v4
      - run: ./check all
