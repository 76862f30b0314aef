"""Gathers the licences of the crates that a program is linked with. Run by itself, it prints those of the site."""

import json
import re
import subprocess
import sys
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parent.parent
BROWSER = "wasm32-unknown-unknown"
LICENCE_FILE = re.compile(r"(un)?licen[cs]e|copying|copyright|notice|ofl|ufl|.*-licen[cs]e|hack-regular\.txt", re.I)
NOT_SHIPPED = {"tests", "examples", "benches", "fuzz", "ci", ".github"}
RULE = "=" * 100
# The crate that `build.rs` takes SDL's table of gamepads from, for Linux. Nothing else of it is used.
SDL_SOURCE = "sdl3-src"

# What `cargo metadata` says of one crate.
Package = dict[str, Any]


def output_of(*command: str) -> str:
    return subprocess.run(command, cwd=ROOT, check=True, stdout=subprocess.PIPE, encoding="utf-8").stdout


def linked_packages(program: str, target: str) -> list[Package]:
    """The metadata of each third-party crate that is linked into one of the workspace's programs."""
    metadata = json.loads(output_of("cargo", "metadata", "--locked", "--format-version=1", "--filter-platform", target))
    packages = {(it["name"], "v" + it["version"]): it for it in metadata["packages"]}
    tree_options = ["--package", program, "--target", target, "--edges=normal,no-proc-macro", "--prefix=none"]
    tree = output_of("cargo", "tree", "--locked", *tree_options)
    linked = {(name, version) for name, version, *_ in map(str.split, tree.splitlines())}
    others = [key for key in linked if packages[key]["id"] not in metadata["workspace_members"]]
    if program == "bnv2" and "linux" in target:
        others += [key for key in packages if key[0] == SDL_SOURCE]
    return [packages[key] for key in others]


def licence_texts(package: Package) -> list[str]:
    folder = Path(package["manifest_path"]).parent
    if package["name"] == SDL_SOURCE:
        return [(folder / "SDL/LICENSE.txt").read_text(encoding="utf-8").strip()]
    texts = []
    for path in sorted(folder.rglob("*")):
        parts = path.relative_to(folder).parts
        is_licence = any(LICENCE_FILE.match(part) for part in parts) and path.suffix not in (".rs", ".ttf", ".otf")
        if is_licence and path.is_file() and NOT_SHIPPED.isdisjoint(parts):
            texts.append(path.read_text(encoding="utf-8", errors="replace").strip())
    return texts


def standard_text(package: Package) -> str:
    """For a crate that names its licence but carries no copy of it."""
    names = re.split(r" OR |\s*/\s*", package["license"] or "")
    if "Apache-2.0" in names:
        return (ROOT / "LICENSE-APACHE").read_text(encoding="utf-8").strip()
    if "MIT" in names:
        mit = (ROOT / "LICENSE-MIT").read_text(encoding="utf-8").strip()
        return re.sub(r"Copyright .*", "Copyright (c) the authors of each crate that is named above", mit, count=1)
    if len(names) == 1 and names[0] and " " not in names[0]:
        return f"The text of this licence is at https://spdx.org/licenses/{names[0]}.html"
    sys.exit(f"{package['name']} has no licence file, and no text is known for its licence, {package['license']}.")


def third_party_licences(packages: list[Package]) -> str:
    """Each text once, below the crates that it covers."""
    distinct = {(package["name"], package["version"]): package for package in packages}
    covered: dict[str, set[str]] = {}
    for (name, version), package in sorted(distinct.items()):
        authors = ", ".join(package["authors"]) or f"the {name} developers"
        source = f"https://crates.io/crates/{name}/{version}"
        for text in licence_texts(package) or [standard_text(package)]:
            covered.setdefault(text, set()).add(f"{name} {version} ({package['license']}), by {authors}. {source}")
    sections = [
        f"bnv2 is linked with these {len(distinct)} crates. Each is unmodified, and its source is at the address given.\n"
        "It is also linked with Rust's standard library, by the Rust Project Developers, under MIT OR Apache-2.0."
    ]
    for text, crates in covered.items():
        sections.append("\n".join([RULE, *sorted(crates), RULE, "", text]))
    return "\n\n".join(sections) + "\n"


if __name__ == "__main__":
    sys.stdout.buffer.write(third_party_licences(linked_packages("bnv2", BROWSER)).encode())
