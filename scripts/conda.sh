# shellcheck shell=bash
# Sourced by the other scripts: what neither the machine nor rustup has comes from conda-forge.
out=${CARGO_TARGET_DIR:-$PWD/target}
conda=$out/conda

# from_conda NAME PACKAGE… installs the packages in $conda/NAME, once.
from_conda() {
  local name=$1
  shift
  [ ! -d "$conda/$name/bin" ] || return 0
  if ! command -v micromamba >/dev/null; then
    echo "error: please install $* (or micromamba, which then fetches it)" >&2
    exit 1
  fi
  micromamba create -q -y -p "$conda/$name" -c conda-forge "$@" >&2
}

if ! node -e 'const [a, b] = process.versions.node.split("."); process.exit(+(a * 1e3 + +b < 20019))' 2>/dev/null; then
  from_conda node 'nodejs>=20.19'
  PATH=$conda/node/bin:$PATH
fi
