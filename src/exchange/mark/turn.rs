//! Finds a reply's final text: after its thinking, and before the end of its turn.
//!
//! Every maker spells these markers its own way, so they are told by their shape and the words in them.

const THINKING: [&str; 8] = ["think", "thought", "reason", "analysis", "scratch", "reflect", "commentary", "inner"];
const ENDING: [&str; 10] = ["end", "stop", "eos", "eot", "eom", "eod", "return", "turn", "user", "observation"];
/// Tags that hold what a reader is meant to see.
const SHOWN: &str = "answer final solution response result output conclusion assistant bos \
                     html table div p pre code ul ol b s br strong";
const LONGEST_MARKER: usize = 80;

/// Whether the name of a tag, a channel or a part of a message says that it holds thinking.
pub fn names_thinking(name: &str) -> bool {
    let name = name.to_ascii_lowercase();
    THINKING.iter().any(|stem| name.contains(stem))
}

enum Marker {
    Opens,
    /// All before it was thinking, even if the prompt opened that.
    Closes,
    /// Opens the final channel, which a turn has only once.
    Final,
    /// `<|end|>`, which ends a message for some makers and the turn for others.
    Pause,
    End,
    /// Any other special token: it heads a new part.
    Break,
}

/// `None` if the turn ends while it is thinking.
pub fn final_text(reply: &str) -> Option<&str> {
    let reply = after_unknown_tag(reply.trim_start())?;
    // Where special tokens were left out, a channel's name runs into its text.
    let glued = |name| reply.strip_prefix(name).filter(|rest| !rest.starts_with([' ', ':', '_', '\n', 'l']));
    let (mut is_thinking, mut is_final) = (glued("analysis").is_some(), false);
    let mut start = reply.len() - glued("final").unwrap_or(reply).len();
    // The text before the last part, which counts only if that part is blank.
    let mut earlier = "";
    let mut end = reply.len();
    for (at, _) in reply.match_indices(['<', '[', '◁', 'a']) {
        let Some((marker, length)) = marker(reply, at).filter(|_| at >= start) else { continue };
        let part = reply[start..at].trim();
        let goes_on = is_thinking || (!is_final && reply[at + length..].starts_with("<|start|>assistant"));
        (is_thinking, earlier) = match marker {
            Marker::Opens if !is_final => (true, if is_thinking || part.is_empty() { earlier } else { part }),
            Marker::Closes => (false, if is_thinking { earlier } else { "" }),
            Marker::Final if !std::mem::replace(&mut is_final, true) => (false, ""),
            Marker::Pause if goes_on => (false, ""),
            Marker::Break if part.is_empty() => (is_thinking, earlier),
            Marker::Break => (false, if is_thinking { "" } else { part }),
            Marker::Opens | Marker::Final | Marker::Pause | Marker::End => {
                end = at;
                break;
            }
        };
        start = at + length;
    }
    let last = reply[start..end].trim();
    (!is_thinking).then_some(if last.is_empty() { earlier } else { last })
}

/// A tag of any other name that opens the reply holds thinking too, unless the reply ends with it. `None` if it never closes.
fn after_unknown_tag(reply: &str) -> Option<&str> {
    let is_shown =
        |name: &str| name.split('_').any(|word| SHOWN.split(' ').any(|shown| word.eq_ignore_ascii_case(shown)));
    let name = reply.strip_prefix('<').and_then(|tag| tag.split(['>', ' ']).next()).filter(|name| !is_shown(name));
    let Some(name) = name.filter(|_| marker(reply, 0).is_none()) else { return Some(reply) };
    let is_plain = |text: &str| text.match_indices('<').all(|(at, _)| marker(text, at).is_none());
    match reply.split_once(&format!("</{name}>")) {
        Some((inside, rest)) if is_plain(inside) && final_text_follows(rest) => Some(rest.trim_start()),
        None if name.chars().all(char::is_alphabetic)
            && reply[1 + name.len()..].starts_with('>')
            && is_plain(reply) =>
        {
            None
        }
        _ => Some(reply),
    }
}

fn final_text_follows(rest: &str) -> bool {
    let rest = rest.trim_start();
    !rest.is_empty() && !matches!(marker(rest, 0), Some((Marker::End | Marker::Pause, _)))
}

/// The marker that starts at a byte, and its length.
fn marker(reply: &str, at: usize) -> Option<(Marker, usize)> {
    let text = &reply[at..];
    if let Some(channel) = text.strip_prefix("assistant") {
        let channels = [("final", Marker::Final), ("analysis", Marker::Opens), ("commentary", Marker::Opens)];
        let (name, marker) = channels.into_iter().find(|(name, _)| channel.starts_with(name))?;
        return Some((marker, "assistant".len() + name.len()));
    }
    if text.starts_with("[e~[") {
        return Some((Marker::End, 4));
    }
    let (open, close) = [('<', '>'), ('[', ']'), ('◁', '▷')].into_iter().find(|&(open, _)| text.starts_with(open))?;
    let (inside, _) = text[open.len_utf8()..text.floor_char_boundary(LONGEST_MARKER)].split_once(close)?;
    let length = open.len_utf8() + inside.len() + close.len_utf8();
    let is_shouted = !inside.contains(char::is_lowercase);
    let name = inside.split_once(' ').filter(|(_, rest)| rest.contains('=')).map_or(inside, |(name, _)| name).trim();
    if !name.chars().all(|c| c.is_ascii_alphanumeric() || "_-:/|｜▁".contains(c) || (c == ' ' && is_shouted)) {
        return None;
    }
    let name = name.to_ascii_lowercase().replace('｜', "|");
    let has = |words: &[&str]| name.split(|c: char| !c.is_ascii_alphanumeric()).any(|word| words.contains(&word));
    let closes =
        name.contains('/') || has(&["end", "suffix", "close"]) || (name.ends_with('|') && !name.starts_with('|'));
    if names_thinking(&name) || (closes && has(&["channel"])) {
        // "[Analysis]" is a heading, which nothing closes.
        let is_heading = open == '[' && !closes && !name.contains("think");
        return (!is_heading).then_some((if closes { Marker::Closes } else { Marker::Opens }, length));
    }
    // Unless it ends struck-out text.
    if name == "/s" {
        let line = reply[reply.floor_char_boundary(at.saturating_sub(4096))..at].rsplit('\n').next()?;
        return (!line.contains("<s>")).then_some((Marker::End, length));
    }
    // Some makers end a turn with a spare token that has only a number, or with their own `</s>`.
    if (has(&["special", "extra"]) && name.ends_with(|c: char| c.is_ascii_digit())) || (closes && name.ends_with("_s"))
    {
        return Some((Marker::End, length));
    }
    let is_special = name.contains('|')
        || name.starts_with("unused")
        || has(&["eos", "eot"])
        || (has(&["begin", "start", "end"]) && has(&["of", "response"]));
    if !is_special || has(&["box"]) {
        return None;
    }
    // A channel or a role is named straight after its token.
    let after = text[length..].trim_start_matches(|c: char| c.is_ascii_lowercase());
    let is_label =
        has(&["channel"]) || (!has(&["message"]) && (after.starts_with(['\n', '<']) || &text[length..] == "user"));
    let label = if is_label { &text[length..text.len() - after.len()] } else { "" };
    let marker = match label {
        _ if name == "|end|" => return Some((Marker::Pause, length)),
        _ if (has(&ENDING) || name.contains("endof")) && !has(&["start", "header"]) => Marker::End,
        "user" => Marker::End,
        "final" => Marker::Final,
        _ if names_thinking(label) && closes => Marker::Closes,
        _ if names_thinking(label) => Marker::Opens,
        _ => Marker::Break,
    };
    Some((marker, length + label.len()))
}
