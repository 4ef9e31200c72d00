#!/bin/sh
# Builds the fuzzer with clang, in fuzz/ under the build folder, and runs it on each target.
# What it finds is left there as TARGET-crash-...; mend the fault, and move the file to found/.
# Usage: FUZZ_SECONDS=600 run.sh [TARGET...]
set -eu

mkdir -p "$SALIENT_BUILDDIR/fuzz"
cd "$SALIENT_BUILDDIR/fuzz"
[ -f Makefile ] || "$SALIENT_SRCDIR/configure" --quiet --enable-sanitizers CC=clang \
    CFLAGS='-O1 -g -fsanitize=fuzzer-no-link'
MAKEFLAGS='' make -s tests/fuzz/fuzzer
"$PYTHON" "$SALIENT_SRCDIR/tests/fuzz/seeds.py" corpus

[ $# -gt 0 ] || set -- command prompt xml transcript journal
for target; do
    SALIENT_FUZZ=$target tests/fuzz/fuzzer "corpus/$target" -dict=corpus/words -timeout=30 \
        -max_total_time="${FUZZ_SECONDS:-600}" -artifact_prefix="$target-" -print_final_stats=1 \
        >"$target.log" 2>&1 || { tail -n 60 "$target.log" && exit 1; }
    echo "$target: $(grep '^Done' "$target.log")"
done
