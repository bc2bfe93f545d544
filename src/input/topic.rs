//! What every topic's data can do, and the same with its type erased.

use super::{Notes, Query, Refusal};
use std::any::Any;
use std::rc::Rc;

/// A part of the data that the reader can take from one step or panel to another.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Part {
    Observations,
    Prior,
}

/// The two halves of "Your spins: 160 heads, 90 tails".
pub struct Summary {
    pub noun: &'static str,
    pub detail: String,
}

/// All that a reader can supply on one subject. No public method may leave it invalid.
pub trait Topic: Clone + PartialEq + 'static {
    /// The keys that hold observations. They go together: given one, the missing ones are empty.
    const OBSERVED: &'static [&'static str] = &[];

    /// A key that is absent takes its usual value.
    fn read(query: &Query) -> Result<Self, Refusal>;

    /// Writes every setting, usual or not. Links leave out those that they do not need.
    fn write(&self, query: &mut Query);

    fn summary(&self) -> Summary;

    /// What follows "my" in an offer of this part, such as "12 spins". `None` if there is none.
    fn name_of(&self, _part: Part) -> Option<String> {
        None
    }

    fn take(&mut self, _part: Part, _from: &Self) {}

    /// Called after each change, to note what should outlast this data.
    fn remember(&self, _notes: &mut Notes) {}
}

pub type Data = Rc<dyn AnyTopic>;

pub trait AnyTopic: Any {
    fn query(&self) -> Query;
    fn equals(&self, other: &dyn AnyTopic) -> bool;
    fn describe(&self) -> Summary;
    fn take_notes(&self, notes: &mut Notes);
    fn part_name(&self, part: Part) -> Option<String>;
    /// This data with another's part. `None` if that changes nothing, or is of another topic.
    fn with(&self, part: Part, from: &dyn AnyTopic) -> Option<Data>;
}

impl dyn AnyTopic {
    pub fn get<T: Topic>(&self) -> Option<&T> {
        (self as &dyn Any).downcast_ref()
    }
}

impl<T: Topic> AnyTopic for T {
    fn query(&self) -> Query {
        let mut query = Query::default();
        self.write(&mut query);
        query
    }

    fn equals(&self, other: &dyn AnyTopic) -> bool {
        other.get() == Some(self)
    }

    fn describe(&self) -> Summary {
        self.summary()
    }

    fn take_notes(&self, notes: &mut Notes) {
        self.remember(notes);
    }

    fn part_name(&self, part: Part) -> Option<String> {
        self.name_of(part)
    }

    fn with(&self, part: Part, from: &dyn AnyTopic) -> Option<Data> {
        let (from, mut changed) = (from.get()?, self.clone());
        changed.take(part, from);
        (changed != *self).then(|| Rc::new(changed) as Data)
    }
}

/// For a page that has no data.
impl Topic for () {
    fn read(_: &Query) -> Result<Self, Refusal> {
        Ok(())
    }

    fn write(&self, _: &mut Query) {}

    fn summary(&self) -> Summary {
        Summary { noun: "data", detail: String::new() }
    }
}
