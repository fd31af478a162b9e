const moments = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'short' });
const days = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium' });

export function formatDay(time: number): string {
  return days.format(time);
}

export function formatMoment(time: number): string {
  return moments.format(time);
}

/** "1:02:03", or "2:03". */
export function clockFace(ms: number): string {
  const seconds = Math.ceil(ms / 1000);
  const parts = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60, seconds % 60];
  const padded = parts.map((part) => `${part}`.padStart(2, '0')).join(':');
  return padded.replace(/^(00:)?0?/, '');
}
