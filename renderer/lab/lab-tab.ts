import { create } from 'zustand';

export type LabTab = 'compare' | 'ladder' | 'grading';

/** Outside the screen, so that going back from a replay returns to the same tab. */
export const useLabTab = create<{ readonly tab: LabTab }>(() => ({ tab: 'compare' }));
