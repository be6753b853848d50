//! Judges a list by one file on all cores, and shows the verdicts in the list's order.

use std::cell::Cell;
use std::collections::VecDeque;
use std::io::{self, Write};
use std::ops::Range;
use std::rc::Rc;
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread::{self, Scope};

use botrules::SplitUrl;

use super::sink::Sink;
use super::{Args, Crawlers, Only, Site};
use crate::error::Error;
use crate::urls::{Intake, List};

/// A batch is full when the text of its URLs, once for each crawler, has so many bytes.
const BATCH_BYTES: usize = 256 << 10;
/// So many batches wait for each worker, which keeps memory flat.
const QUEUE: usize = 3;

/// URLs as they were given, in one piece.
#[derive(Default)]
struct Batch {
    text: String,
    /// Where each URL stands, and its path.
    places: Vec<[Range<usize>; 2]>,
}

impl Batch {
    fn push(&mut self, given: &str, url: SplitUrl<'_>) {
        let start = self.text.len();
        let path = start + url.origin().map_or(0, str::len);
        self.text.push_str(given);
        self.places.push([start..self.text.len(), path..path + url.path().len()]);
    }

    fn write(&self, site: &Site<'_>, sink: &mut Sink<'_>, out: &mut impl Write) -> io::Result<()> {
        let urls = self.places.iter().map(|places| places.clone().map(|it| &self.text[it]));
        sink.write(out, urls.flat_map(|[given, path]| site.checks(given, path)))
    }

    /// Drops the URLs that are neither shown nor refused to any crawler.
    fn sift(&mut self, site: &Site<'_>, only: Option<Only>) {
        self.places.retain(|[_, path]| {
            let mut verdicts =
                site.rulings.iter().map(|it| it.check_path(&self.text[path.clone()]));
            verdicts.any(|it| !it.is_allowed() || Only::shows(only, true))
        });
    }
}

/// A batch with what a worker is to make of it.
struct Job<'a> {
    batch: Batch,
    /// Renders it. Until there can be such a fork, the worker only sifts the batch.
    fork: Option<Sink<'a>>,
    rendered: io::Result<Vec<u8>>,
}

struct Worker<'a> {
    jobs: Sender<Job<'a>>,
    done: Receiver<Job<'a>>,
}

impl<'a> Worker<'a> {
    fn start<'s>(scope: &'s Scope<'s, '_>, site: &'s Site<'a>, only: Option<Only>) -> Self {
        let ((jobs, waiting), (finished, done)) = (mpsc::channel::<Job<'_>>(), mpsc::channel());
        scope.spawn(move || {
            let site = site.unshared();
            waiting.into_iter().try_for_each(|mut job| {
                match &mut job.fork {
                    Some(fork) => {
                        let mut bytes = Vec::with_capacity(2 * BATCH_BYTES);
                        job.rendered = job.batch.write(&site, fork, &mut bytes).map(|()| bytes);
                    }
                    None => job.batch.sift(&site, only),
                }
                finished.send(job).ok()
            });
        });
        Worker { jobs, done }
    }
}

/// Hands batches to the workers in turn, and writes what they make of them in the same turn.
struct Rota<'r, 'a, W> {
    site: &'r Site<'a>,
    sink: &'r mut Sink<'a>,
    out: &'r mut W,
    workers: Vec<Worker<'a>>,
    /// The worker of each batch that is under way, from the oldest on.
    under_way: VecDeque<usize>,
}

impl<W: Write> Rota<'_, '_, W> {
    /// Leaves `batch` empty.
    fn hand_out(&mut self, batch: &mut Batch) -> io::Result<()> {
        let turn = self.under_way.back().map_or(0, |last| (last + 1) % self.workers.len());
        let Some(worker) = self.workers.get(turn) else { return self.catch_up(batch) };
        let job =
            Job { batch: std::mem::take(batch), fork: self.sink.fork(), rendered: Ok(Vec::new()) };
        worker.jobs.send(job).map_err(worker_gone)?;
        self.under_way.push_back(turn);
        self.write_all_but(QUEUE * self.workers.len())
    }

    /// Writes all that is under way, and then `batch`, which it leaves empty.
    fn catch_up(&mut self, batch: &mut Batch) -> io::Result<()> {
        self.write_all_but(0)?;
        let written = batch.write(self.site, self.sink, self.out);
        batch.text.clear();
        batch.places.clear();
        written
    }

    fn write_all_but(&mut self, newest: usize) -> io::Result<()> {
        while self.under_way.len() > newest
            && let Some(turn) = self.under_way.pop_front()
        {
            let job = self.workers[turn].done.recv().map_err(worker_gone)?;
            match job.fork {
                Some(fork) => {
                    self.sink.join(&fork);
                    self.out.write_all(&job.rendered?)?;
                }
                None => job.batch.write(self.site, self.sink, self.out)?,
            }
        }
        Ok(())
    }
}

/// That happens only after a panic, which the end of the scope passes on.
fn worker_gone<E>(_: E) -> io::Error {
    io::Error::other("a worker has stopped")
}

/// Judges the URLs of `args` and then those of `list`.
pub fn check<'a>(
    args: &Args,
    (intake, list): (&mut Intake, Option<List>),
    site: &Site<'a>,
    sink: &mut Sink<'a>,
    out: &mut impl Write,
) -> Result<(), Error> {
    let Crawlers { agents, .. } = site.crawlers;
    let cores = thread::available_parallelism().map_or(1, usize::from);
    let is_drained = Rc::new(Cell::new(false));
    let list = list.map(|list| list.watched(Rc::clone(&is_drained)));
    thread::scope(|scope| {
        let mut rota = Rota { site, sink, out, workers: Vec::new(), under_way: VecDeque::new() };
        let mut batch = Batch::default();
        let read = intake.read(&args.urls, list, |given, url| {
            batch.push(given, url);
            if is_drained.get() {
                // The next URL may be long in coming, as from `tail -f`.
                rota.catch_up(&mut batch)?;
            } else if batch.text.len() * agents.len() >= BATCH_BYTES {
                rota.hand_out(&mut batch)?;
                // Only now, since most lists are no longer than one batch.
                if cores > 1 && rota.workers.len() < cores {
                    rota.workers.push(Worker::start(scope, site, args.only));
                }
            }
            Ok(())
        });
        // What was read before a fault in the list is still shown.
        let rest = rota.catch_up(&mut batch);
        read.and(rest.map_err(Error::from))
    })
}
