//! The computer: where it fires, and what it thinks of other shots. It sees only answers.
