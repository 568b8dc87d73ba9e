//! The `set` command, and its table of options.

use std::fmt;
use std::ops::RangeInclusive;

use super::pattern::Arguments;
use super::words::{choice, decimal};
use super::{ConsoleError, Context, Outcome, bad};
use crate::dollar::layout::Layout;
use crate::store::{Options, SortBy, Theme};

pub struct Setting {
    name: &'static str,
    about: &'static str,
    field: fn(&mut Options) -> Field<'_>,
}

enum Field<'a> {
    Switch(&'a mut bool),
    Number(&'a mut f32, RangeInclusive<f32>),
    SortBy(&'a mut SortBy),
    Layout(&'a mut Layout),
    Theme(&'a mut Theme),
}

const fn setting(name: &'static str, about: &'static str, field: fn(&mut Options) -> Field<'_>) -> Setting {
    Setting { name, about, field }
}

pub const SETTINGS: &[Setting] = &[
    setting("indices", "Show each person's index", |all| Field::Switch(&mut all.indices)),
    setting("best", "Show par, and offer a peek at the solution", |all| Field::Switch(&mut all.best)),
    setting("sortby", "List by", |all| Field::SortBy(&mut all.sortby)),
    setting("layout", "Draw generated games as", |all| Field::Layout(&mut all.layout)),
    setting("speed", "Speed of animations", |all| Field::Number(&mut all.speed, Options::SPEEDS)),
    setting("reach", "Show whether par is still within reach", |all| Field::Switch(&mut all.reach)),
    setting("theme", "Colours", |all| Field::Theme(&mut all.theme)),
    setting("colour_blind", "Use the colour-blind palette", |all| Field::Switch(&mut all.colour_blind)),
    setting("reduced_motion", "Animate as little as possible", |all| Field::Switch(&mut all.reduced_motion)),
    setting("scale", "Size of the interface", |all| Field::Number(&mut all.scale, Options::SCALES)),
    setting("volume", "Loudness", |all| Field::Number(&mut all.volume, Options::VOLUMES)),
    setting("mute", "Play no sounds", |all| Field::Switch(&mut all.mute)),
    setting("fullscreen", "Fill the screen", |all| Field::Switch(&mut all.fullscreen)),
];

impl fmt::Display for Setting {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.pad(self.name)
    }
}

impl Field<'_> {
    fn value(&self) -> String {
        match self {
            Self::Switch(on) => (if **on { "on" } else { "off" }).into(),
            Self::Number(number, _) => ((**number * 100.0).round() / 100.0).to_string(),
            Self::SortBy(order) => order.to_string(),
            Self::Layout(layout) => layout.to_string(),
            Self::Theme(theme) => theme.to_string(),
        }
    }

    fn choices(&self) -> Vec<String> {
        match self {
            Self::Switch(_) => vec!["on".into(), "off".into()],
            Self::Number(..) => Vec::new(),
            Self::SortBy(_) => SortBy::ALL.map(|order| order.to_string()).into(),
            Self::Layout(_) => Layout::ALL.map(|layout| layout.to_string()).into(),
            Self::Theme(_) => Theme::ALL.map(|theme| theme.to_string()).into(),
        }
    }

    fn set(self, name: &str, word: &str) -> Result<(), ConsoleError> {
        match self {
            Self::Switch(on) => {
                *on = match word.to_ascii_lowercase().as_str() {
                    "true" | "yes" | "1" => true,
                    "false" | "no" | "0" => false,
                    _ => choice(word, &format!("a value for {name}"), &["on", "off"])? == "on",
                }
            }
            Self::Number(number, range) => *number = decimal(word, name, range)?,
            Self::SortBy(order) => *order = choice(word, "an order", &SortBy::ALL)?,
            Self::Layout(layout) => *layout = word.parse().map_err(bad)?,
            Self::Theme(theme) => *theme = choice(word, "a theme", &Theme::ALL)?,
        }
        Ok(())
    }
}

impl Setting {
    fn named(name: &str) -> Result<&'static Self, ConsoleError> {
        choice(&name.replace('-', "_").replace("color", "colour"), "an option", &Vec::from_iter(SETTINGS))
    }

    fn line(&self, options: &Options) -> String {
        let mut options = options.clone();
        let field = (self.field)(&mut options);
        let allowed = match &field {
            Field::Switch(_) => String::new(),
            Field::Number(_, range) => format!(": {} to {}", range.start(), range.end()),
            _ => format!(": {}", field.choices().join(", ")),
        };
        format!("{self:16}{:8}{}{allowed}", field.value(), self.about)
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
    saved.map_err(|error| ConsoleError::Failed(format!("{setting} can't be kept: {error}")))?;
    Ok(format!("{setting} is now {}.", (setting.field)(context.options).value()).into())
}
