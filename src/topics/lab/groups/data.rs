//! Up to ten named counts, and how they are to be compared.

use crate::bayes::Family;
use crate::input::lists::Name;
use crate::input::pasted::{Found, is_same_word};
use crate::input::{Query, Refusal, Summary, Topic, Value, limits, number, require};
use crate::topics::lab::basis::{Basis, Study};
use crate::topics::lab::prior::Count;
use crate::topics::lab::rate::noes;
use crate::words::shortened;

/// No link carries this. The page's story gives it, so that one type can serve both pages.
const FAMILY: &str = "family";
const LEAST_EXPOSURE: f64 = 1e-9;

#[derive(Clone, Debug, Default, PartialEq)]
struct Group {
    name: Name,
    /// An exposure of 0 is one that has not been given yet.
    count: Count,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Groups {
    pub basis: Basis,
    groups: Vec<Group>,
    pub lower_is_better: bool,
    /// The smallest gain that matters, as a part of 1.
    margin: f64,
    /// The gap is that of the second of these from the first.
    pair: [usize; 2],
}

impl Groups {
    fn of(family: Family, [outcome, unit]: [&str; 2], groups: &[(&str, u64, f64)]) -> Self {
        let group = |&(name, yes, size): &(&str, u64, f64)| Group {
            name: Name::near(name),
            count: Count { yes, size },
        };
        let (basis, groups) =
            (Basis::new(family, outcome, unit), groups.iter().map(group).collect());
        Self { basis, groups, lower_is_better: false, margin: 0.0, pair: [0, 1] }
    }

    pub fn empty(family: Family) -> Self {
        Self::of(family, ["", ""], &[("", 0, 0.0); 2])
    }

    pub fn examples(family: Family) -> Vec<(&'static str, Self)> {
        let of = |words: [&str; 2], groups: &[(&str, u64, f64)]| Self::of(family, words, groups);
        let lowest = |groups: Self| Self { lower_is_better: true, ..groups };
        match family {
            Family::Beta => vec![
                (
                    "two pages",
                    of(
                        ["signed up", "visitors"],
                        &[("Old page", 120, 2400.0), ("New page", 151, 2380.0)],
                    ),
                ),
                (
                    "three seeds",
                    of(
                        ["sprouted", "seeds"],
                        &[("Dry", 31, 50.0), ("Soaked", 42, 50.0), ("Chilled", 36, 48.0)],
                    ),
                ),
                (
                    "suppliers",
                    lowest(of(
                        ["defective", "parts"],
                        &[("North", 14, 900.0), ("South", 5, 750.0)],
                    )),
                ),
            ],
            Family::Gamma => vec![
                (
                    "two shops",
                    of(["orders", "days"], &[("High Street", 46, 7.0), ("Station", 95, 10.0)]),
                ),
                (
                    "a repair",
                    lowest(of(["faults", "years"], &[("Before", 18, 3.5), ("After", 9, 4.25)])),
                ),
                ("a help desk", of(["calls", "hours"], &[("", 11, 4.0)])),
            ],
        }
    }

    pub fn has_counts_of(&self, other: &Self) -> bool {
        self.groups == other.groups
    }

    fn fewest(&self) -> usize {
        if self.basis.family() == Family::Beta { 2 } else { 1 }
    }

    pub fn counts(&self) -> Vec<Count> {
        self.groups.iter().map(|group| group.count).collect()
    }

    /// The name as it was typed, which may be blank.
    pub fn typed_name(&self, group: usize) -> &str {
        self.groups[group].name.get()
    }

    pub fn name(&self, group: usize) -> String {
        match self.typed_name(group).trim() {
            "" => format!("Group {}", group + 1),
            name => name.to_owned(),
        }
    }

    fn group(&mut self, group: usize) -> Result<&mut Group, Refusal> {
        self.groups.get_mut(group).ok_or("That group has been removed.".into())
    }

    pub fn rename(&mut self, group: usize, name: &str) -> Result<(), Refusal> {
        self.group(group)?.name = Name::read(name)?;
        Ok(())
    }

    fn checked(family: Family, Count { yes, size }: Count) -> Result<Count, Refusal> {
        limits::at_most(yes, limits::COUNT, "for a count")?;
        match family {
            Family::Beta => {
                limits::at_most(yes + noes(yes, size as u64)?, limits::COUNT, "for a count")?
            }
            Family::Gamma => require(
                size == 0.0 || (LEAST_EXPOSURE..=number::LARGEST).contains(&size),
                "Exposure must be from 0.000000001 to 1,000,000,000,000.",
            )?,
        }
        Ok(Count { yes, size: number::tidy(size) })
    }

    pub fn set_count(&mut self, group: usize, change: &dyn Fn(&mut Count)) -> Result<(), Refusal> {
        let (family, count) = (self.basis.family(), &mut self.group(group)?.count);
        change(count);
        *count = Self::checked(family, *count)?;
        Ok(())
    }

    pub fn add(&mut self) -> Result<(), Refusal> {
        limits::at_most(self.groups.len() as u64 + 1, limits::GROUPS as u64, "groups")?;
        self.groups.push(Group::default());
        Ok(())
    }

    pub fn can_remove(&self) -> bool {
        self.groups.len() > self.fewest()
    }

    pub fn remove(&mut self, group: usize) {
        if self.can_remove() && group < self.groups.len() {
            self.groups.remove(group);
            let moved = self.pair.map(|place| place - usize::from(place > group));
            self.pair = if self.pair.contains(&group) { [0, 1] } else { moved };
        }
    }

    /// `None` for a single group.
    pub fn pair(&self) -> Option<[usize; 2]> {
        (self.groups.len() > 1).then_some(self.pair)
    }

    /// Picking the group that is on the other side swaps the two.
    pub fn pick(&mut self, side: usize, group: usize) {
        if self.pair[1 - side] == group {
            self.pair.reverse();
        } else if group < self.groups.len() {
            self.pair[side] = group;
        }
    }

    pub fn margin(&self) -> f64 {
        self.margin
    }

    pub fn set_margin(&mut self, margin: f64) {
        self.margin = number::tidy(margin.clamp(-1.0, 1.0));
    }

    /// Added counts go to the group of the same name. With no name they are a new group, since
    /// pooled counts cannot be parted again, unless there is only one group on either side.
    pub fn take(&mut self, found: &Found, adding: bool) -> Result<(), Refusal> {
        if !adding {
            (self.groups, self.pair) = (Vec::new(), [0, 1]);
            self.basis.take_words(found);
        }
        let is_one_to_one = self.groups.len() == 1 && found.groups.len() == 1;
        for tally in &found.groups {
            let name = Name::near(&tally.name);
            let is_same = |group: &Group| is_same_word(group.name.get(), name.get());
            let is_vacant = |group: &Group| *group == Group::default();
            let known = self
                .groups
                .iter()
                .position(is_same)
                .filter(|_| adding && (!tally.name.is_empty() || is_one_to_one));
            let place = match known.or_else(|| self.groups.iter().position(is_vacant)) {
                Some(place) => place,
                None => self.add().map(|()| self.groups.len() - 1)?,
            };
            self.groups[place].name = name;
            self.set_count(place, &|count| {
                count.yes += tally.yes;
                count.size += if tally.exposure > 0.0 {
                    tally.exposure
                } else {
                    (tally.yes + tally.no) as f64
                };
            })?;
        }
        require(
            self.groups.len() >= self.fewest(),
            "That is only one group. Mark a column as “Group”, or use One rate.",
        )
    }

    fn read_count(family: Family, text: &str) -> Result<Count, Refusal> {
        let (yes, size) = text
            .split_once('/')
            .ok_or_else(|| Refusal::not_allowed(text, "a pair such as 120/2400"))?;
        let size =
            if family == Family::Beta { number::count(size)? as f64 } else { exposure(size)? };
        Self::checked(family, Count { yes: number::count(yes)?, size })
    }

    fn read_groups(&self, text: &str) -> Result<Vec<Group>, Refusal> {
        limits::at_most(text.split(',').count() as u64, limits::GROUPS as u64, "groups")?;
        require(text.split(',').count() >= self.fewest(), "A comparison needs two groups.")?;
        let group = |item: &str| {
            Ok(Group { count: Self::read_count(self.basis.family(), item)?, ..Group::default() })
        };
        text.split(',').map(group).collect()
    }

    fn read_pair(&self, text: &str) -> Result<[usize; 2], Refusal> {
        let (first, second) = text.split_once(',').unwrap_or((text, ""));
        let place = |text: &str| {
            number::whole_within(text, 1, self.groups.len().max(2) as u64).map(|n| n as usize - 1)
        };
        let pair = [place(first)?, place(second)?];
        require(pair[0] != pair[1], "The two groups must differ.").map(|()| pair)
    }
}

/// Blank is no exposure yet.
pub fn exposure(text: &str) -> Result<f64, Refusal> {
    if text.trim().is_empty() {
        return Ok(0.0);
    }
    let exposure = number::measure(text)?;
    require(exposure > 0.0, "Exposure must be above 0.").map(|()| exposure)
}

/// A gap between two chances, given in parts of `whole`, as a part of 1.
pub fn margin(text: &str, whole: f64) -> Result<f64, Refusal> {
    let allowed = format!("a number from −{whole} to {whole}");
    let size = text.trim().trim_start_matches(['-', '−', '+']);
    let size = number::amount(size, &allowed)?.value() / whole;
    match text.trim().starts_with(['-', '−']) {
        _ if size > 1.0 => Err(Refusal::not_allowed(text, &allowed)),
        is_negative => Ok(if is_negative { -size } else { size }),
    }
}

impl Topic for Groups {
    const OBSERVED: &[&str] = &["groups", "name", "outcome", "unit", "pair"];

    fn read(query: &Query) -> Result<Self, Refusal> {
        let family = if query.text(FAMILY) == Some("gamma") { Family::Gamma } else { Family::Beta };
        let mut all = Self { basis: Basis::read(family, query)?, ..Self::empty(family) };
        all.groups = query.read("groups", all.groups.clone(), |text| all.read_groups(text))?;
        for (group, name) in all.groups.iter_mut().zip(query.all("name")) {
            group.name = Name::read(name).map_err(|why| query.blame("name", why))?;
        }
        all.pair = query.read("pair", [0, 1], |text| all.read_pair(text))?;
        all.set_margin(query.read("margin", 0.0, |text| margin(text, 1.0))?);
        all.lower_is_better = query.read("better", false, |text| match text {
            "higher" | "lower" => Ok(text == "lower"),
            _ => Err(Refusal::not_allowed(text, "higher or lower")),
        })?;
        Ok(all)
    }

    fn write(&self, query: &mut Query) {
        let is_gamma = self.basis.family() == Family::Gamma;
        let count = |Count { yes, size }: Count| {
            if is_gamma && size == 0.0 { format!("{yes}/") } else { format!("{yes}/{size}") }
        };
        query.put_text(FAMILY, if is_gamma { "gamma" } else { "beta" }.to_owned());
        query
            .put_text("groups", self.counts().into_iter().map(count).collect::<Vec<_>>().join(","));
        let named = self.groups.iter().rposition(|group| !group.name.get().is_empty());
        self.groups[..named.map_or(0, |last| last + 1)]
            .iter()
            .for_each(|group| query.put("name", &group.name));
        self.basis.write(query);
        query.put_text("margin", self.margin.to_string());
        query.put_text("better", if self.lower_is_better { "lower" } else { "higher" }.to_owned());
        if self.pair != [0, 1] {
            query.put_text("pair", format!("{},{}", self.pair[0] + 1, self.pair[1] + 1));
        }
    }

    fn summary(&self) -> Summary {
        let group = |(place, group): (usize, &Group)| {
            format!(
                "{}, {}",
                shortened(&self.name(place), 40),
                self.basis.count_in_words(group.count)
            )
        };
        let counts: Vec<String> = self.groups.iter().enumerate().map(group).collect();
        Summary { noun: "counts", detail: self.basis.detail(&counts.join("; ")) }
    }
}

impl Study for Groups {
    fn basis(&self) -> &Basis {
        &self.basis
    }

    fn basis_mut(&mut self) -> &mut Basis {
        &mut self.basis
    }
}
