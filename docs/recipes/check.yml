name: Agent autonomy
on: pull_request

permissions:
  contents: read
  security-events: write # to upload the findings
  actions: read # the upload needs this in a private repository

jobs:
  check:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
        with:
          fetch-depth: 2 # the merge commit and its first parent, which is the base
          submodules: recursive
          persist-credentials: false
      - uses: OWNER/grader@COMMIT # where your copy of grader is
        with:
          upload-sarif: true # leave this out if code scanning is off
