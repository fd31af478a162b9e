import { faceOf } from '@shared/avatars/face';
import { memo } from 'react';

interface AvatarProps {
  readonly name: string;
  readonly author: string;
  readonly size?: number;
}

/**
 * Hidden from screen readers, as the name is always beside it. It is drawn in place, because each
 * SVG in an `img` gets a document of its own, and a list of those is slow to open.
 */
export const Avatar = memo(function Avatar({ name, author, size = 32 }: AvatarProps) {
  return (
    <svg
      viewBox="0 0 64 64"
      width={size}
      height={size}
      strokeLinecap="round"
      strokeLinejoin="round"
      style={{ display: 'block', flex: 'none', overflow: 'visible', pointerEvents: 'none' }}
      aria-hidden
    >
      {faceOf(author, name).map(({ path, colour, lineWidth, transform }, index) => (
        <path
          key={index}
          d={path}
          transform={transform}
          {...(lineWidth
            ? { fill: 'none', stroke: colour, strokeWidth: lineWidth }
            : { fill: colour })}
        />
      ))}
    </svg>
  );
});
