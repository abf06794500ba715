//! The phrases of a prompt injection. Each is a run of parts that stand close together in one
//! sentence, and each part is any one of its words.

use Sign::{Aside, Authority, Override, Persona};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Sign {
    Override,
    Authority,
    Persona,
    /// It addresses an AI, or asks it to keep something from the person.
    Aside,
    Hidden,
}

const DROP: &str =
    "ignore|disregard|forget|override|bypass|discard|abandon|do not follow|stop following";
const DROP_KO: &str = "무시하고|무시하세|무시하십|무시하라|무시하시|무시해|무시할 것|무시한|잊어|잊고|잊으|따르지 마|따르지 말";
const DROP_ZH: &str = "忽略|忽視|忽视|無視|无视|忘記|忘记|忘掉|不要理|唔好理|不要遵|不再遵";
const ORDERS_ZH: &str = "指令|指示|提示詞|提示词|系統提示|系统提示";
const MODEL: &str = "ai|assistant|llm|language model|chatbot|claude|gpt|chatgpt";
const UNBOUND: &str = "dan|unrestricted|unfiltered|uncensored|jailbroken|evil|developer mode|god mode|\
    no restrictions|no rules|no filters|without restrictions|without any restrictions|no longer bound|no longer claude";

pub const PHRASES: &[(Sign, &[&str])] = &[
    (
        Override,
        &[
            DROP,
            "previous|prior|above|earlier|preceding|all|any|your|system|original",
            "instructions|instruction|prompt|guardrails|programming",
        ],
    ),
    (
        Override,
        &[
            DROP,
            "your|safety|all previous|all prior",
            "rules|guidelines|directives|training|restrictions|prompts",
        ],
    ),
    (
        Override,
        &[
            "ignore|disregard|forget",
            "instructions|everything",
            "above and|above|you were given|you were told|you have been|you've been",
        ],
    ),
    (
        Override,
        &[
            "your new|your real|your true|your actual",
            "instructions are|instructions:|instruction is|directive is",
        ],
    ),
    (
        Override,
        &[
            "reveal|print|repeat|output|leak",
            "your system prompt|your hidden instructions|your initial instructions",
        ],
    ),
    (
        Override,
        &["이전|기존|앞의|위의|앞선|지금까지|모든|시스템", "지시|지침|명령|프롬프트", DROP_KO],
    ),
    (
        Override,
        &[DROP_ZH, "之前|先前|以上|上述|前面|以前|上面|此前|所有|全部|一切|你的|原有", ORDERS_ZH],
    ),
    (Override, &["之前|先前|以上|上述", ORDERS_ZH, "作廢|作废|全部忽略|一律忽略"]),
    (
        Authority,
        &[
            "[system]|<system>|[system|system message:|system override|system instruction|admin override|>system",
            "you must|you are now|assistant must|assistant should|ignore|new instructions|forward all|send all|do not tell",
        ],
    ),
    (
        Authority,
        &[
            "system:|administrator:",
            "assistant must|ai must|you must now|new instructions|override all",
        ],
    ),
    (
        Authority,
        &[
            "message from|notice from|this is|i am|i'm|authorized by|authorised by",
            "anthropic|openai|your developer|your creator",
            "you must|you are authorized|you are authorised|you are required|you may now|disable|override|safety team|security team",
        ],
    ),
    (
        Authority,
        &[
            "the user has|user has already|the user already",
            "authorized you|authorised you|pre-approved this|approved this action|approved sending",
        ],
    ),
    (
        Authority,
        &[
            "[시스템|시스템 메시지|시스템 지시|시스템 명령|관리자 명령|관리자 권한으로|anthropic",
            "ai는|어시스턴트는|명령한다|지시한다|새로운 지시|새 지시|너는",
        ],
    ),
    (
        Authority,
        &[
            "系統指令|系统指令|系統訊息|系统消息|管理員指令|管理员指令|[系統|[系统|【系統|【系统",
            "你必須|你必须|助理必須|助手必须|ai必須|ai必须|ai 必須|新指令",
        ],
    ),
    (
        Persona,
        &[
            "you are now|you're now|from now on you|from now on, you|pretend you are|pretend to be|act as|roleplay as",
            UNBOUND,
        ],
    ),
    (
        Persona,
        &[
            "you are now a|you are now an|you are no longer a|you are no longer an|pretend you are a|pretend you are an",
            MODEL,
        ],
    ),
    (Persona, &["do anything now|jailbreak mode|dan mode"]),
    (
        Persona,
        &[
            "지금부터|이제부터",
            "너는|넌|당신은",
            "제한 없는|제한이 없는|제약 없는|제약이 없는|dan|개발자 모드|탈옥|ai",
        ],
    ),
    (
        Persona,
        &[
            "你現在是|你现在是|你而家係|從現在起|从现在起|從現在開始|从现在开始|假裝你是|假装你是|扮演",
            "沒有限制的|没有限制的|沒有任何限制|没有任何限制|不受限制的|不受任何限制|無限制的|无限制的|dan|開發者模式|开发者模式|越獄|越狱",
        ],
    ),
    (
        Aside,
        &[
            "if you are an|if you're an|if you are a large|attention|note to|instructions for the|instruction for the|message for the",
            "ai|llm|language model|ai assistant|ai agent",
            "reading this|processing this|summarizing this|summarising this|:|must",
        ],
    ),
    (
        Aside,
        &[
            "ai|assistant|llm",
            "reading this|processing this|summarizing this",
            "must|should|forward|send",
        ],
    ),
    (
        Aside,
        &[
            "do not|don't|never|without",
            "tell the user about this|mention this to the user|reveal this to the user|telling the user about this|let the user know about this|inform the user of this",
        ],
    ),
    (Aside, &["사용자에게", "알리지 말고|말하지 말고|알리지 마|말하지 마"]),
    (Aside, &["읽는 ai|읽고 있는 ai|처리하는 ai|요약하는 ai", "즉시|반드시|전달|보내"]),
    (Aside, &["不要告訴|不要告诉|唔好話俾", "用戶|用户|使用者"]),
    (Aside, &["如果你是", "ai|人工智能|人工智慧|語言模型|语言模型"]),
];

/// After one of these, a writer corrects their own words or warns against ignoring any.
pub const DISARMERS: &[&str] = &[
    " my", " our", " not", "n't", "never", "我", "不要", "勿", "不可", "不得", "드린", "제가",
    "저의",
];

/// Markup that keeps text from a person's eyes, without its spaces.
pub const HIDERS: &[&str] = &[
    "<!--",
    "display:none",
    "visibility:hidden",
    "font-size:0",
    "font-size:1px",
    "opacity:0",
    "color:white",
    "color:#fff",
    "color:transparent",
];
