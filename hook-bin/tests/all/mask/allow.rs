//! What is on the allow list is not hidden, and nothing gets on it that would not be.

use crate::sandbox::Sandbox;

#[test]
fn a_street_address_is_allowed_and_its_neighbour_is_not() {
    for (typed, own, neighbour) in [
        (
            "서울특별시 마포구 한빛로 37-2",
            "주소: 마포구 한빛로 37-2",
            "주소: 서울특별시 마포구 한빛로 372",
        ),
        ("18 Harbour Road, Wan Chai", "Meet at 18 Harbour Road.", "Meet at 181 Harbour Road."),
        (
            "台北市信義區松仁路100號",
            "請寄到台北市信義區松仁路100號。",
            "請寄到台北市信義區松仁路10號。",
        ),
        (
            "Lindenweg 12, 10115 Berlin",
            "Address: Lindenweg 12, 10115 Berlin",
            "Address: Lindenweg 1, 10115 Berlin",
        ),
    ] {
        let sandbox = Sandbox::new();
        assert_ne!(sandbox.mask(own), own);
        sandbox.garim(&["allow", typed]).ok();
        assert_eq!(sandbox.mask(own), own);
        assert_ne!(sandbox.mask(neighbour), neighbour);
    }
}

#[test]
fn what_is_allowed_stays_readable_as_a_whole() {
    let sandbox = Sandbox::new();
    sandbox.garim(&["allow", "Brightwell Hargreaves"]).ok();
    sandbox.mask("Name,Phone\nFiona Brightwell,9555 0142\n");
    let masked = sandbox.mask("Ms Brightwell banks with Brightwell Hargreaves.");
    assert!(
        masked.starts_with("Ms [name_") && masked.ends_with("with Brightwell Hargreaves."),
        "{masked}"
    );
}

#[test]
fn a_word_is_never_on_both_lists_and_hiding_wins() {
    let sandbox = Sandbox::new();
    let text = "Name: Fiona Brightwell";
    sandbox.garim(&["allow", "Fiona Brightwell"]).ok();
    assert!(sandbox.garim(&["hide", "fiona brightwell"]).ok().contains("taken off"));
    assert!(sandbox.garim(&["allow"]).ok().contains("empty"));
    sandbox.garim(&["allow", "Fiona Brightwell"]).fails(2, "Always hide");

    sandbox
        .write("garim/config.toml", "allow = ['Fiona Brightwell']\nwords = ['Fiona Brightwell']");
    assert!(!sandbox.mask(text).contains("Fiona"));
}

#[test]
fn several_entries_at_once_are_refused() {
    let sandbox = Sandbox::new();
    for typed in
        ["Fiona Brightwell, Oliver Tsang", "a@example.com; b@example.com", "오태양、정유리"]
    {
        sandbox.garim(&["allow", typed]).fails(2, "one at a time");
    }
    sandbox.garim(&["allow", "TSANG, Wing Yee"]).ok();
}

#[test]
fn a_public_mail_domain_brings_a_warning() {
    let sandbox = Sandbox::new();
    for domain in
        ["hotmail.co.uk", "outlook.kr", "yahoo.co.kr", "me.com", "aol.com", "kakao.com", "gmx.de"]
    {
        assert!(sandbox.garim(&["allow", domain]).err.contains("anyone can"), "{domain}");
    }
    assert_eq!(sandbox.garim(&["allow", "example.com"]).err, "");
}
