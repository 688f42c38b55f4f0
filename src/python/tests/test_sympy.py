import pytest
import sympy
from sympy import GF, Dummy, Eq, IndexedBase, Poly, Rational, Symbol, groebner, symbols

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
        ([2 * x, x**2], {"over": "Z/4"}, "Z[x]/(4,2x,x^2)"),
        ([Poly(x**2 + 1, domain=GF(3)[y]), y], {}, "GF(3)[x,y]/(x^2+1,y)"),
        (Poly(x**2 + 1, modulus=3), {"over": "F_3"}, "GF(3)[x]/(x^2+1)"),
        (groebner([0], x, modulus=3), {}, "GF(3)[x]"),
        (x**2 + 1, {"over": "Q[i]"}, "Q[i][x]/(x^2+1)"),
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


@pytest.mark.parametrize(
    "relation",
    [
        *(
            x - 0.5,
            x + (y + 0.5) * y - y * (y + 1) + y / 2,
            x - sympy.sqrt(2),
            1 / x,
            sympy.sin(x),
            x - sympy.pi,
            x**2 + sympy.I,
            x**t,
            sympy.oo * x,
        ),
        *(IndexedBase("A") ** 2, IndexedBase("A")[1] ** 2, sympy.MatrixSymbol("M", 2, 2), x > 0),
        *(Symbol("N", commutative=False) ** 2, Poly(sympy.sin(x)), Poly(t * x, x, field=True)),
        *(Poly(x**2 - 2, extension=sympy.sqrt(2)), Poly(x**2 + 1, gaussian=True), Poly(x**2 + 1, domain="RR")),
    ],
)
def test_what_is_no_exact_polynomial_is_refused(relation):
    with pytest.raises(ic.InputError):
        ic.prove([relation])


def test_nothing_is_guessed():
    with pytest.raises(ic.InputError):
        ic.prove(ic.ring([x * y], variables=[x]))
    with pytest.raises(ic.InputError):
        ic.prove([Poly(x**2, modulus=3), Poly(y**2, modulus=5)])
    with pytest.raises(ic.InputError):
        ic.ring([x * t], variables=[x, t], parameters=[t])
    with pytest.raises(ic.InputError):
        ic.ring([x**2, Symbol("x", real=True) ** 2], parameters="x")


@pytest.mark.parametrize(("modulus", "over"), [(3, "QQ"), (3, "K"), (3, "GF(9)"), (4, "GF(4)"), (4, "Z")])
def test_a_field_may_not_contradict_a_domain(modulus, over):
    for f in (Poly(x**2, modulus=modulus), Poly(x**2, domain=GF(modulus)[y])):
        with pytest.raises(ic.InputError, match="modulus"):
            ic.ring(f, over=over)


def test_a_composite_modulus_is_no_field():
    c = ic.prove(Poly(x, x, modulus=4))
    assert (c.summary["ring"], c.winner(), c.move()) == ("Z[x]/(4, x)", "A", 2)


def test_text_is_not_cut_into_letters():
    xy = Symbol("xy")
    assert ic.prove(ic.ring(xy**3, variables="xy")).rank() == 3
    assert ic.ring(x**2, variables="y, x").text == "K[y,x]/(x^2)"


def test_no_name_of_the_core_is_another_symbol_of_the_user():
    u, v = symbols("x2 x1")
    assert ic.ring([u, v**2], variables=[u, v, Symbol("e")]).text == "K[y1,y2,y3]/(y1, y2^2)"
    a = Symbol("a")
    c = ic.prove(x**2 + 1, parameters=[a])
    assert c.move().free_symbols == {x, Symbol("a'")}


@pytest.mark.parametrize("ring", ["GF(3)[x,y]/(x^3,y^3)", ic.ring([x**3, y**3], over="GF(3)")])
def test_a_move_is_read_as_strictly_as_a_relation(ring):
    strays = [Symbol("xy"), Symbol("x2"), Dummy("x"), Symbol("x", commutative=False), IndexedBase("x")]
    for move in [*strays, 2.0 * x, Poly(x, modulus=2), Poly(x, domain=GF(5)[y]), x + Symbol("x", real=True)]:
        with pytest.raises(ic.InputError):
            ic.play(ring).play(move)
    for move in (x * y, Poly(x * y, modulus=3), Poly(x * y, x), 4 * x * y):
        assert str(ic.play(ring).play(move)) == "x*y"


def test_the_machines_move_with_a_root_can_be_played():
    game = ic.play(Symbol("a") ** 2 + Symbol("I") ** 2 - 1)
    advice = game.advice()
    assert advice.notes and game.play(advice.move) == advice.move


def test_a_long_move_comes_back():
    move = sympy.Add(*(x**i * y**j for i in range(1, 40) for j in range(30)))
    assert ic.ring([x, y]).element(ic.ring([x, y]).written(move)) == move
