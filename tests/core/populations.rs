//! Each setting's answer, worked out from its story and its question alone.
//!
//! Nothing here looks at a setting's `Hypothesis` lines, or at the problem's cells.

use bayes_live::topics::practice::Problem;

/// "12%", "1 in 4", "2/3" or "40".
fn number(text: &str) -> f64 {
    let text = text.replace(" in ", "/").replace('%', "/100").replace(',', "");
    let (top, bottom) = text.split_once('/').unwrap_or((&text, "1"));
    top.parse::<f64>().unwrap() / bottom.parse::<f64>().unwrap()
}

/// Of a population, each kind has a size and a share that fits what was seen. This is one kind's part of those that fit.
fn among(kinds: &[(f64, f64)], kind: usize) -> f64 {
    kinds[kind].0 * kinds[kind].1 / kinds.iter().map(|(size, fits)| size * fits).sum::<f64>()
}

/// Of those that fit what was seen, the share that also fit what comes next.
fn then(kinds: &[(f64, f64, f64)]) -> f64 {
    let count = |both: bool| {
        kinds
            .iter()
            .map(|&(size, seen, next)| size * seen * if both { next } else { 1.0 })
            .sum::<f64>()
    };
    count(true) / count(false)
}

pub fn answer(problem: &Problem) -> f64 {
    let told: Vec<_> = problem.told().collect();
    let n = |name: &str| number(&told.iter().find(|piece| piece.1 == Some(name)).expect(name).0);
    let asks = |words: &str| problem.question.contains(words);
    let pick = |words: &str, yes: f64, no: f64| if asks(words) { yes } else { no };
    // A chance, or its opposite if the question has these words.
    let unless = |words: &str, chance: f64| pick(words, 1.0 - chance, chance);
    let two = |base: f64, one: f64, other: f64| among(&[(base, one), (1.0 - base, other)], 0);
    let odds = |chance: f64| pick("odds", chance / (1.0 - chance), chance);
    let mean = |yes: f64, no: f64| yes / (yes + no);
    // Each choice loses the first amount with this chance, and otherwise the second.
    let cheaper = |chance: f64, choices: [(f64, f64); 2]| {
        let [one, other] = choices.map(|(then, otherwise)| otherwise + chance * (then - otherwise));
        one.min(other)
    };
    // The rate seen, moved towards the usual one by the prior's share of the weight.
    let shrunk =
        |count: f64, size: f64| count / size + mean(n("worth"), size) * (n("usual") - count / size);
    match &*problem.title {
        "The school band" => n("both") / pick("a choir member", n("b"), n("a")),
        "Late trains" => mean(n("both"), pick("rainy mornings", n("wet"), n("late"))),
        "The animal shelter" => n("both") / pick("of the cats", n("cats"), n("both") + n("black")),
        "Coffee and cake" => n("both") / pick("coffee buyer", n("coffee"), n("both") + n("only")),
        "The driving test" => {
            mean(n("lessons") - n("failed"), pick("who passed", n("others"), n("failed")))
        }
        "The library van" => n("both") / pick("take a novel", n("novels"), n("large")),

        "A screening test" => {
            two(n("base"), unless("negative", n("caught")), unless("negative", n("alarm")))
        }
        "The spam filter" => pick(
            "unflagged",
            two(n("base"), n("missed"), 1.0 - n("alarm")),
            two(1.0 - n("base"), n("alarm"), 1.0 - n("missed")),
        ),
        "The sniffer dog" => {
            two(n("base"), unless("walks", n("caught")), unless("sits", n("cleared")))
        }
        "Checking welds" => unless(
            "is cracked",
            two(n("good"), unless("passes", n("alarm")), unless("passes", n("caught"))),
        ),
        "A frost warning" => {
            two(n("base"), unless("no warning", n("caught")), unless("no warning", n("alarm")))
        }
        "The forged note" => {
            two(n("base"), unless("pen marks", n("missed")), unless("not mark", n("alarm")))
        }

        "The cracked mug" => unless("new kiln", two(n("old"), n("often"), n("seldom"))),
        "Three ways to work" => {
            let days = [
                (n("drives"), "car"),
                (n("rides"), "bus"),
                (1.0 - n("drives") - n("rides"), "bike"),
            ];
            among(
                &days.map(|(share, way)| (share, unless("on time", n(way)))),
                if asks("cycled") { 2 } else { 0 },
            )
        }
        "Bags of marbles" => {
            let red = [mean(n("few"), n("blue")), mean(n("many"), n("some"))]
                .map(|red| unless("blue", red));
            among(&[(n("plain"), red[0]), (n("fancy"), red[1])], 0)
        }
        "The bakery’s four vans" => {
            let rest = (1.0 - n("red") - n("blue")) / 2.0;
            among(
                &[(n("red"), n("r")), (rest, n("g")), (n("blue"), n("b")), (rest, n("w"))],
                asks("green").into(),
            )
        }
        "A bird at the feeder" => {
            let birds = [
                (n("tits"), n("tit")),
                (20.0 - n("tits") - n("finches"), n("sparrow")),
                (n("finches"), n("finch")),
            ];
            among(&birds, asks("sparrow").into())
        }
        "Knowing or guessing" => unless("guessed", two(n("knows"), 1.0, 1.0 / n("options"))),

        "A second opinion" => {
            let both = |positive: f64| positive * unless("negative", positive);
            two(n("base"), both(n("caught")), both(n("alarm")))
        }
        "The magician’s coins" => {
            among(&[(n("tricks"), unless("tails", n("bent")).powi(2)), (n("fair"), 0.25)], 0)
        }
        "Two clues in an email" => two(
            n("base"),
            n("urgent") * unless("no link", n("link")),
            n("hurried") * unless("no link", n("linked")),
        ),
        "Old seed" => {
            let both = |p: f64| unless("Neither", p) * pick("Both", p, 1.0 - p);
            unless("is fresh", two(n("base"), both(n("stale")), both(n("fresh"))))
        }
        "The night taxi" => two(
            n("blue"),
            n("ana") * unless("green", n("ben")),
            (1.0 - n("ana")) * unless("Both", n("ben")),
        ),
        "The archery club" => {
            let kinds = ["expert", "regular", "beginner"]
                .map(|kind| (n(&format!("{kind}s")), n(kind) * unless("misses", n(kind))));
            among(&kinds, asks("a regular").into())
        }

        "The attic painting" | "The missing cat" | "The bluff" => {
            odds(two(n("before"), n("times"), 1.0))
        }
        "Drilling for water" => mean(n("times"), n("against")),
        "A flat battery" => odds(mean(n("odds"), n("times"))),
        "Who wrote it?" => odds(among(&[(n("for"), n("hale")), (n("against"), n("marsh"))], 0)),

        "Another toss" => then(&[
            (n("fair"), 0.5, 0.5),
            (n("bent"), unless("tails", n("often")), unless("tails", n("often"))),
        ]),
        "A second claim" => then(&[
            (n("risky"), n("often"), n("often")),
            (1.0 - n("risky"), n("seldom"), n("seldom")),
        ]),
        "The crate of peaches" => then(
            &[(n("share"), "bad"), (1.0 - n("share"), "good")]
                .map(|(size, kind)| (size, unless("not bruised", n(kind)), n(kind))),
        ),
        "Red sky" => then(&[
            (n("wet"), unless("not red", n("red")), n("rain")),
            (1.0 - n("wet"), unless("not red", n("calm")), n("drizzle")),
        ]),
        "The online opponent" => {
            let kinds = [
                (n("novices"), "novice"),
                (n("masters"), "master"),
                (1.0 - n("novices") - n("masters"), "club"),
            ];
            then(&kinds.map(|(size, kind)| (size, unless("do not win", n(kind)), n(kind))))
        }
        "Two spinners" => then(
            &[(n("days"), n("lucky") / 10.0), (1.0 - n("days"), n("mean") / 10.0)]
                .map(|(size, p)| (size, unless("loses", p), p)),
        ),

        "Free throws" => mean(n("a") + n("yes"), n("b") + n("no")),
        "The seed tray" => (n("a") + n("yes")) / (n("a") + n("b") + n("all")),
        "A new bus route" => (n("all") - n("no") + 1.0) / (n("all") + 2.0),
        "The vet’s treatment" => (n("rate") * n("worth") + n("yes")) / (n("worth") + n("all")),
        "Two days of calls" => {
            (n("a") + n("first") + n("second")) / (n("a") + n("b") + n("monday") + n("tuesday"))
        }
        "The drawing pin" => mean(n("a") + n("yes"), n("a") + n("no")),

        "Two ways to the airport" => {
            cheaper(n("jam"), [(n("slow"), n("quick")), (n("busy"), n("coast"))])
        }
        "The old boiler" => {
            cheaper(n("sound"), [(n("new"), n("rebuilt")), (n("mend"), n("twice"))])
        }
        "Which ticket?" => {
            (n("fixed") + n("change") * n("late")).min(n("flexible") + n("change") * n("fee"))
        }
        "The market stall" => {
            cheaper(n("busy"), [(n("missed"), n("crumbs")), (n("few"), n("waste"))])
        }
        "Lost keys" => {
            cheaper(mean(n("odds"), 1.0), [(n("home"), n("back")), (n("round"), n("office"))])
        }
        "The software update" => {
            cheaper(n("faulty"), [(n("caught"), n("test")), (n("mess"), n("quick"))])
        }

        "Two posters" => {
            mean(n("a") + n("blue"), n("b") + n("seen") - n("blue"))
                - mean(n("a") + n("green"), n("b") + n("read") - n("green"))
        }
        "Two strikers" => ((n("goals") + n("ada")) / (n("matches") + n("few"))
            - (n("goals") + n("bea")) / (n("matches") + n("many")))
        .abs(),
        "Two kinds of seed" => {
            mean(1.0 + n("sown") - n("failed"), 1.0 + n("failed"))
                - mean(1.0 + n("grew"), 1.0 + n("peas") - n("grew"))
        }
        "Two lifts" => shrunk(n("west"), n("short")) - shrunk(n("east"), n("long")),
        "Two cafés" => shrunk(n("bell"), n("bell") + n("lost")) - shrunk(n("anchor"), n("many")),
        "Two ponds" => {
            (n("fish") + n("quarry")) / (n("hours") + n("brief"))
                - (n("fish") + n("mill")) / (n("hours") + n("first") + n("second"))
        }
        title => panic!("“{title}” is new, so work its answer out here"),
    }
}
