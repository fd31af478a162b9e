import type { Game } from '@shared/games/game';
import { InputError } from '@shared/input-error';
import type { BuildOutcome, BuiltBot } from '@main/runner/build/build-bot';
import { RefereeFailure } from '@main/runner/engine/referee-failure';
import { packObstacles } from './pack-approval';
import type { PlayServices } from './play-services';

/** A pack's referee, approved and built. A built-in game needs none. */
export async function prepareReferee(
  services: PlayServices,
  game: Game,
): Promise<BuiltBot | undefined> {
  if (!game.pack) return undefined;
  const [unapproved] = await packObstacles(services, game);
  if (unapproved) throw RefereeFailure.beforePlay(unapproved.message);
  return requireReferee(game, services.builder.buildReferee(game, game.pack));
}

/** Rejects with a `RefereeFailure` unless the referee was built. */
export async function requireReferee(
  game: Game,
  building: Promise<BuildOutcome>,
): Promise<BuiltBot> {
  const subject = `The referee of ${game.name}`;
  const build = await building.catch((error: unknown) => {
    if (!(error instanceof InputError)) throw error;
    throw RefereeFailure.beforePlay(`${subject} cannot run. ${error.message}`);
  });
  if (build.kind === 'built') return build;
  // A referee is built as a bot is, and so are the words for what went wrong.
  const reason = build.reason.replace(/^(The|This) bot\b/, 'The program');
  throw RefereeFailure.beforePlay(`${subject} could not be built. ${reason}`, build.output);
}
