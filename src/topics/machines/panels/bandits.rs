//! A game to play, a player to watch, and a tournament between two ways of playing.

use crate::chart::{Axis, Chart, Mark, Span, Ticks, Tone};
use crate::panel::{Goal, Job, Move, Panel, Scene, Simulation};
use crate::topics::machines::data::SHORT_GAME;
use crate::topics::machines::model::{BINS, MACHINES, Player, Record, Tournament, highest};
use crate::topics::machines::{Casino, floor};
use crate::ui::controls::{button, main_button};
use crate::ui::pile::Bins;
use crate::ui::rich::{number, strong, tint};
use crate::ui::{Element, Figure, Picture, Rich, el, format};
use crate::words::counted;
use crate::{prose, rich};

prose!("bandits");

pub struct Bandits;

const PULL: [&str; 3] = ["Pull A", "Pull B", "Pull C"];
const TEN_TURNS: &str = "Ten turns";
const LONG: &str = "500 pulls";
const GAMES: usize = 1000;
/// By `Player`.
const PLAYERS: [(&str, Tone); 2] = [("Greedy", Tone::Likelihood), ("Thompson", Tone::Yours)];

impl Panel for Bandits {
    type Data = Casino;
    type Step = Step;
    const KEYS: &[&str] = &["pulls", "long", "draws", "seed"];

    fn story(step: Step) -> Casino {
        match step {
            Step::Play => Casino::new(1, 0),
            Step::Draw | Step::Thousand => Casino::new(16, 0),
            Step::Longer => Casino::new(16, GAMES),
        }
    }

    fn job(step: Step, casino: &Casino, running: Option<Box<dyn Job>>) -> Option<Box<dyn Job>> {
        let games = if step >= Step::Thousand { casino.games.count() } else { 0 };
        Simulation::<Tournament>::towards((casino.game_length(), casino.games.seed), games, running)
    }

    fn goal(task: Try, scene: &Scene<Casino>) -> Goal {
        let is_over = scene.data.pulls_left() == 0;
        match task {
            Try::Play => Goal::searching(is_over, || {
                let mut casino = Self::story(Step::Play);
                casino.let_thompson_play(SHORT_GAME);
                casino.pulls().iter().map(|&machine| Move::Press(PULL[machine])).collect()
            }),
            Try::Draw => Goal::pressing(is_over, TEN_TURNS, SHORT_GAME / 10),
            Try::Longer => {
                let played = scene.results::<Tournament>().0[0].shares.total();
                Goal::pressing(scene.data.is_long && played == GAMES as u64, LONG, 1)
            }
        }
    }

    fn figure(step: Step, scene: &Scene<Casino>) -> Figure {
        match step {
            Step::Play | Step::Draw => one_game(scene, step == Step::Draw),
            Step::Thousand | Step::Longer => tournament(scene, step == Step::Longer),
        }
    }
}

fn one_game(scene: &Scene<Casino>, is_watched: bool) -> Figure {
    let (casino, game) = (scene.data, scene.data.game());
    let (last, is_over) = (casino.pulls().last().copied(), casino.pulls_left() == 0);
    let turn = casino.pulls().len().checked_sub(1).filter(|_| is_watched);
    // A pull that came from elsewhere, such as a link, was not hers.
    let drawn = turn.map(|turn| (casino.draws_after(turn), turn));
    let drawn = drawn.filter(|&(rates, _)| Some(highest(rates)) == last);
    let mut figure = Figure::new(game_so_far(casino, is_watched));
    figure.show(floor::beliefs(&game, drawn, is_over));
    let machine = |machine: usize| -> Element {
        let [picture, tally] =
            floor::machine(&game, machine, (last == Some(machine)).then_some(game.has_paid));
        let pull = scene.change(move |casino| casino.pull(machine));
        let holder = match is_watched {
            true => el("div"),
            false => el("button").presses(PULL[machine], pull).available(!is_over),
        };
        el("div").child(holder.child(picture)).child(tally)
    };
    figure.show(el("div.machines").children((0..MACHINES.len()).map(machine)));
    if is_watched {
        let turns = |turns: usize| scene.change(move |casino| casino.let_thompson_play(turns));
        figure.control(main_button("One turn", turns(1)).available(!is_over));
        figure.control(button(TEN_TURNS, turns(10)).available(!is_over));
    }
    let again = button("New game", scene.change(Casino::start_again).replacing());
    figure.control_if(!is_watched, again);
    figure
}

fn game_so_far(casino: &Casino, is_watched: bool) -> Rich {
    let game = casino.game();
    let name = |machine: usize| tint(floor::TONES[machine], MACHINES[machine].to_string());
    let won = strong(number("won", game.winnings() as f64, format!("€{}", game.winnings())));
    let (who, has) = if is_watched { ("She", "has") } else { ("You", "have") };
    match (casino.pulls().last(), casino.pulls_left() as u64) {
        (None, _) => "Nothing is known about any machine, so all three curves are flat.".into(),
        (_, 0) => {
            let best = highest(game.rates);
            rich!(
                "{who} won {won}. Someone who knew that {best} was best would average €{most}.",
                who,
                won,
                best = name(best),
                most = format::fixed(game.rates[best] * SHORT_GAME as f64, 0)
            )
        }
        (Some(&last), left) => rich!(
            "{last} {outcome}. {who} {has} won {won}, with {left} left.",
            last = name(last),
            outcome = if game.has_paid { "paid" } else { "did not pay" },
            who,
            has,
            won,
            left = counted(left, "pull")
        ),
    }
}

fn tournament(scene: &Scene<Casino>, offers_length: bool) -> Figure {
    let (casino, results) = (scene.data, scene.results::<Tournament>());
    let games = results.0[0].shares.total();
    let average = |player: Player, stat: &str| {
        let mean = results.0[player as usize].winnings as f64 / games as f64;
        tint(PLAYERS[player as usize].1, number(stat, mean, format!("€{mean:.2}")))
    };
    let mut figure = Figure::new(match games {
        0 => "No game has been played yet.".into(),
        _ => rich!(
            "Over {games} of {pulls} pulls, Greedy averages {greedy} and Thompson {thompson}.",
            games = counted(games, "game"),
            pulls = casino.game_length().to_string(),
            greedy = average(Player::Greedy, "greedy"),
            thompson = average(Player::Thompson, "thompson"),
        ),
    });
    let tallest = results.0.iter().map(|record| record.shares.tallest()).max().unwrap_or(0);
    let pile = |(player, record): (usize, &Record)| shares(record, PLAYERS[player], tallest);
    figure.show(el("div.pair-of-charts").children(results.0.iter().enumerate().map(pile)));
    let play = scene.edit(|casino| {
        if casino.games.count() > 0 {
            casino.games.start_again();
        }
        casino.games.add(GAMES, "games")
    });
    if offers_length {
        figure.control(
            scene.switch(["50 pulls", LONG], casino.is_long, |casino, on| casino.is_long = on),
        );
        figure.control_if(casino.games.count() < GAMES, button("Play 1,000 games", play));
    } else {
        figure.control(main_button("Play 1,000 games", play));
    }
    figure
}

/// `tallest` is the highest bar of either player's, so that the two piles share a scale.
fn shares(record: &Record, (name, tone): (&str, Tone), tallest: u32) -> Picture {
    let (pile, apart) = (&record.shares, 1.0 / BINS as f64);
    let colour = |bin: usize| if bin == 0 { Tone::Triangle } else { tone };
    let top = f64::from(tallest.max(1)) / f64::from(pile.tallest().max(1));
    let under_caption = (0.5, 0.6 * top);
    let mut marks = pile.marks(Bins { first: apart / 2.0, apart }, under_caption, &colour);
    let caption = match pile.total() {
        0 => name.to_owned(),
        games => {
            format!("{name}: stuck in {} of {}", pile.count(|bin| bin == 0), counted(games, "game"))
        }
    };
    marks.push(Mark::text(tone, (0.44, top), &caption));
    let x = Axis::new("Share of pulls on the best machine", Span::UNIT, Ticks::Percent);
    let chart = Chart::new(format!("{caption}."), x, Axis::hidden(0.0, top), marks);
    Picture::new("chart short", pile.introduced(chart, "Games"))
}
