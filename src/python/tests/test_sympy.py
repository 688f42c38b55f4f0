import pytest
import sympy
from sympy import Eq, Poly, Rational, Symbol, groebner, symbols

import ideal_chomp as ic

x, y, t = symbols("x y t")


@pytest.mark.parametrize(
    ("relations", "options", "text"),
    [
        ([x**2, y**2], {}, "K[x,y]/(x^2,y^2)"),
        (x**2 + 1, {"over": "QQ"}, "QQ[x]/(x^2+1)"),
        (Eq(y**2, x**3), {}, "K[x,y]/(y^2-x^3)"),
        ([x**2], {"variables": [y, x]}, "K[y,x]/(x^2)"),
        (Poly(x**2, x, y), {}, "K[x,y]/(x^2)"),
        (Poly(x**2 + 2, x, modulus=5), {}, "GF(5)[x]/(x^2+2)"),
        (groebner([x**2, y**3], x, y, modulus=3), {}, "GF(3)[x,y]/(x^2,y^3)"),
        ([x**2 - Rational(1, 6)], {}, "K[x]/(x^2-1/6)"),
        ([4, 2 * x, x**2], {"over": "Z"}, "Z[x]/(4,2x,x^2)"),
    ],
)
def test_polynomials_mean_the_same_as_text(relations, options, text):
    assert ic.prove(ic.ring(relations, **options)).sha256 == ic.prove(text).sha256


def test_moves_are_in_the_users_own_symbols():
    u, v = Symbol("a b); K[", positive=True), Symbol("I")
    assert ic.prove([u**2, v**2]).move() == u * v
    game = ic.play([u**2, v**2])
    assert (game.play(u), game.reply().move) == (u, v)
    assert ic.prove([x**3], move=x).move() == x


def test_a_chosen_root_is_a_symbol_with_its_equation():
    c = ic.prove(x**2 + y**2 - 1)
    (name,), (root,) = c.choice().names, c.choice().roots
    assert name in c.move().free_symbols and sympy.degree(root, name) == 2


def test_parameters():
    strata = ic.prove([x**2 - t * x, x * y, y**2], parameters=[t]).strata
    assert [(s.when[0].polynomial, s.winner) for s in strata] == [(t, "B"), (t, "A")]


@pytest.mark.parametrize("relation", [x - 0.5, x - sympy.sqrt(2), 1 / x, sympy.sin(x), x - sympy.pi, x**2 + sympy.I])
def test_what_is_no_exact_polynomial_is_refused(relation):
    with pytest.raises(ic.InputError):
        ic.prove([relation])


def test_nothing_is_guessed():
    with pytest.raises(ic.InputError):
        ic.prove(ic.ring([x * y], variables=[x]))
    with pytest.raises(ic.InputError):
        ic.prove([Poly(x**2, modulus=3), Poly(y**2, modulus=5)])
