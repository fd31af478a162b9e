import { expect, test } from 'vitest';
import { range } from '@shared/collections';
import { matchCountOf } from '@shared/profile/meetings';
import { Random } from '@shared/random';
import type { EntryRecord } from '@shared/records/entries';
import { sideOf } from '@shared/records/people';
import type { Library } from '@main/store/library';
import { playOnPaper } from '../support/paper-night';
import { freshServices } from '../support/services';
import { tournamentIn } from '../support/short-tournament';
import { addField, addTournament } from './fields';
import { median, report } from './measure';

const game = 'scriptbot';

/** Of all this process's threads, so that the analysis thread is counted. */
async function cpuTimes(work: () => unknown) {
  const times: number[] = [];
  for (let round = 0; round < 9; round++) {
    const before = process.cpuUsage();
    await work();
    const { user, system } = process.cpuUsage(before);
    times.push((user + system) / 1000);
  }
  return { ms: median(times), detail: `the first of 9 took ${times[0].toFixed(0)} ms` };
}

/** The first entry against the rest, over 200 days. */
function playLadder(library: Library, [own, ...rivals]: EntryRecord[], count: number): void {
  const random = Random.forPurpose('1', 'ladder');
  const [start, gapMs] = [Date.UTC(2025, 0), (200 * 86_400_000) / count];
  library.transaction(() => {
    for (const index of range(count)) {
      const seats = [own, rivals[random.below(rivals.length)]];
      const ranks = random.shuffled([1, 1 + random.below(2)]);
      const players = seats.map(({ name }, seat) => ({
        name,
        rank: ranks[seat],
        score: 0,
        status: 'ok' as const,
        stats: { hp: 0, damageDealt: 0, damageTaken: 0 },
      }));
      library.matches.save({
        versionIds: seats.map(({ current }) => current.id),
        mapVersionId: null,
        result: { game, seed: '1', turns: 1, players },
        packedReplay: new Uint8Array(),
        playedAt: start + index * gapMs,
        purpose: 'ladder',
      });
    }
  });
}

test('a profile over 100,000 matches', async () => {
  const services = await freshServices();
  const { library, analyst } = services;
  const field = addField(library, game, 1024);
  playLadder(library, field, 100_000);
  for (const night of range(200)) {
    const id = addTournament(library, 'single', [field[0], ...field.slice(night + 1, night + 16)]);
    playOnPaper(library, id);
    if (night % 10 > 0) continue;
    const edit = { kind: 'exit', entrant: 16, exit: 'withdrawn', isRetroactive: false } as const;
    await tournamentIn(services, id).change({ edit, note: '' });
  }
  const side = sideOf(field[0]);
  const profile = await cpuTimes(() => analyst.ask('profile', side));
  const { entries, nights, rivals } = await analyst.ask('profile', side);
  const played = matchCountOf(entries[0].record);
  expect(played).toBeGreaterThanOrEqual(100_000);
  expect([nights.length, rivals.length]).toEqual([200, 1023]);
  report(
    'Reading a profile of 100,000 matches, CPU ms',
    profile.ms,
    { atMost: 100 },
    `${played} matches, 1,023 rivals, 200 nights of which 20 are edited; ${profile.detail}`,
  );

  const form = await cpuTimes(() => analyst.ask('form', side, game));
  const ratings = await cpuTimes(() => analyst.ask('versionRatings', game));
  report(
    'Its rating chart and best matches, over the game’s ratings, CPU ms',
    form.ms - ratings.ms,
    { atMost: 100 },
    `${form.ms.toFixed(0)} and ${ratings.ms.toFixed(0)} ms`,
  );
});
