//! The one ordered table of panels.

use crate::deck::{Chapter, Course, Door};
use crate::panel::Entry;
use crate::topics::{
    chance, closing, code, coin, dice, football, forecast, frost, homework, lab, machines, pairs,
    practice, readings, regression, sheet, sticky, stopping, trains, walker, zoo,
};

macro_rules! panels {
    ($($topic:ident :: $panel:ident),*) => { &[$(Entry::of::<$topic::panels::$panel>()),*] };
}

pub static COURSE: Course = Course { chapters: CHAPTERS, numbered_steps: NUMBERED_STEPS };

const ONE: &str = "Part one: the rule";
const TWO: &str = "Part two: using it";
const BEYOND: &str = "Beyond the lesson";

const CHAPTERS: &[Chapter] = &[
    Chapter {
        section: "Learn",
        part: ONE,
        name: "Probability",
        door: Some(Door {
            blurb: "A pin, a cup and a test",
            picture: chance::door,
            opens: "frequency",
        }),
        panels: panels![
            coin::Welcome,
            chance::Frequency,
            chance::Conditional,
            chance::Belief,
            chance::Theorem,
            practice::ProbabilityProblems
        ],
    },
    Chapter {
        section: "Learn",
        part: ONE,
        name: "Dice",
        door: Some(Door {
            blurb: "The whole method, in one table",
            picture: dice::door,
            opens: "dice-problem",
        }),
        panels: panels![
            dice::DiceProblem,
            dice::DiceTable,
            dice::DiceAgain,
            dice::DiceMystery,
            practice::DiceProblems
        ],
    },
    Chapter {
        section: "Learn",
        part: ONE,
        name: "In Rust",
        door: None,
        panels: panels![code::CodePmf, dice::CodeSuite, dice::CodeDice],
    },
    Chapter {
        section: "Learn",
        part: ONE,
        name: "The euro",
        door: Some(Door {
            blurb: "Curves, priors and a verdict",
            picture: coin::door,
            opens: "euro-problem",
        }),
        panels: panels![
            coin::EuroProblem,
            coin::FiveCoins,
            coin::CodeEuro,
            coin::EuroPosteriors,
            coin::ChoosingAPrior,
            coin::ThreeCurves,
            coin::EuroPriors,
            coin::YourPrior,
            coin::EuroVerdict,
            practice::EuroProblems
        ],
    },
    Chapter {
        section: "Learn",
        part: ONE,
        name: "The zoo",
        door: Some(Door {
            blurb: "Predict what nobody has seen",
            picture: zoo::door,
            opens: "zoo-problem",
        }),
        panels: panels![
            zoo::ZooProblem,
            zoo::ZooShares,
            zoo::ZooEvidence,
            zoo::ZooAnswer,
            practice::ZooProblems
        ],
    },
    Chapter {
        section: "Learn",
        part: ONE,
        name: "In short",
        door: None,
        panels: panels![closing::Summary, closing::Credits],
    },
    Chapter {
        section: "Learn",
        part: TWO,
        name: "Predict and check",
        door: Some(Door {
            blurb: "Part two starts here",
            picture: trains::door,
            opens: "how-many",
        }),
        panels: panels![
            trains::HowMany,
            forecast::Predicting,
            sticky::WrongModel,
            practice::PredictingProblems
        ],
    },
    Chapter {
        section: "Learn",
        part: TWO,
        name: "Compare and decide",
        door: None,
        panels: panels![
            pairs::TwoGroups,
            frost::Deciding,
            machines::Bandits,
            practice::ChoosingProblems
        ],
    },
    Chapter {
        section: "Learn",
        part: TWO,
        name: "Rates and readings",
        door: None,
        panels: panels![football::Goals, readings::Measuring, practice::RateProblems],
    },
    Chapter {
        section: "Learn",
        part: TWO,
        name: "Stop and sample",
        door: None,
        panels: panels![
            stopping::Peeking,
            walker::Metropolis,
            regression::FitALine,
            closing::Onward
        ],
    },
    Chapter {
        section: "Practise",
        part: BEYOND,
        name: "Practice",
        door: None,
        panels: panels![practice::Practice],
    },
    Chapter {
        section: "Lab",
        part: BEYOND,
        name: "The lab",
        door: None,
        panels: panels![lab::OneRate, lab::Compare, lab::Counts, lab::FairDie, sheet::Workbench],
    },
    Chapter {
        section: "Teach",
        part: BEYOND,
        name: "Teach",
        door: None,
        panels: panels![closing::Teach],
    },
    Chapter {
        section: "Teach",
        part: BEYOND,
        name: "Homework",
        door: None,
        panels: panels![homework::HomeworkPage],
    },
];

/// Frozen: saved links depend on it. A step that is renamed must be renamed here too.
const NUMBERED_STEPS: &[(&str, &[&str])] = &[
    ("welcome", &["welcome"]),
    ("frequency", &["few", "long-run"]),
    ("conditional", &["zoom", "swap", "turn"]),
    ("belief", &["cup", "clues"]),
    (
        "theorem",
        &["positive", "letters", "prior", "posterior", "likelihood", "constant", "together"],
    ),
    ("dice-problem", &["box", "hypotheses", "prior", "evidence"]),
    ("dice-table", &["prior", "likelihood", "product", "sum", "posterior"]),
    ("dice-again", &["after-six", "new-prior", "eight"]),
    ("dice-mystery", &["find"]),
    ("code-pmf", &["pmf"]),
    ("code-suite", &["prior", "likelihood", "product", "posterior"]),
    ("code-dice", &["model"]),
    ("euro-problem", &["ten", "all"]),
    ("code-euro", &["grid", "ten", "all"]),
    ("euro-posteriors", &["flat", "ten", "all", "yours"]),
    ("choosing-a-prior", &["uniform", "triangle"]),
    ("euro-priors", &["none", "ten", "all"]),
    (
        "your-prior",
        &[
            "draw",
            "beta?prior=drawn:0,1,2,5,10,20,35,54,73,86,90,86,73,54,35,20,10,5,2,1,0",
            "never",
        ],
    ),
    (
        "euro-verdict",
        &["question", "hypotheses", "predictions", "ratio", "meaning?shape=50", "answer"],
    ),
    ("zoo-problem", &["zoos", "sightings", "survivors"]),
    ("zoo-shares", &["three", "sightings", "larger"]),
    ("zoo-evidence", &["sampling", "exact"]),
    ("zoo-answer", &["which", "how-many", "total", "answer"]),
    ("summary", &["rule", "order", "fade"]),
    ("workbench", &["table"]),
    ("credits", &["credits"]),
];
