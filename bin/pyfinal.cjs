#!/usr/bin/env node
const { main } = require('../dist/binary/load.cjs').load();

main(process.argv.slice(2)).then((exitCode) => {
  process.exitCode = exitCode;
});
