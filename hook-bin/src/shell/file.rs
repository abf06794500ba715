//! The script file that a command runs.

use std::path::Path;

use super::Dialect;
use super::command::{Command, EVALS, POWERSHELLS, SHELLS};
use crate::base::is_among;
use crate::base::place::Places;

const CODE: &str = "py pyw js mjs cjs ts rb pl php r vbs applescript scpt";
const MOST_MODULES: usize = 8;

pub struct ScriptFile {
    pub name: String,
    /// With that of the modules beside it that it imports.
    pub text: String,
    /// `None` for another language's code.
    pub dialect: Option<Dialect>,
}

fn ending(name: &str) -> String {
    name.rsplit_once('.').map(|(_, ending)| ending.to_lowercase()).unwrap_or_default()
}

/// `first` is the command's first word as typed. `earlier` may have written the file.
pub fn run_by(
    command: &Command,
    first: &str,
    earlier: &[Command],
    places: &Places,
) -> Option<ScriptFile> {
    let text = |name: &str| {
        let path = places.resolve(&command.cwd, name);
        let writes_it = |writer: &&Command| {
            writer.files_written().any(|file| places.resolve(&writer.cwd, file) == path)
        };
        let typed = earlier
            .iter()
            .rev()
            .take(64)
            .find(writes_it)
            .map(|writer| Vec::from_iter(writer.texts()).join("\n"));
        let saved = places.script_text(&places.file(&command.cwd, name));
        typed.into_iter().chain(saved).reduce(|typed, saved| typed + "\n" + &saved)
    };
    let is_a_shell = command.is(SHELLS) || command.is(&EVALS[3..]);
    let name = if let Some((_, module)) =
        command.pairs().find(|(flag, _)| *flag == "-m").filter(|_| command.is_a_language())
    {
        module.replace('.', "/") + ".py"
    } else if is_a_shell || command.is(POWERSHELLS) || command.is_a_language() {
        let mut words = command.operands().chain(command.inputs.iter().map(String::as_str));
        let is_a_script =
            |word: &&str| is_a_shell || is_among(CODE, &ending(word)) || ending(word) == "ps1";
        let is_inline = command.has(&["-c", "-e", "-command"]) || command.is(POWERSHELLS);
        words.find(is_a_script).or(command.operands().next().filter(|_| !is_inline))?.to_owned()
    } else {
        let is_a_file = first.contains(['/', '\\']) && !first.starts_with("/usr/")
            || is_among("py ps1 bat cmd vbs", &ending(first));
        is_a_file.then(|| first.to_owned())?
    };
    let mut content = text(&name)?;
    let shebang = content.lines().next().filter(|line| line.starts_with("#!"));
    let dialect = match &*ending(&name) {
        "ps1" | "bat" | "cmd" => Some(Dialect::PowerShell),
        ending if is_among(CODE, ending) || command.is_a_language() => None,
        _ => shebang
            .is_none_or(|line| line.split(['/', ' ']).any(|word| SHELLS.contains(&word.trim())))
            .then_some(Dialect::Bash),
    };
    let folder = Path::new(&name).parent().unwrap_or(Path::new(""));
    let modules = content.lines().filter_map(imported).filter(|_| dialect.is_none());
    let modules = modules.filter_map(|module| text(&folder.join(module).to_string_lossy()));
    content = [content.clone()]
        .into_iter()
        .chain(modules.take(MOST_MODULES))
        .collect::<Vec<_>>()
        .join("\n");
    Some(ScriptFile { name, text: content, dialect })
}

/// The file that a line of Python or JavaScript imports, if it lies beside it.
fn imported(line: &str) -> Option<String> {
    let line = line.trim();
    if let Some(name) = line.split(['"', '\'']).nth(1).filter(|name| name.starts_with("./")) {
        let is_an_import = line.contains("import") || line.contains("require");
        return is_an_import
            .then(|| name.to_owned() + if is_among(CODE, &ending(name)) { "" } else { ".js" });
    }
    let module = line
        .strip_prefix("from ")
        .or(line.strip_prefix("import "))?
        .split([' ', ',', ';'])
        .next()?;
    Some(module.trim_start_matches('.').replace('.', "/") + ".py")
}
