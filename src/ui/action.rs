//! Everything that the reader can do.

use super::Knob;
use crate::input::{AnyTopic, Data, Part, Refusal, Topic};
use std::rc::Rc;

type Alter<T> = dyn Fn(&mut T) -> Result<(), Refusal>;
type Apply = dyn Fn(&dyn AnyTopic) -> Result<Data, Refusal>;

/// A change to a panel's data. It runs on a copy of the latest data, so rapid clicks all count
/// and a refusal changes nothing.
#[derive(Clone)]
pub struct Edit {
    pub apply: Rc<Apply>,
    /// The result is the reader's own data, and not play with the story.
    pub is_own: bool,
    /// What was there is kept, and offered back.
    pub replaces: bool,
}

impl Edit {
    pub fn new<T: Topic>(change: Box<Alter<T>>) -> Self {
        let apply = move |data: &dyn AnyTopic| {
            let mut data = data.get::<T>().ok_or("That control belongs to another panel.")?.clone();
            change(&mut data)?;
            Ok(Rc::new(data) as Data)
        };
        Self { apply: Rc::new(apply), is_own: false, replaces: false }
    }

    pub fn own(self) -> Self {
        Self { is_own: true, ..self }
    }

    pub fn replacing(self) -> Self {
        Self { replaces: true, ..self }
    }
}

#[derive(Clone)]
pub enum Action {
    Change(Change),
    Go(Go),
    Task(Task),
    Look(Look),
    /// Something that only the browser can do.
    Ask(Request),
    /// Time has passed, so whatever is running goes on.
    Tick,
    Both(Rc<[Action; 2]>),
}

/// What happens to the data on screen.
#[derive(Clone)]
pub enum Change {
    /// One step of Undo.
    Edit(Edit),
    /// Like `Edit`, but refused text stays in its fields.
    Extend(Edit),
    /// Part of a drag on the named control. The whole drag is one Undo, and one refusal undoes it.
    Drag(&'static str, Edit),
    /// A keystroke in a field. `edit` takes in the whole text.
    Type {
        field: Rc<str>,
        text: Rc<str>,
        edit: Edit,
    },
    /// A slider has been let go. Further moves of it may still join the same Undo.
    Release,
    /// A drag or typing has ended.
    Settle,
    /// Repeats an edit until it is stopped with `None`. The whole run is one Undo.
    Play(Option<Edit>),
    Undo,
    Redo,
    /// Back to the story. What was there is kept.
    Reset,
    /// Brings back the kept work at this place on the shelf.
    Restore(usize),
    /// Takes a part of other data as the reader's own.
    Take(Part, Data),
}

#[derive(Clone, Copy)]
pub enum Go {
    Next,
    Back,
    /// To the story at this step of the panel.
    Step(usize),
    /// To this step of the panel, as Next would, so that own data stays.
    Onto(usize),
    /// To where the reader last was.
    Continue,
    /// To the panel of this name, with the prior and any own observations from this one.
    Carrying(&'static str),
    /// Whether Next and Back pass over the panels that show code.
    SkipCode(bool),
}

#[derive(Clone, Copy)]
pub enum Task {
    Choose(usize),
    Hint,
    ShowMe,
}

/// What is on view. None of it is data, or any part of Undo.
#[derive(Clone)]
pub enum Look {
    Turn(&'static Knob, f64),
    /// Like `Turn`, as part of a drag.
    Drag(&'static Knob, f64),
    /// Turns a knob slowly from one end to the other.
    Sweep(&'static Knob),
    More,
    Dialog(Option<Dialog>),
    Blank,
    Notice(Option<Notice>),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Dialog {
    Contents,
    Share,
    Import,
    Keys,
    Forget,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Notice {
    News(&'static str),
    Refusal(String),
    /// Code that the reader asked for could not be fetched.
    Unloaded,
}

#[derive(Clone)]
pub enum Request {
    /// The text, and what to say once it is copied.
    Copy(Rc<str>, &'static str),
    /// Copies a result for a report, with the page's link after it.
    Report(Rc<str>),
    /// Saves the chart at this place among the figure's results or, with `None`, all of its charts.
    SaveCharts(Option<usize>, Image),
    /// The table at this place among the figure's results.
    CopyTable(usize),
    SaveTable(usize),
    /// Copies a link to this fragment.
    CopyLink(Rc<str>),
    Print,
    Share,
    Present(bool),
    /// Starts presenting from the lesson's first step.
    PresentLesson,
    OpenNotes,
    RestartClock,
    /// Asks again for code that could not be fetched.
    Retry,
    Reload,
    Forget,
}

#[derive(Clone, Copy)]
pub enum Image {
    Png,
    Svg,
}

impl Action {
    pub fn and(self, then: impl Into<Self>) -> Self {
        Self::Both(Rc::new([self, then.into()]))
    }
}

macro_rules! actions_from {
    ($($kind:ident => $make:expr,)*) => {$(
        impl From<$kind> for Action {
            fn from(action: $kind) -> Self {
                $make(action)
            }
        }
    )*};
}

actions_from! {
    Change => Self::Change,
    Go => Self::Go,
    Task => Self::Task,
    Look => Self::Look,
    Request => Self::Ask,
    Edit => |edit| Self::Change(Change::Edit(edit)),
    Dialog => |dialog| Self::Look(Look::Dialog(Some(dialog))),
    Notice => |notice| Self::Look(Look::Notice(Some(notice))),
}
