import { memo } from 'react';
import { useSeatStyle } from './seating';
import { seatInk } from './seats';

interface SeatBadgeProps {
  readonly seat: number;
  readonly size?: number;
}

export const SeatBadge = memo(function SeatBadge({ seat, size = 22 }: SeatBadgeProps) {
  const { number, color, outline } = useSeatStyle(seat);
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
});
