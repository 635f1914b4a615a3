//! Reasons and remarks in English.

use std::fmt::{Display, Formatter, Result};

use gridplay_core::Cell;

use super::{Merit, Method, Proof, Reason, Remark, Step};

/// Cells as `1,2 and 3,4`, cut short when there are many.
struct List<'a>(&'a [Cell]);

impl Display for List<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> Result {
        const MOST: usize = 8;
        let mut words: Vec<String> = self.0.iter().take(MOST).map(Cell::to_string).collect();
        if self.0.len() > MOST {
            words.push(format!("{} more", self.0.len() - MOST));
        }
        match words.split_last() {
            Some((last, rest @ [_, ..])) => write!(f, "{} and {last}", rest.join(", ")),
            _ => f.write_str(&words.concat()),
        }
    }
}

/// A risk as a percentage, which rounding never turns into a certainty.
struct Percent(f64);

impl Display for Percent {
    fn fmt(&self, f: &mut Formatter<'_>) -> Result {
        match 100.0 * self.0 {
            ..0.1 => f.write_str("under 0.1%"),
            99.9.. => f.write_str("over 99.9%"),
            percent => write!(f, "{percent:.1}%"),
        }
    }
}

/// What is said of some cells, in the singular or the plural; nothing if there are none.
fn claim(cells: &[Cell], one: &str, many: &str) -> Option<String> {
    (!cells.is_empty())
        .then(|| format!("{} {}", List(cells), if cells.len() == 1 { one } else { many }))
}

impl Display for Step {
    fn fmt(&self, f: &mut Formatter<'_>) -> Result {
        let numbers = List(&self.numbers);
        let less = if self.given.is_empty() { "" } else { ", less their known mines," };
        match self.method {
            Method::Full => write!(f, "The number at {numbers} has all its mines"),
            Method::JustEnough => write!(f, "The number at {numbers} has just enough closed cells"),
            Method::Pattern(pattern) => {
                write!(f, "The numbers at {numbers}{less} make a {} pattern", pattern.name())
            }
            Method::Pair => write!(
                f,
                "The numbers at {numbers} overlap, and the second needs every mine that the first \
                 allows in the cells that they share"
            ),
            Method::Several => write!(f, "The numbers at {numbers} must all hold at once"),
            Method::Total if self.numbers.is_empty() => write!(f, "Count the mines that are left"),
            Method::Total => {
                let plural = if self.numbers.len() == 1 { "" } else { "s" };
                write!(f, "Count the mines that are left against the number{plural} at {numbers}")
            }
        }?;
        let claims = [
            claim(&self.mines, "is a mine", "are mines"),
            claim(&self.safe, "is safe", "are safe"),
        ];
        write!(f, ": {}.", claims.into_iter().flatten().collect::<Vec<_>>().join(", and "))
    }
}

impl Display for Proof {
    fn fmt(&self, f: &mut Formatter<'_>) -> Result {
        if self.lemmas.len() <= 2 {
            self.lemmas.iter().try_for_each(|lemma| write!(f, "{lemma} "))?;
        } else {
            let mines: Vec<_> =
                self.lemmas.iter().flat_map(|lemma| &lemma.mines).copied().collect();
            write!(f, "First, the numbers beside them show that {} are mines. ", List(&mines))?;
        }
        self.step.fmt(f)
    }
}

impl Display for Reason {
    fn fmt(&self, f: &mut Formatter<'_>) -> Result {
        match self {
            Self::FirstCell { cell } => write!(f, "Start at {cell}: the first cell is safe."),
            Self::Proved { proof } => proof.fmt(f),
            Self::WrongFlag { cell, proof } => write!(f, "The flag at {cell} is wrong. {proof}"),
            Self::Guess { cell, risk, merit } => {
                let why = match merit {
                    Merit::Safest => "no cell is safer",
                    Merit::Informative => "its number is likelier to help than a safer cell's",
                    Merit::Unavoidable => "nothing can ever settle it, so waiting gains nothing",
                    Merit::BestChance => "it leaves the best chance to win",
                };
                let risk = Percent(*risk);
                write!(f, "No cell can be proved safe. Guess {cell}, at {risk} risk: {why}.")
            }
            Self::Estimate { cell, risk } => write!(
                f,
                "This is too tangled to count, so it is an estimate: {cell} looks best, at about \
                 {} risk.",
                Percent(*risk)
            ),
        }
    }
}

impl Display for Remark {
    fn fmt(&self, f: &mut Formatter<'_>) -> Result {
        match *self {
            Self::FirstCell => f.write_str("The first cell is always safe."),
            Self::Proved => f.write_str("Proved safe."),
            Self::ForcedGuess { cell, risk, best, .. } if cell == best => {
                write!(f, "A forced guess at {} risk, and the best one.", Percent(risk))
            }
            Self::ForcedGuess { risk, best, best_risk, .. } => {
                let (risk, best_risk) = (Percent(risk), Percent(best_risk));
                write!(f, "A forced guess at {risk} risk; the best was {best}, at {best_risk}.")
            }
            Self::NeedlessGuess { risk, safe, .. } => {
                write!(f, "A needless guess at {} risk: {safe} was safe.", Percent(risk))
            }
            Self::KnownMine { cell } => write!(f, "The numbers showed that {cell} was a mine."),
            Self::Estimate { risk, .. } => {
                write!(f, "Too tangled to count: the risk is an estimate, {}.", Percent(risk))
            }
        }
    }
}
