"""The questions that have a certificate as their answer."""

import os
from collections.abc import Iterable
from pathlib import Path
from typing import Any, Literal, TypedDict

from . import _native
from ._arguments import mismatch, positive, several, task, text
from ._native import InputError, Task
from ._notation import Subject
from ._results import Certificate, Format, Result, Undecided, answer
from ._subjects import ring, staircase

Ending = Literal["first", "normal", "misere"]
Source = str | bytes | os.PathLike[str]


def prove(
    game: Any,
    *others: Any,
    parameters: Iterable[Any] = (),
    characteristic: int | None = None,
    grundy: bool = False,
    move: Any = None,
    moves: bool = False,
    ending: Ending = "first",
    timeout: float | None = None,
    limits: int = 1,
) -> Result:
    """Decides a ring, a board or the sum of several games, and has the checker verify the proof.

    A game is anything that `ring` reads, or what `ring` or `staircase` gives. `characteristic` narrows the claim.
    `grundy`, `move` and `moves` also certify the Grundy value, the effect of a first move, and every winning one.
    `timeout` is in seconds, and `limits` multiplies those of the checker. Bad input raises `InputError`.

    >>> prove("K[x]/(x^5)", grundy=True).grundy()
    4
    >>> prove("K[x]/(x^3)", "2x2").winner()
    'B'
    """
    subjects = [ring(game, parameters=parameters), *map(ring, others)]
    asked = task(
        timeout=timeout,
        limits=limits,
        grundy=grundy,
        characteristic=characteristic,
        first_move=None if move is None else subjects[0].written(move),
        moves=moves,
    )
    typed = [subject.typed for subject in subjects]
    return answer(lambda: _native.prove(typed, text("the ending", ending), asked), subjects, limits)


def board(
    shape: Any,
    *others: Any,
    grundy: bool = False,
    ending: Ending = "first",
    timeout: float | None = None,
    limits: int = 1,
) -> Result:
    """Decides classical Chomp on a board, on the staircase of a monomial ideal, or on the sum of several.

    >>> board("3x4").moves()
    [(2, 3)]
    """
    return prove(*map(staircase, (shape, *others)), grundy=grundy, ending=ending, timeout=timeout, limits=limits)


def theorem(rank: int = 6, *, timeout: float | None = None, limits: int = 1) -> Result:
    """Decides every algebra up to a rank, over every algebraically closed field. `timeout` holds for each class."""
    asked = task(timeout=timeout, limits=limits)
    return answer(lambda: _native.theorem(positive("the rank", rank), asked), limits=limits)


def hilbert_class(hilbert: Iterable[int], *, timeout: float | None = None, limits: int = 1) -> Result:
    """Decides the local algebras with one Hilbert function. One that no algebra has raises `InputError`."""
    counts = [positive("each value of a Hilbert function", count) for count in several("a Hilbert function", hilbert)]
    return answer(lambda: _native.hilbert_class(counts, task(timeout=timeout, limits=limits)), limits=limits)


def _path(source: os.PathLike[str]) -> Path:
    try:
        return Path(os.fsdecode(source))
    except TypeError as error:
        raise InputError(str(error)) from None


def _bytes(source: object) -> bytes:
    if isinstance(source, os.PathLike):
        path = _path(source)
        try:
            return path.read_bytes()
        except (OSError, ValueError) as error:
            raise InputError(f"a file cannot be read: {error}") from None
    if isinstance(source, str):
        return text("a certificate", source).encode()
    if isinstance(source, bytes | bytearray):
        return bytes(source)
    raise mismatch("a certificate to check", "text, bytes or a Path", source)


def check(source: Source, parts: Iterable[Source] = (), *, timeout: float | None = None, limits: int = 1) -> Result:
    """Verifies the text of a certificate, or the file at a `Path`. A theorem needs its `parts`.

    If none are given for a `Path`, they are looked for in its folder and in the folders directly inside that.
    Raises `Rejected` if the proof is wrong. Past a limit the result is `Undecided`.
    """
    asked, files = task(timeout=timeout, limits=limits), [_bytes(part) for part in several("parts", parts)]
    if isinstance(source, os.PathLike) and not files:
        return answer(lambda: _native.check_file(_path(source), asked), limits=limits)
    return answer(lambda: _native.check(_bytes(source), files, asked), limits=limits)


def explain(game: Any, format: Format = "text", *, timeout: float | None = None) -> str:
    """The proof for people, of a `Certificate` or of a game that is decided first. If it is not, that is the text."""
    result = game if isinstance(game, Certificate | Undecided) else prove(game, timeout=timeout)
    return result.explain(format, timeout=timeout) if isinstance(result, Certificate) else str(result)


def _each(games: Iterable[Any], asked: Task) -> list[tuple[Subject, Result | Exception]]:
    subjects = [ring(game) for game in several("games", games)]

    def result(subject: Subject, found: _native.Certificate | Exception) -> Result | Exception:
        if isinstance(found, _native.Certificate):
            return Certificate(found, [subject])
        return Undecided(str(found)) if isinstance(found, _native.Open) else found

    found = _native.prove_each([subject.typed for subject in subjects], asked)
    return [(subject, result(subject, one)) for subject, one in zip(subjects, found, strict=True)]


def prove_each(
    games: Iterable[Any], *, characteristic: int | None = None, grundy: bool = False, timeout: float | None = None
) -> list[Result]:
    """Like `prove` on each game, on all cores. `timeout` holds for each."""
    results = []
    for _, result in _each(games, task(timeout=timeout, grundy=grundy, characteristic=characteristic)):
        if isinstance(result, Exception):
            raise result
        results.append(result)
    return results


class Row(TypedDict):
    """A verdict in the ring's own characteristic, or else in 0. `exceptions` has those with another winner."""

    ring: str
    status: str
    winner: str | None
    exceptions: dict[int, str]
    grundy: int | None
    rank: int | None
    hilbert: tuple[int, ...] | None
    move: Any
    sha256: str | None
    reason: str | None


def table(
    games: Iterable[Any], *, characteristic: int | None = None, grundy: bool = False, timeout: float | None = None
) -> list[Row]:
    """Like `prove_each`, as rows that `pandas.DataFrame` takes. Text that cannot be read gets the status "error"."""

    def row(subject: Subject, found: Result | Exception) -> Row:
        if isinstance(found, Exception) and not isinstance(found, InputError):
            raise found
        result = Undecided(str(found)) if isinstance(found, InputError) else found
        summary = result.summary if isinstance(result, Certificate) else {}
        winners = summary["winner"] if isinstance(summary.get("winner"), dict) else {}
        return Row(
            ring=summary.get("ring", subject.text),
            status="error" if isinstance(found, InputError) else result.status,
            winner=result.winner(),
            exceptions={int(p): winner for p, winner in winners.items() if p != "otherwise"},
            grundy=result.grundy(),
            rank=result.rank(),
            hilbert=result.hilbert(),
            move=result.move(),
            sha256=result.sha256,
            reason=result.reason if isinstance(result, Undecided) else None,
        )

    return [row(*pair) for pair in _each(games, task(timeout=timeout, grundy=grundy, characteristic=characteristic))]
