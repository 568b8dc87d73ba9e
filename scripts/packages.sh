# shellcheck shell=bash
# Sourced by the other scripts: the system packages that they need, and how to get them.

# shellcheck disable=SC2034
GAME_PACKAGES=(gcc libc6-dev pkg-config libasound2-dev libvulkan1 mesa-vulkan-drivers libx11-xcb1 libxkbcommon-x11-0 libxcursor1 libxi6)

# Installs those of the named Debian packages that are missing. On any other system, it only names them.
need_packages() {
  if ! command -v dpkg-query >/dev/null || ! command -v apt-get >/dev/null; then
    if [[ $(uname) == Linux ]]; then
      echo "This needs your system's equivalents of these Debian packages: $*" >&2
    fi
    return
  fi
  local package missing=() as_root=()
  for package in "$@"; do
    dpkg-query --show --showformat='${Status}\n' "$package" 2>/dev/null | grep -q 'ok installed' || missing+=("$package")
  done
  ((${#missing[@]})) || return 0
  echo "Installing the system packages that are missing: ${missing[*]}" >&2
  ((EUID == 0)) || as_root=(sudo)
  if ! { "${as_root[@]}" apt-get update -qq &&
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${missing[@]}"; } >&2; then
    echo "They could not be installed. As root, run: apt-get install ${missing[*]}" >&2
    return 1
  fi
}

if ! command -v cargo >/dev/null; then
  echo "This needs Rust 1.95 or later; see https://rustup.rs" >&2
  exit 1
fi
