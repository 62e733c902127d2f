#!/usr/bin/env bash
# Builds the examples outside the checkout, through find_package and through FetchContent.
set -euo pipefail
# shellcheck source=tests/packaging/support.sh
source "$(dirname "$0")/support.sh"
install_packages g++ cmake ninja-build libhwy-dev git

# With these, CMake stops if anything asks for a package that only the game needs.
declare -ra without_the_game=(-G Ninja --no-warn-unused-cli
  -DCMAKE_DISABLE_FIND_PACKAGE_{SDL2,fmt,tl-expected,Freetype,pugixml,CLI11,nlohmann_json,PkgConfig}"=ON")

# build SOURCE FOLDER [CMAKE_OPTION...]
build() {
  quietly cmake -S "$1" -B "$2" "${without_the_game[@]}" "${@:3}"
  quietly cmake --build "$2"
  if ninja -C "$2" -t deps | grep -E '/include/(tl|fmt|SDL2)/'; then
    fail "the libraries include the game's dependencies"
  fi
}

run_examples() {
  expect "$("$1/water_example")" '^5 s: .* [1-9][0-9][0-9] in the pond$'
  [[ $("$1/gaze_example") =~ ^yes\ at\ [0-9]+\ ms$ ]] || fail "the gaze did not select 'yes' once"
  [[ $("$1/bubbles_example" | wc -l) == 2 ]] || fail "the two bubbles were not both shown"
}

clone_checkout "$scratch/clone"
cp -r examples "$scratch/examples"

build "$scratch/examples" "$scratch/fetched" -DAQUEDUCT_GIT_URL="file://$scratch/clone"
run_examples "$scratch/fetched"
passed "the examples build through FetchContent"

# A project that uses one library, on a system that has no Highway.
mkdir "$scratch/lean"
cp examples/gaze.cpp "$scratch/lean"
sed -E '/(water|bubbles)_example/d; s/COMPONENTS water/COMPONENTS/' examples/CMakeLists.txt \
  >"$scratch/lean/CMakeLists.txt"
build "$scratch/lean" "$scratch/lean-fetched" -DAQUEDUCT_GIT_URL="file://$scratch/clone" \
  -DCMAKE_DISABLE_FIND_PACKAGE_hwy=ON
[[ -z $(find "$scratch/lean-fetched" -name '*bubbles*.a') ]] || fail "an unused library was compiled"
passed "a project compiles only the libraries that it links"

build "$scratch/clone" "$scratch/clone/build" -DAQUEDUCT_GAME=OFF
quietly cmake --install "$scratch/clone/build" --prefix "$scratch/first place"
rm -rf "$scratch/clone"
prefix="$scratch/moved prefix"
mv "$scratch/first place" "$prefix"

diff <(cd "$prefix/include" && find aqueduct -type f | sort) \
  <(grep -oE 'aqueduct/[a-z]+/[a-z_0-9]+\.hpp' docs/libraries.md | sort -u) ||
  fail "the installed headers are not those that docs/libraries.md promises"
for header in "$prefix"/include/aqueduct/*/*.hpp; do
  quietly c++ -std=c++20 -fsyntax-only -I "$prefix/include" -x c++ "$header"
done
passed "the installed headers are the documented ones, and each stands alone"

build "$scratch/examples" "$scratch/found" -DCMAKE_PREFIX_PATH="$prefix"
run_examples "$scratch/found"
passed "the examples build through find_package, with the sources gone and the prefix moved"

build "$scratch/lean" "$scratch/lean-found" -DCMAKE_PREFIX_PATH="$prefix" -DCMAKE_DISABLE_FIND_PACKAGE_hwy=ON
expect "$(cmake -S "$scratch/examples" -B "$scratch/dry" -DCMAKE_PREFIX_PATH="$prefix" \
  -DCMAKE_DISABLE_FIND_PACKAGE_hwy=ON 2>&1)" libhwy-dev
passed "only the water needs Highway, and it says so"
