#!/usr/bin/env bash
# Proves that the last commit works wherever users put it, with its checkout gone: installed from a tarball
# and from a git URL, as OpenBench's one file, and on Node 24.
set -euo pipefail

repository=$(cd "$(dirname "$0")/../.." && pwd)
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
export npm_config_audit=false npm_config_fund=false npm_config_update_notifier=false

step() { echo "[${SECONDS}s] $*"; }

# expect PATTERN COMMAND...
expect() {
  local output
  if ! output=$("${@:2}" 2>&1) || ! grep -Eq "$1" <<<"$output"; then
    printf 'expected /%s/ from: %s\n%s\n' "$1" "${*:2}" "$output" >&2
    exit 1
  fi
}

check_engine() {
  expect '"nodes":4865609' "$@" perft 5 --json
  expect '^bestmove a1a8' "$@" <<<$'setoption name Threads value 2\nposition fen 7k/8/6K1/8/8/8/8/R7 w\ngo depth 5'
}

check_install() {
  local prefix=$scratch/$1
  check_engine "$prefix/bin/ferz"
  expect '"games": ?2\b' "$prefix/bin/ferz" arena --games 2 --tc 0.5+0.01 --json
  if find "$prefix" -iname '*stockfish*' \( -type d -o -size +1M \) | grep .; then
    echo "Stockfish is under the GPL, and must not be installed with Ferz" >&2
    exit 1
  fi
}

cd "$scratch"
git clone --quiet -c advice.detachedHead=false "$repository" checkout
mkdir elsewhere

step "Installing from a git URL, in the background"
expect added npm install --global --prefix "$scratch/from-git" "git+file://$scratch/checkout" &
git_install=$!

step "Installing from a tarball"
(cd checkout && expect '\.tgz' npm pack --pack-destination "$scratch")
expect added npm install --global --prefix "$scratch/from-tarball" "$scratch"/ferz-*.tgz

step "Making OpenBench's executable"
make --silent -j -C checkout/tools/openbench EXE=Ferz-1234ABCD >/dev/null
mv checkout/tools/openbench/Ferz-1234ABCD elsewhere

step "Fetching Node 24"
expect added npm install --ignore-scripts=false --prefix "$scratch/node24" node@24
node24=$scratch/node24/node_modules/node/bin/node

wait "$git_install"
rm -rf checkout ferz-*.tgz
cd elsewhere

step "Running the installs"
check_install from-git
check_install from-tarball

step "Running OpenBench's executable"
check_engine ./Ferz-1234ABCD
expect '^info string genfens ' ./Ferz-1234ABCD "genfens 1 seed 1 book None" quit
nodes=$("$scratch/from-git/bin/ferz" bench 6 | tail -n 1 | cut -d ' ' -f 1)
expect "^$nodes nodes [0-9]+ nps$" ./Ferz-1234ABCD bench 6

step "Running on Node 24"
expect '^v24\.' "$node24" --version
check_engine "$node24" "$scratch/from-tarball/bin/ferz"
expect "^$nodes nodes" "$node24" ./Ferz-1234ABCD bench 6

step "Every install works"
