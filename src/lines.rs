//! How wide text is in columns, and where its lines may break, in scripts with and without spaces.
//!
//! Unicode's own rules for breaks would part `--force` at its hyphens and a path at its slashes, so ours are fewer.

use unicode_width::UnicodeWidthChar;

/// Marks that belong with what comes before them, and so never start a line.
const CLOSING: &str = "，。、；：！？）》」』】”’…,.;:!?)%";
/// And those that never end one.
const OPENING: &str = "（《「『【“‘($#−";

/// Chinese, Japanese and Korean, with their punctuation; and emoji.
pub fn is_wide(character: char) -> bool {
    width(character) > 1
}

pub fn columns(text: &str) -> usize {
    text.chars().map(width).sum()
}

fn width(character: char) -> usize {
    character.width().unwrap_or(1)
}

/// Whether a break between the two would part a mark from its words.
pub fn must_stay_together(before: char, after: char) -> bool {
    before != ' ' && (CLOSING.contains(after) || OPENING.contains(before))
}

pub fn may_break(before: char, after: char) -> bool {
    before == ' ' || ((is_wide(before) || is_wide(after)) && after != ' ' && !must_stay_together(before, after))
}

/// `line` in rows of at most that many columns, broken where a line may break if there is such a place.
pub fn folded(line: &str, most: usize) -> impl Iterator<Item = &str> {
    let mut rest = Some(line);
    std::iter::from_fn(move || {
        let line = rest.take()?;
        let (mut used, mut before, mut last_break) = (0, None, None);
        for (at, character) in line.char_indices().take_while(|_| line.len() > most) {
            if before.replace(character).is_some_and(|before| may_break(before, character)) {
                last_break = Some(at);
            }
            used += width(character);
            if used > most && at > 0 {
                let (row, after) = line.split_at(last_break.unwrap_or(at));
                rest = Some(after);
                return Some(row);
            }
        }
        Some(line)
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_accent_takes_no_column_and_a_full_width_mark_takes_two() {
        assert_eq!(["Zoe\u{308}", "风筝，", "−$5…"].map(columns), [3, 6, 4]);
    }

    #[test]
    fn rows_keep_words_and_marks_whole() {
        let rows = |line, most| folded(line, most).collect::<Vec<_>>();
        assert_eq!(rows("give and take", 9), ["give and ", "take"]);
        assert_eq!(rows("abcdefg", 3), ["abc", "def", "g"]);
        assert_eq!(rows("还清欠款，就赢了", 8), ["还清欠", "款，就赢", "了"]);
        assert_eq!(rows("请输入（help）", 8), ["请输入", "（help）"]);
        assert_eq!((rows("", 5), rows("中文", 1)), (vec![""], vec!["中", "文"]));
    }
}
