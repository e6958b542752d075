-- Every public die, for a host's own queries. A line is: roll NUMBER J SIDES VALUE JSON.
-- A journal of 0.1.0 has this view in words that SQLite 3.37 cannot read.
DROP VIEW IF EXISTS rolls;
CREATE VIEW rolls AS
SELECT game, entry, json_extract(numbers, '$[0]') AS roll, json_extract(numbers, '$[1]') AS die,
    json_extract(numbers, '$[2]') AS sides, json_extract(numbers, '$[3]') AS value,
    json_extract(facts, '$.seat') AS seat, json_extract(facts, '$.for') AS purpose, facts
FROM (SELECT game, entry, substr(line, instr(line, '{')) AS facts,
          '[' || replace(substr(line, 6, instr(line, ' {') - 6), ' ', ',') || ']' AS numbers
      FROM lines WHERE owner IS NULL AND line GLOB 'roll *');
