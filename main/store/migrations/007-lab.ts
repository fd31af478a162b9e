/** Comparisons, and the entries that follow their source. A match has one place in a plan. */
export const addLab = `
  CREATE TABLE comparisons (
    id INTEGER PRIMARY KEY,
    game TEXT NOT NULL,
    created_at INTEGER NOT NULL,
    plan TEXT NOT NULL,
    verdict TEXT,
    is_archived INTEGER NOT NULL DEFAULT 0
  ) STRICT;

  CREATE TABLE comparison_matches (
    comparison_id INTEGER NOT NULL REFERENCES comparisons,
    position INTEGER NOT NULL,
    match_id INTEGER NOT NULL UNIQUE REFERENCES matches,
    course TEXT NOT NULL,
    players TEXT NOT NULL,
    PRIMARY KEY (comparison_id, position)
  ) STRICT, WITHOUT ROWID;

  CREATE TABLE followed_sources (
    entry_id INTEGER PRIMARY KEY REFERENCES entries,
    path TEXT NOT NULL,
    problem TEXT
  ) STRICT;
`;
