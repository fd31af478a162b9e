import stringWidth from 'string-width';

/** Names and logs come from strangers, and must not be able to steer the terminal. */
export function printable(text: string): string {
  return text.replace(/\r\n/g, '\n').replace(/(?![\n\t])\p{Cc}/gu, '\ufffd');
}

// A reader that leaves early, such as `head`, is not an error.
for (const stream of [process.stdout, process.stderr]) stream.on('error', () => {});

/** The outcome goes to stdout. */
export function print(text: string): void {
  process.stdout.write(`${printable(text)}\n`);
}

export function printJson(value: unknown): void {
  process.stdout.write(`${JSON.stringify(value, null, 2)}\n`);
}

/** Progress and warnings go to stderr. */
export function say(text: string): void {
  process.stderr.write(`${printable(text)}\n`);
}

export function indented(text: string): string {
  return text.trimEnd().replace(/^/gm, '    ');
}

/** Columns lined up, whatever the script. Those that hold numbers are aligned right. */
export function table(
  heading: readonly string[],
  rows: readonly (readonly (string | number)[])[],
): string {
  const lines = [heading, ...rows].map((row) => row.map((cell) => printable(String(cell))));
  const widths = heading.map((_, column) =>
    Math.max(...lines.map((line) => stringWidth(line[column] ?? ''))),
  );
  const align = (cell: string, column: number) => {
    const padding = ' '.repeat((widths[column] ?? 0) - stringWidth(cell));
    return typeof rows[0]?.[column] === 'number' ? padding + cell : cell + padding;
  };
  return lines.map((line) => line.map(align).join('  ').trimEnd()).join('\n');
}
