//! One of an exercise's functions, with arguments for it.

use crate::exercise::{Effort, Exercise};
use crate::interface::{Signature, Type, Value};
use crate::source::Map;
use crate::wire::{Answer, Cause, Counts, End, Wire};
use hanoi_kit::Board;
use std::fmt::{self, Debug};

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Call {
    pub function: String,
    /// The board, for a function that takes a tower.
    pub start: Option<Board>,
    /// The arguments as a student would write them.
    pub shown: Vec<String>,
    /// Whether what it prints is its answer.
    pub prints: bool,
    /// How many of the last arguments are for the function that it returns.
    applied: usize,
    arguments: Vec<u8>,
}

impl Call {
    pub fn to(function: &str) -> Call {
        Call {
            function: function.to_owned(),
            start: None,
            shown: Vec::new(),
            prints: false,
            applied: 0,
            arguments: Vec::new(),
        }
    }

    /// A call with a value for each parameter.
    pub fn of(exercise: &Exercise, function: &Signature, values: &[Value]) -> Call {
        let mut call = Call {
            prints: function.prints,
            applied: function.applied,
            ..Call::to(&function.name)
        };
        for (parameter, value) in function.parameters.iter().zip(values) {
            if parameter.kind == Type::Tower {
                call.start = Some(value.board());
            } else {
                exercise
                    .interface
                    .types
                    .put(&parameter.kind, value, &mut call.arguments);
                call.shown.push(exercise.show(&parameter.kind, value));
            }
        }
        call
    }

    /// Passes a value. A slice is passed as a `Vec`.
    pub fn with(mut self, argument: impl Wire + Debug) -> Call {
        argument.put(&mut self.arguments);
        self.shown.push(format!("{argument:?}"));
        self
    }

    /// Passes a `&mut Tower` that holds this board.
    pub fn on(mut self, board: &Board) -> Call {
        self.start = Some(board.clone());
        self
    }

    /// Passes values that are bytes already, and are not shown.
    pub fn with_bytes(mut self, bytes: &[u8]) -> Call {
        self.arguments.extend(bytes);
        self
    }

    /// The arguments as the harness reads them, the board first.
    pub fn bytes(&self) -> Vec<u8> {
        let mut bytes = Vec::new();
        self.start.iter().for_each(|board| board.put(&mut bytes));
        bytes.extend(&self.arguments);
        bytes
    }
}

/// Long arguments are cut short, but for the alternate form, `{:#}`.
impl fmt::Display for Call {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let most = if f.alternate() { usize::MAX } else { 150 };
        let list = |arguments: &[String]| crate::text::clipped(&arguments.join(", "), most);
        let (own, applied) = self.shown.split_at(self.shown.len() - self.applied);
        write!(f, "{}({})", self.function, list(own))?;
        match applied {
            [] => Ok(()),
            _ => write!(f, "({})", list(applied)),
        }
    }
}

impl Counts {
    pub fn effort(self) -> Effort {
        Effort {
            steps: self.steps,
            calls: self.recursive_calls,
            depth: self.recursive_depth,
        }
    }
}

impl Answer {
    /// The answer of a call of which nothing is known but how it ended.
    pub fn only(end: End) -> Answer {
        Answer {
            end,
            moves: Vec::new(),
            printed: String::new(),
            mark: 0,
            cpu_micros: 0,
            events: Vec::new(),
            counts: Counts::default(),
            passed: Vec::new(),
        }
    }

    /// A fault that no guard saw is taken for a stack overflow, which holds only of safe code.
    pub fn allowing_for_unsafe(mut self, map: &Map) -> Answer {
        if map.has_unsafe && matches!(self.end, End::Runaway { depth: 0 }) {
            let how = "crashed the whole program, by a fault in `unsafe` code or a stack overflow";
            self.end = End::Vanished { how: how.into() };
        }
        self
    }

    pub fn has_returned(&self) -> bool {
        matches!(self.end, End::Returned { .. })
    }

    /// Whether it returned, even if with a value of the wrong type.
    pub fn has_given_a_value(&self) -> bool {
        matches!(self.end, End::Returned { .. } | End::Misfit { .. })
    }

    /// Whether it gave a value or panicked, and so was not stopped.
    pub fn has_ended(&self) -> bool {
        self.has_given_a_value() || self.end.cause().is_some()
    }
}

impl End {
    /// How a call ends whose process exits with no answer.
    pub fn exited(status: i32) -> End {
        const WINDOWS_STACK_OVERFLOW: i32 = 0xC000_00FD_u32 as i32;
        match status {
            WINDOWS_STACK_OVERFLOW => End::Runaway { depth: 0 },
            _ => End::Vanished {
                how: format!("ended the whole program, with exit status {status}"),
            },
        }
    }

    pub fn signalled(signal: i32) -> End {
        const SEGMENTATION_FAULT: i32 = 11;
        match signal {
            // Safe code faults only when it overflows a stack that no guard was watching.
            SEGMENTATION_FAULT => End::Runaway { depth: 0 },
            _ => End::Vanished {
                how: format!("crashed the whole program, with signal {signal}"),
            },
        }
    }

    pub fn cause(&self) -> Option<&Cause> {
        match self {
            End::Panicked { cause, .. } => Some(cause),
            _ => None,
        }
    }

    /// Whether a number grew too large for its type. One that went below 0 is another matter.
    pub fn is_overflow(&self) -> bool {
        matches!(self.cause(), Some(Cause::Overflow | Cause::Shift))
    }

    /// Whether the call used up its time, its stack or its memory.
    pub fn is_exhaustion(&self) -> bool {
        match self {
            End::OutOfTime { .. } | End::Runaway { .. } | End::OutOfMemory => true,
            _ => self.cause() == Some(&Cause::TooLarge),
        }
    }
}
