//! The words that addresses in Latin letters are made of.

pub const STREETS: &[&str] = &[
    "alley",
    "approach",
    "arcade",
    "ave",
    "avenue",
    "bank",
    "blvd",
    "boulevard",
    "broadway",
    "brow",
    "causeway",
    "cir",
    "circle",
    "circus",
    "close",
    "court",
    "crescent",
    "ct",
    "dr",
    "drive",
    "embankment",
    "expressway",
    "freeway",
    "gardens",
    "gate",
    "green",
    "grove",
    "highway",
    "hill",
    "hwy",
    "lane",
    "ln",
    "loop",
    "mews",
    "parade",
    "parkway",
    "path",
    "pike",
    "pkwy",
    "pl",
    "place",
    "plaza",
    "precinct",
    "quay",
    "rd",
    "rise",
    "road",
    "route",
    "row",
    "sq",
    "square",
    "st",
    "street",
    "ter",
    "terrace",
    "trail",
    "turnpike",
    "vale",
    "walk",
    "way",
    "wharf",
    "yard",
];
/// These stand before the number or the letter of a flat, a floor or a block.
pub const UNITS: &[&str] = &[
    "alley",
    "aly",
    "apartment",
    "apt",
    "blk",
    "block",
    "box",
    "fl",
    "flat",
    "floor",
    "house",
    "lane",
    "level",
    "ln",
    "lot",
    "no",
    "phase",
    "rm",
    "room",
    "sec",
    "section",
    "shop",
    "ste",
    "suite",
    "tower",
    "unit",
];
pub const BUILDINGS: &[&str] = &[
    "bldg", "building", "center", "centre", "complex", "cottage", "court", "estate", "garden",
    "gardens", "heights", "house", "mansion", "mansions", "plaza", "tower", "towers", "villa",
    "villas",
];
/// These stand after the number of a floor.
pub const FLOORS: &[&str] = &["fl", "floor"];
pub const DIRECTIONS: &[&str] =
    &["central", "e", "east", "n", "ne", "north", "nw", "s", "se", "south", "sw", "w", "west"];
pub const STATES: &str = "AL AK AZ AR CA CO CT DE DC FL GA HI ID IL IN IA KS KY LA ME MD MA MI MN MS MO MT NE NV NH NJ NM NY NC ND OH OK OR PA PR RI SC SD TN TX UT VT VA WA WV WI WY";
/// These codes of states are also words or abbreviations that stand before a number.
pub const AMBIGUOUS_STATES: [&str; 5] = ["ID", "OR", "IN", "PR", "OK"];
/// With a house number, these streets need nothing more to be an address.
pub const PLAIN_STREETS: &[&str] = &[
    "ave",
    "avenue",
    "blvd",
    "boulevard",
    "crescent",
    "lane",
    "rd",
    "road",
    "st",
    "street",
    "terrace",
];
/// These are everyday words too, so their house number must not look like a year.
pub const LIKELY_STREETS: &[&str] =
    &["close", "court", "drive", "gardens", "grove", "place", "way"];
/// These have a number in place of a name, as in `Route 66`.
pub const NUMBERED_ROADS: &[&str] = &["highway", "hwy", "route"];
pub const KOREAN_ROAD_ENDINGS: [&str; 3] = ["-ro", "-gil", "-daero"];
