-- The journal. Its tables are of three kinds:
--   lasting   the games themselves: hashed, exported, and never changed
--   local     the host's alone: addresses, seeds, tickets and mail; never hashed or exported
--   derived   shortcuts that can be made again from the lasting tables
-- Times are UTC, as 2026-08-04T12:00:00Z.

---------------------------------------------------------------- lasting

CREATE TABLE games (
    id INTEGER PRIMARY KEY,
    name TEXT NOT NULL UNIQUE COLLATE NOCASE
);

-- docs/formats.md gives the lines of `public`, and how `hash` is made.
CREATE TABLE entries (
    game INTEGER NOT NULL REFERENCES games,
    number INTEGER NOT NULL,
    hash TEXT NOT NULL,
    public TEXT NOT NULL,
    PRIMARY KEY (game, number)
);

-- Every entry has one for each seat, in the scenario's order, and then one for the umpire.
CREATE TABLE sealed_parts (
    game INTEGER NOT NULL,
    entry INTEGER NOT NULL,
    place INTEGER NOT NULL,
    owner TEXT NOT NULL,
    salt TEXT NOT NULL,
    text TEXT NOT NULL,
    PRIMARY KEY (game, entry, place),
    FOREIGN KEY (game, entry) REFERENCES entries
) WITHOUT ROWID;

CREATE TRIGGER games_stay BEFORE DELETE ON games
BEGIN SELECT RAISE(ABORT, 'the journal is append-only'); END;
CREATE TRIGGER games_stay_the_same BEFORE UPDATE ON games
BEGIN SELECT RAISE(ABORT, 'the journal is append-only'); END;
CREATE TRIGGER entries_stay BEFORE DELETE ON entries
BEGIN SELECT RAISE(ABORT, 'the journal is append-only'); END;
CREATE TRIGGER entries_stay_the_same BEFORE UPDATE ON entries
BEGIN SELECT RAISE(ABORT, 'the journal is append-only'); END;
CREATE TRIGGER sealed_parts_stay BEFORE DELETE ON sealed_parts
BEGIN SELECT RAISE(ABORT, 'the journal is append-only'); END;
CREATE TRIGGER sealed_parts_stay_the_same BEFORE UPDATE ON sealed_parts
BEGIN SELECT RAISE(ABORT, 'the journal is append-only'); END;

---------------------------------------------------------------- local

-- How the host runs a game: its signing key, the sender of its mail, and so on.
CREATE TABLE settings (
    game INTEGER NOT NULL REFERENCES games,
    key TEXT NOT NULL,
    value TEXT NOT NULL,
    PRIMARY KEY (game, key)
) WITHOUT ROWID;

-- Where mail goes. `viewer` is a seat, 'umpire' or 'spectator'.
CREATE TABLE addresses (
    game INTEGER NOT NULL REFERENCES games,
    viewer TEXT NOT NULL,
    address TEXT NOT NULL COLLATE NOCASE,
    name TEXT,
    UNIQUE (game, viewer, address)
);

-- Seeds are numbered from 1, the secret ones apart from the others.
CREATE TABLE seeds (
    game INTEGER NOT NULL REFERENCES games,
    secret INTEGER NOT NULL,
    number INTEGER NOT NULL,
    seed TEXT NOT NULL,
    PRIMARY KEY (game, secret, number)
) WITHOUT ROWID;

CREATE TABLE forms (
    game INTEGER NOT NULL REFERENCES games,
    seat TEXT NOT NULL,
    number INTEGER NOT NULL,
    secret TEXT NOT NULL,  -- the ticket is the number, a hyphen and this
    spent_by INTEGER,      -- the entry that used it
    fingerprint TEXT,      -- of that entry's orders, so that the same block again is known
    received TEXT,         -- those orders as the player wrote them
    PRIMARY KEY (game, seat, number)
) WITHOUT ROWID;

-- A mail is owed from the commit of its entry. Its body is made from the journal when it is written.
CREATE TABLE mails (
    id INTEGER PRIMARY KEY,
    game INTEGER NOT NULL REFERENCES games,
    viewer TEXT NOT NULL,
    entry INTEGER NOT NULL,
    since INTEGER NOT NULL,  -- the last entry that this viewer had heard of
    address TEXT NOT NULL,
    name TEXT,
    subject TEXT NOT NULL,
    message_id TEXT NOT NULL,
    created TEXT NOT NULL,
    sent TEXT
);
CREATE INDEX mails_by_entry ON mails (game, viewer, entry);

-- Entries whose reports and mails are not yet on the disk. The next command writes them.
CREATE TABLE unwritten (
    game INTEGER NOT NULL,
    entry INTEGER NOT NULL,
    PRIMARY KEY (game, entry)
) WITHOUT ROWID;

---------------------------------------------------------------- derived

-- Each game after its last entry. One that does not fit that entry is ignored.
CREATE TABLE snapshots (
    game INTEGER PRIMARY KEY REFERENCES games,
    paperwork TEXT NOT NULL,
    state BLOB NOT NULL
);

-- The cuts so far, in games where the host plays and each must be new.
CREATE TABLE cuts (
    game INTEGER NOT NULL,
    cut TEXT NOT NULL,
    PRIMARY KEY (game, cut)
) WITHOUT ROWID;
