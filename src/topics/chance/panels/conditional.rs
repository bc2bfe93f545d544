//! Conditional probability as zooming in on part of an area diagram.

use crate::bayes::Prob;
use crate::chart::{Chart, Entrance, Mark, Point, Shape, Tone};
use crate::input::Chance;
use crate::panel::{Goal, Move, Panel, Scene};
use crate::topics::chance::data::Weather;
use crate::ui::controls::choice;
use crate::ui::rich::{strong, tint};
use crate::ui::{Figure, Rich, el, format};
use crate::{prose, rich};

prose!("conditional");

pub struct Conditional;

const RAINY: &str = "A: rainy";
const BOTH: &str = "Both";

struct Event<'a> {
    letter: char,
    word: &'static str,
    tone: Tone,
    chance: &'a Chance,
}

impl Event<'_> {
    fn formula(&self) -> String {
        format!("\\{}{{{}}}", self.tone.name(), self.letter)
    }
}

impl Panel for Conditional {
    type Data = Weather;
    type Step = Step;
    const KEYS: &[&str] = &["a", "b", "both", "swap"];

    fn story(_: Step) -> Weather {
        Weather::of_the_story()
    }

    fn goal(task: Try, scene: &Scene<Weather>) -> Goal {
        let weather = scene.data;
        let [rain_if_wind, wind_if_rain] = [weather.windy(), weather.rainy()]
            .map(|given| weather.given(given).unwrap_or(Prob::ZERO));
        let [rain, wind] = [rain_if_wind, wind_if_rain].map(format::rough_percent);
        let directions =
            format!("Now {wind} of rainy days are windy, and {rain} of windy days rainy.");
        let overlaps = !weather.both().prob().is_zero();
        match task {
            Try::Zoom => {
                let is_met = overlaps && rain_if_wind.ties_with(weather.rainy().prob());
                Goal::new(is_met, &[Move::Slide(BOTH, 0.12)])
            }
            Try::Swap => Goal::new(
                wind_if_rain.is_one() && rain_if_wind.value() < 0.25,
                &[Move::Slide(RAINY, 0.06)],
            )
            .near(directions),
            Try::Turn => Goal::new(
                overlaps && rain_if_wind.ties_with(wind_if_rain),
                &[Move::Slide(RAINY, 0.4)],
            )
            .near(directions),
        }
    }

    fn figure(step: Step, scene: &Scene<Weather>) -> Figure {
        let (weather, usually_swapped) = (scene.data, step == Step::Swap);
        let is_swapped = weather.swap.unwrap_or(usually_swapped);
        let rain =
            Event { letter: 'A', word: "rainy", tone: Tone::EventA, chance: weather.rainy() };
        let wind =
            Event { letter: 'B', word: "windy", tone: Tone::EventB, chance: weather.windy() };
        let (asked, given) = if is_swapped { (&wind, &rain) } else { (&rain, &wind) };
        let mut figure = Figure::new(takeaway(weather, asked, given));
        figure.show(diagram(weather, asked, given));
        figure.show_formula(&formula(weather, asked, given, step == Step::Turn));
        let sliders = [
            scene.chance_slider(RAINY, weather.rainy(), Weather::set_rainy),
            scene.chance_slider("B: windy", weather.windy(), Weather::set_windy),
            scene.chance_slider(BOTH, weather.both(), Weather::set_both),
        ];
        figure.control(el("div.row whole").children(sliders.iter().map(|slider| slider.view())));
        let swap = move |weather: &mut Weather| {
            weather.swap =
                weather.swap.is_none_or(|swap| swap == usually_swapped).then_some(!usually_swapped)
        };
        figure.control(choice("Swap", is_swapped, scene.change(swap)));
        figure
    }
}

fn takeaway(weather: &Weather, asked: &Event, given: &Event) -> Rich {
    let [asked_word, given_word] = [asked, given].map(|event| tint(event.tone, event.word));
    let Some(zoomed) = weather.given(given.chance) else {
        return rich!(
            "No day is {given_word}, so there is nothing to zoom in on, and the question has no answer.",
            given_word
        );
    };
    let [zoomed, overall] = [zoomed, asked.chance.prob()].map(|p| strong(format::rough_percent(p)));
    rich!(
        "Of the {given_word} days, {zoomed} are {asked_word}. Of all days, {overall} are.",
        given_word,
        zoomed,
        asked_word,
        overall
    )
}

fn formula(weather: &Weather, asked: &Event, given: &Event, turned_round: bool) -> String {
    let (a, b, show) = (asked.formula(), given.formula(), format::rough_percent);
    let (top, numbers) = match weather.given(asked.chance).filter(|_| turned_round) {
        Some(other_way) => (
            format!("P({b}|{a})×P({a})"),
            format!("{}×{}", show(other_way), show(asked.chance.prob())),
        ),
        None => (format!("P({a}~\\text{{and}}~{b})"), show(weather.both().prob())),
    };
    let rule = format!("P({a}|{b})=\\frac{{{top}}}{{P({b})}}");
    match given.chance.prob() {
        chance if chance.is_zero() => rule,
        chance => format!("{rule}=\\frac{{{numbers}}}{{{}}}", show(chance)),
    }
}

/// All days on the left, which a swap leaves alone. The given days fly out of it to fill the right.
fn diagram(weather: &Weather, asked: &Event, given: &Event) -> Chart {
    const RIGHT: f64 = 1.2;
    let (rainy, windy, both) = (weather.rainy().get(), weather.windy().get(), weather.both().get());
    let rain_if_wind = weather.given(weather.windy()).map_or(0.0, Prob::value);
    let rain_if_calm = if windy < 1.0 { (rainy - both) / (1.0 - windy) } else { 0.0 };
    let piece = |id: &str, tone: Tone, opacity: f64, from: Point, to: Point| {
        Mark::rectangle(Shape::Fill(opacity), tone, from, to).known_as(id)
    };
    let only_wind = piece("wind", Tone::EventB, 0.28, (0.0, rain_if_wind), (windy, 1.0));
    let only_rain = piece("rain", Tone::EventA, 0.28, (windy, 0.0), (1.0, rain_if_calm));
    let overlap = piece("both", Tone::Posterior, 0.9, (0.0, 0.0), (windy, rain_if_wind));

    let rain_outline = [
        (0.0, 0.0),
        (0.0, rain_if_wind),
        (windy, rain_if_wind),
        (windy, rain_if_calm),
        (1.0, rain_if_calm),
        (1.0, 0.0),
        (0.0, 0.0),
    ];
    // "Rainy" stands above the rain if there is room. On the dark overlap, words are light.
    let is_over_wind = windy > 0.68;
    let rain_top = if is_over_wind { rain_if_wind.max(rain_if_calm) } else { rain_if_calm };
    let legible = |tone: Tone, is_in_wind: bool| {
        if is_in_wind && rain_if_wind > 0.9 { Tone::Card } else { tone }
    };
    let [rain_tone, wind_tone] =
        [legible(Tone::EventA, is_over_wind), legible(Tone::EventB, windy > 0.3)];

    let mut marks = vec![
        only_wind.clone(),
        only_rain.clone(),
        overlap.clone(),
        Mark::rectangle(Shape::Faint, Tone::Ink, (0.0, 0.0), (1.0, 1.0)),
        Mark::new(Shape::Line, Tone::EventA, rain_outline.into()).known_as("A"),
        Mark::rectangle(Shape::Line, Tone::EventB, (0.0, 0.0), (windy, 1.0)).known_as("B"),
        Mark::text(Tone::Ink, (0.5, 1.09), "All days"),
        Mark::new(Shape::Caption, wind_tone, vec![(0.03, 0.93)]).labelled("windy"),
        Mark::text(rain_tone, (0.82, (rain_top + 0.07).min(0.93)), "rainy"),
    ];
    let named_inside =
        |left: f64, width: f64, height: f64, text: &str| match width > 0.3 && height > 0.14 {
            true => Mark::text(Tone::Card, (left + width / 2.0, height / 2.0), text),
            false => Mark::text(Tone::Ink, (left + width.max(0.3) / 2.0, -0.07), text),
        };
    marks.extend(
        (both > 0.0).then(|| named_inside(0.0, windy, rain_if_wind, "both").known_as("left")),
    );
    if let Some(share) = weather.given(given.chance) {
        // The windy strip stretches sideways, and the two rainy pieces upwards.
        let part = share.value();
        let (rest, corner, rest_from) = match given.tone {
            Tone::EventB => (&only_wind, (1.0, part), (0.0, part)),
            _ => (&only_rain, (part, 1.0), (part, 0.0)),
        };
        let zoomed = |source: &Mark, from: Point, to: Point| {
            let target = Mark::rectangle(
                source.shape,
                source.tone,
                (RIGHT + from.0, from.1),
                (RIGHT + to.0, to.1),
            );
            target
                .known_as(&format!("{} given {}", source.id, given.letter))
                .entering(Entrance::From(source.points.clone()))
        };
        marks.extend([
            zoomed(rest, rest_from, (1.0, 1.0)),
            zoomed(&overlap, (0.0, 0.0), corner),
            Mark::rectangle(Shape::Line, given.tone, (RIGHT, 0.0), (RIGHT + 1.0, 1.0)),
            Mark::text(Tone::Muted, (1.1, 0.5), "→"),
            Mark::text(given.tone, (RIGHT + 0.5, 1.09), &format!("Only {} days", given.word)),
            named_inside(RIGHT, corner.0, corner.1, &format::rough_percent(share))
                .known_as("right"),
        ]);
    }
    let [a, b, overlap] = [asked.chance, given.chance, weather.both()]
        .map(|chance| format::rough_percent(chance.prob()));
    let alternative = format!(
        "Of all days, {a} are {}, {b} are {} and {overlap} are both.",
        asked.word, given.word
    );
    Chart::diagram(alternative, (0.0, -0.14), (RIGHT + 1.0, 1.17), marks)
}
