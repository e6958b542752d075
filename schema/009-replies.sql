-- How replies were understood. All of this is local.

-- The lines of a seat's file that were not in canonical spelling, as the JSON of as_read.h.
CREATE TABLE readings (
    game INTEGER NOT NULL REFERENCES games,
    seat TEXT NOT NULL,
    entry INTEGER NOT NULL,
    lines TEXT NOT NULL,
    PRIMARY KEY (game, seat, entry)
) WITHOUT ROWID;

-- A form's newest orders by mail that were not played.
CREATE TABLE unconfirmed (
    game INTEGER NOT NULL REFERENCES games,
    seat TEXT NOT NULL,
    form INTEGER NOT NULL,
    reference TEXT NOT NULL,  -- is in the answer, and cannot be guessed without the ticket
    orders TEXT NOT NULL,     -- those that a reply of "yes" plays, in canonical spelling; empty if there are none
    received TEXT NOT NULL,   -- as the player wrote them
    reading TEXT,             -- as in `readings`
    aside TEXT NOT NULL,      -- the player's other lines
    draft TEXT NOT NULL,      -- for mending: their lines, behind a + if good and a - if refused; or empty
    rest TEXT NOT NULL,       -- those that a reply of "drop" plays, as `orders`
    merged INTEGER NOT NULL,  -- 1 if `orders` are the draft, mended by a later mail
    message BLOB,             -- the mail, if it has files, until the seat's orders are accepted
    PRIMARY KEY (game, seat, form)
);
CREATE INDEX unconfirmed_by_reference ON unconfirmed (game, reference);
CREATE INDEX unconfirmed_with_files ON unconfirmed (game, seat) WHERE message IS NOT NULL;

-- Lines that a seat's mail program adds: they came both with its orders and with its yes to them.
CREATE TABLE footers (
    game INTEGER NOT NULL REFERENCES games,
    seat TEXT NOT NULL,
    lines TEXT NOT NULL,
    PRIMARY KEY (game, seat)
) WITHOUT ROWID;
