//! In a marks folder with no history, the last upload shows what the grader wrote.

use super::layout::Heading;
use super::{Filled, Sheet};
use crate::class::assignment::Assignment;
use crate::class::history::Lab;
use crate::class::people::People;
use crate::class::store::Store;

impl Sheet {
    pub(in crate::class) fn inherit(&self, store: &Store, assignment: &Assignment, lab: &mut Lab) {
        let heading = self.heading(self.layout.grade);
        let upload = store
            .earlier(Filled::NAME)
            .filter(|it| lab.cells.is_new() && store.wrote(it.as_bytes()));
        let Some(old) = upload
            .and_then(|it| Sheet::parse(&it, Some(Heading::of(&heading).title), assignment).ok())
        else {
            return;
        };
        let entries = lab.entries.iter().filter(|it| it.1.run == 0);
        let owners = People::new(old.people()).owners(entries.clone().map(|it| (&it.1.sender, 0)));
        let students = old.students();
        let mut written = Vec::new();
        for ((key, _), owners) in entries.zip(owners) {
            // A student with no total had their cell left as it was.
            let had_total = lab
                .given
                .get(key)
                .is_some_and(|it| it.mark.parse::<f64>().is_ok());
            written.extend(
                owners
                    .people
                    .iter()
                    .filter(|_| had_total)
                    .map(|&person| students[person]),
            );
        }
        for at in written {
            let record = &old.table.records[at];
            let comment = old
                .layout
                .worksheet
                .comment
                .filter(|&it| record[it].starts_with(&format!("{}: ", assignment.items[0].id)));
            for column in comment.into_iter().chain([old.layout.grade]) {
                lab.cells.write(&old.key(at, column), &record[column]);
            }
        }
    }
}
