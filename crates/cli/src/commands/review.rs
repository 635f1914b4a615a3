//! `gridplay-cli review`

use std::fmt::{self, Formatter};
use std::path::PathBuf;

use gridplay_coach::Grade;
use gridplay_core::Millis;
use gridplay_files::{GameReview, MoveReport};

use crate::output::clock;
use crate::setup::EffortArg;
use crate::{Failure, Output, Result, import, progress};

const EXAMPLES: &str = "\
Examples:
  gridplay-cli review game.gridplay
  gridplay-cli review sprint.gridplay --against best.gridplay
  gridplay-cli review lost.avf --effort quick --json";

const GRADES: [(Grade, &str); 4] = [
    (Grade::Best, "best"),
    (Grade::Good, "good"),
    (Grade::Inaccurate, "inaccurate"),
    (Grade::Mistake, "mistake"),
];

/// The plain report prints this many of the worst moves, and of a habit's repeated slips.
const ROWS_SHOWN: usize = 5;
/// It prints this many of a habit's moves.
const NUMBERS_SHOWN: usize = 12;

/// Print what cost a game's player most, and the coach's verdict on each move
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// The file, or - for stdin
    file: PathBuf,
    /// A won game of the same mode, to set the splits beside
    #[arg(long, value_name = "FILE")]
    against: Option<PathBuf>,
    /// How hard the coach thinks
    #[arg(long, default_value = "normal")]
    effort: EffortArg,
}

impl Args {
    pub fn run(self, out: &mut Output) -> Result {
        let session = import::open(&self.file)?.session;
        let state = session.state();
        let mut best = None;
        if let Some(path) = &self.against {
            let other = import::open(path)?.session;
            let (game, mode) = (state.game, state.mode);
            let other_state = other.state();
            if (other_state.game, other_state.mode) != (game, mode)
                || other_state.standing.status != gridplay_core::Status::Won
            {
                return Err(Failure::in_file(
                    path,
                    format!("it is not a won game of {game} {mode}"),
                ));
            }
            best = Some(other.course());
        }
        let bar = progress::bar(state.standing.moves, "moves");
        let review = session
            .review(self.effort.into(), best.as_ref(), &mut |done| bar.set_position(done as u64));
        drop(bar);
        let review = review.map_err(|error| Failure::in_file(&self.file, error))?;
        out.result(&review, fmt::from_fn(|f| print(&review, f)))
    }
}

fn print(review: &GameReview, f: &mut Formatter<'_>) -> fmt::Result {
    if let Some(accuracy) = review.accuracy {
        writeln!(f, "Accuracy {accuracy} of 100")?;
    }
    writeln!(f, "{}", review.conclusion)?;
    print_habits(review, f)?;
    heading(f, "Worst moves", &review.worst)?;
    for &number in review.worst.iter().take(ROWS_SHOWN) {
        let MoveReport { cost_text, remark, .. } = &review.moves[number - 1];
        writeln!(
            f,
            "  move {number}, cost {cost_text}: {}",
            remark.as_deref().unwrap_or_default()
        )?;
    }
    print_times(review, f)?;
    heading(f, "Every move", &review.moves)?;
    for one in &review.moves {
        print_move(one, f)?;
    }
    let count = |grade| review.moves.iter().filter(|one| one.verdict == Some(grade)).count();
    let counts = GRADES.map(|(grade, name)| format!("{name} {}", count(grade)));
    writeln!(f, "moves {}: {}", review.moves.len(), counts.join(", "))
}

fn print_habits(review: &GameReview, f: &mut Formatter<'_>) -> fmt::Result {
    heading(f, "What cost most", &review.habits)?;
    for habit in &review.habits {
        writeln!(f, "  {} ({}): {}", habit.name, habit.tally, move_list(&habit.moves))?;
        for repeat in habit.repeats.iter().take(ROWS_SHOWN) {
            writeln!(f, "    {} × {}", repeat.moves.len(), repeat.remark)?;
        }
    }
    Ok(())
}

fn print_times(review: &GameReview, f: &mut Formatter<'_>) -> fmt::Result {
    heading(f, "Longest pauses", &review.pauses)?;
    for pause in &review.pauses {
        write!(f, "  move {}, {}", pause.number, seconds(pause.think_ms))?;
        match &pause.simplest {
            Some(hint) => writeln!(f, ", with this to see: {}", hint.reason)?,
            None => writeln!(f)?,
        }
    }
    heading(f, "Splits", &review.splits)?;
    for (quarter, split) in (1..).zip(&review.splits) {
        write!(f, "  to {:3}%  {}", 25 * quarter, seconds(split.time_ms))?;
        match split.best_ms {
            Some(best) => writeln!(f, " against {}", seconds(best))?,
            None => writeln!(f)?,
        }
    }
    if review.themes.iter().any(|theme| theme.time_ms > 0) {
        heading(f, "Time by theme", &review.themes)?;
        for theme in &review.themes {
            let each = seconds(theme.time_ms / theme.count as Millis);
            writeln!(f, "  {}: {} × {each}", theme.name, theme.count)?;
        }
    }
    heading(f, "Figures", &review.figure_texts)?;
    for (name, value) in &review.figure_texts {
        writeln!(f, "  {name}: {value}")?;
    }
    Ok(())
}

fn print_move(one: &MoveReport, f: &mut Formatter<'_>) -> fmt::Result {
    let grade = GRADES.iter().find(|(grade, _)| Some(*grade) == one.verdict);
    let (grade, time) = (grade.map_or("-", |(_, name)| name), clock(one.time_ms));
    write!(f, "{:4} {time:>9}  {grade:<10}  {}", one.number, one.actions.join("; "))?;
    if let Some(remark) = &one.remark {
        write!(f, "  # {remark}")?;
    }
    writeln!(f)?;
    if let Some(better) = &one.better {
        writeln!(f, "{:16}better:     {}  # {}", "", better.actions.join("; "), better.reason)?;
    }
    Ok(())
}

/// A section without rows gets no heading.
fn heading<T>(f: &mut Formatter<'_>, text: &str, rows: &[T]) -> fmt::Result {
    if rows.is_empty() { Ok(()) } else { writeln!(f, "\n{text}") }
}

fn move_list(numbers: &[usize]) -> String {
    let shown: Vec<_> = numbers.iter().take(NUMBERS_SHOWN).map(usize::to_string).collect();
    let noun = if numbers.len() == 1 { "move" } else { "moves" };
    match numbers.len() - shown.len() {
        0 => format!("{noun} {}", shown.join(", ")),
        more => format!("{noun} {} and {more} more", shown.join(", ")),
    }
}

fn seconds(time: Millis) -> String {
    format!("{} s", gridplay_ui::language::seconds(time, 2))
}
