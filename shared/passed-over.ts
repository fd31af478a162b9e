import type { RuntimeRecord } from './ipc/records';

/** The candidates that were passed over. Once something works, only the user's own choice matters. */
export function worthExplaining({ found, chosenPath, rejected }: RuntimeRecord) {
  return rejected.filter(({ path }) => !found || path === chosenPath);
}
