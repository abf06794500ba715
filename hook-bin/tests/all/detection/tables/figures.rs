//! Guards the figures that `docs/detection.md` gives for printed lists: seeded lists from three places,
//! under headers that Garim mostly has no word for, in each way of printing, with nothing known.

use garim::detect::{self, Text};

use super::super::Guessing;
use super::lists::{List, PLACES, Random};
use super::printers::PRINTERS;

const ROUNDS: usize = 4;

#[derive(Default)]
struct Share {
    right: usize,
    all: usize,
}

impl Share {
    fn percent(&self) -> f64 {
        100.0 * self.right as f64 / self.all as f64
    }
}

fn without_its_values(text: &str) -> String {
    let mut rest = text.to_owned();
    let findings =
        detect::find(Text { bytes: text.as_bytes(), ..Text::default() }, &Guessing(true));
    for finding in findings.iter().rev() {
        rest.replace_range(finding.span.clone(), "#");
    }
    rest
}

#[test]
fn printed_lists_hide_their_people_and_keep_the_rest() {
    let mut random = Random(24);
    let mut hidden = Share::default();
    let mut kept = Share::default();
    let mut faults = String::new();
    for (name, print) in PRINTERS {
        for place in PLACES.repeat(ROUNDS) {
            let list = List::new(&mut random, place);
            let text = print(&list.headers, &list.texts());
            let rest = without_its_values(&text);
            let mut wrong = Vec::new();
            for (field, cell) in list.cells() {
                let count = |text: &str| text.matches(&cell.core).count();
                let (share, is_right) = if field.is_personal() {
                    // A given name may also be a part of a town's or a team's name.
                    let others = list.cells().filter(|(other, _)| *other != field);
                    (&mut hidden, count(&rest) <= others.map(|(_, other)| count(&other.text)).sum())
                } else {
                    (&mut kept, count(&rest) == count(&text))
                };
                share.all += 1;
                share.right += usize::from(is_right);
                wrong.extend((!is_right).then_some(&cell.core));
            }
            if !wrong.is_empty() {
                faults += &format!("{name}: {wrong:?}\n{text}\n");
            }
        }
    }
    let figures = format!(
        "hidden {:.1}% of {}, kept {:.1}% of {}",
        hidden.percent(),
        hidden.all,
        kept.percent(),
        kept.all
    );
    println!("{faults}{figures}");
    assert!(hidden.percent() >= 99.5 && kept.percent() >= 99.5, "{figures}");
}
