//! The programs that a script would run, seen through `sudo`, `sh -c` and the like.

use base64::prelude::{BASE64_STANDARD, Engine};

use super::command::{Command, EVALS, POWERSHELLS, SHELLS};
use super::syntax::{DEEPEST, Parser, Pipeline, Stage};
use crate::base::place::{HOME, Places};
use crate::claude::tools::Dialect;

/// Words that run the rest of the line, each with those of its short flags that take a value.
const WRAPPERS: &[(&str, &str)] = &[
    ("sudo", "ugChpRrTtUD"),
    ("doas", "uC"),
    ("env", "uC"),
    ("xargs", "IndPLEsa"),
    ("timeout", "sk"),
    ("nice", "n"),
    ("ionice", "cn"),
    ("stdbuf", "ioe"),
    ("watch", "n"),
    ("wsl", "du"),
];
const BARE_WRAPPERS: &[&str] = &[
    "command", "builtin", "exec", "nohup", "setsid", "time", "busybox", "npx", "uvx", "if", "then",
    "else", "elif", "do", "while", "until", "!", "{",
];

#[derive(Default)]
pub struct Script {
    pub commands: Vec<Command>,
    /// It is nested too deeply to be read.
    pub is_tangled: bool,
    /// Every word and sign as it was read, inner scripts included.
    pub(super) trace: Vec<String>,
}

impl Script {
    pub fn read(text: &str, dialect: Dialect, cwd: &str, places: &Places) -> Self {
        let mut reader = Reader {
            script: Self::default(),
            cwd: cwd.to_owned(),
            last_cwd: cwd.to_owned(),
            places,
        };
        reader.text(text, dialect, 0);
        reader.script
    }

    /// The nearest ones, of a pipeline longer than anyone types.
    pub fn feeding(&self, command: &Command) -> impl Iterator<Item = &Command> {
        self.commands[command.fed_by.clone()].iter().rev().take(32)
    }
}

struct Reader<'a> {
    script: Script,
    cwd: String,
    last_cwd: String,
    places: &'a Places,
}

impl Reader<'_> {
    fn text(&mut self, text: &str, dialect: Dialect, depth: usize) {
        let mut parser = Parser::new(text, dialect, depth);
        let pipelines = parser.script(None);
        self.script.is_tangled |= parser.is_tangled;
        self.script.trace.append(&mut parser.trace);
        self.pipelines(pipelines, dialect, depth);
    }

    fn pipelines(&mut self, pipelines: Vec<Pipeline>, dialect: Dialect, depth: usize) {
        for pipeline in pipelines {
            let first = self.script.commands.len();
            pipeline.into_iter().for_each(|stage| self.stage(stage, first, dialect, depth));
        }
    }

    fn stage(&mut self, stage: Stage, first: usize, dialect: Dialect, depth: usize) {
        let cwd = self.cwd.clone();
        self.pipelines(stage.inner, dialect, depth + 1);
        self.cwd.clone_from(&cwd);
        let mut words = unwrapped(&stage.words).iter().cloned();
        let command = Command {
            name: words.next().as_deref().map(program).unwrap_or_default(),
            arguments: words.collect(),
            outputs: stage.outputs,
            input: stage.input,
            cwd,
            fed_by: first..self.script.commands.len(),
        };
        if command.name == "popd" || command.name == "cd" && command.has(&["-"]) {
            std::mem::swap(&mut self.cwd, &mut self.last_cwd);
        } else if command.is(&["cd", "pushd", "chdir", "set-location", "sl"]) {
            self.last_cwd.clone_from(&self.cwd);
            self.cwd = self.places.resolve(&self.cwd, command.operands().next().unwrap_or(HOME));
            self.script.is_tangled |= self.cwd.len() > 4096;
            self.cwd.truncate(self.cwd.floor_char_boundary(4096));
        }
        let inner = self.script_in(&command, dialect);
        let is_exec = |word: &String| {
            command.name == "find" && ["-exec", "-execdir", "-ok"].contains(&&**word)
        };
        let run_by_find = command
            .arguments
            .iter()
            .position(is_exec)
            .map(|at| command.arguments[at + 1..].to_vec());
        self.script.commands.push(command);
        if let Some(words) = run_by_find.filter(|_| depth < DEEPEST) {
            self.stage(Stage { words, ..Stage::default() }, first, dialect, depth + 1);
        }
        if let Some((text, dialect)) = inner {
            self.text(&text, dialect, depth + 4);
        }
    }

    /// The script that a command hands to a shell.
    fn script_in(&self, command: &Command, dialect: Dialect) -> Option<(String, Dialect)> {
        let after = |is_flag: &dyn Fn(&str) -> bool| {
            let at = command.arguments.iter().position(|word| is_flag(&word.to_lowercase()))?;
            Some(&command.arguments[at + 1..])
        };
        let piped = || {
            let source = self
                .script
                .feeding(command)
                .next()
                .filter(|source| source.is(&["echo", "printf", "cat"]));
            source
                .map_or(command.input.clone(), |source| source.arguments.join(" ") + &source.input)
        };
        if command.is(SHELLS) {
            let given = after(&|word| {
                word.starts_with('-') && !word.starts_with("--") && word.contains('c')
            });
            Some((given.and_then(<[_]>::first).cloned().unwrap_or_else(piped), Dialect::Bash))
        } else if command.is(POWERSHELLS) {
            let encoded = after(&|word| word.len() > 1 && "-encodedcommand".starts_with(word));
            let encoded = encoded.and_then(|words| BASE64_STANDARD.decode(words.first()?).ok());
            let decoded = encoded.map(|bytes| encoding_rs::UTF_16LE.decode(&bytes).0.into_owned());
            let given =
                after(&|word| word.len() > 1 && "-command".starts_with(word) || word == "/c");
            let text = decoded.unwrap_or_else(|| given.unwrap_or(&command.arguments).join(" "));
            Some((text.to_lowercase().replace("%userprofile%", HOME), Dialect::PowerShell))
        } else {
            command.is(&EVALS[..3]).then(|| (command.arguments.join(" "), dialect))
        }
    }
}

fn program(word: &str) -> String {
    let name = word.rsplit(['/', '\\']).next().unwrap_or_default().to_lowercase();
    name.strip_suffix(".exe").map_or_else(|| name.clone(), str::to_owned)
}

fn unwrapped(mut words: &[String]) -> &[String] {
    while let [first, rest @ ..] = words {
        let name = program(first);
        let flags = WRAPPERS.iter().find(|(wrapper, _)| *wrapper == name).map(|(_, flags)| *flags);
        // PowerShell's `$result = …` runs what follows.
        let is_assignment = rest.first().is_some_and(|second| second == "=");
        let is_bare = is_assignment || BARE_WRAPPERS.contains(&&*name);
        let Some(flags) = flags.or(is_bare.then_some("")) else { break };
        words = rest;
        while let [word, rest @ ..] = words {
            words = match word.strip_prefix('-') {
                Some(flag) if flag.len() == 1 && flags.contains(flag) => {
                    rest.get(1..).unwrap_or_default()
                }
                Some(_) => rest,
                None if word.contains('=') || word.starts_with(|c: char| c.is_ascii_digit()) => {
                    rest
                }
                None => break,
            };
        }
    }
    words
}
