//! A ring, and where its coefficients lie.

use std::fmt;

use dashu_int::IBig;
use ideal_chomp_checker::format::{Fields, Presentation};

use crate::algebra::integral::{cleared, real_roots, without_repeats};
use crate::algebra::{Factor, Poly, Reach, Variable, primes};

/// Where the coefficients of a ring lie.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum Base {
    /// Every algebraically closed field.
    #[default]
    K,
    /// The algebraic closure of the prime field of this characteristic, `"0"` or a prime.
    Closure(String),
    /// The complex numbers.
    Complex,
    /// The rational numbers.
    Rationals,
    /// The real numbers.
    Reals,
    /// The field with `p^degree` elements.
    Finite {
        /// The characteristic.
        p: u64,
        /// The degree over the prime field.
        degree: u32,
    },
    /// The integers.
    Integers,
    /// Z/n for this n ≥ 1, with no variables over it.
    Residues(String),
}

impl Base {
    /// 0 or a prime, or n for Z/n; none for `K`.
    pub fn characteristic(&self) -> Option<IBig> {
        match self {
            Self::K => None,
            Self::Closure(n) | Self::Residues(n) => n.parse().ok(),
            Self::Finite { p, .. } => Some((*p).into()),
            Self::Complex | Self::Rationals | Self::Reals | Self::Integers => Some(IBig::ZERO),
        }
    }

    /// Whether this is an algebraically closed field.
    pub fn is_closed(&self) -> bool {
        matches!(self, Self::K | Self::Closure(_) | Self::Complex)
    }

    /// Whether this is named as a field: anything but Z and Z/n.
    pub fn is_field(&self) -> bool {
        !matches!(self, Self::Integers | Self::Residues(_))
    }

    /// Whether this is the field of real numbers.
    pub fn is_real(&self) -> bool {
        *self == Self::Reals
    }

    pub(crate) fn is_field_of_characteristic_zero(&self) -> bool {
        self.is_field() && self.characteristic().is_some_and(|p| p.is_zero())
    }

    /// The narrowest kind of field that it is. A proof holds over it if it asks for no more.
    pub(crate) fn fields(&self) -> Fields {
        match self {
            Self::K | Self::Closure(_) | Self::Complex => Fields::Closed,
            Self::Rationals | Self::Reals => Fields::Infinite,
            Self::Finite { .. } | Self::Integers | Self::Residues(_) => Fields::Every,
        }
    }

    /// The roots that it has beyond those of its prime field or its generator.
    pub(crate) fn reach(&self) -> Reach {
        match self {
            Self::K | Self::Closure(_) | Self::Complex => Reach::Closure,
            Self::Reals => Reach::Reals,
            Self::Rationals | Self::Finite { .. } | Self::Integers | Self::Residues(_) => Reach::Itself,
        }
    }

    /// Whether p is sure to have a root s here. Over the reals, one of even degree must have no other variable, and no
    /// repeated root.
    pub(crate) fn has_root(&self, p: &Poly, s: Variable) -> bool {
        let has_real_root = || {
            let f: Vec<_> = p.coefficients(s).iter().map(|c| c.as_constant().cloned().unwrap_or_default()).collect();
            p.variables() == [s] && without_repeats(&f).len() == f.len() && real_roots(&f) > 0
        };
        p.degree(s) <= 1 || self.is_closed() || self.is_real() && (p.degree(s) % 2 == 1 || has_real_root())
    }

    /// Into how many factors an irreducible polynomial splits here. Over the reals it is one over the rationals.
    pub(crate) fn count(&self, factor: &Factor) -> usize {
        cleared(&factor.polynomial).filter(|_| self.is_real()).map_or(1, |f| (f.len() - 1 + real_roots(&f)) / 2)
    }

    /// Z/n, if it is a field GF(p).
    pub fn prime_field(n: &IBig) -> Option<Self> {
        Some(Self::Finite { p: n.try_into().ok().filter(|_| *n > IBig::ONE && primes::is_prime(n))?, degree: 1 })
    }
}

impl fmt::Display for Base {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::K => write!(f, "K"),
            Self::Closure(p) if p == "0" => write!(f, "QQbar"),
            Self::Closure(p) => write!(f, "GF({p})bar"),
            Self::Complex => write!(f, "CC"),
            Self::Rationals => write!(f, "QQ"),
            Self::Reals => write!(f, "RR"),
            Self::Finite { p, degree } => write!(f, "GF({})", IBig::from(*p).pow(*degree as usize)),
            Self::Integers => write!(f, "Z"),
            Self::Residues(n) => write!(f, "Z/{n}"),
        }
    }
}

/// A ring as it was understood. It displays in the plain form, which reads back as the same presentation.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Ring {
    /// The coefficients.
    pub base: Base,
    /// The variables and relations, with denominators cleared.
    pub presentation: Presentation,
    /// Over `K`, the characteristics in which a denominator vanishes, in rising order.
    pub excluded: Vec<String>,
}

impl fmt::Display for Ring {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Presentation { variables, parameters, relations, power_series } = &self.presentation;
        match (&self.base, &parameters[..]) {
            (Base::Finite { p, degree: degree @ 2.. }, [generator]) if generator != "a" => {
                write!(f, "GF({},'{generator}')", IBig::from(*p).pow(*degree as usize))?;
            }
            (base, _) => write!(f, "{base}")?,
        }
        match (variables.join(","), power_series) {
            (variables, _) if variables.is_empty() => {}
            (variables, true) => write!(f, "[[{variables}]]")?,
            (variables, false) => write!(f, "[{variables}]")?,
        }
        if relations.is_empty() { Ok(()) } else { write!(f, "/({})", relations.join(", ")) }
    }
}

impl Ring {
    /// The relations, with the variables numbered from 0 and the parameters after them.
    pub fn relations(&self) -> Vec<Poly> {
        let names = [&self.presentation.variables[..], &self.presentation.parameters].concat();
        let index = |name: &str| names.iter().position(|known| known == name).and_then(|index| index.try_into().ok());
        self.presentation.relations.iter().filter_map(|text| Poly::read(text, index)).collect()
    }
}
