//! `prove --file`.

use std::io::{BufRead, BufReader};
use std::process::Stdio;

use serde_json::{Value, json};

use crate::harness::{Folder, Run};
use crate::prove::ENDLESS;

fn batch(content: impl AsRef<[u8]>, options: &[&str]) -> Run {
    let folder = Folder::new();
    folder.write("rings.txt", content);
    folder.run(&[&["prove", "--file", "rings.txt", "--json"], options].concat())
}

fn field(run: &Run, key: &str) -> Value {
    run.json().iter().map(|object| object[key].clone()).collect()
}

#[test]
fn a_file_reads_the_same_however_it_was_saved() {
    let expected = json!(["K[x]/(x^2)", "K[x,y]/(x^2, y^2)"]);
    let utf16: Vec<u8> = "\u{feff}K[x]/(x²)\r\nK[x,y]/(x²,y²)\r\n".encode_utf16().flat_map(u16::to_le_bytes).collect();
    let files: [&[u8]; 5] = [
        b"K[x]/(x^2)\nK[x,y]/(x^2,y^2)",
        b"\xef\xbb\xbf# rings\r\n\r\n  K[x]/(x^2)  # dual numbers\r\n// next\r\nK[x,y]/(x^2,y^2)\t\r\n\r\n",
        b"K[x]/(x^2)\rK[x,y]/(x^2,y^2)\r",
        b"# caf\xe9\n\"K[x]/(x^2)\"\n\"K[x,y]/(x^2,y^2)\"\n",
        &utf16,
    ];
    for file in files {
        assert_eq!(field(&batch(file, &[]).exits(0), "ring"), expected);
    }
}

#[test]
fn a_bad_line_loses_no_other() {
    let run = batch("R4\nK[x]/(x^\n\nK[x]/(x^99999999999)\nR2\n", &[]).exits(2).says("error: line 2");
    assert_eq!(field(&run, "line"), json!([1, 2, 4, 5]));
    assert_eq!(field(&run, "status"), json!(["verified", "error", "undecided", "verified"]));
}

#[test]
fn a_table_with_more_columns_is_refused_line_by_line() {
    let table = "ring,winner\nK[x]/(x^2),A\n\"K[x,y]/(x,y)^2\",B\n7;K[x]/(x^2)\nK[x,y]/(x,y)^2\tx\n";
    let run = batch(table, &[]).exits(2);
    assert_eq!(run.stderr.matches("more than one column").count(), 5, "{}", run.stderr);
}

#[test]
fn empty_cells_and_doubled_quotes_are_no_part_of_a_ring() {
    let run = batch(",,\nK[x]/(x^2),,\n;\"R = kk[p]; ideal\"\"p3\"\"\";\n", &[]).exits(0);
    assert_eq!(field(&run, "ring"), json!(["K[x]/(x^2)", "K[p]/(p^3)"]));
}

#[test]
fn a_file_without_rings_is_an_error() {
    batch("# nothing\n\n", &[]).exits(2).says("no ring");
}

#[test]
fn results_keep_their_order_behind_a_slow_ring() {
    let run = batch(format!("{ENDLESS}\nR2\nR4\n"), &["--grundy", "--timeout", "2", "--threads", "3"]).exits(3);
    assert_eq!(
        field(&run, "winner"),
        json!([{ "otherwise": "undecided" }, { "otherwise": "A" }, { "otherwise": "B" }])
    );
}

#[test]
fn shards_share_out_the_rings_and_their_files_check_together() {
    let folder = Folder::new();
    folder.write("rings.txt", "# five\nR1\nR2\nR3\n\nR4\nR5\n");
    let shard =
        |share| folder.run(&["prove", "--file", "rings.txt", "--json", "--out", "out", "--shard", share]).exits(0);
    assert_eq!(field(&shard("1/2"), "line"), json!([2, 4, 7]));
    assert_eq!(field(&shard("2/2"), "line"), json!([3, 6]));
    folder.run(&["check", "out"]).exits(0).says("All 5 certificates");
}

#[cfg(unix)]
#[test]
fn results_stream_and_an_interrupt_leaves_only_whole_files() {
    let folder = Folder::new();
    folder.write("rings.txt", format!("R13\n{ENDLESS}\n"));
    let mut command = folder.command(&["prove", "--file", "rings.txt", "--grundy", "--out", "out", "--timeout", "60"]);
    // A shell's background job ignores the signal, and passes that on.
    // SAFETY: `signal` may be called between `fork` and `exec`.
    unsafe {
        std::os::unix::process::CommandExt::pre_exec(&mut command, || {
            libc::signal(libc::SIGINT, libc::SIG_DFL);
            Ok(())
        })
    };
    let mut child = command.stdout(Stdio::piped()).spawn().unwrap();
    let first = BufReader::new(child.stdout.as_mut().unwrap()).lines().next().unwrap().unwrap();
    std::process::Command::new("sh").args(["-c", &format!("kill -INT {}", child.id())]).status().unwrap();
    assert_eq!(std::os::unix::process::ExitStatusExt::signal(&child.wait().unwrap()), Some(2));
    assert!(first.contains("B wins"), "{first}");
    assert_eq!(folder.path("out").read_dir().unwrap().count(), 1);
    folder.run(&["check", "out"]).exits(0);
}

#[test]
fn a_closed_pipe_ends_the_run_quietly() {
    let folder = Folder::new();
    folder.write("rings.txt", "R4\n".repeat(100));
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    let run = Run::from(folder.command(&["prove", "--file", "rings.txt"]).stdout(writer).output().unwrap());
    assert_eq!(run.exits(141).stderr, "");
}
