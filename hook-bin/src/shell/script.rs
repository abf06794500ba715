//! The programs that a script would run, seen through `sudo`, `sh -c` and the like.

use base64::prelude::{BASE64_STANDARD, Engine};

use super::Dialect;
use super::command::{Command, EVALS, POWERSHELLS, SHELLS};
use super::file::{self, ScriptFile};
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

/// How many script files are read for one command, with those that they run in turn.
const MOST_FILES: usize = 8;
/// Nobody types a longer one.
const LONGEST_PIPELINE: usize = 32;
const LONGEST_FOLDER: usize = 4096;
/// A script that is handed to a shell counts as this many levels of nesting.
const DEPTH_OF_A_SHELL: usize = 4;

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
        let mut codes = Vec::new();
        for command in self.commands.iter().filter(|command| command.is_a_language()) {
            let mut texts = Vec::from_iter(command.texts());
            if command.runs_its_input() {
                texts.extend(self.feeding(command).flat_map(Command::texts));
            }
            codes.push(texts.join("\n"));
        }
        // PowerShell that only handles files may write code, but runs none.
        if !self.commands.iter().all(Command::only_handles_files) {
            codes.extend(self.powershell.iter().cloned());
        }
        codes.into_iter()
    }

    /// The commands before this one in its pipeline, the nearest first.
    pub fn feeding(&self, command: &Command) -> impl Iterator<Item = &Command> {
        self.commands[command.fed_by.clone()].iter().rev().take(LONGEST_PIPELINE)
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
        if dialect == Dialect::PowerShell {
            self.script.powershell.push(text.to_owned());
        }
        self.pipelines(pipelines, dialect, depth);
    }

    fn pipelines(&mut self, pipelines: Vec<Pipeline>, dialect: Dialect, depth: usize) {
        for pipeline in pipelines {
            let first = self.script.commands.len();
            for stage in pipeline {
                self.stage(stage, first, dialect, depth);
            }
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
            first_word,
            inputs: stage.inputs,
            code: String::new(),
            arguments: words.collect(),
            outputs: stage.outputs,
            input: stage.input,
            cwd,
            fed_by: first..self.script.commands.len(),
        };
        self.follow_a_change_of_folder(&command);
        let inner = self.script_in(&command, dialect);
        let run_by_find = run_by_find(&command);
        let file = self.new_file_run_by(&command);
        if let Some(ScriptFile { text, dialect: None, .. }) = &file {
            command.code.clone_from(text);
        }
        self.script.commands.push(command);

        if let Some(file) = file {
            self.script.files.push((file.name, file.text.clone()));
            if let Some(dialect) = file.dialect {
                self.file(&file.text, dialect, depth);
            }
        }
        if let Some(words) = run_by_find
            && depth < DEEPEST
        {
            self.stage(Stage { words, ..Stage::default() }, first, dialect, depth + 1);
        }
        if let Some((text, dialect)) = inner {
            self.text(&text, dialect, depth + DEPTH_OF_A_SHELL);
        }
    }

    fn follow_a_change_of_folder(&mut self, command: &Command) {
        if command.name == "popd" || command.name == "cd" && command.has(&["-"]) {
            std::mem::swap(&mut self.cwd, &mut self.last_cwd);
        } else if command.is(&["cd", "pushd", "chdir", "set-location", "sl"]) {
            self.last_cwd.clone_from(&self.cwd);
            self.cwd = self.places.whole(&self.cwd, command.operands().next().unwrap_or(HOME));
            self.script.is_tangled |= self.cwd.len() > LONGEST_FOLDER;
            self.cwd.truncate(self.cwd.floor_char_boundary(LONGEST_FOLDER));
        }
    }

    /// The script file that a command runs, unless that has been read already.
    fn new_file_run_by(&self, command: &Command) -> Option<ScriptFile> {
        if self.script.files.len() >= MOST_FILES {
            return None;
        }
        let file = file::run_by(command, &self.script.commands, self.places)?;
        self.script.files.iter().all(|(name, _)| *name != file.name).then_some(file)
    }

    /// Only the commands of a script file count. It is not a part of the text, and may use all of
    /// the shell's grammar.
    fn file(&mut self, text: &str, dialect: Dialect, depth: usize) {
        let cwd = self.cwd.clone();
        let words = self.script.trace.len();
        let was_tangled = self.script.is_tangled;
        self.text(text, dialect, depth + 1);
        self.script.trace.truncate(words);
        self.script.is_tangled = was_tangled;
        self.cwd = cwd;
    }

    /// The script that a command hands to a shell.
    fn script_in(&self, command: &Command, dialect: Dialect) -> Option<(String, Dialect)> {
        if command.is(SHELLS) {
            let is_dash_c =
                |word: &str| word.starts_with('-') && !word.starts_with("--") && word.contains('c');
            let given = words_after(command, is_dash_c).and_then(<[_]>::first);
            Some((given.cloned().unwrap_or_else(|| self.piped_to(command)), Dialect::Bash))
        } else if command.is(POWERSHELLS) {
            Some((given_to_powershell(command), Dialect::PowerShell))
        } else if command.is(EVALS) {
            Some((command.arguments.join(" "), dialect))
        } else {
            None
        }
    }

    fn piped_to(&self, command: &Command) -> String {
        match self.script.feeding(command).next() {
            Some(source) if source.is(&["echo", "printf", "cat"]) => {
                source.arguments.join(" ") + &source.input
            }
            _ => command.input.clone(),
        }
    }
}

/// The arguments after the first one that is this flag, which is tested in lower case.
fn words_after(command: &Command, is_the_flag: impl Fn(&str) -> bool) -> Option<&[String]> {
    let at = command.arguments.iter().position(|word| is_the_flag(&word.to_lowercase()))?;
    Some(&command.arguments[at + 1..])
}

/// The command that `find` runs on each file.
fn run_by_find(command: &Command) -> Option<Vec<String>> {
    if command.name != "find" {
        return None;
    }
    words_after(command, |word| ["-exec", "-execdir", "-ok"].contains(&word)).map(<[_]>::to_vec)
}

/// What `powershell` or `cmd` is told to run. PowerShell takes any start of a flag's name for the flag.
fn given_to_powershell(command: &Command) -> String {
    let is_short_for = |flag: &str, word: &str| word.len() > 1 && flag.starts_with(word);
    if let Some([encoded, ..]) = words_after(command, |word| is_short_for("-encodedcommand", word))
        && let Ok(bytes) = BASE64_STANDARD.decode(encoded)
    {
        return encoding_rs::UTF_16LE.decode(&bytes).0.into_owned();
    }
    let given = words_after(command, |word| {
        is_short_for("-command", word) || ["/c", "//c"].contains(&word)
    });
    let words = given.unwrap_or(&command.arguments);
    if command.name != "cmd" {
        return words.join(" ");
    }
    let quoted = |word: &String| {
        if words.len() > 1 && word.contains(' ') { format!("\"{word}\"") } else { word.clone() }
    };
    with_dollars(&Vec::from_iter(words.iter().map(quoted)).join(" "))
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
    let mut written = String::new();
    for (at, part) in parts.iter().enumerate() {
        if is_a_name(at) {
            written += &format!("${{env:{part}}}");
        } else if at == 0 || is_a_name(at - 1) {
            written += part;
        } else {
            written += &format!("%{part}");
        }
    }
    written
}

fn program(word: &str) -> String {
    let name = word.rsplit(['/', '\\']).next().unwrap_or_default().to_lowercase();
    name.strip_suffix(".exe").unwrap_or(&name).to_owned()
}

fn is_a_duration(word: &str) -> bool {
    word.trim_end_matches(['s', 'm', 'h', 'd']).parse::<f32>().is_ok()
}

/// The words of the program that really runs, without `sudo`, `env` and the like before it.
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
        if flags.is_none() && !is_bare {
            break;
        }
        words = after_the_options(rest, flags.unwrap_or_default());
    }
    words
}

/// Skips a wrapper's own flags, assignments and durations. `with_a_value` has the letters of the
/// flags that take the next word.
fn after_the_options<'a>(mut words: &'a [String], with_a_value: &str) -> &'a [String] {
    while let [word, rest @ ..] = words {
        words = match word.strip_prefix('-') {
            Some(flag) if flag.len() == 1 && with_a_value.contains(flag) => {
                rest.get(1..).unwrap_or_default()
            }
            Some(_) => rest,
            None if word.contains('=') || is_a_duration(word) => rest,
            None => break,
        };
    }
    words
}
