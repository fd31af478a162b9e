/**
 * An entry's current version is its newest, unless an earlier one has been chosen since that was
 * added. Every query asks `current_versions`.
 */
export const addVersionLabels = `
  ALTER TABLE versions ADD COLUMN label TEXT NOT NULL DEFAULT '';
  ALTER TABLE versions ADD COLUMN note TEXT NOT NULL DEFAULT '';
  ALTER TABLE entries ADD COLUMN chosen_version_id INTEGER REFERENCES versions;

  CREATE VIEW current_versions AS
    SELECT id AS entry_id, coalesce(chosen_version_id,
      (SELECT id FROM versions WHERE entry_id = entries.id ORDER BY number DESC LIMIT 1)) AS version_id
    FROM entries;
`;
