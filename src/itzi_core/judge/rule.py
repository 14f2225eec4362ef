"""The rules that the judge applies, each with examples that run as tests."""


class Rule:
    """A named step, which `Judge.explain` prints. An example is a clue, an answer and maybe letters: "a | b | C"."""

    def __init__(self, name: str, *examples: str) -> None:
        self.name = name
        self.examples = examples
