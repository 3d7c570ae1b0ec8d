#!/bin/sh
# Runs a command beside an unlocked, empty keyring. Start it on a bus of its own.
set -eu

folder=$(mktemp -d)
mkdir "$folder/keyrings"
printf 'throw-away' |
  HOME="$folder" XDG_DATA_HOME="$folder" XDG_RUNTIME_DIR="$folder" GNOME_KEYRING_CONTROL="$folder" \
    gnome-keyring-daemon --foreground --unlock --components=secrets >/dev/null 2>&1 &
daemon=$!
trap 'kill "$daemon" 2>/dev/null || true; rm -rf "$folder"' EXIT
trap 'exit 130' INT TERM

tries=100
until dbus-send --session --print-reply --dest=org.freedesktop.secrets \
  /org/freedesktop/secrets org.freedesktop.DBus.Peer.Ping >/dev/null 2>&1; do
  tries=$((tries - 1))
  [ "$tries" -gt 0 ] || { echo 'The keyring did not start.' >&2; exit 1; }
  sleep 0.1
done

SHOPDESK_TEST_KEYRING=1 "$@"
