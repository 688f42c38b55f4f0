"""Compiles all the mutants of mutants.json into one build, and runs the tests with each switched on in turn.

A function gets a copy of its body for each of its mutants, and the variable MUTANT picks one. So a mutant costs a few
of the tests that reach its function, where `cargo mutants` would build the crate again. tests/fuzz/mutants runs this
in its copy of the repository.
"""

import json
import os
import re
import subprocess
import sys
import tempfile
from collections import Counter, defaultdict
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from itertools import accumulate
from pathlib import Path
from subprocess import DEVNULL
from typing import Any

CRATE = Path("src/checker")
ROOTS = ["lib.rs", "kernel/lib.rs", "kernel/main.rs"]
# With no mutant, each function says once that it is reached.
SWITCH = """
fn mutant(function: usize) -> usize {
    use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
    static NUMBER: std::sync::LazyLock<usize> =
        std::sync::LazyLock::new(|| std::env::var("MUTANT").unwrap().parse().unwrap());
    static REACHED: [AtomicBool; 1 << 16] = [const { AtomicBool::new(false) }; 1 << 16];
    if *NUMBER == 0 && !REACHED[function].swap(true, Relaxed) {
        let mut file = std::fs::File::options().append(true).open(std::env::var("REACHED").unwrap()).unwrap();
        std::io::Write::write_all(&mut file, format!("{function} ").as_bytes()).unwrap();
    }
    *NUMBER
}
"""
# The key under which equivalent.tsv explains every mutant inside the brackets of one of these calls.
COST = "the amount of a charge or a footprint"
# The arms of a switch must have one type.
BOXED = {
    "-> impl Iterator": "{} => Box::new({}) as Box<dyn Iterator<Item = _>>,",
    "-> (usize, impl": "{} => {{ let (a, b) = {}; (a, Box::new(b) as Box<dyn Iterator<Item = _>>) }},",
}
# Up to the brace of the body. A pattern among the parameters has a colon after its braces.
SIGNATURE = re.compile(r"\bfn (?:[^{]|\{[^{}]*\}:)*")
CHARGE = re.compile(r"(?:\.charge|\.grow|Footprint::of::<\w+>)\(")

Json = dict[str, Any]
Span = tuple[int, int]
# A test program, the folder of its crate, and the name of a test in it.
Test = tuple[str, str, str]


@dataclass(frozen=True)
class Mutant:
    number: int
    # Names the mutant without its line, so that it outlasts edits elsewhere.
    key: str
    file: str
    line: int
    span: Span
    replacement: str
    function: Span
    returns: str
    is_cost: bool


def offsets(source: str, span: Json) -> Span:
    lines = source.splitlines(keepends=True)
    start, end = (sum(map(len, lines[: at["line"] - 1])) + at["column"] - 1 for at in (span["start"], span["end"]))
    return start, end


def is_cost(source: str, place: int) -> bool:
    calls = [call.end() for call in CHARGE.finditer(source, 0, place)]
    depths = accumulate({"(": 1, ")": -1}.get(character, 0) for character in source[max(calls, default=0) : place])
    return bool(calls) and -1 not in depths


def read_mutants() -> list[Mutant]:
    """Numbered from 1. A mutant of a constant is left out: no switch can stand there."""
    mutants, seen = [], Counter[str]()
    listed = [entry for entry in json.loads(Path("mutants.json").read_text()) if entry["function"]]
    for number, entry in enumerate(listed, 1):
        file, function, source = entry["file"], entry["function"], Path(entry["file"]).read_text()
        change = " ".join(entry["name"].split(": ", 1)[1].replace("r#new", "new").split())
        key = f"{Path(file).relative_to(CRATE)}: {change}"
        seen[key] += 1
        mutant = Mutant(
            number=number,
            key=key if seen[key] == 1 else f"{key} ({seen[key]})",
            file=file,
            line=entry["span"]["start"]["line"],
            span=offsets(source, entry["span"]),
            replacement=entry["replacement"],
            function=offsets(source, function["span"]),
            is_cost=is_cost(source, offsets(source, entry["span"])[0]),
            returns=function["return_type"],
        )
        mutants.append(mutant)
    return mutants


def switched(source: str, mutants: list[Mutant]) -> tuple[str, list[Mutant | None]]:
    """The source with these mutants in it, and the mutant to which each of its lines belongs."""
    functions = defaultdict(list)
    for mutant in mutants:
        functions[mutant.function].append(mutant)
    pieces: list[tuple[str, Mutant | None]] = []
    done = 0
    for (start, end), own in sorted(functions.items()):
        signature = SIGNATURE.search(source, start)
        assert signature and start >= done, "a function is inside another"
        body = signature.end()
        arm = next((arm for start, arm in BOXED.items() if own[0].returns.startswith(start)), "{} => {},")
        pieces.append((source[done:body] + f"{{ match crate::mutant({own[0].number}) {{", None))
        for mutant in own:
            first, last = mutant.span
            changed = f"{source[body:first]} {mutant.replacement} {source[last:end]}"
            pieces.append((arm.format(mutant.number, changed), mutant))
        pieces.append((arm.format("_", source[body:end]) + "} }", None))
        done = end
    pieces.append((source[done:], None))
    return "\n".join(text for text, _ in pieces), [owner for text, owner in pieces for _ in text.split("\n")]


def cargo(*arguments: str) -> list[Json]:
    command = ["cargo", *arguments, "-pideal-chomp-checker", "-pideal-chomp-kernel", "--message-format=json"]
    output = subprocess.run(command, stdout=subprocess.PIPE, text=True, check=False).stdout
    return [json.loads(line) for line in output.splitlines()]


def blamed(messages: list[Json], owners: dict[str, list[Mutant | None]]) -> set[Mutant]:
    """The mutants in whose lines the compiler finds an error."""
    errors = [message["message"] for message in messages if message["reason"] == "compiler-message"]
    errors = [error for error in errors if error["level"] == "error"]
    broken = set()
    for span in (span for error in errors for span in error["spans"] if span["is_primary"]):
        while span["expansion"]:
            span = span["expansion"]["span"]
        if span["file_name"] in owners and (owner := owners[span["file_name"]][span["line_start"] - 1]):
            broken.add(owner)
    if not broken:
        sys.exit("the build fails without a mutant:\n" + "".join(error["rendered"] for error in errors))
    return broken


def build(mutants: list[Mutant]) -> tuple[list[Mutant], list[tuple[str, str]]]:
    """Drops the mutants that do not compile. Gives the others, and the test programs with their folders."""
    roots = {str(CRATE / root) for root in ROOTS}
    sources = {file: Path(file).read_text() for file in roots | {mutant.file for mutant in mutants}}
    for command in (["check"], ["test", "--no-run"]):
        while True:
            owners = {}
            for file, source in sources.items():
                text, owners[file] = switched(source, [mutant for mutant in mutants if mutant.file == file])
                if file in roots:
                    text = "#![allow(warnings, arithmetic_overflow, unconditional_panic)]" + text + SWITCH
                if Path(file).read_text() != text:
                    Path(file).write_text(text)
            messages = cargo(*command)
            if messages[-1]["success"]:
                break
            broken = blamed(messages, owners)
            mutants = [mutant for mutant in mutants if mutant not in broken]
    tests = [message for message in messages if message.get("executable") and message["profile"]["test"]]
    return mutants, [(test["executable"], str(Path(test["manifest_path"]).parent)) for test in tests]


def run(test: Test, number: int, seconds: int, reached: str = "") -> tuple[bool, float]:
    """Whether a test passes within so much CPU time, and the time that it took."""
    environment = os.environ | {
        "MUTANT": str(number),
        "REACHED": reached,
        # The copies make stack frames larger.
        "RUST_MIN_STACK": str(64 << 20),
        "RUST_BACKTRACE": "0",
        "INSTA_UPDATE": "no",
        "INSTA_OUTPUT": "none",
        "INSTA_WORKSPACE_ROOT": os.getcwd(),
    }
    program, folder, name = test
    command = ["prlimit", f"--cpu={seconds}", f"--as={4 << 30}", "--core=0", program, "--exact", name]
    process = subprocess.Popen(command, cwd=folder, env=environment, stdout=DEVNULL, stderr=DEVNULL)
    _, process.returncode, usage = os.wait4(process.pid, 0)
    return process.returncode == 0, usage.ru_utime + usage.ru_stime


def survey(programs: list[tuple[str, str]]) -> dict[Test, tuple[float, set[int]]]:
    """The time of each test, and the functions that it reaches, by the number of the first mutant of each."""
    tests = {}
    for program, folder in programs:
        for name in re.findall(r"(.*): test", subprocess.check_output([program, "--list"], text=True)):
            with tempfile.NamedTemporaryFile("r") as reached:
                passed, time = run((program, folder, name), 0, 600, reached.name)
                tests[program, folder, name] = time, set(map(int, reached.read().split()))
            if not passed:
                sys.exit(f"{name} fails without a mutant")
    return tests


def is_caught(mutant: Mutant, times: dict[Test, float], catches: Counter[Test]) -> bool:
    """The tests that have caught most for their time go first."""
    for test in sorted(times, key=lambda test: times[test] / (1 + 20 * catches[test])):
        if not run(test, mutant.number, int(2 + 5 * times[test]))[0]:
            catches[test] += 1
            return True
    return False


def main() -> None:
    pattern = sys.argv[1] if sys.argv[1:] else ""
    listed = [mutant for mutant in read_mutants() if re.search(pattern, mutant.key)]
    explained = {line.split("\t")[0] for line in Path("tests/fuzz/equivalent.tsv").read_text().splitlines()[1:]}
    costs = [mutant for mutant in listed if mutant.is_cost and COST in explained]
    mutants, programs = build([mutant for mutant in listed if mutant not in costs])
    tests, catches = survey(programs), {mutant.file: Counter[Test]() for mutant in mutants}
    first = {(mutant.file, mutant.function): mutant.number for mutant in reversed(mutants)}

    def survives(mutant: Mutant) -> bool:
        function = first[mutant.file, mutant.function]
        times = {test: time for test, (time, reached) in tests.items() if function in reached}
        caught = is_caught(mutant, times, catches[mutant.file])
        if not caught and mutant.key not in explained:
            print(f"survives, at line {mutant.line}\t{mutant.key}", flush=True)
        return not caught

    with ThreadPoolExecutor(os.cpu_count()) as pool:
        survivors = {mutant.key for mutant, alive in zip(mutants, pool.map(survives, mutants), strict=True) if alive}
    stale = {key for key in explained - survivors - {COST} if re.search(pattern, key)}
    for key in sorted(stale):
        print(f"is explained, but does not survive\t{key}")
    print(
        f"{len(listed)} mutants: {len(costs)} change only a cost, "
        f"{len(listed) - len(costs) - len(mutants)} do not compile, {len(mutants) - len(survivors)} are caught, "
        f"{len(survivors & explained)} are equivalent, {len(survivors - explained)} are unexplained"
    )
    sys.exit(bool(stale or survivors - explained))


if __name__ == "__main__":
    main()
