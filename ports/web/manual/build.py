"""build.py PAGE.md SLAT OUTPUT.html: a page of the manual as one file, with its figures live.

A figure is a picture, and under it the `slat explain` command that drew it.
"""
import base64
import html
import json
import re
import shlex
import subprocess
import sys
import tempfile
from pathlib import Path

from markdown_it import MarkdownIt

FIGURE = re.compile(r"!\[([^]]*)\]\(([^)]*)\)\n\n(?=```sh\nslat (explain .*) -o )")
LESSON = re.compile(r'data-lesson="([^"]*)"')


def lesson_page(slat: str, options: str) -> str:
    with tempfile.TemporaryDirectory() as folder:
        page = Path(folder, "lesson.html")
        subprocess.run([slat, *shlex.split(options), "-o", page], check=True)
        return page.read_text(encoding="utf-8")


def anchored(heading: re.Match[str]) -> str:
    tag, words = heading.groups()
    return f'<{tag} id="{words.lower().replace(" ", "-")}">{words}'


def build(source: Path, slat: str) -> str:
    pages: list[str] = []  # Figures of one level share a page.

    def live(figure: re.Match[str]) -> str:
        words, picture, options = figure.groups()
        page = lesson_page(slat, options)
        link = LESSON.findall(page)[0]
        page = LESSON.sub("", page, count=1)
        if page not in pages:
            pages.append(page)
        data = base64.b64encode((source.parent / picture).read_bytes()).decode()
        return (f'<figure data-page="{pages.index(page)}" data-link="{link}">'
                f'<img alt="{html.escape(words)}" src="data:image/{picture[-3:]};base64,{data}">'
                "</figure>\n\n")

    text = FIGURE.sub(live, source.read_text(encoding="utf-8"))
    # The other pages of the manual are not beside it.
    text = re.sub(r"\[([^]]+)\]\((?!#)[^)]*\)", r"\1", text)
    body = re.sub(r"<(h[23])>([^<]*)", anchored, MarkdownIt().enable("table").render(text))
    here = Path(__file__).parent
    parts = {"BODY": body, "PAGES": json.dumps(pages).replace("<", "\\u003c"),
             "SCRIPT": (here / "figures.js").read_text(encoding="utf-8")}
    return re.sub(r"@([A-Z]+)@", lambda name: parts[name[1]],
                  (here / "page.html").read_text(encoding="utf-8"))


if __name__ == "__main__":
    Path(sys.argv[3]).write_text(build(Path(sys.argv[1]), sys.argv[2]), encoding="utf-8")
