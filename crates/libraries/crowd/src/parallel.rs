//! Work on many items, shared out over the cores. No result may depend on how it is cut up.

use bevy::tasks::{ComputeTaskPool, TaskPool};

/// Fewer items than this are not worth waking another thread for.
const FEW: usize = 6000;

pub(crate) fn pool() -> &'static TaskPool {
    ComputeTaskPool::get_or_init(TaskPool::default)
}

/// How many of `count` items to put in each job.
pub fn batch(count: usize) -> usize {
    if count < FEW { count.max(1) } else { count.div_ceil(pool().thread_num().max(1) * 3) }
}

/// Does the jobs, on all cores if there is more than one.
pub fn share_out(jobs: impl Iterator<Item = impl FnOnce() + Send>) {
    let mut jobs = jobs.peekable();
    let Some(first) = jobs.next() else { return };
    if jobs.peek().is_none() {
        return first();
    }
    pool()
        .scope(|scope| std::iter::once(first).chain(jobs).for_each(|job| scope.spawn(async move { job() })));
}
