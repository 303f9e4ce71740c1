"""Reads pinned npm packages for the asset scripts. Import it; it needs `npm` on the PATH."""

import io
import subprocess
import tarfile
import tempfile
from pathlib import Path


class Package:
    """The files of one package, given as `name@version`."""

    def __init__(self, spec: str) -> None:
        with tempfile.TemporaryDirectory() as folder:
            subprocess.run(
                ["npm", "pack", "--silent", spec],
                cwd=folder,
                check=True,
                stdout=subprocess.DEVNULL,
            )
            (archive,) = Path(folder).iterdir()
            self._archive = archive.read_bytes()

    def read(self, path: str) -> bytes:
        with tarfile.open(fileobj=io.BytesIO(self._archive)) as tar:
            for member in tar:
                if member.name == f"package/{path}" and (file := tar.extractfile(member)):
                    return file.read()
        raise FileNotFoundError(path)
