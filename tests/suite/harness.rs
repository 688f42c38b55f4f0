//! Runs the binary as a user would.

use std::path::{Path, PathBuf};
use std::process::{Command, Output};
use std::sync::Arc;

use ideal_chomp::Subject;
use ideal_chomp_core::host::{Host, STACK_SIZE, Shared};
use serde_json::Value;
use tempfile::TempDir;

pub const BINARY: &str = env!("CARGO_BIN_EXE_ideal-chomp");

/// A path in the repository.
pub fn repository(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

/// A number from the environment, by which a seeded test runs longer or on other cases.
pub fn setting(name: &str, default: u64) -> u64 {
    std::env::var(name).map_or(default, |value| value.parse().unwrap())
}

pub fn subject(text: &str) -> Subject {
    Subject::parse(text, &[]).unwrap_or_else(|error| panic!("{text}: {error}"))
}

/// A hash changes with any choice that a search makes, so a snapshot of what a person reads leaves it out.
pub fn without_hashes(text: &str) -> String {
    let is_hash = |word: &&str| word.len() == 64 && word.bytes().all(|digit| digit.is_ascii_hexdigit());
    let hashes = text.split(|c: char| !c.is_alphanumeric()).filter(is_hash);
    hashes.fold(text.into(), |text, hash| text.replace(hash, "HASH"))
}

/// A host on which a search gets so many steps, however long they take.
pub struct Limited(u64);

impl Limited {
    pub fn to(steps: u64) -> Shared {
        Arc::new(Self(steps))
    }
}

impl Host for Limited {
    fn most_steps(&self) -> Option<u64> {
        Some(self.0)
    }

    fn deep(&self, job: &mut (dyn FnMut() + Send)) {
        std::thread::scope(|scope| drop(std::thread::Builder::new().stack_size(STACK_SIZE).spawn_scoped(scope, job)));
    }
}

/// An empty working folder, removed at the end of the test.
pub struct Folder(TempDir);

impl Folder {
    pub fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, content: impl AsRef<[u8]>) {
        std::fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        std::fs::write(self.path(name), content).unwrap();
    }

    pub fn read(&self, name: &str) -> String {
        std::fs::read_to_string(self.path(name)).unwrap()
    }

    pub fn command(&self, arguments: &[&str]) -> Command {
        let mut command = Command::new(BINARY);
        command.args(arguments).current_dir(self.0.path());
        command
    }

    pub fn run(&self, arguments: &[&str]) -> Run {
        self.command(arguments).output().unwrap().into()
    }
}

/// Runs in a folder of its own.
pub fn run(arguments: &[&str]) -> Run {
    Folder::new().run(arguments)
}

#[derive(Debug)]
pub struct Run {
    /// `None` if a signal ended the process.
    pub status: Option<i32>,
    pub stdout: String,
    pub stderr: String,
}

impl From<Output> for Run {
    fn from(output: Output) -> Self {
        let text = |bytes| String::from_utf8(bytes).unwrap();
        Self { status: output.status.code(), stdout: text(output.stdout), stderr: text(output.stderr) }
    }
}

impl Run {
    #[track_caller]
    pub fn exits(self, status: i32) -> Self {
        assert_eq!(self.status, Some(status), "stdout:\n{}\nstderr:\n{}", self.stdout, self.stderr);
        self
    }

    /// Standard output or standard error has the text.
    #[track_caller]
    pub fn says(self, text: &str) -> Self {
        let found = self.stdout.contains(text) || self.stderr.contains(text);
        assert!(found, "no {text:?} in stdout:\n{}\nstderr:\n{}", self.stdout, self.stderr);
        self
    }

    /// The object on each line of standard output.
    pub fn json(&self) -> Vec<Value> {
        self.stdout.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }
}
