//! Every kind of finding about wishes.

botrules_report::kinds! {
    INVALID_VALUE = "invalid-value", "A wish cannot be written as it is typed.",
        "Mend the value; the message says how. Nothing is written until then.";
    CONFLICT = "conflict", "Two wishes contradict each other.",
        "Drop one of the two.";
    CANNOT_MERGE = "cannot-merge", "The wishes cannot be merged into this file.",
        "Mend what `botrules lint` finds in it, or generate a new file.";
    FILE_TOO_LARGE = "file-too-large", "The file would be longer than crawlers read.",
        "Close folders or patterns in place of single URLs.";
    HONEYPOT_OPEN = "honeypot-open", "A trap path would be open to some crawler.",
        "Remove the rule that opens it, or choose another path.";
    CORRECTED = "corrected", "A value is written otherwise than it was typed.",
        "Nothing, if that is what you meant.";
    DUPLICATE = "duplicate", "A value is given twice.",
        "Nothing: it is written once.";
    BLANK = "blank", "A value is blank.",
        "Nothing: it is left out.";
    PRESET_YIELDS = "preset-yields", "A preset's rule would change what the old file closes, and is left out.",
        "If you want it, ask for that path yourself.";
    OVERLAP = "overlap", "An open and a closed path overlap, and the longer wins.",
        "Look at the witness. If its verdict is wrong, make the other path longer.";
    FIRST_PARAMETER_ONLY = "first-parameter-only", "A pattern matches a parameter only where it is the first.",
        "Close the pattern that the message gives too.";
    IGNORED_BY_CRAWLER = "ignored-by-crawler", "A crawler that is blocked may ignore robots.txt.",
        "Refuse it in the web server, with the rules of `botrules generate --server`.";
    UNCONFIRMED_TOKEN = "unconfirmed-token", "Only third parties report a crawler's token.",
        "Nothing: naming it does no harm. `botrules logs` shows whether it obeys.";
    UNKNOWN_CRAWLER = "unknown-crawler", "A crawler is not among the known ones.",
        "Check its spelling against its operator's page, or `botrules crawlers`.";
    FOLLOWS_GROUP = "follows-group", "A crawler follows the group of its operator's main crawler.",
        "If it is to fare differently, give it a wish of its own.";
    OPEN_TO_SOME = "open-to-some", "A site that is closed by default is open to some crawlers.",
        "Nothing, if that is what you meant.";
    CLOSED_BY_PATHS = "closed-by-paths", "A crawler is allowed, but the closed paths cover the whole site.",
        "Use `--default block` in place of closing `/`.";
    CRAWL_DELAY_IGNORED = "crawl-delay-ignored", "A crawler's operator says that it ignores Crawl-delay.",
        "Limit its rate in the web server, or answer 429 for a short time.";
    DRAFT = "draft", "A line follows a draft or a convention, not the standard.",
        "Do not rely on it alone: it states a wish, and closes nothing.";
    NOT_ACCESS_CONTROL = "not-access-control", "robots.txt keeps nobody out of a staging site.",
        "Give the site a password.";
    NOT_DEINDEXING = "not-deindexing", "A closed site stays in search indexes.",
        "To leave them, let crawlers see 404 or 410 first; `botrules retire --goal deindex` checks that.";
}
