//! A page for each panel, which shows its first step before any code has loaded.

use super::{Outcome, replace_once};
use bayes_live::app::still;
use bayes_live::chart::svg::escaped;
use bayes_live::course::COURSE;
use bayes_live::deck::{Deck, Position, link};
use std::collections::BTreeMap;

pub struct Page {
    pub deck: Deck,
    link: String,
}

impl Page {
    pub fn new(place: usize) -> Self {
        let at = Position::start_of(place);
        Self { deck: Deck::showing(&COURSE, at), link: link::to_story(&COURSE, at) }
    }

    pub fn file(&self) -> String {
        link::page_file(&self.link)
    }

    pub fn preview_file(&self) -> String {
        format!("previews/{}.png", self.deck.panel().prose.slug)
    }

    fn address(&self, site: &str) -> String {
        if self.deck.at().place == 0 { site.to_owned() } else { format!("{site}{}", self.file()) }
    }

    pub fn description(&self) -> &'static str {
        self.deck.panel().code().about
    }

    pub fn has_chapter_styles(&self) -> bool {
        self.deck.panel().chunk.is_some()
    }

    /// For the one-file copy, whose links have no other page to go to.
    pub fn alone(&self, template: &str) -> Outcome<String> {
        self.filled(template, "", &still::markup(&self.deck))
    }

    /// `app` is the folder of the code, and `site` the address of the site.
    pub fn in_site(&self, template: &str, app: &str, site: Option<&str>) -> Outcome<String> {
        let code = format!(
            "<meta name=\"code\" content=\"{app}\" data-chunks=\"{}\"{}>",
            self.chunk_table(),
            if self.has_chapter_styles() { "" } else { " data-unstyled" }
        );
        let body = linked_to_pages(&still::markup(&self.deck));
        let page = self.filled(template, &(code + &self.preview_tags(site)), &body)?;
        replace_once(&page, "</body>", &format!("{}</body>", self.way_on()))
    }

    fn filled(&self, template: &str, tags: &str, body: &str) -> Outcome<String> {
        let (title, description) = (self.deck.panel().prose.title, escaped(self.description()));
        let head = format!(
            "<title>{title} · Bayes Live</title><meta name=\"description\" content=\"{description}\">{tags}"
        );
        let page = replace_once(template, "<html", &format!("<html data-opens=\"{}\"", self.link))?;
        let page = replace_once(&page, "<title>Bayes Live</title>", &head)?;
        replace_once(&page, "<div id=root></div>", &format!("<div id=root>{body}</div>"))
    }

    fn preview_tags(&self, site: Option<&str>) -> String {
        let mut properties = vec![
            ("type", "website".to_owned()),
            ("site_name", "Bayes Live".to_owned()),
            ("title", self.deck.panel().prose.title.to_owned()),
            ("description", self.description().to_owned()),
            ("image", format!("{}{}", site.unwrap_or_default(), self.preview_file())),
        ];
        properties.extend(site.map(|site| ("url", self.address(site))));
        let tag = |(name, value): &(&str, String)| {
            format!("<meta property=\"og:{name}\" content=\"{}\">", escaped(value))
        };
        let canonical = site.map(|site| {
            format!("<link rel=\"canonical\" href=\"{}\">", escaped(&self.address(site)))
        });
        let card = "<meta name=\"twitter:card\" content=\"summary_large_image\">".to_owned();
        properties.iter().map(tag).chain(canonical).chain([card]).collect()
    }

    /// `chunk panel panel;chunk panel`, from which the page knows what to fetch. Links to any panel come through the first.
    fn chunk_table(&self) -> String {
        let mut rows: BTreeMap<&str, String> = BTreeMap::new();
        let is_first = self.deck.at().place == 0;
        for panel in
            COURSE.panels().filter(|panel| is_first || panel.chunk == self.deck.panel().chunk)
        {
            if let Some(chunk) = panel.chunk {
                *rows.entry(chunk).or_insert_with(|| chunk.to_owned()) +=
                    &format!(" {}", panel.prose.slug);
            }
        }
        rows.into_values().collect::<Vec<String>>().join(";")
    }

    /// With no scripts the buttons do nothing, so links take their place.
    fn way_on(&self) -> String {
        let (slug, place) = (self.deck.panel().prose.slug, self.deck.at().place);
        let handout = match COURSE.section_of(0).contains(&place) {
            true => format!(
                "The <a href=\"handout.html#{slug}\">handout</a> has all of this panel, with its answers."
            ),
            false => "The <a href=\"handout.html\">handout</a> has the whole lesson.".to_owned(),
        };
        let next = self.deck.next_panel().map(|place| {
            let file = link::page_file(&link::to_story(&COURSE, Position::start_of(place)));
            format!(" Next: <a href=\"{file}\">{}</a>", COURSE.panel(place).prose.title)
        });
        format!(
            "<noscript><p class=\"scriptless\">The controls need JavaScript. {handout}{}</p></noscript>",
            next.unwrap_or_default()
        )
    }
}

/// Points each link within the app at its panel's page.
fn linked_to_pages(markup: &str) -> String {
    let mut pieces = markup.split("href=\"#/");
    let first = pieces.next().unwrap_or_default().to_owned();
    pieces.fold(first, |done, piece| {
        let (link, rest) = piece.split_once('"').unwrap_or((piece, ""));
        format!("{done}href=\"{}\"{rest}", link::page_address(&format!("#/{link}")))
    })
}

pub fn sitemap(pages: &[Page], site: &str) -> String {
    let addresses =
        pages.iter().map(|page| page.address(site)).chain([format!("{site}handout.html")]);
    let entries: String =
        addresses.map(|address| format!("<url><loc>{}</loc></url>\n", escaped(&address))).collect();
    format!(
        "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<urlset xmlns=\"http://www.sitemaps.org/schemas/sitemap/0.9\">\n{entries}</urlset>\n"
    )
}
