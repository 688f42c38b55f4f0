//! A grammar for each system. Besides what is usual, each has the forms that the system reads as a person might not.

use fastrand::Rng;

/// A letter after `@` stands for one of the usual forms, or now and then for one of the traps.
type Rule = (char, &'static [&'static str], &'static [&'static str]);

/// `p` is a polynomial, `t` a term, `f` a factor, `v` a variable and `n` a number. The first form of a rule is the
/// shortest. A system's own rule replaces the one here.
const SHARED: &[Rule] = &[
    ('v', &["x", "y", "z"], &[]),
    ('n', &["2", "3", "4", "6", "11"], &["0", "100000", "2147483648", "0.5", "1e3", "2^31", "(2-5)", "n"]),
    (
        'p',
        &["@v", "@t", "@t+@t", "@t - @t", "-@t+@v", "@t+@v-@n"],
        &["@t--@t", "@t+-@t", "@t\n+@t", "@t -\n@t", "+@t", "@t @t", "@t%@n", "@t=@t"],
    ),
    (
        't',
        &["@v", "@f", "@n*@f", "@v*@f", "@n/@n*@f", "@v/@n"],
        &[
            "@n / @n*@f",
            "@f/@n/@n",
            "@f / @n/@n",
            "(@n)/@n*@v",
            "@n/@n^2*@v",
            "@f*-@v",
            "@v/-@n*@v",
            "@n*@n*@v",
            "@n@v",
            "@f/@n",
            "@v*@n/@n",
            "-@n^2*@v",
            "@f/@v",
            "@v(@p)",
            "@n/(@n*@n)*@v",
            "@v*-@n/@n",
        ],
    ),
    (
        'f',
        &["@v", "@v^2", "@v^3", "(@v+@n)", "(@v-@v*@n)^2"],
        &[
            "@v**2", "@v^2^2", "@v^(1+1)", "@v^n", "@v^0", "@v^-1", "(-@v)^2", "@v^(4/2)", "@v@v", "@v2", "(@p)",
            "(@v,@v)",
        ],
    ),
];

const SINGULAR: &[Rule] = &[
    ('S', &["int n=2; ring r=@R; @c@D@E", "int n=2; ring r=@R; @c@D@E", "int n=2; ring r=@Z,(x,y,z),@o; @c@P"], &[]),
    ('Z', &["integer", "(integer,4)", "(ZZ/6)", "(integer,3,2)"], &["(integer,0)", "(integer,7)", "(integer,2,0)"]),
    // Over these Singular has no qring by the unit ideal.
    ('P', &["@D", "@D", "ideal I=@v*(@p),@n*@v; qring Q=std(I);"], &[]),
    ('R', &["@k,(x,y,z),@o", "@k, (z,y,x), @o"], &[]),
    (
        'k',
        &["0", "0", "7", "32003", "QQ", "(ZZ/7)", "(8,a)", "(9,a)"],
        &["4", "2^5-1", "(7,a)", "(0,t)", "2", "(7)", "1"],
    ),
    (
        'o',
        &["dp", "Dp", "ds", "ls", "(c,dp)", "wp(1,2,3)", "(dp(1),dp(2))"],
        &["lp", "rp", "Ds", "Ws(2,1,1)", "ws(1,0,1)", "wp(1,-1,1)", "(ds(1),dp)", "(ls(1),ds,C)", "(dp,ds)", "ws(1)"],
    ),
    ('c', &["", "", "// ideal J=x;\n", "/* x,\ny; */ ", "option(redSB); "], &["# x\n", "-- x\n", "short=0;"]),
    (
        'D',
        &["ideal I=@l;", "poly g=@p; ideal I = g, @p;", "ideal J=@l; ideal I=@j;", "ideal I=@p;\nI=I,@p;"],
        &["poly g=@n; ideal I=g/@n*x+y;", "int m=@n/@n; ideal I=m*x+y;", "poly g=@l; ideal I=g;", "ideal I=@p; I=@p;"],
    ),
    ('j', &["J", "J+@i", "J*@v", "J,@p", "J^2"], &["J+@p", "@t+J", "J-@v", "-J", "J/2", "J[1]", "J+@n", "J^0", "@n*J"]),
    (
        'l',
        &["@p", "@p,@p", "@p,\n@p", "@i", "@p,@m"],
        &["(@p,@p)", "(@p,@p)^2", "(@p,@p)*@v", "(@p,@p)+@v", "@p /* , */ @c+@v"],
    ),
    (
        'i',
        &["ideal(@p)", "ideal(@v,@t)^2", "maxideal(3)", "jacob(@p)", "ideal(@t)*ideal(@v,@v)"],
        &["std(@p)", "lead(@p)"],
    ),
    (
        'm',
        &["x2y", "3xz2+y3", "1/2z2-x", "x2/3+y", "x1y0z2", "2a*x+a3*y"],
        &["2x^2", "xy^2", "x2^2", "2/3x^2+y", "x2/2/3+y", "x2y/3z", "2(x)"],
    ),
    ('E', &["", "", " vdim(std(I));", " qring Q=std(I);"], &[]),
];

const MACAULAY2: &[Rule] = &[
    (
        'S',
        &["n = 2; S = @k[@w@o]@s@D", "n=2\nR = @k[@w]/@q", "n = 2; S = @k[@w@L]@sI = @i", "n = 2; S = @k[@w]@s@M"],
        &[],
    ),
    ('w', &["x,y,z", "x..z", "z, y, x"], &[]),
    (
        'k',
        &["QQ", "QQ", "ZZ/7", "(ZZ/101)", "GF(9)", "GF(2,3)", "GF 25", "ZZ", "ZZ"],
        &["ZZ/(2^5-1)", "GF(4,Variable=>b)", "ZZ/2", "ZZ/4"],
    ),
    (
        'o',
        &["", "", ", MonomialOrder => Lex", ",@G", ", MonomialOrder=>GLex, MonomialSize=>16"],
        &[",SkewCommutative=>true", ",SkewCommutative=>false", ",MonomialOrder=>RevLex", ",Inverses=>true"],
    ),
    (
        'L',
        &[",MonomialOrder=>RevLex,Global=>false", ",Global=>false", ",Global=>false,@G"],
        &[",Weights=>{-1,-1,-1},Global=>false"],
    ),
    (
        'G',
        &[
            "Degrees=>{1,2,3}",
            "Degrees=>{@d,@d,@d}",
            "Degrees=>{{@d,@d},{1,0},{@d,@d}}",
            "Degrees=>{2:{1,@d},{0,1}}",
            "DegreeRank=>3",
            "Degrees=>{3:{@d,1}},Heft=>{@d,@d}",
        ],
        &[
            "Degrees=>{{1,2,3}}",
            "Degrees=>{{1,0},1,1}",
            "Degrees=>(1,2,3)",
            "Degrees=>{3:1},DegreeRank=>2",
            "Degrees=>{3:{}}",
        ],
    ),
    ('d', &["1", "0", "-1", "n", "-3"], &["1/2", "x", "2^31"]),
    ('M', &["I = @N", "I = @N + @i", "J = @N@sI = @j", "I = @t*@N", "I = @N*@t", "I = @n*@N", "R = S/@N"], &[]),
    (
        'N',
        &["monomialIdeal(@u)", "monomialIdeal(@u,@u)", "monomialIdeal{@u,@u,@u}", "monomialIdeal ideal(@u,@u)"],
        &["monomialIdeal(@p)", "monomialIdeal(@n)", "monomialIdeal(@n,@u)", "monomialIdeal vars S"],
    ),
    ('u', &["@v", "@v^2*@v", "@n*@v", "-@n*@v*@v", "7*@v"], &["@t", "0*@v", "a*@v"]),
    ('s', &["; ", "\n", " -- x*y\n", "; -* I = ideal x\n*- "], &[" # x\n", " // x\n"]),
    (
        'D',
        &["I = @i", "R = S/@q", "I = @i@sR = S/I", "J = @i@sI = @j", "g = @p@sI = ideal(g, @p)"],
        &["I = @i\n+ @i", "I = @i +\n@i", "J = {@p, @p}; S/J"],
    ),
    (
        'j',
        &["J", "J+@i", "J*@v", "J^2", "ideal(J, @p)"],
        &["J+@t", "@t+J", "J-@v", "@n*J", "J**J", "J:@v", "trim J", "ideal gens gb J"],
    ),
    (
        'q',
        &["ideal(@p)", "(@p,@p)", "ideal(@p,@p)", "(@i)", "{@p}", "@f"],
        &["@i", "(@v,@v)^2", "@t", "(@p, -- @p,\n@p)"],
    ),
    (
        'i',
        &["ideal(@p)", "ideal(@p, @p)", "ideal{@p,@p}", "(ideal(@v,@t))^2", "ideal \"@m,@m\"", "ideal(@t) + ideal(@p)"],
        &[
            "ideal(@v,@v)^2",
            "ideal @f",
            "ideal @p",
            "monomialIdeal(@t,@t)",
            "monomialIdeal(@p)",
            "(ideal vars S)^2",
            "ideal(x..y)",
            "ideal({@v,@v}+{@v,@v})",
            "ideal(@p)*@v",
            "ideal(@p, -- @p,\n@p)",
            "ideal(@p -* , *- ,@p)",
            "ideal(a*x+y)",
        ],
    ),
    (
        'm',
        &["x2y", "3xz2+y3", "1/2z2-x", "x(y-z)2", "-2xy+z"],
        &["x^2", "x*y", "x1y", "x 2", "x2/3+y", "x+-y", "(x,y)2", "2(x+y)"],
    ),
];

const SAGE: &[Rule] = &[
    ('S', &["n = 2; @R@s@D"], &[]),
    (
        'R',
        &[
            "P.<x,y,z> = @k[]",
            "P.<x,y,z> = @Z[]",
            "P.<x,y,z> = PolynomialRing(@Z@o)",
            "P.<x,y,z> = PolynomialRing(@k@o)",
            "P.<z,y,x> = PolynomialRing(@k, 3@o)",
            "P = PolynomialRing(@k, 'x,y,z'@o); x,y,z = P.gens()",
            "P = @k['x','y','z']; P.inject_variables()",
            "F.<j> = GF(@F); P.<u,v,w> = F[]; x, y, z = [j*u+v, v, w+j^2]",
        ],
        &[
            "P = PolynomialRing(@k, 3, 'u'); (y,z,x) = P.gens()",
            "P = PolynomialRing(@k, 3, 'xyz'); x,y,z = P.gens()",
            "P.<x> = PolynomialRing(@k@o); y, z = [x+1, x^2]",
            "P.<x> = PolynomialRing(@k, 1@o); y, z = [x+1, x^2]",
            "P = PolynomialRing(@k, names=['x','y','z']); z,x,y = P.gens()",
        ],
    ),
    (
        'k',
        &["QQ", "QQ", "GF(7)", "FiniteField(101)", "GF(9,'a')", "RationalField()"],
        &["GF(2^5-1)", "Zmod(7)", "GF(2)", "GF(3,2)"],
    ),
    ('Z', &["ZZ", "Zmod(4)", "Integers(6)", "IntegerModRing(3^2)"], &["Zmod(0)", "ZZ.quotient(8)"]),
    (
        'F',
        &["9", "8", "9, modulus=[1,0,1]", "16, modulus=x^4+x^3+x^2+x+1", "25, modulus=x^2+2"],
        &["9, modulus=[2,0,1]"],
    ),
    (
        'o',
        &["", ", order='lex'", ", order=\"degrevlex\"", ", order='ds'", ", order='negdeglex'"],
        &[
            ", order='ls'",
            ", order='Ds'",
            ", order='neglex'",
            ", order='invlex'",
            ", order='Dp'",
            ", order='dp(1),ds(2)'",
        ],
    ),
    ('s', &["; ", "\n", " # P.quotient(x)\n"], &[" -- x\n", " // 2\n"]),
    (
        'D',
        &["I = @i", "Q = P.quotient(@q)", "J = @i@sI = @j", "g = @p@sI = P.ideal(g, @p)", "I = @i@sQ = P.quo(I)"],
        &["I = @i\n+ @i", "Q = P.quotient(@p, @p)", "g = @p\n- @v\nI = P.ideal(g)"],
    ),
    (
        'j',
        &["J", "J+@i", "J*@v", "J^2"],
        &["J+@t", "@t+J", "J-@v", "@n*J", "J**2", "P.ideal(J.gens())", "J+[@v]", "P.ideal(J,@v)"],
    ),
    (
        'q',
        &["[@p]", "[@p, @p]", "(@p, @p)", "@p", "@i"],
        &["[@p]+[@p]", "[@p]*2", "(@v,@v)^2", "(@p,)", "[@p, # @p,\n@p]"],
    ),
    (
        'i',
        &["P.ideal(@p)", "P.ideal(@p, @p)", "P.ideal([@p,@p])", "P.ideal(@v,@t)^2", "ideal(@v, @p)"],
        &[
            "P*(@p,@p)",
            "[@p]*P",
            "(@v*@p).jacobian_ideal()",
            "P.ideal(P.gens())^2",
            "P.ideal(@v^^2)",
            "P.ideal(@f//@n)",
        ],
    ),
];

fn expand(form: &str, rules: &[Rule], depth: usize, random: &mut Rng) -> String {
    let mut parts = form.split('@');
    let mut text = parts.next().unwrap().to_owned();
    for part in parts {
        let (_, usual, traps) = rules.iter().chain(SHARED).find(|rule| part.starts_with(rule.0)).unwrap();
        let forms = if !traps.is_empty() && random.u8(..12) == 0 { traps } else { usual };
        let form = if depth > 8 { usual[0] } else { random.choice(*forms).unwrap() };
        text += &(expand(form, rules, depth + 1, random) + &part[1..]);
    }
    text
}

pub fn singular(random: &mut Rng) -> String {
    expand("@S", SINGULAR, 0, random)
}

pub fn macaulay2(random: &mut Rng) -> String {
    expand("@S", MACAULAY2, 0, random)
}

pub fn sage(random: &mut Rng) -> String {
    expand("@S", SAGE, 0, random)
}
