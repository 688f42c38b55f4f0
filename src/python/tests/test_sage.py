import importlib
import multiprocessing

import pytest
from sage.all__sagemath_singular import (
    GF,
    QQ,
    RR,
    ZZ,
    InfinitePolynomialRing,
    LaurentPolynomialRing,
    MatrixSpace,
    PolynomialRing,
    QQbar,
    QuadraticField,
    TermOrder,
    Zmod,
    Zp,
)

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


def test_other_objects_are_refused():
    ring = PolynomialRing(QQ, "x,y")
    x, y = ring.gens()
    rings = [RR, Zp(3), QuadraticField(2), QQ[["t"]], LaurentPolynomialRing(QQ, "t"), ring.fraction_field()]
    rings += [MatrixSpace(QQ, 2), ring.quotient(x)["t"], InfinitePolynomialRing(QQ), QQ**2]
    elements = [x, ZZ(4), [x, y], ring.ideal(x).gens(), TermOrder("lex"), QuadraticField(2).ideal(3)]
    for given in [*rings, *elements, QQbar["t"].ideal(QQbar["t"].gen() - QQbar(2).sqrt())]:
        with pytest.raises(ic.InputError):
            ic.prove(given)


def test_a_matrix_or_block_order_is_global_or_local():
    orders = {"M(1,1,0,-1)": "A", "M(0,1,1,-1)": "A", "M(-1,-1,0,-1)": "B", "lex(1),dp(1)": "A", "ds(1),ls(1)": "B"}
    for order, winner in orders.items():
        ring = PolynomialRing(QQ, "x,y", order=order)
        x, y = ring.gens()
        assert ic.prove(ring.ideal(x**2 - x, y)).winner() == winner, order
    with pytest.raises(ic.InputError, match="mixed"):
        ic.prove(PolynomialRing(QQ, "x,y", order="M(1,0,0,-1)"))


@pytest.mark.parametrize("order", [17**2, 2**10, 3**9, 2**16])
@pytest.mark.parametrize("is_conway", [True, False])
def test_a_large_field_with_any_generator(order, is_conway):
    field = GF(order, "w", modulus=None if is_conway else first_irreducible(order))
    x, w = PolynomialRing(field, "x").gen(), field.gen()
    for c in (w, w + 1, w**3 + w):
        f = x**2 + x + c
        result = ic.prove(x.parent().ideal(f))
        assert result.winner() == ("B" if f.is_irreducible() else "A")
        assert result.winner() == "B" or result.move().gcd(f).degree() == 1


def first_irreducible(order):
    ((p, degree),) = ZZ(order).factor()
    candidates = GF(p)["s"].polynomials(of_degree=degree)
    return next(f for f in candidates if f.is_monic() and f.is_irreducible())


def test_past_the_conway_polynomials_a_move_uses_the_certificates_generator():
    field = GF(2**20, "w")
    x = PolynomialRing(field, "x").gen()
    assert ic.prove(x.parent().ideal(x**2 + x + 1)).move().gcd(x**2 + x + 1).degree() == 1
    with pytest.raises(ic.InputError, match="prime field"):
        ic.prove(x.parent().ideal(x**2 + field.gen()))


def test_a_coefficient_of_a_general_move_is_not_the_generator():
    ring = PolynomialRing(GF(1024, "w"), "x,y")
    x, y = ring.gens()
    assert len(ic.prove(ring.ideal(x**2, y**2), moves=True).moves().move.variables()) == 4


def test_the_generator_has_a_name_beside_any_variables():
    ring = PolynomialRing(GF(9, "w"), "a,b,c,d")
    a, b, c, d = ring.gens()
    move = ic.prove(ring.ideal(a**2 + 1, b, c, d)).move()
    assert move.parent() is ring and move.divides(a**2 + 1)


def test_a_move_must_be_an_element_of_the_ring():
    ring = PolynomialRing(QQ, "x,y")
    x, y = ring.gens()
    quotient = ring.quotient([x**2, y**2])
    for move in (PolynomialRing(QQ, "u,v").gen(), PolynomialRing(GF(5), "x,y").gen(), 1 / x, RR(2), ring, None):
        for game in (quotient, "QQ[x,y]/(x^2,y^2)"):
            with pytest.raises(ic.InputError):
                ic.play(game).play(move)
    assert ic.play(quotient).play(QQ["x"].gen()) == quotient(x)
    assert ic.play("QQ[x,y]/(x^2,y^2)").play(x * y) == "x*y"
    for moves in (x + y, QQ):
        with pytest.raises(ic.InputError):
            ic.replay(quotient, moves=moves)


def test_games_over_the_integers_and_with_roots():
    u = PolynomialRing(Zmod(4), "u").gen()
    quotient = u.parent().quotient([u**2, 2 * u])
    game = ic.play(quotient)
    assert (game.play(quotient.gen()).lift(), game.reply().move.lift()) == (u, 2)
    assert ic.prove(Zmod(4)).move() == Zmod(4)(2) and ic.prove(Zmod(12).ideal(4)).summary["ring"] == "Z/4"
    x = PolynomialRing(QQbar, "x").gen()
    game = ic.play(x.parent().ideal(x**2 + 1))
    advice = game.advice()
    assert advice.notes and game.play(advice.move) == advice.move


def test_sages_own_numbers_are_arguments():
    c = ic.prove("K[x]/(x^3)", characteristic=ZZ(2), timeout=RR(60), limits=ZZ(2))
    assert (c.winner(ZZ(2)), ic.play("2x3").play((ZZ(2), ZZ(3)))) == ("A", "(2,3)")


@pytest.mark.parametrize("method", ["fork", "spawn"])
def test_a_certificate_comes_back_from_a_pool_with_its_moves_in_the_ring(method):
    ring = PolynomialRing(GF(9, "w", modulus=[1, 0, 1]), "u,v")
    u, v = ring.gens()
    games = [ring.ideal(u**2 - ring.base_ring().gen(), v), ring.quotient([u**2, v**2])]
    with multiprocessing.get_context(method).Pool(1, importlib.import_module, ["sage.all__sagemath_singular"]) as pool:
        results = pool.map_async(ic.prove, games).get(120)
    assert results[0].move() == ic.prove(games[0]).move() != 0
    assert results[1].move().lift() == u * v
