/** Tells whether a tournament was ever edited without reading its log. */
export const indexEdits = `
  CREATE INDEX tournament_edits ON tournament_log (tournament_id) WHERE entry ->> 'type' = 'edit';
`;
