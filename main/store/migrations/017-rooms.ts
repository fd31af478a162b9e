/**
 * A room, its people, and what they handed in. A member's entry is made for that room alone.
 * `practice` is the practice match that is due, as JSON.
 */
export const addRooms = `
  CREATE TABLE rooms (id INTEGER PRIMARY KEY, record TEXT NOT NULL) STRICT;

  CREATE TABLE room_members (
    id INTEGER PRIMARY KEY,
    room_id INTEGER NOT NULL REFERENCES rooms,
    name TEXT NOT NULL,
    name_key TEXT NOT NULL,
    token_hash TEXT NOT NULL UNIQUE,
    joined_at INTEGER NOT NULL,
    is_removed INTEGER NOT NULL DEFAULT 0,
    entry_id INTEGER UNIQUE REFERENCES entries,
    current_number INTEGER,
    chosen_after INTEGER NOT NULL DEFAULT 0,
    practice TEXT
  ) STRICT;
  CREATE UNIQUE INDEX room_members_by_name ON room_members (room_id, name_key) WHERE NOT is_removed;

  CREATE TABLE room_hand_ins (
    member_id INTEGER NOT NULL REFERENCES room_members,
    number INTEGER NOT NULL,
    version_id INTEGER NOT NULL UNIQUE REFERENCES versions,
    handed_in_at INTEGER NOT NULL,
    stage TEXT NOT NULL,
    problem TEXT,
    fix TEXT,
    PRIMARY KEY (member_id, number)
  ) STRICT;
  CREATE INDEX room_hand_ins_by_stage ON room_hand_ins (stage);

  CREATE TABLE room_matches (
    match_id INTEGER PRIMARY KEY REFERENCES matches,
    room_id INTEGER NOT NULL REFERENCES rooms,
    practice_of INTEGER REFERENCES room_members
  ) STRICT;
  CREATE INDEX room_matches_by_room ON room_matches (room_id, practice_of);
`;
