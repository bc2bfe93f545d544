//! A problem's working as tables: with fields, or filled in.

use super::Desk;
use crate::topics::practice::Problem;
use crate::topics::practice::problem::Grid;
use crate::ui::bayes_table::{BayesTable, Hypothesis, Reveal};
use crate::ui::{Element, Node, Rich, el};

fn caption(problem: &Problem, grid: &Grid) -> Option<Element> {
    let about = problem.cells.iter().position(|cell| cell.step == grid.step).unwrap_or(0);
    (!grid.caption.is_empty()).then(|| el("p.caption").text(&problem.say(grid.caption, about)))
}

fn is_wide(grid: &Grid) -> bool {
    grid.head.len() > 3
}

fn table(grid: &Grid, cell: &dyn Fn(usize) -> Node) -> Element {
    let head =
        el("tr").children(grid.head.iter().map(|title| el("th").attr("scope", "col").text(title)));
    let row = |(label, cells): &(String, Vec<Option<usize>>)| {
        let cells = cells.iter().map(|place| el("td").child(place.map(cell).unwrap_or_default()));
        el("tr")
            .child(el("th").attr("scope", "row").child(Rich::Name(label.clone())))
            .children(cells)
    };
    el(if is_wide(grid) { "table.grid many" } else { "table.grid" })
        .child(el("thead").child(head))
        .child(el("tbody").children(grid.rows.iter().map(row)))
}

impl Desk<'_> {
    pub(super) fn grids(&self) -> Element {
        let field = |cell: usize| self.field(&self.problem.label(cell), cell).into();
        let grid =
            |grid: &Grid| el("div").child(caption(&self.problem, grid)).child(table(grid, &field));
        el("div.grids").children(self.problem.grids.iter().map(grid))
    }
}

pub fn worked(problem: &Problem) -> Element {
    let hypothesis = |(label, _): &(String, String)| Hypothesis::named(Rich::Name(label.clone()));
    let grid = |(place, grid): (usize, &Grid)| {
        let filled = match problem.updates.get(place) {
            Some(update) => {
                let hypotheses = problem.hypotheses.iter().map(hypothesis).collect();
                let mut table = BayesTable::new("Name", hypotheses, update, Reveal::Posterior)
                    .table()
                    .styled("bayes named");
                table.name = if place == 0 { "Bayes table" } else { "Second Bayes table" };
                table.view()
            }
            None if is_wide(grid) => {
                table(grid, &|cell| Rich::from(problem.shown_briefly(cell)).into())
            }
            None => table(grid, &|cell| Rich::from(problem.shown(cell)).into()),
        };
        el("div").child(caption(problem, grid)).child(filled)
    };
    el("div.grids worked").children(problem.grids.iter().enumerate().map(grid))
}
