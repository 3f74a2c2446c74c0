//! The commands that read and write move lists, and the one that checks a proof.

mod commands;
#[cfg(unix)]
mod programs;
mod proofs;
mod reports;
