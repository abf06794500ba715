//! The values that the person has let Claude see. A yes holds for its conversation, and no other.

use super::Session;
use super::conversation::Conversation;
use crate::base::splice::splice_str;
use crate::base::{Kind, Language, Result};
use crate::mask::{Tally, tag};
use crate::store::activity::{Action, Entry};

/// Turns each tag for a part of a value into the tag for all of it. A yes uncovers the whole value,
/// so that is what the dialog must show.
pub fn widen(text: &mut String) -> Result<()> {
    let mut edits = Vec::new();
    for tag in tag::find(text.as_bytes()) {
        // An email has no parts, and its suffix says whether its domain follows.
        if let Some(kind) = tag.kind.filter(|kind| *kind != Kind::Email) {
            edits.push((tag.span.clone(), tag::write(kind, Language::English, tag.digits())));
        }
    }
    splice_str(text, &edits);
    Ok(())
}

/// Whether Claude has been let see each of these values before.
pub fn has_seen(record: &Conversation, tally: &Tally) -> bool {
    !tally.is_empty() && tally.ids().all(|digits| record.revealed.contains(&digits))
}

/// Notes that this event's call would show these values, if the person says yes to it.
pub fn note_asked(session: &Session, tally: &Tally) -> Result<()> {
    let call = session.facts.call.clone().unwrap_or_default();
    session.remember(|record| record.to_reveal.insert(call.clone(), tally.tags())).map(drop)
}

/// This event's call has run. If it was one that shows values, the person has said yes to it.
pub fn note_run(session: &Session) -> Result<()> {
    let call = session.facts.call.as_deref().unwrap_or_default();
    let Some(tags) = session.recall()?.to_reveal.remove(call) else { return Ok(()) };
    let text = tags.concat();
    let shown = Vec::from_iter(tag::find(text.as_bytes()));
    let counts = shown.iter().filter_map(|tag| tag.kind).collect();
    session.log(&Entry { counts, tags, ..session.entry(Action::Revealed, &session.facts.tool) })?;
    session.remember(|record| {
        record.to_reveal.remove(call);
        record.revealed.extend(shown.iter().map(|tag| tag.digits().to_owned()));
    })
}
