# shellcheck shell=bash disable=SC2154
# Fetches and unpacks the source packages of sources.txt, through an apt of its own that knows only
# this machine's Debian archive. Needs $work, the build folder.

# Prints the rows of the table.
source_rows() {
  grep -v '^#' "$recipes/sources.txt"
}

private_apt() {
  apt-get -qq -o Dir::Etc::SourceList="$work/apt/sources.list" -o Dir::Etc::SourceParts=- \
    -o Dir::State::Lists="$work/apt/lists" -o Dir::Cache="$work/apt" \
    -o APT::Sandbox::User="$(id -un)" "$@"
}

set_up_apt() {
  local keys=/usr/share/keyrings/debian-archive-keyring.gpg archive

  [[ ! -f $work/apt/ready ]] || return 0
  mkdir -p "$work/apt/lists/partial"
  # shellcheck disable=SC2016
  archive=$(apt-get indextargets --no-release-info --format '$(REPO_URI)' 'Release: bookworm' \
    'Component: main' | sed -n 1p)
  printf "deb-src [signed-by=$keys] %s %s main\n" "$archive" bookworm "$archive" trixie \
    >"$work/apt/sources.list"
  private_apt update --error-on=any
  touch "$work/apt/ready"
}

# fetch_source PACKAGE VERSION PATCHES SHA256: leaves its archives in $work/sources/PACKAGE.
fetch_source() {
  local folder=$work/sources/$1 files uri file hash

  [[ ! -f $folder/.fetched || $(<"$folder/.fetched") != "$*" ]] || return 0
  set_up_apt
  rm -rf "$folder"
  mkdir -p "$folder"
  files=$(private_apt source --print-uris --only-source "$1=$2")
  while read -r uri file _ hash; do
    case $3:$file in
      *.asc) continue ;;
      *.orig.tar.*) hash=SHA256:$4 ;;
      patched:*.debian.tar.* | patched:*.orig-*.tar.*) ;;
      *) continue ;;
    esac
    /usr/lib/apt/apt-helper -qq -o APT::Sandbox::User="$(id -un)" \
      download-file "${uri//\'/}" "$folder/$file" "$hash"
  done <<<"$files"
  echo "$*" >"$folder/.fetched"
}

# unpack_source PACKAGE PATCHES: unpacks it into the current folder.
unpack_source() {
  local archive part patch

  tar -xf "$work/sources/$1"/*.orig.tar.* --strip-components=1 --no-same-owner
  if [[ $2 == patched ]]; then
    # Further upstream archives are only there to be patched.
    for archive in "$work/sources/$1"/*.orig-*.tar.*; do
      [[ -f $archive ]] || continue
      part=${archive##*.orig-}
      mkdir -p "${part%%.*}"
      tar -xf "$archive" -C "${part%%.*}" --strip-components=1 --no-same-owner
    done
    tar -xf "$work/sources/$1"/*.debian.tar.* --no-same-owner
    while read -r patch _; do
      [[ -z $patch || $patch == '#'* ]] || patch -s -p1 <"debian/patches/$patch"
    done <debian/patches/series
  fi
  # With equal times, make does not try to run the autotools again.
  find . -type f -exec touch -d 2023-06-10 {} +
}
