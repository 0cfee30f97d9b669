-- Format 1. Released: what it does must never change.

CREATE TABLE players (
    id INTEGER PRIMARY KEY,
    name TEXT NOT NULL CHECK (length(name) BETWEEN 1 AND 64),
    name_key TEXT NOT NULL,
    search_key TEXT NOT NULL,
    UNIQUE (search_key, name_key)
) STRICT;
INSERT INTO players VALUES (1, 'Klutz', 'klutz', 'klutz'), (2, 'Berserker', 'berserker', 'berserker');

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
    by_computer INTEGER NOT NULL DEFAULT 0 CHECK (by_computer IN (0, 1)),
    PRIMARY KEY (roster_id, position),
    UNIQUE (player_id, roster_id)
) STRICT, WITHOUT ROWID;

CREATE TABLE choices (
    id INTEGER PRIMARY KEY CHECK (id = 1),
    player_id INTEGER REFERENCES players ON DELETE SET NULL,
    roster_id INTEGER REFERENCES rosters ON DELETE SET NULL,
    water INTEGER NOT NULL DEFAULT 0 CHECK (water BETWEEN 0 AND 2),
    studio_mode INTEGER NOT NULL DEFAULT 0 CHECK (studio_mode IN (0, 1))
) STRICT;
INSERT INTO choices (id) VALUES (1);
CREATE TABLE generators (game INTEGER PRIMARY KEY, state INTEGER NOT NULL) STRICT;

CREATE TABLE achievements (
    player_id INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    key TEXT NOT NULL,
    progress INTEGER NOT NULL CHECK (progress > 0),
    earned_at INTEGER,
    PRIMARY KEY (player_id, key)
) STRICT, WITHOUT ROWID;

CREATE TABLE fishers (
    player_id INTEGER PRIMARY KEY REFERENCES players ON DELETE CASCADE,
    score INTEGER NOT NULL CHECK (score >= 0),
    casts INTEGER NOT NULL CHECK (casts >= 0),
    best_trip INTEGER CHECK (best_trip >= 0),
    trips INTEGER NOT NULL CHECK (trips >= 0),
    trip_casts INTEGER CHECK (trip_casts BETWEEN 0 AND 19),
    trip_score INTEGER CHECK (trip_score >= 0),
    CHECK ((trip_casts IS NULL) = (trip_score IS NULL))
) STRICT;
CREATE INDEX fishers_by_score ON fishers (score DESC);
CREATE INDEX fishers_by_trip ON fishers (best_trip DESC) WHERE best_trip IS NOT NULL;
CREATE TABLE casts (
    player_id INTEGER NOT NULL REFERENCES fishers ON DELETE CASCADE,
    number INTEGER NOT NULL CHECK (number > 0),
    water INTEGER NOT NULL CHECK (water BETWEEN 0 AND 2),
    species INTEGER NOT NULL CHECK (species >= 0),
    points INTEGER NOT NULL CHECK (points >= 0),
    total INTEGER NOT NULL CHECK (total >= points),
    at INTEGER NOT NULL,
    PRIMARY KEY (player_id, number)
) STRICT, WITHOUT ROWID;
CREATE TABLE catches (
    player_id INTEGER NOT NULL REFERENCES fishers ON DELETE CASCADE,
    water INTEGER NOT NULL CHECK (water BETWEEN 0 AND 2),
    species INTEGER NOT NULL CHECK (species >= 0),
    count INTEGER NOT NULL CHECK (count > 0),
    first_at INTEGER NOT NULL,
    PRIMARY KEY (player_id, water, species)
) STRICT, WITHOUT ROWID;
CREATE TABLE trips (
    player_id INTEGER NOT NULL REFERENCES fishers ON DELETE CASCADE,
    last_cast INTEGER NOT NULL CHECK (last_cast >= 20),
    score INTEGER NOT NULL CHECK (score >= 0),
    finished_at INTEGER NOT NULL,
    PRIMARY KEY (player_id, last_cast)
) STRICT, WITHOUT ROWID;

CREATE TABLE studio_games (
    id INTEGER PRIMARY KEY,
    mode INTEGER NOT NULL CHECK (mode IN (0, 1)),
    roster_name TEXT NOT NULL,
    seat_count INTEGER NOT NULL CHECK (seat_count >= 2),
    rounds INTEGER NOT NULL DEFAULT 0 CHECK (rounds >= 0),
    next_seat INTEGER NOT NULL DEFAULT 0 CHECK (next_seat >= 0 AND next_seat < seat_count),
    haul BLOB NOT NULL DEFAULT x'',
    roster_changed INTEGER NOT NULL DEFAULT 0 CHECK (roster_changed IN (0, 1)),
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
    found_order BLOB NOT NULL DEFAULT x'',
    trail BLOB NOT NULL DEFAULT x'',
    half_score INTEGER NOT NULL,
    rank INTEGER CHECK (rank > 0),
    PRIMARY KEY (game_id, seat),
    UNIQUE (player_id, game_id)
) STRICT, WITHOUT ROWID;
CREATE INDEX studio_seats_by_score ON studio_seats (game_id, half_score DESC);
CREATE TABLE studio_steps (
    game_id INTEGER NOT NULL,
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
    PRIMARY KEY (game_id, number),
    FOREIGN KEY (game_id, seat) REFERENCES studio_seats ON DELETE CASCADE
) STRICT, WITHOUT ROWID;
CREATE TABLE studio_totals (
    player_id INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    mode INTEGER NOT NULL CHECK (mode IN (0, 1)),
    best_half_score INTEGER NOT NULL,
    best_rounds INTEGER NOT NULL CHECK (best_rounds > 0),
    games INTEGER NOT NULL CHECK (games > 0),
    wins INTEGER NOT NULL CHECK (wins BETWEEN 0 AND games),
    PRIMARY KEY (player_id, mode)
) STRICT, WITHOUT ROWID;
CREATE INDEX studio_totals_by_score ON studio_totals (mode, best_half_score DESC);

CREATE TABLE nim_games (
    id INTEGER PRIMARY KEY,
    home_id INTEGER REFERENCES players ON DELETE SET NULL,
    away_id INTEGER REFERENCES players ON DELETE SET NULL,
    opponent INTEGER NOT NULL CHECK (opponent BETWEEN 0 AND 4),
    ending INTEGER NOT NULL CHECK (ending IN (0, 1)),
    take_limit INTEGER NOT NULL CHECK (take_limit BETWEEN 1 AND 1000),
    first_side INTEGER NOT NULL CHECK (first_side IN (0, 1)),
    is_practice INTEGER NOT NULL CHECK (is_practice IN (0, 1)),
    is_replay INTEGER NOT NULL CHECK (is_replay IN (0, 1)),
    earlier_winners BLOB CHECK (length(earlier_winners) <= 3),
    gave_up INTEGER CHECK (gave_up IN (0, 1)),
    winner INTEGER CHECK (winner IN (0, 1)),
    finished_at INTEGER,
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
CREATE TABLE nim_totals (
    player_id INTEGER PRIMARY KEY REFERENCES players ON DELETE CASCADE,
    strongest INTEGER NOT NULL CHECK (strongest BETWEEN 0 AND 4),
    wins INTEGER NOT NULL CHECK (wins >= 0),
    losses INTEGER NOT NULL CHECK (losses >= 0)
) STRICT;
CREATE INDEX nim_totals_by_rank ON nim_totals (strongest DESC, wins DESC, losses);
