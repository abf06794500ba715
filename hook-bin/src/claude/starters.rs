//! Ready-made sets of permission rules.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::rule::List::{self, Allow, Ask, Deny};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Starter {
    Secrets,
    ReadOnly,
    FixedList,
}

impl Starter {
    pub fn rules(self) -> &'static [(List, &'static str)] {
        match self {
            Self::Secrets => &[
                (Deny, "Read(.env)"),
                (Deny, "Read(.env.*)"),
                (Deny, "Read(*.pem)"),
                (Deny, "Read(*.pfx)"),
                (Deny, "Read(*.p12)"),
                (Deny, "Read(~/.ssh/**)"),
                (Deny, "Read(~/.aws/**)"),
                (Deny, "Read(~/.gnupg/**)"),
                // Korean banks' certificates.
                (Deny, "Read(//**/NPKI/**)"),
            ],
            Self::ReadOnly => {
                &[(Deny, "Edit(//**)"), (Ask, "Bash"), (Ask, "PowerShell"), (Ask, "mcp__*")]
            }
            Self::FixedList => &[
                (Allow, "Edit(**)"),
                (Allow, "Bash(mkdir *)"),
                (Allow, "Bash(git add *)"),
                (Allow, "Bash(git commit *)"),
                (Allow, "PowerShell(mkdir *)"),
                (Allow, "PowerShell(git add *)"),
                (Allow, "PowerShell(git commit *)"),
                (Allow, "WebSearch"),
            ],
        }
    }
}
