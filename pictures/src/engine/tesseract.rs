//! Tesseract, as a program of its own.

use std::io::{self, Read, Seek, Write};
use std::process::{Command, Stdio};
use std::time::Instant;

use image::GrayImage;
use wait_timeout::ChildExt;

use super::{Script, Word};
use crate::Fault;
use crate::shape::Area;

pub fn read(
    image: &GrayImage,
    scripts: &[Script],
    deadline: Instant,
) -> Result<Vec<Vec<Word>>, Fault> {
    let name = |script: &Script| match script {
        Script::Korean => "kor",
        Script::Chinese => "chi_tra",
        Script::Latin => "eng",
    };
    let languages = Vec::from_iter(scripts.iter().rev().map(name)).join("+");
    let table = run(image, &languages, deadline).map_err(|_| Fault::Engine)??;
    Ok(vec![table.lines().filter_map(word).collect()])
}

fn run(image: &GrayImage, languages: &str, deadline: Instant) -> io::Result<Result<String, Fault>> {
    // It has no name, so nothing is left of it even after a kill.
    let mut output = tempfile::tempfile()?;
    let mut child = Command::new("tesseract")
        .args([
            "stdin",
            "stdout",
            "-l",
            languages,
            "--psm",
            "6",
            "--dpi",
            "300",
            "-c",
            "tessedit_do_invert=0",
            "-c",
            "tessedit_create_tsv=1",
        ])
        // Its threads spend more on waiting for each other than they save.
        .env("OMP_THREAD_LIMIT", "1")
        .stdin(Stdio::piped())
        .stdout(output.try_clone()?)
        .stderr(Stdio::null())
        .spawn()?;
    let header = format!("P5 {} {} 255\n", image.width(), image.height());
    let _ = child
        .stdin
        .take()
        .map(|mut input| input.write_all(&[header.as_bytes(), image.as_raw()].concat()));
    match child.wait_timeout(deadline.saturating_duration_since(Instant::now()))? {
        Some(status) if status.success() => {
            let mut table = String::new();
            output.rewind()?;
            output.read_to_string(&mut table).map(|_| Ok(table))
        }
        Some(_) => Ok(Err(Fault::Engine)),
        None => child.kill().and_then(|()| child.wait()).map(|_| Err(Fault::TooSlow)),
    }
}

fn word(row: &str) -> Option<Word> {
    let ["5", _, _, _, _, _, left, top, width, height, confidence, text] =
        Vec::from_iter(row.split('\t'))[..]
    else {
        return None;
    };
    let [left, top, width, height, confidence] =
        [left, top, width, height, confidence].map(|number| number.parse().unwrap_or(0.0));
    Some(Word {
        text: text.to_owned(),
        area: Area { left, top, right: left + width, bottom: top + height },
        confidence: confidence / 100.0,
    })
}
