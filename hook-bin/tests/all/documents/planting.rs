//! A value is planted in every text and every attribute of a document, and no copy holds it.

use std::collections::HashSet;
use std::fs;
use std::ops::Range;

use garim::mask::copy;
use regex::Regex;

use super::build::{entries, zipped};
use super::file;
use crate::sandbox::Sandbox;

const SEED: u64 = 0x5eed;
/// Each place is planted in one of these. Every value differs, so that none gives another away.
const ROUNDS: u64 = 4;

/// What the programs write only when a person uses a feature, beside what is in the sample files.
const WORD: &str = r#"<w:document xmlns:w="w"><w:body><w:sdt><w:sdtPr><w:alias w:val="a"/><w:tag w:val="a"/>
<w:comboBox><w:listItem w:displayText="a" w:value="a"/></w:comboBox><w:date w:fullDate="a"/></w:sdtPr></w:sdt>
<w:p><w:bookmarkStart w:id="1" w:name="a"/><w:hyperlink w:anchor="a" w:tooltip="a"/><w:fldSimple w:instr="a"/>
<w:ins w:author="a" w:date="a"><w:r><w:delText>a</w:delText><w:instrText>a</w:instrText></w:r></w:ins>
<w:ffData><w:name w:val="a"/><w:helpText w:val="a"/><w:default w:val="a"/></w:ffData><w:ruby><w:rt><w:t>a</w:t></w:rt></w:ruby>
<v:shape alt="a" style="a" o:gfxdata="a"><v:textpath string="a"/><o:signatureline o:suggestedsigner2="a"/></v:shape>
<w:smartTag w:element="a"><w:attr w:name="a" w:val="a"/></w:smartTag><m:t>a</m:t><w:docVar w:name="a" w:val="a"/>
<w:unheardOf w:anything="a">a</w:unheardOf></w:p><!--a--></w:body></w:document>"#;
const EXCEL: &str = r#"<all><cfRule text="a"><formula>a</formula></cfRule><dataValidation prompt="a" sqref="a"><formula1>a</formula1></dataValidation>
<definedName name="a" comment="a">a</definedName><dbPr connection="a" command="a"/><webPr url="a"/><scenario user="a"><inputCells val="a"/></scenario>
<cacheField name="a"><sharedItems minValue="a"><s v="a"/><n v="a"/><d v="a"/></sharedItems></cacheField><filter val="a"/>
<tableColumn name="a" totalsRowLabel="a"/><person displayName="a" userId="a"/><oddHeader>a</oddHeader><c:v>a</c:v><numFmt formatCode="a"/></all>"#;
const SLIDES: &str = r#"<p:all><p:tag name="a" val="a"/><p14:section name="a"/><p:custShow name="a"/><p:cmAuthor name="a" initials="a"/>
<p:text>a</p:text><a:hlinkClick tooltip="a" action="a"/><p15:presenceInfo userId="a"/><dgm:prSet phldrT="a"/></p:all>"#;
const HANGUL: &str = r#"<hs:sec xmlns:hs="hs"><hp:p id="1" paraPrIDRef="0"><hp:run charPrIDRef="0"><hp:t>a</hp:t>
<hp:ctrl><hp:bookmark name="a"/><hp:fieldBegin type="a" name="a"><hp:parameters><hp:stringParam name="Command">a</hp:stringParam>
<hp:integerParam name="Prop">a</hp:integerParam></hp:parameters></hp:fieldBegin><hp:indexmark><hp:firstKey>a</hp:firstKey></hp:indexmark>
<hp:hiddenComment><hp:subList><hp:p><hp:t>a</hp:t></hp:p></hp:subList></hp:hiddenComment></hp:ctrl>
<hp:tbl rowCnt="1"><hp:tr><hp:tc name="a"><hp:cellAddr colAddr="0" rowAddr="0"/><hp:cellSpan colSpan="1" rowSpan="1"/></hp:tc></hp:tr></hp:tbl>
<hp:dutmal><hp:mainText>a</hp:mainText><hp:subText>a</hp:subText></hp:dutmal><hp:textart text="a"/><hp:compose composeText="a"/>
<hp:equation font="a"><hp:script>a</hp:script></hp:equation><hp:comboBox selectedValue="a"><hp:listItem displayText="a" value="a"/></hp:comboBox>
<hp:btn caption="a"/><hp:shapeComment>a</hp:shapeComment></hp:run><hp:linesegarray><hp:lineseg textpos="0"/></hp:linesegarray></hp:p></hs:sec>"#;
const HANGUL_HEAD: &str = r#"<hh:head><hh:font face="a"/><hh:style name="a" engName="a"/><hh:trackChangeAuthor name="a"/><hh:linkinfo path="a"/></hh:head>"#;
const HANGUL_LIST: &str = r#"<opf:package><opf:title>a</opf:title><opf:meta name="creator" content="text">a</opf:meta><opf:item id="a" href="a"/></opf:package>"#;

type Parts = Vec<(String, Vec<u8>)>;

fn sample_with(name: &str, part: &str, xml: &str) -> Parts {
    let mut parts = entries(&fs::read(file(name)).unwrap());
    parts.retain(|(name, _)| !name.contains("media/"));
    parts.push((part.to_owned(), xml.into()));
    parts
}

/// The first text of each element, the first value of each of its attributes, and each comment.
fn places(xml: &str) -> Vec<Range<usize>> {
    let element =
        Regex::new(r"<!--(?<comment>.*?)-->|<(?<name>[\w:.-]+)(?<attributes>[^>]*)>(?<text>[^<]*)")
            .unwrap();
    let attribute = Regex::new(r#"([\w:.-]+)="([^"]*)""#).unwrap();
    let mut seen = HashSet::new();
    let mut all = Vec::new();
    for found in element.captures_iter(xml) {
        all.extend(found.name("comment").map(|comment| comment.range()));
        let (Some(attributes), Some(text)) = (found.name("attributes"), found.name("text")) else {
            continue;
        };
        for own in attribute.captures_iter(attributes.as_str()) {
            if seen.insert(format!("{} {}", &found["name"], &own[1])) {
                let value = own.get(2).unwrap();
                all.push(attributes.start() + value.start()..attributes.start() + value.end());
            }
        }
        if !text.as_str().trim().is_empty() && seen.insert(found["name"].to_owned()) {
            all.push(text.range());
        }
    }
    all
}

/// The value, and the part of it that no copy may hold.
fn value(number: u64) -> (String, String) {
    match number % 2 {
        0 => (format!("planted{number}@example.com"), format!("planted{number}")),
        _ => (format!("010-5551-{number:04}"), format!("5551-{number:04}")),
    }
}

fn assert_no_copy_holds_one(parts: &Parts, fewest_places: u64) {
    let sandbox = Sandbox::new();
    let store = sandbox.store();
    let mut count = 0;
    for round in 0..ROUNDS {
        let mut planted = Vec::new();
        let mut document = parts.clone();
        count = 0;
        for (name, content) in &mut document {
            let Ok(mut xml) = String::from_utf8(content.clone()) else { continue };
            for place in places(&xml).into_iter().rev() {
                count += 1;
                let chance = (SEED + count).wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 40;
                if chance % ROUNDS == round {
                    let (value, telltale) = value(2 * count + chance / ROUNDS % 2);
                    let before = &xml[xml[..place.start].rfind('<').unwrap()..place.start];
                    planted.push((telltale, format!("{name}: {before}")));
                    xml.replace_range(place, &value);
                }
            }
            *content = xml.into();
        }
        let document = Vec::from_iter(document.iter().map(|(name, content)| (&**name, &**content)));
        let copy = copy::mask(&store, "", &zipped(&document), &mut |_, _| Ok(())).unwrap();
        let all =
            Vec::from_iter(entries(&copy.content).into_iter().flat_map(|(_, content)| content));
        let all = String::from_utf8_lossy(&all);
        planted.retain(|(telltale, _)| all.contains(telltale));
        assert_eq!(planted, []);
    }
    assert!(count >= fewest_places, "{count}");
}

#[test]
fn in_a_docx() {
    assert_no_copy_holds_one(&sample_with("letter.docx", "word/document2.xml", WORD), 200);
}

#[test]
fn in_an_xlsx() {
    assert_no_copy_holds_one(&sample_with("book.xlsx", "xl/more.xml", EXCEL), 200);
}

#[test]
fn in_a_pptx() {
    let mut parts = sample_with("slides.pptx", "ppt/tags/tag1.xml", SLIDES);
    // The other layouts have the same elements as the first.
    parts.retain(|(name, _)| !name.contains("slideLayout") || name.contains("slideLayout1."));
    assert_no_copy_holds_one(&parts, 200);
}

#[test]
fn in_an_odt() {
    assert_no_copy_holds_one(&entries(&fs::read(file("letter.odt")).unwrap()), 200);
}

#[test]
fn in_an_hwpx() {
    let parts = [
        ("Contents/content.hpf", HANGUL_LIST),
        ("Contents/header.xml", HANGUL_HEAD),
        ("Contents/section0.xml", HANGUL),
    ];
    assert_no_copy_holds_one(&parts.map(|(name, xml)| (name.to_owned(), xml.into())).into(), 40);
}
