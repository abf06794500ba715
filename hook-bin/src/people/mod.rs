//! Answering for the people whose values Garim keeps: where someone appeared, and forgetting a
//! person, a file or a project.

mod answer;
mod forget;
mod person;
mod scope;

pub use answer::{Answer, Event, Whereabouts, find};
pub use forget::{Forgetting, Subject, Warning};
pub use scope::Scope;
