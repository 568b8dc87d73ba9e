//! The address of a copy of the game on the web, which turns a code into a link.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::words::say;

const LONGEST: usize = 200;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Site(String);

impl Site {
    /// The code itself, where there is no site.
    pub fn link(site: Option<&Self>, code: &str) -> String {
        site.map_or_else(|| code.to_owned(), |site| format!("{site}#{code}"))
    }

    /// The site of the first link in the text that ends in a code.
    pub fn of_link(text: &str) -> Option<Self> {
        let before = &text[..text.find("#dg").or_else(|| text.find("#DG"))?];
        before[before.rfind("http")?..].parse().ok()
    }
}

impl FromStr for Site {
    type Err = String;

    /// Takes an address as people copy it: without its `https://`, or with a code still on its end.
    fn from_str(text: &str) -> Result<Self, String> {
        let address = text.trim().split('#').next().unwrap_or_default();
        let (scheme, rest) = address.split_once("://").unwrap_or(("https", address));
        let (scheme, host) = (scheme.to_ascii_lowercase(), rest.split(['/', '?']).next().unwrap_or_default());
        let is_host = host.starts_with(|c: char| c.is_alphanumeric() || c == '[')
            && (address.contains("://") || host.contains('.'));
        let is_plain = |c: char| c.is_alphanumeric() || (c.is_ascii_graphic() && !"\"<>\\`".contains(c));
        let site = format!("{scheme}://{rest}{}", if host == rest { "/" } else { "" });
        match scheme.as_str() {
            "http" | "https" if is_host && rest.chars().all(is_plain) && site.len() <= LONGEST => Ok(Self(site)),
            _ => Err(say!("site-refused", most = LONGEST)),
        }
    }
}

impl TryFrom<String> for Site {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        text.parse()
    }
}

impl From<Site> for String {
    fn from(site: Site) -> Self {
        site.0
    }
}

impl fmt::Display for Site {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.pad(&self.0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_address_is_taken_as_people_copy_it() {
        let link = |text: &str| text.parse().map(|site| Site::link(Some(&site), "dg1-x"));
        for typed in ["https://a.org/Play/", " a.org/Play/ ", "HTTPS://a.org/Play/#dgp1-abc"] {
            assert_eq!(link(typed).as_deref(), Ok("https://a.org/Play/#dg1-x"));
        }
        assert_eq!(link("http://localhost:8000").as_deref(), Ok("http://localhost:8000/#dg1-x"));
        for typed in ["", "on", "https://", "javascript:alert(1)", "file:///a.html", "a.org/my game", "a.org/\"><b"] {
            assert!(link(typed).unwrap_err().contains("web address"), "{typed}");
        }
        assert_eq!(Site::of_link("Play <https://a.org/x/#dgp1-abc>"), "a.org/x/".parse().ok());
        assert_eq!(Site::of_link("dgp1-abc"), None);
    }
}
