//! A plan worked out into the coefficients that each of its steps needs.
//!
//! What the units still need can be met by real numbers in many ways. The least sum of squares of
//! such numbers is the partial grid's *demand*: the larger it is beside the variance of the values
//! left, the less likely they are to finish the grid evenly. Demand is a quadratic form in the
//! needs, and placing a value `x` raises it by `stiffness` × (`x` − `ideal`)² − `x`², where the
//! ideal value is linear in the needs.

use super::plan::Group;
use crate::sumgrid::solver::model::Model;

/// The width of the vectors. It is fixed, so that sums round alike on every machine.
pub const LANES: usize = 8;
/// How much more a missed need adds to the demand than a value of the same size.
pub const MISS_PENALTY: f64 = 100.0;

/// A unit that a step completes.
#[derive(Clone, Copy, Debug)]
pub struct Closing {
    pub unit: usize,
    pub lane: usize,
    /// All bits set for each of the step's slots that lies in the unit.
    pub members: [i32; 3],
}

#[derive(Clone, Debug)]
pub struct Step {
    pub group: Group,
    /// The first of these, if there is one, holds all of the step's slots.
    pub closings: Vec<Closing>,
    /// The lanes of each slot's units.
    pub lanes: Vec<[usize; 3]>,
    /// For each vector of needs and each slot, all bits set in those lanes.
    pub members: Vec<[[i32; LANES]; 3]>,
    /// How many needs a partial grid carries into this step, in whole vectors.
    pub need_count: usize,
    /// Each slot's ideal value as weights on the needs.
    pub ideals: Vec<Vec<f32>>,
    /// How far the ideal of slot `later` falls with the value in slot `earlier`:
    /// `[later][earlier]`.
    pub couplings: [[f32; 2]; 3],
    pub stiffness: [f32; 3],
    /// The slots that are open, and the independent sums to meet, after this step.
    pub slots_left: usize,
    pub conditions_left: usize,
}

#[derive(Clone, Debug)]
pub struct Route {
    pub steps: Vec<Step>,
    /// The unit in each lane. Those completed last come first, so finished ones drop off the end.
    pub units: Vec<usize>,
    /// The quadratic form of the demand before the first step, by lane.
    form: Vec<Vec<f64>>,
}

impl Route {
    pub fn new(model: &Model, plan: &[Group]) -> Self {
        let mut route = Self { steps: Vec::new(), units: Vec::new(), form: Vec::new() };
        let mut slots_left = 0;
        let mut conditions_left = 0;
        for &group in plan.iter().rev() {
            let closings = route.open_units(model, group.slots());
            let lane_of = |unit| route.units.iter().position(|&other| other == unit).unwrap_or(0);
            let mut step = Step {
                group,
                closings,
                lanes: group.slots().iter().map(|&slot| model.units[slot].map(lane_of)).collect(),
                members: vec![[[0; LANES]; 3]; route.units.len().div_ceil(LANES)],
                need_count: route.units.len().next_multiple_of(LANES),
                ideals: vec![Vec::new(); group.slots().len()],
                couplings: [[0.0; 2]; 3],
                stiffness: [0.0; 3],
                slots_left,
                conditions_left,
            };
            (0..group.slots().len()).rev().for_each(|place| route.open_slot(&mut step, place));
            slots_left += group.slots().len();
            conditions_left = group.conditions;
            route.steps.push(step);
        }
        route.steps.reverse();
        route
    }

    /// The bilinear form whose square is the demand before the first step.
    pub fn demand(&self, a: &[f64], b: &[f64]) -> f64 {
        let by_row =
            |(row, a): (&Vec<f64>, &f64)| a * row.iter().zip(b).map(|(x, b)| x * b).sum::<f64>();
        self.form.iter().zip(a).map(by_row).sum()
    }

    /// Going backwards, gives lanes to the units that `slots` complete.
    fn open_units(&mut self, model: &Model, slots: &[usize]) -> Vec<Closing> {
        let mut closings = Vec::new();
        for (kind, unit) in slots.iter().flat_map(|&slot| model.units[slot].into_iter().enumerate())
        {
            if self.units.contains(&unit) {
                continue;
            }
            let is_member = |place| {
                slots.get(place).is_some_and(|&slot: &usize| model.units[slot][kind] == unit)
            };
            let members = std::array::from_fn(|place| -i32::from(is_member(place)));
            let lane = self.units.len();
            closings.push(Closing { unit, lane, members });
            self.units.push(unit);
            self.form.push(vec![0.0; model.fixed_sums.len()]);
            self.form[lane][lane] = MISS_PENALTY;
        }
        closings.sort_by_key(|closing| closing.members.iter().sum::<i32>());
        closings
    }

    /// Going backwards, frees one more slot: a rank-one update of the form (Sherman–Morrison).
    fn open_slot(&mut self, step: &mut Step, place: usize) {
        let lanes = step.lanes[place];
        for lane in lanes {
            step.members[lane / LANES][place][lane % LANES] = -1;
        }
        let on_lanes = |vector: &[f64], [a, b, c]: [usize; 3]| vector[a] + vector[b] + vector[c];
        let pull: Vec<f64> = self.form.iter().map(|row| on_lanes(row, lanes)).collect();
        let stiffness = 1.0 + on_lanes(&pull, lanes);
        let ideal: Vec<f64> = pull.iter().map(|pull| pull / stiffness).collect();
        for (row, pull) in self.form.iter_mut().zip(&pull) {
            row.iter_mut().zip(&ideal).for_each(|(entry, ideal)| *entry -= pull * ideal);
        }
        for earlier in 0..place {
            step.couplings[place][earlier] = on_lanes(&ideal, step.lanes[earlier]) as f32;
        }
        step.stiffness[place] = stiffness as f32;
        step.ideals[place] = ideal.iter().map(|&weight| weight as f32).collect();
        step.ideals[place].resize(step.need_count, 0.0);
    }
}
