"""An argument that makes no sense raises InputError, and nothing else."""

from fractions import Fraction
from pathlib import Path

import numpy
import pytest
import sympy

import ideal_chomp as ic

RING = "K[x,y]/(x^2,y^2)"
NEVER_RIGHT = [object(), 2j, "\ud800", [[None]], {None: 1}, sympy.QQ, Path("no such file")]
X = sympy.Symbol("x")
# Each place for an argument, and what is wrong there in particular.
PLACES = {
    "game": (ic.prove, [None, 3.5, 4, b"R4", [], ["R4"], sympy.Matrix([X]), [X, "y"], [X, None], sympy.true]),
    "other game": (lambda a: ic.prove(RING, a), [None]),
    "board": (ic.board, [None, (3, 4)]),
    "play": (ic.play, [None]),
    "explain": (ic.explain, [None]),
    "games": (ic.prove_each, [None, "R4", X]),
    "parameters": (lambda a: ic.prove(RING, parameters=a), [None, [None], [3], X]),
    "variables": (lambda a: ic.ring(X, variables=a), [3, [3], [X, X], [X**2], X]),
    "over": (lambda a: ic.ring(X, over=a), [3, "GF(6)", "2x2 + K", "K["]),
    "characteristic": (lambda a: ic.prove(RING, characteristic=a), [-2, 2.0, True, 10**5000]),
    "winner": (lambda a: ic.prove(RING).winner(a), [-2, 2.0]),
    "grundy": (lambda a: ic.prove(RING, grundy=a), [None, "no"]),
    "all moves": (lambda a: ic.prove(RING, moves=a), ["xy", ["x"]]),
    "move": (lambda a: ic.prove(RING, move=a), [0.5, b"x", True, 10**5000]),
    "ending": (lambda a: ic.prove(RING, RING, ending=a), [None, 1]),
    "timeout": (lambda a: ic.prove(RING, timeout=a), [-1, "1", float("nan"), 10**400]),
    "limits": (lambda a: ic.prove(RING, limits=a), [-1, 0, 1.5, None, True]),
    "rank": (ic.theorem, [-1, 0, 2.0, "6", None]),
    "class": (ic.hilbert_class, [[1, 1, 2], [], [2], [1, 0], [1, -2], [1, 2.0], [1, 10**30], "12", b"\1\2", 1]),
    "source": (ic.check, [None, 3, Path("."), Path("\0")]),
    "parts": (lambda a: ic.check(ic.prove(RING).to_json(), a), [None, "{}", b"{}", [Path("no such file")]]),
    "format": (lambda a: ic.explain(RING, a), [None]),
    "moves": (lambda a: ic.replay(RING, moves=a), [None, "xy", b"xy", X, sympy.ring("x", sympy.QQ)[1]]),
    "roots": (lambda a: ic.replay(RING, moves=[], roots=a), [None, "s", [2]]),
    "a turn": (lambda a: ic.play(RING).play(a), [None, 0.5]),
    "adjoin": (lambda a: ic.play(RING).adjoin(a), [None, "s^2000-2"]),
}


@pytest.mark.parametrize(("call", "wrong"), PLACES.values(), ids=PLACES)
def test_a_bad_argument_is_bad_input(call, wrong):
    for argument in NEVER_RIGHT + wrong:
        with pytest.raises(ic.InputError):
            call(argument)


def test_numbers_and_lists_may_be_of_any_library():
    five = numpy.int64(5)
    c = ic.prove(RING, characteristic=five, grundy=numpy.True_, timeout=Fraction(60), limits=sympy.Integer(10**30))
    assert (c.grundy(five), c.winner("5"), c.winner(7)) == (2, "A", None)
    assert ic.hilbert_class(numpy.array([1, 2])).sha256 == ic.hilbert_class(n for n in (1, 2)).sha256
    assert ic.theorem(10**30).status == "undecided"
    assert (ic.play("2x3").play([numpy.int8(2), 3]), ic.play("Z/12").play(numpy.int8(2))) == ("(2,3)", "2")
