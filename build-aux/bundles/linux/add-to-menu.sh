#!/bin/sh
# Adds Partita to this user's menu, and makes it open .partita files. --remove undoes that.
set -eu
top=$(dirname "$(readlink -f "$0")")
data=${XDG_DATA_HOME:-$HOME/.local/share}
id=org.partita.Partita
launcher=applications/$id.desktop

case $* in
  '' | --remove) ;;
  *) echo "Usage: $0 [--remove]" >&2 && exit 2 ;;
esac

for file in $launcher mime/packages/$id.xml icons/hicolor/scalable/apps/$id.svg; do
  rm -f "$data/$file"
  [ $# -gt 0 ] || install -D -m 644 "$top/share/$file" "$data/$file"
done

if [ $# -eq 0 ]; then
  # Exec is unescaped twice: as a value, and then as a command.
  program=$(printf '%s\n' "$top/bin/partita" | sed 's/["`$\\]/\\&/g; s/\\/\\\\/g; s/%/%%/g')
  while IFS= read -r line; do
    case $line in
      Exec=partita*) printf 'Exec="%s"%s\n' "$program" "${line#Exec=partita}" ;;
      *) printf '%s\n' "$line" ;;
    esac
  done <"$top/share/$launcher" >"$data/$launcher"
fi

mkdir -p "$data/applications" "$data/mime/packages"
! command -v update-mime-database >/dev/null || update-mime-database "$data/mime"
! command -v update-desktop-database >/dev/null || update-desktop-database "$data/applications"
if [ $# -eq 0 ]; then
  echo "Partita is in the menu. Run this again if you move its folder."
else
  echo "Partita is no longer in the menu."
fi
