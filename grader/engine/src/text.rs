//! Text for people, and digests of it.

pub use hanoi_core::text::*;

use sha2::{Digest, Sha256};

/// A short name for some bytes, which no other bytes will be found to share.
pub fn digest(bytes: impl AsRef<[u8]>) -> String {
    hex::encode(&Sha256::digest(bytes)[..16])
}

/// A method's name without its type's, as `height` is of `Tree::height` and of `Tree.height`.
pub fn last_name(name: &str) -> &str {
    name.rsplit([':', '.']).next().unwrap_or(name)
}

pub fn is_in_a_name(sign: char) -> bool {
    sign.is_alphanumeric() || sign == '_'
}

pub fn how_often(times: usize) -> String {
    match times {
        0 => "never".to_owned(),
        1 => "once".to_owned(),
        2 => "twice".to_owned(),
        _ => format!("{times} times"),
    }
}
