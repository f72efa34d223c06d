# shellcheck shell=bash
# Sourced by the gate's tests, in a copy of the sample tree.
export GIT_CONFIG_GLOBAL=/dev/null GIT_CONFIG_NOSYSTEM=1
export GIT_AUTHOR_NAME=test GIT_AUTHOR_EMAIL=test@example.com
export GIT_COMMITTER_NAME=test GIT_COMMITTER_EMAIL=test@example.com

commit() { git add -A && git commit -qm change; }
start() { git init -qb main && commit && git tag base; }
undo() { git reset -q --hard base && git clean -qfd; }

# adds [FILE:LINE:CHECK...]: the change has exactly these findings. Then undoes it.
adds() {
  local found status=0
  found=$(paddle-tidy gate --base base) || status=$?
  found=$(sed -nE 's|^(.*/)?([^/:]+):([0-9]+):[0-9]+: warning: .*\[paddle-(.*)\]$|\2:\3:\4|p' <<<"$found" | xargs)
  if [ "$found" != "$*" ] || [ "$status" != $(($# > 0)) ]; then
    echo "expected '$*', found '$found' with status $status" >&2
    return 1
  fi
  undo
}
