# shellcheck shell=bash
# The limits in docs/level-format.md.

valid() { accepted "a.xml: valid" aqueduct check a.xml; }
invalid() { refused "$1" aqueduct check a.xml; }
elbow='<pipe col="0" row="1" kind="elbow"/>'
far=99999999999999999999

level "<solution>$elbow</solution>"
pad $((1 << 20)) a.xml
accepted "won in" aqueduct run a.xml
truncate -s 10G a.xml
mkfifo pipe.xml
for command in run check solve share drive; do
  refused "a.xml:1: the file is over 1 MiB" aqueduct "$command" a.xml </dev/null
  refused "not an ordinary file" aqueduct "$command" /dev/zero </dev/null
  refused "not an ordinary file" aqueduct "$command" pipe.xml </dev/null
done

# Each row: the least, the most, and a level's contents with N for the number.
work='<pipework col="4" row="0" facing="north"'
while read -r least most contents; do
  for number in "$least" "$most"; do
    level "${contents//N/$number}" 'id="a" cols="16" rows="9" seconds="3600"'
    accepted AQ1- aqueduct share a.xml
  done
  for number in "-$far" "$far"; do
    level "${contents//N/$number}"
    invalid "$far\" must be from"
  done
done <<ROWS
0.01 1000 <source col="3" row="0" facing="south" water="N"/>
0 40 <reservoir col="3" row="0" facing="north" need="N"/>
0 15 <rock col="N" row="8"/>
-999999990 999999990 <pipe col="3" row="0" kind="tee" turn="N"/>
1 4 <pipe col="3" row="0" kind="gate" link="N"/>
0 9999 <dock kind="tee" count="N"/>
0 100 <medals water="N"/>
0 9999 <medals pieces="N"/>
0 3600 <pipe col="3" row="0" kind="valve"/><solution><flip col="3" row="0" seconds="N"/></solution>
0.5 2 $work girth="N"><straight length="2"/></pipework>
0.5 2 $work><straight length="2" girth="N"/></pipework>
0.01 16 <pipework col="0" row="5" facing="west"><straight length="N"/></pipework>
0.01 20 $work><arc radius="N" degrees="5"/></pipework>
-270 270 <pipework col="8" row="4" facing="north"><arc radius="2" degrees="N"/></pipework>
ROWS

level "" 'id="a" cols="2" rows="2" seconds="0.1"'; valid
for name in cols rows seconds; do
  level "" "id='a' $name='$far'"; invalid "$far\" must be from"
done
level '<reservoir col="3" row="0" facing="north" need="100"/>'; invalid "over 100"
level "" "id='a' seconds='1.$(repeat 1000000 3)'"; valid
level "" "id='a' seconds='$(repeat 1000000 3)'"; invalid 'a.xml:1: seconds="333'

level "<say at='$(repeat 200 é)'>$(repeat 400 é)</say>" "id='$(repeat 200 é)' title='$(repeat 200 é)'"
accepted '"screen":"play"' aqueduct drive a.xml <<<"wait 100"
long=$(repeat 500000 é)
level "" "id='$long'"; invalid "longer than 200 characters"
level "" "id='a' title='$long'"; invalid "longer than 200 characters"
level "<say at='$long'>a</say>"; invalid "longer than 200 characters"
level "<say>$long</say>"; invalid "longer than 400 characters"

# pipework COUNT LEGS
pipework() {
  local -r legs=$(repeat "$2" '<straight length="0.25"/>')
  for ((n = 0; n < $1; ++n)); do
    echo "<pipework col='$((n % 16))' row='3' facing='north'>$legs</pipework>"
  done
}
board='id="a" cols="16" rows="9"'
level "$(pipework 16 16)" "$board"; valid
level "$(pipework 10000 1)" "$board"; invalid "at most 16 of <pipework>"
level "$(pipework 1 40000)" "$board"; invalid "at most 16 straights and arcs"

# These have no limit but the file's size.
level "$(repeat 149000 '<a>')$(repeat 149000 '</a>')"; invalid "unknown element <a>"
level "" "$(repeat 200000 ' a=""')"; invalid 'unknown attribute "a"'
level "$(repeat 45000 '<rock col="3" row="2"/>')"; invalid "overlaps the rock"
level "<solution>$(repeat 29000 "$elbow")</solution>"; invalid "overlaps the pipe"
level "<pipe col='3' row='0' kind='valve'/><solution>$elbow
  $(repeat 29000 '<flip col="3" row="0" seconds="1"/>')</solution>"
accepted "won in" aqueduct run a.xml
level "$(repeat 87000 '<say>a</say>')"
accepted '"text":"a"' aqueduct drive a.xml <<<"wait 100"

# Neither a level that outgrows the limit nor a full disk costs the only copy.
cp a.xml before
refused "would not read back" aqueduct solve a.xml -o a.xml
holds cmp a.xml before
level "$(repeat 1000 '<say>a</say>')"
cp a.xml before
with_little_room() (trap '' XFSZ && ulimit -f 1 && "$@")
refused "a.xml:1: cannot write the file" with_little_room aqueduct solve a.xml -o a.xml
holds cmp a.xml before
holds test ! -e a.xml.aqueduct-new

if is_long; then
  level "$(for col in {2..15}; do for row in 0 2 4 6; do
    echo "<source col='$col' row='$row' facing='south' water='1000'/>"
  done; done)" "$board seconds='60'"
  seconds=120 row 1 "Of 14336256 particles" aqueduct run a.xml
fi
