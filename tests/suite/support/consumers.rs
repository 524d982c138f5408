//! Runs the programs that read our files. Only an ignored test may use these.

use std::fs;

use super::Folder;

impl Folder {
    /// With a profile of its own, `soffice` does not hand the work to one that is already open.
    pub fn soffice(&self, arguments: &str) {
        let profile = self.path("profile").display().to_string().replace('\\', "/");
        let profile =
            format!("'-env:UserInstallation=file:///{}'", profile.trim_start_matches('/'));
        self.run_program("soffice", &format!("{profile} --headless {arguments}")).ok();
    }

    /// It will not start as root with its sandbox on, and it opens only a page of ours.
    pub fn chromium(&self, arguments: &str) -> String {
        let flags = "--headless --no-sandbox --disable-gpu --disable-background-networking \
            --disable-component-update --user-data-dir=profile";
        self.run_program("chromium", &format!("{flags} {arguments}")).ok()
    }

    /// Makes `{name}.pdf` of `{name}.tex`, which must lack no character and overfill no box.
    pub fn typeset(&self, engine: &str, name: &str) {
        self.run_program(engine, &format!("-interaction=nonstopmode -halt-on-error {name}.tex"))
            .ok();
        let log = fs::read(self.path(&format!("{name}.log"))).unwrap();
        let log = String::from_utf8_lossy(&log);
        assert!(!log.contains("Missing character") && !log.contains("Overfull"), "{name}: {log}");
    }

    /// The text of `{name}.pdf`, less its spaces.
    pub fn pdf_text(&self, name: &str) -> String {
        let text = self.run_program("pdftotext", &format!("-raw {name}.pdf -")).ok();
        text.split_whitespace().collect()
    }
}
