-- Mail in both directions. All of these tables are local.

-- report  what an entry owes; only these count as a viewer's having heard
-- copy    a report, sent again
-- notice  any other mail; its text is stored, since the journal could not make it again
ALTER TABLE mails ADD COLUMN kind TEXT NOT NULL DEFAULT 'report';
ALTER TABLE mails ADD COLUMN text TEXT;
ALTER TABLE mails ADD COLUMN in_reply_to TEXT;
ALTER TABLE mails ADD COLUMN rationed INTEGER NOT NULL DEFAULT 0;   -- counts against its address's daily refusals (1) or other answers (2)
ALTER TABLE mails ADD COLUMN undrafted INTEGER NOT NULL DEFAULT 0;  -- a notice that is not yet in the outbox

-- Why a mail has not arrived: it is 'deferred', 'parked' or 'bounced', for the reason in `cause`.
ALTER TABLE mails ADD COLUMN trouble TEXT;
ALTER TABLE mails ADD COLUMN cause TEXT;
ALTER TABLE mails ADD COLUMN attempts INTEGER NOT NULL DEFAULT 0;
ALTER TABLE mails ADD COLUMN next_try TEXT;

CREATE INDEX mails_by_message_id ON mails (message_id);
CREATE INDEX mails_by_sending ON mails (sent);
CREATE INDEX mails_rationed ON mails (address COLLATE NOCASE, created) WHERE rationed;
CREATE INDEX mails_undrafted ON mails (id) WHERE undrafted;
CREATE INDEX mails_in_trouble ON mails (game) WHERE trouble IS NOT NULL;
CREATE INDEX addresses_by_address ON addresses (address);

-- A bounce is over once a later mail of that game has gone to the same address.
CREATE VIEW stuck_mails AS
SELECT * FROM mails AS stuck
WHERE trouble IS NOT NULL AND (sent IS NULL OR NOT EXISTS (
    SELECT 1 FROM mails
    WHERE game = stuck.game AND viewer = stuck.viewer AND address = stuck.address AND id > stuck.id
        AND +sent IS NOT NULL));

CREATE TABLE enclosures (
    mail INTEGER NOT NULL REFERENCES mails,
    name TEXT NOT NULL,
    type TEXT NOT NULL,
    content BLOB NOT NULL
);
CREATE INDEX enclosures_by_mail ON enclosures (mail);

-- Every mail that came, written in the transaction of whatever it caused.
CREATE TABLE arrivals (
    id INTEGER PRIMARY KEY,
    fingerprint TEXT NOT NULL UNIQUE,  -- the same for the same mail, by whatever way it comes
    arrived TEXT NOT NULL,
    sender TEXT,
    subject TEXT,
    game INTEGER REFERENCES games,
    fate TEXT NOT NULL,
    detail TEXT
);

-- How far each IMAP folder has been read.
CREATE TABLE cursors (
    folder TEXT PRIMARY KEY,
    validity INTEGER NOT NULL,
    uid INTEGER NOT NULL
) WITHOUT ROWID;
