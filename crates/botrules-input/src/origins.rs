use botrules::{Origin, SplitUrl};

/// Notices when a list has URLs of several origins, since a robots.txt holds for only one.
#[derive(Debug, Default)]
pub struct Origins {
    first: Option<Origin>,
    /// The last origin as written. A repeat needs no parsing.
    last_written: String,
    has_noticed: bool,
}

impl Origins {
    /// For a list that is judged by the file of `origin`, if that is known.
    pub fn expecting(origin: Option<Origin>) -> Self {
        Origins { first: origin, ..Origins::default() }
    }

    /// The first origin and that of `url`, the first time that they differ.
    pub fn notice(&mut self, url: SplitUrl<'_>) -> Option<[String; 2]> {
        let written = url.origin().filter(|&it| !self.has_noticed && it != self.last_written)?;
        written.clone_into(&mut self.last_written);
        let origin = Origin::of(written).ok()?;
        let first = self.first.get_or_insert_with(|| origin.clone());
        self.has_noticed = *first != origin;
        self.has_noticed.then(|| [first.to_string(), origin.to_string()])
    }
}
