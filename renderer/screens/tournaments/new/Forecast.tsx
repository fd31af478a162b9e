import type { Game } from '@shared/games/game';
import {
  describeDuration,
  describeMatchCount,
  estimateMs,
  usualMatchMs,
} from '@shared/tournament/diagram/duration';
import { forecastOf } from '@shared/tournament/forecast';
import type { Plan } from '@shared/tournament/plan';
import { counted } from '@shared/words';
import { useQuery } from '@tanstack/react-query';
import { useMemo } from 'react';
import { call } from '@renderer/api/bridge';
import { useAbout } from '@renderer/api/queries';
import classes from './Editor.module.css';

/** "7 matches · about 2 minutes to compute". */
export function Forecast({ game, plan }: { readonly game: Game; readonly plan: Plan }) {
  const cores = useAbout().data?.cores ?? 1;
  // Measured once a visit: a tournament that is running would have it measured after every match.
  const { data: measured } = useQuery({
    queryKey: ['typical-time', game.id],
    queryFn: () => call('typicalMatchTime', { game: game.id }),
    gcTime: 0,
  });
  const matchMs = measured ?? usualMatchMs;
  const forecast = useMemo(() => forecastOf(plan), [plan]);
  const each = `${(matchMs / 1000).toFixed(1)} s a match on ${counted(cores, 'core')}`;
  const basis = measured
    ? `Estimated from recent matches: ${each}.`
    : `A guess that assumes ${each}.`;

  return (
    <output className={classes.forecast} aria-label="Forecast">
      <b>
        {describeMatchCount(forecast)} ·{' '}
        {describeDuration(estimateMs(plan, forecast, matchMs, cores))} to compute
      </b>{' '}
      <span>{basis} Sudden-death matches are not counted.</span>
    </output>
  );
}
