import { seatInk, seatStyle } from './seats';

export function SeatBadge({ seat, size = 22 }: { seat: number; size?: number }) {
  const { number, color, outline } = seatStyle(seat);
  return (
    <svg
      viewBox="-10 -10 20 20"
      width={size}
      height={size}
      aria-label={`Seat ${number}`}
      style={{ flex: 'none', verticalAlign: 'middle' }}
    >
      <path d={outline} fill={color} transform="scale(10)" />
      <text y={4} textAnchor="middle" fontSize={11.5} fontWeight={800} fill={seatInk}>
        {number}
      </text>
    </svg>
  );
}
