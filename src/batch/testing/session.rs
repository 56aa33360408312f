//! The testing of one program, which stops whenever it needs a run.

use super::events::{Conclusion, Event};
use super::execution::{Execution, RunOrder};
use super::judge::Judge;
use super::mailbox::Mailbox;
use super::rules::{Settings, cases_for_program};
use super::tester::test_program;
use crate::batch::Cases;
use crate::error::Error;
use crate::slicing::Sliced;
use serde::Serialize;
use std::rc::Rc;

pub struct Session {
    work: Sliced<Result<Conclusion, Error>>,
    mailbox: Rc<Mailbox>,
}

/// What one slice brought. With neither an order nor a conclusion, the judge needs more time.
#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(rename = "JudgeProgress"))]
pub struct Progress {
    #[cfg_attr(target_arch = "wasm32", tsify(type = "JudgeEvent[]"))]
    pub events: Vec<Event>,
    /// The next slice must be given this run's execution.
    pub order: Option<RunOrder>,
    pub conclusion: Option<Conclusion>,
}

impl Session {
    /// Tests on the puzzle's tests, or only on the `given` cases.
    pub fn new(settings: &Settings, given: Option<&Cases>) -> Result<Self, Error> {
        let mailbox = Rc::new(Mailbox::default());
        let judge = Judge::new(settings, mailbox.clone())?;
        let given = given.map(|batch| cases_for_program(batch, judge.judging)).transpose()?;
        Ok(Self { work: Sliced::new(test_program(judge, given)), mailbox })
    }

    /// Works for about `seconds`. It must not be called again after a conclusion or an error.
    pub fn advance(&mut self, seconds: f64, ran: Option<Execution>) -> Result<Progress, Error> {
        self.mailbox.execution.replace(ran);
        let conclusion = self.work.advance(seconds).transpose()?;
        let events = self.mailbox.events.take();
        Ok(Progress { events, order: self.mailbox.order.take(), conclusion })
    }

    /// Works to the end. An error from `program` means that it cannot be run.
    pub fn finish(
        mut self,
        mut program: impl FnMut(&RunOrder) -> Result<Execution, Error>,
        mut on_event: impl FnMut(Event),
    ) -> Result<Conclusion, Error> {
        let mut ran = None;
        loop {
            let progress = self.advance(f64::INFINITY, ran)?;
            progress.events.into_iter().for_each(&mut on_event);
            if let Some(conclusion) = progress.conclusion {
                return Ok(conclusion);
            }
            ran = progress.order.as_ref().map(&mut program).transpose()?;
        }
    }
}
