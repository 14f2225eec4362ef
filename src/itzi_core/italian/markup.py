"""What chats and transcribers add to a text, and no player said."""

import re

#: What is written between stars for a noise, and what a transcriber writes in brackets for any sound.
_NOISES = r"risat[ae]|ride|ridono|laugh\w*|tosse|tossisce|cough\w*|sospir[oa]|sbadigli[oa]|starnut\w+"
_SOUNDS = (
    rf"{_NOISES}|musica|music|applaus[eio]|rumor[ei]|noise|silenzio|silence|pausa|unk|sil|inaudibl?\w*|inudibile|"
    r"incomprensibile|suon[oi]|voci|brusio"
)
_NEVER_SAID = re.compile(
    rf"""(?ix)
      \x03[0-9]{{0,2}}(?:,[0-9]{{1,2}})? | \x1b\[[0-9;]*m   # the colours of IRC and of a terminal
    | <[@\#:|][^<>]*> | (?<!\w)@[\w.]+                    # <@123>, <|it|>, @arbitro
    | </?(?:[biusp]|em|strong|code|br|span)\b[^<>]*> | \[/?(?:[biu]|spoiler)\] | &(?:nbsp|quot|lt|gt);
    | https?://\S+
    | (?<!\w):[a-z0-9_+-]+:(?!\w)                          # :smile:
    | (?<!\S)[:;=]-?[dpos3]+(?!\w) | <3+                    # :D
    | [\[<(] (?:[^\[\]<>()]*\b(?:{_SOUNDS})\b[^\[\]<>()]*|[a-z]+_[a-z_]+) [\]>)]   # [Musica], [BLANK_AUDIO]
    | (?<![*\w])\* (?:\w+\ )*(?:{_NOISES})(?:\ \w+)* \*(?!\*)   # *colpo di tosse*
    | ~~[^~]+~~ | (?<=!)1+(?![\w°])                         # struck out; !!1!
    | ^\W*[0-9]{{1,2}}:[0-9]{{2}}(?:[:.,][0-9]+)*:?(?=\W+\w)       # a time stamp
    | ^\s*(?:speaker|parlante|oratore)[\ _]?[0-9]+:
    | sottotitoli\ (?:creati|e\ revisione|a\ cura).*       # what recognisers make of silence
    """
)
#: Dropped only where the answer stands outside them: "[Anna] leone", "/risposta leone", "leone #itzi".
_ASIDE = re.compile(r"\[[^\[\]]*\]|<[^<>]*>|^\s*[/!]\w+|(?<!\S)#[^\W\d]\w*")


def without_markup(text: str) -> str:
    """Of "<b>leone</b> :D [Musica]" leaves only leone, with spaces where the rest was."""
    text = _NEVER_SAID.sub(" ", text)
    outside = _ASIDE.sub(" ", text)
    return outside if any(map(str.isalnum, outside)) else text
