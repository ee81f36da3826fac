"""Vietnamese. Accents tell words apart, and classifiers are skipped as articles are elsewhere."""

from parlour.words.fold import split_words, unaccented
from parlour.words.language import Language, Wording, phrases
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
    # What the north or the south says alike, the hỏi and ngã tones included.
    spoken=(
        *zip("ãẵẫẽễĩõỗỡũữỹ", "ảẳẩẻểỉỏổởủửỷ", strict=True),
        *zip("yýỳỷỵ", "iíìỉị", strict=True),
        ("tr", "ch"),
        ("x", "s"),
        ("gi|[rz]", "d"),
        ("gh", "g"),
        ("f", "ph"),
        ("k(?!h)|q", "c"),
        ("n[gh]$|ng(?=[bcdđghlmnpstv])", "n"),
        ("(?:ch|t)$|t(?=[bcdđglmnpstv])", "c"),
        ("ươu", "ưu"),
    ),
    blurred=(("l", "n"), ("v", "d"), ("n[gh]", "n"), ("[aeiou]+", "a")),
    around_names=(r"^(?:ke ten|ten|cac|nhung|mot|loai) | noi tieng$| tren the gioi$"),
    numbers=phrases("không, một, hai, ba, bốn, năm, sáu, bảy, tám, chín, mười"),
    categories={
        "animal": Wording(
            "con vật, động vật, loài vật, tên con vật, tên động vật, muông thú",
            leads="con, chú, loài",
        ),
        "food": Wording(
            "món ăn, đồ ăn, thức ăn, thực phẩm, tên món ăn, ẩm thực",
            leads="món, quả, trái, củ, con, cái, bát, tô, đĩa, dĩa",
        ),
        "fruit": Wording(
            "trái cây, hoa quả, quả, loại quả, tên quả, tên trái cây, loại trái cây",
            leads="quả, trái",
        ),
        "vegetable": Wording(
            "rau củ, rau, rau củ quả, loại rau, tên rau, rau xanh",
            leads="quả, trái, củ, rau, cây, lá",
        ),
        "drink": Wording(
            "đồ uống, thức uống, nước uống, tên đồ uống",
            leads="nước, ly, cốc, tách, chai, lon, hộp",
        ),
        "chocolate": Wording(
            "bánh kẹo, kẹo, sô-cô-la hoặc kẹo, đồ ngọt, kẹo bánh, sô-cô-la", leads="kẹo, bánh"
        ),
        "boy-name": Wording("tên con trai, tên nam, tên bé trai, tên nam giới, tên bạn nam"),
        "girl-name": Wording("tên con gái, tên nữ, tên bé gái, tên nữ giới, tên bạn nữ"),
        "country": Wording(
            "quốc gia, đất nước, tên nước, tên quốc gia, tên đất nước",
            leads="nước, đất nước, cộng hòa, vương quốc",
        ),
        "city": Wording(
            "thành phố, tỉnh thành, tỉnh hoặc thành phố, tên thành phố, tên tỉnh thành",
            leads="thành phố, tp, tỉnh, thủ đô, thị xã, thị trấn",
        ),
        "river": Wording(
            "con sông, sông, dòng sông, tên sông, sông ngòi", leads="sông, con sông, dòng sông"
        ),
        "colour": Wording("màu sắc, màu, tên màu, mầu sắc", leads="màu, mầu, sắc"),
        "job": Wording(
            "nghề nghiệp, nghề, công việc, tên nghề, ngành nghề",
            leads="nghề, làm, nghề làm, người, chú, cô, bác",
        ),
        "sport": Wording(
            "môn thể thao, thể thao, tên môn thể thao", leads="môn, bộ môn, chơi, tập"
        ),
        "body-part": Wording(
            "bộ phận cơ thể, cơ thể, bộ phận cơ thể người, bộ phận trên cơ thể",
            leads="cái, con, đôi, cặp, quả, trái, lá, bộ",
        ),
        "plant": Wording(
            "cây cối, cây, loài cây, thực vật, tên cây, loại cây, cây hoặc hoa",
            leads="cây, hoa, cây hoa, bông, quả, trái, củ",
        ),
        "clothing": Wording(
            "trang phục, quần áo, áo quần, y phục, đồ mặc", leads="cái, chiếc, đôi, bộ"
        ),
        "instrument": Wording(
            "nhạc cụ, tên nhạc cụ, dụng cụ âm nhạc", leads="cái, cây, chiếc, đàn, cây đàn, kèn"
        ),
        "vehicle": Wording(
            "xe cộ, phương tiện, phương tiện giao thông, phương tiện đi lại, loại xe",
            leads="cái, chiếc, con, xe, chiếc xe, xe máy, ô tô",
        ),
        "first-name": Wording("tên người, tên, tên riêng"),
        "fruit-or-vegetable": Wording(
            "rau quả, trái cây hoặc rau củ, rau củ hoặc trái cây",
            leads="quả, trái, củ, rau, cây, lá",
        ),
        "chemical-element": Wording("nguyên tố hóa học, nguyên tố"),
        "school-subject": Wording("môn học", leads="môn, tiếng"),
        "language": Wording("ngôn ngữ, ngoại ngữ", leads="tiếng"),
        "capital": Wording("thủ đô"),
        "car-make": Wording("hãng xe, hãng ô tô, hãng xe hơi"),
        "brand": Wording("thương hiệu, nhãn hiệu"),
        "football-club": Wording("câu lạc bộ bóng đá, đội bóng"),
    },
)
