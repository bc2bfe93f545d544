//! Starts the WebDriver server of the engine named in `ENGINE`.

use serde_json::{Map, Value, json};
use std::net::{TcpListener, TcpStream};
use std::os::unix::process::CommandExt;
use std::process::{Child, Command, Stdio};
use std::time::Duration;

pub fn engine() -> String {
    std::env::var("ENGINE").unwrap_or_else(|_| "chromium".to_owned())
}

pub struct Driver {
    pub url: String,
    process: Child,
}

fn free_port() -> u16 {
    TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap().port()
}

impl Driver {
    pub fn start() -> Self {
        let port = free_port();
        let words = match engine().as_str() {
            "firefox" => format!("geckodriver --port={port} --websocket-port={}", free_port()),
            "webkit" => format!(
                "xvfb-run --server-num={port} --server-args=-screen\t0\t1400x1000x24 WebKitWebDriver --port={port}"
            ),
            _ => format!("chromedriver --port={port}"),
        };
        let words: Vec<&str> = words.split(' ').collect();
        let mut command = Command::new(words[0]);
        command.args(&words[1..]).process_group(0).stdout(Stdio::null()).stderr(Stdio::null());
        // Under long random use, WebKitGTK's wasm interpreter can crash reading a local. Its compiler is used instead.
        command.env("JSC_useWasmIPInt", "0");
        let driver = Self {
            url: format!("http://127.0.0.1:{port}"),
            process: command.spawn().expect("no driver: run `make test`"),
        };
        let is_up = |_| {
            std::thread::sleep(Duration::from_millis(50));
            TcpStream::connect(("127.0.0.1", port)).is_ok()
        };
        assert!((0..600).any(is_up), "{} did not start", words[0]);
        driver
    }

    pub fn capabilities() -> Map<String, Value> {
        let mut chromium = vec![
            "--headless",
            "--disable-gpu",
            "--disable-quic",
            "--disable-background-networking",
            "--disable-component-update",
            "--disable-sync",
            "--disable-ipc-flooding-protection",
            "--disable-dev-shm-usage",
        ];
        // Chromium will not start as root with its sandbox on.
        if Command::new("id").arg("-u").output().unwrap().stdout == b"0\n" {
            chromium.push("--no-sandbox");
        }
        let mut wanted = match engine().as_str() {
            "firefox" => json!({ "moz:firefoxOptions": { "args": ["-headless"] } }),
            "webkit" => json!({}),
            _ => json!({ "goog:chromeOptions": { "args": chromium } }),
        };
        wanted["timeouts"] = json!({ "script": 600_000 });
        wanted.as_object().unwrap().clone()
    }
}

impl Drop for Driver {
    fn drop(&mut self) {
        // The whole process group, so that no browser or X server is left behind.
        let _ =
            Command::new("bash").args(["-c", &format!("kill -- -{}", self.process.id())]).status();
        let _ = self.process.wait();
    }
}
