#!/usr/bin/env bash
# Runs the benchmark program, given as the argument, the way its manual says to.
set -euo pipefail
# shellcheck source=tests/support/bench.sh
source "$(dirname "$0")/../support/bench.sh"

"$bench" water tank:20 --frames 0 --dump "$dump"
diff <(head -n 2 "$dump") <(printf 'x,y,vx,vy\n0.45,0.47,0,0\n')
(($(wc -l <"$dump") == 1001))

"$bench" water pipe:7 --frames 20 --race | grep Box2D
PATH='' "$bench" water tank:2 --frames 1 --race | grep 'Skipping liquidfun-wasm'

"$bench" water floats --frames 2 --race | grep 'Aqueduct.*draught'
"$bench" water brine --frames 2 --race | grep 'Aqueduct.*unsettled'

refuses water lake
refuses water tank:
refuses water tank:20x
refuses water tank:99999999999
refuses water dam --frames -1
refuses water dam --frames 0 --dump "$dump/below-a-file.csv"
