//! The content security policy, which lets a page run its own scripts and no others.

use super::{Outcome, replace_once};
use base64::{Engine, prelude::BASE64_STANDARD};
use sha2::{Digest, Sha256};

pub const POLICY: &str = "default-src 'none'; style-src 'unsafe-inline'; img-src data:; base-uri 'none'; form-action 'none'";

/// Each inline script: the whole element, and its code.
pub fn scripts(page: &str) -> impl Iterator<Item = (&str, &str)> {
    page.split_inclusive("</script>").filter_map(|part| {
        let element = &part[part.find("<script")?..];
        Some((element, element.split_once('>')?.1.strip_suffix("</script>")?))
    })
}

/// Allows the page's own inline scripts, and whatever `also` adds to that directive.
pub fn with_policy(page: &str, also: &str) -> Outcome<String> {
    let allow = |(_, code): (&str, &str)| {
        format!(" 'sha256-{}'", BASE64_STANDARD.encode(Sha256::digest(code)))
    };
    let policy = format!(
        "{POLICY}; script-src 'wasm-unsafe-eval'{}{also}",
        scripts(page).map(allow).collect::<String>()
    );
    let tag = format!("<meta http-equiv=\"Content-Security-Policy\" content=\"{policy}\">");
    replace_once(page, "<title>", &format!("{tag}<title>"))
}
