import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import Database from 'better-sqlite3';
import { expect } from 'vitest';
import { range } from '@shared/collections';
import { Random } from '@shared/random';
import { commandLine } from './cli';
import { brawl, hitter } from './scriptbot';

/**
 * Kills a double elimination `kills` times with SIGKILL, resumes it each time, and expects it to end
 * as one left alone. Every third kill falls in start-up or the first match, and the rest after a save.
 */
export async function expectToSurviveKills(kills: number, entrants: number) {
  const files = {
    ...Object.fromEntries(range(entrants).map((bot) => [`bots/bot${bot}.js`, hitter(bot % 4)])),
    ...brawl.files,
  };

  const cup = ['tournament', ...brawl.terms, '--format', 'double', '--entries', 'bots'];
  cup.push('--time-limit', '60000');
  const undisturbed = await commandLine(files).json(...cup, '--jobs', '1');

  // Ringside's own Node starts bots more slowly, which leaves matches for every kill to fall in.
  const cli = commandLine(files, { RINGSIDE_USE_JAVASCRIPT: '' });
  const random = Random.forPurpose('8', 'kills');
  let [kept, told, firstResultMs] = [[] as unknown[], 0, 0];
  for (const kill of range(kills)) {
    const started = performance.now();
    const run = cli.run(...(kill === 0 ? cup : ['tournament', '--resume']), '--jobs', '2');
    const hasResult = new Promise<void>((resolve) => {
      run.stderr.on('data', (chunk) => resultLines(String(chunk)) > 0 && resolve());
    });
    if (kill % 3 === 2) {
      await Promise.race([hasResult, sleep((firstResultMs * random.below(100)) / 100)]);
    } else {
      await Promise.race([hasResult, run]);
      firstResultMs = performance.now() - started;
      await sleep(random.below(100));
    }
    run.kill('SIGKILL');
    const { signal, stderr } = await run;
    expect(signal, stderr).toBe('SIGKILL');

    const saved = savedMatches(cli.data);
    told += resultLines(stderr);
    expect(saved.length).toBeGreaterThanOrEqual(told);
    expect(saved.slice(0, kept.length)).toEqual(kept);
    kept = saved;
  }

  expect(await cli.json('tournament', '--resume')).toEqual(undisturbed);
  expect(await cli.json('tournament', '--resume')).toEqual(undisturbed);
  const saved = savedMatches(cli.data);
  expect(saved.slice(0, kept.length)).toEqual(kept);
  expect(saved).toHaveLength(undisturbed.matches.length);
  return { matches: saved.length, savedBetweenKills: kept.length };
}

function resultLines(stderr: string): number {
  return stderr.match(/: 1\. bot/g)?.length ?? 0;
}

/** Read only, so that the log is left for the next run to recover. */
function savedMatches(folder: string): unknown[] {
  const file = join(folder, 'library.sqlite');
  const database = new Database(file, { readonly: true });
  try {
    expect(database.pragma('integrity_check', { simple: true })).toBe('ok');
    const sql = `SELECT id, fixture_key, played_at, result, hex(content) AS replay
      FROM matches LEFT JOIN replays ON match_id = id ORDER BY id`;
    const rows = database.prepare(sql).all();
    expect(rows.filter(({ replay }) => replay === '')).toEqual([]);
    return rows;
  } finally {
    database.close();
  }
}
