import { memo } from 'react';
import { encode } from 'uqr';

/** Dark on white with a margin, in either theme, as cameras need. It is as wide as its parent. */
export const QrCode = memo(function QrCode({ link }: { readonly link: string }) {
  const { data, size } = encode(link, { border: 3 });
  const squares = data.flatMap((row, y) =>
    row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : '')),
  );
  return (
    <svg
      // oxlint-disable-next-line jsx-a11y/prefer-tag-over-role -- it is drawn in place
      role="img"
      aria-label="QR code"
      viewBox={`0 0 ${size} ${size}`}
      shapeRendering="crispEdges"
      style={{ display: 'block', background: '#fff', borderRadius: '5%' }}
    >
      <path d={squares.join('')} fill="#090c1c" />
    </svg>
  );
});
