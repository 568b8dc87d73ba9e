//! The word list, unpacked on first use. `scripts/build-dictionary` writes it and describes its format.

use std::sync::LazyLock;

use super::Word;

const SUPPLEMENT: &str = include_str!("../../assets/words/supplement.txt");
const BLOCKLIST: &str = include_str!("../../assets/words/blocklist.txt");

/// The letters in the dictionary's longest word.
pub const LONGEST_WORD: usize = 45;

static DICTIONARY: LazyLock<Dictionary> = LazyLock::new(Dictionary::unpack);

#[cfg(not(target_arch = "wasm32"))]
fn packed() -> &'static str {
    include_str!("../../assets/words/dictionary.txt")
}

/// A browser fetches the list while the game starts, so nothing may read it before the first frame.
#[cfg(target_arch = "wasm32")]
pub static FETCHED: std::sync::OnceLock<String> = std::sync::OnceLock::new();

#[cfg(target_arch = "wasm32")]
fn packed() -> &'static str {
    FETCHED.get().expect("the first frame waits for the dictionary")
}

/// Which words the game may offer. Neither holds a word on the blocklist.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Vocabulary {
    Full,
    Common,
}

/// Whether a player may use this word.
pub fn is_word(word: &Word) -> bool {
    DICTIONARY.position(word.as_str()).is_some()
}

/// In alphabetical order.
pub(super) fn offered(vocabulary: Vocabulary) -> impl Iterator<Item = &'static str> {
    let dictionary = &*DICTIONARY;
    let wanted = move |entry: &&Entry| !entry.blocked && (entry.common || vocabulary == Vocabulary::Full);
    dictionary.entries.iter().filter(wanted).map(|entry| dictionary.spelling(entry))
}

fn listed(list: &'static str) -> impl Iterator<Item = &'static str> {
    list.lines().filter(|line| !line.starts_with('#'))
}

struct Dictionary {
    /// Every word, end to end.
    text: String,
    entries: Vec<Entry>,
}

struct Entry {
    start: u32,
    length: u8,
    common: bool,
    blocked: bool,
}

impl Dictionary {
    fn unpack() -> Self {
        let mut dictionary = Self { text: String::new(), entries: Vec::new() };
        let (mut word, mut supplement) = (String::new(), listed(SUPPLEMENT).peekable());
        for line in packed().lines() {
            let common = line.ends_with('*');
            word.truncate(usize::from(line.as_bytes()[0] - b'A'));
            word.push_str(&line[1..line.len() - usize::from(common)]);
            while let Some(earlier) = supplement.next_if(|&extra| extra < word.as_str()) {
                dictionary.push(earlier, false);
            }
            dictionary.push(&word, common);
        }
        supplement.for_each(|extra| dictionary.push(extra, false));
        for word in listed(BLOCKLIST) {
            if let Some(at) = dictionary.position(word) {
                dictionary.entries[at].blocked = true;
            }
        }
        dictionary
    }

    fn push(&mut self, word: &str, common: bool) {
        self.entries.push(Entry { start: self.text.len() as u32, length: word.len() as u8, common, blocked: false });
        self.text.push_str(word);
    }

    fn spelling(&self, entry: &Entry) -> &str {
        &self.text[entry.start as usize..][..entry.length.into()]
    }

    fn position(&self, word: &str) -> Option<usize> {
        self.entries.binary_search_by(|entry| self.spelling(entry).cmp(word)).ok()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_list_is_sorted_and_of_the_expected_size() {
        let words: Vec<&str> = DICTIONARY.entries.iter().map(|entry| DICTIONARY.spelling(entry)).collect();
        assert!(words.is_sorted_by(|one, next| one < next));
        assert!(DICTIONARY.text.bytes().all(|letter| letter.is_ascii_lowercase()));
        assert_eq!(words.iter().map(|word| word.len()).max(), Some(LONGEST_WORD));
        assert_eq!((words.len() / 1000, offered(Vocabulary::Common).count() / 1000), (255, 40));
    }

    #[test]
    fn both_spellings_count_but_names_do_not() {
        let known = |word: &str| is_word(&word.parse().unwrap());
        assert!(["a", "color", "colour", "realise", "realize", "donut", "cafe", "typey"].into_iter().all(known));
        assert!(!["q", "london", "xqzzy"].into_iter().any(known));
    }

    #[test]
    fn this_centurys_words_count_with_their_inflections() {
        let words = "unmute unmuted unmuting mixtape mixtapes bio bios bot bots app apps selfies vlogged photoshopped";
        let refused: Vec<&str> = words.split(' ').filter(|word| !is_word(&word.parse().unwrap())).collect();
        assert_eq!(refused, [""; 0]);
    }

    #[test]
    fn every_blocked_word_is_accepted_so_none_is_misspelt() {
        let strays: Vec<&str> = listed(BLOCKLIST).filter(|word| DICTIONARY.position(word).is_none()).collect();
        assert_eq!(strays, [""; 0]);
    }

    #[test]
    fn the_blocklist_takes_inflections_and_spares_innocents() {
        let words: Vec<&str> = offered(Vocabulary::Full).collect();
        for blocked in ["bitch", "bitchiest", "whores", "raping", "retarded", "gypped", "bullshitting"] {
            assert!(words.binary_search(&blocked).is_err(), "{blocked}");
        }
        for innocent in ["assess", "spiced", "cocktail", "grape", "therapist", "mishit", "raccoon"] {
            assert!(words.binary_search(&innocent).is_ok(), "{innocent}");
        }
        assert_eq!(words.iter().find(|word| word.contains("fuck") || word.contains("cunt")), None);
    }
}
