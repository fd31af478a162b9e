/** Each finished tournament's final places. They need the bracket, so `recordOlderPlaces` fills them in. */
export const addPlaces = `
  CREATE TABLE places (
    tournament_id INTEGER NOT NULL REFERENCES tournaments,
    position INTEGER NOT NULL,
    entry_id INTEGER NOT NULL REFERENCES entries,
    rank INTEGER NOT NULL,
    exit TEXT,
    PRIMARY KEY (tournament_id, position)
  ) STRICT, WITHOUT ROWID;
  CREATE INDEX places_by_entry ON places (entry_id);
`;
