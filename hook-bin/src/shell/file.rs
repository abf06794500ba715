//! The script file that a command runs.

use std::path::Path;

use super::Dialect;
use super::command::{Command, POWERSHELLS, SHELLS, SOURCES};
use crate::base::is_among;
use crate::base::place::Places;

const CODE: &str = "py pyw js mjs cjs ts rb pl php r vbs applescript scpt";
const MOST_MODULES: usize = 8;
/// How many commands back one that has written the script is looked for.
const MOST_WRITERS: usize = 64;

pub struct ScriptFile {
    pub name: String,
    /// Its own text, and that of the modules beside it that it imports.
    pub text: String,
    /// `None` for another language's code.
    pub dialect: Option<Dialect>,
}

fn ending(name: &str) -> String {
    name.rsplit_once('.').map(|(_, ending)| ending.to_lowercase()).unwrap_or_default()
}

/// `earlier` are the commands before it, which may have written the file.
pub fn run_by(command: &Command, earlier: &[Command], places: &Places) -> Option<ScriptFile> {
    let text_of = |name: &str| text_of(name, &command.cwd, earlier, places);
    let name = name_of_the_script(command)?;
    let own_text = text_of(&name)?;
    let dialect = dialect_of(&name, &own_text, command);
    let mut texts = vec![own_text.clone()];
    if dialect.is_none() {
        let folder = Path::new(&name).parent().unwrap_or(Path::new(""));
        let modules = own_text.lines().filter_map(imported).map(|module| folder.join(module));
        let module_texts = modules.filter_map(|path| text_of(&path.to_string_lossy()));
        texts.extend(module_texts.take(MOST_MODULES));
    }
    Some(ScriptFile { name, text: texts.join("\n"), dialect })
}

fn name_of_the_script(command: &Command) -> Option<String> {
    if command.is_a_language()
        && let Some((_, module)) = command.pairs().find(|(flag, _)| *flag == "-m")
    {
        return Some(module.replace('.', "/") + ".py");
    }
    let is_a_shell = command.is(SHELLS) || command.is(SOURCES);
    if !is_a_shell && !command.is(POWERSHELLS) && !command.is_a_language() {
        let first = &command.first_word;
        let is_a_path = first.contains(['/', '\\']) && !first.starts_with("/usr/");
        let is_a_script = is_a_path || is_among("py ps1 bat cmd vbs", &ending(first));
        return is_a_script.then(|| first.clone());
    }
    let mut words = command.operands().chain(command.inputs.iter().map(String::as_str));
    let is_a_script =
        |word: &&str| is_a_shell || is_among(CODE, &ending(word)) || ending(word) == "ps1";
    let is_inline = command.has(&["-c", "-e", "-command"]) || command.is(POWERSHELLS);
    let script = match words.find(is_a_script) {
        None if !is_inline => command.operands().next(),
        found => found,
    };
    script.map(str::to_owned)
}

/// What an earlier command has written to the file, and what is on the disk.
fn text_of(name: &str, folder: &str, earlier: &[Command], places: &Places) -> Option<String> {
    let path = places.resolve(folder, name);
    let writes_it = |writer: &&Command| {
        writer.files_written().any(|file| places.resolve(&writer.cwd, file) == path)
    };
    let writer = earlier.iter().rev().take(MOST_WRITERS).find(writes_it);
    let mut texts = Vec::from_iter(writer.map(|writer| Vec::from_iter(writer.texts()).join("\n")));
    texts.extend(places.script_text(&places.file(folder, name)));
    if texts.is_empty() { None } else { Some(texts.join("\n")) }
}

/// `None` for another language's code.
fn dialect_of(name: &str, text: &str, command: &Command) -> Option<Dialect> {
    let ending = ending(name);
    if is_among("ps1 bat cmd", &ending) {
        return Some(Dialect::PowerShell);
    }
    if is_among(CODE, &ending) || command.is_a_language() {
        return None;
    }
    let first_line = text.lines().next().unwrap_or_default();
    let names_a_shell = first_line.split(['/', ' ']).any(|word| SHELLS.contains(&word.trim()));
    (names_a_shell || !first_line.starts_with("#!")).then_some(Dialect::Bash)
}

/// The file that a line of Python or JavaScript imports, if it lies beside it.
fn imported(line: &str) -> Option<String> {
    let line = line.trim();
    if let Some(name) = line.split(['"', '\'']).nth(1).filter(|name| name.starts_with("./")) {
        let is_an_import = line.contains("import") || line.contains("require");
        let left_out_ending = if is_among(CODE, &ending(name)) { "" } else { ".js" };
        return is_an_import.then(|| format!("{name}{left_out_ending}"));
    }
    let after_the_keyword = line.strip_prefix("from ").or(line.strip_prefix("import "))?;
    let module = after_the_keyword.split([' ', ',', ';']).next()?;
    Some(module.trim_start_matches('.').replace('.', "/") + ".py")
}
