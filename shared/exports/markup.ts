import { plainText } from '../plain-text';

/** HTML or SVG that is ours, and so is not escaped again. */
export class Markup {
  constructor(readonly source: string) {}
}

export type Part = Markup | string | number | bigint | null | false | readonly Part[];

/** A template in which every value is text, unless it is itself `Markup`. */
export function markup(strings: TemplateStringsArray, ...parts: Part[]): Markup {
  const ours = strings.map((string) => string.replace(/\n\s*/g, '\n'));
  return new Markup(ours.map((string, index) => string + sourceOf(parts[index] ?? null)).join(''));
}

function sourceOf(part: Part): string {
  if (part === null || part === false) return '';
  if (part instanceof Markup) return part.source;
  if (typeof part === 'object') return part.map(sourceOf).join('');
  return plainText(String(part)).replace(/[&<>"']/g, (mark) => `&#${mark.charCodeAt(0)};`);
}
