#!/usr/bin/env bash
# Prints the table in rule-sets.md. Needs lgame, lgame-gen and jq on the PATH.
set -euo pipefail
table=$(mktemp)
trap 'rm -f "$table"' EXIT

echo '| Board | Neutral pieces | Positions | Wins | Losses | Draws | Longest win, in plies | Its board |'
echo '|---|--:|--:|--:|--:|--:|--:|---|'
for board in 4x3 5x3 4x4 5x4 5x5; do
    free=$((${board/x/*} - 8))
    for neutrals in $(seq 0 $((free < 6 ? free : 6))); do
        lgame-gen --board "$board" --neutrals "$neutrals" -o "$table" 2> /dev/null
        lgame stats --json --table "$table" | jq -r '
            def grouped: tostring | gsub("(?<=[0-9])(?=([0-9]{3})+$)"; ",");
            ["\(.rules.width)×\(.rules.height)", .rules.neutrals]
            + ([.positions, .wins, .losses, .draws] | map(grouped))
            + (.longest_win | if . then [.plies, "`\(.board)`"] else ["none", ""] end)
            | "| " + (map(tostring) | join(" | ")) + " |"'
    done
done
