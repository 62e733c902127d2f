# shellcheck shell=bash
# The checks that ./check and .ci/run are made of. Sourced from the top of the checkout, not run.

# shellcheck source=scripts/packages.sh
source scripts/packages.sh

declare -a failed_steps=()

# step FUNCTION: runs one of the checks below, and says how long it took. A long run should tell of
# every failure, so this only notes one, for stop_if_failed.
step() {
  local -ri start=$SECONDS
  local -i status=0
  set +e
  (
    set -e
    "$1"
  )
  status=$?
  set -e
  ((status == 0)) || failed_steps+=("${1//_/ }")
  echo "== ${1//_/ }: status $status after $((SECONDS - start)) s"
}

stop_if_failed() {
  ((${#failed_steps[@]} > 0)) || return 0
  printf 'Failed: %s\n' "${failed_steps[@]}" >&2
  exit 1
}

# run_tests FOLDER [CTEST_OPTION...]: the time limit is there to end a hang.
run_tests() {
  ctest --test-dir "build/$1" --parallel "$(nproc)" --output-on-failure --no-tests=error \
    --timeout 600 "${@:2}"
}

run_long_tests() {
  AQUEDUCT_LONG_TESTS=1 run_tests "$@" --timeout 3600
}

build_the_game() {
  install_packages "${game_packages[@]}" "${check_packages[@]}"
  command -v npm >/dev/null || install_packages nodejs npm
  npm ci --ignore-scripts &
  local -r npm_job=$!
  cmake --preset check
  cmake --build build/release --parallel "$(nproc)"
  wait "$npm_job"
}

lint() {
  scripts/lint
}

quick_tests() {
  run_tests release
}

build_the_editions() {
  local edition
  ./package site
  for edition in web windows; do scripts/lint-edition "$edition"; done
}

browser_tests() {
  install_packages chromium
  node --test tests/web/browser.test.js
}

# Neither has WebGL 2 without a display. On one so large, the idle pointer is clear of their windows.
firefox_and_webkit() {
  install_packages firefox-esr webkit2gtk-driver gstreamer1.0-plugins-good libgl1-mesa-dri libegl1 libgles2 xvfb xauth
  xvfb-run --auto-servernum --server-args '-screen 0 2400x1600x24' node --test tests/web/other_browsers.test.js
}

camera_in_real_time() {
  node --test tests/web/camera.long.js
}

# sanitized COMMAND...: runs it with what programs built for ASan and UBSan need.
sanitized() (
  export LD_PRELOAD=$PWD/build/sanitize/tests/libkeep_libraries.so ASAN_OPTIONS=verify_asan_link_order=0
  export LSAN_OPTIONS=suppressions=$PWD/tests/support/leaks-in-libraries.txt:print_suppressions=0
  "$@"
)

build_with_sanitizers() {
  install_packages "${sanitizer_packages[@]}"
  cmake --preset sanitize
  cmake --build build/sanitize --parallel "$(nproc)"
}

# These repeat the paths of other tests on more boards, and CI has no time for them under sanitizers.
declare repeating_tests='CampaignEffort|TextFit|Screens.TheWholeCampaign|Loss.OfABroken|^Campaign.Every'
repeating_tests+='|GazeCrawl|ClearView.No|Hints.TakeFewer|Replay.AnyWay|Waiting.EveryTimed'
repeating_tests+='|Lesson.CanBeFinishedAfter|LineOrder|Ceiling.MixedWaterHas|^Limits'
repeating_tests+='|Generator.Makes|^Way.OfA|^Ideas|LookingAtPieces.Never|Hinter.LeadsFromAny'
readonly repeating_tests

quick_tests_under_sanitizers() {
  build_with_sanitizers
  sanitized run_tests sanitize --exclude-regex "$repeating_tests"
}

repeating_tests_under_sanitizers() {
  sanitized run_tests sanitize --tests-regex "$repeating_tests"
}

long_sweeps() {
  run_long_tests release --exclude-regex RandomEvents
}

random_events_under_sanitizers() {
  sanitized run_long_tests sanitize --tests-regex RandomEvents
}

races() {
  local -ra suites=(water solver trackers sound)
  # These sweeps keep to one thread, and are too slow under TSan.
  local -r left_out='Bench|Ceiling.MixedWater|Campaign.EveryLevelIsFair|Generator.MakesFairLevels'
  local suite
  cmake --preset threads
  cmake --build build/threads --parallel "$(nproc)" --target "${suites[@]/%/_tests}" covered_window_tests
  for suite in "${suites[@]}"; do run_tests "threads/tests/$suite" --exclude-regex "$left_out"; done
}

packages_as_installed() {
  tests/packaging/libraries.sh
  tests/packaging/debian.sh
  tests/packaging/windows.sh build/release/aqueduct
}

benchmarks() {
  cmake --build build/web --target aqueduct_wasm_water
  build/release/aqueduct-bench
  node bench/window.js build/release/aqueduct
  build/release/aqueduct-bench browser
  node bench/camera.js build/release/aqueduct-face-replay
}

# What CI adds to ./check.
check_what_ships() {
  # Here, so that the early build does not hold apt's lock against the others.
  install_packages "${sanitizer_packages[@]}"
  # Downloads, links and the browser leave a core idle, which gives that build a start.
  (renice 19 "$BASHPID" && build_with_sanitizers) &>/dev/null &
  local -r early_build=$!
  step build_the_editions
  step browser_tests
  wait "$early_build" || true
  step quick_tests_under_sanitizers
}
