// `node.exe relay.cjs OUTPUT ARGUMENT...` runs Node with pipes of Windows's own, and saves what it
// prints. Under Wine, Node cannot use a pipe or a file that it inherits from Linux.
const { spawnSync } = require('node:child_process');
const { writeFileSync } = require('node:fs');

const [output, ...args] = process.argv.slice(2);
const { stdout, stderr, status } = spawnSync(process.execPath, args);
writeFileSync(`${output}.out`, stdout);
writeFileSync(`${output}.err`, stderr);
process.exitCode = status ?? 1;
