//! Ctrl-C and SIGTERM. Nothing is installed until a command has something to protect.

use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Mutex, Once, PoisonError};
use std::{fs, io, process};

use tempfile::NamedTempFile;

static INSTALL: Once = Once::new();
static GRACEFUL: AtomicBool = AtomicBool::new(false);
static RAISED: AtomicBool = AtomicBool::new(false);
static UNFINISHED_FILE: Mutex<Option<PathBuf>> = Mutex::new(None);

/// From now on the first signal only raises the flag returned. A second one ends the program.
pub fn stop_flag() -> &'static AtomicBool {
    GRACEFUL.store(true, Ordering::SeqCst);
    INSTALL.call_once(install);
    &RAISED
}

/// Creates a hidden file in `directory` that a signal will not leave behind.
pub fn temporary_file(directory: &Path) -> io::Result<NamedTempFile> {
    INSTALL.call_once(install);
    let mut unfinished = UNFINISHED_FILE.lock().unwrap_or_else(PoisonError::into_inner);
    // Opened like any new file, so that the umask decides who may read it.
    let create =
        |path: &Path| fs::File::options().read(true).write(true).create_new(true).open(path);
    let file = tempfile::Builder::new().prefix(".gridwise-").make_in(directory, create)?;
    *unfinished = Some(file.path().to_owned());
    Ok(file)
}

/// SIGHUP is left alone, so that `nohup` keeps a long search alive.
#[cfg(unix)]
fn install() {
    use signal_hook::consts::{SIGINT, SIGTERM};
    if let Ok(mut signals) = signal_hook::iterator::Signals::new([SIGINT, SIGTERM]) {
        std::thread::spawn(move || signals.forever().for_each(on_signal));
    }
}

#[cfg(not(unix))]
fn install() {
    const SIGINT: i32 = 2;
    let _ = ctrlc::set_handler(|| on_signal(SIGINT));
}

fn on_signal(signal: i32) {
    if GRACEFUL.load(Ordering::SeqCst) && !RAISED.swap(true, Ordering::SeqCst) {
        return;
    }
    let unfinished = UNFINISHED_FILE.lock().unwrap_or_else(PoisonError::into_inner);
    if let Some(path) = unfinished.as_ref() {
        let _ = fs::remove_file(path);
    }
    // The status that a shell gives a program that the signal ended.
    process::exit(128 + signal);
}
