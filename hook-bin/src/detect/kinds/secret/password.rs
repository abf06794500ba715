//! Passwords that their place gives away: in a command, a web address, a setting or a sentence.

use std::ops::Range;

use memchr::memmem;

use super::{Read, could_be_a_password, is_placeholder};
use crate::detect::bytes::{is_one_of, leading, trailing};

const LONGEST_LOGIN: usize = 256;

/// Each of these may stand before a password, and comes with the way to read on from there.
pub const ANCHORS: [(&str, Read); 20] = [
    ("://", url_password),
    ("assword is ", told_password),
    ("비밀번호", told_password),
    ("비번", told_password),
    ("패스워드", told_password),
    ("密碼", told_password),
    ("密码", told_password),
    ("-pass", long_option),
    (" -p", short_option),
    (" -u", login_option),
    ("-user", login_option),
    ("PASSWORD", variable),
    ("PASSWD", variable),
    ("_PASS", variable),
    ("_PWD", variable),
    ("word=", in_a_connection_string),
    ("WORD=", in_a_connection_string),
    ("wd=", in_a_connection_string),
    ("WD=", in_a_connection_string),
    ("password ", in_a_netrc),
];

/// Reads `--password …`, which any program may take.
fn long_option(text: &[u8], at: usize) -> Option<Range<usize>> {
    let is_an_option = matches!(text[..at - "-pass".len()], [.., b' ' | b'-']);
    if !is_an_option {
        return None;
    }
    let endings = ["word ", "wd ", "phrase ", " "];
    let ending = endings.iter().find(|ending| text[at..].starts_with(ending.as_bytes()))?;
    told_password(text, at + ending.len())
}

/// Whether one of these programs was named earlier in the line.
fn follows(text: &[u8], at: usize, programs: &[&str]) -> bool {
    let before = &text[at.saturating_sub(LONGEST_LOGIN)..at];
    let command = before.rsplit(|byte| b"\n;|&".contains(byte)).next().unwrap_or_default();
    programs.iter().any(|program| memmem::find(command, program.as_bytes()).is_some())
}

/// To most programs `-p` is a port, or a folder's parents.
fn short_option(text: &[u8], at: usize) -> Option<Range<usize>> {
    let takes_it = match text.get(at)? {
        b' ' => {
            text[..at - " -p".len()].ends_with(b"sshpass")
                || follows(text, at, &["docker login", "mongo", "az login"])
        }
        _ => follows(text, at, &["mysql", "mariadb", "sshpass", "7z", "rar "]),
    };
    if takes_it { told_password(text, at) } else { None }
}

/// Reads `curl -u name:password`, or `--user`.
fn login_option(text: &[u8], at: usize) -> Option<Range<usize>> {
    let start = at + leading(&text[at..], |byte| b" =\"'".contains(byte));
    let name = leading(&text[start..], |byte| byte.is_ascii_graphic() && *byte != b':');
    if text.get(start + name) != Some(&b':') || !follows(text, at, &["curl"]) {
        return None;
    }
    literal(text, start + name + 1, b" ")
}

/// Reads what stands where only a password can, up to one of the `ends`. It may be a plain word.
fn literal(text: &[u8], at: usize, ends: &[u8]) -> Option<Range<usize>> {
    const SHORTEST: usize = 4;
    let quote = text.get(at).filter(|byte| b"\"'".contains(byte));
    let start = at + usize::from(quote.is_some());
    let goes_on = |byte: &u8| match quote {
        _ if !(b' '..=b'~').contains(byte) => false,
        Some(quote) => byte != quote,
        None => !ends.contains(byte) && !b"\"'`".contains(byte),
    };
    let value = &text[start..text.len().min(start + LONGEST_LOGIN)];
    let value = value[..leading(value, goes_on)].trim_ascii_end();
    let is_a_constant = value.iter().all(|byte| byte.is_ascii_uppercase() || *byte == b'_');
    let is_code =
        quote.is_none() && (is_a_constant || value.iter().any(|byte| b"([{<".contains(byte)));
    let is_a_switch = is_one_of(value, &["false", "none", "null", "string", "true"]);
    let is_one = value.len() >= SHORTEST
        && !is_code
        && !is_a_switch
        && !is_placeholder(value)
        && !b"/~.".contains(&value[0]);
    is_one.then_some(start..start + value.len())
}

/// Reads `DB_PASSWORD=…` in a shell, an `.env` file or a compose file.
fn variable(text: &[u8], at: usize) -> Option<Range<usize>> {
    let rest = &text[at..];
    let mark = ["=", ": ", " = "].into_iter().find(|mark| rest.starts_with(mark.as_bytes()))?;
    let start = at + mark.len();
    let value = literal(text, start, b" ;,")?;
    // Source code has spaces around the mark, and names or types after it.
    let is_quoted = value.start > start;
    let is_last = matches!(text.get(value.end), None | Some(b'\r' | b'\n'));
    (mark == "=" || is_quoted || mark == ": " && is_last).then_some(value)
}

/// Reads `Server=shop;Password=…;` and `host=shop password=…`.
fn in_a_connection_string(text: &[u8], at: usize) -> Option<Range<usize>> {
    let before = &text[..at - "=".len()];
    let (before, name) = before.split_at(before.len() - trailing(before, u8::is_ascii_alphabetic));
    if !is_one_of(name, &["password", "pwd"]) {
        return None;
    }
    let line = &before[before.len().saturating_sub(LONGEST_LOGIN)..];
    let line = line.rsplit(|byte| *byte == b'\n').next().unwrap_or_default();
    let follows_a_setting = line.trim_ascii_end().ends_with(b";") && line.contains(&b'=');
    let value = literal(text, at, b";");
    if follows_a_setting
        || value.as_ref().is_some_and(|value| is_another_setting(&text[value.end..]))
    {
        return value;
    }
    let names_a_server =
        [&b"host="[..], b"dbname="].iter().any(|key| memmem::find(line, key).is_some());
    if names_a_server && !line.contains(&b',') { literal(text, at, b" ") } else { None }
}

/// Whether `text` starts as `;Database=` does.
fn is_another_setting(text: &[u8]) -> bool {
    const REACH: usize = 32;
    let mut line = text.iter().take(REACH).take_while(|byte| **byte != b'\n');
    text.starts_with(b";") && line.any(|byte| *byte == b'=')
}

/// Reads `machine shop login me password …`, on one line or on three.
fn in_a_netrc(text: &[u8], at: usize) -> Option<Range<usize>> {
    let before = text[at.saturating_sub(LONGEST_LOGIN)..at].split(u8::is_ascii_whitespace);
    // Read puts a number before each line.
    let words = before.rev().filter(|word| !word.iter().all(u8::is_ascii_digit));
    // The nearest two are `password` itself and the user's name.
    let mut words = words.skip(2);
    let starts_an_entry = |word: &[u8]| word.ends_with(b"machine") || word.ends_with(b"default");
    let is_one = words.next()? == b"login" && words.take(2).any(starts_an_entry);
    if is_one { literal(text, at, b" ") } else { None }
}

/// Reads a password that is told in a sentence.
fn told_password(text: &[u8], at: usize) -> Option<Range<usize>> {
    let verb = ["는", "은", "가", "이", "是", "為", "为", "係"]
        .iter()
        .find(|verb| text[at..].starts_with(verb.as_bytes()));
    let at = at + verb.map_or(0, |verb| verb.len());
    // After these, a table's next column begins.
    if b",;:=|".contains(text.get(at)?) {
        return None;
    }
    let is_around = |byte: &u8| b" \"'`.,".contains(byte);
    let start = at + leading(&text[at..], is_around);
    let word = &text[start..text.len().min(start + LONGEST_LOGIN)];
    let word = &word[..leading(word, u8::is_ascii_graphic)];
    let word = &word[..word.len() - trailing(word, is_around)];
    could_be_a_password(word).then_some(start..start + word.len())
}

/// Reads the password in `scheme://user:password@host`.
fn url_password(text: &[u8], at: usize) -> Option<Range<usize>> {
    let window = &text[at..text.len().min(at + LONGEST_LOGIN)];
    let login =
        &window[..leading(window, |byte| byte.is_ascii_graphic() && !b"/\"'<>`,".contains(byte))];
    let login = &login[..memchr::memrchr(b'@', login)?];
    let start = memchr::memchr(b':', login)? + 1;
    (!is_placeholder(&login[start..])).then_some(at + start..at + login.len())
}
