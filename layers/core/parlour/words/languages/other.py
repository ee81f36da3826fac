"""Any other language. It has no lists and no grammar, so the table is the judge."""

from string import ascii_uppercase

from parlour.words.language import Language

OTHER = Language(
    code="other",
    alphabet=ascii_uppercase,
    wheel="ABCDEFGHIJKLMNOPRSTUV",
    classic=("first-name", "animal", "food", "country", "city", "job"),
    links_by_letter=False,
    letters_follow_wheel=True,
)
