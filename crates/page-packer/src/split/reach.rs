//! Which part each function and value belongs in: the earliest from which it can be reached.

use std::cmp::Reverse;
use std::collections::VecDeque;
use std::fmt::Write;

use gridplay_parts::Part;

use super::PARTS;
use super::read::Item;

/// The function through which each later part is entered.
const GATES: [(&str, Part); 2] =
    [("gridplay_parts::with_screens", Part::Screens), ("gridplay_parts::with_coach", Part::Coach)];

pub struct Reach {
    /// For each item.
    pub parts: Vec<Part>,
    /// For each item, the one that leads to it on a shortest way from an export.
    users: Vec<Option<usize>>,
}

impl Reach {
    pub fn of(items: &[Item], exported: &[usize]) -> Self {
        let (mut parts, mut users) = (vec![Part::Coach; items.len()], vec![None; items.len()]);
        // The earliest part goes last, so that it has the last word.
        for part in PARTS.into_iter().rev() {
            let mut is_seen = vec![false; items.len()];
            let mut queue: VecDeque<_> = exported.iter().map(|&item| (item, None)).collect();
            while let Some((item, user)) = queue.pop_front() {
                if is_seen[item] || earliest_part(&items[item].name) > part {
                    continue;
                }
                is_seen[item] = true;
                parts[item] = part;
                users[item] = user;
                queue.extend(items[item].uses.iter().map(|&used| (used, Some(item))));
            }
        }
        Self { parts, users }
    }

    /// The first part as a tree, in which an item stands under the one that brings it in, with the
    /// bytes of all that is under it. Small branches are left out.
    pub fn report(&self, items: &[Item]) -> String {
        const FEWEST_BYTES: usize = 2000;
        let first = || (0..items.len()).filter(|&item| self.parts[item] == Part::First);
        let mut totals = vec![0; items.len()];
        for item in first() {
            for above in std::iter::successors(Some(item), |&below| self.users[below]) {
                totals[above] += items[item].bytes.len();
            }
        }
        let mut shown: Vec<_> = first().filter(|&item| totals[item] >= FEWEST_BYTES).collect();
        shown.sort_by_key(|&item| Reverse(totals[item]));
        let under = |user| shown.iter().copied().filter(move |&item| self.users[item] == user);
        let mut stack: Vec<_> = under(None).rev().map(|item| (item, 0)).collect();
        let mut report = String::new();
        while let Some((item, depth)) = stack.pop() {
            writeln!(report, "{:8} {:depth$}{}", totals[item], "", items[item].name).ok();
            stack.extend(under(Some(item)).rev().map(|below| (below, depth + 1)));
        }
        report
    }
}

fn earliest_part(name: &str) -> Part {
    let gate = GATES.iter().find(|(gate, _)| name.starts_with(gate));
    gate.map_or(Part::First, |&(_, part)| part)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn items() -> Vec<Item> {
        let graph: [(&str, &[usize]); 7] = [
            ("main", &[1, 2, 3]),
            ("draw", &[0]),
            ("gridplay_parts::with_screens", &[1, 4]),
            ("gridplay_parts::with_coach::<hint>", &[4, 5]),
            ("settings", &[3]),
            ("search", &[6]),
            ("WEIGHTS", &[]),
        ];
        let item = |(name, uses): (&str, &[usize])| Item {
            name: name.into(),
            bytes: 0..5000,
            uses: uses.into(),
            relocations: Vec::new(),
        };
        graph.map(item).into()
    }

    #[test]
    fn an_item_is_in_the_earliest_part_that_uses_it() {
        use Part::{Coach, First, Screens};
        let parts = Reach::of(&items(), &[0]).parts;
        assert_eq!(parts, [First, First, Screens, Coach, Screens, Coach, Coach]);
    }

    #[test]
    fn the_report_shows_what_brings_each_item_in() {
        let report = Reach::of(&items(), &[0, 5]).report(&items());
        assert_eq!(report, "   10000 main\n    5000  draw\n   10000 search\n    5000  WEIGHTS\n");
    }
}
