//! The link format: `#/panel?key=value&…`. It is this product's file format; see `docs/links.md`.

use super::{Course, Origin, Position, State};
use crate::input::{Query, Refusal, Whole, limits, number, require};
use crate::panel::Entry;
use crate::ui::View;
use crate::words::quoted;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Mode {
    #[default]
    Reading,
    Embedded,
    Presenting,
    Notes,
}

const MODES: [(Mode, &str); 3] =
    [(Mode::Embedded, "embed"), (Mode::Notes, "notes"), (Mode::Presenting, "present")];

pub struct Link {
    pub at: Position,
    pub state: State,
    pub view: View,
    pub mode: Mode,
    /// The choice that it makes in the step's question.
    pub guess: Option<usize>,
    /// Why `state` is the story's and not the link's.
    pub fault: Option<Refusal>,
}

/// The panel's name, and the pairs.
fn halves(fragment: &str) -> (&str, &str) {
    let route = fragment.trim_start_matches('#');
    let (path, pairs) = route.split_once('?').unwrap_or((route, ""));
    (path.trim_matches('/'), pairs)
}

/// The panel that a link names. Finding it takes none of the panel's code.
pub fn place(course: &Course, fragment: &str) -> Option<usize> {
    match halves(fragment).0 {
        "" => Some(0),
        slug => course.place_of(slug),
    }
}

/// Likewise the step, for a link that gives it by name.
pub fn position(course: &Course, fragment: &str) -> Option<Position> {
    let (place, query) = (place(course, fragment)?, Query::parse(halves(fragment).1));
    Some(Position { place, step: course.panel(place).prose.step_named(query.text("step")?)? })
}

fn mode_in(query: &Query) -> Mode {
    let asked = MODES.iter().find(|(_, key)| query.all(key).contains(&"1"));
    asked.map_or(Mode::Reading, |mode| mode.0)
}

pub fn mode(fragment: &str) -> Mode {
    mode_in(&Query::parse(if fragment.len() > limits::LINK { "" } else { halves(fragment).1 }))
}

/// Fails only when the link names no panel, or one whose code has not arrived.
pub fn read(course: &Course, fragment: &str) -> Result<Link, Refusal> {
    let (slug, rest) = halves(fragment);
    let unknown = || {
        Refusal::Rule(format!(
            "There is no panel called {}. Pick one from the contents.",
            quoted(slug)
        ))
    };
    let place = place(course, fragment).ok_or_else(unknown)?;
    let panel = course.panel(place);
    require(panel.has_arrived(), "That panel has not loaded yet.")?;
    let fits = limits::at_most(fragment.len() as u64, limits::LINK as u64, "characters for a link");
    let query = Query::parse(if fits.is_ok() { rest } else { "" });
    let mode = mode_in(&query);
    let step = fits.and_then(|()| step(course, panel, &query));
    let at = Position { place, step: step.as_ref().map_or(panel.prose.landing, |(step, _)| *step) };
    let contents =
        || Ok((state(panel, at.step, step?.1, &query)?, View::read(panel.code().knobs, &query)?));
    let ((state, view), fault) = match contents() {
        Ok(contents) => (contents, None),
        Err(why) => ((State::story(panel, at.step), View::default()), Some(why)),
    };
    let guess = query
        .get("guess", Whole::<0, 9>::near(0))
        .ok()
        .and_then(|guess| guess.get().checked_sub(1));
    Ok(Link { at, state, view, mode, guess: guess.filter(|_| course.step(at).takes_guess), fault })
}

/// The step, and any pairs in which its story differed when the link was made.
fn step(course: &Course, panel: &Entry, query: &Query) -> Result<(usize, Query), Refusal> {
    let Some(text) = query.text("step") else {
        let has_view = panel.code().knobs.iter().any(|knob| query.has_any(&[knob.key]));
        let has_guess =
            query.has_any(&["guess"]) && panel.prose.steps.iter().any(|step| step.takes_guess);
        let has_data = query.has_any(panel.code().keys) || has_view || has_guess;
        return Ok((if has_data { panel.prose.landing } else { 0 }, Query::default()));
    };
    let names: Vec<&str> = panel.prose.steps.iter().map(|step| step.id).collect();
    let frozen = course.numbered_steps.iter().find(|(slug, _)| *slug == panel.prose.slug);
    let numbered = number::natural(text).and_then(|number| {
        frozen.map_or(&names[..], |row| row.1).get(usize::try_from(number).ok()?)
    });
    let refusal =
        || query.blame("step", Refusal::not_allowed(text, &format!("one of {}", names.join(", "))));
    let (name, old_story) =
        numbered.map_or((text, ""), |entry| entry.split_once('?').unwrap_or((entry, "")));
    Ok((panel.prose.step_named(name).ok_or_else(refusal)?, Query::parse(old_story)))
}

/// Lays the link's data over the story's.
fn state(panel: &Entry, step: usize, old_story: Query, query: &Query) -> Result<State, Refusal> {
    let mut given = query.clone();
    given.retain(&|key, _| panel.code().keys.contains(&key));
    if given.is_empty() && old_story.is_empty() {
        return Ok(State::story(panel, step));
    }
    let is_own = !given.is_empty() && query.text("play") != Some("1");
    let (mut all, observes) =
        ((panel.code().story)(step).query(), given.has_any(panel.code().observed));
    all.append(old_story);
    all.retain(&|key, _| {
        !(given.has_any(&[key]) || (observes && panel.code().observed.contains(&key)))
    });
    all.append(given);
    State::new(panel, step, (panel.code().read)(&all)?, is_own)
}

pub fn write(course: &Course, at: Position, state: &State, view: &View, mode: Mode) -> String {
    let (prose, mut turned) = (course.panel(at.place).prose, Query::default());
    view.write(&mut turned);
    let mut pairs = vec![state.query.to_string(), turned.encode()];
    pairs.retain(|pairs| !pairs.is_empty());
    if at.step > 0 || (prose.steps.len() > 1 && !pairs.is_empty()) {
        pairs.insert(0, format!("step={}", prose.steps[at.step].id));
    }
    pairs.extend((state.origin == Origin::Play).then(|| "play=1".to_owned()));
    pairs.extend(MODES.iter().filter(|known| known.0 == mode).map(|(_, key)| format!("{key}=1")));
    ["#/", prose.slug, if pairs.is_empty() { "" } else { "?" }, &pairs.join("&")].concat()
}

/// The plainest link to this state.
pub fn to_state(course: &Course, at: Position, state: &State) -> String {
    write(course, at, state, &View::default(), Mode::Reading)
}

pub fn to_story(course: &Course, at: Position) -> String {
    match at.step {
        0 => format!("#/{}", course.panel(at.place).prose.slug),
        _ => to_step(course, at),
    }
}

/// A link that names its step, even the first.
pub fn to_step(course: &Course, at: Position) -> String {
    format!("#/{}?step={}", course.panel(at.place).prose.slug, course.step(at).id)
}

/// The file of the panel that a link names.
pub fn page_file(link: &str) -> String {
    format!("{}.html", halves(link).0)
}

/// A link's address within the site. The story's first step needs no fragment.
pub fn page_address(link: &str) -> String {
    page_file(link) + if halves(link).1.is_empty() { "" } else { link }
}
