import { pictureOf } from '@shared/games/game-tools';
import type { RoomGuide } from '@shared/room/api';
import { MapPreview } from '@renderer/viewer/boards/MapPreview';

interface OpeningProps {
  readonly guide: RoomGuide;
  readonly map: RoomGuide['maps'][number] | undefined;
}

/** A picture of the game before its first move. It fills its parent. */
export function Opening({ guide: { game, settings }, map }: OpeningProps) {
  const picture = map ? 'board' : pictureOf(game);
  if (picture !== 'board') {
    const style = { width: '100%', height: '100%', objectFit: 'contain', contain: 'size' } as const;
    return picture && <img src={picture.cover} alt="" style={style} />;
  }
  const label = map ? `The map ${map.name}` : `A board of ${game.name}`;
  return <MapPreview game={game} map={map?.text ?? null} settings={settings} label={label} />;
}
