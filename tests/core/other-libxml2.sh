#!/bin/sh
# Links the core's tests and the program against another libxml2, and runs them on every table.
# Only xml.c uses that library, so nothing else is compiled again. `make check-libxml2` calls this.
# Usage: other-libxml2.sh PREFIX COMPILE LIBRARIES TEST_OBJECTS PROGRAM_OBJECTS
# shellcheck disable=SC2086 # Each argument but the first is a list of words.
set -eu

prefix=$1
link="-L$prefix/lib -Wl,-rpath,$prefix/lib $3"
mkdir -p other-libxml2
cp salient.uninstalled other-libxml2/

$2 -Werror -I"$prefix/include/libxml2" -c "$SALIENT_SRCDIR/src/core/data/xml.c" -o other-libxml2/xml.o
$2 -o other-libxml2/test_core other-libxml2/xml.o $4 $link
$2 -o other-libxml2/salient other-libxml2/xml.o $5 $link
ldd other-libxml2/test_core | grep "$prefix/lib/libxml2"

other-libxml2/test_core >other-libxml2/log 2>&1 || { cat other-libxml2/log && exit 1; }
echo "$(grep -c ' OK ] ' other-libxml2/log) tests of the core pass."
other-libxml2/salient check "$SALIENT_SRCDIR"/tables/*/*.xml >other-libxml2/log 2>&1 ||
    { cat other-libxml2/log && exit 1; }
echo "$(grep -c ': ok$' other-libxml2/log) tables are read."
