use botrules::Robots;
use botrules_reason::{Audience, MAIN_SEARCH_CRAWLERS, Reach, Standing, overview};

use crate::{Text, text};

/// How much of a site Google and Bing may crawl. No report is green while they are shut out.
#[derive(Clone, Copy, Debug)]
pub struct Visibility([Reach; 2]);

impl Visibility {
    /// Under `robots`.
    pub fn of(robots: &Robots) -> Self {
        Visibility::among(&overview(robots, &Audience::of(MAIN_SEARCH_CRAWLERS)))
    }

    pub(crate) fn among(standings: &[Standing]) -> Self {
        let reach = |name| standings.iter().find(|it| it.agent == name).map(Standing::reach);
        Visibility(MAIN_SEARCH_CRAWLERS.map(|name| reach(name).unwrap_or(Reach::Unknown)))
    }

    /// Whether one of them may crawl nothing, or only some paths.
    pub fn is_hidden(self) -> bool {
        self.hidden_from().next().is_some()
    }

    /// The names of those crawlers.
    #[doc(hidden)]
    pub fn hidden_from(self) -> impl Iterator<Item = &'static str> {
        let all = MAIN_SEARCH_CRAWLERS.into_iter().zip(self.0);
        all.filter(|(_, reach)| matches!(reach, Reach::Nothing | Reach::Little)).map(|it| it.0)
    }

    /// "Google and Bing may crawl the whole site."
    pub fn sentence(self) -> Text {
        let [google, bing] = self.0.map(|reach| text!("describe.reach", reach = reach.name()));
        match self.0 {
            [Reach::Unknown, _] | [_, Reach::Unknown] => text!("describe.search-undecided"),
            _ if google == bing => text!("describe.search", what = google),
            _ => text!("describe.search-differs", google, bing),
        }
    }
}
