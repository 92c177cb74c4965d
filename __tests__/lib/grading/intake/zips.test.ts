import { expect, test } from '@jest/globals';
import { zipOf } from '../../../../scripts/downloads/pack.js';
import { scratchFolder } from '../../../support/binary.js';
import { CODE, filesOf, finderIn } from '../../../support/hand-in.js';

const { find, findZipped } = finderIn(scratchFolder());
const open = (zip) => find({ 'a.zip': zip }, { paths: ['a.zip'] });
const CENTRAL_HEADER = 'PK\x01\x02';

/** yazl writes only well-formed zips, so the odd ones are made by changing its bytes. */
async function renamed(files, from, to) {
  const text = (await zipOf(filesOf(files))).toString('latin1');
  return Buffer.from(text.replaceAll(from, to), 'latin1');
}

async function patched(files, change) {
  const zip = await zipOf(filesOf(files));
  for (let at = -1; (at = zip.indexOf(CENTRAL_HEADER, at + 1)) !== -1;) change(zip.subarray(at));
  return zip;
}
const claiming = (files, size) => patched(files, (header) => header.writeUInt32LE(size, 24));
const MANY = Array.from({ length: 17 }, (_, at) => `${at}.py`);

test('an entry with ".." is listed, and the rest are graded', async () => {
  const zip = await renamed(
    ['ana/prime.py', 'bo/prime.py', 'XX/evil/prime.py', 'bo/XX/dmv.py'],
    'XX',
    '..',
  );
  expect(await open(zip)).toMatchObject({
    graded: ['ana prime', 'bo prime'],
    students: ['ana', 'bo'],
    unread: ['bo dmv'],
    whys: ['its path in the zip has ".."', 'its path in the zip has ".."'],
  });
});

test('backslashes, a leading slash, and UTF-8 without its flag', async () => {
  expect((await open(await renamed(['!ana!prime.py'], '!ana!', '/ana\\'))).graded).toEqual([
    'ana prime',
  ]);
  const unflagged = await patched(['Zoë/prime.py'], (header) => header.writeUInt16LE(0, 8));
  expect((await open(unflagged)).students).toEqual(['Zoë']);
});

test.each([1, 512, 100_000])('%i bytes of padding after the end are ignored', async (size) => {
  const padded = async (files) => Buffer.concat([await zipOf(files), Buffer.alloc(size)]);
  const zip = await padded({ 'ana/prime.py': CODE, 'bo.zip': await padded({ 'dmv.py': CODE }) });
  expect((await open(zip)).graded).toEqual(['ana prime', 'bo dmv']);
});

test('two entries of one name are both kept', async () => {
  const zip = await renamed({ 'ana/prime.py': 'a', 'ana/primX.py': 'b' }, 'primX', 'prime');
  expect((await open(zip)).sources).toEqual(['a', 'b']);
});

test('a name that no disk would take is changed for the run', async () => {
  const { handedOver } = await findZipped(['prime?.py', `dmv ${'x'.repeat(300)}.py`]);
  expect(handedOver).toEqual([['program.py'], ['prime_.py']]);
});

test.each([
  ['it needs a password', (header) => header.writeUInt16LE(1, 8)],
  ['it is a link or a device, not a file', (header) => header.writeUInt16LE(0o120777, 40)],
  ['it cannot be unpacked: its checksum is wrong', (header) => header.writeUInt32LE(1, 16)],
  ['it cannot be unpacked: too many bytes', (header) => header.writeUInt32LE(3, 24)],
])('an entry is unread if %s', async (why, change) => {
  expect(await open(await patched(['prime.py'], change))).toMatchObject({
    graded: [],
    unread: ['a prime'],
    whys: [expect.stringContaining(why)],
  });
});

test.each([
  ['it is damaged, or no zip', async () => (await zipOf(filesOf(['prime.py']))).subarray(0, 60)],
  ['the limit of 256 MiB', () => claiming(MANY, 2 ** 24)],
  [
    'the limit of 20,000 entries',
    async () => {
      const zip = await zipOf(filesOf(['prime.py']));
      zip.writeUInt16LE(20_001, zip.length - 12);
      return zip;
    },
  ],
])("a download is refused, and a student's zip is unread, for: %s", async (why, make) => {
  const bad = await make();
  await expect(open(bad)).rejects.toThrow(why);
  const good = await zipOf(filesOf(['prime.py']));
  expect(await findZipped({ 'ana_1_900_a.zip': bad, 'bo_2_901_b.zip': good })).toMatchObject({
    graded: ['bo_2 prime'],
    unread: ['ana_1 any'],
    whys: [expect.stringContaining(why)],
  });
});

test('three zips deep is read, and four is not', async () => {
  const nest = async (depth) =>
    zipOf(depth === 1 ? { 'prime.py': CODE } : { 'work.zip': await nest(depth - 1) });
  expect((await open(await nest(3))).graded).toEqual(['a prime']);
  expect((await open(await nest(4))).whys).toEqual(['it is past the limit of 3 zips deep']);
});

test('pictures and other large files are not unpacked, and count against no limit', async () => {
  const found = await open(
    await claiming(['film.mp4', 'photo.png', 'words.txt', 'prime.py'], 2 ** 30),
  );
  expect(found.whys).toEqual(Array(3).fill('it is not a .py file'));
  expect(found.sources).toEqual(['it is over 16 MiB']);
});

test('very deep folders are listed, and nothing overflows', async () => {
  const { whys } = await findZipped(['ana/prime.py', `bo/${'a/'.repeat(20_000)}dmv.py`]);
  expect(whys).toEqual(['it lies too many folders deep']);
});
