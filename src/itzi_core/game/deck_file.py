"""Decks as YAML. docs/formats.md describes the format."""

import os
from collections.abc import Callable, Iterable
from typing import Any, TypeVar

from itzi_core._files import StrPath, read_text
from itzi_core._text import quoted
from itzi_core._yaml import Document, Node, scalar
from itzi_core.errors import DeckError
from itzi_core.game.cards import ClueCard, Face, Letter, LetterCard

FORMAT = 1

_Made = TypeVar("_Made")


def read_deck(path: StrPath, make: Callable[[Any, Any, str], _Made]) -> _Made:
    """What `make` builds from the file's clue cards, letter cards and name."""
    return _Reader(Document(read_text(path, DeckError), os.fspath(path), DeckError)).deck(make)


class _Reader:
    def __init__(self, document: Document) -> None:
        self._doc = document
        self._ids: set[str] = set()

    def deck(self, make: Callable[[Any, Any, str], _Made]) -> _Made:
        doc = self._doc
        doc.check_format(FORMAT)
        fields = self._fields(doc.root, "a deck", ("clue_cards", "letter_cards"), ("format", "name"))
        clues = [self._clue_card(node) for node in doc.items(fields["clue_cards"], "clue_cards")]
        letters = [self._letter_card(node) for node in doc.items(fields["letter_cards"], "letter_cards")]
        name = doc.text(fields["name"], "name") if "name" in fields else ""
        return self._make(doc.root, make, clues, letters, name)

    def _clue_card(self, node: Node) -> ClueCard:
        fields = self._fields(node, "a clue card", ("id", "clue", "text", "colors", "icon"))
        clue, text, icon = (self._doc.text(fields[key], key) for key in ("clue", "text", "icon"))
        return self._make(
            node, ClueCard, self._id(fields["id"]), clue, text, self._colors(fields), icon.lower()
        )

    def _letter_card(self, node: Node) -> LetterCard:
        fields = self._fields(node, "a letter card", ("id", "faces"))
        faces = [self._face(face) for face in self._doc.items(fields["faces"], "faces")]
        return self._make(node, LetterCard, self._id(fields["id"]), faces)

    def _face(self, node: Node) -> Face:
        fields = self._fields(node, "a face", ("icon", "letters", "colors"))
        chars = "".join("".join(self._doc.texts(fields["letters"], "letters")).upper().split())
        colors = self._colors(fields)
        if len(chars) != len(colors):
            self._doc.fail(
                node.line, f"{len(chars)} letters but {len(colors)} colors; a face has four of each"
            )
        letters = [self._make(node, Letter, *pair) for pair in zip(chars, colors, strict=True)]
        return self._make(node, Face, self._doc.text(fields["icon"], "icon").lower(), letters)

    def _colors(self, fields: dict[str, Node]) -> list[str]:
        return [color.lower() for color in self._doc.texts(fields["colors"], "colors")]

    def _id(self, node: Node) -> str:
        id = self._doc.text(node, "id")
        if id in self._ids:
            self._doc.fail(node.line, f"another card has the id {quoted(id)}")
        self._ids.add(id)
        return id

    def _fields(
        self, node: Node, what: str, needed: tuple[str, ...], optional: tuple[str, ...] = ()
    ) -> dict[str, Node]:
        fields = self._doc.fields(node, what, optional + needed)
        for key in needed:
            if key not in fields:
                self._doc.fail(node.line, f"{what} needs the key '{key}'")
        return fields

    def _make(self, node: Node, kind: Callable[..., _Made], *values: Any) -> _Made:
        try:
            return kind(*values)
        except DeckError as cause:
            self._doc.fail(node.line, cause.cause)


def deck_text(clue_cards: Iterable[ClueCard], letter_cards: Iterable[LetterCard], name: str) -> str:
    lines = [f"format: {FORMAT}", f"name: {scalar(name)}", "", "clue_cards:"]
    for clue in clue_cards:
        names = f"id: {scalar(clue.id)}, clue: {scalar(clue.clue_id)}, text: {scalar(clue.text)}"
        lines.append(f"  - {{{names}, colors: [{', '.join(clue.colors)}], icon: {clue.icon}}}")
    lines += ["", "letter_cards:"]
    for card in letter_cards:
        lines += [f"  - id: {scalar(card.id)}", "    faces:"]
        for face in card.faces:
            colors = ", ".join(letter.color for letter in face.letters)
            lines.append(f"      - {{icon: {face.icon}, letters: {scalar(face.chars)}, colors: [{colors}]}}")
    return "\n".join(lines) + "\n"
