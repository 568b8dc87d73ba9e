//! The `set` command, and its table of options.

use std::fmt;
use std::ops::RangeInclusive;

use super::input::{choice, decimal};
use super::usage::Arguments;
use super::{ConsoleError, Context, Outcome, bad_input};
use crate::dollar::formats::{Site, quoted};
use crate::dollar::layout::Layout;
use crate::store::{Options, SortBy, Theme};
use crate::text::listed;
use crate::words::{Language, Phrase, say};

const AUTOMATIC: &str = "auto";

pub struct Setting {
    name: &'static str,
    about: Phrase,
    field: fn(&mut Options) -> Field<'_>,
}

enum Field<'a> {
    Switch(&'a mut bool),
    Number(&'a mut f32, RangeInclusive<f32>),
    SortBy(&'a mut SortBy),
    Layout(&'a mut Layout),
    Theme(&'a mut Theme),
    Language(&'a mut Option<Language>),
    Site(&'a mut Option<Site>),
}

const fn setting(name: &'static str, about: Phrase, field: fn(&mut Options) -> Field<'_>) -> Setting {
    Setting { name, about, field }
}

pub const SETTINGS: &[Setting] = &[
    setting("indices", Phrase("console-option-indices"), |all| Field::Switch(&mut all.indices)),
    setting("best", Phrase("console-option-best"), |all| Field::Switch(&mut all.best)),
    setting("sortby", Phrase("console-option-sortby"), |all| Field::SortBy(&mut all.sortby)),
    setting("layout", Phrase("console-option-layout"), |all| Field::Layout(&mut all.layout)),
    setting("speed", Phrase("console-option-speed"), |all| Field::Number(&mut all.speed, Options::SPEEDS)),
    setting("reach", Phrase("console-option-reach"), |all| Field::Switch(&mut all.reach)),
    setting("theme", Phrase("console-option-theme"), |all| Field::Theme(&mut all.theme)),
    setting("colour_blind", Phrase("console-option-colour-blind"), |all| Field::Switch(&mut all.colour_blind)),
    setting("reduced_motion", Phrase("console-option-reduced-motion"), |all| Field::Switch(&mut all.reduced_motion)),
    setting("scale", Phrase("console-option-scale"), |all| Field::Number(&mut all.scale, Options::SCALES)),
    setting("volume", Phrase("console-option-volume"), |all| Field::Number(&mut all.volume, Options::VOLUMES)),
    setting("mute", Phrase("console-option-mute"), |all| Field::Switch(&mut all.mute)),
    setting("fullscreen", Phrase("console-option-fullscreen"), |all| Field::Switch(&mut all.fullscreen)),
    setting("plain", Phrase("console-option-plain"), |all| Field::Switch(&mut all.plain)),
    setting("tallies", Phrase("console-option-tallies"), |all| Field::Switch(&mut all.tallies)),
    setting("language", Phrase("console-option-language"), |all| Field::Language(&mut all.language)),
    setting("site", Phrase("console-option-site"), |all| Field::Site(&mut all.site)),
];

impl fmt::Display for Setting {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.pad(self.name)
    }
}

fn languages() -> Vec<&'static str> {
    [AUTOMATIC].into_iter().chain(Language::ALL.map(Language::code)).collect()
}

impl Field<'_> {
    fn value(&self) -> String {
        match self {
            Self::Switch(on) => (if **on { "on" } else { "off" }).into(),
            Self::Number(number, _) => ((**number * 100.0).round() / 100.0).to_string(),
            Self::SortBy(order) => order.to_string(),
            Self::Layout(layout) => layout.to_string(),
            Self::Theme(theme) => theme.to_string(),
            Self::Language(language) => language.map_or(AUTOMATIC, Language::code).into(),
            Self::Site(site) => site.as_ref().map_or("none".into(), Site::to_string),
        }
    }

    fn choices(&self) -> Vec<String> {
        match self {
            Self::Switch(_) => vec!["on".into(), "off".into()],
            Self::Number(..) | Self::Site(_) => Vec::new(),
            Self::SortBy(_) => SortBy::ALL.map(|order| order.to_string()).into(),
            Self::Layout(_) => Layout::ALL.map(|layout| layout.to_string()).into(),
            Self::Theme(_) => Theme::ALL.map(|theme| theme.to_string()).into(),
            Self::Language(_) => languages().into_iter().map(String::from).collect(),
        }
    }

    fn set(self, name: &str, word: &str) -> Result<(), ConsoleError> {
        let typed = quoted(word);
        match self {
            Self::Switch(on) => {
                *on = match word.to_ascii_lowercase().as_str() {
                    "true" | "yes" | "1" => true,
                    "false" | "no" | "0" => false,
                    _ => {
                        choice(word, &["on", "off"], &say!("console-not-option-value", word = typed, option = name))?
                            == "on"
                    }
                }
            }
            Self::Number(number, range) => *number = decimal(word, name, range)?,
            Self::SortBy(order) => *order = choice(word, &SortBy::ALL, &say!("console-not-order", word = typed))?,
            Self::Layout(layout) => *layout = word.parse().map_err(bad_input)?,
            Self::Theme(theme) => *theme = choice(word, &Theme::ALL, &say!("console-not-theme", word = typed))?,
            Self::Site(site) if word.eq_ignore_ascii_case("none") => *site = None,
            Self::Site(site) => *site = Some(word.parse().map_err(bad_input)?),
            Self::Language(language) => {
                let named = Language::ALL.into_iter().find(|language| {
                    [language.tag(), language.name(), &format!("{language:?}")]
                        .iter()
                        .any(|name| name.eq_ignore_ascii_case(word))
                });
                let refusal = say!("console-not-option-value", word = typed, option = name);
                let word = named.map_or(word, |named| named.code());
                *language = Language::of_locale(choice(word, &languages(), &refusal)?);
            }
        }
        Ok(())
    }
}

impl Setting {
    fn named(name: &str) -> Result<&'static Self, ConsoleError> {
        let refusal = say!("console-not-option", word = quoted(name));
        choice(&name.replace('-', "_").replace("color", "colour"), &Vec::from_iter(SETTINGS), &refusal)
    }

    fn line(&self, options: &Options) -> String {
        let mut options = options.clone();
        let field = (self.field)(&mut options);
        let about = self.about.say();
        let about = match &field {
            Field::Switch(_) | Field::Site(_) => about,
            Field::Number(_, range) => {
                say!("console-option-range", about, least = range.start().to_string(), most = range.end().to_string())
            }
            _ => say!("console-option-choices", about, choices = listed(field.choices())),
        };
        format!("{self:16}{:7} {about}", field.value())
    }
}

pub fn listing(options: &Options) -> String {
    SETTINGS.iter().map(|setting| setting.line(options)).collect::<Vec<_>>().join("\n")
}

pub fn choices(name: &str) -> Vec<String> {
    Setting::named(name).map(|setting| (setting.field)(&mut Options::default()).choices()).unwrap_or_default()
}

pub fn set(arguments: &Arguments, context: &mut Context) -> Outcome {
    let Some(name) = arguments.get("OPTION") else { return Ok(listing(context.options).into()) };
    let setting = Setting::named(name)?;
    let Some(word) = arguments.get("VALUE") else { return Ok(setting.line(context.options).into()) };
    let apply = |options: &mut Options| (setting.field)(options).set(setting.name, word);
    apply(context.options)?;
    // The word has just proved good, so it can't fail on the stored options.
    let saved = context.library.store().update(|options| drop(apply(options)));
    let option = setting.name;
    saved.map_err(|error| ConsoleError::Failed(say!("console-option-not-kept", option, cause = error.to_string())))?;
    Ok(say!("console-option-set", option, value = (setting.field)(context.options).value()).into())
}
