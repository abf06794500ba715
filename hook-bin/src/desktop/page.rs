//! A page of HTML for printing. It runs no script, loads nothing, and takes all that it is given as text.

use quick_xml::escape::escape;

use crate::base::text::visible;
use crate::base::{Language, Message};
use crate::msg;

const STYLE: &str = include_str!("report.css");
const CONTENT_POLICY: &str = "default-src 'none'; style-src 'unsafe-inline'";

pub type Row = Vec<String>;

pub struct Page {
    language: Language,
    html: String,
}

impl Page {
    pub fn new(title: &Message, language: Language) -> Self {
        let mut html = format!("<!doctype html>\n<html lang=\"{}\">", language.code());
        html += "<meta charset=\"utf-8\">";
        html +=
            &format!("<meta http-equiv=\"Content-Security-Policy\" content=\"{CONTENT_POLICY}\">");
        html += &format!("\n<style>{STYLE}</style>\n");
        let mut page = Self { language, html };
        page.add("title", title);
        page.add("h1", title);
        page
    }

    pub fn heading(&mut self, words: &Message) {
        self.add("h2", words);
    }

    pub fn paragraph(&mut self, words: &Message) {
        self.add("p", words);
    }

    /// Without rows, it says that the log has none.
    pub fn table(&mut self, title: Message, header: &[Message], rows: Vec<Row>) {
        self.heading(&title);
        if rows.is_empty() {
            return self.paragraph(&msg!("report-nothing"));
        }
        self.html += "<table><thead><tr>";
        header.iter().for_each(|words| self.add("th", words));
        self.html += "</tr></thead>";
        for row in rows {
            let cells = String::from_iter(row.iter().map(|cell| element("td", cell)));
            self.html += &format!("<tr>{cells}</tr>");
        }
        self.html += "</table>";
    }

    pub fn into_html(self) -> String {
        self.html
    }

    fn add(&mut self, name: &str, words: &Message) {
        self.html += &element(name, &words.say(self.language));
    }
}

fn element(name: &str, text: &str) -> String {
    format!("<{name}>{}</{name}>\n", escape(visible(text)))
}
