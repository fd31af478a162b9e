import { Tabs } from '@mantine/core';
import type { LogEntry } from '@shared/tournament/log';
import { isPlayedAlone } from '@shared/tournament/plan';
import { useMemo } from 'react';
import { liveFeedOf } from '@renderer/api/jobs';
import { BracketDiagram } from '@renderer/viewer/bracket/BracketDiagram';
import { EditLog } from './edits/EditLog';
import { Leaderboard } from './leaderboard/Leaderboard';
import { type Selection, useCurrentTournament } from './current-tournament';
import { HeadToHead } from './reports/HeadToHead';
import { PerMap } from './reports/PerMap';
import { PointsTables } from './reports/PointsTables';
import { Story } from './reports/Story';
import classes from './Tournament.module.css';

interface TournamentViewsProps {
  readonly log: readonly LogEntry[];
  readonly selection: Selection;
  readonly view: string;
  readonly onView: (view: string) => void;
}

/** The main part of the screen: the story, the bracket, its tables and the log of edits. */
export function TournamentViews({ log, selection, view, onView }: TournamentViewsProps) {
  const { id, bracket, select, propose } = useCurrentTournament();
  const { plan, edits } = bracket;
  const feed = useMemo(() => liveFeedOf(id), [id]);
  const isAlone = isPlayedAlone(plan);
  const main = isAlone ? (
    <Leaderboard
      tournamentId={id}
      bracket={bracket}
      onSelectEntrant={(entrant) => select({ entrant })}
    />
  ) : (
    <BracketDiagram
      feed={feed}
      bracket={bracket}
      selectedTie={selection.tie}
      selectedEntrant={selection.entrant}
      onSelectTie={(tie) => select(tie === selection.tie ? {} : { tie })}
      onSelectEntrant={(entrant) => select(entrant === selection.entrant ? {} : { entrant })}
      onEdit={(edit) => propose({ kind: 'edit', edit })}
    />
  );
  const views = [
    bracket.isFinished && { key: 'story', label: 'Story', content: <Story /> },
    { key: 'main', label: isAlone ? 'Leaderboard' : 'Bracket', content: main },
    plan.tables.length > 0 && { key: 'points', label: 'Points', content: <PointsTables /> },
    !isAlone && { key: 'rivals', label: 'Head to head', content: <HeadToHead /> },
    plan.maps.length > 0 && { key: 'maps', label: 'By map', content: <PerMap /> },
    {
      key: 'changes',
      label: edits.length > 0 ? `Changes (${edits.length})` : 'Changes',
      content: <EditLog log={log} />,
    },
  ].filter((each) => each !== false);

  return (
    <Tabs
      className={classes.views}
      value={view}
      onChange={(key) => key && onView(key)}
      keepMounted={false}
    >
      <Tabs.List mb="xs">
        {views.map(({ key, label }) => (
          <Tabs.Tab key={key} value={key}>
            {label}
          </Tabs.Tab>
        ))}
      </Tabs.List>
      {views.map(({ key, content }) => (
        <Tabs.Panel key={key} value={key} className={classes.view}>
          {content}
        </Tabs.Panel>
      ))}
    </Tabs>
  );
}
