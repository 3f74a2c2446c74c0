//! Runs a list of jobs on several threads.

use anyhow::Result;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::{panic, thread};

/// In bytes, as a main thread has. The values of a case may be nested hundreds deep.
pub const STACK: usize = 8 << 20;

pub fn cores() -> usize {
    thread::available_parallelism().map_or(1, usize::from)
}

/// Each item's result, in the items' order. After an error no further item is begun.
pub fn try_map<T: Sync, R: Send>(
    items: &[T],
    threads: usize,
    job: impl Fn(&T) -> Result<R> + Sync,
) -> Result<Vec<R>> {
    let next = AtomicUsize::new(0);
    let work = || -> Result<Vec<(usize, R)>> {
        let mut done = Vec::new();
        loop {
            let at = next.fetch_add(1, Relaxed);
            let Some(item) = items.get(at) else {
                return Ok(done);
            };
            let result = job(item).inspect_err(|_| next.store(items.len(), Relaxed));
            done.push((at, result?));
        }
    };
    let shares: Vec<_> = thread::scope(|scope| {
        let others = (1..threads.min(items.len())).map(|_| {
            thread::Builder::new()
                .stack_size(STACK)
                .spawn_scoped(scope, work)
        });
        // A thread that cannot be started is no error: the others do its share.
        let others: Vec<_> = others.flatten().collect();
        let own = work();
        let others = others.into_iter().map(|thread| thread.join());
        let others = others.map(|joined| joined.unwrap_or_else(|why| panic::resume_unwind(why)));
        others.chain([own]).collect()
    });
    let shares = shares.into_iter().collect::<Result<Vec<_>>>()?;
    let mut done: Vec<_> = shares.into_iter().flatten().collect();
    done.sort_by_key(|(at, _)| *at);
    Ok(done.into_iter().map(|(_, result)| result).collect())
}
