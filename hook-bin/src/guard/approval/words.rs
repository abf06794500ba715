//! What people say to a draft, as regular expressions in which only `\ ` is a space.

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
pub const SENDING: &str = r"(?-u:\b)(send|submit|forward|post|share|ship|fire) | 보[내냅낼] | 전송 | 발송 | 송부 | 발신 | 전달 | 회신 | 공유 | [發发寄傳传送]";

/// "All", with how many if that is said. The message must approve without it.
pub const ALL: &str = r"
    (?-u:\b)(to\ )?( (them\ )?all(\ of\ (them|these|those))? | everyone | everybody | both(\ of\ them)? | every\ one(\ of\ them)? )
      (\ (the\ )?([0-9]+|two|three|four|five|six|seven|eight|nine|ten))? (\ (the\ )?(e?mails|messages|invit(e|ation)s|drafts|people|recipients))?\ 
    | ([0-9]+\ (통|건|명|개|분)(에게|께)?\ ?)? (모두|전부|전체|전원|일괄|둘\ ?다)(\ 다)?(에게|께|를|로)?\ ? | (^|\ )([0-9]+\ (통|건|명|개)\ ?)?다\ 
    | ([0-9]+\ |[二兩两三四五六七八九十]+)[封個个位則则]\ ?(全部|全)?都 | (^|\ )都 | (全部|全都|通通|統統|统统|一次過|全數|全数)都?([0-9]+\ [封個个位])? | 晒";

/// "All except…" may approve most of them.
pub const EXCEPT: &str = r"(?-u:\b)(except|but|apart|other\ than) | 빼고 | 제외 | 말고 | 除";

/// With one of these, a message that opens like an approval is none, and there is nothing to ask.
pub const HOLDS_BACK: &str = r"
    (?-u:\b)( no | not | nope | nah | never | [a-z]+n't | dont | cannot | wait | hold | stop | cancel
      | but | however | except | unless | if | when | once | until | before | after | first | later
      | tomorrow | yet | myself | instead | maybe | only | change | edit | fix | add | remove | delete
      | make | rewrite | shorten | show | draft | check )(?-u:\b)
    | 👎 | ❌ | 🚫 | ✋
    | 지\ ?[마말] | 말고 | 안\ ?[돼되] | \ 안\  | 않 | 아니 | 아직 | 잠[깐시] | 취소 | 보류 | 금지 | 대기 | 기다 | 나중 | 내일
    | 전에 | 후에 | 먼저 | 근데 | 그런데 | 지만 | [내제]가 | 수정 | 바꿔 | 고쳐 | 빼 | 추가 | 보여
    | [不別别沒没未唔冇勿咪等先再但改嗎吗] | 取消 | [暫暂] | 明天 | [聽听]日 | 之[後后前] | 自己 | 如果
";
