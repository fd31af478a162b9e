import type { TournamentDetail } from '@shared/ipc/records';
import { Bracket } from '@shared/tournament/bracket';
import { isPlayedAlone } from '@shared/tournament/plan';
import { useMemo } from 'react';
import { useTournament } from '../api/queries';
import { BracketDiagram } from '../bracket/BracketDiagram';
import { Loaded } from '../components/Loaded';
import { Screen } from '../components/Screen';
import { Leaderboard } from '../leaderboard/Leaderboard';
import { RunDetails } from '../leaderboard/RunDetails';
import { goBack, replaceRoute } from '../navigation/routes';
import { describeTournament } from '../tournaments/describe-tournament';
import { RunControl } from '../tournaments/RunControl';
import { ChampionBanner } from './ChampionBanner';
import { Standings } from './Standings';
import { TieDetails } from './TieDetails';
import classes from './Tournament.module.css';

interface TournamentScreenProps {
  readonly id: number;
  /** Kept in the route, so that it is still selected on the way back from a replay. */
  readonly selectedTie: string | undefined;
}

export function TournamentScreen({ id, selectedTie }: TournamentScreenProps) {
  return (
    <Loaded query={useTournament(id)}>
      {(tournament) => <Night tournament={tournament} selectedTie={selectedTie} />}
    </Loaded>
  );
}

interface NightProps {
  readonly tournament: TournamentDetail;
  readonly selectedTie: string | undefined;
}

function Night({ tournament, selectedTie }: NightProps) {
  const { id, name, plan, log, champions } = tournament;
  const bracket = useMemo(() => new Bracket(plan, log), [plan, log]);
  const select = (tie?: string) => replaceRoute({ screen: 'tournament', id, tie });

  const banner = champions.length > 0 && <ChampionBanner champions={champions} bracket={bracket} />;

  return (
    <Screen
      title={name}
      subtitle={describeTournament(tournament)}
      onBack={goBack}
      actions={!bracket.isFinished && <RunControl id={id} />}
    >
      {isPlayedAlone(plan) ? (
        <div className={classes.night}>
          <Leaderboard tournamentId={id} bracket={bracket} />
          <div className={classes.side}>
            {banner}
            <RunDetails plan={plan} />
          </div>
        </div>
      ) : (
        <div className={classes.night}>
          <BracketDiagram
            tournamentId={id}
            bracket={bracket}
            selectedTie={selectedTie}
            onSelectTie={(tie) => select(tie === selectedTie ? undefined : tie)}
          />
          <div className={classes.side}>
            {banner}
            {selectedTie === undefined ? (
              <Standings bracket={bracket} />
            ) : (
              <TieDetails
                tournamentId={id}
                bracket={bracket}
                state={bracket.tie(selectedTie)}
                onClose={() => select()}
              />
            )}
          </div>
        </div>
      )}
    </Screen>
  );
}
