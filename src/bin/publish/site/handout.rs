//! The handout, with the styles that paper needs.

use super::policy::POLICY;
use bayes_live::app::handout;

pub fn page() -> String {
    let body = handout::markup();
    // The charts are drawn in the light theme, so the page stays in it too.
    let tokens = include_str!("../../../../style/tokens.css")
        .replace("screen and (prefers-color-scheme: dark)", "not all");
    let style = [
        &tokens,
        include_str!("../../../../style/figures.css"),
        include_str!("../../../../style/working.css"),
        include_str!("../../../../style/topics.css"),
        include_str!("../../../../style/toys.css"),
        include_str!("../../../../style/practice.css"),
        include_str!("../../../../style/print.css"),
    ]
    .concat();
    format!(
        "<!doctype html><html lang=\"en\"><head><meta charset=\"utf-8\"><meta http-equiv=\"Content-Security-Policy\" content=\"{POLICY}\">\
         <meta name=\"viewport\" content=\"width=device-width, initial-scale=1\"><link rel=\"icon\" href=\"data:,\">\
         <title>Handout · Bayes Live</title><style>{style}</style></head><body>{body}</body></html>"
    )
}
