//! Ctrl-C and SIGTERM. Nothing is installed until a command has something to protect.

use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Mutex, Once, PoisonError};
use std::{fs, io, process};

use tempfile::NamedTempFile;

/// What a shell reports for a program that Ctrl-C ended.
const INTERRUPTED: i32 = 130;

static GRACEFUL: AtomicBool = AtomicBool::new(false);
static RAISED: AtomicBool = AtomicBool::new(false);
static UNFINISHED_FILE: Mutex<Option<PathBuf>> = Mutex::new(None);

/// From now on the first signal only raises the flag returned. A second one ends the program.
pub fn stop_flag() -> &'static AtomicBool {
    GRACEFUL.store(true, Ordering::SeqCst);
    listen();
    &RAISED
}

/// Creates a hidden file in `directory` that a signal will not leave behind.
pub fn temporary_file(directory: &Path) -> io::Result<NamedTempFile> {
    listen();
    let mut unfinished = UNFINISHED_FILE.lock().unwrap_or_else(PoisonError::into_inner);
    // Opened like any new file, so that the umask decides who may read it.
    let create = |path: &Path| fs::File::options().read(true).write(true).create_new(true).open(path);
    let file = tempfile::Builder::new().prefix(".gridwise-").make_in(directory, create)?;
    *unfinished = Some(file.path().to_owned());
    Ok(file)
}

fn listen() {
    static INSTALL: Once = Once::new();
    // This fails when a signal is ignored, as under `nohup`, and then it should stay ignored.
    INSTALL.call_once(|| drop(ctrlc::set_handler(on_signal)));
}

fn on_signal() {
    if GRACEFUL.load(Ordering::SeqCst) && !RAISED.swap(true, Ordering::SeqCst) {
        return;
    }
    let unfinished = UNFINISHED_FILE.lock().unwrap_or_else(PoisonError::into_inner);
    if let Some(path) = unfinished.as_ref() {
        let _ = fs::remove_file(path);
    }
    process::exit(INTERRUPTED);
}
