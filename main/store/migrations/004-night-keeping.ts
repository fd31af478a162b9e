/** A tournament can be archived, and its voided matches are left out of its count. */
export const addNightKeeping = `
  ALTER TABLE tournaments ADD COLUMN is_archived INTEGER NOT NULL DEFAULT 0;
  ALTER TABLE tournaments ADD COLUMN match_count INTEGER;
`;
