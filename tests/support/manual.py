"""The manual's pages, read so that tests can do what they say."""

import re
import shlex

from tests.support.vectors import ROOT

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def section(page, heading):
    """From the heading to the next one."""
    text = (ROOT / "docs" / page).read_text()
    return re.search(rf"^#+ {heading}\n(.*?)(?=^#+ |\Z)", text, re.MULTILINE | re.DOTALL)[1]


def commands(text, **replacements):
    """The words of each line in the shell blocks, with the reader's own values filled in."""
    lines = "".join(re.findall(r"```sh\n(.*?)```", text, re.DOTALL))
    for example, value in replacements.items():
        lines = re.sub(rf"\b{re.escape(example)}\b", str(value), lines)
    return [shlex.split(line, comments=True) for line in lines.splitlines()]


def code_spans(text):
    return re.findall(r"`([^`\n]+)`", re.sub(r"```.*?```", "", text, flags=re.DOTALL))
