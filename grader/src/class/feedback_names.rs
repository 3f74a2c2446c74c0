//! The names of the files of feedback in the marks folder.

use std::collections::HashSet;

/// A distinct name for each student's feedback, which every system takes as a file's.
pub fn feedback_stems<'a>(students: impl Iterator<Item = &'a str>) -> Vec<String> {
    let mut taken = HashSet::new();
    let name = |student: &str| {
        let plain = |sign: char| {
            if sign.is_alphanumeric() || " _-.,()'@".contains(sign) {
                sign
            } else {
                '_'
            }
        };
        let mut stem: String = student.chars().take(50).map(plain).collect();
        let device = stem
            .split('.')
            .next()
            .unwrap_or_default()
            .trim_end_matches(char::is_numeric)
            .to_lowercase();
        if !stem.starts_with(char::is_alphanumeric)
            || ["con", "prn", "aux", "nul", "com", "lpt"].contains(&&*device)
        {
            stem.insert(0, '_');
        }
        let mut names = (1..).map(|number| match number {
            1 => stem.clone(),
            _ => format!("{stem}~{number}"),
        });
        names
            .find(|name| taken.insert(name.to_lowercase()))
            .unwrap_or_default()
    };
    students.map(name).collect()
}

#[cfg(test)]
mod tests {
    #[test]
    fn every_student_has_a_file_of_their_own_inside_the_folder() {
        let names = super::feedback_stems(
            ["one", "One", "../up", "a/b", "a:b", "NUL", "학생 둘"].into_iter(),
        );
        let stems = ["one", "One~2", "_.._up", "a_b", "a_b~2", "_NUL", "학생 둘"];
        assert_eq!(names, stems);
    }
}
