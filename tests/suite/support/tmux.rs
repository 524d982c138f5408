//! For what a command does only on a terminal.

use std::thread::sleep;
use std::time::Duration;

use super::{FRAMESTEP, Folder};

/// A terminal of its own, in which a shell script runs with `$FRAMESTEP` set.
pub struct Tmux {
    pub folder: Folder,
}

impl Tmux {
    pub fn start(script: &str) -> Self {
        let script = format!("FRAMESTEP='{FRAMESTEP}'\n{script}\nread done");
        let tmux = Self { folder: Folder::new().file("script", script).file("settings", "") };
        tmux.run("-f settings new-session -d -x 80 -y 24 sh script");
        tmux
    }

    pub fn run(&self, command: &str) -> String {
        self.folder.run_program("tmux", &format!("-u -S socket {command}")).ok()
    }

    #[track_caller]
    pub fn wait_for(&self, text: &str) {
        let mut screen = String::new();
        for _ in 0..1200 {
            screen = self.run("capture-pane -p");
            if screen.contains(text) {
                return;
            }
            sleep(Duration::from_millis(50));
        }
        panic!("no `{text}` in\n{screen}");
    }
}

impl Drop for Tmux {
    fn drop(&mut self) {
        self.folder.run_program("tmux", "-S socket kill-server");
    }
}
