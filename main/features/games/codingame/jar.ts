import { InputError } from '@shared/input-error';
import { quoted } from '@shared/words';
import type { BotFile } from '@main/files/bot-source';

/** A jar's index has the names of its files as plain text. */
function holds({ content }: BotFile, className: string): boolean {
  const bytes = Buffer.from(content.buffer, content.byteOffset, content.length);
  return bytes.includes(`${className.replaceAll('.', '/')}.class`);
}

export function holdsEngine(jar: BotFile): boolean {
  return holds(jar, 'com.codingame.gameengine.core.RefereeMain');
}

export function holdsGame(jar: BotFile): boolean {
  return holds(jar, 'com.codingame.game.Referee');
}

/** Refuses jars that make no referee, even together. */
export function requireEngine(main: BotFile, jars: readonly BotFile[]): void {
  if (jars.some(holdsEngine)) return;
  const name = quoted(main.path, 80);
  throw new InputError(
    holdsGame(main)
      ? `${name} has the game, but not CodinGame’s engine. Build the jar with its dependencies, or add a folder that has their jars in lib/.`
      : `${name} is not a CodinGame referee: it has no class com.codingame.gameengine.core.RefereeMain.`,
  );
}
