//! What is read of a picture's file and what is saved of it, without an engine.

use std::io::Cursor;

use garim_pictures::{Area, Fault, Picture, notes, save_pages, without_notes};
use image::{DynamicImage, ImageFormat, Rgb, RgbImage, Rgba, RgbaImage};
use tiff::encoder::TiffEncoder;
use tiff::encoder::colortype::Gray8;

const CORNER: Area = Area { left: 0.0, top: 0.0, right: 4.0, bottom: 4.0 };

fn saved(image: impl Into<DynamicImage>, format: ImageFormat) -> Vec<u8> {
    let mut file = Cursor::new(Vec::new());
    image.into().write_to(&mut file, format).unwrap();
    file.into_inner()
}

#[test]
fn each_page_of_a_fax_is_painted_and_kept() {
    let mut fax = Cursor::new(Vec::new());
    let mut encoder = TiffEncoder::new(&mut fax).unwrap();
    for shade in [250, 200, 150] {
        encoder.write_image::<Gray8>(8, 8, &[shade; 64]).unwrap();
    }
    let copy = save_pages(fax.get_ref(), |page| {
        page.cover_exactly(CORNER, 0.0, &[]);
        Ok::<_, Fault>(())
    });
    let corners = |page: Result<Picture, Fault>| {
        let pixels = page.unwrap().pixels().to_vec();
        (pixels[0] < 60, pixels[pixels.len() - 1])
    };
    let pages = Vec::from_iter(Picture::pages(&copy.unwrap()).map(corners));
    assert_eq!(pages, [(true, 250), (true, 200), (true, 150)]);
}

#[test]
fn light_and_dark_writing_on_transparency_both_stand_out_and_the_transparency_stays() {
    let mut image = RgbaImage::from_pixel(16, 8, Rgba([9, 9, 9, 0]));
    image[(8, 6)] = Rgba([255; 4]);
    image[(12, 6)] = Rgba([0, 0, 0, 255]);
    let mut picture = Picture::open(&saved(image, ImageFormat::Png)).unwrap();
    let shade = |x: usize| picture.pixels()[3 * (6 * 16 + x)];
    assert!(shade(8).abs_diff(shade(7)) > 100 && shade(12).abs_diff(shade(11)) > 100);

    picture.cover_exactly(CORNER, 0.0, &[]);
    let copy = image::load_from_memory(&picture.save().unwrap()).unwrap().into_rgba8();
    assert_eq!((copy[(1, 1)].0[3], copy[(15, 7)].0), (255, [0; 4]));
}

#[test]
fn a_pngs_texts_are_read_and_dropped() {
    let mut file = Vec::new();
    let mut encoder = png::Encoder::new(&mut file, 1, 1);
    encoder.add_text_chunk("Author".into(), "Mina Oh".into()).unwrap();
    encoder.add_ztxt_chunk("Comment".into(), "Ask bo@example.com".into()).unwrap();
    encoder.write_header().unwrap().write_image_data(&[7]).unwrap();
    assert_eq!(notes(&file), "full name: Mina Oh\nComment: Ask bo@example.com\n");

    let bare = without_notes(&[&file[..], b"left over"].concat()).unwrap();
    assert!(notes(&bare).is_empty() && !bare.ends_with(b"over"));
    assert_eq!(Picture::open(&bare).unwrap().pixels(), [7; 3]);
}

#[test]
fn a_photos_exif_is_read_and_dropped_and_its_pixels_stay() {
    let plain = saved(RgbImage::from_pixel(16, 16, Rgb([10, 120, 130])), ImageFormat::Jpeg);
    let exif = b"Exif\0\0II*\0\x08\0\0\0\x01\0\x3b\x01\x02\0\x08\0\0\0\x1a\0\0\0\0\0\0\0Mina Oh\0";
    let photo = [&plain[..2], &[0xff, 0xe1, 0, exif.len() as u8 + 2], exif, &plain[2..]].concat();
    assert_eq!(notes(&photo), "full name: Mina Oh\n");
    assert_eq!(without_notes(&photo).unwrap(), plain);
}
