//! For playing and grading.
