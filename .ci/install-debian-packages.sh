#!/usr/bin/env bash
# The programs that the test suites drive.
set -euo pipefail

packages=(
  postgresql
  openssl # a certificate for the test mail server
  chromium-headless-shell fonts-dejavu-core
  xvfb xauth # a display for Electron
  libgtk-3-0 libnss3 libasound2 libgbm1 libsecret-1-0 # its libraries
  dbus gnome-keyring # its keyring
)

installed=$(dpkg-query --show --showformat='${db:Status-Status}\n' "${packages[@]}" 2>/dev/null |
  grep --count '^installed$' || true)
[ "$installed" -ge "${#packages[@]}" ] && exit 0

export DEBIAN_FRONTEND=noninteractive
apt-get update -qq
apt-get install -qq --no-install-recommends "${packages[@]}"
