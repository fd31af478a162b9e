import type { Finding, Remedy } from '@shared/records/readiness';

/** A finding, until it is filed under its check. */
export type Judgement = Omit<Finding, 'check'>;

export function ok(message: string, advice: string | null = null): Judgement {
  return { status: 'ok', message, fix: advice };
}

export function unchecked(message: string, advice: string | null = null): Judgement {
  return { status: 'unchecked', message, fix: advice };
}

export function warning(message: string, fix: string, remedy?: Remedy): Judgement {
  return { status: 'warning', message, fix, remedy };
}

export function problem(message: string, fix: string, remedy?: Remedy): Judgement {
  return { status: 'problem', message, fix, remedy };
}
