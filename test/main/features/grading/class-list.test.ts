import { join } from 'node:path';
import fc from 'fast-check';
import Papa from 'papaparse';
import { describe, expect, test } from 'vitest';
import { matchesAlmostNobody } from '@shared/grading/class-list';
import type { Group } from '@shared/grading/grading';
import { callRoll } from '@shared/grading/roll-call';
import { InputError } from '@shared/input-error';
import { parseClassList, readClassList } from '@main/features/grading/read-class-list';
import { readClass } from '@main/features/grading/read-hand-ins';
import { scratchFolder } from '../../../support/scratch';

const parse = (text: string) => parseClassList(Buffer.from(text)).students;
const namesIn = (text: string) => parse(text).map(({ name }) => name);

/** Each student's status and candidates, for hand-ins with these names. */
function roll(list: string | Buffer, handIns: string[], claims = {}) {
  const groups = handIns.map((name, index): Group => ({
    id: index + 1,
    name,
    author: '',
    origin: name,
    versionId: 1,
    fault: null,
    mark: null,
  }));
  const { students } = parseClassList(Buffer.from(list));
  return callRoll({ students, groups, claims }).map(({ status, groupIds }) =>
    [status, ...groupIds].join(' '),
  );
}

describe('reading', () => {
  test.each([
    ['one column', 'Ann Lee\nBo Chen'],
    ['a title above the headings', 'Students\n\nName,ID\nAnn Lee,1001\n,\nBo Chen,1002\nTotal,2'],
    ['separate columns', 'Surname;First name;Course\nLee;Ann;AI\nChen;Bo;AI'],
    ['German headings', 'Name\tVorname\nLee\tAnn\nChen\tBo'],
    ['a full name beside its parts', 'Name,First,Last\nAnn Lee,Ann,Lee\nBo Chen,Bo,Chen'],
    ['no headings', '1,s1001,Ann,Lee,a@example.org\n2,s1002,Bo,Chen,b@example.org'],
    ['a sep line', 'sep=:\r\nID:Name\r\n1:Ann Lee\r\n2:Bo Chen'],
    ['a heading that is not known', 'ID,Teilnehmende\n1001,Ann Lee\n1002,Bo Chen'],
    ['a line break within a cell', 'Name,Note\n"Ann\nLee","late,\nand\nill"\nBo Chen,'],
    ['headings in any language', 'Nr,Jina\n1,Ann Lee\n2,Bo Chen'],
    ['a wordy heading', 'Roll No,Name of Student,Section\n21CS1,Ann Lee,Early\n21CS2,Bo Chen,Late'],
    ['a column for each partner', 'Team,Member 1,Member 2\nRed,Ann Lee,Bo Chen'],
    ['stray spaces', 'ID, Name\n1, " Ann\u00a0 Lee"\n2, Bo Chen '],
  ])('%s', (_, text) => expect(namesIn(text)).toEqual(['Ann Lee', 'Bo Chen']));

  test('a surname that is also a heading is a student', () => {
    expect(namesIn('Ho,Ann\nChen,Bo')).toEqual(['Ho Ann', 'Chen Bo']);
  });

  test.each([
    ['PK\x03\x04\x14\0\0\0', /Save As/],
    ['Name,ID\n"Ann Lee,101\nBo Chen,102\nCy Dee",103\nDi Wu,104', /Line 2 opens a quotation/],
    ['Name\nDi Wu\n"Ann Lee\nBo Chen"\nCy Dee', /Line 3 opens a quotation/],
    ['Name,Note\nAnn Lee,"late\nBo Chen,tall"\nCy Dee,', /Line 2 opens a quotation/],
    ['Name,ID\n"Ann Lee\nBo Chen\nCy Dee",103\nDi Wu,104', /Line 2 opens a quotation/],
    ['Name,ID\n"Ann" Lee,101\n"Bo Chen",102', /Line 2 opens a quotation/],
    ['Name\nAnn Lee\n"Bo Chen\nCy Dee', /Line 3 opens a quotation mark/],
  ])('refuses %j', (text, message) => expect(() => parse(text)).toThrow(message));

  test('refuses a list with no students', async () => {
    const path = join(scratchFolder({ 'list.csv': 'Name\n' }), 'list.csv');
    await expect(readClassList({ path }, [])).rejects.toThrow(/list.csv: .* no students/);
  });

  test('a long paragraph, or one name over and over, does not hold it up', () => {
    expect(parse(`${'word '.repeat(5000)}1`)).toEqual([]);
    expect(() => parse('Al\n'.repeat(40_000))).toThrow('passes the limit');
  });

  test('any bytes give students who can be looked for, or a clear refusal', () => {
    const words = [
      'Name',
      'ID',
      'Group',
      'Surname',
      'First name',
      'sep=',
      'Ann',
      'Lee',
      '(*',
      '李',
    ];
    const sheets = fc.string({
      unit: fc.constantFrom(...'"",;\t\n\n\ré1@ '.split(''), ...words),
      size: 'medium',
    });
    const bytes = fc.oneof(
      fc.uint8Array(),
      sheets.map((text) => Buffer.from(text)),
    );
    let listCount = 0;
    const holds = fc.property(bytes, (content) => {
      try {
        const { students } = parseClassList(content);
        expect(students.map(({ name }) => name)).not.toContain('');
        expect(roll(Buffer.from(content), ['Ann Lee', 'group 1', '李'])).toHaveLength(
          students.length,
        );
        listCount++;
      } catch (error) {
        if (!(error instanceof InputError)) throw error;
      }
    });
    fc.assert(holds, { seed: 7, numRuns: 1000 });
    expect(listCount).toBeGreaterThan(200);
  });

  test('the roll is the same however the list was saved', () => {
    const people = [
      ['Zoë', 'Müller'],
      ['Seán', "O'Brien"],
      ['José María', 'Núñez'],
      ['Ann', 'Lee'],
    ] as const;
    const layouts = [
      { heading: ['Student'], cells: (a: string, b: string) => [`${a} ${b}`] },
      { heading: ['Name'], cells: (a: string, b: string) => [`${b}, ${a}`] },
      { heading: ['Last Name', 'First Name'], cells: (a: string, b: string) => [b, a] },
    ];
    const saving = fc.record({
      layout: fc.constantFrom(...layouts),
      delimiter: fc.constantFrom(',', ';', '\t'),
      newline: fc.constantFrom('\n', '\r\n', '\r'),
      encoding: fc.constantFrom('utf8', 'marked', 'utf16le', 'latin1'),
      quotes: fc.boolean(),
      hasIds: fc.boolean(),
      hasHeading: fc.boolean(),
      hasHint: fc.boolean(),
      isUpper: fc.boolean(),
      blankAt: fc.nat(6),
    });
    fc.assert(
      fc.property(saving, ({ layout, encoding, hasIds, ...how }) => {
        const rows = people.map(([given, family], index) => [
          ...(hasIds ? [`2024${index}`] : []),
          ...layout.cells(given, how.isUpper ? family.toUpperCase() : family),
        ]);
        if (how.hasHeading) rows.unshift([...(hasIds ? ['ID'] : []), ...layout.heading]);
        const sheet = rows.toSpliced(
          how.blankAt,
          0,
          rows[0]!.map(() => ''),
        );
        const hint = how.hasHint ? `sep=${how.delimiter}${how.newline}` : '';
        const mark = encoding === 'marked' || encoding === 'utf16le' ? '\ufeff' : '';
        const text = mark + hint + Papa.unparse(sheet, how);
        const bytes = Buffer.from(text, encoding === 'marked' ? 'utf8' : encoding);
        expect(roll(bytes, ['zoe_muller', 'obriensean', 'Nunez Jose Maria v2'])).toEqual([
          'found 1',
          'found 2',
          'found 3',
          'missing',
        ]);
      }),
      { seed: 7, numRuns: 400 },
    );
  });
});

describe('columns', () => {
  const signed = (...names: string[]) => names.map((name) => ({ name, author: '' }));
  const read = (text: string, names: string[], choice = {}) =>
    parseClassList(Buffer.from(text), signed(...names), choice);
  const rolesOf = (...given: Parameters<typeof read>) =>
    read(...given)
      .columns.map(({ role }) => role)
      .join(' ');

  test.each([
    ['ID No.,Student #,Full name\n1,20260101,Ann Lee', ['Ann Lee'], 'none id name'],
    [
      'Legal first name,Preferred name,Last name\nAnna,Jo,Lee',
      ['Jo Lee'],
      'none first-name surname',
    ],
    ['Apellido1;Apellido2;Nombre\nLee;Ruiz;Ann', ['Ann Lee'], 'surname surname first-name'],
    ['Name,Kid\nDr Who,Ann Lee\nDr Who,Bo Chen', ['Ann Lee', 'Bo Chen'], 'none name'],
    ['Leeds,Lee,Ann\nYork,Chen,Bo', ['Ann Lee'], 'none name name'],
    ['Ann Lee,Leeds\nBo Chen,York', ['Ann Lee', 'Bo Chen'], 'name none'],
    ['First,Last\nAnn,Lee\nBo,Chen', ['ann', 'bo'], 'first-name surname'],
    ['Name,ID,Account\nAnn Lee,1001,rocket\nBo Chen,1002,comet', ['comet'], 'name none id'],
    ['Name,Crew\nAnn Lee,Red\nBo Chen,Red\nCy Dee,Blue', ['Red', 'Blue'], 'name group'],
    ['Ann Lee,Bo Chen\nCy Dee,Di Wu', ['Ann Lee', 'Di Wu'], 'member member'],
  ])('%j, beside %j', (text, names, roles) => expect(rolesOf(text, names)).toBe(roles));

  test('can be named by heading or by number', () => {
    const list = 'Jina,Mwalimu,Darasa\nAnn Lee,Cy Dee,Red';
    const columns = [
      { role: 'name', column: 'mwalimu' },
      { role: 'group', column: 3 },
    ];
    expect(read(list, [], { columns }).students).toMatchObject([{ name: 'Cy Dee', team: 'Red' }]);
    expect(() => read(list, [], { columns: [{ role: 'id', column: 4 }] })).toThrow('no column 4');
  });

  test('the encoding is said, and can be chosen', () => {
    const bytes = Buffer.from('Name\n\xc8\xe2\xe0\xed', 'latin1');
    expect(parseClassList(bytes, [], { encoding: 'CP1251' })).toMatchObject({
      encoding: 'windows-1251',
      students: [{ name: 'Иван' }],
    });
    expect(() => parseClassList(bytes, [], { encoding: 'runes' })).toThrow('not a known encoding');
  });

  test.each([
    [['Ann Fox', 'Bo Ray'], true],
    [['ann', 'bo'], false],
    [['Ann Marie Lee', 'rocket'], false],
  ])('beside %j, that the list matches almost nobody is %s', (names, expected) => {
    expect(matchesAlmostNobody(read('Ann Lee\nBo Chen', names))).toBe(expected);
  });

  test('a team’s members and a platform’s accounts are matched', () => {
    const handIn = { platform: '', aliases: [], members: [], attempts: [], isNameMissing: false };
    const members = ['Ann Lee', 'Bo Chen'].map((name) => ({ name, aliases: [] }));
    const { roll: found } = parseClassList(Buffer.from('Name,Login\nAnn Lee\nBo Chen\nCy Dee,c3'), [
      { name: 'Red', author: 'Red', handIn: { ...handIn, members } },
      { name: 'c3', author: 'c3', handIn: { ...handIn, aliases: ['github:c3'] } },
    ]);
    expect(found.map(({ status, groupIds }) => `${status} ${groupIds.join()}`)).toEqual([
      'found 1',
      'found 1',
      'found 2',
    ]);
  });
});

describe('against an export in which three of four students handed in', () => {
  const latin = ['Ann Lee', 'Bo Chen', 'Cy Dee', 'Di Wu'];
  const cyrillic = ['Иван Петров', 'Анна Смирнова', 'Олег Козлов', 'Пётр Волков'];
  const sheet = (heading: string, row: string, names = latin) =>
    [
      heading,
      ...names.map((name, at) => name.replace(/(.+) (.+)/, row.replace(/#/g, `${at + 1}`))),
    ].join('\r\n');

  async function rollOf(list: string | Uint8Array, names: string[]) {
    const handIns = names
      .slice(0, 3)
      .map((name, at) => [`class/${name}_1${at}_assignsubmission_file/bot.py`, '']);
    const folder = scratchFolder({ ...Object.fromEntries(handIns), 'list.csv': list });
    const found = await readClass(join(folder, 'class'));
    return (await readClassList({ path: join(folder, 'list.csv') }, found)).roll;
  }
  const attending = (names: string[]) =>
    names.map((name, at) => ({ student: { name }, status: at < 3 ? 'found' : 'missing' }));

  test.each([
    ['ID No.,Student #,Full name', '#,2026010#,$1 $2', latin],
    ['No,NIM,Nama', '#,220110#,$1 $2', latin],
    ['Roll No,Name of Student,Section', '21CS00#,$1 $2,Morning Section', latin],
    ['Preferred name,Legal first name,Last name', '$1,Pupil,$2', latin],
    [
      'Apellido1;Apellido2;Nombre;Correo',
      '$2;Ruiz;$1;s#@example.org',
      latin.map((name) => `${name} Ruiz`),
    ],
  ])('%s', async (heading, row, names) => {
    expect(await rollOf(sheet(heading, row), latin)).toMatchObject(attending(names));
  });

  test('partners are four students in two teams', async () => {
    const list = 'Team,Member 1,Member 2\nRed,Ann Lee,Bo Chen\nBlue,Cy Dee,Di Wu';
    expect((await rollOf(list, latin)).map(({ student }) => student)).toMatchObject(
      latin.map((name, at) => ({ name, team: at < 2 ? 'Red' : 'Blue' })),
    );
  });

  test('a list in windows-1251 is read with no hint', async () => {
    const bytes = Uint8Array.from({ length: 256 }, (_, byte) => byte);
    const letters = new TextDecoder('windows-1251').decode(bytes);
    const list = Uint8Array.from(sheet('Фамилия;Имя', '$2;$1', cyrillic), (letter) =>
      letters.indexOf(letter),
    );
    expect(await rollOf(list, cyrillic)).toMatchObject(attending(cyrillic));
  });
});

describe('matching', () => {
  test.each([
    ['partners', 'Ann Lee\nBo Chen', ['ann-lee_and_bo-chen'], ['found 1', 'found 1']],
    ['a team', 'Name,Group\nAnn Lee,3\nBo Chen,13', ['Group 03'], ['found 1', 'missing']],
    ['a number saved with a point', 'Name,Group\nAnn Lee,3.0', ['team3'], ['found 1']],
    ['an ID', 'Name,ID\nAnn Lee,s1001\nBo Chen,s10011', ['S1001_bot'], ['found 1', 'missing']],
    ['a longer name', 'Ann Lee\nAnn Lee Smith', ['Ann Lee Smith'], ['missing', 'found 1']],
    ['a shared surname', 'Ann Lee\nBo Lee', ['Bo Lee'], ['missing', 'found 1']],
    ['another script', '李明\nИван Петров', ['петров_иван', '李明'], ['found 2', 'found 1']],
    ['a misspelling', 'Zoë Müller', ['zoe mueller'], ['doubtful 1']],
    ['a first name alone', 'Ann Lee\nAnn Wu', ['ann'], ['doubtful 1', 'doubtful 1']],
    ['a name with more to it', 'Ann Lee', ['Ann Lee Smith'], ['doubtful 1']],
    ['namesakes', 'Ann Lee\nAnn Lee', ['Ann Lee'], ['doubtful 1', 'doubtful 1']],
    ['namesakes with IDs', 'Ann Lee,1001\nAnn Lee,1002', ['Ann Lee 1002'], ['missing', 'found 1']],
    ['a second surname', 'Ann Lee Ruiz\nAnn Wu Ruiz', ['leeann'], ['found 1', 'missing']],
    ['half of two names', 'Ann Lee Ruiz\nAnn Lee Wu', ['Ann Lee'], ['doubtful 1', 'doubtful 1']],
    ['a partner’s', 'Name,Team\nAnn Lee,Red\nBo Chen,Red', ['Ann Lee'], ['found 1', 'doubtful 1']],
    ['two hand-ins', 'Ann Lee', ['Ann Lee', 'Ann Lee final'], ['doubtful 1 2']],
  ])('%s', (_, list, handIns, expected) => expect(roll(list, handIns)).toEqual(expected));

  test("the teacher's word outlives a new copy of the list", () => {
    const [ann, bo] = parse('Ann Lee\nBo Chen');
    const claims = { [ann!.key]: 2, [bo!.key]: null };
    expect(roll('BO CHEN\nANN LEE', ['Bo Chen', 'rocket'], claims)).toEqual(['missing', 'found 2']);
  });
});
