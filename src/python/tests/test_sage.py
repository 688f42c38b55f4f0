import pytest
from sage.all__sagemath_singular import GF, QQ, RR, ZZ, PolynomialRing, TermOrder, Zmod

import ideal_chomp as ic


def test_moves_lie_in_the_users_ring():
    ring = PolynomialRing(QQ, "alpha,I")
    u, v = ring.gens()
    ideal = ring.ideal(u**2, v**2)
    quotient = ring.quotient(ideal)
    for given, parent in [(ideal, ring), (quotient, quotient)]:
        move = ic.prove(given).move()
        assert move.parent() is parent and move == parent(u * v)
    game = ic.play(quotient)
    assert (game.play(quotient.gen(0)), game.reply().move) == quotient.gens()


def test_rings_mean_the_same_as_text():
    x, y = PolynomialRing(QQ, "x,y").gens()
    s, t = PolynomialRing(QQ, "x,y", order="negdegrevlex").gens()
    u, z, w = (PolynomialRing(base, "x").gen() for base in (GF(5), ZZ, Zmod(4)))
    cases = [
        (x.parent(), "QQ[x,y]"),
        (x.parent().ideal(x**2 - y / 2, y**2), "QQ[x,y]/(x^2-y/2, y^2)"),
        (x.parent().quotient(x**2).ideal(y**3), "QQ[x,y]/(x^2, y^3)"),
        (s.parent().ideal(s**2 - s**3, t**2), "QQ[[x,y]]/(x^2-x^3, y^2)"),
        (u.parent().quotient(u**2 + 2), "GF(5)[x]/(x^2+2)"),
        (z.parent().quotient(z**2 + 5), "Z[x]/(x^2+5)"),
        (w.parent().quotient(w**2), "Z[x]/(4, x^2)"),
        (Zmod(360), "Z/360"),
        (ZZ, "Z"),
    ]
    for given, text in cases:
        assert ic.prove(given).sha256 == ic.prove(text).sha256, text


@pytest.mark.parametrize("modulus", [[2, 2, 1], [1, 0, 1], [2, 1, 1]])
def test_any_generator_of_a_finite_field(modulus):
    field = GF(9, "w", modulus=modulus)
    x = PolynomialRing(field, "x").gen()
    for c in field:
        result = ic.prove(x.parent().ideal(x**2 - c))
        assert result.winner() == ("A" if c.is_square() else "B")
        assert result.winner() == "B" or result.move().gcd(x**2 - c).degree() == 1


def test_what_has_no_exact_meaning_is_refused():
    mixed = PolynomialRing(QQ, "x,y", order=TermOrder("lex", 1) + TermOrder("neglex", 1))
    for given in (PolynomialRing(RR, "x"), PolynomialRing(QQ["t"], "x"), mixed):
        with pytest.raises(ic.InputError):
            ic.prove(given)
