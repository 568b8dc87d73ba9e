//! Cuts a reply into words and punctuation. Markdown, LaTeX and HTML fall away, leaving a record of the blocks.

use std::ops::Range;

use super::signs::Sign::{self, *};
use crate::exchange::template::{after, plain};

/// The forms that set an answer apart. As bits they add up when nested, and the greater sum takes precedence.
pub const TAGS: u8 = 8;
pub const BOX: u8 = 4;
pub const FENCE: u8 = 2;
pub const LABEL: u8 = 1;

#[derive(Clone, Copy, Debug)]
pub struct Token {
    pub sign: Sign,
    pub start: u32,
    pub end: u32,
    /// The forms that it lies in.
    pub form: u8,
}

impl Token {
    pub fn text(self, source: &str) -> &str {
        source.get(self.start as usize..self.end as usize).unwrap_or_default()
    }

    pub fn spells(self, source: &str, words: &[&str]) -> bool {
        words.iter().any(|word| self.text(source).eq_ignore_ascii_case(word))
    }
}

#[derive(Debug)]
pub struct Block {
    pub form: u8,
    /// What is inside, in bytes. A fence's language is part of it.
    pub inside: Range<usize>,
    pub is_closed: bool,
}

#[derive(Clone, Copy, PartialEq)]
enum Brace {
    Bracket,
    /// Around the argument of a LaTeX command.
    Silent,
    Box,
}

#[derive(Default)]
struct Lexer<'a> {
    source: &'a str,
    at: usize,
    form: u8,
    braces: Vec<Brace>,
    is_struck: bool,
    tokens: Vec<Token>,
    blocks: Vec<Block>,
}

pub fn lex(source: &str) -> (Vec<Token>, Vec<Block>) {
    let mut lexer = Lexer { source, ..Lexer::default() };
    while let Some(character) = lexer.rest().chars().next() {
        let start = lexer.at;
        lexer.at += character.len_utf8();
        if let Some(sign) = lexer.sign(plain(character), start).filter(|_| !lexer.is_struck) {
            lexer.tokens.push(Token { sign, start: start as u32, end: lexer.at as u32, form: lexer.form });
        }
    }
    (lexer.tokens, lexer.blocks)
}

/// Chinese has no spaces, so each character is a word.
pub fn is_ideograph(character: char) -> bool {
    matches!(character, '\u{3400}'..='\u{9fff}')
}

fn is_letter(character: char) -> bool {
    character.is_alphanumeric() && !is_ideograph(character)
}

impl<'a> Lexer<'a> {
    fn rest(&self) -> &'a str {
        &self.source[self.at..]
    }

    fn eat(&mut self, prefix: &str) -> bool {
        after(self.rest(), prefix).inspect(|_| self.at += prefix.len()).is_some()
    }

    fn eat_while(&mut self, wanted: impl Fn(char) -> bool) -> &'a str {
        let rest = self.rest();
        let length = rest.find(|character| !wanted(character)).unwrap_or(rest.len());
        self.at += length;
        &rest[..length]
    }

    fn starts_line(&self) -> bool {
        self.tokens.last().is_none_or(|token| token.sign == Line)
    }

    fn sign(&mut self, character: char, start: usize) -> Option<Sign> {
        let follows_letter = self.source[..start].ends_with(is_letter);
        Some(match character {
            '\r' if self.rest().starts_with('\n') => return None,
            '\n' | '\r' => {
                self.is_struck = false;
                Line
            }
            '`' if self.eat("``") => self.fence(start),
            '~' if self.eat("~~") => self.fence(start),
            '~' if self.eat("~") => {
                self.is_struck ^= true;
                return None;
            }
            '\\' => return self.latex(),
            '<' => return self.tag(start),
            '#' => return self.comment(),
            '{' => self.open_brace(Brace::Bracket)?,
            '}' => match self.braces.pop() {
                Some(Brace::Silent) => return None,
                Some(Brace::Box) => self.close(BOX, start),
                _ => Close,
            },
            '(' | '[' | '⟨' | '〈' | '《' => Open,
            ')' | ']' | '⟩' | '〉' | '》' => Close,
            '-' | '=' if self.eat(">") || self.eat("->") => Arrow,
            '→' | '⇒' | '⟶' | '➡' | '➔' | '➜' | '↦' => Arrow,
            '!' if self.eat("=") => Not,
            '≠' => Not,
            '❌' | '✗' | '✘' => Wrong,
            '❓' | '?' => Query,
            // No step has a negative number.
            '-' if !follows_letter
                && !self.source[start..].starts_with('—')
                && self.rest().starts_with(char::is_numeric) =>
            {
                self.eat_while(char::is_numeric);
                Number(u32::MAX)
            }
            '-' if self.starts_line() => return None,
            // "red-cup", but not "2-3".
            '-' if follows_letter && self.rest().starts_with(char::is_alphabetic) => return None,
            ':' | '=' | '-' | '←' => Colon,
            ',' => Comma,
            '…' => Colon,
            '.' if !self.eat_while(|next| next == '.').is_empty() => Colon,
            '.' | ';' | '!' => Stop,
            '|' | '&' | '│' => Bar,
            '\t' if !self.starts_line() => Bar,
            '/' => Or,
            '的' if self.source[..start].ends_with('色') => return None,
            _ if is_ideograph(character) => Word,
            _ if is_letter(character) => return self.word(start),
            _ => return None,
        })
    }

    fn word(&mut self, start: usize) -> Option<Sign> {
        self.eat_while(is_letter);
        if self.source[..self.at].ends_with(['n', 'N']) && (self.eat("'t") || self.eat("’t")) {
            return Some(Word);
        }
        let word: String = self.source[start..self.at].chars().map(plain).collect();
        let digits = ["st", "nd", "rd", "th"].iter().find_map(|ending| word.strip_suffix(ending)).unwrap_or(&word);
        let Ok(number) = digits.parse() else { return Some(Word) };
        let numbers_a_list = self.starts_line() && (self.eat(". ") || self.eat(") ") || self.eat("、"));
        (!numbers_a_list || self.rest().trim_start_matches(' ').is_empty()).then_some(Number(number))
    }

    /// Drops a comment that follows code, unless it offers a second answer.
    fn comment(&mut self) -> Option<Sign> {
        let follows_code = self.tokens.last().is_some_and(|token| {
            matches!(token.sign, Comma | Close | Open) || (self.form & FENCE != 0 && !matches!(token.sign, Line | Bar))
        });
        let words = self.rest().trim_start_matches(' ');
        let hedges = ["or ", "maybe", "perhaps", "alternative", "或"].iter().any(|word| after(words, word).is_some());
        if follows_code && !hedges && !words.starts_with(|next: char| next.is_ascii_digit()) {
            self.eat_while(|character| !matches!(character, '\n' | '\r'));
        }
        None
    }

    fn open(&mut self, form: u8) -> Sign {
        self.form |= form;
        self.blocks.push(Block { form, inside: self.at..self.source.len(), is_closed: false });
        Edge
    }

    fn close(&mut self, form: u8, end: usize) -> Sign {
        if self.form & form != 0
            && let Some(block) = self.blocks.iter_mut().rfind(|block| block.form == form)
        {
            (block.inside.end, block.is_closed) = (end, true);
        }
        self.form &= !form;
        Edge
    }

    fn fence(&mut self, start: usize) -> Sign {
        self.eat_while(|character| matches!(character, '`' | '~'));
        if self.form & FENCE != 0 && after(self.rest(), "python").is_none() {
            return self.close(FENCE, start);
        }
        let (edge, inside) = (self.open(FENCE), self.at);
        let language = self.eat_while(|character| character.is_ascii_alphanumeric());
        let is_alone = self.rest().trim_start_matches(' ').starts_with(['\n', '\r', '\\']);
        if !(language.eq_ignore_ascii_case("python") || (is_alone && language.starts_with(char::is_alphabetic))) {
            self.at = inside;
        }
        edge
    }

    fn open_brace(&mut self, brace: Brace) -> Option<Sign> {
        self.braces.push(brace);
        match brace {
            Brace::Bracket => Some(Open),
            Brace::Silent => None,
            Brace::Box => Some(self.open(BOX)),
        }
    }

    /// After a backslash. Some replies are escaped twice, so `\n` is a line break and `\\text` a command.
    fn latex(&mut self) -> Option<Sign> {
        if self.eat("\\") {
            let commands = ["boxed", "text", "left", "right", "math", "begin", "end", "(", ")"];
            if !commands.iter().any(|command| self.rest().starts_with(command)) {
                return Some(Line);
            }
        }
        let start = self.at;
        match self.eat_while(|character| character.is_ascii_alphabetic()) {
            "" if self.eat("{") => Some(Open),
            "" if self.eat("}") => Some(Close),
            "" => {
                let _ = ["(", ")", "[", "]", ",", ";", ":", "!"].iter().any(|spacing| self.eat(spacing));
                None
            }
            "boxed" | "fbox" | "framebox" if self.eat("{") || self.eat(" {") => self.open_brace(Brace::Box),
            "to" | "rightarrow" | "Rightarrow" | "longrightarrow" | "mapsto" | "implies" => Some(Arrow),
            "ne" | "neq" | "neg" | "not" => Some(Not),
            "lor" | "vee" => Some(Or),
            "langle" | "lbrace" | "lbrack" | "lparen" => Some(Open),
            "rangle" | "rbrace" | "rbrack" | "rparen" => Some(Close),
            "newline" | "item" => Some(Line),
            "left" | "right" if self.eat(".") => None,
            "begin" | "end" | "hspace" | "color" | "textcolor" => {
                let has_columns = ["{array}", "{tabular}"].iter().any(|name| self.rest().starts_with(name));
                for _ in 0..=usize::from(has_columns) {
                    if self.eat("{") {
                        self.eat_while(|character| !matches!(character, '}' | '\n'));
                        self.eat("}");
                    }
                }
                self.eat("{").then(|| self.open_brace(Brace::Silent))?
            }
            command if command.starts_with('n') && command != "nonumber" => {
                self.at = start + 1;
                Some(Line)
            }
            _ => self.eat("{").then(|| self.open_brace(Brace::Silent))?,
        }
    }

    /// After a `<`.
    fn tag(&mut self, start: usize) -> Option<Sign> {
        let after_bracket = self.at;
        let closes = self.eat("/");
        let name = self.eat_while(|character| character.is_ascii_alphabetic() || matches!(character, '_' | '|'));
        let attributes = self.eat_while(|character| !matches!(character, '<' | '>' | '\n'));
        if !((attributes.contains('=') || attributes.trim_matches([' ', '/']).is_empty()) && self.eat(">")) {
            self.at = after_bracket;
            return None;
        }
        match name.to_ascii_lowercase().as_str() {
            "answer" | "final_answer" if closes => Some(self.close(TAGS, start)),
            "answer" | "final_answer" => Some(self.open(TAGS)),
            "|begin_of_box|" => Some(self.open(BOX)),
            "|end_of_box|" => Some(self.close(BOX, start)),
            "td" | "th" => closes.then_some(Bar),
            "tr" | "br" | "p" | "li" | "div" => Some(Line),
            "s" | "del" => {
                self.is_struck = !closes;
                None
            }
            _ => None,
        }
    }
}
