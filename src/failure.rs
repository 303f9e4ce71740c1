//! Why a command could not do its job.

use std::{io, path::PathBuf};

use keshik_content::ContentError;

#[derive(Debug, thiserror::Error)]
pub(crate) enum Failure {
    #[error("{}", .0.iter().map(ContentError::to_string).collect::<Vec<_>>().join("\n"))]
    Faults(Vec<ContentError>),
    #[error(
        "no usable GPU driver was found; install one for Vulkan, Metal or DirectX 12 (on Debian or Ubuntu: mesa-vulkan-drivers)"
    )]
    NoGpu,
    #[error(
        "no window could be opened; run Keshik on a desktop that has libxkbcommon-x11, libXcursor and libXi installed, or use `keshik sim` or `keshik shot` ({0})"
    )]
    NoDisplay(String),
    #[error("{}: {source}", path.display())]
    Write { path: PathBuf, source: io::Error },
    #[error("the results could not be printed: {0}")]
    Print(#[from] io::Error),
    #[error("{0}")]
    Unmet(String),
    #[error("the GPU failed while drawing")]
    Drawing,
}

impl From<ContentError> for Failure {
    fn from(fault: ContentError) -> Self {
        Self::Faults(vec![fault])
    }
}

/// Writes a file that a user has asked for, whole or not at all.
pub(crate) fn write(path: &std::path::Path, bytes: &[u8]) -> Result<(), Failure> {
    keshik_save::write_atomically(path, bytes)
        .map_err(|source| Failure::Write { path: path.to_owned(), source })
}

/// Refuses a file that could not be written, before the work of making it is done.
pub(crate) fn check_writable(path: &std::path::Path) -> Result<(), Failure> {
    let probe = path.with_file_name(format!(".keshik-{}", std::process::id()));
    let tried = match path.metadata() {
        Ok(about) if about.is_dir() => Err(io::ErrorKind::IsADirectory.into()),
        Ok(about) if !about.is_file() => Ok(()),
        _ => std::fs::write(&probe, []).and_then(|()| std::fs::remove_file(&probe)),
    };
    tried.map_err(|source| Failure::Write { path: path.to_owned(), source })
}
