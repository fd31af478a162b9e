import { expect, vi } from 'vitest';
import type { RoomRequest } from '@shared/room/overview';
import type { RefusalKind } from '@shared/room/refusal';
import { Room } from '@main/features/room/room';
import type { Services } from '@main/services';

export const roomCode = 'PLAY';

export function openRoom(services: Services, game: string, request: Partial<RoomRequest> = {}) {
  return Room.open(services, {
    game,
    settings: {},
    timeLimitMs: null,
    mapVersionIds: [],
    host: '127.0.0.1',
    port: 0,
    code: roomCode,
    deadline: null,
    ...request,
  });
}

export function filesOf(texts: Record<string, string | Uint8Array>) {
  return Object.entries(texts).map(([path, text]) => ({ path, content: Buffer.from(text) }));
}

/** Waits for the room's own work, which a busy computer may take long over. */
export function eventually<Value>(check: () => Value | Promise<Value>): Promise<Value> {
  return vi.waitFor(check, { timeout: 50_000, interval: 20 });
}

/** Hands in files, and gives their version once its trial is over. */
export async function handIn(room: Room, memberId: number, texts: Parameters<typeof filesOf>[0]) {
  const number = await room.handIns.add(memberId, filesOf(texts));
  return eventually(() => {
    const version = room.me(memberId).versions.find((one) => one.version === number)!;
    expect(version.status).not.toBe('waiting');
    return version;
  });
}

/** For `toThrow`. */
export function refusal(kind: RefusalKind) {
  return expect.objectContaining({ kind });
}
