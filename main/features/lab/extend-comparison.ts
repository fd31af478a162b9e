import { InputError } from '@shared/input-error';
import type { Library } from '@main/store/library';
import { checkSize } from './plan-comparison';
import { readComparison, saveVerdict } from './run-comparison';

/** Raises a finished comparison to `blocks` in all, for its next run to play. Asking twice is safe. */
export function extendComparison(library: Library, id: number, blocks: number): void {
  library.transaction(() => {
    const { plan, report } = readComparison(library, id);
    if (blocks <= plan.blocks) return;
    if (report.ending === null)
      throw new InputError('This comparison is not finished. Resume it before adding matches.');
    if (report.ending !== 'played-out')
      throw new InputError('This comparison stopped early, so more matches would not be played.');
    checkSize({ ...plan, blocks });
    library.comparisons.setBlocks(id, blocks);
    saveVerdict(library, id);
  });
}
