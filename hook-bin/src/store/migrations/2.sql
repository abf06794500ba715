-- The value is in a copy that `garim mask` made, which may lie unused for long.
ALTER TABLE vault ADD COLUMN is_copied INTEGER NOT NULL DEFAULT 0;
-- Format 1 did not note that, but only `garim mask` stored a value without logging its tag.
UPDATE vault SET is_copied = 1 WHERE substr(id, 1, 10) NOT IN
    (SELECT substr(value, instr(value, '_') + 1, 10) FROM activity, json_each(tags) WHERE json_valid(tags));
DROP INDEX vault_by_last_use;
CREATE INDEX vault_by_last_use ON vault (is_copied, last_used);

-- With these, a limit is measured without the clock: which start of the computer it was, and the
-- milliseconds since.
ALTER TABLE claims ADD COLUMN boot TEXT;
ALTER TABLE claims ADD COLUMN uptime INTEGER NOT NULL DEFAULT 0;

-- See `base/value.rs` for these two. Format 1 did not note which values had needed their label.
ALTER TABLE vault ADD COLUMN basis INTEGER NOT NULL DEFAULT 1;
UPDATE vault SET basis = 2 WHERE kind IN ('account', 'passport', 'secret', 'name', 'address');
ALTER TABLE vault ADD COLUMN form INTEGER NOT NULL DEFAULT 0;
-- For a spelling that is kept in the bytes of its file, and not as UTF-8.
ALTER TABLE vault ADD COLUMN encoding TEXT;
-- Indexing needs the key, so it waits for the first search.
ALTER TABLE vault ADD COLUMN is_indexed INTEGER NOT NULL DEFAULT 0;
CREATE INDEX vault_to_index ON vault (is_indexed) WHERE is_indexed = 0;

-- What each value is known by, and the start of that, as SipHash under the key. Bit n of `lengths`
-- is set if a key of n characters has this start.
CREATE TABLE known (key INTEGER NOT NULL, entry INTEGER NOT NULL, PRIMARY KEY (key, entry)) STRICT, WITHOUT ROWID;
CREATE INDEX known_by_entry ON known (entry);
CREATE TABLE heads (head INTEGER PRIMARY KEY, lengths INTEGER NOT NULL) STRICT;
CREATE TRIGGER forget AFTER DELETE ON vault BEGIN DELETE FROM known WHERE entry = old.rowid; END;

-- Each version of a file that has been learnt, by a hash, and how many bytes of its text are left.
CREATE TABLE learnt (version INTEGER PRIMARY KEY, at INTEGER NOT NULL, remaining INTEGER NOT NULL) STRICT;

-- A rule's id, which outlasts a move to another line, and as JSON its sentence and why it objected.
ALTER TABLE activity ADD COLUMN rule_id TEXT;
ALTER TABLE activity ADD COLUMN sentence TEXT;
ALTER TABLE activity ADD COLUMN detail TEXT;
-- The same for all the sends that one answer covered.
ALTER TABLE activity ADD COLUMN batch TEXT;
CREATE INDEX activity_by_batch ON activity (batch) WHERE batch IS NOT NULL;

-- What was read in a picture, by a hash of its pixels, sealed as a value is.
CREATE TABLE readings (id INTEGER PRIMARY KEY, at INTEGER NOT NULL, sealed BLOB NOT NULL) STRICT;
-- The SHA-256 of each picture that shows no value.
CREATE TABLE harmless (digest BLOB PRIMARY KEY, at INTEGER NOT NULL) STRICT, WITHOUT ROWID;
-- The fields of a row of an old conversation, as they were before a clean, sealed as a value is.
CREATE TABLE originals (id TEXT PRIMARY KEY, at INTEGER NOT NULL, sealed BLOB NOT NULL) STRICT;
-- Each safe copy: when it was saved, its name without any value, and how many values it has tags for.
CREATE TABLE copies (at INTEGER NOT NULL, name TEXT NOT NULL, count INTEGER NOT NULL) STRICT;

-- JSON: the paths of the files that an entry is about, without any value in them.
ALTER TABLE activity ADD COLUMN files TEXT NOT NULL DEFAULT '[]';
ALTER TABLE activity ADD COLUMN is_a_send INTEGER NOT NULL DEFAULT 0;
