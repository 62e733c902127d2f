#!/usr/bin/env bash
# Runs the benchmark program, given as the argument, the way its manual says to.
set -euo pipefail
# shellcheck source=tests/support/bench.sh
source "$(dirname "$0")/../support/bench.sh"

"$bench" bubbles --seed 7 --dump "$dump"
[[ $(head -n 1 "$dump") == scene,x,y,w,h,speaker_x,speaker_y ]]
(($(wc -l <"$dump") == 5501))

refuses bubbles --seed -1
refuses bubbles --seed seven
refuses bubbles --dump "$dump/below-a-file.csv"
