//! Marks for rewards: the last closed code block is the answer, and no other may follow it. No wording can sway that.

use super::lexer::{FENCE, lex};
use super::reply::{Claim, Reply};
use super::signs::Sign::{self, *};
use super::{AnswerKey, Mark, Truth, endings, inferences};
use crate::exchange::template::plain;

/// From two, as "one" is more often a pronoun.
const CARDINALS: &str = "two three four five six seven eight nine ten eleven twelve";

pub fn mark(key: &AnswerKey, reply: &str) -> Mark {
    let Some((code, afterwards)) = last_block(reply) else {
        return Mark::zero("the reply's last closed code block is missing, or is not Python");
    };
    let Some(mark) = judge(key, &code) else {
        return Mark::zero("the last code block holds something other than an answer of the form asked for");
    };
    match mark.correct {
        false => Mark::zero(mark.reason),
        true if differs(key, &afterwards) => Mark::zero("a different answer follows the last code block"),
        true => mark,
    }
}

/// Its code, without a name that it is assigned to; and all that follows, from the comments beside the code on.
fn last_block(reply: &str) -> Option<(String, String)> {
    let block = lex(reply).1.into_iter().rfind(|block| block.form == FENCE && block.is_closed)?;
    let inside = reply.get(block.inside.clone())?.trim_start_matches(' ');
    let (language, inside) = match inside.starts_with(|first: char| first.is_ascii_alphabetic()) {
        true => inside.split_once(char::is_whitespace)?,
        false => ("", inside),
    };
    let (mut code, mut afterwards) = (String::new(), String::new());
    for line in inside.split(['\n', '\r']) {
        let (line, comment) = line.split_once('#').unwrap_or((line, ""));
        code.extend(line.trim().chars().map(plain).chain((!line.trim().is_empty()).then_some(' ')));
        afterwards.extend([comment, ";\n"].into_iter().filter(|_| !code.is_empty()));
    }
    afterwards += reply[block.inside.end..].trim_start_matches(['`', '~']);
    let is_variable = |name: &str| name.trim().chars().all(|letter| letter.is_alphanumeric() || letter == '_');
    let value = code.split_once('=').filter(|(name, _)| is_variable(name)).map_or(&*code, |(_, value)| value);
    let is_python = ["", "python", "python3", "py"].iter().any(|name| language.eq_ignore_ascii_case(name));
    // The lexer would drop what follows a hash, and what is struck out.
    is_python.then(|| (value.to_owned(), afterwards.replace(['#', '~'], " ")))
}

/// `None` unless the code is a number, or tuples of two names, and nothing else.
fn judge(key: &AnswerKey, code: &str) -> Option<Mark> {
    let code = Reply::new(code, &key.names);
    let mut filler = code.text.to_owned();
    let mut words = Vec::new();
    for (at, token) in code.tokens.iter().enumerate().rev() {
        if matches!(token.sign, Person(_) | Item(_) | Number(_)) {
            filler.replace_range(token.start as usize..token.end as usize, &" ".repeat(token.text(code.text).len()));
            words.push(at);
        }
    }
    words.reverse();
    let depth = |depth: usize, mark| match mark {
        '(' | '[' => Some(depth + 1),
        ')' | ']' => depth.checked_sub(1),
        _ => (mark.is_whitespace() || ",'\"".contains(mark)).then_some(depth),
    };
    filler.chars().try_fold(0, depth).filter(|&depth| depth == 0)?;
    let is_tuple = |a: usize, b: usize| {
        let closes = code.sign(b + 1) == Close || (code.sign(b + 1), code.sign(b + 2)) == (Comma, Close);
        code.sign_before(a) == Open && b == a + 2 && code.sign(a + 1) == Comma && closes
    };
    let pair = |pair: &[usize]| match *pair {
        [a, b] if is_tuple(a, b) && matches!((code.sign(a), code.sign(b)), (Person(_), Item(_))) => {
            let (subject, value) = (code.name(a..a + 1), code.name(b..b + 1));
            Some(Claim { subject, value, tokens: a..b + 1, form: FENCE, qualifier: None })
        }
        _ => None,
    };
    let claims = match (&key.truth, words.as_slice()) {
        (Truth::Ending(_), _) => words.chunks(2).map(pair).collect::<Option<_>>()?,
        (Truth::FalseStep(_), &[at]) if code.tokens[at].text(code.text).parse::<i64>().is_ok() => {
            let Number(number) = code.sign(at) else { return None };
            vec![inferences::step_at(&code, at, number)]
        }
        (Truth::Swappers(_), &[a, b]) if is_tuple(a, b) => inferences::swappers(&code),
        _ => return None,
    };
    Some(key.compare(claims))
}

/// Whether the text has another number, another two names, a pair with a made-up name, or a person beside an item
/// that isn't theirs.
fn differs(key: &AnswerKey, text: &str) -> bool {
    let text = Reply::new(text, &key.names);
    let signs: Vec<Sign> = text.signs(0..text.tokens.len()).collect();
    match &key.truth {
        &Truth::FalseStep(step) => {
            // The lexer passes over the numbers of a list.
            let digits: String = text.text.chars().map(plain).collect();
            let mut numbers = digits.split(|c: char| !c.is_numeric()).filter(|digits| !digits.is_empty());
            let spelt = |word: &str| CARDINALS.split(' ').zip(2..).find(|(name, _)| word.eq_ignore_ascii_case(name));
            numbers.any(|digits| digits.parse() != Ok(step))
                || digits.split(|c: char| !c.is_alphabetic()).filter_map(spelt).any(|(_, number)| number != step)
                || signs.iter().any(|&sign| matches!(sign, Number(number) if number as usize != step))
        }
        Truth::Swappers(_) => {
            signs.iter().any(|sign| matches!(sign, Person(2..)))
                || inferences::names_together(&text, 0).iter().any(|claim| claim.value.number != Some(0))
        }
        Truth::Ending(truth) => {
            let is_invented = |claim: &Claim| claim.subject.number.is_none() || claim.value.number.is_none();
            let is_tuple =
                |claim: &Claim| text.sign(claim.tokens.start) == Open || text.sign_before(claim.tokens.start) == Open;
            let mut waiting = Stop;
            endings::claims(&text).iter().any(|claim| is_invented(claim) && is_tuple(claim))
                || signs.into_iter().filter(|&sign| sign.is_name() || sign == Stop).any(|sign| {
                    let ((Person(person), Item(item)) | (Item(item), Person(person))) = (waiting, sign) else {
                        waiting = sign;
                        return false;
                    };
                    waiting = Stop;
                    truth[person as usize].item_number != item as usize
                })
        }
    }
}
