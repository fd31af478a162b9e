import { itemAt, sum } from '@shared/collections';
import { InputError } from '@shared/input-error';
import type { Previewed, ProposedSubmission, Reading, Selection } from '@shared/ipc/import';
import type { HandIn } from '@shared/records/hand-in';
import { isOpen } from '@shared/records/main-choice';
import { type BotSource, hashOf } from '@main/files/bot-source';
import { type Examination, examineFiles } from './examine-files';
import type { IntakeOptions } from './intake';
import { proposePasted } from './pasted-code';
import type { Submission } from './read-bot';
import { type Proposal, readSubmissions } from './read-submissions';

/** The ways to settle which of a submission's programs is the bot. */
interface Deciders {
  recall(source: BotSource): BotSource;
  byTrial(source: BotSource, signal: AbortSignal): Promise<BotSource>;
}

/** Holds the files behind the preview, so that what is saved is what was shown. */
export class PendingImport {
  private readonly contents = new Map<number, Uint8Array>();
  /** What the trials made of each guess, by its hash. */
  private readonly tried = new Map<string, BotSource>();
  private trials: Promise<unknown> = Promise.resolve();
  private lastFileId = 0;
  private reading = new AbortController();

  addPaths(paths: readonly string[]): Promise<ProposedSubmission[]> {
    return this.add((options) => readSubmissions(paths, options));
  }

  /** Empty if the import is discarded meanwhile. */
  async add(read: (options: IntakeOptions) => Promise<Proposal[]>): Promise<ProposedSubmission[]> {
    const { signal } = this.reading;
    const heldBytes = sum([...this.contents.values()].map(({ length }) => length));
    try {
      const proposals = await read({ signal, heldBytes });
      return signal.aborted ? [] : proposals.map((proposal) => this.hold(proposal));
    } catch (error) {
      if (signal.aborted) return [];
      throw error;
    }
  }

  addCode(code: string): ProposedSubmission[] {
    return [this.hold(proposePasted(code))];
  }

  review(selection: Selection): Reading {
    const ids = selection.files.map(({ id }) => id);
    return toReading(this.examine(selection), ids);
  }

  /** As `review`, once the main file is settled. Submissions are tried one at a time. */
  async decide(selection: Selection, deciders: Deciders): Promise<Reading> {
    const { signal } = this.reading;
    const ids = selection.files.map(({ id }) => id);
    const examination = this.examineUntried(selection);
    if (!examination.source) return toReading(examination, ids);
    const recalled = deciders.recall(examination.source);
    if (!isOpen(recalled.choice)) return toReading({ ...examination, source: recalled }, ids);

    const hash = hashOf(examination.source);
    const trial = this.trials.then(async () => {
      signal.throwIfAborted();
      const source = this.tried.get(hash) ?? (await deciders.byTrial(recalled, signal));
      signal.throwIfAborted();
      this.tried.set(hash, source);
      return source;
    });
    this.trials = trial.catch(() => {});
    const source = await trial.catch((error: unknown) => {
      if (signal.aborted) return recalled;
      throw error;
    });
    return toReading({ ...examination, source }, ids);
  }

  submissions(chosen: readonly (Selection & { author: string; handIn?: HandIn })[]): Submission[] {
    const identities = new Set<string>();
    return chosen.map((selection) => {
      const [name, author] = [selection.name.normalize(), selection.author.normalize()];
      const { source, problem } = this.examine(selection);
      if (!source) throw new InputError(`${name}: ${problem}`);
      const identity = JSON.stringify([author, name]);
      if (identities.has(identity)) {
        throw new InputError(`${name}: Two bots have this name and the same author.`);
      }
      identities.add(identity);
      return { name, author, source, handIn: selection.handIn };
    });
  }

  /** As `submissions`, but what is not a bot is kept, with its problem. */
  proposals(rows: readonly Previewed[]): Proposal[] {
    const bots = this.submissions(rows.filter(({ problem }) => problem === null)).values();
    return rows.map(({ origin, name, author, handIn, problem }) => {
      const bot = problem === null ? bots.next().value : undefined;
      return bot
        ? { ...bot, origin, files: bot.source.files, problem: null }
        : { origin, name, author, handIn, files: [], source: null, problem: problem ?? '' };
    });
  }

  discard(): void {
    this.reading.abort();
    this.reading = new AbortController();
    this.contents.clear();
    this.tried.clear();
  }

  private hold(proposal: Proposal): ProposedSubmission {
    const ids = proposal.files.map(({ content }) => {
      this.contents.set(++this.lastFileId, content);
      return this.lastFileId;
    });
    const { origin, name, author, handIn } = proposal;
    return { origin, name, author, handIn, ...toReading(proposal, ids) };
  }

  private examine(selection: Selection): Examination {
    const examination = this.examineUntried(selection);
    if (!examination.source || !isOpen(examination.source.choice)) return examination;
    return {
      ...examination,
      source: this.tried.get(hashOf(examination.source)) ?? examination.source,
    };
  }

  private examineUntried(selection: Selection): Examination {
    const files = selection.files.map(({ id, path }) => {
      const content = this.contents.get(id);
      if (!content) throw new InputError('This import was cancelled. Add the bots again.');
      return { path, content };
    });
    return examineFiles(files, selection);
  }
}

function toReading({ files, source, problem }: Examination, ids: readonly number[]): Reading {
  return {
    files: files.map(({ path, content }, index) => {
      return { id: itemAt(ids, index), path, size: content.length };
    }),
    language: source?.language ?? null,
    mainFile: source?.mainFile ?? null,
    choice: source?.choice ?? null,
    hash: source && hashOf(source),
    problem,
  };
}
