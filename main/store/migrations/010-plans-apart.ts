/** SQLite reads and writes a row whole, so a large plan made each count that was saved slow. */
export const keepPlansApart = `
  CREATE TABLE tournament_plans (
    tournament_id INTEGER PRIMARY KEY REFERENCES tournaments,
    plan TEXT NOT NULL
  ) STRICT;

  INSERT INTO tournament_plans SELECT id, plan FROM tournaments;
  ALTER TABLE tournaments DROP COLUMN plan;
`;
