//! The controls and words for a count of heads and tails.

use super::Coin;
use super::model::Spins;
use super::model::grid::Side;
use crate::input::pasted::{Found, Kind};
use crate::input::{Value, number};
use crate::panel::{Goal, Scene};
use crate::rich;
use crate::ui::controls::button;
use crate::ui::{
    Action, Edit, Element, Figure, Importer, Rich, el,
    rich::{number as readout, strong},
};
use crate::words::counted;
use std::rc::Rc;

pub const TEN_SPINS: Spins = Spins::new(8, 2);
pub const ALL_SPINS: Spins = Spins::new(140, 110);
pub const HEADS: &str = "Heads";
pub const TAILS: &str = "Tails";

/// "**8 heads** and **2 tails**".
pub fn phrase(spins: Spins) -> Rich {
    if spins.total() == 0 {
        return strong("no spins");
    }
    rich!(
        "{heads} and {tails}",
        heads = strong(counted(spins.heads, "head")),
        tails = strong(counted(spins.tails, "tail"))
    )
}

/// The side of the one spin that the last edit added, if that is what it did.
pub fn latest(scene: &Scene<Coin>) -> Option<Side> {
    let (before, now) = (scene.previous?.spins(), scene.data.spins());
    [Side::Heads, Side::Tails].into_iter().find(|&side| before + Spins::one(side) == now)
}

/// A goal that more heads, after the story's `start`, reach.
pub fn by_heads(spins: Spins, start: Spins, is_met: fn(&Spins) -> bool) -> Goal {
    Goal::repeating(&spins, is_met, HEADS, (start, |spins| spins.heads += 1))
}

/// A button that multiplies both counts.
pub fn scale_button(scene: &Scene<Coin>, label: &str, times: u64) -> Element {
    let scale = move |coin: &mut Coin| {
        coin.set_real(Spins::new(coin.spins().heads * times, coin.spins().tails * times))
    };
    button(label, scene.edit(scale))
}

/// Heads and Tails, and all that goes with spins. They stand out if they `lead` the step.
pub fn controls(scene: &Scene<Coin>, figure: &mut Figure, lead: bool) {
    controls_with(scene, figure, lead, Action::from);
}

/// The same, where `action` says what their edits set off.
pub fn controls_with(
    scene: &Scene<Coin>,
    figure: &mut Figure,
    lead: bool,
    action: fn(Edit) -> Action,
) {
    let real = *scene.data.records().real();
    for (label, key, name, count, side) in [
        (HEADS, 'h', "Number of heads", real.heads, Side::Heads),
        (TAILS, 't', "Number of tails", real.tails, Side::Tails),
    ] {
        let add = action(scene.edit(move |coin| coin.add_real(Spins::one(side))));
        let field = scene.data_field(name, &count.write(), move |coin, text| {
            let (count, now) = (number::count(text)?, *coin.records().real());
            coin.set_real(match side {
                Side::Heads => Spins { heads: count, ..now },
                Side::Tails => Spins { tails: count, ..now },
            })
        });
        let field = field
            .attr("inputmode", "numeric")
            .attr("style", &format!("--digits:{}", count.write().len()));
        figure.control(
            button(label, add).class(if lead { "spin main" } else { "spin" }).shortcut(key),
        );
        figure.control(el("label.count wide").child(el("span.caption").text(name)).child(field));
    }
    let Spins { heads, tails } = scene.data.spins();
    let tally =
        |stat: &str, count: u64, side: &str| readout(stat, count as f64, counted(count, side));
    let so_far = rich!(
        "So far: {heads} and {tails}.",
        heads = tally("heads", heads, "head"),
        tails = tally("tails", tails, "tail")
    );
    figure.more.insert(0, el("p").child(so_far).into());
    figure.clear = Some(scene.change(Coin::clear));
    figure.importer = Some(Importer { kind: Kind::Spins, edit: Rc::new(take_pasted) });
}

fn take_pasted(found: Rc<Found>, adding: bool) -> Edit {
    let spins = Spins::new(found.pooled().yes, found.pooled().no);
    Edit::new(Box::new(
        move |coin: &mut Coin| if adding { coin.add_real(spins) } else { coin.set_real(spins) },
    ))
}
