import { itemAt } from '@shared/collections';
import { plainText } from '@shared/plain-text';
import { describeAttempts } from '@shared/records/result';
import { Bracket } from '@shared/tournament/bracket';
import type { MatchPlayed } from '@shared/tournament/log';
import { isPlayedAlone } from '@shared/tournament/plan';
import { shortened } from '@shared/words';
import { runTournament } from '@main/features/tournaments/run-tournament';
import type { JobEvent } from '@main/play/job-events';
import type { Services } from '@main/services';
import { describeProblem } from './match-report';
import { print, printJson, say } from './output';
import { withPackAdvice } from './pack-version';
import { type ProgressBar, withProgressBar } from './progress-bar';
import { warnIfUnsandboxed } from './sandbox-warning';
import { tournamentJson, tournamentText } from './tournament-report';

/** Plays a tournament to its end, telling each result as it comes, and prints the outcome. */
export async function followTournament(
  services: Services,
  id: number,
  signal: AbortSignal,
  { json }: { json?: boolean },
): Promise<void> {
  const { plan, log } = services.library.tournaments.get(id);
  const entrants = new Bracket(plan, log).plan.entrants.filter(({ exit }) => !exit);
  await warnIfUnsandboxed(
    services,
    entrants.map(({ versionId }) => versionId),
  );
  const toldProblems = new Set<string>();
  const onEvent = (event: JobEvent, bar: ProgressBar) => {
    if (event.type !== 'logged') return;
    for (const entry of event.entries) {
      if (entry.type !== 'result') continue;
      bar.say(plainText(describeResult(event.bracket, entry)));
      const attempts = describeAttempts(entry.result);
      if (attempts) bar.say(attempts);
      for (const player of entry.result.players) {
        // A broken bot breaks in every match. Once is enough.
        const [problem, key] = [describeProblem(player), `${player.name} ${player.status}`];
        if (problem && !toldProblems.has(key)) bar.say(problem);
        toldProblems.add(key);
      }
    }
  };

  const command = `ringside tournament --resume --tournament ${id}`;
  const bracket = await withPackAdvice(services.library, { kind: 'tournament', id }, command, () =>
    withProgressBar(services.jobs, () => runTournament(services, id), onEvent),
  );
  if (!bracket.isFinished) {
    say(`Paused, with every finished match kept. To continue: ${command}`);
    signal.throwIfAborted();
  }
  if (json) printJson(tournamentJson(bracket));
  else print(tournamentText(bracket));
}

function describeResult(bracket: Bracket, { tie, fixture, result }: MatchPlayed): string {
  if (isPlayedAlone(bracket.plan)) {
    const { name, score } = itemAt(result.players, 0);
    return `Run ${fixture}: ${name} scores ${shortened(score)}`;
  }
  const state = bracket.tie(tie);
  const { isSuddenDeath, mapVersionId } = itemAt(state.matches, fixture - 1).fixture;
  const map = bracket.plan.maps.find(({ versionId }) => versionId === mapVersionId);
  const heading = [state.tie.name, isSuddenDeath && 'sudden death', map?.name].filter(Boolean);
  const order = result.players.toSorted((first, second) => first.rank - second.rank);
  return `${heading.join(', ')}: ${order.map(({ rank, name }) => `${rank}. ${name}`).join('  ')}`;
}
