//! Text for people, and digests of it.

pub use hanoi_core::text::*;

use sha2::{Digest, Sha256};

/// A short name for some bytes, which no other bytes will be found to share.
pub fn digest(bytes: impl AsRef<[u8]>) -> String {
    hex::encode(&Sha256::digest(bytes)[..16])
}
