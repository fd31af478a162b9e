import { plainText } from '@shared/plain-text';
import type { Language } from '@shared/languages';
import type { Occasion } from '@shared/records/readiness';
import type { SandboxRecord } from '@shared/records/runtimes';
import { counted, listed } from '@shared/words';
import { languageName } from '@main/runner/languages/registry';
import { type Judgement, ok, problem, unchecked, warning } from './judgement';

export interface BotFacts {
  readonly occasion: Occasion['kind'];
  readonly botCount: number;
  readonly refereeCount: number;
  /** For each language that is installed and may be used. */
  readonly sandboxes: readonly SandboxRecord[];
  /** With the names of the bots, and of the games whose referee, need the language. */
  readonly missing: readonly {
    readonly language: Language;
    readonly installHint: string;
    readonly bots: readonly string[];
    readonly games: readonly string[];
  }[];
  readonly unapprovedBots: readonly { readonly name: string; readonly game: string }[];
  readonly unapprovedPacks: readonly { readonly name: string; readonly hash: string }[];
}

const mostNames = 4;

export function judgeLanguages(facts: BotFacts): Judgement[] {
  const { occasion, botCount, refereeCount, sandboxes, missing } = facts;
  if (missing.length > 0) {
    return missing.map(({ language, installHint, bots, games }) => {
      const losses = [
        ...(bots.length > 0 ? [`${someOf(bots)} cannot play`] : []),
        ...(games.length > 0 ? [`the referee of ${someOf(games)} cannot run`] : []),
      ];
      const message = `${languageName(language)} was not found, so ${losses.join(', and ')}.`;
      return problem(message, installHint, { kind: 'settings' });
    });
  }
  if (occasion === 'room' && sandboxes.length === 0)
    return [
      problem('No language was found.', 'Install one that people know.', { kind: 'settings' }),
    ];
  if (occasion === 'room') return [ok(`People can hand in bots in ${languagesOf(sandboxes)}.`)];
  if (botCount === 0 && occasion === 'tournament') return [ok('No match is left to play.')];
  if (botCount + refereeCount === 0) return [unchecked('The library has no bots yet.')];
  const users = [
    ...(botCount > 0 ? [counted(botCount, 'bot')] : []),
    ...(refereeCount > 0 ? [counted(refereeCount, 'referee')] : []),
  ];
  return [ok(`Found all that is needed for ${listed(users)}: ${languagesOf(sandboxes)}.`)];
}

export function judgeSandbox(facts: BotFacts, isInWindow: boolean): Judgement[] {
  const { sandboxes, unapprovedBots, unapprovedPacks } = facts;
  if (sandboxes.length === 0) return [unchecked('No language was found to test the sandbox with.')];
  const weak = sandboxes.filter(({ weakness }) => weakness !== null);
  if (weak.length === 0) return [ok(`${languagesOf(sandboxes)} bots are sandboxed.`)];

  const meanwhile = isInWindow
    ? 'Without a sandbox, a bot runs only once you have approved it. Read it first.'
    : 'Without a sandbox, read each bot first: the command line runs it without asking.';
  return [
    ...unapprovedPacks.map(({ name, hash }) =>
      problem(
        `${plainText(name)} cannot be played until you approve it.`,
        'Read the code of its referee and house bots, and approve it.',
        { kind: 'approve-pack', hash },
      ),
    ),
    ...[...Map.groupBy(unapprovedBots, ({ game }) => game)].map(([game, bots]) =>
      problem(
        `${someOf(bots.map(({ name }) => name))} cannot play without your approval.`,
        'Read each bot’s source under Entries, and approve it.',
        { kind: 'entries', game },
      ),
    ),
    ...[...Map.groupBy(weak, ({ weakness }) => weakness)].map(([weakness, alike]) =>
      warning(
        `${languagesOf(alike)} bots are not sandboxed, so they can read your files and use the network.`,
        `${weakness}\n${meanwhile}`,
      ),
    ),
  ];
}

function languagesOf(sandboxes: readonly SandboxRecord[]): string {
  return listed(sandboxes.map(({ language }) => languageName(language)));
}

/** A class may have forty. */
function someOf(names: readonly string[]): string {
  if (names.length <= mostNames) return listed(names.map(plainText));
  const first = names.slice(0, mostNames - 1).map(plainText);
  return listed([...first, `${names.length - first.length} others`]);
}
