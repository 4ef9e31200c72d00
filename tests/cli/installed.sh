#!/bin/sh
# The installed program finds its tables and plugins with no variable set, and plays.
# Usage: installed.sh PROGRAM
set -eu

home=$(mktemp -d)
trap 'rm -rf "$home"' EXIT
cd "$home"

salient() {
    env -i HOME="$home" "$program" "$@"
}

program=$1
for system in despair verdun flanders dba battles; do
    printf 'auto\nexport %s.json\n' "$system" | salient play "$system" --seed 1 >/dev/null
    salient replay "$system.json" --verify
done
salient resume --frontend jsonl </dev/null | grep -q '"ok": *true'
salient report despair.json -o report.html
