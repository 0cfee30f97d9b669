-- From format 2 to format 3. Released: what it does must never change.
-- The totals are left empty: the program counts them after any upgrade.

------------------------------------------------------------- Format 2 worked in slices. Finish what a kill cut short.

-- A finished studio game that had yet to reach the ledger, with its achievements.
CREATE TEMP TABLE late_seats AS SELECT s.*, u.result_id, g.mode, g.rounds, g.finished_at FROM studio_unrecorded u
    JOIN studio_games g ON g.id = u.game_id JOIN studio_seats s ON s.game_id = g.id AND s.seat >= u.next_seat AND s.seat < g.seat_count;
INSERT OR IGNORE INTO entries SELECT player_id, kind, at, id, seat, half_score, rank, rounds, start_health, NULL
    FROM late_seats JOIN results ON id = result_id;
DELETE FROM removals WHERE EXISTS (SELECT 1 FROM late_seats l WHERE l.player_id = removals.player_id AND result_id > last_result);
INSERT INTO achievements SELECT player_id, key, progress, iif(progress = goal, finished_at, NULL) FROM (
        SELECT *, 'wrap' AS key, 1 AS progress, 1 AS goal FROM late_seats
        UNION ALL SELECT *, iif(mode, 'top-daredevil', 'studio-star'), rank = 1, 1 FROM late_seats
        UNION ALL SELECT *, 'wimpy-winner', rank = 1 AND health < 100, 1 FROM late_seats
        UNION ALL SELECT *, 'full-set', length(found_order), 6 FROM late_seats
        UNION ALL SELECT *, 'below-zero', health < 0, 1 FROM late_seats)
    WHERE player_id > 2 AND progress > 0
    ON CONFLICT DO UPDATE SET progress = excluded.progress, earned_at = excluded.earned_at
    WHERE excluded.progress > progress AND earned_at IS NULL;
DROP TABLE studio_unrecorded;
DELETE FROM studio_games WHERE stage = 0;

-- Resets (0) and deletions (1). A deletion spared anyone who had joined a game since.
CREATE TEMP TABLE open_nim_game AS SELECT * FROM nim_games WHERE id = (SELECT max(id) FROM nim_games)
    AND (winner IS NULL OR ifnull(length(earlier_winners) + 1 - is_replay < 3, 0));
DELETE FROM removals WHERE removal = 1 AND player_id IN (
    SELECT player_id FROM studio_games JOIN studio_seats ON game_id = id WHERE stage = 1
    UNION SELECT home_id FROM open_nim_game UNION SELECT away_id FROM open_nim_game
    UNION SELECT player_id FROM tournaments JOIN tournament_people ON tournament_id = id WHERE finished_at IS NULL AND NOT is_away);
CREATE TEMP TABLE wiped AS SELECT player_id FROM removals;
CREATE TEMP TABLE deleted AS SELECT player_id FROM removals WHERE removal = 1;
DROP TABLE removals;
REPLACE INTO wipes SELECT identity, unixepoch(), (SELECT ifnull(max(id), 0) FROM results) FROM (
    SELECT identity FROM players WHERE id IN wiped UNION SELECT identity FROM former_identities WHERE player_id IN wiped);
DELETE FROM entries WHERE player_id IN wiped;
DELETE FROM achievements WHERE player_id IN wiped;
DELETE FROM trips_under_way WHERE player_id IN wiped;
DELETE FROM outings_under_way WHERE player_id IN wiped;
DELETE FROM ladder_tables WHERE player_id IN wiped;
DELETE FROM studio_seats WHERE player_id IN wiped AND game_id IN (SELECT id FROM studio_games WHERE stage = 2);
UPDATE nim_games SET home_id = NULL WHERE home_id IN wiped AND id NOT IN (SELECT id FROM open_nim_game);
UPDATE nim_games SET away_id = NULL WHERE away_id IN wiped AND id NOT IN (SELECT id FROM open_nim_game);
UPDATE tournament_people SET player_id = NULL WHERE player_id IN deleted
    OR player_id IN wiped AND tournament_id IN (SELECT id FROM tournaments WHERE finished_at IS NOT NULL);
DELETE FROM digests;
INSERT INTO digests SELECT id, 'player ' || name_key FROM players WHERE id IN deleted;
INSERT OR IGNORE INTO former_names SELECT digest FROM digests;
INSERT OR IGNORE INTO former_identities SELECT identity, NULL FROM players WHERE id IN deleted;
UPDATE former_identities SET player_id = NULL WHERE player_id IN deleted;
UPDATE choices SET player_id = NULL WHERE player_id IN deleted;
UPDATE choices SET roster_revision = roster_revision + 1 WHERE roster_id IN (SELECT roster_id FROM roster_members WHERE player_id IN deleted);
DELETE FROM unhurried_anglers WHERE player_id IN deleted;
DELETE FROM roster_members WHERE player_id IN deleted;
DELETE FROM players WHERE id IN deleted;
UPDATE rosters SET size = (SELECT count(*) FROM roster_members WHERE roster_id = id);

------------------------------------------------------------------------ Mend what Undo and Join could spoil in format 2

-- Undo put a seat of a discarded studio game into a later one.
DELETE FROM studio_seats WHERE seat >= ifnull((SELECT seat_count FROM studio_games WHERE id = game_id), 0);
DELETE FROM studio_steps WHERE game_id NOT IN (SELECT id FROM studio_games);

-- Undoing a join left the heir with what a merge had since brought for the other player.
CREATE TEMP TABLE strays AS SELECT e.*, p.id AS owner FROM entries e JOIN players p ON p.identity = e.played_as;
DELETE FROM entries WHERE (player_id, kind, at, result_id, seat) IN (SELECT player_id, kind, at, result_id, seat FROM strays);
INSERT OR IGNORE INTO entries SELECT owner, kind, at, result_id, seat, score, rank, variant, detail, NULL FROM strays;

-- A join gave one player two places in a tournament. The better stays in the ledger, and the one who is here plays on.
DELETE FROM entries AS e WHERE kind = 'tournament' AND EXISTS (SELECT 1 FROM entries better
    WHERE (better.player_id, better.kind, better.at, better.result_id) = (e.player_id, e.kind, e.at, e.result_id) AND better.seat < e.seat);
UPDATE tournament_people AS p SET player_id = NULL WHERE is_away AND EXISTS (SELECT 1 FROM tournament_people twin
    WHERE (twin.tournament_id, twin.player_id) = (p.tournament_id, p.player_id)
    AND (twin.is_away, twin.entrant, twin.position) < (p.is_away, p.entrant, p.position));

-- Nobody is dealt the pig, the dog, the cow or the monkey.
UPDATE players SET dealt_avatar = NULL WHERE dealt_avatar / 100 IN (7, 11, 12, 13);

--------------------------------------------------------------------------------------------------------- The ledger

CREATE TABLE seasons (id INTEGER PRIMARY KEY, name TEXT NOT NULL CHECK (name <> ''), starts_at INTEGER NOT NULL) STRICT;
INSERT INTO seasons SELECT id, name, starts_at FROM periods WHERE name IS NOT NULL;
ALTER TABLE entries ADD COLUMN season_id INTEGER REFERENCES seasons ON DELETE SET NULL;
UPDATE entries SET season_id = (SELECT id FROM periods WHERE name IS NOT NULL
        AND (at, result_id) > (starts_at, after_result) AND (at, result_id) <= (ends_at, last_result))
    WHERE at >= (SELECT min(starts_at) FROM seasons);
DROP TABLE totals;
DROP TABLE periods;
DROP TABLE kinds_by_variant;
DROP TABLE kinds_of_levels;
DROP TABLE catches;
DROP TABLE landings;
CREATE TABLE totals (
    player_id INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    kind TEXT NOT NULL,
    results INTEGER NOT NULL CHECK (results > 0),
    total INTEGER NOT NULL,
    best INTEGER NOT NULL,
    best_variant INTEGER NOT NULL,
    wins INTEGER NOT NULL CHECK (wins BETWEEN 0 AND results),
    variants INTEGER NOT NULL,
    details INTEGER NOT NULL,
    PRIMARY KEY (player_id, kind)
) STRICT, WITHOUT ROWID;
CREATE INDEX totals_by_total ON totals (kind, total DESC);
CREATE INDEX totals_by_best ON totals (kind, best DESC, wins DESC, results);
CREATE TABLE variant_totals (
    player_id INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    kind TEXT NOT NULL,
    variant INTEGER NOT NULL,
    results INTEGER NOT NULL CHECK (results > 0),
    first_at INTEGER NOT NULL,
    best INTEGER NOT NULL,
    best_detail INTEGER NOT NULL,
    PRIMARY KEY (player_id, kind, variant)
) STRICT, WITHOUT ROWID;
CREATE INDEX heaviest_landings ON variant_totals (variant, best_detail DESC) WHERE kind = 'landing';
CREATE TABLE joined_names (digest INTEGER PRIMARY KEY, player_id INTEGER NOT NULL REFERENCES players ON DELETE CASCADE) STRICT;
CREATE TABLE struck_results (result_id INTEGER PRIMARY KEY REFERENCES results) STRICT;
CREATE TABLE former_members (
    player_id INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    roster_digest INTEGER NOT NULL,
    PRIMARY KEY (player_id, roster_digest)
) STRICT, WITHOUT ROWID;

------------------------------------------------------------------------------------------- Choices, and studio games

CREATE TABLE game_options (name TEXT PRIMARY KEY, value INTEGER NOT NULL) STRICT, WITHOUT ROWID;
INSERT INTO game_options SELECT key, value FROM choices, json_each(json_object(
    'fishing.mode', fishing_mode, 'fishing.water', water, 'studio.mode', studio_mode,
    'studio.length', daredevil_length, 'studio.rolls-unprompted', rolls_unprompted, 'nim.mode', on_ladder));
CREATE TABLE new_choices (
    id INTEGER PRIMARY KEY CHECK (id = 1),
    player_id INTEGER REFERENCES players ON DELETE SET NULL,
    roster_id INTEGER REFERENCES rosters ON DELETE SET NULL,
    roster_revision INTEGER NOT NULL DEFAULT 1 CHECK (roster_revision > 0),
    computer INTEGER,
    pin BLOB
) STRICT;
INSERT INTO new_choices SELECT id, player_id, roster_id, roster_revision, computer, pin FROM choices;
DROP TABLE choices;
ALTER TABLE new_choices RENAME TO choices;
CREATE TABLE new_studio_games (
    id INTEGER PRIMARY KEY,
    mode INTEGER NOT NULL CHECK (mode IN (0, 1)),
    roster_id INTEGER REFERENCES rosters ON DELETE SET NULL,
    roster_name TEXT NOT NULL,
    roster_revision INTEGER NOT NULL,
    seat_count INTEGER NOT NULL CHECK (seat_count >= 2),
    rounds INTEGER NOT NULL CHECK (rounds >= 0),
    next_seat INTEGER NOT NULL CHECK (next_seat >= 0 AND next_seat < seat_count),
    haul BLOB NOT NULL,
    finished_at INTEGER
) STRICT;
INSERT INTO new_studio_games SELECT id, mode, roster_id, roster_name, roster_revision, seat_count, rounds, next_seat, haul, finished_at
    FROM studio_games;
DROP TABLE studio_games;
ALTER TABLE new_studio_games RENAME TO studio_games;
CREATE UNIQUE INDEX studio_unfinished ON studio_games (mode) WHERE finished_at IS NULL;

-------------------------------------------------------------------------------------------------------- Tournaments

-- Format 2 kept a stage's state as lists of 32-bit numbers, all of them small: one list for the turn under way (at
-- position -1 here), and one for each entrant.
CREATE TEMP TABLE playing AS SELECT s.* FROM tournaments t JOIN tournament_stages s ON (s.tournament_id, s.stage) = (t.id, t.stage)
    WHERE phase = 0;
CREATE TEMP TABLE numbers AS WITH RECURSIVE
    lists(tournament_id, position, digits) AS (SELECT tournament_id, -1, hex(data) FROM playing
        UNION ALL SELECT tournament_id, position, hex(l.data) FROM playing JOIN tournament_lines l USING (tournament_id, stage)),
    cut(tournament_id, position, i, digits) AS (SELECT tournament_id, position, 0, digits FROM lists WHERE digits <> ''
        UNION ALL SELECT tournament_id, position, i + 1, substr(digits, 9) FROM cut WHERE length(digits) > 8)
    SELECT tournament_id, position, i,
        16 * instr('123456789ABCDEF', substr(digits, 1, 1)) + instr('123456789ABCDEF', substr(digits, 2, 1))
        + 4096 * instr('123456789ABCDEF', substr(digits, 3, 1)) + 256 * instr('123456789ABCDEF', substr(digits, 4, 1)) AS value
    FROM cut ORDER BY 1, 2, 3;
CREATE TEMP TABLE lists AS SELECT tournament_id, position, json_group_array(value) AS list FROM numbers GROUP BY 1, 2;

-- In rounds, an entrant's list was the water last fished, or the count of each treasure; the turn's was the haul.
CREATE TEMP TABLE tables AS SELECT p.tournament_id, l.position, json_array(l.entrant) AS entrants,
        l.position = p.next AND p.data <> x'' AS has_moved,
        iif(p.key = 'derby',
            json_object('score', l.score, 'casts', l.turns, 'water', ifnull(own.list ->> 0, 0)),
            json_object(
                'health', l.score - ifnull(5 * (own.list ->> 0) + 25 * (own.list ->> 1) + 50 * (own.list ->> 2)
                    + 100 * (own.list ->> 3) + 200 * (own.list ->> 4) + 400 * (own.list ->> 5), 0),
                'finds', json(ifnull(own.list, '[0,0,0,0,0,0]')),
                'foundOrder', json((SELECT json_group_array(key) FROM json_each(own.list) WHERE value > 0)),
                'haul', json(ifnull(iif(l.position = p.next, turn.list, NULL), '[]')))) AS state
    FROM playing p JOIN tournament_lines l USING (tournament_id, stage)
    LEFT JOIN lists own ON (own.tournament_id, own.position) = (p.tournament_id, l.position)
    LEFT JOIN lists turn ON (turn.tournament_id, turn.position) = (p.tournament_id, -1)
    WHERE p.format = 0;

-- NIM's was the side that starts, whether the toss is open, the limit, the number of heaps, the heaps, and the moves.
INSERT INTO tables SELECT p.tournament_id, 0, json_array(home, away), NOT list ->> 1, json_object(
        'first', list ->> 0, 'isTossOpen', json(iif(list ->> 1, 'true', 'false')), 'limit', list ->> 2,
        'heaps', json((SELECT json_group_array(value) FROM json_each(list) WHERE key >= 4 AND key < 4 + (list ->> 3))),
        'moves', json((SELECT json_group_array(json_object('heap', value, 'count', list ->> (key + 1))) FROM json_each(list)
            WHERE key >= 4 + (list ->> 3) AND (key - (list ->> 3)) % 2 = 0)))
    FROM playing p JOIN tournament_pairings g ON (g.tournament_id, g.stage, g.position) = (p.tournament_id, p.stage, p.next)
    JOIN lists ON (lists.tournament_id, lists.position) = (p.tournament_id, -1);

CREATE TABLE new_tournaments (
    id INTEGER PRIMARY KEY,
    roster_id INTEGER NOT NULL REFERENCES rosters ON DELETE CASCADE,
    finished_at INTEGER,
    state TEXT NOT NULL
) STRICT;
INSERT INTO new_tournaments SELECT id, roster_id, finished_at, json_object(
    'current', stage, 'phase', phase, 'lastTurn', 64, 'notes', json_array(),
    'entrants', json((SELECT json_group_array(json_object('kind', kind, 'rotation', rotation))
        FROM (SELECT * FROM tournament_entrants WHERE tournament_id = t.id ORDER BY entrant))),
    'stages', json((SELECT json_group_array(json_object(
            'key', key, 'format', format, 'pace', 0, 'rounds', rounds, 'level', level, 'round', round, 'isCut', json('false'),
            'scores', json((SELECT json_group_array(json_object(
                    'entrant', entrant, 'score', score, 'gain', gain, 'turns', turns,
                    'isAway', json(iif(has_left, 'true', 'false')), 'ranksLast', json(iif(has_left, 'true', 'false'))))
                FROM (SELECT * FROM tournament_lines WHERE (tournament_id, stage) = (t.id, s.stage) ORDER BY position))),
            'pairings', json((SELECT json_group_array(json_object('round', round, 'home', home, 'away', away, 'winner', winner))
                FROM (SELECT * FROM tournament_pairings WHERE (tournament_id, stage) = (t.id, s.stage) ORDER BY position)))))
        FROM (SELECT * FROM tournament_stages WHERE tournament_id = t.id ORDER BY stage) s)),
    'tables', json((SELECT json_group_array(json_object(
            'entrants', json(entrants), 'state', json(state), 'turn', position + 1, 'hasMoved', json(iif(has_moved, 'true', 'false')),
            'hasJoined', json('false')))
        FROM tables WHERE tournament_id = t.id)))
    FROM tournaments t;
ALTER TABLE tournament_people DROP COLUMN first_stage;
DROP TABLE tournament_entrants;
DROP TABLE tournament_stages;
DROP TABLE tournament_lines;
DROP TABLE tournament_pairings;
DROP TABLE tournaments;
ALTER TABLE new_tournaments RENAME TO tournaments;
CREATE UNIQUE INDEX tournaments_under_way ON tournaments (roster_id) WHERE finished_at IS NULL;

-- Look back draws its trials from a generator of their own.
INSERT INTO generators VALUES (6, random());
