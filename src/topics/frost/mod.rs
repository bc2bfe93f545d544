//! Should the vines be covered tonight? A belief and the stakes make the choice.

mod blocks;
mod data;
pub mod model;
mod nights;
pub mod panels;

pub use data::Vineyard;

/// Small amounts keep their cents, and none that is above 0 shows as 0.
fn euros(amount: f64) -> String {
    match amount {
        1e-300..0.005 => "under a cent".to_owned(),
        ..20.0 => format!("€{}", crate::ui::format::measure(amount, 2).trim_end_matches(".00")),
        _ => format!("€{}", crate::ui::format::measure(amount, 0)),
    }
}
