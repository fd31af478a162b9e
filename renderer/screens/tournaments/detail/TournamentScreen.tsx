import type { FollowedTournament } from '@shared/tournament/followed-tournament';
import { isPlayedAlone } from '@shared/tournament/plan';
import { type ReactNode, useDeferredValue, useState } from 'react';
import { useJob } from '@renderer/api/jobs';
import { useTournament } from '@renderer/api/queries';
import { goBack, replaceRoute } from '@renderer/navigation/routes';
import { RefereeFailureNotice } from '@renderer/parts/playing/RefereeFailureNotice';
import { useRunTournament } from '@renderer/parts/playing/use-run-tournament';
import { ReadinessButton } from '@renderer/parts/readiness/ReadinessButton';
import { useShortcuts } from '@renderer/ui/keys/use-shortcuts';
import { Loaded } from '@renderer/ui/Loaded';
import { Screen } from '@renderer/ui/Screen';
import { describeTournament } from '../describe-tournament';
import { ExportMenu } from '../exports/ExportMenu';
import { RunControl } from '../RunControl';
import { RevealButton } from '../show/RevealButton';
import { ShowButton } from '../show/ShowButton';
import { ChampionBanner } from './ChampionBanner';
import { EditDialog } from './edits/EditDialog';
import { useProposal } from './edits/use-proposal';
import { EntrantDetails } from './EntrantDetails';
import { RunDetails } from './leaderboard/RunDetails';
import {
  type CurrentTournament,
  CurrentTournamentContext,
  type Selection,
  useCurrentTournament,
} from './current-tournament';
import { TournamentViews } from './TournamentViews';
import { NowPlaying } from './NowPlaying';
import { PlayMenu } from './PlayMenu';
import { Standings } from './Standings';
import { TieDetails } from './TieDetails';
import classes from './Tournament.module.css';

interface SelectionProps {
  /** Kept in the route, so that it still holds on the way back from a replay. */
  readonly selection: Selection;
}

interface TournamentScreenProps extends SelectionProps {
  readonly id: number;
  /** The tab, once one has been chosen. */
  readonly view: string | undefined;
}

export function TournamentScreen({ id, selection, view }: TournamentScreenProps) {
  const query = useTournament(id);
  // A finished tournament opens on its story. One that finishes on screen stays on its bracket.
  const usual = query.data?.bracket.isFinished ? 'story' : 'main';
  const [opening, setOpening] = useState<string>();
  const isUpToDate = query.isFetchedAfterMount || !query.isStale;
  if (opening === undefined && query.data && isUpToDate) setOpening(usual);
  return (
    <Loaded query={query}>
      {(tournament) => (
        <LoadedTournament
          tournament={tournament}
          selection={selection}
          view={view ?? opening ?? usual}
        />
      )}
    </Loaded>
  );
}

function LoadedTournament({
  tournament,
  selection,
  view,
}: SelectionProps & { readonly tournament: FollowedTournament; readonly view: string }) {
  const { id, name, bracket, log, champions, isShowUnderWay = false } = tournament;
  const { isRunning, isRunElsewhere } = useJob({ kind: 'tournament', id });
  const run = useRunTournament();
  const { proposal, propose, close } = useProposal(tournament);
  const shownView = view === 'story' && !bracket.isFinished ? 'main' : view;
  const show = ({ tie, entrant }: Selection, chosen: string) =>
    replaceRoute({ screen: 'tournament', id, tie, entrant, view: chosen });
  const current: CurrentTournament = {
    id,
    bracket,
    isRunning,
    isRunElsewhere,
    isShowUnderWay,
    propose,
    select: (chosen) => show(chosen, shownView),
    play: (scope) => run(id, scope),
  };
  const isUnstarted = log.length === 0;
  const latest = bracket.edits.at(-1);
  const undo = () => latest && !proposal && propose({ kind: 'undo', edit: latest.id });
  useShortcuts([{ label: 'Undo', keys: ['Ctrl+Z'], run: undo }]);

  return (
    <CurrentTournamentContext value={current}>
      <Screen
        title={name}
        subtitle={describeTournament(tournament)}
        onBack={goBack}
        actions={
          <>
            {!isShowUnderWay && (
              <ReadinessButton occasion={{ kind: 'tournament', id }} label="Ready?" />
            )}
            <ShowButton tournament={tournament} />
            {isShowUnderWay && <RevealButton tournamentId={id} purpose="look" />}
            <ExportMenu tournament={tournament} />
            {!bracket.isFinished && !isShowUnderWay && (
              <RunControl id={id} isUnstarted={isUnstarted}>
                <PlayMenu />
              </RunControl>
            )}
          </>
        }
      >
        <div className={classes.body}>
          <TournamentViews
            log={log}
            selection={selection}
            view={shownView}
            onView={(chosen) => show(selection, chosen)}
          />
          <Side>
            {!bracket.isFinished && (
              <RefereeFailureNotice job={{ kind: 'tournament', id }} onResume={() => run(id)} />
            )}
            {champions.length > 0 ? (
              <ChampionBanner champions={champions} bracket={bracket} />
            ) : (
              <NowPlaying isUnstarted={isUnstarted} />
            )}
            <SidePanel selection={selection} />
          </Side>
        </div>
      </Screen>
      {proposal && <EditDialog tournament={tournament} proposal={proposal} onClose={close} />}
    </CurrentTournamentContext>
  );
}

/** Each panel goes through every tie. Their first render is deferred, so that React pauses between them. */
function Side({ children }: { readonly children: ReactNode }) {
  const isDrawn = useDeferredValue(true, false);
  return <div className={classes.side}>{isDrawn && children}</div>;
}

/** An edit can take away whatever was selected. */
function SidePanel({ selection }: SelectionProps) {
  const { bracket } = useCurrentTournament();
  const state = selection.tie !== undefined && bracket.findTie(selection.tie);
  const entrant = selection.entrant !== undefined && bracket.entrants.get(selection.entrant);
  if (state) return <TieDetails state={state} />;
  if (entrant) return <EntrantDetails entrant={entrant} />;
  return isPlayedAlone(bracket.plan) ? <RunDetails plan={bracket.plan} /> : <Standings />;
}
