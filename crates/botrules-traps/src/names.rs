//! What the names of parameters mean in common blog, shop, forum, wiki and servlet software.

use std::sync::LazyLock;

use foldhash::HashMap;

use self::Values::{Address, Any, Number, OneOf, Token};
use crate::url::{Parameter, is_number};
use crate::{Trap, is_among};

/// What a parameter does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Role {
    /// It picks a page of a list.
    Paging,
    /// It picks one post, product or page.
    Item,
    /// It picks a list, such as a category.
    Section,
    /// It tells where a visitor came from.
    Tracking,
    /// It is neither a facet nor a trap, such as a language or a version.
    Neutral,
    Facet,
    /// It marks a trap, perhaps only with [this value](Proof::Value).
    Trap(Trap, Proof),
    /// It holds search terms on some sites, and something else on others.
    MaybeSearch,
    Unknown,
}

/// What shows that a parameter is a trap's.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Proof {
    /// Its name alone.
    Name,
    /// Its name with the form of its value, or what the site does with it.
    Form,
    /// Its name with this very value. With others, it may select content.
    Value,
}

#[derive(Clone, Copy)]
enum Values {
    Any,
    Number,
    /// A long random text.
    Token,
    /// A URL or a path.
    Address,
    OneOf(&'static str),
}

const NETWORKS: &str = "facebook twitter x linkedin pinterest reddit tumblr email mail pocket \
    whatsapp telegram skype google-plus-1 google-plus google stumbleupon digg press-this mastodon \
    threads bluesky nextdoor jetpack-whatsapp print xing vk fb";
const LAYOUTS: &str = "grid list table tiles tile compact cards gallery thumbs thumbnails rows";
const VERSIONS: &str = "print printable mobile desktop full classic standard dark light normal";
const SWITCHES: &str = "0 1 yes no true false on off";

/// Names are in lower case and without `-` and `_`. The first row that fits counts.
const TRAPS: &[(Trap, &str, Values)] = &[
    (
        Trap::Sorting,
        "sort sortby sorton sortorder sortdir sortdirection sortfield sortkey sorttype sortmode \
        sortcolumn sorting sortedby orderby orderdir orderway ordering productlistorder \
        productlistdir srule sortierung sortieren ordenar ordenacao ordinamento sortowanie \
        sortering filterorder filterorderdir",
        Any,
    ),
    (Trap::Sorting, "sd", OneOf("a d")),
    (
        Trap::Layout,
        "productlistmode productlistlimit viewmode viewtype viewas displaymode listview shopview \
        perrow perpage pagesize itemsperpage resultsperpage productsperpage \
        productcount pagelimit",
        Any,
    ),
    (Trap::Layout, "limit rpp ppp", Number),
    (Trap::Layout, "limit show sz", OneOf("12 16 18 20 24 25 30 32 36 48 50 60 72 96 100 all")),
    (Trap::Layout, "view layout display mode as", OneOf(LAYOUTS)),
    (
        Trap::Switch,
        "wpmpswitcher wpmptp wptouchswitch wptouchview wptouchredirect akaction mobileaction \
        useskin useformat themeswitch switchtheme wptheme nomobile fullsite printable printview \
        mobileredirect switchview darkmode",
        Any,
    ),
    (Trap::Switch, "print mobile desktop", OneOf(SWITCHES)),
    (Trap::Switch, "view theme skin style mode layout display version", OneOf(VERSIONS)),
    (Trap::Switch, "tmpl", OneOf("component")),
    (
        Trap::Action,
        "replytocom replyto likecomment wpnonce addtocart addtobasket addtobag addtowishlist \
        addwishlist addtocompare addcompare removeitem removefromwishlist removefromcart undoitem \
        buynow addedtocart sharevia shareon shareto redirectto returnto returnurl returnuri \
        redirecturl backurl returntoquery",
        Any,
    ),
    (Trap::Action, "share shared", OneOf(NETWORKS)),
    (Trap::Action, "return redirect next back continue destination camefrom", Address),
    (
        Trap::Action,
        "action do task",
        OneOf(
            "add addtocart add_to_cart add-to-cart add_product buy_now notify \
            yith-woocompare-add-product login logout register lostpassword resendpwd reply \
            share subscribe",
        ),
    ),
    (Trap::Action, "mode", OneOf("login logout register reply quote")),
    (Trap::Session, "phpsessid jsessionid aspsessionid oscsid zenid xtcsid forcesid cftoken", Any),
    (Trap::Session, "sid s session sessionid sessid sess sessiontoken sessionkey", Token),
    (
        Trap::History,
        "action do",
        OneOf(
            "history edit editsection formedit info diff revisions recall backlink purge credits \
            delete watch submit pagevalues log annotate",
        ),
    ),
    (Trap::History, "oldid diff veaction difftype rev2 revisionid", Any),
    (Trap::History, "rev revision", Number),
    (
        Trap::Search,
        "search searchquery searchterm searchterms searchtext searchword searchstring searchkey \
        searchfor ssearch keywords suche suchbegriff recherche",
        Any,
    ),
];

const OTHERS: &[(Role, &str, Values)] = &[
    (Role::Paging, "page", Number),
    (
        Role::Paging,
        "paged pg pagenum pagenumber pageno pageindex pagina seite offset start limitstart skip \
        cursor after before productpage cpage pagefrom pageuntil pagen1 pagen2",
        Any,
    ),
    (
        Role::Item,
        "id p page pageid post postid pid productid productsid idproduct product sku item itemid \
        article articleid title curid t topic topicid thread threadid variant variantid \
        variationid attachmentid node nid slug doc option route module controller",
        Any,
    ),
    (Role::Section, "cat catid category categoryid idcategory cid cpath path forum forumid", Any),
    (
        Role::Tracking,
        "gclid gbraid wbraid gadsource gadcampaignid dclid fbclid msclkid yclid ttclid twclid \
        igshid srsltid mccid mceid ga gl ref referrer source campaign affiliate aff affid",
        Any,
    ),
    (
        Role::Neutral,
        "lang language locale hl l currency country store v ver version cb amp format feed nb download file",
        Any,
    ),
    (Role::MaybeSearch, "q s query keyword term terms text k kw", Any),
    (
        Role::Facet,
        "f filter filters facet facets fq refine brand brands manufacturer vendor color colors \
        colour colours size sizes material price fit gender style pattern rating availability \
        instock marke farbe groesse preis couleur taille marque marca talla",
        Any,
    ),
];

type Rows = HashMap<&'static [u8], Vec<(Role, Values)>>;

static ROWS: LazyLock<Rows> = LazyLock::new(|| {
    let traps = TRAPS.iter().map(|&(trap, names, values)| {
        let proof = match values {
            Any => Proof::Name,
            OneOf(_) => Proof::Value,
            _ => Proof::Form,
        };
        (Role::Trap(trap, proof), names, values)
    });
    let mut rows = Rows::default();
    for (role, names, values) in traps.chain(OTHERS.iter().copied()) {
        for name in names.split_ascii_whitespace() {
            rows.entry(name.as_bytes()).or_default().push((role, values));
        }
    }
    rows
});

impl Values {
    fn has(self, value: &str) -> bool {
        match self {
            Any => true,
            Number => is_number(value),
            Token => is_token(value),
            Address => ["/", "%2F", "%2f", "http"].iter().any(|start| value.starts_with(start)),
            OneOf(values) => is_among(value, values),
        }
    }
}

/// Whether `value` is long and random, as a session's id is.
pub(crate) fn is_token(value: &str) -> bool {
    let digits = value.bytes().filter(u8::is_ascii_digit).count();
    let is_uuid = || value.bytes().all(|byte| byte.is_ascii_hexdigit() || byte == b'-');
    value.len() >= 16
        && (1..value.len()).contains(&digits)
        && (value.bytes().all(|byte| byte.is_ascii_alphanumeric()) || is_uuid())
}

pub(crate) fn role(Parameter { name, value, .. }: Parameter<'_>) -> Role {
    let (mut buffer, mut length) = ([0; 24], 0);
    // `color[]` and `color%5B0%5D` are `color`.
    let stem = name.bytes().take_while(|byte| !matches!(byte, b'[' | b'%'));
    for (to, byte) in buffer.iter_mut().zip(stem.filter(|byte| !matches!(byte, b'-' | b'_'))) {
        (*to, length) = (byte.to_ascii_lowercase(), length + 1);
    }
    let plain = &buffer[..length];
    let known = ROWS.get(plain).and_then(|rows| rows.iter().find(|(_, values)| values.has(value)));
    let starts = |starts: &[&str]| starts.iter().any(|start| plain.starts_with(start.as_bytes()));
    match known {
        // PrestaShop writes its facets as `q=Color-Red/Size-M`.
        _ if name == "q" && value.starts_with(char::is_uppercase) && value.contains('-') => {
            Role::Facet
        }
        Some(&(role, _)) => role,
        // Apache's listings of folders are sorted by `C=N;O=A`.
        None if name == "C" && value.get(1..4) == Some(";O=") => {
            Role::Trap(Trap::Sorting, Proof::Form)
        }
        None if is_sort_order(plain, value) => Role::Trap(Trap::Sorting, Proof::Form),
        None if is_switch(name, value) => Role::Trap(Trap::Switch, Proof::Form),
        None if starts(&["aspsessionid"]) || name.contains("sess") && is_token(value) => {
            Role::Trap(Trap::Session, Proof::Form)
        }
        None if starts(&["utm", "mtm"]) || name.starts_with("pk_") => Role::Tracking,
        None if name.starts_with("attribute_") => Role::Item,
        // The upper end of a range, and the name or the mode of a facet, are no further facet.
        None if starts(&["max", "querytype", "prefn"]) || name.ends_with("max") => Role::Neutral,
        None if name.ends_with("_to") => Role::Neutral,
        None if starts(&["filter", "facet", "prefv"]) || name.starts_with("pa_") => Role::Facet,
        None => Role::Unknown,
    }
}

/// Whether a parameter switches the theme, under one of the names that each plug-in invents anew.
fn is_switch(name: &str, value: &str) -> bool {
    let has = |words: &[&str]| words.iter().any(|word| name.contains(word));
    name.len() > 6
        && (has(&["switcher"])
            || is_among(value, "mobile desktop")
                && has(&["switch", "theme", "layout", "view", "version"]))
}

/// Whether a parameter that shows a wiki's machinery means something else on other sites.
pub(crate) fn needs_wiki(Parameter { name, value, .. }: Parameter<'_>) -> bool {
    matches!(name, "diff" | "rev" | "revision")
        || matches!(value, "info" | "credits" | "watch" | "submit" | "log" | "recall")
}

/// Whether a value orders a list, as `price_asc` does under any name, and `price` under `order`.
fn is_sort_order(name: &[u8], value: &str) -> bool {
    const DIRECTIONS: &str = "asc desc ascending descending";
    const KEYS: &str = "price name title date newest oldest latest popular popularity rating \
        relevance position bestseller created updated views";
    let mut words = value.split(|c: char| !c.is_ascii_alphabetic());
    match name {
        b"order" | b"orden" | b"ordre" | b"tri" => {
            words.any(|it| is_among(it, KEYS) || is_among(it, DIRECTIONS))
        }
        _ => {
            let ends = |end: &str| {
                value.len() >= end.len()
                    && value.as_bytes()[value.len() - end.len()..]
                        .eq_ignore_ascii_case(end.as_bytes())
            };
            (ends("sc") || ends("ding"))
                && words.next_back().is_some_and(|it| is_among(it, DIRECTIONS))
        }
    }
}

pub(crate) fn is_network(word: &str) -> bool {
    is_among(word, NETWORKS)
}

/// Whether a word of a path is the name of a facet, such as `brand`.
pub(crate) fn is_facet_name(word: &str) -> bool {
    word.len() > 2 && role(Parameter { name: word, value: "", place: 0 }) == Role::Facet
}

/// Whether a segment of a path says that facets follow.
pub(crate) fn announces_facets(segment: &str) -> bool {
    matches!(
        segment,
        "f" | "filter" | "filters" | "filtre" | "filtro" | "facet" | "facets" | "refine"
    )
}
