//! Trunk's post-build hook. It checks the tasks, and turns Trunk's one page into the site.

#[cfg(not(target_arch = "wasm32"))]
mod site;

#[cfg(not(target_arch = "wasm32"))]
fn main() -> site::Outcome<()> {
    let folder = std::env::var("TRUNK_STAGING_DIR")?;
    let address = std::env::var("SITE_URL").ok().filter(|address| !address.is_empty());
    site::finish(folder.as_ref(), address.as_deref())
}

#[cfg(target_arch = "wasm32")]
fn main() {}
