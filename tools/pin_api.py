"""Writes Rust modules that compile only while the crates keep the public API of a commit.

Each public item is named by its public path and with its signature. Run, with `rustfmt` on the PATH:

    pip install -r tools/requirements.txt
    python3 tools/pin_api.py COMMIT src/tests/released_api
"""

import re
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path, PurePosixPath

import tree_sitter_rust
from tree_sitter import Language, Node, Parser

ROOT = Path(__file__).resolve().parent.parent
PARSER = Parser(Language(tree_sitter_rust.language()))
DERIVED = {name: f"bevy::prelude::{name}" for name in ["Asset", "Component", "Message", "Resource", "States", "SystemSet"]}
DERIVED |= {name: name for name in ["Clone", "Copy", "Default", "Eq", "Ord", "PartialEq", "PartialOrd"]}
DERIVED |= {"Debug": "std::fmt::Debug", "Hash": "std::hash::Hash", "Error": "std::error::Error"}
DERIVED |= {"Deref": "std::ops::Deref", "DerefMut": "std::ops::DerefMut", "TypePath": "bevy::reflect::TypePath"}
DERIVED |= {"Serialize": "serde::Serialize", "Deserialize": "serde::de::DeserializeOwned"}
DERIVED |= {"ScheduleLabel": "bevy::ecs::schedule::ScheduleLabel", "SystemParam": "bevy::ecs::system::SystemParam"}
DERIVED |= {"Pod": "bytemuck::Pod", "Zeroable": "bytemuck::Zeroable"}
Route = tuple[str, ...]


def git(*arguments: str) -> str:
    return subprocess.check_output(["git", "-C", ROOT, *arguments], encoding="utf-8")


def text(node: Node | None, field: str = "") -> str:
    node = node.child_by_field_name(field) if node and field else node
    return " ".join(node.text.decode().split()) if node and node.text else ""


def parts(node: Node, field: str = "") -> list[tuple[Node, str]]:
    """The children that a desktop build has, each with its attributes."""
    parent, found, attributes = node.child_by_field_name(field) if field else node, [], ""
    for child in parent.named_children if parent else []:
        if child.type == "attribute_item":
            attributes += text(child)
        elif not child.type.endswith("comment"):
            if not re.search(r'#\[cfg\((test|target_family = "wasm")\)\]', attributes):
                found.append((child, attributes))
            attributes = ""
    return found


def leaves(node: Node, prefix: Route = ()) -> Iterator[tuple[str, Route]]:
    """Each name that a `use` brings in, and its path. The name of a glob is its whole path."""
    if node.type in ("use_list", "scoped_use_list"):
        prefix += tuple(re.findall(r"\w+", text(node, "path")))
        for child, _ in parts(node, "list" if node.type == "scoped_use_list" else ""):
            yield from leaves(child, prefix)
    else:
        path = prefix + (() if text(node) == "self" else tuple(text(node).split(" as ")[0].split("::")))
        yield text(node, "alias") or ("::".join(path) if path[-1] == "*" else path[-1]), path


def expand_stats(source: str) -> str:
    found = re.search(r"(?ms)^macro_rules! stats \{.*?=> \{(.*?)^    \};\n\}.*?^stats! \{(.*?)^\}", source)
    if not found:
        return source
    variants = ", ".join(re.findall(r"(?m)^ +(\w+) ", found[2]))
    return source.replace(found[0], re.sub(r"\$\(.*?\)\*", "", found[1].replace("$(#[doc = $words] $stat,)*", variants)))


class Crate:
    def __init__(self, commit: str, files: list[str], name: str, root: PurePosixPath) -> None:
        self.commit, self.files = commit, files
        self.modules: dict[Route, list[tuple[Node, str]]] = {}
        self.items: dict[Route, Node] = {}
        self.uses: dict[Route, dict[str, Route]] = {}
        self.public: dict[Route, str] = {}
        self.load((), self.parse(root), root.parent)
        self.export((), name)

    def parse(self, file: PurePosixPath) -> Node:
        tree = PARSER.parse(expand_stats(git("show", f"{self.commit}:{file}")).encode())
        if tree.root_node.has_error:
            sys.exit(f"{file} does not parse")
        return tree.root_node

    def load(self, module: Route, body: Node, folder: PurePosixPath) -> None:
        self.modules[module], self.uses[module] = parts(body), {}
        for node, attributes in self.modules[module]:
            name = text(node, "name")
            if node.type == "mod_item":
                chosen = re.search(r'cfg_attr\(not\(.*?path = "(.*?)"', attributes)
                file = folder / (chosen[1] if chosen else f"{name}.rs")
                file = file if str(file) in self.files else folder / name / "mod.rs"
                self.load((*module, name), node.child_by_field_name("body") or self.parse(file), folder / name)
            elif node.type == "use_declaration":
                self.uses[module].update(leaves(node.named_children[-1]))
            elif node.type == "macro_invocation":
                sys.exit(f"cannot see what {text(node, 'macro')}! makes")
            elif name:
                self.items[(*module, name)] = node

    def resolve(self, module: Route, path: Route) -> Route | None:
        """Where the crate defines what `path` names in `module`, if it does."""
        first, rest = path[0], path[1:]
        inner = {"crate": (), "super": module[:-1], "self": module}.get(first, (*module, first))
        if rest:
            return self.resolve(inner, rest) if inner in self.modules else None
        if inner in self.items:
            return inner
        return self.resolve(module, self.uses[module][first]) if first in self.uses[module] else None

    def export(self, module: Route, prefix: str) -> None:
        for node, _ in self.modules[module]:
            if not text(node).startswith("pub "):
                continue
            if node.type == "mod_item":
                self.export((*module, text(node, "name")), f"{prefix}::{text(node, 'name')}")
                continue
            for name in dict(leaves(node.named_children[-1])) if node.type == "use_declaration" else [text(node, "name")]:
                item = self.resolve(module, (name,))
                if not item or item in self.public:
                    sys.exit(f"{prefix}::{name} is a glob, another crate's item or a second name")
                self.public[item] = f"{prefix}::{name}"

    def pins(self, module: Route) -> Iterator[str]:
        for node, attributes in self.modules[module]:
            if node.type == "impl_item":
                owner, trait = (self.resolve(module, (text(node, f).split("<")[0],)) for f in ("type", "trait"))
                if (owner or trait) and all(item in self.public for item in (owner, trait) if item):
                    yield from pin_impl(node)
            elif node.type != "mod_item" and (path := self.public.get((*module, text(node, "name")))):
                yield from pin_item(node, attributes, path)

    def scoped(self, module: Route) -> str:
        """The pins of one source module, in a `mod` with the imports that they need."""
        pins, uses = [], set()
        for pin in self.pins(module):
            names = set(re.findall(r"(?<![\w'])(?<!::)([A-Z]\w*|\w+(?=::\w))", pin))
            own = {name: item for name in names if (item := self.resolve(module, (name,)))}
            if hidden := sorted(name for name, item in own.items() if item not in self.public):
                sys.exit(f"users cannot name {', '.join(hidden)}, in: {pin}")
            paths = {name: "::".join(path) for name, path in self.uses[module].items() if name in names or "*" in name}
            paths |= {name: self.public[item] for name, item in own.items()}
            uses |= {f"use {path};" if path.endswith(name) else f"use {path} as {name};" for name, path in paths.items()}
            pins.append(pin)
        return f"mod {'_'.join(module) or 'lib'} {{\n{''.join(sorted(uses))}\n\n" + "\n".join(pins) + "\n}" if pins else ""


def snake(*words: str) -> str:
    return "_".join(re.findall(r"[A-Z]+(?![a-z])|[A-Z]?[a-z0-9]+", " ".join(words))).lower()


def generics(node: Node) -> list[str]:
    return [text(child) for child, _ in parts(node, "type_parameters")]


def names_of(parameters: list[str], lifetimes: bool = False) -> list[str]:
    return [p.split(":")[0].removeprefix("const ") for p in parameters if lifetimes or p[0] != "'"]


def angled(parameters: list[str], before: str = "") -> str:
    return f"{before}<{', '.join(sorted(parameters, key=lambda p: p[0] != chr(39)))}>" if parameters else ""


def bound(name: str, outer: list[str], owner: str, traits: str) -> str:
    check = f"fn check{angled([*outer, f'This: {traits}'])}() {{}}"
    return f"fn {name}{angled(outer)}() {{ {check} check{angled([*names_of(outer), owner], '::')}(); }}"


def wrapper(node: Node, name: str, callee: str, owner: str = "Self", outer: tuple[str, ...] = ()) -> str:
    declared, result, arguments = [*outer, *generics(node)], text(node, "return_type") or "()", dict[str, str]()
    for parameter, _ in parts(node, "parameters"):
        if parameter.type != "self_parameter":
            arguments[f"a{len(arguments) - ('this' in arguments)}"] = text(parameter, "type")
            continue
        borrow = text(parameter).removesuffix("self") if text(parameter)[0] == "&" else ""
        if borrow and (named := re.sub(r"&(?!')|'_\b", lambda m: "&'this " if m[0] == "&" else "'this", result)) != result:
            result, borrow, declared = named, borrow.replace("&", "&'this "), ["'this", *declared]
        arguments["this"] = f"{borrow}Self"
    const = "const " if re.match(r"(pub )?const ", text(node)) else ""
    where = "".join(text(child) for child in node.children if child.type == "where_clause")
    listed = ", ".join(f"{argument}: {kind}" for argument, kind in arguments.items())
    call = f"{callee}{angled(names_of(generics(node)), '::')}({', '.join(arguments)})"
    pin = f"{const}fn {name}{angled(declared)}({listed}) {'' if result == '()' else '-> ' + result} {where} {{ {call} }}"
    return re.sub(r"\bSelf\b", owner, pin)


def pin_impl(node: Node) -> Iterator[str]:
    owner, trait, outer = text(node, "type"), text(node, "trait"), generics(node)
    base, members = owner.split("<")[0], [member for member, _ in parts(node, "body")]
    if trait == "Deserialize<'de>":
        yield bound(snake(base, "is Deserialize"), [p for p in outer if p != "'de"], owner, DERIVED["Deserialize"])
    elif trait:
        types = [f"{text(m, 'name')} = {text(m, 'type')}" for m in members if m.type == "type_item"]
        yield bound(snake("tuple" * (base[0] == "("), base, "is", trait.split("::")[-1]), outer, owner, trait + angled(types))
    for member in (member for member in members if text(member).startswith("pub ")):
        name = text(member, "name")
        path = f"{owner.replace('<', '::<', 1)}::{name}"
        if member.type == "const_item":
            yield re.sub(r"\bSelf\b", owner, f"const _: {text(member, 'type')} = {path};")
        else:
            yield wrapper(member, snake(base, name), path, owner, tuple(outer))


def fields(node: Node) -> list[tuple[str, str, bool, str]]:
    """The name, the type, whether it is `pub` and the attributes of each field."""
    found: list[tuple[str, str, bool, str]] = []
    public, attributes = False, ""
    for child, more in parts(node, "body"):
        attributes += more
        if child.type == "visibility_modifier":
            public = text(child) == "pub"
            continue
        if child.type == "field_declaration":
            found.append((text(child, "name"), text(child, "type"), text(child).startswith("pub "), attributes))
        else:
            found.append((str(len(found)), text(child), public, attributes))
        public, attributes = False, ""
    return found


def pattern(node: Node, attributes: str, path: str) -> str:
    """Binds each field of a struct or a variant, as `f0` and on."""
    named = [f"{name}: f{index}" for index, (name, *_) in enumerate(fields(node))]
    if "non_exhaustive" in attributes or text(node, "body").startswith("{"):
        return f"{path} {{ {', '.join(named + ['..'] * ('non_exhaustive' in attributes))} }}"
    return f"{path}({', '.join(f'f{index}' for index in range(len(named)))})" if text(node, "body") else path


def pin_item(node: Node, attributes: str, path: str) -> Iterator[str]:
    name, outer = text(node, "name"), generics(node)
    owner = name + angled(names_of(outer, lifetimes=True))
    head = f"fn {snake(name, 'has its shape')}{angled(outer)}(this: {owner})"
    if node.type == "function_item":
        yield wrapper(node, name, path)
    elif node.type == "const_item":
        yield f"const _: {text(node, 'type')} = {path};"
    elif node.type == "type_item":
        yield f"{head} -> {text(node, 'type')} {{ this }}"
    elif node.type == "trait_item":
        yield from pin_trait(node, name)
    elif node.type == "enum_item":
        arms = ["_ => {}"] if "non_exhaustive" in attributes else []
        for variant, marks in reversed(parts(node, "body")):
            lets = "".join(f"let _: {kind} = f{index};" for index, (_, kind, *_) in enumerate(fields(variant)))
            arms.insert(0, f"{pattern(variant, marks, name + '::' + text(variant, 'name'))} => {{ {lets} }}")
        yield re.sub(r"\bSelf\b", owner, f"{head} {{ match this {{ {' '.join(arms)} }} }}")
    elif node.type == "struct_item":
        lets = "".join(f"let _: {kind} = this.{field};" for field, kind, public, _ in fields(node) if public)
        if "non_exhaustive" not in attributes and all(public for _, _, public, _ in fields(node)):
            lets = f"let {pattern(node, '', name)} = &this; {lets}" if text(node, "body") else f"let _: {name} = {path};"
        if lets:
            yield re.sub(r"\bSelf\b", owner, f"{head} {{ {lets} }}")
    else:
        sys.exit(f"cannot pin {path}, a {node.type}")
    if node.type in ("struct_item", "enum_item"):
        traits = [DERIVED[n] for n in re.findall(r"(\w+)\s*[,)]", "".join(re.findall(r"derive\(.*?\)", attributes)))]
        if DERIVED["Deref"] in traits:
            target = max(fields(node), key=lambda field: "#[deref]" in field[3])[1]
            traits[traits.index(DERIVED["Deref"])] += f"<Target = {target}>"
        if not re.search(r"\b(Rc|RefCell|Cell|Receiver)<|\*(const|mut) |dyn (?!.*Send \+ Sync)", text(node)):
            traits += ["Send", "Sync"]
        joined = " + ".join(traits) or "Sized"
        outer = [p if p.startswith(("'", "const ")) else f"{p}{' +' if ':' in p else ':'} {joined}" for p in outer]
        yield bound(snake(name, "has its traits"), outer, owner, joined)


def pin_trait(node: Node, name: str) -> Iterator[str]:
    """Uses each member, and implements the trait as a user would, which a new required member breaks."""
    required, supertraits = "", text(node, "bounds") or ": Sized"
    for member, _ in parts(node, "body"):
        called, path = snake(name, text(member, "name")), f"<This as {name}>::{text(member, 'name')}"
        if member.type == "const_item":
            yield f"fn {called}<This: {name}>() -> {text(member, 'type')} {{ {path} }}"
            required += "" if text(member, "value") else f"{text(member)[:-1]} = panic!();"
        else:
            yield wrapper(member, called, path, "This", (f"This: {name}",))
            required += "" if text(member, "body") else f"{text(member)[:-1]} {{ panic!() }}"
    yield f"struct Users{name}<T>(T);\nimpl<T> {name} for Users{name}<T> where Self{supertraits} {{ {required} }}"


def main(commit: str, out: Path) -> None:
    files = git("ls-tree", "-r", "--name-only", commit).splitlines()
    roots = {f"keshik_{f.split('/')[1]}": f for f in files if re.fullmatch(r"crates/(?!features/)\w+/src/lib\.rs", f)}
    written = {}
    for name, root in {"keshik": "src/lib.rs", **roots}.items():
        crate = Crate(commit, files, "crate" if name == "keshik" else name, PurePosixPath(root))
        written[name] = "\n\n".join(filter(None, map(crate.scoped, crate.modules)))
    written["mod"] = "#![allow(unused, clippy::all)]\n\n" + "".join(f"mod {name};" for name in written)
    out.mkdir(parents=True, exist_ok=True)
    for name, code in written.items():
        heading = f"// Generated by `python3 tools/pin_api.py {commit} {out.as_posix()}`."
        (out / f"{name}.rs").write_text(f"{heading}\n\n{code}\n", encoding="utf-8")
    subprocess.run(["rustfmt", "--edition", "2024", "--config-path", ROOT, out / "mod.rs"], check=True)


if __name__ == "__main__":
    if len(sys.argv) != 3:
        sys.exit(__doc__)
    main(sys.argv[1], Path(sys.argv[2]))
