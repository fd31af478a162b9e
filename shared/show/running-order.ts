import { itemAt } from '../collections';
import type { Bracket } from '../tournament/bracket';
import type { PlanAndLog } from '../tournament/followed-tournament';
import type { MatchPlayed } from '../tournament/log';
import { isPlayedAlone } from '../tournament/plan';
import { championsOf, podiumOf, titleOf } from '../tournament/standings';
import { awardsOf } from './awards';
import { bracketScene } from './bracket-scene';
import { introductionOf } from './introduction';
import { matchScene, resultScene, type TieMatch } from './match-scenes';
import { isCeremony, openingPosition, type Position, type Stage } from './position';
import { revealedBracket } from './revealed-bracket';
import { type RunningTime, runningTimeOf } from './running-time';
import { contestantOf, type PodiumScene, type Scene } from './scene';
import { tableScene } from './table-scene';
import { fixtureKeyOf } from '../tournament/fixture-key';

/**
 * A show at one position: its scene, and the positions on either side. Scenes are drawn from the
 * revealed bracket alone. The full log is asked only whether the next match has been played.
 */
export class RunningOrder {
  /** The position asked for, or the nearest one that edits have left standing. */
  readonly position: Position;
  /** As far as it has been revealed. */
  readonly bracket: Bracket;
  private readonly results = new Map<string, MatchPlayed>();
  private readonly upcoming: TieMatch | null;
  private readonly latest: TieMatch | null;
  private introductionScenes: Scene[] | undefined;
  private closingScenes: readonly Scene[] | undefined;

  constructor(
    private readonly tournament: PlanAndLog,
    position: Position,
    /** The scenes that follow the awards. It is not asked before the podium. */
    private readonly findClosing: () => readonly Scene[] = () => [],
  ) {
    for (const entry of tournament.log)
      if (entry.type === 'result') this.results.set(fixtureKeyOf(entry), entry);
    this.bracket = revealedBracket(tournament, position.revealed);
    const matches = matchesOf(this.bracket);
    this.upcoming = matches.find(isUnplayed) ?? null;
    this.latest = matches.find((match) => keyOf(match) === position.revealed.at(-1)) ?? null;
    this.position = this.standingPosition(position);
  }

  /** The match that a replay or a result is about. Its id tells of others, so it is in no scene. */
  get matchId(): number | null {
    const { stage, playing = '' } = this.position;
    if (stage === 'result') return this.latest?.match.played?.matchId ?? null;
    return stage === 'replay' ? (this.results.get(playing)?.matchId ?? null) : null;
  }

  scene(): Scene {
    const { bracket, upcoming, latest } = this;
    const { stage, page = 0 } = this.position;
    if (stage === 'opening') return itemAt(this.introduction, page);
    if (stage === 'podium') return podiumScene(bracket);
    if (stage === 'awards') return { kind: 'awards', awards: awardsOf(bracket) };
    if (stage === 'season') return itemAt(this.closing, page);
    if (stage === 'result' && latest) return resultScene(bracket, latest);
    if (stage === 'line-up' && upcoming) return matchScene('line-up', bracket, upcoming);
    if (stage === 'replay' && upcoming)
      return matchScene(this.matchId === null ? 'waiting' : 'replay', bracket, upcoming);
    return this.standingsScene();
  }

  timeLeft(replaySeconds: number): RunningTime {
    return runningTimeOf(this.bracket, this.position, replaySeconds, this.haveStandingsMoved);
  }

  /** Null at the end, and while the next match is still being played. */
  next(): Position | null {
    const { revealed, stage, playing, page = 0 } = this.position;
    const onward = this.at(this.upcoming ? 'line-up' : 'podium');
    switch (stage) {
      case 'opening':
        return page + 1 < this.introduction.length ? pageAt(page + 1) : onward;
      case 'standings':
        return onward;
      case 'line-up':
        return this.upcoming && { revealed, stage: 'replay', playing: keyOf(this.upcoming) };
      case 'replay':
        if (playing === undefined || this.matchId === null) return null;
        return { revealed: [...revealed, playing], stage: 'result' };
      case 'result':
        return this.haveStandingsMoved ? this.at('standings') : onward;
      case 'podium':
        return awardsOf(this.bracket).length > 0 ? this.at('awards') : this.closingAt(0);
      case 'awards':
        return this.closingAt(0);
      case 'season':
        return this.closingAt(page + 1);
    }
  }

  /** Going back past a result hides it again. Null at the start. */
  previous(): Position | null {
    const { revealed, stage, page = 0 } = this.position;
    switch (stage) {
      case 'opening':
        return page > 0 ? pageAt(page - 1) : null;
      case 'standings':
        return this.latestResult();
      case 'replay':
        return this.at('line-up');
      case 'result':
        return { revealed: revealed.slice(0, -1), stage: 'line-up' };
      case 'awards':
        return this.at('podium');
      case 'season':
        return this.closingAt(page - 1) ?? this.beforeClosing();
      case 'line-up':
      case 'podium':
        return revealed.length > 0 && this.haveStandingsMoved
          ? this.at('standings')
          : this.latestResult();
    }
  }

  /** Reveals the rest of the next match's round, as far as it has been played. */
  afterRound(): Position | null {
    if (!this.upcoming) return null;
    const revealed = [...this.position.revealed];
    const bracket = revealedBracket(this.tournament, revealed);
    const { round } = this.upcoming.state;
    for (const { id } of bracket.plan.ties.filter((tie) => tie.round === round.id)) {
      for (;;) {
        const state = bracket.tie(id);
        const match = state.matches.find(({ played }) => played === null);
        const result = match && this.results.get(keyOf({ state, match }));
        if (!result) break;
        bracket.apply(result);
        revealed.push(fixtureKeyOf(result));
      }
    }
    return revealed.length > this.position.revealed.length
      ? { revealed, stage: 'standings' }
      : this.upcoming && { revealed, stage: 'replay', playing: keyOf(this.upcoming) };
  }

  private get introduction(): Scene[] {
    return (this.introductionScenes ??= introductionOf(this.bracket));
  }

  private get closing(): readonly Scene[] {
    return (this.closingScenes ??= this.findClosing());
  }

  private closingAt(page: number): Position | null {
    return this.closing[page] ? { ...this.at('season'), page } : null;
  }

  private beforeClosing(): Position {
    return this.at(awardsOf(this.bracket).length > 0 ? 'awards' : 'podium');
  }

  private get haveStandingsMoved(): boolean {
    const { plan } = this.bracket;
    return isPlayedAlone(plan) || (plan.ties.length > 1 && Boolean(this.latest?.state.places));
  }

  private at(stage: Stage): Position {
    return { revealed: this.position.revealed, stage };
  }

  private latestResult(): Position {
    const standing = new Set(matchesOf(this.bracket).map(keyOf));
    const { revealed } = this.position;
    const count = revealed.findLastIndex((key) => standing.has(key)) + 1;
    return count > 0
      ? { revealed: revealed.slice(0, count), stage: 'result' }
      : pageAt(this.introduction.length - 1);
  }

  private standingPosition(position: Position): Position {
    const { revealed, stage, page = 0 } = position;
    // Standings with nothing revealed are how an earlier release saved the draw.
    if (stage === 'standings' && revealed.length === 0) {
      const draw = this.introduction.findIndex(({ kind }) => kind === 'bracket');
      if (draw >= 0) return pageAt(draw);
    }
    if (stage === 'opening' && page > 0 && page >= this.introduction.length)
      return pageAt(this.introduction.length - 1);
    const standing = this.standingStage(position);
    return standing === stage ? position : { revealed, stage: standing };
  }

  private standingStage({ stage, playing, page = 0 }: Position): Stage {
    if (stage === 'opening' || stage === 'standings') return stage;
    if (stage === 'result') return this.latest ? stage : 'standings';
    if (!this.upcoming) {
      const isGone = stage === 'season' && page >= this.closing.length;
      return isCeremony(stage) && !isGone ? stage : 'podium';
    }
    return stage === 'replay' && playing === keyOf(this.upcoming) ? stage : 'line-up';
  }

  private standingsScene(): Scene {
    const { bracket, latest, tournament } = this;
    const state =
      (latest ?? this.upcoming)?.state ?? bracket.ties.findLast(({ tie }) => !tie.resets);
    if (state && state.tie.table === undefined && !isPlayedAlone(bracket.plan))
      return bracketScene(bracket, state, latest !== null);
    const before = latest
      ? revealedBracket(tournament, this.position.revealed.slice(0, -1))
      : bracket;
    return tableScene(bracket, before, state?.tie.table, latest?.state);
  }
}

function pageAt(page: number): Position {
  return page === 0 ? openingPosition : { ...openingPosition, page };
}

/** In bracket order, which is the order of the show however the matches finished. */
function matchesOf({ ties }: Bracket): TieMatch[] {
  return ties.flatMap((state) => state.matches.map((match) => ({ state, match })));
}

function isUnplayed({ match }: TieMatch): boolean {
  return match.played === null;
}

function keyOf({ state, match }: TieMatch): string {
  return fixtureKeyOf({ tie: state.tie.id, lineUp: state.lineUp, key: match.key });
}

function podiumScene(bracket: Bracket): PodiumScene {
  return {
    kind: 'podium',
    title: titleOf(championsOf(bracket)),
    steps: podiumOf(bracket).map(({ rank, holders }) => ({
      rank,
      holders: holders.map(contestantOf),
    })),
  };
}
