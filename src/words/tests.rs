//! The catalogues and the source are held to each other.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement};

use super::*;

type Variables = BTreeSet<String>;

fn catalogued(language: Language) -> BTreeMap<String, Variables> {
    let mut messages = BTreeMap::new();
    for &source in sources(language) {
        for entry in fluent_syntax::parser::parse(source).map_err(|(_, errors)| errors).unwrap().body {
            let Entry::Message(message) = entry else { continue };
            let mut variables = Variables::new();
            collect_variables(&message.value.unwrap(), &mut variables);
            assert_eq!(
                messages.insert(message.id.name.to_owned(), variables),
                None,
                "{} stands twice",
                message.id.name
            );
        }
    }
    messages
}

fn collect_variables(pattern: &Pattern<&str>, into: &mut Variables) {
    for element in &pattern.elements {
        let PatternElement::Placeable { expression } = element else { continue };
        let (Expression::Inline(inline) | Expression::Select { selector: inline, .. }) = expression;
        if let InlineExpression::VariableReference { id } = inline {
            into.insert(id.name.to_owned());
        }
        if let Expression::Select { variants, .. } = expression {
            variants.iter().for_each(|variant| collect_variables(&variant.value, into));
        }
    }
}

fn source_under(path: &Path) -> String {
    match path.file_stem().unwrap().to_str().unwrap() {
        "tests" => String::new(),
        "words" if path.is_dir() => String::new(),
        _ if path.is_dir() => path.read_dir().unwrap().map(|entry| source_under(&entry.unwrap().path())).collect(),
        _ => std::fs::read_to_string(path).unwrap(),
    }
}

/// The id that each call starts with, and the text after it.
fn calls<'a>(source: &'a str, opening: &'a str) -> impl Iterator<Item = (&'a str, &'a str)> {
    let after = source.match_indices(opening).map(move |(at, _)| &source[at + opening.len()..]);
    after.filter_map(|call| call.trim_start().strip_prefix('"')?.split_once('"'))
}

/// The first word after each of the call's own commas.
fn variables_given(rest_of_call: &str) -> Variables {
    let (mut depth, mut in_string, mut variables) = (0, false, Variables::new());
    for (at, character) in rest_of_call.char_indices() {
        match character {
            '"' => in_string = !in_string,
            _ if in_string => {}
            '(' | '[' | '{' => depth += 1,
            ')' if depth == 0 => break,
            ')' | ']' | '}' => depth -= 1,
            ',' if depth == 0 => {
                let mut words = rest_of_call[at + 1..].trim_start().split(|c: char| !c.is_alphanumeric() && c != '_');
                variables.extend(words.next().filter(|word| !word.is_empty()).map(str::to_owned));
            }
            _ => {}
        }
    }
    variables
}

#[test]
fn every_id_exists_is_used_and_gets_its_variables() {
    let (source, mut unused) =
        (source_under(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src")), catalogued(Language::English));
    let (messages, mut faults) = (unused.clone(), Vec::new());
    for (id, rest) in calls(&source, "say!(").chain(calls(&source, "Phrase(")) {
        let given = variables_given(rest);
        if messages.get(id) != Some(&given) {
            faults.push(format!("{id} is given {given:?} and takes {:?}", messages.get(id)));
        }
        unused.remove(id);
    }
    for (family, _) in calls(&source, "keyed(") {
        unused.retain(|id, _| !id.starts_with(&format!("{family}-")));
    }
    faults.extend(unused.keys().map(|id| format!("{id} is never used")));
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn every_language_has_the_same_messages_and_variables() {
    let (english, mut faults) = (catalogued(Language::English), Vec::new());
    for language in Language::ALL {
        let messages = catalogued(language);
        let ids: BTreeSet<_> = english.keys().chain(messages.keys()).collect();
        faults.extend(ids.into_iter().filter(|&id| english.get(id) != messages.get(id)).map(|id| {
            format!("{id} takes {:?} in English and {:?} in {language:?}", english.get(id), messages.get(id))
        }));
        let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("assets/locales").join(language.tag());
        assert_eq!(folder.read_dir().unwrap().count(), sources(language).len(), "a catalogue is not embedded");
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn the_first_locale_that_we_have_is_spoken() {
    for chinese in ["zh", "zh-CN", "zh-Hant-TW", "ZH_hk.UTF-8", "fr-FR zh-SG en"] {
        assert_eq!(Language::preferred(chinese.split(' ')), Language::Chinese, "{chinese}");
    }
    for english in ["", "en-GB zh-CN", "C.UTF-8 zh-CN", "ja-JP", "zha"] {
        assert_eq!(Language::preferred(english.split(' ')), Language::English, "{english}");
    }
}

#[test]
fn a_choice_reaches_jobs_and_kept_words_but_no_other_test() {
    let kept = Localised::new(|| say!("language-automatic"));
    assert_eq!(&*kept, "Automatic");
    Language::Chinese.choose();
    assert_eq!((&*kept, in_english(language), language()), ("自动", Language::English, Language::Chinese));
    let mut task = crate::job::Task::start(language);
    assert_eq!(std::iter::repeat_with(|| task.poll()).flatten().next(), Some(Language::Chinese));
    assert_eq!(std::thread::spawn(language).join().unwrap(), Language::English);
}

#[test]
fn the_systems_errors_are_translated_by_kind() {
    let error = std::fs::read("no such file").unwrap_err();
    let causes = Language::ALL.map(|language| language.speak(|| crate::text::io_cause(&error)));
    assert_eq!(causes, [error.to_string(), "文件或文件夹不存在".into()]);
}

#[test]
fn large_numbers_keep_every_digit() {
    assert_eq!(u64::MAX.value(), FluentValue::from("18,446,744,073,709,551,615"));
}
