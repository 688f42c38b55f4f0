//! The page in headless Chromium, driven through its DevTools pipe.

use std::io::{BufRead, BufReader, Write};
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{Receiver, channel};
use std::time::Duration;

use serde_json::{Value, json};

use super::{AWKWARD_FILE, awkward, certificate, every_kind, write};
use crate::harness::Folder;

/// Chromium reads messages from descriptor 3 and writes to 4. As root it starts only without its sandbox.
const LAUNCH: &str = r#"if [ "$(id -u)" = 0 ]; then set -- "$@" --no-sandbox; fi
exec chromium "$@" 3<&0 4>&1 </dev/null >/dev/null 2>&1"#;
const FLAGS: &str = "--headless --remote-debugging-pipe --disable-gpu --disable-quic --no-first-run \
    --disable-background-networking --disable-component-update --disable-sync";
const PATIENCE: Duration = Duration::from_secs(180);

struct Browser {
    process: Child,
    messages: Receiver<Value>,
    session: Value,
    calls: u64,
    events: Vec<Value>,
}

impl Browser {
    fn start(folder: &Folder) -> Self {
        let mut command = Command::new("sh");
        command.args(["-c", LAUNCH, "sh"]).args(FLAGS.split_whitespace());
        command.arg(format!("--user-data-dir={}", folder.path("profile").display()));
        let mut process = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        let (output, (sender, messages)) = (BufReader::new(process.stdout.take().unwrap()), channel());
        std::thread::spawn(move || {
            output
                .split(0)
                .map_while(Result::ok)
                .try_for_each(|bytes| sender.send(serde_json::from_slice(&bytes).unwrap()))
        });
        let mut browser = Self { process, messages, session: Value::Null, calls: 0, events: Vec::new() };
        let target = browser.call("Target.createTarget", json!({ "url": "about:blank" }))["targetId"].take();
        browser.session =
            browser.call("Target.attachToTarget", json!({ "targetId": target, "flatten": true }))["sessionId"].take();
        for domain in ["Page", "Network", "Log", "Runtime"] {
            browser.call(&format!("{domain}.enable"), json!({}));
        }
        browser
    }

    fn receive(&mut self, is_wanted: impl Fn(&Value) -> bool) -> Value {
        loop {
            let message = self.messages.recv_timeout(PATIENCE).expect("chromium is installed, and answers");
            if is_wanted(&message) {
                return message;
            }
            self.events.push(message);
        }
    }

    fn call(&mut self, method: &str, parameters: Value) -> Value {
        self.calls += 1;
        let (id, mut message) = (self.calls, json!({ "id": self.calls, "method": method, "params": parameters }));
        if !self.session.is_null() {
            message["sessionId"] = self.session.clone();
        }
        write!(self.process.stdin.as_mut().unwrap(), "{message}\0").unwrap();
        let mut answer = self.receive(|message| message["id"] == id);
        assert!(answer["error"].is_null() && answer["result"]["exceptionDetails"].is_null(), "{method}: {answer}");
        answer["result"].take()
    }

    fn open(&mut self, folder: &Folder, file: &str) {
        self.events.clear();
        self.call("Page.navigate", json!({ "url": format!("file://{}", folder.path(file).display()) }));
        let is_loaded = |event: &Value| event["method"] == "Page.loadEventFired";
        if !self.events.iter().any(is_loaded) {
            self.receive(is_loaded);
        }
    }

    fn evaluate(&mut self, expression: &str) -> Value {
        self.call("Runtime.evaluate", json!({ "expression": expression, "returnByValue": true }))["result"]["value"]
            .take()
    }

    fn is_visible(&mut self, selector: &str) -> bool {
        self.evaluate(&format!("document.querySelector({selector:?}).checkVisibility()")) == true
    }

    fn click(&mut self, selector: &str) {
        let place = self.evaluate(&format!(
            "(element => (element.scrollIntoView(), element.getBoundingClientRect().toJSON()))\
             (document.querySelector({selector:?}))"
        ));
        let [x, y] = ["left", "top"].map(|edge| place[edge].as_f64().unwrap() + 10.0);
        for kind in ["mousePressed", "mouseReleased"] {
            self.call(
                "Input.dispatchMouseEvent",
                json!({ "type": kind, "x": x, "y": y, "button": "left", "clickCount": 1 }),
            );
        }
    }

    /// Messages on the console, and requests for anything but the page itself.
    fn noise(&mut self, page: &str) -> Vec<Value> {
        self.evaluate("0");
        let is_noise = |event: &&Value| match event["method"].as_str().unwrap_or_default() {
            "Network.requestWillBeSent" => !event["params"]["request"]["url"].as_str().unwrap().ends_with(page),
            method => ["Log.entryAdded", "Runtime.exceptionThrown", "Runtime.consoleAPICalled"].contains(&method),
        };
        self.events.iter().filter(is_noise).cloned().collect()
    }
}

/// Chromium ends when its pipe closes.
impl Drop for Browser {
    fn drop(&mut self) {
        drop(self.process.stdin.take());
        let _ = self.process.wait();
    }
}

#[test]
#[ignore = "needs Chromium"]
fn the_page_folds_and_needs_nothing_else() {
    let folder = awkward();
    let mut browser = Browser::start(&folder);

    folder.write("control.html", "<img src=\"missing.png\">");
    browser.open(&folder, "control.html");
    assert!(!browser.noise("control.html").is_empty(), "the test cannot see a request");

    for (index, arguments) in every_kind(&folder).iter().enumerate() {
        let page = format!("{index}.html");
        write(&folder, arguments, &page);
        browser.open(&folder, &page);
        assert_eq!(browser.noise(&page), [] as [Value; 0], "{arguments:?}");
        let dangling = "[...document.links].filter(link => !document.getElementById(link.hash.slice(1))).length";
        assert_eq!(browser.evaluate(dangling), 0, "{arguments:?}");
        assert_eq!(browser.evaluate("document.documentElement.scrollWidth <= innerWidth"), true, "{arguments:?}");
        if arguments == &[AWKWARD_FILE] {
            let shown = browser.evaluate("document.body.innerText");
            assert!([AWKWARD_FILE, "a_b"].iter().all(|name| shown.as_str().unwrap().contains(name)), "{shown}");
        }
    }

    write(&folder, &[certificate("rank-7.json")], "theorem.html");
    browser.open(&folder, "theorem.html");
    assert!(browser.is_visible("table") && browser.is_visible("svg .target a") && browser.is_visible(".picture"));
    let (case, inner) = (".proof > .cases > summary", ".proof > .cases > summary + *");
    assert!(!browser.is_visible(case));
    browser.click(".proof:has(> .cases) > summary");
    assert!(browser.is_visible(case) && !browser.is_visible(inner));
    browser.click(case);
    assert!(browser.is_visible(inner));
    browser.click("svg .source a");
    assert!(browser.evaluate("location.hash").as_str().unwrap().starts_with("#lemma-"));
    assert_eq!(browser.noise("theorem.html"), [] as [Value; 0]);
}
