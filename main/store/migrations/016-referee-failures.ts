/**
 * Work that a pack's referee has stopped. `added_hash` is the version that the game's id stood for
 * then, and `path` is where a version was last read from: either can lead to a mended version.
 */
export const addRefereeFailures = `
  CREATE TABLE referee_failures (
    kind TEXT NOT NULL,
    job_id INTEGER NOT NULL,
    pack_hash TEXT NOT NULL REFERENCES pack_versions,
    added_hash TEXT,
    message TEXT NOT NULL,
    PRIMARY KEY (kind, job_id)
  ) STRICT, WITHOUT ROWID;

  ALTER TABLE pack_versions ADD COLUMN path TEXT;
`;
