-- For the list of backups. Later formats count their results in the ledger.
SELECT (SELECT count(*) FROM casts) + (SELECT count(*) FROM trips) + (SELECT count(finished_at) FROM studio_games)
    + (SELECT count(finished_at) FROM nim_games WHERE coalesce(home_id, away_id));
