//! Which language is spoken. It is English until the window chooses another, so the command line's always is.

use std::cell::Cell;
use std::sync::atomic::{AtomicUsize, Ordering};

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, clap::ValueEnum)]
pub enum Language {
    #[default]
    #[value(name = "en")]
    English,
    #[value(name = "zh", alias = "zh-CN")]
    Chinese,
}

static CHOSEN: AtomicUsize = AtomicUsize::new(Language::English as usize);

thread_local! {
    /// Comes before `CHOSEN`.
    static ON_THIS_THREAD: Cell<Option<Language>> = const { Cell::new(None) };
}

/// The language that `say!` speaks.
pub fn language() -> Language {
    ON_THIS_THREAD.get().unwrap_or_else(|| Language::ALL[CHOSEN.load(Ordering::Relaxed)])
}

/// For what is saved or shared, which must not depend on who made it.
pub fn in_english<T>(work: impl FnOnce() -> T) -> T {
    Language::English.speak(work)
}

impl Language {
    pub const ALL: [Self; 2] = [Self::English, Self::Chinese];

    /// In BCP 47. It also names the folder of its catalogues.
    pub fn tag(self) -> &'static str {
        match self {
            Self::English => "en",
            Self::Chinese => "zh-CN",
        }
    }

    /// Its name for itself.
    pub fn name(self) -> &'static str {
        match self {
            Self::English => "English",
            Self::Chinese => "中文",
        }
    }

    /// Its tag without the region.
    pub fn code(self) -> &'static str {
        primary(self.tag())
    }

    /// Whether it is written in characters two columns wide, with no spaces between words.
    pub fn is_wide(self) -> bool {
        self == Self::Chinese
    }

    /// The language of a locale such as "zh-Hant-TW" or "en_GB.UTF-8", whatever its script and region.
    pub fn of_locale(locale: &str) -> Option<Self> {
        match primary(locale) {
            "C" | "POSIX" => Some(Self::English),
            code => Self::ALL.into_iter().find(|language| language.code().eq_ignore_ascii_case(code)),
        }
    }

    /// The first that we have of a system's locales, which come best first.
    pub fn preferred(locales: impl IntoIterator<Item = impl AsRef<str>>) -> Self {
        locales.into_iter().find_map(|locale| Self::of_locale(locale.as_ref())).unwrap_or_default()
    }

    /// Makes it the program's language. Tests share a process, so there it is only this thread's.
    pub fn choose(self) {
        if cfg!(test) { ON_THIS_THREAD.set(Some(self)) } else { CHOSEN.store(self as usize, Ordering::Relaxed) }
    }

    /// Does `work` in this language.
    pub fn speak<T>(self, work: impl FnOnce() -> T) -> T {
        let before = ON_THIS_THREAD.replace(Some(self));
        let result = work();
        ON_THIS_THREAD.set(before);
        result
    }
}

fn primary(locale: &str) -> &str {
    locale.split(['-', '_', '.', '@']).next().unwrap_or_default()
}

/// Words that are kept from frame to frame. They are put in every language, so that they follow a change of it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Localised([String; Language::ALL.len()]);

impl Localised {
    pub fn new(say: impl Fn() -> String) -> Self {
        Self(Language::ALL.map(|language| language.speak(&say)))
    }
}

impl std::ops::Deref for Localised {
    type Target = str;

    fn deref(&self) -> &str {
        &self.0[language() as usize]
    }
}
