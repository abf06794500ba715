CREATE TABLE vault (
    -- A tag's digits, with the suffix if it has one.
    id TEXT NOT NULL,
    kind TEXT NOT NULL,
    -- The HMAC that the id was cut from. It tells a collision from the same value again.
    digest BLOB NOT NULL,
    -- A nonce, then the value under XChaCha20-Poly1305 with the id as associated data.
    sealed BLOB NOT NULL,
    -- How many bytes at the value's end stay readable after the tag.
    tail INTEGER NOT NULL,
    -- Seconds since 1970.
    last_used INTEGER NOT NULL,
    -- Ids are random, so each new one would change another page of a large index. The latest few
    -- thousand keep to a corner of their own, and join the rest together.
    is_recent INTEGER NOT NULL DEFAULT 1
) STRICT;
CREATE UNIQUE INDEX vault_by_id ON vault (is_recent, id);
CREATE INDEX vault_by_last_use ON vault (last_used);

CREATE TABLE activity (
    id INTEGER PRIMARY KEY,
    -- Milliseconds since 1970.
    at INTEGER NOT NULL,
    session TEXT NOT NULL,
    project TEXT NOT NULL,
    source TEXT NOT NULL,
    action TEXT NOT NULL,
    reason TEXT,
    -- JSON: kind to number, and a list of tags.
    counts TEXT NOT NULL,
    tags TEXT NOT NULL,
    -- Equal for two sightings of the same thing.
    once BLOB,
    -- For a decision on a call: the rule, the person's own reason, and what came of it.
    rule TEXT,
    own_reason TEXT,
    call BLOB,
    outcome TEXT,
    approved_by TEXT
) STRICT;
CREATE INDEX activity_by_call ON activity (call) WHERE call IS NOT NULL;
CREATE INDEX activity_decisions ON activity (id) WHERE rule IS NOT NULL;
CREATE INDEX activity_by_action ON activity (action);
CREATE UNIQUE INDEX activity_once ON activity (once) WHERE once IS NOT NULL;

-- Hidden values by quarter of an hour since 1970. A day in any time zone is a run of quarters.
CREATE TABLE totals (
    quarter INTEGER NOT NULL,
    kind TEXT NOT NULL,
    hidden INTEGER NOT NULL,
    PRIMARY KEY (quarter, kind)
) STRICT, WITHOUT ROWID;
CREATE TRIGGER add_to_totals AFTER INSERT ON activity WHEN new.action = 'hidden' BEGIN
    INSERT INTO totals SELECT new.at / 900000, key, value FROM json_each(new.counts) WHERE true
    ON CONFLICT DO UPDATE SET hidden = hidden + excluded.hidden;
END;

-- What a call takes if it runs: a place in a rate limit, an approval, a recipient's first mail.
CREATE TABLE claims (
    name TEXT NOT NULL,
    at INTEGER NOT NULL,
    entry INTEGER NOT NULL REFERENCES activity ON DELETE CASCADE
) STRICT;
CREATE INDEX claims_by_name ON claims (name, at);
CREATE INDEX claims_by_entry ON claims (entry);
