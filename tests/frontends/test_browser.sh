#!/bin/sh
# Runs the tests in browser/ in Chromium. They need `npm ci`, which .ci/run does.
set -eu

if CHROMIUM=$(command -v "${CHROMIUM:-chromium}") && command -v node >/dev/null &&
    [ -d "$SALIENT_SRCDIR/node_modules/playwright-core" ]; then
    export CHROMIUM
    exec node --test-reporter=tap "$SALIENT_SRCDIR/tests/frontends/browser/web.test.js"
fi
echo "The browser tests need chromium, node and the packages that 'npm ci' installs."
[ -z "${SALIENT_NEED_BROWSER:-}" ] || exit 1
exit 77
