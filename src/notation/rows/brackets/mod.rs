//! Reads lists as programming languages print them. Any kind of bracket nests, and commas are
//! optional.

mod find;
mod parser;
mod syntax;

pub(crate) use find::find_list;
pub(crate) use parser::parse_list;
