//! Mines: clear a field without opening a mine.
