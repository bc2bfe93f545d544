//! What was read, in words, and all that was passed over on the way.

use crate::input::pasted::{Found, Kind, Paste, Role, Tally};
use crate::input::{Refusal, number};
use crate::ui::{Element, el};
use crate::words::{counted, grouped, listed, quoted, shortened};

pub fn refusal(why: &Refusal) -> Element {
    el("p.refusal").key("refusal").attr("role", "alert").text(&format!("{why} Nothing was added."))
}

/// For data that the panel takes in one way and refuses in the other.
pub fn only(way: &str, why: &Refusal) -> Element {
    el("span").text(&format!(" {why} As it is, it can only {way}."))
}

pub fn found(paste: &Paste, found: &Found) -> Element {
    let were = |count: u64, noun: &str, fate: &str| {
        let verb = if count == 1 { "was" } else { "were" };
        (count > 0).then(|| format!(" {} {verb} {fate}.", counted(count, noun)))
    };
    let pooled =
        if paste.kind.keeps_groups() || found.groups.len() < 2 { 0 } else { found.groups.len() };
    let skips_rows = paste.plan().has_tallies() && !paste.kind.has_faces();
    let notes = [
        were(found.left_out.len() as u64, "row", &format!("left out{}", labels(paste))),
        were(
            found.missing,
            "value",
            if skips_rows { "missing, and rows with NA are skipped" } else { "missing" },
        ),
        unused(paste),
        were(paste.titles() as u64, "line", "taken as a title"),
        (pooled > 0).then(|| {
            " The groups are pooled. To keep them apart, use Compare in the lab.".to_owned()
        }),
    ];
    let notes: String = notes.into_iter().flatten().collect();
    el("p.found")
        .attr("role", "status")
        .child(el("b").text(&counts(paste.kind, found)))
        .text(&notes)
}

/// Columns of numbers that stand unused beside the counts, such as ties beside wins and losses.
fn unused(paste: &Paste) -> Option<String> {
    let (plan, titles, row) = (paste.plan(), paste.headings()?, &paste.preview().first()?.cells);
    let is_count = |&column: &usize| column > 0 && number::natural(&row[column]).is_some();
    let columns = plan.columns(Role::Ignore).into_iter().filter(is_count);
    let names: Vec<String> = columns.take(4).map(|column| quoted(&titles[column])).collect();
    (plan.has_tallies() && !names.is_empty())
        .then(|| format!(" Not counted: {}.", names.join(", ")))
}

/// The labels of the rows that are left out, as far as the preview has them.
fn labels(paste: &Paste) -> String {
    let unused = paste.preview().iter().filter(|row| !row.is_used);
    let labels =
        unused.filter_map(|row| row.cells.iter().find(|cell| cell.contains(char::is_alphabetic)));
    let labels: Vec<String> = labels.map(|label| quoted(label)).collect();
    if labels.is_empty() { String::new() } else { format!(": {}", labels.join(", ")) }
}

fn counts(kind: Kind, found: &Found) -> String {
    let group = |Tally { name, yes, no, exposure }: &Tally| {
        let name = if name.is_empty() { String::new() } else { shortened(name, 24) + ": " };
        match kind {
            Kind::Events => format!("{name}{} in {}", grouped(*yes), number::tidy(*exposure)),
            _ => format!("{name}{} of {}", grouped(*yes), grouped(yes + no)),
        }
    };
    let all = found.pooled();
    match kind {
        Kind::Spins => {
            let (heads, tails) = (counted(all.yes, "head"), counted(all.no, "tail"));
            format!("{}: {heads}, {tails}.", counted(all.yes + all.no, "spin"))
        }
        Kind::Rate => group(&Tally { name: found.outcome.clone(), ..all }) + ".",
        Kind::Groups | Kind::Events => {
            found.groups.iter().map(group).collect::<Vec<_>>().join("; ") + "."
        }
        Kind::Rolls | Kind::Faces => {
            format!("{}: {}.", counted(found.rolls.total(), "roll"), faces(found))
        }
    }
}

fn faces(found: &Found) -> String {
    const MOST_LISTED: usize = 12;
    let face = |&(face, times): &(u8, u64)| match times {
        1 => format!("{face} once"),
        _ => format!("{face} ({} times)", grouped(times)),
    };
    let tally = found.rolls.tally();
    match tally[..] {
        [(low, _), .., (high, _)] if tally.len() > MOST_LISTED => format!("from {low} to {high}"),
        _ => listed(&tally.iter().map(face).collect::<Vec<_>>()),
    }
}
