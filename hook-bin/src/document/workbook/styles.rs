//! How a workbook shows its numbers. A cell is searched as its format shows it.

use std::collections::HashMap;
use std::ops::Range;

use calamine::{Data, ExcelDateTime, ExcelDateTimeType};
use jiff::civil::Date;
use ssfmt::{FormatOptions, NumberFormat};

use crate::base::Result;
use crate::document::grid::cell_text;
use crate::document::part::{DAYS_TO_1904, serial_of};
use crate::document::strand;
use crate::document::xml;

/// The built-in format that shows a date as the person's computer does.
const SHORT_DATE: &str = "14";

enum Look {
    Number,
    Date,
    /// A format of the person's own, which may show a number as a phone number or an account.
    Custom(NumberFormat),
}

pub struct Styles {
    xml: String,
    /// The look of each style that a cell can have, and where that style is in the XML.
    styles: Vec<(Look, Range<usize>)>,
    /// The styles that were given a date format, in the order in which their new versions follow.
    dated: Vec<usize>,
    is_1904: bool,
}

impl Styles {
    pub fn read(xml: String, is_1904: bool) -> Result<Self> {
        let mut codes = HashMap::new();
        for format in xml::tags(&xml, "numFmt")? {
            if let (Some(id), Some(code)) = (format.number("numFmtId"), format.get("formatCode")) {
                // Those of highlighting rules come later, and may use an id again.
                codes.entry(id).or_insert(code);
            }
        }
        let mut styles = Vec::new();
        for list in xml::elements(&xml, "cellXfs")? {
            let start = list.inside.start;
            for style in xml::elements(&xml[list.inside], "xf")? {
                let id = style.tag.number("numFmtId").unwrap_or(0);
                let place = start + style.whole.start..start + style.whole.end;
                styles.push((look(id, codes.get(&id).map(|code| &**code)), place));
            }
        }
        drop(codes);
        Ok(Self { xml, styles, dated: Vec::new(), is_1904 })
    }

    pub fn shown(&self, style: usize, stored: &str) -> String {
        let Ok(number) = stored.parse::<f64>() else { return xml::plain(stored).into_owned() };
        let look = self.styles.get(style).map(|(look, _)| look);
        if let Some(Look::Date) = look {
            let moment = ExcelDateTime::new(number, ExcelDateTimeType::DateTime, self.is_1904);
            return cell_text(&Data::DateTime(moment));
        }
        let digits =
            if stored.contains(['E', 'e', '.']) { number.to_string() } else { stored.to_owned() };
        if let Some(Look::Custom(format)) = look
            && (1e4..1e17).contains(&number)
        {
            let shown = format.format(number, &FormatOptions::default());
            if xml::shows_all_digits(&shown, &digits) {
                return shown.trim().to_owned();
            }
        }
        digits
    }

    /// The number that this workbook stores for a day.
    pub fn serial(&self, day: Date) -> i32 {
        serial_of(day) - if self.is_1904 { DAYS_TO_1904 } else { 0 }
    }

    /// A style like this one that shows a date. `None` if the workbook has no styles at all.
    pub fn for_a_date(&mut self, style: usize) -> Option<usize> {
        if let (Look::Date, _) = self.styles.get(style)? {
            return Some(style);
        }
        let at = self.dated.iter().position(|dated| *dated == style).unwrap_or_else(|| {
            self.dated.push(style);
            self.dated.len() - 1
        });
        Some(self.styles.len() + at)
    }

    /// The XML with the styles that were added, if any were.
    pub fn changed(&self) -> Result<Option<String>> {
        let lists = xml::elements(&self.xml, "cellXfs")?;
        let Some(list) = lists.first() else { return Ok(None) };
        if self.dated.is_empty() {
            return Ok(None);
        }
        let mut added = String::new();
        for style in &self.dated {
            let (_, place) = &self.styles[*style];
            let old = &self.xml[place.clone()];
            let Some(tag) = xml::tags(old, "xf")?.pop() else { continue };
            let format =
                tag.attributes().filter(|own| matches!(own.name, "numFmtId" | "applyNumberFormat"));
            let mut changes = Vec::from_iter(format.map(|own| (own.whole, String::new())));
            let end = tag.end_of_attributes();
            changes.push((end..end, format!(r#" numFmtId="{SHORT_DATE}" applyNumberFormat="1""#)));
            added += &strand::changed(old, changes);
        }
        let mut changes = vec![(list.inside.end..list.inside.end, added)];
        if let Some(count) = list.tag.attributes().find(|own| own.name == "count") {
            changes.push((count.place, (self.styles.len() + self.dated.len()).to_string()));
        }
        Ok(Some(strand::changed(&self.xml, changes)))
    }
}

fn look(id: usize, code: Option<&str>) -> Look {
    let Some(code) = code else {
        let is_a_date = matches!(id, 14..=22 | 27..=36 | 45..=47 | 50..=58);
        return if is_a_date { Look::Date } else { Look::Number };
    };
    // What stands in quotes or square brackets is no part of the format itself.
    let format = String::from_iter(code.split(['"', '[', ']']).step_by(2)).to_lowercase();
    if format.contains(['y', 'd', 'h']) {
        Look::Date
    } else if format.contains([',', '%', '/']) || !format.contains(['0', '#']) {
        Look::Number
    } else {
        NumberFormat::parse(code).map_or(Look::Number, Look::Custom)
    }
}
