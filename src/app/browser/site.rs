//! Where the site's pages are.

use super::find;
use crate::deck::link;
use web_sys::{Element, window};

pub struct Site {
    /// The address of the site's folder, with its last slash.
    folder: String,
    /// What follows it in this page's address, up to the fragment.
    file: String,
    /// The one-file copy has no other pages.
    is_one_file: bool,
}

impl Site {
    pub fn here() -> Self {
        let address = window().and_then(|window| window.location().href().ok()).unwrap_or_default();
        let page = address.split('#').next().unwrap_or_default();
        let path = page.split('?').next().unwrap_or_default();
        let (folder, file) = page.split_at(path.rfind('/').map_or(0, |slash| slash + 1));
        let is_one_file = find::<Element>("#offline").is_some();
        Self { folder: folder.to_owned(), file: file.to_owned(), is_one_file }
    }

    pub fn is_on_disk(&self) -> bool {
        self.folder.starts_with("file:")
    }

    /// The whole address that opens a link.
    pub fn address(&self, link: &str) -> String {
        match self.is_one_file {
            true => [&self.folder, &self.file, link].concat(),
            false => [self.folder.as_str(), &link::page_address(link)].concat(),
        }
    }

    /// What the address bar should change to, so that a reload starts from the right page.
    pub fn relative_address(&self, link: &str, is_first_panel: bool) -> String {
        let (file, name) =
            (link::page_file(link), self.file.split(['.', '?']).next().unwrap_or_default());
        let is_there = file.strip_suffix(".html") == Some(name)
            || (is_first_panel && ["", "index"].contains(&name));
        if self.is_one_file || is_there { link.to_owned() } else { file + link }
    }
}
