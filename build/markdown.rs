//! Markdown as HTML, with the lesson's formulas and coloured terms.

use crate::{glossary::Term, mathml};
use pulldown_cmark::{Event, Options, Parser, Tag, TagEnd, html};

fn parse(markdown: &str) -> Parser<'_> {
    Parser::new_ext(markdown, Options::ENABLE_MATH | Options::ENABLE_SMART_PUNCTUATION)
}

/// The text with no markup. A formula becomes one word.
pub fn plain(markdown: &str) -> String {
    let text = |event: Event| match event {
        Event::Text(text) | Event::Code(text) => text.to_string(),
        Event::InlineMath(formula) => formula.split_whitespace().collect(),
        Event::SoftBreak | Event::End(TagEnd::Paragraph | TagEnd::Item) => " ".to_owned(),
        _ => String::new(),
    };
    parse(markdown).map(text).collect::<String>().trim().to_owned()
}

pub fn words(markdown: &str) -> usize {
    plain(markdown).split_whitespace().filter(|word| word.contains(char::is_alphanumeric)).count()
}

/// One paragraph, without its own element.
pub fn inline(markdown: &str) -> String {
    to_html(markdown.trim(), &[]).trim_start_matches("<p>").trim_end_matches("</p>").to_owned()
}

/// A link to `:prior` marks a term with that colour, and `$…$` is a formula. The first time that
/// such a term is one of `terms`, it can be opened to show its meaning.
pub fn to_html(markdown: &str, terms: &[Term]) -> String {
    let (mut events, mut unexplained) = (parse(markdown), terms.iter().collect::<Vec<_>>());
    let mut converted = Vec::new();
    while let Some(event) = events.next() {
        converted.push(match event {
            Event::Start(Tag::Link { dest_url, .. }) if dest_url.starts_with(':') => {
                let mut text = String::new();
                html::push_html(
                    &mut text,
                    events.by_ref().take_while(|event| *event != Event::End(TagEnd::Link)),
                );
                let text = text.replace('\n', " ");
                let is_named = |term: &&Term| {
                    [Some(text.as_str()), text.strip_suffix('s'), text.strip_suffix("es")]
                        .iter()
                        .flatten()
                        .any(|form| form.eq_ignore_ascii_case(&term.name))
                };
                let term =
                    unexplained.iter().position(is_named).map(|place| unexplained.remove(place));
                Event::InlineHtml(coloured(&dest_url[1..], &text, term).into())
            }
            Event::InlineMath(formula) => Event::InlineHtml(mathml::mathml(&formula).into()),
            Event::SoftBreak => Event::Text(" ".into()),
            other => other,
        });
    }
    let mut markup = String::new();
    html::push_html(&mut markup, converted.into_iter());
    // Odds, and a value with its doubt, stay on one line.
    markup.replace('\n', "").replace(" : ", "\u{a0}:\u{a0}").replace("± ", "±\u{a0}")
}

/// The meaning is an attribute, which the style shows, so that it is no part of the step's text.
fn coloured(tone: &str, text: &str, term: Option<&Term>) -> String {
    let opening = term.map(|Term { meaning, .. }| {
        format!(
            " role=\"button\" tabindex=\"0\" aria-expanded=\"false\" data-meaning=\"{}\"",
            meaning.trim_end_matches('.')
        )
    });
    format!("<b class=\"{tone}\"{}>{text}</b>", opening.unwrap_or_default())
}
