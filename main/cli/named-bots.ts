import { plainText } from '@shared/plain-text';
import { InputError } from '@shared/input-error';
import { shortestNames } from '@shared/records/bot-names';
import { describeVersion } from '@shared/records/version-labels';
import { listed, quoted } from '@shared/words';
import { readBots } from '@main/features/entries/add-entries';
import { type BotShelf, findKnownBot, readNamedBot } from '@main/features/entries/named-bots';
import type { Submission } from '@main/features/entries/read-bot';
import { say } from './output';

export const botArgument =
  'a source file, a folder, a zip, a house bot, or NAME or NAME@VERSION from the library';

export async function readNamedBots(
  shelf: BotShelf,
  texts: readonly string[],
): Promise<Submission[]> {
  const { submissions, refused } = await readBots(texts, async (text) =>
    sayMeaning(shelf, text, await readNamedBot(shelf, text)),
  );
  if (refused.length > 0) throw new InputError(refused.join('\n'));
  return submissions;
}

/** For an option that reads a path in its own way. Null unless `text` is the name of a bot. */
export function findNamedBot(shelf: BotShelf, text: string): Submission | null {
  const bot = findKnownBot(shelf, text);
  return bot && sayMeaning(shelf, text, bot);
}

/** A mistyped path can be a bot's name, so what a name was taken for is always said. */
function sayMeaning(shelf: BotShelf, text: string, bot: Submission): Submission {
  const { name, author, stored, isHouse } = bot;
  if (stored) {
    const whose = author && `, by ${author}`;
    say(
      plainText(`${text}: Using ${describeVersion(stored)} of ${name}${whose}, from the library.`),
    );
  }
  const namesakes = isHouse ? namesakesOf(shelf, name) : [];
  if (namesakes.length > 0) {
    const choices = listed(namesakes, 'or');
    say(plainText(`${text}: Using the house bot. For another with this name, write ${choices}.`));
  }
  return bot;
}

function namesakesOf({ game, library }: BotShelf, houseName: string): string[] {
  const entries = library?.entries.list().filter((entry) => entry.game === game.id) ?? [];
  const namesakes = entries.filter(
    ({ name, isHouse, isArchived }) =>
      !isHouse && !isArchived && name.toLowerCase() === houseName.toLowerCase(),
  );
  if (namesakes.length === 0) return [];
  const names = shortestNames(entries, [houseName]);
  return namesakes.map(({ id }) => quoted(names.get(id) ?? '', Infinity));
}
