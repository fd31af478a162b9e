import { readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { Random } from '@shared/random';
import { logEntrySchema } from '@shared/tournament/log';
import { planSchema } from '@shared/tournament/plan';
import { describe, expect, it } from 'vitest';
import { findGame } from '../../support/games';
import { PaperTournament, type Scorer } from '../../support/paper-tournament';

// Half-played tournaments of every format, and what the code of 0.1.0 logged as it went on with each.
const file = new URL('../../fixtures/released/0.1.0-tournaments.json.gz', import.meta.url);
const recorded = JSON.parse(gunzipSync(readFileSync(file)).toString());

/** The scores that the recording used. They are few, so that some ties go to sudden death. */
const scorer: Scorer = ({ fixture: { seed, seats } }) => {
  const luck = Random.forPurpose(seed, seats.join());
  return seats.map(() => luck.below(4));
};

/** An edit's summary is only its wording in the list of changes. */
const withoutSummary = (entry) => ({ ...entry, summary: undefined });

describe.each(recorded)('$name, stored by 0.1.0', ({ plan, log, sequels }) => {
  it.each(sequels)('ends as it did there: $name', ({ steps, logged, rounds, order }) => {
    const paper = new PaperTournament(
      { ...planSchema.parse(plan), game: findGame(plan.game) },
      log.map((entry) => logEntrySchema.parse(entry)),
    );
    expect(paper.log).toEqual(log);
    for (const { play, edit, undo } of steps) {
      if (edit) paper.edit(edit);
      else if (undo) paper.undo(undo);
      else paper.play(scorer, play);
    }
    expect(paper.log.slice(log.length).map(withoutSummary)).toEqual(logged.map(withoutSummary));
    expect(paper.bracket.plan.rounds).toEqual(rounds);
    expect(paper.order).toEqual(order);
  });
});
