export interface History<Step> {
  readonly past: readonly Step[];
  readonly present: Step;
  readonly future: readonly Step[];
  /** The run of changes that made the present step, such as typing in one field, while it lasts. */
  readonly run: string | null;
}

const stepsKept = 1000;

export function historyFrom<Step>(present: Step): History<Step> {
  return { past: [], present, future: [], run: null };
}

/** Changes in a row with the same `run` are undone as one. */
export function recorded<Step>(history: History<Step>, step: Step, run?: string): History<Step> {
  if (run === history.run) return { ...history, present: step };
  const past = [...history.past, history.present].slice(-stepsKept);
  return { past, present: step, future: [], run: run ?? null };
}

export function undone<Step>(history: History<Step>): History<Step> {
  const { past, present, future } = history;
  const step = past.at(-1);
  if (step === undefined) return history;
  return { past: past.slice(0, -1), present: step, future: [present, ...future], run: null };
}

export function redone<Step>(history: History<Step>): History<Step> {
  const [step, ...future] = history.future;
  if (step === undefined) return history;
  return { past: [...history.past, history.present], present: step, future, run: null };
}
