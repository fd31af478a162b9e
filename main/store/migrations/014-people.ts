/**
 * Each author becomes a person. Two people may share a name, so `entries` loses its unique
 * author, which SQLite can only do by making the table again. `is_relabelled` marks an entry whose
 * name or author may differ from the copies in plans and replays.
 */
export const addPeople = `
  CREATE TABLE people (
    id INTEGER PRIMARY KEY,
    name TEXT NOT NULL,
    merged_into INTEGER REFERENCES people
  ) STRICT;
  CREATE INDEX people_by_name ON people (name);
  INSERT INTO people (name)
    SELECT author FROM entries WHERE author != '' GROUP BY author ORDER BY min(id);

  CREATE TABLE aliases (
    person_id INTEGER NOT NULL REFERENCES people,
    kind TEXT NOT NULL,
    text TEXT NOT NULL,
    UNIQUE (person_id, kind, text)
  ) STRICT;
  CREATE INDEX aliases_by_text ON aliases (kind, text);

  PRAGMA defer_foreign_keys = ON;
  CREATE INDEX warnings_while_moving ON match_warnings (entry_id);
  CREATE TABLE old_entries AS SELECT * FROM entries;
  DROP TABLE entries;
  CREATE TABLE entries (
    id INTEGER PRIMARY KEY,
    game TEXT NOT NULL,
    person_id INTEGER REFERENCES people,
    name TEXT NOT NULL,
    description TEXT NOT NULL,
    is_house INTEGER NOT NULL,
    is_archived INTEGER NOT NULL DEFAULT 0,
    is_relabelled INTEGER NOT NULL DEFAULT 0
  ) STRICT;
  INSERT INTO entries (id, game, person_id, name, description, is_house, is_archived)
    SELECT id, game, (SELECT id FROM people WHERE name = author), name, description, is_house,
      is_archived
    FROM old_entries;
  DROP TABLE old_entries;
  DROP INDEX warnings_while_moving;
  CREATE UNIQUE INDEX entries_by_name ON entries (game, name, coalesce(person_id, 0));
  CREATE INDEX entries_by_person ON entries (person_id);
  CREATE INDEX relabelled_entries ON entries (id) WHERE is_relabelled;

  CREATE VIEW credited_entries AS
    SELECT entries.*, coalesce(people.name, '') AS author
    FROM entries LEFT JOIN people ON people.id = person_id;

  CREATE TABLE entry_members (
    entry_id INTEGER NOT NULL REFERENCES entries,
    person_id INTEGER NOT NULL REFERENCES people,
    UNIQUE (entry_id, person_id)
  ) STRICT;
  CREATE INDEX entry_members_by_person ON entry_members (person_id);

  CREATE TABLE former_labels (
    entry_id INTEGER NOT NULL REFERENCES entries,
    person_id INTEGER REFERENCES people,
    author TEXT NOT NULL,
    name TEXT NOT NULL
  ) STRICT;
  CREATE INDEX former_labels_by_name ON former_labels (name);
  CREATE INDEX former_labels_by_entry ON former_labels (entry_id);

  CREATE TABLE corrections (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    made_at INTEGER NOT NULL,
    summary TEXT NOT NULL,
    undo_steps TEXT NOT NULL
  ) STRICT;

  ALTER TABLE followed_sources ADD COLUMN same_as_id INTEGER REFERENCES versions;
`;
