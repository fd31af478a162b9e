import { expect, it } from 'vitest';
import { Bracket } from '@shared/tournament/bracket';
import { layOutBracket } from '@shared/tournament/diagram/layout';
import { problemsOf } from '@shared/tournament/diagram/problems';
import { planFor } from '../support/brackets';
import { race, report } from './measure';

/** All that the editor works out again after an edit. */
function redraw(format: string, entryCount: number) {
  const { plan } = new Bracket(planFor(format, entryCount));
  problemsOf(plan);
  return layOutBracket(plan);
}

it('redraws a bracket in time that grows in step with its ties', async () => {
  expect(redraw('double', 256).boxes).toHaveLength(511);
  const [small, large, league] = await race(
    9,
    () => redraw('double', 256),
    () => redraw('double', 1024),
    () => redraw('round-robin', 256),
  );
  report(
    'Redrawing a double elimination of 1,024 entries, over 256',
    large / small,
    { atMost: 6 },
    `${large.toFixed(1)} ms and ${small.toFixed(1)} ms; a round robin of 256 takes ${league.toFixed(0)} ms`,
  );
});
