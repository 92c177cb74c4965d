#!/usr/bin/env node
const { main } = require('../dist/binary/cli.cjs');

main(process.argv.slice(2)).then((exitCode) => {
  process.exitCode = exitCode;
});
