/** A leaderboard's title can be shared. */
export const allowSharedTitles = `
  CREATE TABLE champions (
    tournament_id INTEGER NOT NULL REFERENCES tournaments,
    entry_id INTEGER NOT NULL REFERENCES entries,
    UNIQUE (tournament_id, entry_id)
  ) STRICT;

  INSERT INTO champions SELECT id, champion_id FROM tournaments WHERE champion_id IS NOT NULL;
  ALTER TABLE tournaments DROP COLUMN champion_id;
`;
