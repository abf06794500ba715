//! Long work that needs the key, which the app has `garim job` do. It can be watched and cancelled.
//!
//! The program is given the request on one line, and then a file's content. It answers with a line
//! for each step, a line for the result, and then a file's content.

use std::io::{BufRead, BufReader, Read, Write};
use std::process::Child;
use std::sync::{Mutex, MutexGuard};

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::lock;
use crate::base::{Error, IoContext, Result};
use crate::claude::transcripts;
use crate::install::Program;
use crate::mask::copy;
use crate::store::{Home, Store};

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Request {
    /// This and `Restore` have the file's name.
    Mask(String),
    Restore(String),
    ScanOld,
    CleanOld,
    RestoreOld(transcripts::Tags),
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Line {
    Step(usize, usize),
    Done(Value),
}

/// The job that is under way. Starting another cancels it.
#[derive(Default)]
pub struct Job {
    state: Mutex<State>,
}

#[derive(Default)]
struct State {
    child: Option<Child>,
    percent: usize,
}

impl Job {
    fn state(&self) -> MutexGuard<'_, State> {
        lock(&self.state)
    }

    pub fn percent(&self) -> usize {
        self.state().percent
    }

    pub fn cancel(&self) {
        if let Some(mut child) = self.state().child.take() {
            let _ = child.kill().and_then(|()| child.wait());
        }
    }

    pub fn run<T: DeserializeOwned>(
        &self,
        home: &Home,
        bundled: &Program,
        request: &Request,
        content: &[u8],
    ) -> Result<(T, Vec<u8>)> {
        self.cancel();
        let program = bundled.or_installed(home);
        let mut child = program.start(home, &["job"])?;
        let id = child.id();
        let input = child.stdin.take();
        let mut output = BufReader::new(child.stdout.take().ok_or(Error::Crash)?);
        *self.state() = State { child: Some(child), percent: 0 };
        if let Some(mut input) = input {
            // If it has stopped reading, its own complaint says more than a broken pipe.
            let _ = writeln!(input, "{}", json!(request)).and_then(|()| input.write_all(content));
        }
        let result = self.follow(&program, &mut output)?;
        let mut content = Vec::new();
        output.read_to_end(&mut content).at(&program.path)?;
        let child = self.state().child.take_if(|child| child.id() == id);
        program.finish(child.ok_or(Error::Cancelled)?)?;
        Ok((result.ok_or(Error::Crash)?, content))
    }

    /// Notes each step that the program reports, up to its result. There is none if it ends before
    /// that.
    fn follow<T: DeserializeOwned>(
        &self,
        program: &Program,
        output: &mut impl BufRead,
    ) -> Result<Option<T>> {
        for line in output.lines().map_while(std::io::Result::ok) {
            let line = serde_json::from_str(&line)
                .map_err(|_| Error::DamagedFile(program.path.clone()))?;
            match line {
                Line::Step(done, steps) => self.state().percent = 100 * done / steps.max(1),
                Line::Done(value) => {
                    if let Ok(result) = serde_json::from_value(value) {
                        return Ok(Some(result));
                    }
                }
            }
        }
        Ok(None)
    }
}

/// Does the job, in `garim job`.
pub fn serve(store: &Store, input: &mut dyn BufRead, output: &mut dyn Write) -> Result<()> {
    let mut request = String::new();
    let mut content = Vec::new();
    input.read_line(&mut request).at("stdin".as_ref())?;
    input.read_to_end(&mut content).at("stdin".as_ref())?;
    let request = serde_json::from_str(&request).map_err(|_| Error::UnreadableEvent)?;
    let mut say = |line: Line| writeln!(output, "{}", json!(line)).map_err(|_| Error::Cancelled);
    let mut step = |done, steps| say(Line::Step(done, steps));
    let with_file = |ready: copy::Ready| (json!(ready), ready.content);
    let (result, content) = match request {
        Request::Mask(name) => with_file(copy::mask(store, &name, &content, &mut step)?),
        Request::Restore(name) => with_file(copy::restore(store, &name, &content)?),
        Request::ScanOld => (json!(transcripts::scan(store, &mut step)?), Vec::new()),
        Request::CleanOld => (json!(transcripts::clean(store, &mut step)?), Vec::new()),
        Request::RestoreOld(tags) => {
            (json!(transcripts::put_back(store, tags, &mut step)?), Vec::new())
        }
    };
    say(Line::Done(result))?;
    output.write_all(&content).and_then(|()| output.flush()).at("stdout".as_ref())
}
