//! Any bytes give findings that are in order, apart, and can be cut out as text.

#![no_main]

use garim::base::Kind;
use garim::mask::Finder;
use garim::store::Config;

libfuzzer_sys::fuzz_target!(|text: &[u8]| {
    let mut config = Config::default();
    config.kinds_on = vec![Kind::Name, Kind::Address];
    let mut done = 0;
    for finding in Finder::new(&config).unwrap().find(text) {
        assert!(done <= finding.span.start && finding.tail < finding.span.len());
        assert!(str::from_utf8(&text[finding.span.clone()]).is_ok());
        done = finding.span.end;
    }
});
