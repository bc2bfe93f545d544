//! A panel's Markdown file, as the build script compiles it. All but the names are HTML.

/// The outline, which is there before the panel's code is.
pub struct Prose {
    pub slug: &'static str,
    pub title: &'static str,
    pub steps: &'static [Heading],
    /// The step that a link with data and no step opens.
    pub landing: usize,
}

pub struct Heading {
    /// Its name in links.
    pub id: &'static str,
    pub name: &'static str,
    /// The handout prints its figure, as it does the last step's.
    pub is_printed: bool,
    /// A link's `guess` picks one of its choices.
    pub takes_guess: bool,
    pub has_task: bool,
}

pub struct StepText {
    pub html: &'static str,
    pub task: Option<TaskText>,
}

pub struct TaskText {
    pub ask: &'static str,
    pub hint: &'static str,
    /// Buttons that show a right answer at work, for a reader who has pressed none.
    pub then: &'static [&'static str],
    pub kind: Kind,
}

pub enum Kind {
    Reach { done: &'static str },
    Predict { done: &'static str },
    Answer { choices: &'static [Choice], right: usize },
}

pub struct Choice {
    /// The label as plain text, for a screen reader.
    pub name: &'static str,
    pub label: &'static str,
    pub reply: &'static str,
}

impl Prose {
    pub fn last_step(&self) -> usize {
        self.steps.len() - 1
    }

    pub fn step_named(&self, id: &str) -> Option<usize> {
        self.steps.iter().position(|step| step.id == id)
    }
}

impl TaskText {
    /// The sentence that says what the task showed.
    pub fn lesson(&self) -> &'static str {
        match self.kind {
            Kind::Reach { done } | Kind::Predict { done } => done,
            Kind::Answer { choices, right } => choices[right].reply,
        }
    }
}
