import { mapFormatOf } from '@shared/games/game-tools';
import type { TestPlay } from '@shared/ipc/map-judging';
import { gridFromText } from '@shared/maps/grid';
import { readPlayableMap } from '@shared/maps/map-format';
import { InputError } from '@shared/input-error';
import type { Replay } from '@shared/replay/replay';
import { unpackReplay } from '@main/files/replay-file';
import type { Job } from '@main/play/jobs';
import { findObstacles, refuseObstacles } from '@main/play/obstacles';
import { playMatch } from '@main/play/play-match';
import type { PlayServices } from '@main/play/play-services';
import { checkBelongsTo, checkSeatCount, settleTerms } from '@main/play/terms';

export type TestGround = Awaited<ReturnType<typeof openTestGround>>;

/** Checks a map and its bots once, for matches that leave nothing in the library. */
export async function openTestGround(services: PlayServices, request: TestPlay) {
  const { library } = services;
  const terms = settleTerms(library, { ...request, settings: {}, timeLimitMs: null });
  const { game } = terms;
  const format = mapFormatOf(game);
  const map = { name: request.map.name, text: readPlayableMap(format, request.map.text).text };
  const starts = format.seats(gridFromText(map.text));
  for (const id of request.versionIds) checkBelongsTo(library, game, library.entries.ownerOf(id));
  refuseObstacles(await findObstacles(services, request.versionIds));

  async function play(versionIds: readonly number[], seed: string, job: Job) {
    checkSeatCount(game, versionIds.length);
    if (starts < versionIds.length) {
      throw new InputError(`The map has starts for ${starts} bots, not ${versionIds.length}.`);
    }
    const order = { ...terms, seed, versionIds, mapVersionId: null, unsavedMap: map };
    return unpackReplay((await playMatch(services, order, job)).packedReplay);
  }
  return { game, format, starts, seed: terms.seed, play };
}

export function testPlay(services: PlayServices, request: TestPlay): Promise<Replay> {
  return services.jobs.run({ kind: 'test-play' }, async (job) => {
    const ground = await openTestGround(services, request);
    return ground.play(request.versionIds, ground.seed, job);
  });
}
