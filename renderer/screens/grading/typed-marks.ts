import type { Group } from '@shared/grading/grading';
import type { GradingReport } from '@shared/ipc/grading';
import { create } from 'zustand';
import { persist } from 'zustand/middleware';

/** What is in the mark's form. */
export interface TypedMark {
  readonly value: string | number;
  readonly isZero: boolean;
  readonly note: string;
}

/** Kept until they are saved, whichever student or screen is open, and across a restart. */
const useStore = create<Readonly<Record<string, TypedMark>>>()(
  persist(() => ({}), { name: 'typed-marks' }),
);

function savedIn({ mark }: Group): TypedMark {
  const value = mark?.kind === 'mark' ? mark.value : '';
  return { value, isZero: mark?.kind === 'zero', note: mark?.note ?? '' };
}

export function useTypedMarks({ id, grading }: GradingReport) {
  const all = useStore();
  // Another library has gradings with the same ids.
  const keyOf = (group: Group) => `${id} ${grading.seed} ${group.id} ${group.name}`;
  const typedFor = (group: Group) => all[keyOf(group)] ?? savedIn(group);
  return {
    typedFor,
    isUnsaved: (group: Group) => JSON.stringify(typedFor(group)) !== JSON.stringify(savedIn(group)),
    type: (group: Group, change: Partial<TypedMark>) =>
      useStore.setState({ [keyOf(group)]: { ...typedFor(group), ...change } }),
    forget: (group: Group) => {
      const { [keyOf(group)]: _, ...others } = useStore.getState();
      useStore.setState(others, true);
    },
  };
}
