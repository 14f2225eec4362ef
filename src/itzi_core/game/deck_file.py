"""Decks as YAML. docs/formats.md describes the format."""

import os
from collections.abc import Callable, Iterable
from typing import Any, TypeVar

from itzi_core._files import StrPath, read_text
from itzi_core._text import quoted
from itzi_core._yaml import Document, Node, scalar
from itzi_core.errors import DeckError
from itzi_core.game.cards import ClueCard, Face, Letter, LetterCard, composed

FORMAT = 1

#: A deck's clue cards, its letter cards and its name.
_Contents = tuple[tuple[ClueCard, ...], tuple[LetterCard, ...], str]
_Made = TypeVar("_Made")


def read_deck(path: StrPath) -> _Contents:
    """Raises `DeckError` with the file, line and cause."""
    text = composed(read_text(path, DeckError))
    return _Reader(Document(text, os.fspath(path), DeckError)).deck()


class _Reader:
    def __init__(self, document: Document) -> None:
        self._doc = document
        self._ids: set[str] = set()

    def deck(self) -> _Contents:
        doc = self._doc
        doc.check_format(FORMAT)
        fields = self._fields(doc.root, "a deck", ("clue_cards", "letter_cards"), optional=("format", "name"))
        clues = tuple(self._clue_card(node) for node in doc.items(fields["clue_cards"], "clue_cards"))
        letters = tuple(self._letter_card(node) for node in doc.items(fields["letter_cards"], "letter_cards"))
        if not clues or not letters:
            doc.fail(doc.root.line, "a deck needs both clue cards and letter cards")
        name = doc.text(fields["name"], "name") if "name" in fields else ""
        return clues, letters, name

    def _clue_card(self, node: Node) -> ClueCard:
        fields = self._fields(node, "a clue card", ("id", "clue", "text", "colors", "icon"))
        clue_id = self._doc.text(fields["clue"], "clue")
        text = self._doc.text(fields["text"], "text")
        id = self._id(fields)
        return self._make(node, ClueCard, id, clue_id, text, self._colors(fields), self._icon(fields))

    def _letter_card(self, node: Node) -> LetterCard:
        fields = self._fields(node, "a letter card", ("id", "faces"))
        faces = [self._face(face) for face in self._doc.items(fields["faces"], "faces")]
        return self._make(node, LetterCard, self._id(fields), faces)

    def _face(self, node: Node) -> Face:
        fields = self._fields(node, "a face", ("icon", "letters", "colors"))
        written = "".join(self._doc.texts(fields["letters"], "letters"))  # SPQR, s p q r or [S, P, Q, R]
        chars = [char for char in written.upper() if not char.isspace()]
        colors = self._colors(fields)
        if len(chars) != len(colors):
            cause = f"{len(chars)} letters but {len(colors)} colors; a face has four of each"
            self._doc.fail(node.line, cause)
        letters = [self._make(node, Letter, char, color) for char, color in zip(chars, colors, strict=True)]
        return self._make(node, Face, self._icon(fields), letters)

    def _colors(self, fields: dict[str, Node]) -> list[str]:
        return [color.lower() for color in self._doc.texts(fields["colors"], "colors")]

    def _icon(self, fields: dict[str, Node]) -> str:
        return self._doc.text(fields["icon"], "icon").lower()

    def _id(self, fields: dict[str, Node]) -> str:
        id = self._doc.text(fields["id"], "id")
        if id in self._ids:
            self._doc.fail(fields["id"].line, f"another card has the id {quoted(id)}")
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
        """Build a card or a part of one. If it refuses the values, its error is given the file and the line."""
        try:
            return kind(*values)
        except DeckError as error:
            self._doc.fail(node.line, error.cause)


def deck_text(clue_cards: Iterable[ClueCard], letter_cards: Iterable[LetterCard], name: str) -> str:
    """A deck's file, with one line for each clue card and for each face."""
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
