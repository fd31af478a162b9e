import { plainText } from '@shared/plain-text';
import { missingName, notesOn } from '@shared/records/hand-in';
import type { Proposal } from '@main/features/entries/read-submissions';
import { say } from './output';

/** Says what the window's preview would show of an export: teams, attempts and missing names. */
export function sayHandInNotes(proposals: readonly Proposal[]): void {
  for (const { name, handIn } of proposals) {
    if (!handIn) continue;
    const notes = notesOn(handIn);
    if (handIn.isNameMissing)
      notes.push(`${missingName(handIn)} To name the author, add the export in the window.`);
    if (notes.length > 0) say(plainText(`${name}: ${notes.join(' ')}`));
  }
}
