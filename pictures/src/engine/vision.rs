//! Apple's Vision. It reads Korean or Chinese in one pass, each with English.

use std::io::Cursor;
use std::time::Instant;

use image::{GrayImage, ImageFormat};
use objc2::AnyThread;
use objc2::rc::autoreleasepool;
use objc2_foundation::{NSArray, NSData, NSDictionary, NSRange, NSString};
use objc2_vision::{
    VNImageRequestHandler, VNRecognizeTextRequest, VNRecognizedText, VNRequest,
    VNRequestTextRecognitionLevel,
};

use super::{Script, Word};
use crate::Fault;
use crate::shape::Area;

pub fn read(
    image: &GrayImage,
    scripts: &[Script],
    deadline: Instant,
) -> Result<Vec<Vec<Word>>, Fault> {
    let mut file = Cursor::new(Vec::new());
    image.write_to(&mut file, ImageFormat::Png).map_err(|_| Fault::Engine)?;
    let wanted = scripts.iter().filter(|script| **script != Script::Latin || scripts.len() == 1);
    let pass = |script: &Script| match Instant::now() < deadline {
        true => autoreleasepool(|_| words(file.get_ref(), image.dimensions(), *script))
            .ok_or(Fault::Engine),
        false => Err(Fault::TooSlow),
    };
    wanted.map(pass).collect()
}

fn words(file: &[u8], size: (u32, u32), script: Script) -> Option<Vec<Word>> {
    let languages: &[&str] = match script {
        Script::Korean => &["ko-KR", "en-US"],
        Script::Chinese => &["zh-Hant", "en-US"],
        Script::Latin => &["en-US"],
    };
    let request = VNRecognizeTextRequest::new();
    request.setRecognitionLevel(VNRequestTextRecognitionLevel::Accurate);
    request.setRecognitionLanguages(&NSArray::from_retained_slice(&Vec::from_iter(
        languages.iter().map(|name| NSString::from_str(name)),
    )));
    // It would correct a name or a number into something likelier.
    request.setUsesLanguageCorrection(false);
    // By default it passes over writing that is lower than a thirty-second of the picture.
    request.setMinimumTextHeight(0.0);
    let handler = VNImageRequestHandler::initWithData_options(
        VNImageRequestHandler::alloc(),
        &NSData::with_bytes(file),
        &NSDictionary::new(),
    );
    handler.performRequests_error(&NSArray::<VNRequest>::from_slice(&[&request])).ok()?;
    let mut words = Vec::new();
    for line in request.results()?.iter().filter_map(|found| found.topCandidates(1).firstObject()) {
        let mut at = 0;
        for text in line.string().to_string().split(' ') {
            let range = NSRange::new(at, text.encode_utf16().count());
            at += range.length + 1;
            if !text.is_empty() {
                // It gives 0.3, 0.5 or 1, and often 0.3 for Korean that it has read well.
                words.push(Word {
                    text: text.to_owned(),
                    area: area(&line, range, size)?,
                    confidence: line.confidence().sqrt(),
                });
            }
        }
    }
    Some(words)
}

#[expect(unsafe_code, reason = "the binding marks these two as unsafe")]
fn area(line: &VNRecognizedText, range: NSRange, (width, height): (u32, u32)) -> Option<Area> {
    // SAFETY: the range lies within the line's own string, and the box is only read.
    let place = unsafe { line.boundingBoxForRange_error(range).ok()?.boundingBox() };
    // Its places are shares of the picture, from the bottom left.
    let (x, y) = (
        |share: f64| share as f32 * width as f32,
        |share: f64| (1.0 - share as f32) * height as f32,
    );
    Some(Area {
        left: x(place.origin.x),
        right: x(place.origin.x + place.size.width),
        top: y(place.origin.y + place.size.height),
        bottom: y(place.origin.y),
    })
}
