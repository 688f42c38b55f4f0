//! What a reader is told of the rule `confined`.

use super::ending::Fact;

pub const CONFINED: Fact = Fact {
    label: "confined play",
    statement: "Let a local algebra $R$ have the maximal ideal $m$ and a Hilbert function $h$ that is even from degree \
        $k$ on. Suppose that on every quotient of $R$ by an ideal inside $m^k$, each move outside $m^k$ loses. Suppose \
        too that for each $d ≥ k$, with $e = d+1$, one of the following holds. First: $h$ is at most $2$ in degree $e$. \
        Second: each $f$ of order $d$ has a partner $g$ of that order, with $(f, g)*m = m^e$. Third: the field is \
        closed, $h1 = 3$ and $d ≥ 3$; $h$ is at most $6$ in degree $e$, and if it is $6$, then in the graded ring the \
        multiples of any form of degree $d$ span at least a line there, and those of any linear form a plane; and the \
        multiples of any linear form fill degree $e+1$. Then B wins on $R$.",
    proof: "B answers a move outside $m^k$ as supposed. Otherwise B keeps the Hilbert function even from degree $k$ on. \
        A move $f$ of order $d ≥ k$ makes it odd in degree $d$, and changes nothing below. So B needs a reply of order \
        $d$ that leaves nothing in degree $e$, or $2$ there and nothing above. In the first case some element \
        multiplies $m$ onto $m^e$, since a linear space of maps of rank at most $1$ has a common image or a common \
        kernel, and either leaves at most one monomial in degree $e$. In the second case B plays the partner; if that \
        no longer has order $d$, then $m^e$ is zero already, and any element of order $d$ will do. In the third case at \
        most $5$ is left in degree $e$ after $f$, and if it is $5$ then no linear form kills that degree. So some reply \
        leaves $0$ or $2$ there. If it leaves $2$, any functional on degree $e+1$ has only two independent derivatives. \
        So it vanishes on the multiples of some linear form, and is zero",
    uses: &[],
};

pub const THREE_GENERATORS: Fact = Fact {
    label: "three generators",
    statement: "Over a closed field, let a local algebra have $h1 = 3$ and an element of order $d ≥ 3$. Let its \
        Hilbert function have the value $b ≤ 5$ in degree $e = d+1$, and if $b = 5$, let no linear form kill that \
        degree. Then some element of order $d$ leaves $0$ or $2$ in degree $e$.",
    proof: "The rank of an element of order $d$ is the dimension of its multiples in degree $e$, and one of rank $b$ \
        or $b-2$ is wanted. If $b ≥ 3$ and no rank is $3$, one shows that some linear form kills degree $e$. That \
        settles $b = 5$. As the field is closed, each pencil of linear forms has a member that kills an element of \
        positive rank, which for $b = 3$ gives rank $1$. If $b = 4$ and no rank is $2$, all elements of rank $1$ have \
        one kernel, whose square vanishes in degree $e$, so that only three monomials are left. The details are in the \
        specification of the rule, and the statement is proved in Lean",
    uses: &[],
};
