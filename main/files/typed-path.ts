import { homedir } from 'node:os';

/** `~` at the start of a path is the home folder, as in a shell. */
export function withHomeFolder(path: string): string {
  return path.replace(/^~(?=$|[/\\])/, () => homedir());
}

/**
 * The path that somebody meant by what they typed or pasted. Windows copies a path with quotes
 * round it, and a terminal puts a backslash before each space.
 */
export function typedPath(text: string): string {
  const path = text.trim().replace(/^["'“‘](.*)["'”’]$/s, '$1');
  return withHomeFolder((process.platform === 'win32' ? path : path.replaceAll('\\ ', ' ')).trim());
}
