#!/bin/sh
# GLib starts a browser or a file manager through this, which gives it the user's own environment.
for name in $PARTITA_REPLACED; do
  unset "$name"
  eval "[ -z \"\${PARTITA_OUTSIDE_$name+set}\" ] || export $name=\"\$PARTITA_OUTSIDE_$name\""
  unset "PARTITA_OUTSIDE_$name"
done
unset PARTITA_REPLACED
exec "$@"
