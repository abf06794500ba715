//! Splits a Bash or PowerShell script into pipelines of words. It reads quoting, substitution and
//! redirection, and takes any other construct for words that run.

use std::mem;

use super::variables::Variables;
use crate::base::place::HOME;
use crate::claude::tools::Dialect;

pub const DEEPEST: usize = 24;
/// PowerShell takes the curly ones for the straight ones.
const SINGLE_QUOTES: [char; 5] = ['\'', '‘', '’', '‚', '‛'];
const DOUBLE_QUOTES: [char; 4] = ['"', '“', '”', '„'];

pub type Pipeline = Vec<Stage>;

#[derive(Default)]
pub struct Stage {
    pub words: Vec<String>,
    /// The files that it is redirected to.
    pub outputs: Vec<String>,
    /// And from.
    pub inputs: Vec<String>,
    /// A here-document or here-string.
    pub input: String,
    /// What runs inside it: `$(…)`, `<(…)`, `(…)` and backticks.
    pub inner: Vec<Pipeline>,
}

enum Role {
    Word,
    Output,
    InputFile,
    Descriptor,
    InputText,
    /// The word that ends a here-document.
    Marker,
}

pub struct Parser<'a> {
    rest: &'a str,
    is_bash: bool,
    depth: usize,
    variables: Variables,
    /// The PowerShell variable that the present stage is assigned to.
    assigned: Option<String>,
    /// It was nested too deeply to read to its end.
    pub is_tangled: bool,
    /// Each word, and each sign that meant something to the shell.
    pub trace: Vec<String>,
    /// The characters for private use that PowerShell read outside any quotes.
    pub unquoted: Vec<char>,
}

impl<'a> Parser<'a> {
    pub fn new(script: &'a str, dialect: Dialect, depth: usize) -> Self {
        Self {
            rest: script,
            is_bash: dialect == Dialect::Bash,
            depth,
            variables: Variables::default(),
            assigned: None,
            unquoted: Vec::new(),
            is_tangled: false,
            trace: Vec::new(),
        }
    }

    /// Reads up to `closer`, or to the end.
    pub fn script(&mut self, closer: Option<char>) -> Vec<Pipeline> {
        self.depth += 1;
        if self.depth > DEEPEST {
            (self.rest, self.is_tangled) = ("", true);
        }
        let (mut pipelines, mut pipeline) = (Vec::new(), Vec::new());
        loop {
            let stage = self.stage(closer);
            self.note_variables(&stage);
            let is_empty =
                stage.words.is_empty() && stage.inner.is_empty() && stage.outputs.is_empty();
            pipeline.extend((!is_empty).then_some(stage));
            let end = self.next();
            self.trace.extend(end.map(String::from));
            let goes_on = end == Some('|') && !self.take("|") || end == Some('\n') && is_empty;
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
        let (mut stage, mut role) = (Stage::default(), Role::Word);
        loop {
            self.rest = self.rest.trim_start_matches([' ', '\t', '\r']);
            let redirection =
                self.rest.trim_start_matches(|c: char| c.is_ascii_digit() || "&*".contains(c));
            match self.rest.chars().next() {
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
                    let (start, word) = (self.rest, self.word(&mut stage.inner, closer));
                    let is_plain = start.len() - self.rest.len() == word.len();
                    self.trace.push(word.clone());
                    match mem::replace(&mut role, Role::Word) {
                        Role::Word if word.is_empty() => {}
                        Role::Word if stage.words.is_empty() && self.assign(&word) => {}
                        Role::Word => stage.words.push(word),
                        Role::Output => stage.outputs.push(word),
                        Role::InputFile => stage.inputs.push(word),
                        Role::Descriptor => {}
                        Role::InputText => stage.input = word,
                        Role::Marker => return self.with_document(stage, &word, is_plain, closer),
                    }
                }
            }
        }
    }

    fn ends_a_stage(&self, c: char) -> bool {
        ";|&\n)".contains(c) || !self.is_bash && "{}".contains(c)
    }

    fn redirection(&mut self) -> Role {
        let signs = [
            ("<<<", Role::InputText),
            ("<<-", Role::Marker),
            ("<<", Role::Marker),
            ("<", Role::InputFile),
            (">&", Role::Descriptor),
            (">>", Role::Output),
            (">|", Role::Output),
            (">", Role::Output),
        ];
        signs.into_iter().find(|(sign, _)| self.take(sign)).map_or(Role::Word, |(_, role)| role)
    }

    /// Reads the rest of the line, then takes the document that follows it as the stage's input.
    fn with_document(
        &mut self,
        mut stage: Stage,
        marker: &str,
        expands: bool,
        closer: Option<char>,
    ) -> Stage {
        let (line, below) = self.rest.split_once('\n').unwrap_or((self.rest, ""));
        let lines = || below.split_inclusive('\n');
        let length: usize = lines().take_while(|line| line.trim() != marker).map(str::len).sum();
        stage.input = below[..length].to_owned();
        self.trace.push(stage.input.clone());
        for (at, sign) in stage.input.match_indices(['$', '`', '\\']).filter(|_| expands) {
            let name = stage.input[at + 1..]
                .split(|c: char| !c.is_ascii_alphanumeric() && c != '_')
                .next();
            self.trace.push(format!("{sign}{}", name.unwrap_or_default()));
        }
        self.rest = line;
        let mut beside = self.script(closer).into_iter();
        self.rest = below[length..].trim_start().strip_prefix(marker).unwrap_or_default();

        let mut pipeline = beside.next().unwrap_or_default();
        if !line.trim_start().starts_with(['|', ';', '&']) && !pipeline.is_empty() {
            let more = pipeline.remove(0);
            stage.words.extend(more.words);
            stage.outputs.extend(more.outputs);
            stage.inner.extend(more.inner);
        }
        pipeline.insert(0, stage);
        Stage { inner: [pipeline].into_iter().chain(beside).collect(), ..Stage::default() }
    }

    /// Remembers `name=value`, and returns whether the word was that.
    fn assign(&mut self, word: &str) -> bool {
        let is_name = |name: &str| name.chars().all(|c| c.is_ascii_alphanumeric() || c == '_');
        let assignment = word.split_once('=').filter(|(name, _)| self.is_bash && is_name(name));
        assignment.inspect(|(name, value)| self.variables.set(name, Some(value))).is_some()
    }

    fn note_variables(&mut self, Stage { words, inner, .. }: &Stage) {
        self.variables.note_loop(words);
        if words
            .first()
            .is_some_and(|word| ["export", "local", "declare", "readonly"].contains(&&**word))
        {
            words.iter().for_each(|word| _ = self.assign(word));
        }
        if let Some(name) = self.assigned.take() {
            let value = match &words[..] {
                [word] => word.split_once('=').map(|(_, value)| value),
                [_, _, value] => Some(&**value),
                _ => None,
            };
            self.variables.set(&name, value.filter(|_| inner.is_empty()));
        }
    }

    fn word(&mut self, inner: &mut Vec<Pipeline>, closer: Option<char>) -> String {
        let (mut word, mut is_quoted) = (String::new(), false);
        let (escape, [single, double]) = match self.is_bash {
            true => ('\\', [&SINGLE_QUOTES[..1], &DOUBLE_QUOTES[..1]]),
            false => ('`', [&SINGLE_QUOTES[..], &DOUBLE_QUOTES[..]]),
        };
        while let Some(c) = self.rest.chars().next() {
            let is_substitution = "<>".contains(c) && self.rest[1..].starts_with('(');
            let ends = " \t\r<>".contains(c) || self.ends_a_stage(c) || Some(c) == closer;
            if ends && !is_quoted && !is_substitution {
                break;
            }
            self.next();
            match c {
                _ if c == escape => match self.next() {
                    Some('\n') | None => {}
                    // In quotes, Bash keeps the backslashes of a Windows path.
                    Some(next) if is_quoted && self.is_bash && !"\"\\$`".contains(next) => {
                        word.extend([c, next]);
                    }
                    Some(next) => word.push(next),
                },
                '@' if !self.is_bash
                    && !is_quoted
                    && word.is_empty()
                    && self.opens_a_here_string() =>
                {
                    word = self.here_string();
                }
                _ if double.contains(&c) => is_quoted = !is_quoted,
                _ if single.contains(&c) && !is_quoted => {
                    let (text, rest) = self.rest.split_once(single).unwrap_or((self.rest, ""));
                    word += text;
                    self.rest = rest;
                }
                '`' => inner.extend(self.script(Some('`'))),
                '$' if self.take("(") => {
                    inner.extend(self.script(Some(')')));
                    word += "$()";
                }
                '$' if !is_quoted && self.rest.starts_with('\'') => {
                    let text = self.rest.split('\'').nth(1).unwrap_or_default();
                    self.trace.extend(text.matches('\\').map(String::from));
                }
                '$' => word += &self.variable(),
                '(' if !is_quoted => {
                    inner.extend(self.script(Some(')')));
                    break;
                }
                '~' if (!is_quoted || !self.is_bash)
                    && (word.is_empty() || word.ends_with('=')) =>
                {
                    word += HOME;
                }
                _ if is_substitution && !is_quoted => {}
                _ => {
                    self.trace.extend((!is_quoted && "*?[{}".contains(c)).then(|| c.into()));
                    self.unquoted
                        .extend((!is_quoted && !self.is_bash && c >= '\u{f0000}').then_some(c));
                    word.push(c);
                }
            }
        }
        word
    }

    fn opens_a_here_string(&self) -> bool {
        self.rest.strip_prefix(['\'', '"']).is_some_and(|rest| rest.starts_with(['\r', '\n']))
    }

    fn here_string(&mut self) -> String {
        let (quote, rest) = self.rest.split_at(1);
        let (text, rest) = rest.split_once(&format!("\n{quote}@")).unwrap_or((rest, ""));
        self.trace.extend(text.matches(['$', '`']).filter(|_| quote == "\"").map(String::from));
        self.rest = rest;
        text.to_owned()
    }

    /// The value of the variable after a `$`, or its name if that is not known.
    fn variable(&mut self) -> String {
        let is_braced = self.take("{");
        let is_name = |c: char| c.is_ascii_alphanumeric() || c == '_' || c == ':' && !self.is_bash;
        let (name, rest) =
            self.rest.split_at(self.rest.find(|c| !is_name(c)).unwrap_or(self.rest.len()));
        let is_guarded = is_braced
            && [":?", ":-", ":="].iter().any(|sign| rest.starts_with(sign))
            && !rest.starts_with(":-}");
        self.rest =
            if is_braced { rest.split_once('}').map_or("", |(_, rest)| rest) } else { rest };
        self.trace.push(format!("${name}"));
        if !self.is_bash && self.rest.trim_start_matches(' ').starts_with('=') {
            self.assigned = Some(name.to_owned());
            return format!("${name}");
        }
        self.variables.get(name, is_guarded)
    }

    fn next(&mut self) -> Option<char> {
        let next = self.rest.chars().next()?;
        self.rest = &self.rest[next.len_utf8()..];
        Some(next)
    }

    fn take(&mut self, text: &str) -> bool {
        self.rest.strip_prefix(text).map(|rest| self.rest = rest).is_some()
    }
}
