//! Serves `dist/` on loopback, under a sub-path.

use flate2::{Compression, write::GzEncoder};
use std::io::Write;
use std::path::PathBuf;
use std::sync::{Arc, Mutex};
use tiny_http::{Header, Response, Server};

const SUB_PATH: &str = "/course/bayes/";

#[derive(Clone, Copy, PartialEq)]
pub enum Host {
    Plain,
    /// Compresses, and isolates the page so that its clock is precise.
    Tuned,
    WrongWasmType,
    NoWasm,
    /// Makes the page's storage throw, as it does when a browser blocks it.
    NoStorage,
}

pub fn dist() -> PathBuf {
    let dist = PathBuf::from(env!("CARGO_MANIFEST_DIR")).join("dist");
    assert!(dist.join("index.html").exists(), "run `make build` first");
    dist
}

/// What a visit downloads.
pub fn loaded_files() -> Vec<PathBuf> {
    let files = std::fs::read_dir(dist()).unwrap().map(|entry| entry.unwrap().path());
    let is_loaded = |file: &PathBuf| {
        ["index.html", ".js", ".wasm"].iter().any(|end| file.to_str().unwrap().ends_with(end))
    };
    files.filter(is_loaded).collect()
}

pub fn gzipped(bytes: &[u8]) -> Vec<u8> {
    let mut encoder = GzEncoder::new(Vec::new(), Compression::best());
    encoder.write_all(bytes).unwrap();
    encoder.finish().unwrap()
}

pub struct Site {
    pub url: String,
    pub requests: Arc<Mutex<Vec<String>>>,
    server: Arc<Server>,
}

impl Site {
    pub fn start(host: Host) -> Self {
        let server = Arc::new(Server::http("127.0.0.1:0").unwrap());
        let site = Self {
            url: format!("http://{}{SUB_PATH}", server.server_addr()),
            requests: Arc::default(),
            server: server.clone(),
        };
        let read = |entry: std::io::Result<std::fs::DirEntry>| {
            let (name, path) = entry
                .map(|entry| (entry.file_name().into_string().unwrap(), entry.path()))
                .unwrap();
            let bytes = std::fs::read(path).unwrap_or_default();
            (name, if host == Host::Tuned { gzipped(&bytes) } else { bytes })
        };
        let mut files: Vec<(String, Vec<u8>)> =
            std::fs::read_dir(dist()).unwrap().map(read).collect();
        files.push((
            "course.html".to_owned(),
            b"<!doctype html><title>Course</title><body>".to_vec(),
        ));
        let requests = site.requests.clone();
        std::thread::spawn(move || {
            for request in server.incoming_requests() {
                requests.lock().unwrap().push(request.url().to_owned());
                let name = request
                    .url()
                    .strip_prefix(SUB_PATH)
                    .map(|name| if name.is_empty() { "index.html" } else { name });
                let file = files.iter().find(|file| {
                    Some(&*file.0) == name && !(host == Host::NoWasm && file.0.ends_with(".wasm"))
                });
                let _ = request.respond(file.map_or_else(
                    || Response::from_data([]).with_status_code(404),
                    |(name, bytes)| reply(host, name, bytes),
                ));
            }
        });
        site
    }
}

fn reply(host: Host, name: &str, bytes: &[u8]) -> Response<std::io::Cursor<Vec<u8>>> {
    let kind = match name.rsplit('.').next() {
        Some("js") => "Content-Type: text/javascript",
        Some("wasm") if host == Host::WrongWasmType => "Content-Type: text/plain",
        Some("wasm") => "Content-Type: application/wasm",
        _ => "Content-Type: text/html",
    };
    let others: &[&str] = match host {
        Host::Tuned => &[
            "Content-Encoding: gzip",
            "Cross-Origin-Opener-Policy: same-origin",
            "Cross-Origin-Embedder-Policy: require-corp",
        ],
        _ => &[],
    };
    let headers = others.iter().chain([&kind]).map(|header| header.parse::<Header>().unwrap());
    let block = b"Object.defineProperty(window, 'localStorage', { get() { throw new DOMException('', 'SecurityError'); } });";
    let prefix: &[u8] = if host == Host::NoStorage && name.ends_with(".js") { block } else { &[] };
    headers.fold(Response::from_data([prefix, bytes].concat()), Response::with_header)
}

impl Drop for Site {
    fn drop(&mut self) {
        self.server.unblock();
    }
}
