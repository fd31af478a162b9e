import { range } from '@shared/collections';
import { nameIn } from '@shared/games/events';
import type { Frame } from '@shared/games/packs/frame';
import { InputError } from '@shared/input-error';
import { rankByMerit } from '@shared/ranking';
import type { RecordedReply } from '@shared/replay/replay';
import { quoted } from '@shared/words';
import type { Channel, Conversation, Dialect } from './conversation';

/** The lines of each block in one answer, by the block's name. */
type Answer = ReadonlyMap<string, readonly string[]>;
type Events = NonNullable<Frame['events']>;

/** The engine has no mark for a reply that a game refuses, but its games word their tooltips alike. */
const refusal =
  /\b(invalid|illegal|unrecogni[sz]ed|disqualified|(wrong|bad) (input|output|command|action|move)|expected .+ got)\b/i;
const shownTraceLines = 12;
/** With no view, the board would chart scores that the engine does not tell until the end. */
const openingView = { text: 'The referee has no news yet.\nScores come at the end.' };

/** The protocol of CodinGame's game engine, which asks one seat at a time. */
export const codinGame: Dialect = {
  launchOptions: ({ settings }) => [`-Dleague.level=${settings.league}`],

  converse(channel, { seats, seed, settings }, chosenLimitMs): Conversation {
    let turn = -1;
    let isMonitored = false;
    let awaitedLines = 0;
    let limitMs = 0;

    async function exchange(message: string): Promise<Frame> {
      channel.send(message + block('GET_GAME_INFO'));
      const answer = await readAnswer(channel);
      isMonitored ||= answer.has('MONITORING');
      if (answer.get('VIEW')?.[0]?.startsWith('KEY_FRAME')) turn++;
      const next = answer.has('SCORES') ? resultOf(answer, seats) : questionOf(answer);
      awaitedLines = next.ask?.[0]?.lines ?? 0;
      limitMs = next.ask?.[0]?.timeLimitMs ?? 0;
      return { ...(turn >= 0 && { turn }), ...reportOf(answer, seats, turn), ...next };
    }

    function outputOf(reply: RecordedReply | undefined): string {
      // A seat that owes no lines cannot be late with them, even if its bot is gone.
      const given = awaitedLines > 0 ? reply : undefined;
      if (given && given.kind !== 'lines') return block('SET_PLAYER_TIMEOUT');
      // The engine holds these times against its own limits, which the organiser's replaces.
      // A reply that Ringside's clock has passed must not be failed there.
      const ms = chosenLimitMs === null ? Math.min(Math.floor(given?.ms ?? 0), limitMs) : 0;
      return block('SET_PLAYER_OUTPUT', [
        ...(isMonitored ? [`${ms}`] : []),
        ...(given?.lines ?? []),
      ]);
    }

    const parameters = Object.entries({ ...settings, seed })
      .filter(([key]) => key !== 'league')
      .map(([key, value]) => `${key}=${value}`);
    return {
      async start() {
        const frame = await exchange(block('INIT', [`${seats}`, ...parameters]));
        return { view: openingView, ...frame };
      },
      advance: ([reply]) => exchange(outputOf(reply)),
    };
  },
};

function block(name: string, lines: readonly string[] = []): string {
  // Java's Scanner would end a line at each of these, and lose its place.
  const whole = lines.map((line) => `${line.replace(/[\r\u0085\u2028\u2029]/g, ' ')}\n`);
  return `[[${name}] ${lines.length}]\n${whole.join('')}`;
}

/** Reads up to the next question, or the scores. */
async function readAnswer(channel: Channel): Promise<Answer> {
  const answer = new Map<string, string[]>();
  while (
    !answer.has('SCORES') &&
    !(answer.has('NEXT_PLAYER_INFO') && answer.has('NEXT_PLAYER_INPUT'))
  ) {
    const header = (await channel.readLine()).trim();
    if (header === '') continue;
    const [, name, count] = /^\[\[(\w+)\] ?(\d+)\]$/.exec(header) ?? [];
    if (name === undefined) {
      throw new InputError(
        `The referee printed ${quoted(header, 200)} in place of a block such as [[VIEW] 2].`,
      );
    }
    const lines: string[] = [];
    // The engine counts a lone carriage return as the end of a line.
    while (lines.length < Number(count)) lines.push(...(await channel.readLine()).split('\r'));
    if (name === 'FAIL') {
      const trace = lines.slice(0, shownTraceLines).join('\n');
      throw new InputError(`The referee stopped with an error:\n${trace}`);
    }
    answer.set(name, lines);
  }
  return answer;
}

function questionOf(answer: Answer): Frame {
  const info = answer.get('NEXT_PLAYER_INFO') ?? [];
  const [seat = NaN, lines = NaN, limitMs = NaN] = info.map(Number);
  if (![seat, lines, limitMs].every(Number.isInteger)) {
    throw new InputError(
      `NEXT_PLAYER_INFO must hold a seat, a number of lines and a time limit, not ${quoted(info.join(' '))}.`,
    );
  }
  const input = (answer.get('NEXT_PLAYER_INPUT') ?? []).map((line) => `${line}\n`).join('');
  // In a turn that only animates, the engine asks the first seat for nothing.
  if (lines === 0 && input === '') return { ask: [] };
  return { ask: [{ seat, input, lines, timeLimitMs: Math.max(limitMs, 1) }] };
}

function resultOf(answer: Answer, seats: number): Frame {
  const rows = (answer.get('SCORES') ?? []).map((line) => line.trim().split(/\s+/).map(Number));
  const scores = range(seats).map((seat) => {
    const score = rows.find(([owner]) => owner === seat)?.[1] ?? NaN;
    if (!Number.isFinite(score)) throw new InputError(`SCORES has no score for seat ${seat}.`);
    return score;
  });
  return { scores, ranks: rankByMerit(scores.map((score) => [score])) };
}

/** The summary and the tooltips of the turn that has just been played. */
function reportOf(answer: Answer, seats: number, turn: number): Frame {
  const summary = (answer.get('SUMMARY') ?? []).map((line) => plainText(line, seats));
  const events: Events = summary.flatMap((line) => (line.trim() ? { text: line.trim() } : []));
  // It stays on the board until the next one, which may be many turns later.
  const heading = turn > 0 ? [`Turn ${turn}`, ''] : [];

  return {
    ...(events.length > 0 && { view: { text: [...heading, ...summary].join('\n') } }),
    events: [...events, ...tooltipsOf(answer.get('TOOLTIP') ?? [], seats)],
  };
}

/** Each is a message of one line or more, and then its seat. */
function tooltipsOf(lines: readonly string[], seats: number): Events {
  const tooltips = lines.join('\n').matchAll(/(.+?)\n(-?\d+|null)(?:\n|$)/gs);
  return [...tooltips].map(([, message = '', owner]) => {
    const text = plainText(message, seats).replace(/\s+/g, ' ').trim();
    const seat = Number(owner);
    if (!(seat >= 0 && seat < seats)) return { text, weight: 'notable' };
    return {
      seat,
      text: text.includes(nameIn(seat)) ? text : `${nameIn(seat)}: ${text}`,
      ...(refusal.test(text) ? { kind: 'invalid' } : { weight: 'notable' }),
    };
  });
}

/** Without colour marks or the site's escapes, and with each `$0` as the name of that seat. */
function plainText(text: string, seats: number): string {
  return (
    text
      .replace(/¤[A-Z]+¤|§[A-Z]+§/g, '')
      .replaceAll('&lt;', '<')
      .replaceAll('&gt;', '>')
      // A word joiner keeps the referee's own braces from being taken for a seat's name.
      .replace(/\{(?=\d\})/g, '{\u2060')
      .replace(/\$(\d)(?!\d)/g, (mark, seat) =>
        Number(seat) < seats ? nameIn(Number(seat)) : mark,
      )
  );
}
