### Parlour in Vietnamese. This catalogue is model-written. See docs/translating.md.

## first

language-name = Tiếng Việt
language-locale = vi
needs-javascript = Parlour cần JavaScript.
page-title = Parlour · Trò chơi chữ
tagline = Trò chơi chữ cho cả nhà.
your-name = Tên của bạn
name-first = Hãy nhập tên của bạn trước.
code-first = Hãy nhập mã phòng trước.
player = Người chơi
create-room = Tạo phòng
play-bot = Chơi với máy
how-to-play = Cách chơi
room-code = Mã phòng
join = Vào phòng
invited = Vào chơi nào!
room = Phòng
continue-as = Chơi tiếp với tên { $name }
or-someone-new = Hoặc vào với tên khác:
back-to-room = Quay lại phòng { $code }
leave-not-sent = Chưa gửi được: phòng { $code } sẽ biết bạn đã rời đi khi có mạng lại.
big-screen = Màn hình lớn
big-screen-help = Chiếu phòng chơi lên ti vi hoặc cuộc gọi video. Màn hình này không chiếm chỗ và không thấy điều gì bí mật.
watch = Xem
just-watch = Chỉ xem thôi
home = Trang chủ
credits = Ghi công
close = Đóng
loading = Đang tải…
connecting = Đang kết nối…
still-trying = Chưa kết nối được máy chủ. Đang thử lại…
could-not-load = Một phần trang chưa tải được. Hãy kiểm tra mạng rồi tải lại.
reload = Tải lại
play-here = Chơi ở đây
dark-theme = Giao diện tối
sound = Âm thanh
language = Ngôn ngữ
label = { $label }: { $text }
cdf-name = Mèo Chó Cá
cdf-blurb = Một chữ cái, nhiều chủ đề. Thi xem ai tìm được từ độc đáo.
chain-name = Nối từ
chain-blurb = Nối tiếp từ của người trước.

## rest

# The room

lobby = Phòng chờ
players = Người chơi
seats-taken = { $taken }/{ $most }
you = bạn
someone = Người đã rời phòng
host = Chủ phòng
ready = Sẵn sàng
not-ready = Chưa sẵn sàng
reconnecting = Đang kết nối lại
called = Đang được gọi
away = Vắng mặt
seat-asleep = Đang ngủ
wins = { $n } ván thắng
call = Gọi
call-player = Gọi { $name }
remove = Mời ra
remove-player = Mời { $name } ra
remove-rule = Không thể mời ra người đã sẵn sàng.
remove-rule-in-play = Trong ván chỉ mời ra được người vắng mặt, và không phải lúc đang biểu quyết.
add-bot = Thêm máy
run-without-playing = Tôi chỉ dẫn trò, không chơi
not-playing = Không chơi
show-all = Xem cả { $n } người
show-fewer = Thu gọn
and-more = và { $n } người nữa
easy = Dễ
medium = Vừa
hard = Khó
easy-bot = Máy, mức dễ
medium-bot = Máy, mức vừa
hard-bot = Máy, mức khó
bot-name-minnow = Cá Cơm
bot-name-beagle = Cún Con
bot-name-lynx = Linh Miêu
watchers = { $n } màn hình đang xem
invite = Mời bạn
invite-text = Vào Parlour chơi nào!
invite-link = Đường dẫn mời
copy-link = Chép đường dẫn
copied = Đã chép
copy-failed = Không chép được
share = Chia sẻ
qr-code = Mã QR
scan-to-return = Quét để vào lại
scan-to-join = Quét để vào phòng
open-big-screen = Mở màn hình lớn
game = Trò chơi
room-language = Ngôn ngữ của đáp án
other-language = Ngôn ngữ khác
settings = Cài đặt
change-settings = Đổi cài đặt
see-settings = Xem mọi cài đặt
host-decides = Chỉ chủ phòng mới đổi được.
done = Xong
start = Bắt đầu
im-ready = Tôi sẵn sàng
play-again = Chơi lại
wait-for-me = Chờ tôi đã
waiting-for = Đang chờ { $names }
waiting-for-many = Đang chờ { $n } người
host-will-start = Đang chờ chủ phòng bắt đầu
starts-when-ready = Ván sẽ bắt đầu khi mọi người sẵn sàng.
standing-in = Chủ phòng vắng mặt nên bạn có thể làm thay.
chat = Trò chuyện
unread = { $n } tin chưa đọc
message = Tin nhắn
send = Gửi
no-chat = Chưa ai nói gì.
menu = Tùy chọn
leave = Rời phòng
leave-warning = Bạn sẽ mất chỗ và điểm của mình.
end-game = Kết thúc ván
end-warning = Ván chơi sẽ dừng với tất cả mọi người.
sure = Đúng, tôi chắc
cancel = Thôi
offline = Mất kết nối. Đang kết nối lại…
no-answer = Máy chủ chưa trả lời. Đang chờ…
not-sent = Chưa gửi được
not-sent-help = Chưa gửi được. Sẽ gửi ngay khi có thể.
asleep = Đang ngủ. Chạm vào đâu cũng được để đánh thức.
asleep-title = Màn hình này đang ngủ
asleep-help = Lâu không ai chạm vào nên trang đã ngừng theo dõi phòng. Có thể ván chơi vẫn tiếp diễn. Chỗ của bạn vẫn còn.
still-there = Bạn còn đó không? Cả bàn đang chờ.
you-are-away = Bạn đang được ghi là vắng mặt.
im-here = Tôi đây
tap-to-write = Chạm vào đây: { $start }…
knock-title = Cốc, cốc!
knock-waiting = Đang có ván chơi. Chủ phòng có thể cho bạn vào, hoặc trả lại chỗ cũ cho bạn.
knock-full = Phòng đã đầy. Bạn sẽ được chỗ trống kế tiếp.
knock-refused = Chủ phòng chưa cho bạn vào. Hãy thử lại khi hết ván.
knock-by = { $name } đang gõ cửa
knock-answer = Trả lời
knock-let-in = Cho vào làm người chơi mới
knock-give-seat = Trao chỗ và điểm của { $name }
knock-seat-soon = Chưa đầy một phút nữa, khi { $name } được tính là vắng, bạn có thể trả lại chỗ đó.
knock-turn-away = Để sau
time-left = Thời gian còn lại
time-up = Hết giờ! Chờ một chút…
seconds-left = Còn { $n } giây
winner = { $name } thắng!
winners = { $names } cùng thắng!
many-winners = { $n } người cùng thắng!
stopped = Ván chơi đã dừng sớm
results = Kết quả
place = Hạng
your-place = Bạn đang xếp thứ { $place } trên { $of }.
player-column = Người chơi
points = Điểm
share-result = Chia sẻ kết quả
look-up = Tra từ “{ $word }”
quoted = “{ $text }”
voted-in = do một bàn chơi bầu chọn
community-words = Tính cả từ do các bàn khác bầu chọn
community-words-off = Không tính từ do các bàn khác bầu chọn.

# Votes

votes = Biểu quyết
vote = Biểu quyết
vote-protest = Có tính “{ $word }” không?
vote-protest-meant = Có tính “{ $word }” là “{ $meant }” không?
vote-challenge = Có gạch bỏ “{ $word }” không?
vote-merge = “{ $word }” và “{ $other }” có phải là một không?
vote-split = Đây có phải hai câu khác nhau không: { $pair }?
vote-asks = { $name } hỏi
vote-yes = Có
vote-no = Không
vote-abstain = Bỏ qua
vote-threshold = Cần số phiếu Có nhiều hơn gấp đôi số phiếu Không.
vote-conceding = Không còn ai khác bỏ phiếu, nên tùy bạn có nhận hay không.
vote-voted = { $n }/{ $of } đã bỏ phiếu
vote-more = Còn { $n } câu nữa
vote-still-open = Còn { $n } biểu quyết khác
vote-accepted = Được tính trong vòng này
vote-kept = Được tính và được gửi vào từ điển cộng đồng
vote-struck = Bị gạch
vote-merged = Tính là một
vote-parted = Khác nhau
vote-failed = Giữ nguyên
vote-unopposed = không có ai khác để hỏi
vote-count = { $yes } có, { $no } không
vote-players = { $n } người

# Categories

category-animal = Con vật
category-food = Món ăn
category-fruit = Trái cây
category-vegetable = Rau củ
category-drink = Đồ uống
category-chocolate = Sô-cô-la hoặc kẹo
category-boy-name = Tên con trai
category-girl-name = Tên con gái
category-country = Quốc gia
category-city = Thành phố
category-river = Con sông
category-colour = Màu sắc
category-job = Nghề nghiệp
category-sport = Môn thể thao
category-body-part = Bộ phận cơ thể
category-plant = Cây cối
category-clothing = Trang phục
category-instrument = Nhạc cụ
category-vehicle = Xe cộ
category-first-name = Tên người
category-fruit-or-vegetable = Rau củ quả
category-bird = Loài chim
category-fish = Loài cá
category-insect = Côn trùng
category-dog-breed = Giống chó
category-tree = Cây thân gỗ
category-flower = Loài hoa
category-herb-or-spice = Gia vị
category-dessert = Món tráng miệng
category-cheese = Phô mai
category-tool = Dụng cụ
category-kitchen-utensil = Dụng cụ nhà bếp
category-appliance = Đồ điện gia dụng
category-furniture = Đồ nội thất
category-toy = Đồ chơi
category-weapon = Vũ khí
category-boat = Tàu thuyền
category-footwear = Giày dép
category-fabric = Loại vải
category-cosmetics = Mỹ phẩm
category-gemstone = Đá quý
category-metal = Kim loại
category-chemical-element = Nguyên tố hóa học
category-shape = Hình dạng
category-landform = Địa hình
category-weather = Thời tiết
category-building = Công trình
category-disease = Bệnh
category-crime = Tội danh
category-emotion = Cảm xúc
category-relative = Họ hàng
category-school-subject = Môn học
category-language = Ngôn ngữ
category-capital = Thủ đô
category-us-state = Tiểu bang Hoa Kỳ
category-currency = Tiền tệ
category-dance = Điệu nhảy
category-music-genre = Thể loại nhạc
category-hobby = Sở thích
category-board-game = Trò chơi cờ hoặc bài
category-car-make = Hãng xe
category-film = Phim
category-tv-show = Chương trình truyền hình
category-book = Sách
category-video-game = Trò chơi điện tử
category-cartoon-character = Nhân vật hoạt hình
category-superhero = Siêu anh hùng
category-brand = Thương hiệu
category-band = Ban nhạc hoặc ca sĩ
category-famous-person = Người nổi tiếng
category-football-club = Câu lạc bộ bóng đá

# Cat Dog Fish

cdf-rules =
    Vòng quay chọn một chữ cái. Hãy điền vào mỗi ô một từ bắt đầu bằng chữ đó.
    Câu không trùng với ai được nhiều điểm nhất, thường là 10. Trùng nhau thì mỗi người được ít hơn, thường là 5. Bỏ trống không bị trừ.
    Điền kín phiếu rồi bấm Xong, những người khác chỉ còn vài giây. Hết giờ, chữ đang có trong ô vẫn được chấm.
    Câu của bạn bị loại? Hãy khiếu nại! Bạn cũng có thể phản đối một câu, hoặc cho rằng hai câu là một. Cả bàn biểu quyết: số phiếu Có phải nhiều hơn gấp đôi số phiếu Không.
    Từ khiếu nại thành công được ghi nhớ cho các ván sau. Ai nhiều điểm nhất sau vòng cuối sẽ thắng.
cdf-round = Vòng { $n }/{ $of }
cdf-letter-is = Chữ cái là { $letter }
cdf-spinning = Đang quay…
cdf-sheet = Phiếu của bạn
cdf-done = Xong
cdf-handed-in = Đã nộp. Đang chờ mọi người…
cdf-pencils-down = Hết giờ, dừng bút!
cdf-finished = { $name } đã xong!
cdf-done-count = { $n }/{ $of } đã xong
cdf-writing = đang viết
cdf-is-done = đã xong
cdf-next-round-for-you = Bạn sẽ vào chơi từ vòng sau.
cdf-running = Bạn điều khiển ván này nên không có phiếu.
cdf-next-game-for-you = Đây là vòng cuối, bạn sẽ chơi từ ván sau.
cdf-no-countdown = Phiếu trước của bạn bị loại phần lớn, nên lần này bấm Xong sẽ không bắt đầu đếm ngược.
cdf-void-round = Hủy vòng này
cdf-void-warning = Phiếu của mọi người bị xóa, không ai được điểm và vòng quay sẽ quay lại.
cdf-voided = { $name } đã hủy vòng vừa rồi, mọi người bắt đầu lại với chữ mới.
cdf-answers = Đáp án
cdf-you-scored = Vòng này bạn được { $points } điểm.
cdf-tap-a-word = Chạm vào một từ để xem ai viết, hoặc để thắc mắc.
cdf-skip-answers = Đến thẳng bảng điểm
cdf-standings = Bảng điểm
cdf-only-one = Độc nhất!
cdf-snap = Trùng!
cdf-not-counted = Không được tính
cdf-wrote = viết “{ $text }”
cdf-read-as = hiểu là “{ $word }”
cdf-points = điểm
cdf-hint = Lẽ ra có thể viết:
cdf-unreachable = Không kết nối được từ điển cộng đồng, nên vòng này chỉ chấm theo bộ từ chính thức.
cdf-never-sent = Những câu này không đến máy chủ kịp trước khi hết vòng nên không được chấm: { $answers }.
cdf-protest = Khiếu nại
cdf-protest-answer = Khiếu nại “{ $word }”
cdf-protest-help = Bạn nghĩ câu này đúng? Mọi người sẽ biểu quyết.
cdf-protest-alone = Không có ai khác biểu quyết, nên câu này được tính trong vòng này nhưng không được lưu.
cdf-ballot-waits = Có một biểu quyết đang chờ bạn
cdf-meant = Ý tôi là (không bắt buộc)
cdf-ask-table = Hỏi cả bàn
cdf-question = Thắc mắc
cdf-question-answer = Thắc mắc “{ $word }”
cdf-challenge = Phản đối: không nên tính
cdf-same-as = Trùng với “{ $word }”
cdf-or-merge = Câu này có trùng ý với câu khác không?
cdf-pick-answer = Chọn một đáp án…
cdf-or-split = Có câu khác nhau bị tính là một không?
cdf-differs = “{ $word }” là câu khác
cdf-next = Vòng tiếp theo
cdf-see-results = Xem kết quả
cdf-move-on = Không chờ nữa
cdf-moving-on = Đi tiếp sau { $seconds } giây…
cdf-letters-played = Các chữ đã chơi
cdf-categories = Chủ đề
cdf-no-list = không có bộ từ
cdf-lists-note = Chủ đề có bộ từ sẽ được chấm tự động. Với chủ đề tự đặt, câu đúng chữ cái sẽ được tính, trừ khi cả bàn gạch bỏ.
cdf-sets = Bộ chủ đề có sẵn
cdf-classic = Cổ điển
cdf-children = Trẻ em
cdf-geography = Địa lý
cdf-food = Ăn uống
cdf-shuffle = Ngẫu nhiên
cdf-with-lists = Thêm chủ đề có bộ từ
cdf-library = Thêm chủ đề vui
cdf-switch-lists = Tắt một bộ từ
cdf-use-list = Dùng bộ từ cho { $category }
cdf-own-categories = Tìm, tự đặt, hoặc dán một danh sách
cdf-add = Thêm
cdf-add-category = Thêm { $category }
cdf-remove-category = Bỏ { $category }
cdf-nature = Thiên nhiên
cdf-pop-culture = Văn hóa đại chúng
cdf-open-note = Với { $categories }, câu không có trong bộ từ vẫn được tính.
cdf-preview = Xem trước
cdf-uses-list = dùng bộ từ { $list }
cdf-on-sheet = đã có trên phiếu
cdf-skip-repeat = bỏ qua: bị trùng
cdf-skip-too-long = bỏ qua: quá dài, hãy rút gọn
cdf-heading-skipped = Đã bỏ qua tiêu đề “{ $text }”.
cdf-split-commas = Dấu phẩy ngăn cách các chủ đề
cdf-paste-too-many = Có { $n } chủ đề, mà mỗi phiếu tối đa { $most }. Hãy bỏ bớt.
cdf-paste-no-room = Mỗi phiếu tối đa { $most } chủ đề nên không đủ chỗ. Bạn có thể thay cả phiếu.
cdf-replace = Thay cả phiếu
cdf-own-lists = Dùng bộ từ của bạn
cdf-own-list-for = Bộ từ của bạn cho { $category }
cdf-own-list-help = Chỉ những từ này được tính, tối đa { $most } từ. Khách không thấy bộ từ, và thiết bị này giữ nó cho phòng sau.
cdf-words = Các từ: theo dòng, dấu phẩy hoặc một cột
cdf-upload = Tải lên tệp .txt hoặc .csv
cdf-not-text = “{ $name }” không phải văn bản thuần. Hãy mở tệp, sao chép cột từ rồi dán vào đây.
cdf-file-too-large = “{ $name }” quá lớn. Hãy chỉ sao chép cột từ rồi dán vào đây.
cdf-skip-heading = Bỏ qua tiêu đề “{ $text }”
cdf-column = Cột chứa các từ
cdf-every-column = Tất cả
cdf-word-count = { $n } từ:
cdf-repeats = (bỏ qua { $n } từ trùng)
cdf-word-too-long = “{ $word }” quá dài cho một câu trả lời. Hãy rút gọn hoặc bỏ đi.
cdf-too-many-words = Có { $n } từ, mà mỗi bộ tối đa { $most }. Hãy bỏ bớt.
cdf-use-words = Dùng bộ từ này
cdf-remove-list = Bỏ bộ từ
cdf-hosts-list = bộ từ riêng của chủ phòng
cdf-on-own-list = có trong bộ từ của chủ phòng
cdf-not-on-own-list = không có trong bộ từ của chủ phòng
cdf-beyond-list = chưa có trong bộ từ, cả bàn quyết định
cdf-only-a-letter = chỉ là chữ cái, không phải từ
cdf-doubtful = Có từ này không?
cdf-doubtful-help = vẫn được tính, nhưng từ này lạ quá
cdf-thin = { $category } gần như không có đáp án cho chữ { $letters }.
cdf-rounds = Số vòng
cdf-round-seconds = Số giây mỗi vòng
cdf-countdown-seconds = Số giây đếm ngược khi có người xong (0 là tắt)
cdf-unique-points = Điểm cho câu độc nhất
cdf-shared-points = Điểm cho câu trùng
cdf-penalty-points = Điểm trừ cho câu sai
cdf-letters = Chữ cái trên vòng quay
cdf-repeat-letters = Cho phép lặp lại chữ cái
cdf-forgive-typos = Bỏ qua lỗi gõ nhỏ
cdf-latecomers = Cho người đến muộn vào từ vòng sau
cdf-pace = { $rounds } vòng, mỗi vòng { $seconds } giây.
cdf-scoring = Độc nhất { $unique } điểm, trùng { $shared } điểm.
cdf-penalty = Câu sai bị trừ { $points }.
cdf-typos-off = Không bỏ qua lỗi gõ.
cdf-table-judges = Không có bộ từ, cả bàn quyết định: { $categories }.
cdf-table-judges-all = Không có bộ từ, cả bàn quyết định mọi chủ đề.
cdf-bots-need-lists = Máy viết rất ít hoặc không viết ở chủ đề không có bộ từ.
verdict-empty = bỏ trống
verdict-official = có trong bộ từ
verdict-community = do một bàn chơi bầu chọn
verdict-unlisted-category = không có bộ từ, cả bàn quyết định
verdict-unknown = không có trong bộ từ
verdict-wrong-letter = sai chữ cái đầu
verdict-struck = bị gạch

# The word chain

chain-rules =
    Lần lượt nối từ. Từ tiếng Việt phải có từ hai tiếng trở lên và bắt đầu bằng tiếng cuối của từ trước: học sinh, sinh nhật, nhật ký.
    Ở các ngôn ngữ khác, từ phải bắt đầu bằng chữ cái cuối của từ trước: otter, rabbit, tiger.
    Từ phải có trong từ điển và chưa ai dùng. Nếu bị từ chối, bạn được thử lại khi còn giờ.
    Hết giờ là bị loại. Người trụ lại cuối cùng thắng. Điểm chỉ để cho vui.
    Ra một từ không ai nối được, bạn sẽ thắng khi người kế tiếp hết giờ. Tin chắc mình gặp ngõ cụt? Hãy báo: báo sai không mất gì.
    Sau ván, bạn có thể khiếu nại những từ mà từ điển chưa có.
chain-any-word = Từ bất kỳ
chain-your-turn = Đến lượt bạn!
chain-turn-of = Lượt của { $name }
chain-start-with = Bắt đầu bằng
chain-your-word = Từ của bạn
chain-not-yet = Chờ đến lượt bạn
chain-turn-order = Thứ tự chơi
chain-play = Nối
chain-did-you-mean = Nối “{ $word }”
chain-claim = Ngõ cụt rồi
chain-resign = Chịu thua
chain-resign-warning = Bạn sẽ bị loại khỏi ván này.
chain-out = bị loại
chain-still-in = vẫn còn chơi
chain-sitting-out = Bạn vắng mặt lúc ván bắt đầu, nên sẽ chơi ván sau.
chain-offline-rule = Mất mạng { $seconds } giây trong lượt của người khác là bạn bị loại.
chain-player-out = { $name } { $why }
chain-you-are-out = Bạn đã bị loại
chain-could-have-played = Lẽ ra bạn có thể nối:
chain-nothing-playable = Không có từ nào nối được cả.
chain = Chuỗi từ
chain-length = { $n } từ
chain-opening = Từ mở đầu
chain-base = từ
chain-bonus = chuỗi
chain-syllables = độ dài
chain-speed = tốc độ
chain-scarcity = độ hiếm
chain-protest-help = Từ điển chưa có những từ này của bạn. Bạn có muốn khiếu nại?
chain-protest-alone = Từ chỉ được lưu khi có người khác bỏ phiếu thuận.
chain-not-kept = Không được lưu cho các ván sau
chain-protest = Khiếu nại “{ $word }”
chain-words = Bộ từ
chain-turn-seconds = Số giây mỗi lượt
chain-pace = Mỗi lượt { $seconds } giây.
chain-long-game = Ván dài
chain-long-game-help = Không nhận những từ gần như không thể nối tiếp, để ván chơi kéo dài hơn.
chain-with-bots = Khi có máy chơi
chain-always = Luôn bật
chain-never = Tắt
chain-long-always = Ván dài: luôn bật.
chain-long-with-bots = Ván dài: khi có máy chơi.
chain-refused = “{ $word }” bị từ chối.
word-verdict-ok = “{ $word }” hợp lệ.
word-verdict-too-short = “{ $word }” ngắn quá. Hãy thử từ dài hơn.
word-verdict-not-in-dictionary = “{ $word }” không có trong từ điển. Hãy thử từ khác; bạn có thể khiếu nại sau ván.
word-verdict-wrong-link = “{ $word }” không nối được. Hãy xem lại phần đầu.
word-verdict-already-used = “{ $word }” đã được dùng. Hãy thử từ khác.
word-verdict-dead-opening = “{ $word }” không thể mở đầu vì không có từ nào nối tiếp.
word-verdict-too-few-replies = “{ $word }” còn quá ít từ nối tiếp cho ván dài. Hãy thử từ khác.
word-verdict-community-unreachable = “{ $word }” không có trong từ điển chính thức, còn từ điển cộng đồng không phản hồi. Hãy thử lại.
ending-time-out = hết giờ
ending-dead-end = gặp ngõ cụt
ending-no-move = không tìm được từ
ending-resigned = chịu thua
ending-away = vắng mặt quá lâu
ending-left = đã rời phòng

# Refusals

not-understood = Máy chủ không hiểu yêu cầu. Hãy tải lại trang rồi thử lại.
refusal-wrong-version = Parlour vừa được cập nhật. Hãy tải lại trang để chơi tiếp.
refusal-malformed = { not-understood }
refusal-unknown-command = { not-understood }
refusal-frame-too-large = Nội dung quá dài. Hãy rút ngắn rồi gửi lại.
refusal-unavailable = Máy chủ đang trục trặc. Hãy thử lại sau giây lát.
refusal-room-from-newer-release = Phòng này thuộc bản Parlour mới hơn. Hãy tạo phòng mới.
refusal-too-fast = Nhanh quá. Hãy chờ một chút rồi thử lại.
refusal-too-many-rooms = Mạng này đã tạo quá nhiều phòng. Hãy chờ một phút.
refusal-too-many-guesses = Mạng này đã nhập sai mã quá nhiều lần. Hãy chờ một phút.
refusal-bad-code = Mã phòng không đúng. Hãy kiểm tra lại sáu chữ và số.
refusal-bad-token = Khóa vào phòng trên trình duyệt này bị hỏng. Hãy vào lại.
refusal-no-such-room = Không có phòng nào mang mã này. Hãy kiểm tra lại hoặc tạo phòng mới.
refusal-room-full = Phòng đã đầy. Hãy nhờ chủ phòng dành chỗ, hoặc vào xem.
refusal-game-running = Ván chơi đang diễn ra. Hãy thử lại khi hết ván.
refusal-name-blank = Tên không được để trống. Hãy nhập vài chữ.
refusal-name-too-long = Tên quá dài. Hãy dùng tối đa { $most } ký tự.
refusal-not-seated = Bạn không còn chỗ trong phòng này. Hãy vào lại.
refusal-kicked = Chủ phòng đã mời bạn ra. Bạn có thể vào lại.
refusal-seat-taken-over = Chỗ của bạn đang mở ở thẻ khác. Hãy chơi ở đó, hoặc chuyển về đây.
refusal-too-many-watchers = Có quá nhiều màn hình đang xem. Hãy đóng bớt rồi thử lại.
refusal-not-owner = Chỉ chủ phòng mới làm được. Hãy nhờ chủ phòng.
refusal-too-few-players = Chưa đủ người chơi. Hãy mời thêm bạn hoặc thêm máy.
refusal-too-many-players = Trò này không đủ chỗ cho mọi người. Hãy bớt người trước.
refusal-not-all-ready = Chưa phải ai cũng sẵn sàng. Hãy chờ hoặc gọi họ.
refusal-not-all-connected = Có người mất kết nối. Hãy chờ hoặc mời họ ra.
refusal-no-such-seat = Người đó đã rời phòng.
refusal-cannot-kick-owner = Không thể mời chủ phòng ra.
refusal-cannot-kick-ready = Không thể mời người đã sẵn sàng ra. Hãy nhờ họ tự rời phòng.
refusal-cannot-kick-playing = Trong ván chỉ mời được người vắng mặt ra. Hãy gọi họ trước.
refusal-cannot-call = Không ai đang chờ người đó nên không cần gọi.
refusal-chat-blank = Hãy nhập tin nhắn trước.
refusal-chat-too-long = Tin nhắn quá dài. Hãy chia làm hai.
refusal-seat-in-use = Chỗ đó đang có người nên không trao được.
refusal-no-categories = Cần ít nhất một chủ đề. Hãy thêm chủ đề khác trước khi bỏ.
refusal-too-many-categories = Mỗi phiếu có tối đa { $most } chủ đề. Hãy bỏ bớt.
refusal-category-blank = Chủ đề không được để trống. Hãy đặt tên.
refusal-category-too-long = Tên chủ đề quá dài. Hãy rút ngắn.
refusal-category-repeated = Chủ đề này đã có rồi. Hãy chọn chủ đề khác.
refusal-bad-round-count = Hãy chọn từ { $least } đến { $most } vòng.
refusal-bad-round-length = Mỗi vòng phải từ { $least } đến { $most } giây.
refusal-bad-points = Hãy chọn từ { $least } đến { $most } điểm.
refusal-bad-countdown = Đếm ngược phải từ { $least } đến { $most } giây.
refusal-bad-letters = Vòng quay cần từ { $least } đến { $most } chữ cái khác nhau.
refusal-too-few-letters = Số vòng nhiều hơn số chữ cái. Hãy thêm chữ, cho lặp chữ hoặc bớt vòng.
refusal-setting-locked = Không thể đổi mục này giữa ván. Hãy chờ hết ván.
refusal-bad-turn-length = Mỗi lượt phải từ { $least } đến { $most } giây.
refusal-unknown-list = Không có bộ từ này. Hãy chọn bộ khác.
refusal-unknown-language = Không có ngôn ngữ này. Hãy chọn ngôn ngữ khác.
refusal-own-list-too-long = Bộ từ quá dài. Hãy bỏ bớt từ.
refusal-own-list-incomplete = Bộ từ của bạn chưa được gửi đủ. Hãy mở nó trong cài đặt và dùng lại.
refusal-no-game = Chưa có ván nào. Hãy bắt đầu từ phòng chờ.
refusal-wrong-game = Thao tác đó thuộc ván trước. Hãy chơi tiếp ván này.
refusal-not-playing = Bạn không chơi lần này. Hãy xem và chờ lần sau.
refusal-too-late = Muộn mất rồi: ván chơi đã đi tiếp.
refusal-too-early = Chưa đến lúc. Hãy chờ một chút rồi thử lại.
refusal-answer-too-long = Câu trả lời quá dài. Hãy rút ngắn.
refusal-wrong-sheet-size = Phiếu của bạn không khớp với vòng này. Hãy tải lại trang.
refusal-sheet-locked = Bạn đã nộp phiếu. Hãy chờ công bố đáp án.
refusal-vote-open = Đang có biểu quyết. Hãy chờ biểu quyết xong.
refusal-no-such-answer = Không có câu trả lời đó. Hãy chọn câu khác.
refusal-not-rejected = Câu đó không bị loại nên không cần khiếu nại.
refusal-not-accepted = Câu đó vốn không được tính. Hãy chọn câu được tính.
refusal-already-same = Hai câu đó đã được tính là một.
refusal-already-moved = Việc này đã được đưa ra cả bàn và chỉ biểu quyết một lần.
refusal-out-of-motions = Bạn đã thua quá nhiều lần biểu quyết. Hãy chờ vòng sau.
refusal-too-many-motions = Vòng này đã hết lượt biểu quyết. Hãy chơi tiếp.
refusal-meant-wrong-letter = Từ bạn định viết phải bắt đầu bằng chữ cái của vòng này.
refusal-nobody-to-vote = Không có ai để biểu quyết. Hãy thử lại khi có người quay về.
refusal-no-such-motion = Cuộc biểu quyết đó không còn. Hãy chơi tiếp.
refusal-not-a-voter = Lần này để những người khác quyết định.
refusal-already-voted = Bạn đã bỏ phiếu. Hãy chờ những người khác.
refusal-vote-closed = Biểu quyết đã đóng trước khi phiếu của bạn đến.
refusal-nothing-to-split = Câu đó không bị gộp với cách viết nào khác nên không cần tách.
refusal-not-your-turn = Chưa đến lượt bạn. Hãy giữ từ đó chờ đến lượt.
refusal-not-a-dead-end = Chưa phải ngõ cụt: vẫn còn từ để nối. Nghĩ tiếp nào!
refusal-no-fair-opening = Bộ từ này không có từ mở đầu công bằng. Hãy chọn bộ khác.

# Credits

credits-intro = Các bộ từ và kiểu chữ của Parlour đến từ những người và dự án sau.
credits-font-licences = Giấy phép của các phông chữ
credits-ours = Các bộ từ còn có phần bổ sung do mô hình AI viết: kẹo, món ăn, đồ uống, nghề nghiệp, thể thao, xe cộ và nhiều thứ khác. Liên kết tra từ dẫn đến Wiktionary. Mã nguồn và hình vẽ của Parlour dùng giấy phép MIT.
credits-translations = Lời văn trên trang này, ở mọi ngôn ngữ, đều do mô hình AI viết.
credits-categories = Phần lớn các chủ đề
credits-translated = Chủ đề và từ ngữ ngoài tiếng Anh
credits-first-names = Tên người
credits-cities = Thành phố
credits-countries = Quốc gia
credits-english = Từ tiếng Anh
credits-german = Từ tiếng Đức
credits-french = Từ tiếng Pháp
credits-spanish = Từ tiếng Tây Ban Nha
credits-portuguese = Từ tiếng Bồ Đào Nha
credits-vietnamese = Từ tiếng Việt
credits-vietnamese-chain = Từ tiếng Việt, chỉ dùng cho trò nối từ
credits-spelling = Kiểm tra chính tả tiếng Tây Ban Nha và Bồ Đào Nha
credits-names-jobs-colours = Tên người, nghề nghiệp và màu sắc
credits-avoided = Những từ mà máy tránh dùng
credits-frequency = Độ phổ biến của từ, dựa trên Google Books Ngrams, Wikipedia, OpenSubtitles, ParaCrawl, Leeds Internet Corpus và SUBTLEX
credits-handwriting = Chữ viết tay
credits-print = Chữ in

## prompts

prompts =
    Thứ trong tủ lạnh
    Lý do đến muộn
    Thứ gì đó dính
    Nhân vật hoạt hình
    Thứ ở bãi biển
    Tên cho thú cưng
    Thứ biết bay
    Thứ rắc lên pizza
    Thứ trong cặp sách
    Siêu năng lực
    Thứ hình tròn
    Tên phim
    Tên bài hát
    Tên sách
    Ca sĩ hoặc ban nhạc
    Nhân vật lịch sử
    Nhân vật phản diện
    Thứ trong truyện cổ tích
    Thứ gì đó lạnh
    Thứ gì đó nóng
    Thứ ồn ào
    Thứ nặng mùi
    Thứ mềm mại
    Thứ sắc nhọn
    Thứ màu vàng
    Thứ màu xanh lá
    Thứ đáng sợ
    Thứ đắt tiền
    Thứ miễn phí
    Nhỏ hơn đồng xu
    To hơn xe buýt
    Thứ trong phòng tắm
    Thứ trong bếp
    Thứ trong vườn
    Thứ dưới gầm giường
    Thứ ở nhà bà
    Thứ ngoài vũ trụ
    Thứ dưới đáy biển
    Thứ ở nông trại
    Thứ trong đám cưới
    Thứ bán ở chợ
    Thứ trong bệnh viện
    Thứ mang theo khi du lịch
    Thứ mang ra đảo hoang
    Món quà dở tệ
    Điều ước sinh nhật
    Việc nhà
    Sở thích
    Đồ chơi
    Trò chơi
    Dụng cụ
    Môn học
    Cảm xúc
    Lời khen
    Thói quen xấu
    Chỗ để trốn
    Vị kem
    Món ăn sáng
    Thứ hay bị mất
    Thứ để sưu tầm
    Thứ có bánh xe
    Thứ chạy bằng pin
    Thứ đi theo đôi
    Thứ dễ vỡ
    Việc làm khi trời mưa
    Từ tả thời tiết
    Trang phục hóa trang
    Tên tàu cướp biển
