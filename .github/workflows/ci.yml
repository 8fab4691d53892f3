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
      - run: apt-get update -qq && apt-get install -y -qq make
      - run: git config --global --add safe.directory "$GITHUB_WORKSPACE"
      - run: .ci/run

  ios:
    runs-on: macos-15
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v4
      - run: xcodebuild build -scheme LassoMapKit -destination 'generic/platform=iOS Simulator'
      - run: xcodebuild build -scheme Zones -destination 'generic/platform=iOS Simulator' CODE_SIGNING_ALLOWED=NO
        working-directory: Sample.swiftpm
