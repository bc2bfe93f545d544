//! What a panel is given to draw its figure from, and the controls that change its data.

use super::{Job, Simulation, Trials};
use crate::input::{AnyTopic, Chance, Notes, Records, Refusal, Topic, Value};
use crate::ui::action::{Change, Look};
use crate::ui::controls::{self, Slider};
use crate::ui::{Draft, Edit, Element, Knob, Scale, View, format};
use crate::words::grouped;
use std::any::Any;
use std::rc::Rc;

pub struct Scene<'a, D: ?Sized> {
    pub data: &'a D,
    /// The data before the last edit.
    pub previous: Option<&'a D>,
    /// The data is the reader's own, and not the story or play with it.
    pub is_own: bool,
    /// The step's task is done or has stepped aside, so the figure may show its answer.
    pub may_tell: bool,
    /// An edit is being repeated.
    pub is_playing: bool,
    pub view: &'a View,
    pub drafts: &'a [Draft],
    pub job: Option<&'a dyn Job>,
    pub notes: &'a Notes,
}

impl<'a> Scene<'a, dyn AnyTopic> {
    pub(super) fn typed<D: Topic>(&self) -> Scene<'a, D> {
        let Self { data, previous, is_own, may_tell, is_playing, view, drafts, job, notes } = *self;
        let data = data.get().expect("a panel's data comes from its own story or reader");
        Scene {
            data,
            previous: previous.and_then(|data| data.get()),
            is_own,
            may_tell,
            is_playing,
            view,
            drafts,
            job,
            notes,
        }
    }
}

impl<D: Topic> Scene<'_, D> {
    pub fn job<J: Job>(&self) -> Option<&J> {
        (self.job? as &dyn Any).downcast_ref()
    }

    /// What the panel's simulation has found so far.
    pub fn results<T: Trials>(&self) -> Rc<T> {
        self.job::<Simulation<T>>().map(|job| job.results.clone()).unwrap_or_default()
    }

    pub fn edit(&self, change: impl Fn(&mut D) -> Result<(), Refusal> + 'static) -> Edit {
        Edit::new(Box::new(change))
    }

    /// An edit that cannot be refused.
    pub fn change(&self, change: impl Fn(&mut D) + 'static) -> Edit {
        self.edit(move |data| {
            change(data);
            Ok(())
        })
    }

    /// A field for a setting.
    pub fn field(
        &self,
        name: &str,
        value: &str,
        set: impl Fn(&mut D, &str) -> Result<(), Refusal> + 'static,
    ) -> Element {
        Self::any_field(name, value, Rc::new(set), false)
    }

    /// A field for observations, which make the data the reader's own.
    pub fn data_field(
        &self,
        name: &str,
        value: &str,
        set: impl Fn(&mut D, &str) -> Result<(), Refusal> + 'static,
    ) -> Element {
        Self::any_field(name, value, Rc::new(set), true)
    }

    fn any_field(name: &str, value: &str, set: Rc<SetText<D>>, is_own: bool) -> Element {
        let edit = move |text: &str| {
            let (set, text) = (set.clone(), text.to_owned());
            Edit { is_own, ..Edit::new(Box::new(move |data| set(data, &text))) }
        };
        controls::field(name, value, Rc::new(edit))
    }

    pub fn slider(
        &self,
        label: &'static str,
        scale: Scale,
        value: f64,
        shown: String,
        set: fn(&mut D, f64),
    ) -> Slider {
        let action = move |value: f64| {
            let change = move |data: &mut D| {
                set(data, value);
                Ok(())
            };
            Change::Drag(label, Edit::new(Box::new(change))).into()
        };
        Slider { label, scale, value, shown, action: Rc::new(action) }
    }

    pub fn chance_slider(
        &self,
        label: &'static str,
        chance: &Chance,
        set: fn(&mut D, f64),
    ) -> Slider {
        self.slider(label, Scale::Percent, chance.get(), format::setting(chance.prob()), set)
    }

    /// A row of buttons that sets a yes-or-no setting. `labels` name no and yes.
    pub fn switch(&self, labels: [&str; 2], is_on: bool, set: fn(&mut D, bool)) -> Element {
        let side = |on: bool| {
            let change = self.change(move |data| set(data, on));
            controls::choice(labels[usize::from(on)], on == is_on, change)
        };
        controls::segments(vec![side(false), side(true)])
    }

    /// Once both records hold something, a way to switch between them. `labels` name the simulated
    /// one and the real one, and `size` counts a record.
    pub fn record_switch<T: Value + Default + PartialEq>(
        &self,
        records: &Records<T>,
        labels: [&str; 2],
        size: fn(&T) -> u64,
        show_simulated: fn(&mut D, bool),
    ) -> Option<Element> {
        let simulated = records.simulated().filter(|_| size(records.real()) > 0)?;
        let side = |name: &str, record: &T, is_simulated: bool| {
            let label = format!("{name} ({})", grouped(size(record)));
            controls::choice(
                &label,
                records.cover().is_some() == is_simulated,
                self.change(move |data| show_simulated(data, is_simulated)),
            )
        };
        Some(controls::segments(vec![
            side(labels[0], simulated, true),
            side(labels[1], records.real(), false),
        ]))
    }

    /// A slider for view state that runs from 0 to 1.
    pub fn knob_slider(&self, label: &'static str, knob: &'static Knob, shown: String) -> Slider {
        let action = Rc::new(move |value: f64| Look::Drag(knob, value).into());
        Slider { label, scale: Scale::Percent, value: self.view.get(knob), shown, action }
    }
}

type SetText<D> = dyn Fn(&mut D, &str) -> Result<(), Refusal>;
