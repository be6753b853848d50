//! The steps of a shutdown, and what to expect of it.

use std::sync::LazyLock;

use botrules_report::{Language, message};
use botrules_write::Goal;

/// The advice in one language.
pub(super) struct Advice {
    deindex: [&'static str; 6],
    unload: [&'static str; 6],
    pub expectations: [&'static str; 4],
}

impl Advice {
    pub fn of(language: Language) -> &'static Advice {
        static ENGLISH: LazyLock<Advice> = LazyLock::new(|| Advice::new(Language::English));
        static GERMAN: LazyLock<Advice> = LazyLock::new(|| Advice::new(Language::German));
        if language == Language::German { &GERMAN } else { &ENGLISH }
    }

    pub fn steps(&self, goal: Goal) -> &[&'static str] {
        if goal == Goal::Deindex { &self.deindex } else { &self.unload }
    }

    fn new(language: Language) -> Self {
        let deindex = [
            message!("retire-step.open"),
            message!("retire-step.answer-gone"),
            message!("retire-step.remove-links"),
            message!("retire-step.wait"),
            message!("retire-step.then-close"),
            message!("retire-step.check-logs"),
        ];
        let unload = [
            message!("retire-step.deindex-first"),
            message!("retire-step.close"),
            message!("retire-step.exempt"),
            message!("retire-step.answer-small"),
            message!("retire-step.limit"),
            message!("retire-step.check-logs"),
        ];
        let expectations = [
            message!("retire-expectation.caches"),
            message!("retire-expectation.still-fetched"),
            message!("retire-expectation.uncooperative"),
            message!("retire-expectation.gone"),
        ];
        Advice {
            deindex: deindex.map(|step| step.get(language)),
            unload: unload.map(|step| step.get(language)),
            expectations: expectations.map(|expectation| expectation.get(language)),
        }
    }
}
