//! How far a known value is hidden depends on how common it is, and on what supports it.

use garim::base::{Basis, Kind, Support};
use garim::detect::{self, Known, Rules, skeleton};

use super::marked_with;

/// Each value with the number of its record.
const VALUES: [(Kind, &str, i64); 16] = [
    (Kind::Name, "정지원", 1),
    (Kind::Birth, "1985-03-17", 1),
    (Kind::Rrn, "670314-1555327", 1),
    (Kind::Name, "LEE DOHYUN", 2),
    (Kind::Birth, "1991-11-02", 2),
    (Kind::Phone, "6500 0000", 2),
    (Kind::Name, "Darwin", 3),
    (Kind::Birth, "1978-06-25", 3),
    (Kind::Phone, "6555 0123", 3),
    (Kind::Name, "Claude", 4),
    (Kind::Name, "陳雅婷", 4),
    (Kind::Secret, "postgres", 5),
    (Kind::Name, "Au", 6),
    (Kind::Name, "So Ka Yan", 7),
    (Kind::Phone, "010-5550-8809", 7),
    (Kind::Name, "반영은", 7),
];

struct Vault(Support);

const ELSEWHERE: Vault = Vault(Support { is_in_the_conversation: false, is_in_a_file_read: false });
const AFTER_ITS_FILE: Vault =
    Vault(Support { is_in_the_conversation: false, is_in_a_file_read: true });

fn keys(kind: Kind, normal: &str) -> Vec<String> {
    detect::keys_of(kind, normal, Basis::Context)
}

fn with_key(key: &str) -> impl Iterator<Item = (Kind, &'static str, i64)> {
    VALUES
        .into_iter()
        .filter(move |(kind, normal, _)| keys(*kind, normal).iter().any(|own| own == key))
}

impl Rules for Vault {
    fn knows_any(&self) -> bool {
        true
    }

    fn lengths(&self, head: u64) -> u64 {
        let all = VALUES.iter().flat_map(|(kind, normal, _)| keys(*kind, normal));
        let with_it = all.filter(|key| skeleton::head(key.chars()) == Some(head));
        with_it.fold(0, |lengths, key| lengths | 1 << key.chars().count())
    }

    fn recall(&self, key: &str) -> Vec<Known> {
        with_key(key)
            .map(|(kind, normal, _)| Known { kind, normal: normal.into(), basis: Basis::Context })
            .collect()
    }

    fn support(&self, _: &str) -> Support {
        self.0
    }

    fn records(&self, key: &str) -> Vec<i64> {
        with_key(key).map(|(.., record)| record).collect()
    }
}

#[test]
fn a_distinctive_value_is_hidden_everywhere_and_is_one_value_in_any_order() {
    let found = marked_with(
        &ELSEWHERE,
        &["«Lee Do Hyun», «Dohyun Lee», «LEE, Do-hyun», «lee_dohyun».pdf", "«6555 0123»"],
    );
    assert!(found[0].iter().all(|(_, normal)| normal == "LEE DOHYUN"), "{found:?}");
}

#[test]
fn a_common_value_stays_readable_where_nothing_supports_it() {
    marked_with(
        &ELSEWHERE,
        &[
            "The lease ran from 1985-03-17.",
            "65000000 in all, and 1555327 views",
            "Darwin Kernel Version 24.1, and postgres:16",
            "올해 재정지원 사업과 행정지원팀",
            "«LEE DOHYUN» 1985-03-17",
        ],
    );
}

#[test]
fn its_label_its_record_or_a_column_of_its_like_supports_it() {
    marked_with(
        &ELSEWHERE,
        &[
            "«정지원» «17 Mar 1985»",
            "«LEE DOHYUN»;x;«65000000»",
            "«1985-03-17»\n«1991-11-02»\n«1978-06-25»\n",
            "Dear «Darwin»,",
            "문의는 «정지원» 대리에게",
        ],
    );
}

#[test]
fn its_file_supports_it_in_any_spelling_and_in_parts() {
    marked_with(
        &AFTER_ITS_FILE,
        &[
            "(7, datetime.date(«1985, 3, 17»))",
            "«850317» and «17/03/85»",
            "C1 «670314» x «1555327», born «1967-03-14»",
            "«雅婷»昨天請假",
            "«Darwin» and «Dohyun»",
            "Claude reads CLAUDE.md",
        ],
    );
}

#[test]
fn another_label_clears_it_whatever_supports_it() {
    marked_with(
        &AFTER_ITS_FILE,
        &[
            "Today's date is 1985-03-17.",
            "지급일,금액\n1985-03-17,65550123\n1991-11-02,65000000\n1978-06-25,200",
            "Revenue,65550123",
            "[{'Settled on': datetime.date(1985, 3, 17), 'Total': 65550123}]",
        ],
    );
}

#[test]
fn a_surname_of_two_letters_is_known_only_where_it_is_all_of_a_name() {
    marked_with(
        &AFTER_ITS_FILE,
        &["['«Au»', 'x']", "      2 «AU»", "au revoir, Audit", "So, we wait"],
    );
    marked_with(&ELSEWHERE, &["['Au', 'Ag']"]);
}

#[test]
fn the_end_of_a_date_is_not_the_start_of_a_known_number() {
    marked_with(&ELSEWHERE, &["1974-01-10 55508809", "1974-01-09 «10 55508809»"]);
}

#[test]
fn a_list_of_teams_above_a_list_of_births_is_not_their_header() {
    let teams = "['Legal', 'Legal', 'Sales', 'Sales', 'Sales']";
    let births = "['«1978-06-25»', '«1978-06-25»', '«1985-03-17»', '«1991-11-02»', '«1991-11-02»']";
    marked_with(&AFTER_ITS_FILE, &[&format!("{teams}\n{births}")]);
}

#[test]
fn a_name_that_reads_as_a_word_is_hidden_beside_its_record() {
    marked_with(
        &ELSEWHERE,
        &["연구소 «반영은» 정규직 «010-5550-8809»", "예산 반영은 내년에 합니다"],
    );
}
