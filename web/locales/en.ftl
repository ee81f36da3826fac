### Parlour in English. This catalogue is model-written. See docs/translating.md.

## first

# The language's own name for itself, and the tag by which its lists are joined.
language-name = English
language-locale = en-GB
needs-javascript = Parlour needs JavaScript.
page-title = Parlour
tagline = Word games for the whole family.
your-name = Your name
name-first = Type your name first.
code-first = Type the room’s code first.
player = Player
create-room = Create a room
play-bot = Play the bot
how-to-play = How to play
room-code = Room code
join = Join
invited = Come and play!
room = Room
continue-as = Continue as { $name }
or-someone-new = Or join as someone new:
back-to-room = Back to room { $code }
leave-not-sent = Not sent yet: room { $code } will hear that you left once you are back online.
big-screen = Big screen
big-screen-help = Show a room on a television or in a video call. The screen takes no seat and sees no secrets.
watch = Watch
just-watch = Just watch
home = Home
credits = Credits
close = Close
loading = Loading…
connecting = Connecting…
still-trying = Can’t reach the server. Still trying…
could-not-load = Part of the site didn’t load. Check your connection, then reload.
reload = Reload
play-here = Play here
dark-theme = Dark theme
sound = Sound
language = Language
# Only the punctuation between a label and what follows it.
label = { $label }: { $text }
cdf-name = Cat Dog Fish
cdf-blurb = One letter, a sheet of categories, and a race to be original.
chain-name = Word chain
chain-blurb = Start where the last word ended.

## rest

# The room

lobby = Lobby
players = Players
seats-taken = { $taken } of { $most }
you = you
someone = Someone who left
host = Host
ready = Ready
not-ready = Not ready
reconnecting = Reconnecting
called = Called
away = Away
seat-asleep = Asleep
wins =
    { $n ->
        [one] { $n } win
       *[other] { $n } wins
    }
call = Call
call-player = Call { $name }
remove = Remove
remove-player = Remove { $name }
remove-rule = A player who is ready can’t be removed.
remove-rule-in-play = In a game, only someone who is away can be removed, and not during a vote.
add-bot = Add a bot
run-without-playing = I’ll run the game, but not play
not-playing = Not playing
show-all = Show all { $n }
show-fewer = Show fewer
and-more = and { $n } more
easy = Easy
medium = Medium
hard = Hard
easy-bot = Easy bot
medium-bot = Medium bot
hard-bot = Hard bot
# The easy, medium and hard bots.
bot-name-minnow = Minnow
bot-name-beagle = Beagle
bot-name-lynx = Lynx
watchers =
    { $n ->
        [one] { $n } screen is watching
       *[other] { $n } screens are watching
    }
invite = Invite
invite-text = Come and play in the Parlour!
invite-link = Invite link
copy-link = Copy link
copied = Copied
copy-failed = Couldn’t copy
share = Share
qr-code = QR code
scan-to-return = Scan to get back in
scan-to-join = Scan to join
open-big-screen = Open the big screen
game = Game
room-language = Language of the answers
other-language = Another language
settings = Settings
change-settings = Change settings
see-settings = See all settings
host-decides = Only the host can change these.
done = Done
start = Start game
im-ready = I’m ready
play-again = Play again
wait-for-me = Wait for me
waiting-for = Waiting for { $names }
waiting-for-many = Waiting for { $n } players
host-will-start = Waiting for the host to start
starts-when-ready = The game starts when everyone is ready.
standing-in = The host is away, so you can stand in.
chat = Chat
unread = { $n } unread
message = Message
send = Send
no-chat = Nobody has said anything yet.
menu = Menu
leave = Leave the room
leave-warning = You will give up your seat and your score.
end-game = End the game
end-warning = The game will stop for everyone.
sure = Yes, I’m sure
cancel = Cancel
offline = Connection lost. Reconnecting…
no-answer = No answer from the server. Waiting…
not-sent = Not sent yet
not-sent-help = Not sent yet. It will go as soon as it can.
asleep = Dozing. Tap anywhere to wake up.
asleep-title = This screen is asleep
asleep-help = Nobody touched it for a while, so it stopped following the room. Play may have gone on. Your seat is kept.
still-there = Are you still there? The table is waiting.
you-are-away = You’re marked as away.
im-here = I’m here
tap-to-write = Tap here: { $start }…
knock-title = Knock, knock!
knock-waiting = A game is under way. The host can let you in, or give you back your seat if you had one.
knock-full = The room is full. You’ll get the next free seat.
knock-refused = The host didn’t let you in. Try again when the game ends.
knock-by = { $name } is knocking
knock-answer = Answer
knock-let-in = Let them in as a new player
knock-give-seat = Give them { $name }’s seat and score
knock-seat-soon = { $name }’s seat can be given back in under a minute, once it counts as away.
knock-turn-away = Not now
time-left = Time left
time-up = Time’s up! One moment…
seconds-left = { $n } seconds left
winner = { $name } wins!
winners = { $names } share the win!
many-winners = { $n } players share the win!
stopped = The game was ended early
results = Results
place = Place
your-place = You are in place { $place } of { $of }.
player-column = Player
points = Points
share-result = Share the result
look-up = Look up “{ $word }”
quoted = “{ $text }”
voted-in = voted in by a table
community-words = Words voted in by other tables count
community-words-off = Words voted in by other tables don’t count.

# Votes

votes = Votes
vote = Vote
vote-protest = Should “{ $word }” count?
vote-protest-meant = Should “{ $word }” count as “{ $meant }”?
vote-challenge = Strike out “{ $word }”?
vote-merge = Are “{ $word }” and “{ $other }” the same?
vote-split = Are these different answers: { $pair }?
vote-asks = { $name } asks
vote-yes = Yes
vote-no = No
vote-abstain = Abstain
vote-threshold = It takes more than twice as many Yes as No.
vote-conceding = Nobody else can vote, so it is up to you to concede.
vote-voted = { $n } of { $of } voted
vote-more = { $n } more to vote on
vote-still-open = { $n } more open
vote-accepted = It counts this round
vote-kept = It counts, and goes to the community dictionary
vote-struck = Struck out
vote-merged = The same
vote-parted = Different
vote-failed = No change
vote-unopposed = nobody else to ask
vote-count = { $yes } yes, { $no } no
vote-players = { $n } players

# Categories

category-animal = Animal
category-food = Food
category-fruit = Fruit
category-vegetable = Vegetable
category-drink = Drink
category-chocolate = Chocolate or sweet
category-boy-name = Boy’s name
category-girl-name = Girl’s name
category-country = Country
category-city = City
category-river = River
category-colour = Colour
category-job = Job
category-sport = Sport
category-body-part = Body part
category-plant = Plant
category-clothing = Clothing
category-instrument = Instrument
category-vehicle = Vehicle
category-first-name = First name
category-fruit-or-vegetable = Fruit or vegetable
category-bird = Bird
category-fish = Fish
category-insect = Insect
category-dog-breed = Dog breed
category-tree = Tree
category-flower = Flower
category-herb-or-spice = Herb or spice
category-dessert = Dessert
category-cheese = Cheese
category-tool = Tool
category-kitchen-utensil = Kitchen utensil
category-appliance = Appliance
category-furniture = Furniture
category-toy = Toy
category-weapon = Weapon
category-boat = Boat
category-footwear = Footwear
category-fabric = Fabric
category-cosmetics = Cosmetics
category-gemstone = Gemstone
category-metal = Metal
category-chemical-element = Chemical element
category-shape = Shape
category-landform = Landform
category-weather = Weather
category-building = Building
category-disease = Disease
category-crime = Crime
category-emotion = Emotion
category-relative = Relative
category-school-subject = School subject
category-language = Language
category-capital = Capital city
category-us-state = US state
category-currency = Currency
category-dance = Dance
category-music-genre = Music genre
category-hobby = Hobby
category-board-game = Board or card game
category-car-make = Car make
category-film = Film
category-tv-show = TV show
category-book = Book
category-video-game = Video game
category-cartoon-character = Cartoon character
category-superhero = Superhero
category-brand = Brand
category-band = Band or singer
category-famous-person = Famous person
category-football-club = Football club

# Cat Dog Fish

# One rule a line.
cdf-rules =
    The wheel picks a letter. Fill every box with something that starts with it. “The” and accents don’t matter.
    An answer that nobody else wrote scores most, usually 10. If you match someone, you each get less, usually 5. A blank costs nothing.
    Fill the whole sheet and press Done, and the others get only a few more seconds. Whatever is in your boxes at zero counts.
    Was your answer rejected? Protest! You can also challenge an answer, or say that two are the same. The table votes, and it takes more than twice as many Yes as No.
    A word that wins its protest is remembered for later games. The highest total after the last round wins.
cdf-round = Round { $n } of { $of }
cdf-letter-is = The letter is { $letter }
cdf-spinning = Spinning the wheel…
cdf-sheet = Your sheet
cdf-done = Done
cdf-handed-in = Handed in. Waiting for the others…
cdf-pencils-down = Pencils down!
cdf-finished = { $name } has finished!
cdf-done-count = { $n } of { $of } done
cdf-writing = writing
cdf-is-done = done
cdf-next-round-for-you = You’ll be dealt in from the next round.
cdf-running = You’re running this game, so you have no sheet.
cdf-next-game-for-you = This is the last round, so you’ll play from the next game.
cdf-no-countdown = Most of your last sheet was rejected, so this time your Done won’t start the countdown.
cdf-void-round = Void this round
cdf-void-warning = Everyone’s sheet is wiped, nobody scores, and the wheel spins again.
cdf-voided = { $name } voided the round, so everyone starts afresh with a new letter.
cdf-answers = The answers
cdf-you-scored = You scored { $points } this round.
cdf-tap-a-word = Tap a word to see who wrote it, or to question it.
cdf-skip-answers = Skip to the standings
cdf-standings = Standings
cdf-only-one = Only one!
cdf-snap = Snap!
cdf-not-counted = Not counted
cdf-wrote = wrote “{ $text }”
cdf-read-as = read as “{ $word }”
cdf-points = points
cdf-hint = This would have counted:
cdf-unreachable = The community dictionary couldn’t be reached, so this round was judged on the official lists alone.
cdf-never-sent = These didn’t reach the server before the round ended, so they weren’t scored: { $answers }.
cdf-protest = Protest
cdf-protest-answer = Protest “{ $word }”
cdf-protest-help = Think it should count? The others will vote on it.
cdf-protest-alone = With nobody else to vote, it will count for this round, but won’t be kept.
cdf-ballot-waits = A vote is waiting for you
cdf-meant = I meant (optional)
cdf-ask-table = Ask the table
cdf-question = Question
cdf-question-answer = Question “{ $word }”
cdf-challenge = Challenge: it shouldn’t count
cdf-same-as = Same as “{ $word }”
cdf-or-merge = Is it really the same as another answer?
cdf-pick-answer = Pick an answer…
cdf-or-split = Were different answers taken for one?
cdf-differs = “{ $word }” is different
cdf-next = Next round
cdf-see-results = See the results
cdf-move-on = Don’t wait
cdf-moving-on = Moving on in { $seconds }…
cdf-letters-played = Letters played
cdf-categories = Categories
cdf-no-list = no list
cdf-lists-note = Categories with a word list are judged for you. In your own, any answer on the right letter counts until the table strikes it.
cdf-sets = Ready-made sets
cdf-classic = Classic
cdf-children = Children
cdf-geography = Geography
cdf-food = Food and drink
cdf-shuffle = Shuffle
cdf-with-lists = Add one with a word list
cdf-library = Add a fun one
cdf-switch-lists = Switch a word list off
cdf-use-list = Use the list for { $category }
cdf-own-categories = Search, type your own, or paste a list
cdf-add = Add
cdf-add-category = Add { $category }
cdf-remove-category = Remove { $category }
cdf-nature = Nature
cdf-pop-culture = Pop culture
cdf-open-note = In { $categories }, an answer that the list lacks counts too.
cdf-preview = What your text becomes
cdf-uses-list = uses the list { $list }
cdf-on-sheet = already on the sheet
cdf-skip-repeat = skipped: a repeat
cdf-skip-too-long = skipped: too long, so shorten it
cdf-heading-skipped = The heading “{ $text }” is skipped.
cdf-split-commas = A comma starts a new category
cdf-paste-too-many = That is { $n } categories, and a sheet holds { $most }. Take some out.
cdf-paste-no-room = A sheet holds { $most }, so these don’t fit beside the others. They can replace them.
cdf-replace = Replace the sheet
cdf-own-lists = Use your own word list
cdf-own-list-for = Your list for { $category }
cdf-own-list-help = Only these words will count, up to { $most } of them. Guests aren’t shown the list, and this device keeps it for your next room.
cdf-words = Words: lines, commas or a column
cdf-upload = Upload a .txt or .csv file
cdf-not-text = “{ $name }” can’t be read as plain text. Open it, copy the column of words, and paste it here.
cdf-file-too-large = “{ $name }” is too large. Copy only the column of words, and paste it here.
cdf-skip-heading = Skip “{ $text }” as a heading
cdf-column = Column with the words
cdf-every-column = All of them
cdf-word-count =
    { $n ->
        [one] { $n } word:
       *[other] { $n } words:
    }
cdf-repeats = (repeats skipped: { $n })
cdf-word-too-long = “{ $word }” is too long for an answer. Shorten it or take it out.
cdf-too-many-words = That is { $n } words, and a list holds { $most }. Take some out.
cdf-use-words = Use this list
cdf-remove-list = Remove the list
cdf-hosts-list = the host’s own list
cdf-on-own-list = on the host’s list
cdf-not-on-own-list = not on the host’s list
cdf-beyond-list = new to us, the table decides
cdf-only-a-letter = just a letter, not a word
cdf-doubtful = Is that a word?
cdf-doubtful-help = it counts, but we don’t know this word
cdf-thin = { $category } has next to no answers for { $letters }.
cdf-rounds = Rounds
cdf-round-seconds = Seconds a round
cdf-countdown-seconds = Finish countdown in seconds (0 is off)
cdf-unique-points = Points for a unique answer
cdf-shared-points = Points for a shared answer
cdf-penalty-points = Penalty for a wrong answer
cdf-letters = Letters on the wheel
cdf-repeat-letters = Letters may come up twice
cdf-forgive-typos = Forgive small typos
cdf-latecomers = Let latecomers join between rounds
cdf-pace =
    { $rounds ->
        [one] { $rounds } round of { $seconds } seconds.
       *[other] { $rounds } rounds of { $seconds } seconds.
    }
cdf-scoring = { $unique } points if unique, { $shared } if shared.
cdf-penalty = A wrong answer costs { $points }.
cdf-typos-off = Typos aren’t forgiven.
cdf-table-judges = The table judges { $categories }, with no word list.
cdf-table-judges-all = The table judges every category, with no word list.
cdf-bots-need-lists = Bots write little or nothing where there is no list.
verdict-empty = left blank
verdict-official = official list
verdict-community = voted in by a table
verdict-unlisted-category = no list, the table decides
verdict-unknown = not on the list
verdict-wrong-letter = wrong letter
verdict-struck = struck out

# The word chain

# One rule a line.
chain-rules =
    Take turns to add a word. It starts with the last letter of the word before: otter, rabbit, tiger.
    In Vietnamese it has two syllables or more, and starts with the last syllable: học sinh, sinh nhật, nhật ký.
    It must be on the word list, and not used yet. If it is refused, try again while your clock runs.
    Run out of time and you are out. The last one left wins. Points are only for glory.
    Play a word that nothing can follow, and you win when the next player’s clock runs out. Sure that you face a dead end? Say so: a wrong claim costs nothing.
    After the game you can protest a word that the list didn’t know.
chain-any-word = Any word
chain-your-turn = Your turn!
chain-turn-of = { $name }’s turn
chain-start-with = Start with
chain-your-word = Your word
chain-not-yet = Wait for your turn
chain-turn-order = Turn order
chain-play = Play
chain-did-you-mean = Play “{ $word }”
chain-claim = It’s a dead end
chain-resign = Give up
chain-resign-warning = You will be out of this game.
chain-out = out
chain-still-in = still in
chain-sitting-out = You were away when this game began, so you’ll play the next.
chain-offline-rule = Offline for { $seconds } seconds during other people’s turns, and you are out.
chain-player-out = { $name } { $why }
chain-you-are-out = You’re out
chain-could-have-played = You could have played:
chain-nothing-playable = Nothing could have been played.
chain = The chain
chain-length =
    { $n ->
        [one] { $n } word
       *[other] { $n } words
    }
chain-opening = Opening word
chain-base = word
chain-bonus = chain
chain-syllables = length
chain-speed = speed
chain-scarcity = rarity
chain-protest-help = The list didn’t know these words of yours. Should it have?
chain-protest-alone = A word is kept only if another person votes for it.
chain-not-kept = Not kept for later games
chain-protest = Protest “{ $word }”
chain-words = Word list
chain-turn-seconds = Seconds a turn
chain-pace = { $seconds } seconds a turn.
chain-long-game = Long game
chain-long-game-help = Words that leave hardly any reply are refused, so games last longer.
chain-with-bots = When a bot plays
chain-always = Always
chain-never = Never
chain-long-always = Long game: always.
chain-long-with-bots = Long game: when a bot plays.
chain-refused = “{ $word }” was refused.
word-verdict-ok = “{ $word }” is a good word.
word-verdict-too-short = “{ $word }” is too short. Try a longer word.
word-verdict-not-in-dictionary = “{ $word }” isn’t on the list. Try another; you can protest after the game.
word-verdict-wrong-link = “{ $word }” doesn’t link on. Check how it must start.
word-verdict-already-used = “{ $word }” has been played already. Try another.
word-verdict-dead-opening = “{ $word }” can’t open a game: nothing follows it.
word-verdict-too-few-replies = “{ $word }” leaves too few replies for a long game. Try another.
word-verdict-community-unreachable = “{ $word }” isn’t on the official list, and the community dictionary didn’t answer. Try again.
# These follow a player's name, and also "You’re out".
ending-time-out = ran out of time
ending-dead-end = met a dead end
ending-no-move = found no word
ending-resigned = gave up
ending-away = was away too long
ending-left = left the room

# Refusals

not-understood = The server didn’t understand that. Reload the page and try again.
refusal-wrong-version = Parlour has been updated. Reload the page to carry on.
refusal-malformed = { not-understood }
refusal-unknown-command = { not-understood }
refusal-frame-too-large = That was too much to send. Shorten it and try again.
refusal-unavailable = The server is having trouble. Try again in a moment.
refusal-room-from-newer-release = This room was made by a newer Parlour. Create a new room.
refusal-too-fast = That’s a bit quick. Wait a moment and try again.
refusal-too-many-rooms = Too many rooms were made from this network. Wait a minute.
refusal-too-many-guesses = Too many wrong codes came from this network. Wait a minute.
refusal-bad-code = That isn’t a room code. Check its six letters and digits.
refusal-bad-token = This browser’s key to the room is damaged. Join again.
refusal-no-such-room = There is no room with that code. Check it, or create a new room.
refusal-room-full = The room is full. Ask the host to free a seat, or just watch.
refusal-game-running = A game is under way. Try again when it ends.
refusal-name-blank = A name can’t be blank. Type a letter or two.
refusal-name-too-long = That name is too long. Use up to { $most } characters.
refusal-not-seated = You no longer have a seat in this room. Join again.
refusal-kicked = The host removed you from the room. You can join again.
refusal-seat-taken-over = Your seat is now open in another tab. Play there, or bring it back here.
refusal-too-many-watchers = Too many screens are watching. Close one and try again.
refusal-not-owner = Only the host can do that. Ask them.
refusal-too-few-players = More players are needed. Invite someone or add a bot.
refusal-too-many-players = There are too many players for that game. Free some seats first.
refusal-not-all-ready = Not everyone is ready yet. Wait for them, or call them.
refusal-not-all-connected = Someone is offline. Wait for them, or remove their seat.
refusal-no-such-seat = That player has already left.
refusal-cannot-kick-owner = The host can’t be removed.
refusal-cannot-kick-ready = A player who is ready can’t be removed. Ask them to leave.
refusal-cannot-kick-playing = In a game, only someone who is away can be removed. Call them first.
refusal-cannot-call = Nobody is waiting on that player, so there’s no need to call.
refusal-chat-blank = Type a message first.
refusal-chat-too-long = That message is too long. Send it in two parts.
refusal-seat-in-use = That seat’s player is here, so it can’t be given away.
refusal-no-categories = A game needs a category. Add another before removing this one.
refusal-too-many-categories = A sheet holds { $most } categories. Remove some first.
refusal-category-blank = A category can’t be blank. Give it a name.
refusal-category-too-long = A category’s name is too long. Shorten it.
refusal-category-repeated = That category is already on the sheet. Pick another.
refusal-bad-round-count = Choose from { $least } to { $most } rounds.
refusal-bad-round-length = Choose a round of { $least } to { $most } seconds.
refusal-bad-points = Choose from { $least } to { $most } points.
refusal-bad-countdown = Choose a countdown of { $least } to { $most } seconds.
refusal-bad-letters = The wheel needs { $least } to { $most } different letters.
refusal-too-few-letters = There are more rounds than letters. Add letters, allow repeats or play fewer rounds.
refusal-setting-locked = That setting can’t change during a game. Wait until it ends.
refusal-bad-turn-length = Choose a turn of { $least } to { $most } seconds.
refusal-unknown-list = That word list isn’t on offer. Pick another.
refusal-unknown-language = That language isn’t on offer. Pick another.
refusal-own-list-too-long = That word list is too long. Take some words out.
refusal-own-list-incomplete = Your word list didn’t all arrive. Open it in the settings and use it again.
refusal-no-game = No game is running. Start one from the lobby.
refusal-wrong-game = That was meant for an earlier game. Carry on with this one.
refusal-not-playing = You’re sitting this one out. Watch until you’re dealt in.
refusal-too-late = Too late: play had already moved on.
refusal-too-early = Not yet. Wait a moment and try again.
refusal-answer-too-long = That answer is too long. Shorten it.
refusal-wrong-sheet-size = Your sheet doesn’t match this round. Reload the page.
refusal-sheet-locked = Your sheet is already handed in. Wait for the reveal.
refusal-vote-open = A vote is still open. Wait for it to close.
refusal-no-such-answer = That answer isn’t there. Pick another.
refusal-not-rejected = That answer wasn’t rejected, so it needs no protest.
refusal-not-accepted = That answer doesn’t count anyway. Pick one that does.
refusal-already-same = Those two already count as the same answer.
refusal-already-moved = That has already been put to the table, and gets only one vote.
refusal-out-of-motions = You’ve lost too many votes to call another. Wait for the next round.
refusal-too-many-motions = This round has had all the votes it can hold. Play on.
refusal-meant-wrong-letter = The word you meant must start with this round’s letter.
refusal-nobody-to-vote = Nobody is here to vote. Try again when someone is back.
refusal-no-such-motion = That vote is gone. Play on.
refusal-not-a-voter = This vote is for the others to decide.
refusal-already-voted = You’ve already voted. Wait for the others.
refusal-vote-closed = That vote closed before yours arrived.
refusal-nothing-to-split = That answer wasn’t joined with another spelling, so there’s nothing to split.
refusal-not-your-turn = It isn’t your turn yet. Keep your word for when it is.
refusal-not-a-dead-end = It isn’t a dead end: there is still a word. Keep thinking!
refusal-no-fair-opening = That list has no fair opening word. Pick another list.

# Credits

credits-intro = Parlour’s word lists and lettering come from these people and projects.
credits-font-licences = The fonts’ licences
credits-ours = The lists are filled out with model-written supplements: sweets, dishes, drinks, jobs, sports, vehicles and more. Look-up links lead to Wiktionary. Parlour’s own code and drawings are under the MIT licence.
credits-translations = The text of this site is model-written, in every language.
credits-categories = Most categories
credits-translated = Categories and words outside English
credits-first-names = First names
credits-cities = Cities
credits-countries = Countries
credits-english = English words
credits-german = German words
credits-french = French words
credits-spanish = Spanish words
credits-portuguese = Portuguese words
credits-vietnamese = Vietnamese words
credits-vietnamese-chain = Vietnamese words, for the word chain only
credits-spelling = Checking Spanish and Portuguese spelling
credits-names-jobs-colours = First names, jobs and colours
credits-avoided = Words that bots avoid
credits-frequency = How common a word is, drawing on Google Books Ngrams, Wikipedia, OpenSubtitles, ParaCrawl, the Leeds Internet Corpus and SUBTLEX
credits-handwriting = The handwriting
credits-print = The print

## prompts

# Categories with no word list, one a line. Choose what suits the language's players.
prompts =
    Something in the fridge
    A reason to be late
    Something sticky
    A cartoon character
    Something at the beach
    A name for a pet
    Something that flies
    A pizza topping
    Something in a school bag
    A superpower
    Something round
    A film
    A song
    A book
    A singer or band
    Someone from history
    A villain
    Something in a fairy tale
    Something cold
    Something hot
    Something noisy
    Something smelly
    Something soft
    Something sharp
    Something yellow
    Something green
    Something scary
    Something expensive
    Something that is free
    Smaller than a coin
    Bigger than a bus
    Something in the bathroom
    Something in the kitchen
    Something in the garden
    Something under the bed
    Something at Grandma’s
    Something in space
    Something under the sea
    Something on a farm
    Something at a wedding
    Something at the market
    Something in a hospital
    Something to pack for a trip
    Something for a desert island
    A terrible present
    A birthday wish
    A household chore
    A hobby
    A toy
    A game
    A tool
    A school subject
    A feeling
    A compliment
    A bad habit
    A place to hide
    An ice cream flavour
    A breakfast
    Something people lose
    Something people collect
    Something with wheels
    Something with a battery
    Something that comes in pairs
    Something that breaks easily
    Something to do in the rain
    A word for the weather
    A fancy-dress costume
    A name for a pirate ship
