/** A map can be a draft, archived or renamed. A version keeps the name that it was played under. */
export const addMapLibrary = `
  ALTER TABLE map_versions ADD COLUMN name TEXT NOT NULL DEFAULT '';
  UPDATE map_versions SET name = (SELECT name FROM maps WHERE maps.id = map_id);
  ALTER TABLE maps DROP COLUMN name;
  ALTER TABLE map_versions ADD COLUMN is_playable INTEGER NOT NULL DEFAULT 1;
  ALTER TABLE maps ADD COLUMN is_archived INTEGER NOT NULL DEFAULT 0;
  ALTER TABLE maps ADD COLUMN follows_file INTEGER NOT NULL DEFAULT 1;

  CREATE TABLE map_drafts (
    id TEXT PRIMARY KEY,
    game TEXT NOT NULL,
    map_id INTEGER REFERENCES maps,
    name TEXT NOT NULL,
    text TEXT NOT NULL,
    updated_at INTEGER NOT NULL
  ) STRICT;
`;
