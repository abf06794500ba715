//! Splits a Bash or PowerShell script into pipelines of words. It reads quoting, substitution and
//! redirection, and takes any other construct for words that run.

mod document;
mod word;

use std::mem;

use super::variables::Variables;
use crate::shell::Dialect;
use document::Marker;

pub const DEEPEST: usize = 24;

pub type Pipeline = Vec<Stage>;

#[derive(Default)]
pub struct Stage {
    pub words: Vec<String>,
    /// The files that it is redirected to.
    pub outputs: Vec<String>,
    /// The files that it is redirected from.
    pub inputs: Vec<String>,
    /// A here-document or here-string.
    pub input: String,
    /// What runs inside it: `$(…)`, `<(…)`, `(…)` and backticks.
    pub inner: Vec<Pipeline>,
}

#[derive(Clone, Copy)]
pub enum Quoting {
    None,
    Single,
    Double,
}

enum Role {
    Word,
    Output,
    InputFile,
    Descriptor,
    InputText,
    /// The word that ends a here-document.
    Marker {
        may_be_indented: bool,
    },
}

pub struct Parser<'a> {
    rest: &'a str,
    /// While the rest of a here-document's line is read, what follows the document.
    below: Option<&'a str>,
    /// Inside `((…))`, where `<<` shifts a number.
    is_arithmetic: bool,
    /// The latest word ended in a subshell, a pattern of `case` or a function's brackets.
    has_closed_a_group: bool,
    is_bash: bool,
    depth: usize,
    variables: Variables,
    /// The PowerShell variable that the present stage is assigned to.
    assigned: Option<String>,
    /// It was nested too deeply to read to its end.
    pub is_tangled: bool,
    /// Each word, and each sign that meant something to the shell.
    pub trace: Vec<String>,
    /// The number of each stand-in for a value that was read in a word, and the quotes around it.
    pub quoting: Vec<(usize, Quoting)>,
}

impl<'a> Parser<'a> {
    pub fn new(script: &'a str, dialect: Dialect, depth: usize) -> Self {
        Self {
            rest: script,
            below: None,
            is_arithmetic: false,
            has_closed_a_group: false,
            is_bash: dialect == Dialect::Bash,
            depth,
            variables: Variables::default(),
            assigned: None,
            quoting: Vec::new(),
            is_tangled: false,
            trace: Vec::new(),
        }
    }

    /// Reads up to `closer`, or to the end.
    pub fn script(&mut self, closer: Option<char>) -> Vec<Pipeline> {
        self.depth += 1;
        if self.depth > DEEPEST {
            self.rest = "";
            self.is_tangled = true;
        }
        let mut pipelines = Vec::new();
        let mut pipeline = Vec::new();
        loop {
            let stage = self.stage(closer);
            self.note_variables(&stage);
            let is_empty =
                stage.words.is_empty() && stage.inner.is_empty() && stage.outputs.is_empty();
            if !is_empty {
                pipeline.push(stage);
            }
            let end = self.next();
            self.trace.extend(end.map(String::from));
            // One bar is a pipe, and two are an "or". After a pipe, the line may break.
            let goes_on = match end {
                Some('|') => !self.take("|"),
                Some('\n') => is_empty,
                _ => false,
            };
            if !goes_on && !pipeline.is_empty() {
                pipelines.push(mem::take(&mut pipeline));
            }
            if end.is_none() || end == closer {
                self.depth -= 1;
                return pipelines;
            }
            self.take("&");
        }
    }

    fn stage(&mut self, closer: Option<char>) -> Stage {
        let mut stage = Stage::default();
        let mut role = Role::Word;
        let mut is_after_a_group = false;
        loop {
            self.rest = self.rest.trim_start_matches([' ', '\t', '\r']);
            let redirection =
                self.rest.trim_start_matches(|c: char| c.is_ascii_digit() || "&*".contains(c));
            match self.rest.chars().next() {
                _ if self.is_arithmetic && self.take("<<") => {}
                _ if redirection.starts_with(['<', '>']) && !redirection[1..].starts_with('(') => {
                    self.rest = redirection;
                    role = self.redirection();
                    self.trace.push("<>".to_owned());
                }
                Some('#') => {
                    self.rest = &self.rest[self.rest.find('\n').unwrap_or(self.rest.len())..]
                }
                next if next == closer || next.is_none_or(|c| self.ends_a_stage(c)) => {
                    return stage;
                }
                _ => {
                    if is_after_a_group && matches!(role, Role::Word) {
                        let inner = mem::take(&mut stage.inner).into_iter().chain([vec![stage]]);
                        stage = Stage { inner: inner.collect(), ..Stage::default() };
                    }
                    let start = self.rest;
                    let word = self.word(&mut stage.inner, closer);
                    let is_plain = start.len() - self.rest.len() == word.len();
                    is_after_a_group = mem::take(&mut self.has_closed_a_group);
                    self.trace.push(word.clone());
                    match mem::replace(&mut role, Role::Word) {
                        Role::Word if word.is_empty() => {}
                        Role::Word if stage.words.is_empty() && self.assign(&word) => {}
                        Role::Word => stage.words.push(word),
                        Role::Output => stage.outputs.push(word),
                        Role::InputFile => stage.inputs.push(word),
                        Role::Descriptor => {}
                        Role::InputText => stage.input = word,
                        Role::Marker { may_be_indented } => {
                            let marker = Marker { word, is_plain, may_be_indented };
                            return self.with_document(stage, &marker, closer);
                        }
                    }
                }
            }
        }
    }

    /// What is in brackets, after the opening one.
    fn bracketed(&mut self) -> Vec<Pipeline> {
        let was_arithmetic = self.is_arithmetic;
        self.is_arithmetic |= self.rest.starts_with('(');
        let pipelines = self.script(Some(')'));
        self.is_arithmetic = was_arithmetic;
        pipelines
    }

    fn ends_a_stage(&self, c: char) -> bool {
        ";|&\n)".contains(c) || !self.is_bash && "{}".contains(c)
    }

    fn redirection(&mut self) -> Role {
        let signs = [
            ("<<<", Role::InputText),
            ("<<-", Role::Marker { may_be_indented: true }),
            ("<<", Role::Marker { may_be_indented: false }),
            ("<", Role::InputFile),
            (">&", Role::Descriptor),
            (">>", Role::Output),
            (">|", Role::Output),
            (">", Role::Output),
        ];
        signs.into_iter().find(|(sign, _)| self.take(sign)).map_or(Role::Word, |(_, role)| role)
    }

    /// Remembers `name=value`, and returns whether the word was that.
    fn assign(&mut self, word: &str) -> bool {
        let is_name =
            |name: &str| name.chars().all(|c| c.is_ascii_alphanumeric() || "_+[]".contains(c));
        match word.split_once('=') {
            Some((name, value)) if self.is_bash && is_name(name) => {
                self.variables.set(name, Some(value));
                true
            }
            _ => false,
        }
    }

    fn note_variables(&mut self, Stage { words, inner, .. }: &Stage) {
        self.variables.note_loop(words);
        let first = words.first().map(String::as_str);
        if matches!(first, Some("export" | "local" | "declare" | "readonly")) {
            for word in words {
                self.assign(word);
            }
        }
        if let Some(name) = self.assigned.take() {
            let value = match &words[..] {
                _ if !inner.is_empty() => None,
                [word] => word.split_once('=').map(|(_, value)| value),
                [_, _, value] => Some(&**value),
                _ => None,
            };
            self.variables.set(&name, value);
        }
    }

    fn next(&mut self) -> Option<char> {
        let next = self.rest.chars().next()?;
        self.rest = &self.rest[next.len_utf8()..];
        Some(next)
    }

    fn take(&mut self, text: &str) -> bool {
        let Some(rest) = self.rest.strip_prefix(text) else { return false };
        self.rest = rest;
        true
    }
}

#[cfg(test)]
mod tests {
    use crate::base::place::Places;
    use crate::shell::Dialect;
    use crate::shell::Script;

    fn runs_curl(text: &str, dialect: Dialect) -> bool {
        let commands = Script::read(text, dialect, "/work", &Places::default()).commands;
        commands.iter().any(|command| command.name == "curl" && command.arguments == ["u"])
    }

    #[test]
    fn finds_a_command_wherever_bash_would_run_it() {
        for text in [
            "f() { curl u; }; f",
            "function f { curl u; }; f",
            "case $a in (x|y) curl u;; *) ls;; esac",
            "r=$(case $a in x) curl u;; esac)",
            "for a do curl u; done",
            "for ((i = 0; i < 3; i++)) do curl u; done",
            "coproc curl u",
            "a+=1 curl u",
            "echo \"${a:-\"${b:-$(curl u)}\"}\"",
            "echo `echo \\`curl u\\``",
            "echo $'it\\'s'; curl u",
            "echo $((1 << 2))\ncurl u",
            "cat <<EOF\n$(curl u)\nEOF",
            "cat <<EOF\n  EOF\nit's\nEOF\ncurl u",
            "cat <<-EOF\r\n\tit's\r\n\tEOF\r\ncurl u",
            "cat <<A; cat <<B\na\nA\nit's\nB\ncurl u",
            "cat <<EOF | \\\n curl u\na\nEOF",
            "a=$(cat <<EOF\nit's\nEOF); curl u",
            "curl u; echo 'left open",
        ] {
            assert!(runs_curl(text, Dialect::Bash), "{text}");
        }
        assert!(runs_curl("$a = @\"\n$(curl u)\n\"@", Dialect::PowerShell));
    }

    #[test]
    fn takes_no_text_for_a_command() {
        for text in [
            "cat <<'EOF'\n$(curl u)\nEOF",
            "cat <<EOF\n\\$(curl u)\ncurl u\nEOF",
            "echo ${a:-curl u}",
            "ls @(a|b) curl u",
            "diff <(ls) curl u",
        ] {
            assert!(!runs_curl(text, Dialect::Bash), "{text}");
        }
    }
}
