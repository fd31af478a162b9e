import { type PlaybackClock, speeds } from './playback-clock';
import { isMarked, nextTurnFrame, previousTurnFrame } from './timeline';

export interface ReplayCommand {
  readonly label: string;
  /** As `KeyboardEvent.key` has them, in lower case, with `shift+` before an arrow. */
  readonly keys: readonly string[];
  /** The keys as they are shown. */
  readonly hint: string;
  readonly run: () => void;
}

export type ReplayCommands = ReturnType<typeof replayCommands>;

/** One table for the buttons, the keyboard and the list of shortcuts. */
export function replayCommands(clock: PlaybackClock) {
  const { playback } = clock;
  const { turn } = playback.game.vocabulary;
  const frame = () => clock.cursor.frame;
  const shiftSpeed = (by: number) => {
    const { speed } = clock.cursor;
    clock.setSpeed(speeds[speeds.indexOf(speed) + by] ?? speed);
  };
  const actOut = (event: { frame: number } | undefined) => event && clock.actOut(event.frame);

  return {
    toggle: command('Play or pause', 'Space', [' ', 'k'], () =>
      clock.cursor.isPlaying ? clock.pause() : clock.play(),
    ),
    back: command('Previous action', '←', ['arrowleft'], () => clock.seek(frame() - 1)),
    forward: command('Next action', '→', ['arrowright'], () => clock.actOut(frame() + 1)),
    backTurn: command(`Previous ${turn}`, 'Shift ←', ['shift+arrowleft'], () =>
      clock.seek(previousTurnFrame(playback, frame())),
    ),
    forwardTurn: command(`Next ${turn}`, 'Shift →', ['shift+arrowright'], () =>
      clock.seek(nextTurnFrame(playback, frame())),
    ),
    backMark: command('Previous highlight or warning', 'P', ['p'], () =>
      actOut(playback.events.findLast((event) => isMarked(event) && event.frame < frame())),
    ),
    forwardMark: command('Next highlight or warning', 'N', ['n'], () =>
      actOut(playback.events.find((event) => isMarked(event) && event.frame > frame())),
    ),
    start: command('Go to the start', 'Home', ['home'], () => clock.seek(0)),
    end: command('Go to the end', 'End', ['end'], () => clock.seek(playback.lastFrame)),
    slower: command('Slower', '−', ['-', '_'], () => shiftSpeed(-1)),
    faster: command('Faster', '+', ['+', '='], () => shiftSpeed(1)),
  };
}

function command(label: string, hint: string, keys: string[], run: () => void): ReplayCommand {
  return { label, hint, keys, run };
}
