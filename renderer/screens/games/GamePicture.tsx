import { sum } from '@shared/collections';
import type { Game } from '@shared/games/game';
import type { CSSProperties } from 'react';
import { useGameMaps } from '@renderer/parts/setup/chosen-game';
import { MapPreview } from '@renderer/viewer/boards/MapPreview';
import classes from './GamePicture.module.css';

/** The game's cover, or else its board before play, or else its initials. */
export function GamePicture({ game }: { readonly game: Game }) {
  const maps = useGameMaps(game).data;
  const { pack, name } = game;
  const cover = pack?.cover && pack.pictures[pack.cover];
  const map = maps?.[0]?.text ?? null;
  // Only its referee knows what a pack's world looks like without a map.
  const hasBoard = game.maps ? map !== null : !pack;
  const number = sum(Array.from(game.id, (letter) => letter.charCodeAt(0)));
  // From green through blue to red, as a dark yellow looks like mud.
  const hue = 160 + ((number * 89) % 230);
  return (
    <div className={classes.picture} style={{ '--hue': hue } as CSSProperties}>
      {cover ? (
        <img className={classes.cover} src={cover} alt="" draggable={false} />
      ) : hasBoard ? (
        <div className={classes.board}>
          <MapPreview game={game} map={map} label={`The ${name} board`} />
        </div>
      ) : (
        maps && (
          <span className={classes.initials} aria-hidden>
            {name.match(/(?<=^|\s)[\p{L}\p{N}]\p{M}*/gu)?.slice(0, 2) ?? '?'}
          </span>
        )
      )}
    </div>
  );
}
