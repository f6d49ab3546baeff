//! The keyboard. One table of bindings feeds both the keys and the help.

mod bindings;
mod key;
mod lookup;

pub(crate) use bindings::{BINDINGS, Binding, Scope};
pub(crate) use key::Key;
pub(crate) use lookup::{action_for, key_for};
