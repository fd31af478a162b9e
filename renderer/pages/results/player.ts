import { describeEvent } from '@shared/games/events';
import type { Playback } from '@shared/replay/playback';
import { capitalised } from '@shared/words';
import { BoardView } from '@renderer/viewer/boards/board-view';
import { findBoard } from '@renderer/viewer/boards/registry';
import { contendersOf } from '@renderer/viewer/player/contenders';
import { drive } from '@renderer/viewer/player/drive-clock';
import { type Cursor, PlaybackClock, speeds } from '@renderer/viewer/player/playback-clock';
import { latestAt, placeOf } from '@renderer/viewer/player/timeline';
import { button, element } from './element';
import { seatCard } from './seat-card';

const eventsShown = 12;

/** Plays a replay at the end of a container, from just before a frame. Returns how to stop. */
export function mountPlayer(container: HTMLElement, playback: Playback, frame: number): () => void {
  const board = findBoard(playback.game);
  const clock = new PlaybackClock(playback, board);
  const contenders = contendersOf(playback.replay);
  const names = contenders.map(({ name }) => name);
  const seating = contenders.map(({ style }) => style);
  const canvas = element('canvas', { role: 'img', ariaLabel: `The ${playback.game.name} board` });
  const seats = contenders.map((contender) => seatCard(board, contender, contenders.length > 1));
  const commentary = commentaryOf(playback, names);
  const transport = transportOf(clock, container);
  const cards = element('ol', {}, ...seats.map(({ card }) => card));
  const side = element('aside', {}, cards, commentary.list);
  const stage = element('div', { className: 'stage' }, element('div', {}, canvas), side);
  container.append(stage, transport.bar);
  transport.play.focus();

  const view = new BoardView(canvas, board);
  let shown: Cursor | null = null;
  const show = () => {
    view.show({ ...clock.moment, names, seating, scheme: 'dark' });
    if (shown === clock.cursor) return;
    shown = clock.cursor;
    for (const { update } of [...seats, commentary, transport]) update(shown);
  };
  const stops = [clock.subscribe(show), drive(clock), () => view.dispose()];
  const isMotionReduced = matchMedia('(prefers-reduced-motion: reduce)').matches;
  clock.reduceMotion(isMotionReduced);
  clock.playInto(frame);
  return () => stops.forEach((stop) => stop());
}

function commentaryOf({ events }: Playback, names: readonly string[]) {
  const list = element('ol', { className: 'events', ariaLabel: 'Play by play' });
  const update = ({ frame }: Cursor) => {
    const end = latestAt(events, frame) + 1;
    const lines = events
      .slice(Math.max(end - eventsShown, 0), end)
      .map((event) => element('li', { className: event.weight }, describeEvent(event, names)));
    list.replaceChildren(...lines.toReversed());
  };
  return { list, update };
}

function transportOf(clock: PlaybackClock, keyboard: HTMLElement) {
  const { lastFrame } = clock.playback;
  const toggle = () => (clock.cursor.isPlaying ? clock.pause() : clock.play());
  const back = () => clock.seek(clock.cursor.frame - 1);
  const forward = () => clock.actOut(clock.cursor.frame + 1);
  const play = element('button', { type: 'button', className: 'primary', onclick: toggle });
  const position = element('span', { className: 'position' });
  const scrubber = element('input', {
    type: 'range',
    max: String(lastFrame),
    ariaLabel: 'Position',
  });
  scrubber.oninput = () => clock.seek(scrubber.valueAsNumber);
  const choices = speeds.map((speed) => new Option(`${speed}×`, String(speed), false, speed === 1));
  const pace = element('select', { ariaLabel: 'Speed' }, ...choices);
  pace.onchange = () => clock.setSpeed(Number(pace.value));

  const keys: Record<string, () => void> = {
    ArrowLeft: back,
    ArrowRight: forward,
    Home: () => clock.seek(0),
    End: () => clock.seek(lastFrame),
    ' ': toggle,
  };
  keyboard.addEventListener('keydown', (event) => {
    const { key, target } = event;
    const isTaken = target === pace || (key === ' ' && target instanceof HTMLButtonElement);
    if (isTaken || !keys[key]) return;
    event.preventDefault();
    keys[key]();
  });

  const update = ({ frame, isPlaying, isAtEnd }: Cursor) => {
    play.textContent = isPlaying ? 'Pause' : isAtEnd ? 'Again' : 'Play';
    scrubber.valueAsNumber = frame;
    position.textContent = capitalised(placeOf(clock.playback, frame));
  };
  const steps = [button('‹', back, 'Step back'), button('›', forward, 'Step forward')];
  const bar = element('div', { className: 'bar' }, play, ...steps, scrubber, position, pace);
  return { bar, play, update };
}
