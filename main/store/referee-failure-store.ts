import type { RefereeFailureRecord } from '@shared/ipc/mending';
import type { StoredJob } from '@shared/records/jobs';
import type { Connection } from './connection';

export interface StoredFailure extends RefereeFailureRecord {
  /** The game's version in the library, if that was added after the failed one or since it failed. */
  readonly newerHash: string | null;
}

/** Why a tournament, a comparison or a grading last stopped, if a pack's referee was the cause. */
export class RefereeFailureStore {
  constructor(private readonly connection: Connection) {}

  record({ kind, id }: StoredJob, packHash: string, message: string): void {
    this.connection.run(
      `INSERT OR REPLACE INTO referee_failures
       SELECT ?, ?, failed.hash, packs.hash, ?
       FROM pack_versions AS failed LEFT JOIN packs ON packs.game = failed.game AND origin != 'played'
       WHERE failed.hash = ?`,
      kind,
      id,
      message,
      packHash,
    );
  }

  find({ kind, id }: StoredJob): StoredFailure | undefined {
    return this.connection.get<StoredFailure>(
      `SELECT pack_hash AS packHash, message, failed.path,
         iif(added.hash != pack_hash AND (added.hash IS NOT added_hash OR added.rowid > failed.rowid),
           added.hash, NULL) AS newerHash
       FROM referee_failures JOIN pack_versions AS failed ON failed.hash = pack_hash
       LEFT JOIN packs ON packs.game = failed.game AND origin != 'played'
       LEFT JOIN pack_versions AS added ON added.hash = packs.hash
       WHERE kind = ? AND job_id = ?`,
      kind,
      id,
    );
  }

  forget({ kind, id }: StoredJob): void {
    this.connection.run('DELETE FROM referee_failures WHERE kind = ? AND job_id = ?', kind, id);
  }
}
