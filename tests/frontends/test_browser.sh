#!/bin/sh
# Runs the tests in browser/ in Chromium, or those that match a pattern such as "games". They need
# `npm ci`, which .ci/run does.
set -eu

if CHROMIUM=$(command -v "${CHROMIUM:-chromium}") && command -v node >/dev/null &&
    [ -d "$SALIENT_SRCDIR/node_modules/playwright-core" ]; then
    export CHROMIUM
    status=0
    for file in "$SALIENT_SRCDIR"/tests/frontends/browser/*"${1:-}".test.js; do
        node --test-reporter=tap "$file" || status=1
    done
    exit $status
fi
echo "The browser tests need chromium, node and the packages that 'npm ci' installs."
[ -z "${SALIENT_NEED_BROWSER:-}" ] || exit 1
exit 77
