//! Where the judge, an `async fn`, leaves its events and orders for whoever advances it.

use super::events::Event;
use super::execution::{Execution, RunOrder};
use std::cell::RefCell;
use std::future::poll_fn;
use std::task::Poll;

#[derive(Default)]
pub(super) struct Mailbox {
    pub events: RefCell<Vec<Event>>,
    pub order: RefCell<Option<RunOrder>>,
    pub execution: RefCell<Option<Execution>>,
}

impl Mailbox {
    pub fn emit(&self, event: Event) {
        self.events.borrow_mut().push(event);
    }

    /// Pauses the judge until the run has been done.
    pub async fn run(&self, order: RunOrder) -> Execution {
        self.order.replace(Some(order));
        poll_fn(|_| self.execution.take().map_or(Poll::Pending, Poll::Ready)).await
    }
}
