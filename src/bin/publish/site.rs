//! The pages that are made from Trunk's output.

use base64::{Engine, prelude::BASE64_STANDARD};
use bayes_live::app::handout::Handout;
use sha2::{Digest, Sha256};
use std::path::{Path, PathBuf};
use std::{error::Error, fs};

pub type Outcome<T> = Result<T, Box<dyn Error>>;

const POLICY: &str = "default-src 'none'; style-src 'unsafe-inline'; img-src data:; base-uri 'none'; form-action 'none'";

pub fn finish(folder: &Path) -> Outcome<()> {
    fs::write(folder.join("handout.html"), handout())?;
    let index = fs::read_to_string(folder.join("index.html"))?;
    let (script_file, wasm_file) = (file_ending(folder, ".js")?, file_ending(folder, ".wasm")?);
    let (script, wasm) = (fs::read_to_string(&script_file)?, fs::read(&wasm_file)?);
    let one_file = with_loader(&index, " id=\"offline\"", &inline_loader(&script, &wasm))?;
    fs::write(folder.join("bayes-live.html"), with_policy(&one_file, "")?)?;
    let index = with_loader(&index, "", &fetching_loader(&script_file, &wasm_file))?;
    Ok(fs::write(folder.join("index.html"), with_policy(&index, " 'self'; connect-src 'self'")?)?)
}

fn file_ending(folder: &Path, ending: &str) -> Outcome<PathBuf> {
    let mut files = fs::read_dir(folder)?.flatten().map(|entry| entry.path());
    Ok(files
        .find(|file| file.to_string_lossy().ends_with(ending))
        .ok_or(format!("no {ending} file"))?)
}

/// Each inline script: the whole element, and its code.
fn scripts(page: &str) -> impl Iterator<Item = (&str, &str)> {
    page.split_inclusive("</script>").filter_map(|part| {
        let element = &part[part.find("<script")?..];
        Some((element, element.split_once('>')?.1.strip_suffix("</script>")?))
    })
}

/// Allows the page's own inline scripts, and whatever `also` adds to that directive.
fn with_policy(page: &str, also: &str) -> Outcome<String> {
    let allow = |(_, code): (&str, &str)| {
        format!(" 'sha256-{}'", BASE64_STANDARD.encode(Sha256::digest(code)))
    };
    let policy = format!(
        "{POLICY}; script-src 'wasm-unsafe-eval'{}{also}",
        scripts(page).map(allow).collect::<String>()
    );
    let (before, after) = page.split_once("<title>").ok_or("the page has no title")?;
    Ok(format!(
        "{before}<meta http-equiv=\"Content-Security-Policy\" content=\"{policy}\"><title>{after}"
    ))
}

/// Replaces Trunk's loader and its preload links. `code` ends in a promise, whose failure the page shows.
fn with_loader(index: &str, attributes: &str, code: &str) -> Outcome<String> {
    let is_preload = |tag: &&str| tag.trim_start().starts_with("<link") && tag.contains("preload");
    let page: String = index.split_inclusive('>').filter(|tag| !is_preload(tag)).collect();
    let (loader, _) =
        scripts(&page).find(|(_, code)| code.contains("import init")).ok_or("no loader")?;
    Ok(page.replace(
        loader,
        &format!("<script type=\"module\"{attributes}>{code}.catch(reportError);</script>"),
    ))
}

/// Starts both downloads at once. Given a preload link, WebKit would fetch the wasm twice.
fn fetching_loader(script: &Path, wasm: &Path) -> String {
    let [script, wasm] = [script, wasm].map(|file| file.file_name().unwrap_or_default().display());
    format!(
        "const wasm = fetch(\"./{wasm}\"); import(\"./{script}\").then((app) => app.default({{ module_or_path: wasm }}))"
    )
}

/// A page on disk may not import or fetch its neighbours, so the script and the wasm go inside it.
fn inline_loader(script: &str, wasm: &[u8]) -> String {
    let bytes = format!(
        "Uint8Array.from(atob(\"{}\"), (c) => c.charCodeAt(0))",
        BASE64_STANDARD.encode(wasm)
    );
    format!("{script}\n__wbg_init({{ module_or_path: {bytes} }})")
}

fn handout() -> String {
    let body = futures::executor::block_on(
        yew::LocalServerRenderer::<Handout>::new().hydratable(false).render(),
    );
    // The charts are drawn in the light theme, so the page stays in it too.
    let tokens = include_str!("../../../style/tokens.css")
        .replace("screen and (prefers-color-scheme: dark)", "not all");
    let style = [
        &tokens,
        include_str!("../../../style/figures.css"),
        include_str!("../../../style/topics.css"),
        include_str!("../../../style/toys.css"),
        include_str!("../../../style/practice.css"),
        include_str!("../../../style/print.css"),
    ]
    .concat();
    format!(
        "<!doctype html><html lang=\"en\"><head><meta charset=\"utf-8\"><meta http-equiv=\"Content-Security-Policy\" content=\"{POLICY}\">\
         <meta name=\"viewport\" content=\"width=device-width, initial-scale=1\"><link rel=\"icon\" href=\"data:,\">\
         <title>Handout · Bayes Live</title><style>{style}</style></head><body>{body}</body></html>"
    )
}
