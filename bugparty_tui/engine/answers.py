"""The keys for yes and no, which follow the language. Every other key is the same in all."""

from bugparty_tui.engine.words import ENGLISH, Language, say_as

# Translators: one small letter from a to z. It must differ from the key for no.
YES_KEY = say_as("key for yes", "y")
# Translators: one small letter from a to z.
NO_KEY = say_as("key for no", "n")


def answer_keys(language: Language) -> dict[str, bool]:
    """Whether each key means yes. The English ones work too, unless the language needs them."""
    return {
        speaker.render(key): agrees
        for speaker in (ENGLISH, language)
        for key, agrees in ((YES_KEY, True), (NO_KEY, False))
    }
