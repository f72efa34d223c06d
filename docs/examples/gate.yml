name: Error messages
on: [pull_request, merge_group]
permissions:
  contents: read
jobs:
  gate:
    runs-on: ubuntu-latest
    container: debian:12
    steps:
      - run: apt-get update && apt-get install -y git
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
          level: warning
