//! The sections of the book that explain a compiler's error, and Python's spellings under each.

pub const FUNCTIONS: &str = "rust#functions";
pub const VARIABLES: &str = "rust#variables";
pub const NUMBERS: &str = "rust#numbers";
pub const CONDITIONS: &str = "rust#conditions";
pub const LOOPS: &str = "rust#loops";
pub const PRINTING: &str = "rust#printing";
pub const LISTS: &str = "rust#lists";
pub const SLICES: &str = "rust#slices";
pub const BORROWING: &str = "rust#borrowing";
pub const OPTION: &str = "rust#option";
pub const STRINGS: &str = "rust#strings-and-chars";
pub const DICTIONARIES: &str = "rust#dictionaries";
pub const BOX: &str = "rust#box";
pub const TOWER: &str = "01_puzzle#a-little-rust";

/// The section for an error that the compiler words well enough, by the error's code.
pub fn for_code(code: &str) -> Option<&'static str> {
    match code {
        "E0004" => Some("rust#match"),
        "E0072" => Some("rust#box"),
        "E0382" | "E0499" | "E0502" | "E0505" | "E0506" | "E0507" => Some(BORROWING),
        _ => None,
    }
}

/// Python's spellings that are never Rust, each with its section and what to say when the compiler stops at one.
pub const SPELLINGS: [(&str, &str, &str); 19] = [
    (
        "**",
        NUMBERS,
        "Rust has no `**`. A power is written `base.pow(exponent)`, as in `2_u64.pow(n)`.",
    ),
    ("elif", CONDITIONS, "Rust writes `elif` as `else if`."),
    (
        "def",
        FUNCTIONS,
        "Rust begins a function with `fn`, and gives each parameter a type, as in `fn half(n: u32) -> u32 { … }`.",
    ),
    (
        "lambda",
        FUNCTIONS,
        "Rust writes `lambda x: x + 1` as `|x| x + 1`.",
    ),
    ("and", CONDITIONS, "Rust writes `and` as `&&`."),
    ("or", CONDITIONS, "Rust writes `or` as `||`."),
    ("not", CONDITIONS, "Rust writes `not x` as `!x`."),
    ("True", CONDITIONS, "Rust writes `True` as `true`."),
    ("False", CONDITIONS, "Rust writes `False` as `false`."),
    (
        "pass",
        CONDITIONS,
        "Rust has no `pass`. An empty block, `{}`, does nothing.",
    ),
    (
        "is",
        OPTION,
        "Rust has no `is`. Compare with `==`, or ask `x.is_none()`.",
    ),
    ("len(", LISTS, "Rust writes `len(x)` as `x.len()`."),
    (
        "range(",
        LOOPS,
        "Rust writes `range(a, b)` as `a..b`, and `range(n)` as `0..n`.",
    ),
    (
        "print(",
        PRINTING,
        "Rust writes `print(x)` as `println!(\"{x:?}\")`.",
    ),
    ("max(", NUMBERS, "Rust writes `max(a, b)` as `a.max(b)`."),
    ("min(", NUMBERS, "Rust writes `min(a, b)` as `a.min(b)`."),
    ("abs(", NUMBERS, "Rust writes `abs(x)` as `x.abs()`."),
    ("sum(", LISTS, "Rust writes `sum(x)` as `x.iter().sum()`."),
    (
        "pow(",
        NUMBERS,
        "Rust writes `pow(a, b)` as `a.pow(b)`, as in `2_u64.pow(n)`.",
    ),
];
