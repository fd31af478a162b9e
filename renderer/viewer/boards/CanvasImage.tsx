import type { CSSProperties, Ref } from 'react';

interface CanvasImageProps {
  readonly ref: Ref<HTMLCanvasElement>;
  readonly label: string;
  readonly style: CSSProperties;
}

/** A canvas that fills its parent, and is a picture to a screen reader. */
export function CanvasImage({ ref, label, style }: CanvasImageProps) {
  return (
    <canvas
      ref={ref}
      // oxlint-disable-next-line jsx-a11y/prefer-tag-over-role -- an img cannot be painted on
      role="img"
      aria-label={label}
      style={{ display: 'block', width: '100%', height: '100%', ...style }}
    />
  );
}
