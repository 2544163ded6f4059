//! One puzzle as text.
