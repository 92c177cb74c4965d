/** Installs the dependencies unless they are there, and builds. It is plain JavaScript, so that it runs first. */
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';

/** npm writes this last, so an install that was cut short has none. */
const RECORD = 'node_modules/.package-lock.json';

const readJson = (path) => JSON.parse(readFileSync(path, 'utf8'));

/** Goes through npm's own script, since Windows starts `npm.cmd` only from a shell. */
function npm(...args) {
  const { status } = spawnSync(process.execPath, [process.env.npm_execpath, ...args], {
    stdio: 'inherit',
  });
  if (status !== 0) process.exit(status ?? 1);
}

function isInstalled() {
  if (!existsSync(RECORD)) return false;
  const installed = readJson(RECORD).packages;
  return Object.entries(readJson('package-lock.json').packages).every(
    ([path, { version, optional }]) =>
      path === '' || optional || installed[path]?.version === version,
  );
}

if (!isInstalled()) {
  console.log('Installing what pyfinal needs. This happens once.');
  npm('install', '--no-save', '--include=dev', '--ignore-scripts', '--no-audit', '--no-fund');
  // With no network, npm 10 can give up and still exit with 0.
  if (!existsSync(RECORD)) {
    console.error('The install did not finish: check your connection, and run this again.');
    process.exit(1);
  }
}
npm('run', '--silent', 'build:binary');
