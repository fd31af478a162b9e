import { InputError } from '@shared/input-error';
import { limits, megabyte } from '@shared/limits';
import { counted } from '@shared/words';

// A tournament file is held to the same limits when it is written and when it is read.

export function checkFileSize(bytes: number): void {
  if (bytes <= limits.tournamentFileBytes) return;
  const limit = (limits.tournamentFileBytes / megabyte).toLocaleString('en');
  throw new InputError(`A tournament file can hold at most ${limit} MB, unpacked.`);
}

export function checkManifestSize(bytes: number): void {
  if (bytes <= limits.manifestBytes) return;
  const limit = limits.manifestBytes / megabyte;
  throw new InputError(`A tournament file’s plan and log can be at most ${limit} MB, unpacked.`);
}

export function checkMemberCount(count: number): void {
  if (count <= limits.tournamentFileMembers) return;
  const limit = counted(limits.tournamentFileMembers, 'file');
  throw new InputError(`A tournament file can hold at most ${limit} and replays.`);
}
