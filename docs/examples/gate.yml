name: Error messages
on: [pull_request, merge_group]
permissions:
  contents: read
jobs:
  gate:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
        with:
          fetch-depth: 0 # the gate needs the merge base
          filter: blob:none
      - uses: actions/checkout@v4
        with:
          repository: ${{ vars.PADDLE_TIDY_REPOSITORY }}
          path: paddle-tidy
      - uses: ./paddle-tidy
        with:
          wheel: ${{ vars.PADDLE_TIDY_WHEEL }}
          level: warning
