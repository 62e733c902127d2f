# shellcheck shell=bash
# The Debian packages that each script needs, and how to get them. Sourced, not run.

# shellcheck disable=SC2034  # the lists are read by the scripts that source this file
declare -ra game_packages=(
  g++ cmake ninja-build pkg-config gettext python3-glad
  fonts-sil-andika fonts-noto-ui-core fonts-morisawa-bizud-gothic
  libsdl2-dev libfreetype-dev libpugixml-dev libhwy-dev libfmt-dev libexpected-dev
  libcli11-dev nlohmann-json3-dev libstb-dev libasio-dev libxcb1-dev libspeechd-dev
  libharfbuzz-dev libfribidi-dev libunibreak-dev libutf8proc-dev
  libgl1 libegl1 libgl1-mesa-dri
)
# shellcheck disable=SC2034
declare -ra check_packages=(
  libgtest-dev libgmock-dev librapidcheck-dev libbox2d-dev libxext-dev
  xvfb xauth xdotool xfonts-base clang-format-19 clang-tidy-19 shellcheck cmake-format tidy jq
)
# shellcheck disable=SC2034
declare -ra sanitizer_packages=(clang-19 libclang-rt-19-dev llvm-19)
# shellcheck disable=SC2034
declare -ra fuzz_packages=(
  "${sanitizer_packages[@]}" cmake ninja-build libpugixml-dev libfmt-dev libexpected-dev
  pkg-config libutf8proc-dev nlohmann-json3-dev procps
)

# Installs those of the named packages that are missing. It talks on standard error, so that the
# game's own output can be piped.
install_packages() {
  if ! command -v apt-get >/dev/null; then
    echo "There is no apt here. If the build fails, install your system's form of: $*" >&2
    return
  fi
  local -a missing=() as_root=()
  local package
  for package in "$@"; do
    [[ $(dpkg-query -W -f '${db:Status-Status}\n' "$package" 2>/dev/null) =~ (^|[[:space:]])installed ]] ||
      missing+=("$package")
  done
  ((${#missing[@]} > 0)) || return 0

  echo "About to install: ${missing[*]}" >&2
  if ((EUID != 0)); then
    if ! command -v sudo >/dev/null; then
      echo "That needs root, and there is no sudo. As root, run: apt-get install ${missing[*]}" >&2
      return 1
    fi
    as_root=(sudo)
  fi
  "${as_root[@]}" apt-get update -qq >&2
  "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
    apt-get install -y -qq --no-install-recommends "${missing[@]}" >&2 </dev/null
}
