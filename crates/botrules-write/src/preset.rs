//! The rules that kinds of sites start from.

use botrules::named_enum;

named_enum! {
    /// A kind of site. None of the content systems' presets closes their styles or scripts.
    Preset {
        /// Closes the back end.
        WordPress = "wordpress",
        /// Shopware 6: closes the back end, accounts, checkout, search and sorted lists.
        Shopware = "shopware",
        /// Closes the back end, accounts, search and system folders.
        Drupal = "drupal",
        /// Closes the back end and system folders.
        Joomla = "joomla",
        /// Magento 2: closes accounts, checkout, search and sorted lists.
        Magento = "magento",
        /// A copy of a site that no crawler is to read.
        Staging = "staging",
        /// A host that was shut down, and that crawlers are to leave alone.
        Retired = "retired",
    }
}

/// Lists of patterns, with a space between two.
#[derive(Default)]
struct Layout {
    closed: &'static str,
    /// Closed folders from which pages load styles, scripts and images.
    with_assets: &'static str,
    /// The endings of those.
    assets: &'static str,
    open: &'static str,
}

impl Preset {
    pub(crate) fn closes_site(self) -> bool {
        matches!(self, Preset::Staging | Preset::Retired)
    }

    pub(crate) fn closed(self) -> impl Iterator<Item = String> {
        let Layout { closed, with_assets, .. } = self.layout();
        with_assets.split_whitespace().chain(closed.split_whitespace()).map(str::to_owned)
    }

    pub(crate) fn open(self) -> impl Iterator<Item = String> {
        let Layout { with_assets, assets, open, .. } = self.layout();
        let in_folder =
            move |folder| assets.split_whitespace().map(move |end| format!("{folder}*.{end}"));
        let open = open.split_whitespace().map(str::to_owned);
        open.chain(with_assets.split_whitespace().flat_map(in_folder))
    }

    fn layout(self) -> Layout {
        match self {
            Preset::WordPress => Layout {
                with_assets: "/wp-admin/",
                assets: "css js",
                open: "/wp-admin/admin-ajax.php",
                ..Layout::default()
            },
            // The shops' own files close every query, and so assets that carry a version.
            Preset::Shopware => Layout {
                closed: "/admin$ /admin/ /account$ /account/ /checkout/ /search? /*?order= /*&order=",
                ..Layout::default()
            },
            Preset::Drupal => Layout {
                closed: "/admin/ /comment/reply/ /filter/tips /node/add/ /search/ /search? \
                    /user/login /user/logout /user/password /user/register /media/oembed",
                with_assets: "/core/ /profiles/",
                assets: "css js gif jpg jpeg png svg woff",
                ..Layout::default()
            },
            // Unlike in Joomla's own file, the folders of extensions stay open: pages load from them.
            Preset::Joomla => Layout {
                closed: "/api/ /bin/ /cli/ /installation/ /language/ /logs/ /tmp/",
                with_assets: "/administrator/ /cache/ /includes/ /layouts/ /libraries/",
                assets: "css js",
                ..Layout::default()
            },
            Preset::Magento => Layout {
                closed: "/index.php/ /catalog/ /catalogsearch/ /checkout/ /customer/ /review/ \
                    /sendfriend/ /wishlist/ /*?*product_list_ /*?*SID=",
                ..Layout::default()
            },
            Preset::Staging | Preset::Retired => Layout::default(),
        }
    }
}
