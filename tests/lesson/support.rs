use bayes_live::app::still;
use bayes_live::bayes::random::Random;
use bayes_live::course::COURSE;
use bayes_live::deck::{Deck, Mode, Position};
use bayes_live::panel::Move;
use bayes_live::topics::coin::Coin;
use bayes_live::ui::action::{Change, Notice};
use bayes_live::ui::controls::typing;
use bayes_live::ui::{Action, Control};

pub fn open(link: &str) -> Deck {
    let mut deck = Deck::new(&COURSE);
    deck.visit(&format!("#/{link}"), false);
    deck.finish_job();
    deck
}

/// A new tab in the same browser.
pub fn reopen(deck: &Deck, link: &str, is_return: bool) -> Deck {
    let (mut next, mut records) = (Deck::new(&COURSE), deck.records());
    // Storage keeps no order.
    records.sort();
    next.load(&records);
    next.visit(&format!("#/{link}"), is_return);
    next.finish_job();
    next
}

pub fn link(deck: &Deck) -> String {
    deck.link(Mode::Reading)[2..].to_owned()
}

pub fn refusal(deck: &Deck) -> &str {
    match &deck.overlay.notice {
        Some(Notice::Refusal(why)) => why,
        _ => "",
    }
}

pub fn spins(deck: &Deck) -> (u64, u64) {
    let spins = deck.now().data.get::<Coin>().unwrap().spins();
    (spins.heads, spins.tails)
}

pub fn says(deck: &Deck) -> String {
    deck.figure().takeaway.plain().replace('\u{a0}', " ")
}

pub fn takeaway(link: &str) -> String {
    let deck = open(link);
    assert_eq!(refusal(&deck), "", "{link}");
    says(&deck)
}

pub fn act(deck: &mut Deck, action: impl Into<Action>) {
    deck.apply(action.into());
}

#[track_caller]
pub fn make(deck: &mut Deck, next: Move) {
    deck.apply(next.action(&deck.figure()).unwrap_or_else(|| panic!("no control for {next:?}")));
}

#[track_caller]
pub fn press(deck: &mut Deck, names: &[&'static str]) {
    for name in names {
        make(deck, Move::Press(name));
    }
}

#[track_caller]
pub fn fill(deck: &mut Deck, name: &'static str, text: &str) {
    make(deck, Move::Type(name, text.to_owned()));
    act(deck, Change::Settle);
}

pub fn offers(deck: &Deck) -> Vec<String> {
    deck.offers().into_iter().map(|offer| offer.label).collect()
}

#[track_caller]
pub fn accept(deck: &mut Deck, label: &str) {
    let offer = deck.offers().into_iter().find(|offer| offer.label == label);
    act(deck, offer.unwrap_or_else(|| panic!("no “{label}” among {:?}", offers(deck))).change);
}

const TEXTS: &[&str] = &[
    "0",
    "1",
    "2",
    "7",
    "0.5",
    "1/3",
    "50%",
    "1000",
    "1000000000",
    "1e99",
    "3e14/1e15",
    "1e-12",
    "0.9999999999",
    "-1",
    "x",
    "",
    "4, 6",
    "<b>",
    "0,1",
    "etc.",
    "a&b=c+d;",
    " \u{202e}é ",
];

/// Some use of a control: a press, a slide, typed text, a stroke or a key.
pub fn random_use((name, control): &(std::rc::Rc<str>, Control), random: &mut Random) -> Action {
    match control {
        Control::Press(action) => action.clone(),
        Control::Slide { scale, action, .. } => {
            let (low, high) = scale.ends();
            action(scale.value([low, high, low + random.below(high - low + 1)][random.below(3)]))
        }
        Control::Type { edit, .. } => typing(name, TEXTS[random.below(TEXTS.len())], &**edit),
        Control::Draw { stroke, key } => match random.below(4) {
            0 => key(["ArrowLeft", "ArrowRight", "ArrowUp", "ArrowDown"][random.below(4)]).unwrap(),
            1 => stroke(&[(0.0, 0.0), (1.0, 0.0)]),
            _ => stroke(&[0; 3].map(|_| (random.unit(), 100.0 * random.unit()))),
        },
    }
}

/// With More open, so that all of the figure is there.
pub fn render(link: &str) -> String {
    let mut deck = open(link);
    deck.overlay.more = true;
    still::markup(&deck)
}

/// The one readout of this name.
pub fn stat(page: &str, name: &str) -> f64 {
    let marker = format!("data-stat=\"{name}\" value=\"");
    assert_eq!(page.matches(&marker).count(), 1, "readouts named {name}");
    page.split_once(&marker).unwrap().1.split('"').next().unwrap().parse().unwrap()
}

pub fn without_tags(html: &str) -> String {
    html.split('<')
        .map(|part| part.split_once('>').map_or(part, |(_, text)| text))
        .collect::<Vec<_>>()
        .join(" ")
}

/// Data at the edges of what is allowed. Each panel ignores the keys that are not its own.
pub const EXTREMES: &[&str] = &[
    "heads=0&rolls=&seen=&trials=0&list=&priors=&clues=0&draws=0",
    "heads=1&rolls=1&seen=1&trials=1&list=a&priors=1&clues=1&draws=1&species=1",
    "heads=5&tails=5&box=6&rolls=6&seen=1,1,1,1,1,1&a=0&b=0&both=0&ill=0&alarms=0&belief=0&if-false=0&from=0.5&to=0.5&fair=0&chance=0&bias=0",
    "heads=1000000000&tails=1000000000&rolls=1x999999999,12&seen=1000000000,1000000000&a=1&b=1&both=1&ill=1&caught=0&belief=1&if-true=0&from=0&to=1&fair=1&chance=1&bias=1&doubt=1&coins=101&orders=1&zoom=1&trials=100000&clues=30",
    "heads=1000000000&prior=beta:0.1,0.1&level=99.9&box=2,100&rolls=2x1000000000&species=1000&concentration=1000&seen=0,0,0,5,0,1,7&size=1000&a=0&both=0",
    "tails=8000000&prior=drawn:0,0,0,100&level=50&species=1000&concentration=0.01&seen=&mystery=revealed&seed=4294967295&likelihood=1&coins=all&stage=0.4&cursor=1&real=5,7",
    "heads=0&prior=beta:0.5,0.5&seen=0,0,0,2,0,1&priors=1e-300,1&likelihoods=1e-300,1",
    "heads=565000&tails=435000&prior=beta:1000000,0.1&cursor=0&species=7&mystery=chosen&problem=2",
    "heads=0&tails=10&prior=beta:0.5,0.5&problem=2&guess=1&answer=1/2",
    "heads=900000&tails=100000&prior=drawn:50,100,0,0,0",
];

/// The same for the pages that have their own kinds of prior, of count or of work.
const OWN_EXTREMES: &[(&str, &[&str])] = &[
    (
        "how-many",
        &[
            "serials=&most=1&level=50",
            "serials=100000,1&most=100000&power=1&level=99.9",
            "serials=1&most=100000",
            "serials=5&real=7,9&mystery=revealed&marker=100000",
            "serials=3&simulated=&mystery=hidden&most=3",
        ],
    ),
    (
        "predicting",
        &[
            "heads=0&trust=1&draws=1",
            "heads=1&trust=1&draws=300",
            "tails=1000000000&trust=1&draws=0",
            "heads=1000000000&tails=1&draws=20",
        ],
    ),
    (
        "wrong-model",
        &[
            "spins=&draws=1&pick=1",
            "spins=T&draws=30&pick=5",
            "spins=HTHTHTHTHTHTHTHTHTHTHTHTHTHTHTHTHTHTHTHTHTHTHT&stickiness=0",
            "spins=HHHHHHHHHHHHHHHHHHHHHHHHHHHHHHHHHHHHHHHHHHH&real=HT&mystery=hidden&stickiness=1&rounds=1000000",
        ],
    ),
    (
        "two-groups",
        &[
            "groups=0/0,0/0&draws=1&slid=1&margin=-1",
            "groups=0/1000000000,1000000000/1000000000&slid=0.7&margin=1&draws=40",
            "groups=1/2,3/1000000000&draws=0&slid=0.2",
        ],
    ),
    (
        "deciding",
        &[
            "frost=0&cost=0&damage=0&draws=1",
            "frost=1&cost=1000000000&damage=1000000000&accuracy=1",
            "frost=1e-12&cost=1&damage=1000000000&accuracy=0&draws=200",
        ],
    ),
    (
        "bandits",
        &[
            "pulls=A&draws=1&long=1",
            "pulls=CCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCC&draws=0&seed=4294967295",
        ],
    ),
    (
        "goals",
        &[
            "score=100,0&prior=gamma:100,0&draws=1&rate=6",
            "score=0,0&prior=gamma:0.05,1000000000000&draws=30&rate=0.1",
            "score=0,1&prior=gamma:0.05,0",
        ],
    ),
    (
        "measuring",
        &[
            "readings=&level=50&held=7",
            "readings=-1000000,1000000&noise=0.0001&prior=normal:0,1000000&level=99.9",
            "readings=1000000&noise=1000000&prior=normal:1000000,0.0001",
        ],
    ),
    ("peeking", &["draws=0", "draws=1&seed=4294967295", "draws=20"]),
    (
        "metropolis",
        &[
            "unknowns=16&stride=5&four=1&proposing=1&draws=1",
            "unknowns=2&stride=0.001&draws=0",
            "draws=300&four=1",
        ],
    ),
    (
        "fit-a-line",
        &[
            "points=0,0;0,0&slope=-1000&start=1000&draws=1&held=9",
            "points=9.9,0;10,10&draws=0",
            "points=0,10;5,0;10,10&draws=60",
        ],
    ),
    (
        "practice",
        &[
            "skill=conditional&seed=4294967295&work=91199|1|2|0!;0!;0!",
            "skill=test&help=setup&mix=1",
            "skill=table&seed=3&work=00000|||x!;0!;0!;0!;0!;;;;;9999999999999999999999999!",
            "skill=again&seed=5&work=01000|||",
            "skill=odds&help=none",
            "skill=decide&seed=2&work=01000|||",
            "skill=compare&seed=1&work=00000|||0!;0!;1!",
            "skill=predict&seed=4",
            "skill=beta&work=00000|||1/3;1!",
            "skill=reading&work=00000|||9!",
            "problem=2&help=table",
        ],
    ),
    (
        "homework",
        &[
            "set=table:6:6,reading:1:6&title=%3Cb%3E",
            "set=reading:2:6&student=%3Cb%3E&view=2",
            "set=odds:2:6&student=A&view=hand-in&work=31100|1|2|3!",
            "set=again:1:6&view=mark",
            "set=predict:1:6,reading:1:6&view=print",
            "table=priors%3D0,1%26likelihoods%3D1,1&view=set",
            "table=priors%3D0,1%26likelihoods%3D1,1&student=A&view=1",
        ],
    ),
    (
        "rate",
        &[
            "yes=0&interval=hdi&null=0.5&ahead=1&from=0.5&to=0.5",
            "yes=1&prior=beta:0.05,0.05&interval=at-least&level=99.9&null=1e-15&ahead=1000000&form=2",
            "yes=1000000000&no=1000000000&from=0.5&interval=hdi&null=0.9999999999&ahead=1000000&form=1",
            "yes=0&no=1000000000&to=1e-9&prior=beta:1000000000,0.05&interval=at-most&level=50&form=3",
            "yes=1000000000&prior=beta:0.5,0.5&outcome=%3Cb%3E&unit=%3D1&form=2",
            "yes=2&no=2&progress=0/1,1/2,2/3,2/4",
        ],
    ),
    (
        "compare",
        &[
            "groups=0/0,0/0&form=2",
            "groups=0/1,1/1&prior=beta:0.05,0.05&level=99.9&margin=-1&form=1",
            "groups=0/1000000000,1000000000/1000000000,0/0&better=lower&margin=1&pair=3,1&form=3",
            "groups=1/2,3/1000000000&name=A+very+long+name+for+a+group&name=A+very+long+name+too&outcome=%3Cb%3E",
            "groups=5/10,5/10,5/10,5/10&level=50",
            "groups=0/5,1/5,2/5,3/5,4/5,5/5,6/60,7/700,8/8000,999999999/1000000000&pair=10,9",
        ],
    ),
    (
        "counts",
        &[
            "groups=0/&form=1",
            "groups=0/1&form=2",
            "groups=3/,1/2&form=3",
            "groups=1000000000/0.000000001,0/1000000000000&prior=gamma:0.05,0&level=99.9&better=lower",
            "groups=0/1,0/1000,0/1,7/2,1000000000/3&prior=gamma:1000000000,1000000000000&form=2",
        ],
    ),
    (
        "fair-die",
        &[
            "faces=0,0",
            "faces=1,0,0&concentration=0.1&level=99.9",
            "faces=1000000000,0,0,0,0,0&name=%3Cb%3E",
            "faces=1000000000,1000000000,999999999&concentration=1000000",
        ],
    ),
];

pub fn every_step() -> Vec<Position> {
    COURSE.positions(0..COURSE.panels().count())
}

pub fn story_link(at: Position) -> String {
    format!("{}?step={}", COURSE.panel(at.place).prose.slug, COURSE.step(at).id)
}

/// Every step of every panel, with the story's data and with each of the extremes.
pub fn all_links() -> Vec<String> {
    let with_data = |start: String| {
        let own = OWN_EXTREMES.iter().find(|(slug, _)| start.starts_with(&format!("{slug}?")));
        own.map_or(EXTREMES, |own| own.1)
            .iter()
            .map(|data| format!("{start}&{data}"))
            .chain([start.clone()])
            .collect::<Vec<_>>()
    };
    every_step().into_iter().map(story_link).flat_map(with_data).collect()
}
