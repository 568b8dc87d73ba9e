//! Everything that the window says, from the Fluent catalogues in `assets/locales`.

mod language;
#[cfg(test)]
mod tests;

use std::collections::HashMap;
use std::sync::{LazyLock, OnceLock};

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};
pub use language::{Language, Localised, in_english, language};

use crate::text::grouped;

macro_rules! catalogues {
    ($tag:literal) => {
        catalogues!($tag: "backup" "browser" "campaign" "common" "console" "desktop" "dollar" "endless" "exchange"
            "formats" "graphs" "language" "library" "limits" "millionaire" "packs" "reasons" "road" "sandbox" "speech" "stories"
            "worksheet")
    };
    ($tag:literal: $($file:literal)*) => {
        &[$(include_str!(concat!("../../assets/locales/", $tag, "/", $file, ".ftl"))),*]
    };
}

/// The text of a language's catalogues.
pub fn sources(language: Language) -> &'static [&'static str] {
    match language {
        Language::English => catalogues!("en"),
        Language::Chinese => catalogues!("zh-CN"),
    }
}

type Bundle = FluentBundle<FluentResource>;

fn bundle(language: Language) -> &'static Bundle {
    static BUNDLES: [OnceLock<Bundle>; Language::ALL.len()] = [const { OnceLock::new() }; Language::ALL.len()];
    BUNDLES[language as usize].get_or_init(|| {
        let mut bundle = FluentBundle::new_concurrent(Vec::from_iter(language.tag().parse().ok()));
        // The fonts have no glyphs for the isolating marks, and a terminal would print them.
        bundle.set_use_isolating(false);
        bundle.set_formatter(Some(|value, _| match value {
            FluentValue::Number(number) => Some(grouped(number.value)),
            _ => None,
        }));
        for &source in sources(language) {
            bundle.add_resource_overriding(FluentResource::try_new(source.to_owned()).unwrap_or_else(|(read, _)| read));
        }
        bundle
    })
}

/// A message with its variables filled in: `say!("game-won", moves = 3, name)`.
///
/// A whole number gets separators and chooses a plural, so pass one that names something, such as a line, as text.
macro_rules! say {
    ($id:literal $(, $name:ident $(= $value:expr)?)* $(,)?) => {
        $crate::words::message($id, &[$((stringify!($name), $crate::words::say!(@value $name $($value)?))),*])
    };
    (@value $name:ident) => { $crate::words::Variable::value(&$name) };
    (@value $name:ident $value:expr) => { $crate::words::Variable::value(&$value) };
}
pub(crate) use say;

/// The id of a message without variables, for tables of constants.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Phrase(pub &'static str);

impl Phrase {
    pub fn say(self) -> String {
        message(self.0, &[])
    }
}

/// The message `family-key`, where the key comes from data.
pub fn keyed(family: &str, key: &str) -> Option<String> {
    in_language(language(), &format!("{family}-{key}"), &[])
}

/// The message of `family` whose English is exactly `english`.
pub fn translate_keyed(family: &str, english: &str) -> Option<String> {
    static IDS: LazyLock<HashMap<&str, Vec<&str>>> = LazyLock::new(|| {
        let mut ids: HashMap<_, Vec<_>> = HashMap::new();
        let lines = sources(Language::English).iter().flat_map(|source| source.lines());
        lines.filter_map(|line| line.split_once(" = ")).for_each(|(id, text)| ids.entry(text).or_default().push(id));
        ids
    });
    IDS.get(english)?.iter().find_map(|id| keyed(family, id.strip_prefix(family)?.strip_prefix('-')?))
}

pub fn message(id: &str, variables: &[(&str, FluentValue)]) -> String {
    let mut said =
        [language(), Language::English].into_iter().filter_map(|language| in_language(language, id, variables));
    said.next().unwrap_or_else(|| id.to_owned())
}

fn in_language(language: Language, id: &str, variables: &[(&str, FluentValue)]) -> Option<String> {
    let (bundle, variables) = (bundle(language), FluentArgs::from_iter(variables.iter().cloned()));
    let pattern = bundle.get_message(id)?.value()?;
    Some(bundle.format_pattern(pattern, Some(&variables), &mut Vec::new()).into_owned())
}

pub trait Variable {
    fn value(&self) -> FluentValue<'static>;
}

impl Variable for str {
    fn value(&self) -> FluentValue<'static> {
        self.to_owned().into()
    }
}

impl Variable for String {
    fn value(&self) -> FluentValue<'static> {
        self.as_str().value()
    }
}

impl Variable for Localised {
    fn value(&self) -> FluentValue<'static> {
        str::value(self)
    }
}

impl<T: Variable + ?Sized> Variable for &T {
    fn value(&self) -> FluentValue<'static> {
        (**self).value()
    }
}

macro_rules! whole_numbers {
    ($($kind:ty),*) => {$(
        impl Variable for $kind {
            fn value(&self) -> FluentValue<'static> {
                // Fluent's numbers are floats, which would round a large one.
                let number = *self as f64;
                if number.abs() < 1e15 { number.into() } else { grouped(self).into() }
            }
        }
    )*};
}
whole_numbers!(u8, u16, u32, u64, u128, usize, i32, i64, i128);
