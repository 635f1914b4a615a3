//! What a round starts from.

use super::{Field, Kind, RuleSet};
use crate::{Position, PositionError};

/// A position, with what it leaves out empty.
#[derive(Clone, Debug)]
pub(super) struct Start {
    pub field: Field,
    pub has_rows: bool,
    pub queue: Vec<Kind>,
    pub hold: Option<Kind>,
}

impl Start {
    pub fn empty(rule_set: RuleSet) -> Self {
        Self { field: Field::new(rule_set), has_rows: false, queue: Vec::new(), hold: None }
    }

    pub fn read(rule_set: RuleSet, text: &str) -> Result<Self, PositionError> {
        let position = Position::parse(text, &["queue", "hold"])?;
        let read_hold = |text| match Kind::parse_list(text)?[..] {
            [] => Ok(None),
            [kind] if rule_set.rules().hold => Ok(Some(kind)),
            [_] => Err("this mode has no hold".into()),
            _ => Err("only one piece can be on hold".into()),
        };
        Ok(Self {
            queue: position.value("queue", Kind::parse_list)?.unwrap_or_default(),
            hold: position.value("hold", read_hold)?.flatten(),
            field: Field::read(rule_set, &position)?,
            has_rows: position.has_rows(),
        })
    }
}
