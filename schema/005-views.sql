-- The entries' text as rows and columns, for a host's own queries (docs/journal.md). pbem does not read these.

-- Each line of each entry. `owner` is NULL for a public line, and else the owner of its sealed part.
-- The text is split by making it a JSON array, in which a backslash is first spelled so that no \n can be false.
CREATE VIEW lines AS
SELECT games.name AS game, parts.entry, parts.owner, split.key + 1 AS place, split.value AS line
FROM games
JOIN (SELECT game, number AS entry, NULL AS owner, public AS text FROM entries
      UNION ALL SELECT game, entry, owner, text FROM sealed_parts) AS parts ON parts.game = games.id
JOIN json_each('[' || replace(replace(json_quote(parts.text), '\\', '\u005c'), '\n', '","') || ']') AS split
WHERE split.value <> '';

-- One row for each entry.
CREATE VIEW history AS
SELECT game, entry,
    max(iif(line GLOB 'time *', substr(line, 6), NULL)) AS time,
    max(iif(line GLOB 'kind *', substr(line, 6), NULL)) AS kind,
    max(iif(line GLOB 'from *', substr(line, 6, instr(substr(line, 6), ' ') - 1), NULL)) AS seat,
    max(iif(line GLOB 'by *', substr(line, 4), NULL)) AS author,
    max(iif(line GLOB 'cut *', substr(line, 5), NULL)) AS cut,
    max(iif(line GLOB 'correction *', substr(line, 12), NULL)) AS correction
FROM lines WHERE owner IS NULL GROUP BY game, entry;

-- The orders in each seat's files, secret ones too, in canonical spelling.
CREATE VIEW orders AS
SELECT game, entry, owner AS seat, place, substr(line, 6) AS text FROM lines
WHERE owner IS NOT NULL AND line GLOB 'line *';
