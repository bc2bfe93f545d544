//! What the page says about the work so far.

use super::Desk;
use crate::chart::Tone;
use crate::rich;
use crate::topics::practice::Help;
use crate::topics::practice::marking::Mark;
use crate::ui::rich::{strong, tint};
use crate::ui::{Element, Rich, el};

impl Desk<'_> {
    /// What to do or, once it is over, the answer.
    pub(super) fn verdict(&self) -> Rich {
        let problem = &self.problem;
        let lead = if self.work.is_shown { "Like this." } else { "Right." };
        match (self.is_over(), problem.choices.iter().find(|choice| choice.is_right)) {
            (true, Some(right)) => {
                rich!("{lead} {reply}", lead = strong(lead), reply = right.reply.clone())
            }
            (true, None) => rich!(
                "{lead} The answer is {answer}.",
                lead = strong(lead),
                answer = tint(Tone::Posterior, problem.shown(problem.asked))
            ),
            (false, Some(_)) => "Pick the one that is true.".into(),
            (false, None) => match self.help {
                Help::Table => "Fill in the table, and check it as you go.",
                Help::Setup => "Set the problem up, and then work it out.",
                Help::None => "Work it out. You can type the working, such as 1/2 × 3/5.",
            }
            .into(),
        }
    }

    /// Why the first wrong entry is wrong.
    fn correction(&self) -> Option<Element> {
        let (problem, cell) = (&self.problem, self.fault()?);
        if problem.is_choice() {
            return Some(said(
                "p.correction",
                "Not quite. ",
                &problem.choices[self.chosen()?].reply,
            ));
        }
        let place =
            if self.help == Help::Table { problem.label(cell) + ". " } else { String::new() };
        let lead = format!("{place}Not {}. ", self.work.text(problem, cell));
        Some(match self.marks[cell].as_ref()? {
            Mark::Unclear(why) => said("p.correction", &place, why),
            Mark::Wrong(Some(slip)) => said("p.correction", &lead, &problem.say(slip.reply, cell)),
            _ => said("p.correction", &lead, &problem.say(problem.cells[cell].nudge, cell)),
        })
    }

    pub(super) fn reply(&self) -> Element {
        let (problem, reply) = (&self.problem, el("div.replies").attr("aria-live", "polite"));
        if self.is_over() {
            return reply
                .child((!problem.reasoning.is_empty()).then(|| el("p").text(problem.reasoning)));
        }
        let is_going_well = self.fault().is_none()
            && self.marks.iter().any(Option::is_some)
            && !self.work.can_check();
        let hints = problem.hints.iter().take(self.work.hints());
        reply
            .child(self.correction())
            .child(is_going_well.then(|| el("p.muted").text("Right so far. Keep going.")))
            .children(hints.map(|hint| said("p.hint", "Hint. ", &problem.say(hint, problem.asked))))
    }
}

fn said(class: &'static str, lead: &str, text: &str) -> Element {
    el(class).child(el("b").text(lead)).text(text)
}
