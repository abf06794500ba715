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
