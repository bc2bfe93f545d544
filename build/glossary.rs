//! The glossary, whose lines read `- [Term](#/panel?step=name): what it means.` under a heading for each part.

use crate::Outcome;

pub struct Term {
    pub name: String,
    pub part: String,
    pub link: String,
    pub meaning: String,
}

pub fn read(text: &str) -> Outcome<Vec<Term>> {
    let mut terms = Vec::new();
    for section in text.split("\n## ").skip(1) {
        let part = section.lines().next().unwrap_or_default();
        for line in section.lines().filter_map(|line| line.strip_prefix("- [")) {
            let (name, rest) = line.split_once("](").ok_or("a term with no link")?;
            let (link, meaning) = rest.split_once("): ").ok_or("a term with no meaning")?;
            let [name, part, link, meaning] = [name, part, link, meaning].map(str::to_owned);
            terms.push(Term { name, part, link, meaning });
        }
    }
    Ok(terms)
}

pub fn constant(terms: &[Term]) -> String {
    let entry = |Term { name, part, link, meaning }: &Term| {
        format!("Term {{ name: {name:?}, part: {part:?}, link: {link:?}, meaning: {meaning:?} }},")
    };
    format!("pub const GLOSSARY: &[Term] = &[{}];", terms.iter().map(entry).collect::<String>())
}
