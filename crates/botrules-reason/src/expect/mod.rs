//! Expectations files: promises, written in TOML, that URLs are open or closed to some crawlers.

mod file;
mod prove;
mod report;

use botrules::Robots;
use botrules::registry::Purpose;

pub use self::file::ExpectationsError;
use self::prove::Tester;
pub use self::report::{Apart, Breach, Caveat, NotKeptOut, PromiseResult, Status, TestReport};
use crate::{Audience, Claim};

/// Promises about a robots.txt. `docs/testing.md` describes the format.
///
/// ```
/// use botrules::Robots;
/// use botrules_reason::{Audience, Expectations, Status};
///
/// let expectations = Expectations::parse(
///     r#"
///     version = 1
///
///     [[expect]]
///     everyone = true
///     all-closed = ["/admin/"]
///     "#,
/// )?;
/// let robots = Robots::parse("User-agent: *\nDisallow: /admin/");
/// assert_eq!(expectations.test(&robots, &Audience::everyone()).result, Status::Kept);
/// # Ok::<(), botrules_reason::ExpectationsError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Expectations(Vec<Expectation>);

/// One `[[expect]]` table.
#[derive(Clone, Debug, Default)]
struct Expectation {
    name: Option<String>,
    everyone: bool,
    agents: Vec<String>,
    purposes: Vec<Purpose>,
    except_agents: Vec<String>,
    promises: Vec<Promise>,
}

/// One URL or pattern of a table, which must be open or closed.
#[derive(Clone, Debug)]
struct Promise {
    line: usize,
    is_open: bool,
    /// The URL or pattern as written.
    target: String,
    subject: Subject,
}

/// The URLs that a promise is about.
#[derive(Clone, Debug)]
enum Subject {
    Path(String),
    /// The claim about a pattern, and those of the table's exceptions that may overlap the pattern.
    Pattern(Claim, Vec<String>),
}

impl Expectations {
    /// Reads an expectations file.
    pub fn parse(toml: &str) -> Result<Self, ExpectationsError> {
        file::parse(toml).map(Expectations)
    }

    /// The crawlers that the file names, as written.
    pub fn agents(&self) -> impl Iterator<Item = &str> {
        self.0.iter().flat_map(|e| e.agents.iter().chain(&e.except_agents)).map(String::as_str)
    }

    /// Tests whether `robots` keeps every promise.
    ///
    /// The promises choose their own crawlers, so any that `reading` names are ignored. It only
    /// says how crawlers read the file, and whether the community-listed names are included.
    pub fn test(&self, robots: &Robots, reading: &Audience) -> TestReport {
        let results = Vec::from_iter(self.results(robots, reading));
        let result = results.iter().map(|promise| promise.result).max().unwrap_or(Status::Kept);
        TestReport { result, expectations: results }
    }

    /// The results of [`test`](Self::test) one by one, so that they need not all be in memory.
    pub fn results<'a>(
        &'a self,
        robots: &Robots,
        reading: &Audience,
    ) -> impl Iterator<Item = PromiseResult> + use<'a> {
        let mut tester = Tester::new(robots, reading);
        let promises = self.0.iter().flat_map(|it| it.promises.iter().map(move |p| (it, p)));
        promises.map(move |(expectation, promise)| tester.test(expectation, promise))
    }
}
