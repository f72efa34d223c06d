name: paddle-tidy
description: Fails a pull request that adds a fault to Paddle's error checks. Needs Debian 12.
inputs:
  base:
    description: The revision that the change is to be merged into.
    default: ${{ github.event.pull_request.base.sha }}
  checks:
    description: Checks to add or drop, in clang-tidy's syntax.
    default: ''
  working-directory:
    description: The checkout to judge.
    default: .
runs:
  using: composite
  steps:
    - shell: bash
      working-directory: ${{ inputs.working-directory }}
      env:
        BASE: ${{ inputs.base }}
        CHECKS: ${{ inputs.checks }}
      run: |
        # In a container, the checkout belongs to another user.
        export GIT_CONFIG_COUNT=1 GIT_CONFIG_KEY_0=safe.directory GIT_CONFIG_VALUE_0="$PWD"
        "$GITHUB_ACTION_PATH/scripts/run" gate --base "$BASE" --checks "$CHECKS" --output-format github
