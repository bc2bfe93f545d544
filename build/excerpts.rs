//! Cuts the lines between `// excerpt: NAME` and `// end excerpt` from the source, and highlights them.

use crate::{Outcome, named};
use std::{fs, path::Path};
use syntect::easy::ScopeRegionIterator;
use syntect::parsing::{ParseState, ScopeStack, SyntaxSet};

const EXCERPTS: [(&str, &str); 4] = [
    ("pmf", "src/bayes/pmf.rs"),
    ("suite", "src/bayes/suite.rs"),
    ("dice", "src/topics/dice/model.rs"),
    ("euro", "src/topics/coin/model/grid.rs"),
];

/// The start of a syntax scope, and the CSS class that it gets.
const CLASSES: [(&str, &str); 6] = [
    ("comment", "note"),
    ("keyword.operator", ""),
    ("keyword", "word"),
    ("storage", "word"),
    ("entity.name", "name"),
    ("constant", "literal"),
];

pub fn constants() -> Outcome<String> {
    let syntaxes = SyntaxSet::load_defaults_nonewlines();
    let each =
        |(name, file): &(&str, &str)| named(Path::new(file), constant(name, file, &syntaxes));
    EXCERPTS.iter().map(each).collect()
}

fn constant(name: &str, file: &str, syntaxes: &SyntaxSet) -> Outcome<String> {
    println!("cargo::rerun-if-changed={file}");
    let source = fs::read_to_string(file)?;
    let marker = format!("// excerpt: {name}");
    let (_, rest) = source.split_once(&marker).ok_or(format!("`{marker}` is missing"))?;
    let (excerpt, _) = rest.split_once("// end excerpt").ok_or("`// end excerpt` is missing")?;
    let mut parser =
        ParseState::new(syntaxes.find_syntax_by_extension("rs").ok_or("no Rust syntax")?);
    let (mut scopes, mut lines) = (ScopeStack::new(), String::new());
    for line in excerpt.trim().lines() {
        let (code, light) = line.split_once("// light: ").unwrap_or((line, ""));
        let (indent, code) = (code.len() - code.trim_start().len(), code.trim());
        let mut runs: Vec<(&str, String)> = Vec::new();
        for (text, change) in ScopeRegionIterator::new(&parser.parse_line(code, syntaxes)?, code) {
            scopes.apply(change)?;
            let class = class_of(&scopes);
            let text = text.replace('&', "&amp;").replace('<', "&lt;");
            match runs.last_mut().filter(|run| run.0 == class || text.is_empty()) {
                Some(run) => run.1 += &text,
                None => runs.push((class, text)),
            }
        }
        let span = |(class, text): &(&str, String)| match *class {
            "" => text.clone(),
            _ => format!("<span class=\"{class}\">{text}</span>"),
        };
        let html: String = runs.iter().map(span).collect();
        lines += &format!("Line {{ indent: {indent}, light: {light:?}, html: {html:?} }},");
    }
    Ok(format!(
        "pub const {}: Excerpt = Excerpt {{ file: {file:?}, lines: &[{lines}] }};\n",
        name.to_uppercase()
    ))
}

fn class_of(scopes: &ScopeStack) -> &'static str {
    let names: Vec<String> = scopes.as_slice().iter().map(|scope| scope.build_string()).collect();
    let found = CLASSES.iter().find(|(start, _)| names.iter().any(|name| name.starts_with(start)));
    found.map_or("", |(_, class)| class)
}
