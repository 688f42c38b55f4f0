//! Three generators and two quadratic relations. The pencil of these conics holds a reducible one, and its factors
//! are the moves to try.
//!
//! Solving for such a move directly means an equation of degree 6. Here the conic and its factors come from `root`
//! steps instead. Their equations are linear in the family's parameters, so those are solved for, and the roots stay free.

use super::*;

/// The coefficients at x², xy, y², xz, yz, z². The first that is not 0 is 1.
pub type Conic = Vec<Poly>;

fn coefficient(conic: &Conic, i: usize, j: usize) -> &Poly {
    &conic[i.max(j) * (i.max(j) + 1) / 2 + i.min(j)]
}

/// Half the discriminant. It vanishes exactly on the reducible conics, in every characteristic.
fn discriminant(k: &Coefficients, conic: &Conic) -> Poly {
    let terms = [(4, [0, 2, 5]), (1, [1, 3, 4]), (-1, [0, 4, 4]), (-1, [2, 3, 3]), (-1, [5, 1, 1])];
    let product = |(c, places): (i8, [usize; 3])| places.iter().fold(Poly::constant(c), |p, &i| k.mul(&p, &conic[i]));
    terms.into_iter().map(product).fold(Poly::ZERO, |sum, term| k.add(sum, term))
}

/// The aim that every member is a win, with some moves to try first.
pub struct Suggested(pub Vec<Vector>);

impl Aim for Suggested {
    fn generic(&mut self, search: &Search, state: &State) -> Searched<Verdict<Generic>> {
        let mut moves = self.0.iter().map(|element| state.context.simplified(element.clone()));
        match search.mildest(state, &mut moves)? {
            Some(best) => Ok(Ok(best.win)),
            None => Wins.generic(search, state),
        }
    }
}

impl State {
    /// The two relations of a staircase family whose Hilbert function begins (1,3,4), up to higher degrees.
    pub fn pencil(&self) -> Option<[Conic; 2]> {
        self.position.hilbert().filter(|hilbert| hilbert.starts_with(&[1, 3, 4]) && self.heap == 0)?;
        let products: Vec<&Vector> = pairs(3).map(|(i, j)| self.position.product(i + 1, j + 1)).collect();
        let standard =
            |place: usize| products[place].first().map(|e| e.0).filter(|&i| *products[place] == basis_vector(i));
        let relation = |corner: usize| {
            let at = |place| match standard(place).and_then(|i| entry(products[corner], i)) {
                Some(p) => self.k().negative(p),
                None => Poly::constant(u8::from(place == corner)),
            };
            (0..products.len()).map(at).collect()
        };
        (0..products.len()).filter(|&place| standard(place).is_none()).map(relation).collect::<Vec<_>>().try_into().ok()
    }

    /// Makes the next parameter a root, and leaves its equation pending.
    fn take_root(&mut self, equation: Poly, leading: Vec<Fact>) -> Poly {
        self.steps.push(Step::Root(equation.clone(), Unit { factors: leading, inverse: 1.into() }));
        self.context.pending.push(Fact::zero(equation));
        Poly::variable(self.context.new_parameter())
    }

    /// Linear forms among which are the factors of a reducible conic.
    fn conic_factors(&mut self, conic: &Conic) -> Vec<Vector> {
        let k = self.k().clone();
        let (u, v) = pairs(3).find(|&(i, j)| !coefficient(conic, i, j).is_zero()).unwrap_or_default();
        let plus = |form: &Vector, c: &Poly, w: usize| {
            let mut sum = form.clone();
            k.add_scaled(&mut sum, c, &basis_vector(w + 1));
            sum
        };
        if u != v {
            // uv + a·v² + b·uw + c·vw + .. = (v + b·w)·(u + a·v + (c − ab)·w)
            let w = 3 - u - v;
            let (a, b, c) = (coefficient(conic, v, v), coefficient(conic, u, w), coefficient(conic, v, w));
            let other = plus(&plus(&basis_vector(u + 1), a, v), &k.sub(c.clone(), &k.mul(a, b)), w);
            return vec![plus(&basis_vector(v + 1), b, w), other];
        }
        // u² + b·uw + c·w² = (u + s·w)·(u + (b − s)·w), where s² − b·s + c = 0
        let mut forms = vec![basis_vector(u + 1)];
        for w in u + 1..3 {
            let (b, c, s) =
                (coefficient(conic, u, w), coefficient(conic, w, w), Poly::variable(self.context.parameters));
            let roots = [self.take_root(k.add(k.cross(&s, &s, b, &s), c.clone()), vec![]), k.sub(b.clone(), &s)];
            forms = forms.iter().flat_map(|form| roots.iter().map(move |root| plus(form, root, w))).collect();
        }
        forms
    }
}

impl Search<'_> {
    /// The win on a family: by the second conic if that is reducible, and else by a root of a cubic.
    /// `aim` is told the factors.
    pub fn win_by_pencil(
        &self,
        family: &State,
        [first, second]: [Conic; 2],
        aim: &dyn Fn(Vec<Vector>) -> Box<dyn Aim>,
    ) -> Searched<Verdict> {
        let (k, mut special, mut general) = (family.k(), family.fork(), family.fork());
        let leading = discriminant(k, &second);
        special.context.add_pending(Fact::zero(leading.clone()));
        let moves = special.conic_factors(&second);
        let special = match self.every_case(special, aim(moves).as_mut())? {
            Ok(special) if !leading.is_zero() => special,
            verdict => return Ok(verdict),
        };
        let s = Poly::variable(general.context.parameters);
        let conic = first.into_iter().zip(&second).map(|(p, q)| k.add(p, k.mul(&s, q))).collect();
        general.take_root(discriminant(k, &conic), vec![Fact::nonzero(leading.clone())]);
        let moves = general.conic_factors(&conic);
        Ok(self.every_case(general, aim(moves).as_mut())?.map(|general| Node::split(leading, special, general)))
    }
}
