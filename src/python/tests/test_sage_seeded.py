"""Seeded Sage objects. Each is refused, or is read with its own coefficients, variables, kind of order and ideal."""

from collections import Counter

from sage.all__sagemath_singular import GF, QQ, ZZ, PolynomialRing, QQbar, TermOrder, Zmod, matrix
from understood import seeded, understood

import ideal_chomp as ic

CASES = 400
BASES = {
    "QQ": [QQ],
    "QQbar": [QQbar],
    "Z": [ZZ, Zmod(4), Zmod(6)],
    "GF(7)": [GF(7), Zmod(7)],
    "GF(9)": [GF(9, "w"), GF(9, "w", modulus=[1, 0, 1])],
    "GF(343)": [GF(343, "w"), GF(343, "w", modulus=[2, 0, 0, 1])],
    "GF(4096)": [GF(4096, "w"), GF(4096, "w", modulus=[1, 0, 0, 1, *[0] * 8, 1])],
}
NAMED = ["lex", "degrevlex", "deglex", "neglex", "negdegrevlex"]


def order(random):
    rows = matrix(2, [random.randint(-1, 2) for _ in range(4)])
    blocks = TermOrder(random.choice(NAMED), 1) + TermOrder(random.choice(NAMED), 1)
    weighted = TermOrder(random.choice(["wdeglex", "negwdegrevlex"]), (1, 2))
    return random.choice([random.choice(NAMED), TermOrder(rows) if rows.det() else "lex", blocks, weighted])


def polynomial(random, ring):
    def coefficient():
        base = ring.base_ring()
        return (
            random.randint(-3, 3) * base.gen() ** random.randrange(5000) if base.is_finite() else random.randint(-3, 3)
        )

    return ring(sum(coefficient() * random.choice(ring.gens()) ** random.randint(1, 2) for _ in range(3)))


def case(random, base):
    """An object, its ring of polynomials and its relations."""
    names = random.sample(["x", "y", "a", "e", "x1", "x_1", "alpha", "I"], 2)
    if random.random() < 0.25:
        ring = PolynomialRing(base, names[0])
        f = ring.gen() ** 3 + polynomial(random, ring)
        return random.choice([ring.ideal, ring.quotient])(f), ring, [f]
    ring = PolynomialRing(base, names, order=order(random))
    f, g = polynomial(random, ring), polynomial(random, ring)
    kinds = [lambda: ring.ideal(f, g), lambda: ring.quotient([f, g])]
    if base.is_field() and ring.term_order().is_global():
        kinds.append(lambda: ring.quotient(f).ideal(g))
    return random.choice(kinds)(), ring, [f, g]


def below_one(ring):
    """For each variable whether it is less than 1, as Singular has it."""
    if not hasattr(ring, "term_order"):
        return {False}
    return {(1 + v).lm() == 1 for v in PolynomialRing(QQ, "u,v", order=ring.term_order()).gens()}


def test_an_object_is_read_as_the_ring_that_it_is():
    random, read = seeded(), Counter()
    for _ in range(CASES):
        name = random.choice(list(BASES))
        base = random.choice(BASES[name])
        given, cover, relations = case(random, base)
        try:
            subject = ic.ring(given)
        except ic.InputError:
            assert below_one(cover) == {True, False}, given
            continue
        read[name] += 1
        ring = understood(subject)
        generator = ring.base.split("'")[1] if "'" in ring.base else "a"
        assert ring.base in (name, f"{name[:-1]},'{generator}')"), given
        assert ({ring.is_local}, len(ring.variables)) == (below_one(cover), cover.ngens()), given

        over = ZZ if name == "Z" else QQ if name == "QQbar" else GF(7) if name == "GF(7)" else base
        plain = PolynomialRing(over, cover.ngens(), cover.variable_names())
        theirs = plain.ideal([base.characteristic(), *(plain(f.change_ring(over)) for f in relations)])
        roots = [1]
        if base.is_finite() and not base.is_prime_field() and name != "Z":
            roots = GF(base.order(), "c").modulus().roots(base, multiplicities=False)
        scopes = [{generator: root, **dict(zip(ring.variables, plain.gens(), strict=True))} for root in roots]
        assert any(theirs == plain.ideal([0, *(eval(f, scope) for f in ring.relations)]) for scope in scopes), given
        if subject.ring is cover:
            assert subject.element(subject.written(relations[0])) == relations[0], given
    assert set(read) == set(BASES) and min(read.values()) > CASES / 20, read
