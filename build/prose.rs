//! One panel's Markdown as Rust: its text, and enums of its steps and of the tasks that need a goal.
//! `docs/architecture.md` describes the format.

use crate::{Outcome, glossary::Term, markdown, task};

const MOST_WORDS: usize = 70;
const FLAGS: [&str; 3] = [".landing", ".printed", ".guess"];

struct Step {
    variant: String,
    has_goal: bool,
    is_landing: bool,
    /// A `Heading` expression.
    heading: String,
    /// A `StepText` expression.
    text: String,
}

pub fn source(name: &str, text: &str, terms: &[Term]) -> Outcome<String> {
    let mut sections = text.split("\n## ");
    let top = sections.next().and_then(|top| top.trim().strip_prefix("# ")).ok_or("no title")?;
    let (title, about) = top.split_once("\n\n").ok_or("no description under the title")?;
    let steps = sections.map(|section| step(section, terms)).collect::<Outcome<Vec<Step>>>()?;
    let landing = steps.iter().position(|step| step.is_landing).or((steps.len() == 1).then_some(0));
    let landing = landing.ok_or("one step must be marked .landing")?;
    let each = |write: fn(&Step) -> String| steps.iter().map(write).collect::<String>();
    let variants = each(|step| format!("{},", step.variant));
    let all = each(|step| format!("Self::{},", step.variant));
    let tries =
        each(|step| if step.has_goal { format!("{},", step.variant) } else { String::new() });
    let arms = each(|Step { variant, has_goal, .. }| match has_goal {
        true => format!("Self::{variant} => Some(Try::{variant}),"),
        false => format!("Self::{variant} => None,"),
    });
    Ok(format!(
        "#[derive(Clone, Copy, PartialEq, PartialOrd)] pub enum Step {{ {variants} }}
        #[derive(Clone, Copy)] pub enum Try {{ {tries} }}
        static PROSE: crate::panel::Prose = {{
            use crate::panel::prose::*;
            Prose {{ slug: {slug:?}, title: {title:?}, landing: {landing}, steps: &[{headings}] }}
        }};
        static TEXTS: [crate::panel::prose::StepText; {count}] = {{
            use crate::panel::prose::*;
            [{texts}]
        }};
        impl crate::panel::Steps for Step {{
            type Try = Try;
            const PROSE: &'static crate::panel::Prose = &PROSE;
            const TEXTS: &'static [crate::panel::prose::StepText] = &TEXTS;
            const ABOUT: &'static str = {about:?};
            const ALL: &'static [Self] = &[{all}];
            fn goal(self) -> Option<Try> {{ match self {{ {arms} }} }}
        }}",
        slug = name.replace('_', "-"),
        title = markdown::inline(title),
        about = markdown::plain(about),
        count = steps.len(),
        headings = each(|step| step.heading.clone()),
        texts = each(|step| step.text.clone()),
    ))
}

/// `Heading {#id .flag}`, then the text, then any task under its own heading.
fn step(section: &str, terms: &[Term]) -> Outcome<Step> {
    let (heading, body) = section.split_once('\n').ok_or("a heading with no text")?;
    let (name, marks) = heading.split_once(" {#").ok_or(format!("“{heading}” has no {{#name}}"))?;
    let mut marks = marks.trim_end_matches('}').split(' ');
    let (id, flags) = (marks.next().unwrap_or_default(), marks.collect::<Vec<&str>>());
    if let Some(flag) = flags.iter().find(|flag| !FLAGS.contains(flag)) {
        return Err(format!("{id}: {flag} is not one of {FLAGS:?}").into());
    }
    let (prose, task) =
        body.split_once("\n### ").map_or((body, None), |(prose, task)| (prose, Some(task)));
    let words = markdown::words(prose);
    if words > MOST_WORDS {
        return Err(format!("{id} has {words} words, and a step may have {MOST_WORDS}").into());
    }
    let task = task.map(task::read).transpose().map_err(|why| format!("{id}: {why}"))?;
    let heading = format!(
        "Heading {{ id: {id:?}, name: {:?}, is_printed: {}, takes_guess: {}, has_task: {} }},",
        markdown::inline(name),
        flags.contains(&".printed"),
        flags.contains(&".guess"),
        task.is_some(),
    );
    let text = format!(
        "StepText {{ html: {:?}, task: {} }},",
        markdown::to_html(prose, terms),
        task.as_ref().map_or("None".to_owned(), |task| format!("Some({})", task.text)),
    );
    let capitalized = |word: &str| {
        word.get(..1).unwrap_or_default().to_uppercase() + word.get(1..).unwrap_or_default()
    };
    Ok(Step {
        variant: id.split('-').map(capitalized).collect(),
        has_goal: task.is_some_and(|task| task.has_goal),
        is_landing: flags.contains(&".landing"),
        heading,
        text,
    })
}
