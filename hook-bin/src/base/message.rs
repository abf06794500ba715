//! Everything that Garim says, as an id and arguments that the catalogue turns into words.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::{LazyLock, OnceLock};

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::text::visible;
use super::{Counts, Language};

/// What to type to run Garim here: its name if that is enough, and otherwise its path.
static PROGRAM: LazyLock<String> = LazyLock::new(|| {
    let own = std::env::current_exe().unwrap_or_default();
    let beside = own.with_file_name(format!("garim{}", std::env::consts::EXE_SUFFIX));
    if !beside.is_file() || which::which("garim").is_ok() {
        return "garim".to_owned();
    }
    let path = visible(&beside.to_string_lossy());
    if cfg!(windows) {
        format!("& '{}'", path.replace('\'', "''"))
    } else {
        shlex::try_quote(&path).unwrap_or_default().into_owned()
    }
});

/// Builds a [`Message`]: `msg!("notice-paused", until = time)`.
#[macro_export]
macro_rules! msg {
    ($id:expr $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::base::Message {
            id: $id.into(),
            arguments: [$((stringify!($name).into(), $crate::base::Argument::from($value))),*].into(),
        }
    };
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
pub struct Message {
    #[ts(type = "string")]
    pub id: Cow<'static, str>,
    #[ts(type = "{ [name: string]: Argument }")]
    pub arguments: BTreeMap<Cow<'static, str>, Argument>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
#[serde(untagged)]
pub enum Argument {
    /// Made from a text, it is one line that reads as it is. Name this case for several lines.
    Text(String),
    Number(usize),
    Counts(Counts),
    Message(Message),
}

impl Message {
    /// The words in `language`, with each command as it must be typed here.
    pub fn say(&self, language: Language) -> String {
        let words = self.as_written(language);
        if !words.contains("`garim ") {
            return words;
        }
        words.replace("`garim ", &format!("`{} ", *PROGRAM))
    }

    /// An id that the catalogue lacks stands for itself.
    pub fn as_written(&self, language: Language) -> String {
        let bundle = bundle(language);
        let Some(pattern) = bundle.get_message(&self.id).and_then(|entry| entry.value()) else {
            return self.id.to_string();
        };
        let arguments: FluentArgs = self
            .arguments
            .iter()
            .map(|(name, argument)| (&**name, argument.value(language)))
            .collect();
        bundle.format_pattern(pattern, Some(&arguments), &mut Vec::new()).into_owned()
    }

    /// With each text among its arguments changed.
    pub fn with_texts(mut self, change: &impl Fn(&str) -> String) -> Self {
        for argument in self.arguments.values_mut() {
            match argument {
                Argument::Text(text) => *text = change(text),
                Argument::Message(inner) => *inner = inner.clone().with_texts(change),
                _ => {}
            }
        }
        self
    }

    /// One sentence after another.
    pub fn joined(all: impl IntoIterator<Item = Self>) -> Option<Self> {
        all.into_iter()
            .reduce(|first, second| msg!("two-sentences", first = first, second = second))
    }
}

impl Argument {
    fn value(&self, language: Language) -> FluentValue<'_> {
        match self {
            Self::Text(text) => text.into(),
            Self::Number(number) => number.into(),
            Self::Counts(counts) => counts.say(language).into(),
            Self::Message(message) => message.say(language).into(),
        }
    }
}

/// The name under which a case of an enum is stored, by which a message can choose its words.
pub fn name_of(case: impl Serialize) -> String {
    serde_json::json!(case).as_str().unwrap_or_default().to_owned()
}

macro_rules! arguments_from {
    ($($source:ty => $convert:expr),* $(,)?) => {$(
        impl From<$source> for Argument {
            fn from(value: $source) -> Self {
                $convert(value)
            }
        }
    )*};
}

arguments_from! {
    String => |text: String| Self::from(text.as_str()),
    usize => Self::Number,
    Counts => Self::Counts,
    Message => Self::Message,
    &str => |text: &str| Self::Text(visible(text)),
    &String => |text: &String| Self::from(text.as_str()),
    &Path => |path: &Path| Self::from(&*path.to_string_lossy()),
    &PathBuf => |path: &PathBuf| Self::from(path.as_path()),
}

/// Parsed on first use, so that an event with nothing to say does not pay for it.
fn bundle(language: Language) -> &'static FluentBundle<FluentResource> {
    static BUNDLES: [OnceLock<FluentBundle<FluentResource>>; Language::ALL.len()] =
        [const { OnceLock::new() }; Language::ALL.len()];
    BUNDLES[language as usize].get_or_init(|| {
        let mut bundle =
            FluentBundle::new_concurrent(language.code().parse().into_iter().collect());
        // Terminals draw the invisible marks that Fluent would put around each argument.
        bundle.set_use_isolating(false);
        let resource = FluentResource::try_new(language.catalogue().to_owned());
        bundle.add_resource_overriding(resource.unwrap_or_else(|(partial, _)| partial));
        bundle
    })
}
