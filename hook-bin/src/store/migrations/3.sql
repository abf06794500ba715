-- Format 2 did not note where cleaning had put tags in Claude Code's history. They are among these.
CREATE TABLE copied_in_format_2 (id TEXT PRIMARY KEY) STRICT, WITHOUT ROWID;
INSERT OR IGNORE INTO copied_in_format_2 SELECT id FROM vault WHERE is_copied = 1;

-- Values are now known by more keys, such as half of a number or a given name.
UPDATE vault SET is_indexed = 0;

-- The value came from another computer, so its id was not cut from its digest here.
ALTER TABLE vault ADD COLUMN is_imported INTEGER NOT NULL DEFAULT 0;
CREATE INDEX vault_imported ON vault (digest) WHERE is_imported = 1;

-- The digits of a safe copy's tags, with a space between them, and the path of its original as the
-- log writes paths. Each is empty where it is not known.
ALTER TABLE copies ADD COLUMN ids TEXT NOT NULL DEFAULT '';
ALTER TABLE copies ADD COLUMN original TEXT NOT NULL DEFAULT '';

-- Below, `entry` is a rowid of the vault, and a `record` is made from its entries. Every other id is a
-- hash under the key.

-- The conversations that have been given each value's tag.
CREATE TABLE given (
    entry INTEGER NOT NULL,
    conversation INTEGER NOT NULL,
    PRIMARY KEY (entry, conversation)
) STRICT, WITHOUT ROWID;

-- The values that stood in one row, and so belong to one person. `source` is 0 for a row that came
-- from no file.
CREATE TABLE records (
    entry INTEGER NOT NULL,
    record INTEGER NOT NULL,
    source INTEGER NOT NULL,
    PRIMARY KEY (entry, record, source)
) STRICT, WITHOUT ROWID;
CREATE INDEX records_by_record ON records (record);

-- What each conversation has had written for a tag with a form, such as a surname. `piece` is sealed.
CREATE TABLE written (
    conversation INTEGER NOT NULL,
    hash INTEGER NOT NULL,
    entry INTEGER NOT NULL,
    piece BLOB NOT NULL,
    is_whole INTEGER NOT NULL,
    PRIMARY KEY (conversation, hash)
) STRICT, WITHOUT ROWID;
CREATE INDEX written_by_entry ON written (entry);

DROP TRIGGER forget;
CREATE TRIGGER forget AFTER DELETE ON vault BEGIN
    DELETE FROM known WHERE entry = old.rowid;
    DELETE FROM written WHERE entry = old.rowid;
    DELETE FROM given WHERE entry = old.rowid;
    DELETE FROM records WHERE entry = old.rowid;
END;

-- The files that records came from, and the projects that read them, as the log writes paths.
CREATE TABLE sources (
    source INTEGER NOT NULL,
    project TEXT NOT NULL,
    file TEXT NOT NULL,
    at INTEGER NOT NULL,
    PRIMARY KEY (source, project)
) STRICT, WITHOUT ROWID;

-- The files that each recent call has read.
CREATE TABLE consulted (
    call INTEGER NOT NULL,
    source INTEGER NOT NULL,
    at INTEGER NOT NULL,
    PRIMARY KEY (call, source)
) STRICT, WITHOUT ROWID;

-- Each version of a file that has been looked through. `sieve` has a hash of each key of its values.
-- Format 2 learnt no records, so every file is read again.
DROP TABLE learnt;
CREATE TABLE learnt (
    version INTEGER PRIMARY KEY,
    at INTEGER NOT NULL,
    is_stored INTEGER NOT NULL,
    sieve BLOB NOT NULL
) STRICT;

-- Whether a project's disk notes when a file is read, as a trial has shown.
CREATE TABLE disks (
    trial INTEGER PRIMARY KEY,
    at INTEGER NOT NULL,
    notes_reads INTEGER NOT NULL
) STRICT;

-- The files that a conversation has read and that were too large to learn. The path is sealed.
CREATE TABLE unlearnt (
    conversation INTEGER NOT NULL,
    source INTEGER NOT NULL,
    sealed BLOB NOT NULL,
    at INTEGER NOT NULL,
    PRIMARY KEY (conversation, source)
) STRICT, WITHOUT ROWID;

-- Each name of a folder or a file that holds a value: how the log writes it, and the real name,
-- which is sealed and expires as a value does.
CREATE TABLE places (
    id TEXT PRIMARY KEY,
    logged TEXT NOT NULL,
    sealed BLOB,
    at INTEGER NOT NULL
) STRICT, WITHOUT ROWID;

-- Each change of the kinds that are not hidden: the time in milliseconds, and the kinds as JSON.
CREATE TABLE switches (at INTEGER NOT NULL, kinds_off TEXT NOT NULL) STRICT;
