//! The folders that a program's text deletes, where it spells them out.

use std::sync::LazyLock;

use regex::Regex;

use crate::base::mentions;
use crate::base::place::HOME;

/// In lower case, without spaces.
const DELETERS: &str = "rmtree( rmsync( rmdirsync( fs.rm( rm_rf remove_tree( deletefolder deletedirectory( directory]::delete( .delete($true)";
/// How many variables are followed, each to the next.
const DEEPEST: usize = 3;
const MOST_DELETIONS: usize = 64;
const MOST_PARTS: usize = 16;
/// Stands for a part of a path that only running the program would tell.
const UNKNOWN: &str = "()";

/// A string, a bare path, something that stands for the home folder, or a variable.
static PART: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r#"(?x) "([^"]*)" | '([^']*)' | ([~][\\/][^\s)]+ | [a-z]:\\[^\s)]+) | (home\(\) | homedir\(\) | env\.home | \$home | \$?env[.:]userprofile) | (\$?[a-z_][a-z0-9_]*)"#)
        .expect("the pattern is valid")
});

pub fn deleted(code: &str) -> Vec<String> {
    let code = code.to_lowercase();
    let lines = code.split(['\n', ';']).map(str::trim);
    let statements = Vec::from_iter(lines.filter(|line| !line.starts_with('#')));
    let deletions =
        statements.iter().filter(|statement| mentions(&statement.replace(' ', ""), DELETERS));
    let paths = deletions.take(MOST_DELETIONS).map(|statement| path(statement, &statements, 0));
    paths.filter(|path| !path.is_empty()).collect()
}

/// The path that an expression spells, with the variables in it looked up among the statements.
fn path(expression: &str, statements: &[&str], depth: usize) -> String {
    // A brace starts a call's options, unless it is in one of Python's format strings.
    let has_a_format_string = expression.contains("f\"") || expression.contains("f'");
    let without_options = match expression.split_once('{') {
        Some((before, _)) if !has_a_format_string => before,
        _ => expression,
    };
    let mut parts = Vec::new();
    for found in PART.captures_iter(without_options).take(MOST_PARTS) {
        let text = found.get(1).or(found.get(2)).or(found.get(3));
        let variable = found.get(5);
        if let Some(variable) = variable {
            let before = &expression[..variable.start()];
            parts.extend(part_for_a_variable(variable.as_str(), before, statements, depth));
        } else if let Some(text) = text {
            parts.extend(literal(text.as_str()));
        } else {
            parts.push(HOME.to_owned());
        }
    }
    parts.join("/")
}

/// `before` is what stands before the variable in its expression.
fn part_for_a_variable(
    name: &str,
    before: &str,
    statements: &[&str],
    depth: usize,
) -> Option<String> {
    if depth < DEEPEST
        && let Some(value) = statements.iter().find_map(|statement| value_given_to(name, statement))
    {
        let part = path(value, statements, depth + 1);
        return if part.is_empty() { None } else { Some(part) };
    }
    let is_joined_on = before.trim_end().ends_with(['/', '+', ',']);
    let is_an_option = mentions(name, "true ignore_errors onerror onexc");
    if is_joined_on && !is_an_option { Some(UNKNOWN.to_owned()) } else { None }
}

/// What follows the equals sign, if the statement sets this variable.
fn value_given_to<'a>(name: &str, statement: &'a str) -> Option<&'a str> {
    let declared = ["const ", "let ", "var "].iter().find_map(|word| statement.strip_prefix(word));
    declared.unwrap_or(statement).strip_prefix(name)?.trim_start().strip_prefix('=')
}

/// The part of a path that a string stands for. The name of a module stands for none.
fn literal(text: &str) -> Option<String> {
    let homes = ["~", "$home", "$env:userprofile", "%userprofile%"];
    if let Some(rest) = homes.iter().find_map(|home| text.strip_prefix(home)) {
        return Some(format!("{HOME}{rest}"));
    }
    match text {
        "fs" | "os" | "path" | "node:fs" | "node:os" | "node:path" => None,
        "home" | "userprofile" => Some(HOME.to_owned()),
        "mydocuments" | "personal" => Some(format!("{HOME}/documents")),
        _ => Some(text.to_owned()),
    }
}
