//! Finds the claims that a step never happened, and that two people swapped.

use std::ops::Range;

use super::reply::{Claim, Name, Reply};
use super::signs::Sign::{self, *};

fn claim<'a>(reply: &Reply<'a>, tokens: Range<usize>, value: Name<'a>, qualifier: Option<Sign>) -> Claim<'a> {
    let form = reply.tokens[tokens.clone()].iter().fold(0, |form, token| form | token.form);
    Claim { subject: Name { text: "", number: Some(0) }, value, tokens, form, qualifier }
}

pub fn step_at<'a>(reply: &Reply<'a>, at: usize, number: u32) -> Claim<'a> {
    claim(reply, at..at + 1, Name { number: Some(number as usize), ..reply.name(at..at + 1) }, None)
}

/// Working is full of numbers, so one counts only in a block, after a label, called unreal, or as a whole sentence.
pub fn false_steps<'a>(reply: &Reply<'a>) -> Vec<Claim<'a>> {
    let mut claims: Vec<Claim> = Vec::new();
    for at in 0..reply.tokens.len() {
        let floor = claims.last().map_or(0, |last| last.tokens.end);
        let (Number(number), true) = (reply.sign(at), at >= floor) else { continue };
        let start = at - reply.signs(floor..at).rev().take(3).take_while(|&sign| sign == Step).count();
        let mut end = reply.skip(at + 1, |sign| sign == Step);
        // Past the step's own words in brackets.
        let quoted = (reply.sign(end) == Open).then(|| reply.skip(end, |sign| !matches!(sign, Close | Line)) + 1);
        let verb = reply
            .skip(quoted.unwrap_or(end), |sign| matches!(sign, Link | Past | Step | Doubt | Not | Edge | Correction));
        let is_called_unreal = matches!(reply.sign(verb), Unreal | Label) || reply.spells(verb, &["false"]);
        let qualifier = [Not, Doubt].into_iter().find(|&wanted| reply.signs(end..verb).any(|sign| sign == wanted));

        let before = || reply.signs(floor..start).rev().take(12);
        let leads = |sign: &Sign| matches!(sign, Link | Past | Colon | Open | Edge | Not | Doubt | So | End | Step);
        let is_heading = start < at && reply.sign(end) == Colon;
        let is_announced = matches!(before().find(|sign| !leads(sign) && *sign != Line), Some(Label | Unreal));
        let after = reply.sign(reply.skip(end, |sign| matches!(sign, Close | Edge)));
        let opens_clause = before().find(|sign| !leads(sign)).is_none_or(|sign| sign.ends_sentence() || sign == Comma);
        let stands_alone = opens_clause && (after.ends_sentence() || after == Or);
        let is_listed = !claims.is_empty()
            && start - floor < 8
            && before().all(|sign| (sign.is_joint() && sign != Line) || matches!(sign, Or | Doubt));
        let is_set_apart = reply.tokens[at].form != 0 && !is_heading && (opens_clause || claims.is_empty());
        if is_called_unreal || (is_announced && !is_heading) || stands_alone || is_listed || is_set_apart {
            // "Steps 2 and 3 never happened" names two.
            let joiners =
                before().take_while(|sign| matches!(sign, And | Or) || (*sign == Comma && start == at)).count();
            let has_partner = joiners > 0 && matches!(before().nth(joiners), Some(Number(_)));
            if is_called_unreal {
                end = verb + 1;
            }
            let value = step_at(reply, at, number).value;
            claims.push(claim(
                reply,
                start..end,
                value,
                qualifier.filter(|_| is_called_unreal).or(has_partner.then_some(Doubt)),
            ));
        }
    }
    claims
}

pub fn swappers<'a>(reply: &Reply<'a>) -> Vec<Claim<'a>> {
    names_together(reply, 1)
}

/// With at least `known` of the story's. The value is 0 for people 0 and 1, the right two, and differs for other pairs.
pub fn names_together<'a>(reply: &Reply<'a>, known: usize) -> Vec<Claim<'a>> {
    // Without the cast, other names are told by how they are written.
    let is_stranger = |at: usize| {
        let is_bracketed = matches!(reply.sign_before(at), Open | Comma) && matches!(reply.sign(at + 1), Comma | Close);
        let is_joined = reply.sign_before(at) == And || reply.sign(at + 1) == And;
        reply.tokens.get(at).is_some_and(|word| {
            let is_quoted = reply.text[..word.start as usize].ends_with(['\'', '"']);
            let is_lower_case = word.text(reply.text).starts_with(char::is_lowercase);
            word.sign == Word && (is_bracketed || ((is_joined || is_quoted) && !is_lower_case))
        })
    };
    let is_name = |at| matches!(reply.sign(at), Person(_)) || is_stranger(at);
    let mut claims = Vec::new();
    let mut at = 0;
    while at < reply.tokens.len() {
        let next = |&at: &usize| Some(after_joiner(reply, at + 1)).filter(|&next| is_name(next));
        let names: Vec<usize> = std::iter::successors(is_name(at).then_some(at), next).collect();
        let end = names.last().map_or(at, |&last| last) + 1;
        let number = |at: usize| reply.name(at..at + 1).number;
        if names.len() > 1 && names.iter().filter_map(|&name| number(name)).count() >= known {
            let pair = match names[..] {
                [a, b] => number(a).zip(number(b)).filter(|(a, b)| a != b).map(|(a, b)| (a.min(b), a.max(b))),
                _ => None,
            };
            let value = Name { number: pair.map(|(low, high)| high * (high - 1) / 2 + low), ..reply.name(at..end) };
            let verb = reply.skip(end, |sign| matches!(sign, Link | Past));
            let qualifier = match reply.sign(verb) {
                _ if reply.signs(at..end).any(|sign| sign == Or) => Some(Doubt),
                Word if reply.tokens[verb].text(reply.text).contains(['没', '不', ' ', '\'']) => Some(Not),
                sign => matches!(sign, Not | Doubt).then_some(sign),
            };
            // "Zoe and Amir swapped in step 2" may be a remark.
            let clause = end..reply.skip(end, |sign| matches!(sign, Link | Word | Step | Past));
            let names_step = reply.sign_before(clause.end) == Step && matches!(reply.sign(clause.end), Number(_));
            claims.push(claim(reply, at..end, value, qualifier.or(names_step.then_some(Past))));
        }
        at = end;
    }
    claims
}

/// Past ", ", " and ", " swapped with " and the like.
fn after_joiner(reply: &Reply, at: usize) -> usize {
    let is_swap = |at: usize| {
        let word = reply.tokens.get(at).map_or("", |token| token.text(reply.text));
        ["swap", "trade", "exchange"].iter().any(|verb| word.starts_with(verb))
    };
    if is_swap(at) {
        return reply.skip(at + 1, |sign| sign == Link);
    }
    let end = reply.skip(at, |sign| matches!(sign, Comma | And | Bar | Or | Arrow | Edge));
    let is_one_a_line = end == at && reply.sign_before(at - 1) == Line && reply.sign(at + 2) == Line;
    let end = end + usize::from(reply.sign(end) == Line && (reply.sign_before(end) == Comma || is_one_a_line));
    let is_key = end > at && matches!(reply.sign(end), Link | Number(_)) && reply.sign(end + 1) == Colon;
    if is_key { end + 2 } else { end }
}
