# shellcheck shell=bash
# The limits on what `aqueduct drive` reads, in docs/command-line.md.

printf 'wait 1' >script
pad 8192 script
accepted '"screen":"setup"' aqueduct drive <script
refused "stdin:1: the line is longer than 8192 bytes" aqueduct drive </dev/zero
refused "stdin:2: the line is longer than 8192 bytes" aqueduct drive < <(echo && endless "wait ")
holds test "$(wc -l <out)" = 2

for point in "1000000 -1000000" "-1000000 1000000"; do
  accepted '"selected":[]' aqueduct drive <<<"click $point
    gaze $point 1500
    pointer $point 1500"
done
refused "X must be from -1000000 to 1000000" aqueduct drive <<<"click 1e300 0"
refused "Y must be from -1000000 to 1000000" aqueduct drive <<<"click 0 -1e300"
for command in wait lost "gaze 0 0" "pointer 0 0"; do
  refused "MS must be from 0 to 86400000" aqueduct drive <<<"$command 1e300"
done

if is_long; then
  seconds=600 accepted '"screen":"setup"' aqueduct drive <<<"wait 86400000"
fi
