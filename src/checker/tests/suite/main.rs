//! Tests of the checker alone, on certificates that no searcher wrote.

mod corpus;
