import { once } from 'node:events';
import { expect, onTestFinished, test, vi } from 'vitest';
import { type JobKey, jobKeySchema } from '@shared/records/jobs';
import type { JobEvent } from '@main/play/job-events';
import { type Job, JobCancelled, Jobs, startCounting } from '@main/play/jobs';
import { holdLock } from '@main/store/locks';
import { scratchFolder } from '../../support/scratch';

const night: JobKey = { kind: 'tournament', id: 1 };
const grading: JobKey = { kind: 'grading', id: 1 };

function followedJobs() {
  const folder = scratchFolder();
  const storage = { problem: null as string | null };
  const jobs = new Jobs(folder, storage);
  onTestFinished(() => jobs.stop());
  const events: JobEvent[] = [];
  const unsubscribe = jobs.subscribe((event) => events.push(event));
  const heard = <Type extends JobEvent['type']>(type: Type) =>
    events.filter((event): event is Extract<JobEvent, { type: Type }> => event.type === type);
  const outcomes = () => heard('ended').map(({ outcome }) => outcome);
  return { folder, storage, jobs, events, heard, outcomes, unsubscribe };
}

async function untilCancelled({ signal }: Job): Promise<void> {
  if (!signal.aborted) await once(signal, 'abort');
  signal.throwIfAborted();
}

test('a job’s start, reports and end are told in order, to whoever still listens', async () => {
  const { jobs, events, unsubscribe } = followedJobs();
  const result = await jobs.run(night, async (job) => {
    startCounting(job, 5, 2)();
    expect(jobs.activity().jobs).toEqual([
      { key: night, isPausing: false, progress: { done: 3, total: 5 } },
    ]);
    return 'champion';
  });
  unsubscribe();
  jobs.announceChanged('maps');

  expect(result).toBe('champion');
  expect(events).toMatchObject([
    { type: 'started', job: night },
    { type: 'activity', activity: { jobs: [{ key: night, progress: null }] } },
    { type: 'progress', job: night, progress: { done: 2, total: 5 } },
    { type: 'progress', job: night, progress: { done: 3, total: 5 } },
    { type: 'activity', activity: { jobs: [] } },
    { type: 'ended', job: night, outcome: 'finished' },
  ]);
});

test('a key runs once at a time, and is free again after a failure', async () => {
  const { jobs, outcomes } = followedJobs();
  const failing = jobs.run(night, async () => {
    await expect(jobs.run({ ...night }, async () => {})).rejects.toThrow('already running');
    await jobs.run(grading, async () => {});
    throw new Error('No luck');
  });
  await expect(failing).rejects.toThrow('No luck');
  await jobs.run(night, async () => {});
  expect(outcomes()).toEqual(['finished', 'failed', 'finished']);
});

test('a pause lets the work finish, and resolves once it has', async () => {
  const { jobs, heard, outcomes } = followedJobs();
  const match = Promise.withResolvers<void>();
  const running = jobs.run(night, async ({ pause, signal }) => {
    await match.promise;
    return [pause.aborted, signal.aborted];
  });
  const paused = jobs.pause(night).then(() => jobs.runnerOf(night));
  expect(heard('activity').at(-1)?.activity.jobs).toMatchObject([{ isPausing: true }]);
  match.resolve();
  expect([await paused, await running, outcomes()]).toEqual(['nobody', [true, false], ['paused']]);
});

test('cancelling a job cancels its part, but not the other way round', async () => {
  const { jobs, outcomes } = followedJobs();
  const running = jobs.run(grading, async (parent) => {
    await expect(jobs.run(night, untilCancelled, parent)).rejects.toThrow(JobCancelled);
    expect(parent.signal.aborted).toBe(false);
    await jobs.run(night, untilCancelled, parent);
  });
  await jobs.cancel(night);
  await expect.poll(() => jobs.runnerOf(night)).toBe('here');
  await Promise.all([expect(running).rejects.toThrow(JobCancelled), jobs.cancel(grading)]);
  expect(outcomes()).toEqual(['cancelled', 'cancelled', 'cancelled']);
});

test('stopping cancels what is running, and what starts afterwards', async () => {
  const { jobs } = followedJobs();
  const running = jobs.run(night, untilCancelled);
  await Promise.all([expect(running).rejects.toThrow(JobCancelled), jobs.stop()]);
  await expect(jobs.run(grading, untilCancelled)).rejects.toThrow(JobCancelled);
});

test('saves and live matches are summed up at a screen’s pace, and once more at the end', async () => {
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  const { jobs, storage, heard } = followedJobs();
  const heading = { names: ['Ada', 'Bob'], place: { tie: 'final', fixture: 1 } };
  await jobs.run(night, (job) =>
    job.track(heading, async (heartbeat) => {
      job.report({ type: 'saved', topics: ['matches'] });
      job.report({ type: 'saved', topics: ['matches', 'tournaments'] });
      heartbeat.report(7, 1);
      storage.problem = 'The disk is full.';
      expect(heard('changed')).toEqual([]);
      vi.advanceTimersByTime(1000);
      job.report({ type: 'saved', topics: ['gradings'] });
    }),
  );
  expect(heard('changed').map(({ topics }) => topics)).toEqual([
    ['matches', 'tournaments'],
    ['gradings'],
  ]);
  expect(heard('activity').map(({ activity }) => activity)).toMatchObject([
    { matches: [], storageProblem: null },
    {
      matches: [{ ...heading, job: night, turn: 7, waitingOn: 1 }],
      storageProblem: 'The disk is full.',
    },
    { matches: [] },
  ]);
});

test('a lock that none of its own jobs holds means that another process is the runner', async () => {
  const { folder, jobs } = followedJobs();
  const release = await holdLock(folder, 'tournament', 1);
  expect([jobs.runnerOf(night), jobs.runnerOf(grading)]).toEqual(['elsewhere', 'nobody']);
  expect(await jobs.run(night, async () => jobs.runnerOf(night))).toBe('here');
  release();
  expect(jobs.runnerOf(night)).toBe('nobody');
});

test('a key from a window must have the id that its kind calls for', () => {
  const isKey = (key: object) => jobKeySchema.safeParse(key).success;
  expect([night, { kind: 'ladder', id: 'scriptbot' }, { kind: 'trials' }].every(isKey)).toBe(true);
  expect(
    [
      { kind: 'tournament', id: '1' },
      { kind: 'ladder', id: 1 },
    ].some(isKey),
  ).toBe(false);
});
