/** Sorts a game's matches by what they were played for, without reading their results. */
export const indexMatchKinds = `
  CREATE INDEX matches_by_kind ON matches (game, tournament_id, purpose);
`;
