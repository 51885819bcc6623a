//! One test binary, because each one more costs a link.

mod reference;
