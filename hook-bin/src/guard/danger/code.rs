//! The folders that a program's text deletes, where it spells them out.

use std::sync::LazyLock;

use regex::Regex;

use crate::base::mentions;
use crate::base::place::HOME;

/// In lower case, without spaces.
const DELETERS: &str = "rmtree( rmsync( rmdirsync( fs.rm( rm_rf remove_tree( deletefolder deletedirectory( directory]::delete( .delete($true)";
const DEEPEST: usize = 3;

/// A string, a bare path, something that stands for the home folder, or a variable.
static PART: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r#"(?x) "([^"]*)" | '([^']*)' | ([~][\\/][^\s)]+ | [a-z]:\\[^\s)]+) | (home\(\) | homedir\(\) | env\.home | \$home | \$?env[.:]userprofile) | (\$?[a-z_][a-z0-9_]*)"#)
        .expect("the pattern is valid")
});

pub fn deleted(code: &str) -> Vec<String> {
    let code = code.to_lowercase();
    let statements = Vec::from_iter(
        code.split(['\n', ';']).map(str::trim).filter(|line| !line.starts_with('#')),
    );
    let deletions =
        statements.iter().filter(|statement| mentions(&statement.replace(' ', ""), DELETERS));
    deletions
        .take(64)
        .map(|statement| path(statement, &statements, 0))
        .filter(|path| !path.is_empty())
        .collect()
}

fn path(expression: &str, statements: &[&str], depth: usize) -> String {
    let part = |found: regex::Captures| {
        let Some(name) = found.get(5) else {
            return found
                .get(1)
                .or(found.get(2))
                .or(found.get(3))
                .map_or(Some(HOME.to_owned()), |text| literal(text.as_str()));
        };
        let name = name.as_str();
        let value = statements.iter().find_map(|statement| {
            let rest = ["const ", "let ", "var "]
                .iter()
                .find_map(|word| statement.strip_prefix(word))
                .unwrap_or(statement);
            rest.strip_prefix(name)?.trim_start().strip_prefix('=')
        });
        // What follows a slash is a name that only running the program would tell.
        let is_joined = expression[..found.get(0)?.start()].trim_end().ends_with(['/', '+', ','])
            && !mentions(name, "true ignore_errors onerror onexc");
        value
            .filter(|_| depth < DEEPEST)
            .map(|value| path(value, statements, depth + 1))
            .or(is_joined.then(|| "()".to_owned()))
            .filter(|part| !part.is_empty())
    };
    let without_options = expression
        .split('{')
        .next()
        .filter(|_| !expression.contains("f\"") && !expression.contains("f'"))
        .unwrap_or(expression);
    Vec::from_iter(PART.captures_iter(without_options).take(16).filter_map(part)).join("/")
}

fn literal(text: &str) -> Option<String> {
    let homes = ["~", "$home", "$env:userprofile", "%userprofile%"];
    Some(match text {
        "fs" | "os" | "path" | "node:fs" | "node:os" | "node:path" => return None,
        "home" | "userprofile" => HOME.to_owned(),
        "mydocuments" | "personal" => format!("{HOME}/documents"),
        _ => homes
            .iter()
            .find_map(|home| text.strip_prefix(home))
            .map_or(text.to_owned(), |rest| HOME.to_owned() + rest),
    })
}
