import type { MatchFilter } from '@shared/ipc/matches';
import { matchCountOf } from '@shared/profile/meetings';
import { type Outcome, outcomes } from '@shared/records/result';
import type { Rivalry } from '@shared/tournament/reports/head-to-head';
import { capitalised, counted } from '@shared/words';
import { openRoute } from '@renderer/navigation/routes';
import { Figure } from '@renderer/parts/lab/Figure';
import classes from './Profile.module.css';

interface RecordFiguresProps {
  readonly record: Rivalry;
  /** Whose it is. */
  readonly name: string;
  /** Which matches it counts, such as "against Ben". */
  readonly scope: string;
  readonly filter: MatchFilter & { readonly side: NonNullable<MatchFilter['side']> };
  /** Runs that were played alone have only a count. */
  readonly isAlone?: boolean;
}

/** Won, drawn and lost. Each figure opens its matches. */
export function RecordFigures({
  record,
  name,
  scope,
  filter,
  isAlone = false,
}: RecordFiguresProps) {
  const figure = (count: number, text: string, outcome?: Outcome) => {
    const subtitle = `${capitalised(outcome ?? 'runs')} ${scope}`;
    const side = { ...filter.side, outcome };
    const open = () =>
      openRoute({ screen: 'found-matches', title: name, subtitle, filter: { ...filter, side } });
    return (
      <Figure key={subtitle} of={subtitle} onOpen={open}>
        {count === 0 ? 0 : text}
      </Figure>
    );
  };
  const total = matchCountOf(record);
  return (
    <span className={classes.record}>
      {isAlone
        ? figure(total, counted(total, 'run'))
        : outcomes.map((outcome) =>
            figure(record[outcome], record[outcome].toLocaleString('en'), outcome),
          )}
    </span>
  );
}
