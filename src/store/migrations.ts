/**
 * The store's format is the number of these that it has had. Users' stores depend on each one as it stands: a change,
 * also to the JSON inside a column, is a new entry.
 */
export const migrations: readonly string[] = [
  `
  CREATE TABLE sessions (
    id TEXT PRIMARY KEY,
    app TEXT NOT NULL,
    created_at INTEGER NOT NULL,
    updated_at INTEGER NOT NULL,
    steps INTEGER NOT NULL,
    options TEXT NOT NULL,
    state TEXT NOT NULL
  ) STRICT;
  CREATE INDEX sessions_by_time ON sessions (updated_at);

  CREATE TABLE screens (id TEXT PRIMARY KEY, content BLOB NOT NULL) STRICT;

  CREATE TABLE steps (
    session TEXT NOT NULL REFERENCES sessions ON DELETE CASCADE,
    number INTEGER NOT NULL,
    screen TEXT REFERENCES screens,
    content TEXT NOT NULL,
    PRIMARY KEY (session, number)
  ) STRICT;
  CREATE INDEX steps_by_screen ON steps (screen);

  CREATE TABLE memory (app TEXT NOT NULL, key TEXT NOT NULL, content TEXT NOT NULL, PRIMARY KEY (app, key)) STRICT;

  CREATE TABLE model_replies (key TEXT PRIMARY KEY, reply TEXT NOT NULL) STRICT;
  `,
  'CREATE TABLE screenshots (screen TEXT PRIMARY KEY REFERENCES screens ON DELETE CASCADE, png BLOB NOT NULL) STRICT;',
  `
  CREATE TABLE guests (session TEXT PRIMARY KEY REFERENCES sessions ON DELETE CASCADE) STRICT;

  CREATE TABLE guest_memory (
    session TEXT NOT NULL REFERENCES guests ON DELETE CASCADE,
    app TEXT NOT NULL,
    key TEXT NOT NULL,
    content TEXT NOT NULL,
    PRIMARY KEY (session, app, key)
  ) STRICT;
  `,
  // Until now an outcome gave the app's message, and the guard's hold, only within its sentence.
  `
  UPDATE steps
  SET content = json_set(content, '$.outcome.message', substr(why, 15, length(why) - 15))
  FROM (SELECT rowid AS id, content ->> '$.outcome.why' AS why FROM steps WHERE json_valid(content)) AS outcomes
  WHERE steps.rowid = outcomes.id AND why GLOB 'the app said "*"';

  UPDATE steps
  SET content = json_set(content, '$.outcome.isHeld', json('true'))
  WHERE json_valid(content) AND EXISTS (
    SELECT 1 FROM json_each(content, '$.heldBack') WHERE instr(content ->> '$.outcome.why', value ->> 'why') = 1
  );
  `,
];
