import { counted } from '@shared/words';

export const minuteMs = 60_000;

/** When the clock next shows a time such as "20:30". Null for a blank. */
export function nextTimeAt(typed: string, now: number): number | null {
  const [, hours, minutes] = /^(\d\d):(\d\d)/.exec(typed) ?? [];
  if (!hours) return null;
  const date = new Date(now);
  if (date.setHours(Number(hours), Number(minutes), 0, 0) > now) return date.getTime();
  date.setDate(date.getDate() + 1);
  return date.setHours(Number(hours), Number(minutes));
}

/** "Tomorrow, in 23 hours 10 minutes". A time that has just passed would else go unnoticed. */
export function describeDeadline(deadline: number, now: number): string {
  const minutes = Math.ceil((deadline - now) / minuteMs);
  const parts = [
    ...(minutes >= 60 ? [counted(Math.floor(minutes / 60), 'hour')] : []),
    ...(minutes % 60 > 0 ? [counted(minutes % 60, 'minute')] : []),
  ];
  const isToday = new Date(deadline).toDateString() === new Date(now).toDateString();
  return `${isToday ? 'Today' : 'Tomorrow'}, in ${parts.join(' ')}`;
}

/** "Just now", "4 min ago". */
export function timeAgo(time: number, now: number): string {
  const minutes = Math.floor((now - time) / minuteMs);
  if (minutes < 1) return 'Just now';
  return minutes < 60 ? `${minutes} min ago` : `${Math.floor(minutes / 60)} h ago`;
}
