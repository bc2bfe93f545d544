//! Takes out of the scripts and the wasm what only a person would read. Trunk's minifier cannot parse them.

use super::{Outcome, replace_once};
use wasm_encoder::reencode::{Reencode, RoundtripReencoder};
use wasm_encoder::{ImportSection, Module, RawSection};
use wasmparser::{Parser, Payload};

/// Drops indentation and lines of comment. No script here has a string of several lines.
pub fn trimmed(script: &str) -> String {
    let is_code = |line: &&str| !["//", "/*", "*"].iter().any(|start| line.starts_with(start));
    script.lines().map(str::trim).filter(is_code).map(|line| [line, "\n"].concat()).collect()
}

/// Renames the wasm's imports in both files. Each name ends in a hash, which does not compress.
pub fn with_short_imports(script: &str, wasm: &[u8]) -> Outcome<(String, Vec<u8>)> {
    let (mut script, mut module) = (script.to_owned(), Module::new());
    for payload in Parser::new(0).parse_all(wasm) {
        let payload = payload?;
        if let Payload::ImportSection(imports) = payload {
            let mut renamed = ImportSection::new();
            for import in imports.into_imports() {
                let import = import?;
                let mut name = import.name.to_owned();
                if name.starts_with("__wbg") {
                    name = format!("f{}", renamed.len());
                    script =
                        replace_once(&script, &format!(" {}:", import.name), &format!(" {name}:"))?;
                }
                renamed.import(import.module, &name, RoundtripReencoder.entity_type(import.ty)?);
            }
            module.section(&renamed);
        } else if let Some((id, range)) = payload.as_section() {
            module
                .section(&RawSection { id, data: &wasm[range.start as usize..range.end as usize] });
        }
    }
    Ok((script, module.finish()))
}
