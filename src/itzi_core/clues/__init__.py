"""From a card's text to the tests that an answer must pass.

A card that no lexicon answers may still be made of clues that we have. "È un frutto rosso" has the *head* frutto and
the *restriction* rosso. Every word of a card must be accounted for, and those that we cannot test stay *unchecked*.

1. `shape_wordings.py` takes out what the card says of an answer's form ("con la T"), as the tests of `shapes.py`.
2. `heads.py` finds the head, and `restrictions.py` reads the words after it. `women.py` sees that "Tenniste" are women.
3. `doubts.py` tells whether those words make the card ask for something else than its head does.
4. `reading.py` puts it all together into a `Composition`, whose tests are in `conditions.py`.
5. `composed.py` shows that to the judge as if it were one lexicon.
"""
