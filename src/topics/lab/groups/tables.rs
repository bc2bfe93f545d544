//! The groups' results as tables, which hold the readouts.

use super::analysis::Pair;
use super::{Analysis, Groups, words};
use crate::bayes::Family;
use crate::rich;
use crate::topics::lab::digits::{Digits, chance};
use crate::ui::rich::number;
use crate::ui::{Rich, Table};
use crate::words::capitalized;

fn interval_heading(groups: &Groups) -> String {
    format!("{}% interval", groups.basis.level.get())
}

pub fn standings(groups: &Groups, analysis: &Analysis) -> Table {
    let (family, best) = (groups.basis.family(), format!("Chance it is {}", words::best(groups)));
    let loss = if family == Family::Beta { "Expected loss, points" } else { "Expected loss" };
    let head = ["Group", &groups.basis.axis_title(), &interval_heading(groups), &best, loss];
    let mut table = Table::new("Groups", &head[..if analysis.pair.is_some() { 5 } else { 3 }]);
    for (group, (law, standing)) in
        analysis.laws.iter().zip(&analysis.contest.standings).enumerate()
    {
        let (low, high) = analysis.intervals[group];
        let digits = Digits::for_rates(family, (low, high));
        let stat = |name: &str| format!("g{}.{name}", group + 1);
        let mut cells = vec![
            words::name(groups, group),
            digits.readout(&stat("mean"), law.mean()),
            rich!(
                "{low} – {high}",
                low = digits.readout(&stat("low"), low),
                high = digits.readout(&stat("high"), high)
            ),
            chance(&stat("best"), standing.best),
            digits.loss(&stat("loss"), standing.loss),
        ];
        cells.truncate(table.head.len());
        table.row(cells);
    }
    table
}

pub fn gaps(groups: &Groups, pair: &Pair) -> Table {
    let [first, second] = pair.groups.map(|group| words::name(groups, group));
    let mut table = Table::new("The gap", &["", "Median", &interval_heading(groups)]);
    table.head[0] = rich!("{second} against {first}", second, first);
    let mut row = |label: &str, stat: &str, values: [f64; 3], show: &dyn Fn(f64) -> String| {
        let [low, median, high] = [("low", 0), ("median", 1), ("high", 2)].map(|(name, place)| {
            number(&format!("{stat}.{name}"), values[place].min(f64::MAX), show(values[place]))
        });
        table.row(vec![label.into(), median, rich!("{low} to {high}", low, high)]);
    };
    if let Some(ends) = pair.difference {
        row("Difference, points", "difference", ends, &|gap| {
            Digits::for_points((ends[0], ends[2])).signed(gap)
        });
    }
    row("Ratio", "ratio", pair.ratio, &|ratio| {
        Digits::for_ratios((pair.ratio[0], pair.ratio[2])).size(ratio)
    });
    let label = capitalized(&format!("chance to {}", words::beating(groups)));
    table.row(vec![label.into(), chance("beats", pair.beats), Rich::default()]);
    table
}
