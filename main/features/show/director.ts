import { describeEvent } from '@shared/games/events';
import type { ShowCommand, ShowView } from '@shared/ipc/show';
import type { Playback } from '@shared/replay/playback';
import { momentOf } from '@shared/show/commentary';
import { isCeremony, openingPosition, type Position } from '@shared/show/position';
import { type Clip, Reel } from '@shared/show/reel';
import { RunningOrder } from '@shared/show/running-order';
import { holdMs } from '@shared/show/running-time';
import type { Scene } from '@shared/show/scene';
import type { TournamentDetail } from '@shared/tournament/followed-tournament';
import type { Plan } from '@shared/tournament/plan';
import { openReplay } from '@main/features/analysis/open-replay';
import type { Library } from '@main/store/library';
import type { SavedShow, ShowStore } from '@main/store/show-store';
import { closingScenes } from './closing-scenes';
import { describeRivalryIn } from './rivalry';

interface Crew {
  /** Called only when the view differs, so that not even its timing tells of other matches. */
  onView(view: ShowView): void;
  /** Called when the show has stepped up to a match that has not been played. */
  onWaiting(): void;
}

/** Runs one tournament's show: keeps its place, saves every step, and times autoplay. */
export class Director {
  view: ShowView;
  private readonly store: ShowStore;
  private saved: SavedShow;
  private order: RunningOrder;
  private cue = 0;
  private isBlank = false;
  private isPaused = false;
  private timer: NodeJS.Timeout | undefined;
  private loaded: { matchId: number; playback: Playback | null } | null = null;
  private rivalry: { key: string; text: string | null } | null = null;
  private reel: Reel | null = null;
  private tournament;

  constructor(
    private readonly library: Library,
    private readonly tournamentId: number,
    private readonly crew: Crew,
  ) {
    this.store = library.shows;
    this.saved = this.store.load(tournamentId);
    this.tournament = library.withHidden.tournaments.get(tournamentId);
    this.order = this.orderAt(this.saved.position);
    this.view = this.compose();
    this.schedule();
  }

  /** Whether the show stands at its podium or after it. */
  get isOver(): boolean {
    return isCeremony(this.order.position.stage);
  }

  /** Keeps from every other screen what the room has not seen, until the podium. */
  hideResults(): void {
    this.store.setUnderWay(this.tournamentId, !this.isOver);
  }

  get plan(): Plan {
    return this.tournament.plan;
  }

  direct(command: Exclude<ShowCommand, 'close'>): void {
    // As with slides, the first press after a blank screen only brings the picture back.
    if (this.isBlank && (command === 'next' || command === 'previous')) command = 'present';
    switch (command) {
      case 'next':
        return this.moveTo(this.order.next());
      case 'previous':
        return this.moveTo(this.order.previous());
      case 'skip-round':
        return this.moveTo(this.order.afterRound());
      case 'restart':
        this.store.setUnderWay(this.tournamentId, true);
        return this.moveTo(openingPosition);
      case 'toggle-autoplay':
        this.save({ isAutoplaying: !this.saved.isAutoplaying });
        break;
      case 'toggle-blank':
        this.isBlank = !this.isBlank;
        break;
      case 'toggle-pause':
        this.isPaused = !this.isPaused;
        break;
      case 'present':
        this.isBlank = false;
    }
    this.publish();
  }

  /** Takes effect from the next replay. */
  setReplaySeconds(replaySeconds: number): void {
    this.save({ replaySeconds });
    this.publish();
  }

  /** Null once the show has moved on, or if the replay cannot be played. */
  clip(cue: number, from: number): Clip | null {
    const playback = this.isReplaying(cue) && this.playback();
    if (!playback) return null;
    this.reel ??= new Reel(playback, 1000 * this.saved.replaySeconds);
    return this.reel.clipFrom(from);
  }

  endReplay(cue: number): void {
    if (this.isReplaying(cue)) this.moveTo(this.order.next());
  }

  /** Takes in new results, edits and names, and after the podium, changes to seasons. */
  refresh(): void {
    const tournament = this.library.withHidden.tournaments.get(this.tournamentId);
    if (
      !this.isOver &&
      tournament.log.length === this.tournament.log.length &&
      namesIn(tournament) === namesIn(this.tournament)
    )
      return;
    this.tournament = tournament;
    const { position } = this.order;
    const wasOver = this.isOver;
    this.order = this.orderAt(position);
    // A late correction may call for matches that the room has yet to see.
    if (wasOver && !this.isOver) this.hideResults();
    if (this.order.position !== position) this.beginCue();
    this.publish();
  }

  stop(): void {
    clearTimeout(this.timer);
  }

  private orderAt(position: Position): RunningOrder {
    const { library, tournament, tournamentId } = this;
    return new RunningOrder(tournament, position, () => closingScenes(library, tournamentId));
  }

  private isReplaying(cue: number): boolean {
    return cue === this.cue && this.view.scene.kind === 'replay';
  }

  private moveTo(position: Position | null): void {
    if (position) {
      this.order = this.orderAt(position);
      this.isPaused = false;
      this.beginCue();
      this.publish();
    }
    if (this.view.scene.kind === 'waiting') this.crew.onWaiting();
  }

  private beginCue(): void {
    this.save({ position: this.order.position });
    if (this.isOver) this.store.setUnderWay(this.tournamentId, false);
    this.cue++;
    this.reel = null;
  }

  private save(change: Partial<SavedShow>): void {
    this.saved = { ...this.saved, ...change };
    this.store.save(this.tournamentId, this.saved);
  }

  private publish(): void {
    const view = this.compose();
    if (JSON.stringify(view) === JSON.stringify(this.view)) return;
    this.view = view;
    this.schedule();
    this.crew.onView(view);
  }

  private schedule(): void {
    clearTimeout(this.timer);
    const ms = this.view.isAtEnd ? null : holdMs[this.view.scene.kind];
    if (ms === null || !this.saved.isAutoplaying || this.isBlank || this.isPaused) return;
    this.timer = setTimeout(() => this.direct('next'), ms);
  }

  private compose(): ShowView {
    const { tournamentId, cue, isBlank, isPaused, order } = this;
    const { name, plan } = this.tournament;
    const { game, format } = plan;
    const { isAutoplaying, replaySeconds } = this.saved;
    const scene = order.scene();
    return {
      tournamentId,
      name,
      game,
      format,
      cue,
      scene,
      moment: this.momentIn(scene),
      rivalry: this.rivalryIn(scene),
      isBlank,
      isPaused,
      isAutoplaying,
      replaySeconds,
      timeLeft: order.timeLeft(replaySeconds),
      isAtEnd: scene.kind !== 'waiting' && order.next() === null,
    };
  }

  /** Read once for each line-up, however many results come in behind it. */
  private rivalryIn(scene: Scene): string | null {
    if (!('corners' in scene)) return null;
    const key = JSON.stringify([this.cue, scene.corners]);
    if (this.rivalry?.key !== key) {
      const ids = scene.corners.map(({ contestant }) => contestant.id);
      const text = describeRivalryIn(this.library, this.tournamentId, this.order.bracket, ids);
      this.rivalry = { key, text };
    }
    return this.rivalry.text;
  }

  private momentIn(scene: Scene): string | null {
    if (scene.kind !== 'result' || scene.isOverruled) return null;
    const playback = this.playback();
    const event = playback && momentOf(playback);
    const bySeat = scene.finishers.toSorted((first, second) => first.seat - second.seat);
    const names = bySeat.map(({ contestant }) => contestant.name);
    return event && describeEvent(event, names);
  }

  /** A damaged replay does not stop the show, which goes on to the result. */
  private playback(): Playback | null {
    const { matchId } = this.order;
    if (matchId === null) return null;
    if (this.loaded?.matchId !== matchId)
      this.loaded = { matchId, playback: openReplay(this.library.withHidden.matches, matchId) };
    return this.loaded.playback;
  }
}

/** All that can change while the log stays as long. A latecomer is named in an edit. */
function namesIn({ name, plan, log }: TournamentDetail): string {
  return JSON.stringify([name, plan.entrants, log.filter(({ type }) => type === 'edit')]);
}
