//! What the programs of a shell command will take each value for.

use std::collections::HashMap;
use std::path::Path;

use super::code::{self, Language};
use super::format::Format;
use super::rule::{self, Flavour, Places, Rule};
use super::sed::{self, Editor};
use crate::base::is_among;
use crate::shell::Dialect;
use crate::shell::{Command, Script, stand_in};

/// These pass their words or their input on as they are.
const PRINTERS: &str = "echo printf cat write-output";
/// These write their input, or their other words, into the file that they name.
const SAVERS: &str = "tee set-content add-content out-file";
const SEARCHERS: &str = "grep egrep rg select-string sls";
/// The word after one of these is a language's code.
const CODE_FLAGS: &str = "-c -e -p -r --eval --print -pe -ne -le -lne -lpe -ane -lane -pie eval";
/// For sed, awk and the searchers, the word after one of these is not their program.
const FLAGS_WITH_A_VALUE: &str =
    "-A -B -C -m -g -t -f -v --include --exclude --glob --type -Path -Encoding";

/// Every place that one value reaches. It may reach several through a variable.
#[derive(Default, Clone)]
pub struct Uses {
    known: Vec<Vec<Rule>>,
    /// It reaches a program of which nothing is known.
    has_unknown: bool,
}

impl Uses {
    /// The spelling that suits them all, if there is one.
    pub fn spell(&self, value: &str) -> Option<String> {
        let mut spellings = Vec::new();
        for rules in &self.known {
            spellings.push(rule::apply(rules, value)?);
        }
        if self.has_unknown || spellings.is_empty() {
            spellings.push(value.to_owned());
        }
        spellings.dedup();
        if spellings.len() == 1 { spellings.pop() } else { None }
    }

    pub fn are_known(&self) -> bool {
        !self.known.is_empty() && !self.has_unknown
    }

    pub fn are_patterns(&self) -> bool {
        let is_a_pattern =
            |rules: &Vec<Rule>| rules.iter().any(|rule| matches!(rule, Rule::Pattern(_)));
        self.are_known() && self.known.iter().all(is_a_pattern)
    }
}

/// The uses of each of `count` values. `script` was read from `template`.
pub fn uses(script: &Script, template: &str, dialect: Dialect, count: usize) -> Vec<Uses> {
    let mut uses = vec![Uses::default(); count];
    let mut note = |text: &str, places: Option<Places>| note_uses(&mut uses, text, places);
    let has_a_value = |text: &str| stand_in::find(text).next().is_some();
    for (at, command) in script.commands.iter().enumerate() {
        // A script that is handed to a shell has been read too, and its commands follow.
        if command.is_a_shell() {
            continue;
        }
        let output = format_of_output(script, at);
        for (position, word) in command.arguments.iter().enumerate() {
            if has_a_value(word) {
                note(word, in_an_argument(command, position, output));
            }
        }
        if has_a_value(&command.input) {
            let format = if command.name == "cat" { output } else { format_of_input(command) };
            note(&command.input, in_a_text(&command.input, format));
        }
        // In PowerShell a string by itself is output.
        if has_a_value(&command.first_word) && output.is_some() {
            note(&command.first_word, in_a_text(&command.first_word, output));
        }
    }
    if dialect == Dialect::PowerShell {
        for (index, rules) in after_powershell_operators(template) {
            uses[index] = Uses { known: vec![rules], has_unknown: false };
        }
    }
    uses
}

/// Notes a use of each value in a text. Without `places`, nothing is known of what reads that text.
fn note_uses(uses: &mut [Uses], text: &str, places: Option<Places>) {
    let Some(places) = places else {
        for (_, index) in stand_in::find(text) {
            uses[index].has_unknown = true;
        }
        return;
    };
    let mut rules_by_index = HashMap::<usize, Vec<Vec<Rule>>>::new();
    for (index, rules) in places {
        rules_by_index.entry(index).or_default().push(rules);
    }
    for (_, index) in stand_in::find(text) {
        match rules_by_index.get(&index) {
            Some(rules) => uses[index].known.extend_from_slice(rules),
            None => uses[index].known.push(Vec::new()),
        }
    }
}

/// Whether a command's own words go into a CSV file.
pub fn types_a_table(script: &Script) -> bool {
    (0..script.commands.len()).any(|at| {
        let command = &script.commands[at];
        let types = command.is_among(PRINTERS) || command.is_among(SAVERS);
        types && matches!(format_of_output(script, at), Some(Format::Table(',')))
    })
}

fn in_a_text(text: &str, format: Option<Format>) -> Option<Places> {
    match format {
        // A script in a script, and a table, are left to the shell's own checks.
        Some(Format::Shell(_) | Format::Table(_)) => None,
        Some(format) => Some(format.rules(text)),
        None => Language::of_text(text).map(|language| code::places(language, text)),
    }
}

fn format_of_file(name: &str) -> Format {
    Format::of_file(Path::new(name), "")
}

/// What a command takes its input for.
fn format_of_input(command: &Command) -> Option<Format> {
    if command.is_among(SAVERS) {
        return saved_file(command).map(format_of_file);
    }
    let language = Language::of_program(&command.name)?;
    (language == Language::Sql || command.runs_its_input()).then_some(Format::Code(language))
}

fn saved_file(command: &Command) -> Option<&str> {
    let is_a_path_flag =
        |flag: &str| is_among("-path -literalpath -filepath", &flag.to_lowercase());
    let named = command.pairs().find(|(flag, _)| is_a_path_flag(flag));
    let by_position = command.pairs().find(|(flag, word)| {
        !word.starts_with('-') && !is_among("-value -encoding -inputobject", &flag.to_lowercase())
    });
    named.or(by_position).map(|(_, word)| word)
}

/// What the output of the script's command at this position is taken for.
fn format_of_output(script: &Script, at: usize) -> Option<Format> {
    let command = &script.commands[at];
    if command.is_among(SAVERS) {
        return format_of_input(command);
    }
    if let Some(file) = command.files_written().next() {
        return Some(format_of_file(file));
    }
    let next = script.commands.get(at + 1)?;
    if next.fed_by.contains(&at) { format_of_input(next) } else { None }
}

fn in_an_argument(command: &Command, position: usize, output: Option<Format>) -> Option<Places> {
    let word = command.arguments[position].as_str();
    let flag = position.checked_sub(1).map_or("", |before| command.arguments[before].as_str());
    let language = Language::of_program(&command.name);
    let is_the_program = is_the_program(command, position);
    match command.name.as_str() {
        "sed" | "gsed" if is_the_program => {
            let flavour = sed_flavour(command);
            let program = word.strip_prefix("--expression=").unwrap_or(word);
            Some(sed::places(program, Editor::Sed(flavour), &risky_signs(command, output)))
        }
        "perl" if is_among(CODE_FLAGS, flag) && is_a_substitution(word) => {
            Some(sed::places(word, Editor::Perl, &risky_signs(command, output)))
        }
        "printf" => in_printf(command, position, output),
        _ if command.is_among(SEARCHERS) && is_the_program => {
            let rules = Vec::from_iter(search_flavour(command).map(Rule::Pattern));
            Some(rule::throughout(word, &rules))
        }
        _ if command.is_among(SAVERS) && saved_file(command) == Some(word) => None,
        _ if command.is_among(SAVERS) || (command.is_among(PRINTERS) && command.name != "cat") => {
            let mut places = in_a_text(word, output)?;
            if command.has(&["-e"]) {
                for (_, rules) in &mut places {
                    rules.push(Rule::escape("\\"));
                }
            }
            Some(places)
        }
        _ if language == Some(Language::Awk) && !is_the_program && word.contains('=') => {
            let mut rules = code::in_an_awk_variable(&command.arguments.join(" "));
            rules.extend([Rule::escape("\\"), Rule::line_break("\\n")]);
            Some(rule::throughout(word, &rules))
        }
        _ => match language {
            Some(Language::Awk) if is_the_program => Some(code::places(Language::Awk, word)),
            Some(Language::CLike) if word.contains('"') => {
                Some(code::places(Language::CLike, word))
            }
            Some(language) if is_among(CODE_FLAGS, flag) => Some(code::places(language, word)),
            // A flag may have its value attached, as in `--data={…}`.
            _ if word.starts_with("--") => {
                let (_, value) = word.split_once('=')?;
                in_a_text(value, None)
            }
            _ => in_a_text(word, None),
        },
    }
}

/// Whether an argument is the program or the pattern of sed, awk or grep: it follows `-e`, or else it
/// is the first word that belongs to no flag.
fn is_the_program(command: &Command, position: usize) -> bool {
    let is_a_program_flag = |flag: &str| {
        let is_among_others = flag.len() <= 4 && flag.starts_with('-') && flag.ends_with('e');
        is_among_others || is_among("--expression --regexp -pattern", &flag.to_lowercase())
    };
    let pairs = Vec::from_iter(command.pairs());
    if pairs.iter().any(|(flag, _)| is_a_program_flag(flag)) {
        let (flag, _) = pairs[position];
        return is_a_program_flag(flag);
    }
    let is_awk = Language::of_program(&command.name) == Some(Language::Awk);
    let takes_a_value = |flag: &str| match flag {
        "-v" | "-F" => is_awk,
        _ => is_among(FLAGS_WITH_A_VALUE, flag),
    };
    let first = pairs.iter().position(|(flag, word)| {
        word.starts_with("--expression=") || (!word.starts_with('-') && !takes_a_value(flag))
    });
    first == Some(position)
}

fn sed_flavour(command: &Command) -> Flavour {
    let is_extended =
        command.has_flag('E') || command.has_flag('r') || command.has(&["--regexp-extended"]);
    if is_extended { Flavour::Extended } else { Flavour::Basic }
}

/// Returns `None` if the search is for a fixed text.
fn search_flavour(command: &Command) -> Option<Flavour> {
    let is_a_cmdlet = command.is(&["select-string", "sls"]);
    if command.has(&["--fixed-strings", "-simplematch"]) || (!is_a_cmdlet && command.has_flag('F'))
    {
        return None;
    }
    let is_extended =
        command.has_flag('E') || command.has_flag('P') || command.has(&["--extended-regexp"]);
    Some(if command.name == "grep" && !is_extended { Flavour::Basic } else { Flavour::Extended })
}

fn is_a_substitution(code: &str) -> bool {
    code.trim_start()
        .strip_prefix('s')
        .is_some_and(|rest| rest.starts_with(|c| "/|#,!:~@%".contains(c)))
}

/// The characters that could break the file that sed writes, since the value's place in that file
/// cannot be seen.
fn risky_signs(command: &Command, output: Option<Format>) -> String {
    let edited = command.operands().last().map(format_of_file);
    output.or(edited).map(Format::risky_signs).unwrap_or_default()
}

fn in_printf(command: &Command, position: usize, output: Option<Format>) -> Option<Places> {
    let word = &command.arguments[position];
    if position > 0 {
        let format = output.filter(|format| !matches!(format, Format::Table(_)))?;
        let is_printed_whole = is_among(r"%s %s\n", &command.arguments[0]);
        if is_printed_whole {
            return in_a_text(word, output);
        }
        return Some(rule::throughout(word, &[Rule::Forbid(format.risky_signs())]));
    }
    let mut inner = in_a_text(word, output).unwrap_or_default().into_iter().peekable();
    let mut places = Places::new();
    for (_, index) in stand_in::find(word) {
        let (_, mut rules) = inner.next_if(|(own, _)| *own == index).unwrap_or_default();
        rules.extend([Rule::escape("\\"), Rule::double("%")]);
        places.push((index, rules));
    }
    Some(places)
}

/// The values in the string after `-match`, `-replace` or `-split`, and in `-replace`'s second one.
fn after_powershell_operators(template: &str) -> Places {
    const REACH: usize = 400;
    const QUOTES: [char; 2] = ['\'', '"'];
    const TAKE_A_PATTERN: &str = "match notmatch cmatch imatch replace creplace ireplace split";
    const TAKE_A_REPLACEMENT: &str = "replace creplace ireplace";
    let is_after = |text: &str, operators: &str| {
        let operator = text.trim_end().rsplit(['-']).next().unwrap_or_default().to_lowercase();
        text.contains('-') && is_among(operators, &operator)
    };
    let mut places = Places::new();
    for (span, index) in stand_in::find(template) {
        let before =
            &template[template.ceil_char_boundary(span.start.saturating_sub(REACH))..span.start];
        let Some((before_the_string, _)) = before.rsplit_once(QUOTES) else { continue };
        let before_the_pattern = before_the_string
            .trim_end()
            .strip_suffix(',')
            .and_then(|rest| rest.trim_end().strip_suffix(QUOTES))
            .and_then(|rest| rest.rsplit_once(QUOTES));
        if is_after(before_the_string, TAKE_A_PATTERN) {
            places.push((index, vec![Rule::Pattern(Flavour::Extended)]));
        } else if before_the_pattern.is_some_and(|(rest, _)| is_after(rest, TAKE_A_REPLACEMENT)) {
            let mut rules = vec![Rule::double("$")];
            if code::ends_in_a_group(before) {
                rules.push(Rule::NoLeadingDigit);
            }
            places.push((index, rules));
        }
    }
    places
}
