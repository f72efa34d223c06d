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
  found=$(sed -nE 's|^(.*/)?([^/:]+):([0-9]+):[0-9]+: [a-z]+: .*\[paddle-(.*)\]$|\2:\3:\4|p' <<<"$found" | xargs)
  if [ "$found" != "$*" ] || [ "$status" != $(($# > 0)) ]; then
    echo "expected '$*', found '$found' with status $status" >&2
    return 1
  fi
  undo
}

# fault NAME: prints a function with one fault, which no other name's pairs with.
fault() { echo "void $1() { PADDLE_THROW(\"This is the fault of $1.\"); }"; }

# blames 'NAME...' COMMAND...: the command reports the faults of exactly these names.
# It ends with 1 if there are any, and leaves its output in $said.
blames() {
  local found status=0
  said=$("${@:2}" 2>&1) || status=$?
  found=$(sed -nE 's/^ +[0-9]+ \| void (\w+)\(.*/\1/p' <<<"$said" | xargs)
  if [ "$found" != "$1" ] || [ "$status" != $((${#1} > 0)) ]; then
    printf '%s\n' "$said" "expected '$1', found '$found' with status $status" >&2
    return 1
  fi
}

# says PATTERN: the output of the last `blames` has it.
says() { grep -E -- "$1" <<<"$said" || { echo "$said" >&2 && return 1; }; }
