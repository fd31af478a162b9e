import type { MapRecord } from '@shared/records/maps';
import { describeMap, describeSize } from '@shared/maps/describe-map';
import { gridFromText } from '@shared/maps/grid';
import type { MapFormat } from '@shared/maps/map-format';
import { useMemo } from 'react';
import { useGame } from '@renderer/api/games';
import { openRoute } from '@renderer/navigation/routes';
import { MapPreview } from '@renderer/viewer/boards/MapPreview';
import { DraftPicture } from './DraftPicture';
import { GalleryCard } from './GalleryCard';
import { MapMenu } from './MapMenu';

interface MapCardProps {
  readonly map: MapRecord;
  readonly format: MapFormat;
}

export function MapCard({ map, format }: MapCardProps) {
  const { id, game, name, text, isPlayable, isBuiltIn } = map;
  const facts = useMemo(() => factsOf(format, text, isPlayable), [format, text, isPlayable]);
  const description = useGame(game);
  const label = `The map ${name}`;
  const edit = () => openRoute({ screen: 'designer', game, mapId: id });
  return (
    <GalleryCard
      name={name}
      picture={
        isPlayable ? (
          <MapPreview game={description} map={text} label={label} />
        ) : (
          <DraftPicture game={game} map={text} label={label} />
        )
      }
      badge={badgeOf(map)}
      facts={facts}
      verb={isBuiltIn ? 'Edit a copy' : 'Edit'}
      onOpen={edit}
    >
      <MapMenu map={map} onEdit={edit} />
    </GalleryCard>
  );
}

function factsOf(format: MapFormat, text: string, isPlayable: boolean): string {
  const grid = gridFromText(text);
  if (isPlayable) return describeMap(format, grid);
  const fault = format.problems(grid).find(({ severity }) => severity === 'error');
  return `${describeSize(grid)} · ${fault?.message ?? 'An empty row splits the map'}`;
}

function badgeOf({ isArchived, isPlayable, isBuiltIn }: MapRecord) {
  if (isArchived) return { label: 'Archived' };
  if (!isPlayable) return { label: 'Draft', color: 'orange' };
  return isBuiltIn ? { label: 'Built in' } : null;
}
