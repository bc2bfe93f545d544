//! Trunk's post-build hook. It checks the tasks, and adds the handout, the one-file copy and the security policy.

#[cfg(not(target_arch = "wasm32"))]
mod site;
#[cfg(not(target_arch = "wasm32"))]
mod tasks;

#[cfg(not(target_arch = "wasm32"))]
fn main() -> site::Outcome<()> {
    let folder = std::env::var("TRUNK_STAGING_DIR")?;
    tasks::check()?;
    site::finish(folder.as_ref())
}

#[cfg(target_arch = "wasm32")]
fn main() {}
