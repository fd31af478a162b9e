import { useEffect, useRef } from 'react';
import type { TileArt } from '@renderer/viewer/boards/board';
import { useScheme } from '@renderer/viewer/boards/use-scheme';
import classes from './Designer.module.css';
import { type Editor, useEditor } from './editor';
import { Sprites } from './sprites';
import { ToolButton } from './ToolButton';

const swatchPixels = 96;

export function TilePicker({ editor, art }: { readonly editor: Editor; readonly art: TileArt }) {
  const chosen = useEditor(editor, ({ tile }) => tile);
  return (
    <fieldset className={classes.tiles} aria-label="Tiles">
      {editor.format.palette.tiles.map(({ character, name }, index) => (
        <ToolButton
          key={character}
          label={name}
          shortcut={String(index + 1)}
          isChosen={character === chosen}
          onClick={() => editor.chooseTile(character)}
        >
          <Swatch art={art} tile={character} />
        </ToolButton>
      ))}
    </fieldset>
  );
}

function Swatch({ art, tile }: { readonly art: TileArt; readonly tile: string }) {
  const canvas = useRef<HTMLCanvasElement>(null);
  const scheme = useScheme();
  useEffect(() => {
    const sprites = new Sprites(art, {
      scheme,
      fontFamily: getComputedStyle(document.body).fontFamily,
    });
    canvas.current
      ?.getContext('2d')
      ?.drawImage(sprites.at([tile], { x: 0, y: 0 }, swatchPixels), 0, 0);
  }, [art, tile, scheme]);
  return <canvas ref={canvas} width={swatchPixels} height={swatchPixels} />;
}
