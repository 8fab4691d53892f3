name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  linux:
    runs-on: ubuntu-latest
    container: swift:6.3-bookworm
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v4
        with:
          # The API check builds each released commit.
          fetch-depth: 0
      - run: apt-get update -qq && apt-get install -y -qq make
      - run: git config --global --add safe.directory "$GITHUB_WORKSPACE"
      - run: .ci/run
        env:
          RELEASED_COMMITS: cba3f61 1eb944f

  ios:
    runs-on: macos-15
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v4
      - run: xcodebuild build -scheme LassoMapKit -destination 'generic/platform=iOS Simulator'
