// Parts for `Runtime.references`.

export function captures(text: string, pattern: RegExp): string[] {
  return Array.from(text.matchAll(pattern), (match) => match.slice(1).join(''));
}

/** `./lib/util.js` needs whatever is called `lib` here, and `util.h` whatever is called `util`. */
export function firstStep(path: string): string {
  const [first = '', ...rest] = path.split(/[/\\]+/).filter((part) => part !== '' && part !== '.');
  return rest.length > 0 ? first : first.replace(/\.\w+$/, '');
}
