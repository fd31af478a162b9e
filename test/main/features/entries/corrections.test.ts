import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { foreseeImport, saveSubmissions } from '@main/features/entries/add-entries';
import { correct } from '@main/features/entries/corrections';
import { addHouseBots } from '@main/features/entries/house-bots';
import { withMainFile } from '@main/features/entries/examine-files';
import { identifyBot } from '@main/features/entries/identify-bot';
import { importTournamentFile } from '@main/features/exports/import-tournament';
import { unpackReplay } from '@main/files/replay-file';
import { freshServices } from '../../../support/services';
import { addPasser, shortTournament } from '../../../support/short-tournament';

const game = 'scriptbot';

function bot(author: string, name: string, text = '', aliases?: string[], members = []) {
  const files = [{ path: 'bot.py', content: Buffer.from(text) }];
  const handIn = aliases && { platform: '', aliases, members, attempts: [], isNameMissing: false };
  return { author, name, handIn, source: { language: 'python3', mainFile: 'bot.py', files } };
}

async function club() {
  const services = await freshServices();
  const { library } = services;
  return {
    services,
    library,
    handIn: (...given: Parameters<typeof bot>) =>
      saveSubmissions(library, game, [bot(...given)])[0],
    labels: () => library.entries.list().map(({ author, name }) => `${author}/${name}`),
    everything: () => ({
      entries: library.entries.list(),
      people: library.people.list(),
      former: library.entries.list().map(({ id }) => library.corrections.formerLabelsOf(id)),
    }),
  };
}

test('one author is one person in every game, and ids tell namesakes apart', async () => {
  const { library, handIn } = await club();
  const plain = handIn('Ana', 'bot').entry;
  library.entries.save({ game: 'battleai', author: 'Ana', name: 'bot' }, bot('', '').source);
  expect(handIn('Ana', 'bot', 'a', ['canvas:1']).entry.id).toBe(plain.id);
  const other = handIn('Ana', 'bot', 'b', ['canvas:2']).entry;
  expect(handIn('Ana Ruiz', 'bot', 'c', ['canvas:2']).entry.id).toBe(other.id);
  expect(library.people.list()).toMatchObject([
    { name: 'Ana', aliases: [{ kind: 'id', text: 'canvas:1' }], entryIds: [1, 2] },
    { name: 'Ana', aliases: [{ kind: 'id', text: 'canvas:2' }], entryIds: [3] },
  ]);

  const [spring, autumn] = [7, 8].map((id) => handIn('Bo', 'bot', '', [`moodle:Bo_${id}`]).entry);
  expect(autumn.id).toBe(spring.id);

  const bots = [{ author: 'Ana', name: 'bot', hash: plain.current.hash }];
  expect(foreseeImport(library, { game, bots })).toEqual([
    { personId: 1, namesakeIds: [1, 2], entryId: 1, sameAs: library.entries.version(1) },
  ]);
  expect(
    foreseeImport(library, { game, bots: [{ ...bots[0], author: 'Ana (canvas:2)' }] }),
  ).toEqual([{ personId: 2, namesakeIds: [], entryId: 3, sameAs: null }]);
});

test('a team’s members are people, and keep the entry when they are merged', async () => {
  const { library, handIn } = await club();
  const ana = handIn('Ana', 'solo').entry.personId;
  const members = [{ name: 'anunez', aliases: ['github:anunez'] }];
  const { entry } = handIn('Team 1', 'bot', '', [], members);
  correct(library, { kind: 'merge-people', personId: 3, keptId: ana });
  handIn('Team 1', 'bot', 'better', [], members);
  expect(library.people.list()).toMatchObject([
    { name: 'Ana', teamEntryIds: [entry.id] },
    { name: 'Team 1', entryIds: [entry.id] },
  ]);
});

test('every name that an entry has had finds it, until another entry takes the name', async () => {
  const { library, handIn, labels } = await club();
  const entryId = handIn('', 'bot').entry.id;
  correct(library, { kind: 'label-entry', entryId, name: 'champ', author: 'Anna' });
  correct(library, { kind: 'edit-person', personId: 1, name: 'Ana' });
  for (const [author, name] of [
    ['', 'bot'],
    ['Anna', 'champ'],
    ['Ana', 'champ'],
  ])
    expect(handIn(author, name, author + name).entry.id).toBe(entryId);

  // Handed in together, they are two bots.
  saveSubmissions(library, game, [bot('', 'bot', 'x'), bot('Ana', 'champ', 'y')]);
  expect(labels()).toEqual(['Ana/champ', '/bot']);
  expect(handIn('', 'bot', 'z').entry.id).toBe(2);
  for (const { id } of library.corrections.list()) library.corrections.undo(id);
  expect(labels()).toEqual(['/bot 2', '/bot']);
});

test('a former name can be forgotten', async () => {
  const { library, handIn } = await club();
  const entryId = handIn('Ben', 'bot').entry.id;
  const change = { kind: 'label-entry', entryId, name: 'bot', author: 'Ana' } as const;
  correct(library, change);
  expect(correct(library, change)).toBeNull();
  correct(library, { ...change, forgotten: library.corrections.formerLabelsOf(entryId) });
  expect(handIn('Ben', 'bot').change).toBe('new-entry');
});

test('a merge keeps both entries of one name, and each goes on taking its own hand-ins', async () => {
  const { library, handIn, labels } = await club();
  for (const label of ['Ana/bot', 'Anna/bot', 'Anna/bot 2']) handIn(...label.split('/'), label);
  const made = correct(library, { kind: 'merge-people', personId: 2, keptId: 1 });
  expect(made.summary).toBe('Anna is merged into Ana. Both had a bot, so one is now called bot 3.');
  expect(labels()).toEqual(['Ana/bot', 'Ana/bot 3', 'Ana/bot 2']);
  expect(['Ana', 'Anna'].map((author) => handIn(author, 'bot', 'new').entry.id)).toEqual([1, 2]);
  expect(library.people.get(2).name).toBe('Ana');
});

test('undoing each change in turn gives back what was there before it', async () => {
  const { library, handIn, everything, labels } = await club();
  handIn('nunezana', 'nunezana', '', ['canvas:1']);
  handIn('Ana', 'Ana Núñez');
  handIn('', 'bot');
  const earlier = [
    { kind: 'edit-person', personId: 1, name: 'Ana Núñez' },
    { kind: 'label-entry', entryId: 3, name: 'Champ', author: 'Ben' },
    { kind: 'edit-person', personId: 2, name: 'Ana', aliases: [{ kind: 'id', text: 'github:a' }] },
    { kind: 'merge-people', personId: 1, keptId: 2 },
    { kind: 'merge-people', personId: 2, keptId: 3 },
  ].map((change) => ({ before: everything(), id: correct(library, change).id }));
  expect(labels()).toEqual(['Ben/Ana Núñez 2', 'Ben/Ana Núñez', 'Ben/Champ']);
  expect(handIn('nunezana', 'nunezana', '', ['canvas:1']).entry.id).toBe(1);

  expect(() => library.corrections.undo(earlier[0].id)).toThrow('Undo the later changes first');
  // An alias that is given back comes last.
  const sorted = ({ people, ...rest }) => ({
    ...rest,
    people: people.map((person) => ({ ...person, aliases: new Set(person.aliases) })),
    former: rest.former.map((each) => new Set(each)),
  });
  for (const { before, id } of earlier.toReversed()) {
    library.corrections.undo(id);
    expect(sorted(everything())).toEqual(sorted(before));
  }
  expect(() => library.corrections.undo(earlier[0].id)).toThrow('already been undone');
});

test('a refused change says why, and changes nothing', async () => {
  const { services, library, handIn, everything } = await club();
  handIn('Ana', 'one', '', ['canvas:1']);
  handIn('Ana', 'two', '', ['canvas:2']);
  const [house] = addHouseBots(services, game);
  const before = everything();
  const entry = { kind: 'label-entry', entryId: 2, name: 'one' };
  const aliases = [{ kind: 'id', text: 'canvas:1' }];
  for (const [change, message] of [
    [{ ...entry, author: 1 }, 'already has an entry called "one" by Ana'],
    [{ ...entry, author: 'Ana' }, '2 people are called Ana'],
    [{ ...entry, author: 'Ringside' }, 'the author of the house bots'],
    [{ ...entry, entryId: house.id, author: '' }, 'A house bot'],
    [{ kind: 'edit-person', personId: 2, name: 'Bo', aliases }, 'canvas:1 belongs to Ana'],
    [{ kind: 'merge-people', personId: 1, keptId: 1 }, 'two different people'],
  ])
    expect(() => correct(library, change)).toThrow(message);
  expect(everything()).toEqual(before);
  expect(library.corrections.list()).toEqual([]);
});

test('a played tournament, its replays and its exports follow a correction', async () => {
  const services = await freshServices();
  const { library } = services;
  const cup = shortTournament(services, ['Alpha', 'Beta'], 'round-robin');
  const late = addPasser(services, 'Gamma');
  await cup.change({ edit: { kind: 'latecomer', entryId: late.id }, note: '' });
  await cup.play();
  const [before, oldFile] = [library.tournaments.get(cup.id), await cup.save('tournament')];
  const replays = () =>
    library.matches.list(null, 99).map(({ id }) => library.matches.packedReplay(id));
  const oldReplays = replays();

  const made = [
    correct(library, { kind: 'label-entry', entryId: 1, name: 'Omega $&', author: 'Ana' }),
    correct(library, { kind: 'label-entry', entryId: late.id, name: 'Delta', author: '' }),
  ];
  const { plan, edits, isFinished } = cup.bracket();
  expect(plan.entrants.map(({ author, name }) => `${author}/${name}`)).toEqual([
    'Ana/Omega $&',
    'Club/Beta',
    '/Delta',
  ]);
  expect([isFinished, edits[0].summary]).toEqual([true, 'Delta joins late']);
  expect(JSON.stringify(replays().map(unpackReplay))).not.toMatch(/Alpha|Gamma/);
  for (const kind of ['page', 'svg', 'standings', 'matches', 'markdown', 'json']) {
    const text = readFileSync(await cup.save(kind), 'utf8').replace(/<script.*/s, '');
    expect(text).toContain('Omega');
    expect(text).not.toMatch(/Alpha|Gamma/);
  }

  expect(await importTournamentFile(library, oldFile)).toMatchObject({ id: cup.id, isNew: false });
  const away = (await freshServices()).library;
  const { id } = await importTournamentFile(away, await cup.save('tournament'));
  expect(JSON.stringify([away.tournaments.get(id), away.matches.list(null, 99)])).not.toMatch(
    /Alpha|Gamma/,
  );
  const credits = ['Ana/Omega $&', 'Club/Beta', '/Delta'];
  for (const named of [away.tournaments.get(id).plan.entrants, away.entries.list()])
    expect(credits).toEqual(
      expect.arrayContaining(named.map(({ author, name }) => `${author}/${name}`)),
    );

  for (const { id: change } of made.toReversed()) library.corrections.undo(change);
  expect(library.tournaments.get(cup.id)).toEqual(before);
  expect(replays().map(unpackReplay)).toEqual(oldReplays.map(unpackReplay));
});

test('an older version’s files are called that, and become current only when asked', async () => {
  const { library, handIn } = await club();
  const [first] = ['one', 'two'].map((text) => handIn('Ana', 'bot', text));
  expect(handIn('Ana', 'bot', 'one')).toMatchObject({
    change: 'older-version',
    version: first.version,
    entry: { current: { number: 2 } },
  });
  library.entries.makeCurrent(first.version.id);
  expect(handIn('Ana', 'bot', 'one')).toMatchObject({
    change: 'unchanged',
    version: first.version,
  });
});

test('a later version’s files are no new version, whichever main file the current one has', async () => {
  const { entries } = (await club()).library;
  const projectOf = (text: string) =>
    identifyBot(
      ['a.py', 'b.py'].map((path) => ({ path, content: Buffer.from(`print(input(), '${text}')`) })),
      'bot',
    );
  const save = (text: string, mainFile: string) =>
    entries.save(
      { game, author: 'Ana', name: 'bot' },
      withMainFile(projectOf(text), 'bot', mainFile),
    ).version;
  const [first, second] = [save('one', 'a.py'), save('two', 'b.py')];
  entries.makeCurrent(first.id);
  expect(entries.addTo(first.entryId, projectOf('two'))).toMatchObject({
    change: 'older-version',
    version: second,
  });
  expect(entries.addTo(first.entryId, projectOf('three')).version.mainFile).toBe('a.py');
});

test('files that were saved with another guess at their main file are no new version', async () => {
  const { library, handIn } = await club();
  const files = Object.entries({ 'main.py': 'print(1)', 'turns.py': 'input()' }).map(
    ([path, text]) => ({ path, content: Buffer.from(text) }),
  );
  const save = (source: ReturnType<typeof identifyBot>) =>
    saveSubmissions(library, game, [{ author: 'Ana', name: 'bot', source }])[0];
  const { version } = save({ language: 'python3', mainFile: 'main.py', files });
  const today = identifyBot(files, 'bot');
  expect(today.mainFile).toBe('turns.py');
  expect(save(today)).toMatchObject({ change: 'unchanged', version });
  handIn('Ana', 'bot', 'two');
  expect(save(today)).toMatchObject({ change: 'older-version', version });
});
