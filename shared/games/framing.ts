/** The reply of a bot that runs once per action, as it was printed. Empty when there is none. */
export function firstNonBlankLine(output: string): string {
  const lines = output.replace(/^\ufeff/, '').split(/[\r\n]/);
  return lines.find((line) => line.trim() !== '') ?? '';
}
