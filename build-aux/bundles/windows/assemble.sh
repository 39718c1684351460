# shellcheck shell=bash disable=SC2154
# Gathers all that Partita needs on Windows in one folder, which the installer and the zip both hold.

# The Debian packages that parts of the bundle are copied from, as they are.
copied_packages=(gcc-mingw-w64-base mingw-w64-common adwaita-icon-theme fonts-cantarell
  fonts-dejavu-core nsis-common)

# add_program FILE: copies it to bin/, with the libraries that it loads and Windows lacks.
add_program() {
  local library path

  [[ ! -f bin/${1##*/} ]] || return 0
  "$host-strip" -o "bin/${1##*/}" "$1"
  for library in $("$host-objdump" -p "$1" | sed -n 's/.*DLL Name: //p'); do
    path=$prefix/bin/$library
    [[ -f $path ]] || path=$("$host-gcc-posix" -print-file-name="$library")
    [[ ! -f $path ]] || add_program "$path"
  done
}

add_programs() {
  local program

  mkdir bin
  # GLib starts other programs through its two helpers.
  for program in "$work"/partita/src/{partita,partita-cli,libexec/partita-matlab}.exe \
    "$prefix"/bin/gspawn-win64-helper{,-console}.exe; do
    add_program "$program"
  done
}

add_translations() {
  local folder

  for folder in "$work"/partita/po/*/LC_MESSAGES; do
    folder=${folder#"$work/partita/po/"}
    install -D -m 644 -t "share/locale/$folder" "$work/partita/po/$folder/partita.mo" \
      "$prefix/share/locale/$folder"/{glib20,gtk40,libadwaita}.mo
  done
}

add_schemas() {
  mkdir -p share/glib-2.0/schemas
  cp "$top"/data/*.gschema.xml "$prefix"/share/glib-2.0/schemas/*.xml share/glib-2.0/schemas
  glib-compile-schemas --strict share/glib-2.0/schemas
  rm share/glib-2.0/schemas/*.xml
}

# Prints the SVG of each symbolic icon that the programs name, from the first theme that has it.
list_icons() {
  grep -ahoE '[a-z][-a-z0-9]+-symbolic' -r "$top"/{src,ui} bin/lib{gtk,adwaita}-*.dll \
    "$work"/unpacked/libadwaita-1/src/*.ui | sed 's/$/.svg/; p; s/\.svg$/-rtl&/' |
    sort -u >"$work/icon-names"
  find "$top"/{resources,data}/icons -name '*-symbolic.svg'
  find /usr/share/icons/Adwaita "$work"/unpacked/{libadwaita-1/src,gtk4/gtk}/icons -name '*.svg' |
    awk -F / 'NR == FNR { wanted[$0]; next } $NF in wanted && !seen[$NF]++' "$work/icon-names" -
}

# Without librsvg GTK cannot read SVG, so the icons become the PNGs that it can recolour.
add_icons() {
  local theme=share/icons/Adwaita sizes=(16 24 32 64 128) icons svg size png

  icons=$(list_icons)
  mkdir -p "$theme"
  printf '[Icon Theme]\nName=Adwaita\nDirectories=%s\n' "$(IFS=, && echo "${sizes[*]}")" \
    >"$theme/index.theme"
  for size in "${sizes[@]}"; do
    printf '\n[%s]\nSize=%s\nType=Fixed\n' "$size" "$size" >>"$theme/index.theme"
    mkdir -p "$theme/$size" "$work/icons/$size"
    while read -r svg; do
      png=$work/icons/$size/$(basename "$svg" .svg).symbolic.png
      [[ $png -nt $svg ]] || gtk4-encode-symbolic-svg -o "${png%/*}" "$svg" "${size}x$size"
      cp "$png" "$theme/$size"
    done <<<"$icons"
    rsvg-convert -w "$size" -o "$theme/$size/org.partita.Partita.png" \
      "$top/data/icons/org.partita.Partita.svg"
  done
}

add_fonts() {
  install -D -m 644 -t etc/fonts "$recipes/fonts.conf"
  install -D -m 644 -t share/fonts /usr/share/fonts/opentype/cantarell/*.otf \
    /usr/share/fonts/truetype/dejavu/DejaVuSans{,-Bold,Mono}.ttf
}

add_licences() {
  local package

  install -D -m 644 "$top/LICENSE" licences/Partita.txt
  while read -r package _; do
    mkdir "licences/$package"
    (cd "$work/unpacked/$package" && find . -maxdepth 2 -type f -size +0 -not -path './_build/*' \
      \( -iregex '.*/\(copying\|copyright\|licen[cs]e\)[^/]*' -o -name FTL.TXT -o -name README.ijg \
      -o -name 'LGPL*.txt' \) -exec cp --parents -t "$OLDPWD/licences/$package" {} +)
    [[ -n $(ls "licences/$package") ]]
  done < <(source_rows)
  for package in "${copied_packages[@]}"; do
    install -D -m 644 -t "licences/$package" "/usr/share/doc/$package/copyright"
  done
  # Debian's copyright files refer to these.
  install -D -m 644 -t licences/common-licenses /usr/share/common-licenses/{{L,}GPL-[23]*,MPL-1.1}
}

add_readme() {
  {
    sed "s/@VERSION@/$version/" "$recipes/readme.txt"
    source_rows | awk '{ printf "  %-20s %-26s %s\n", $1, $2, $4 }'
    printf '\nThe run-time libraries, icons, fonts and installer come from these source packages:\n\n'
    # shellcheck disable=SC2016
    dpkg-query -W -f '  ${source:Package;-20} ${source:Version}\n' "${copied_packages[@]}"
  } | sed 's/$/\r/' >README.txt
}

# assemble FOLDER
assemble() (
  top=$PWD
  rm -rf "$1"
  mkdir -p "$1"/share/{doc,partita}
  cd "$1" || exit
  add_programs
  add_translations
  add_schemas
  add_icons
  add_fonts
  cp -r "$top/docs" share/doc/partita
  cp -r "$top"/resources/{examples,lessons} share/partita
  add_licences
  add_readme
)

# list_removals FOLDER: prints the NSIS commands that delete just these files, and empty folders.
list_removals() {
  # shellcheck disable=SC2016
  find "$1" -mindepth 1 -depth \( -type d -printf 'RMDir' -o -printf 'Delete' \) \
    -printf ' "$INSTDIR/%P"\n' | tr / '\134'
}
