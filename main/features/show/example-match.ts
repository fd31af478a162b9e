import { range } from '@shared/collections';
import { mapFormatOf } from '@shared/games/game-tools';
import { deriveSeed } from '@shared/games/seeds';
import { InputError } from '@shared/input-error';
import { gridFromText } from '@shared/maps/grid';
import { type Clip, wholeClip } from '@shared/show/reel';
import type { Plan } from '@shared/tournament/plan';
import { sparringPartner } from '@main/features/entries/sparring-partners';
import { unpackReplay } from '@main/files/replay-file';
import type { PlayServices } from '@main/play/play-services';
import { prepareReferee } from '@main/play/prepare-referee';
import { Heartbeat } from '@main/runner/engine/heartbeat';

const maxSteps = 100;
const stepMs = 220;

/** The short matches that briefings loop. Each is played once, and is kept only in memory. */
export class ExampleMatches {
  private readonly clips = new Map<string, Promise<Clip>>();

  constructor(private readonly services: PlayServices) {}

  for(plan: Plan): Promise<Clip> {
    const id = JSON.stringify([plan.game.id, plan.seed, plan.settings]);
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
   * House bots may be entrants too. One of them plays against itself, on a seed of its own, so the
   * example is never a match of the tournament.
   */
  private async play({ game, seed, settings }: Plan, signal: AbortSignal): Promise<Clip> {
    const { library, engine } = this.services;
    const [map] = library.maps.builtIn(game);
    const seats = map ? mapFormatOf(game).seats(gridFromText(map.text)) : game.seats.max;
    const referee = await prepareReferee(this.services, game);
    const partner = await sparringPartner(this.services, game);
    if (!partner) throw new InputError(`${game.name} has no house bot to play an example.`);
    const bots = range(seats).map(() => partner);
    const { packedReplay } = await engine.play(
      {
        game,
        seed: deriveSeed(game.seeds, seed, 'example'),
        settings,
        map: map ? { name: map.name, text: map.text } : null,
        timeLimitMs: null,
        isCold: false,
        maxSteps,
        referee,
        bots,
      },
      new Heartbeat(),
      signal,
    );
    return wholeClip(unpackReplay(packedReplay), stepMs);
  }
}
