//! The animals, drawn.

use crate::ui::{Node, icons::icon};

struct Animal {
    /// A wash of its own colour, which tells it from the others when they are tiny.
    coat: &'static str,
    /// From back to front.
    shapes: &'static [&'static str],
    lines: &'static str,
    /// Its eyes and nose.
    dots: &'static str,
}

const ANIMALS: [Animal; 6] = [
    Animal {
        coat: "e0b040",
        shapes: &[
            "M24 2l5 4 7-1 2 7 6 3-1 7 3 6-5 5-1 7-7 1-9 5-9-5-7-1-1-7-5-5 3-6-1-7 6-3 2-7 7 1Z",
            "M17 14a4 4 0 1 0-3 6c-1 9 3 18 10 18s11-9 10-18a4 4 0 1 0-3-6q-7-3-14 0Z",
        ],
        lines: "M24 29v3m-4 1q3 1 4-1 1 2 4 1",
        dots: "M19.5 22h.1m9 0h.1M23 28h2",
    },
    Animal {
        coat: "f08a3c",
        shapes: &[
            "M15 10a6 6 0 1 0-7 8L4 30l5 2q4 11 15 11t15-11l5-2-4-12a6 6 0 1 0-7-8q-9-3-18 0Z",
        ],
        lines: "M24 9v10m-5-7h10m-9 4h8M7 22l6 2m-7 4 7 0m-3 6 5-2M41 22l-6 2m7 4-7 0m3 6-5-2M24 31v4m-5 1q4 1 5-1 1 2 5 1",
        dots: "M18 23h.1m12 0h.1M23 30h2",
    },
    Animal {
        coat: "a9744f",
        shapes: &[
            "M17 11a6.5 6.5 0 1 0-8 8q-3 5-3 9c0 10 8 15 18 15s18-5 18-15q0-4-3-9a6.5 6.5 0 1 0-8-8q-7-2-14 0Z",
            "M24 25c5 0 8 4 8 8s-3 6-8 6-8-2-8-6 3-8 8-8Z",
        ],
        lines: "M24 31v3m-3 1q3 1 3-1 0 2 3 1",
        dots: "M17 22h.1m14 0h.1M22.5 29.5h3",
    },
    Animal {
        coat: "d9cfc0",
        shapes: &["M9 5l10 9q5-1 10 0l10-9 1 19c2 10-6 17-16 17S6 34 8 24Z"],
        lines: "M24 31v2m-4 1q3 1 4-1 1 2 4 1M2 28l11 2M3 36l10-3M46 28l-11 2m10 6-10-3",
        dots: "M17.5 23.5v2m13-2v2M24 30h.1",
    },
    Animal {
        coat: "c9a0a8",
        shapes: &["M2 30l12-9c6-8 24-9 25 6q0 8-8 8H15Z", "M16 22a5 5 0 1 1 5-2"],
        lines: "M39 28c9 2 8 14-3 14H22M16 35l-2 3m17-3-2 3M7 30l-2 6m3-6 2 6",
        dots: "M12 27h.1M2.5 30h.1",
    },
    ELEPHANT,
];

const ELEPHANT: Animal = Animal {
    coat: "93a3b5",
    shapes: &[
        "M17 11C7 4 1 11 2 20s6 15 14 9ZM31 11c10-7 16 0 15 9s-6 15-14 9Z",
        "M24 8c12 0 12 16 4 22v7q0 3 4 2v5c-8 2-12-1-12-7v-7c-8-6-8-22 4-22Z",
    ],
    lines: "M18 29l-3 7M30 29l3 6M22 30h4m-4 4h4",
    dots: "M19.5 19h.1m9 0h.1",
};

fn drawing(Animal { coat, shapes, lines, dots }: &Animal) -> String {
    let coated = |shape: &&str| {
        format!("<path d=\"{shape}\"/><path fill=\"#{coat}\" fill-opacity=\".5\" d=\"{shape}\"/>")
    };
    let shapes: String = shapes.iter().map(coated).collect();
    format!(
        "{shapes}<path fill=\"none\" stroke-width=\"1.4\" d=\"{lines}\"/><path stroke-width=\"3.2\" d=\"{dots}\"/>"
    )
}

pub fn animal(species: usize) -> Node {
    ANIMALS.get(species).map(|animal| icon("animal", &drawing(animal))).unwrap_or_default()
}

/// For the first screen, which is spared the other drawings.
pub fn elephant() -> Node {
    icon("animal", &drawing(&ELEPHANT))
}

/// The drawings that `zoo` refers to, which must be on the page with it. They are markers,
/// since a browser styles a marker once, but each `use` of a drawing afresh.
pub fn zoo_drawings() -> Node {
    let marker = |species: usize| {
        let whole = "markerUnits=\"userSpaceOnUse\" overflow=\"visible\"";
        format!("<marker id=\"animal{species}\" {whole}>{}</marker>", drawing(&ANIMALS[species]))
    };
    icon("animals-drawn unseen", &(0..ANIMALS.len()).map(marker).collect::<String>())
}

/// Markup for the animals whose bits are set in `members`, each in its own place in rows of `across`.
pub fn zoo(members: u32, across: usize) -> String {
    let present = (0..ANIMALS.len()).filter(|species| members >> species & 1 == 1);
    let place = |i: usize| {
        let (x, y) = (i % across * 50, i / across * 50);
        format!("<path d=\"M{x} {y}h1\" marker-start=\"url(#animal{i})\"/>")
    };
    let (width, height, animals) =
        (across * 50, ANIMALS.len() / across * 50, present.map(place).collect::<String>());
    format!(
        "<svg class=\"icon zoo\" viewBox=\"-1 -1 {width} {height}\" aria-hidden=\"true\">{animals}</svg>"
    )
}
