//! A home in which a voice can be installed with no network: Python is real, and pip, Piper, the hub and the
//! player are stand-ins.

use std::fs;
use std::io::{BufRead, BufReader, Write};
use std::net::TcpListener;
use std::process::Command;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use cubesight::internals::desktop::programs;

use crate::path_with;
use crate::support::{BINARY, Home, Run};

/// What the hub does with a request for a model.
#[derive(Clone, Copy, Debug)]
pub enum Hub {
    Serves,
    Lacks,
    BreaksOff,
    ServesRubbish,
    Stalls,
}

pub struct Shop {
    pub home: Home,
    path: String,
    address: String,
    state: Arc<Mutex<(Hub, Vec<String>)>>,
}

impl Shop {
    pub fn new() -> Shop {
        let home = Home::new();
        let mut ask = Command::new(programs::find("python3").unwrap());
        let real = Run::of(ask.args(["-c", "import sys; print(sys.executable, end='')"]), b"").stdout;
        let python = format!(
            "PATH=/usr/bin:/bin; '{real}' -m venv --without-pip \"$4\" && cp pip.py \"$4\"/lib/*/site-packages"
        );
        let path = path_with(&home, &[("python3", &python), ("aplay", "echo played >>\"$PIPER_LOG\"")]);
        let pip = "import os, shutil\nshutil.copy('wheel.py', os.path.dirname(__file__) + '/piper.py')";
        fs::write(home.path("pip.py"), pip).unwrap();
        fs::write(home.path("wheel.py"), include_str!("fake_piper.py")).unwrap();

        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let address = format!("http://{}", listener.local_addr().unwrap());
        let state = Arc::new(Mutex::new((Hub::Serves, Vec::new())));
        let theirs = Arc::clone(&state);
        std::thread::spawn(move || serve(&listener, &theirs));
        Shop { home, path, address, state }
    }

    pub fn with_voice() -> Shop {
        let shop = Shop::new();
        let run = shop.run(&["voice", "install", "--yes"]);
        assert_eq!(run.code, 0, "{run:?}");
        shop.take_log();
        shop.take_requests();
        shop
    }

    pub fn set_hub(&self, hub: Hub) {
        self.state.lock().unwrap().0 = hub;
    }

    pub fn take_requests(&self) -> Vec<String> {
        std::mem::take(&mut self.state.lock().unwrap().1)
    }

    pub fn log(&self) -> String {
        fs::read_to_string(self.home.path("log")).unwrap_or_default()
    }

    pub fn take_log(&self) -> String {
        let log = self.log();
        fs::write(self.home.path("log"), "").unwrap();
        log
    }

    pub fn command(&self, program: impl AsRef<std::ffi::OsStr>) -> Command {
        let mut command = self.home.command(program);
        command.env("PATH", &self.path).env("HF_ENDPOINT", &self.address).env("no_proxy", "*");
        command.env("PIPER_LOG", self.home.path("log"));
        command
    }

    pub fn run(&self, args: &[&str]) -> Run {
        Run::of(self.command(BINARY).args(args), b"")
    }

    /// The name of the voice that says a sentence now.
    pub fn speaker(&self) -> String {
        self.take_log();
        let run = self.run(&["check", "--scramble", "R", "--speak"]);
        assert_eq!(run.code, 0, "{run:?}");
        self.take_log().lines().find_map(|line| line.strip_suffix(" loads")).unwrap().to_owned()
    }
}

pub fn wait_for(mut condition: impl FnMut() -> bool) {
    let mut tries = (0..3000).inspect(|_| std::thread::sleep(Duration::from_millis(10)));
    assert!(tries.any(|_| condition()), "waited in vain");
}

fn serve(listener: &TcpListener, state: &Mutex<(Hub, Vec<String>)>) {
    let mut stalled = Vec::new();
    for mut stream in listener.incoming().flatten() {
        let head: Vec<String> =
            BufReader::new(&stream).lines().map_while(Result::ok).take_while(|it| !it.is_empty()).collect();
        let Some(path) = head.first().and_then(|line| line.split(' ').nth(1)) else { continue };
        let mut state = state.lock().unwrap();
        state.1.push(path.to_owned());
        let model = format!("model {}", path.rsplit('/').nth(2).unwrap());
        let (status, body, lacking) = match state.0 {
            _ if path.ends_with(".json") => (200, "{}", 0),
            Hub::Serves => (200, model.as_str(), 0),
            Hub::Lacks => (404, "", 0),
            Hub::BreaksOff | Hub::Stalls => (200, model.as_str(), 9),
            Hub::ServesRubbish => (200, "<html>Please log in</html>", 0),
        };
        let _ =
            write!(stream, "HTTP/1.0 {status} X\r\nContent-Length: {}\r\n\r\n{body}", body.len() + lacking);
        stalled.extend(matches!(state.0, Hub::Stalls).then_some(stream));
    }
}
