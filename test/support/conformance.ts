import { existsSync, readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { describe, it } from 'vitest';

/** The conformance data is other people's work, so it lives beside the repository, not in it. */
export function conformancePath(...parts: string[]): string {
  return resolve(import.meta.dirname, '../../../shared/conformance', ...parts);
}

/** One value for each line of a `.jsonl.gz` file, such as `scriptbot/traces.jsonl.gz`. */
export function readTraces(name: string) {
  return parseLines(gunzipSync(readFileSync(conformancePath(name))).toString('utf8'));
}

/** The few recordings of a game that are kept in the repository. */
export function fixtureTraces(game: string) {
  return parseLines(
    readFileSync(resolve(import.meta.dirname, '../fixtures', game, 'traces.jsonl'), 'utf8'),
  );
}

function parseLines(text: string) {
  return text
    .trimEnd()
    .split('\n')
    .map((line) => JSON.parse(line));
}

/** Like `describe`, but without the data `body` is never run, and the output says why. */
export function describeWithConformance(title: string, body: () => void): void {
  describe(`${title}`, () => {
    if (existsSync(conformancePath())) return body();
    const reason = `there is no conformance data in ${conformancePath()}`;
    // oxlint-disable-next-line vitest/expect-expect -- it exists only to be reported as skipped
    it('needs the conformance data', ({ skip }) => {
      console.warn(`Skipping "${title}": ${reason}.`);
      skip(reason);
    });
  });
}
