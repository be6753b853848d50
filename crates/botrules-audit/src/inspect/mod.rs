//! May this URL be crawled, indexed and trained on, and what says so?

mod report;
mod tdmrep;
mod walk;

use std::fmt;
use std::pin::pin;

use botrules::access::Why;
use botrules::uses::{self, Assessment, Position, Remark, Signal, Source, Sources, Use};
use botrules::{Agent, Form};
use botrules_fetch::{BuildError, Client, Page};
use botrules_report::{Language, Text, text};
use futures_util::{StreamExt, stream};
use indexmap::IndexMap;
use url::Url;

pub use self::report::{Conclusion, Hop, IndexReason, InspectReport, Inspection, SiteEvidence};
use self::tdmrep::TdmReps;
use self::walk::{End, Step, Walk};
use crate::markup;
use crate::role::Role;
use crate::{Error, Progress, causes, web_url};

/// The most bytes of a page that are read.
const PAGE_LIMIT: usize = 16 << 20;
const ORIGINS_AT_ONCE: usize = 16;
const URLS_AT_ONCE: usize = 2;

/// How URLs are inspected.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct InspectOptions {
    /// Whether URLs are requested although robots.txt closes them.
    pub ignores_robots: bool,
    /// The kinds of signal that are left out of the uses.
    pub ignored: Vec<Signal>,
    /// Who really makes the requests, if that is not the client's agent. A URL is then requested only
    /// if it is open to both.
    pub requester: Option<Agent>,
    /// The language of causes.
    pub language: Language,
}

/// Fetches URLs, and says all that a crawler would conclude about them. Cheap to clone.
///
/// ```no_run
/// # async fn run() -> Result<(), Box<dyn std::error::Error>> {
/// use botrules::uses::Position;
/// use botrules_audit::Inspector;
///
/// let inspector = Inspector::new(botrules_fetch::Client::new("MyBot/1.0")?)?;
/// let found = inspector.inspect("https://example.com/article").await?;
/// assert_ne!(found.training, Position::Reserved);
/// # Ok(()) }
/// ```
#[derive(Clone)]
pub struct Inspector {
    client: Client,
    /// For the origins that only a redirect names.
    stranger: Client,
    tdmreps: TdmReps,
    options: InspectOptions,
}

impl Inspector {
    /// An inspector for the crawler of `client`, which shares its cache and keeps to its pace.
    pub fn new(client: Client) -> Result<Self, BuildError> {
        let (stranger, options) = (client.without_headers()?, InspectOptions::default());
        Ok(Inspector { client, stranger, tdmreps: TdmReps::default(), options })
    }

    /// The same inspector, caches included, with other options.
    #[must_use]
    pub fn with_options(self, options: InspectOptions) -> Self {
        Inspector { options, ..self }
    }

    /// Inspects each of `urls`, several origins at a time, until they are done or `stop` completes.
    pub async fn inspect_all(
        &self,
        urls: &[String],
        mut progress: impl FnMut(Progress),
        stop: impl Future<Output = ()>,
    ) -> Result<InspectReport, Error> {
        let mut by_origin = IndexMap::<_, Vec<_>>::new();
        for (place, url) in urls.iter().enumerate() {
            by_origin.entry(parse(url)?.origin()).or_default().push(place);
        }
        let inspect = async |place: usize| (place, self.inspect(&urls[place]).await);
        let of_origin = |places| stream::iter(places).map(&inspect).buffer_unordered(URLS_AT_ONCE);
        let all =
            stream::iter(by_origin.into_values()).map(of_origin).flatten_unordered(ORIGINS_AT_ONCE);
        let (mut all, mut done) = (pin!(all.take_until(stop)), Vec::new());
        while let Some((place, inspection)) = all.next().await {
            done.push((place, inspection?));
            progress(Progress { done: done.len() as u64, known: urls.len() as u64 });
        }
        done.sort_unstable_by_key(|&(place, _)| place);
        Ok(InspectReport {
            agent: self.client.agent().name().to_owned(),
            partial: done.len() < urls.len(),
            urls: done.into_iter().map(|(_, inspection)| inspection).collect(),
            ignored: self.options.ignored.clone(),
            not_covered: self.say(&text!("inspect.not-covered")),
        })
    }

    /// Inspects one absolute URL. A site that fails is no error, but leaves conclusions unknown.
    pub async fn inspect(&self, url: &str) -> Result<Inspection, Error> {
        let first = parse(url)?;
        let Walk { earlier, last, end } = self.walk(&first, first.clone(), page_limit).await?;
        let html = end.page().filter(|page| is_html(page)).map(markup::text_of);
        let of_page = self.page_sources(&end, html.as_deref());

        let is_wanted = !self.options.ignored.contains(&Signal::TdmRep) && last.is_requested;
        let tdmrep = if is_wanted { Some(self.tdmrep(&first, &last.url).await?) } else { None };
        let sources = match &tdmrep {
            Some(tdmrep) => tdmrep.add_to(of_page.clone(), self.options.language),
            None => of_page.clone(),
        };
        let uses = self.assess(&last, sources);
        // To be closed on the way counts, but only the page's own site can give leave.
        let on_the_way = earlier.iter().flat_map(|step| {
            let found = evidence(step, &self.assess(step, Sources::new()));
            found
                .into_iter()
                .filter(|it| it.evidence.counts() && it.evidence.says() == Position::Reserved)
        });
        let evidence = Vec::from_iter(on_the_way.chain(evidence(&last, &uses)));

        let index_reason = self.index_reason(&last, &end, of_page);
        let mut canonicals =
            end.page().map(|page| self.canonicals(page, &last.url)).unwrap_or_default().into_iter();
        let deciding = earlier.iter().find(|step| !step.verdict.is_allowed()).unwrap_or(&last);
        let mut inspection = Inspection {
            url: url.to_owned(),
            crawl: match end {
                _ if !deciding.verdict.is_allowed() => Conclusion::Disallow,
                End::Astray(_) => Conclusion::Unknown,
                _ => Conclusion::Allow,
            },
            index: index_reason.conclusion(),
            training: Position::Unknown,
            ai_answers: Position::Unknown,
            search: Position::Unknown,
            verdict: deciding.verdict.clone(),
            index_reason,
            final_url: last.url.to_string(),
            status: last.status,
            failure: end.failure().map(|failure| self.say(&causes::of_failure(failure))),
            canonical: canonicals.next(),
            other_canonicals: canonicals.collect(),
            hops: earlier.iter().chain([&last]).map(hop).collect(),
            read: uses.read().collect(),
            evidence,
        };
        [inspection.training, inspection.ai_answers, inspection.search] =
            [Use::Training, Use::AiAnswers, Use::Search].map(|it| inspection.position(it));
        Ok(inspection)
    }

    /// The headers and the page, or why they are missing. An error page's say nothing of the content.
    fn page_sources<'a>(&self, end: &'a End, html: Option<&'a str>) -> Sources<'a> {
        let Some(page) = end.page() else {
            let (remark, cause) = end.gap();
            let unread =
                |all: Sources<'a>, source| all.unread_for(source, remark, &self.say(&cause));
            return [Source::Header, Source::Page].into_iter().fold(Sources::new(), unread);
        };
        let sources = Sources::new().status(page.status()).headers(page.header_lines());
        match html {
            Some(html) if page.body().len() > PAGE_LIMIT => {
                sources.html(html).unread_for(Source::Page, Remark::TooLarge, "")
            }
            Some(html) => sources.html(html),
            None => sources,
        }
    }

    fn assess<'a>(&self, step: &'a Step, sources: Sources<'a>) -> Assessment {
        let sources =
            sources.ruling(step.site.ruling()).ignore(self.options.ignored.iter().copied());
        // With no source read, the default leaves all unknown.
        uses::assess(step.url.as_str(), self.client.agent(), &sources).unwrap_or_default()
    }

    fn index_reason(&self, last: &Step, end: &End, of_page: Sources<'_>) -> IndexReason {
        let others = Signal::ALL.iter().copied().filter(|&signal| signal != Signal::NoIndex);
        let uses = uses::assess(last.url.as_str(), self.client.agent(), &of_page.ignore(others));
        // Any other status may be meant for this client alone.
        let is_missing = matches!(last.status, Some(404 | 410));
        match (end, uses.unwrap_or_default().position(Use::Search)) {
            (End::Closed, _) => IndexReason::NotRequested,
            _ if is_missing => IndexReason::NoPage,
            (_, Position::Reserved) => IndexReason::NoIndex,
            (_, Position::Unknown) => IndexReason::Unread,
            _ if end.page().is_some_and(is_html) => IndexReason::NoObjection,
            _ => IndexReason::HeadersOnly,
        }
    }

    fn canonicals(&self, page: &Page, url: &Url) -> Vec<String> {
        let references = markup::read(page, url, self.client.agent()).references.into_iter();
        let canonicals = references.filter(|(_, role)| *role == Role::Canonical);
        indexmap::IndexSet::<_>::from_iter(canonicals.map(|(url, _)| url.into()))
            .into_iter()
            .collect()
    }

    fn say(&self, text: &Text) -> String {
        text.render(self.options.language)
    }
}

fn parse(url: &str) -> Result<Url, Error> {
    let parsed = web_url(None, url).filter(|it| botrules::Origin::of(it.as_str()).is_ok());
    parsed.ok_or_else(|| Error::Url { url: url.to_owned() })
}

/// What may be HTML is read, and one byte past the limit, which shows that there is more.
fn page_limit(page: &Page) -> usize {
    let is_media = |kind: &str| {
        let kinds = ["image/", "audio/", "video/", "font/", "application/pdf", "application/zip"];
        kinds.iter().any(|start| kind.to_ascii_lowercase().starts_with(start))
    };
    let may_be_html = markup::is_html(page) || !page.headers("content-type").all(is_media);
    if page.response().needs_body() && may_be_html { PAGE_LIMIT + 1 } else { 0 }
}

/// Servers send pages under a wrong type too.
fn is_html(page: &Page) -> bool {
    let is_declared = |kind: &str| kind.to_ascii_lowercase().contains("html");
    markup::is_html(page)
        || page.headers("content-type").any(is_declared)
        || Form::of(page.body()) == Form::Html
}

fn evidence(step: &Step, uses: &Assessment) -> Vec<SiteEvidence> {
    let about = |evidence: &uses::Evidence| SiteEvidence {
        url: step.url.to_string(),
        evidence: evidence.clone(),
    };
    uses.evidence().iter().map(about).collect()
}

fn hop(step: &Step) -> Hop {
    Hop {
        url: step.url.to_string(),
        verdict: step.verdict.clone(),
        robots_failure: (step.site.why() != Why::Fetched).then(|| step.site.summary()),
        requested: step.is_requested,
        status: step.status,
    }
}

impl fmt::Debug for Inspector {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut fields = f.debug_struct("Inspector");
        fields.field("client", &self.client).field("options", &self.options).finish_non_exhaustive()
    }
}
