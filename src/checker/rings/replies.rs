//! A reply that is played on top of a move, before it is known what exactly that move leaves.
//!
//! A reply that kills mᵏ does so whatever happens above degree k, by Nakayama's lemma, and whatever else of mᵏ has been
//! played. `schema/confined.md` states and proves these rules.

use std::ops::Range;

use crate::prelude::*;

/// A goal on a local ring R with maximal ideal m.
#[derive(Clone)]
pub enum Aim {
    /// Each element of one of these orders leaves a ring that meets the aim.
    Each(Range<usize>, Rc<Aim>),
    /// R/J is a win for each ideal J in this power of m.
    Quotients(usize),
    /// Some g outside mᵏ has mᵏ ⊆ (g), and leaves a loss. A partner need not, but lies in mᵏ⁻¹.
    Sweep { k: usize, is_partner: bool },
    /// mᵏ = 0, and R is a loss unless a partner has left it.
    Swept { k: usize, is_partner: bool },
    /// The Hilbert function is at most `most` in this degree.
    Count { degree: usize, most: usize },
}

impl State {
    pub fn aim(&self) -> Option<Aim> {
        if let Some(Asked::Local(aim)) = &self.asked { Some(aim.clone()) } else { None }
    }

    pub fn aiming(&self, aim: Aim) -> Self {
        let mut state = self.clone();
        state.aim_at(aim);
        state
    }

    fn aim_at(&mut self, aim: Aim) {
        (self.case.goal, self.asked) = (Goal::Other, Some(Asked::Local(aim)));
    }
}

/// The degree of each live index.
pub fn live_degrees(position: &Position) -> Checked<BTreeMap<usize, usize>> {
    let Some(degrees) = &position.degrees else { reject!("the position has no degrees") };
    position.live.iter().map(|&i| Ok((i, *item(degrees, i, "basis element")?))).collect()
}

/// The live indices with one of these degrees.
fn of_degree(position: &Position, degrees: &Range<usize>) -> Checked<Vec<usize>> {
    Ok(live_degrees(position)?.into_iter().filter(|(_, degree)| degrees.contains(degree)).map(|(i, _)| i).collect())
}

/// R becomes R/(g·mᵉ). The live elements of degree at least e span mᵉ, so their multiples are the new rows.
fn divide(context: &Context, position: &mut Position, g: &Vector, e: usize) -> Checked {
    let row = |j| context.apply(&position.images, &position.multiple(context, g, j)?);
    let rows = of_degree(position, &(e..usize::MAX))?.into_iter().map(row).collect::<Checked<Vec<_>>>()?;
    append(position, rows);
    Ok(())
}

/// Rows may be appended again and again, so even those with no entry count as memory.
fn append(position: &mut Position, rows: Vec<Vector>) {
    position.footprint.grow(size_of_val(rows.as_slice()));
    position.rows.extend(rows);
}

/// If g ∉ mᵏ has mᵏ ⊆ (g) + mᵏ⁺¹, then mᵏ ⊆ (g). So it is legal on R/J for each J ⊆ mᵏ, and leaves R/(g).
pub fn jet(context: &Context, state: &mut State, k: usize) -> Checked {
    match state.aim() {
        Some(Aim::Sweep { k: wanted, .. }) => require!(k == wanted, "the reply is to kill the power {wanted} of m"),
        Some(Aim::Quotients(lowest)) => {
            require!(k <= lowest, "anything in the power {lowest} of m may have been played");
            state.aim_at(Aim::Sweep { k, is_partner: false });
        }
        _ => {
            state.case.require_wanted(Outcome::Win)?;
            state.aim_at(Aim::Sweep { k, is_partner: false });
        }
    }
    let position = state.case.position_mut(context)?;
    position.live = of_degree(position, &(0..k.saturating_add(1)))?.into_iter().collect();
    for vector in position.rows.iter_mut().chain(&mut position.images) {
        context.meter.charge(1 + vector.len())?;
        vector.retain(|index, _| position.live.contains(index));
    }
    // An empty list of rows would say that all the elements are still a basis.
    append(position, vec![Vector::new()]);
    Ok(())
}

/// No relation has an entry at the column, and no element of mᵏ needs one. So g ∉ mᵏ.
pub fn reply(context: &Context, state: &mut State, Witnessed { vector, column, entry }: &Witnessed) -> Checked {
    let Some(Aim::Sweep { k, is_partner }) = state.aim() else { reject!("no reply is asked for here") };
    let position = state.case.position_mut(context)?;
    let (g, degrees) = (context.read_vector(vector, position.images.len())?, live_degrees(position)?);
    let least = if is_partner { k - 1 } else { 0 };
    let is_deep = |index| degrees.get(index).is_some_and(|&degree| degree >= least);
    require!(g.keys().all(is_deep), "the reply must be made of live elements of degree at least {least}");
    context.require_nonzero(g.get(column), entry, "the named coordinate of the reply")?;
    require!(degrees.get(column) < Some(&k), "the named coordinate of the reply must have a degree below {k}");
    require!(position.rows.iter().all(|row| !row.contains_key(column)), "a row has an entry at ⟦b{column}⟧");
    divide(context, position, &g, 0)?;
    state.trail.note_move(&state.case, vector);
    state.aim_at(Aim::Swept { k, is_partner });
    Ok(())
}

/// The live elements of degree d span mᵈ/mᵈ⁺¹. If there are none, mᵈ = 0.
pub fn count(state: &mut State) -> Checked {
    let (degree, most, rest) = match state.aim() {
        Some(Aim::Swept { k, is_partner: false }) => (k, 0, Goal::Outcome(Outcome::Loss)),
        Some(Aim::Swept { k, is_partner: true }) => (k, 0, Goal::Nothing),
        Some(Aim::Count { degree, most }) => (degree, most, Goal::Nothing),
        _ => reject!("no count is asked for here"),
    };
    let found = live_degrees(state.case.position()?)?.values().filter(|&&own| own == degree).count();
    require!(found <= most, "{found} elements of degree {degree} are left, and at most {most} may be");
    (state.case.goal, state.asked) = (rest, None);
    Ok(())
}

/// A case for each leading coordinate that an element of the orders in question can have.
pub fn any_element(state: &mut State, moves: &[usize], deeper: Option<usize>) -> Open {
    let (orders, other) = match (state.aim(), deeper) {
        (Some(Aim::Each(orders, aim)), None) => {
            state.aim_at(Aim::clone(&aim));
            (orders, None)
        }
        // Either J holds an element of order k, or it lies in the next power.
        (Some(Aim::Quotients(k)), Some(node)) => {
            (k..k + 1, Some((node, Branch::Anew(state.aiming(Aim::Quotients(k + 1))))))
        }
        _ => reject!("these cases of an element are not asked for here"),
    };
    let leads = of_degree(state.case.position()?, &orders)?;
    let cases = paired(&leads, moves, "cases of an element")?.map(|(&lead, &node)| (node, Branch::Move(lead)));
    Ok(cases.chain(other).collect())
}

/// Divides by bᵢ + Σ aⱼ·bⱼ, over the live j of higher degree, or of the same and later. For a count, only by its
/// multiples in that power of m.
pub fn enter(context: &mut Context, state: &mut State, lead: usize) -> Checked {
    let aim = state.aim();
    let position = state.case.position_mut(context)?;
    let degrees = live_degrees(position)?;
    let order = degrees.get(&lead).copied().unwrap_or(0);
    let later = Vec::from_iter(degrees.into_iter().filter(|&(j, degree)| (degree, j) > (order, lead)).map(|(j, _)| j));
    let parameters = (context.new_parameters(later.len())?..).map(Poly::parameter);
    let element = basis_vector(lead).into_iter().chain(later.into_iter().zip(parameters)).collect();
    let power = if let Some(Aim::Count { degree, .. }) = aim { degree - order } else { 0 };
    divide(context, position, &element, power)
}
