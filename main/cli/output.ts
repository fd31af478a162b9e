import { writeFileSync } from 'node:fs';
import { Socket } from 'node:net';
import stringWidth from 'string-width';
import { exactJson, plainText, printable } from '@shared/plain-text';
import { fullDiskAt } from '@main/files/storage-faults';

// All that the command line writes passes through here. Names and logs come from strangers, and must
// not be able to steer the terminal. Within a sentence, `plainText` also keeps a name on one line.

// A reader that leaves early, such as `head`, is not an error.
for (const stream of [process.stdout, process.stderr]) stream.on('error', () => {});

/** The outcome goes to stdout. */
export function print(text: string): void {
  write(`${printable(text)}\n`);
}

export function printJson(value: unknown, { indent = 2 } = {}): void {
  write(`${exactJson(value, indent)}\n`);
}

/** A file's text, which stays as it is unless a terminal would show it. */
export function printSource(text: string): void {
  write(process.stdout.isTTY ? printable(text) : text);
}

/** Progress and warnings go to stderr. */
export function say(text: string): void {
  process.stderr.write(`${printable(text)}\n`);
}

function write(text: string): void {
  const { fd } = process.stdout;
  if (process.stdout instanceof Socket) return void process.stdout.write(text);
  // Node's stream does not notice when a file takes only a part of the text.
  try {
    writeFileSync(fd, text);
  } catch (error) {
    throw fullDiskAt('this command’s output', error);
  }
}

export function indented(text: string): string {
  return text.trimEnd().replace(/^/gm, '    ');
}

/** Columns lined up, whatever the script. Those that hold numbers are aligned right. */
export function table(
  heading: readonly string[],
  rows: readonly (readonly (string | number)[])[],
): string {
  const lines = [heading, ...rows].map((row) => row.map((cell) => plainText(String(cell))));
  const widths = heading.map((_, column) =>
    Math.max(...lines.map((line) => stringWidth(line[column] ?? ''))),
  );
  const align = (cell: string, column: number) => {
    const padding = ' '.repeat((widths[column] ?? 0) - stringWidth(cell));
    return typeof rows[0]?.[column] === 'number' ? padding + cell : cell + padding;
  };
  return lines.map((line) => line.map(align).join('  ').trimEnd()).join('\n');
}
