import type { Attendee } from '@shared/room/overview';

interface Standing {
  readonly label: string;
  readonly tone?: 'good' | 'bad';
}

/** How a person's newest hand-in has done. */
export function standingOf({ latest, failuresInARow }: Attendee): Standing {
  if (!latest) return { label: 'No hand-in yet' };
  const version = `Version ${latest.version}`;
  switch (latest.status) {
    case 'ready':
      return { label: `${version} works`, tone: 'good' };
    case 'waiting':
      return { label: `${version} is in the queue` };
    case 'needs-approval':
      return { label: `${version} needs approval` };
    case 'failed': {
      const streak = failuresInARow > 1 ? `, ${failuresInARow} in a row` : '';
      return { label: `${version} failed${streak}`, tone: 'bad' };
    }
  }
}

/** Those whose newest hand-in failed. First come those who have no bot that works, and failed most. */
export function stuckAmong(people: readonly Attendee[]): Attendee[] {
  return people
    .filter(({ latest }) => latest?.status === 'failed')
    .toSorted(
      (first, second) =>
        Number(first.current !== null) - Number(second.current !== null) ||
        second.failuresInARow - first.failuresInARow,
    );
}

/** The line of the bot's or the compiler's output that names an error, or else the reason. */
export function gistOf(problem: string): string {
  const [reason = '', ...output] = problem.split('\n').map((line) => line.trim());
  const error = output.find((line) => /(error|exception)\w*(\[\w+\]| \w+\d)?:/i.test(line));
  return error ?? reason;
}
