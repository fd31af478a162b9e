/**
 * A pack's versions are named by their files, and never change. `packs` says which version a game's
 * id stands for. Each distinct map of a pack is a built-in map, which its versions share.
 */
export const addPacks = `
  CREATE TABLE pack_versions (
    hash TEXT PRIMARY KEY,
    game TEXT NOT NULL,
    description TEXT NOT NULL,
    referee TEXT NOT NULL,
    created_at INTEGER NOT NULL,
    is_approved INTEGER NOT NULL DEFAULT 0
  ) STRICT;

  CREATE TABLE pack_files (
    pack_hash TEXT NOT NULL REFERENCES pack_versions,
    path TEXT NOT NULL,
    blob_hash TEXT NOT NULL REFERENCES blobs,
    PRIMARY KEY (pack_hash, path)
  ) STRICT, WITHOUT ROWID;

  CREATE TABLE pack_maps (
    pack_hash TEXT NOT NULL REFERENCES pack_versions,
    position INTEGER NOT NULL,
    map_id INTEGER NOT NULL REFERENCES maps,
    PRIMARY KEY (pack_hash, position)
  ) STRICT, WITHOUT ROWID;
  CREATE INDEX pack_maps_by_map ON pack_maps (map_id);

  CREATE TABLE packs (
    game TEXT PRIMARY KEY,
    hash TEXT NOT NULL REFERENCES pack_versions,
    origin TEXT NOT NULL,
    is_hidden INTEGER NOT NULL
  ) STRICT;
`;
