// Usage: node scripts/screenshots.js
// Takes the manual's pictures in the real app, on a new library: a demo night, a season and a room.
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { _electron } from '@playwright/test';
import { buildIfStale } from './launcher/build.js';
import { foreground, projectRoot, say } from './launcher/commands.js';
import { readyElectron, runCommandLine } from './launcher/runtime.js';
import { ensureVirtualDisplay, hasDisplay } from './launcher/system-packages.js';

const windowSize = { width: 1280, height: 720 };
const nightTimeoutMs = 600_000;

/** The game in the lobby's picture, who is there, and which of the game's own bots they hand in. */
const { game, folder, entrants } = JSON.parse(
  readFileSync(join(projectRoot, 'docs/images/lobby.json'), 'utf8'),
);

async function save(page, name) {
  const path = join(projectRoot, 'docs/images', name);
  await page.mouse.move(0, 0);
  await page.screenshot({ path, animations: 'disabled', scale: 'css' });
  say(`Saved ${path}`);
}

async function photograph(app, library) {
  const page = await app.firstWindow();
  const button = (name) => page.getByRole('button', { name, exact: true });
  page.setDefaultTimeout(nightTimeoutMs);
  await page.setViewportSize(windowSize);
  await button('Run a demo night').click();
  await page.getByRole('region', { name: 'Champion' }).waitFor();
  await button(/^Live|^\d+ match/).waitFor({ state: 'hidden' });
  await page.getByRole('tab', { name: 'Story' }).click();
  await page.getByText('Watch', { exact: true }).first().waitFor();
  await save(page, 'story.png');
  await page.getByRole('tab', { name: 'Bracket' }).click();
  await page.getByText('Heat 1', { exact: true }).first().waitFor();
  await save(page, 'bracket.png');

  await button('Watch the last match').click();
  await button('Pause').click();
  await page.keyboard.press('n');
  // Long enough for the first highlight to be acted out.
  await page.waitForTimeout(1500);
  await save(page, 'replay.png');
  await button('Back').click();

  await button('Maps').click();
  await page.getByRole('article', { name: 'Map 3' }).click();
  await page.getByRole('application').waitFor();
  await save(page, 'designer.png');

  await playSeason(library);
  await button('Seasons').click();
  await page.getByText('Club season').click();
  await page.getByRole('region', { name: 'The race' }).waitFor();
  await save(page, 'season.png');

  await button('Tournaments').click();
  await page.getByText('Demo night', { exact: true }).last().click();
  const opening = app.waitForEvent('window');
  await button('Present').click();
  await photographShow(await opening);
  await button('Close the projector').click();

  await button('Room').click();
  await photographLobby(app, page, button);
}

async function playSeason(library) {
  for (const id of ['1', '2', '3', '4', '5']) {
    if (id !== '1') await runCommandLine(['demo', '--seed', id, '--data', library]);
    await runCommandLine(['season', 'Club season', '--add', id, '--data', library]);
  }
}

async function photographShow(projector) {
  await projector.setViewportSize(windowSize);
  const stage = projector.getByRole('region', { name: 'Stage' });
  while ((await stage.getAttribute('data-scene')) !== 'replay') {
    const cue = await stage.getAttribute('data-cue');
    await projector.keyboard.press('PageDown');
    await projector.locator(`[data-cue="${cue}"]`).waitFor({ state: 'detached' });
  }
  await projector.locator('[data-weight="highlight"]').waitFor({ timeout: nightTimeoutMs });
  await save(projector, 'projector.png');
}

async function photographLobby(app, page, button) {
  await page.getByRole('combobox', { name: 'Game', exact: true }).click();
  await page.getByRole('option', { name: game }).click();
  await button('Open the room').click();
  await button('+60 min').click();
  const url = await page.getByLabel('Address', { exact: true }).innerText();
  const code = await page.getByLabel('Code', { exact: true }).innerText();
  for (const [name, files] of Object.entries(entrants)) await handIn({ url, code }, name, files);

  const opening = app.waitForEvent('window');
  await button('Show the lobby').click();
  const lobby = await opening;
  lobby.setDefaultTimeout(nightTimeoutMs);
  await lobby.setViewportSize(windowSize);
  const rated = lobby.getByRole('region', { name: 'Ladder' }).getByText(/^\d{3,4}$/);
  await rated.nth(Object.keys(entrants).length + 2).waitFor();
  await lobby.getByText(/^Turn [4-9]\d$/).waitFor();
  await lobby.locator('[data-weight="highlight"]').waitFor();
  await save(lobby, 'lobby.png');
}

async function handIn({ url, code }, name, files) {
  const post = async (route, request) => {
    const response = await fetch(`${url}/api/${route}`, { method: 'POST', ...request });
    const answer = await response.json();
    if (!response.ok) throw new Error(`${name}: ${answer.error}`);
    return answer;
  };
  const { token } = await post('join', {
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify({ code, name }),
  });
  const body = new FormData();
  for (const file of files) {
    const content = readFileSync(join(projectRoot, folder, file));
    body.append('file', new Blob([content]), basename(file));
  }
  await post('bots', { headers: { authorization: `Bearer ${token}` }, body });
}

if (hasDisplay()) {
  buildIfStale();
  const library = mkdtempSync(join(tmpdir(), 'ringside-screenshots-'));
  const app = await _electron.launch({
    executablePath: readyElectron(),
    args: [projectRoot],
    env: { ...process.env, ELECTRON_RUN_AS_NODE: undefined, RINGSIDE_DATA: library },
  });
  try {
    await photograph(app, library);
  } finally {
    await app.close();
    rmSync(library, { recursive: true, force: true });
  }
} else {
  ensureVirtualDisplay();
  const again = [process.execPath, import.meta.filename];
  process.exitCode = await foreground('xvfb-run', ['--auto-servernum', ...again]);
}
