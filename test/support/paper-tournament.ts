import { scriptbotRules } from '@shared/games/scriptbot';
import { rankByMerit } from '@shared/ranking';
import { Bracket, type DueMatch } from '@shared/tournament/bracket';
import { consequencesOf } from '@shared/tournament/edits/consequences';
import type { EditRequest } from '@shared/tournament/edits/edit';
import { grantEdit } from '@shared/tournament/edits/grant-edit';
import type { LogEntry } from '@shared/tournament/log';
import type { Plan } from '@shared/tournament/plan';
import { standingsOf } from '@shared/tournament/standings';
import { entryNumber, resultOf } from './brackets';

/** Scores for a match, in seat order. */
export type Scorer = (match: DueMatch) => number[];

export const topSeedWins: Scorer = ({ fixture }) => fixture.seats.map((id) => -id);

const lookups = {
  entry: entryNumber,
  version: (id: number) => ({ entryId: Math.floor(id / 1000), number: (id % 1000) + 1 }),
  mendedPack: () => scriptbotRules.game,
};

/** A tournament played on paper, with its log kept as the library would keep it. */
export class PaperTournament {
  bracket: Bracket;
  readonly log: LogEntry[];

  constructor(
    readonly plan: Plan,
    logSoFar: readonly LogEntry[] = [],
  ) {
    this.bracket = new Bracket(plan, logSoFar);
    this.log = [...logSoFar, ...this.bracket.makeRulings()];
  }

  /** Plays up to `count` matches, longest waiting first. */
  play(scorer: Scorer = topSeedWins, count = Infinity): this {
    for (let played = 0; played < count; played++) {
      const [match] = this.bracket.dueMatches();
      if (!match) break;
      const scores = scorer(match);
      const result = resultOf(match, rankByMerit(scores.map((score) => [score])), scores);
      const entry = { ...result, matchId: this.log.length };
      this.bracket.apply(entry);
      this.log.push(entry, ...this.bracket.makeRulings());
    }
    return this;
  }

  /** Answers with the names of the ties whose results it voids. */
  edit(request: EditRequest): string[] {
    const id = this.log.filter(({ type }) => type === 'edit').length + 1;
    const granted = grantEdit(this.bracket, request, id, lookups);
    return this.append({ type: 'edit', id, at: 0, note: '', ...granted });
  }

  undo(edit = this.bracket.edits.at(-1)!.id): string[] {
    return this.append({ type: 'undo', edit, at: 0 });
  }

  /** Entrant ids, best first. */
  get order(): number[] {
    return standingsOf(this.bracket).map(({ entrant }) => entrant.id);
  }

  private append(entry: LogEntry): string[] {
    const before = this.bracket;
    this.bracket = new Bracket(this.plan, [...this.log, entry]);
    this.log.push(entry, ...this.bracket.makeRulings());
    return consequencesOf(before, this.bracket).voided.map(({ tieName }) => tieName);
  }
}
