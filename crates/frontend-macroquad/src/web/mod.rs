//! The program in a web page.
