/// Yandex's `Clean-param: utm_source&ref /articles/`: query parameters that change no page.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct CleanParam {
    parameters: String,
    path: Option<String>,
}

impl CleanParam {
    pub(crate) fn parse(value: &str) -> Option<Self> {
        let mut words = value.split_ascii_whitespace().map(str::to_owned);
        Some(CleanParam { parameters: words.next()?, path: words.next() })
    }

    /// The parameters' names, in which case matters.
    pub fn parameters(&self) -> impl Iterator<Item = &str> {
        self.parameters.split('&').filter(|name| !name.is_empty())
    }

    /// The prefix, which may hold `*`, of the paths that are meant. `None` means all.
    pub fn path(&self) -> Option<&str> {
        self.path.as_deref()
    }
}
