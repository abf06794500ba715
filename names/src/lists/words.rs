//! The short lists: surnames, and the words that stand beside a name.

/// The commonest first.
pub const KOREAN_SURNAMES: &str = "김이박최정강조윤장임한오서신권황안송류전홍고문양손배백허유남심노하곽성차주우구민진나\
    지엄채원천방공현함변염여추도소석선설마길연위표명기반라왕금옥육인맹제모탁국어은편용예경봉사부가복태목형피두감음빈동온호범좌팽승간상시갈단견당화";
pub const KOREAN_LONG_SURNAMES: &str = "남궁 황보 제갈 사공 선우 서문 독고 동방";
/// In simplified characters, the commonest first.
pub const CHINESE_SURNAMES: &str = "陈林黄张李王吴刘蔡杨许郑谢郭洪曾邱廖赖周徐苏叶庄吕江何萧罗高梁潘朱彭胡余赵卢邓冯\
    简钟游詹施沈颜柯翁魏孙戴范方宋杜傅侯曹薛丁卓阮马董温唐蓝石蒋古纪姚连欧程汤田康姜白汪邹尤巫黎涂龚严韩袁金童陆夏柳邵钱伍倪于谭骆熊任甘秦顾毛章史官万俞雷粘饶\
    阙凌崔尹孔辛武辜陶段龙韦葛池孟褚殷麦贺贾莫文管关向包丘梅华利裴樊房全佘左花鲁安鲍郝穆邢蒲成谷常阎练盛邬耿聂符申祝缪阳解曲岳齐籃应单舒毕乔翟牛鄞留季覃卜项\
    喻商滕焦车买虞苗戚牟云巴力艾乐臧司楼费屈宗幸卫尚靳祁谌桂沙栾宫路刁时庞瞿柴邝谈查霍隋闵松窦宁吉甄储荣昌伦湛招区岑容冼植劳源屠敖肖闫付兰郎慕糜计元米闻党";
pub const CHINESE_LONG_SURNAMES: &str =
    "欧阳 司徒 司马 上官 诸葛 夏侯 皇甫 令狐 慕容 端木 张简 范姜";

/// What follows a name, or goes before it. Chinese is in simplified characters.
pub const TITLES: &str = "님 씨 군 양 귀하 드림 올림 배상 선생 선배 후배 사원 주임 대리 과장 차장 부장 팀장 실장 국장 본부장 센터장 \
    파트장 지점장 점장 소장 원장 이사 상무 전무 부사장 사장 회장 대표 고문 위원 의원 장관 총리 대통령 시장 교수 박사 교사 강사 기자 \
    작가 감독 배우 가수 선수 코치 변호사 세무사 회계사 노무사 간호사 약사 기사 책임 선임 수석 매니저 프로 연구원 주무관 사무관 계장 \
    고객 회원 환자 학생 학부모 어머니 인턴 언니 오빠 누나 형 아나운서 대변인 후보 \
    先生 小姐 女士 太太 同学 老师 教授 博士 医师 医生 律师 会计师 工程师 经理 副理 协理 襄理 总监 主任 主管 组长 课长 科长 处长 部长 \
    局长 厂长 店长 校长 院长 专员 助理 秘书 总经理 董事长 执行长 总裁 主席 总统 议员 委员 顾问 敬上 谨上 敬启 谨启 钧鉴 将军 导演 \
    演员 歌手 作家 同事 客户 业务 姑娘 师傅 \
    mr mrs ms miss mx dr prof professor sir madam mdm president senator minister judge officer director chairman ceo";

/// What says that a person comes next.
pub const ROLES: &str = "담당 담당자 작성 작성자 참석 참석자 불참 발신 수신 참조 보낸사람 받는사람 예금주 신청자 승인자 결재 검토 보고자 \
    발표 발표자 기록 진행 문의 책임자 인수자 인계자 서명 성명 이름 보호자 배우자 고객 수령 \
    负责人 联络人 联系人 承办人 申请人 经办 出席 列席 缺席 请假 记录 主持 主持人 收件人 寄件人 副本 签名 姓名 户名 窗口 致 请 给 找 由 \
    儿子 女儿 妻子 丈夫 父亲 母亲 名叫 \
    dear hi hello hey attn cc from to by thanks regards sincerely cheers best attendees present apologies owner contact signed ask tell with";

/// Words that this program's own users meet all day, and that are nobody.
pub const NOBODY: &str = "claude garim anthropic sonnet opus haiku 클로드 가림";

/// Places whose names are spelt as people's are.
pub const PLACES: &str = "Wan Chai,Sheung Wan,Sai Ying Pun,Tai Hang,Tin Hau,Tai Koo,Sai Wan Ho,Shau Kei Wan,Chai Wan,Siu Sai Wan,Ap Lei Chau,Wong Chuk Hang,\
    Pok Fu Lam,Tsim Sha Tsui,Yau Ma Tei,Mong Kok,Tai Kok Tsui,Sham Shui Po,Cheung Sha Wan,Lai Chi Kok,Mei Foo,Shek Kip Mei,Kowloon Tong,Ho Man Tin,\
    Hung Hom,To Kwa Wan,Kai Tak,San Po Kong,Wong Tai Sin,Lok Fu,Choi Hung,Ngau Tau Kok,Kwun Tong,Lam Tin,Yau Tong,Tseung Kwan O,Sai Kung,Sha Tin,\
    Tai Wai,Fo Tan,Ma On Shan,Tai Po,Sheung Shui,Yuen Long,Tin Shui Wai,Tuen Mun,Tsuen Wan,Kwai Chung,Kwai Fong,Tsing Yi,Tung Chung,Cheung Chau,\
    Hong Kong,Hang Seng,Ho Chi Minh";

/// What ends the name of a place, a building or a ship, in simplified characters.
pub const PLACE_ENDINGS: &str = "县 郡 州 省 市 镇 村 区 城 堡 宫 岛 港 湾 河 湖 山 峰 谷 站 号 舰 队 语 族 地区 半岛 群岛 海峡 山脉 高原 平原 盆地 沙漠 \
    森林 运河 大桥 机场 车站 广场 公园 教堂 大教堂 修道院 城堡 学校 大学 学院 王国 帝国 公国 共和国 王朝 战役 条约";

/// Which of these lists a word is in. The models were trained with these numbers.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Beside {
    Title = 1,
    Role = 2,
    Nobody = 3,
    LongSurname = 4,
}

/// In the table of these lists, a surname's rank stands so many bits above a word's [`Beside`].
pub const RANK_SHIFT: u32 = 3;
