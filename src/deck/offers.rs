//! The reader's work that could be brought to this step, but is not unless they ask.

use super::shelf::Kept;
use super::{Deck, Origin};
use crate::input::Part;
use crate::ui::action::Change;

pub struct Offer {
    pub label: String,
    pub change: Change,
    /// It stands in plain view. The rest are under More.
    pub is_prominent: bool,
}

impl Deck {
    pub fn offers(&self) -> Vec<Offer> {
        let mut offers = self.ways_back();
        offers.extend(self.observations_on_offer());
        offers.extend(self.prior_on_offer());
        offers
    }

    /// Whether the reader added to or changed the story's observations.
    fn has_observed(&self, kept: &Kept) -> bool {
        let story = (self.course.panel(kept.at.place).code().story)(kept.at.step);
        story.with(Part::Observations, &*kept.state.data).is_some()
    }

    fn ways_back(&self) -> Vec<Offer> {
        let here = self.work.shelf.all().iter().enumerate().filter(|(_, kept)| kept.fits(self.at));
        let mut nouns_named = Vec::new();
        let offer = |(place, kept): (usize, &Kept)| {
            let summary = kept.state.data.describe();
            let noun = if kept.state.is_own() || self.has_observed(kept) {
                summary.noun
            } else {
                "changes"
            };
            let is_first = !nouns_named.contains(&noun);
            nouns_named.push(noun);
            let label = match is_first {
                true => format!("Back to my {noun}"),
                false => format!("Back to my earlier {noun}: {}", summary.detail),
            };
            Offer { label, change: Change::Restore(place), is_prominent: is_first }
        };
        here.map(offer).collect()
    }

    /// Those of the step before come first, and then the latest from another panel.
    fn observations_on_offer(&self) -> Option<Offer> {
        let is_news = |kept: &&Kept| {
            !kept.fits(self.at)
                && self.now.data.with(Part::Observations, &*kept.state.data).is_some()
                && kept.state.data.part_name(Part::Observations).is_some()
                && self.has_observed(kept)
        };
        let (behind, all) = (self.behind(), self.work.shelf.all());
        let just_played = |kept: &&Kept| {
            kept.resumes && kept.state.origin == Origin::Play && Some(kept.at) == behind
        };
        let elsewhere = || all.iter().filter(|kept| kept.at.place != self.at.place).filter(is_news);
        let kept = all.iter().filter(|_| !self.now.is_own()).filter(just_played).find(is_news);
        let kept = kept
            .or_else(|| elsewhere().find(|kept| kept.state.is_own()))
            .or_else(|| elsewhere().next())?;
        let name = kept.state.data.part_name(Part::Observations)?;
        let label = match just_played(&kept) {
            true => format!("Keep my {name} from the last step"),
            false => {
                format!("Use my {name} from “{}”", self.course.panel(kept.at.place).prose.title)
            }
        };
        let is_prominent = just_played(&kept) || kept.state.is_own();
        Some(Offer {
            label,
            change: Change::Take(Part::Observations, kept.state.data.clone()),
            is_prominent,
        })
    }

    fn prior_on_offer(&self) -> Option<Offer> {
        let (_, mine) = self.work.prior.as_ref().filter(|_| self.panel().code().uses_prior)?;
        self.now.data.with(Part::Prior, &*mine.data)?;
        let change = Change::Take(Part::Prior, mine.data.clone());
        Some(Offer { label: "Use my prior".to_owned(), change, is_prominent: true })
    }
}
