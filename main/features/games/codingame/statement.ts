import TurndownService from 'turndown';

/** The leagues that a `.tpl` statement names. */
export function leaguesOfTemplate(template: string): number[] {
  return leaguesIn(/<!--\s+LEAGUES\s(.+?)-->/.exec(template)?.[1] ?? '');
}

/** As in CodinGame's own splitter, the innermost `BEGIN` alone says which leagues see a line. */
export function statementFor(template: string, league: number): string {
  const open: boolean[] = [];
  const lines = template.split(/\r?\n/).filter((line) => {
    const [marker, leagues] = /^\s*<!--\s+(?:BEGIN\s(.+)|END)\s+-->\s*$/.exec(line) ?? [];
    if (leagues !== undefined) open.push(leaguesIn(leagues).includes(league));
    else if (marker) open.pop();
    return !marker && (open.at(-1) ?? true);
  });
  return lines.join('\n');
}

function leaguesIn(names: string): number[] {
  return [...names.matchAll(/\blevel([1-9]\d?)\b/g)].map(([, number]) => Number(number));
}

const oneLine = (text: string) => text.replace(/\s+/g, ' ').trim();

/** A statement's words, under headings of this level and below. Its pictures are on the web. */
export function markdownOf(html: string, topLevel: number): string {
  const service = new TurndownService({ bulletListMarker: '-', codeBlockStyle: 'fenced' });
  const escape = service.escape.bind(service);
  // Rules write placeholders such as <x>, which Markdown would take for tags.
  service.escape = (text) => escape(text).replace(/[<|]/g, '\\$&');
  return service
    .addRule('unseen', { filter: ['img', 'script', 'style', 'title'], replacement: () => '' })
    .addRule('code', {
      filter: ({ nodeName }) => /^(CONST|VAR|ACTION)$/.test(nodeName),
      replacement: (content, { textContent }) =>
        content.trim() && `\`${oneLine(textContent ?? '').replaceAll('`', "'")}\``,
    })
    .addRule('heading', {
      filter: ({ nodeName, className }) => /^H\d$/.test(nodeName) || className === 'title',
      replacement: (content, { nodeName }) =>
        `\n\n${'#'.repeat(topLevel + (/^H[12]$/.test(nodeName) ? 0 : 1))} ${oneLine(content)}\n\n`,
    })
    .addRule('cell', { filter: ['td', 'th'], replacement: (content) => ` ${oneLine(content)} |` })
    .addRule('row', { filter: 'tr', replacement: (content) => `\n|${content}` })
    .addRule('rows', { filter: ['thead', 'tbody', 'tfoot'], replacement: (content) => content })
    .addRule('table', { filter: 'table', replacement: table })
    .turndown(html)
    .replace(/^[ \u00a0]+$/gm, '')
    .replace(/\n{3,}/g, '\n\n');
}

/** The first row is the heading, and is made as wide as the widest, whose cells would be cut. */
function table(content: string): string {
  const widthOf = (row: string) => row.split(' |').length - 1;
  const [first = '', ...rows] = content.split('\n').filter((row) => row.trim());
  const width = Math.max(...[first, ...rows].map(widthOf));
  const heading = [first + '  |'.repeat(width - widthOf(first)), `|${' --- |'.repeat(width)}`];
  return `\n\n${[...heading, ...rows].join('\n')}\n\n`;
}
