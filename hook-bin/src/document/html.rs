//! A web page as the text that a model is given.

use htmd::HtmlToMarkdown;

use crate::base::{Error, Result, Unreadable};

pub fn to_markdown(html: &str) -> Result<String> {
    let converter =
        HtmlToMarkdown::builder().skip_tags(vec!["script", "style", "svg", "template"]).build();
    // Markdown's escapes would split a value.
    converter
        .convert(html)
        .map(|text| text.replace("\\_", "_"))
        .map_err(|_| Error::Unreadable(Unreadable::Binary))
}
