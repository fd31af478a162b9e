import { itemAt } from '@shared/collections';
import { describeAttempts } from '@shared/replay/result';
import type { Bracket } from '@shared/tournament/bracket';
import type { MatchPlayed, Progress } from '@shared/tournament/log';
import { isPlayedAlone } from '@shared/tournament/plan';
import { championsOf, standingsOf, titleOf } from '@shared/tournament/standings';
import { listed } from '@shared/words';
import type { Services } from '../services';
import { runTournament } from '../tournaments/run-tournament';
import { describeProblem, matchJson } from './match-report';
import { print, printJson, say, table } from './output';
import { ProgressBar } from './progress-bar';
import { warnIfUnsandboxed } from './sandbox-warning';

/** Plays a tournament to its end, telling each result as it comes, and prints the outcome. */
export async function followTournament(
  services: Services,
  id: number,
  signal: AbortSignal,
  { json }: { json?: boolean },
): Promise<void> {
  const { entrants } = services.library.tournaments.get(id).plan;
  await warnIfUnsandboxed(
    services,
    entrants.map(({ versionId }) => versionId),
  );
  const bar = new ProgressBar(services.liveMatches);
  const toldProblems = new Set<string>();
  const onLogged = (entries: readonly Progress[], bracket: Bracket) => {
    for (const entry of entries) {
      if (entry.type !== 'result') continue;
      bar.say(describeResult(bracket, entry));
      const attempts = describeAttempts(entry.result);
      if (attempts) bar.say(attempts);
      for (const player of entry.result.players) {
        // A broken bot breaks in every match. Once is enough.
        const [problem, key] = [describeProblem(player), `${player.name} ${player.status}`];
        if (problem && !toldProblems.has(key)) bar.say(problem);
        toldProblems.add(key);
      }
    }
    bar.update(bracket.decidedCount, bracket.plan.ties.length);
  };

  const bracket = await runTournament(services, id, { signal, onLogged }).finally(() => bar.stop());
  if (!bracket.isFinished) {
    say('Paused, with every finished match kept. Go on with: ringside tournament --resume');
    signal.throwIfAborted();
  }
  if (json) printJson(tournamentJson(bracket));
  else print(standingsTable(bracket));
}

function describeResult(bracket: Bracket, { tie, fixture, result }: MatchPlayed): string {
  if (isPlayedAlone(bracket.plan)) {
    const { name, score } = itemAt(result.players, 0);
    return `Run ${fixture}: ${name} scores ${score}`;
  }
  const state = bracket.tie(tie);
  const { isSuddenDeath, mapVersionId } = itemAt(state.matches, fixture - 1).fixture;
  const map = bracket.plan.maps.find(({ versionId }) => versionId === mapVersionId);
  const heading = [state.tie.name, isSuddenDeath && 'sudden death', map?.name].filter(Boolean);
  const order = result.players.toSorted((first, second) => first.rank - second.rank);
  return `${heading.join(', ')}: ${order.map(({ rank, name }) => `${rank}. ${name}`).join('  ')}`;
}

function tournamentJson(bracket: Bracket) {
  return {
    standings: standingsOf(bracket).map(({ entrant, rank }) => ({ name: entrant.name, rank })),
    matches: bracket.ties.flatMap(({ tie, matches }) =>
      matches.flatMap(({ fixture, played }) =>
        played ? [{ id: `${tie.id}.${fixture.number}`, ...matchJson(played.result) }] : [],
      ),
    ),
  };
}

function standingsTable(bracket: Bracket): string {
  const standings = standingsOf(bracket);
  const rows = isPlayedAlone(bracket.plan)
    ? table(
        ['Rank', 'Bot', 'Score', 'Runs'],
        standings.map(({ rank, entrant, score, played }) => [rank, entrant.name, score, played]),
      )
    : table(
        ['Rank', 'Bot', 'Won', 'Played', 'Result'],
        standings.map(({ rank, entrant, wins, played, summary }) => [
          rank,
          entrant.name,
          wins,
          played,
          summary,
        ]),
      );
  const champions = championsOf(bracket).map(({ name }) => name);
  return `\n${rows}\n\n${titleOf(champions)}: ${listed(champions)} (seed ${bracket.plan.seed})`;
}
