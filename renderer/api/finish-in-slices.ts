import type { Steps } from '@shared/steps';

const sliceMs = 12;

/** Does long work in the window, which draws and answers the user between slices. */
export async function finishInSlices<Result>(steps: Steps<Result>): Promise<Result> {
  let sliceEnd = performance.now() + sliceMs;
  for (;;) {
    const step = steps.next();
    if (step.done) return step.value;
    if (performance.now() < sliceEnd) continue;
    await scheduler.postTask(() => {});
    sliceEnd = performance.now() + sliceMs;
  }
}
