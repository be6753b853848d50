use reqwest::Method;
use url::Url;

/// What sets a request that a page or a redirect asks for apart from a plain GET.
#[derive(Clone, Debug, Default)]
pub struct Errand<'a> {
    pub(crate) foreign_to: Option<&'a Url>,
    pub(crate) headers: Vec<(String, String)>,
    pub(crate) upload: Option<(Method, Vec<u8>)>,
}

impl<'a> Errand<'a> {
    /// The request goes to an origin that only a site at `referrer` names, if there is one. It then gets
    /// none of the fetcher's further headers, and a private address may be refused.
    #[must_use]
    pub fn foreign_to(self, referrer: Option<&'a Url>) -> Self {
        Errand { foreign_to: referrer, ..self }
    }

    /// Sends these headers too, except those that the fetcher has itself.
    #[must_use]
    pub fn headers(self, headers: Vec<(String, String)>) -> Self {
        Errand { headers, ..self }
    }

    /// Uses `method` and `body`, unless the method could do more than ask for data.
    pub fn method(self, method: &str, body: Vec<u8>) -> Option<Self> {
        let others = [Method::HEAD, Method::OPTIONS, Method::POST];
        match others.into_iter().find(|other| other == method) {
            Some(method) => Some(Errand { upload: Some((method, body)), ..self }),
            None => (method == "GET").then_some(self),
        }
    }
}
