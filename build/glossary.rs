//! The glossary, whose lines read `- [Term](#/panel?step=name): what it means.`

use crate::Outcome;

pub struct Term {
    pub name: String,
    pub link: String,
    pub meaning: String,
}

pub fn read(text: &str) -> Outcome<Vec<Term>> {
    let term = |line: &str| {
        let (name, rest) = line.split_once("](").ok_or("a term with no link")?;
        let (link, meaning) = rest.split_once("): ").ok_or("a term with no meaning")?;
        Ok(Term { name: name.to_owned(), link: link.to_owned(), meaning: meaning.to_owned() })
    };
    text.lines().filter_map(|line| line.strip_prefix("- [")).map(term).collect()
}

pub fn constant(terms: &[Term]) -> String {
    let entry = |Term { name, link, meaning }: &Term| {
        format!("Term {{ name: {name:?}, link: {link:?}, meaning: {meaning:?} }},")
    };
    format!("pub const GLOSSARY: &[Term] = &[{}];", terms.iter().map(entry).collect::<String>())
}
