//! Putting a list of failing sizes into words.

use crate::text::counted;

const LONGEST_PERIOD: usize = 24;
/// A period must be seen this often.
const FEWEST_REPEATS: usize = 3;
const MOST_LISTED: usize = 8;

/// `failing` is ascending and not empty, and every size up to `last` was tried.
pub fn describe_sizes(failing: &[usize], last: usize) -> String {
    let first = failing[0];
    if failing.len() == 1 {
        return format!("N = {first}, and no other N up to {last}");
    }
    if let Some((period, remainders)) = period_of(failing, last) {
        let start = listed(&failing[..FEWEST_REPEATS * remainders.len()], ", ");
        let every = format!("N = {start}, …: every N from {first} to {last}");
        return match (period, &remainders[..]) {
            (1, _) => every,
            (2, [1]) => format!("{every} that is odd"),
            (_, [0]) => format!("{every} that is a multiple of {period}"),
            _ => {
                let remainders = listed(&remainders, " or ");
                format!("{every} that leaves {remainders} when divided by {period}")
            }
        };
    }
    let start = listed(&failing[..failing.len().min(MOST_LISTED)], ", ");
    let more = if failing.len() > MOST_LISTED { ", …" } else { "" };
    format!("N = {start}{more}: {} up to {last}", counted(failing.len(), "size"))
}

/// The shortest period, with its remainders, that gives exactly the failing sizes.
fn period_of(failing: &[usize], last: usize) -> Option<(usize, Vec<usize>)> {
    (1..=LONGEST_PERIOD).find_map(|period| {
        let occurs = |remainder: &usize| failing.iter().any(|size| size % period == *remainder);
        let remainders: Vec<usize> = (0..period).filter(occurs).collect();
        let implied = (failing[0]..=last).filter(|size| remainders.contains(&(size % period)));
        let fits =
            implied.count() == failing.len() && failing.len() >= FEWEST_REPEATS * remainders.len();
        fits.then_some((period, remainders))
    })
}

fn listed(numbers: &[usize], between: &str) -> String {
    numbers.iter().map(usize::to_string).collect::<Vec<_>>().join(between)
}
