//! `find`, `forget`, `export` and `import`.

use std::collections::BTreeSet;
use std::path::Path;
use std::process::ExitCode;

use anstyle::Style;
use console::Term;
use serde_json::{Value, json};

use super::arguments::{Approval, Forget};
use super::output::{self, say, tell, warn, with_its_code};
use crate::base::{Error, IoContext, Message, Result, day_and_time};
use crate::msg;
use crate::people::{self, Answer, Forgetting, Subject, Whereabouts};
use crate::store::Store;
use crate::transfer::{self, Import, Passphrase};

pub fn find(store: &Store, typed: &str, as_json: bool) -> Result<ExitCode> {
    let answer = people::find(store, typed, output::language())?.revealed(store);
    if as_json {
        output::json(&in_words(&answer))?;
    } else {
        if let Some(remark) = &answer.remark {
            tell(remark);
        }
        answer.people.iter().for_each(show);
        heading(&msg!("people-gaps"));
        answer.gaps.iter().for_each(|gap| item(&say(gap)));
    }
    Ok(if answer.count == 0 { ExitCode::FAILURE } else { ExitCode::SUCCESS })
}

fn in_words(answer: &Answer) -> Value {
    let mut json = json!(answer);
    json["remark"] = answer.remark.as_ref().map(with_its_code).into();
    json["gaps"] = answer.gaps.iter().map(with_its_code).collect();
    for (at, person) in answer.people.iter().enumerate() {
        json["people"][at]["summary"] = person.summary.iter().map(with_its_code).collect();
        for (number, event) in person.events.iter().enumerate() {
            json["people"][at]["events"][number]["what"] = with_its_code(&event.what);
        }
    }
    json
}

fn show(person: &Whereabouts) {
    output::styled(Style::new().bold(), &person.hints.join(", "));
    person.summary.iter().for_each(tell);
    show_paths(&msg!("people-files"), &person.files);
    show_paths(&msg!("people-projects"), &person.projects);
    heading(&msg!("people-events"));
    if person.events.is_empty() {
        item(&say(&msg!("report-nothing")));
    }
    for event in &person.events {
        let place = if event.files.is_empty() { &event.project } else { &event.files.join(", ") };
        let kinds = event.kinds.say(output::language());
        let mut cells = vec![
            day_and_time(event.at),
            say(&event.what),
            kinds,
            event.source.clone(),
            place.clone(),
        ];
        cells.retain(|cell| !cell.is_empty());
        item(&cells.join("  "));
    }
    output::line("");
}

fn show_paths(title: &Message, paths: &BTreeSet<String>) {
    if !paths.is_empty() {
        heading(title);
    }
    for path in paths {
        item(path);
    }
}

fn heading(words: &Message) {
    output::styled(Style::new().underline(), &say(words));
}

/// A file's name must not add a line of its own.
fn item(text: &str) {
    output::line(&format!("  {}", crate::base::text::visible(text)));
}

pub fn forget(store: &Store, wanted: &Forget) -> Result<ExitCode> {
    let subject = match (&wanted.project, &wanted.file) {
        (Some(folder), _) => Subject::Project(folder.clone()),
        (_, Some(file)) => Subject::File(file.clone()),
        _ => Subject::Person(wanted.value.join(" ")),
    };
    let Some(forgetting) = Forgetting::plan(store, &subject)? else {
        output::complain(&msg!("forget-nothing"));
        return Ok(ExitCode::FAILURE);
    };
    let warning = forgetting.warning()?;
    tell(&warning.summary);
    warning.losses.iter().for_each(|loss| warn(&say(loss)));
    warning.remains.iter().for_each(tell);
    let is_asked = !wanted.approval.yes && !wanted.approval.dry_run;
    if let Some(offer) = &warning.offer {
        tell(offer);
        if !wanted.clean_history && !is_asked {
            tell(&msg!("forget-history-flag"));
        }
    }
    let mut cleans_the_history = wanted.clean_history;
    if warning.offer.is_some() && !cleans_the_history && is_asked {
        cleans_the_history = output::is_approved(&msg!("forget-history-question"))?;
    }
    if let Some(code) = output::ask(&wanted.approval)? {
        return Ok(code);
    }
    forgetting.carry_out(cleans_the_history)?.iter().for_each(tell);
    Ok(ExitCode::SUCCESS)
}

pub fn export(
    store: &Store,
    project: Option<&Path>,
    output: &Path,
    passphrase_file: Option<&Path>,
) -> Result<ExitCode> {
    let passphrase = match passphrase_file {
        Some(path) => Passphrase::from_file(path)?,
        None => {
            let typed = typed_unseen(&msg!("export-passphrase"))?;
            if typed != typed_unseen(&msg!("export-passphrase-again"))? {
                return Err(Error::Invalid(msg!("export-mismatch")));
            }
            Passphrase::new(&typed)
        }
    };
    tell(&transfer::export(store, project, output, &passphrase)?);
    Ok(ExitCode::SUCCESS)
}

pub fn import(
    store: &Store,
    file: &Path,
    passphrase_file: Option<&Path>,
    approval: &Approval,
) -> Result<ExitCode> {
    let passphrase = match passphrase_file {
        Some(path) => Passphrase::from_file(path)?,
        None => Passphrase::new(&typed_unseen(&msg!("export-passphrase"))?),
    };
    let import = Import::plan(store, file, &passphrase)?;
    tell(&import.offer.summary);
    import.offer.additions.iter().for_each(|addition| item(&say(addition)));
    import.offer.warnings.iter().for_each(|warning| warn(&say(warning)));
    if let Some(code) = output::ask(approval)? {
        return Ok(code);
    }
    tell(&import.carry_out()?);
    Ok(ExitCode::SUCCESS)
}

fn typed_unseen(label: &Message) -> Result<String> {
    let terminal = Term::stderr();
    if !terminal.is_term() {
        return Err(Error::Invalid(msg!("export-no-terminal")));
    }
    terminal.write_str(&format!("{}: ", say(label))).at("stderr".as_ref())?;
    terminal.read_secure_line().at("stdin".as_ref())
}
