//! `policy.yaml`: the person's own rules.

pub mod edit;
mod field;
mod rule;
mod sends;
mod sentence;

use serde::{Deserialize, Serialize};
use serde_saphyr::Spanned;
use sha2::{Digest, Sha256};
use ts_rs::TS;

pub use rule::{Check, Level, Limit, Rule};
pub use sends::Breach;

use crate::base::{Error, Message, Result, typo};
use crate::guard::matcher::Matcher;
use crate::msg;
use crate::shell::Dialect;

const FORMAT: u32 = 1;

#[derive(Default)]
pub struct Policy {
    pub rules: Vec<Placed>,
}

/// A rule, the tools that it is for, and where it stands in the file.
#[derive(Clone, Debug, Serialize, TS)]
pub struct Placed {
    pub matcher: String,
    pub rule: Rule,
    pub line: usize,
    /// The index of the entry under `policies` that holds it.
    #[serde(skip)]
    group: usize,
    #[serde(skip)]
    place_in_group: usize,
}

impl Placed {
    /// Stays the same wherever the rule stands, and whatever reason it gives.
    pub fn id(&self) -> String {
        let mut rule = serde_json::json!(Rule { reason: None, ..self.rule.clone() });
        if let Some(keys) = rule.as_object_mut() {
            keys.retain(|_, value| !value.is_null());
        }
        hex::encode(&Sha256::digest(format!("{}\0{rule}", self.matcher))[..4])
    }

    /// The rule in words, with its tool if it is not for every one.
    pub fn sentence(&self) -> Message {
        match &*self.matcher {
            "" | "*" => self.rule.sentence(),
            tool => msg!("policy-for-tool", tool = tool, rule = self.rule.sentence()),
        }
    }

    /// The matcher that would cover PowerShell too, if this one covers only Bash.
    pub fn for_both_shells(&self) -> Option<String> {
        if self.covers(Dialect::Bash) && !self.covers(Dialect::PowerShell) {
            return Some(format!("{}|{}", self.matcher, Dialect::PowerShell.name()));
        }
        None
    }

    fn covers(&self, shell: Dialect) -> bool {
        Matcher::new(&self.matcher).matches(shell.name()).unwrap_or(true)
    }
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct File {
    format: Option<Spanned<u32>>,
    policies: Option<Vec<Spanned<Group>>>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Group {
    #[serde(rename = "event")]
    _event: Option<Event>,
    matcher: Option<Spanned<String>>,
    rules: Vec<Spanned<Rule>>,
}

/// Only a call that has not run yet can be stopped.
#[derive(Deserialize)]
enum Event {
    PreToolUse,
}

impl Policy {
    pub fn parse(text: &str) -> Result<Self> {
        let file = read(text)?;
        if let Some(format) = file.format.filter(|format| format.value > FORMAT) {
            return Err(mistake(line_of(&format), msg!("policy-newer")));
        }
        let mut rules = Vec::new();
        for (index, group) in file.policies.into_iter().flatten().enumerate() {
            let Group { matcher, rules: own, .. } = group.value;
            if let Some(matcher) = &matcher {
                check_matcher(&matcher.value, text)
                    .map_err(|fault| mistake(line_of(matcher), fault))?;
            }
            let matcher = matcher.map(|matcher| matcher.value).unwrap_or_default();
            for (place_in_group, rule) in own.into_iter().enumerate() {
                let line = line_of(&rule);
                if let Err((key, fault)) = rule.value.check(text) {
                    return Err(mistake(line_with(text, line, key), fault));
                }
                rules.push(Placed {
                    matcher: matcher.clone(),
                    rule: rule.value,
                    line,
                    group: index,
                    place_in_group,
                });
            }
        }
        Ok(Self { rules })
    }

    /// Each rule that PowerShell escapes and that has no twin, with the advice for it.
    pub fn for_bash_alone(&self) -> impl Iterator<Item = (&Placed, Message)> {
        let lacking = self.rules.iter().filter(|placed| !self.has_a_twin_for_powershell(placed));
        lacking.filter_map(|placed| {
            let matcher = placed.for_both_shells()?;
            Some((placed, msg!("policy-bash-alone", line = placed.line, matcher = matcher)))
        })
    }

    fn has_a_twin_for_powershell(&self, placed: &Placed) -> bool {
        self.rules
            .iter()
            .any(|other| other.rule == placed.rule && other.covers(Dialect::PowerShell))
    }

    /// The extra keywords of each rule that needs the person's approval.
    pub fn approvals(&self) -> impl Iterator<Item = &[String]> {
        let rules = self.rules.iter().map(|placed| &placed.rule);
        rules.filter(|rule| rule.needs_approval()).map(Rule::keywords)
    }
}

/// `source` is the text of the file.
fn check_matcher(matcher: &str, source: &str) -> Result<(), Message> {
    if let Some(cause) = typo::in_value(matcher, source) {
        return Err(cause);
    }
    match Matcher::new(matcher) {
        Matcher::Pattern(pattern) => rule::check_pattern(pattern),
        _ => Ok(()),
    }
}

fn read(text: &str) -> Result<File> {
    let file: Option<File> = serde_saphyr::from_str(text).map_err(|error| {
        let line = error.location().map_or(1, |at| at.line() as usize);
        if let Some(cause) = text.lines().nth(line.saturating_sub(1)).and_then(typo::in_line) {
            return mistake(line, cause);
        }
        if let Some(fault) = in_its_content(&error) {
            return mistake(line, fault);
        }
        // A line that is indented with a tab is blamed on the one before it.
        let is_before_a_tab = text.lines().nth(line).is_some_and(|next| next.starts_with('\t'));
        mistake(line + usize::from(is_before_a_tab), msg!("policy-syntax"))
    })?;
    Ok(file.unwrap_or(File { format: None, policies: None }))
}

/// What is wrong, unless it is the syntax. The parser's own words quote the file, which may hold a value.
fn in_its_content(error: &serde_saphyr::Error) -> Option<Message> {
    use serde_saphyr::Error as Yaml;
    Some(match error.without_snippet() {
        Yaml::SerdeUnknownField { expected, .. } => {
            msg!("policy-unknown-key", keys = expected.join(", "))
        }
        Yaml::SerdeUnknownVariant { expected, .. } => {
            msg!("policy-unknown-word", words = expected.join(", "))
        }
        Yaml::SerdeMissingField { field, .. } => msg!("policy-missing", key = *field),
        Yaml::DuplicateMappingKey { .. } => msg!("policy-twice"),
        Yaml::Unexpected { .. } | Yaml::InvalidScalar { .. } | Yaml::NullIntoString { .. } => {
            msg!("policy-wrong-type")
        }
        _ => return None,
    })
}

fn line_of<T>(item: &Spanned<T>) -> usize {
    item.referenced.line() as usize
}

/// The line of `key` in the rule that starts at `start`.
fn line_with(text: &str, start: usize, key: Option<&str>) -> usize {
    let has_key = |line: &str| {
        let mut words = line.split([' ', '{', ',']);
        words.any(|word| word.strip_suffix(':').is_some_and(|word| Some(word) == key))
    };
    start + text.lines().skip(start.saturating_sub(1)).position(has_key).unwrap_or(0)
}

fn mistake(line: usize, fault: Message) -> Error {
    Error::BrokenPolicy { line: line.max(1), fault }
}
