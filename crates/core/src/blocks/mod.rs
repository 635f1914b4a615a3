//! Blocks: falling tetrominoes.
