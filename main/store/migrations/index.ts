import { InputError } from '@shared/input-error';
import type { Connection } from '../connection';
import { createLibrary } from './001-library';
import { allowSharedTitles } from './002-shared-titles';
import { addTrials } from './003-trials';
import { addNightKeeping } from './004-night-keeping';
import { addMapLibrary } from './005-map-library';
import { addMatchSearch } from './006-match-search';
import { addLab } from './007-lab';
import { addGradings } from './008-gradings';
import { indexEdits } from './009-edit-index';
import { keepPlansApart } from './010-plans-apart';
import { addMatchPurposes } from './011-match-purposes';
import { keepUnreadMapText } from './012-unread-map-text';
import { addMainChoices } from './013-main-choices';
import { addPeople } from './014-people';
import { addPacks } from './015-packs';
import { addRefereeFailures } from './016-referee-failures';
import { addRooms } from './017-rooms';
import { addPlaces } from './018-places';
import { addVersionLabels } from './019-versions';
import { addSeasons } from './020-seasons';
import { indexMatchKinds } from './021-match-kinds';
import { addMeetings } from './022-meetings';

/** A library's `user_version` counts how many of these it has had. A released one never changes. */
export const migrations: readonly string[] = [
  createLibrary,
  allowSharedTitles,
  addTrials,
  addNightKeeping,
  addMapLibrary,
  addMatchSearch,
  addLab,
  addGradings,
  indexEdits,
  keepPlansApart,
  addMatchPurposes,
  keepUnreadMapText,
  addMainChoices,
  addPeople,
  addPacks,
  addRefereeFailures,
  addRooms,
  addPlaces,
  addVersionLabels,
  addSeasons,
  indexMatchKinds,
  addMeetings,
];

/** Refuses, before anything is written, a library that a later release has migrated. */
export function refuseNewer(version: number): void {
  if (version > migrations.length) {
    throw new InputError('This library was saved by a newer Ringside. Update to open it.');
  }
}

function schemaVersion(connection: Connection): number {
  const version = Number(connection.pragma('user_version'));
  refuseNewer(version);
  return version;
}

export function migrate(connection: Connection): void {
  if (schemaVersion(connection) === migrations.length) return;
  connection.transaction(() => {
    // Read again under the write lock: another process may have just done this.
    for (const migration of migrations.slice(schemaVersion(connection)))
      connection.script(migration);
    connection.pragma(`user_version = ${migrations.length}`);
  });
}
