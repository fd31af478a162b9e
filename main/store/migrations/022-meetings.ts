/**
 * Results added up by who met whom, so that a profile never counts the matches themselves.
 * `shared/profile/meetings.ts` says what a row means. A 0 stands for no rival, or no tournament.
 */
export const addMeetings = `
  CREATE TABLE meetings (
    entry_id INTEGER NOT NULL,
    rival_id INTEGER NOT NULL,
    tournament_id INTEGER NOT NULL,
    played INTEGER NOT NULL,
    won INTEGER NOT NULL,
    lost INTEGER NOT NULL,
    PRIMARY KEY (entry_id, rival_id, tournament_id)
  ) STRICT, WITHOUT ROWID;

  INSERT INTO meetings
    SELECT entry_id, rival_id, coalesce(tournament_id, 0), count(*), sum(lead = 1), sum(lead = -1)
    FROM (
      SELECT own.match_id, own.player_id AS entry_id, rival.player_id AS rival_id,
        sign(rival.rank - own.rank) AS lead
      FROM match_seats AS own
      JOIN match_seats AS rival ON rival.match_id = own.match_id AND rival.player_id != own.player_id
      UNION
      SELECT match_id, player_id, 0, CASE outcome WHEN 'won' THEN 1 WHEN 'lost' THEN -1 ELSE 0 END
      FROM match_seats
    )
    JOIN matches ON matches.id = match_id
    GROUP BY 1, 2, 3;
`;
