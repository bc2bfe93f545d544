//! Source lines that the build script cuts out and highlights.

use super::{Element, el, raw};

pub struct Excerpt {
    file: &'static str,
    lines: &'static [Line],
}

struct Line {
    indent: usize,
    /// The name after `// light:` in the source, or nothing.
    light: &'static str,
    html: &'static str,
}

include!(concat!(env!("OUT_DIR"), "/excerpts.rs"));

impl Excerpt {
    /// A phone leaves out the lines that are far from any lit one.
    pub fn view(&self, lit: &[&str]) -> Element {
        debug_assert!(lit.iter().all(|name| self.lines.iter().any(|line| line.light == *name)));
        let is_lit = |line: &Line| lit.contains(&line.light);
        let line = |(place, line): (usize, &Line)| {
            let mut around = self.lines.iter().take(place + 4).skip(place.saturating_sub(2));
            let class = match is_lit(line) {
                true => "lit",
                false if lit.is_empty() || around.any(is_lit) => "",
                false => "far",
            };
            let code = el("code").class(class).attr("style", &format!("--indent:{}", line.indent));
            code.child(raw(format!("<span>{}</span>", line.html)))
        };
        let frame = el("div.code").attr("role", "region").attr("aria-label", self.file);
        frame
            .attr("tabindex", "0")
            .attr("translate", "no")
            .children(self.lines.iter().enumerate().map(line))
    }
}

/// A line of Rust that would give the result on show.
pub fn call(code: &str) -> Element {
    el("p.call").attr("translate", "no").text(code)
}
