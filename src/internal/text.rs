//! For reading and printing text.
