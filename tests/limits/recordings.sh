# shellcheck shell=bash
# The limits on a gaze recording, in docs/dwell.md.

replay() { aqueduct gaze replay /dev/stdin; }
header=t_ms,x,y,valid
# look FROM TO [MORE]: at the first tile, between two times.
look() { seq -f "%.0f,96,90,1${3:-}" "$1" 20 "$2"; }

accepted 1000,0,0 replay < <(seq 19 && echo $header && look 0 1100)
refused "no header with the columns" replay < <(yes title)

accepted 2000,0,0 replay < <(echo $header && look 1000 2100 "$(repeat 4084 ,)")
refused ":1: the row is longer than 4096 bytes" replay < <(endless ,)
refused ":2: the row is longer than 4096 bytes" replay < <(echo $header && endless 1)
refused ":2: the row is longer than 4096 bytes" replay < <(echo $header && echo '"' && yes)
refused ":1: this is not plain text" replay </dev/zero

accepted 999999999999000,0,0 replay < <(echo $header && look 999999999998000 999999999999980)
refused "at most 15 digits" replay < <(echo $header && echo "$(repeat 4000 9),0,0,1")

# There is no limit on rows, which are not kept.
if is_long; then
  seconds=120 accepted 1000,0,0 replay < <(echo $header && look 0 $((8 * 3600 * 1000)))
fi
