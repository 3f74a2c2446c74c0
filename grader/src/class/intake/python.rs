//! A Python file, read loosely: it may not parse, and it is not yet confined.

/// The text without its comments and its strings in triple quotes, which is where docstrings are.
pub fn code_alone(text: &str) -> String {
    let (mut code, mut rest) = (String::new(), text);
    while let Some(at) = rest.find(['#', '"', '\'']) {
        code += &rest[..at];
        rest = &rest[at..];
        let mut triples = ["\"\"\"", "'''"].into_iter();
        let triple = triples.find(|quotes| rest.starts_with(quotes));
        let line = rest.find('\n').unwrap_or(rest.len());
        let length = match triple {
            // A docstring that is never closed must not hide the functions after it.
            Some(quotes) => string_length(rest, quotes).unwrap_or(line),
            None if rest.starts_with('#') => line,
            None => {
                let length = string_length(&rest[..line], &rest[..1]).unwrap_or(line);
                code += &rest[..length];
                length
            }
        };
        rest = &rest[length..];
    }
    code + rest
}

/// In bytes, with the quotes at both ends.
fn string_length(text: &str, quotes: &str) -> Option<usize> {
    let mut signs = text.char_indices().skip(quotes.len());
    while let Some((at, sign)) = signs.next() {
        if sign == '\\' {
            signs.next();
        } else if text[at..].starts_with(quotes) {
            return Some(at + quotes.len());
        }
    }
    None
}

/// The public names that are given to a function or a method, by `def` or by assigning a lambda.
pub fn functions(text: &str) -> Vec<String> {
    let is_name = |sign: char| sign.is_alphanumeric() || sign == '_';
    let name_in = |line: &str| {
        let mut words = line
            .split(|sign| !is_name(sign))
            .filter(|word| !word.is_empty());
        match (words.next()?, words.next()?) {
            ("def", name) | (name, "lambda") => Some(name.to_owned()),
            _ => None,
        }
    };
    let code = code_alone(text);
    let names = code.lines().filter_map(name_in);
    names.filter(|name| !name.starts_with('_')).collect()
}

/// Whether a path is that of an installed package, which a student's folder may hold thousands of.
pub fn is_installed(path: &str) -> bool {
    let mut folders = path.split('/');
    folders.any(|folder| ["site-packages", "dist-packages", "venv"].contains(&folder))
}

/// Whether a file's name, in lower case, is one that pytest takes for a file of tests.
pub fn is_named_as_tests(name: &str) -> bool {
    name.starts_with("test_") || name.ends_with("_test.py")
}

/// Whether two texts differ only in their comments, their docstrings and layout that means nothing.
pub fn is_same_code(one: &str, other: &str) -> bool {
    let (one_code, other_code) = (code_alone(one), code_alone(other));
    one_code
        .split_whitespace()
        .eq(other_code.split_whitespace())
        && !is_reindented(one, other)
}

/// Whether a line of code has moved into another block. Texts that are broken into lines differently are not compared.
pub fn is_reindented(one: &str, other: &str) -> bool {
    let (one, other) = (depths(one), depths(other));
    one.len() == other.len() && one != other
}

/// How many blocks each line of code is in, however wide the indentation is.
fn depths(text: &str) -> Vec<usize> {
    let (code, mut open) = (code_alone(text), Vec::new());
    let depth = |line: &str| {
        let indent = line.len() - line.trim_start().len();
        open.retain(|&outer| outer < indent);
        open.push(indent);
        open.len()
    };
    let lines = code.lines().filter(|line| !line.trim().is_empty());
    lines.map(depth).collect()
}
