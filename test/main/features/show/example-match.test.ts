import { expect, test } from 'vitest';
import { parseSettings } from '@shared/games/settings';
import { ExampleMatches } from '@main/features/show/example-match';
import { planFor } from '../../../support/brackets';
import { games } from '../../../support/games';
import { freshServices } from '../../../support/services';

test('every game has an example, on a seed of its own, which leaves nothing in the library', async () => {
  const services = await freshServices();
  const examples = new ExampleMatches(services);
  for (const game of games) {
    const plan = { ...planFor('single', 2), game, settings: parseSettings(game.settings, {}) };
    const clip = await examples.for(plan);
    expect(clip.opening).toMatchObject({ game: game.id, setup: { seats: game.seats.max } });
    expect(clip.opening!.setup.seed).not.toBe(plan.seed);
    const replies = new Set(clip.steps.flatMap((step) => step.replies.map(({ kind }) => kind)));
    expect(replies).toContain('lines');
    expect(await examples.for(plan)).toBe(clip);
  }
  expect(services.library.entries.list()).toEqual([]);
  expect(services.library.matches.list(null, 10)).toEqual([]);
});
