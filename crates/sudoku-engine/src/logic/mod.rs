//! Solving as a person would.
