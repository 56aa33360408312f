//! Makes a [`Search`](crate::search::Search) of anything that works in short steps.

/// `$name` has a field `work`, and the methods `step` and `is_done`. A unit of work is a step.
macro_rules! search_by_steps {
    ($name:ty) => {
        impl $crate::search::Search for $name {
            type Event = ();

            fn advance<O: $crate::search::Observer<()>>(&mut self, budget: u64, _: &mut O) {
                let stop = self.work.saturating_add(budget);
                while self.work < stop && !self.is_done() {
                    self.work += 1;
                    self.step();
                }
            }

            fn is_finished(&self) -> bool {
                self.is_done()
            }

            fn work(&self) -> u64 {
                self.work
            }
        }
    };
}

pub(super) use search_by_steps;
