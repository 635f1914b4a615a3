//! The embedded weights, which `cargo xtask train` makes.

use std::sync::LazyLock;

use gridplay_core::Size;
use gridplay_core::lines::Rules;

use super::engine::Model;

/// The games that share a model.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Family {
    /// The rules of `classic`.
    Classic,
}

impl Family {
    /// The family of a game.
    pub fn of(_rules: Rules, _size: Size) -> Self {
        Self::Classic
    }

    /// Its model, which is unpacked when first wanted.
    pub fn model(self) -> &'static Model {
        static CLASSIC: LazyLock<Model> = LazyLock::new(|| {
            let bytes = include_bytes!("../../weights/classic.bin");
            Model::from_bytes(bytes).expect("the weights were trained for this engine")
        });
        &CLASSIC
    }
}
