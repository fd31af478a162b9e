import { plainText } from './plain-text';

/**
 * A fault in what the user gave us, with a message fit to show as it is.
 * Any other error is our own failure, and must never be recorded as a result.
 */
export class InputError extends Error {
  override readonly name = 'InputError';
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** Names the file or thing that an input error is about. Other errors pass through. */
export function about(subject: string, error: unknown): unknown {
  return error instanceof InputError
    ? new InputError(`${plainText(subject)}: ${error.message}`)
    : error;
}
