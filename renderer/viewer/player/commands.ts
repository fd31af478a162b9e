import type { Playback } from '@shared/replay/playback';
import type { Shortcut } from '@renderer/ui/keys/shortcut';
import type { Chapters } from './chapters';
import type { Lens } from './lens';
import type { Mark } from './marks';
import { type PlaybackClock, speeds } from './playback-clock';
import { nextTurnFrame, previousTurnFrame } from './timeline';

export interface ReplayCommand extends Shortcut {
  readonly run: () => void;
}

export type ReplayCommands = ReturnType<typeof replayCommands>;

/** One table for the buttons, the keyboard and the list of shortcuts. */
export function replayCommands(clock: PlaybackClock, lens: Lens, chapters: Chapters | null) {
  const { playback } = clock;
  const stride = strideOf(playback, chapters);
  const frame = () => clock.cursor.frame;
  const shiftSpeed = (by: number) => {
    const { speed } = clock.cursor;
    clock.setSpeed(speeds[speeds.indexOf(speed) + by] ?? speed);
  };
  const isShown = ({ kind }: Mark) => !lens.choices.hiddenMarks.includes(kind);
  const actOut = (mark: Mark | undefined) => mark && clock.actOut(mark.event.frame);

  return {
    toggle: command('Play or pause', ['Space', 'K'], () =>
      clock.cursor.isPlaying ? clock.pause() : clock.play(),
    ),
    back: command('Previous action', ['←'], () => clock.seek(frame() - 1)),
    forward: command('Next action', ['→'], () => clock.actOut(frame() + 1)),
    backStride: command(`Previous ${stride.word}`, ['Shift+←'], () =>
      clock.seek(stride.back(frame())),
    ),
    forwardStride: command(`Next ${stride.word}`, ['Shift+→'], () =>
      clock.seek(stride.forward(frame())),
    ),
    backMark: command('Previous mark', ['P'], () =>
      actOut(lens.marks.findLast((mark) => isShown(mark) && mark.event.frame < frame())),
    ),
    forwardMark: command('Next mark', ['N'], () =>
      actOut(lens.marks.find((mark) => isShown(mark) && mark.event.frame > frame())),
    ),
    start: command('Go to the start', ['Home'], () => clock.seek(0)),
    end: command('Go to the end', ['End'], () => clock.seek(playback.lastFrame)),
    slower: command('Slower', ['-', '_'], () => shiftSpeed(-1)),
    faster: command('Faster', ['+', '='], () => shiftSpeed(1)),
    inspect: command('Inspector or play-by-play', ['I'], () =>
      lens.choose({ tab: lens.choices.tab === 'inspector' ? 'events' : 'inspector' }),
    ),
    nextBot: command('Inspect the next bot', ['B'], () =>
      lens.choose({ tab: 'inspector', seat: (lens.focus.seat + 1) % playback.replay.bots.length }),
    ),
    asSeen: command('The board as that bot saw it', ['V'], () =>
      lens.choose({ isAsSeen: !lens.choices.isAsSeen }),
    ),
    camera: command('Follow the action', ['C'], () =>
      lens.choose({ isCameraOn: !lens.choices.isCameraOn }),
    ),
    drawings: command('Show or hide drawings', ['D'], () =>
      lens.choose({ areDrawingsShown: !lens.choices.areDrawingsShown }),
    ),
    nextUnit: command('Point at the next unit', ['U'], () => lens.pointAtNext()),
  };
}

/** The larger step through a match: a chapter where there are any, and otherwise a turn. */
function strideOf(playback: Playback, chapters: Chapters | null) {
  if (!chapters) {
    return {
      word: playback.game.vocabulary.turn,
      back: (from: number) => previousTurnFrame(playback, from),
      forward: (from: number) => nextTurnFrame(playback, from),
    };
  }
  const starts = chapters.list.map(({ frame }) => frame);
  return {
    word: chapters.word,
    back: (from: number) => starts.findLast((start) => start < from) ?? 0,
    forward: (from: number) => starts.find((start) => start > from) ?? playback.lastFrame,
  };
}

/** Only the first of its keys is listed. */
function command(label: string, keys: string[], run: () => void): ReplayCommand {
  return { label, keys: keys.slice(0, 1), spareKeys: keys.slice(1), run };
}
