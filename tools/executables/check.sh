#!/usr/bin/env bash
# Builds the Linux and Windows executables, and checks both: the Windows one under Wine.
set -euo pipefail
cd "$(dirname "$0")/../.."

npm run --silent executables -- linux-x64 win-x64
(cd release && sha256sum --check SHA256SUMS)
node tools/executables/check.mjs release/ferz-linux-x64

nodes() { "$@" bench 6 | tail -n 1 | cut -d ' ' -f 1; }
expected=$(nodes node apps/cli/dist/ferz.js)
if [ "$(nodes release/ferz-linux-x64)" != "$expected" ]; then
  echo "the executable does not search the $expected nodes of the npm build" >&2
  exit 1
fi

scratch=$(mktemp -d)
export WINEPREFIX=$scratch/wine WINEDEBUG=-all LC_ALL=C.UTF-8
trap 'wineserver --kill || true; rm -rf "$scratch"' EXIT
wine winecfg -v win10 >/dev/null 2>&1

# Windows' Node cannot use a Unix pipe as a standard stream, so it gets files.
node=$(npx tsx --eval 'import("./tools/executables/src/node.ts").then((node) => console.log(node.nodeBinary("win-x64")))')
status=0
wine "$node" tools/executables/check.mjs release/ferz-win-x64.exe </dev/null >"$scratch/log" 2>&1 || status=$?
cat "$scratch/log"
exit "$status"
