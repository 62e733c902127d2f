# shellcheck shell=bash
# What the packaging tests share. Sourced, not run. It moves to the top of the checkout.

cd "$(dirname "$(readlink -f "$0")")/../.." || exit
# shellcheck source=scripts/packages.sh
source scripts/packages.sh
scratch=$(mktemp -d)
declare -r scratch

clean_up() {
  jobs -p | xargs -r kill 2>/dev/null || true
  rm -rf "$scratch"
}
trap clean_up EXIT

fail() {
  echo "FAILED: $*" >&2
  exit 1
}

passed() {
  echo "ok: $*"
}

# expect TEXT PATTERN: fails unless a line of the text matches the extended regular expression.
expect() {
  grep -qE -- "$2" <<<"$1" || fail "expected '$2' in:"$'\n'"$1"
}

# quietly COMMAND...: shows the command's output only if it fails.
quietly() {
  "$@" >"$scratch/output" 2>&1 || fail "$*"$'\n'"$(<"$scratch/output")"
}

# clone_checkout FOLDER: a git repository of the checkout as it stands, with nothing that git ignores.
clone_checkout() {
  quietly git init --initial-branch main "$1"
  git --git-dir "$1/.git" --work-tree . add --all
  quietly git -C "$1" -c user.name=test -c user.email=test@example.org -c commit.gpgsign=false \
    commit --message Snapshot
  quietly git -C "$1" reset --hard
}
