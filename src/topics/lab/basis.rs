//! What the pages about rates share: the reader's words, the prior and the level of intervals.

use super::prior::{Count, Prior};
use crate::bayes::Family;
use crate::input::lists::Name;
use crate::input::pasted::Found;
use crate::input::{Level, Query, Real, Refusal, Topic, limits};
use crate::rich;
use crate::ui::Rich;
use crate::words::{capitalized, grouped, shortened};

#[derive(Clone, Debug, PartialEq)]
pub struct Basis {
    /// What counts as a yes, such as "signed up".
    pub outcome: Name,
    /// What it is counted among, such as "visitors" or "years".
    pub unit: Name,
    prior: Prior,
    pub level: Real<Level>,
}

/// A page's data that has a `Basis`.
pub trait Study: Topic {
    fn basis(&self) -> &Basis;
    fn basis_mut(&mut self) -> &mut Basis;
}

impl Basis {
    pub fn new(family: Family, outcome: &str, unit: &str) -> Self {
        let (outcome, unit) = (Name::near(outcome), Name::near(unit));
        Self { outcome, unit, prior: Prior::usual(family), level: Real::near(95.0) }
    }

    pub fn read(family: Family, query: &Query) -> Result<Self, Refusal> {
        Ok(Self {
            outcome: query.get("outcome", Name::default())?,
            unit: query.get("unit", Name::default())?,
            prior: Prior::read(family, query)?,
            level: query.get("level", Real::near(95.0))?,
        })
    }

    pub fn write(&self, query: &mut Query) {
        for (key, word) in [("outcome", &self.outcome), ("unit", &self.unit)] {
            if !word.get().is_empty() {
                query.put(key, word);
            }
        }
        query.put_text("prior", self.prior.write());
        query.put("level", &self.level);
    }

    pub fn prior(&self) -> Prior {
        self.prior
    }

    /// A prior of another family changes nothing.
    pub fn set_prior(&mut self, prior: Prior) {
        if prior.family() == self.family() {
            self.prior = prior;
        }
    }

    pub fn family(&self) -> Family {
        self.prior.family()
    }

    /// The level as a part of 1.
    pub fn mass(&self) -> f64 {
        self.level.get() / 100.0
    }

    /// Pasted data brings its own words, or none. The last data's would be wrong for it.
    pub fn take_words(&mut self, found: &Found) {
        (self.outcome, self.unit) = (Name::near(&found.outcome), Name::near(&found.unit));
    }

    /// "“signed up” rate". In quotes, any word or phrase fits any sentence.
    pub fn rate(&self) -> Rich {
        match self.outcome.get().trim() {
            "" => "rate".into(),
            outcome => rich!("“{outcome}” rate", outcome = Rich::Name(outcome.to_owned())),
        }
    }

    /// " per year" for a rate of events, and nothing for a share.
    pub fn per(&self) -> String {
        let unit = self.unit.get().trim();
        let endings =
            [("ies", "y"), ("ches", "ch"), ("shes", "sh"), ("xes", "x"), ("ss", "ss"), ("s", "")];
        let singular =
            |(plural, one): &(&str, &str)| Some(unit.strip_suffix(plural)?.to_owned() + one);
        match endings.iter().find_map(singular).filter(|_| unit.len() > 2) {
            _ if self.family() == Family::Beta => String::new(),
            _ if unit.is_empty() => " per unit of exposure".to_owned(),
            singular => format!(" per {}", singular.as_deref().unwrap_or(unit)),
        }
    }

    pub fn axis_title(&self) -> String {
        let per = shortened(&self.per(), 24);
        let rate = match self.outcome.get().trim() {
            "" => "Rate".to_owned(),
            outcome => format!("“{}” rate", capitalized(&shortened(outcome, 24))),
        };
        if per.is_empty() { rate } else { format!("{rate}, {per}") }
    }

    /// "14 of 20 patients", or "18 in 3.5 years".
    pub fn count_in_words(&self, count: Count) -> String {
        let unit = shortened(self.unit.get(), limits::NAME);
        let words = match self.family() {
            Family::Beta => {
                format!("{} of {} {unit}", grouped(count.yes), grouped(count.size as u64))
            }
            Family::Gamma => format!("{} in {} {unit}", grouped(count.yes), count.size),
        };
        words.trim_end().to_owned()
    }

    /// The data, given as `counts`, with its outcome and its prior.
    pub fn detail(&self, counts: &str) -> String {
        let outcome = match self.outcome.get().trim() {
            "" => String::new(),
            outcome => format!(" (“{outcome}”)"),
        };
        format!("{counts}{outcome}. Prior: {}", self.prior.describe())
    }
}
