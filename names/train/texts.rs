//! Text to learn from, with the place of each word of each name.

use std::fs;
use std::ops::Range;
use std::path::Path;

use serde_json::Value;

use crate::Result;

#[derive(Default)]
pub struct Text {
    pub text: String,
    pub names: Vec<Range<usize>>,
}

impl Text {
    pub fn push_whole_name(&mut self, name: &str) {
        self.names.push(self.text.len()..self.text.len() + name.len());
        self.text += name;
    }

    pub fn push_name(&mut self, name: &str) {
        let mut word = String::new();
        let mut rest = name.chars().chain([' ']).peekable();
        while let Some(c) = rest.next() {
            let joins = c == '-' && rest.peek().is_some_and(char::is_ascii_lowercase)
                || c == '\'' && word.len() == 1;
            if c.is_alphabetic() || joins {
                word.push(c);
                continue;
            }
            if !word.is_empty() {
                self.push_whole_name(&std::mem::take(&mut word));
            }
            self.text.extend(rest.peek().map(|_| c));
        }
    }
}

/// Each line has a `text`, and the `spans` of its names in code points.
pub fn labelled(path: &Path) -> Result<Vec<Text>> {
    let read = |line: &str| {
        let line: Value = serde_json::from_str(line)?;
        let typed = Vec::from_iter(line["text"].as_str().ok_or("a line has no text")?.chars());
        let (mut text, mut done) = (Text::default(), 0);
        for (start, end) in serde_json::from_value::<Vec<(usize, usize)>>(line["spans"].clone())? {
            text.text.extend(&typed[done..start]);
            text.push_name(&String::from_iter(&typed[start..end]));
            done = end;
        }
        text.text.extend(&typed[done..]);
        Ok(text)
    };
    fs::read_to_string(path)?.split('\n').filter(|line| !line.is_empty()).map(read).collect()
}

/// Source code, manuals and programs' messages, which are taken to name nobody.
pub fn technical(lists: &Path, language: &str) -> Result<Vec<Text>> {
    let text = fs::read_to_string(lists.join(format!("technical-{language}.txt")))?;
    Ok(text.lines().map(|line| Text { text: line.to_owned(), names: Vec::new() }).collect())
}
