"""What a call from Python adds to the library's own time: `python benches/python.py`, with the package installed.

It runs `cargo bench --bench calls` for the other side.
"""

import statistics
import subprocess
import timeit
from functools import partial

import ideal_chomp as ic

CALLS = 2001


def main() -> None:
    native = subprocess.run(["cargo", "bench", "-q", "--bench", "calls"], capture_output=True, text=True, check=True)
    print("| ring | Rust | Python | added | ratio |\n| --- | --- | --- | --- | --- |")
    for line in native.stdout.splitlines():
        ring, seconds = line.split("\t")
        rust = float(seconds) * 1e3
        python = statistics.median(timeit.repeat(partial(winner, ring), number=1, repeat=CALLS)) * 1e3
        print(f"| `{ring}` | {rust:.2f} ms | {python:.2f} ms | {python - rust:.2f} ms | {python / rust:.2f} |")


def winner(ring: str) -> str | None:
    return ic.prove(ring).winner()


if __name__ == "__main__":
    main()
