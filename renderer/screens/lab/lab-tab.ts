import { create } from 'zustand';
import { showSection } from '@renderer/navigation/routes';

export type LabTab = 'compare' | 'ladder' | 'grading';

/** Outside the screen, so that going back from a replay returns to the same tab. */
export const useLabTab = create<{ readonly tab: LabTab }>(() => ({ tab: 'compare' }));

/** Goes to a comparison or, with none, to the ladder. */
export function showInLab(comparisonId: number | null): void {
  useLabTab.setState({ tab: comparisonId === null ? 'ladder' : 'compare' });
  showSection(
    'lab',
    comparisonId === null ? undefined : { screen: 'comparison', id: comparisonId },
  );
}
