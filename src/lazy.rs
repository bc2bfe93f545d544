//! Values whose code and text are fetched when they are wanted. Without the `split` feature they are simply there.

use std::pin::Pin;
use std::sync::OnceLock;

pub type Fetching<T> = Pin<Box<dyn Future<Output = T>>>;

pub enum Lazy<T: 'static> {
    Linked(&'static T),
    Split(&'static Remote<T>),
}

pub struct Remote<T: 'static> {
    arrived: OnceLock<&'static T>,
    fetch: fn() -> Fetching<Option<&'static T>>,
}

/// A value that has yet to arrive, whatever its type.
pub trait Missing {
    /// False if its chunk could not be fetched. Another call tries again.
    fn fetch(&'static self) -> Fetching<bool>;
}

impl<T> Lazy<T> {
    pub fn get(&self) -> Option<&'static T> {
        match self {
            Self::Linked(value) => Some(value),
            Self::Split(remote) => remote.arrived.get().copied(),
        }
    }

    pub fn missing(&self) -> Option<&'static dyn Missing> {
        match *self {
            Self::Split(remote) if remote.arrived.get().is_none() => Some(remote),
            _ => None,
        }
    }
}

impl<T> Remote<T> {
    pub const fn new(fetch: fn() -> Fetching<Option<&'static T>>) -> Self {
        Self { arrived: OnceLock::new(), fetch }
    }
}

impl<T> Missing for Remote<T> {
    fn fetch(&'static self) -> Fetching<bool> {
        Box::pin(async { (self.fetch)().await.map(|value| self.arrived.set(value)).is_some() })
    }
}

/// `lazy!(name in chunk: Type = constant)`. Whatever only the constant leads to goes into that chunk.
#[cfg(feature = "split")]
macro_rules! lazy {
    ($name:ident in $chunk:ident: $type:ty = $value:expr) => {{
        use $crate::lazy::{Lazy, Remote};

        #[allow(non_snake_case)]
        mod split {
            use super::*;

            #[wasm_split_helpers::wasm_split($chunk, fallible)]
            pub fn $name() -> Result<&'static $type, wasm_split_helpers::SplitLoaderError> {
                static VALUE: $type = $value;
                Ok(&VALUE)
            }
        }
        static REMOTE: Remote<$type> =
            Remote::new(|| Box::pin(async { split::$name().await.ok() }));
        Lazy::Split(&REMOTE)
    }};
}

#[cfg(not(feature = "split"))]
macro_rules! lazy {
    ($name:ident in $chunk:ident: $type:ty = $value:expr) => {{
        static VALUE: $type = $value;
        $crate::lazy::Lazy::Linked(&VALUE)
    }};
}

pub(crate) use lazy;
