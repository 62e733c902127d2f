# shellcheck shell=bash
# The limits on an export, in docs/profiles.md.

# exported: writes a.xml, with standard input as what its one player has.
exported() {
  { echo "<profiles format='1'><player picture='11'>" && cat && echo "</player></profiles>"; } >a.xml
}
imported() { megabytes=1536 seconds=30 row "$@" import_export <a.xml; }

echo "<file hex='41'/>" | exported
pad $((32 << 20)) a.xml; imported 0 'hex="41"'
pad $((33 << 20)) a.xml; imported 2 "over 32 MiB"

echo "<file name='a.xml' hex='$(repeat $((4 << 10)) "$(repeat 1024 41)")'/>" | exported
imported 0 'name="a.xml"'
echo "<file hex='$(repeat $((5 << 10)) "$(repeat 1024 41)")'/>" | exported
imported 0 "is over 4 MiB"

name=$(repeat 96 a).xml
echo "<file name='$name' hex='41'/>" | exported; imported 0 "name=\"$name\""
echo "<file name='$(repeat 10000 "$name")' hex='41'/>" | exported; imported 0 level-001.xml

{ repeat 500000 '<a>' && repeat 500000 '</a>'; } | exported; imported 2 "nested over 32 deep"
repeat 70000 '<file/><deleted/><draft/>' | exported; imported 2 "over 200000 levels and boards"

if is_long; then
  seq -f "<file hex='$(repeat 72 41)%06.0f'/>" 200000 | exported; imported 0 level-200000.xml
  holds test "$(grep -c '<file' out)" = 200000
  seq -f "<draft level='%06.0f'/>" 200000 | exported; imported 0 'level="200000"'
  repeat 4700000 '<file/>' | exported; imported 2 "over 200000 levels and boards"
  repeat 4000000 '<level/>' | exported; imported 0 '<level> is missing "id"'
fi
