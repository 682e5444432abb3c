//! For writing exports.
