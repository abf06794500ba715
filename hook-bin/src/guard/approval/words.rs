//! How Claude asks whether to send, and what people answer, as regular expressions in which only
//! `\ ` is a space.

use std::sync::OnceLock;

use regex::Regex;

/// A regular expression that is compiled when it is first used.
pub struct Pattern {
    text: &'static str,
    compiled: OnceLock<Regex>,
}

impl Pattern {
    const fn new(text: &'static str) -> Self {
        Self { text, compiled: OnceLock::new() }
    }

    pub fn regex(&self) -> &Regex {
        self.compiled.get_or_init(|| {
            // Unicode's word boundary would make each pattern much slower to compile and to run.
            let text = self.text.replace(r"\b", r"(?-u:\b)");
            Regex::new(&format!("(?x){text}")).expect("the pattern is valid")
        })
    }

    pub fn is_in(&self, text: &str) -> bool {
        self.regex().is_match(text)
    }
}

pub struct Words {
    english: &'static str,
    /// Korean and Chinese, Cantonese included, which need no space between words.
    others: &'static str,
}

impl Words {
    pub fn pattern(&self) -> String {
        format!(r"(?:{})\ |(?:{})\ ?", self.english, self.others)
    }
}

/// Each of these approves by itself.
pub const APPROVES: Words = Words {
    english: r"
        y | ye(s+|p|a|ah) | yup | ok(ay|ey)? | sure(\ thing)? | absolutely | definitely | of\ course
        | certainly | affirmative | agreed | alright | all\ right | lgtm | sgtm | green\ light
        | (i\ |it's\ |this\ is\ |that's\ )?(approved?|confirm(ed)?)(\ (it|this|that))?
        | (please\ )?do\ (it|so) | please\ do | ship\ it | fire\ away | off\ it\ goes
        | (let's\ |you\ (can|may)\ |feel\ free\ to\ |hit\ |just\ |happy\ for\ you\ to
           \ |(it's\ )?(good|ready|ok|okay|fine|clear|cleared|approved)\ to\ )?
          ( go(\ ahead|\ for\ it)? | proceed | do\ it
          | (send|submit|forward|post|share|fire)
            (\ (it|this|that|them|these|(the|this|that)\ (e\ ?mail|mail|message|draft|reply|invite)))?
            (\ (out|off|over|through|away|along))?
            (\ to\ (him|her|them|the\ (client|customer)))? )
        | ((it|that|this|all|everything)\ )?(looks?|sounds?|reads)
          \ (all\ )?(good|great|fine|perfect|right|ok|okay|well)
        | (that's|it's|this\ is|all)\ (good|great|fine|perfect|correct)
        | (that\ )?works(\ for\ me)? | perfect
    ",
    others: r"
        👍 | 👌 | ✅ | 🆗

        | 네 | 넵 | 넹 | 예 | 응 | 웅 | ㅇㅇ+ | ㅇㅋ+ | ㄱㄱ+ | 오케이 | 오키 | 그래요? | 고고
        | 물론(이죠|입니다|이지) | 좋(아요?|습니다|네요?|다) | 완벽(해요?|합니다|하네요?)
        | (승인|컨펌)(합니다|함|할게요?|입니다) | 보냅시다
        | (보내|(전송|발송|송부|발신|진행|승인|컨펌)\ ?[해하]?|(전달|회신|공유|그렇게)\ ?[해하])
          (\ ?( 줘요? | 주세요 | 주십시오 | 주시죠 | (주시기\ ?)?바랍니다 | 세요 | 십시오 | 시죠 | 죠 | 자 | 라 | 요
              | (주시|시)?면\ ?(돼요?|됩니다|되겠습니다|감사하겠습니다)
              | (셔|주셔)?도\ ?(돼요?|됩니다|좋아요?|좋습니다|괜찮아요?|괜찮습니다) ))?

        | 好[的呢嘞滴]? | 是的? | [對对]的? | 係 | 得 | 行 | 嗯 | 可以了? | 同意 | 批准 | 核准 | [當当]然
        | [確确][認认定] | [沒没冇無无]有?[問问][題题]了? | 就?照?[這这][樣样] | 就[咁噉] | 冇錯 | 啱 | 掂 | 正 | 好嘢 | 去馬 | 搞掂 | 照[去做] | 出[得街]? | (send\ |[發寄])得 | 可以出 | 冇所謂
        | ([就照去]\ ?)?(([發发寄傳传]送?|send\ )(出去?|[過过]去)?|送出去?)
          ([給给俾畀](他[們们]?|她|佢哋?|[對对]方|客[戶户]))?
          ([郵邮]件|[電电][郵邮]|信件?|[訊讯]息|消息|佢)?(就(可以|好|行|得)了?)?
    ",
};

/// These may stand beside an approval.
pub const BESIDE: Words = Words {
    english: r"
        please | pls | plz | thanks?(\ you)?(\ (so|very)\ much|\ a\ lot)? | thx | ty | cheers | claude
        | now | then | and | so | right\ (now|away) | as\ (it\ )?is | as\ (written|drafted) | (to|by)\ me
        | good | great | nice | fine | cool | awesome | excellent | lovely | correct | exactly
        | (good|great|nice)\ (job|work) | (i\ )?(love|like)\ it | nothing\ to\ (change|add|fix)
        | (don't|no\ need\ to)\ (change|edit)(\ (anything|a\ thing|a\ word))?
        | no\ (more\ |further\ )?(changes?|edits?|problems?|issues?|objections?)(\ (needed|from\ me))?
    ",
    others: r"
        🙏 | 🙂 | 😊 | 🚀 | 🎉

        | [그이]대로 | 이렇게 | 이걸로 | 지금 | 바로 | 이제 | 그럼 | 그냥 | 어서 | 얼른 | 아주
        | ([이그]\ ?)?(메일|이메일|메시지|문자)[을를]? | 내용 | (확인|검토)\ ?(했어요?|했습니다|완료|함)?
        | 감사(합니다|해요) | 고마워요? | 고맙습니다 | 수고(했어요?|하셨습니다)
        | 부탁\ ?(해요?|합니다|드려요|드립니다|드릴게요) | 괜찮(아요?|습니다|네요?) | 맞(아요?|습니다|네요?)
        | (수정|고칠|바꿀|변경|문제|이상)할?\ ?(거|것|게|건|사항|부분|데)?[은는이가]?
          \ ?없(어요?|습니다|네요?|음|이|으니까?)

        | [請请] | 麻[煩烦]你?了? | 唔[該该]晒? | [謝谢]{2}你? | [多感][謝谢] | [幫帮]我 | 直接 | 那 | 咁
        | [現现]在 | 而家 | 立即 | [馬马]上 | 即刻 | [不唔沒没冇][錯错] | [無无][誤误] | 很 | 非常 | 完美
        | [內内]容 | 看起[來来] | 睇[過过落] | 看[過过]了 | (不用|不需要?|[無无]需|唔使)修?改了?
        | [吧啦喇囉啰啊呀喔哦嘅㗎喎嘞咯吖架嘛] | 照 | 就 | 你 | 幫手 | 冇[嘢野]要?改 | 冇嘢 | 睇(完|咗)
    ",
};

/// An approval with one of these says what it approves.
pub static SENDING: Pattern = Pattern::new(
    r"\b(send|submit|forward|post|share|ship|fire) | 보[내냅낼] | 전송 | 발송 | 송부 | 발신 | 전달 | 회신 | 공유 | [發发寄傳传送]",
);

/// "All", with how many if that is said. The message must approve without it.
pub static ALL: Pattern = Pattern::new(
    r"
    \b(to\ )?( (them\ )?all(\ of\ (them|these|those))? | everyone | everybody | both(\ of\ them)? | every\ one(\ of\ them)? )
      (\ (the\ )?([0-9]+|two|three|four|five|six|seven|eight|nine|ten))? (\ (the\ )?(e?mails|messages|invit(e|ation)s|drafts|people|recipients))?\ 
    | ([0-9]+\ (통|건|명|개|분)(에게|께)?\ ?)? (모두|전부|전체|전원|일괄|둘\ ?다)(\ 다)?(에게|께|를|로)?\ ? | (^|\ )([0-9]+\ (통|건|명|개)\ ?)?다\ 
    | ([0-9]+\ |[二兩两三四五六七八九十]+)[封個个位則则]\ ?(全部|全)?都 | (^|\ )都 | (全部|全都|通通|統統|统统|一次過|全數|全数)都?([0-9]+\ [封個个位])? | 晒",
);

/// "All except…" may approve most of them.
pub static EXCEPT: Pattern =
    Pattern::new(r"\b(except|but|apart|other\ than) | 빼고 | 제외 | 말고 | 除");

/// With one of these, a message that opens like an approval is none, and there is nothing to ask.
pub static HOLDS_BACK: Pattern = Pattern::new(
    r"
    \b( no | not | nope | nah | never | [a-z]+n't | dont | cannot | wait | hold | stop | cancel
      | but | however | except | unless | if | when | once | until | before | after | first | later
      | tomorrow | yet | myself | instead | maybe | only | change | edit | fix | add | remove | delete
      | make | rewrite | shorten | show | draft | check )\b
    | 👎 | ❌ | 🚫 | ✋
    | 지\ ?[마말] | 말고 | 안\ ?[돼되] | \ 안\  | 않 | 아니 | 아직 | 잠[깐시] | 취소 | 보류 | 금지 | 대기 | 기다 | 나중 | 내일
    | 전에 | 후에 | 먼저 | 근데 | 그런데 | 지만 | [내제]가 | 수정 | 바꿔 | 고쳐 | 빼 | 추가 | 보여
    | [不別别沒没未唔冇勿咪等先再但改嗎吗] | 取消 | [暫暂] | 明天 | [聽听]日 | 之[後后前] | 自己 | 如果
",
);

/// A sentence with one of these waits for an answer, though it may have no question mark.
pub static AWAITS_AN_ANSWER: Pattern = Pattern::new(
    r"
    \b( let\ me\ know | tell\ me | if\ you | (once|when)\ you | say\ the\ word | just\ say | reply\ (with\ )?.?yes
      | (please|to)\ confirm | confirm\ and | your\ (approval|go-ahead|confirmation) )\b
    | 주시면 | 주세요 | 까요 | 하시면 | 如果 | [請请] | [嗎吗] | 是否 | [確确][認认][後后] | 話我知 | 告[訴诉]我",
);

/// Claude offers to do something, whatever that is.
pub static OFFERS_SOMETHING: Pattern = Pattern::new(
    r"
    \b( (shall|should)\ i | (want|like|need)\ me\ to | i\ (can|could)\ also | (i'm\ )?happy\ to\ also )\b
    | [할릴낼들꿀칠둘을울]까요 | 要(不要|唔要)?我 | 使唔使我",
);

/// Sending is the main verb of the question, or what Claude says it will do upon a yes.
pub static SHALL_I_SEND: Pattern = Pattern::new(
    r"
    ( ( (^ | [,;:—–]\ ? | \ -\ ) ((and|so|then|now)\ )?
        ( (shall|should|can|may)\ (i|we) | ((do|would)\ you\ )?(want|like)\ (me\ )?to
        | (are\ you\ )?(ready|happy|ok|okay)\ (for\ me\ )?to
        | ((is|are)\ (it|this|that|they|these|everything)\ )?(ok|okay|good|fine|ready|all\ right|alright)\ (to|if\ i|for\ me\ to)
        | (does|do)\ (it|this|that|they|these|everything)\ look\ (good|ok|okay|right|ready)\ to
        | do\ (you\ approve|i\ have\ your\ (approval|go-ahead|ok))(\ to)? | approved?\ to )
      | \b(let\ me\ know|tell\ me|confirm)\ (if|whether|when|that)
        \ (i\ (should|can|may)|you('d|\ would)\ like\ (me\ )?to|you\ want\ (me\ )?to|(you're|you\ are)\ (ready|happy)\ (for\ me\ )?to|it's\ (ok|okay|good)\ to|to)
      | ^(please\ )?(reply|say|type|confirm)\ ([a-z]+\ ){0,3}to
      | \b(i'll|i\ will|i\ can) )
      \ ((now|just|then|go\ ahead\ and|go\ ahead\ with|proceed\ to|proceed\ with|proceed\ and)\ )*
    | ^ )
    ( (re)?send(ing)? | forward | submit | invite | e-?mail\ (it|this|them|him|her|x) | share\ [^,;]+\ with )
    ( \ [^;—–]* )? $",
);

pub static SHALL_I_SEND_IN_KOREAN: Pattern = Pattern::new(
    r"
    ( 보낼까요 | 보낼지\ .* | 보낼게요
    | ( 보내 | (전송|발송|송부|회신|발신|전달)([을를]?\ ?진행)?\ ?[해하할]? )
      \ ?( 까요 | 지\ (알려|말씀|확인).* | 드릴까요 | 드릴게요 | (드리)?겠습니다 | 시겠(습니까|어요) | 게요
         | (드려)?도\ ?(될까요|되나요|되겠습니까|괜찮을까요|괜찮겠습니까|좋을까요|될지\ .*|되는지\ .*)
         | 면\ ?(될까요|되나요) ) ) $",
);

pub static SHALL_I_SEND_IN_CHINESE: Pattern = Pattern::new(
    r"
    (^ | [，,：:；—]\ ?)
    ( [請请][問问]? | 那[麼么]? | 咁 | [確确][認认定][後后]? | 是否 | [需想]?要(不要|唔要)? | 使唔使 | 可(不可|唔可)?以 | 想 | 同意
    | [你您我] | [現现]在 | 而家 | 直接 | 立[即刻] | 即刻 | [馬马]上 | 就 | [會会] | 便 | [這这][樣样] | [幫帮替為为] | 照 | [準准][備备]好?
    | 全部 | 都 | 告[訴诉] | 告知 | [把將将][^，,]{1,20}? | [這这呢]封(信|[郵邮]件|電郵)? | \  )*
    ( 寄[出送]?去? | [發发傳传][送出]去? | 送出去? | [轉转][寄發发] | send\ ?(出去?)? | [發发傳传] )
    ( ([給给俾畀到至]|[這这呢那此]|[郵邮]件|電郵|信|全部|所有|佢)[^，,；]* )? 了? [嗎吗呢嘛]? $",
);

/// With one of these, a yes to a question about sending may mean something else: another choice,
/// another time, another task, or something for the person alone.
pub static LEAVES_A_CHOICE: Pattern = Pattern::new(
    r"
    \b( or | before | first | later | tomorrow | tonight | instead | not | don't | yourself | printer
      | next\ (week|month|time) | (send|forward)\ you | (to|with)\ you )\b
    | \b(send|forward|submit|share)\b .* \b(also|and\ then|after\ (i|sorting|fixing))\b
    | 아니면 | 또는 | 혹은 | 전에 | 먼저 | 나중에 | 내일 | 대신 | 말고 | 안\ 보 | 직접\ 보내시
    | [還还]是 | 定[係系] | 或 | [之以]前 | [送出寄]前 | 先 | 稍[後后] | 明天 | [聽听]日 | 自己 | [給给俾畀][你您]",
);
