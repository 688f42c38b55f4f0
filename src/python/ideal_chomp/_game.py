"""A game that is played a move at a time."""

import json
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

from . import _native
from ._arguments import limits_as_errors, several, task, text
from ._notation import Subject, subject_of
from ._questions import Ending
from ._results import Player, Undecided
from ._subjects import ring


@dataclass(frozen=True)
class Advice:
    """The machine's move. `wins` says whether the player to move is certified to win, and `hint` whether by this move.

    `notes` give the equations of any roots that the move is written with. `text` is the move as `Game.play` reads it.
    """

    move: Any
    text: str
    wins: bool | None
    hint: str
    notes: tuple[str, ...]


@dataclass(frozen=True)
class Mistake:
    """A move that turned a certified win into a certified loss. Moves are numbered from 1."""

    number: int
    player: Player
    played: Any
    better: Any


class Game:
    """A game in which either side may be played by hand or by the machine. `play` starts one."""

    def __init__(self, native: _native.Game, subject: Subject) -> None:
        self._native = native
        self._subject = subject

    def __repr__(self) -> str:
        return self._native.position().rstrip()

    @property
    def rules(self) -> str:
        """How to move, and what the machine's play rests on."""
        return self._native.rules()

    @property
    def moves(self) -> list[Any]:
        """The moves so far."""
        return [self._subject.element(move) for move in self._native.moves()]

    @property
    def turn(self) -> Player:
        """Who is to move."""
        return self._native.turn()

    @property
    def winner(self) -> Player | None:
        """Who has won, once the game is over."""
        return self._native.winner()

    def play(self, move: Any) -> Any:
        """Makes a move, and gives it back. One that is not legal, or is past a limit, raises `InputError`."""
        with limits_as_errors():
            return self._subject.element(self._native.enter(self._subject.written(move)))

    def advice(self) -> Advice | None:
        """What the machine would play. There is nothing once the game is over."""
        found = self._native.advice()
        if found is None:
            return None
        move, wins, hint, notes = found
        return Advice(self._subject.element(move), move, wins, hint, tuple(notes))

    def reply(self) -> Advice | None:
        """Lets the machine move."""
        advice = self.advice()
        if advice is not None:
            self.play(advice.text)
        return advice

    def undo(self) -> Any:
        """Takes back the last move, if there is one, and gives it."""
        move = self._native.undo()
        return move and self._subject.element(move)

    def adjoin(self, polynomial: str) -> str:
        """Gives a closed field a root of a polynomial in one new letter, for use in later moves."""
        with limits_as_errors():
            return self._native.adjoin(text("the polynomial of a root", polynomial))

    def first_mistake(self) -> Mistake | None:
        """The first move that is known to have thrown a win away."""
        found = self._native.first_mistake()
        if found is None:
            return None
        number, player, played, better = found
        return Mistake(number, player, self._subject.element(played), better and self._subject.element(better))


def play(
    game: Any, *others: Any, characteristic: int | None = None, ending: Ending = "first", timeout: float | None = None
) -> Game | Undecided:
    """Starts a game on a ring, a board or a sum. One over K is played in one characteristic, by default 0.

    `timeout` holds for each position that the machine is asked about. A game past a limit is `Undecided`.

    >>> game = play("K[x]/(x^3)")
    >>> game.play("x^2"), game.reply().move, game.first_mistake().better
    ('x^2', 'x', 'x')
    """
    subjects, asked = _start((game, *others), characteristic, timeout)
    try:
        native = _native.Game([subject.typed for subject in subjects], text("the ending", ending), asked)
    except _native.Open as reason:
        return Undecided(str(reason))
    return Game(native, subject_of(subjects))


def replay(
    game: Any,
    *others: Any,
    moves: Iterable[Any],
    roots: Iterable[str] = (),
    characteristic: int | None = None,
    ending: Ending = "first",
    timeout: float | None = None,
) -> dict[str, Any] | Undecided:
    """Judges a game that was played, and gives the JSON object of the command `replay`.

    `roots` are polynomials in one new letter each, whose roots the moves may use.

    >>> replay("3x4", moves=[(2, 3), (1, 4)])["legal"], replay("K[x]/(x^3)", moves=["x^2"])["first_mistake"]
    (True, 1)
    """
    subjects, asked = _start((game, *others), characteristic, timeout)
    typed = [subject.typed for subject in subjects]
    written = [subject_of(subjects).written(move) for move in several("moves", moves)]
    equations = [text("the polynomial of a root", root) for root in several("roots", roots)]
    try:
        return dict(json.loads(_native.replay(typed, text("the ending", ending), written, equations, asked)))
    except _native.Open as reason:
        return Undecided(str(reason))


def _start(games: Iterable[Any], p: int | None, timeout: float | None) -> tuple[list[Subject], _native.Task]:
    return [ring(game) for game in games], task(timeout=timeout, characteristic=p)
