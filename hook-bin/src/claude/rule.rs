//! A permission rule as it is written: `Tool` or `Tool(content)`, in one of three lists.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::tools;
use crate::base::Message;
use crate::msg;

/// In the order in which Claude Code consults them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, TS)]
#[serde(rename_all = "lowercase")]
#[ts(rename = "RuleList")]
pub enum List {
    Deny,
    Ask,
    Allow,
}

impl List {
    pub const ALL: [Self; 3] = [Self::Deny, Self::Ask, Self::Allow];

    pub fn key(self) -> &'static str {
        match self {
            Self::Deny => "deny",
            Self::Ask => "ask",
            Self::Allow => "allow",
        }
    }
}

/// Each of these runs whatever it is given.
const INTERPRETERS: &str = "python,python2,python3,node,deno,tsx,ruby,perl,php,lua,npx,bunx,\
    npm run,yarn run,pnpm run,bun run,bash,sh,zsh,fish,ssh,eval,exec,env,xargs,sudo";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rule<'a> {
    pub list: List,
    pub tool: &'a str,
    /// `None` for every use of the tool.
    pub content: Option<&'a str>,
}

impl<'a> Rule<'a> {
    /// Fails, with the reason, for a rule that Claude Code skips or never consults.
    pub fn parse(list: List, text: &'a str) -> Result<Self, Message> {
        let fault = |fault: &str| Err(msg!("rule-fault", fault = fault));
        let (tool, content) = match text.split_once('(') {
            None => (text, None),
            Some((tool, rest)) if rest.ends_with(')') => (tool, Some(&rest[..rest.len() - 1])),
            Some(_) => return fault("bracket"),
        };
        let is_name = |c: char| c.is_ascii_alphanumeric() || "_-*".contains(c);
        let is_known_form = !tool.starts_with(char::is_lowercase) || tool.contains('_');
        let names_a_server =
            server_and_tool(tool).is_some_and(|(server, _)| !server.contains(['*']));
        let has_parameter = content.is_some_and(|content| content.contains(':'));
        match (tool, content) {
            _ if tool.is_empty() || content.is_some_and(|text| text.trim().is_empty()) => {
                fault("empty")
            }
            _ if !tool.chars().all(is_name) || !is_known_form => fault("name"),
            _ if list == List::Allow && tool.contains('*') && !names_a_server => fault("wildcard"),
            (_, Some(_)) if tools::is_mcp(tool) && (list == List::Allow || !has_parameter) => {
                fault("connector")
            }
            ("Bash" | "PowerShell", Some("*")) => Ok(Self { list, tool, content: None }),
            ("Bash" | "PowerShell", Some(":*")) => fault("empty"),
            ("Read" | "Edit", Some(path)) if path.ends_with(":*") => fault("prefix"),
            (_, Some(_)) if path_rule_for(tool).is_some_and(|own| own != tool) => fault("path"),
            ("WebFetch", Some(site)) if !site.strip_prefix("domain:").is_some_and(is_host) => {
                fault("site")
            }
            _ => Ok(Self { list, tool, content }),
        }
    }

    /// What was plainly meant by a rule that does not parse.
    pub fn mended(list: List, text: &str) -> Option<String> {
        let (tool, content) = text.trim().split_once('(').unwrap_or((text.trim(), ""));
        let known = &tools::meant(tool.trim())?;
        let content = content.strip_suffix(')').unwrap_or(content);
        // An empty bracket may have been meant for anything or for nothing.
        let mended = match (*known, content) {
            (_, "") if text.contains('(') => return None,
            (tool, "") => tool.to_owned(),
            ("WebFetch", site) => format!("WebFetch(domain:{})", host_in(site)),
            (tool, content) => format!("{}({content})", path_rule_for(tool).unwrap_or(tool)),
        };
        Rule::parse(list, &mended).is_ok().then_some(mended)
    }

    /// Whether it would let any program run, for which auto mode sets it aside. `None` if that is
    /// not certain.
    pub fn is_dropped_in_auto_mode(&self) -> Option<bool> {
        match (self.list, self.tool, self.content) {
            (List::Allow, "Agent" | "Task", _) | (List::Allow, "Bash" | "PowerShell", None) => {
                Some(true)
            }
            (List::Allow, "Bash" | "PowerShell", Some(command)) => {
                let mut rests =
                    INTERPRETERS.split(',').filter_map(|name| command.strip_prefix(name));
                if rests.clone().any(|rest| matches!(rest, "" | "*" | " *" | ":*")) {
                    return Some(true);
                }
                let is_unclear =
                    command.starts_with('*') || rests.any(|rest| rest.starts_with(" -"));
                if is_unclear { None } else { Some(false) }
            }
            _ => Some(false),
        }
    }
}

/// The same rule for PowerShell, if it is one for Bash. A computer has either, or both.
pub fn twin(text: &str) -> Option<String> {
    let rest = text.strip_prefix("Bash").filter(|rest| rest.is_empty() || rest.starts_with('('))?;
    Some(format!("PowerShell{rest}"))
}

/// The tool under whose name a rule about this tool's paths must stand.
pub fn path_rule_for(tool: &str) -> Option<&'static str> {
    match tool {
        "Read" | "Grep" | "Glob" => Some("Read"),
        _ => tools::changes_a_file(tool).then_some("Edit"),
    }
}

/// Whether the rules under this tool's name are about paths.
pub fn is_about_paths(tool: &str) -> bool {
    path_rule_for(tool) == Some(tool)
}

/// The two parts of `mcp__server` or `mcp__server__tool`.
pub fn server_and_tool(name: &str) -> Option<(&str, &str)> {
    let rest = name.strip_prefix("mcp__")?;
    Some(rest.split_once("__").unwrap_or((rest, "*")))
}

/// The host in an address, or in anything less.
pub fn host_in(address: &str) -> &str {
    let rest = address.trim().trim_start_matches("domain:");
    let rest = rest.split_once("://").map_or(rest, |(_, rest)| rest);
    let authority = rest.split(['/', '?', '#']).next().unwrap_or_default();
    authority.rsplit('@').next().and_then(|host| host.split(':').next()).unwrap_or_default()
}

fn is_host(host: &str) -> bool {
    !host.is_empty() && host.chars().all(|c| c.is_alphanumeric() || ".-*".contains(c))
}
