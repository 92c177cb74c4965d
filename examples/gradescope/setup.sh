#!/usr/bin/env bash
# Gradescope runs this once, as it builds the autograder. See "Gradescope" in docs/reports.md.
set -euo pipefail
cd "${AUTOGRADER:-/autograder}"
PATH=$PWD/grader/node_modules/.bin:$PWD/node/bin:$PATH

# Ubuntu's own Node is too old.
if ! node -e 'process.getBuiltinModule("node:fs")' 2>/dev/null; then
  version=v22.12.0
  if ! command -v curl >/dev/null; then
    apt-get update
    apt-get install -y curl ca-certificates
  fi
  mkdir -p node
  curl -fsSL "https://nodejs.org/dist/$version/node-$version-linux-x64.tar.gz" |
    tar -xz -C node --strip-components 1
  hash -r
fi

npm install --prefix grader --no-audit --no-fund "$PWD"/source/pyfinal-*.tgz

# With a trial, a mistake in the assignment (exit 2) stops the build before any student meets it.
# It also leaves the embedded Python ready, which spares each submission some seconds.
echo 'input()' >grader/trial.py
pyfinal grade grader/trial.py --exercise prime --assignment source/assignment.yaml \
  --python embedded >/dev/null || (($? != 2))
