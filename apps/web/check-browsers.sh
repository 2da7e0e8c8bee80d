#!/usr/bin/env bash
# Tries the built page in Firefox and WebKit, on phone screens and offline.
# Needs Chromium, and the Debian packages firefox-esr, webkit2gtk-driver, xvfb and xauth.
set -euo pipefail
cd "$(dirname "$0")"
xvfb-run --auto-servernum --server-args="-screen 0 1280x900x24" npx vitest run --config vitest.checks.ts "$@"
