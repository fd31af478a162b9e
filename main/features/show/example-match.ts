import { itemAt, range } from '@shared/collections';
import { stored } from '@shared/games/game';
import { mapFormatOf } from '@shared/games/game-tools';
import { deriveSeed } from '@shared/games/seeds';
import { gridFromText } from '@shared/maps/grid';
import { type Clip, wholeClip } from '@shared/show/reel';
import type { Plan } from '@shared/tournament/plan';
import { sparringPartner } from '@main/features/entries/sparring-partners';
import { unpackReplay } from '@main/files/replay-file';
import { prepareBots, prepareMatch } from '@main/play/play-match';
import type { PlayServices } from '@main/play/play-services';
import { Heartbeat } from '@main/runner/engine/heartbeat';

const maxSteps = 100;
const stepMs = 220;

/** The short matches that briefings loop. Each is played once, and is kept only in memory. */
export class ExampleMatches {
  private readonly clips = new Map<string, Promise<Clip>>();

  constructor(private readonly services: PlayServices) {}

  for(plan: Plan): Promise<Clip> {
    const { game, seed, settings } = plan;
    const id = JSON.stringify(stored({ game, seed, settings }));
    let clip = this.clips.get(id);
    if (!clip) {
      clip = this.services.jobs.run({ kind: 'example', id }, ({ signal }) =>
        this.play(plan, signal),
      );
      this.clips.set(id, clip);
      clip.catch(() => this.clips.delete(id));
    }
    return clip;
  }

  /**
   * One bot plays against itself, on a seed of its own, so the example is never a match of the
   * tournament. It is a house bot or, where the game has none, an entrant that has failed no trial.
   */
  private async play(plan: Plan, signal: AbortSignal): Promise<Clip> {
    const { library, engine } = this.services;
    const { game, entrants, settings } = plan;
    const [map] = library.maps.builtIn(game);
    const seats = map ? mapFormatOf(game).seats(gridFromText(map.text)) : game.seats.max;
    const empty = {
      game,
      seed: deriveSeed(game.seeds, plan.seed, 'example'),
      settings,
      timeLimitMs: null,
      mapVersionId: map?.versionId ?? null,
      versionIds: [],
    };
    const match = await prepareMatch(this.services, empty);
    const sound = entrants.find(({ versionId }) => !library.trials.fault(versionId));
    const versionIds = [(sound ?? itemAt(entrants, 0)).versionId];
    const bot =
      (await sparringPartner(this.services, game)) ??
      itemAt((await prepareBots(this.services, { ...empty, versionIds })).bots, 0);
    const task = { ...match, maxSteps, bots: range(seats).map(() => bot) };
    const { packedReplay } = await engine.play(task, new Heartbeat(), signal);
    return wholeClip(unpackReplay(packedReplay), stepMs);
  }
}
