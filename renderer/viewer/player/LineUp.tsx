import { sum } from '@shared/collections';
import type { CSSProperties } from 'react';
import { Name } from '@renderer/ui/Name';
import classes from './LineUp.module.css';

const separator = ' vs ';

/** Long names first take smaller type, then a second line, and only then are cut, each on its own. */
export function LineUp({ bots }: { readonly bots: readonly { readonly name: string }[] }) {
  const letters = sum(bots.map(({ name }) => name.length + separator.length));
  const style = { '--letters': letters, '--per-line': Math.ceil(bots.length / 2) } as CSSProperties;
  return (
    <span className={classes.room}>
      <span className={classes.lineUp} style={style}>
        {bots.map(({ name }, seat) => (
          <span key={seat} className={classes.bot}>
            {seat > 0 && <span className={classes.separator}>{separator}</span>}
            <Name name={name} />
          </span>
        ))}
      </span>
    </span>
  );
}
