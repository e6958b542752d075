---------------------------------------------------------------- local

-- The files that came with a seat's orders. Their entry has each one's name, size and hash; the bytes are
-- kept so that a mail can be written again.
CREATE TABLE attachments (
    game INTEGER NOT NULL,
    entry INTEGER NOT NULL,
    seat TEXT NOT NULL,  -- that sent it
    name TEXT NOT NULL,
    content BLOB NOT NULL,
    FOREIGN KEY (game, entry) REFERENCES entries
);
CREATE INDEX attachments_by_entry ON attachments (game, entry);
