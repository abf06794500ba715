//! What Claude Code's permissions would do with a shell command. Rules are matched on each part's
//! own text, so only plain words joined by `&&`, `||`, `;` or `|` get a certain answer.

use std::sync::LazyLock;

use regex::Regex;

use super::fit::{ANYTHING, Fit};
use super::forecast::{perhaps, unsure};
use super::{Action, Forecast, Need, Setting, Treatment};
use crate::base::is_among;
use crate::claude::rule::List;
use crate::claude::scopes::Listed;

/// These run without a question, whatever ordinary flags they have.
const READERS: &str = "cat head tail ls wc diff stat du pwd whoami which sleep echo";
const READERS_OF_NO_FILE: &str = "pwd whoami which sleep echo";
const GIT_READERS: &str = "status log diff";
/// Claude Code lets these run with some arguments, and not with others.
const PERHAPS_READERS: &str = "alias arch base64 basename cal cmp column comm cut date df dirname \
    docker egrep expand expr false fd fdfind fgrep file fmt fold free gh git grep groups help \
    hexdump history hostname id ifconfig info ip jq locale lsof man md5sum netstat nl nproc \
    numfmt od paste pgrep pr printf ps pyright readlink realpath rev rg seq sha1sum sha256sum \
    sort ss strings tac test tput tr tree true tsort type uname unexpand uniq uptime";
const GIT_WRITERS: &str = "add commit push pull fetch clone init merge rebase reset checkout \
    switch restore clean rm mv gc";
/// `acceptEdits` lets these run inside the project.
const FILE_COMMANDS: &str = "mkdir touch rm rmdir cp mv";
/// These run another command, or change what the next one means.
const INDIRECT: &str = "cd pushd popd sudo doas env xargs timeout time nice ionice nohup stdbuf \
    setsid flock watch command builtin exec eval source . export set unset declare find sed tee \
    if for while until case ! [";

/// One command of a script.
struct Part<'a> {
    text: &'a str,
    name: String,
    arguments: Vec<String>,
}

const WORD: &str = r#"(?:[\w./:,@%+=~-]|'[^'\n]*'|"[^"$`\\!\n]*")+"#;
/// One command of plain words.
static PLAIN_COMMAND: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(&format!("{WORD}(?: {WORD})*")).expect("it is a fixed pattern"));
/// A script of nothing but such commands.
static PLAIN_SCRIPT: LazyLock<Regex> = LazyLock::new(|| {
    let command = PLAIN_COMMAND.as_str();
    let script = format!(r"^{command}(?: *(?:&&|\|\|?|;) *{command})*$");
    Regex::new(&script).expect("it is a fixed pattern")
});

/// `None` unless each of the script's commands is plain, and runs no other.
fn parts(script: &str) -> Option<Vec<Part<'_>>> {
    if !PLAIN_SCRIPT.is_match(script) {
        return None;
    }
    let read = |text| {
        let mut arguments = shlex::split(text)?;
        let name = arguments.drain(..1).next()?;
        let is_direct =
            text.starts_with(&name) && !name.contains('=') && !is_among(INDIRECT, &name);
        is_direct.then_some(Part { text, name, arguments })
    };
    PLAIN_COMMAND.find_iter(script).map(|found| read(found.as_str())).collect()
}

impl Part<'_> {
    fn action(&self) -> Action<'_> {
        Action { tool: "Bash", target: self.text }
    }

    /// Its text without the program's folder, since a rule against a program holds wherever that is.
    fn short(&self) -> &str {
        &self.text[self.name.rfind('/').map_or(0, |at| at + 1)..]
    }

    fn flags(&self) -> impl Iterator<Item = &str> {
        self.arguments.iter().map(String::as_str).filter(|word| word.starts_with('-'))
    }

    fn paths(&self) -> impl Iterator<Item = &str> {
        let words = self.arguments.iter().map(String::as_str);
        words.filter(|word| !word.starts_with('-') && !is_among(READERS_OF_NO_FILE, &self.name))
    }

    /// What it needs if its paths are ordinary ones, and whether that is certain.
    fn need(&self) -> (Need, bool) {
        let verb = self.arguments.first().map_or("", String::as_str);
        let has_only = |flags: &str| self.flags().all(|flag| is_among(flags, flag));
        match &*self.name {
            "git" if is_among(GIT_WRITERS, verb) => (Need::Other, true),
            "git" if is_among(GIT_READERS, verb) && self.paths().count() == 1 => {
                (Need::ReadingCommand, has_only("--oneline --short --stat"))
            }
            name if is_among(READERS, name) => {
                (Need::ReadingCommand, has_only("-l -a -la -al -lh -n -c -w -h -sh"))
            }
            name if is_among(PERHAPS_READERS, name) => (Need::ReadingCommand, false),
            "cp" | "mv" => (Need::FileCommand, has_only("")),
            name if is_among(FILE_COMMANDS, name) => (Need::FileCommand, has_only("-p -f -r -rf")),
            _ if is_among("-v -V --version -h --help", verb) => (Need::ReadingCommand, false),
            _ => (Need::Other, true),
        }
    }
}

impl Setting<'_> {
    pub(super) fn of_script(&self, script: &str) -> Forecast {
        let whole = Action { tool: "Bash", target: script.trim() };
        let is_fenced = ["/sandbox/enabled", "/permissions/blockReadsOutsideWorkingDirectories"]
            .iter()
            .any(|setting| self.fence(setting).is_some());
        let parts = match parts(whole.target) {
            Some(parts) if !is_fenced => parts,
            _ => return self.of_unread(&whole),
        };
        let allowed = parts.iter().map(|part| self.best(List::Allow, &part.action()));
        let any_allowed = allowed.flatten().map(|(fit, _)| fit).max().unwrap_or(Fit::No);
        let forecasts: Vec<Forecast> =
            parts.iter().map(|part| self.of_part(part, any_allowed)).collect();

        // The strictest part decides.
        let least =
            forecasts.iter().filter_map(|forecast| forecast.treatments.first().copied()).max();
        let mut all = Forecast::default();
        for mut forecast in forecasts {
            forecast.treatments.retain(|treatment| Some(*treatment) >= least);
            all.add(forecast);
        }
        all = self.by_list(List::Deny, &whole, all);
        // Claude Code tries the rules for an exact command before those with a wildcard.
        match parts.iter().find_map(|part| self.exact_question(part)) {
            Some(listed) if parts.len() == 1 => {
                Forecast::of(self.question(), self.decided_by(&listed))
            }
            Some(listed) => all.or([self.question()], perhaps(&listed)),
            None => all,
        }
    }

    fn exact_question(&self, part: &Part) -> Option<Listed<'_>> {
        let is_exact = |listed: &Listed| {
            listed.rule.tool == "Bash"
                && listed.rule.content.is_some_and(|text| text == part.text || text == part.short())
        };
        let is_denied = |listed: Listed| {
            listed.rule.list == List::Deny
                && (is_exact(&listed) || (listed.rule.tool, listed.rule.content) == ("Bash", None))
        };
        if self.scopes.rules().any(is_denied) {
            return None;
        }
        self.scopes.rules().find(|listed| listed.rule.list == List::Ask && is_exact(listed))
    }

    /// For a command that is not taken apart: only a rule for all of it is sure to apply.
    pub(super) fn of_unread(&self, action: &Action) -> Forecast {
        let treatments = [Treatment::Runs, self.treatment(Need::Other), self.question()];
        let mut forecast = Forecast::default().or(treatments, unsure("command"));
        let tools = [action.tool, "Read", "Edit"];
        let mut rules = self.scopes.rules();
        if let Some(listed) =
            rules.find(|listed| listed.rule.list == List::Deny && tools.contains(&listed.rule.tool))
        {
            forecast = forecast.or([Treatment::Refused], perhaps(&listed));
        }
        self.by_list(List::Deny, action, forecast)
    }

    fn of_part(&self, part: &Part, any_allowed: Fit) -> Forecast {
        let action = part.action();
        let (need, is_certain) = part.need();
        let paths = if need == Need::Other { Vec::new() } else { Vec::from_iter(part.paths()) };
        let reaches_out = paths.iter().any(|path| self.inside(path).is_none());
        let is_delicate = need == Need::FileCommand
            && paths.iter().any(|path| {
                self.protection(path) != Fit::No
                    || self.inside(path).is_some_and(|rest| rest.is_empty())
            });

        let mut forecast = self.of_need(if reaches_out { Need::Other } else { need });
        // Beside a command that a rule allows, one that only reads is not sent to the classifier.
        if need == Need::ReadingCommand && !reaches_out && any_allowed != Fit::No {
            forecast = forecast.or([Treatment::Runs], unsure("command"));
        }
        let fallback = [self.treatment(Need::Other)];
        if !is_certain {
            forecast = forecast.or(fallback, unsure("harmless"));
        }
        forecast = self.by_list(List::Allow, &action, forecast);
        if reaches_out || is_delicate {
            forecast = forecast.or(fallback, unsure("path"));
        }
        // Not even `bypassPermissions` removes a project or a home folder unasked.
        if (reaches_out || is_delicate) && part.name.starts_with("rm") {
            forecast = forecast.or([self.question()], unsure("path"));
        }
        let tool = if need == Need::FileCommand { "Write" } else { "Read" };
        let on_paths = |list| {
            let rules =
                paths.iter().filter_map(|path| self.best(list, &Action { tool, target: path }));
            rules.min_by_key(|(fit, _)| *fit != Fit::Yes)
        };
        if (reaches_out || tool == "Write")
            && let Some((_, listed)) = on_paths(List::Allow)
        {
            forecast = forecast.or([Treatment::Runs], perhaps(&listed));
        }

        let short = Action { target: part.short(), ..action };
        forecast = self.by_list(List::Ask, &action, forecast);
        forecast = self.by_list(List::Ask, &short, forecast);
        forecast = match on_paths(List::Deny) {
            Some((Fit::Yes, listed))
                if listed.rule.content.is_some() && is_among("cat head tail", &part.name) =>
            {
                Forecast::of(Treatment::Refused, self.decided_by(&listed))
            }
            Some((_, listed)) => forecast.or([Treatment::Refused], perhaps(&listed)),
            None => forecast,
        };
        let uses_files = need != Need::Other && !is_among(READERS_OF_NO_FILE, &part.name);
        if uses_files {
            forecast = self.by_denials_inside(&paths, tool, forecast);
        }
        forecast = self.by_list(List::Deny, &action, forecast);
        self.by_list(List::Deny, &short, forecast)
    }

    /// A command may reach all that is in a folder, and with no path it works in the current one.
    fn by_denials_inside(&self, paths: &[&str], tool: &str, mut forecast: Forecast) -> Forecast {
        let folders = if paths.is_empty() { &["."] } else { paths };
        for folder in folders {
            let target = &format!("{folder}/{ANYTHING}");
            if let Some((_, listed)) = self.best(List::Deny, &Action { tool, target }) {
                forecast = forecast.or([Treatment::Refused], perhaps(&listed));
            }
        }
        forecast
    }
}
