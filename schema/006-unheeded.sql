-- Mail that pbem did not act on, and mail that the host has seen. All of this is local.

ALTER TABLE arrivals ADD COLUMN unheeded INTEGER NOT NULL DEFAULT 0;  -- is on the desk until the host dismisses it
ALTER TABLE arrivals ADD COLUMN words TEXT;                           -- what its writer said beside any orders
UPDATE arrivals SET unheeded = 1 WHERE fate = 'failed';
CREATE INDEX arrivals_unheeded ON arrivals (game) WHERE unheeded;

-- The newest mail that has orders on a form's ticket, and was not obeyed because of how it came.
CREATE TABLE holds (
    game INTEGER NOT NULL REFERENCES games,
    seat TEXT NOT NULL,
    form INTEGER NOT NULL,
    fingerprint TEXT NOT NULL,  -- its arrival's
    message BLOB NOT NULL,      -- to be played if the seat's own address confirms it
    PRIMARY KEY (game, seat)
);

-- The start of the last fetch that left nothing in the folder unread, in seconds since 1970.
ALTER TABLE cursors ADD COLUMN heard INTEGER NOT NULL DEFAULT 0;

-- `pbem mail show` has printed it.
ALTER TABLE mails ADD COLUMN shown INTEGER NOT NULL DEFAULT 0;
