import { Box } from '@mantine/core';
import type { SeasonScene, TableLine, TableScene } from '@shared/show/scene';
import { capitalised } from '@shared/words';
import { Face, Name } from '@renderer/parts/stage/Contestant';
import classes from './Rows.module.css';

const latestLabels = {
  won: 'Won',
  drew: 'Drew',
  lost: 'Lost',
  played: 'Just played',
  'won-tonight': 'Won tonight',
};

function remarkOn({ exit, latest }: TableLine): string | null {
  return exit ? capitalised(exit) : latest && latestLabels[latest];
}

export function TableView({ scene: { headings, lines } }: { scene: TableScene | SeasonScene }) {
  const qualifying = lines.filter(({ isInQualifyingPlace }) => isInQualifyingPlace);
  const isLeadOnly = qualifying.every(({ rank }) => rank === 1);
  return (
    <div className={classes.table} data-columns={headings.length}>
      <div className={classes.headings}>
        {qualifying.length > 0 && (
          <p className={classes.legend}>{isLeadOnly ? 'In the lead' : 'Places that advance'}</p>
        )}
        {headings.map((heading) => (
          <span key={heading}>{heading}</span>
        ))}
      </div>
      <ol className={classes.rows} data-roomy={lines.length < 6 || undefined}>
        {lines.map((line) => (
          <Box
            component="li"
            key={line.contestant.id}
            className={classes.row}
            mod={{
              lit: (line.latest === 'won' || line.latest === 'won-tonight') && !line.exit,
              marked: line.latest !== null,
              gap: line.followsGap,
              top: line.isInQualifyingPlace,
            }}
            style={{ '--climb': Math.max(-4, Math.min(line.climb, 4)) }}
          >
            <span className={classes.rank}>{line.rank ?? '–'}</span>
            <Face {...line.contestant} />
            <Name {...line.contestant} />
            {remarkOn(line) && <span className={classes.tally}>{remarkOn(line)}</span>}
            {line.climb !== 0 && (
              <span className={classes.climb} data-up={line.climb > 0 || undefined}>
                {line.climb > 0 ? '▲' : '▼'} {Math.abs(line.climb)}
              </span>
            )}
            {headings.map((heading, column) => (
              <span key={heading} className={classes.figure}>
                {line.figures[column]?.toLocaleString('en') ?? '–'}
              </span>
            ))}
          </Box>
        ))}
      </ol>
    </div>
  );
}
