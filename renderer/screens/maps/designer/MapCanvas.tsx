import { useEffect, useRef } from 'react';
import type { TileArt } from '@renderer/viewer/boards/board';
import { useScheme } from '@renderer/viewer/boards/use-scheme';
import { CanvasView } from './canvas-view';
import { followCursorKeys } from './cursor-keys';
import classes from './Designer.module.css';
import type { Editor } from './editor';
import { followPointer } from './pointer';

interface MapCanvasProps {
  readonly editor: Editor;
  readonly art: TileArt;
  readonly onReady: (canvas: CanvasView) => void;
}

export function MapCanvas({ editor, art, onReady }: MapCanvasProps) {
  const element = useRef<HTMLDivElement>(null);
  const scheme = useScheme();

  useEffect(() => {
    if (!element.current) return undefined;
    const canvas = new CanvasView(element.current, editor, art, scheme);
    followPointer(canvas, editor);
    followCursorKeys(canvas, editor);
    element.current.focus();
    onReady(canvas);
    return () => {
      canvas.dispose();
      editor.release();
    };
  }, [editor, art, scheme, onReady]);

  return (
    <div
      ref={element}
      className={classes.canvas}
      role="application"
      aria-label="Map: arrows move the cursor, and Enter uses the tool"
      // oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- it is painted on from the keyboard
      tabIndex={0}
    />
  );
}
