//! Where a value stands in a program or a data file: in which kind of string, in a regular
//! expression, in a comment, or bare.

mod language;

pub use language::Language;
use language::StringKind;

use super::rule::{self, Flavour, Places, Rule};
use crate::base::is_among;
use crate::shell::stand_in;

/// How deeply code is followed into strings, and strings into code.
const DEEPEST: usize = 8;
/// The functions whose first argument is a regular expression.
const TAKE_A_PATTERN: &str = "re.sub re.subn re.search re.match re.fullmatch re.findall re.finditer \
    re.compile re.split str.contains str.match str.fullmatch RegExp";

pub fn places(language: Language, text: &str) -> Places {
    read(language, text, 0)
}

fn read(language: Language, text: &str, depth: usize) -> Places {
    let mut reader = Reader { language, text, at: 0, depth, calls: Vec::new(), places: Vec::new() };
    while reader.at < text.len() {
        reader.code();
    }
    reader.places
}

/// Whether a text ends in `\1` or `$1`, which a digit after it would change.
pub fn ends_in_a_group(text: &str) -> bool {
    let start = text.trim_end_matches(|c: char| c.is_ascii_digit());
    start.len() < text.len() && start.ends_with(['\\', '$'])
}

/// An open bracket.
struct Call<'a> {
    /// The function's name with its last qualifier, as `re.sub`. Empty for another kind of bracket.
    name: &'a str,
    /// How many arguments have been passed.
    argument: usize,
}

struct Reader<'a> {
    language: Language,
    text: &'a str,
    at: usize,
    depth: usize,
    calls: Vec<Call<'a>>,
    places: Places,
}

impl<'a> Reader<'a> {
    fn rest(&self) -> &'a str {
        &self.text[self.at..]
    }

    fn before(&self) -> &'a str {
        &self.text[..self.at]
    }

    fn next(&mut self) -> Option<char> {
        let next = self.rest().chars().next()?;
        self.at += next.len_utf8();
        Some(next)
    }

    /// Reads to the end of the text, or past a `}` that closes nothing.
    fn code(&mut self) {
        let outer_calls = self.calls.len();
        while let Some(c) = self.rest().chars().next() {
            if let Some(closer) = self.language.comment_at(self.rest()) {
                self.comment(closer);
                continue;
            }
            if "\"'`".contains(c)
                && let Some(kind) = self.language.string_at(self.rest(), last_word(self.before()))
            {
                self.string(&kind);
                continue;
            }
            if c == '/' && self.regex() {
                continue;
            }
            match c {
                '(' => self.calls.push(Call { name: function_name(self.before()), argument: 0 }),
                '[' | '{' => self.calls.push(Call { name: "", argument: 0 }),
                '}' if self.calls.len() == outer_calls => {
                    self.next();
                    return;
                }
                ')' | ']' | '}' if self.calls.len() > outer_calls => _ = self.calls.pop(),
                ',' => {
                    if let Some(call) = self.calls.last_mut() {
                        call.argument += 1;
                    }
                }
                _ => self.bare(c),
            }
            self.next();
        }
    }

    /// Only after an operator is a value surely code. Elsewhere it may be text, as in JSX.
    fn bare(&mut self, c: char) {
        let Some(index) = stand_in::number(c) else { return };
        let is_an_operand = self.before().trim_end().ends_with(['=', '(', '[', '{', ',', ':']);
        let is_prose = self.language == Language::JavaScript && self.is_between_tags();
        let rules = match self.language {
            Language::Json if !is_an_operand => vec![Rule::JsonString],
            Language::PerlLike | Language::CLike => vec![Rule::forbid("'\"\\/$@\n")],
            _ if is_an_operand && !is_prose => vec![Rule::Bare],
            _ => Vec::new(),
        };
        self.places.push((index, rules));
    }

    fn is_between_tags(&self) -> bool {
        let next_sign = self.rest().find(['<', ';', ')', '}']);
        next_sign.is_some_and(|at| self.rest()[at..].starts_with('<'))
    }

    fn comment(&mut self, closer: &'static str) {
        let rest = self.rest();
        let length = rest[1..].find(closer).map_or(rest.len(), |at| 1 + at + closer.len());
        let rule = if closer == "\n" { Rule::line_break(" ") } else { Rule::ForbidText(closer) };
        self.places.extend(rule::throughout(&rest[..length], &[rule]));
        self.at += length;
    }

    /// Reads `/…/`, and returns whether there was such a thing. After an operand, a slash divides.
    fn regex(&mut self) -> bool {
        let before = self.before().trim_end_matches([' ', '\t']);
        let may_begin = before.is_empty() || before.ends_with(|c| "(,=:[!&|?{};~\n".contains(c));
        if !self.language.has_regex_literals() || !may_begin || self.rest().starts_with("/>") {
            return false;
        }
        let mut is_in_a_class = false;
        let mut characters = self.rest().char_indices().skip(1);
        while let Some((at, c)) = characters.next() {
            match c {
                '\n' => break,
                '\\' => _ = characters.next(),
                '[' | ']' => is_in_a_class = c == '[',
                '/' if !is_in_a_class => {
                    let rules = [
                        Rule::Pattern(Flavour::Extended),
                        Rule::escape("/"),
                        Rule::line_break("\\n"),
                    ];
                    self.places.extend(rule::throughout(&self.rest()[..at], &rules));
                    self.at += at + 1;
                    return true;
                }
                _ => {}
            }
        }
        false
    }

    fn string(&mut self, kind: &StringKind) {
        let mut outer_rules = self.rules_of_the_call();
        self.at += kind.quotes.len();
        let body = self.string_body(kind);
        if stand_in::find(&body).next().is_none() {
            return;
        }
        // With this argument, pandas takes the text as it is.
        if self.rest().split(')').next().is_some_and(|rest| rest.contains("regex=False")) {
            outer_rules.clear();
        }
        outer_rules.extend_from_slice(&kind.rules);

        let mut inner = self.places_inside(&body).into_iter().peekable();
        for (span, index) in stand_in::find(&body) {
            let inner_rules = inner.next_if(|(own, _)| *own == index).map(|(_, rules)| rules);
            let mut rules = inner_rules.unwrap_or_default();
            // Where the inner language was only guessed, a bare value may be in a sentence.
            rules.retain(|rule| *rule != Rule::Bare);
            if ends_in_a_group(&body[..span.start]) {
                rules.push(Rule::NoLeadingDigit);
            }
            rules.extend_from_slice(&outer_rules);
            self.places.push((index, rules));
        }
    }

    /// Reads past the closing quote. Returns the string's own text, without any code that is in it.
    fn string_body(&mut self, kind: &StringKind) -> String {
        let mut body = String::new();
        loop {
            let rest = self.rest();
            if rest.starts_with(kind.quotes) {
                self.at += kind.quotes.len();
                return body;
            }
            if let Some(opener) = kind.code_opener
                && rest.starts_with(opener)
                && self.depth < DEEPEST
            {
                self.at += opener.len();
                if opener == "{" && rest.starts_with("{{") {
                    body.extend(self.next());
                } else {
                    self.code_in_a_string();
                }
                continue;
            }
            match self.next() {
                None => return body,
                Some('\n') if !kind.may_span_lines => return body,
                Some('\\') if kind.has_backslashes => match self.next() {
                    Some(quote @ ('"' | '\'')) => body.push(quote),
                    next => body.extend(['\\'].into_iter().chain(next)),
                },
                Some(c) => body.push(c),
            }
        }
    }

    fn code_in_a_string(&mut self) {
        let first = self.places.len();
        self.depth += 1;
        self.code();
        self.depth -= 1;
        // Before version 3.12, Python allows neither a backslash nor the outer quote there.
        if self.language == Language::Python {
            for (_, rules) in &mut self.places[first..] {
                rules.push(Rule::forbid("\\\""));
            }
        }
    }

    /// A string may hold code in another language, most often SQL or JSON.
    fn places_inside(&self, body: &str) -> Places {
        let name = self.calls.last().map_or("", |call| call.name);
        let method = name.rsplit('.').next().unwrap_or_default();
        let is_a_command =
            name.starts_with("subprocess.") || is_among("system popen execSync", method);
        let language = match Language::of_text(body) {
            None if self.language == Language::Python && is_among("query eval exec", method) => {
                Language::Python
            }
            None if is_a_command && body.contains(' ') => {
                return rule::throughout(body, &[Rule::forbid("'\"&;|$`()<>\\")]);
            }
            Some(language) => language,
            None => return Places::new(),
        };
        if self.depth < DEEPEST { read(language, body, self.depth + 1) } else { Places::new() }
    }

    /// The rules for a string that begins here, if it is a pattern or a replacement for one.
    fn rules_of_the_call(&self) -> Vec<Rule> {
        let pattern = vec![Rule::Pattern(Flavour::Extended)];
        let (name, argument) = self.calls.last().map_or(("", 0), |call| (call.name, call.argument));
        let method = name.rsplit('.').next().unwrap_or_default();
        let substitutes = is_among("sub gsub gensub", name);
        let before = self.before().trim_end();
        let is_assigned = before.strip_suffix('=').is_some_and(|rest| !rest.ends_with(['=', '!']));
        match (self.language, argument) {
            (Language::Python | Language::JavaScript, 0) if is_among(TAKE_A_PATTERN, name) => {
                pattern
            }
            (Language::Python, 1) if is_among("re.sub re.subn", name) => vec![Rule::escape("\\")],
            (Language::JavaScript, 1) if is_among("replace replaceAll", method) => {
                vec![Rule::double("$")]
            }
            (Language::Awk | Language::R, 0) if substitutes => pattern,
            (Language::Awk, 1) if substitutes => vec![Rule::forbid("\\"), Rule::escape("&")],
            (Language::Awk, 1) if name == "match" => pattern,
            (Language::Awk, _) if before.ends_with('~') => pattern,
            // It may reach a substitution through a variable.
            (Language::Awk, _) if is_assigned => in_an_awk_variable(self.text),
            _ => Vec::new(),
        }
    }
}

/// The rules for a value that an awk program holds in a variable.
pub fn in_an_awk_variable(program: &str) -> Vec<Rule> {
    let mut signs = String::new();
    if program.contains("sub(") {
        signs.push_str("&\\");
    }
    if program.contains('~') {
        signs.push_str("+*?()[]|");
    }
    vec![Rule::Forbid(signs)]
}

fn last_word(text: &str) -> &str {
    &text[text.trim_end_matches(|c: char| c.is_ascii_alphanumeric() || c == '_').len()..]
}

/// `str.contains`, if the text ends in `df.name.str.contains`.
fn function_name(text: &str) -> &str {
    let start = &text[..text.len() - last_word(text).len()];
    match start.strip_suffix('.') {
        Some(qualified) => &text[qualified.len() - last_word(qualified).len()..],
        None => &text[start.len()..],
    }
}
