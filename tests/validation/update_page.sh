#!/usr/bin/env bash
# Puts the output of `validate`, from standard input, into docs/validation.md.
set -euo pipefail

page=$(dirname "${BASH_SOURCE[0]}")/../../docs/validation.md
table=$(cat)
if [[ $table != *"Cases passed:"* ]]; then
    echo "This is not the whole output of 'validate --lang en'." >&2
    exit 1
fi
introduction=$(sed '/^```text$/q' "$page")
printf '%s\n%s\n```\n' "$introduction" "$table" >"$page"
