//! The zoos that fit the sightings as table rows: one by one while they are few, and then by size.

use super::data::NAMES;
use super::model::{Zoo, zoos_that_fit};
use super::{Walk, icons};
use crate::bayes::Prob;
use crate::ui::{Node, format, raw};
use crate::words::listed;

/// As many as fit on a phone.
const MOST_ROWS: usize = 8;

pub struct Candidate {
    pub name: String,
    pub icon: Node,
    pub size: usize,
    /// The species in it, when it is a single zoo.
    pub members: Option<u32>,
    /// How many zoos it stands for.
    pub zoos: Prob,
    pub posterior: Prob,
}

pub fn members_in_words(members: u32) -> String {
    let present = NAMES.iter().enumerate().filter(|(species, _)| members >> species & 1 == 1);
    listed(&present.map(|(_, name)| (*name).to_owned()).collect::<Vec<_>>())
}

/// The rows, and the sizes that there was no room for.
pub fn candidates(zoo: &Zoo, walk: &Walk) -> (Vec<Candidate>, Vec<(usize, Prob)>) {
    let mut sizes: Vec<(usize, Prob)> = zoo.sizes.iter().collect();
    let species = walk.species();
    if species <= NAMES.len() && zoo.fitting().value() <= MOST_ROWS as f64 {
        let (fitting, mut rows) = (zoos_that_fit(species, walk.seen()), Vec::new());
        for (size, posterior) in sizes {
            rows.extend(
                fitting.iter().filter(|members| members.count_ones() as usize == size).map(
                    |&members| Candidate {
                        name: members_in_words(members),
                        icon: raw(icons::zoo(members, NAMES.len())),
                        size,
                        members: Some(members),
                        zoos: Prob::ONE,
                        posterior: posterior / zoo.ways(size),
                    },
                ),
            );
        }
        return (rows, Vec::new());
    }
    let shown = if sizes.len() > MOST_ROWS { MOST_ROWS - 1 } else { sizes.len() };
    let likeliest = zoo.sizes.favourites().0.first().map_or(0, |size| size - sizes[0].0);
    let first = likeliest.saturating_sub(shown / 2).min(sizes.len() - shown);
    let row = |(size, posterior): (usize, Prob)| {
        let zoos = zoo.ways(size);
        let name = format!("{size} species ({})", count_of_zoos(zoos));
        Candidate { name, icon: Node::Empty, size, members: None, zoos, posterior }
    };
    (sizes.drain(first..first + shown).map(row).collect(), sizes)
}

pub fn count_of_zoos(zoos: Prob) -> String {
    format!("{} zoo{}", format::amount(zoos), if zoos.is_one() { "" } else { "s" })
}
