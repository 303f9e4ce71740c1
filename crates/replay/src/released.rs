//! Names from earlier releases, which programs may still use.

impl crate::Replay {
    #[doc(hidden)]
    pub fn setup(&self) -> &keshik_core::RunConfig {
        self.config()
    }
}
