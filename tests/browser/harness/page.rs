//! One browser window, driven as a reader would use it.

use super::driver::{Driver, engine};
use super::site::{Host, Site};
use fantoccini::actions::{
    InputSource, KeyAction, KeyActions, MOUSE_BUTTON_LEFT, MouseActions, PointerAction,
};
use fantoccini::wd::{WebDriverCompatibleCommand, WindowHandle};
use fantoccini::{Client, ClientBuilder, Locator, elements::Element};
use hyper_util::client::legacy::connect::HttpConnector;
use serde_json::{Value, json};
use std::time::Duration;

/// The app is waiting for a chunk.
const IS_BUSY: &str = "document.querySelector('[aria-busy=true] [data-panel]')";

pub struct Page {
    pub client: Client,
    pub site: Site,
    runtime: tokio::runtime::Runtime,
    _driver: Driver,
}

/// A DevTools command, which only Chromium takes.
#[derive(Debug)]
struct DevTools(Value);

impl WebDriverCompatibleCommand for DevTools {
    fn endpoint(
        &self,
        base: &url::Url,
        session: Option<&str>,
    ) -> Result<url::Url, url::ParseError> {
        base.join(&format!("session/{}/goog/cdp/execute", session.unwrap()))
    }

    fn method_and_body(&self, _: &url::Url) -> (http::Method, Option<String>) {
        (http::Method::POST, Some(self.0.to_string()))
    }
}

impl Page {
    pub fn blank(host: Host) -> Self {
        let (driver, site) = (Driver::start(), Site::start(host));
        let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build().unwrap();
        let mut builder = ClientBuilder::new(HttpConnector::new());
        let client = runtime
            .block_on(builder.capabilities(Driver::capabilities()).connect(&driver.url))
            .unwrap();
        let page = Self { client, site, runtime, _driver: driver };
        if engine() == "chromium" {
            page.emulate(1366, 768, 1, "light");
        } else {
            page.wait(page.client.set_window_size(1366, 900));
        }
        page
    }

    pub fn open(link: &str) -> Self {
        let page = Self::blank(Host::Plain);
        page.load(link);
        page
    }

    #[track_caller]
    pub fn wait<T, E: std::fmt::Debug>(&self, work: impl Future<Output = Result<T, E>>) -> T {
        self.runtime.block_on(work).unwrap()
    }

    pub fn devtools(&self, command: &str, parameters: Value) -> Value {
        self.wait(self.client.issue_cmd(DevTools(json!({ "cmd": command, "params": parameters }))))
    }

    pub fn emulate(&self, width: u32, height: u32, ratio: u32, theme: &str) {
        self.devtools("Emulation.setDeviceMetricsOverride", json!({ "width": width, "height": height, "deviceScaleFactor": ratio, "mobile": false }));
        self.devtools(
            "Emulation.setEmulatedMedia",
            json!({ "features": [{ "name": "prefers-color-scheme", "value": theme }] }),
        );
    }

    pub fn go(&self, url: &str) {
        self.wait(self.client.goto(url));
    }

    /// Firefox and WebKit keep their window, which is wide.
    pub fn use_phone(&self) {
        if engine() == "chromium" {
            self.emulate(375, 667, 1, "light");
        }
    }

    /// Opens another window at a link, and turns to it. Returns the one that was left.
    pub fn new_window(&self, link: &str) -> WindowHandle {
        let left = self.wait(self.client.window());
        self.turn_to(&self.wait(self.client.new_window(false)).handle);
        self.load(link);
        left
    }

    pub fn turn_to(&self, window: &WindowHandle) {
        self.wait(self.client.switch_to_window(window.clone()));
    }

    /// Presses Notes, and returns this window and the one that opens.
    pub fn open_notes(&self) -> [WindowHandle; 2] {
        let hall = self.wait(self.client.window());
        self.click("Notes");
        let other = |_| {
            std::thread::sleep(Duration::from_millis(50));
            self.wait(self.client.windows()).into_iter().find(|window| *window != hall)
        };
        let notes = (0..200).find_map(other).unwrap();
        [hall, notes]
    }

    /// Loads the app afresh at a link.
    pub fn load(&self, link: &str) {
        self.go("about:blank");
        self.go(&format!("{}#/{link}", self.site.url));
        self.until_live();
    }

    pub fn until_live(&self) {
        self.until("document.querySelector('[data-panel]')");
    }

    /// Pastes a link into the open tab.
    pub fn follow(&self, link: &str) {
        // Browsers drop navigations that come too fast, so this one is repeated until it takes.
        // Only the fragment is set: the app changes the path, and setting that back would reload the page.
        self.run(&format!(
            "const link = new URL({}, location).hash;
             while (location.hash !== link) {{
                 try {{ location.hash = link; }} catch {{}}
                 if (location.hash !== link) await new Promise((done) => setTimeout(done, 250));
             }}
             for (let i = 0; i < 3; i++) await frame();",
            json!(format!("#/{link}"))
        ));
    }

    pub fn reload(&self) {
        // WebKit's driver can return while the old page is still there.
        self.value("window.isOld = true");
        self.wait(self.client.refresh());
        self.until("!window.isOld && document.querySelector('[data-panel]')");
    }

    /// Runs the body of an async function, which may use `all`, `named` and `frame`.
    #[track_caller]
    pub fn run(&self, body: &str) -> Value {
        let script = format!(
            "const all = (selector) => [...document.querySelectorAll(selector)];
             const named = (name) => all('button').find((b) => (b.getAttribute('aria-label') ?? b.textContent) === name);
             const frame = async () => {{
                 const start = performance.now();
                 do {{
                     await new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
                     if (performance.now() - start > 90_000) throw new Error(`still busy at ${{location.hash}}`);
                 }} while ({IS_BUSY});
             }};
             (async () => {{ {body} }})().then((value) => ({{ value }}), (error) => ({{ failure: String(error) }})).then(arguments[0]);"
        );
        let outcome = self.wait(self.client.execute_async(&script, Vec::new()));
        assert!(outcome["failure"].is_null(), "{}", outcome["failure"]);
        outcome["value"].clone()
    }

    #[track_caller]
    pub fn value(&self, expression: &str) -> Value {
        self.wait(self.client.execute(&format!("return {expression}"), Vec::new()))
    }

    fn comes_true(&self, condition: &str, tries: u32) -> bool {
        (0..tries).any(|_| {
            // A script that runs while the page is being replaced fails, which only means "not yet".
            let answer = self
                .runtime
                .block_on(self.client.execute(&format!("return !!({condition})"), Vec::new()));
            let holds = answer.is_ok_and(|answer| answer == true);
            std::thread::sleep(Duration::from_millis(if holds { 0 } else { 25 }));
            holds
        })
    }

    #[track_caller]
    pub fn until(&self, condition: &str) {
        assert!(
            self.comes_true(condition, 800),
            "never true: {condition}\n{}",
            self.value("document.body.innerText")
        );
    }

    #[track_caller]
    pub fn shows(&self, selector: &str, text: &str) {
        self.until(&format!("[...document.querySelectorAll({})].some((e) => e.checkVisibility({{ visibilityProperty: true }}) && e.innerText.replaceAll('\u{a0}', ' ').includes({}))", json!(selector), json!(text)));
    }

    #[track_caller]
    pub fn address_has(&self, text: &str) {
        self.until(&format!("location.hash.includes({})", json!(text)));
    }

    /// Waits until the readout is within rounding of `expected`.
    #[track_caller]
    pub fn reads(&self, stat: &str, expected: f64) {
        self.until(&format!(
            "Math.abs(document.querySelector('[data-stat=\"{stat}\"]')?.value - {expected}) < 1e-6"
        ));
    }

    #[track_caller]
    pub fn find(&self, selector: &str) -> Element {
        self.wait(self.client.find(Locator::Css(selector)))
    }

    #[track_caller]
    pub fn click(&self, name: &str) {
        let path =
            format!("(//button | //a)[@aria-label=\"{name}\" or normalize-space(.)=\"{name}\"]");
        self.click_on(&self.wait(self.client.wait().for_element(Locator::XPath(&path))));
        self.until(&format!("!{IS_BUSY}"));
    }

    /// On a busy machine WebKit's driver now and then loses a click, which is then sent again.
    #[track_caller]
    pub fn click_on(&self, element: &Element) {
        if engine() != "webkit" {
            return self.wait(element.click());
        }
        let watch = "window.awaitsClick = true;
            arguments[0].addEventListener('click', () => { window.awaitsClick = false; }, { once: true });";
        self.wait(self.client.execute(watch, vec![json!(element)]));
        let arrives = |_| {
            self.wait(element.click());
            self.comes_true("!window.awaitsClick", 200)
        };
        assert!((0..3).any(arrives), "the click never arrived");
    }

    /// From now on the page's downloads go to `window.saved`, and what it copies to `window.copied`.
    pub fn spy(&self) {
        self.run(
            "HTMLAnchorElement.prototype.click = function () { window.saved = this.href; window.savedAs = this.download; };
             Object.defineProperty(navigator, 'clipboard', { value: { writeText: async (text) => { window.copied = text; } } });",
        );
    }

    /// Replaces a field's text, key by key.
    #[track_caller]
    pub fn fill(&self, label: &str, text: &str) {
        self.value(&format!("((field) => (field.focus(), field.select()))(document.querySelector('[aria-label=\"{label}\"]'))"));
        self.press(text);
    }

    pub fn press(&self, keys: &str) {
        let strokes =
            keys.chars().flat_map(|value| [KeyAction::Down { value }, KeyAction::Up { value }]);
        self.wait(
            self.client.perform_actions(
                strokes.fold(KeyActions::new("keys".to_owned()), KeyActions::then),
            ),
        );
    }

    /// A move to a point given as fractions of an element, from its top left.
    fn move_to(&self, selector: &str, (x, y): (f64, f64)) -> PointerAction {
        let point = self.run(&format!(
            "const box = all('{selector}')[0].getBoundingClientRect();
             return [box.left + {x} * box.width, box.top + {y} * box.height];"
        ));
        let [x, y] = [0, 1].map(|axis| point[axis].as_f64().unwrap().round());
        PointerAction::MoveTo { duration: Some(Duration::from_millis(30)), x, y }
    }

    fn use_mouse(&self, actions: Vec<PointerAction>) {
        let mouse = MouseActions::new("mouse".to_owned());
        self.wait(self.client.perform_actions(actions.into_iter().fold(mouse, MouseActions::then)));
    }

    pub fn point_at(&self, selector: &str, point: (f64, f64)) {
        self.use_mouse(vec![self.move_to(selector, point)]);
    }

    /// Holds the mouse's button down on an element while something else happens.
    pub fn hold(&self, selector: &str, meanwhile: impl FnOnce()) {
        self.use_mouse(vec![
            self.move_to(selector, (0.5, 0.5)),
            PointerAction::Down { button: MOUSE_BUTTON_LEFT },
        ]);
        meanwhile();
        self.use_mouse(vec![PointerAction::Up { button: MOUSE_BUTTON_LEFT }]);
    }

    pub fn drag(&self, selector: &str, points: &[(f64, f64)]) {
        let mut actions: Vec<_> =
            points.iter().map(|&point| self.move_to(selector, point)).collect();
        actions.insert(1, PointerAction::Down { button: MOUSE_BUTTON_LEFT });
        actions.push(PointerAction::Up { button: MOUSE_BUTTON_LEFT });
        self.use_mouse(actions);
    }
}

impl Drop for Page {
    fn drop(&mut self) {
        let closing = async {
            tokio::time::timeout(Duration::from_secs(10), self.client.clone().close()).await
        };
        let _ = self.runtime.block_on(closing);
    }
}
