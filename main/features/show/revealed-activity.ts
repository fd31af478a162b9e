import type { Activity, JobKey } from '@shared/records/jobs';
import type { Library } from '@main/store/library';

/** Without what a show is playing ahead: who is playing now would tell who won before. */
export function revealedActivity({ shows }: Library, activity: Activity): Activity {
  const { jobs, matches } = activity;
  const underWay = jobs.some(({ key }) => key.kind === 'tournament') ? shows.underWay() : [];
  const isHidden = (job: JobKey) => job.kind === 'tournament' && underWay.includes(job.id);
  return {
    ...activity,
    jobs: jobs.map((job) => (isHidden(job.key) ? { ...job, progress: null } : job)),
    matches: matches.filter(({ job }) => !isHidden(job)),
  };
}
