# shellcheck shell=bash
# The Debian 12 packages that each job needs, and the functions that install, build and test.
# Sourced by the scripts beside it, from the top of the source tree.

# shellcheck disable=SC2034
{
  BUILD_PACKAGES=(
    gcc libc6-dev meson ninja-build pkgconf gettext libxml2-utils
    libgtk-4-dev libadwaita-1-dev libxml2-dev libgraphviz-dev libuchardet-dev
    libarchive-dev libmatio-dev zlib1g-dev coinor-libclp-dev
    adwaita-icon-theme librsvg2-common fonts-cantarell fonts-dejavu-core fonts-wqy-microhei
  )
  TEST_PACKAGES=(
    xvfb libxtst-dev openbox xdotool dbus-daemon at-spi2-core python3-pyatspi imagemagick xclip locales
    libmpich-dev mpich openmpi-bin graphviz metis python3-networkx poppler-utils
    desktop-file-utils appstream shared-mime-info groff-base chromium chromium-driver python3-selenium
  )
  WINDOWS_PACKAGES=(
    g++-mingw-w64-x86-64-posix gcc libc6-dev meson cmake make patch bison flex gperf sassc
    pkgconf gettext bzip2 xz-utils ca-certificates libglib2.0-dev-bin libxml2-utils libgtk-4-bin
    librsvg2-bin librsvg2-common icoutils adwaita-icon-theme fonts-cantarell fonts-dejavu-core nsis zip
  )
  WINE_PACKAGES=(wine wine64 xvfb openbox dbus-daemon xdotool xclip poppler-utils fonts-wqy-microhei)
  DEB_PACKAGES=(dpkg-dev libmpich-dev)
  TARBALL_PACKAGES=(meson ninja-build pkgconf gettext binutils patchelf xz-utils)
  LINT_PACKAGES=(clang-format clang-tidy flake8 shellcheck eslint node-typescript)
}

is_debian_12() {
  # shellcheck disable=SC1091
  [[ -r /etc/os-release && $(. /etc/os-release && echo "${ID-} ${VERSION_ID-}") == "debian 12" ]]
}

# Installs those of the given packages that are missing. Elsewhere than on Debian 12 the names
# differ, so it only lists them, and only until a build has been set up.
need_packages() {
  local package missing=() as_root=()

  if ! is_debian_12; then
    [[ -f build/build.ninja ]] ||
      printf 'This is not Debian 12. Partita needs the equivalents of:\n  %s\n' "$*" >&2
    return
  fi

  for package; do
    [[ $(dpkg-query -W -f '${db:Status-Status}' "$package" 2>/dev/null) == installed ]] ||
      missing+=("$package")
  done
  ((${#missing[@]} > 0)) || return 0

  if ((EUID != 0)); then
    if ! command -v sudo >/dev/null; then
      printf 'As root, please run:\n  apt-get install %s\n' "${missing[*]}" >&2
      return 1
    fi
    as_root=(sudo)
  fi
  echo "Installing ${missing[*]}" >&2
  "${as_root[@]}" apt-get -q update >&2
  "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
    apt-get -q -y --no-install-recommends install "${missing[@]}" >&2
}

# set_up FOLDER [OPTION...]: makes a build folder, or gives an existing one these options.
set_up() {
  local log again=()

  if [[ -f $1/build.ninja ]]; then
    (($# > 1)) || return 0
    again=(--reconfigure)
  fi
  log=$(meson setup "${again[@]}" "$@" 2>&1) || {
    echo "$log" >&2
    return 1
  }
}

# run_tests FOLDER [OPTION...]: runs the tests that are built there, and ends with a line of counts.
run_tests() {
  local log=$1/meson-logs/testlog.json status=0

  rm -f "$log"
  # A test of the window waits for frames for much of its time, so two can share a core.
  meson test --no-rebuild --print-errorlogs --num-processes $((2 * $(nproc))) -C "$@" || status=1
  python3 build-aux/count-tests.py "$log" || status=1
  return $status
}
