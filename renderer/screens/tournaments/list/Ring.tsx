import { avatarUrl } from '@renderer/ui/avatar-url';

const corners = [
  { x: 200, y: 90, colour: '#ffc43a' },
  { x: 388, y: 190, colour: '#56b4e9' },
  { x: 200, y: 290, colour: '#ffc43a' },
  { x: 12, y: 190, colour: '#ff5a6e' },
];
/** These names happen to give a red face and a blue one. */
const fighters = [
  { x: 104, y: 122, name: 'Red corner 32' },
  { x: 212, y: 122, name: 'Blue corner 11' },
];
const outline = corners.map(({ x, y }) => `${x},${y}`).join(' ');

/** The welcome's picture: two bots in a ring. */
export function Ring() {
  return (
    <svg viewBox="0 10 400 315" aria-hidden>
      <path d="M12 190v26l188 100 188-100v-26z" fill="var(--line)" />
      <polygon points={outline} fill="var(--surface-raised)" stroke="var(--line-strong)" />
      <ellipse cx="200" cy="192" rx="118" ry="56" fill="var(--accent-wash)" />
      <Ropes path="M12 190 200 90l188 100" />
      {fighters.map(({ x, y, name }) => (
        <image key={name} href={avatarUrl('', name)} x={x} y={y} width="84" height="84" />
      ))}
      <Ropes path="M12 190l188 100 188-100" />
      {corners.map(({ x, y, colour }) => (
        <rect key={`${x} ${y}`} x={x - 6} y={y - 58} width="12" height="62" rx="6" fill={colour} />
      ))}
    </svg>
  );
}

function Ropes({ path }: { readonly path: string }) {
  return [16, 31, 46].map((height) => (
    <path
      key={height}
      d={path}
      transform={`translate(0 ${-height})`}
      fill="none"
      stroke="var(--line-strong)"
      strokeWidth="2.5"
    />
  ));
}
