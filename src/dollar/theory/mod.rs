//! The questions that chip-firing theory asks of a graph. `docs/theory.md` explains them.
//!
//! Each answer is [`Sliced`](super::sliced::Sliced) work, and comes with a witness. People are places in the board.
//! Their limits are ignored.

mod fire;
pub use fire::Fire;

mod gonality;
pub use gonality::{Gonality, gonality};

mod jacobian;
pub use jacobian::{Factor, Jacobian, jacobian};

mod rank;
pub use rank::{Rank, rank};

mod reduce;
pub use reduce::{Equivalence, Reduced, equivalence, reduce};

mod witness;

#[cfg(test)]
mod tests;
