//! Graphviz's DOT. It is parsed here, as the crates that fit our licence refuse `a -- {b c}` and names like `Zoë`.

use std::collections::{BTreeSet, HashMap, HashSet};

use super::attributes::{Attributes, Written, written};
use super::dot_tokens::{Token, Tokens};
use super::network::{Direction, Network};
use crate::decoding::without_entities;
use crate::dollar::formats::loose::{line_at, quoted, tidy};
use crate::dollar::formats::{Contents, FormatError, Reading, at_line};
use crate::dollar::{Game, MAX_EDGES};
use crate::text::printable;
use crate::words::say;

const DEEPEST: usize = 64;
/// What networkx, Gephi and most examples call a graph that has no name.
const NO_NAMES: [&str; 3] = ["G", "g", "%3"];

/// An offset in the text, and a cause.
type Fault = (usize, String);

/// What `node [...]` and `edge [...]` have said so far, within a pair of braces.
#[derive(Clone, Default)]
struct Defaults {
    node: Attributes,
    edge: Attributes,
}

struct Parser<'a> {
    tokens: Tokens<'a>,
    network: Network<'a>,
    direction: Direction,
    /// By the one that they are in, and their name. Opening one again adds to it.
    subgraphs: HashMap<(usize, String), Subgraph>,
    /// Named subgraphs so far, each time that they were opened.
    opened: usize,
    /// An edge with the ends and the key of an earlier one is that edge.
    keys: HashSet<(usize, usize, String)>,
}

#[derive(Default)]
struct Subgraph {
    /// Where it first opens in the text, which tells it from all others.
    start: usize,
    depth: usize,
    defaults: Defaults,
    /// The places of everyone named in it.
    members: BTreeSet<usize>,
}

pub fn looks_like(text: &str) -> bool {
    let mut tokens = Tokens::new(text);
    tokens.take_keyword("strict");
    (tokens.take_keyword("graph") || tokens.take_keyword("digraph"))
        && (0..2).any(|_| tokens.advance() == Token::Mark('{'))
        // Not the edge "graph theory {}" of an edge list.
        && !(tokens.take_mark('}') && tokens.current != Token::End)
}

pub fn read(text: &str, reading: &Reading) -> Result<Contents, FormatError> {
    let (tokens, mut network, direction) = (Tokens::new(text), Network::new(reading), Direction::Undirected);
    network.has_layout_weights = true;
    let mut parser = Parser { tokens, network, direction, subgraphs: HashMap::new(), opened: 0, keys: HashSet::new() };
    parser.graph().map_err(|(offset, cause)| at_line(line_at(text, offset), cause).unless(parser.network.remedies))?;
    parser.network.finish()
}

impl Parser<'_> {
    fn graph(&mut self) -> Result<(), Fault> {
        self.network.is_simple = self.tokens.take_keyword("strict");
        if self.tokens.is_keyword("digraph") {
            self.direction = Direction::Directed;
        }
        self.tokens.advance();
        if self.tokens.current != Token::Mark('{') {
            self.network.name = Some(tidy(&self.id()?)).filter(|name| !NO_NAMES.contains(&&**name)).unwrap_or_default();
        }
        self.block(&mut Subgraph::default())?;
        self.tokens.take_mark(';');
        match self.tokens.current {
            Token::End => Ok(()),
            _ => Err((self.tokens.offset(), say!("dot-after-the-end", found = quoted(self.tokens.written())))),
        }
    }

    fn block(&mut self, within: &mut Subgraph) -> Result<(), Fault> {
        if within.depth > DEEPEST {
            return Err((self.tokens.offset(), say!("format-too-deep")));
        }
        self.expect('{')?;
        while !self.tokens.take_mark('}') {
            if self.tokens.take_keyword("node") {
                within.defaults.node.extend(&self.attributes()?);
            } else if self.tokens.take_keyword("edge") {
                within.defaults.edge.extend(&self.attributes()?);
            } else if self.tokens.take_keyword("graph") {
                self.attributes()?;
            } else if !self.tokens.take_mark(';') {
                let named = self.statement(within)?;
                within.members.extend(named);
            }
        }
        Ok(())
    }

    /// People, a chain of edges, a subgraph, or `key = value`.
    fn statement(&mut self, within: &Subgraph) -> Result<BTreeSet<usize>, Fault> {
        let start = self.tokens.offset();
        let is_subgraph = self.is_at_subgraph();
        let mut chain = vec![self.group(within)?];
        while self.tokens.current == Token::Edge {
            self.tokens.advance();
            chain.push(self.group(within)?);
        }
        let own = self.attributes()?;
        let mut apply = || match chain.as_slice() {
            [_] if is_subgraph => Ok(()),
            [people] => people.iter().try_for_each(|&place| self.network.describe(place, &own)),
            _ => {
                let mut attributes = within.defaults.edge.clone();
                attributes.extend(&own);
                let count = self.network.count(&attributes)?;
                let steps = chain.windows(2).filter(|_| count > 0);
                let mut edges = steps.flat_map(|step| step[0].iter().flat_map(|a| step[1].iter().map(move |b| (a, b))));
                edges.try_for_each(|(&a, &b)| {
                    let (from, to) = if self.direction == Direction::Directed { (a, b) } else { (a.min(b), a.max(b)) };
                    let is_new = own.get("key").is_none_or(|key| self.keys.insert((from, to, key.to_owned())));
                    self.network.join(a, b, if is_new { count } else { 0 }, self.direction)
                })
            }
        };
        apply().map_err(|cause| (start, cause))?;
        Ok(chain.into_iter().flatten().collect())
    }

    fn is_at_subgraph(&self) -> bool {
        self.tokens.is_keyword("subgraph") || self.tokens.current == Token::Mark('{')
    }

    /// One end of an edge: a subgraph, or people with commas between them.
    fn group(&mut self, within: &Subgraph) -> Result<Vec<usize>, Fault> {
        if self.is_at_subgraph() {
            return self.subgraph(within);
        }
        let mut people = Vec::new();
        loop {
            let (start, key) = (self.tokens.offset(), self.id()?);
            if self.tokens.take_mark('=') {
                return self.id().map(|_| people);
            }
            // A port says where on a node an edge is drawn.
            while self.tokens.take_mark(':') {
                self.id()?;
            }
            people.push(self.network.meet(&key, &within.defaults.node).map_err(|cause| (start, cause))?);
            if !self.tokens.take_mark(',') {
                return Ok(people);
            }
        }
    }

    fn subgraph(&mut self, within: &Subgraph) -> Result<Vec<usize>, Fault> {
        let is_named = self.tokens.take_keyword("subgraph") && self.tokens.current != Token::Mark('{');
        let name = if is_named { Some((within.start, self.id()?)) } else { None };
        self.opened += usize::from(is_named);
        if self.opened > MAX_EDGES {
            return Err((self.tokens.offset(), say!("dot-too-many-subgraphs", most = MAX_EDGES)));
        }
        let mut subgraph = name.as_ref().and_then(|name| self.subgraphs.remove(name)).unwrap_or_else(|| Subgraph {
            start: self.tokens.offset(),
            depth: within.depth + 1,
            defaults: within.defaults.clone(),
            members: BTreeSet::new(),
        });
        self.block(&mut subgraph)?;
        let members = subgraph.members.iter().copied().collect();
        self.subgraphs.extend(name.map(|name| (name, subgraph)));
        Ok(members)
    }

    fn attributes(&mut self) -> Result<Attributes, Fault> {
        let mut attributes = Attributes::default();
        while self.tokens.take_mark('[') {
            while !self.tokens.take_mark(']') {
                let key = self.id()?;
                self.expect('=')?;
                let is_markup = matches!(&self.tokens.current, Token::Html(html) if html.contains('<'));
                self.tokens.take_mark('+');
                let value = self.id()?;
                let value = if key == "label" { without_entities(&value) } else { value };
                attributes.set(&key, if is_markup { "" } else { &value });
                let _ = self.tokens.take_mark(',') || self.tokens.take_mark(';');
            }
        }
        Ok(attributes)
    }

    fn id(&mut self) -> Result<String, Fault> {
        let mut whole = String::new();
        loop {
            let (Token::Word(id) | Token::Quoted(id) | Token::Html(id)) = &self.tokens.current else {
                return Err(self.unexpected(say!("dot-expected-name", found = quoted(self.tokens.written()))));
            };
            whole += id;
            self.tokens.advance();
            if !self.tokens.take_mark('+') {
                return Ok(whole);
            }
        }
    }

    fn expect(&mut self, mark: char) -> Result<(), Fault> {
        if self.tokens.take_mark(mark) {
            return Ok(());
        }
        Err(self.unexpected(say!("dot-expected-mark", mark = mark.to_string(), found = quoted(self.tokens.written()))))
    }

    fn unexpected(&self, otherwise: String) -> Fault {
        let cause = match self.tokens.current {
            Token::End => say!("dot-ends-early"),
            Token::Unclosed => say!("dot-unclosed"),
            _ => otherwise,
        };
        (self.tokens.offset(), cause)
    }
}

/// `neato` draws it as it is placed, with each value beside its person.
pub fn write(game: &Game) -> String {
    let string = |text: &str| format!("\"{}\"", text.replace('\\', "\\\\").replace('"', "\\\""));
    let people = written(&game.board);
    let mut text = format!("graph {} {{\n  graph [inputscale=72];\n", string(&printable(&game.name)));
    for Written { key, value, position: [x, y], index } in &people {
        let index = index.map(|index| format!(", index={index}")).unwrap_or_default();
        text += &format!("  {} [value={value}, xlabel=\"{value}\", pos=\"{x},{y}!\"{index}];\n", string(key));
    }
    for &(a, b) in game.board.edges() {
        text += &format!("  {} -- {};\n", string(&people[a].key), string(&people[b].key));
    }
    text + "}\n"
}
