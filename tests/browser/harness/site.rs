//! Serves `dist/` on loopback, under a sub-path.

use bayes_live::panel::Entry;
use flate2::{Compression, write::GzEncoder};
use std::collections::HashMap;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};
use tiny_http::{Header, Request, Response, Server};

const SUB_PATH: &str = "/course/bayes/";

#[derive(Clone, Copy, PartialEq)]
pub enum Host {
    Plain,
    /// Compresses, and isolates the page so that its clock is precise.
    Tuned,
    WrongWasmType,
    /// Makes the page's storage throw, as it does when a browser blocks it.
    NoStorage,
}

pub fn dist() -> PathBuf {
    let dist = PathBuf::from(env!("CARGO_MANIFEST_DIR")).join("dist");
    assert!(dist.join("index.html").exists(), "run `make build` first");
    dist
}

/// Every file of the site, by its path within it.
fn files_in(folder: &Path) -> Vec<String> {
    let paths = std::fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let files = |path: PathBuf| match path.is_dir() {
        true => files_in(&path),
        false => vec![path.strip_prefix(dist()).unwrap().to_str().unwrap().to_owned()],
    };
    paths.flat_map(files).collect()
}

/// What a panel's page downloads before it is live.
pub fn files_until_live(panel: &Entry) -> Vec<String> {
    let mut endings = ["/main.js", "/chunks.js", "/main.wasm"].map(str::to_owned).to_vec();
    endings.extend(panel.chunk.map(|chunk| format!("/{chunk}.wasm")));
    let mut files = files_in(&dist());
    files.retain(|file| endings.iter().any(|ending| file.ends_with(ending)));
    assert_eq!(files.len(), endings.len());
    files.push(format!("{}.html", panel.prose.slug));
    files
}

pub fn gzipped_size(file: &str) -> usize {
    gzipped(&std::fs::read(dist().join(file)).unwrap()).len()
}

fn gzipped(bytes: &[u8]) -> Vec<u8> {
    let mut encoder = GzEncoder::new(Vec::new(), Compression::best());
    encoder.write_all(bytes).unwrap();
    encoder.finish().unwrap()
}

/// What is going wrong on the way to the server. Each names a part of a file's path.
#[derive(Default)]
struct Trouble {
    lost: Option<&'static str>,
    stalled: Option<&'static str>,
    waiting: Vec<(Request, Reply)>,
}

type Reply = Response<std::io::Cursor<Vec<u8>>>;

pub struct Site {
    pub url: String,
    pub requests: Arc<Mutex<Vec<String>>>,
    trouble: Arc<Mutex<Trouble>>,
    server: Arc<Server>,
}

impl Site {
    pub fn start(host: Host) -> Self {
        let server = Arc::new(Server::http("127.0.0.1:0").unwrap());
        let site = Self {
            url: format!("http://{}{SUB_PATH}", server.server_addr()),
            requests: Arc::default(),
            trouble: Arc::default(),
            server: server.clone(),
        };
        let read = |name: String| {
            let bytes = std::fs::read(dist().join(&name)).unwrap();
            (name, if host == Host::Tuned { gzipped(&bytes) } else { bytes })
        };
        let served = files_in(&dist()).into_iter().filter(|name| !name.ends_with(".png"));
        let mut files: HashMap<String, Vec<u8>> = served.map(read).collect();
        files.insert(
            "course.html".to_owned(),
            b"<!doctype html><title>Course</title><body>".to_vec(),
        );
        let (requests, trouble) = (site.requests.clone(), site.trouble.clone());
        std::thread::spawn(move || {
            for request in server.incoming_requests() {
                let name = match request.url().strip_prefix(SUB_PATH) {
                    Some("") => "index.html".to_owned(),
                    other => other.unwrap_or(request.url()).to_owned(),
                };
                requests.lock().unwrap().push(name.clone());
                let mut trouble = trouble.lock().unwrap();
                let hits = |part: Option<&str>| part.is_some_and(|part| name.contains(part));
                let response = match files.get(&name).filter(|_| !hits(trouble.lost)) {
                    Some(bytes) => reply(host, &name, bytes),
                    None => Response::from_data([]).with_status_code(404),
                };
                match hits(trouble.stalled) {
                    true => trouble.waiting.push((request, response)),
                    false => drop(request.respond(response)),
                }
            }
        });
        site
    }

    /// Files with this in their path are not found, until `mend`.
    pub fn lose(&self, part: &'static str) {
        self.trouble.lock().unwrap().lost = Some(part);
    }

    /// Files with this in their path do not come, until `mend`.
    pub fn stall(&self, part: &'static str) {
        self.trouble.lock().unwrap().stalled = Some(part);
    }

    pub fn mend(&self) {
        for (request, response) in std::mem::take(&mut *self.trouble.lock().unwrap()).waiting {
            let _ = request.respond(response);
        }
    }
}

fn reply(host: Host, name: &str, bytes: &[u8]) -> Reply {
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
    let prefix: &[u8] =
        if host == Host::NoStorage && name.ends_with("main.js") { block } else { &[] };
    headers.fold(Response::from_data([prefix, bytes].concat()), Response::with_header)
}

impl Drop for Site {
    fn drop(&mut self) {
        self.server.unblock();
    }
}
