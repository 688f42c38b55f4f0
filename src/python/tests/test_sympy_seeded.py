"""Seeded SymPy objects. Each is refused, or is read with its own coefficients, variables and ideal."""

from collections import Counter

import sympy
from sympy import GF, QQ, ZZ, Dummy, Eq, Poly, Rational, Symbol, groebner
from understood import seeded, understood

import ideal_chomp as ic

CASES = 400
SYMBOLS = [*sympy.symbols("x y z x1 x2 xy I e a alpha"), Symbol("x", positive=True), Dummy("y"), Dummy("y")]
NO_VARIABLES = [sympy.IndexedBase("A"), sympy.IndexedBase("A")[1], sympy.Function("f")(SYMBOLS[0]), sympy.pi]
NO_VARIABLES += [Symbol("N", commutative=False), sympy.sqrt(2), sympy.Float(0.3), sympy.Wild("w"), 1 / Symbol("u")]


def expression(random, symbols, denominators):
    def term():
        c = Rational(random.choice([-7, -2, -1, 1, 1, 3, 4]), random.choice(denominators))
        return c * random.choice(symbols) * random.choice([1, *symbols])

    return (term() + random.randint(-2, 2)) * random.choice([1, 1, symbols[0] - 1]) + random.choice([0, term()])


def case(random):
    """A kind of object, the object, and the modulus, variables and relations that it has."""
    symbols, n = random.sample(SYMBOLS, random.randint(2, 3)), random.choice([0, 0, 2, 3, 7, 4, 6, 9])
    domain = GF(n) if n else QQ
    fs = [expression(random, symbols, [1] if n else [1, 1, 2]) for _ in range(2)]
    kinds = {
        "polys": lambda: [Poly(f, *symbols, domain=domain) for f in fs],
        "towers": lambda: [Poly(f, symbols[0], domain=domain[tuple(symbols[1:])]) for f in fs],
        "mixed": lambda: (Poly(fs[0], *symbols, domain=domain), Eq(fs[1] + 5, 5, evaluate=False)),
        "sparse": lambda: [sympy.ring(symbols, domain)[0].from_expr(f.expand()) for f in fs],
        "basis": lambda: groebner(fs, *symbols, domain=domain),
        "no variable": lambda: [Poly(fs[0], *symbols, domain=domain), fs[1] + random.choice(NO_VARIABLES)],
        "two moduli": lambda: [Poly(symbols[0], modulus=5), Poly(symbols[0], domain=GF(n or 3)[symbols[1]])],
        "other domain": lambda: Poly(
            symbols[0] ** 2 - 2,
            symbols[0],
            domain=random.choice([ZZ.frac_field(symbols[1]), QQ.algebraic_field(sympy.sqrt(2)), sympy.RR, sympy.EX]),
        ),
    }
    kind = random.choice([kind for kind in kinds if kind != "basis" or n not in (4, 6, 9)])
    return kind, kinds[kind](), n, symbols, fs


def modulo(n, relations, symbols):
    """SymPy has no Gröbner bases over Z/n, so there the relations themselves must agree, up to sign."""
    polys = (Poly(f, *symbols, modulus=n) for f in relations)
    return {frozenset([f, -f]) for f in polys if not f.is_zero}


def test_an_object_is_read_as_the_ring_that_it_is():
    random, read = seeded(), Counter()
    for _ in range(CASES):
        kind, given, n, symbols, fs = case(random)
        try:
            subject = ic.ring(given)
        except ic.InputError:
            assert kind in ("no variable", "two moduli", "other domain"), given
            continue
        read[kind] += 1
        ring = understood(subject)
        own = {name: subject.element(name) for name in ring.variables}
        assert Counter(own.values()) == Counter(symbols) and not ring.is_local, given
        ours = [sympy.sympify(f, locals=own) for f in ring.relations]
        if n and not sympy.isprime(n):
            # With a prime among its relations, a ring over Z is one over that field.
            assert ours[0] == n and ring.base in ("Z", *(f"GF({f})" for f in ours)), given
            assert modulo(n, ours, symbols) == modulo(n, fs, symbols), given
        else:
            assert ring.base == (f"GF({n})" if n else "K"), given
            assert len({groebner([0, *gs], *symbols, domain=GF(n) if n else QQ) for gs in (ours, fs)}) == 1, given
        assert subject.element(subject.written(fs[0])) == fs[0].expand(), given
    assert set(read) == {"polys", "towers", "mixed", "sparse", "basis"} and min(read.values()) > CASES / 25, read
