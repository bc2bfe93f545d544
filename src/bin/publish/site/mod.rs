//! The files that are made from Trunk's output. `docs/hosting.md` lists them.

mod handout;
mod order;
mod pages;
mod policy;
mod preview;
mod shrink;
mod split;
mod styles;
mod tasks;

use base64::{Engine, prelude::BASE64_STANDARD};
use bayes_live::course::COURSE;
use pages::Page;
use policy::{scripts, with_policy};
use std::path::Path;
use std::{error::Error, fs};
use styles::Template;

pub type Outcome<T> = Result<T, Box<dyn Error + Send + Sync>>;

/// `address` is where the site will be published, if that is known.
pub fn finish(folder: &Path, address: Option<&str>) -> Outcome<()> {
    tasks::check()?;
    let address = address.map(|address| format!("{}/", address.trim_end_matches('/')));
    let template = without_loader(&fs::read_to_string(folder.join("index.html"))?)?;
    let (_, boot) = scripts(&template).next().ok_or("no first script")?;
    let template = Template::new(&replace_once(&template, boot, &shrink::trimmed(boot))?)?;
    let pages: Vec<Page> = (0..COURSE.panels().count()).map(Page::new).collect();

    // Trunk's own build is in one piece, which is what the one-file copy needs.
    let script = String::from_utf8(take_file(folder, ".js")?)?;
    let loader = inline_loader(&script, &take_file(folder, ".wasm")?);
    let one_file = replace_once(
        &pages[0].alone(&template.with_chapter_styles(true))?,
        "</head>",
        &format!("{loader}</head>"),
    )?;
    fs::write(folder.join("bayes-live.html"), with_policy(&one_file, "")?)?;
    fs::write(folder.join("handout.html"), handout::page())?;

    let (app, painter) = (split::build(folder, &template.chapter_styles)?, preview::Painter::new());
    fs::create_dir_all(folder.join("previews"))?;
    for page in &pages {
        let template = template.with_chapter_styles(page.has_chapter_styles());
        let markup = page.in_site(&template, &app, address.as_deref())?;
        fs::write(folder.join(page.file()), with_policy(&markup, " 'self'; connect-src 'self'")?)?;
        fs::write(folder.join(page.preview_file()), painter.png(page)?)?;
    }
    fs::copy(folder.join(pages[0].file()), folder.join("index.html"))?;
    if let Some(address) = address {
        fs::write(folder.join("sitemap.xml"), pages::sitemap(&pages, &address))?;
    }
    Ok(())
}

/// For edits to what other tools made, which must fail the build once they stop matching.
fn replace_once(text: &str, old: &str, new: &str) -> Outcome<String> {
    let (before, after) = text.split_once(old).ok_or(format!("there is no {old} to replace"))?;
    Ok([before, new, after].concat())
}

/// Reads and removes the file with this ending.
fn take_file(folder: &Path, ending: &str) -> Outcome<Vec<u8>> {
    let mut files = fs::read_dir(folder)?.flatten().map(|entry| entry.path());
    let file = files
        .find(|file| file.to_string_lossy().ends_with(ending))
        .ok_or(format!("no {ending} file"))?;
    let bytes = fs::read(&file)?;
    fs::remove_file(file)?;
    Ok(bytes)
}

/// Drops Trunk's loader and its preload links. Given those, WebKit would fetch the wasm twice.
fn without_loader(index: &str) -> Outcome<String> {
    let is_preload = |tag: &&str| tag.trim_start().starts_with("<link") && tag.contains("preload");
    let page: String = index.split_inclusive('>').filter(|tag| !is_preload(tag)).collect();
    let (loader, _) =
        scripts(&page).find(|(_, code)| code.contains("import init")).ok_or("no loader")?;
    replace_once(&page, loader, "")
}

/// A page on disk may not import or fetch its neighbours, so the script and the wasm go inside it.
fn inline_loader(script: &str, wasm: &[u8]) -> String {
    let bytes = format!(
        "Uint8Array.from(atob(\"{}\"), (c) => c.charCodeAt(0))",
        BASE64_STANDARD.encode(wasm)
    );
    let start = format!(
        "__wbg_init({{ module_or_path: {bytes} }}).catch(() => dispatchEvent(new Event(\"unloaded\")));"
    );
    format!("<script type=\"module\" id=\"offline\">{script}\n{start}</script>")
}
