import { afterEach, beforeEach, describe, expect, it, onTestFinished, vi } from 'vitest';
import { range } from '@shared/collections';
import type { ShowView } from '@shared/ipc/show';
import { Director } from '@main/features/show/director';
import { packReplay } from '@main/files/replay-file';
import { Library } from '@main/store/library';
import { planFor } from '../../../support/brackets';
import { PaperTournament, topSeedWins } from '../../../support/paper-tournament';
import { scratchFolder } from '../../../support/scratch';
import { scriptedMatch } from '../../../support/scripted-match';

const { replay } = scriptedMatch('1..2', [], 6);

/** A knockout of four that is played on paper and kept in a real library, with a show on it. */
function openShow(played: number, packedReplay: Uint8Array = packReplay(replay)) {
  const library = new Library(scratchFolder());
  onTestFinished(() => library.close());
  const files = [{ path: 'bot.js', content: Buffer.from('') }];
  const source = { language: 'javascript', mainFile: 'bot.js', files } as const;
  const [bot] = range(4).map(
    (n) =>
      library.entries.save({ game: 'scriptbot', author: '', name: `Bot ${n + 1}` }, source).entry
        .current.id,
  );
  const paper = new PaperTournament(planFor('single', 4)).play(topSeedWins, played);
  const id = library.tournaments.create('Cup', paper.plan);

  const store = () => {
    const unsaved = paper.log.slice(library.tournaments.get(id).log.length).map((entry) => {
      if (entry.type !== 'result') return entry;
      const match = { versionIds: [bot, bot], mapVersionId: null, result: entry.result };
      return { ...entry, matchId: library.matches.save({ ...match, packedReplay }) };
    });
    library.tournaments.append(id, unsaved);
  };
  store();

  const crew = { onView: vi.fn<(view: ShowView) => void>(), onWaiting: vi.fn() };
  const reopen = () => new Director(library, id, crew);
  const director = reopen();
  return {
    director,
    crew,
    paper,
    reopen,
    kind: () => director.view.scene.kind,
    /** Hands the show whatever has happened on paper since. */
    refresh: () => {
      store();
      director.refresh();
    },
    stepTo: (kind: ShowView['scene']['kind']) => {
      for (let step = 0; step < 30 && director.view.scene.kind !== kind; step++)
        director.direct('next');
      expect(director.view.scene.kind).toBe(kind);
    },
  };
}

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

describe('the clicker', () => {
  it('steps forward and back, with a new cue each time', () => {
    const { director, crew } = openShow(3);
    for (const _step of range(8)) director.direct('next');
    director.direct('previous');
    director.direct('restart');
    expect(crew.onView.mock.calls.map(([{ cue, scene }]) => [cue, scene.kind])).toEqual([
      [1, 'briefing'],
      [2, 'maps'],
      [3, 'maps'],
      [4, 'maps'],
      [5, 'bracket'],
      [6, 'line-up'],
      [7, 'replay'],
      [8, 'result'],
      [9, 'line-up'],
      [10, 'opening'],
    ]);
  });

  it('does nothing before the start or after the end', () => {
    const { director, crew, stepTo } = openShow(3);
    director.direct('previous');
    expect(crew.onView).not.toHaveBeenCalled();

    stepTo('podium');
    director.direct('next');
    const last = director.view;
    director.direct('next');
    expect(last.isAtEnd).toBe(true);
    expect(director.view).toBe(last);
  });

  it('only brings the picture back with the first press after a blank screen', () => {
    const { director, kind } = openShow(3);
    director.direct('toggle-blank');
    expect(director.view.isBlank).toBe(true);
    director.direct('next');
    expect([director.view.isBlank, kind()]).toEqual([false, 'opening']);
  });

  it('skips to the end of a round', () => {
    const { director, paper, stepTo } = openShow(3);
    director.direct('skip-round');
    stepTo('line-up');
    expect(JSON.stringify(director.view.scene)).toContain(paper.plan.ties.at(-1)!.name);
  });
});

describe('autoplay', () => {
  it('rests on each scene, and leaves a replay to end by itself', () => {
    const { director, kind } = openShow(3);
    expect(vi.getTimerCount()).toBe(0);
    director.direct('toggle-autoplay');
    vi.advanceTimersByTime(6999);
    expect(kind()).toBe('opening');
    vi.advanceTimersByTime(1);
    expect(kind()).toBe('briefing');

    vi.runAllTimers();
    expect(kind()).toBe('replay');
    director.endReplay(director.view.cue);
    vi.advanceTimersToNextTimer();
    expect(kind()).toBe('bracket');
  });

  it.for(['toggle-pause', 'toggle-blank', 'toggle-autoplay'] as const)(
    'is held by %s, and let go by the same',
    (command) => {
      const { director, kind } = openShow(3);
      director.direct('toggle-autoplay');
      director.direct(command);
      vi.runAllTimers();
      expect(kind()).toBe('opening');
      director.direct(command);
      vi.advanceTimersToNextTimer();
      expect(kind()).toBe('briefing');
    },
  );

  it.for([
    ['longestMs', 30_000],
    ['shortestMs', 15_000],
  ] as const)('takes the %s that it said, where replays take %i ms', ([bound, replayMs]) => {
    const { director, kind } = openShow(3);
    const end = Date.now() + director.view.timeLeft[bound];
    director.direct('toggle-autoplay');
    while (kind() !== 'awards') {
      expect(director.view.timeLeft[bound]).toBe(end - Date.now());
      if (kind() === 'replay') {
        vi.advanceTimersByTime(replayMs + 1800);
        director.endReplay(director.view.cue);
      } else vi.advanceTimersToNextTimer();
    }
    expect(Date.now()).toBe(end);
  });

  it('leaves no timer behind when the show is stopped', () => {
    const { director } = openShow(3);
    director.direct('toggle-autoplay');
    expect(vi.getTimerCount()).toBe(1);
    director.stop();
    expect(vi.getTimerCount()).toBe(0);
  });
});

describe('a replay', () => {
  it('comes in clips, and answers only to its own cue', () => {
    const { director, kind, stepTo } = openShow(3);
    stepTo('replay');
    const { cue } = director.view;
    expect(director.clip(cue - 1, 0)).toBeNull();
    director.endReplay(cue - 1);
    expect(kind()).toBe('replay');

    const first = director.clip(cue, 0)!;
    expect(first).toMatchObject({ opening: { setup: { seats: 2 } }, isLast: false });
    expect(director.clip(cue, replay.steps.length - 1)).toMatchObject({
      opening: null,
      isLast: true,
    });

    director.endReplay(cue);
    director.endReplay(cue);
    expect(kind()).toBe('result');
    expect(director.clip(cue, 0)).toBeNull();
  });

  it('that is damaged gives no clip, and the show goes on to the result', () => {
    const { director, stepTo } = openShow(3, Buffer.from('not a replay'));
    stepTo('replay');
    expect(director.clip(director.view.cue, 0)).toBeNull();
    director.endReplay(director.view.cue);
    expect(director.view).toMatchObject({ scene: { kind: 'result' }, moment: null });
  });
});

describe('a tournament that goes on behind the show', () => {
  it('is asked for the next match, which is shown once it has been played', () => {
    const { director, crew, paper, kind, refresh, stepTo } = openShow(0);
    stepTo('waiting');
    expect(crew.onWaiting).toHaveBeenCalledOnce();
    expect(director.view.isAtEnd).toBe(false);
    paper.play(topSeedWins, 1);
    refresh();
    expect(kind()).toBe('replay');
  });

  it('gives away no result that is still to come, not even by a message or a delay', () => {
    const { director, crew, paper, kind, refresh, stepTo } = openShow(0);
    stepTo('line-up');
    director.direct('toggle-autoplay');
    crew.onView.mockClear();
    vi.advanceTimersByTime(4000);
    paper.play();
    refresh();
    expect(crew.onView).not.toHaveBeenCalled();
    vi.advanceTimersByTime(500);
    expect(kind()).toBe('replay');
  });

  it('takes the show off a result that an edit has voided', () => {
    const { director, paper, kind, refresh, stepTo } = openShow(3);
    stepTo('result');
    const { cue } = director.view;
    paper.edit({ kind: 'replay', tie: paper.plan.ties[0]!.id, fixture: 1 });
    refresh();
    expect([kind(), director.view.cue]).toEqual(['bracket', cue + 1]);
  });
});

it('opens again where it was cut off, with its settings but never blank', () => {
  const { director, reopen, stepTo } = openShow(3);
  stepTo('result');
  director.setReplaySeconds(12);
  director.direct('toggle-autoplay');
  director.direct('toggle-blank');
  expect(reopen().view).toMatchObject({
    scene: director.view.scene,
    replaySeconds: 12,
    isAutoplaying: true,
    isBlank: false,
  });
});
