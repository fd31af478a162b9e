/** `$1` in a fix stands for what the pattern captured. */
export type Remedy = readonly [pattern: RegExp, fix: string];

export const missing = (what: string) =>
  `${what} was not found. Hand in its source with the bot, or use only the standard library.`;

export const needsPackage = (name: string) =>
  `The bot needs the package ${name}, which Ringside does not download: hand in its source with the bot, or use only the standard library.`;

export const convertText = (how: string) =>
  `Arguments and input arrive as text. Convert them to numbers first, with ${how}.`;
