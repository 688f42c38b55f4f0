//! pdflatex and Graphviz accept every kind of explanation, and show names as they were typed.

use std::process::Command;

use super::{AWKWARD_FILE, awkward, every_kind, write};
use crate::harness::{Folder, Run};

fn tool(folder: &Folder, program: &str, arguments: &[&str]) -> Run {
    Run::from(Command::new(program).args(arguments).current_dir(folder.path("")).output().unwrap()).exits(0)
}

#[test]
#[ignore = "needs pdflatex and pdftotext"]
fn latex_compiles() {
    let folder = awkward();
    let compile =
        || tool(&folder, "pdflatex", &["-interaction=nonstopmode", "-halt-on-error", "-no-shell-escape", "proof.tex"]);
    for arguments in every_kind(&folder) {
        write(&folder, &arguments, "proof.tex");
        compile();
        compile();
        let log = String::from_utf8_lossy(&std::fs::read(folder.path("proof.log")).unwrap()).into_owned();
        assert!(!log.contains("undefined") && !log.contains("Missing character"), "{arguments:?}:\n{log}");
        if arguments == [AWKWARD_FILE] {
            // The default fonts draw an underscore as a rule, and curl the apostrophe.
            let shown = tool(&folder, "pdftotext", &["proof.pdf", "-"]).stdout.replace('’', "'");
            let letters = |text: &str| text.replace(['_', ' ', '\n'], "");
            assert!(letters(&shown).contains(&letters(AWKWARD_FILE)), "{shown}");
            assert!(shown.contains('ξ') && shown.contains("U+0416"), "{shown}");
        }
    }
}

#[test]
#[ignore = "needs Graphviz"]
fn graphviz_renders() {
    let folder = awkward();
    for arguments in every_kind(&folder) {
        write(&folder, &arguments, "proof.dot");
        let drawn = tool(&folder, "dot", &["-Tsvg", "proof.dot"]);
        assert!(drawn.stderr.is_empty() && drawn.stdout.contains("class=\"edge\""), "{arguments:?}: {}", drawn.stderr);
        if arguments == [AWKWARD_FILE] {
            let escapes = [("&", "&amp;"), ("<", "&lt;"), (">", "&gt;"), ("\"", "&quot;"), ("'", "&#39;")];
            drawn
                .says(&escapes.iter().fold(AWKWARD_FILE.to_owned(), |text, (from, to)| text.replace(from, to)))
                .says("a_b");
        }
    }
}
