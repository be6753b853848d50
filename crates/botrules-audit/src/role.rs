/// Why a URL is of interest. Of two roles of one closed resource, the earlier is reported.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(crate) enum Role {
    Start,
    /// A rule of robots.txt has its path.
    Named,
    Link,
    Canonical,
    /// The target of a permanent redirect.
    Moved,
    /// The target of a temporary one.
    TemporaryTarget,
    /// A sitemap lists it.
    Listed,
    ListedImage,
    ListedVideo,
    Sitemap,
    Style,
    Script,
    /// What a script fetches.
    Data,
    Frame,
    /// Where a script sends the visitor.
    #[cfg_attr(not(feature = "render"), expect(dead_code))]
    Navigation,
    Font,
    Image,
    /// A video, a sound, or an embedded document.
    Media,
    /// An image that structured data names, such as a logo.
    DescribedImage,
    /// The image of a link preview.
    Preview,
    /// What crawlers do without: a beacon, a manifest, a service worker, or what is fetched ahead.
    Optional,
    /// A resource of a page that is not to be indexed.
    NoindexResource,
}

impl Role {
    /// Whether it is a part of the page that names it.
    pub fn is_resource(self) -> bool {
        self >= Role::Style
    }

    /// Whether its answer is read as a page.
    pub fn is_page(self) -> bool {
        self <= Role::Listed || matches!(self, Role::Frame | Role::Navigation)
    }

    /// Whether the crawl requests it. The others are judged by their URL alone.
    pub fn is_requested(self) -> bool {
        self.is_page() || matches!(self, Role::Sitemap | Role::Style | Role::Preview)
    }
}
