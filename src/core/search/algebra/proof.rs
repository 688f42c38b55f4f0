//! Proofs as the search builds them: the certificate's rules, but naming facts instead of numbering them.

use super::*;

#[derive(Clone)]
pub struct Node {
    pub steps: Vec<Step>,
    pub end: End,
}

#[derive(Clone)]
pub enum Step {
    /// Makes a derived fact available to what names it as a hypothesis.
    Derive(Fact),
    Modulus(Fact),
    Root(Poly, Unit),
    /// Polynomials, each with a power of the new parameter and its coefficient.
    Avoid(Vec<(Poly, u16, Unit)>),
    Associate {
        equation: Poly,
        triple: (usize, usize, usize),
        column: usize,
    },
    Bind(Arc<Binding>),
    Measure,
    Reduce(Link),
    Cancel(Fact),
    Clear(Fact),
    Pivot {
        row: usize,
        column: usize,
        entry: Unit,
    },
    Quotient,
    Rebase {
        basis: Vec<Vector>,
        inverse: Vec<Vector>,
        determinant: Poly,
        unit: Unit,
    },
    Grade {
        degrees: Vec<usize>,
        products: Vec<(usize, usize, Unit)>,
    },
    Move {
        element: Vector,
        column: usize,
        entry: Unit,
    },
    Take(usize),
    /// Any other, as a tactic writes it.
    Rule(Rule<format::Step>),
}

#[derive(Clone)]
pub enum End {
    Split {
        poly: Poly,
        zero: Box<Node>,
        nonzero: Box<Node>,
    },
    Absurd(Refutation),
    AnyMove {
        moves: Vec<Node>,
        heaps: Vec<Node>,
    },
    Small,
    Class(Vec<Arc<Cover>>),
    Use {
        lemma: Arc<Lemma>,
        arguments: Vec<Poly>,
        equations: Vec<Fact>,
        inequations: Vec<Unit>,
        scale: Poly,
    },
    Done,
    /// Any other, as a tactic writes it, with the proofs of its children.
    Rule(Rule<format::End>, Vec<Node>),
    /// Not a rule: a case of a ring's claim, by number, with a proof for each of its goals.
    Verdict(usize, Vec<Node>),
}

/// The outcome of a situation wherever the conditions do not vanish.
pub struct Lemma {
    pub situation: Arc<Situation>,
    pub conditions: Vec<Poly>,
    pub outcome: Outcome,
    pub proof: Node,
}

pub struct Binding {
    pub basis: Vec<Monomial>,
    pub operators: Vec<Vec<Vector>>,
    pub denominator: Poly,
    pub unit: Unit,
    pub modulo: Vec<Link>,
    pub order: Option<usize>,
    pub members: Vec<Member>,
}

/// Π product · poly = Σ cofactor · earlier member, modulo the equations of the context.
#[derive(Clone)]
pub struct Member {
    pub poly: Poly,
    pub product: Vec<Fact>,
    pub sum: Vec<(Poly, usize)>,
}

impl Binding {
    pub fn facts(&self) -> Vec<&Fact> {
        let members = self.members.iter().flat_map(|member| &member.product);
        self.unit.factors.iter().chain(self.modulo.iter().flat_map(Link::facts)).chain(members).collect()
    }
}

impl Step {
    /// The facts that the step appeals to.
    pub fn facts(&self) -> Vec<&Fact> {
        match self {
            Self::Derive(fact) | Self::Modulus(fact) | Self::Cancel(fact) | Self::Clear(fact) => vec![fact],
            Self::Root(_, unit)
            | Self::Pivot { entry: unit, .. }
            | Self::Move { entry: unit, .. }
            | Self::Rebase { unit, .. } => unit.factors.iter().collect(),
            Self::Avoid(avoided) => avoided.iter().flat_map(|item| &item.2.factors).collect(),
            Self::Grade { products, .. } => products.iter().flat_map(|item| &item.2.factors).collect(),
            Self::Bind(binding) => binding.facts(),
            Self::Reduce(link) => link.facts().collect(),
            Self::Rule(rule) => rule.facts.iter().collect(),
            Self::Associate { .. } | Self::Measure | Self::Quotient | Self::Take(_) => vec![],
        }
    }

    /// The hypotheses that the step provides.
    pub fn provides(&self) -> Vec<Statement> {
        match self {
            Self::Derive(fact) => vec![(*fact.statement).clone()],
            Self::Rule(rule) => rule.provides.clone(),
            Self::Root(poly, _) | Self::Associate { equation: poly, .. } => {
                vec![Statement { zero: true, poly: poly.clone() }]
            }
            Self::Avoid(avoided) => {
                avoided.iter().map(|item| Statement { zero: false, poly: item.0.clone() }).collect()
            }
            _ => vec![],
        }
    }
}

impl End {
    pub fn facts(&self) -> Vec<&Fact> {
        match self {
            Self::Absurd(refutation) => refutation.facts().collect(),
            Self::Use { equations, inequations, .. } => {
                equations.iter().chain(inequations.iter().flat_map(|unit| &unit.factors)).collect()
            }
            Self::Rule(rule, _) => rule.facts.iter().collect(),
            _ => vec![],
        }
    }
}

impl From<End> for Node {
    fn from(end: End) -> Self {
        Self { steps: vec![], end }
    }
}

impl Node {
    /// This proof, with steps before it.
    pub fn after(mut self, mut steps: Vec<Step>) -> Self {
        steps.append(&mut self.steps);
        Self { steps, end: self.end }
    }

    /// A case distinction. Where one case is absurd outright, the other follows as a fact.
    pub fn split(poly: Poly, zero: Self, nonzero: Self) -> Self {
        let refuted = |is_zero, reason: &Refutation| {
            vec![Step::Derive(Fact::refuted(&Statement { zero: is_zero, poly: poly.clone() }, reason.clone()))]
        };
        // A refutation that derives facts of its own from the hypothesis needs a branch to do so.
        let outright = |node: &Self, reason: &Refutation| {
            let from_split = |fact: &Fact| fact.reason.is_some() && fact.hypotheses.iter().any(|s| s.poly == poly);
            node.steps.is_empty() && !reason.facts().any(from_split)
        };
        match (&zero.end, &nonzero.end) {
            (End::Absurd(reason), _) if outright(&zero, reason) => nonzero.after(refuted(true, reason)),
            (_, End::Absurd(reason)) if outright(&nonzero, reason) => zero.after(refuted(false, reason)),
            _ => End::Split { poly, zero: Box::new(zero), nonzero: Box::new(nonzero) }.into(),
        }
    }

    /// The hypotheses that the proof takes from outside.
    pub fn hypotheses(&self) -> BTreeSet<Arc<Statement>> {
        let rest_on =
            |facts: Vec<&Fact>| facts.into_iter().flat_map(|fact| fact.hypotheses.clone()).collect::<Vec<_>>();
        let mut needed: BTreeSet<_> = rest_on(self.end.facts()).into_iter().collect();
        match &self.end {
            End::Split { poly, zero, nonzero } => {
                for (branch, is_zero) in [(zero, true), (nonzero, false)] {
                    needed.extend(branch.hypotheses().into_iter().filter(|s| s.zero != is_zero || s.poly != *poly));
                }
            }
            End::AnyMove { moves, heaps } => needed.extend(moves.iter().chain(heaps).flat_map(Self::hypotheses)),
            End::Verdict(_, proofs) | End::Rule(_, proofs) => needed.extend(proofs.iter().flat_map(Self::hypotheses)),
            _ => {}
        }
        for step in self.steps.iter().rev() {
            for statement in step.provides() {
                needed.remove(&statement);
            }
            needed.extend(rest_on(step.facts()));
        }
        needed
    }

    /// The polynomials that the proof takes to be non-zero.
    pub fn conditions(&self) -> Vec<Poly> {
        self.hypotheses().iter().filter(|statement| !statement.zero).map(|statement| statement.poly.clone()).collect()
    }
}
