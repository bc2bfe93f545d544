//! A step's task as Rust. One that is not a choice gets its goal and solution from the panel's code.

use crate::{
    Outcome,
    markdown::{inline, plain},
};

pub struct Task {
    pub has_goal: bool,
    /// A `TaskText` expression.
    pub text: String,
}

/// The kind, the question, and a list of choices, the hint and what it showed.
pub fn read(section: &str) -> Outcome<Task> {
    let (kind, body) = section.split_once('\n').ok_or("a task with no text")?;
    let mut items = body.split("\n- ");
    let ask = inline(&items.next().unwrap_or_default().replace('\n', " "));
    let (mut hint, mut done, mut choices, mut right) = (None, None, Vec::new(), Vec::new());
    let mut then = Vec::new();
    for item in items {
        let joined = |text: &str| inline(&text.split_whitespace().collect::<Vec<_>>().join(" "));
        match (item.split_once(": "), item.split_once("] ")) {
            (Some(("Hint", text)), _) => hint = Some(joined(text)),
            (Some(("Done", text)), _) => done = Some(joined(text)),
            (Some(("Then", button)), _) => then.push(button.trim()),
            (_, Some((tick @ ("[ " | "[x"), choice))) => {
                let (label, reply) = choice.split_once('\n').ok_or("a choice with no reply")?;
                right.extend((tick == "[x").then_some(choices.len()));
                choices.push(format!(
                    "Choice {{ name: {:?}, label: {:?}, reply: {:?} }}",
                    plain(label),
                    inline(label),
                    joined(reply)
                ));
            }
            _ => return Err(format!("“{item}” is not a choice, a Hint, a Then or a Done").into()),
        }
    }
    let has_goal = choices.is_empty();
    let kind = match (kind, done, &right[..]) {
        ("Try it", Some(done), _) if has_goal => format!("Reach {{ done: {done:?} }}"),
        ("Predict", Some(done), _) if has_goal => format!("Predict {{ done: {done:?} }}"),
        ("Answer", None, [right]) => {
            format!("Answer {{ choices: &[{}], right: {right} }}", choices.join(","))
        }
        _ => {
            return Err("Try it and Predict need a Done, and Answer needs one ticked choice".into());
        }
    };
    let hint = hint.ok_or("a task with no Hint")?;
    Ok(Task {
        has_goal,
        text: format!(
            "TaskText {{ ask: {ask:?}, hint: {hint:?}, then: &{then:?}, kind: Kind::{kind} }}"
        ),
    })
}
