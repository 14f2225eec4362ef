from itzi_core.judge.judge import Judge
from itzi_core.lexicon.model import Lexicon
