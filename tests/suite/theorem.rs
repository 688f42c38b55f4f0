//! `theorem`, and the certificates that it has written into the repository.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::LazyLock;

use serde_json::{Value, json};

use crate::harness::{BINARY, Folder, repository, run};
use crate::reference::{by_characteristic, hilbert, table};

/// Each certificate under a folder, by its path from there.
pub fn certificates(folder: &Path) -> BTreeMap<PathBuf, String> {
    let paths = walkdir::WalkDir::new(folder).into_iter().map(|entry| entry.unwrap().into_path());
    let paths = paths.filter(|path| path.extension().is_some_and(|end| end == "json"));
    paths.map(|path| (path.strip_prefix(folder).unwrap().into(), fs::read_to_string(&path).unwrap())).collect()
}

static COMMITTED: LazyLock<BTreeMap<PathBuf, String>> = LazyLock::new(|| certificates(&repository("certificates")));

/// What a run on one thread, in one go, writes for rank 7.
static RANK_7: LazyLock<BTreeMap<PathBuf, String>> = LazyLock::new(|| {
    let folder = Folder::new();
    folder.run(&["theorem", "--rank", "7", "--threads", "1"]).exits(0);
    certificates(&folder.path("certificates"))
});

/// What is printed for the ranks 9, 10 and 11, and the files of all the theorems up to there.
static UP_TO_RANK_11: LazyLock<([String; 3], BTreeMap<PathBuf, String>)> = LazyLock::new(|| {
    let folder = Folder::new();
    folder.run(&["theorem"]).exits(0);
    let [_, _, printed @ ..] =
        ["7", "8", "9", "10", "11"].map(|rank| folder.run(&["theorem", "--rank", rank]).exits(0).stdout);
    (printed, certificates(&folder.path("certificates")))
});

fn hash(text: &str) -> String {
    serde_json::from_str::<Value>(text).unwrap()["sha256"].as_str().unwrap().into()
}

#[test]
fn the_theorem_is_proved_in_an_empty_folder_without_poonens_list() {
    let folder = Folder::new();
    let text = folder.run(&["theorem"]).exits(0).stdout;
    assert!(!text.contains("Poonen"));
    insta::assert_snapshot!(text);
    folder.run(&["check", "certificates/rank-6.json", "certificates/tables.json"]).exits(0);
    assert!(certificates(&folder.path("certificates")).keys().all(|path| COMMITTED.contains_key(path)));
}

#[test]
fn the_tables_are_those_of_the_paper() {
    let tables = run(&["theorem", "--tables", "--json"]).exits(0).says("Poonen").json().remove(0);
    let (rows, reference) = (tables["rows"].as_array().unwrap(), table("paper-tables.tsv"));
    assert_eq!((rows.len(), reference.len()), (53, 53));
    for (row, expected) in rows.iter().zip(reference) {
        for key in ["name", "winner", "move", "result"] {
            assert_eq!(row[key].as_str().unwrap_or("-"), expected[key]);
        }
        assert_eq!(row["hilbert"], hilbert(&expected["hilbert"]));
        assert_eq!(row["ring"].as_str().unwrap().replace(' ', ""), crate::reference::paper_ring(&expected));
    }
}

#[test]
fn the_committed_certificates_are_verified_and_small() {
    run(&["check", repository("certificates").to_str().unwrap()]).exits(0);
    assert!(COMMITTED.values().map(String::len).sum::<usize>() <= 5_000_000);
}

#[test]
fn rank_7_is_the_same_on_any_number_of_threads() {
    let folder = Folder::new();
    insta::assert_snapshot!("rank_7", folder.run(&["theorem", "--rank", "7", "--threads", "5"]).exits(0).stdout);
    assert!(certificates(&folder.path("certificates")) == *RANK_7);
}

#[test]
#[ignore = "slow in a test build"]
fn b_wins_on_nothing_of_rank_8_and_the_reference_rings_fall_in_their_classes() {
    let folder = Folder::new();
    let theorem = folder.run(&["theorem", "--rank", "8", "--json"]).exits(0).json().remove(0);
    let classes = theorem["classes"].as_array().unwrap();
    let rank = |class: &Value| class["hilbert"].as_array().unwrap().iter().flat_map(Value::as_u64).sum::<u64>();
    assert!(classes.iter().filter(|class| rank(class) == 8).all(|class| class["winner"] == "A"));

    let mut rows = table("rings.tsv");
    rows.retain(|row| {
        row["ring"].starts_with('K') && row["hilbert"] != "-" && row["rank"].parse::<u64>().unwrap() <= 8
    });
    assert!(rows.len() > 50);
    for row in rows {
        let class = classes.iter().find(|class| class["hilbert"] == hilbert(&row["hilbert"])).unwrap();
        match class["winner"].as_str().unwrap() {
            winner @ ("A" | "B") => assert_eq!(by_characteristic(&row["winner"])["otherwise"], winner, "{row:?}"),
            _ => assert_eq!(class["hilbert"], json!([1, 3, 3]), "{row:?}"),
        }
    }
}

#[test]
#[ignore = "slow in a test build"]
fn the_ranks_9_to_11_are_complete() {
    let [nine, ten, eleven] = &UP_TO_RANK_11.0;
    insta::assert_snapshot!("rank_9", nine);
    insta::assert_snapshot!("rank_11", eleven);
    assert!(ten.starts_with("Theorem"), "{ten}");
}

/// This test alone depends on the choices of the search. It keeps the promise that a reader can make the files again.
#[test]
#[ignore = "slow in a test build"]
fn the_committed_certificates_are_those_that_the_search_writes() {
    let (written, advice) = (&UP_TO_RANK_11.1, "run scripts/regenerate-certificates.sh");
    let hashes = fs::read_to_string(repository("certificates/HASHES")).unwrap();
    for (recorded, name) in hashes.lines().filter_map(|line| line.split_once("  ")) {
        assert_eq!(hash(&written[Path::new(name)]), recorded, "{name} differs: {advice}");
    }
    for (path, text) in written {
        assert!(COMMITTED.get(path).is_none_or(|committed| committed == text), "{path:?} differs: {advice}");
    }
}

#[test]
fn a_killed_run_resumes_and_trusts_no_file() {
    let folder = Folder::new();
    // The run cannot end by itself: it waits for ever to read this class of rank 7 from a pipe.
    let pipe = folder.path("certificates/classes/1-6.json");
    fs::create_dir_all(pipe.parent().unwrap()).unwrap();
    assert!(Command::new("mkfifo").arg(&pipe).status().unwrap().success());
    let mut command = folder.command(&["theorem", "--rank", "7", "--threads", "1"]);
    let mut child = command.stdout(Stdio::null()).stderr(Stdio::null()).spawn().unwrap();
    while !folder.path("certificates/classes/1-2-2.json").exists() {
        assert_eq!(child.try_wait().unwrap(), None);
        std::thread::sleep(std::time::Duration::from_millis(5));
    }
    child.kill().unwrap();
    assert_eq!(std::os::unix::process::ExitStatusExt::signal(&child.wait().unwrap()), Some(9));
    assert!(!folder.path("certificates/rank-7.json").exists());
    fs::remove_file(pipe).unwrap();
    folder.write("certificates/classes/1-2.json", folder.read("certificates/classes/1-1.json"));
    folder.write("certificates/classes/1-3.json", &folder.read("certificates/classes/1-3.json")[..200]);
    let resumed = folder.run(&["theorem", "--rank", "7"]).exits(0);
    assert!(!resumed.stderr.contains(" 0 proved") && !resumed.stderr.contains(" 0 verified"), "{}", resumed.stderr);
    let written = certificates(&folder.path("certificates"));
    assert!(RANK_7.iter().all(|(path, text)| written.get(path) == Some(text)));
    folder.run(&["theorem", "--rank", "7"]).exits(0).says(" 0 proved");
    folder.run(&["theorem", "--rank", "3", "--fresh"]).exits(0).says(" 0 verified");
}

#[test]
fn four_shards_join_into_the_theorem_and_three_do_not() {
    let folder = Folder::new();
    for (share, out) in [("1/4", "a"), ("2/4", "b"), ("3/4", "c"), ("4/4", "d")] {
        let shard = folder.run(&["theorem", "--rank", "7", "--shard", share, "--out", out]).exits(0);
        assert!(!shard.says("Partial result").stdout.contains("Theorem"));
    }
    let joined = folder.run(&["check", "a", "b", "c", "d", "--json"]).exits(0).json().pop().unwrap();
    assert_eq!(
        (&joined["status"], &joined["sha256"]),
        (&json!("verified"), &json!(hash(&RANK_7[Path::new("rank-7.json")])))
    );
    folder.run(&["check", "a", "b", "d"]).exits(2).says("shard 3/4 of the rank 7 theorem is missing");
}

#[test]
#[ignore = "needs GNU parallel"]
fn shards_run_side_by_side_under_gnu_parallel() {
    let folder = Folder::new();
    let job = [BINARY, "theorem", "--rank", "7", "--threads", "1", "--shard", "{}/4", ":::", "1", "2", "3", "4"];
    let output =
        Command::new("parallel").args(["--quote", "--jobs", "4"]).args(job).current_dir(folder.path("")).output();
    assert!(output.unwrap().status.success());
    folder.run(&["check", "certificates"]).exits(0).says("the 4 shards of rank 7: verified");
}

/// The Slurm script, as task `id` of the array from `min` to 2, with three CPUs.
#[cfg(unix)]
fn slurm_task(folder: &Folder, program: &str, id: &str, min: &str, arguments: &[&str]) -> crate::harness::Run {
    let mut command = Command::new(repository("scripts/slurm-theorem.sh"));
    let array = [("ID", id), ("MIN", min), ("MAX", "2"), ("COUNT", "2")];
    command.envs(array.map(|(name, value)| (format!("SLURM_ARRAY_TASK_{name}"), value)));
    command.env("SLURM_CPUS_PER_TASK", "3").env("IDEAL_CHOMP", program);
    command.args(arguments).current_dir(folder.path("")).output().unwrap().into()
}

#[cfg(unix)]
#[test]
fn the_slurm_script_makes_each_task_a_shard() {
    for more in [&[][..], &["--threads", "2"], &["--threads=2", "--fresh"]] {
        let folder = Folder::new();
        let task = |id, min| slurm_task(&folder, BINARY, id, min, &[&["5", "my results"], more].concat()).status;
        assert_eq!([task("1", "1"), task("2", "1"), task("0", "0")], [Some(0), Some(0), Some(2)], "{more:?}");
        folder.run(&["check", "my results"]).exits(0).says("the 2 shards of rank 5: verified");
    }
}

#[cfg(unix)]
#[test]
fn the_slurm_script_gives_a_task_a_thread_for_each_cpu_unless_it_is_told_otherwise() {
    let passed = |arguments: &[&str]| slurm_task(&Folder::new(), "echo", "2", "1", arguments).exits(0).stdout;
    assert_eq!(passed(&["1,3,4", "out"]), "theorem --class 1,3,4 --out out --shard 2/2 --threads=3\n");
    assert_eq!(passed(&["9", "out", "--threads", "7"]), "theorem --rank 9 --out out --threads 7 --shard 2/2\n");
}

#[test]
fn open_classes_are_listed_and_never_read_as_a_theorem() {
    let folder = Folder::new();
    folder.run(&["theorem", "--rank", "4"]).exits(0);
    let partial = folder.run(&["theorem", "--rank", "5", "--timeout", "0.000000001"]).exits(3).says("OPEN");
    assert!(!partial.stdout.contains("Theorem"));
    let checked = folder.run(&["check", "certificates/rank-5.json", "--json"]).exits(3).json().remove(0);
    assert_eq!(checked["status"], "partial");
    assert!(checked["open"].as_array().unwrap().contains(&json!([1, 2, 2])));
}

#[test]
fn a_rank_out_of_range_is_refused() {
    run(&["theorem", "--rank", "0"]).exits(2);
    run(&["theorem", "--rank", "60"]).exits(3).says("limit");
}
