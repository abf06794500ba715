//! The programs that a script would run, seen through `sudo`, `sh -c` and the like.

use base64::prelude::{BASE64_STANDARD, Engine};

use super::Dialect;
use super::command::{Command, EVALS, POWERSHELLS, SHELLS};
use super::file;
use super::syntax::{DEEPEST, Parser, Pipeline, Quoting, Stage};
use crate::base::place::{HOME, Places};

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
    "command", "builtin", "exec", "nohup", "setsid", "time", "busybox", "npx", "uvx", "uv",
    "poetry", "pipenv", "run", "call", "if", "then", "else", "elif", "do", "while", "until", "!",
    "{", "coproc",
];

/// Of one command, with those that they run in turn.
const MOST_FILES: usize = 8;

#[derive(Default)]
pub struct Script {
    pub commands: Vec<Command>,
    /// It is nested too deeply to be read.
    pub is_tangled: bool,
    /// Every word and sign as it was read, inner scripts included.
    pub(super) trace: Vec<String>,
    /// The quotes around each stand-in for a value.
    pub(super) quoting: Vec<(usize, Quoting)>,
    /// The script files that it runs, each with its name.
    pub files: Vec<(String, String)>,
    /// PowerShell is a programming language too.
    powershell: Vec<String>,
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

    /// Each piece of program text that it runs, inline or from a file.
    pub fn codes(&self) -> impl Iterator<Item = String> {
        let code = |command: &Command| {
            let fed =
                self.feeding(command).filter(|_| command.runs_its_input()).flat_map(Command::texts);
            Vec::from_iter(command.texts().chain(fed)).join("\n")
        };
        let only_writes = self.commands.iter().all(Command::only_handles_files);
        let languages = self.commands.iter().filter(|command| command.is_a_language());
        Vec::from_iter(languages.map(code))
            .into_iter()
            .chain(self.powershell.iter().filter(move |_| !only_writes).cloned())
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
        self.script.quoting.append(&mut parser.quoting);
        self.script.powershell.extend((dialect == Dialect::PowerShell).then(|| text.to_owned()));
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
        let first_word = words.next().unwrap_or_default();
        let mut command = Command {
            name: program(&first_word),
            first_word: first_word.clone(),
            inputs: stage.inputs,
            code: String::new(),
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
            self.cwd = self.places.whole(&self.cwd, command.operands().next().unwrap_or(HOME));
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
        let file = (self.script.files.len() < MOST_FILES)
            .then(|| file::run_by(&command, &first_word, &self.script.commands, self.places))
            .flatten();
        let file = file.filter(|file| self.script.files.iter().all(|(name, _)| *name != file.name));
        command
            .code
            .extend(file.iter().filter(|file| file.dialect.is_none()).map(|file| &*file.text));
        self.script.commands.push(command);
        if let Some(file) = file {
            self.script.files.push((file.name, file.text.clone()));
            file.dialect.inspect(|dialect| self.file(&file.text, *dialect, depth));
        }
        if let Some(words) = run_by_find.filter(|_| depth < DEEPEST) {
            self.stage(Stage { words, ..Stage::default() }, first, dialect, depth + 1);
        }
        if let Some((text, dialect)) = inner {
            self.text(&text, dialect, depth + 4);
        }
    }

    /// Only its commands count: it is not a part of the text, and may use all of the shell's grammar.
    fn file(&mut self, text: &str, dialect: Dialect, depth: usize) {
        let (cwd, words, is_tangled) =
            (self.cwd.clone(), self.script.trace.len(), self.script.is_tangled);
        self.text(text, dialect, depth + 1);
        self.script.trace.truncate(words);
        (self.cwd, self.script.is_tangled) = (cwd, is_tangled);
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
            let given = after(&|word| {
                word.len() > 1 && "-command".starts_with(word) || ["/c", "//c"].contains(&word)
            });
            let text = decoded.unwrap_or_else(|| match given.unwrap_or(&command.arguments) {
                words @ [_, _, ..] if command.name == "cmd" => {
                    Vec::from_iter(words.iter().map(|word| {
                        if word.contains(' ') { format!("\"{word}\"") } else { word.clone() }
                    }))
                    .join(" ")
                }
                words => words.join(" "),
            });
            Some((
                if command.name == "cmd" { with_dollars(&text) } else { text },
                Dialect::PowerShell,
            ))
        } else {
            command.is(&EVALS[..3]).then(|| (command.arguments.join(" "), dialect))
        }
    }
}

/// `%NAME%` as PowerShell writes it.
fn with_dollars(text: &str) -> String {
    let parts = Vec::from_iter(text.split('%'));
    let is_a_name = |at: usize| {
        at % 2 == 1
            && at + 1 < parts.len()
            && !parts[at].is_empty()
            && parts[at].bytes().all(|byte| byte.is_ascii_alphabetic() || byte == b'_')
    };
    let part = |at: usize| match at {
        _ if is_a_name(at) => format!("${{env:{}}}", parts[at]),
        _ if at == 0 || is_a_name(at - 1) => parts[at].to_owned(),
        _ => format!("%{}", parts[at]),
    };
    (0..parts.len()).map(part).collect()
}

fn program(word: &str) -> String {
    let name = word.rsplit(['/', '\\']).next().unwrap_or_default().to_lowercase();
    name.strip_suffix(".exe").map_or_else(|| name.clone(), str::to_owned)
}

fn is_a_duration(word: &str) -> bool {
    word.trim_end_matches(['s', 'm', 'h', 'd']).parse::<f32>().is_ok()
}

fn unwrapped(mut words: &[String]) -> &[String] {
    while let [first, rest @ ..] = words {
        if let ("function" | "for", [_, body @ ..]) = (&**first, rest)
            && body.first().is_some_and(|word| word == "{" || word == "do")
        {
            words = body;
            continue;
        }
        let name = program(first);
        let flags = WRAPPERS.iter().find(|(wrapper, _)| *wrapper == name).map(|(_, flags)| *flags);
        // PowerShell's `$result = …` runs what follows.
        let is_assignment = rest.first().is_some_and(|second| second == "=");
        let is_bare = is_assignment || BARE_WRAPPERS.contains(&&*name) && !first.starts_with('.');
        let Some(flags) = flags.or(is_bare.then_some("")) else { break };
        words = rest;
        while let [word, rest @ ..] = words {
            words = match word.strip_prefix('-') {
                Some(flag) if flag.len() == 1 && flags.contains(flag) => {
                    rest.get(1..).unwrap_or_default()
                }
                Some(_) => rest,
                None if word.contains('=') || is_a_duration(word) => rest,
                None => break,
            };
        }
    }
    words
}
