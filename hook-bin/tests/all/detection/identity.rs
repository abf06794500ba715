//! Two spellings share a tag's digits only if they are one value.

use crate::sandbox::Sandbox;

/// The digits of the first tag in a masked text.
fn digits(masked: &str) -> &str {
    let (_, rest) = masked.split_once('_').unwrap_or_else(|| panic!("no tag in {masked}"));
    &rest[..10]
}

/// Whether the second value gets the digits of the first, under its label and without it.
#[track_caller]
fn share_digits(label: &str, first: &str, second: &str) -> [bool; 2] {
    [format!("{label}: {second}"), second.to_owned()].map(|later| {
        let sandbox = Sandbox::new();
        let known = sandbox.mask(&format!("{label}: {first}"));
        let masked = sandbox.mask(&later);
        assert_eq!(sandbox.pipe(&["restore"], &masked).ok(), later);
        digits(&known) == digits(&masked)
    })
}

#[test]
fn values_that_only_look_alike_have_digits_of_their_own() {
    for (label, first, second) in [
        ("주소", "서울 마포구 달빛로 372", "서울 마포구 달빛로 37-2"),
        ("地址", "台北市大安區月光路181號", "台北市大安區月光路18-1號"),
        ("Address", "Flat 1, 23 Moon Road", "Flat 12, 3 Moon Road"),
        ("Address", "1/23 Moon Road", "1-23 Moon Road"),
        ("Full name", "Trần Thị Hà", "Trần Thị Hạ"),
        ("Full name", "Chan Kin Man", "Chan Man Kin"),
        ("Account", "55501234567", "0055501234567"),
    ] {
        assert_eq!(share_digits(label, first, second), [false; 2], "{second}");
    }
}

#[test]
fn one_value_keeps_its_digits_in_another_spelling() {
    for (label, first, second) in [
        ("주소", "서울 마포구 달빛로 37-2", "서울 마포구 달빛로37-2"),
        ("Address", "Flat 1, 23 Moon Road", "FLAT 1 23 MOON ROAD"),
        ("Full name", "Trần Thị Hà", "TRẦN THỊ HÀ"),
        ("Full name", "Chan Kin Man", "Kin Man CHAN"),
        ("Account", "0055501234567", "555-0123-4567"),
    ] {
        assert_eq!(share_digits(label, first, second), [true; 2], "{second}");
    }
}

#[test]
fn two_days_with_the_same_digits_are_two_births() {
    let masked = Sandbox::new().mask("DOB: 1/11/1985\nDOB: 11/1/1985");
    let (first, second) = masked.split_once('\n').unwrap();
    assert_ne!(digits(first), digits(second));
}
