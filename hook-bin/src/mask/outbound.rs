//! Tells whether a call visibly sends its input to the open internet. It catches what an honest
//! model does in passing, not what a script does out of sight.

use std::sync::LazyLock;

use regex::bytes::Regex;

use crate::claude::tools;

/// Words in the name of an MCP server or tool that searches, fetches or drives a browser.
const WEB_WORDS: &[&str] = &[
    "bing",
    "brave",
    "browse",
    "browser",
    "browserbase",
    "chrome",
    "crawl",
    "curl",
    "ddg",
    "duckduckgo",
    "exa",
    "fetch",
    "firecrawl",
    "firefox",
    "http",
    "internet",
    "jina",
    "kagi",
    "navigate",
    "perplexity",
    "playwright",
    "puppeteer",
    "scrape",
    "searxng",
    "selenium",
    "serp",
    "serpapi",
    "serper",
    "tavily",
    "url",
    "web",
    "webfetch",
    "webpage",
    "websearch",
];

static NETWORK: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(
        r#"(?xi-u)
        \b(https?|s?ftps?|wss?|smtps?|ssh|s3|gs):// | /dev/(tcp|udp)/
        # Names that mean one thing wherever they stand.
        | \b(curl|wget|ssh|scp|sftp|rsync|rclone|ncat|netcat|socat|telnet|sendmail|msmtp|swaks|nslookup
            |invoke-webrequest|invoke-restmethod|send-mailmessage|resolve-dnsname)(\.exe)?([\s"']|$)
        | \b(smtplib|imaplib|urllib3?|httpx|aiohttp|axios|nodemailer|webclient|httpclient)\b
        | \b(import\s+(requests|socket)\b | requests\.[a-z]+\( | fetch\( | http\.client)
        | \bgit\s+(-\S+\s+(\S+\s+)?)*(push|send-email|clone|fetch|pull|ls-remote)\b
        # Everyday words, which count only as the name of the command.
        | (^|[;&|({`\n]|\b(sudo|xargs|exec|env|time|nohup|then|do|else)\s|\s-c\s+["'])
            \s*(\w+=\S*\s+)*(/\S*/)?
            (nc|ftp|mailx?|mutt|ping|dig|host|whois|https?|xh|gh|glab|aws|gcloud|gsutil|az|iwr|irm)
            (\.exe)?\s
        "#,
    )
    .expect("the pattern is valid")
});

pub fn command_uses_network(command: &str) -> bool {
    NETWORK.is_match(command.as_bytes())
}

/// For a name of the form `mcp__server__tool`.
pub fn is_web_tool(tool: &str) -> bool {
    let mut parts = tool.split("__").skip(1).map(|part| tools::words(part).join("_"));
    let (server, name) = (parts.next().unwrap_or_default(), parts.last().unwrap_or_default());
    // Searching a mailbox or a drive is not searching the web.
    tools::words(tool).iter().any(|word| WEB_WORDS.contains(&&**word))
        || name == "search"
        || ["google_search", "naver_search", "search_engine"].iter().any(|end| name.ends_with(end))
        || server.contains("search")
}

/// Whether what follows `before` is part of a web address.
pub fn continues_a_url(before: &str) -> bool {
    let word = before.rsplit(|c: char| c.is_whitespace() || "\"'<>".contains(c)).next();
    word.is_some_and(|word| word.contains("://"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn sees_the_network_in_a_command() {
        for command in [
            "curl -d x example.com",
            "cat a | /usr/bin/mail -s hi x",
            "TOKEN=1 gh issue create",
            "git -C repo push",
            "python3 -c 'import smtplib'",
            "echo x > /dev/tcp/example.com/80",
            "Invoke-RestMethod -Uri $u",
            "bash -c 'nc example.com 25'",
        ] {
            assert!(command_uses_network(command), "{command}");
        }
        for command in
            ["ls mail", "grep x mail/host list.csv", "git commit -m 'push it'", "cat ssh.txt"]
        {
            assert!(!command_uses_network(command), "{command}");
        }
    }

    #[test]
    fn tells_web_tools_from_mail_tools() {
        for tool in [
            "mcp__a__webSearch",
            "mcp__fetch__get",
            "mcp__x__browser_type",
            "mcp__naver-search__news",
        ] {
            assert!(is_web_tool(tool), "{tool}");
        }
        for tool in ["mcp__gmail__search_messages", "mcp__webex__send", "mcp__crm__lookup"] {
            assert!(!is_web_tool(tool), "{tool}");
        }
    }
}
