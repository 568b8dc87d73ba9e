//! GraphML, as networkx, igraph, Gephi and yEd write it.

use std::collections::HashMap;

use roxmltree::{Document, Node, ParsingOptions};

use super::attributes::{Attributes, Written, written};
use super::network::{Direction, Network};
use crate::dollar::Game;
use crate::dollar::formats::loose::{is_blank, line_at, quoted, tidy};
use crate::dollar::formats::{Contents, FormatError, Reading, at_line};
use crate::text::printable;
use crate::words::say;

const DEEPEST: usize = 64;

pub fn looks_like(text: &str) -> bool {
    let start = text.trim_start_matches(is_blank);
    start.starts_with('<') && ["<graphml", ":graphml"].iter().any(|root| start.contains(root))
}

/// The `<key>` elements, which name the attributes and give their defaults.
struct Keys<'a> {
    names: HashMap<&'a str, &'a str>,
    node: Attributes,
    edge: Attributes,
}

impl<'a> Keys<'a> {
    fn of(root: Node<'a, '_>) -> Self {
        let mut keys = Self { names: HashMap::new(), node: Attributes::default(), edge: Attributes::default() };
        for key in named(root.children(), "key") {
            let id = key.attribute("id").unwrap_or_default();
            let name = *keys.names.entry(id).or_insert(key.attribute("attr.name").unwrap_or(id));
            let Some(default) = named(key.children(), "default").next().map(text_of) else { continue };
            for (owner, defaults) in [("node", &mut keys.node), ("edge", &mut keys.edge)] {
                if key.attribute("for").is_none_or(|given| given == owner || given == "all") {
                    defaults.set(name, &default);
                }
            }
        }
        keys
    }

    fn attributes(&self, element: Node, defaults: &Attributes) -> Result<Attributes, String> {
        let mut own = Attributes::default();
        for data in named(element.children(), "data") {
            let key = data.attribute("key").unwrap_or_default();
            let name = self.names.get(key).unwrap_or(&key);
            if own.set(name, &text_of(data)) {
                return Err(say!("format-repeated-key", key = quoted(name)));
            }
        }
        let mut attributes = defaults.clone();
        // yEd keeps a name and a place in its own markup, with y pointing down.
        let markup = || named(element.children(), "data").flat_map(|data| data.descendants());
        if let Some(label) = named(markup(), "NodeLabel").next() {
            attributes.set("label", &text_of(label));
        }
        let corner = named(markup(), "Geometry").next().and_then(|at| at.attribute("x").zip(at.attribute("y")));
        if let Some((x, y)) = corner {
            attributes.set("pos", &format!("{x},-{y}").replace("--", ""));
        }
        attributes.extend(&own);
        Ok(attributes)
    }
}

fn named<'a, 'b: 'a>(nodes: impl Iterator<Item = Node<'a, 'b>>, name: &str) -> impl Iterator<Item = Node<'a, 'b>> {
    nodes.filter(move |node| node.tag_name().name() == name)
}

fn text_of(element: Node) -> String {
    element.children().filter(Node::is_text).filter_map(|text| text.text()).collect()
}

/// The XML parser recurses, so a file could overflow its stack.
fn is_too_deep(mut text: &str) -> bool {
    let mut depth = 0usize;
    while let Some((_, tag)) = text.split_once('<') {
        let skipped = [("!--", "-->"), ("![CDATA[", "]]>"), ("?", "?>"), ("!", "")];
        if let Some((inside, end)) = skipped.iter().find_map(|(start, end)| Some((tag.strip_prefix(start)?, end))) {
            text = inside.split_once(end).map_or("", |(_, rest)| rest);
            continue;
        }
        let mut quote = None;
        let is_end = |character| {
            match (quote, character) {
                (None, '"' | '\'') => quote = Some(character),
                (Some(open), _) if open == character => quote = None,
                _ => {}
            }
            quote.is_none() && character == '>'
        };
        let Some((inside, rest)) = tag.split_once(is_end) else { break };
        depth =
            if inside.starts_with('/') { depth.saturating_sub(1) } else { depth + usize::from(!inside.ends_with('/')) };
        if depth > DEEPEST {
            return true;
        }
        text = rest;
    }
    false
}

pub fn read(text: &str, reading: &Reading) -> Result<Contents, FormatError> {
    let xml = text.trim_matches(is_blank);
    let skipped = text.len() - text.trim_start_matches(is_blank).len();
    if is_too_deep(xml) {
        return Err(FormatError::Whole(say!("format-too-deep")));
    }
    // Some tools name GraphML's DTD. One written out in the file could define entities without end.
    let allow_dtd = !xml.contains("<!ENTITY");
    let document = Document::parse_with_options(xml, ParsingOptions { allow_dtd, ..ParsingOptions::default() })
        .map_err(|error| FormatError::Whole(say!("graphml-bad-xml", cause = printable(error))))?;
    let place = |element: Node, cause| at_line(line_at(text, skipped + element.range().start), cause);

    let root = document.root_element();
    let graph = match named(root.children(), "graph").collect::<Vec<_>>().as_slice() {
        [] => return Err(place(root, say!("graphml-no-graph"))),
        &[graph] => graph,
        graphs => return Err(FormatError::Whole(say!("format-many-graphs", count = graphs.len()))),
    };
    if let Some(hyperedge) = named(graph.descendants(), "hyperedge").next() {
        return Err(place(hyperedge, say!("graphml-hyperedge")));
    }
    let (keys, mut network) = (Keys::of(root), Network::new(reading));
    let about = keys.attributes(graph, &Attributes::default()).map_err(|cause| place(graph, cause))?;
    network.name = about.get("name").map(tidy).unwrap_or_default();
    // A node that holds a graph is a group, and no person.
    for node in named(graph.descendants(), "node").filter(|node| named(node.children(), "graph").next().is_none()) {
        let listed = keys.attributes(node, &keys.node).and_then(|found| network.list(needed(node, "id")?, &found));
        listed.map_err(|cause| place(node, cause))?;
    }
    let is_directed = graph.attribute("edgedefault") == Some("directed");
    for edge in named(graph.descendants(), "edge") {
        let mut join = || {
            let (a, b) = (network.find(needed(edge, "source")?)?, network.find(needed(edge, "target")?)?);
            let count = network.count(&keys.attributes(edge, &keys.edge)?)?;
            let is_directed = edge.attribute("directed").map_or(is_directed, |own| matches!(own, "true" | "1"));
            network.join(a, b, count, if is_directed { Direction::Directed } else { Direction::Undirected })
        };
        join().map_err(|cause| place(edge, cause).unless(network.remedies))?;
    }
    network.finish()
}

fn needed<'a>(element: Node<'a, '_>, key: &str) -> Result<&'a str, String> {
    element.attribute(key).ok_or_else(|| say!("network-missing-key", key))
}

pub fn write(game: &Game) -> String {
    let escaped = |text: &str| {
        let entities = [('&', "&amp;"), ('<', "&lt;"), ('>', "&gt;"), ('"', "&quot;")];
        entities.iter().fold(text.to_owned(), |text, (character, entity)| text.replace(*character, entity))
    };
    let data = |key: &str, text: &dyn std::fmt::Display| format!("<data key=\"{key}\">{text}</data>");
    let people = written(&game.board);
    let mut text = "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n".to_owned();
    text += "<graphml xmlns=\"http://graphml.graphdrawing.org/xmlns\">\n";
    let keys =
        [("name", "graph", "string"), ("value", "node", "long"), ("x", "node", "double"), ("y", "node", "double")];
    for (key, owner, kind) in keys.into_iter().chain(people[0].index.map(|_| ("index", "node", "long"))) {
        text += &format!("  <key id=\"{key}\" for=\"{owner}\" attr.name=\"{key}\" attr.type=\"{kind}\"/>\n");
    }
    text += &format!("  <graph edgedefault=\"undirected\">\n    {}\n", data("name", &escaped(&printable(&game.name))));
    for Written { key, value, position: [x, y], index } in &people {
        let index = index.map(|index| data("index", &index)).unwrap_or_default();
        let all = [data("value", value), data("x", x), data("y", y), index].concat();
        text += &format!("    <node id=\"{}\">{all}</node>\n", escaped(key));
    }
    for &(a, b) in game.board.edges() {
        text += &format!("    <edge source=\"{}\" target=\"{}\"/>\n", escaped(&people[a].key), escaped(&people[b].key));
    }
    text + "  </graph>\n</graphml>\n"
}
