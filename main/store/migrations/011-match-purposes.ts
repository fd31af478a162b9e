/** What a match outside any tournament or comparison was played for. Null for a quick match. */
export const addMatchPurposes = `
  ALTER TABLE matches ADD COLUMN purpose TEXT;
  UPDATE matches SET purpose = 'grading' WHERE id IN (SELECT match_id FROM grading_matches);
`;
