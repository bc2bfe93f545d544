//! Turns the lesson's Markdown and marked source lines into Rust, so that no parser ships.

mod excerpts;
mod glossary;
mod markdown;
#[path = "../src/ui/mathml.rs"]
mod mathml;
mod prose;
mod task;

use std::path::{Path, PathBuf};
use std::{env, error::Error, fs};

type Outcome<T> = Result<T, Box<dyn Error>>;

const TOPICS: &str = "src/topics";

fn main() -> Outcome<()> {
    let out = PathBuf::from(env::var("OUT_DIR")?);
    println!("cargo::rerun-if-changed={TOPICS}");
    let glossary_file = Path::new(TOPICS).join("glossary.md");
    let terms = named(&glossary_file, glossary::read(&text_of(&glossary_file)?))?;
    fs::write(out.join("glossary.rs"), glossary::constant(&terms))?;
    for topic in fs::read_dir(TOPICS)? {
        for file in fs::read_dir(topic?.path().join("panels")).into_iter().flatten() {
            let file = file?.path();
            if let Some(name) = file.file_name().and_then(|name| name.to_str()?.strip_suffix(".md"))
            {
                let source = named(&file, prose::source(name, &text_of(&file)?, &terms))?;
                fs::write(out.join(format!("{name}.prose.rs")), source)?;
            }
        }
    }
    Ok(fs::write(out.join("excerpts.rs"), excerpts::constants()?)?)
}

fn text_of(file: &Path) -> Outcome<String> {
    Ok(fs::read_to_string(file)?.replace("\r\n", "\n"))
}

/// Adds the file's name to an error.
fn named<T>(file: &Path, outcome: Outcome<T>) -> Outcome<T> {
    outcome.map_err(|error| format!("{}: {error}", file.display()).into())
}
