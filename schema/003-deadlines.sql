-- Deadlines, seats that change hands, and the host's desk. In these tables an instant is a number of
-- seconds since 1970 UTC, and a length of time is in seconds.

---------------------------------------------------------------- local

-- Each time that a seat is asked for a decision. Its clock starts when the seat's next mail is sent.
CREATE TABLE waits (
    game INTEGER NOT NULL REFERENCES games,
    seat TEXT NOT NULL,
    entry INTEGER NOT NULL,    -- the one that asked
    asked INTEGER NOT NULL,
    allowed INTEGER NOT NULL,  -- with its extensions; 0 for no deadline
    claimed INTEGER NOT NULL DEFAULT 0,  -- the part of that which the player asked for
    stage INTEGER NOT NULL DEFAULT 0,    -- the last thing done about it: enum stage in waits.h
    ended_by INTEGER,          -- the entry that answered or withdrew it
    ended INTEGER,
    PRIMARY KEY (game, seat, entry)
) WITHOUT ROWID;
CREATE INDEX open_waits ON waits (game) WHERE ended_by IS NULL;

-- Holidays and pauses, during which a clock stands still.
CREATE TABLE stops (
    game INTEGER NOT NULL REFERENCES games,
    seat TEXT,                -- NULL for every seat
    since INTEGER NOT NULL,
    until INTEGER NOT NULL    -- the largest integer, for a pause that has not ended
);
CREATE INDEX stops_by_game ON stops (game, since);

-- Who takes a seat if a handover is agreed. No entry holds an address.
CREATE TABLE successors (
    game INTEGER NOT NULL REFERENCES games,
    entry INTEGER NOT NULL,  -- the one that made or proposed the handover
    address TEXT NOT NULL,
    name TEXT
);

CREATE TABLE tags (
    tag TEXT NOT NULL COLLATE NOCASE,
    game INTEGER NOT NULL REFERENCES games,
    PRIMARY KEY (game, tag)
) WITHOUT ROWID;

---------------------------------------------------------------- derived

-- Each game's status as JSON, so that the desk need load no scenario. One whose head is not the game's is ignored.
CREATE TABLE summaries (
    game INTEGER PRIMARY KEY REFERENCES games,
    head TEXT NOT NULL,
    status TEXT NOT NULL
);
