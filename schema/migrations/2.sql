-- From format 1 to format 2. Released: what it does must never change.

-- Players. An identity made from the name lets copies of one folder agree, however they were upgraded.
DELETE FROM digests;
INSERT INTO digests SELECT id, name_key FROM players;
CREATE TABLE new_players (
    id INTEGER PRIMARY KEY,
    identity INTEGER NOT NULL UNIQUE DEFAULT (random()),
    name TEXT NOT NULL CHECK (length(name) BETWEEN 1 AND 64),
    name_key TEXT NOT NULL,
    search_key TEXT NOT NULL,
    avatar INTEGER CHECK (avatar >= 0),
    dealt_avatar INTEGER CHECK (dealt_avatar >= 0),
    renamed_at INTEGER NOT NULL DEFAULT 0,
    named_elsewhere INTEGER NOT NULL DEFAULT 0 CHECK (named_elsewhere IN (0, 1)),
    UNIQUE (search_key, name_key)
) STRICT;
INSERT INTO new_players (id, identity, name, name_key, search_key)
    SELECT id, digest, name, name_key, search_key FROM players JOIN digests USING (id);
DROP TABLE players;
ALTER TABLE new_players RENAME TO players;
CREATE TABLE former_identities (identity INTEGER PRIMARY KEY, player_id INTEGER REFERENCES players ON DELETE SET NULL) STRICT;
CREATE INDEX former_identities_by_player ON former_identities (player_id) WHERE player_id IS NOT NULL;
CREATE TABLE former_names (digest INTEGER PRIMARY KEY) STRICT;
CREATE TABLE wipes (identity INTEGER PRIMARY KEY, at INTEGER NOT NULL, last_result INTEGER NOT NULL) STRICT;
CREATE TABLE removals (
    player_id INTEGER PRIMARY KEY REFERENCES players ON DELETE CASCADE,
    removal INTEGER NOT NULL CHECK (removal IN (0, 1)),
    last_result INTEGER NOT NULL
) STRICT;
ALTER TABLE choices ADD COLUMN roster_revision INTEGER NOT NULL DEFAULT 1 CHECK (roster_revision > 0);
ALTER TABLE choices ADD COLUMN computer INTEGER;
ALTER TABLE choices ADD COLUMN pin BLOB;

-- The ledger.
CREATE TABLE results (
    id INTEGER PRIMARY KEY,
    origin INTEGER NOT NULL,
    serial INTEGER NOT NULL,
    kind TEXT NOT NULL,
    at INTEGER NOT NULL,
    seats INTEGER NOT NULL CHECK (seats > 0)
) STRICT;
CREATE TABLE entries (
    player_id INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    kind TEXT NOT NULL,
    at INTEGER NOT NULL,
    result_id INTEGER NOT NULL REFERENCES results,
    seat INTEGER NOT NULL CHECK (seat >= 0),
    score INTEGER NOT NULL,
    rank INTEGER NOT NULL CHECK (rank > 0),
    variant INTEGER NOT NULL,
    detail INTEGER NOT NULL,
    played_as INTEGER,
    PRIMARY KEY (player_id, kind, at, result_id, seat)
) STRICT, WITHOUT ROWID;
CREATE TABLE periods (
    id INTEGER PRIMARY KEY,
    name TEXT CHECK (name <> ''),
    starts_at INTEGER NOT NULL,
    after_result INTEGER NOT NULL,
    ends_at INTEGER NOT NULL,
    last_result INTEGER NOT NULL,
    first_uncounted INTEGER
) STRICT;
INSERT INTO periods VALUES (0, NULL, -1 << 62, 0, 1 << 62, 0, NULL), (1, NULL, 0, 0, 0, 0, NULL);
CREATE TABLE kinds_by_variant (kind TEXT PRIMARY KEY, detail_weight INTEGER NOT NULL) STRICT, WITHOUT ROWID;
CREATE TABLE kinds_of_levels (kind TEXT PRIMARY KEY) STRICT, WITHOUT ROWID;
CREATE TABLE totals (
    player_id INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    period_id INTEGER NOT NULL REFERENCES periods ON DELETE CASCADE,
    kind TEXT NOT NULL,
    results INTEGER NOT NULL CHECK (results > 0),
    total INTEGER NOT NULL,
    best INTEGER NOT NULL,
    best_variant INTEGER NOT NULL,
    wins INTEGER NOT NULL CHECK (wins BETWEEN 0 AND results),
    variants INTEGER NOT NULL,
    details INTEGER NOT NULL,
    PRIMARY KEY (player_id, period_id, kind)
) STRICT, WITHOUT ROWID;

-- Fishing. A result takes its identity from its player's, and from its number, time and outcome.
CREATE TEMP TABLE starts (player_id INTEGER PRIMARY KEY, origin, id);
INSERT INTO starts SELECT player_id, identity, (SELECT ifnull(max(id), 0) FROM results) - last + sum(last) OVER (ORDER BY player_id)
    FROM (SELECT player_id, max(number) AS last FROM casts GROUP BY 1) JOIN players ON id = player_id;
INSERT INTO results SELECT id + number, origin, (number << 32) | ((at * 64 + water * 20 + species) & 4294967295), 'cast', at, 1
    FROM casts CROSS JOIN starts USING (player_id);
INSERT INTO entries SELECT player_id, 'cast', at, id + number, 0, points, 1, 100 * water + species, 0, NULL
    FROM casts CROSS JOIN starts USING (player_id);
CREATE TEMP TABLE old_trips AS SELECT (SELECT max(id) FROM results) + row_number() OVER (ORDER BY player_id, last_cast) AS id, * FROM trips;
INSERT INTO results SELECT t.id, identity, -((last_cast << 32) | ((finished_at * 64 + score) & 4294967295)), 'trip', finished_at, 1
    FROM old_trips t JOIN players p ON p.id = player_id;
INSERT INTO entries SELECT player_id, 'trip', finished_at, id, 0, score, 1, 0, 0, NULL FROM old_trips;
CREATE TABLE trips_under_way (
    player_id INTEGER PRIMARY KEY REFERENCES players ON DELETE CASCADE,
    casts INTEGER NOT NULL CHECK (casts BETWEEN 0 AND 19),
    score INTEGER NOT NULL CHECK (score >= 0)
) STRICT;
INSERT INTO trips_under_way SELECT player_id, trip_casts, trip_score FROM fishers WHERE trip_casts IS NOT NULL;
CREATE TABLE new_catches (
    player_id INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    water INTEGER NOT NULL CHECK (water BETWEEN 0 AND 2),
    species INTEGER NOT NULL CHECK (species >= 0),
    count INTEGER NOT NULL CHECK (count > 0),
    first_at INTEGER NOT NULL,
    PRIMARY KEY (player_id, water, species)
) STRICT, WITHOUT ROWID;
INSERT INTO new_catches SELECT * FROM catches;
DROP TABLE catches;
ALTER TABLE new_catches RENAME TO catches;
CREATE INDEX totals_of_casts ON totals (period_id, kind, total DESC) WHERE kind = 'cast';
DROP TABLE casts;
DROP TABLE trips;
DROP TABLE fishers;
DROP TABLE starts;
DROP TABLE old_trips;
INSERT OR IGNORE INTO generators VALUES (0, random());

CREATE TABLE outings_under_way (
    player_id INTEGER PRIMARY KEY REFERENCES players ON DELETE CASCADE,
    water INTEGER NOT NULL CHECK (water BETWEEN 0 AND 2),
    haul BLOB NOT NULL CHECK (length(haul) <= 10),
    unhurried INTEGER NOT NULL CHECK (unhurried IN (0, 1)),
    shoal INTEGER NOT NULL CHECK (shoal >= 0)
) STRICT;
CREATE TABLE unhurried_anglers (player_id INTEGER PRIMARY KEY REFERENCES players ON DELETE CASCADE) STRICT;
CREATE TABLE landings (
    player_id INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    species INTEGER NOT NULL CHECK (species > 0),
    count INTEGER NOT NULL CHECK (count > 0),
    first_at INTEGER NOT NULL,
    heaviest INTEGER NOT NULL CHECK (heaviest > 0),
    PRIMARY KEY (player_id, species)
) STRICT, WITHOUT ROWID;
CREATE INDEX landings_by_weight ON landings (species, heaviest DESC);
ALTER TABLE choices ADD COLUMN fishing_mode INTEGER NOT NULL DEFAULT 0 CHECK (fishing_mode IN (0, 1));
INSERT INTO generators VALUES (4, random());

-- Studio. A result takes its identity from the game, and from the two seats that no reset took away.
DELETE FROM digests;
INSERT INTO digests SELECT id, json_array(mode, roster_name, seat_count, rounds, finished_at,
    (SELECT group_concat(half_score || '-' || health) FROM studio_seats WHERE game_id = id AND player_id IN (1, 2)))
FROM studio_games WHERE finished_at IS NOT NULL;
CREATE TEMP TABLE old_games AS SELECT (SELECT ifnull(max(id), 0) FROM results) + id AS result_id,
    iif(mode, 'daredevil', 'studio') AS kind, * FROM studio_games JOIN digests USING (id) ORDER BY id;
INSERT INTO results SELECT result_id, digest, id, kind, finished_at, seat_count FROM old_games;
INSERT INTO entries SELECT player_id, kind, finished_at, result_id, seat, half_score, rank, rounds, start_health, NULL
    FROM old_games CROSS JOIN studio_seats ON game_id = id ORDER BY player_id;
INSERT INTO kinds_by_variant VALUES ('studio', 2), ('daredevil', 2);
DROP TABLE old_games;
DROP TABLE studio_totals;
CREATE TABLE new_games (
    id INTEGER PRIMARY KEY,
    mode INTEGER NOT NULL CHECK (mode IN (0, 1)),
    stage INTEGER NOT NULL CHECK (stage BETWEEN 0 AND 2),
    roster_id INTEGER REFERENCES rosters ON DELETE SET NULL,
    roster_name TEXT NOT NULL,
    roster_revision INTEGER NOT NULL,
    seat_count INTEGER NOT NULL CHECK (seat_count >= 2),
    rounds INTEGER NOT NULL CHECK (rounds >= 0),
    next_seat INTEGER NOT NULL CHECK (next_seat >= 0 AND next_seat < seat_count),
    haul BLOB NOT NULL,
    finished_at INTEGER CHECK ((finished_at IS NOT NULL) = (stage = 2))
) STRICT;
INSERT INTO new_games SELECT id, mode, 1 + (finished_at IS NOT NULL), (SELECT id FROM rosters WHERE name = roster_name),
    roster_name, 1 - roster_changed, seat_count, rounds, next_seat, haul, finished_at FROM studio_games;
DROP TABLE studio_games;
ALTER TABLE new_games RENAME TO studio_games;
CREATE INDEX studio_games_by_stage ON studio_games (stage, mode);
CREATE UNIQUE INDEX studio_unfinished ON studio_games (mode) WHERE stage = 1;
CREATE TABLE new_steps (
    game_id INTEGER NOT NULL REFERENCES studio_games ON DELETE CASCADE,
    number INTEGER NOT NULL,
    seat INTEGER NOT NULL,
    round INTEGER NOT NULL CHECK (round > 0),
    roll INTEGER NOT NULL CHECK (roll BETWEEN 0 AND 6),
    outcome INTEGER NOT NULL CHECK (outcome BETWEEN 0 AND 2),
    treasure INTEGER CHECK (treasure BETWEEN 0 AND 5),
    haul INTEGER NOT NULL CHECK (haul >= 0),
    haul_size INTEGER NOT NULL CHECK (haul_size >= 0),
    health INTEGER NOT NULL,
    finds BLOB NOT NULL,
    PRIMARY KEY (game_id, number)
) STRICT, WITHOUT ROWID;
INSERT INTO new_steps SELECT * FROM studio_steps;
DROP TABLE studio_steps;
ALTER TABLE new_steps RENAME TO studio_steps;
CREATE TABLE studio_unrecorded (
    game_id INTEGER PRIMARY KEY REFERENCES studio_games,
    result_id INTEGER NOT NULL REFERENCES results,
    next_seat INTEGER NOT NULL CHECK (next_seat >= 0)
) STRICT;
ALTER TABLE choices ADD COLUMN daredevil_length INTEGER NOT NULL DEFAULT 10 CHECK (daredevil_length IN (3, 5, 10));
ALTER TABLE choices ADD COLUMN rolls_unprompted INTEGER NOT NULL DEFAULT 0 CHECK (rolls_unprompted IN (0, 1));
INSERT OR IGNORE INTO generators VALUES (1, random());

-- NIM. A result takes its identity from all that was played. Against the computer two children can play alike in
-- one second, so there the name is part of it.
DELETE FROM digests;
INSERT INTO digests SELECT g.id, json_array(finished_at, opponent, ending, take_limit, first_side, iif(opponent > 0, name_key, ''),
    (SELECT group_concat(pieces) FROM nim_heaps WHERE game_id = g.id),
    (SELECT group_concat(heap || '-' || taken) FROM nim_moves WHERE game_id = g.id))
FROM nim_games g LEFT JOIN players p ON p.id = home_id WHERE winner IS NOT NULL AND coalesce(home_id, away_id) IS NOT NULL;
CREATE TEMP TABLE old_games AS SELECT (SELECT ifnull(max(id), 0) FROM results) + id AS result_id,
    iif(is_practice, 'nim-practice', 'nim') AS kind, * FROM nim_games JOIN digests USING (id) ORDER BY id;
INSERT INTO results SELECT result_id, digest, id, kind, finished_at, 2 FROM old_games;
INSERT INTO entries SELECT iif(side, away_id, home_id) AS player, kind, finished_at, result_id, side, (winner = side) * (1 + opponent),
    2 - (winner = side), opponent, 0, NULL FROM old_games, (SELECT 0 AS side UNION SELECT 1) WHERE player IS NOT NULL;
DROP TABLE old_games;
ALTER TABLE nim_games ADD COLUMN home_helped INTEGER NOT NULL DEFAULT 0 CHECK (home_helped IN (0, 1));
ALTER TABLE nim_games ADD COLUMN away_helped INTEGER NOT NULL DEFAULT 0 CHECK (away_helped IN (0, 1));
ALTER TABLE nim_games ADD COLUMN taken_back INTEGER NOT NULL DEFAULT 0 CHECK (taken_back >= 0);
UPDATE nim_games SET home_helped = 1, away_helped = opponent = 0 WHERE is_practice;
ALTER TABLE nim_games DROP COLUMN is_practice;
DROP TABLE nim_totals;
INSERT OR IGNORE INTO generators VALUES (2, random());

CREATE TABLE ladder_tables (
    player_id INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    level INTEGER NOT NULL CHECK (level BETWEEN 1 AND 30),
    unaided_wins INTEGER NOT NULL CHECK (unaided_wins >= 0),
    losses INTEGER NOT NULL CHECK (losses >= 0),
    heaps BLOB NOT NULL,
    take_limit INTEGER NOT NULL CHECK (take_limit > 0),
    moves BLOB NOT NULL,
    helped INTEGER NOT NULL CHECK (helped IN (0, 1)),
    gave_up INTEGER NOT NULL CHECK (gave_up IN (0, 1)),
    is_over INTEGER NOT NULL CHECK (is_over IN (0, 1)),
    is_open INTEGER NOT NULL CHECK (is_open IN (0, 1)),
    PRIMARY KEY (player_id, level)
) STRICT, WITHOUT ROWID;
ALTER TABLE choices ADD COLUMN on_ladder INTEGER NOT NULL DEFAULT 0 CHECK (on_ladder IN (0, 1));
INSERT INTO kinds_of_levels VALUES ('ladder');
INSERT OR IGNORE INTO generators VALUES (5, random());

-- Tournaments.
CREATE TABLE tournaments (
    id INTEGER PRIMARY KEY,
    roster_id INTEGER NOT NULL REFERENCES rosters ON DELETE CASCADE,
    stage INTEGER NOT NULL CHECK (stage >= 0),
    phase INTEGER NOT NULL CHECK (phase BETWEEN 0 AND 3),
    finished_at INTEGER
) STRICT;
CREATE UNIQUE INDEX tournaments_under_way ON tournaments (roster_id) WHERE finished_at IS NULL;
CREATE TABLE tournament_entrants (
    tournament_id INTEGER NOT NULL REFERENCES tournaments ON DELETE CASCADE,
    entrant INTEGER NOT NULL CHECK (entrant BETWEEN 0 AND 63),
    kind INTEGER NOT NULL CHECK (kind BETWEEN 0 AND 2),
    rotation INTEGER NOT NULL CHECK (rotation >= 0),
    PRIMARY KEY (tournament_id, entrant)
) STRICT, WITHOUT ROWID;
CREATE TABLE tournament_people (
    tournament_id INTEGER NOT NULL REFERENCES tournaments ON DELETE CASCADE,
    entrant INTEGER NOT NULL,
    position INTEGER NOT NULL,
    player_id INTEGER REFERENCES players ON DELETE SET NULL,
    first_stage INTEGER NOT NULL CHECK (first_stage >= 0),
    is_away INTEGER NOT NULL CHECK (is_away IN (0, 1)),
    PRIMARY KEY (tournament_id, entrant, position)
) STRICT, WITHOUT ROWID;
CREATE INDEX tournament_people_by_player ON tournament_people (player_id);
CREATE TABLE tournament_stages (
    tournament_id INTEGER NOT NULL REFERENCES tournaments ON DELETE CASCADE,
    stage INTEGER NOT NULL,
    key TEXT NOT NULL,
    format INTEGER NOT NULL CHECK (format BETWEEN 0 AND 2),
    rounds INTEGER NOT NULL CHECK (rounds >= 0),
    level INTEGER NOT NULL CHECK (level >= 0),
    round INTEGER NOT NULL CHECK (round BETWEEN 0 AND rounds),
    next INTEGER NOT NULL CHECK (next >= 0),
    data BLOB NOT NULL,
    PRIMARY KEY (tournament_id, stage)
) STRICT, WITHOUT ROWID;
CREATE TABLE tournament_lines (
    tournament_id INTEGER NOT NULL REFERENCES tournaments ON DELETE CASCADE,
    stage INTEGER NOT NULL,
    position INTEGER NOT NULL,
    entrant INTEGER NOT NULL CHECK (entrant >= 0),
    score INTEGER NOT NULL,
    gain INTEGER NOT NULL,
    turns INTEGER NOT NULL CHECK (turns >= 0),
    has_left INTEGER NOT NULL CHECK (has_left IN (0, 1)),
    data BLOB NOT NULL,
    PRIMARY KEY (tournament_id, stage, position)
) STRICT, WITHOUT ROWID;
CREATE TABLE tournament_pairings (
    tournament_id INTEGER NOT NULL REFERENCES tournaments ON DELETE CASCADE,
    stage INTEGER NOT NULL,
    position INTEGER NOT NULL,
    round INTEGER NOT NULL CHECK (round >= 0),
    home INTEGER NOT NULL,
    away INTEGER NOT NULL,
    winner INTEGER NOT NULL CHECK (winner IN (-1, home, away)),
    PRIMARY KEY (tournament_id, stage, position)
) STRICT, WITHOUT ROWID;
INSERT OR IGNORE INTO generators VALUES (3, random());

-- Totals and indexes come last, which is far quicker.
INSERT INTO totals SELECT player_id, 0, kind, count(*), sum(score), max(score), 0, sum(rank = 1), sum(variant), sum(detail)
    FROM entries GROUP BY player_id, kind;
UPDATE totals SET best_variant = (SELECT min(variant) FROM entries e WHERE (e.player_id, e.kind, score) = (totals.player_id, totals.kind, best));
INSERT INTO totals SELECT player_id, 0, kind || '/' || variant, count(*), sum(score - detail_weight * detail),
    max(score - detail_weight * detail), variant, sum(rank = 1), sum(variant), sum(detail)
    FROM entries JOIN kinds_by_variant USING (kind) GROUP BY player_id, kind, variant;
CREATE UNIQUE INDEX results_by_identity ON results (origin, serial);
CREATE INDEX totals_by_best ON totals (period_id, kind, best DESC, wins DESC, results);
