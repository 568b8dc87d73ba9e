//! Graphs that have names, with their usual drawings.

mod shapes;
#[cfg(test)]
mod tests;

use std::fmt;
use std::str::FromStr;

use shapes::Shape;

use super::layout::{self, geometry};
use super::{Board, Draft, MAX_EDGES, MAX_PEOPLE, Person, PersonId};
use crate::words::{Phrase, in_english, keyed, say};

/// What marks a name where a file is expected.
pub const PREFIX: &str = "named:";

/// One graph, or one for each choice of sizes.
#[derive(Debug)]
pub struct Family {
    /// What is typed after `named:`.
    pub key: &'static str,
    pub sizes: &'static [Size],
    shape: fn(&[usize]) -> Shape,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Size {
    pub label: Phrase,
    pub least: usize,
    /// Two sizes may still be too large together.
    pub most: usize,
    /// A good one to start with.
    pub usual: usize,
}

const fn size(label: Phrase, least: usize, most: usize, usual: usize) -> Size {
    Size { label, least, most, usual }
}

const PEOPLE: Phrase = Phrase("named-size-people");
const ROWS: Phrase = Phrase("named-size-rows");
const COLUMNS: Phrase = Phrase("named-size-columns");

pub static FAMILIES: [Family; 16] = [
    Family { key: "path", sizes: &[size(PEOPLE, 1, MAX_PEOPLE, 5)], shape: |sizes| shapes::path(sizes[0]) },
    Family { key: "cycle", sizes: &[size(PEOPLE, 3, MAX_PEOPLE, 8)], shape: |sizes| shapes::cycle(sizes[0]) },
    Family { key: "complete", sizes: &[size(PEOPLE, 1, 141, 5)], shape: |sizes| shapes::complete(sizes[0]) },
    Family {
        key: "bipartite",
        sizes: &[size(Phrase("named-size-above"), 1, 999, 3), size(Phrase("named-size-below"), 1, 999, 4)],
        shape: |sizes| shapes::bipartite(sizes[0], sizes[1]),
    },
    Family { key: "wheel", sizes: &[size(PEOPLE, 4, MAX_PEOPLE, 7)], shape: |sizes| shapes::wheel(sizes[0]) },
    Family {
        key: "grid",
        sizes: &[size(ROWS, 1, MAX_PEOPLE, 3), size(COLUMNS, 1, MAX_PEOPLE, 4)],
        shape: |sizes| shapes::grid(sizes[0], sizes[1]),
    },
    Family {
        key: "torus",
        sizes: &[size(ROWS, 3, 333, 3), size(COLUMNS, 3, 333, 4)],
        shape: |sizes| shapes::torus(sizes[0], sizes[1]),
    },
    Family {
        key: "rook",
        sizes: &[size(ROWS, 1, 141, 3), size(COLUMNS, 1, 141, 3)],
        shape: |sizes| shapes::rook(sizes[0], sizes[1]),
    },
    Family {
        key: "hypercube",
        sizes: &[size(Phrase("named-size-dimensions"), 1, 9, 4)],
        shape: |sizes| shapes::hypercube(sizes[0]),
    },
    Family { key: "tetrahedron", sizes: &[], shape: |_| shapes::wheel(4) },
    Family { key: "cube", sizes: &[], shape: |_| shapes::cube() },
    Family { key: "octahedron", sizes: &[], shape: |_| shapes::octahedron() },
    Family { key: "dodecahedron", sizes: &[], shape: |_| shapes::dodecahedron() },
    Family { key: "icosahedron", sizes: &[], shape: |_| shapes::icosahedron() },
    Family { key: "petersen", sizes: &[], shape: |_| shapes::petersen() },
    Family { key: "heawood", sizes: &[], shape: |_| shapes::heawood() },
];

impl Family {
    pub fn title(&self) -> String {
        keyed("named-family", self.key).unwrap_or_else(|| self.key.into())
    }

    pub fn usual(&'static self) -> Named {
        Named { family: self, sizes: self.sizes.iter().map(|size| size.usual).collect() }
    }

    /// The member with these sizes, one for each of [`Self::sizes`].
    pub fn sized(&'static self, sizes: &[usize]) -> Result<Named, NameError> {
        if sizes.len() != self.sizes.len() {
            return Err(self.miswritten());
        }
        if let Some((_, size)) = sizes.iter().zip(self.sizes).find(|&(&n, size)| n < size.least || n > size.most) {
            return Err(NameError::OutOfRange { family: self.key, size: *size });
        }
        let named = Named { family: self, sizes: sizes.to_vec() };
        // No family has fewer people than this, and it spares building a vast graph only to refuse it.
        let too_large = sizes.iter().product::<usize>() > MAX_EDGES || {
            let shape = (self.shape)(sizes);
            shape.spots.len() > MAX_PEOPLE || shape.edges.len() > MAX_EDGES
        };
        if too_large { Err(NameError::TooLarge(named.to_string())) } else { Ok(named) }
    }

    fn miswritten(&'static self) -> NameError {
        NameError::Miswritten { sizes: self.sizes.len(), example: self.usual().to_string() }
    }
}

/// A graph within the limits, written as `petersen`, `cycle:8` or `grid:3x4`.
#[derive(Clone, Debug)]
pub struct Named {
    family: &'static Family,
    sizes: Vec<usize>,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum NameError {
    #[error("{}", say!("named-unknown", name = .0, names = keys()))]
    Unknown(String),
    #[error("{}", say!("named-miswritten", sizes = .sizes, example = .example))]
    Miswritten { sizes: usize, example: String },
    #[error("{}", say!("named-out-of-range", family = .family, size = .size.label.say(), least = .size.least, most = .size.most))]
    OutOfRange { family: &'static str, size: Size },
    #[error("{}", say!("named-too-large", name = .0, people = MAX_PEOPLE, edges = MAX_EDGES))]
    TooLarge(String),
}

fn keys() -> String {
    FAMILIES.each_ref().map(|family| family.key).join(", ")
}

impl FromStr for Named {
    type Err = NameError;

    fn from_str(text: &str) -> Result<Self, NameError> {
        let text = text.trim().to_lowercase();
        let (key, sizes) = text.split_once(':').map_or((text.as_str(), None), |(key, sizes)| (key.trim(), Some(sizes)));
        let family = FAMILIES.iter().find(|family| family.key == key).ok_or_else(|| NameError::Unknown(key.into()))?;
        let sizes = sizes.into_iter().flat_map(|sizes| sizes.split(['x', '×', ',', ':']));
        let sizes: Result<Vec<usize>, _> = sizes.map(|size| size.trim().parse()).collect();
        family.sized(&sizes.map_err(|_| family.miswritten())?)
    }
}

impl fmt::Display for Named {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.family.key)?;
        self.sizes.iter().zip([':', 'x']).try_for_each(|(size, mark)| write!(f, "{mark}{size}"))
    }
}

impl Named {
    /// "Petersen graph", "Grid 3 × 4". It is a game's name, and so in English.
    pub fn title(&self) -> String {
        let family = in_english(|| self.family.title());
        in_english(|| match self.sizes[..] {
            [size] => say!("named-title-one-size", family, size),
            [first, second] => say!("named-title-two-sizes", family, first, second),
            _ => family,
        })
    }

    /// People 0, 1, 2…, each with $0.
    pub fn board(&self) -> Board {
        let Shape { spots, edges } = (self.family.shape)(&self.sizes);
        let person = Person::new;
        let mut draft = Draft {
            people: (0..spots.len() as PersonId).map(person).collect(),
            edges: edges.into_iter().map(|(a, b)| (a as PersonId, b as PersonId)).collect(),
        };
        layout::place(&mut draft, &geometry::spread(spots));
        draft.try_into().expect("every shape is connected, and its size has been checked")
    }
}
