//! A topic that the app has never seen, which gets links, Undo, the story rule and tasks for nothing.

use crate::support::{act, link, press, says};
use bayes_live::deck::{Chapter, Course, Deck, Outcome};
use bayes_live::input::{Query, Refusal, Summary, Topic, Whole};
use bayes_live::panel::prose::{Heading, Kind, StepText, TaskText};
use bayes_live::panel::{Entry, Goal, Panel, Prose, Scene, Steps};
use bayes_live::ui::action::{Change, Go};
use bayes_live::ui::{Figure, controls::button};

#[derive(Clone, PartialEq)]
struct Platform(Whole<0, 9>);

impl Topic for Platform {
    fn read(query: &Query) -> Result<Self, Refusal> {
        query.get("trains", Whole::near(0)).map(Self)
    }

    fn write(&self, query: &mut Query) {
        query.put("trains", &self.0);
    }

    fn summary(&self) -> Summary {
        Summary { noun: "trains", detail: self.0.get().to_string() }
    }
}

/// What the build would make from the Markdown.
#[derive(Clone, Copy)]
struct Step(usize);

const fn step(id: &'static str) -> Heading {
    Heading { id, name: id, is_printed: false, takes_guess: false, has_task: true }
}

const TEXT: StepText = StepText {
    html: "",
    task: Some(TaskText {
        ask: "See two.",
        hint: "Wait.",
        then: &[],
        kind: Kind::Reach { done: "Two." },
    }),
};

impl Steps for Step {
    type Try = ();
    const PROSE: &Prose =
        &Prose { slug: "trains", title: "Trains", steps: &[step("none"), step("one")], landing: 1 };
    const TEXTS: &[StepText] = &[TEXT, TEXT];
    const ABOUT: &str = "Wait for trains.";
    const ALL: &[Self] = &[Self(0), Self(1)];

    fn goal(self) -> Option<()> {
        Some(())
    }
}

struct Trains;

impl Panel for Trains {
    type Data = Platform;
    type Step = Step;
    const KEYS: &[&str] = &["trains"];

    fn story(step: Step) -> Platform {
        Platform(Whole::near(step.0))
    }

    fn goal((): (), scene: &Scene<Platform>) -> Goal {
        Goal::pressing(scene.data.0.get() == 2, "Wait", 2)
    }

    fn figure(_: Step, scene: &Scene<Platform>) -> Figure {
        let mut figure = Figure::new(format!("Trains: {}.", scene.data.0.get()));
        figure.control(button("Wait", scene.edit(|platform| platform.0.add(1, "trains"))));
        figure
    }
}

static RAILWAY: Course = Course {
    chapters: &[Chapter {
        section: "Learn",
        part: "Part one",
        name: "Trains",
        door: None,
        panels: &[Entry::of::<Trains>()],
    }],
    numbered_steps: &[],
};

#[test]
fn the_deck_runs_a_topic_that_it_does_not_know() {
    let mut deck = Deck::new(&RAILWAY);
    press(&mut deck, &["Wait", "Wait", "Wait"]);
    act(&mut deck, Change::Undo);
    assert_eq!(
        (link(&deck).as_str(), deck.attempt().outcome),
        ("trains?step=none&trains=2&play=1", Some(Outcome::Done))
    );
    act(&mut deck, Go::Next);
    assert_eq!(says(&deck), "Trains: 1.");
    deck.visit("#/trains?trains=7", false);
    act(&mut deck, Go::Back);
    assert_eq!(says(&deck), "Trains: 7.");
}

#[test]
fn only_the_course_names_a_topic() {
    fn sources(folder: &std::path::Path) -> Vec<String> {
        let paths = std::fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
        paths
            .flat_map(|path| {
                if path.is_dir() {
                    sources(&path)
                } else {
                    vec![std::fs::read_to_string(path).unwrap()]
                }
            })
            .collect()
    }
    for layer in ["app", "bayes", "chart", "deck", "input", "panel", "ui"] {
        let files =
            sources(&std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("src").join(layer));
        assert!(
            !files.is_empty() && files.iter().all(|source| !source.contains("topics::")),
            "{layer}"
        );
    }
}
