import { randomInt } from 'node:crypto';
import { range } from '@shared/collections';
import { InputError } from '@shared/input-error';
import { nameKey } from '@shared/room/names';
import type { RoomRecord, RoomRequest } from '@shared/room/overview';
import { settleTerms } from '@main/play/terms';
import type { Library } from '@main/store/library';

/** Without those that are taken for one another on a projector, and without vowels. */
const codeCharacters = 'CDFHJKMNPRTVWX3479';
const [codeLength, longestCode] = [6, 40];

/** Settles whatever it left open. Nothing is saved. */
export function draftRoom(library: Library, request: RoomRequest): Omit<RoomRecord, 'id'> {
  const { game, settings } = settleTerms(library, { ...request, seed: null });
  const { mapVersionIds, timeLimitMs, host, port, deadline } = request;
  checkDeadline(deadline);
  return {
    name: request.name ?? `${game.name} night`,
    game: game.id,
    packHash: library.games.addedInPlaceOf(game) ? (game.pack?.hash ?? null) : null,
    settings,
    timeLimitMs,
    mapVersionIds,
    host,
    port,
    code: request.code === null ? drawCode() : checkedCode(request.code),
    deadline,
    openedAt: Date.now(),
    isOpen: true,
    isFrozen: false,
    announcement: null,
    finalsId: null,
  };
}

export function checkDeadline(deadline: number | null): void {
  if (deadline !== null && deadline <= Date.now())
    throw new InputError('The deadline has passed already. Choose a later time.');
}

function drawCode(): string {
  return range(codeLength)
    .map(() => codeCharacters[randomInt(codeCharacters.length)])
    .join('');
}

function checkedCode(typed: string): string {
  const code = typed.trim();
  if (nameKey(code) !== '' && code.length <= longestCode) return code;
  throw new InputError(`A join code needs 1 to ${longestCode} characters.`);
}
