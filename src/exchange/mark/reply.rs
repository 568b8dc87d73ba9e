//! A reply as tokens, and the claims that are found in it.

use std::ops::Range;

use super::lexer::{Block, Token, lex};
use super::signs::Sign;
use super::tables;
use super::vocabulary::{COMMON, Vocabulary, join_ideographs, link_keys};

pub struct Reply<'a> {
    pub text: &'a str,
    pub tokens: Vec<Token>,
    pub blocks: Vec<Block>,
}

/// A name as written, and what it stands for, if anything.
#[derive(Clone, Copy, Debug)]
pub struct Name<'a> {
    pub text: &'a str,
    pub number: Option<usize>,
}

/// That a person ends with an item. A question with one thing to find has one subject, numbered 0.
#[derive(Clone, Debug)]
pub struct Claim<'a> {
    pub subject: Name<'a>,
    pub value: Name<'a>,
    pub tokens: Range<usize>,
    pub form: u8,
    /// A word inside it that bears on whether it is meant: "Zoe *might* have the cup".
    pub qualifier: Option<Sign>,
}

impl<'a> Reply<'a> {
    pub fn new(text: &'a str, names: &Vocabulary) -> Self {
        let (mut tokens, blocks) = lex(text);
        names.join(&mut tokens, text);
        COMMON.join(&mut tokens, text);
        join_ideographs(&mut tokens, text);
        link_keys(&mut tokens, text);
        Self { text, tokens: tables::as_lists(&tokens, text), blocks }
    }

    /// Past either end, there is a line break.
    pub fn sign(&self, at: usize) -> Sign {
        self.tokens.get(at).map_or(Sign::Line, |token| token.sign)
    }

    pub fn sign_before(&self, at: usize) -> Sign {
        self.sign(at.wrapping_sub(1))
    }

    pub fn signs(&self, range: Range<usize>) -> impl DoubleEndedIterator<Item = Sign> + ExactSizeIterator + Clone {
        self.tokens.get(range).unwrap_or_default().iter().map(|token| token.sign)
    }

    /// Whether the token is one of these words.
    pub fn spells(&self, at: usize, words: &[&str]) -> bool {
        self.tokens.get(at).is_some_and(|token| token.spells(self.text, words))
    }

    /// The first place from `at` on that `passes` doesn't allow. It looks no further than a clause is long.
    pub fn skip(&self, at: usize, passes: impl Fn(Sign) -> bool) -> usize {
        const LONGEST_CLAUSE: usize = 24;
        at + self.signs(at..self.tokens.len()).take(LONGEST_CLAUSE).take_while(|&sign| passes(sign)).count()
    }

    /// The name that some tokens spell. Only a single token can be a known one.
    pub fn name(&self, range: Range<usize>) -> Name<'a> {
        let (first, last) = (self.tokens[range.start], self.tokens[range.end - 1]);
        let number = match first.sign {
            Sign::Person(number) | Sign::Item(number) if range.len() == 1 => Some(number as usize),
            _ => None,
        };
        Name { text: Token { end: last.end, ..first }.text(self.text), number }
    }

    /// The innermost block around a token, of one of these forms.
    pub fn block_at(&self, at: usize, forms: u8) -> Option<&Block> {
        let token = self.tokens.get(at)?;
        let (place, forms) = (token.start as usize, forms & token.form);
        let opened = self.blocks.partition_point(|block| block.inside.start <= place);
        let mut nearby = self.blocks[..opened].iter().rev().take(64);
        nearby.find(|block| block.form & forms != 0 && block.inside.contains(&place))
    }

    pub fn tokens_in(&self, block: &Block) -> Range<usize> {
        let before = |place| self.tokens.partition_point(|token| (token.start as usize) < place);
        before(block.inside.start)..before(block.inside.end)
    }
}
