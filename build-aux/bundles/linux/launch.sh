#!/bin/sh
# Starts the program of this name in ../libexec, and tells its libraries where their files are.
self=$0
[ ! -L "$self" ] || self=$(readlink -f "$self")
case $self in
  */*) ;;
  *) self=./$self ;;
esac
top=$(CDPATH='' cd -P "${self%/*}/.." && pwd) || exit

# replace NAME [VALUE]: sets or unsets a variable, and keeps what launch-outside puts back.
replace() {
  PARTITA_REPLACED="$PARTITA_REPLACED $1"
  eval "[ -z \"\${$1+set}\" ] || export PARTITA_OUTSIDE_$1=\"\$$1\""
  unset "$1"
  [ $# -eq 1 ] || export "$1=$2"
}
export PARTITA_REPLACED=''

replace FONTCONFIG_PATH "$top/etc"
replace FONTCONFIG_FILE "$top/etc/fonts.conf"
replace XDG_DATA_DIRS "$top/share:${XDG_DATA_DIRS:-/usr/local/share:/usr/share}"
replace XKB_CONFIG_ROOT "$top/share/xkb"
replace GIO_LAUNCH_DESKTOP "$top/libexec/launch-outside"

# The system's modules and graphics drivers are built for other versions of these libraries.
replace GIO_MODULE_DIR "$top/lib/gio"
replace GIO_EXTRA_MODULES
replace GSETTINGS_BACKEND keyfile
replace GTK_EXE_PREFIX "$top"
replace GTK_PATH
replace GTK_IM_MODULE
replace GDK_DISABLE gl,vulkan
replace GSK_RENDERER cairo

# With no session bus GLib would start one, which would hand all this on to other programs.
if [ -z "${DBUS_SESSION_BUS_ADDRESS-}" ] && [ ! -S "${XDG_RUNTIME_DIR-}/bus" ]; then
  replace DBUS_SESSION_BUS_ADDRESS disabled:
  replace GTK_A11Y none
fi

exec "$top/libexec/${self##*/}" "$@"
