//! No command loses a file, or leaves one that misleads.

use std::fs::{self, Permissions};
use std::io::{BufRead, BufReader};
use std::os::unix::fs::{PermissionsExt, symlink};
use std::os::unix::process::ExitStatusExt;
use std::process::{Command, Stdio};

use crate::harness::{BINARY, Folder, Run, repository};
use crate::prove::ENDLESS;

/// Each command that writes one file, up to its `--out`.
const WRITERS: [&[&str]; 5] = [
    &["prove", "R4"],
    &["board", "2x3"],
    &["explain", "R4"],
    &["explain", "c.json", "--format", "text"],
    &["export", "c.json", "--to", "singular"],
];

fn with_certificate() -> Folder {
    let folder = Folder::new();
    folder.write("c.json", fs::read(repository("certificates/table-1/R4.json")).unwrap());
    folder
}

fn out(folder: &Folder, command: &[&str], path: &str) -> Run {
    folder.run(&[command, &["--out", path]].concat())
}

/// In the script, `"$@"` is the program with these arguments.
fn shell(folder: &Folder, script: &str, arguments: &[&str]) -> Command {
    let mut command = Command::new("sh");
    command.args(["-c", script, "sh", BINARY]).args(arguments).current_dir(folder.path(""));
    command
}

fn set_mode(folder: &Folder, name: &str, mode: u32) {
    fs::set_permissions(folder.path(name), Permissions::from_mode(mode)).unwrap();
}

pub fn names(folder: &Folder, inside: &str) -> Vec<String> {
    let entries = folder.path(inside).read_dir().unwrap();
    let mut names: Vec<_> = entries.map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect();
    names.sort();
    names
}

pub fn signal(name: &str, process: u32) {
    assert!(Command::new("sh").args(["-c", &format!("kill -{name} {process}")]).status().unwrap().success());
}

#[test]
fn no_path_to_the_input_replaces_it() {
    let folder = with_certificate();
    let before = folder.read("c.json");
    symlink("c.json", folder.path("link")).unwrap();
    symlink(".", folder.path("here")).unwrap();
    fs::hard_link(folder.path("c.json"), folder.path("hard")).unwrap();
    for command in &WRITERS[3..] {
        for path in ["c.json", "./c.json", "link", "here/c.json", "hard", folder.path("c.json").to_str().unwrap()] {
            out(&folder, command, path).exits(2).says("would overwrite");
        }
        out(&folder, command, "absent/../c.json").exits(2);
        Run::from(shell(&folder, r#""$@" --out /dev/stdout >>c.json"#, command).output().unwrap()).exits(2);
    }
    assert_eq!(folder.read("c.json"), before);
}

#[test]
fn the_parts_of_a_theorem_and_a_file_of_rings_are_inputs_too() {
    let folder = Folder::new();
    folder.run(&["theorem", "--rank", "2", "--out", "."]).exits(0);
    for command in [["export", "rank-2.json", "--to", "singular"], ["explain", "rank-2.json", "--format", "text"]] {
        out(&folder, &command, "classes/1-1.json").exits(2).says("would overwrite");
    }
    folder.run(&["check", "rank-2.json"]).exits(0);
    folder.write("line-00001.json", "R4\n");
    folder.run(&["prove", "--file", "line-00001.json", "--out", "."]).exits(2);
    assert_eq!(folder.read("line-00001.json"), "R4\n");
}

#[test]
fn a_read_only_file_stays() {
    let folder = with_certificate();
    folder.write("rings", "R2\n");
    let certificate = folder.read("c.json");
    let folders: [(&[&str], &str); 5] = [
        (&["man"], "ideal-chomp.1"),
        (&["theorem", "--rank", "2"], "rank-2.json"),
        (&["theorem", "--rank", "1", "--fresh"], "classes/1.json"),
        (&["theorem", "--tables"], "tables.json"),
        (&["prove", "--file", "rings"], "line-00001.json"),
    ];
    let files = WRITERS.map(|command| (command, "kept", "kept"));
    for (command, path, name) in folders.map(|(command, name)| (command, ".", name)).into_iter().chain(files) {
        folder.write(name, &certificate);
        set_mode(&folder, name, 0o444);
        out(&folder, command, path).exits(2).says("read-only");
        assert_eq!(folder.read(name), certificate);
        fs::remove_file(folder.path(name)).unwrap();
    }
}

#[test]
fn a_stream_that_leads_to_a_log_adds_to_it() {
    let folder = with_certificate();
    for command in WRITERS {
        let printed = out(&folder, command, "plain").exits(0).stdout;
        let written = folder.read("plain");
        for (script, expected) in [
            (r#""$@" --out /dev/stdout >>log"#, format!("before\n{written}{printed}")),
            (r#"{ echo before; "$@" --out /dev/stdout; } >log"#, format!("before\n{written}{printed}")),
            (r#""$@" --out /dev/stderr 2>>log"#, format!("before\n{written}")),
            (r#""$@" --out /dev/fd/5 5>>log"#, format!("before\n{written}")),
        ] {
            folder.write("log", "before\n");
            Run::from(shell(&folder, script, command).output().unwrap()).exits(0);
            assert_eq!(folder.read("log"), expected, "{command:?}: {script}");
        }
    }
}

#[test]
fn a_replaced_file_keeps_its_mode_and_a_link_stays_a_link() {
    let folder = with_certificate();
    for (command, mode) in WRITERS.into_iter().zip([0o600, 0o640, 0o666, 0o750, 0o604]) {
        folder.write("old", "old");
        set_mode(&folder, "old", mode);
        out(&folder, command, "old").exits(0);
        assert_ne!(folder.read("old"), "old");
        assert_eq!(folder.path("old").metadata().unwrap().permissions().mode() & 0o777, mode);
    }
    symlink("target.json", folder.path("link.json")).unwrap();
    out(&folder, &["prove", "R4"], "link.json").exits(0);
    assert!(folder.path("link.json").is_symlink() && folder.path("target.json").is_file());
}

#[test]
fn a_bad_out_is_noticed_before_the_search_and_leaves_nothing() {
    let folder = with_certificate();
    folder.write("rings", ENDLESS);
    // Each of these would end with status 3, after its search.
    let searches: [&[&str]; 5] = [
        &["prove", ENDLESS, "--grundy", "--timeout", "0.01"],
        &["explain", ENDLESS, "--grundy", "--timeout", "0.01"],
        &["board", "1000x1000", "--grundy"],
        &["prove", "--file", "rings", "--grundy", "--timeout", "0.01"],
        &["theorem", "--rank", "5", "--timeout", "0.000000001"],
    ];
    for (index, command) in searches.into_iter().enumerate() {
        let paths = if index < 3 { &["c.json/x", ".", "new/", "new/."][..] } else { &["c.json/x", "c.json"] };
        for path in paths {
            assert!(!out(&folder, command, path).exits(2).says("cannot write").stderr.contains("undecided"));
        }
    }
    out(&folder, searches[0], "new/folder/file").exits(3);
    assert_eq!(names(&folder, ""), ["c.json", "rings"]);
}

#[cfg(target_os = "linux")]
#[test]
#[ignore = "needs strace"]
fn data_is_synced_before_the_rename_and_a_hangup_in_between_leaves_no_draft() {
    let folder = Folder::new();
    let script = r#"strace -f -o trace -e trace=fsync,/^rename "$@""#;
    Run::from(shell(&folder, script, &["prove", "R4", "--out", "out/a.json"]).output().unwrap()).exits(0);
    let trace = folder.read("trace");
    assert!(trace.find("fsync(").unwrap() < trace.find("rename").unwrap(), "{trace}");
    // The first write of the process is to the draft.
    let script = r#"exec strace -f -o trace -e inject=write:signal=HUP:when=1 -e inject=fsync:delay_enter=500000 "$@""#;
    shell(&folder, script, &["prove", "R4", "--out", "out/b.json"]).output().unwrap();
    assert!(folder.read("trace").contains("SIGHUP"));
    assert_eq!(names(&folder, "out"), ["a.json", "b.json"]);
}

#[test]
fn a_hangup_ends_a_run_unless_it_is_under_nohup() {
    let folder = Folder::new();
    folder.write("rings", format!("R4\n{ENDLESS}\n"));
    for (script, end) in [(r#"exec "$@""#, 1), (r#"trap '' HUP; exec "$@""#, 15)] {
        let mut command = shell(&folder, script, &["prove", "--file", "rings", "--grundy", "--timeout", "60"]);
        let mut child = command.stdout(Stdio::piped()).spawn().unwrap();
        BufReader::new(child.stdout.as_mut().unwrap()).lines().next().unwrap().unwrap();
        signal("HUP", child.id());
        signal("TERM", child.id());
        let ended = child.wait().unwrap().signal();
        // If the tests themselves run under `nohup`, no child hears a hangup.
        let deaf = Command::new("sh").args(["-c", "kill -HUP $$"]).status().unwrap().success();
        assert_eq!(ended, Some(if deaf { 15 } else { end }));
    }
}

#[test]
fn a_write_that_fails_leaves_the_old_file_and_no_draft() {
    let folder = Folder::new();
    folder.write("old", "old");
    let mut command = shell(&folder, r#"ulimit -f 1; exec "$@""#, &["prove", "R13", "--out", "old"]);
    Run::from(command.output().unwrap()).exits(2).says("cannot write");
    assert_eq!((names(&folder, ""), folder.read("old")), (vec!["old".into()], "old".into()));
}

/// The contents of the files under a folder, at any depth.
pub fn contents(folder: &Folder, inside: &str) -> Vec<String> {
    let entries = walkdir::WalkDir::new(folder.path(inside)).sort_by_file_name().into_iter().map(Result::unwrap);
    entries.filter(|it| it.file_type().is_file()).map(|it| fs::read_to_string(it.path()).unwrap()).collect()
}

/// A command for each kind of name that the program picks in a folder, with that name.
const PICKED_NAMES: [(&[&str], &str); 10] = [
    (&["theorem"], "tables.json"),
    (&["theorem"], "rank-6.json"),
    (&["theorem", "--tables"], "table-1/R13.json"),
    (&["theorem", "--tables"], "table-2/R7-star.json"),
    (&["theorem", "--rank", "3"], "classes/1-2.json"),
    (&["theorem", "--rank", "3", "--fresh"], "classes/1-2.json"),
    (&["theorem", "--rank", "3", "--shard", "1/2"], "rank-3.shard-1-of-2.json"),
    (&["theorem", "--class", "1,2"], "classes/1-2.json"),
    (&["theorem", "--class", "1,3,3", "--shard", "1/3"], "classes/1-3-3.shard-1-of-3.pieces"),
    (&["man"], "ideal-chomp-check.1"),
];

#[test]
fn a_file_of_the_users_is_refused_before_anything_is_written() {
    for (command, name) in PICKED_NAMES {
        for text in ["my notes", r#"{"1": [2]}"#, r#"{"sha256": "ab", "of": "mine"}"#, ".TH ideal-chomp-check 1\n"] {
            let folder = Folder::new();
            folder.write(name, text);
            out(&folder, command, ".").exits(2).says(&format!("{name}: cannot write: it is no "));
            assert_eq!(contents(&folder, ""), [text]);
        }
    }
}

#[test]
fn a_file_that_was_cut_off_is_kept_and_written_again() {
    for (command, name) in PICKED_NAMES {
        let folder = Folder::new();
        assert!(!out(&folder, command, ".").exits(0).stderr.contains(".earlier"));
        let whole = folder.read(name);
        let damaged = [&whole[..whole.len() / 2], &whole[..5], "", "\0\0\0"];
        for text in damaged {
            folder.write(name, text);
            out(&folder, command, ".").exits(0).says(".earlier: 1.");
            assert_eq!(folder.read(name), whole);
        }
        assert!(!out(&folder, command, ".").exits(0).stderr.contains(".earlier"));
        let kept = contents(&folder, ".earlier");
        assert!(kept.len() == damaged.len() && damaged.iter().all(|&text| kept.contains(&text.into())), "{name}");
    }
}

#[test]
fn a_certificate_that_the_user_saved_under_a_picked_name_is_kept() {
    for (command, name) in PICKED_NAMES.into_iter().filter(|(_, name)| name.ends_with(".json")) {
        let folder = Folder::new();
        // For Table 1 it is even about the right ring, but says more.
        out(&folder, &["prove", "R13", "--grundy"], name).exits(0);
        set_mode(&folder, name, 0o600);
        let saved = folder.read(name);
        out(&folder, command, ".").exits(0).says(".earlier: 1.");
        assert_ne!(folder.read(name), saved);
        let hash = serde_json::from_str::<serde_json::Value>(&saved).unwrap()["sha256"].take();
        let kept = format!(".earlier/{}", name.replace(".json", &format!(".{:.16}.json", hash.as_str().unwrap())));
        assert_eq!(folder.read(&kept), saved);
        assert_eq!(folder.path(&kept).metadata().unwrap().permissions().mode() & 0o777, 0o600);
    }
}

#[test]
fn the_copy_of_a_part_that_a_theorem_names_replaces_no_file() {
    let folder = Folder::new();
    folder.run(&["theorem", "--rank", "2", "--out", "."]).exits(0);
    let part = folder.read("classes/1.json");
    let hash = serde_json::from_str::<serde_json::Value>(&part).unwrap()["sha256"].take();
    let taken = format!("classes/1-1-1.{:.16}.json", hash.as_str().unwrap());
    folder.write(&taken, "my notes");
    fs::rename(folder.path("classes/1.json"), folder.path("classes/1-1-1.json")).unwrap();
    folder.run(&["theorem", "--class", "1,1,1", "--out", "."]).exits(0);
    assert_eq!(folder.read(&taken), "my notes");
    folder.run(&["check", "rank-2.json"]).exits(0);
}

#[test]
fn a_manual_page_of_another_release_is_kept_and_replaced() {
    let folder = Folder::new();
    folder.run(&["man", "--out", "."]).exits(0);
    let page = folder.read("ideal-chomp.1");
    let older = page.replace(env!("CARGO_PKG_VERSION"), "0.0.1");
    folder.write("ideal-chomp.1", &older);
    folder.run(&["man", "--out", "."]).exits(0);
    assert_eq!((folder.read("ideal-chomp.1"), contents(&folder, ".earlier")), (page, vec![older]));
}

#[test]
fn a_batch_tells_an_edited_certificate_from_the_one_whose_hash_it_states() {
    let folder = Folder::new();
    let batch = |ring: &str| {
        folder.write("rings", ring);
        folder.run(&["prove", "--file", "rings", "--out", "out"]).exits(0);
        folder.read("out/line-00001.json")
    };
    let first = batch("R4");
    let edited = first.replacen('{', r#"{"note": "mine","#, 1);
    folder.write("out/line-00001.json", &edited);
    assert_eq!((batch("R4"), contents(&folder, "out/.earlier")), (first.clone(), vec![edited.clone()]));
    batch("R2");
    let kept = contents(&folder, "out/.earlier");
    assert!(kept.len() == 2 && kept.contains(&first) && kept.contains(&edited));
}

#[test]
fn a_second_batch_leaves_no_stale_line_and_loses_no_file() {
    let folder = Folder::new();
    let batch = |rings: &str, more: &[&str]| {
        folder.write("rings", rings);
        folder.run(&[&["prove", "--file", "rings", "--out", "out"], more].concat())
    };
    batch("R1\nR2\nR3\nR4\n", &[]).exits(0);
    batch("R1\nR2\nR3\nR4\n", &[]).exits(0);
    assert_eq!(names(&folder, "out").len(), 4);
    let mut earlier = [2, 3, 4].map(|line| folder.read(&format!("out/line-0000{line}.json")));
    folder.write("out/line-4.json", &earlier[2]);
    folder.write("out/line-00009.json", "my notes");

    batch("R1\nR5\nK[x]/(x^\n", &[]).exits(2).says(".earlier: 3");
    assert_eq!(
        names(&folder, "out"),
        [".earlier", "line-00001.json", "line-00002.json", "line-00009.json", "line-4.json"]
    );
    let mut moved: Vec<_> =
        names(&folder, "out/.earlier").iter().map(|name| folder.read(&format!("out/.earlier/{name}"))).collect();
    moved.sort();
    earlier.sort();
    assert_eq!(moved, earlier);

    batch(&"R1\n".repeat(9), &[]).exits(2).says("line-00009.json").says("no certificate");
    assert_eq!(folder.read("out/line-00009.json"), "my notes");
    batch("R1\n", &["--shard", "2/2"]).exits(0);
    assert!(folder.path("out/line-00001.json").exists() && !folder.path("out/line-00002.json").exists());
}
