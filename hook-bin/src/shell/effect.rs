//! What a command is known to do to files. Most programs are known neither way.

use super::command::Command;
use crate::base::is_among;

const READERS: &str = "cat head tail less more grep egrep fgrep rg ls dir tree pwd cd pushd popd \
    echo printf wc uniq cut tr diff cmp file stat du df which type date whoami basename dirname \
    realpath readlink jq column nl test [ true false fi done } md5sum sha256sum sort find sed \
    get-content gc get-childitem gci get-item select-string test-path get-location set-location \
    select-object where-object measure-object sort-object format-table write-output write-host";
const GIT_READERS: [&str; 7] = ["status", "log", "diff", "show", "blame", "grep", "ls-files"];
const REMOVERS: &str = "rm rmdir rd del erase ri remove-item shred trash unlink";
const WRITERS: &str = "mv cp touch mkdir tee ln patch truncate set-content add-content out-file \
    new-item move-item copy-item rename-item";

impl Command {
    pub fn is_among(&self, names: &str) -> bool {
        is_among(names, &self.name)
    }

    pub fn files_written(&self) -> impl Iterator<Item = &str> {
        let is_no_file =
            |output: &str| ["/dev/null", "/dev/stderr", "/dev/stdout", "$null"].contains(&output);
        self.outputs.iter().map(String::as_str).filter(move |output| !is_no_file(output))
    }

    /// Whether the program only reads. Its redirections do not count.
    pub fn only_reads(&self) -> bool {
        if let Some(verb) = self.git_verb() {
            return GIT_READERS.contains(&verb);
        }
        (self.name.is_empty() || self.is_among(READERS)) && !self.has_a_writing_flag()
    }

    pub fn removes(&self) -> bool {
        self.is_among(REMOVERS)
    }

    /// Whether all that it can do is known.
    pub fn only_handles_files(&self) -> bool {
        self.only_reads() || self.removes() || self.is_among(WRITERS) || self.name == "sed"
    }

    pub fn changes_files(&self) -> bool {
        self.removes()
            || self.is_among(WRITERS)
            || self.has_a_writing_flag()
            || self.files_written().next().is_some()
    }

    fn has_a_writing_flag(&self) -> bool {
        match &*self.name {
            "sed" => {
                self.has_flag('i')
                    || self.arguments.iter().any(|word| word.starts_with("--in-place"))
            }
            "sort" => self.has_flag('o'),
            "find" => self.has(&["-delete", "-exec", "-execdir", "-ok", "-fprint"]),
            _ => false,
        }
    }
}
