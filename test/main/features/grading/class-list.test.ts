import fc from 'fast-check';
import Papa from 'papaparse';
import { describe, expect, test } from 'vitest';
import type { Group } from '@shared/grading/grading';
import { callRoll } from '@shared/grading/roll-call';
import { InputError } from '@shared/input-error';
import { parseClassList } from '@main/features/grading/read-class-list';

const parse = (text: string) => parseClassList(Buffer.from(text));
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
  const students = parseClassList(Buffer.from(list));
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
    ['stray spaces', 'ID, Name\n1, " Ann\u00a0 Lee"\n2, Bo Chen '],
  ])('%s', (_, text) => expect(namesIn(text)).toEqual(['Ann Lee', 'Bo Chen']));

  test('a surname that is also a heading is a student', () => {
    expect(namesIn('Ho,Ann\nChen,Bo')).toEqual(['Ho Ann', 'Chen Bo']);
  });

  test.each([
    ['PK\x03\x04\x14\0\0\0', /Save As/],
    ['Name\n', /no students/],
    ['Name\nAnn Lee\n"Bo Chen\nCy Dee', /Line 3 opens a quotation mark/],
  ])('refuses %j', (text, message) => expect(() => parse(text)).toThrow(message));

  test('a long paragraph, or one name over and over, does not hold it up', () => {
    expect(() => parse(`${'word '.repeat(5000)}1`)).toThrow('no students');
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
        const students = parseClassList(content);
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
    ['two hand-ins', 'Ann Lee', ['Ann Lee', 'Ann Lee final'], ['doubtful 1 2']],
  ])('%s', (_, list, handIns, expected) => expect(roll(list, handIns)).toEqual(expected));

  test("the teacher's word outlives a new copy of the list", () => {
    const [ann, bo] = parse('Ann Lee\nBo Chen');
    const claims = { [ann!.key]: 2, [bo!.key]: null };
    expect(roll('BO CHEN\nANN LEE', ['Bo Chen', 'rocket'], claims)).toEqual(['missing', 'found 2']);
  });
});
