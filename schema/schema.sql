-- Today's format. A new database is made from this file, and migrations/ leads older ones to the same definitions.
--
-- Times are seconds since 1970, UTC. An enumeration is stored as its position in the C++ enum. An `id` means nothing
-- outside one database; an `identity` is the same on every computer.

------------------------------------------------------------------------------------------------------------ Players

CREATE TABLE players (
    id INTEGER PRIMARY KEY,
    identity INTEGER NOT NULL UNIQUE DEFAULT (random()),
    name TEXT NOT NULL CHECK (length(name) BETWEEN 1 AND 64),
    name_key TEXT NOT NULL,                         -- NFC and case folded: equal for the names of one player.
    search_key TEXT NOT NULL,                       -- The same without accents.
    avatar INTEGER CHECK (avatar >= 0),             -- Chosen: 100 × figure + colour.
    dealt_avatar INTEGER CHECK (dealt_avatar >= 0), -- In place of a default that a classmate shares.
    renamed_at INTEGER NOT NULL DEFAULT 0,
    named_elsewhere INTEGER NOT NULL DEFAULT 0 CHECK (named_elsewhere IN (0, 1)), -- Came by a merge, and follows renames.
    UNIQUE (search_key, name_key)
) STRICT;

-- The studio game's special players. Their identities are the digests of their names, as in upgraded files.
INSERT INTO players (id, identity, name, name_key, search_key) VALUES
    (1, -6004762256693026255, 'Klutz', 'klutz', 'klutz'),
    (2, 5053002255968362659, 'Berserker', 'berserker', 'berserker');

CREATE TABLE rosters (
    id INTEGER PRIMARY KEY,
    name TEXT NOT NULL CHECK (name <> ''),
    name_key TEXT NOT NULL UNIQUE,
    size INTEGER NOT NULL DEFAULT 0 CHECK (size >= 0)
) STRICT;

CREATE TABLE roster_members (
    roster_id INTEGER NOT NULL REFERENCES rosters ON DELETE CASCADE,
    position INTEGER NOT NULL,
    player_id INTEGER NOT NULL REFERENCES players ON DELETE CASCADE CHECK (player_id > 2),
    health INTEGER NOT NULL CHECK (health BETWEEN -1000000 AND 1000000),
    by_computer INTEGER NOT NULL DEFAULT 0 CHECK (by_computer IN (0, 1)), -- In Daredevil.
    PRIMARY KEY (roster_id, position),
    UNIQUE (player_id, roster_id)
) STRICT, WITHOUT ROWID;

-- One row.
CREATE TABLE choices (
    id INTEGER PRIMARY KEY CHECK (id = 1),
    player_id INTEGER REFERENCES players ON DELETE SET NULL,
    roster_id INTEGER REFERENCES rosters ON DELETE SET NULL,
    roster_revision INTEGER NOT NULL DEFAULT 1 CHECK (roster_revision > 0), -- Grows with each change of that roster.
    computer INTEGER, -- A digest of the name of the computer that used the data last.
    pin BLOB          -- A salt, then the hash.
) STRICT;
INSERT INTO choices (id) VALUES (1);

------------------------------------------------------------------- What was removed here, so that no merge undoes it

-- A further identity of a player, from a join or a merge; or, with no player, that of a deleted one.
CREATE TABLE former_identities (identity INTEGER PRIMARY KEY, player_id INTEGER REFERENCES players ON DELETE SET NULL) STRICT;
CREATE INDEX former_identities_by_player ON former_identities (player_id) WHERE player_id IS NOT NULL;

-- The name of a deleted player, or of a deleted or renamed roster.
CREATE TABLE former_names (digest INTEGER PRIMARY KEY) STRICT;

-- The name that went in a join. A player of that name in another computer's file is taken for the one who stayed.
CREATE TABLE joined_names (digest INTEGER PRIMARY KEY, player_id INTEGER NOT NULL REFERENCES players ON DELETE CASCADE) STRICT;

-- Someone who was taken off a roster. That goes by the digest of its name, since it may be deleted and made again.
CREATE TABLE former_members (
    player_id INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    roster_digest INTEGER NOT NULL,
    PRIMARY KEY (player_id, roster_digest)
) STRICT, WITHOUT ROWID;

-- An identity that was reset or deleted, and the last result that was known then.
CREATE TABLE wipes (identity INTEGER PRIMARY KEY, at INTEGER NOT NULL, last_result INTEGER NOT NULL) STRICT;

--------------------------------------------------------------------------------------------------------- The ledger

CREATE TABLE seasons (id INTEGER PRIMARY KEY, name TEXT NOT NULL CHECK (name <> ''), starts_at INTEGER NOT NULL) STRICT;

-- Every finished result of every game. It holds no name, and outlasts its entries.
CREATE TABLE results (
    id INTEGER PRIMARY KEY,
    origin INTEGER NOT NULL, -- With the serial, its identity.
    serial INTEGER NOT NULL,
    kind TEXT NOT NULL,
    at INTEGER NOT NULL,
    seats INTEGER NOT NULL CHECK (seats > 0)
) STRICT;
CREATE UNIQUE INDEX results_by_identity ON results (origin, serial);

-- A result that was struck out here. No merge gives it entries again.
CREATE TABLE struck_results (result_id INTEGER PRIMARY KEY REFERENCES results) STRICT;

-- One player's part in a result.
--
--   kind                score                               variant                       detail
--   cast                Points                              100 × water + species
--   trip                Points
--   landing             Points                              As for a cast                 Grams
--   outing              Points                              Water, + 100 for Take my time
--   studio, daredevil   Half points                         Rounds                        Starting health
--   nim, nim-practice   0 for a loss, else 1 + opponent     Opponent
--   ladder (wins only)  Stars                               Level
--   tournament          Half points                         Entrants met                  2 × beaten + tied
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
    played_as INTEGER, -- The identity that it was played under, if it has passed to another player.
    season_id INTEGER REFERENCES seasons ON DELETE SET NULL,
    PRIMARY KEY (player_id, kind, at, result_id, seat)
) STRICT, WITHOUT ROWID;

-- The entries summed up over all time. This table and the next can be made again from them.
CREATE TABLE totals (
    player_id INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    kind TEXT NOT NULL,
    results INTEGER NOT NULL CHECK (results > 0),
    total INTEGER NOT NULL,
    best INTEGER NOT NULL,
    best_variant INTEGER NOT NULL, -- The lowest in which the best score was made.
    wins INTEGER NOT NULL CHECK (wins BETWEEN 0 AND results),
    variants INTEGER NOT NULL,     -- Their sum, as is the next.
    details INTEGER NOT NULL,
    PRIMARY KEY (player_id, kind)
) STRICT, WITHOUT ROWID;
CREATE INDEX totals_by_total ON totals (kind, total DESC);
CREATE INDEX totals_by_best ON totals (kind, best DESC, wins DESC, results);

-- The same for each variant, which gives a fisher's journal and the stars of each level.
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

CREATE TABLE achievements (
    player_id INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    key TEXT NOT NULL,
    progress INTEGER NOT NULL CHECK (progress > 0),
    earned_at INTEGER,
    PRIMARY KEY (player_id, key)
) STRICT, WITHOUT ROWID;

------------------------------------------------------------------------------------------------------- Every game's

-- The state of each random generator: fishing, studio, NIM, tournaments, Angler, the Ladder.
CREATE TABLE generators (game INTEGER PRIMARY KEY, state INTEGER NOT NULL) STRICT;
INSERT INTO generators VALUES (0, random()), (1, random()), (2, random()), (3, random()), (4, random()), (5, random()), (6, random());

-- A game's mode, or another of its choices. One that has never been made has no row.
CREATE TABLE game_options (name TEXT PRIMARY KEY, value INTEGER NOT NULL) STRICT, WITHOUT ROWID;

------------------------------------------------------------------------------------------------------------ Fishing

CREATE TABLE trips_under_way (
    player_id INTEGER PRIMARY KEY REFERENCES players ON DELETE CASCADE,
    casts INTEGER NOT NULL CHECK (casts BETWEEN 0 AND 19),
    score INTEGER NOT NULL CHECK (score >= 0)
) STRICT;

CREATE TABLE outings_under_way (
    player_id INTEGER PRIMARY KEY REFERENCES players ON DELETE CASCADE,
    water INTEGER NOT NULL CHECK (water BETWEEN 0 AND 2),
    haul BLOB NOT NULL CHECK (length(haul) <= 10), -- A byte for each cast thrown: its species.
    unhurried INTEGER NOT NULL CHECK (unhurried IN (0, 1)),
    shoal INTEGER NOT NULL CHECK (shoal >= 0)      -- The seed of the fish that the next cast can aim at.
) STRICT;

-- Those who have Take my time on.
CREATE TABLE unhurried_anglers (player_id INTEGER PRIMARY KEY REFERENCES players ON DELETE CASCADE) STRICT;

------------------------------------------------------------------------------------------------------------- Studio

CREATE TABLE studio_games (
    id INTEGER PRIMARY KEY,
    mode INTEGER NOT NULL CHECK (mode IN (0, 1)),
    roster_id INTEGER REFERENCES rosters ON DELETE SET NULL,
    roster_name TEXT NOT NULL,
    roster_revision INTEGER NOT NULL,
    seat_count INTEGER NOT NULL CHECK (seat_count >= 2),
    rounds INTEGER NOT NULL CHECK (rounds >= 0), -- Played to their end.
    next_seat INTEGER NOT NULL CHECK (next_seat >= 0 AND next_seat < seat_count),
    haul BLOB NOT NULL,                          -- A byte for each treasure at stake.
    finished_at INTEGER
) STRICT;
CREATE UNIQUE INDEX studio_unfinished ON studio_games (mode) WHERE finished_at IS NULL;

CREATE TABLE studio_seats (
    game_id INTEGER NOT NULL REFERENCES studio_games ON DELETE CASCADE,
    seat INTEGER NOT NULL CHECK (seat >= 0),
    player_id INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    by_computer INTEGER NOT NULL CHECK (by_computer IN (0, 1)),
    start_health INTEGER NOT NULL DEFAULT 100,
    health INTEGER NOT NULL,
    rage INTEGER NOT NULL DEFAULT 0 CHECK (rage BETWEEN 0 AND 5),
    pies INTEGER NOT NULL DEFAULT 0 CHECK (pies >= 0),
    bottles INTEGER NOT NULL DEFAULT 0 CHECK (bottles >= 0),
    hammers INTEGER NOT NULL DEFAULT 0 CHECK (hammers >= 0),
    skillets INTEGER NOT NULL DEFAULT 0 CHECK (skillets >= 0),
    broomsticks INTEGER NOT NULL DEFAULT 0 CHECK (broomsticks >= 0),
    crowbars INTEGER NOT NULL DEFAULT 0 CHECK (crowbars >= 0),
    found_order BLOB NOT NULL DEFAULT x'', -- A byte for each kind of treasure.
    trail BLOB NOT NULL DEFAULT x'',       -- The chart's half points: 64 bits each, little-endian.
    half_score INTEGER NOT NULL,
    rank INTEGER CHECK (rank > 0),         -- Once the game is finished.
    PRIMARY KEY (game_id, seat),
    UNIQUE (player_id, game_id)
) STRICT, WITHOUT ROWID;
CREATE INDEX studio_seats_by_score ON studio_seats (game_id, half_score DESC);

-- The last 100 steps of a game, for its log.
CREATE TABLE studio_steps (
    game_id INTEGER NOT NULL REFERENCES studio_games ON DELETE CASCADE,
    number INTEGER NOT NULL,
    seat INTEGER NOT NULL,
    round INTEGER NOT NULL CHECK (round > 0),
    roll INTEGER NOT NULL CHECK (roll BETWEEN 0 AND 6), -- 0 is a bank.
    outcome INTEGER NOT NULL CHECK (outcome BETWEEN 0 AND 2),
    treasure INTEGER CHECK (treasure BETWEEN 0 AND 5),
    haul INTEGER NOT NULL CHECK (haul >= 0),
    haul_size INTEGER NOT NULL CHECK (haul_size >= 0),
    health INTEGER NOT NULL,
    finds BLOB NOT NULL,                                -- Six counts, as a trail's numbers.
    PRIMARY KEY (game_id, number)
) STRICT, WITHOUT ROWID;

---------------------------------------------------------------------------------------------------------------- NIM

-- The latest is on the table. Its position is replayed from its heaps and moves.
CREATE TABLE nim_games (
    id INTEGER PRIMARY KEY,
    home_id INTEGER REFERENCES players ON DELETE SET NULL,
    away_id INTEGER REFERENCES players ON DELETE SET NULL,
    opponent INTEGER NOT NULL CHECK (opponent BETWEEN 0 AND 4),
    ending INTEGER NOT NULL CHECK (ending IN (0, 1)),
    take_limit INTEGER NOT NULL CHECK (take_limit BETWEEN 1 AND 1000),
    first_side INTEGER NOT NULL CHECK (first_side IN (0, 1)),
    is_replay INTEGER NOT NULL CHECK (is_replay IN (0, 1)),
    earlier_winners BLOB CHECK (length(earlier_winners) <= 3), -- A byte for each game; NULL outside a championship.
    gave_up INTEGER CHECK (gave_up IN (0, 1)),
    winner INTEGER CHECK (winner IN (0, 1)),
    finished_at INTEGER,
    home_helped INTEGER NOT NULL DEFAULT 0 CHECK (home_helped IN (0, 1)),
    away_helped INTEGER NOT NULL DEFAULT 0 CHECK (away_helped IN (0, 1)),
    taken_back INTEGER NOT NULL DEFAULT 0 CHECK (taken_back >= 0), -- That many of its last moves were undone.
    CHECK ((winner IS NULL) = (finished_at IS NULL))
) STRICT;
CREATE INDEX nim_games_by_home ON nim_games (home_id);
CREATE INDEX nim_games_by_away ON nim_games (away_id) WHERE away_id IS NOT NULL;

CREATE TABLE nim_heaps (
    game_id INTEGER NOT NULL REFERENCES nim_games ON DELETE CASCADE,
    heap INTEGER NOT NULL CHECK (heap BETWEEN 0 AND 6),
    pieces INTEGER NOT NULL CHECK (pieces BETWEEN 1 AND 1000),
    PRIMARY KEY (game_id, heap)
) STRICT, WITHOUT ROWID;

CREATE TABLE nim_moves (
    game_id INTEGER NOT NULL REFERENCES nim_games ON DELETE CASCADE,
    number INTEGER NOT NULL CHECK (number >= 0),
    heap INTEGER NOT NULL CHECK (heap BETWEEN 0 AND 6),
    taken INTEGER NOT NULL CHECK (taken BETWEEN 1 AND 1000),
    PRIMARY KEY (game_id, number)
) STRICT, WITHOUT ROWID;

-- A player's latest try at a level of the Ladder.
CREATE TABLE ladder_tables (
    player_id INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    level INTEGER NOT NULL CHECK (level BETWEEN 1 AND 30),
    unaided_wins INTEGER NOT NULL CHECK (unaided_wins >= 0), -- In a row, as are the losses.
    losses INTEGER NOT NULL CHECK (losses >= 0),
    heaps BLOB NOT NULL,                                     -- A byte for each.
    take_limit INTEGER NOT NULL CHECK (take_limit > 0),
    moves BLOB NOT NULL,                                     -- Two bytes for each: its heap and its count.
    helped INTEGER NOT NULL CHECK (helped IN (0, 1)),
    gave_up INTEGER NOT NULL CHECK (gave_up IN (0, 1)),
    is_over INTEGER NOT NULL CHECK (is_over IN (0, 1)),
    is_open INTEGER NOT NULL CHECK (is_open IN (0, 1)),      -- It is the one on the player's screen.
    PRIMARY KEY (player_id, level)
) STRICT, WITHOUT ROWID;

-------------------------------------------------------------------------------------------------------- Tournaments

-- A roster has one under way at most, and keeps its last finished one.
CREATE TABLE tournaments (
    id INTEGER PRIMARY KEY,
    roster_id INTEGER NOT NULL REFERENCES rosters ON DELETE CASCADE,
    finished_at INTEGER,
    state TEXT NOT NULL -- JSON: the entrants, the stages, and the match at each table. See tournament_store.cpp.
) STRICT;
CREATE UNIQUE INDEX tournaments_under_way ON tournaments (roster_id) WHERE finished_at IS NULL;

CREATE TABLE tournament_people (
    tournament_id INTEGER NOT NULL REFERENCES tournaments ON DELETE CASCADE,
    entrant INTEGER NOT NULL,
    position INTEGER NOT NULL,
    player_id INTEGER REFERENCES players ON DELETE SET NULL,
    is_away INTEGER NOT NULL CHECK (is_away IN (0, 1)),
    PRIMARY KEY (tournament_id, entrant, position)
) STRICT, WITHOUT ROWID;
CREATE INDEX tournament_people_by_player ON tournament_people (player_id);
