//! Counts and lists in plain English, for messages and sentences alike.

/// A whole number with commas between thousands.
pub fn grouped(n: u64) -> String {
    if n < 1000 { n.to_string() } else { format!("{},{:03}", grouped(n / 1000), n % 1000) }
}

/// At most `places` decimals, with no zeros at the end.
pub fn trimmed(value: f64, places: usize) -> String {
    let text = format!("{value:.places$}");
    if places == 0 { text } else { text.trim_end_matches('0').trim_end_matches('.').to_owned() }
}

/// "1 head", "2 heads". For nouns that take a plain s.
pub fn counted(n: u64, noun: &str) -> String {
    format!("{} {noun}{}", grouped(n), if n == 1 { "" } else { "s" })
}

/// "a, b and c".
pub fn listed(items: &[String]) -> String {
    match items {
        [most @ .., last] if !most.is_empty() => format!("{} and {last}", most.join(", ")),
        _ => items.concat(),
    }
}

/// "a" or "an", as the number up to 100 is said aloud.
pub fn article(n: u8) -> &'static str {
    if matches!(n, 8 | 11 | 18 | 80..=89) { "an" } else { "a" }
}

pub fn capitalized(text: &str) -> String {
    let mut text = text.to_owned();
    text.get_mut(..1).map(str::make_ascii_uppercase);
    text
}

/// At most `most` characters of the reader's own text.
pub fn shortened(text: &str, most: usize) -> String {
    let mut shown = text.trim().chars().filter(|&c| !is_invisible(c));
    let start: String = shown.by_ref().take(most).collect();
    start + if shown.next().is_some() { "…" } else { "" }
}

/// The reader's own text in quotes, cut short enough for a message.
pub fn quoted(text: &str) -> String {
    if text.trim().is_empty() {
        return "A blank".to_owned();
    }
    format!("“{}”", shortened(text, 40))
}

/// Control characters, and the marks that would reverse the text after a reader's own.
pub fn is_invisible(c: char) -> bool {
    c.is_control() || matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}
