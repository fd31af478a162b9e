import { readdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { ZipFile } from 'yazl';
import { limits } from '@shared/limits';
import { readBot } from '@main/features/entries/read-bot';
import { readSubmissions } from '@main/features/entries/read-submissions';
import { scratchFile, scratchFolder } from '../../../support/scratch';
import { skipOnWindows } from '../../../support/systems';
import { withRawName, zipOf } from '../../../support/zip';

async function zipWithName(name: Buffer | string): Promise<Buffer> {
  const placeholder = 'Q'.repeat(Buffer.byteLength(name));
  return withRawName(await zipOf({ 'main.py': '', [placeholder]: '' }), placeholder, name);
}

const readZip = (zip: Buffer) => readBot(scratchFile('entry.zip', zip));
const pathsIn = async (zip: Buffer) => (await readZip(zip)).source.files.map(({ path }) => path);

/** Changes a field of the first file's record in the zip's index. */
function withIndexField(zip: Buffer, offset: number, value: number): Buffer {
  zip.writeUInt32LE(value, zip.indexOf('PK\x01\x02') + offset);
  return zip;
}
const [checksumField, sizeField] = [16, 24];

test.each([
  ['code page 437', '4ea3a4657a', 'Núñez'],
  ['code page 437, like Shift JIS', '4d816c6c6572', 'Müller'],
  ['code page 850', '539b72656e', 'Søren'],
  ['code page 850', '4a6fc66f2053696de46573', 'João Simões'],
  ['code page 850', '48846d846c84696e656e', 'Hämäläinen'],
  ['code page 852', '4d6963686188205769986e696577736b69', 'Michał Wiśniewski'],
  ['code page 852', '4a69fda12044766ffda06b', 'Jiří Dvořák'],
  ['code page 852', '4dc76e65736375', 'Mănescu'],
  ['code page 852', '4572648b73', 'Erdős'],
  ['code page 857', '41799f6520598d6c6d617a', 'Ayşe Yılmaz'],
  ['code page 857', '9862726168696d20446fa7616e', 'İbrahim Doğan'],
  ['Shift JIS, like code page 437', '837b83628367', 'ボット'],
  ['Windows-1251', 'cfe5f2f0eee220c8e2e0ed', 'Петров Иван'],
  ['Windows-1252', '4efaf1657a', 'Núñez'],
  ['code page 866', '8fa5e2e0aea2', 'Петров'],
  ['Shift JIS', '82b182f182c982bf82cd82cc837b83628367', 'こんにちはのボット'],
  ['UTF-8', 'e78e8be88ab3', '王芳'],
])('a name in %s is read', async (_, hex, name) => {
  const raw = Buffer.concat([Buffer.from(hex, 'hex'), Buffer.from('.txt')]);
  expect(await pathsIn(await zipWithName(raw))).toContain(`${name}.txt`);
});

test('backslashes in a name are folders', async () => {
  expect(await pathsIn(await zipWithName('data\\book.txt'))).toContain('data/book.txt');
});

async function nested(depth: number): Promise<Buffer> {
  return zipOf(depth === 1 ? { 'bot.py': '' } : { 'inner.zip': await nested(depth - 1) });
}

const manyFiles = Array.from({ length: limits.entryFiles + 1 }, (_, index) => [`${index}.py`, '']);
const small = () => zipOf({ 'bot.py': 'print("PASS")\n'.repeat(100) });

test.each<[string, () => Promise<Buffer>, RegExp]>([
  ['climbs out', () => zipWithName('../out.py'), /"\.\.\/out\.py" points outside/],
  ['climbs out by backslash', () => zipWithName('a\\..\\..\\out.py'), /points outside/],
  ['names the root', () => zipWithName('/out.py'), /points outside/],
  ['names a drive', () => zipWithName('C:\\out.py'), /points outside/],
  ['has twin names', () => zipWithName('MAIN.py'), /one file on Windows and macOS/],
  ['has too many files', () => zipOf(Object.fromEntries(manyFiles)), /limit of 2000 files/],
  ['nests too deep', () => nested(limits.zipDepth + 1), /more than 4 deep/],
  [
    'unpacks too large',
    async () => withIndexField(await small(), sizeField, limits.entryBytes + 1),
    /limit of 50 MB/,
  ],
  ['hides its size', async () => withIndexField(await small(), sizeField, 10), /too many bytes/],
  ['is damaged', async () => withIndexField(await small(), checksumField, 0), /is damaged/],
])('a zip that %s is refused by name, and nothing is written', async (_, make, cause) => {
  const folder = scratchFolder({ 'inbox/entry.zip': await make() });
  const reading = readBot(join(folder, 'inbox/entry.zip'));
  await expect(reading).rejects.toThrow(/entry\.zip: /);
  await expect(reading).rejects.toThrow(cause);
  expect(readdirSync(folder, { recursive: true })).toEqual(['inbox', join('inbox', 'entry.zip')]);
});

test('zips may nest as deep as the limit', async () => {
  expect(await pathsIn(await nested(limits.zipDepth))).toEqual(['bot.py']);
});

test('an import that is already full refuses more', async () => {
  const path = scratchFile('bot.py', 'print(1)');
  const [proposal] = await readSubmissions([path], { heldBytes: limits.importBytes });
  expect(proposal?.problem).toMatch(/limit of 500 MB for one import/);
});

test('a link in a zip is left out', async () => {
  const zip = new ZipFile();
  zip.addBuffer(Buffer.from(''), 'bot.py');
  zip.addBuffer(Buffer.from('../marks.txt'), 'data.txt', { mode: 0o120777 });
  zip.end();
  expect(await pathsIn(await buffer(zip.outputStream))).toEqual(['bot.py']);
});

test('a link in a folder is left out', async (context) => {
  skipOnWindows(context, 'only an administrator can make a link');
  const folder = scratchFolder({ 'entry/bot.py': '', 'marks.txt': '' });
  symlinkSync(join(folder, 'marks.txt'), join(folder, 'entry/data.txt'));
  const { source } = await readBot(join(folder, 'entry'));
  expect(source.files.map(({ path }) => path)).toEqual(['bot.py']);
});

test('a zip with random damage gives intact bots or clear problems', async () => {
  const text = 'print("PASS")\n';
  const intact = await zipOf({
    'Ana Núñez_1_assignsubmission_file/bot.py': text,
    'Ben_2_assignsubmission_file/bot.zip': await zipOf({ 'src/bot.py': text }),
  });
  const path = join(scratchFolder(), 'class.zip');
  const place = fc.nat(intact.length - 1);
  const edits = fc.array(fc.tuple(place, fc.nat(255)), { minLength: 1, maxLength: 6 });
  const end = fc.oneof({ arbitrary: fc.constant(intact.length), weight: 9 }, place);
  await fc.assert(
    fc.asyncProperty(edits, end, async (changes, length) => {
      const damaged = Buffer.from(intact);
      for (const [index, byte] of changes) damaged[index] = byte;
      writeFileSync(path, damaged.subarray(0, length));
      const proposals = await readSubmissions([path]);
      expect(proposals).not.toEqual([]);
      for (const { origin, source, problem } of proposals) {
        expect(origin).toContain('class.zip');
        expect(source ? 'Read.' : problem).toMatch(/^\S.*\.$/s);
        for (const file of source?.files ?? []) {
          expect(Buffer.from(file.content).toString()).toBe(text);
        }
      }
    }),
    { seed: 4, numRuns: 250 },
  );
});
