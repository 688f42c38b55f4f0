//! The kernel's own set of rules.

use crate::format::*;
use crate::{
    Branch, Branches, Case, Checked, Context, Failure, Goal, Library, Rules, bind, file_types, require, split,
};

pub type Algebra = AlgebraProof<Lemma, Step, End>;

file_types! {
    pub enum Lemma {
        Position(PositionLemma),
        Cover(CoverLemma),
    }

    pub enum Step {
        Zero { polynomial: Polynomial, by: Refutation },
        Nonzero { polynomial: Polynomial, by: Refutation },
        Modulus(usize),
        Root { polynomial: Polynomial, leading: Factors },
        Avoid(Vec<Avoided>),
        Bind(Box<Binding>),
        Measure,
        Reduce(Division),
        Cancel(usize),
        Clear(usize),
        Pivot { row: usize, column: usize, entry: Factors },
        Quotient,
        Rebase { basis: Vec<Coordinates>, inverse: Vec<Coordinates>, determinant: Polynomial, nonzero: Factors },
        Grade { degrees: Vec<usize>, products: Vec<Product> },
        Move { element: Coordinates, column: usize, entry: Factors },
    }

    pub enum End {
        Split { polynomial: Polynomial, zero: usize, nonzero: usize },
        AnyMove { moves: Vec<usize>, heaps: Vec<usize> },
        Small,
        Class,
        Use(Box<Use>),
        Identify { ring: usize, binding: Box<Binding>, scale: Polynomial },
        Done,
    }
}

#[derive(Default)]
pub struct Kernel;

impl Rules for Kernel {
    type Step = Step;
    type End = End;
    type Case = Case;

    fn enter(case: &mut Case, context: &mut Context, branch: Branch<Case>) -> Checked {
        case.enter(context, &branch)
    }

    fn step(&mut self, case: &mut Case, context: &mut Context, step: &Step) -> Checked {
        match step {
            Step::Zero { polynomial, by } => context.zero(polynomial, by),
            Step::Nonzero { polynomial, by } => context.nonzero(polynomial, by),
            Step::Modulus(equation) => case.modulus(context, *equation),
            Step::Root { polynomial, leading } => context.root(polynomial, leading),
            Step::Avoid(avoided) => context.avoid(avoided),
            Step::Bind(binding) => case.bind(context, binding, bind),
            Step::Measure => case.measure(context),
            Step::Reduce(division) => case.position_mut(context)?.reduce(context, division),
            Step::Cancel(inequation) => case.position_mut(context)?.cancel(context, *inequation),
            Step::Clear(equation) => case.position_mut(context)?.clear(context, *equation),
            Step::Pivot { row, column, entry } => case.position_mut(context)?.pivot(context, *row, *column, entry),
            Step::Quotient => case.position_mut(context)?.quotient(context),
            Step::Rebase { basis, inverse, determinant, nonzero } => {
                case.position_mut(context)?.rebase(context, [basis, inverse], determinant, nonzero)
            }
            Step::Grade { degrees, products } => case.position_mut(context)?.grade(context, degrees, products),
            Step::Move { element, column, entry } => case.reply(context, element, *column, entry),
        }
    }

    fn end(&mut self, case: &mut Case, context: &Context, library: &mut Library, end: &End) -> Branches<Case> {
        match end {
            End::Split { polynomial, zero, nonzero } => return split(context, polynomial, *zero, *nonzero),
            End::AnyMove { moves, heaps } => return case.any_move(moves, heaps),
            End::Small => case.small()?,
            End::Class => library.class(context.meter, case)?,
            End::Use(rule) => library.apply(context, case, rule)?,
            End::Identify { ring, binding, scale } => case.identify(context, *ring, binding, scale, bind)?,
            End::Done => require!(matches!(case.goal()?, Goal::Nothing), "the goal is still open"),
        }
        Ok(vec![])
    }

    fn locate(_: &Case, node: usize, failure: Failure) -> Failure {
        failure.at(format_args!("node {node}"))
    }
}
