import { createHash } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { Markup, markup } from '@shared/exports/markup';
import type { Results } from '@shared/exports/results';
import { resultsPage, replayId } from '@shared/exports/results-page';
import { anyone, visibleReplay } from '@shared/room/visible-replay';
import { packReplay, unpackReplay } from '@main/files/replay-file';
import type { PlayServices } from '@main/play/play-services';
import { stepThrough, type Transfer } from './transfer';

/** A tournament as one HTML file, a replay at a time. */
export async function* webPage(
  { library, installation }: Pick<PlayServices, 'library' | 'installation'>,
  results: Results,
  transfer: Transfer,
): AsyncGenerator<string> {
  const read = (name: string) => readFile(join(installation.resultsPage, name), 'utf8');
  const [script, style] = await Promise.all([read('page.js'), read('page.css')]);
  const policy = [
    "default-src 'none'",
    `script-src ${hashSource(script)}`,
    `style-src ${hashSource(style)}`,
    'img-src data:',
    'font-src data:',
    "base-uri 'none'",
    "form-action 'none'",
  ].join('; ');
  const date = new Date(results.createdAt).toLocaleDateString('en-GB', { dateStyle: 'long' });

  yield markup`<!doctype html>
    <html lang="en"><head><meta charset="utf-8">
    <meta http-equiv="Content-Security-Policy" content="${new Markup(policy)}">
    <meta name="viewport" content="width=device-width, initial-scale=1">
    <title>${results.name}</title><link rel="icon" href="data:,">
    <style>${new Markup(style)}</style></head>
    <body>${resultsPage(results, date)}
    `.source;
  for await (const match of stepThrough(results.matches, transfer)) {
    const replay = forPublic(library.matches.packedReplay(match.played.matchId));
    const base64 = Buffer.from(replay).toString('base64');
    yield `<script type="application/gzip" id="${replayId(match)}">${base64}</script>\n`;
  }
  yield `<script>${script}</script></body></html>\n`;
}

function hashSource(text: string): string {
  return `'sha256-${createHash('sha256').update(text).digest('base64')}'`;
}

/** A page gets passed around, and a bot's log and memory can quote its source. */
function forPublic(packed: Uint8Array): Uint8Array {
  return packReplay(visibleReplay(unpackReplay(packed), anyone));
}
