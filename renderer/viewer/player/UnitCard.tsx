import { ColorSwatch } from '@mantine/core';
import { counted } from '@shared/words';
import { rangeColor } from '../boards/overlay';
import type { Box } from '../boards/pen';
import { SeatBadge } from '../boards/SeatBadge';
import type { Range, Unit } from '../boards/study';
import classes from './Arena.module.css';

interface UnitCardProps {
  readonly unit: Unit;
  readonly ranges: readonly Range[];
  /** The whole board, in the game's units. */
  readonly area: Box;
}

/** It keeps to the far side of the board, clear of the ranges that it explains. */
export function UnitCard({ unit, ranges, area }: UnitCardProps) {
  const isLeft = unit.x < area.x + area.width / 2;
  return (
    <div role="tooltip" className={classes.unit} data-side={isLeft ? 'right' : 'left'}>
      <b>
        {unit.seat !== null && <SeatBadge seat={unit.seat} size={15} />} {unit.title}
      </b>
      <dl>
        {Object.entries(unit.facts).map(([label, value]) => (
          <div key={label}>
            <dt>{label}</dt>
            <dd>{value}</dd>
          </div>
        ))}
        {ranges.map((range, index) => (
          <div key={range.label}>
            <dt>
              <ColorSwatch color={rangeColor(index)} size={9} />
              {range.label}
            </dt>
            <dd>{'radius' in range ? range.radius : counted(range.cells.length, 'cell')}</dd>
          </div>
        ))}
      </dl>
    </div>
  );
}
