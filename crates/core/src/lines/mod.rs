//! Lines: line up five balls of a colour.
