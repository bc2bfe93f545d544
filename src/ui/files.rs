//! Text as a file that a link can hold.

pub fn text_url(kind: &str, text: &str) -> String {
    format!("data:{kind};charset=utf-8,{}", String::from(js_sys::encode_uri_component(text)))
}

pub fn csv_url(rows: &[Vec<String>]) -> Option<String> {
    // Excel needs the byte-order mark to read the file as UTF-8.
    Some(text_url("text/csv", &format!("\u{feff}{}", delimited(rows, b',')?)))
}

pub fn delimited(rows: &[Vec<String>], delimiter: u8) -> Option<String> {
    let mut writer = csv::WriterBuilder::new()
        .delimiter(delimiter)
        .flexible(true)
        .terminator(csv::Terminator::CRLF)
        .from_writer(Vec::new());
    rows.iter().try_for_each(|row| writer.write_record(row)).ok()?;
    String::from_utf8(writer.into_inner().ok()?).ok()
}
