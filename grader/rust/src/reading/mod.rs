//! Reads Rust into the engine's model.

mod body;
mod declarations;
mod functions;
mod inference;
mod leaves;
mod library;
mod operations;

pub use functions::model;
