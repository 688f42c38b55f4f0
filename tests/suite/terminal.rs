//! `play` at a terminal, where Ctrl-C stops a computation and the game goes on.

use std::fs::File;
use std::io::{Read, Write};
use std::os::fd::FromRawFd;
use std::os::unix::process::CommandExt;
use std::process::Child;
use std::ptr::null_mut;

use crate::harness::Folder;

struct Terminal {
    screen: File,
    child: Child,
}

impl Terminal {
    fn playing(arguments: &[&str]) -> Self {
        let (folder, mut ours, mut theirs) = (Folder::new(), 0, 0);
        // SAFETY: `openpty` fills in two new descriptors, which the files then own.
        let (screen, line) = unsafe {
            assert_eq!(libc::openpty(&mut ours, &mut theirs, null_mut(), null_mut(), null_mut()), 0);
            (File::from_raw_fd(ours), File::from_raw_fd(theirs))
        };
        let mut command = folder.command(&[&["play"], arguments].concat());
        command.env("TERM", "xterm").stdin(line.try_clone().unwrap()).stdout(line.try_clone().unwrap()).stderr(line);
        // SAFETY: these may be called between `fork` and `exec`. They make the terminal that of a new session.
        unsafe {
            command.pre_exec(|| {
                libc::signal(libc::SIGINT, libc::SIG_DFL);
                libc::setsid();
                libc::ioctl(0, libc::TIOCSCTTY as _, 0);
                Ok(())
            })
        };
        Self { screen, child: command.spawn().unwrap() }
    }

    #[track_caller]
    fn shows(&mut self, text: &str) -> &mut Self {
        let (mut seen, mut byte) = (Vec::new(), [0]);
        while !seen.ends_with(text.as_bytes()) {
            let is_open = self.screen.read_exact(&mut byte).is_ok();
            assert!(is_open, "no {text:?} in {}", String::from_utf8_lossy(&seen));
            seen.extend(byte);
        }
        self
    }

    fn types(&mut self, text: &str) -> &mut Self {
        self.screen.write_all(text.as_bytes()).unwrap();
        self
    }
}

#[test]
fn ctrl_c_takes_back_the_move_that_the_machine_is_thinking_about() {
    let mut terminal = Terminal::playing(&["K[x,y]/(x^9,y^11)", "--side", "A", "--timeout", "100"]);
    terminal.shows("A> ").types("x^8*y^10\r").shows("has rank 98").types("\x03");
    terminal.shows("Interrupted. Your move is taken back.").shows("has rank 99");
    terminal.shows("A> ").types("x\r").shows("B plays y");
    terminal.shows("A> ").types("\x03").shows("The game is left unfinished.");
    assert_eq!(terminal.child.wait().unwrap().code(), Some(0));
}
