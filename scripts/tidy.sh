# shellcheck shell=bash
# Runs clang-tidy on the C++ files that standard input lists, one a line.
# Sourced from the top of the checkout, not run.

# tidy_each [OPTION...]: AQUEDUCT_TIDY_CHECKS amends the list in .clang-tidy.
tidy_each() {
  # Huge pages make clang-tidy's walks of the syntax tree quicker.
  GLIBC_TUNABLES=glibc.malloc.hugetlb=1:glibc.malloc.top_pad=268435456 \
    xargs -d '\n' -P "$(nproc)" -I '{}' clang-tidy-19 --config-file .clang-tidy --quiet \
    --checks="${AQUEDUCT_TIDY_CHECKS:-}" '{}' "$@" \
    2> >(grep -v ' warnings\? generated' >&2)
}

# tidy_without_a_build [COMPILER_FLAG...]: for code that build/release does not compile.
tidy_without_a_build() {
  local -ra headers=("$PWD"/src/*/include)
  tidy_each -- -std=c++20 -Wall -Wextra -Wpedantic -Wshadow -Wno-missing-field-initializers \
    "${headers[@]/#/-I}" "$@"
}
