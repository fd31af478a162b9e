/** An id is never used twice, so a screen that is left open cannot come to show another season. */
export const addSeasons = `
  CREATE TABLE seasons (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    name TEXT NOT NULL UNIQUE,
    points TEXT NOT NULL,
    best INTEGER,
    closes_shows INTEGER NOT NULL
  ) STRICT;

  CREATE TABLE season_nights (
    season_id INTEGER NOT NULL REFERENCES seasons ON DELETE CASCADE,
    tournament_id INTEGER NOT NULL REFERENCES tournaments,
    PRIMARY KEY (season_id, tournament_id)
  ) STRICT, WITHOUT ROWID;
`;
