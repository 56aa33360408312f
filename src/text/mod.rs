//! Reading text as people bring it, with the place of everything in it.
