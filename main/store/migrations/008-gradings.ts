/** A grading is one JSON document, and the matches that its groups have played against the reference bot. */
export const addGradings = `
  CREATE TABLE gradings (
    id INTEGER PRIMARY KEY,
    created_at INTEGER NOT NULL,
    is_archived INTEGER NOT NULL DEFAULT 0,
    content TEXT NOT NULL
  ) STRICT;

  CREATE TABLE grading_matches (
    grading_id INTEGER NOT NULL REFERENCES gradings,
    group_id INTEGER NOT NULL,
    contest TEXT NOT NULL,
    match_id INTEGER NOT NULL REFERENCES matches,
    elapsed_ms INTEGER NOT NULL,
    PRIMARY KEY (grading_id, group_id, contest)
  ) STRICT;
`;
