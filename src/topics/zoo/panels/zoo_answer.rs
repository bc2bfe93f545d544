//! Both levels together: which zoo this is, and which animal comes next.

use crate::bayes::Prob;
use crate::chart::Tone;
use crate::input::Whole;
use crate::panel::{Goal, Panel, Scene};
use crate::topics::zoo::data::NAMES;
use crate::topics::zoo::model::Zoo;
use crate::topics::zoo::{Walk, icons, sightings, tables};
use crate::ui::controls::choice;
use crate::ui::rich::{prob, strong, tint};
use crate::ui::{Figure, Rich, el, format};
use crate::words::{listed, trimmed};
use crate::{prose, rich};

prose!("zoo_answer");

pub struct ZooAnswer;

const ONE_OF_EACH: [&str; 6] = ["a lion", "a tiger", "a bear", "a cat", "a rat", "an elephant"];
const NOTEBOOK: &str = "For the story, Allen Downey’s notebook prints 2.564% for the elephant, a mean of 3.816 species and 0.010737 for the counts. It samples each likelihood, so its answers wobble a little.";

/// The animal that the reader asks about, of those that are possible.
fn asked(walk: &Walk) -> usize {
    walk.animal.get().min(walk.named()) - 1
}

impl Panel for ZooAnswer {
    type Data = Walk;
    type Step = Step;
    const KEYS: &[&str] = &["seen", "species", "concentration", "animal"];

    fn story(_: Step) -> Walk {
        Walk::of_the_story()
    }

    fn goal(task: Try, scene: &Scene<Walk>) -> Goal {
        let goal = match task {
            Try::Which => Goal::pressing(scene.data.zoo().kinds_seen > 3, "Cat", 1),
            Try::Total => {
                let is_met = |walk: &Walk| walk.zoo().next(0).value() < 0.01;
                sightings::by_lions(scene.data, is_met)
                    .provided(scene.data.sightings(5) == 0, "Undo the elephant.")
            }
        };
        sightings::with_usual_settings(goal, scene.data)
    }

    fn figure(step: Step, scene: &Scene<Walk>) -> Figure {
        let (walk, zoo) = (scene.data, scene.data.zoo());
        let mut figure = Figure::new(takeaway(step, &zoo, walk));
        let predictions = tables::predictions(&zoo, walk, asked(walk));
        match step {
            Step::Which => figure.show(tables::posteriors(&zoo, walk)),
            Step::HowMany => figure.show(tables::sizes(&zoo, zoo.mean_size())),
            Step::Total => figure.show(tables::total_probability(&zoo, walk, asked(walk))),
            Step::Answer => {}
        }
        figure.show(el("div.unseen").child(icons::zoo_drawings()));
        sightings::controls(scene, &mut figure, NAMES.len(), step != Step::Answer);
        let ask = |(species, name): (usize, &&str)| {
            choice(
                &format!("{name}s"),
                species == asked(walk),
                scene.change(move |walk| walk.animal = Whole::near(species + 1)),
            )
        };
        figure.offer("Ask about", NAMES[..walk.named()].iter().enumerate().map(ask).collect());
        sightings::offer_more(scene, &mut figure);
        offer_figures(&zoo, walk, &mut figure);
        if step == Step::Answer {
            figure.show(predictions)
        } else {
            figure.under_more(predictions)
        }
        figure
    }
}

fn offer_figures(zoo: &Zoo, walk: &Walk, figure: &mut Figure) {
    let mean = prob("mean-size", zoo.mean_size(), |mean| {
        format::both_ways(mean, &format::fixed(mean.value(), 3))
    });
    figure.under_more(el("p").child(rich!("Expected number of species: {mean}.", mean)));
    if walk.species() <= NAMES.len() {
        let (among_fitting, all) = (zoo.evidence(), Prob::ratio((1 << walk.species()) - 1, 1));
        let [fitting, overall] =
            [among_fitting, among_fitting * zoo.fitting() / all].map(format::fraction);
        figure.under_more(el("p").text(&format!("Chance of these counts: {fitting} among the zoos that fit them, and {overall} over all zoos.")));
    }
    figure.under_more(el("p.muted").text(NOTEBOOK));
}

fn takeaway(step: Step, zoo: &Zoo, walk: &Walk) -> Rich {
    let posterior =
        |value: Prob, decimal: String| tint(Tone::Posterior, format::both_ways(value, &decimal));
    let seen = sightings::phrase(walk);
    match step {
        Step::Which if zoo.kinds_seen == 0 => {
            "With no sightings, every zoo is as likely as any other.".into()
        }
        Step::Which => {
            let smallest = zoo.sizes.iter().next().map_or(Prob::ONE, |(_, chance)| chance);
            let chance = posterior(smallest, format::percent(smallest));
            rich!("After {seen}, the best zoo is at {chance}.", seen, chance)
        }
        Step::HowMany => {
            let sizes: Vec<String> =
                zoo.sizes.favourites().0.iter().map(usize::to_string).collect();
            let (mean, verb) = (
                tint(Tone::Posterior, trimmed(zoo.mean_size().value(), 2)),
                if sizes.len() > 1 { "tie as" } else { "is" },
            );
            rich!(
                "{sizes} {verb} the likeliest number of species. The mean is {mean}.",
                sizes = strong(listed(&sizes)),
                verb,
                mean
            )
        }
        Step::Total | Step::Answer => {
            let next = zoo.next(walk.sightings(asked(walk)));
            let chance = posterior(next, format::fine_percent(next));
            rich!(
                "After {seen}, the chance of {animal} next is {chance}.",
                seen,
                animal = ONE_OF_EACH[asked(walk)],
                chance
            )
        }
    }
}
