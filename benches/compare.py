"""Runs both workloads in Keshik and its peers, and writes the table and chart.

    python3 benches/compare.py [--rounds N]

It needs `npm`, `chromium`, `xvfb-run`, a C compiler, and SDL 3 where `pkg-config` finds it.
The engines take turns in each round, so that a noisy spell hits them all.
"""

import argparse
import json
import statistics
import subprocess
import sys
from html import escape
from pathlib import Path
from typing import NamedTuple

ROOT = Path(__file__).resolve().parent.parent
PEERS = ROOT / "benches" / "peers"
BUILT = PEERS / "built"
PAGE = ROOT / "docs" / "performance.md"
BEGIN, END = "<!-- compare.py: begin -->\n", "<!-- compare.py: end -->\n"
FEW, MANY, MILLION = 1_000, 100_000, 1_000_000


class Engine(NamedTuple):
    name: str
    label: str
    moved_by: str
    counts: tuple[int, ...]
    runner: str = "keshik"
    workload: str = "swarm"


ENGINES = (
    Engine("quads-bounce", "Keshik Quads", "program", (MANY, MILLION), "keshik", "bounce"),
    Engine("floor", "The bare loop, which draws nothing", "program", (MILLION,), "floor", "bounce"),
    Engine("sdl3", "SDL 3 RenderGeometryRaw", "program", (MANY, MILLION), "sdl", "bounce"),
    Engine("macroquad", "macroquad draw_mesh", "program", (MANY, MILLION), "macroquad", "bounce"),
    Engine("pixi8-bounce", "PixiJS 8 ParticleContainer", "program", (MANY, MILLION), "browser", "bounce"),
    Engine("phaser4-bounce", "Phaser 4 Image", "program", (MANY,), "browser", "bounce"),
    Engine("sprites-bounce", "Bevy Sprite", "program", (MANY,), "keshik", "bounce"),
    Engine("blitter", "Keshik Bobs", "program", (MANY, MILLION)),
    Engine("pixi8-particles", "PixiJS 8 ParticleContainer", "program", (MANY, MILLION), "browser"),
    Engine("phaser3-blitter", "Phaser 3 Blitter", "program", (MANY,), "browser"),
    Engine("sprites", "Bevy Sprite", "program", (MANY,)),
    Engine("blitter-gpu", "Keshik SwayingBobs", "shader", (FEW, MANY, MILLION)),
    Engine("phaser4-gpu-layer", "Phaser 4 SpriteGPULayer", "shader", (MANY, MILLION), "browser"),
)

Figure = tuple[str, int, str]
"""An engine's name, a count, and `cpu_ms` or `frame_ms`."""

RATIOS: tuple[tuple[str, Figure, tuple[Figure, ...]], ...] = (
    ("bounce: `quads` CPU at a million, over the bare loop's", ("quads-bounce", MILLION, "cpu_ms"),
     (("floor", MILLION, "cpu_ms"),)),
    ("bounce: `quads` CPU at a million, over SDL 3's", ("quads-bounce", MILLION, "cpu_ms"),
     (("sdl3", MILLION, "cpu_ms"),)),
    ("bounce: `quads` CPU at a million, over PixiJS's", ("quads-bounce", MILLION, "cpu_ms"),
     (("pixi8-bounce", MILLION, "cpu_ms"),)),
    ("bounce: `quads` CPU at 100,000, over Bevy's sprites'", ("quads-bounce", MANY, "cpu_ms"),
     (("sprites-bounce", MANY, "cpu_ms"),)),
    ("bounce: `quads` frame at 100,000, over PixiJS's", ("quads-bounce", MANY, "frame_ms"),
     (("pixi8-bounce", MANY, "frame_ms"),)),
    ("`blitter` CPU at a million, over PixiJS's", ("blitter", MILLION, "cpu_ms"),
     (("pixi8-particles", MILLION, "cpu_ms"),)),
    ("`blitter` CPU at 100,000, over Bevy's sprites'", ("blitter", MANY, "cpu_ms"),
     (("sprites", MANY, "cpu_ms"),)),
    ("`blitter` frame at 100,000, over the best peer's", ("blitter", MANY, "frame_ms"),
     tuple((e.name, MANY, "frame_ms") for e in ENGINES if e.workload == "swarm" and not e.name.startswith("blitter"))),
    ("`blitter-gpu` CPU at a million, over its own at 1,000", ("blitter-gpu", MILLION, "cpu_ms"),
     (("blitter-gpu", FEW, "cpu_ms"),)),
    ("`blitter-gpu` frame at 100,000, over Phaser 4's", ("blitter-gpu", MANY, "frame_ms"),
     (("phaser4-gpu-layer", MANY, "frame_ms"),)),
)  # fmt: skip


def build_peers() -> None:
    BUILT.mkdir(exist_ok=True)
    sdl = subprocess.check_output(["pkg-config", "--cflags", "--libs", "sdl3"], text=True).split()
    sdl += [f"-Wl,-rpath,{flag[2:]}" for flag in sdl if flag.startswith("-L")]
    for command in (
        ["npm", "install", "--silent", "--no-package-lock"],
        ["rustc", "-O", "-C", "target-cpu=native", "bounce_floor.rs", "-o", "built/floor"],
        ["cc", "-O3", "-march=native", "-ffast-math", "sdl_bounce.c", *sdl, "-lm", "-o", "built/sdl"],
        ["cargo", "build", "-q", "--release", "--examples", "--manifest-path=macroquad/Cargo.toml", "--target-dir=built"],
    ):
        subprocess.check_call(command, cwd=PEERS)


def command_for(engine: Engine, count: int) -> list[str]:
    given = [str(count), "9" if count == MILLION else "15"]
    display = ["xvfb-run", "-a", "-s", "-screen 0 1280x720x24"]
    # Mesa's software OpenGL shades vertices on the calling thread, which would count against a peer. Zink does not.
    zink = ["env", "GALLIUM_DRIVER=zink", "LIBGL_ALWAYS_SOFTWARE=1"]
    keshik = ["cargo", "run", "-q", "--", "bench", "bobs", "--workload", engine.workload]
    return {
        "keshik": [*keshik, "--engine", engine.name.removesuffix("-bounce"), "--count", given[0], "--frames", given[1]],
        "browser": ["node", str(PEERS / "run.js"), *given, engine.name],
        "floor": [str(BUILT / "floor")],
        "sdl": [*display, str(BUILT / "sdl"), *given],
        "macroquad": [*display, *zink, str(BUILT / "release" / "examples" / "bounce"), *given],
    }[engine.runner]


def measure(rounds: int) -> tuple[dict[Figure, float], set[str]]:
    """The median of each figure over the rounds, and the adapters that drew them."""
    times: dict[Figure, list[float]] = {}
    adapters: set[str] = set()
    for _ in range(rounds):
        for engine in ENGINES:
            for count in engine.counts:
                output = subprocess.check_output(command_for(engine, count), cwd=ROOT, text=True)
                print(output, end="", file=sys.stderr)
                result = {"cpu_ms": float(output)} if engine.runner == "floor" else json.loads(output)
                if "adapter" in result:
                    adapters.add(str(result["adapter"]))
                for field in {"cpu_ms", "frame_ms"} & result.keys():
                    times.setdefault((engine.name, count, field), []).append(result[field])
    return {figure: statistics.median(values) for figure, values in times.items()}, adapters


def table(figures: dict[Figure, float], adapters: set[str]) -> str:
    columns = [(count, field) for count in (MANY, MILLION) for field in ("cpu_ms", "frame_ms")]
    lines = ["| workload | engine | moved by | " + " | ".join(f"`{field}`, {count:,}" for count, field in columns) + " |"]
    lines.append("| --- | --- | --- |" + " ---: |" * len(columns))
    for engine in ENGINES:
        cells = (figures.get((engine.name, *column)) for column in columns)
        shown = " | ".join("" if cell is None else milliseconds(cell) for cell in cells)
        lines.append(f"| {engine.workload} | {engine.label} | {engine.moved_by} | {shown} |")
    lines += ["", "| ratio | measured |", "| --- | ---: |"]
    for words, ours, theirs in RATIOS:
        ratio = figures[ours] / min(figures[figure] for figure in theirs)
        lines.append(f"| {words} | {ratio:.3f} |")
    return "\n".join([*lines, "", "Adapters: " + "; ".join(f"`{name}`" for name in sorted(adapters)) + ".", ""])


def milliseconds(value: float) -> str:
    return f"{value:,.0f}" if value >= 100 else f"{value:.3g}"


def chart(figures: dict[Figure, float]) -> str:
    panels = (
        ("CPU time to move, turn and fade 1,000,000 sprites", MILLION, "bounce"),
        ("CPU time to move, turn and fade 100,000 sprites", MANY, "bounce"),
        ("CPU time to move 1,000,000 whole-pixel bobs", MILLION, "swarm"),
        ("CPU time to move 100,000 whole-pixel bobs", MANY, "swarm"),
    )
    marks, y = [], 0
    for title, count, workload in panels:
        shown = (e for e in ENGINES if count in e.counts and e.workload == workload and e.moved_by == "program")
        rows = sorted((figures[e.name, count, "cpu_ms"], e) for e in shown)
        y += 38
        marks.append(f'<text x="20" y="{y}" font-weight="bold">{escape(title)} (less is better)</text>')
        for value, engine in rows:
            y += 24
            width = max(1.0, value / rows[-1][0] * 360)
            colour = "#2f7fd1" if engine.label.startswith("Keshik") else "#9a8c74"
            marks.append(f'<text x="260" y="{y}" text-anchor="end">{escape(engine.label)}</text>')
            marks.append(f'<rect x="270" y="{y - 13}" width="{width:.1f}" height="17" fill="{colour}"/>')
            marks.append(f'<text x="{276 + width:.1f}" y="{y}">{milliseconds(value)} ms</text>')
    head = f'<svg xmlns="http://www.w3.org/2000/svg" width="720" height="{y + 24}" font-family="sans-serif" font-size="14">'
    return "\n".join([head, '<rect width="100%" height="100%" fill="#f7f2e4"/>', *marks, "</svg>\n"])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=3, choices=range(1, 100), metavar="N")
    rounds = parser.parse_args().rounds
    build_peers()
    figures, adapters = measure(rounds)
    page = PAGE.read_text(encoding="utf-8")
    written = table(figures, adapters)
    PAGE.write_text(page.split(BEGIN)[0] + BEGIN + written + END + page.split(END)[1], encoding="utf-8")
    (PAGE.parent / "bobs.svg").write_text(chart(figures), encoding="utf-8")
    print(written)


if __name__ == "__main__":
    main()
