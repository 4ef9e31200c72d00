#!/bin/sh
# Builds the fuzzer with clang, in fuzz/ under the build folder, and runs it on each target.
# What it finds is left there as TARGET-crash-...; mend the fault, and move the file to found/.
# Usage: FUZZ_SECONDS=600 run.sh [TARGET...]
set -eu

mkdir -p "$SALIENT_BUILDDIR/fuzz"
cd "$SALIENT_BUILDDIR/fuzz"

# Tracing every comparison took half the time, and the dictionaries supply what it would find.
flags='-O2 -g1 -fsanitize=fuzzer-no-link -fno-sanitize-coverage=trace-cmp,stack-depth'
grep -qsF -e "$flags" Makefile || {
    "$SALIENT_SRCDIR/configure" --quiet --enable-sanitizers CC="${FUZZ_CC:-clang}" CFLAGS="$flags"
    MAKEFLAGS='' make -s clean
}
MAKEFLAGS='' make -s paths.h tests/fuzz/fuzzer
"$PYTHON" "$SALIENT_SRCDIR/tests/fuzz/seeds.py" corpus

# To see where a block was allocated, run the fuzzer on the finding without these.
export ASAN_OPTIONS=exitcode=99:malloc_context_size=0:quarantine_size_mb=16

[ $# -gt 0 ] || set -- command prompt xml csv transcript journal \
    played-command played-prompt played-xml played-record
for target; do
    case $target in
    *xml) dictionary=markup ;;
    transcript | journal | played-record) dictionary=members ;;
    *) dictionary=words ;;
    esac
    case $target in
    command) longest=48 ;;
    prompt) longest=128 ;;
    played-*) longest=32768 ;;
    *) longest=4096 ;;
    esac
    SALIENT_FUZZ=$target tests/fuzz/fuzzer "corpus/$target" -dict="corpus/$dictionary" \
        -max_len=$longest -entropic=0 -timeout=30 -max_total_time="${FUZZ_SECONDS:-600}" \
        -artifact_prefix="$target-" -print_final_stats=1 >"$target.log" 2>&1 ||
        { tail -n 60 "$target.log" && exit 1; }
    echo "$target: $(grep '^Done' "$target.log")"
done
