import type { EditRequest, Requested } from '@shared/tournament/edits/edit';
import type { EditMade } from '@shared/tournament/log';

/** An edit as the organiser begins it. The dialog asks for whatever is still open. */
export type Intent =
  | { readonly kind: 'undo'; readonly edit: number }
  | { readonly kind: 'edit'; readonly edit: EditRequest; readonly note?: string }
  | { readonly kind: 'latecomer' }
  | { readonly kind: 'swap'; readonly entrant: number }
  | { readonly kind: 'choose-entrant'; readonly change: EntrantChange; readonly entrant?: number };

type EntrantChange = 'swap' | Requested<'exit'>['exit'];

/** Makes an undone edit again, as a new one. */
export function redoing({ edit, note }: EditMade): Intent {
  const request =
    edit.kind === 'latecomer' ? { kind: edit.kind, entryId: edit.entrant.entryId } : edit;
  return { kind: 'edit', edit: request, note };
}

const titles: Record<Exclude<EditRequest['kind'], 'exit'> | 'undo', string> = {
  undo: 'Undo a change',
  move: 'Change the draw',
  round: 'Change a round',
  latecomer: 'Add a latecomer',
  swap: 'Swap in another version',
  replay: 'Play a match again',
  overrule: 'Overrule a result',
  pack: 'Play another version of the game',
};
const exitTitles: Record<Requested<'exit'>['exit'], string> = {
  withdrawn: 'Withdraw an entrant',
  disqualified: 'Disqualify an entrant',
};

export function titleOfIntent(intent: Intent): string {
  if (intent.kind === 'choose-entrant')
    return intent.change === 'swap' ? titles.swap : exitTitles[intent.change];
  const subject = intent.kind === 'edit' ? intent.edit : intent;
  return subject.kind === 'exit' ? exitTitles[subject.exit] : titles[subject.kind];
}
