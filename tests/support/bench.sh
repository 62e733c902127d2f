# shellcheck shell=bash
# For the tests of the benchmark program, which is given as their argument.
bench=$1
dump=$(mktemp)
trap 'rm -f "$dump"' EXIT

refuses() {
  local status=0
  "$bench" "$@" || status=$?
  ((status == 2))
}
