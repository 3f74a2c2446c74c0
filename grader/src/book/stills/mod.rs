//! What each figure shows in print, and to a reader without JavaScript.

mod beyond;
mod board;
mod calls;
mod counting;
mod frames;
mod graph;
mod practice;
mod proving;
mod svg;
mod world;

pub use board::board;

use super::options;
use super::options::Options;
use anyhow::Result;

/// Draws a still as HTML on one line, and leaves in the options what the figure's script needs.
type Draw = fn(&mut Options) -> Result<String>;

const STILLS: [(&str, Draw); 27] = [
    ("filmstrip", frames::filmstrip),
    ("game", frames::game),
    ("calls", calls::calls),
    ("recursion", calls::recursion),
    ("doubling", counting::doubling),
    ("induction", counting::induction),
    ("legend", world::legend),
    ("tasks", calls::tasks),
    ("cycle", counting::cycle),
    ("binary", counting::binary),
    ("gray", counting::gray),
    ("ruler", counting::ruler),
    ("graph", graph::graph),
    ("search", graph::search),
    ("twice", frames::twice),
    ("tour", graph::tour),
    ("steps", frames::steps),
    ("split", counting::split),
    ("backup", world::backup),
    ("london", world::london),
    ("levels", beyond::levels),
    ("orders", beyond::orders),
    ("trails", beyond::trails),
    ("memo", beyond::memo),
    ("build", practice::build),
    ("drills", practice::drills),
    ("prove", proving::prove),
];

pub fn draw(name: &str, options: &mut Options) -> Result<String> {
    options::named("figure", name, &STILLS)?(options)
}

/// Pictures side by side, each over its label, wrapping where there is no room.
fn strip(frames: impl IntoIterator<Item = (String, String)>) -> String {
    let frame = |(picture, label)| format!("<div>{picture}{}</div>", note(label));
    let frames: String = frames.into_iter().map(frame).collect();
    format!(r#"<div class="st-strip">{frames}</div>"#)
}

/// A line of HTML under or between pictures.
fn note(text: impl std::fmt::Display) -> String {
    format!(r#"<p class="st-note">{text}</p>"#)
}
