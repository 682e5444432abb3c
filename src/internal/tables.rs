//! For solving, saving and proving tables.
