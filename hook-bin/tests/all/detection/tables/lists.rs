//! Made-up staff lists from Korea, Taiwan and Hong Kong, with the truth about each cell.

/// A small seeded generator (SplitMix64), so that each run tries the same lists.
pub struct Random(pub u64);

impl Random {
    pub fn below(&mut self, limit: usize) -> usize {
        self.0 = self.0.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let mixed = (self.0 ^ self.0 >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let mixed = (mixed ^ mixed >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
        ((mixed ^ mixed >> 31) % limit as u64) as usize
    }

    fn between(&mut self, least: usize, most: usize) -> usize {
        least + self.below(most - least + 1)
    }

    /// One of the choices, which have bars between them.
    fn pick(&mut self, choices: &'static str) -> &'static str {
        let choices = Vec::from_iter(choices.split('|'));
        choices[self.below(choices.len())]
    }

    fn digits(&mut self, count: usize) -> String {
        let first = self.between(1, 9).to_string();
        (1..count).fold(first, |digits, _| digits + &self.below(10).to_string())
    }

    fn shuffle<T>(&mut self, items: &mut [T]) {
        for at in 1..items.len() {
            items.swap(at, self.below(at + 1));
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Place {
    Korea,
    Taiwan,
    HongKong,
}

pub const PLACES: [Place; 3] = [Place::Korea, Place::Taiwan, Place::HongKong];

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Field {
    Name,
    Birth,
    Phone,
    Email,
    Address,
    Account,
    Team,
    Hired,
    Salary,
    Firm,
    Order,
}

impl Field {
    pub fn is_personal(self) -> bool {
        use Field::*;
        matches!(self, Name | Birth | Phone | Email | Address | Account)
    }

    /// For each place. Some of each field's headers are in none of Garim's lists of words.
    fn headers(self) -> [&'static str; 3] {
        match self {
            Self::Name => ["성명|이름|대상|누구", "姓名|同仁|稱呼", "Name|Employee|Who|emp_nm"],
            Self::Birth => ["생년월일|태어난 날|양력", "生日|誕辰|國曆", "DOB|Date of Birth|b_dt"],
            Self::Phone => ["휴대폰|비상망", "手機|行動", "Mobile|Contact No.|Ring on"],
            Self::Email => ["이메일|메일", "電子郵件|信箱", "Email|Inbox"],
            Self::Address => ["주소|사는 곳", "地址|住處", "Home Address|Lives at"],
            Self::Account => ["계좌번호|보낼 곳", "帳號|撥入", "Bank Account|A/C No.|Credit to"],
            Self::Team => ["부서|파트", "部門|所屬", "Dept|Cost Pool"],
            Self::Hired => ["입사일|첫 출근", "到職日|上工", "Join Date|First day"],
            Self::Salary => ["연봉|보수", "薪資|待遇", "Salary|Package"],
            Self::Firm => ["거래처|파견지", "公司|派駐", "Company|Placed at"],
            Self::Order => ["주문번호|전표", "訂單編號|傳票", "Order No.|Docket"],
        }
    }
}

pub struct Cell {
    pub text: String,
    /// The part of it that gives it away.
    pub core: String,
}

pub struct List {
    pub fields: Vec<Field>,
    pub headers: Vec<String>,
    pub rows: Vec<Vec<Cell>>,
}

impl List {
    pub fn new(random: &mut Random, place: Place) -> Self {
        use Field::*;
        let mut personal = [Birth, Phone, Email, Address, Account];
        let mut harmless = [Team, Hired, Salary, Firm, Order];
        random.shuffle(&mut personal);
        random.shuffle(&mut harmless);
        let mut fields = vec![Name];
        fields.extend(&personal[..random.between(2, 4)]);
        fields.extend(&harmless[..random.between(2, 4)]);
        random.shuffle(&mut fields);
        let header = |field: &Field| random.pick(field.headers()[place as usize]).to_owned();
        let headers = fields.iter().map(header).collect();
        let style = random.below(4);
        let rows = (0..random.between(3, 9))
            .map(|_| fields.iter().map(|field| cell(random, place, *field, style)).collect())
            .collect();
        Self { fields, headers, rows }
    }

    pub fn texts(&self) -> Vec<Vec<String>> {
        self.rows.iter().map(|row| row.iter().map(|cell| cell.text.clone()).collect()).collect()
    }

    pub fn cells(&self) -> impl Iterator<Item = (Field, &Cell)> {
        self.rows.iter().flat_map(|row| self.fields.iter().copied().zip(row))
    }
}

/// `style` chooses among the ways to write a value, and is the same for a whole list.
fn cell(random: &mut Random, place: Place, field: Field, style: usize) -> Cell {
    let local = |choices: [&'static str; 3]| choices[place as usize];
    let whole = |text: String| Cell { core: text.clone(), text };
    match field {
        Field::Name => name(random, place, style),
        Field::Birth => whole(date(random, 1958, 2001, style)),
        Field::Hired => whole(date(random, 2016, 2026, style)),
        Field::Phone => {
            let core = match place {
                Place::Korea => format!("{}-{}", random.digits(4), random.digits(4)),
                Place::Taiwan => format!("{}-{}", random.digits(3), random.digits(3)),
                Place::HongKong => {
                    format!("{}{} {}", random.pick("5|6|9"), random.digits(3), random.digits(4))
                }
            };
            Cell { text: format!("{}{core}", local(["010-", "0955-", ""])), core }
        }
        Field::Email => {
            let core = format!("{}{}", random.pick("moon|pine|kite|reed"), random.digits(3));
            Cell { text: format!("{core}@post.example"), core }
        }
        Field::Address => address(random, place),
        Field::Account => {
            let groups = [random.digits(3), random.digits(3), random.digits(6)];
            whole(groups.join(if style < 2 { "-" } else { "" }))
        }
        Field::Team => whole(
            random
                .pick(local([
                    "총무팀|구매팀|영업2팀|경영지원|기술연구소",
                    "總務部|採購課|業務二課|品保中心",
                    "Accounts|Purchasing|Marketing|Legal|Front Desk",
                ]))
                .to_owned(),
        ),
        Field::Firm => whole(
            random
                .pick(local([
                    "달빛물산|(주)솔바람|한결건설|푸른은행|새길테크",
                    "月光科技|松風企業|長青銀行|新路物流",
                    "Moonlight Trading|Pine Wind Ltd|Harbour Logistics|Evergreen Bank",
                ]))
                .to_owned(),
        ),
        Field::Salary => {
            let unit = if place == Place::Korea { 100_000 } else { 100 };
            whole((random.between(250, 980) * unit).to_string())
        }
        Field::Order => whole(format!("SO-{}", random.digits(6))),
    }
}

fn name(random: &mut Random, place: Place, style: usize) -> Cell {
    let [surname, first, second] = match place {
        Place::Korea => [
            "김|이|박|최|송|배|문|황보",
            "서|지|하|도|은|수|재|유|승",
            "준|우|아|원|도|린|호|은|진",
        ],
        Place::Taiwan => {
            ["陳|林|黃|郭|曾|賴|謝|歐陽", "雅|冠|宥|品|思|柏|欣|建", "婷|宇|安|妤|翔|宏|怡|霖"]
        }
        Place::HongKong => [
            "Chan|Wong|Lam|Tsang|Kwok|So|Yeung|Mak",
            "Ka|Wing|Siu|Chun|Hoi|Pui|Tsz|Man",
            "Yee|Ho|Kit|Lam|Ying|Hei|Fung|Sze",
        ],
    }
    .map(|choices| random.pick(choices));
    if place != Place::HongKong {
        let given = format!("{first}{second}");
        return Cell { text: format!("{surname}{given}"), core: given };
    }
    let given = format!("{first} {second}");
    match style {
        0 => Cell { text: format!("{surname} {given}"), core: given },
        1 => Cell { text: format!("{}, {given}", surname.to_uppercase()), core: given },
        2 => Cell { text: format!("{given} {surname}"), core: given },
        _ => Cell { text: format!("{surname} {given}").to_uppercase(), core: given.to_uppercase() },
    }
}

fn date(random: &mut Random, first_year: usize, last_year: usize, style: usize) -> String {
    let year = random.between(first_year, last_year);
    let (month, day) = (random.between(1, 12), random.between(1, 28));
    match style {
        0 => format!("{day:02}/{month:02}/{year}"),
        1 => format!("{year}.{month:02}.{day:02}"),
        _ => format!("{year}-{month:02}-{day:02}"),
    }
}

fn address(random: &mut Random, place: Place) -> Cell {
    let (house, floor) = (random.between(3, 480), random.between(2, 28));
    match place {
        Place::Korea => {
            let core = format!("{} {house}", random.pick("월드컵로|중앙대로|도담5로|한밭대로"));
            let city = random.pick("서울특별시 마포구|부산광역시 동구|경기도 수원시 영통구");
            let flat = random.pick("|, 104동 702호");
            Cell { text: format!("{city} {core}{flat}"), core }
        }
        Place::Taiwan => {
            let core = format!("{}{house}號", random.pick("中山路|民生東路|光復南路"));
            let city = random.pick("台北市松山區|桃園市中壢區|台南市東區");
            Cell { text: format!("{city}{core}{floor}樓"), core }
        }
        Place::HongKong => {
            let core =
                format!("{house} {}", random.pick("Java Road|Lai Chi Kok Road|Shanghai Street"));
            let town = random.pick("North Point|Mong Kok|Kowloon");
            Cell { text: format!("Flat C, {floor}/F, {core}, {town}"), core }
        }
    }
}
