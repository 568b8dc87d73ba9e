//! Lets long loops pause. The search is one `async` function only so that the compiler keeps its place between
//! slices: it waits for nothing, and needs no runtime.

use std::future::poll_fn;
use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::Relaxed;
use std::task::Poll;

/// Roughly a tenth of a millisecond.
const STEPS_BETWEEN_PAUSES: usize = 50_000;

/// Counts steps, each about one pass of an inner loop.
#[derive(Default)]
pub struct Pace {
    since_pause: AtomicUsize,
}

impl Pace {
    /// Notes work done, and now and then hands control back to whoever watches the clock.
    pub fn spend(&self, steps: usize) -> impl Future<Output = ()> {
        let total = self.since_pause.load(Relaxed) + steps;
        let mut due = total >= STEPS_BETWEEN_PAUSES;
        self.since_pause.store(if due { 0 } else { total }, Relaxed);
        poll_fn(move |_| if std::mem::take(&mut due) { Poll::Pending } else { Poll::Ready(()) })
    }
}
