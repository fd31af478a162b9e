/** A version is tried before it competes, and approved first where it cannot be sandboxed. */
export const addTrials = `
  ALTER TABLE versions ADD COLUMN is_approved INTEGER NOT NULL DEFAULT 0;
  UPDATE versions SET is_approved = 1 WHERE entry_id IN (SELECT id FROM entries WHERE is_house);

  CREATE TABLE trials (version_id INTEGER PRIMARY KEY REFERENCES versions, fault TEXT) STRICT;
`;
