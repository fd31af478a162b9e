import { movesOf, type Replay } from '../replay/replay';

/** The first step at which two matches' replies differ, or null if they never do. */
export function partingStep(first: Replay, second: Replay): number | null {
  const at = ({ steps }: Replay, step: number) =>
    movesOf({ steps: steps.slice(step, step + 1) }).join('\n');
  const length = Math.max(first.steps.length, second.steps.length);
  for (let step = 0; step < length; step++) if (at(first, step) !== at(second, step)) return step;
  return null;
}
