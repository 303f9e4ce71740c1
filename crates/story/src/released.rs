//! Names from earlier releases, which programs may still use.

#[doc(hidden)]
pub use crate::StoryRules as Tale;
