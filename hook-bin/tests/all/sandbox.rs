//! Runs `garim` in a throwaway home, with an empty environment and a key in a file.

use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use garim::store::{Home, Store};
use serde_json::{Value, json};
use tempfile::TempDir;

pub const EMAIL: &str = "tae.oh@example.co.kr";
pub const PHONE: &str = "010-5550-1234";
pub const RRN: &str = "900214-1234567";
pub const ROW: &str = "K7,tae.oh@example.co.kr,010-5550-1234,900214-1234567,bronze";

pub fn assert_no_values(text: &str) {
    for part in ["tae.oh", "5550-1234", "55501234", "1234567,", "-1234567"] {
        assert!(!text.contains(part), "{part} is in {text}");
    }
}

pub struct Sandbox(TempDir);

pub struct Run {
    pub code: i32,
    pub bytes: Vec<u8>,
    pub out: String,
    pub err: String,
}

impl Run {
    #[track_caller]
    pub fn ok(self) -> String {
        assert_eq!(self.code, 0, "{}{}", self.out, self.err);
        self.out
    }

    #[track_caller]
    pub fn fails(self, code: i32, saying: &str) {
        assert_eq!(self.code, code, "{}{}", self.out, self.err);
        assert!(self.err.contains(saying), "{}", self.err);
    }

    pub fn json(&self) -> Value {
        if self.out.is_empty() { Value::Null } else { serde_json::from_str(&self.out).unwrap() }
    }
}

pub fn run(command: &mut Command, input: &[u8]) -> Run {
    let piped = command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child = piped.spawn().unwrap();
    let _ = child.stdin.take().unwrap().write_all(input);
    let output = child.wait_with_output().unwrap();
    Run {
        code: output.status.code().unwrap(),
        out: String::from_utf8_lossy(&output.stdout).into(),
        err: String::from_utf8_lossy(&output.stderr).into(),
        bytes: output.stdout,
    }
}

impl Sandbox {
    pub fn new() -> Self {
        Self(tempfile::Builder::new().prefix("garim 집 ").tempdir().unwrap())
    }

    pub fn path(&self, name: &str) -> PathBuf {
        dunce::canonicalize(self.0.path()).unwrap().join(name)
    }

    pub fn write(&self, name: &str, content: impl AsRef<[u8]>) -> PathBuf {
        let path = self.path(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(&path, content).unwrap();
        path
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    /// Every file, by name.
    pub fn files(&self) -> Vec<(PathBuf, Vec<u8>)> {
        let entries =
            walkdir::WalkDir::new(self.path("")).sort_by_file_name().into_iter().flatten();
        entries
            .filter_map(|entry| Some((entry.path().to_owned(), fs::read(entry.path()).ok()?)))
            .collect()
    }

    pub fn command_of(&self, program: &Path, arguments: &[&str]) -> Command {
        let mut command = Command::new(program);
        command.args(arguments).current_dir(self.path("")).env_clear().envs([
            ("HOME", self.path("")),
            ("USERPROFILE", self.path("")),
            ("GARIM_HOME", self.path("garim")),
            ("GARIM_KEY_STORE", "file".into()),
            ("LANG", "C.UTF-8".into()),
        ]);
        command
    }

    pub fn command(&self, arguments: &[&str]) -> Command {
        self.command_of(env!("CARGO_BIN_EXE_garim").as_ref(), arguments)
    }

    pub fn garim(&self, arguments: &[&str]) -> Run {
        self.pipe(arguments, "")
    }

    pub fn pipe(&self, arguments: &[&str], input: impl AsRef<[u8]>) -> Run {
        run(&mut self.command(arguments), input.as_ref())
    }

    pub fn mask(&self, text: &str) -> String {
        self.pipe(&["mask"], text).ok()
    }

    pub fn hook(&self, name: &str, fields: Value) -> Value {
        let mut event = json!({"hook_event_name": name, "session_id": "one", "cwd": self.path("")});
        event.as_object_mut().unwrap().extend(fields.as_object().unwrap().clone());
        let is_bridged = name.starts_with("bridge.") || event["garim_bridge"] == true;
        if is_bridged {
            event["garim_bridge"] = garim::claude::wire::bridge::BUILD.into();
        }
        let run = self.pipe(&[if is_bridged { "bridge" } else { "hook" }], event.to_string());
        assert_eq!((run.code, run.err.as_str()), (0, ""));
        run.json()
    }

    /// What the model would get of a tool's result, if Garim changes it.
    pub fn result(&self, tool: &str, response: Value) -> Value {
        let reply = self.hook("PostToolUse", json!({"tool_name": tool, "tool_response": response}));
        reply["hookSpecificOutput"]["updatedToolOutput"].clone()
    }

    pub fn log(&self) -> Vec<Value> {
        self.garim(&["log", "--json"]).json().as_array().unwrap().clone()
    }

    pub fn store(&self) -> Store {
        Store::open(Home::at(&self.path("garim")).unwrap()).unwrap()
    }

    pub fn database(&self) -> rusqlite::Connection {
        rusqlite::Connection::open(self.path("garim/garim.db")).unwrap()
    }
}
