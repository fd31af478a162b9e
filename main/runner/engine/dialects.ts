import type { Pack } from '@shared/games/game';
import type { Setup } from '@shared/games/rules';
import { InputError } from '@shared/input-error';
import { quoted } from '@shared/words';
import { codinGame } from './codingame-dialect';
import type { Channel, Conversation, Dialect } from './conversation';

export const dialects: Record<Pack['dialect'], Dialect> = {
  ringside: { launchOptions: () => [], converse: jsonLines },
  codingame: codinGame,
};

/** One JSON object to a line, each way. */
function jsonLines(channel: Channel, { seats, seed, map, settings }: Setup): Conversation {
  const exchange = async (message: object) => {
    channel.send(`${JSON.stringify(message)}\n`);
    let line = '';
    // Trimming also drops the byte-order mark that .NET may begin with.
    while (line === '') line = (await channel.readLine()).trim();
    return parseLine(line);
  };
  return {
    start: () => exchange({ seats, seed: Number(seed), map, settings }),
    advance: (replies) =>
      exchange({
        replies: replies.map((reply) => {
          const { seat, kind } = reply;
          return reply.kind === 'lines' ? { seat, kind, lines: reply.lines } : { seat, kind };
        }),
      }),
  };
}

function parseLine(line: string): unknown {
  try {
    return JSON.parse(line);
  } catch {
    const advice = /[:,[]\s*-?(NaN|Infinity)\b/.test(line)
      ? 'JSON has no NaN or Infinity.'
      : 'Print each frame as JSON on one line, and anything else to stderr.';
    throw new InputError(`The referee printed ${quoted(line, 200)}, which is not JSON. ${advice}`);
  }
}
