import { createHash } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { Markup, markup } from '@shared/exports/markup';
import type { Results } from '@shared/exports/results';
import { resultsPage, replayId } from '@shared/exports/results-page';
import { anyone, visibleReplay } from '@shared/room/visible-replay';
import { storyInSteps } from '@shared/story/story';
import { openReplay } from '@main/features/analysis/open-replay';
import type { Installation } from '@main/files/installation';
import { packReplay, unpackReplay } from '@main/files/replay-file';
import type { PlayServices } from '@main/play/play-services';
import { finishSteps, stepThrough, type Transfer } from './transfer';

/** A tournament as one HTML file, a replay at a time. */
export async function* webPage(
  { library, installation }: Pick<PlayServices, 'library' | 'installation'>,
  results: Results,
  transfer: Transfer,
): AsyncGenerator<string> {
  const [script, style] = await Promise.all([
    builtFile(installation, 'page.js'),
    builtFile(installation, 'page.css'),
  ]);
  const open = (matchId: number) => openReplay(library.matches, matchId);
  const story = await finishSteps(storyInSteps(results.bracket, open), transfer);
  const body = resultsPage(results, longDate(results.createdAt), story);
  yield startOfPage({ title: results.name, style, script, body });
  for await (const match of stepThrough(results.matches, transfer)) {
    const replay = forPublic(library.matches.packedReplay(match.played.matchId));
    const base64 = Buffer.from(replay).toString('base64');
    yield `<script type="application/gzip" id="${replayId(match.played)}">${base64}</script>\n`;
  }
  yield `<script>${script}</script></body></html>\n`;
}

/** A whole page in the same style, for what has no replays. */
export async function pageWithoutScript(
  installation: Installation,
  title: string,
  body: Markup,
): Promise<string> {
  const style = await builtFile(installation, 'page.css');
  return `${startOfPage({ title, style, script: null, body })}</body></html>\n`;
}

export function longDate(time: number): string {
  return new Date(time).toLocaleDateString('en-GB', { dateStyle: 'long' });
}

function builtFile({ resultsPage: folder }: Installation, name: string): Promise<string> {
  return readFile(join(folder, name), 'utf8');
}

interface Page {
  readonly title: string;
  readonly style: string;
  /** The only one that may run. The caller writes it, at the end. */
  readonly script: string | null;
  readonly body: Markup;
}

function startOfPage({ title, style, script, body }: Page): string {
  const policy = [
    "default-src 'none'",
    ...(script === null ? [] : [`script-src ${hashSource(script)}`]),
    `style-src ${hashSource(style)}`,
    'img-src data:',
    'font-src data:',
    "base-uri 'none'",
    "form-action 'none'",
  ].join('; ');
  return markup`<!doctype html>
    <html lang="en"><head><meta charset="utf-8">
    <meta http-equiv="Content-Security-Policy" content="${new Markup(policy)}">
    <meta name="viewport" content="width=device-width, initial-scale=1">
    <title>${title}</title><link rel="icon" href="data:,">
    <style>${new Markup(style)}</style></head>
    <body>${body}
    `.source;
}

function hashSource(text: string): string {
  return `'sha256-${createHash('sha256').update(text).digest('base64')}'`;
}

/** A page gets passed around, and a bot's log and memory can quote its source. */
function forPublic(packed: Uint8Array): Uint8Array {
  return packReplay(visibleReplay(unpackReplay(packed), anyone));
}
