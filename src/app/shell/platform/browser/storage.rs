//! The browser's storage, and its downloads and uploads.

use std::io;
use std::sync::{Arc, Mutex};

use bevy::prelude::*;
use wasm_bindgen::prelude::*;

use super::inbox;
use crate::app::shell::{Notices, UserFiles};
use crate::console::Files;
use crate::store::{Storage, Store};
use crate::words::say;

#[wasm_bindgen(raw_module = "./host.js")]
extern "C" {
    #[wasm_bindgen(catch, js_name = readItem)]
    fn read_item(key: &str) -> Result<Option<String>, JsValue>;
    #[wasm_bindgen(catch, js_name = writeItem)]
    fn write_item(key: &str, text: &str) -> Result<(), JsValue>;
    #[wasm_bindgen(catch, js_name = removeItem)]
    fn remove_item(key: &str) -> Result<(), JsValue>;
    #[wasm_bindgen(catch, js_name = listItems)]
    fn list_items(folder: &str) -> Result<Vec<String>, JsValue>;
    fn download(name: &str, text: &str);
}

struct LocalStorage;

fn to_error(thrown: JsValue) -> io::Error {
    match thrown.as_string().as_deref() {
        Some("full") => io::Error::new(io::ErrorKind::StorageFull, say!("browser-storage-full")),
        _ => io::Error::other(say!("browser-storage-blocked")),
    }
}

impl Storage for LocalStorage {
    fn read(&self, key: &str) -> io::Result<Option<String>> {
        read_item(key).map_err(to_error)
    }

    fn write(&self, key: &str, text: &str) -> io::Result<()> {
        write_item(key, text).map_err(to_error)
    }

    fn remove(&self, key: &str) -> io::Result<()> {
        remove_item(key).map_err(to_error)
    }

    fn rename(&self, from: &str, to: &str) -> io::Result<()> {
        let text = self.read(from)?.ok_or(io::ErrorKind::NotFound)?;
        self.remove(from)?;
        self.write(to, &text).or_else(|error| self.write(from, &text).and(Err(error)))
    }

    fn list(&self, folder: &str) -> io::Result<Vec<String>> {
        list_items(folder).map_err(to_error)
    }
}

/// Where storage is blocked, the game still runs, from memory, and says so.
pub fn store() -> Store {
    if read_item("").is_ok() { Store::new(LocalStorage) } else { Store::in_memory() }
}

pub(super) fn has_options() -> bool {
    read_item("options.ron").is_ok_and(|text| text.is_some())
}

struct Transfers;

impl Files for Transfers {
    fn read(&self, name: &str) -> io::Result<Vec<u8>> {
        let unknown = || io::Error::other(say!("browser-no-file"));
        inbox::upload(name).ok_or_else(unknown)
    }

    fn write(&mut self, name: &str, text: &str, _overwrite: bool) -> io::Result<String> {
        download(name, text);
        Ok(name.to_owned())
    }
}

pub fn user_files() -> UserFiles {
    UserFiles { files: Arc::new(Mutex::new(Transfers)), downloads: default() }
}

pub(super) fn report_blocking(mut notices: ResMut<Notices>) {
    if let Err(thrown) = read_item("") {
        notices.nothing_is_kept = Some(to_error(thrown).to_string());
    }
}
