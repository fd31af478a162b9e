import type { Activity, JobKey, JobOutcome, Progress, Topic } from '@shared/records/jobs';
import type { RoomChange } from '@shared/room/overview';
import type { Bracket } from '@shared/tournament/bracket';
import type { PlayEntry } from '@shared/tournament/log';

/** What a job says about its own work. */
export type JobReport =
  | { readonly type: 'progress'; readonly progress: Progress }
  | { readonly type: 'saved'; readonly topics: readonly Topic[] }
  /** From a tournament: each batch of its log, once that is saved. */
  | { readonly type: 'logged'; readonly entries: readonly PlayEntry[]; readonly bracket: Bracket }
  /** From the room: what its pages should fetch again. */
  | { readonly type: 'room'; readonly change: RoomChange }
  /** A failure that the job goes on after, and that no caller will be told of. */
  | { readonly type: 'problem'; readonly error: unknown };

/** An event with a `job` is sent the moment it happens. The other two sum up, at a screen's pace. */
export type JobEvent =
  | (JobReport & { readonly job: JobKey })
  | { readonly type: 'started'; readonly job: JobKey }
  | { readonly type: 'ended'; readonly job: JobKey; readonly outcome: JobOutcome }
  | { readonly type: 'changed'; readonly topics: readonly Topic[] }
  | { readonly type: 'activity'; readonly activity: Activity };
