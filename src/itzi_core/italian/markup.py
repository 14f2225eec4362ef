"""What chats and transcribers add to a text."""

import re

#: What a transcriber writes in brackets for a sound, rather than for a word that was said.
_SOUNDS = (
    r"musica|music|applausi|applauso|applause|risat[ae]|ride|ridono|laugh\w*|rumor[ei]|noise|silenzio|silence|"
    r"tosse|tossisce|cough\w*|sospir[oa]|pausa|unk|sil|inaudibl?\w*|inudibile|incomprensibile|suon[oi]|voci|brusio"
)
_NEVER_SAID = re.compile(
    rf"""(?ix)
      \x03[0-9]{{0,2}}(?:,[0-9]{{1,2}})? | \x1b\[[0-9;]*m   # the colours of IRC and of a terminal
    | <[@\#:|][^<>]*> | (?<!\w)@[\w.]+                    # <@123>, <|it|>, @arbitro
    | </?(?:[biusp]|em|strong|code|br|span)\b[^<>]*> | \[/?(?:[biu]|spoiler)\] | &(?:nbsp|quot|lt|gt);
    | https?://\S+
    | (?<!\w):[a-z0-9_+-]+:(?!\w)                          # :smile:
    | (?<!\S)[:;=]-?[dpos3]+(?!\w) | <3+                    # :D
    | [\[<(]\s*(?:(?:{_SOUNDS})\b[^\[\]<>()]*|[a-z]+_[a-z_]+)[\]>)]   # [Musica], [BLANK_AUDIO]
    | (?<!\*)\*(?:ride|risat[ae]|tosse|tossisce|sospira)\*
    | (?<![\w:])[0-9]{{1,2}}:[0-9]{{2}}(?:[:.,][0-9]+)*:?(?=\W+\w)       # a time stamp
    | ^\s*(?:speaker|parlante|oratore)[\ _]?[0-9]+:
    | sottotitoli\ (?:creati|e\ revisione|a\ cura).*       # what recognisers make of silence
    """
)
#: Dropped only where the answer stands outside them: "[Anna] leone", "/risposta leone", "leone #itzi".
_ASIDE = re.compile(r"\[[^\[\]]*\]|<[^<>]*>|^\s*[/!]\w+|(?<!\S)#\w+")


def without_markup(text: str) -> str:
    text = _NEVER_SAID.sub(" ", text)
    outside = _ASIDE.sub(" ", text)
    return outside if any(map(str.isalnum, outside)) else text
