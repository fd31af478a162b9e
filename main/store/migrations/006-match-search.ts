/**
 * Each thing that history is filtered by gets an index that covers it, in order of match.
 * `player_id` is the entry that the seat’s version belongs to.
 */
export const addMatchSearch = `
  ALTER TABLE match_seats ADD COLUMN player_id INTEGER;
  ALTER TABLE match_seats ADD COLUMN outcome TEXT;
  UPDATE match_seats AS own SET
    player_id = (SELECT entry_id FROM versions WHERE id = own.version_id),
    outcome = (
      SELECT CASE
        WHEN count(*) = 0 THEN NULL
        WHEN own.rank > 1 THEN 'lost'
        WHEN min(other.rank) = 1 THEN 'drawn'
        ELSE 'won'
      END
      FROM match_seats AS other WHERE other.match_id = own.match_id AND other.seat != own.seat
    );

  CREATE TABLE match_warnings (
    match_id INTEGER NOT NULL REFERENCES matches,
    seat INTEGER NOT NULL,
    kind TEXT NOT NULL,
    entry_id INTEGER NOT NULL REFERENCES entries,
    count INTEGER NOT NULL,
    PRIMARY KEY (match_id, seat, kind)
  ) STRICT, WITHOUT ROWID;

  CREATE INDEX matches_by_game ON matches (game, id, map_version_id);
  CREATE INDEX match_seats_by_entry ON match_seats (player_id, match_id, outcome);
  CREATE INDEX match_seats_by_outcome ON match_seats (outcome, match_id);
  CREATE INDEX match_warnings_by_kind ON match_warnings (kind, match_id, entry_id);
`;
