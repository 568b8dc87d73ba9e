//! A share code with the game's title after it, as `dg1-0020…~Two+bridges`: safe in a URL's fragment and in a shell.

use percent_encoding::{NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};

use super::SHARED_NAME;
use super::code::{self, CodeError, TITLE_MARK};
use super::sealed::is_break;
use crate::dollar::Game;
use crate::text::printable;

const LONGEST_TITLE: usize = 100;

/// The bare code, if the game has no title of its own.
pub fn encode(game: &Game) -> String {
    let (code, title) = (code::encode(&game.board), tidied(&game.name));
    if title.is_empty() || title == SHARED_NAME {
        return code;
    }
    // Punctuation is escaped too, as chat programs take it for the end of a link.
    let words: Vec<_> = title.split(' ').map(|word| utf8_percent_encode(word, NON_ALPHANUMERIC).to_string()).collect();
    format!("{code}{TITLE_MARK}{}", words.join("+"))
}

/// Takes any code or link, with or without a title, alone or among other words.
pub fn decode(text: &str) -> Result<Game, CodeError> {
    match among_words(text) {
        Some(code) => decode_alone(code).or_else(|error| decode_alone(text).map_err(|_| error)),
        None => decode_alone(text),
    }
}

/// From the start of the first code to the end of its word, if other words come before it.
fn among_words(text: &str) -> Option<&str> {
    let start = ["dg1-", "dg2-"].into_iter().filter_map(|mark| text.find(mark)).min();
    let start = start.filter(|&start| text[..start].trim_start().contains(char::is_whitespace))?;
    text[start..].split(|c: char| !c.is_ascii_alphanumeric() && !"-~%+".contains(c)).next()
}

fn decode_alone(text: &str) -> Result<Game, CodeError> {
    Ok(Game::new(title(text).unwrap_or_else(|| SHARED_NAME.into()), code::decode(text)?))
}

pub(super) fn title(text: &str) -> Option<String> {
    let (_, escaped) = code::fragment(text).split_once(TITLE_MARK)?;
    let unbroken: String = escaped.chars().filter(|&character| !is_break(character)).collect();
    Some(tidied(&percent_decode_str(&unbroken.replace('+', " ")).decode_utf8_lossy())).filter(|title| !title.is_empty())
}

/// A title as it is sent: short, and plain text.
pub fn tidied(title: &str) -> String {
    let short: String = printable(title).trim_start().chars().take(LONGEST_TITLE).collect();
    short.trim_end().to_owned()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::dollar::formats::read;
    use crate::dollar::testing::board;

    fn pair(name: &str) -> Game {
        Game::new(name, board(&[1, -1], &[(0, 1)]))
    }

    #[test]
    fn a_title_survives_a_link_a_wrapped_line_and_a_file() {
        for name in ["Two bridges", "50% + #1 ~ a/b.ron?", "Zoë’s 风筝"] {
            let link = encode(&pair(name));
            let wrapped: String = link.chars().flat_map(|character| [character, '\n']).collect();
            for text in [format!("https://example.org/~ann/#{link}"), wrapped, link] {
                assert!(code::looks_like(&text));
                assert_eq!(decode(&text), Ok(pair(name)));
                assert_eq!(read(text.as_bytes()).unwrap().game, pair(name));
            }
        }
    }

    #[test]
    fn a_code_is_picked_out_of_a_message() {
        let link = encode(&pair("Two bridges"));
        assert_eq!(decode(&format!("Try this one (https://example.org/#{link}). Love, Ann")), Ok(pair("Two bridges")));
    }

    #[test]
    fn the_code_itself_is_as_ever() {
        let code = code::encode(&pair("").board);
        assert_eq!(encode(&pair("Two bridges")), format!("{code}~Two+bridges"));
        assert_eq!([encode(&pair("")), encode(&pair(SHARED_NAME))], [code.clone(), code.clone()]);
        assert_eq!([decode(&code), decode(&format!("{code}~"))], [Ok(pair(SHARED_NAME)), Ok(pair(SHARED_NAME))]);
    }

    #[test]
    fn a_title_is_short_plain_text() {
        let title = |escaped: &str| decode(&format!("{}~{escaped}", encode(&pair("")))).unwrap().name;
        assert_eq!(title("%1B[2JA%0A%E2%80%AEB"), "[2JA B");
        assert_eq!(title(&"x".repeat(500)).len(), LONGEST_TITLE);
    }
}
