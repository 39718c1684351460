"""assemble.py WORK TOP: adds to the Partita installed in TOP all that it needs beyond glibc.

WORK has the conda prefixes and the Debian packages that build-aux/tarball fetched.
"""

import functools
import json
import re
import shutil
import subprocess
import sys
from pathlib import Path
from typing import Any

RECIPES = Path(__file__).resolve().parent
WORK, TOP = (Path(word).resolve() for word in sys.argv[1:])
PREFIX = WORK / "prefix"
PREFIXES = (WORK / "lean", PREFIX)  # The first that has a library gives it.
DEBIAN = WORK / "debian"
GLIBC = re.compile(r"(ld-linux-x86-64|lib(c|dl|m|pthread|resolv|rt|util))\.so\.\d")

# The licences of the packages that come without theirs.
GCC_TERMS = [PREFIX / "share/licenses/gcc/RUNTIME.LIBRARY.EXCEPTION",
             Path("/usr/share/common-licenses/GPL-3"), Path("/usr/share/common-licenses/LGPL-2.1")]
GCC_LIBRARIES = ("libgcc", "libgfortran5", "libstdcxx")
LICENSED_WITH = {"libfreetype6": "freetype"}

taken: set[Path] = set()


def run(*words: str | Path) -> str:
    return subprocess.check_output(words, encoding="utf-8")


def take(source: Path, target: str) -> Path:
    """Copies a file or a folder of some package into TOP, and notes that it needs a licence."""
    path = TOP / target
    path.parent.mkdir(parents=True, exist_ok=True)
    if source.is_dir():
        shutil.copytree(source, path, dirs_exist_ok=True)
    else:
        shutil.copyfile(source, path)
    taken.update(file.resolve() for file in (source, *source.rglob("*")))
    return path


def forget_prefix(library: Path, prefix: Path) -> None:
    """Puts /usr for the prefix in each C string, since anybody might make that folder elsewhere."""
    old = bytes(prefix)
    library.write_bytes(re.sub(
        re.escape(old) + rb"[^\0]*",
        lambda match: match[0].replace(old, b"/usr").ljust(len(match[0]), b"\0"),
        library.read_bytes()))


def add_libraries(binary: Path) -> None:
    """Strips a binary, and adds the libraries that it loads."""
    run("strip", "--strip-unneeded", binary)
    # Unlike a RUNPATH, an RPATH goes before the user's LD_LIBRARY_PATH.
    run("patchelf", "--force-rpath", "--set-rpath", "$ORIGIN/../lib", binary)
    for name in run("patchelf", "--print-needed", binary).split():
        if not GLIBC.fullmatch(name) and not (TOP / "lib" / name).exists():
            prefix = next((each for each in PREFIXES if (each / "lib" / name).exists()), PREFIX)
            library = take(prefix / "lib" / name, f"lib/{name}")
            forget_prefix(library, prefix)
            add_libraries(library)


def add_launchers() -> None:
    (TOP / "bin").mkdir()
    for script, target in (("launch", "bin/partita"), ("launch", "bin/partita-cli"),
                           ("launch-outside", "libexec/launch-outside"),
                           ("add-to-menu", "add-to-menu")):
        shutil.copyfile(RECIPES / f"{script}.sh", TOP / target).chmod(0o755)


def add_translations() -> None:
    for folder in (TOP / "share/locale").glob("*/LC_MESSAGES"):
        place = folder.relative_to(TOP)
        for root, name in ((PREFIX, "glib20"), (PREFIX, "libadwaita"), (DEBIAN / "usr", "gtk40")):
            take(root / place / f"{name}.mo", f"{place}/{name}.mo")


def add_schemas() -> None:
    for schema in (PREFIX / "share/glib-2.0/schemas").glob("org.gtk.gtk4.Settings.*.xml"):
        take(schema, f"share/glib-2.0/schemas/{schema.name}")
    run(PREFIX / "bin/glib-compile-schemas", "--strict", TOP / "share/glib-2.0/schemas")


def add_icons() -> None:
    for part in ("index.theme", "symbolic", "scalable"):
        take(PREFIX / "share/icons/Adwaita" / part, f"share/icons/Adwaita/{part}")


def add_fonts() -> None:
    for pattern in ("Cantarell-*.otf", "DejaVuSans*.ttf", "wqy-microhei.ttc"):
        for font in (DEBIAN / "usr/share/fonts").rglob(pattern):
            take(font, f"share/fonts/{font.name}")
    take(PREFIX / "share/fontconfig/conf.avail/90-synthetic.conf", "etc/90-synthetic.conf")
    shutil.copy(RECIPES / "fonts.conf", TOP / "etc")


@functools.cache
def list_packages(prefix: Path) -> list[dict[str, Any]]:
    return [json.loads(record.read_bytes()) for record in (prefix / "conda-meta").glob("*.json")]


def used_packages() -> list[dict[str, Any]]:
    return sorted((package for prefix in PREFIXES for package in list_packages(prefix)
                   if any(prefix / file in taken for file in package["files"])),
                  key=lambda package: package["name"])


def find_info(name: str) -> Path:
    """Returns the folder in micromamba's cache that has a package's recipe and licences."""
    return next(Path(package["extracted_package_dir"]) / "info" for prefix in PREFIXES
                for package in list_packages(prefix) if package["name"] == name)


def add_conda_licence(package: dict[str, Any]) -> str:
    """Returns the lines that say where its source is."""
    info = find_info(package["name"])
    folder = TOP / "licences" / package["name"]
    shutil.copytree(info / "recipe", folder / "recipe")
    if package["name"] in GCC_LIBRARIES:
        for terms in GCC_TERMS:
            shutil.copy(terms, folder)
    else:
        holder = LICENSED_WITH.get(package["name"], package["name"])
        shutil.copytree(find_info(holder) / "licenses", folder, dirs_exist_ok=True)
    recipe = next(path for name in ("rendered_recipe.yaml", "meta.yaml")
                  if (path := info / "recipe" / name).exists())
    source = re.search(r"^ *(?:- )?(?:git_)?url:[-\s]+(\w+://\S+)", recipe.read_text("utf-8"), re.M)
    if source is None:
        sys.exit(f"{recipe} names no source")
    return f"{package['name']} {package['version']}, {package['license']}\n  {source[1]}\n"


def add_debian_licence(archive: Path) -> str:
    """Returns the lines that say where its source is."""
    name, source, version = run("dpkg-deb", "--show", "--showformat",
                                "${Package} ${source:Package} ${source:Version}", archive).split()
    terms = take(DEBIAN / "usr/share/doc" / name / "copyright", f"licences/{name}/copyright")
    for common in re.findall(r"/usr/share/common-licenses/[-.\w]*\w", terms.read_text("utf-8")):
        shutil.copy(common, terms.parent)
    return f"{name} {version}\n  apt-get source {source}={version}\n"


def main() -> None:
    archives = sorted(DEBIAN.glob("*.deb"))
    for archive in archives:
        run("dpkg-deb", "--extract", archive, DEBIAN)
    for folder in ("metainfo", "partita/screenshots"):
        shutil.rmtree(TOP / "share" / folder)

    for program in sorted((TOP / "libexec").iterdir()):
        add_libraries(program)
    add_launchers()
    add_translations()
    add_schemas()
    add_icons()
    add_fonts()
    take(PREFIX / "share/X11/xkb", "share/xkb")

    sources = [*map(add_conda_licence, used_packages()), *map(add_debian_licence, archives)]
    shutil.copy(RECIPES.parents[2] / "LICENSE", TOP / "licences/Partita.txt")
    (TOP / "README.txt").write_text((RECIPES / "readme.txt").read_text() + "".join(sources))


if __name__ == "__main__":
    main()
