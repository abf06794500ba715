//! The programs that use the network. This catches what an honest model does in passing, not what
//! a script does out of sight.

use super::command::Command;
use super::script::Script;
use crate::base::{is_among, mentions};

/// How a program uses it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Network {
    /// Makes web requests.
    Web,
    /// Reads a mailbox, or sends if it is given someone to send to.
    Mailbox,
    /// Does nothing but send mail.
    Post,
    /// A service's client, which sends a message only when told to.
    Client,
    Other,
}

const PROGRAMS: [(Network, &str); 5] = [
    (Network::Web, "curl wget http https xh irm iwr invoke-restmethod invoke-webrequest"),
    (Network::Mailbox, "mail mailx s-nail mutt neomutt"),
    (Network::Post, "sendmail sendemail msmtp ssmtp swaks send-mailmessage send-mgusermail"),
    (Network::Client, "gog gws gam himalaya wacli signal-cli imsg m365 aws"),
    (
        Network::Other,
        "ssh scp sftp ftp rsync rclone nc ncat netcat socat telnet ping dig host whois nslookup \
         resolve-dnsname gh glab gcloud gsutil az",
    ),
];
const GIT_VERBS: &str = "push clone fetch pull ls-remote";
/// In the text that some other program is given.
const SCHEMES: &str =
    "http:// https:// ftp:// ftps:// ws:// wss:// smtp:// smtps:// ssh:// s3:// gs://";
/// In code of any length, where an address alone is more often a comment or an XML namespace.
const LIBRARIES: &str = "smtplib imaplib ftplib urllib.request urlopen urllib3 httpx aiohttp axios nodemailer \
    webclient httpclient http.client requests.get requests.post requests.put requests.patch requests.request \
    requests.session socket.socket socket.create_connection fetch( paramiko boto3 net::http https.request http.request";

impl Command {
    pub fn network(&self) -> Option<Network> {
        match self.git_verb() {
            Some("send-email") => Some(Network::Client),
            Some(verb) => is_among(GIT_VERBS, verb).then_some(Network::Other),
            None => program(&self.name),
        }
    }
}

fn program(name: &str) -> Option<Network> {
    PROGRAMS.iter().find(|(_, names)| is_among(names, name)).map(|(network, _)| *network)
}

impl Script {
    pub fn uses_the_network(&self) -> bool {
        let words = || self.trace.iter().map(|word| word.to_lowercase());
        let is_a_socket =
            |word: String| word.starts_with("/dev/tcp/") || word.starts_with("/dev/udp/");
        let runs_an_unknown_program = || !self.commands.iter().all(Command::only_handles_files);
        self.is_tangled
            || self.commands.iter().any(|command| command.network().is_some())
            || words().any(is_a_socket)
            || self.codes().any(|code| mentions(&code.to_lowercase(), LIBRARIES))
            || (runs_an_unknown_program() && words().any(|word| hints_at_the_network(&word)))
    }
}

/// Whether a word in lower case has a web address, or names a library or a program for the network.
fn hints_at_the_network(word: &str) -> bool {
    // `http` and `https` are programs too, but are far more often something else.
    let is_a_program = |part: &str| {
        matches!(program(part), Some(Network::Web | Network::Post)) && !part.starts_with("http")
    };
    let mut parts = word.split(|c: char| !c.is_alphanumeric() && c != '-');
    mentions(word, SCHEMES) || mentions(word, LIBRARIES) || parts.any(is_a_program)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::shell::Dialect;

    #[test]
    fn sees_the_network_in_a_command() {
        let uses_it =
            |text| Script::read(text, Dialect::Bash, "", &Default::default()).uses_the_network();
        for command in [
            "curl -d x example.com",
            "cat a | /usr/bin/mail -s hi x",
            "TOKEN=1 gh issue create",
            "timeout 20 sudo -u office command gh issue create",
            "if gh issue create; then echo; fi",
            "echo x | xargs -n 1 gh issue create",
            "find . -exec scp {} there: +",
            "git -C repo push",
            "python3 -c 'import smtplib'",
            "python3 -c 'import os; os.system(\"curl x\")'",
            "echo x > /dev/tcp/example.com/80",
            "Invoke-RestMethod -Uri $u",
            "bash -c 'nc example.com 25'",
        ] {
            assert!(uses_it(command), "{command}");
        }
        for command in [
            "ls mail",
            "grep x mail/host a",
            "git commit -m 'push it'",
            "echo https://example.com > a",
        ] {
            assert!(!uses_it(command), "{command}");
        }
    }
}
