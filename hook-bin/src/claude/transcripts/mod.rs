//! Claude Code's own history of conversations: counting the values in it, swapping them for tags,
//! putting them back, and noticing a conversation that ran without Garim.

mod clean;
mod files;
mod ledger;
mod line;
mod put_back;
mod report;
mod rewrite;
mod scan;
mod traces;
mod unheard;
mod untagged;

pub use clean::{clean, clean_finished, clean_some, erase_values};
pub use ledger::folder as ledgers;
pub use put_back::{Tagged, Tags, put_back, tagged};
pub use report::{Report, kept_until};
pub use scan::{needs_cleaning_again, scan, would_send_values};
pub use traces::{Traces, traces};
pub use unheard::{Unheard, all_unheard, unheard_in};
