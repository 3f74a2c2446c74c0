//! In a marks folder with no history, the last upload shows what the grader wrote.

use super::layout::ColumnHeading;
use super::reading::Sheet;
use super::upload::Upload;
use crate::class::assignment::items::Assignment;
use crate::class::history::lab::Lab;
use crate::class::store::Store;
use crate::class::students::people::People;

impl Sheet {
    pub fn inherit(&self, store: &Store, assignment: &Assignment, lab: &mut Lab) {
        let heading = self.heading(self.layout.grade);
        let upload = store
            .earlier_text(Upload::NAME)
            .filter(|text| lab.cells.is_new() && store.folder.wrote(text.as_bytes()));
        let Some(old) = upload.and_then(|text| {
            Sheet::parse(&text, Some(ColumnHeading::of(&heading).title), assignment).ok()
        }) else {
            return;
        };
        let entries = lab.entries.iter().filter(|(_, entry)| entry.run == 0);
        let senders = entries.clone().map(|(_, entry)| (&entry.sender, entry.run));
        let mut written = Vec::new();
        for ((key, _), owners) in entries.zip(People::new(old.people()).owners(senders)) {
            // A student with no total had their cell left as it was.
            if lab
                .given
                .get(key)
                .is_some_and(|given| given.mark.parse::<f64>().is_ok())
            {
                written.extend(owners.people);
            }
        }
        let (students, start) = (old.students(), format!("{}: ", assignment.items[0].id));
        for at in written.into_iter().map(|person| students[person]) {
            let (record, comment) = (&old.table.records[at], old.layout.worksheet.comment);
            let comment = comment.filter(|&column| record[column].starts_with(&start));
            for column in comment.into_iter().chain([old.layout.grade]) {
                lab.cells.write(&old.key(at, column), &record[column]);
            }
        }
    }
}
