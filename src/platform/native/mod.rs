//! The platform of a desktop computer.

pub(crate) mod files;
pub(crate) mod job;
pub(crate) mod python;
pub(crate) mod store;
pub(crate) mod worker;
