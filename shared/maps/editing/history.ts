export interface History<Step> {
  readonly past: readonly Step[];
  readonly present: Step;
  readonly future: readonly Step[];
}

const stepsKept = 1000;

export function historyFrom<Step>(present: Step): History<Step> {
  return { past: [], present, future: [] };
}

export function recorded<Step>({ past, present }: History<Step>, step: Step): History<Step> {
  return { past: [...past, present].slice(-stepsKept), present: step, future: [] };
}

export function undone<Step>(history: History<Step>): History<Step> {
  const { past, present, future } = history;
  const step = past.at(-1);
  if (step === undefined) return history;
  return { past: past.slice(0, -1), present: step, future: [present, ...future] };
}

export function redone<Step>(history: History<Step>): History<Step> {
  const [step, ...future] = history.future;
  if (step === undefined) return history;
  return { past: [...history.past, history.present], present: step, future };
}
