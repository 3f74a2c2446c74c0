//! The kinds of failure, and everything that a piece of advice can be about.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum FailureKind {
    CompileError,
    /// A function is missing, or is declared otherwise than in the stub.
    Signature,
    Panic,
    /// The code ended or crashed its whole process.
    EarlyExit,
    RunawayRecursion,
    Timeout,
    OutOfMemory,
    IllegalMove,
    Unfinished,
    Longer,
    #[default]
    WrongValue,
    NotRecursive,
    Recursive,
    Proof,
    /// The function only hands its work to another of the exercise's.
    Borrowed,
}

impl FailureKind {
    /// Those that an exercise's advice can be about. The others bring their own.
    const ADVISED: [FailureKind; 12] = [
        Self::Panic,
        Self::EarlyExit,
        Self::RunawayRecursion,
        Self::Timeout,
        Self::OutOfMemory,
        Self::IllegalMove,
        Self::Unfinished,
        Self::Longer,
        Self::WrongValue,
        Self::NotRecursive,
        Self::Recursive,
        Self::Borrowed,
    ];

    /// Its name in JSON, which is also its topic of advice.
    pub fn name(self) -> &'static str {
        match self {
            FailureKind::CompileError => "compile-error",
            FailureKind::Signature => "signature",
            FailureKind::Panic => "panic",
            FailureKind::EarlyExit => "early-exit",
            FailureKind::RunawayRecursion => "runaway-recursion",
            FailureKind::Timeout => "timeout",
            FailureKind::OutOfMemory => "out-of-memory",
            FailureKind::IllegalMove => "illegal-move",
            FailureKind::Unfinished => "unfinished",
            FailureKind::Longer => "longer",
            FailureKind::WrongValue => "wrong-value",
            FailureKind::NotRecursive => "not-recursive",
            FailureKind::Recursive => "recursive",
            FailureKind::Proof => "proof",
            FailureKind::Borrowed => "borrowed",
        }
    }
}

/// Declares [`Topic`] and its names together, so that each has one.
macro_rules! topics {
    ($($(#[$about:meta])* $topic:ident = $name:literal,)*) => {
        /// What the evidence shows. An `[[advice]]` names these under `when`.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Topic {
            Failure(FailureKind),
            $($(#[$about])* $topic,)*
        }

        impl Topic {
            /// The names that `when` may have.
            pub fn names() -> Vec<&'static str> {
                [&[$($name),*], &FailureKind::ADVISED.map(FailureKind::name)[..]].concat()
            }

            pub fn name(self) -> &'static str {
                match self {
                    Topic::Failure(kind) => kind.name(),
                    $(Topic::$topic => $name,)*
                }
            }
        }
    };
}

topics! {
    BaseCase = "base-case",
    SmallerCall = "smaller-call",
    RemainingWork = "remaining-work",
    /// The smaller calls, or the work beside them.
    Step = "step",
    Overflow = "overflow",
    Shift = "shift",
    PastZero = "past-zero",
    Underflow = "underflow",
    EndlessLoop = "endless-loop",
    RepeatedCalls = "repeated-calls",
    TooDeep = "too-deep",
    Printed = "printed",
    Xor = "xor",
    MissingReturn = "missing-return",
    UnusedResult = "unused-result",
    ChangedCopy = "changed-copy",
    NotRestored = "not-restored",
    MemoKey = "memo-key",
    LostItem = "lost-item",
    WrittenIn = "written-in",
    OnTop = "on-top",
    OneMove = "one-move",
    Clearing = "clearing",
    LargestDisk = "largest-disk",
    Finishing = "finishing",
    Direction = "direction",
    SmallestDisk = "smallest-disk",
    OtherMove = "other-move",
}
