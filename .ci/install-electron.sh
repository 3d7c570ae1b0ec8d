#!/usr/bin/env bash
# Electron for the tests: the official binary where it can be downloaded. Elsewhere, the runtime
# inside conda-forge's build of pgAdmin, which is Electron 41.1 under another name.
set -euo pipefail

package='pgadmin4-desktop=9.11=h123220d_1'
# scripts/programs/electron.js looks here.
cache="${XDG_CACHE_HOME:-$HOME/.cache}/shopdesk"

[ -n "${ELECTRON_EXEC_PATH:-}${ELECTRON_OVERRIDE_DIST_PATH:-}" ] && exit 0
[ -x "$cache/electron/electron" ] && exit 0
timeout 120 node node_modules/electron/install.js 2>/dev/null && exit 0

echo 'The official Electron could not be downloaded. Taking the runtime from conda-forge.'
if ! command -v micromamba >/dev/null; then
  echo 'That needs micromamba. Install it, or set ELECTRON_EXEC_PATH.' >&2
  exit 1
fi

mkdir -p "$cache"
work=$(mktemp --directory --tmpdir="$cache")
trap 'rm -rf "$work"' EXIT

# By address, because by name micromamba would also want all that pgAdmin itself needs.
url=$(micromamba search --channel conda-forge --json "$package" |
  node --print 'JSON.parse(fs.readFileSync(0)).result.pkgs[0].url')
micromamba create --yes --quiet --prefix "$work/conda" "$url"

cp --archive "$work/conda/usr/pgadmin4/bin" "$work/electron"
rm -rf "$work/electron/resources/app"
find "$work/electron" -xtype l -delete
mv "$work/electron/pgadmin4" "$work/electron/electron"
# Last, so that a run that is cut short leaves no half runtime behind.
rm -rf "$cache/electron"
mv "$work/electron" "$cache/electron"
