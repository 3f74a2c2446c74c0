//! A setting that may be written as a number or as text.

use serde::Deserialize;

#[derive(Deserialize)]
#[serde(untagged, expecting = "expected a number, or text in quotes")]
pub enum Text {
    Number(i64),
    Words(String),
}

impl From<Text> for String {
    fn from(text: Text) -> String {
        match text {
            Text::Number(number) => number.to_string(),
            Text::Words(words) => words,
        }
    }
}
