//! Windows.Media.Ocr, which reads one language at a time. Each of them has Latin letters too.

use std::time::Instant;

use image::GrayImage;
use windows::Globalization::Language;
use windows::Graphics::Imaging::{BitmapPixelFormat, SoftwareBitmap};
use windows::Media::Ocr::OcrEngine;
use windows::Security::Cryptography::CryptographicBuffer;
use windows::core::{HSTRING, Result};

use super::{Script, Word};
use crate::Fault;
use crate::shape::Area;

pub fn read(
    image: &GrayImage,
    scripts: &[Script],
    deadline: Instant,
) -> std::result::Result<Vec<Vec<Word>>, Fault> {
    let wanted = scripts.iter().filter(|script| **script != Script::Latin || scripts.len() == 1);
    let pass = |script: &Script| match Instant::now() < deadline {
        true => engine(*script).and_then(|engine| words(&engine, image)).map_err(|_| Fault::Engine),
        false => Err(Fault::TooSlow),
    };
    wanted.map(pass).collect()
}

fn engine(script: Script) -> Result<OcrEngine> {
    let of = |tag: &str| {
        OcrEngine::TryCreateFromLanguage(&Language::CreateLanguage(&HSTRING::from(tag))?)
    };
    match script {
        Script::Korean => of("ko"),
        Script::Chinese => of("zh-Hant-TW").or_else(|_| of("zh-Hant-HK")),
        Script::Latin => of("en").or_else(|_| OcrEngine::TryCreateFromUserProfileLanguages()),
    }
}

fn words(engine: &OcrEngine, image: &GrayImage) -> Result<Vec<Word>> {
    let pixels = Vec::from_iter(image.iter().flat_map(|shade| [*shade, *shade, *shade, u8::MAX]));
    let buffer = CryptographicBuffer::CreateFromByteArray(&pixels)?;
    let bitmap = SoftwareBitmap::CreateCopyFromBuffer(
        &buffer,
        BitmapPixelFormat::Bgra8,
        image.width().cast_signed(),
        image.height().cast_signed(),
    )?;
    let result = engine.RecognizeAsync(&bitmap)?.join()?;
    // Its boxes are those of the picture once it has turned it level around its centre.
    let turn = (result.TextAngle().and_then(|angle| angle.Value()).unwrap_or(0.0) as f32)
        .to_radians()
        .sin_cos();
    let centre = (image.width() as f32 / 2.0, image.height() as f32 / 2.0);
    let mut words = Vec::new();
    for line in result.Lines()? {
        for word in line.Words()? {
            let place = word.BoundingRect()?;
            let (x, y) = crate::shape::turned(
                (place.X + place.Width / 2.0 - centre.0, place.Y + place.Height / 2.0 - centre.1),
                turn,
            );
            let middle = Area {
                left: centre.0 + x,
                right: centre.0 + x,
                top: centre.1 + y,
                bottom: centre.1 + y,
            };
            words.push(Word {
                text: word.Text()?.to_string_lossy(),
                area: middle.grown(place.Width / 2.0, place.Height / 2.0),
                confidence: 1.0,
            });
        }
    }
    Ok(words)
}
