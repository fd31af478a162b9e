import { itemAt, range } from '@shared/collections';
import type { Game, Pack } from '@shared/games/game';
import { checkFrame } from '@shared/games/packs/check-frame';
import type { Frame } from '@shared/games/packs/frame';
import { eventsOf, promptOf, standingsOf } from '@shared/games/packs/recorded-rules';
import { stateAfter, stateBeforePlay } from '@shared/games/packs/state';
import type { SeatStanding, Setup } from '@shared/games/rules';
import { InputError } from '@shared/input-error';
import { limits, megabyte } from '@shared/limits';
import { recordPack } from '@shared/replay/pack-recording';
import type { RecordedReply, Replay } from '@shared/replay/replay';
import { counted } from '@shared/words';
import type { BuiltBot } from '../build/build-bot';
import { withOptions } from '../languages/debuggers';
import { openWorkspace } from '../sandbox/open-workspace';
import type { Workspace } from '../sandbox/workspace';
import type { Conversation } from './conversation';
import { dialects } from './dialects';
import type { Position, Referee } from './referee';
import { RefereeFailure } from './referee-failure';
import { RefereePipe } from './referee-pipe';
import { launchWithData } from './seating';

const overlong = `The match has outgrown a replay’s limit of ${limits.replayBytes / megabyte} MB. Leave out the parts of "view" that have not changed.`;

/** The referee of a pack: a program in the sandbox, whose frames are checked and recorded. */
export class ProcessReferee implements Referee {
  private readonly workspace: Workspace;
  private readonly frames: Frame[] = [];
  private readonly steps: (readonly RecordedReply[])[] = [];
  private state = stateBeforePlay({ seats: 0, map: null });
  private pipe!: RefereePipe;
  private conversation!: Conversation;

  constructor(
    private readonly game: Game,
    private readonly pack: Pack,
    private readonly program: BuiltBot,
    private readonly silenceMs: number = limits.refereeSilenceMs,
  ) {
    this.workspace = openWorkspace(program.enclosure);
  }

  async start(setup: Setup, chosenLimitMs: number | null = null): Promise<Position> {
    this.state = stateBeforePlay(setup);
    const dialect = dialects[this.pack.dialect];
    const command = withOptions(...dialect.launchOptions(setup))(this.program.command);
    const process = await launchWithData(this.workspace, { ...this.program, command });
    this.pipe = new RefereePipe(process, this.silenceMs);
    this.conversation = dialect.converse(this.pipe, setup, chosenLimitMs);
    return this.take(() => this.conversation.start());
  }

  advance(replies: readonly RecordedReply[]): Promise<Position> {
    this.steps.push(replies);
    const whole = replies.map((reply, index) => {
      if (reply.kind !== 'lines' || reply.reason === undefined) return reply;
      // A reply that was too long to keep has no lines, and a referee counts on those it asked for.
      return { ...reply, lines: range(itemAt(this.state.ask, index).lines ?? 1).map(() => '') };
    });
    return this.take(() => this.conversation.advance(whole));
  }

  standings(): SeatStanding[] {
    return standingsOf(this.state);
  }

  async complete(replay: Replay): Promise<Replay> {
    await this.close();
    const pack = recordPack(this.game, this.frames, this.pipe.stderr.text());
    const whole: Replay = { ...replay, formatVersion: 2, pack };
    if (Buffer.byteLength(JSON.stringify(whole)) <= limits.replayBytes) return whole;
    throw await this.failure(overlong, this.state.frame);
  }

  close(): Promise<void> {
    return this.workspace.close();
  }

  private async take(read: () => Promise<unknown>): Promise<Position> {
    let frame: Frame;
    try {
      frame = checkFrame(await this.pipe.timed(read), this.state.scores.length);
      if (this.pipe.bytes > limits.replayBytes) throw new InputError(overlong);
      if (!frame.ranks && this.frames.length + 1 >= limits.frames) {
        throw new InputError(
          `The match did not end within the limit of ${counted(limits.frames, 'frame')}. A frame with "ranks" ends it.`,
        );
      }
    } catch (error) {
      throw error instanceof InputError ? await this.failure(error.message) : error;
    }
    this.frames.push(frame);
    const { turn, ask, ranks } = (this.state = stateAfter(this.state, frame));
    const questions = ask.map((question) => ({ seat: question.seat, prompt: promptOf(question) }));
    return { turn, questions, events: eventsOf(frame), isOver: ranks !== null };
  }

  private async failure(fault: string, frame = this.frames.length): Promise<RefereeFailure> {
    // Once it has ended, all of its stderr has arrived.
    await this.close();
    const { frames, steps, pipe } = this;
    return new RefereeFailure(
      `The referee of ${this.game.name} failed at frame ${frame + 1}. ${fault}`,
      {
        frames,
        steps,
        refused: pipe.lastLine,
        stderr: pipe.stderr.text(),
      },
    );
  }
}
