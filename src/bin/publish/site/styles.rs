//! Sets apart the styles that the first screen does without. `index.html` marks them.

use super::Outcome;

/// `web/chunks.js` fills this in if it is empty.
const OPENING: &str = "<style id=\"chapter-styles\">";

pub struct Template {
    before: String,
    pub chapter_styles: String,
    after: String,
}

impl Template {
    pub fn new(index: &str) -> Outcome<Self> {
        let mark = |end: &str| format!("<meta content={end} name=chapter-styles>");
        let (before, rest) = index.split_once(&mark("start")).ok_or("no mark before the styles")?;
        let (styles, after) = rest.split_once(&mark("end")).ok_or("no mark after the styles")?;
        let chapter_styles = styles.replace("<style>", "").replace("</style>", "");
        Ok(Self { before: before.to_owned(), chapter_styles, after: after.to_owned() })
    }

    pub fn with_chapter_styles(&self, wanted: bool) -> String {
        let styles = if wanted { &self.chapter_styles } else { "" };
        [&self.before, OPENING, styles, "</style>", &self.after].concat()
    }
}
