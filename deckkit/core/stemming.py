"""Cutting a word down to its stem, as `running` to `run`, with the Snowball algorithms."""

from functools import lru_cache

# Snowball knows a language only by its name, and a deck names it by one of its ISO 639 codes.
_CODES = {
    "arabic": "ar ara",
    "armenian": "hy arm hye",
    "basque": "eu baq eus",
    "catalan": "ca cat",
    "czech": "cs ces cze",
    "danish": "da dan",
    "dutch": "nl dut nld",
    "english": "en eng",
    "esperanto": "eo epo",
    "estonian": "et est",
    "finnish": "fi fin",
    "french": "fr fra fre",
    "german": "de deu ger",
    "greek": "el ell gre",
    "hindi": "hi hin",
    "hungarian": "hu hun",
    "indonesian": "id ind",
    "irish": "ga gle",
    "italian": "it ita",
    "lithuanian": "lt lit",
    "nepali": "ne nep",
    "norwegian": "no nb nn nor",
    "persian": "fa fas",
    "polish": "pl pol",
    "portuguese": "pt por",
    "romanian": "ro ron rum",
    "russian": "ru rus",
    "serbian": "sr srp",
    "sesotho": "st sot",
    "spanish": "es esl spa",
    "swedish": "sv swe",
    "tamil": "ta tam",
    "turkish": "tr tur",
    "yiddish": "yi yid",
}
ALGORITHMS = {code: name for name, codes in _CODES.items() for code in codes.split()}


@lru_cache(maxsize=16384)
def stem(word: str, language_code: str) -> str:
    """The stem of a word in lower case, or the word itself if its language has no algorithm."""
    if language_code not in ALGORITHMS:
        return word
    import snowballstemmer

    # A stemmer holds the word that it is working on, so threads cannot share one.
    return str(snowballstemmer.stemmer(ALGORITHMS[language_code]).stemWord(word))
