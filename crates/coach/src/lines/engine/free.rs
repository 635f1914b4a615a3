//! The actions that bring no new balls: clears, and the use of awards.

use gridplay_core::lines::{Award, LINE};

use super::arena::Arena;
use super::cells::Cells;
use super::position::{Position, Step};

/// The most stars that go into one line.
const STARS: usize = 3;
/// The longest line worth building, since it earns the best award.
const LONGEST: usize = 8;

/// Steps that belong together, such as two stars and the move that finishes their line.
#[derive(Clone, Copy, Debug, Default)]
pub struct Combo([Option<Step>; STARS + 1]);

impl Combo {
    pub fn steps(self) -> impl DoubleEndedIterator<Item = Step> {
        self.0.into_iter().flatten()
    }

    fn then(mut self, step: Step) -> Self {
        self.0[self.steps().count()] = Some(step);
        self
    }
}

/// Finds free actions, and collects each with the position that it leads to.
pub struct Finder<'a, const W: usize> {
    pub arena: &'a Arena<W>,
    pub found: &'a mut Vec<(Combo, Position<W>)>,
}

impl<const W: usize> Finder<'_, W> {
    /// Every move that clears.
    #[inline(always)]
    pub fn clears(&mut self, position: &Position<W>) {
        for colour in 0..self.arena.colours {
            let mut gaps = Cells::NONE;
            for step in Cells::<W>::STEPS {
                gaps |= last_gaps(position.fitting[colour], step);
            }
            for gap in gaps & position.free {
                for from in self.movers(position, colour, gap) {
                    self.finish(position, Combo::default(), Step::Move(from, gap));
                }
            }
        }
    }

    /// The `count` bombs that remove most.
    pub fn bombs(&mut self, position: &Position<W>, count: usize) {
        if position.tray.count(Award::Bomb) == 0 {
            return;
        }
        let balls = self.arena.board & !position.free;
        let removed = |at| (Position::blast(at) & balls).size();
        let mut targets: Vec<_> = self.arena.board.map(|at| (removed(at), at)).collect();
        targets.sort_unstable_by(|one, other| other.cmp(one));
        for &(_, at) in targets.iter().take(count).filter(|target| target.0 > 0) {
            self.finish(position, Combo::default(), Step::Use(Award::Bomb, at));
        }
    }

    /// The lines of five to eight that stars from the tray can finish, alone or with one move.
    pub fn star_lines(&mut self, position: &Position<W>) {
        let held = position.tray.count(Award::Star) + position.tray.count(Award::Super);
        let most_gaps = usize::from(held).min(STARS) + 1;
        if held == 0 {
            return;
        }
        for colour in 0..self.arena.colours {
            let own = position.fitting[colour];
            let open = own | position.free;
            for step in Cells::<W>::STEPS {
                for start in open.run_starts(step) {
                    let mut line = Cells::only(start).runs(step);
                    for _ in LINE..=LONGEST {
                        let gaps = line & !own;
                        if (line & !open).is_some() || gaps.size() > most_gaps {
                            break;
                        }
                        // A line next to another ball of its colour is part of a longer one.
                        let ends = (line.forward(step) | line.back(step)) & !line;
                        if line.size() >= gaps.size() + 3 && !(ends & own).is_some() {
                            self.fill(position, colour, gaps);
                        }
                        line |= line.forward(step);
                    }
                }
            }
        }
    }

    /// Fills the gaps of a line, each in turn last, since a shorter line may clear on the way.
    fn fill(&mut self, position: &Position<W>, colour: usize, gaps: Cells<W>) {
        for last in gaps {
            for first_choice in [Award::Star, Award::Super] {
                if position.tray.count(first_choice) > 0 {
                    self.fill_towards(*position, colour, gaps, last, first_choice);
                }
            }
        }
    }

    fn fill_towards(
        &mut self,
        mut position: Position<W>,
        colour: usize,
        gaps: Cells<W>,
        last: usize,
        first_choice: Award,
    ) {
        let star = |position: &Position<W>, combo: Combo| {
            let first = combo.steps().next().is_none().then_some(first_choice);
            let choices = first.into_iter().chain([Award::Star, Award::Super]);
            choices.into_iter().find(|&award| position.tray.count(award) > 0)
        };
        let mut combo = Combo::default();
        for gap in gaps ^ Cells::only(last) {
            let Some(award) = star(&position, combo) else { return };
            let room = position.room();
            combo = combo.then(Step::Use(award, gap));
            position.play(self.arena, Step::Use(award, gap));
            if position.room() >= room {
                return;
            }
        }
        if gaps.size() > 1 {
            for from in self.movers(&position, colour, last) & !position.stars {
                self.finish(&position, combo, Step::Move(from, last));
            }
        }
        // Stars alone fill the same cells in any order.
        let is_new = |found: &[(Combo, Position<W>)], after| found.iter().all(|old| old.1 != after);
        if let Some(award) = star(&position, combo) {
            let mut after = position;
            after.play(self.arena, Step::Use(award, last));
            if is_new(self.found, after) {
                self.found.push((combo.then(Step::Use(award, last)), after));
            }
        }
    }

    /// The balls that fit a colour and can reach a cell.
    #[inline(always)]
    fn movers(&self, position: &Position<W>, colour: usize, to: usize) -> Cells<W> {
        position.free.area_around(Cells::only(to)).beside() & position.fitting[colour]
    }

    /// Keeps a combo if its last step leaves the turn open.
    #[inline(always)]
    fn finish(&mut self, position: &Position<W>, combo: Combo, last: Step) {
        let mut after = *position;
        if after.play(self.arena, last) {
            self.found.push((combo.then(last), after));
        }
    }
}

/// The cells that would make five in a row of a set.
#[inline(always)]
fn last_gaps<const W: usize>(set: Cells<W>, step: usize) -> Cells<W> {
    let (mut before, mut after) = ([!Cells::NONE; LINE], [!Cells::NONE; LINE]);
    for run in 1..LINE {
        before[run] = (before[run - 1] & set).forward(step);
        after[run] = (after[run - 1] & set).back(step);
    }
    (0..LINE).fold(Cells::NONE, |gaps, run| gaps | before[run] & after[LINE - 1 - run])
}
