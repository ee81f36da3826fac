"""How English spelling is said, roughly. Capitals stand for sounds that have no letter."""

# C is the sound in "chip", S in "ship" and T in "thin". A, E, I, O and U say their own names,
# W is the vowel of "cow", and R the vowel of "bird" or the weak one that ends "tiger".
SPOKEN = (
    # Silent letters.
    (r"^[kgp](?=n)|^p(?=[st])|^w(?=r)|(?<=m)[bn]$|(?<=[wr])h(?=[aeiouy])|(?<=s)t(?=le|en$)", ""),
    (r"(?<=a)l(?=[fk]|m(?:on|$))|(?<=g)ue$|(?<=g)u(?=[aeiy])", ""),
    (r"eigh|aigh", "A"),
    (r"igh", "I"),
    (r"(?<=[aeiou])gh", ""),
    # Consonants.
    (r"ph", "f"),
    (r"ch(?=[rl])|(?<=s)ch|ck|que$", "k"),
    (r"t?ch|t(?=ure)", "C"),
    (r"sh|(?:ss?|t|c)i(?=[ao]n|ous|al)", "S"),
    (r"th", "T"),
    (r"s?c(?=[eiyI])|z", "s"),
    (r"dg|g(?=[eiy])(?<!gg)(?!er|irl)", "j"),
    (r"qu", "kw"),
    (r"[cq]", "k"),
    (r"x", "ks"),
    # Vowels.
    (r"(?<=...)[aei]je?$", "ij"),
    (r"(?<=[^aeiour])(?:le|[aeiou]ll?e?)$(?<=....)", "el"),
    (r"(?<![aeiou])a(?=[^aeiourw]e$)|a[iy]", "A"),
    (r"(?<![aeiou])[iy](?=[^aeiouw]e$)", "I"),
    (r"(?<![aeiou])o(?=[^aeiourw]e$)|oa(?!r)|oe$|ow$(?<=....)", "O"),
    (r"(?<![aeiou])u(?=[^aeiourw]e$)|oo|ew|ue$|ui", "U"),
    (r"e[ae]|ie|(?:ey|y|i)$", "E"),
    (r"ou(?!r)|ow", "W"),
    (r"a[uw]|o[aou]?r+(?![aeiouEO]|$)", "o"),
    (r"(?<=..)(?<![aeiou])e$", ""),
    (r"(?:[eiu]|ou)r+(?![aeiouyrAEIOU])|(?<=...)(?:[ao]r|a)$", "R"),
    (r"(?<=[^aeiou])y|y(?![aeiou])", "i"),
    (r"(?<=[aeiouAEIOUR])h(?![aeiouAEIOU])", ""),
    (r"(.)\1+", r"\1"),
)
# As in "anchor", "chef", "geese", "gerbil", "bread", "monkey", "cough" and "leopard".
ALSO_SPOKEN = (
    (r"(?<!t)ch", "k"),
    (r"(?<!t)ch", "sh"),
    (r"g(?=[eiy])", "gu"),
    (r"g(?=er)", "j"),
    (r"e[ao]", "e"),
    (r"o(?=[mnv])", "u"),
    (r"(?<=u)gh", "f"),
)
# A child hears little difference within each of these.
BLURRED = (
    (r"r(?![aeiouAEIOURW])", ""),
    (r"[aeiouyAEIOURW]+", "a"),
    (r"b", "p"),
    (r"d", "t"),
    (r"g", "k"),
    (r"[vT]", "f"),
    (r"[jC]", "S"),
    (r"m", "n"),
)
