//! The one ordered table of panels.

use crate::deck::{Chapter, Course, Door};
use crate::lazy::lazy;
use crate::panel::{Code, Entry};
use crate::topics::{
    chance, closing, code, coin, dice, football, forecast, frost, homework, lab, machines, pairs,
    practice, readings, regression, sheet, sticky, stopping, trains, walker, zoo,
};

/// `topic::Panel in chunk`. Panels of one chunk load together, and one with none comes with the app.
macro_rules! panels {
    ($($topic:ident :: $panel:ident $(in $chunk:ident)?),*) => {
        &[$(entry!($topic::$panel $(in $chunk)?)),*]
    };
}

macro_rules! entry {
    ($topic:ident :: $panel:ident) => {
        Entry::of::<$topic::panels::$panel>()
    };
    ($topic:ident :: $panel:ident in $chunk:ident) => {
        Entry::with_code::<$topic::panels::$panel>(
            Some(stringify!($chunk)),
            lazy!($panel in $chunk: Code = Code::of::<$topic::panels::$panel>()),
        )
    };
}

pub static COURSE: Course = Course { chapters: CHAPTERS, numbered_steps: NUMBERED_STEPS };

const ONE: &str = "Part one: the rule";
const TWO: &str = "Part two: using it";
const BEYOND: &str = "Beyond the lesson";

static CHAPTERS: &[Chapter] = &[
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
            chance::Frequency in probability,
            chance::Conditional in probability,
            chance::Belief in probability,
            chance::Theorem in probability,
            practice::ProbabilityProblems in practice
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
            dice::DiceProblem in dice,
            dice::DiceTable in dice,
            dice::DiceAgain in dice,
            dice::DiceMystery in dice,
            practice::DiceProblems in practice
        ],
    },
    Chapter {
        section: "Learn",
        part: ONE,
        name: "In Rust",
        door: None,
        panels: panels![code::CodePmf in code, dice::CodeSuite in code, dice::CodeDice in code],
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
            coin::EuroProblem in euro,
            coin::FiveCoins in euro,
            coin::CodeEuro in euro,
            coin::EuroPosteriors in euro,
            coin::ChoosingAPrior in priors,
            coin::ThreeCurves in priors,
            coin::EuroPriors in priors,
            coin::YourPrior in priors,
            coin::EuroVerdict in verdict,
            practice::EuroProblems in practice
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
            zoo::ZooProblem in zoo,
            zoo::ZooShares in zoo,
            zoo::ZooEvidence in census,
            zoo::ZooAnswer in census,
            practice::ZooProblems in practice
        ],
    },
    Chapter {
        section: "Learn",
        part: ONE,
        name: "In short",
        door: None,
        panels: panels![closing::Summary in closing, closing::Credits in closing],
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
            trains::HowMany in trains,
            forecast::Predicting in predict,
            sticky::WrongModel in predict,
            practice::PredictingProblems in practice
        ],
    },
    Chapter {
        section: "Learn",
        part: TWO,
        name: "Compare and decide",
        door: None,
        panels: panels![
            pairs::TwoGroups in pairs,
            frost::Deciding in decide,
            machines::Bandits in decide,
            practice::ChoosingProblems in practice
        ],
    },
    Chapter {
        section: "Learn",
        part: TWO,
        name: "Rates and readings",
        door: None,
        panels: panels![
            football::Goals in goals,
            readings::Measuring in measuring,
            practice::RateProblems in practice
        ],
    },
    Chapter {
        section: "Learn",
        part: TWO,
        name: "Stop and sample",
        door: None,
        panels: panels![
            stopping::Peeking in peeking,
            walker::Metropolis in walker,
            regression::FitALine in line,
            practice::ResultProblems in practice,
            closing::Onward in closing
        ],
    },
    Chapter {
        section: "Practise",
        part: BEYOND,
        name: "Practice",
        door: None,
        panels: panels![practice::Practice in practice],
    },
    Chapter {
        section: "Lab",
        part: BEYOND,
        name: "The lab",
        door: None,
        panels: panels![
            lab::OneRate in rate,
            lab::Compare in groups,
            lab::Counts in groups,
            lab::FairDie in die,
            sheet::Workbench in workbench
        ],
    },
    Chapter {
        section: "Teach",
        part: BEYOND,
        name: "Teach",
        door: None,
        panels: panels![closing::Teach in closing],
    },
    Chapter {
        section: "Teach",
        part: BEYOND,
        name: "Homework",
        door: None,
        panels: panels![homework::HomeworkPage in homework],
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
