import { ColorSwatch } from '@mantine/core';
import { counted } from '@shared/words';
import { rangeColor } from '../boards/overlay';
import { SeatBadge } from '../boards/SeatBadge';
import type { Range, Unit } from '../boards/study';
import classes from './Arena.module.css';

interface UnitCardProps {
  readonly unit: Unit;
  readonly ranges: readonly Range[];
}

/** A caption under the board, so that it hides nothing on it. */
export function UnitCard({ unit, ranges }: UnitCardProps) {
  return (
    <div role="tooltip" className={classes.unit}>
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
