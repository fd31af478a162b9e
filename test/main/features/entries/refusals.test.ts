import { expect, onTestFinished, test } from 'vitest';
import {
  dismissRefusals,
  listRefusals,
  noteImport,
  relistRefusals,
} from '@main/features/entries/refusals';
import { Library } from '@main/store/library';
import { scratchFolder } from '../../../support/scratch';

const game = 'scriptbot';
const refusal = (origin: string, name: string, author = '', problem = 'No source.') => {
  return { origin, name, author, problem };
};

test('a refusal stays until it is handed in again or dismissed', () => {
  const library = new Library(scratchFolder());
  onTestFinished(() => library.close());
  const origins = () => listRefusals(library, game).map(({ origin }) => origin);
  const [ada, bob] = [refusal('/1.zip/ada', 'Ada', 'Ada'), refusal('/1.zip/bob', 'Bob', 'Bob')];

  noteImport(library, game, [], [ada, bob, refusal('/a/bot.txt', 'bot')]);
  noteImport(library, game, [refusal('/cy.py', 'cy')], [refusal('/b/bot.txt', 'bot')]);
  expect(origins()).toEqual(['/b/bot.txt', '/1.zip/ada', '/1.zip/bob', '/a/bot.txt']);
  expect(listRefusals(library, 'battleai')).toEqual([]);

  const mended = [{ ...ada, origin: '/2.zip/ada' }, refusal('/a/bot.txt', 'Renamed')];
  noteImport(library, game, mended, [{ ...bob, origin: '/2.zip/bob' }]);
  expect(origins()).toEqual(['/2.zip/bob', '/b/bot.txt']);

  const [first] = listRefusals(library, game);
  dismissRefusals(library, game, [first.id]);
  expect(origins()).toEqual(['/b/bot.txt']);
  relistRefusals(library, game, [first, first]);
  expect(origins().toSorted()).toEqual(['/2.zip/bob', '/b/bot.txt']);
});
