#!/usr/bin/env bash
# try.sh TABLE GAME IMPORTER [--sanitized]: runs the rows of TABLE.sh, each under a cap on memory
# and processor time, and prints what each cost.
set -eu
table=$(dirname "$(readlink -f "$0")")/$1.sh
game=$(readlink -f "$2")
importer=$(readlink -f "$3")
sanitized=${4:-}
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"
export HOME=$scratch XDG_DATA_HOME=$scratch LC_ALL=C
unset DISPLAY WAYLAND_DISPLAY
# Each of Mesa's threads takes address space, which must not grow with the number of cores.
export LP_NUM_THREADS=2

# A row may set either for itself.
megabytes=256
seconds=5

capped() {
  if [[ $sanitized ]]; then
    prlimit --cpu=$((20 * seconds)) "$@"
  else
    prlimit --cpu="$seconds" --as=$((megabytes << 20)) "$@"
  fi
}
aqueduct() { capped "$game" "$@"; }
import_export() { capped "$importer"; }

# It leaves a file, since a row at the end of a pipe runs in a subshell.
fail() {
  echo "FAILED at ${table##*/}:${BASH_LINENO[-3]}: $1" | tee -a failures
}

# row STATUS WORDS COMMAND...: the command ends with that status, and has printed the words.
row() {
  local -r expected=$1 words=$2 TIMEFORMAT="%2U+%2S s  line ${BASH_LINENO[-3]}: $2"
  local status=0
  shift 2
  time "$@" >out 2>err || status=$?
  if [[ $status != "$expected" ]] || ! grep -qF -- "$words" out err; then
    fail "wanted $expected and '$words', but got $status and '$(cat err out | head -c 300)'"
  fi
}
accepted() { row 0 "$@"; }
refused() { row 2 "$@"; }
holds() { "$@" || fail "not so: $*"; }

is_long() { [[ ${AQUEDUCT_LONG_TESTS+set} ]]; }

# repeat COUNT TEXT
repeat() { yes -- "$2" | head -n "$1" | tr -d '\n'; }
endless() { yes -- "$1" | tr -d '\n'; }
# pad BYTES FILE: adds spaces until it is that long.
pad() { printf '%*s' $(($1 - $(stat -c %s "$2"))) '' >>"$2"; }

# level [MORE] [ATTRIBUTES]: writes a.xml, which is won by an elbow and stores no solution.
level() {
  printf '<level format="1" %s>%s%s%s%s</level>' "${2:-id=\"a\"}" \
    '<source col="0" row="0" facing="south" water="1"/>' \
    '<reservoir col="1" row="1" facing="west" need="60"/>' \
    '<dock kind="elbow" count="1"/>' "${1:-}" >a.xml
}

# shellcheck source=/dev/null
source "$table"
[[ ! -e failures ]]
