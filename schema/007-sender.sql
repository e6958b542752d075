-- A game with no sender has no From in its drafts. Those that were written with pbem@localhost are written again.

DELETE FROM settings WHERE key = 'from' AND (value = 'pbem@localhost' OR value LIKE '%<pbem@localhost>');

INSERT OR IGNORE INTO unwritten
SELECT game, entry FROM mails
WHERE sent IS NULL AND kind <> 'notice' AND game NOT IN (SELECT game FROM settings WHERE key = 'from');

UPDATE mails SET undrafted = 1
WHERE sent IS NULL AND kind = 'notice' AND game NOT IN (SELECT game FROM settings WHERE key = 'from');
