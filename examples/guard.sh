#!/bin/sh
# guard.sh BASE [ROBOTS [EXPECTATIONS]] shows what has changed since the git revision BASE. It exits 1
# if the file has a fault or breaks a promise, and 2 if that could not be checked.
base=${1:?give a git revision, such as origin/main}
robots=${2:-robots.txt}
expectations=${3:-expectations.toml}
git rev-parse --verify "$base^{commit}" >/dev/null || exit 2

worst=0
note() { [ "$1" -le "$worst" ] || worst=$1; }

botrules lint "$robots" ${GITHUB_ACTIONS:+--format github} || note $?
botrules test "$robots" "$expectations" ${GITHUB_ACTIONS:+--format github} || note $?
# A file that is new in this change counts as empty before. A change alone is no failure.
git show "$base:./$robots" 2>/dev/null |
  botrules diff - "$robots" --format markdown >>"${GITHUB_STEP_SUMMARY:-/dev/stdout}"
[ $? -lt 2 ] || note 2
exit "$worst"
