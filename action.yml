name: paddle-tidy
description: Fails a change that adds a fault to Paddle's error checks.
inputs:
  base:
    description: The revision that the change is to be merged into. By default it follows the event.
    default: ${{ github.event.pull_request.base.sha }}
  checks:
    description: Checks to add or drop, in clang-tidy's syntax.
    default: ''
  level:
    description: The lowest level that fails the change, which is error, warning or style. By default, that of the settings.
    default: ''
  wheel:
    description: The path or URL of the wheel to run. By default, that of this action's release.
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
        LEVEL: ${{ inputs.level }}
        WHEEL: ${{ inputs.wheel }}
        ACTION_REPOSITORY: ${{ github.action_repository }}
        PULL_BASE: ${{ github.event.pull_request.base.sha }}
        PULL_HEAD: ${{ github.event.pull_request.head.sha }}
        PULL_TARGET: ${{ github.event.pull_request.base.ref }}
        QUEUE_BASE: ${{ github.event.merge_group.base_sha }}
        PUSH_BEFORE: ${{ github.event.before }}
        DEFAULT_BRANCH: ${{ github.event.repository.default_branch }}
      run: |
        # In a container, the checkout belongs to another user.
        count=${GIT_CONFIG_COUNT:-0} top=$(pwd -P)
        while [ -n "$top" ] && [ ! -e "$top/.git" ]; do top=${top%/*}; done
        export GIT_CONFIG_COUNT=$((count + 1)) "GIT_CONFIG_KEY_$count=safe.directory" "GIT_CONFIG_VALUE_$count=${top:-$PWD}"

        commit() { git rev-parse --verify --quiet "$1^{commit}"; }
        has() { commit "$1" >/dev/null; }
        fail() { echo "::error title=paddle-tidy::$1" && exit 2; }
        bases=()
        if [ -n "$BASE" ] && [ "$BASE" != "$PULL_BASE" ]; then
          bases=("$BASE")
        elif [ -n "$PULL_BASE" ]; then
          # The event's base stays behind when the target branch moves on.
          if [ -n "$PULL_HEAD" ] && [ "$(commit HEAD^2)" = "$PULL_HEAD" ]; then
            bases=(HEAD^1)
          elif has "origin/$PULL_TARGET"; then
            bases=("origin/$PULL_TARGET")
          else
            bases=("$PULL_BASE")
          fi
          if [ "${GITHUB_EVENT_NAME:-}" = pull_request_target ] && [ "$(commit HEAD)" != "$PULL_HEAD" ] &&
            git merge-base --is-ancestor HEAD "${bases[0]}"; then
            fail "The checkout is of the target branch, not of the pull request. Use the event pull_request."
          fi
        elif [ -n "$QUEUE_BASE" ]; then
          bases=("$QUEUE_BASE")
        else
          # A push to another branch may bring in the default branch's commits.
          if [ -n "$DEFAULT_BRANCH" ] && [ "${GITHUB_REF:-}" != "refs/heads/$DEFAULT_BRANCH" ]; then
            bases=("origin/$DEFAULT_BRANCH")
          fi
          # A new branch has zeros here, and a forced push a commit that is gone.
          if has "$PUSH_BEFORE"; then
            has "${bases[0]:-}" || bases=()
            bases+=("$PUSH_BEFORE")
          elif [ "${#bases[@]}" = 0 ] && [ -n "${PUSH_BEFORE//0/}" ]; then
            bases=("$PUSH_BEFORE")
          fi
        fi
        [ "${#bases[@]}" != 0 ] || fail "This event has no earlier commit to compare with. Set the input 'base'."

        words=()
        for base in "${bases[@]}"; do words+=(--base "$base"); done
        [ -z "${LEVEL:-}" ] || words+=(--level "$LEVEL")
        installed=$(mktemp -d "${RUNNER_TEMP:-/tmp}/paddle-tidy.XXXXXX")
        program=$installed/paddle_tidy/bin/paddle-tidy
        # From the workspace, as other inputs are. -I keeps the checkout's modules away from pip.
        install() { (cd "${GITHUB_WORKSPACE:-.}" && python3 -I -m pip install -q --no-index --no-deps --target "$installed" "$1"); }
        release_wheel() {
          local version machine
          version=$(sed -n 's/^version = "\(.*\)"/\1/p' "$GITHUB_ACTION_PATH/pyproject.toml") machine=$(uname -m)
          echo "$GITHUB_SERVER_URL/$ACTION_REPOSITORY/releases/download/v$version/paddle_tidy-$version-py3-none-manylinux2014_$machine.manylinux_2_17_$machine.whl"
        }
        if [ -n "${WHEEL:-}" ]; then
          install "$WHEEL" || fail "The input 'wheel' names nothing that pip can install."
        elif [ -z "${ACTION_REPOSITORY:-}" ] || ! install "$(release_wheel)"; then
          echo "::notice title=paddle-tidy::No wheel was found, so the program is built from source, which needs Debian 12. Set the input 'wheel'."
          program=$GITHUB_ACTION_PATH/scripts/run
        fi
        "$program" gate "${words[@]}" --checks "$CHECKS" --output-format github
