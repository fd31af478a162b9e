export const createLibrary = `
  CREATE TABLE entries (
    id INTEGER PRIMARY KEY,
    game TEXT NOT NULL,
    author TEXT NOT NULL,
    name TEXT NOT NULL,
    description TEXT NOT NULL,
    is_house INTEGER NOT NULL,
    is_archived INTEGER NOT NULL DEFAULT 0,
    UNIQUE (game, author, name)
  ) STRICT;

  CREATE TABLE versions (
    id INTEGER PRIMARY KEY,
    entry_id INTEGER NOT NULL REFERENCES entries,
    number INTEGER NOT NULL,
    hash TEXT NOT NULL,
    language TEXT NOT NULL,
    main_file TEXT NOT NULL,
    created_at INTEGER NOT NULL,
    UNIQUE (entry_id, number)
  ) STRICT;

  CREATE TABLE blobs (hash TEXT PRIMARY KEY, content BLOB NOT NULL) STRICT;

  CREATE TABLE version_files (
    version_id INTEGER NOT NULL REFERENCES versions,
    path TEXT NOT NULL,
    blob_hash TEXT NOT NULL REFERENCES blobs,
    PRIMARY KEY (version_id, path)
  ) STRICT, WITHOUT ROWID;

  CREATE TABLE maps (
    id INTEGER PRIMARY KEY,
    game TEXT NOT NULL,
    name TEXT NOT NULL,
    is_built_in INTEGER NOT NULL
  ) STRICT;

  CREATE TABLE map_versions (
    id INTEGER PRIMARY KEY,
    map_id INTEGER NOT NULL REFERENCES maps,
    text TEXT NOT NULL
  ) STRICT;
  CREATE INDEX map_versions_by_map ON map_versions (map_id);

  CREATE TABLE tournaments (
    id INTEGER PRIMARY KEY,
    name TEXT NOT NULL,
    game TEXT NOT NULL,
    format TEXT NOT NULL,
    entrant_count INTEGER NOT NULL,
    created_at INTEGER NOT NULL,
    champion_id INTEGER REFERENCES entries,
    plan TEXT NOT NULL
  ) STRICT;

  CREATE TABLE tournament_log (
    id INTEGER PRIMARY KEY,
    tournament_id INTEGER NOT NULL REFERENCES tournaments,
    entry TEXT NOT NULL
  ) STRICT;
  CREATE INDEX tournament_log_by_tournament ON tournament_log (tournament_id);

  CREATE TABLE matches (
    id INTEGER PRIMARY KEY,
    game TEXT NOT NULL,
    map_version_id INTEGER REFERENCES map_versions,
    tournament_id INTEGER REFERENCES tournaments,
    fixture_key TEXT,
    played_at INTEGER NOT NULL,
    result TEXT NOT NULL,
    UNIQUE (tournament_id, fixture_key)
  ) STRICT;

  CREATE TABLE match_seats (
    match_id INTEGER NOT NULL REFERENCES matches,
    seat INTEGER NOT NULL,
    version_id INTEGER NOT NULL REFERENCES versions,
    rank INTEGER NOT NULL,
    status TEXT NOT NULL,
    PRIMARY KEY (match_id, seat)
  ) STRICT, WITHOUT ROWID;
  CREATE INDEX match_seats_by_version ON match_seats (version_id, match_id);

  CREATE TABLE replays (
    match_id INTEGER PRIMARY KEY REFERENCES matches,
    content BLOB NOT NULL
  ) STRICT;

  CREATE TABLE preferences (key TEXT PRIMARY KEY, value TEXT NOT NULL) STRICT;
`;
