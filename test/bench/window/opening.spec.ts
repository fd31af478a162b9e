import { join } from 'node:path';
import { recordOutcome } from '@main/features/tournaments/record-outcome';
import { Library } from '@main/store/library';
import { PaperTournament } from '../../support/paper-tournament';
import { addField, addTournament } from '../fields';
import { median, report } from '../measure';
import { test } from './full-library';
import { act, type Spot, traced } from './tasks';

function addRoundRobin(library: Library, isPlayed: boolean): void {
  const id = addTournament(library, 'round-robin', addField(library, 'spider-attack', 256));
  if (!isPlayed) return;
  const paper = new PaperTournament(library.tournaments.get(id).plan).play();
  library.tournaments.append(id, paper.log);
  recordOutcome(library, id, paper.bracket);
}

for (const isPlayed of [true, false]) {
  const title = `opening ${isPlayed ? 'a played' : 'an unplayed'} round robin of 256`;
  test(title, async ({ full }) => {
    const library = new Library(join(full.folder, 'library'));
    library.transaction(() => addRoundRobin(library, isPlayed));
    library.close();
    await full.launch();
    const { page } = full;
    const open = async () => {
      // A new page has no answers cached.
      await page.evaluate(() => localStorage.clear());
      await page.reload();
      await page.locator('article').first().waitFor();
      const [row, bracket]: Spot[] = [
        ['article button', 'round-robin of 256'],
        ['[data-card], [data-far]'],
      ];
      return traced(full, async () => {
        if (!isPlayed) return act(page, row, bracket);
        // A finished tournament opens on its story.
        const tab: Spot = ['[role=tab]', 'Bracket'];
        return (await act(page, row, tab)) + (await act(page, tab, bracket));
      });
    };
    const runs = [await open(), await open(), await open()];
    const shownMs = median(runs.map(({ result }) => result)).toFixed(0);
    for (const [thread, name] of [
      ['window', 'window'],
      ['main', 'main process'],
    ] as const) {
      const cpuMs = median(runs.map((run) => run[thread].cpuMs)).toFixed(0);
      report(
        `The ${name}’s longest task in ${title}, CPU ms`,
        median(runs.map((run) => run[thread].longestCpuMs)),
        { atMost: 100 },
        `all its tasks ${cpuMs} ms; shown after ${shownMs} ms by the clock`,
      );
    }
  });
}
