"""Putting back the comments that ruamel.yaml loses.

It hangs a comment on the entry above it, so deleting that entry deletes the comment. It also drops most
comments inside brackets. Blank lines between groups of entries are lost and put back in the same way.
"""

from collections import Counter
from collections.abc import Collection
from difflib import SequenceMatcher
from itertools import islice

from itzi_core._yaml import comments_by_line


def with_lost_comments(old: str, new: str, dropped: Collection[str] = ()) -> str:
    """The new YAML text, with each comment that only the old one has on a line of its own, where it stood.

    `dropped` are the comments that were meant to go.
    """
    comments = comments_by_line(old)
    lost = Counter(comments.values()) - Counter([*comments_by_line(new).values(), *dropped])
    old_lines, new_lines = old.splitlines(), new.splitlines()
    # Entries are compared without their dashes and commas, which change with the layout.
    matcher = SequenceMatcher(None, _bare(old_lines), _bare(new_lines), autojunk=False)
    lines: list[str] = []
    for tag, old_start, old_end, new_start, new_end in matcher.get_opcodes():
        replacements = iter(new_lines[new_start:new_end])
        for at in range(old_start, old_end) if tag != "equal" else ():
            line, comment = old_lines[at], comments.get(at + 1, "")
            if not line.strip():
                lines.append("")
            elif line.strip() != comment:  # It holds more than a comment, so a new line takes its place.
                lines += islice(replacements, 1)
            if lost[comment]:
                lost[comment] -= 1
                indent = " " * (len(line) - len(line.lstrip()))
                lines.append(indent + comment)
        lines += replacements
    return "".join(f"{line}\n" for line in lines)


def _bare(lines: list[str]) -> list[str]:
    return [line.strip(" -,") for line in lines]
