"""Prints the licences of every crate that the game links: python3 tools/licences.py TARGET > FILE."""

import json
import subprocess
import sys
from collections import defaultdict
from pathlib import Path


def cargo(*arguments: str) -> str:
    return subprocess.run(["cargo", *arguments, "--locked"], check=True, stdout=subprocess.PIPE, encoding="utf-8").stdout


def main(target: str) -> None:
    tree = cargo("tree", "-p", "keshik", "-e", "normal,no-proc-macro", "--prefix", "none", "--target", target)
    linked = {tuple(line.split()[:2]) for line in tree.splitlines()}
    listed, users = [], defaultdict(list)
    for package in json.loads(cargo("metadata", "--format-version", "1", "--filter-platform", target))["packages"]:
        if package["source"] and (package["name"], f"v{package['version']}") in linked:
            name = f"{package['name']} {package['version']}"
            listed.append(f"{name}: {package['license']}. {', '.join(package['authors'])} {package['repository'] or ''}")
            for path in sorted(Path(package["manifest_path"]).parent.iterdir()):
                if path.name.upper().startswith(("LICEN", "COPYING", "NOTICE", "COPYRIGHT", "UNLICENSE")) and path.is_file():
                    users[path.read_text("utf-8", errors="replace")].append(name)
    texts = [f"{'=' * 79}\n{', '.join(names)}\n\n{text}" for text, names in users.items()]
    sys.stdout.buffer.write("\n".join(["Keshik links these crates. Their licences' texts follow.\n", *listed, "", *texts]).encode())


if __name__ == "__main__":
    main(sys.argv[1])
