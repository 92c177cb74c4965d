#!/usr/bin/env node
const { existsSync } = require('node:fs');
// This is `node:module`, which is slow to require.
module.constructor.enableCompileCache?.();

// An exercise starts from a small bundle of its own: see scripts/build.ts.
const args = process.argv.slice(2);
const command = args.find((arg, at) => !arg.startsWith('-') && args[at - 1] !== '--seed');
const small = `${__dirname}/../dist/binary/for-${encodeURIComponent(command ?? args[0])}.cjs`;
const { main } = require(existsSync(small) ? small : '../dist/binary/whole.cjs');

main(args).then((exitCode) => {
  process.exitCode = exitCode;
});
