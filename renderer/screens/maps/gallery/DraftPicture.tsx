import { gridFromText } from '@shared/maps/grid';
import { useEffect, useRef } from 'react';
import { useGame } from '@renderer/api/games';
import { CanvasImage } from '@renderer/viewer/boards/CanvasImage';
import { useScheme } from '@renderer/viewer/boards/use-scheme';
import { cellPixelsFor, paintGrid } from './paint-grid';

interface DraftPictureProps {
  readonly game: string;
  /** Canonical text. */
  readonly map: string;
  readonly label: string;
}

const longerSide = 640;

/** Fills its parent, like `MapPreview`, with a map on which no match could start. */
export function DraftPicture({ game, map, label }: DraftPictureProps) {
  const canvas = useRef<HTMLCanvasElement>(null);
  const scheme = useScheme();
  const description = useGame(game);
  useEffect(() => {
    const grid = gridFromText(map);
    if (!grid[0]) return;
    const show = (picture: OffscreenCanvas) => {
      if (!canvas.current) return;
      canvas.current.width = picture.width;
      canvas.current.height = picture.height;
      canvas.current.getContext('2d')?.drawImage(picture, 0, 0);
    };
    void paintGrid(description, grid, cellPixelsFor(grid, longerSide), scheme).then(show);
  }, [description, map, scheme]);
  return <CanvasImage ref={canvas} label={label} style={{ objectFit: 'contain' }} />;
}
