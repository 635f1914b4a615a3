//! The coach's answers, in the shape that all games share.

use serde::{Deserialize, Serialize};

use crate::Coach;

/// How hard the coach thinks.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Effort {
    /// For reviewing long games.
    Quick,
    /// For hints.
    #[default]
    Normal,
    /// The strongest play.
    Deep,
}

/// A move and the reason for it.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(bound = "")]
pub struct Advice<G: Coach> {
    /// The actions that make the move.
    #[serde(with = "as_text")]
    pub actions: Vec<G::Action>,
    /// Why it is good.
    pub reason: G::Reason,
    /// What else the coach saw.
    pub insight: G::Insight,
}

/// How good a choice was. Luck has no part in it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Grade {
    /// As good as the coach's own.
    Best,
    /// Close to it.
    Good,
    /// Something clearly better was there.
    Inaccurate,
    /// It put the game at risk.
    Mistake,
}

impl Grade {
    /// The grade of a cost, given the most that a best, a good and an inaccurate move costs.
    pub(crate) fn of<T: PartialOrd>(cost: T, limits: [T; 3]) -> Self {
        let grades = [Self::Best, Self::Good, Self::Inaccurate, Self::Mistake];
        grades[limits.iter().position(|most| cost <= *most).unwrap_or(limits.len())]
    }
}

/// A review's word on one move.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(bound = "")]
pub struct Verdict<G: Coach> {
    /// How good the choice was.
    pub grade: Grade,
    /// What it gave away beside the best move, from 0 up, in the game's own measure.
    pub cost: f32,
    /// How much danger the player was in, from 0 to 1, for the plot of the game's course.
    pub danger: f32,
    /// What there is to say of it.
    pub remark: G::Remark,
    /// The better move, if there was one.
    pub better: Option<Advice<G>>,
}

/// Actions travel in their text form, which every game has.
mod as_text {
    use std::fmt::Display;
    use std::str::FromStr;

    use serde::{Deserialize, Deserializer, Serializer, de};

    pub fn serialize<A: Display, S: Serializer>(actions: &[A], to: S) -> Result<S::Ok, S::Error> {
        to.collect_seq(actions.iter().map(A::to_string))
    }

    pub fn deserialize<'de, A: FromStr<Err: Display>, D: Deserializer<'de>>(
        from: D,
    ) -> Result<Vec<A>, D::Error> {
        let texts = Vec::<String>::deserialize(from)?;
        texts.iter().map(|text| text.parse().map_err(de::Error::custom)).collect()
    }
}
