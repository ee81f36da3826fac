"""Vietnamese. Accents tell words apart, and classifiers are skipped as articles are elsewhere."""

from parlour.words.fold import split_words, unaccented
from parlour.words.language import Language, Wording
from parlour.words.vietnamese import without_accents, word_key


def _syllables(lower: str) -> list[str]:
    return [word_key(word) or word for word in split_words(lower, "và")]


VIETNAMESE = Language(
    code="vi",
    alphabet="ABCDĐEGHIKLMNOPQRSTUVXY",
    wheel="BCDĐGHKLMNQRSTVX",
    classic=("first-name", "animal", "fruit", "food", "job", "city"),
    community_prefix="vi/",
    links_by_letter=False,
    own_letters="Đð",  # The second is the Icelandic letter, which old keyboards put for Đ.
    syllables=_syllables,
    bare_word=lambda word: unaccented(without_accents(word_key(word) or word)),
    conjunctions=("và", "hoặc"),
    sounds=(("tr", "ch"), ("x", "s"), ("gi|r", "d"), ("ngh", "ng"), (r"(.)\1+", r"\1")),
    categories={
        "animal": Wording("con vật, động vật, loài vật, tên con vật", leads="con"),
        "food": Wording("món ăn, đồ ăn, thức ăn, thực phẩm", leads="món, quả, trái, củ, con"),
        "fruit": Wording("trái cây, hoa quả, quả, loại quả", leads="quả, trái"),
        "vegetable": Wording("rau củ, rau, rau củ quả, loại rau", leads="quả, trái, củ, rau, cây"),
        "drink": Wording("đồ uống, thức uống, nước uống", leads="ly, cốc"),
        "chocolate": Wording("bánh kẹo, kẹo, sô-cô-la hoặc kẹo, đồ ngọt", leads="kẹo, bánh"),
        "boy-name": Wording("tên con trai, tên nam, tên bé trai"),
        "girl-name": Wording("tên con gái, tên nữ, tên bé gái"),
        "country": Wording("quốc gia, đất nước, tên nước", leads="nước"),
        "city": Wording("thành phố, tỉnh thành, tỉnh hoặc thành phố", leads="thành phố, tp, tỉnh"),
        "river": Wording("con sông, sông, dòng sông, tên sông", leads="sông"),
        "colour": Wording("màu sắc, màu", leads="màu"),
        "job": Wording("nghề nghiệp, nghề, công việc", leads="nghề"),
        "sport": Wording("môn thể thao, thể thao", leads="môn"),
        "body-part": Wording("bộ phận cơ thể, cơ thể", leads="cái, con, đôi, quả, trái, lá"),
        "plant": Wording("cây cối, cây, loài cây, thực vật", leads="cây, hoa, quả, trái, củ"),
        "clothing": Wording("trang phục, quần áo", leads="cái, chiếc, đôi, bộ"),
        "instrument": Wording("nhạc cụ", leads="cái, cây, chiếc, đàn, kèn"),
        "vehicle": Wording("xe cộ, phương tiện, phương tiện giao thông", leads="cái, chiếc, xe"),
        "first-name": Wording("tên người, tên, tên riêng"),
        "fruit-or-vegetable": Wording(
            "rau quả, trái cây hoặc rau củ", leads="quả, trái, củ, rau, cây"
        ),
    },
)
