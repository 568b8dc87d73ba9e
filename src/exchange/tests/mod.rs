//! Tests of Goods Exchange as a whole.

mod marking;
mod playing;
mod reading;
mod stories;

use super::{Size, Story, generate};

const EXAMPLE_ANSWER: &str =
    "(John,purple cup),(Mary,green headphones),(Tom,red book),(Sarah,yellow pen),(David,blue watch)";

fn story(people: usize, operations: usize, seed: &str, index: u64) -> Story {
    generate(Size::new(people, operations).unwrap(), seed, index, 1000).unwrap()
}
