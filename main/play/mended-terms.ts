import type { Game } from '@shared/games/game';
import { mapFormatOf } from '@shared/games/game-tools';
import { parseSettings } from '@shared/games/settings';
import { about, InputError } from '@shared/input-error';
import { readPlayableMap } from '@shared/maps/map-format';
import type { PlanMap } from '@shared/tournament/plan';
import { quoted } from '@shared/words';
import type { Library } from '@main/store/library';
import type { SettledTerms } from './terms';

/** The same terms on another version of their pack. A setting that it adds has its default. */
export function onVersion<Terms extends SettledTerms>(terms: Terms, game: Game): Terms {
  const kept = Object.entries(terms.settings).filter(([key]) =>
    game.settings.some((definition) => definition.key === key),
  );
  return { ...terms, game, settings: parseSettings(game.settings, Object.fromEntries(kept)) };
}

/** Throws unless `mended` can take over these terms and maps, with matches of these sizes. */
export function checkTakesOver(
  library: Library,
  terms: SettledTerms & { readonly maps: readonly PlanMap[] },
  seats: Game['seats'],
  mended: Game,
): void {
  const { game } = terms;
  try {
    if (mended.id !== game.id)
      throw new InputError(`The id is ${quoted(mended.id)}, and must be ${quoted(game.id)}.`);
    if (mended.pack?.dialect !== game.pack?.dialect)
      throw new InputError('The referee speaks another protocol.');
    const unseated = [seats.min, seats.max].find(
      (count) => count < mended.seats.min || count > mended.seats.max,
    );
    if (unseated !== undefined) {
      const { min, max } = mended.seats;
      throw new InputError(`The seats are ${min} to ${max}, and a match may need ${unseated}.`);
    }
    if ((mended.maps === null) !== (game.maps === null))
      throw new InputError(
        `The pack ${mended.maps ? 'has' : 'has no'} maps, unlike the first version.`,
      );
    for (const { versionId } of terms.maps) checkReads(mended, library.maps.version(versionId));
    onVersion(terms, mended);
  } catch (error) {
    throw about(`This pack cannot take over from ${game.name}`, error);
  }
}

function checkReads(game: Game, { name, text }: { name: string; text: string }): void {
  try {
    readPlayableMap(mapFormatOf(game), text);
  } catch (error) {
    throw about(`The map ${quoted(name)}`, error);
  }
}
