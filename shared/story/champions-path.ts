import { itemAt } from '../collections';
import { resultIn } from '../tournament/diagram/slot-result';
import { championsOf } from '../tournament/standings';
import { matchesWon, type TieState } from '../tournament/tie-state';
import { figureOf, listed, ordinal } from '../words';
import {
  type Draft,
  type Finding,
  finishersOf,
  mostInPath,
  nameOf,
  type Night,
  rankOf,
} from './finding';

const mishaps = { crash: 'crashed', timeout: 'ran out of time' };

/** The champion's ties, in order. Of a long league, those against the best finishers. */
export function championsPath(night: Night): Draft {
  const title = 'The champion’s path';
  const [champion] = championsOf(night.bracket);
  if (!champion) return { kind: 'path', title, findings: [], note: 'There is no champion.' };
  const { id } = champion;
  const ties = night.bracket.ties.filter(({ occupants }) => occupants.includes(id));
  const knockouts = ties.filter(({ tie }) => tie.table === undefined);
  const bestOpponent = (state: TieState) =>
    Math.min(night.standings.size, ...opponentsOf(state, id).map((other) => rankOf(night, other)));
  const hardest = ties
    .filter(({ tie }) => tie.table !== undefined)
    .sort((first, second) => bestOpponent(first) - bestOpponent(second))
    .slice(0, Math.max(mostInPath - knockouts.length, 0));
  const told = ties.filter((state) => knockouts.includes(state) || hardest.includes(state));
  const leftOut = ties.length - told.length;
  return {
    kind: 'path',
    title,
    findings: told.map((state) => stepOf(night, state, id)),
    note:
      leftOut > 0
        ? `These are ${told.length} of its ${ties.length} ties. The others were against lower finishers.`
        : null,
  };
}

function opponentsOf({ players }: TieState, champion: number): number[] {
  return players.map(({ entrant }) => entrant).filter((entrant) => entrant !== champion);
}

function stepOf(night: Night, state: TieState, entrant: number): Finding {
  const name = nameOf(night, entrant);
  const place = state.places?.find((each) => each.entrant === entrant);
  const reason = `${place?.reason}.`;
  const last = state.matches.at(-1);
  if (!last)
    return { state, match: undefined, entrant, headline: `${name} does not play`, detail: reason };

  const fate = resultIn(state, entrant)?.fate;
  const isFirst = (match: typeof last) =>
    finishersOf(match).some((each) => each.entrant === entrant && each.rank === 1);
  const match = (fate === 'through' && state.matches.findLast(isFirst)) || last;
  const opponents = opponentsOf(state, entrant);
  const names = listed(opponents.map((other) => nameOf(night, other)));
  if (opponents.length > 1) {
    const headline = `${name} finishes ${ordinal(place?.rank ?? 1)}`;
    return { state, match, entrant, headline, detail: `Against ${names}.` };
  }

  const verb = fate === 'through' ? 'beats' : fate === 'out' ? 'loses to' : 'draws with';
  const pair = [entrant, itemAt(opponents, 0)];
  const [wins, losses] = pair.map((id) => matchesWon(state, id));
  const scores = pair.flatMap((id) => finishersOf(last).filter((each) => each.entrant === id));
  const { score } = night.bracket.plan.game.vocabulary;
  const detail =
    state.matches.length === 1
      ? `${score}: ${scores.map((each) => figureOf(each.score)).join(' to ')}.`
      : wins === losses
        ? reason
        : `Matches: ${wins} to ${losses}.`;
  const failures = finishersOf(match).flatMap(({ entrant: id, status }) =>
    status === 'crash' || status === 'timeout' ? `${nameOf(night, id)} ${mishaps[status]}.` : [],
  );
  const headline = `${name} ${verb} ${names}`;
  return { state, match, entrant, headline, detail: [detail, ...failures].join(' ') };
}
