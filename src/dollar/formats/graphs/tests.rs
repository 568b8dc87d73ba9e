//! Graphs as other tools write them, files that can be read two ways, and what we write.

use clap::Parser;
use proptest::prelude::*;

use crate::dollar::formats::{Export, FormatError, Imported, Reading, read_named};
use crate::dollar::testing::{board, seeded, small_boards};
use crate::dollar::{Board, Draft, Game};

const KITE: &str = "Ann-Bo Ann-Cy Ann-Di Bo-Cy Cy-Di";
const NUMBERED_KITE: &str = "0-1 0-2 0-3 1-2 2-3";

macro_rules! fixtures {
    ($($name:literal),*) => { [$(include_str!(concat!("../../../../tests/fixtures/graphs/kite.", $name))),*] };
}
const WITH_VALUES: [&str; 3] = fixtures!("dot", "graphml", "node-link.json");
const WITH_NAMES: [&str; 3] = fixtures!("edgelist", "edges.csv", "matrix.csv");
const BARE: [&str; 2] = fixtures!("g6", "s6");

#[derive(Parser)]
struct Flags {
    #[command(flatten)]
    reading: Reading,
}

fn read(text: impl AsRef<[u8]>, flags: &str) -> Result<Imported, FormatError> {
    read_named("", text.as_ref(), &Flags::parse_from([""].into_iter().chain(flags.split_whitespace())).reading)
}

#[track_caller]
fn board_of(text: &str) -> Board {
    read(text, "").unwrap_or_else(|error| panic!("{text}\n{error}")).game.board
}

fn edges(board: &Board) -> String {
    let mut edges: Vec<_> = board.edges().iter().map(|&(a, b)| [a, b].map(|end| board.people()[end].label())).collect();
    edges.iter_mut().for_each(|edge| edge.sort());
    edges.sort();
    edges.iter().map(|edge| edge.join("-")).collect::<Vec<_>>().join(" ")
}

#[track_caller]
fn assert_edges(cases: &[(&str, &str)]) {
    let found = |text| read(text, "").map_or_else(|error| error.to_string(), |read| edges(&read.game.board));
    let wrong: Vec<_> = cases.iter().map(|&(text, edges)| (text, found(text), edges)).filter(|c| c.1 != c.2).collect();
    assert!(wrong.is_empty(), "{wrong:#?}");
}

#[test]
fn one_graph_is_the_same_in_every_format_and_encoding() {
    let all = WITH_VALUES.iter().chain(&WITH_NAMES).map(|text| (text, KITE));
    for (text, expected) in all.chain(BARE.iter().map(|text| (text, NUMBERED_KITE))) {
        let text = text.trim_start_matches('\u{feff}').replace('\r', "");
        let untidy = [text.replace('\n', "\r"), format!("\n \n{}", text.replace('\n', " \r\n\r\n"))];
        let fenced = format!("Here it is:\n```text\n{text}\n```\nEnjoy!");
        assert_edges(&[&text, &untidy[0], &untidy[1], &fenced].map(|text| (text.as_str(), expected)));
        let wide: Vec<_> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
        assert_eq!(read(wide, ""), read(&text, ""));
    }
    WITH_VALUES.iter().for_each(|text| assert_eq!(board_of(text).values(), [2, -1, -2, 3]));
    let Imported { game, warnings } = read(b"From,To\r\nZo\xeb,Andr\xe9\r\n", "").unwrap();
    assert!(edges(&game.board) == "André-Zoë" && warnings[0].contains("windows-1252"));
}

#[test]
fn edge_lists_are_read_as_tools_and_people_write_them() {
    assert_edges(&[
        ("a b", "a-b"),
        ("0 1\n1 2\n", "0-1 1-2"),
        ("0 1 2\n1 2 1\n2 0 1\n", "0-1 0-1 0-2 1-2"),
        ("0 1 {'weight': 2.0, 'color': 'a, b'}\n1 2 {'weight': np.int64(1)}", "0-1 0-1 1-2"),
        ("Ann,Bo Li,{}\nBo Li,Cy,{'weight': 2, 'a': 1}", "Ann-Bo Li Bo Li-Cy Bo Li-Cy"),
        ("(0, 0) (1, 0) {}\n(0, 0) (0, 1) {}", "(0, 0)-(0, 1) (0, 0)-(1, 0)"),
        ("(0, 0),(1, 0),{}\n(0, 0),(0, 1),{}", "(0, 0)-(0, 1) (0, 0)-(1, 0)"),
        ("0.000000000000000000e+00 1.000000000000000000e+00\n1.0 2.0\n2 3", "0-1 1-2 2-3"),
        (",source,target\n0,a,b\n1,b,c", "a-b b-c"),
        ("\"\",\"V1\",\"V2\"\n\"1\",\"a\",\"b\"\n\"2\",\"b\",\"c\"", "a-b b-c"),
        ("Id,Target,Source,Type,Label,Weight\n7,1,0,Undirected,,1.0\n8,2,1,Undirected,\"x\ny\",2.0", "0-1 1-2 1-2"),
        ("sep=;\nMy graph;;\n;;\n;From;To\n;\"Li; Bo\";Ann\n;;\n;Ann ; \"Cy\"\n", "Ann-Cy Ann-Li; Bo"),
        ("Source\tTarget\nAnn Lee\tBo\nSource\tTarget\nBo\tCy\t", "Ann Lee-Bo Bo-Cy"),
        ("# A path\n% of three\n\"Ann Lee\"  Bo # friends\nBo\tCy", "Ann Lee-Bo Bo-Cy"),
        ("Roads of the old town\na b\nb c", "a-b b-c"),
        ("Old roads\n\na b\nb c", "a-b b-c"),
        ("here there\n1 2\n2 3", "1-2 2-3"),
        ("4 3\n0 1\n1 2\n2 9", "0-1 1-2 2-9"),
        ("source,target\nsource1,target1", "source1-target1"),
        ("u v\nv w", "u-v v-w"),
        ("a -- b\nb -- c", "a-b b-c"),
        ("a b 2,0\nb c 1,0", "a-b a-b b-c"),
        ("(0, 0) (1, 0) (0, 1)\n(0, 1)\n(1, 0)", "(0, 0)-(0, 1) (0, 0)-(1, 0)"),
        ("Al Bo Cy\nBo\nCy", "Al-Bo Al-Cy"),
        ("[(0, 1), (1, 2)]", "0-1 1-2"),
        ("[((0, 0), (0, 1)),\n ((0, 0), (1, 0))]", "(0, 0)-(0, 1) (0, 0)-(1, 0)"),
        ("[\n [\n  0,\n  1\n ],\n [1, 2]\n]", "0-1 1-2"),
        ("('a', 'b')\n('b', 'c')", "a-b b-c"),
        ("#1,Bo\nBo,Cy\nCy,#1", "#1-Bo #1-Cy Bo-Cy"),
        ("\"# Friends, 2025\",\nAl,Bo\n\"%5\",\"Bo\"", "%5-Bo Al-Bo"),
        (",Student,Friend\n0,Al,Bo\n4,Bo,Cy", "Al-Bo Bo-Cy"),
        ("# 1\n1 2\n1 3\n# 2\n2 3", "1-2 1-3 2-3"),
        ("Source,Target,\nAl,Bo,met at school", "Al-Bo"),
        ("# networkx's adjacency list\n0 1 2\n1 2\n2\n", "0-1 0-2 1-2"),
    ]);
    let ids: Vec<_> = board_of("10 2\n2 7").people().iter().map(|person| (person.id, person.name.clone())).collect();
    assert_eq!(ids, [(2, None), (7, None), (10, None)]);
}

#[test]
fn matrices_may_have_names_gaps_and_any_spelling_of_a_number() {
    assert_edges(&[
        ("0 1 1\n1 0 1\n1 1 0", "0-1 0-2 1-2"),
        ("0 1 0\n1 0 1\n0 1 0", "0-1 1-2"),
        ("0.0e+00 2.0e+00 0\n2.0e+00 0 1\n0 1 0", "0-1 0-1 1-2"),
        ("[[0. 1. 0.]\n [1. 0. 1.]\n [0. 1. 0.]]", "0-1 1-2"),
        ("[[0, 1, 0], [1, 0, 1], [0, 1, 0]]", "0-1 1-2"),
        ("1 -1 0\n-1 2 −1\n0 -1 1", "0-1 1-2"),
        ("0 1 0\n0 0 1\n0 0 0", "0-1 1-2"),
        (",a,b\na,0,2\nb,2,0", "a-b a-b"),
        (",0,1\n0,0,1\n1,1,0", "0-1"),
        (",0,1,2\n0,0.0,1.0,0.0\n1,1.0,0.0,1.0\n2,0.0,1.0,0.0", "0-1 1-2"),
        ("0,1,2\n0,1,0\n1,0,1\n0,1,0", "0-1 1-2"),
        ("V1,V2,V3\n0,1,0\n1,0,1\n0,1,0", "V1-V2 V2-V3"),
        ("a,b,c\n0,1,0\n1,0,1\n0,1,0", "a-b b-c"),
        ("a,0,1,0\nb,1,0,1\nc,0,1,0", "a-b b-c"),
        ("  a b c\na 0 1 0\nb 1 0 1\nc 0 1 0", "a-b b-c"),
        ("Friends in 2025;;;\n;;;\nName;a;b;c\nc;;1,0;\na;;1;\nb;1;-;1", "a-b b-c"),
        ("Who knows whom here\n0 1 0\n1 0 1\n0 1 0", "0-1 1-2"),
    ]);
}

#[test]
fn dot_has_chains_subgraphs_defaults_and_any_letters() {
    assert_edges(&[
        ("// mine\nGRAPH { Zoë -- {b c}; b:n -- c:p:sw [color=\"a;b]\"] }", "Zoë-b Zoë-c b-c"),
        ("strict graph \"\" { 0 -- 1 [weight=2.5]; 1 -- 0; rankdir=LR; 1 -- 2 }", "0-1 1-2"),
        ("graph { a -- b [key=0]; b -- a [key=0]; a -- b [key=1] }", "a-b a-b"),
        ("graph { subgraph s { a } subgraph t { subgraph s { b } } a -- b; c -- subgraph s { } }", "a-b a-c"),
        ("digraph { a -> b -> c /* a -> c */ }", "a-b b-c"),
        ("graph { subgraph cluster_1 { a, b } -- \"c\" + \"d\" a [label=<<b>A</b>>] }", "a-cd b-cd"),
        ("graph { node [label=\"\\N\"]; 0 [label=\"Ann\\nLee\"]; 1 [label=5]; 0 -- 1; 0--1 }", "1-Ann Lee 1-Ann Lee"),
        ("graph { node1 -- edge2 -- \"graph\" }", "edge2-graph edge2-node1"),
    ]);
    let board =
        board_of("graph { a; node [value=1]; b; { node [value=\"-2\"]; c } d; a -- b -- c -- d; a [value=-7] }");
    assert_eq!(board.values(), [-7, 1, -2, 1]);
    let placed = board_of("graph { a [pos=\"0,10!\"]; b [pos=\"5,-3\"]; a -- b }");
    assert_eq!([placed.people()[0].position, placed.people()[1].position], [[0.0, -10.0], [5.0, 3.0]]);
}

#[test]
fn graphml_and_json_give_names_values_and_parallel_edges() {
    let gephi = r#"<!DOCTYPE graphml SYSTEM "graphml.dtd"><graphml xmlns:y="y">
        <key attr.name="label" for="node" id="label"/><key attr.name="Value" for="node" id="v"><default>4</default></key>
        <graph edgedefault="directed"><edge source="n0" target="n1"><data key="weight">2.0</data></edge>
        <node id="n0"><data key="label">A &amp; B</data><data key="v">-1e+06</data></node>
        <node id="n1"><data key="d"><y:ShapeNode><y:NodeLabel>Cy</y:NodeLabel></y:ShapeNode></data></node>
        </graph></graphml>"#;
    assert_eq!(board_of(gephi).values(), [-1_000_000, 4]);
    assert_edges(&[
        (gephi, "A & B-Cy A & B-Cy"),
        (
            r#"{"nodes": [{"id": [0, 0]}, {"id": [0, 1]}], "edges": [{"source": [0, 0], "target": [0, 1]}]}"#,
            "(0, 0)-(0, 1)",
        ),
        (r#"{"nodes": [{"name": "a"}, {"name": "b"}], "links": [{"source": 1, "target": 0},]}"#, "a-b"),
        (r#"{"multigraph": true, "directed": false, "nodes": [5, 3], "links": [[5, 3], [3, 5]]}"#, "3-5 3-5"),
        (
            r#"{"multigraph": false, "directed": false, "nodes": ["Al", "Bo"], "edges": [["al", "BO"], ["Bo", "Al"]]}"#,
            "Al-Bo",
        ),
        (r#"{"vertices": ["a", "b"], "edges": [["A", "b", 2]]}"#, "a-b a-b"),
        ("{\n\"nodes\": [\n\"Bo\",\n\"Cy\"\n],\n\"edges\": [\n[\n\"Bo\",\n\"Cy\"\n]\n]\n}", "Bo-Cy"),
        ("VERTICES: a, b\nEDGE: a, b, 2", "a-b a-b"),
    ]);
}

#[test]
fn a_file_that_can_be_read_two_ways_names_the_flag_that_decides() {
    let cases = [
        ("0 1\n1 0", "--read-as matrix", "0-1"),
        ("a b\nb a\nb c\nc b", "--both-ways one", "a-b b-c"),
        ("0: 1\n1: 0 2\n2: 1", "--both-ways one", "0-1 1-2"),
        ("1 2 3\n2 3 1\n3 1 2", "--read-as edges", "1-2 1-2 1-2 1-3 1-3 2-3"),
        ("digraph { a -> b -> a -> c }", "--both-ways two", "a-b a-b a-c"),
        ("0 1 1\n1 0 0\n0 0 0", "--both-ways one", "0-1 0-2"),
        ("a b 0.5\nb c 2", "--weights ignore", "a-b b-c"),
        ("0 .5 0\n.5 0 1\n0 1 0", "--weights ignore", "0-1 1-2"),
        ("lender,debtor\nAnn,Bo\nBo,Cy", "--header yes", "Ann-Bo Bo-Cy"),
        ("3 2\n1 2\n2 3", "--header yes", "1-2 2-3"),
        ("1 2 1 1999\n2 3 1 2004", "--read-as edges", "1-2 2-3"),
        ("ann bob", "--read-as edges", "ann-bob"),
        ("0,1\nAl,Bo\nBo,Cy", "--header yes", "Al-Bo Bo-Cy"),
        ("hub 1 1\nhub 2 1", "--read-as edges", "1-hub 2-hub"),
        ("0 1 2\n1 3", "--read-as adjacency-list", "0-1 0-2 1-3"),
        ("Pupil,Friend,Class,Year\nAl,Bo,1,2025", "--header yes", "Al-Bo"),
    ];
    for (text, flag, expected) in cases {
        let message = read(text, "").map(|read| edges(&read.game.board)).expect_err(text).to_string();
        assert!(message.contains(flag), "{text}: {message}");
        assert_eq!(edges(&read(text, flag).unwrap().game.board), expected);
    }
    let assumed = [
        ("a b 2", "--weights ignore"),
        ("a b\nb a\nb c", "--both-ways one"),
        ("graph { a -- b [weight=2] }", "--weights count"),
        ("0,1\n1,2", "--header yes"),
    ];
    for (text, flag) in assumed {
        assert!(read(text, "").unwrap().warnings[0].contains(flag), "{text}");
        let mut reading = Reading { asks: true, ..Reading::default() };
        let Err(FormatError::Undecided(_, [_, other])) = read_named("", text.as_bytes(), &reading) else {
            panic!("{text}")
        };
        other.add_to(&mut reading);
        assert_eq!(read_named("", text.as_bytes(), &reading).unwrap(), read(text, flag).unwrap());
    }
}

#[test]
fn no_row_is_left_out_in_silence() {
    for (text, flags, warning) in [
        ("Al Bo\nbo Al", "", "letter case"),
        ("Di,Ed\nSource,Target\nAl,Bo", "", "line 1, \"Di Ed\", is taken for a heading"),
        ("Class\nwho,whom\nAl,Bo", "--header yes", "line 1, \"Class\""),
        ("Who knows whom here\n0 1 0\n1 0 1\n0 1 0", "", "line 1, \"Who knows whom here\""),
        ("Al,Bo\n#1,Bo\n%2,Al\nBo,Cy", "", "line 2, \"#1,Bo\", is taken for a comment, with 1 more"),
        ("Al,Bo\nBo,Room # 1", "", "line 2, \"# 1\""),
    ] {
        let warnings = read(text, flags).unwrap().warnings;
        assert!(warnings.iter().any(|given| given.contains(warning)), "{text}: {warnings:?}");
    }
}

#[test]
fn files_that_were_once_misread_get_their_right_outcome() {
    for (file, flags, outcome) in [
        ("count-column.csv", "", "Ann-Bob Ann-Bob Bob-Cy Bob-Cy Bob-Cy !"),
        ("count-column.csv", "--weights ignore", "Ann-Bob Bob-Cy"),
        ("dimacs.col", "", "this is DIMACS"),
        ("dot-edge-key.dot", "", "a-b b-c"),
        ("dot-entities.dot", "", "A&B-Zoë"),
        ("dot-reopened-subgraph.dot", "", "a-b a-c a-c b-c c-d"),
        ("dot-weight.dot", "", "a-b a-c b-c !"),
        ("dot-weight.dot", "--weights count", "a-b a-b a-b a-b a-b a-c b-c"),
        ("dot-weight-zero.dot", "", "a-b a-c b-c !"),
        ("hash-name.csv", "", "#1-Bob #1-Cy Bob-Cy"),
        ("header-only.csv", "", "no edges"),
        ("house.gml", "", "this is GML"),
        ("house.lgl", "", "this is LGL"),
        ("house.mtx", "", "this is Matrix Market"),
        ("markdown-table.md", "", "this is Markdown"),
        ("networkx-multigraph-edges.txt", "", "key, or a weight"),
        ("networkx-multigraph-edges.txt", "--weights ignore", "0-1 0-1 0-2 0-2 1-2 1-2"),
        ("networkx-nan.json", "", "0-1"),
        ("nfd.csv", "", "Ann-Bob Ann-Zoë Bob-Zoë"),
        ("pandas-index.csv", "", "0-1 0-3 1-2 2-3"),
        ("pandas-no-index.csv", "", "0-1 0-1 0-3 1-2 2-3 !"),
        ("r-matrix.csv", "", "V1-V2 V1-V3 V2-V3"),
        ("sage-edges.txt", "", "0-1 0-2 1-2"),
        ("sage-matrix.txt", "", "0-1 0-2 1-2"),
        ("value-is-text.json", "", "give --values"),
        ("value-is-text.json", "--values 0=1", "person 1, \"c\""),
        ("value-is-text.json", "--values 1,-1", "0-1"),
        ("yed.tgf", "", "this is TGF"),
    ] {
        let path = format!("{}/tests/fixtures/graph-faults/{file}", env!("CARGO_MANIFEST_DIR"));
        // A mark at the end stands for a warning.
        match read(std::fs::read(path).unwrap(), flags) {
            Ok(read) => assert_eq!(edges(&read.game.board) + &" !".repeat(read.warnings.len()), outcome, "{file}"),
            Err(error) => assert!(error.to_string().contains(outcome), "{file}: {error}"),
        }
    }
}

#[test]
fn values_can_name_anyone() {
    let list = "Source,Target\n\"Smith, Ann\",Zoë\nZoë,\"(0, 1)\"";
    for values in ["(0, 1)=3, Smith, Ann=1; zoe\u{308}=2", "[\"smith,  ann\"=1,Zoë=2,(0, 1)=3]"] {
        let reading = Reading { values: Some(values.parse().unwrap()), ..Reading::default() };
        assert_eq!(read_named("", list.as_bytes(), &reading).unwrap().game.board.values(), [1, 2, 3]);
    }
}

#[test]
fn an_export_warns_of_each_name_that_it_changes() {
    let mut draft = Draft::from(board_of("Al Bo"));
    assert_eq!(Export::Dot.warning(&Game::new("", draft.clone().try_into().unwrap())), None);
    draft.people[1].name = Some("Bo\u{a0}Li".into());
    let game = Game::new("", draft.try_into().unwrap());
    assert!(
        [Export::Dot, Export::Graphml].iter().all(|format| format.warning(&game).unwrap().contains("as \"Bo Li\""))
    );
}

#[test]
fn refusals_name_the_place_and_the_cause() {
    let crowd: String = (0..1000).map(|id| format!("{id} {}\n", id + 1)).collect();
    let (deep_dot, deep_xml) = (format!("graph {}", "{".repeat(99_999)), format!("<graphml>{}", "<a>".repeat(99_999)));
    let cases = [
        ("a b\nb c\n\nc c", "line 4: an edge joins person c to themselves"),
        ("a,b\nb,c\nc,\nc,d", "line 3: an edge is two names"),
        ("Ann Bo Li {}\nAnn Cy {}", "line 1: an edge is two names and perhaps a weight"),
        ("a,b\n#N/A,b\nb,c", "line 2: an edge is two names"),
        ("0 1\n2 3", "not connected"),
        ("v1 v2\nv3 v4", "not connected"),
        ("Source,Target\nSmith, Ann,Bo", "line 2: \"Smith Ann Bo\" has more cells than the header"),
        ("a,b\nb,\"c\nc,d", "line 2: a quote starts here"),
        ("*Vertices 2\n1 \"a\"\n2 \"b\"\n*Edges\n1 2", "this is Pajek"),
        ("% A house\n5 6\n2 3\n1 3 4\n1 2 5\n2 5\n3 4", "this is METIS"),
        ("graph TB\nA --> B", "this is Mermaid"),
        ("1,2\n2,NaN\n3,NaN", "line 2: an edge is two names"),
        ("<?xml version='1.0'?><gexf></gexf>", "this is GEXF"),
        ("PK\u{3}\u{4}xl/workbook.xml", "save the sheet as CSV"),
        ("a b -1", "the weight \"-1\""),
        ("a b 1e30", "limit of 10,000"),
        (&crowd, "line 1000: there are more people than the limit of 1,000"),
        ("0 1 1 0\n1 0 1\n1 1 0 1\n0 0 1 0", "line 2: this row of the matrix has 3 cells"),
        (",a,b,c\na,0,1,1\nb,1,0,x\nc,1,1,0", "line 3: \"x\" in the matrix"),
        (",a,b,c\na,0,1,1\nb,1,0,1\nd,1,1,0", "differ from those down its side"),
        ("1 1 0\n1 0 1\n0 1 0", "line 1: an edge joins person 0 to themselves"),
        ("graph {\na -- ; }", "line 2: expected a name, but found \";\""),
        ("graph {\r\ra [value=1.5] }", "line 3: the value of person a"),
        ("graph { a -- \"b }", "never closed"),
        ("graph { a -- b", "ends before"),
        ("graph { a -- b } graph { c }", "one graph"),
        (&deep_dot, "too deep"),
        (&deep_xml, "too deep"),
        ("<graphml><graph>\n<edge source='a' target='b'/></graph></graphml>", "line 2: an edge leads to \"a\""),
        ("<graphml><graph><node id='a'/><node id='a'/></graph></graphml>", "both called a"),
        ("<graphml><graph>", "bad XML"),
        (r#"{"nodes": [{"id": "a", "value": 1, "value": 2}]}"#, "nodes, node 1: the key \"value\" is repeated"),
        (r#"{"nodes": ["ab", "AB"], "edges": [["ab", "Ab"]]}"#, "edges, edge 1: an edge leads to \"Ab\""),
        ("C|\nC~", "2 graphs"),
        ("C|x", "graph6 for 4 people has 1 character"),
    ];
    let message = |text| read(text, "").map_or_else(|error| error.to_string(), |read| edges(&read.game.board));
    let wrong: Vec<_> =
        cases.iter().map(|(text, cause)| (message(text), cause)).filter(|(m, c)| !m.contains(*c)).collect();
    assert!(wrong.is_empty(), "{wrong:#?}");
    let prose = ["My games", "My games\nHave fun", "# Games\n\nThese are mine, all of them.\n\nThe end", "<svg></svg>"];
    let records =
        ["c x\ne 1 2\ne 2 3", "1 Al\n2 Bo\n3 Cy\n1 2\n2 3", "a: b\nc: b", "a -> b, c\nd -> b, c", "Bo\nCy\nDi"];
    let lists = ["- Al\n- Bo\n- Cy", r#"[{"source": 1, "target": 2}]"#];
    for text in prose.iter().chain(&records).chain(&lists) {
        assert!(matches!(read(text, "").unwrap_err().cause(), FormatError::Unknown(_)), "{text}");
    }
}

#[test]
fn graph6_is_written_as_nauty_writes_it() {
    let kite = Game::new("", board_of(BARE[0]));
    assert_eq!([Export::Graph6.write(&kite), Export::Sparse6.write(&kite)], [Ok("C|\n".into()), Ok(":CcKV\n".into())]);
    let double = Game::new("", board(&[0, 0], &[(0, 1), (1, 0)]));
    assert!(Export::Graph6.write(&double).unwrap_err().to_string().contains("use sparse6"));
    // 28 and 60 people start with a bracket and a brace, and from 63 the count is longer.
    for people in [1, 2, 4, 16, 28, 33, 60, 62, 63, 64] {
        let path = board(&vec![0; people], &Vec::from_iter((1..people as u32).map(|person| (person - 1, person))));
        for format in [Export::Graph6, Export::Sparse6] {
            let text = format.write(&Game::new("", path.clone())).unwrap();
            let (_, contents) =
                crate::dollar::formats::read_parts(text.as_bytes(), &Reading::default()).next().unwrap();
            assert!(contents.and_then(|contents| contents.into_board()).unwrap().0.same_puzzle(&path), "{text}");
        }
    }
}

proptest! {
    #![proptest_config(seeded(96))]

    #[test]
    fn dot_and_graphml_give_back_the_board(
        board in small_boards(6, 1_000_000),
        names in prop::collection::vec(prop::sample::select(&["", "", "1", "a\\", "\"<&>'", "Zoë Li", "\\N", "node"][..]), 6),
        step in 1..3u32,
    ) {
        let mut draft = Draft::from(board);
        for (person, name) in draft.people.iter_mut().zip(names) {
            person.id *= step;
            person.name = (!name.is_empty()).then(|| format!("{name}{}", person.id));
            person.name.take_if(|name| *name == "10");
        }
        draft.edges.iter_mut().for_each(|edge| *edge = (edge.0 * step, edge.1 * step));
        let game = Game::new("A \"<title>\\", draft.try_into().unwrap());
        for format in [Export::Dot, Export::Graphml] {
            prop_assert_eq!(read(format.write(&game).unwrap(), ""), Ok(Imported { game: game.clone(), warnings: vec![] }));
        }
    }

    #[test]
    fn tables_and_sparse6_give_back_the_edges(board in small_boards(9, 0), separator in "[ ,;\t|]") {
        let count = board.people().len();
        let between = |a, b| board.neighbours(a).iter().find(|(other, _)| *other == b).map_or(0, |(_, edges)| *edges);
        let row = |a| (0..count).map(|b| between(a, b).to_string()).collect::<Vec<_>>().join(&separator) + "\n";
        let list = board.edges().iter().map(|&(a, b)| format!("{}{separator}{}\n", a.min(b), a.max(b)));
        let (matrix, list): (String, String) = ((0..count).map(row).collect(), list.collect());
        let sparse6 = Export::Sparse6.write(&Game::new("", board.clone())).unwrap();
        for (text, flags) in [(matrix, if count < 3 { "--read-as matrix" } else { "" }), (list, "--header no"), (sparse6, "")] {
            prop_assert_eq!(read(&text, flags).map(|read| edges(&read.game.board)), Ok(edges(&board)), "{}", text);
        }
    }
}
