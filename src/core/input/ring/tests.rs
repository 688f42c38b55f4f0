use super::*;
use crate::algebra::Monomial;
use crate::game::paper::paper_name;

fn echo(text: &str) -> String {
    let ring = parse(text, &[]).unwrap_or_else(|error| panic!("{error}"));
    let again = parse(&ring.to_string(), &[]).unwrap_or_else(|error| panic!("{error}"));
    assert_eq!((&again.base, &again.presentation), (&ring.base, &ring.presentation), "the echo of {text}");
    ring.to_string()
}

fn refusal(text: &str) -> InputError {
    parse(text, &[]).map(|ring| ring.to_string()).expect_err(text)
}

/// Each line has a spelling, then its echo, or `error:` or `limit:` and words of the message.
#[test]
fn spellings_are_read_as_meant_or_refused_with_the_cause() {
    let mut wrong = Vec::new();
    for line in include_str!("../../../../tests/data/ring-echoes.tsv").lines() {
        let (text, expected) = line.split_once('\t').unwrap();
        let text = text.replace('⏎', "\r\n").replace('⇥', "\t");
        let found = match parse(&text, &[]) {
            Ok(ring) if ring.to_string() != expected => ring.to_string(),
            Ok(_) => echo(&text),
            Err(error) => format!("{}: {}", if error.is_limit() { "limit" } else { "error" }, error.message()),
        };
        let agrees = match expected.split_once(": ") {
            Some((kind, words)) => found.starts_with(kind) && found.contains(words),
            None => found == expected,
        };
        if !agrees {
            wrong.push(format!("{text}\n   gave {found}\n    not {expected}"));
        }
    }
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}

#[test]
fn reference_spellings_are_refused_exactly_where_marked() {
    for line in include_str!("../../../../tests/data/ring-spellings.tsv").lines().skip(1) {
        let cells: Vec<_> = line.split('\t').collect();
        assert_eq!(parse(cells[1], &[]).is_err(), cells[2] == "error", "{line}");
    }
}

#[test]
fn the_caret_stands_under_the_place() {
    let expected = "`z` is an undeclared variable; the declared names are x, y\n  K̄[x,y]/(x², z)\n              ^";
    assert_eq!(refusal("K̄[x,y]/(x², z)").to_string(), expected);
    let second_line = refusal("ring r=0,(x),dp;\r\nideal i=x2,yy;\r\n").to_string();
    assert!(second_line.ends_with("\n  ideal i=x2,yy;\n             ^^"), "{second_line}");
}

#[test]
fn denominators_exclude_their_primes_over_k_only() {
    assert_eq!(parse("K[x]/(x^2/12 - 0.2x + 7/7)", &[]).unwrap().excluded, ["2", "3", "5", "7"]);
    assert!(parse("QQ[x]/(x^2/12)", &[]).unwrap().excluded.is_empty());
}

#[test]
fn the_generator_of_a_finite_field_keeps_its_name() {
    for text in [
        "GF(4,'w')[x]/(x^2+w)",
        "k.<w> = GF(4); R.<x> = k[]; R.quotient([x^2+w])",
        "ring r=(4,w),x,dp; ideal i=x2+w;",
        "Quotient of Multivariate Polynomial Ring in x over Finite Field in w of size 2^2 by the ideal (x^2 + w)",
    ] {
        assert_eq!(parse(text, &[]), parse("GF(4,'w')[x]/(x^2+w)", &[]), "{text}");
        assert_eq!(echo(text), "GF(4,'w')[x]/(x^2+w)");
    }
}

#[test]
fn a_parameter_is_never_the_generator_of_a_finite_field() {
    for (text, name) in [
        ("GF(9)[x]/(x^2-t)", "t"),
        ("GF(9)[x]/(x^2-a)", "a"),
        ("GF(9)[x]/(x^2-a*t)", "t"),
        ("R = GF(9)[x]; ideal(x^2-t)", "t"),
        ("ring r=(9,t),x,dp; ideal i=x2-t;", "t"),
    ] {
        assert!(parse(text, &[name.into()]).is_err(), "{text}");
    }
    assert_eq!(parse("GF(9)[x]/(x^2-a)", &["t".into()]), parse("GF(9)[x]/(x^2-a)", &[]));
}

#[test]
fn parameters_are_coefficients() {
    let parameters = ["t".to_string(), "unused".to_string()];
    let ring = parse("K[x,y]/(tyx + t^2 + x^2, (x,y)^3) × K", &parameters).unwrap();
    assert_eq!(ring.presentation.parameters, ["t"]);
    assert_eq!(ring.presentation.relations[3], "x^2+t*x*y+t^2*e");
    assert!(parse("K[t]/(t^2)", &parameters).unwrap_err().message().contains("both a parameter and a variable"));
    assert!(parse("K", &["t".into(), "t".into()]).unwrap_err().message().contains("twice"));
}

#[test]
fn every_row_of_the_paper_is_named() {
    for row in ideal_chomp_checker::paper::rows() {
        assert_eq!(paper_name(&parse(&row.name, &[]).unwrap().presentation), Some(row.name));
    }
    let name = |text| paper_name(&parse(text, &[]).unwrap().presentation);
    assert_eq!(name("K[a,b]/(a^3, -b^2, a^2b)").as_deref(), Some("R13"));
    assert_eq!(name("K[x,y]/(x^2, 2xy^2, y^3)"), None);
}

#[test]
fn an_element_has_rational_coefficients() {
    let ring = parse("K[x,y]/(x^2-t)", &["t".into()]).unwrap();
    let element = ring.element("y²/2 − tx/3").unwrap();
    assert_eq!(element.numerator.text(|v| ["x", "y", "t"][usize::from(v)].into()), "-2*x*t+3*y^2");
    assert_eq!(element.denominator, 6.into());
    assert!(ring.element("x, y").is_err() && ring.element("(x, y)").is_err() && ring.element("").is_err());
    assert!(parse("GF(3)[x]", &[]).unwrap().element("x/6").is_err());
    assert!(parse("Z", &[]).unwrap().element("1/2").is_err());
}

#[test]
fn huge_texts_are_refused_in_a_few_lines() {
    let deep = |open: &str, close: &str| format!("{}x{}", open.repeat(100_000), close.repeat(100_000));
    let texts = [
        format!("K[x]/{}", deep("(", ")")),
        format!("K[x]/{}", deep("ideal(", ")")),
        format!("K[x]/{}", deep("\\frac{", "}")),
        format!("R = K[x]; {}x", "ideal ".repeat(100_000)),
        format!("R = K[x]; L = {{x}}{}", "; L = {L,L}".repeat(100)),
        format!("ring r=0,x,dp; ideal i={};", deep("(", ")")),
        format!("R.<x> = QQ[]; R.quo{}", deep("([", "])")),
        deep("(", ")"),
        deep("\\frac{", "}"),
        format!("K[x]/({})", "9".repeat(100_000)),
        format!("K[x]/({})", "x".repeat(100_000)),
        format!("K[x]/(x{})", "*x".repeat(100_000)),
        format!("K{}", " x K".repeat(100_000)),
        " ".repeat(2_000_000),
    ];
    for text in texts {
        let error = refusal(&text);
        assert!(error.is_limit() && error.to_string().len() < 500, "{error}");
    }
}

/// Every prefix of a spelling, and every spelling with one character gone, is read or refused without a panic.
#[test]
fn damaged_spellings_that_are_read_echo_faithfully() {
    let lines = include_str!("../../../../tests/data/ring-echoes.tsv").lines().filter(|line| !line.contains("limit: "));
    for text in lines.map(|line| line.split('\t').next().unwrap()) {
        for (at, c) in text.char_indices() {
            for damaged in [text[..at].to_owned(), format!("{}{}", &text[..at], &text[at + c.len_utf8()..])] {
                let Ok(ring) = parse(&damaged, &[]) else { continue };
                match parse(&ring.to_string(), &[]) {
                    Ok(again) => {
                        assert_eq!((again.base, again.presentation), (ring.base, ring.presentation), "{damaged}")
                    }
                    // A script may declare a variable whose name, outside a script, suggests a number or a group.
                    Err(error) => assert!(error.message().contains("or a variable"), "{damaged}: {error}"),
                }
            }
        }
    }
}

#[test]
fn the_manual_shows_what_is_read_and_what_is_refused() {
    let manual = include_str!("../../../../docs/input.md");
    let rows = |title: &str| {
        let section = manual.split("\n## ").find(|section| section.starts_with(title)).unwrap();
        let rows = section.lines().filter(|line| line.starts_with('|')).skip(2);
        rows.map(|row| row.split('`').skip(1).step_by(2).collect::<Vec<_>>()).collect::<Vec<_>>()
    };
    let (read, refused) = (rows("Spellings"), rows("What is refused"));
    assert!(read.len() > 10 && refused.len() > 5);
    read.iter().for_each(|cells| assert_eq!(echo(cells[0]), cells[1]));
    refused.iter().for_each(|cells| assert!(!refusal(cells[0]).is_limit()));
}

#[test]
fn a_variable_i_of_a_singular_script_is_read_though_its_echo_is_ambiguous() {
    let ring = parse("ring r=89,i,dp;", &[]).unwrap();
    assert_eq!(ring.presentation.variables, ["i"]);
    assert!(refusal(&ring.to_string()).message().contains("may be a number or a variable"));
}

/// The relations vanish at x = t^g, and leave one monomial in each degree of the semigroup, so they are all there are.
#[test]
fn a_semigroup_ring_has_its_toric_ideal() {
    let mut random = fastrand::Rng::with_seed(1);
    for _ in 0..60 {
        // No number from m to 2m − 1 is a sum of others, so each of them becomes a variable.
        let m = random.usize(3..9);
        let weights: Vec<_> = (m..2 * m).filter(|&g| g == m || random.u8(..3) == 0).take(4).collect();
        let extra = random.usize(2 * m..3 * m);
        let is_sum = |n: usize| !monomials(&weights, n).is_empty();
        let weights = [weights.clone(), Vec::from_iter((!is_sum(extra)).then_some(extra))].concat();
        let text = format!("K[{}]", weights.iter().map(|g| format!("t^{g}")).collect::<Vec<_>>().join(","));
        let relations = parse(&text, &[]).unwrap().relations();
        for degree in 0..70 {
            let all = monomials(&weights, degree);
            let mut reached = Vec::from_iter(all.first().cloned());
            for i in 0.. {
                let Some(from) = reached.get(i).cloned() else { break };
                for (a, b) in relations.iter().map(|f| f.terms()).flat_map(|f| [(&f[0], &f[1]), (&f[1], &f[0])]) {
                    assert!((&a.1 + &b.1).is_zero(), "{text}");
                    let to = from.over(&a.0).map(|rest| rest.times(&b.0));
                    assert!(to.iter().all(|to| all.contains(to)), "{text}");
                    reached.extend(to.filter(|to| !reached.contains(to)));
                }
            }
            assert_eq!(reached.len(), all.len(), "{text} in degree {degree}");
        }
    }
}

fn monomials(weights: &[usize], degree: usize) -> Vec<Monomial> {
    let Some((last, rest)) = weights.split_last() else { return Vec::from_iter((degree == 0).then(Monomial::default)) };
    let times = |n: usize| {
        let power = Monomial::power(rest.len() as Variable, n as u16);
        monomials(rest, degree - n * last).into_iter().map(move |m| m.times(&power))
    };
    (0..=degree / last).flat_map(times).collect()
}
