import type { Page } from '@playwright/test';
import type { Bridge } from '@shared/ipc/bridge';
import type { Input, OperationName, Output } from '@shared/ipc/contract';

/** Asks the main process as the page would, and gives its answer or its refusal. */
export function ask(page: Page, name: string, input?: unknown) {
  return page.evaluate(
    async (request) => {
      const answer = await (globalThis as unknown as { ringside: Bridge }).ringside.call(
        request.name as OperationName,
        request.input as never,
      );
      return answer.ok ? { ok: answer.ok, value: [...answer.parcel][0] } : answer;
    },
    { name, input },
  );
}

export async function call<Name extends OperationName>(page: Page, name: Name, input: Input<Name>) {
  const answer = await ask(page, name, input);
  if (!answer.ok) throw new Error(answer.message);
  return answer.value as Output<Name>;
}

/** Draws a Scriptbot tournament called "Club night", as the editor has tests of its own. */
export function drawTournament(
  page: Page,
  entryIds: number[],
  terms: Partial<Input<'createTournament'>> = {},
) {
  return call(page, 'createTournament', {
    name: 'Club night',
    game: 'scriptbot',
    format: 'single',
    bestOf: 1,
    entryIds,
    mapVersionIds: [],
    seed: '1',
    settings: { rounds: 1 },
    timeLimitMs: null,
    ...terms,
  });
}
