# shellcheck shell=bash
# The numbers on the command line, in docs/command-line.md and docs/dwell.md.

level

{ echo t_ms,x,y,valid && seq -f %g,50,50,1 0 20 200; } >a.csv
accepted 100,0,0 aqueduct gaze replay a.csv --screen 100x100 --tiles 1x1 --dwell 100
{ echo t_ms,x,y,valid && seq -f %g,16256,16256,1 0 20 10100; } >a.csv
accepted 10000,63,63 aqueduct gaze replay a.csv --screen 16384x16384 --tiles 64x64 --dwell 10000
accepted '"screen":"play"' aqueduct drive a.xml --size 64x64 <<<"wait 100"
accepted '"screen":"play"' aqueduct drive a.xml --size 8192x8192 <<<"wait 100"
accepted solved aqueduct solve a.xml --budget 600
accepted "<solution" aqueduct generate --seed 18446744073709551615 --difficulty 1

# Each row: just under, just over, and the arguments with N for the number.
while read -r under over command; do
  flag=${command% *}
  for number in "$under" "$over" 1e300 nan "$(repeat 10000 9)"; do
    read -ra arguments <<<"${command//N/$number}"
    refused "${flag##* } " aqueduct "${arguments[@]}" </dev/null
  done
done <<ROWS
63 8193 drive --size Nx100
63 8193 drive --size 100xN
0 600.1 solve a.xml --budget N
-1 18446744073709551616 generate --seed N
0 6 generate --seed 1 --difficulty N
99 16385 gaze replay a.csv --screen Nx100
0 65 gaze replay a.csv --tiles 1xN
99 10001 gaze replay a.csv --dwell N
1 601 gaze status --seconds N
0 65536 gaze status --open-gaze-port N
0 65536 gaze status --opentrack-port N
ROWS

if is_long; then
  seconds=60 accepted "<solution" aqueduct generate --seed 0 --difficulty 5
  megabytes=4096 seconds=60 accepted '"screen":"play"' \
    aqueduct drive a.xml --size 8192x8192 <<<"shot a.png"
  holds test -s a.png
fi
