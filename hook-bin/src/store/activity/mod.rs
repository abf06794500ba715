//! The activity log: what was hidden, restored or decided, when and where. Tags, never values.

mod calls;
mod entry;
mod read;
mod write;

pub use calls::{Ledger, settle};
pub use entry::{Action, Approver, Entry, IN_A_PAUSE, Outcome};
pub use read::{
    Column, Day, Filter, Wanted, days, each, each_from_the_first, first_time, hidden_in, latest,
    newest_id, page, projects, recent, showings_without_a_check, tags_of, with_tags,
};
pub use write::{record, rewrite_paths};
