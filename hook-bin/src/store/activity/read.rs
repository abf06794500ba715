//! Reading the activity log. A page costs the same however long the log is.

use jiff::civil::Date;
use jiff::tz::TimeZone;
use jiff::{Timestamp, ToSpan};
use rusqlite::{Row, named_params};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::json;
use ts_rs::TS;

use super::{Action, Entry, IN_A_PAUSE};
use crate::base::{Counts, Error, Kind, Result, is_among, name_of};
use crate::store::expiry::{DAY, QUARTER};
use crate::store::{Ids, Store};

const MOST_TAGS_OF_A_KIND: usize = 50;
/// The families of messages whose ids end in a code that the log stores.
const FAMILIES_OF_CODES: &str = "action source preset reason outcome approver count";

/// Which entries of a batch are selected.
#[derive(Clone, Copy)]
enum Batches {
    Whole,
    FirstEntryOnly,
}

#[derive(Clone, Default, Deserialize, TS)]
pub struct Filter {
    pub action: Option<Action>,
    pub kind: Option<Kind>,
    /// Part of what an entry's row shows.
    pub text: String,
    /// The ids of the values, files and folders that have this text in them.
    #[serde(skip)]
    pub ids: Vec<String>,
    /// Only what a guard decided.
    #[serde(default)]
    #[ts(optional, as = "Option<bool>")]
    pub is_guarded: bool,
    /// Only in this folder, or one inside it.
    #[ts(optional)]
    pub project: Option<String>,
    /// The first and the last day.
    #[ts(optional, type = "string")]
    pub from: Option<Date>,
    #[ts(optional, type = "string")]
    pub to: Option<Date>,
    #[serde(skip)]
    pub wanted: Wanted,
    /// Only the sends of this batch. Without it, a page has one entry for each batch.
    #[ts(optional)]
    pub batch: Option<String>,
    /// Only entries with a lower id than this, or a higher one.
    pub before: Option<i64>,
    pub after: Option<i64>,
}

#[derive(Clone, Copy, Default)]
pub enum Wanted {
    #[default]
    All,
    /// What Garim did, without the files that it only noted.
    Events,
    Files,
}

#[derive(Serialize, TS)]
pub struct Day {
    #[ts(type = "string")]
    pub date: Date,
    pub hidden: Counts,
}

/// The latest entries that match, newest first.
pub fn latest(store: &Store, filter: &Filter, limit: u32) -> Result<Vec<Entry>> {
    let mut entries = Vec::new();
    each(store, filter, Some(limit), |entry| {
        entries.push(entry);
        Ok(())
    })?;
    Ok(entries)
}

/// As [`latest`], with no more tags than a screen would show. The counts still cover them all.
pub fn page(store: &Store, filter: &Filter, limit: u32) -> Result<Vec<Entry>> {
    let is_folded = filter.batch.is_none() && filter.action.is_none();
    let batches = if is_folded { Batches::FirstEntryOnly } else { Batches::Whole };
    let mut entries = Vec::new();
    select(store, filter, batches, Some(limit), |entry| {
        entries.push(entry);
        Ok(())
    })?;
    for entry in &mut entries {
        let is_sought = |tag: &String| filter.ids.iter().any(|id| tag.contains(id));
        if entry.tags.iter().any(is_sought) {
            entry.tags.retain(is_sought);
        }
        // A few of each kind, so that a thousand emails do not crowd out one wrong number.
        let by_kind = entry.tags.chunk_by(|a, b| a.split('_').next() == b.split('_').next());
        entry.tags =
            by_kind.flat_map(|tags| tags.iter().take(MOST_TAGS_OF_A_KIND)).cloned().collect();
    }
    Ok(entries)
}

/// All the tags of one entry, of which a page has only some.
pub fn tags_of(store: &Store, id: i64) -> Result<Vec<String>> {
    let filter = Filter { after: Some(id - 1), before: Some(id + 1), ..Filter::default() };
    Ok(latest(store, &filter, 1)?.pop().map(|entry| entry.tags).unwrap_or_default())
}

/// As [`latest`], without holding them all.
pub fn each(
    store: &Store,
    filter: &Filter,
    limit: Option<u32>,
    visit: impl FnMut(Entry) -> Result<()>,
) -> Result<()> {
    select(store, filter, Batches::Whole, limit, visit)
}

/// Visits every entry, the oldest first.
pub fn each_from_the_first(store: &Store, visit: impl FnMut(Entry) -> Result<()>) -> Result<()> {
    each_where(store, "id > 0", visit)
}

/// The entries that have a tag with one of these ids, the oldest first.
pub fn with_tags(store: &Store, ids: &Ids) -> Result<Vec<Entry>> {
    let Some(database) = store.existing_database()? else { return Ok(Vec::new()) };
    let mut query = database.prepare("SELECT id, tags FROM activity WHERE tags != '[]'")?;
    let mut rows = query.query([])?;
    let mut wanted = Vec::new();
    while let Some(row) = rows.next()? {
        if ids.are_in(row.get_ref(1)?.as_str().unwrap_or_default()) {
            wanted.push(row.get::<_, i64>(0)?.to_string());
        }
    }
    all_where(store, &format!("id IN ({})", wanted.join(", ")))
}

/// The entries about files that went to Claude as they were, the oldest first.
pub fn showings_without_a_check(store: &Store) -> Result<Vec<Entry>> {
    let in_a_pause = format!("action = 'shown' AND reason = '{IN_A_PAUSE}'");
    all_where(store, &format!("action = 'unchecked' OR {in_a_pause}"))
}

/// When the log begins.
pub fn first_time(store: &Store) -> Result<Option<Timestamp>> {
    let Some(database) = store.existing_database()? else { return Ok(None) };
    let query = "SELECT min(at) FROM activity WHERE id > 0";
    let at: Option<i64> = database.query_row(query, [], |row| row.get(0))?;
    Ok(at.and_then(|at| Timestamp::from_millisecond(at).ok()))
}

fn all_where(store: &Store, condition: &str) -> Result<Vec<Entry>> {
    let mut entries = Vec::new();
    each_where(store, condition, |entry| {
        entries.push(entry);
        Ok(())
    })?;
    Ok(entries)
}

fn each_where(
    store: &Store,
    condition: &str,
    mut visit: impl FnMut(Entry) -> Result<()>,
) -> Result<()> {
    let Some(database) = store.existing_database()? else { return Ok(()) };
    let query = format!("SELECT * FROM activity WHERE {condition} ORDER BY id");
    let mut query = database.prepare(&query)?;
    let mut rows = query.query([])?;
    while let Some(row) = rows.next()? {
        visit(entry(store, row)?)?;
    }
    Ok(())
}

fn select(
    store: &Store,
    filter: &Filter,
    batches: Batches,
    limit: Option<u32>,
    mut visit: impl FnMut(Entry) -> Result<()>,
) -> Result<()> {
    let Some(database) = store.existing_database()? else { return Ok(()) };
    let mut query = database.prepare(&query_for(filter, batches))?;
    let text = filter.text.trim();
    let pattern = if text.is_empty() { None } else { Some(like_pattern(text)) };
    let codes = if text.is_empty() { Vec::new() } else { codes_saying(store, text) };
    let mut rows = query.query(named_params! {
        ":before": filter.before.unwrap_or(i64::MAX),
        ":after": filter.after.unwrap_or(0),
        ":batch": filter.batch,
        ":project": filter.project,
        ":from": filter.from.and_then(start_of).unwrap_or(i64::MIN),
        ":to": filter.to.and_then(end_of).unwrap_or(i64::MAX),
        ":codes": json!(codes).to_string(),
        ":ids": json!(filter.ids).to_string(),
        ":action": filter.action.map(name_of),
        ":kind": filter.kind.map(|kind| json!(kind).to_string()),
        ":text": pattern,
        ":limit": limit.map_or(-1, i64::from),
    })?;
    while let Some(row) = rows.next()? {
        visit(entry(store, row)?)?;
    }
    Ok(())
}

/// Writes the query for a filter. It always names the same parameters, whichever it needs.
fn query_for(filter: &Filter, batches: Batches) -> String {
    // This is written out, because SQLite would not use the index through an OR.
    let action = if filter.action.is_some() { "action = :action" } else { ":action IS NULL" };
    let guarded = if filter.is_guarded { "AND rule IS NOT NULL" } else { "" };
    let wanted = match filter.wanted {
        Wanted::All => "",
        Wanted::Events => "AND action NOT IN ('shown', 'weakened')",
        Wanted::Files => "AND files != '[]'",
    };
    let batch = match (&filter.batch, batches) {
        (Some(_), _) => "batch = :batch",
        (None, Batches::FirstEntryOnly) => {
            ":batch IS NULL AND (batch IS NULL OR id = (SELECT min(id) FROM activity AS other WHERE other.batch = activity.batch))"
        }
        (None, Batches::Whole) => ":batch IS NULL",
    };
    format!(
        r"SELECT * FROM activity WHERE id < :before AND id > :after AND {action} {guarded} {wanted} AND {batch}
          AND (:kind IS NULL OR instr(counts, :kind))
          AND at >= :from AND at < :to
         AND (:project IS NULL OR project = :project OR substr(project, 1, length(:project) + 1) IN (:project || '/', :project || '\'))
         AND (:text IS NULL OR project || ' ' || source || ' ' || replace(source, '__', ' › ') || ' ' || files || coalesce(own_reason, '') || coalesce(detail, '') || coalesce(sentence, '') LIKE :text ESCAPE '\'
              OR EXISTS (SELECT 1 FROM json_each(:ids) WHERE instr(tags, value) OR instr(files, value) OR instr(project, value))
              OR EXISTS (SELECT 1 FROM json_each(:codes) WHERE value IN (action, source, rule, reason, outcome, approved_by) OR instr(counts, json_quote(value))))
          ORDER BY id DESC LIMIT :limit"
    )
}

/// The pattern for SQL's `LIKE` that finds this text anywhere.
fn like_pattern(text: &str) -> String {
    // Keyboards have no `›`, which the app puts between a connector and its tool.
    let text = text.replace(" > ", " › ");
    let escaped = text.replace('\\', r"\\").replace('%', r"\%").replace('_', r"\_");
    format!("%{escaped}%")
}

fn end_of(day: Date) -> Option<i64> {
    start_of(day.tomorrow().ok()?)
}

fn start_of(day: Date) -> Option<i64> {
    Some(TimeZone::system().to_timestamp(day.at(0, 0, 0, 0)).ok()?.as_millisecond())
}

/// The stored codes whose words, in the person's language, have this text in them.
fn codes_saying(store: &Store, text: &str) -> Vec<String> {
    let language = store.language();
    let text = text.to_lowercase();
    let mut codes = Vec::new();
    for line in language.catalogue().lines() {
        let Some((id, words)) = line.split_once(" =") else { continue };
        let Some((family, code)) = id.split_once('-') else { continue };
        if !is_among(FAMILIES_OF_CODES, family) {
            continue;
        }
        let words = if family == "count" {
            crate::msg!(id.to_owned(), count = 2).say(language)
        } else {
            words.to_owned()
        };
        if words.to_lowercase().contains(&text) {
            codes.extend([code.to_owned(), code.replace('-', "_")]);
        }
    }
    codes
}

#[derive(Clone, Copy, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Column {
    Project,
    Source,
}

/// The different texts that the latest entries have in a column, the latest first.
pub fn recent(store: &Store, column: Column) -> Result<Vec<String>> {
    let Some(database) = store.existing_database()? else { return Ok(Vec::new()) };
    let mut query = database.prepare(&format!(
        "SELECT text FROM (SELECT id, {} AS text FROM activity ORDER BY id DESC LIMIT 5000)
         GROUP BY text ORDER BY max(id) DESC LIMIT 50",
        name_of(column)
    ))?;
    Ok(query.query_map([], |row| row.get(0))?.collect::<Result<_, _>>()?)
}

/// Every project in the log, the latest first.
pub fn projects(store: &Store) -> Result<Vec<String>> {
    let Some(database) = store.existing_database()? else { return Ok(Vec::new()) };
    let mut query = database.prepare(
        "SELECT project FROM activity WHERE project != '' GROUP BY project ORDER BY max(id) DESC",
    )?;
    Ok(query.query_map([], |row| row.get(0))?.collect::<Result<_, _>>()?)
}

/// Zero if the log is empty.
pub fn newest_id(store: &Store) -> Result<i64> {
    let Some(database) = store.existing_database()? else { return Ok(0) };
    Ok(database.query_row("SELECT coalesce(max(id), 0) FROM activity", [], |row| row.get(0))?)
}

/// What was hidden on each of the last `count` days, today last.
pub fn days(store: &Store, count: u8) -> Result<Vec<Day>> {
    let zone = TimeZone::system();
    let today = zone.to_datetime(Timestamp::now()).date();
    let dates = (0..count).rev().map(|back| today.saturating_sub(i64::from(back).days()));
    let mut days: Vec<Day> = dates.map(|date| Day { date, hidden: Counts::default() }).collect();
    let Some(database) = store.existing_database()? else { return Ok(days) };

    // A day more than is wanted, since a day can be longer than 24 hours.
    let quarters = (i64::from(count) + 1) * (DAY / QUARTER);
    let since = Timestamp::now().as_second() / QUARTER - quarters;
    let mut query =
        database.prepare("SELECT quarter, kind, hidden FROM totals WHERE quarter >= ?")?;
    for total in query.query_map([since], |row| <(i64, String, u32)>::try_from(row))? {
        let (quarter, kind, hidden) = total?;
        let start = Timestamp::from_second(quarter * QUARTER).unwrap_or_default();
        let day = days.iter_mut().find(|day| day.date == zone.to_datetime(start).date());
        if let (Some(day), Some(kind)) = (day, Kind::from_label(&kind)) {
            day.hidden.add(kind, hidden as usize);
        }
    }
    Ok(days)
}

fn entry(store: &Store, row: &Row) -> Result<Entry> {
    let text = |column: &str| row.get::<_, String>(column);
    let word = |column: &str| row.get(column).map(|word: Option<String>| json!(word).to_string());
    let or_null = |column: &str| {
        row.get(column).map(|json: Option<String>| json.unwrap_or("null".to_owned()))
    };
    Ok(Entry {
        id: row.get("id")?,
        at: Timestamp::from_millisecond(row.get("at")?).unwrap_or_default(),
        session: text("session")?,
        project: text("project")?,
        source: text("source")?,
        action: from_json(store, &word("action")?)?,
        reason: row.get("reason")?,
        counts: from_json(store, &text("counts")?)?,
        tags: from_json(store, &text("tags")?)?,
        files: from_json(store, &text("files")?)?,
        rule: row.get("rule")?,
        rule_id: row.get("rule_id")?,
        sentence: from_json(store, &or_null("sentence")?)?,
        detail: from_json(store, &or_null("detail")?)?,
        batch: row.get("batch")?,
        is_a_send: row.get("is_a_send")?,
        own_reason: row.get("own_reason")?,
        call: None,
        outcome: from_json(store, &word("outcome")?)?,
        approved_by: from_json(store, &word("approved_by")?)?,
    })
}

fn from_json<T: DeserializeOwned>(store: &Store, text: &str) -> Result<T> {
    serde_json::from_str(text).map_err(|_| Error::DamagedFile(store.home.database()))
}

/// The tags that a conversation has been given.
pub fn hidden_in(store: &Store, session: &str) -> Result<Vec<String>> {
    let Some(database) = store.existing_database()? else { return Ok(Vec::new()) };
    let mut query = database
        .prepare("SELECT tags FROM activity WHERE action = 'hidden' AND session = ? ORDER BY id")?;
    let all = query.query_map([session], |row| row.get(0))?;
    Ok(all.collect::<rusqlite::Result<_>>()?)
}
