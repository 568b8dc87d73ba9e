//! Share codes: a whole board in one short word, such as `dg1-0020…`. docs/sharing.md gives the layout.

use miniz_oxide::{deflate, inflate};

use super::sealed::{self, Reader, Writer, is_break};
use crate::dollar::layout::geometry::{Spot, bounds, closest_pair};
use crate::dollar::{Board, BoardError, Draft, Limits, MAX_EDGES, MAX_PEOPLE, Person};
use crate::words::say;

/// The second is for boards with limits alone.
const VERSIONS: [&str; 2] = ["1", "2"];
/// Comes between a code and the title of a [link](super::link).
pub(super) const TITLE_MARK: char = '~';
const DEFLATED: u8 = 1;
const HAS_INDICES: u8 = 2;
const HAS_NAMES: u8 = 4;
const HAS_LIMITS: u8 = 8;
/// The limit on a file.
const MAX_BYTES: usize = 16 << 20;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum CodeError {
    #[error("{}", say!("code-not-a-code"))]
    NotACode,
    #[error("{}", say!("code-other-version", found = .0))]
    OtherVersion(String),
    #[error("{}", say!("code-bad-character", place, found = format!("{found:?}")))]
    BadCharacter { place: usize, found: char },
    #[error("{}", say!("code-typo"))]
    Typo,
    #[error("{}", say!("code-malformed"))]
    Malformed,
    #[error("{}", say!("code-bad-board", cause = .0.to_string()))]
    Board(#[from] BoardError),
}

/// Whether the text is meant as a code, right or wrong, and not as a number or a file's name.
pub fn looks_like(text: &str) -> bool {
    split(text).is_some_and(|(_, letters)| !letters.contains(['.', '/', '\\']))
}

/// What follows a link's `#`, or else the whole text.
pub(super) fn fragment(text: &str) -> &str {
    text.rsplit_once('#').filter(|(link, _)| link.contains("://")).map_or(text, |(_, code)| code)
}

/// The version and the letters of a code, or of a link that ends in `#` and a code.
fn split(text: &str) -> Option<(String, String)> {
    let untitled = fragment(text).chars().take_while(|&c| c != TITLE_MARK);
    let code: String = untitled.filter(|&c| !is_break(c)).map(|c| c.to_ascii_lowercase()).collect();
    let (version, letters) = code.trim_start_matches('#').strip_prefix("dg")?.split_once('-')?;
    version.parse::<u16>().is_ok().then(|| (version.to_owned(), letters.to_owned()))
}

pub fn encode(board: &Board) -> String {
    let (mut flags, mut body) = pack(board, whole_positions(board));
    let deflated = deflate::compress_to_vec(&body, 9);
    if deflated.len() < body.len() {
        (flags, body) = (flags | DEFLATED, deflated);
    }
    seal(flags, &body)
}

pub fn seal(flags: u8, body: &[u8]) -> String {
    format!("dg{}-{}", version_for(flags), sealed::seal(&[&[flags], body].concat()))
}

fn version_for(flags: u8) -> &'static str {
    VERSIONS[usize::from(flags & HAS_LIMITS != 0)]
}

pub fn decode(text: &str) -> Result<Board, CodeError> {
    let (version, letters) = split(text).ok_or(CodeError::NotACode)?;
    if !VERSIONS.contains(&version.as_str()) {
        return Err(CodeError::OtherVersion(version));
    }
    if let Some((at, found)) = letters.chars().enumerate().find(|&(_, c)| !c.is_ascii_alphanumeric() || c == 'u') {
        return Err(CodeError::BadCharacter { place: "dg-".len() + version.len() + at + 1, found });
    }
    let checked = sealed::unseal(letters.as_bytes()).ok_or(CodeError::Typo)?;
    let (&flags, body) = checked.split_first().ok_or(CodeError::Typo)?;
    if version != version_for(flags) {
        return Err(CodeError::Typo);
    }
    let body = match flags & DEFLATED {
        0 => body.to_vec(),
        _ => inflate::decompress_to_vec_with_limit(body, MAX_BYTES).map_err(|_| CodeError::Malformed)?,
    };
    Ok(unpack(flags, &mut Reader(&body)).ok_or(CodeError::Malformed)?.try_into()?)
}

/// One board of several. Its drawing goes on a grid so coarse that each coordinate takes a byte, if it has the room.
pub fn write_coarse(board: &Board, out: &mut Writer) {
    let spots = Vec::from_iter(whole_positions(board).into_iter().map(|position| position.map(|c| c as f64)));
    let (low, high) = bounds(&spots);
    let coarsest = (closest_pair(&spots) / 6.0).floor().max(1.0);
    let least = ((high[0] - low[0]).max(high[1] - low[1]) / 63.0).ceil().clamp(1.0, coarsest);
    let is_exact = |step: &f64| spots.iter().all(|spot| (0..2).all(|axis| (spot[axis] - low[axis]) % step == 0.0));
    let step = (0..20).map(|more| least + f64::from(more)).find(is_exact).unwrap_or(least);
    let on_grid = |spot: &Spot| [0, 1].map(|axis| ((spot[axis] - low[axis]) / step).round() as i64);
    let (flags, body) = pack(board, spots.iter().map(on_grid).collect());
    out.number(flags.into());
    out.number(step as i64);
    out.bytes(&body);
}

pub fn read_coarse(input: &mut Reader) -> Option<Board> {
    let (flags, step) = (input.whole()?, input.whole::<u32>().filter(|&step| step > 0)?);
    let mut draft = unpack(flags, &mut Reader(input.bytes()?))?;
    draft.people.iter_mut().for_each(|person| person.position = person.position.map(|c| c * step as f32));
    draft.try_into().ok()
}

fn pack(board: &Board, positions: Vec<[i64; 2]>) -> (u8, Vec<u8>) {
    let people = board.people();
    let has_indices = people.iter().zip(0..).any(|(person, place)| person.id != place);
    let has_names = people.iter().any(|person| person.name.is_some());
    let has_limits = board.has_limits();
    let mut out = Writer::default();
    out.number(people.len() as i64);
    let mut last = [0; 2];
    for (person, position) in people.iter().zip(positions) {
        out.number(person.value);
        (0..2).for_each(|axis| out.number(position[axis] - last[axis]));
        last = position;
        if has_indices {
            out.number(person.id.into());
        }
        if has_names {
            out.number(person.name.as_ref().map_or(-1, |name| name.len() as i64));
            out.0.extend(person.name.iter().flat_map(|name| name.bytes()));
        }
        for most in [person.limits.gives, person.limits.takes].into_iter().filter(|_| has_limits) {
            out.number(most.map_or(-1, |most| most as i64));
        }
    }
    let mut last = 0;
    for (a, b) in board.edges().iter().map(|&(a, b)| (a as i64, b as i64)) {
        out.number(a - last);
        out.number(b - a);
        last = a;
    }
    (u8::from(has_indices) * HAS_INDICES + u8::from(has_names) * HAS_NAMES + u8::from(has_limits) * HAS_LIMITS, out.0)
}

/// Positions rounded to whole units. A drawing too small or too far out for that is first fitted into 0 to 1,000.
fn whole_positions(board: &Board) -> Vec<[i64; 2]> {
    let spots: Vec<Spot> = board.people().iter().map(|person| person.position.map(f64::from)).collect();
    let (low, high) = bounds(&spots);
    let extent = (high[0] - low[0]).max(high[1] - low[1]);
    let fits = |c: &f64| c.abs() <= 1e6 && (extent >= 250.0 || c.fract() == 0.0);
    let (origin, scale) =
        if spots.as_flattened().iter().all(fits) { ([0.0; 2], 1.0) } else { (low, 1e3 / extent.max(1e-50)) };
    spots.iter().map(|spot| [0, 1].map(|axis| ((spot[axis] - origin[axis]) * scale).round() as i64)).collect()
}

fn unpack(flags: u8, input: &mut Reader) -> Option<Draft> {
    if flags & !(DEFLATED | HAS_INDICES | HAS_NAMES | HAS_LIMITS) != 0 {
        return None;
    }
    let mut draft = Draft::default();
    let count = usize::try_from(input.number()?).ok().filter(|&count| count <= MAX_PEOPLE)?;
    let mut position = [0; 2];
    for place in 0..count {
        let value = input.number()?;
        position = [position[0] + input.number()?, position[1] + input.number()?];
        let id = if flags & HAS_INDICES == 0 { place as i64 } else { input.number()? };
        let length = if flags & HAS_NAMES == 0 { -1 } else { input.number()? };
        let name = if length < 0 { None } else { Some(input.text(length)?) };
        let mut most =
            || if flags & HAS_LIMITS == 0 { Some(None) } else { input.number().map(|most| most.try_into().ok()) };
        let limits = Limits { gives: most()?, takes: most()? };
        draft.people.push(Person {
            id: id.try_into().ok()?,
            name,
            value,
            position: position.map(|c| c as f32),
            limits,
        });
    }
    let mut a = 0;
    // One edge too many is read, so that the board's own check names the limit.
    while !input.0.is_empty() && draft.edges.len() <= MAX_EDGES {
        a += input.number()?;
        let id = |place: i64| Some(draft.people.get(usize::try_from(place).ok()?)?.id);
        draft.edges.push((id(a)?, id(a + input.number()?)?));
    }
    Some(draft)
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::dollar::testing::{board, draft, limited_boards, seeded, small_boards};

    const TRIANGLE: &str = "dg1-00309p04000r61w80g0g13r8001040g20c0tb7xh";
    const NAMED_AND_DEFLATED: &str =
        "dg1-0yew3c8d008101egeewmc8dh061rggcm2v8aqd36a4cc44n6y7pq0y9jctzm43t0y2jst5aksnq5prj3nkvg3294v870";

    fn named() -> Board {
        let mut draft = draft(&[1_000_000, -7], &[(u32::MAX, 1); 30]);
        (draft.people[0].id, draft.people[0].name) = (u32::MAX, Some("Zoë <b>".into()));
        draft.try_into().unwrap()
    }

    #[test]
    fn codes_of_version_1_never_change() {
        let triangle = board(&[2, -1, -1], &[(0, 1), (1, 2), (2, 0)]);
        assert_eq!(encode(&triangle), TRIANGLE);
        assert_eq!(decode(TRIANGLE), Ok(triangle));
        assert_eq!(decode(NAMED_AND_DEFLATED), Ok(named()));
        assert_eq!(decode(&encode(&named())), Ok(named()));
    }

    #[test]
    fn codes_of_version_2_never_change_and_are_not_read_as_version_1() {
        let code = include_str!("../../../tests/fixtures/code-v2.txt").trim();
        let triangle = decode(TRIANGLE).unwrap().with_limits([Limits::ONE_MOVE, Limits::NEVER_TAKES, Limits::NONE]);
        assert_eq!((encode(&triangle).as_str(), decode(code)), (code, Ok(triangle)));
        for retyped in [code.replace("dg2", "dg1"), TRIANGLE.replace("dg1", "dg2")] {
            assert_eq!(decode(&retyped), Err(CodeError::Typo));
        }
    }

    #[test]
    fn spaces_case_and_a_link_do_not_matter() {
        let spaced: String = TRIANGLE.chars().flat_map(|c| [c, ' ', '\r', '\n', '\u{200b}']).collect();
        for text in [spaced, TRIANGLE.to_uppercase(), format!("https://example.org/play/#{TRIANGLE}")] {
            assert!(looks_like(&text));
            assert_eq!(decode(&text), decode(TRIANGLE));
        }
        assert!(!["12", "", "dg1-kite.ron", "dg-1", "boards/dg1-a"].into_iter().any(looks_like));
    }

    #[test]
    fn every_wrong_missing_or_swapped_letter_is_caught() {
        for at in 0..TRIANGLE.len() {
            let (before, after) = (&TRIANGLE[..at], &TRIANGLE[at + 1..]);
            let mut typos: Vec<String> = sealed::SYMBOLS.chars().map(|c| format!("{before}{c}{after}")).collect();
            typos.extend([format!("{before}{after}"), before.to_owned()]);
            typos.extend(after.get(..1).map(|next| format!("{before}{next}{}{}", &TRIANGLE[at..=at], &after[1..])));
            assert!(typos.iter().all(|typo| typo == TRIANGLE || decode(typo).is_err()));
        }
        assert_eq!(decode("dg1-00é0"), Err(CodeError::BadCharacter { place: 7, found: 'é' }));
        assert_eq!(decode("dg3-0000"), Err(CodeError::OtherVersion("3".into())));
    }

    #[test]
    fn decompression_stops_at_the_limit() {
        let code = seal(DEFLATED, &deflate::compress_to_vec(&vec![0; MAX_BYTES + 1], 1));
        assert_eq!(decode(&code), Err(CodeError::Malformed));
    }

    #[test]
    fn tiny_and_vast_drawings_keep_their_shape() {
        for unit in [1e-3, 1e30] {
            let mut draft = draft(&[0; 3], &[(0, 1), (1, 2)]);
            draft.people.iter_mut().zip([0.0, 1.0, 4.0]).for_each(|(person, x)| person.position = [x * unit, unit]);
            let board = decode(&encode(&draft.try_into().unwrap())).unwrap();
            assert_eq!([board.people()[1].position, board.people()[2].position], [[250.0, 0.0], [1000.0, 0.0]]);
        }
    }

    proptest! {
        #![proptest_config(seeded(128))]

        #[test]
        fn boards_come_back_whole(board in prop_oneof![small_boards(20, 1_000_000), limited_boards(9, 9)]) {
            prop_assert_eq!(decode(&encode(&board)), Ok(board));
        }

        #[test]
        fn a_mangled_body_with_a_good_checksum_is_a_board_or_an_error(flags in 0..17u8, at in 0..40usize, byte: u8) {
            let mut body = pack(&named(), whole_positions(&named())).1;
            body[at] = byte;
            prop_assert_ne!(decode(&seal(flags, &body)).err(), Some(CodeError::Typo));
        }
    }
}
