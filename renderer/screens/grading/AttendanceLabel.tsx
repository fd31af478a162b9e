import type { Attendance } from '@shared/grading/roll-call';
import classes from './Grading.module.css';

/** In the order that they are listed: what needs the teacher comes first. */
export const statuses = {
  doubtful: { label: 'Check this name', tone: 'champion' },
  missing: { label: 'Handed in nothing', tone: 'fault' },
  found: { label: 'Handed in', tone: 'passed' },
};

export function AttendanceLabel({ status }: Pick<Attendance, 'status'>) {
  return (
    <span className={classes.outcome} data-tone={statuses[status].tone}>
      {statuses[status].label}
    </span>
  );
}
