### Parlour in German. This catalogue is model-written. See docs/translating.md.
### It says du, and gives no player a gender.

## first

language-name = Deutsch
language-locale = de
needs-javascript = Parlour braucht JavaScript.
page-title = Parlour · Wortspiele
tagline = Wortspiele für die ganze Familie.
your-name = Dein Name
name-first = Gib zuerst deinen Namen ein.
code-first = Gib zuerst den Raumcode ein.
player = Gast
create-room = Raum erstellen
play-bot = Gegen den Bot
how-to-play = So geht’s
room-code = Raumcode
join = Mitspielen
invited = Spiel mit!
room = Raum
continue-as = Weiter als { $name }
or-someone-new = Oder mit neuem Namen:
back-to-room = Zurück zu Raum { $code }
leave-not-sent = Noch nicht gesendet: Raum { $code } erfährt, dass du gegangen bist, sobald du wieder online bist.
big-screen = Großbild
big-screen-help = Zeig einen Raum auf dem Fernseher oder im Videoanruf. Der Bildschirm belegt keinen Platz und verrät nichts.
watch = Zuschauen
just-watch = Nur zuschauen
home = Startseite
credits = Danksagung
close = Schließen
loading = Lädt…
connecting = Verbinde…
still-trying = Der Server ist nicht erreichbar. Wir versuchen es weiter…
could-not-load = Ein Teil der Seite fehlt. Prüf deine Verbindung und lade neu.
reload = Neu laden
play-here = Hier spielen
dark-theme = Dunkles Design
sound = Ton
language = Sprache
label = { $label }: { $text }
cdf-name = Stadt, Land, Fluss
cdf-blurb = Ein Buchstabe, ein Blatt voller Kategorien. Wem fällt etwas Besonderes ein?
chain-name = Wortkette
chain-blurb = Fang da an, wo das letzte Wort aufhört.

## rest

# The room

lobby = Lobby
players = Wer mitspielt
seats-taken = { $taken } von { $most }
you = du
someone = Jemand, der weg ist
host = Spielleitung
ready = Bereit
not-ready = Nicht bereit
reconnecting = Verbindet neu
called = Gerufen
away = Abwesend
seat-asleep = Schläft
wins =
    { $n ->
        [one] { $n } Sieg
       *[other] { $n } Siege
    }
call = Rufen
call-player = { $name } rufen
remove = Entfernen
remove-player = { $name } entfernen
remove-rule = Wer bereit ist, kann nicht entfernt werden.
remove-rule-in-play = Im Spiel lassen sich nur Abwesende entfernen, und nicht während einer Abstimmung.
add-bot = Bot dazu
run-without-playing = Ich leite das Spiel, spiele aber nicht mit
not-playing = Spielt nicht mit
show-all = Alle { $n } zeigen
show-fewer = Weniger zeigen
and-more = und { $n } mehr
easy = Leicht
medium = Mittel
hard = Schwer
easy-bot = Leichter Bot
medium-bot = Mittlerer Bot
hard-bot = Schwerer Bot
bot-name-minnow = Sprotte
bot-name-beagle = Dackel
bot-name-lynx = Luchs
watchers =
    { $n ->
        [one] { $n } Bildschirm schaut zu
       *[other] { $n } Bildschirme schauen zu
    }
invite = Einladen
invite-text = Komm, spiel mit bei Parlour!
invite-link = Einladungslink
copy-link = Link kopieren
copied = Kopiert
copy-failed = Kopieren ging nicht
share = Teilen
qr-code = QR-Code
scan-to-return = Scannen und weiterspielen
scan-to-join = Scannen und mitspielen
open-big-screen = Großbild öffnen
game = Spiel
room-language = Sprache der Antworten
other-language = Andere Sprache
settings = Einstellungen
change-settings = Einstellungen ändern
see-settings = Alle Einstellungen
host-decides = Das kann nur die Spielleitung ändern.
done = Fertig
start = Spiel starten
im-ready = Ich bin bereit
play-again = Noch mal spielen
wait-for-me = Wartet auf mich
waiting-for = Wir warten auf { $names }
waiting-for-many = Wir warten auf { $n } Leute
host-will-start = Gleich startet die Spielleitung
starts-when-ready = Es geht los, sobald alle bereit sind.
standing-in = Die Spielleitung ist weg, du darfst einspringen.
chat = Chat
unread = { $n } ungelesen
message = Nachricht
send = Senden
no-chat = Noch hat niemand etwas gesagt.
menu = Menü
leave = Raum verlassen
leave-warning = Du gibst deinen Platz und deine Punkte auf.
end-game = Spiel beenden
end-warning = Das Spiel endet für alle.
sure = Ja, sicher
cancel = Abbrechen
offline = Verbindung weg. Verbinde neu…
no-answer = Keine Antwort vom Server. Wir warten …
not-sent = Noch nicht gesendet
not-sent-help = Noch nicht gesendet. Es geht raus, sobald es klappt.
asleep = Eingenickt. Tipp zum Wecken irgendwohin.
asleep-title = Dieser Bildschirm schläft
asleep-help = Er wurde länger nicht berührt und folgt dem Raum nicht mehr. Vielleicht wird schon weitergespielt. Dein Platz bleibt dir.
still-there = Bist du noch da? Die anderen warten.
you-are-away = Du giltst als abwesend.
im-here = Bin da
tap-to-write = Hier tippen: { $start }…
knock-title = Klopf, klopf!
knock-waiting = Gerade läuft ein Spiel. Die Spielleitung kann dich hereinlassen oder dir deinen alten Platz zurückgeben.
knock-full = Der Raum ist voll. Du bekommst den nächsten freien Platz.
knock-refused = Die Spielleitung hat dich nicht hereingelassen. Versuch es nach dem Spiel wieder.
knock-by = { $name } klopft an
knock-answer = Antworten
knock-let-in = Neu mitspielen lassen
knock-give-seat = Platz und Punkte von { $name } geben
knock-seat-soon = Der Platz von { $name } lässt sich in weniger als einer Minute zurückgeben, sobald er als abwesend gilt.
knock-turn-away = Jetzt nicht
time-left = Restzeit
time-up = Die Zeit ist um! Einen Moment…
seconds-left =
    { $n ->
        [one] Noch { $n } Sekunde
       *[other] Noch { $n } Sekunden
    }
winner = { $name } gewinnt!
winners = { $names } teilen sich den Sieg!
many-winners = { $n } Leute teilen sich den Sieg!
stopped = Das Spiel wurde vorzeitig beendet
results = Ergebnis
place = Platz
your-place = Du bist auf Platz { $place } von { $of }.
player-column = Name
points = Punkte
share-result = Ergebnis teilen
look-up = „{ $word }“ nachschlagen
quoted = „{ $text }“
voted-in = per Abstimmung aufgenommen
community-words = Wörter zählen, die andere Gruppen aufgenommen haben
community-words-off = Wörter, die andere Runden hineingewählt haben, zählen nicht.

# Votes

votes = Abstimmungen
vote = Abstimmung
vote-protest = Soll „{ $word }“ zählen?
vote-protest-meant = Soll „{ $word }“ als „{ $meant }“ zählen?
vote-challenge = „{ $word }“ streichen?
vote-merge = Sind „{ $word }“ und „{ $other }“ dasselbe?
vote-split = Sind das verschiedene Antworten: { $pair }?
vote-asks = { $name } fragt
vote-yes = Ja
vote-no = Nein
vote-abstain = Enthalten
vote-threshold = Es braucht mehr als doppelt so viele Ja wie Nein.
vote-conceding = Sonst kann niemand abstimmen. Du entscheidest, ob du nachgibst.
vote-voted = { $n } von { $of } Stimmen
vote-more = Danach noch { $n }
vote-still-open = Noch { $n } offen
vote-accepted = Zählt in dieser Runde
vote-kept = Zählt und geht ans Gemeinschaftswörterbuch
vote-struck = Gestrichen
vote-merged = Dasselbe
vote-parted = Verschieden
vote-failed = Bleibt so
vote-unopposed = sonst niemand da
vote-count = { $yes } Ja, { $no } Nein
vote-players = { $n } Personen

# Categories

category-animal = Tier
category-food = Essen
category-fruit = Obst
category-vegetable = Gemüse
category-drink = Getränk
category-chocolate = Süßigkeit
category-boy-name = Jungenname
category-girl-name = Mädchenname
category-country = Land
category-city = Stadt
category-river = Fluss
category-colour = Farbe
category-job = Beruf
category-sport = Sportart
category-body-part = Körperteil
category-plant = Pflanze
category-clothing = Kleidung
category-instrument = Instrument
category-vehicle = Fahrzeug
category-first-name = Vorname
category-fruit-or-vegetable = Obst oder Gemüse
category-bird = Vogel
category-fish = Fisch
category-insect = Insekt
category-dog-breed = Hunderasse
category-tree = Baum
category-flower = Blume
category-herb-or-spice = Kraut oder Gewürz
category-dessert = Nachtisch
category-cheese = Käse
category-tool = Werkzeug
category-kitchen-utensil = Küchenutensil
category-appliance = Haushaltsgerät
category-furniture = Möbelstück
category-toy = Spielzeug
category-weapon = Waffe
category-boat = Boot oder Schiff
category-footwear = Schuhwerk
category-fabric = Stoff
category-cosmetics = Kosmetik
category-gemstone = Edelstein
category-metal = Metall
category-chemical-element = Chemisches Element
category-shape = Form
category-landform = Landschaftsform
category-weather = Wetter
category-building = Gebäude
category-disease = Krankheit
category-crime = Verbrechen
category-emotion = Gefühl
category-relative = Familienmitglied
category-school-subject = Schulfach
category-language = Sprache
category-capital = Hauptstadt
category-us-state = US-Bundesstaat
category-currency = Währung
category-dance = Tanz
category-music-genre = Musikrichtung
category-hobby = Hobby
category-board-game = Brett- oder Kartenspiel
category-car-make = Automarke
category-film = Film
category-tv-show = Fernsehsendung
category-book = Buch
category-video-game = Videospiel
category-cartoon-character = Zeichentrickfigur
category-superhero = Superheld
category-brand = Marke
category-band = Band oder Musikstar
category-famous-person = Berühmte Person
category-football-club = Fußballverein

# Cat Dog Fish

cdf-rules =
    Das Rad wählt einen Buchstaben. Schreib in jedes Feld etwas, das damit anfängt. Groß oder klein ist egal.
    Was sonst niemand hat, bringt am meisten, meist 10 Punkte. Habt ihr dasselbe, gibt es weniger, meist je 5. Ein leeres Feld kostet nichts.
    Füll das ganze Blatt aus und drück auf Fertig, dann bleiben den anderen nur noch ein paar Sekunden. Was bei null in deinen Feldern steht, zählt.
    Deine Antwort wurde abgelehnt? Einspruch! Du kannst auch eine Antwort anzweifeln oder sagen, dass zwei dasselbe sind. Dann wird abgestimmt: Es braucht mehr als doppelt so viele Ja wie Nein.
    Kommt ein Wort per Einspruch durch, wird es für spätere Spiele gemerkt. Wer nach der letzten Runde die meisten Punkte hat, gewinnt.
cdf-round = Runde { $n } von { $of }
cdf-letter-is = Der Buchstabe ist { $letter }
cdf-spinning = Das Rad dreht sich…
cdf-sheet = Dein Blatt
cdf-done = Fertig
cdf-handed-in = Abgegeben. Wir warten auf die anderen…
cdf-pencils-down = Stopp, Stifte weg!
cdf-finished = { $name } ist fertig!
cdf-done-count = { $n } von { $of } fertig
cdf-writing = schreibt
cdf-is-done = fertig
cdf-next-round-for-you = Ab der nächsten Runde bist du dabei.
cdf-running = Du leitest dieses Spiel und hast deshalb kein Blatt.
cdf-next-game-for-you = Das ist die letzte Runde, du bist ab dem nächsten Spiel dabei.
cdf-no-countdown = Dein letztes Blatt war größtenteils ungültig, deshalb startet dein „Fertig“ diesmal keine Restzeit.
cdf-void-round = Runde verwerfen
cdf-void-warning = Alle Blätter werden geleert, niemand bekommt Punkte, und das Rad dreht sich neu.
cdf-voided = { $name } hat die Runde verworfen. Alle fangen mit einem neuen Buchstaben von vorn an.
cdf-answers = Die Antworten
cdf-you-scored =
    { $points ->
        [one] { $points } Punkt für dich in dieser Runde.
       *[other] { $points } Punkte für dich in dieser Runde.
    }
cdf-tap-a-word = Tippe auf ein Wort, um zu sehen, von wem es ist, oder um es anzuzweifeln.
cdf-skip-answers = Direkt zum Punktestand
cdf-standings = Punktestand
cdf-only-one = Einmalig!
cdf-snap = Gleich!
cdf-not-counted = Zählt nicht
cdf-wrote = schrieb „{ $text }“
cdf-read-as = gelesen als „{ $word }“
cdf-points = Punkte
cdf-hint = Das hätte gezählt:
cdf-unreachable = Das Gemeinschaftswörterbuch war nicht erreichbar. In dieser Runde galten nur die offiziellen Listen.
cdf-never-sent = Das kam nicht vor Rundenende beim Server an und wurde nicht gewertet: { $answers }.
cdf-protest = Einspruch
cdf-protest-answer = Einspruch für „{ $word }“
cdf-protest-help = Du findest, das zählt? Die anderen stimmen ab.
cdf-protest-alone = Da sonst niemand abstimmt, zählt es in dieser Runde, wird aber nicht gespeichert.
cdf-ballot-waits = Eine Abstimmung wartet auf dich
cdf-meant = Ich meinte (optional)
cdf-ask-table = Abstimmen lassen
cdf-question = Anzweifeln
cdf-question-answer = „{ $word }“ anzweifeln
cdf-challenge = Das sollte nicht zählen
cdf-same-as = Dasselbe wie „{ $word }“
cdf-or-merge = Ist es eigentlich dasselbe wie eine andere Antwort?
cdf-pick-answer = Wähle eine Antwort…
cdf-or-split = Wurden verschiedene Antworten für eine gehalten?
cdf-differs = „{ $word }“ ist etwas anderes
cdf-next = Nächste Runde
cdf-see-results = Zum Ergebnis
cdf-move-on = Nicht warten
cdf-moving-on = Weiter in { $seconds }…
cdf-letters-played = Gespielte Buchstaben
cdf-categories = Kategorien
cdf-no-list = ohne Liste
cdf-lists-note = Kategorien mit Wortliste werden für euch geprüft. In eigenen zählt jede Antwort mit dem richtigen Buchstaben, bis ihr sie streicht.
cdf-sets = Fertige Sets
cdf-classic = Klassisch
cdf-children = Kinder
cdf-geography = Erdkunde
cdf-food = Essen und Trinken
cdf-shuffle = Mischen
cdf-with-lists = Kategorie mit Wortliste
cdf-library = Lustige Kategorie
cdf-switch-lists = Eine Wortliste abschalten
cdf-use-list = Liste für { $category } verwenden
cdf-own-categories = Suchen, eigene eintippen oder Liste einfügen
cdf-add = Hinzufügen
cdf-add-category = { $category } hinzufügen
cdf-remove-category = { $category } entfernen
cdf-nature = Natur
cdf-pop-culture = Popkultur
cdf-open-note = Bei { $categories } zählt auch, was nicht auf der Liste steht.
cdf-preview = Das wird aus deinem Text
cdf-uses-list = nutzt die Liste { $list }
cdf-on-sheet = schon auf dem Blatt
cdf-skip-repeat = ausgelassen: doppelt
cdf-skip-too-long = ausgelassen: zu lang, bitte kürzen
cdf-heading-skipped = Die Überschrift „{ $text }“ wird ausgelassen.
cdf-split-commas = Ein Komma beginnt eine neue Kategorie
cdf-paste-too-many = Das sind { $n } Kategorien, auf ein Blatt passen { $most }. Nimm ein paar heraus.
cdf-paste-no-room = Auf ein Blatt passen { $most }, daneben ist also kein Platz. Du kannst das Blatt ersetzen.
cdf-replace = Blatt ersetzen
cdf-own-lists = Eigene Wortliste verwenden
cdf-own-list-for = Deine Liste für { $category }
cdf-own-list-help = Nur diese Wörter zählen, bis zu { $most }. Gäste sehen die Liste nicht, und dieses Gerät behält sie für deinen nächsten Raum.
cdf-words = Wörter: Zeilen, Kommas oder eine Spalte
cdf-upload = Datei hochladen (.txt oder .csv)
cdf-not-text = „{ $name }“ ist kein reiner Text. Öffne die Datei, kopiere die Spalte mit den Wörtern und füge sie hier ein.
cdf-file-too-large = „{ $name }“ ist zu groß. Kopiere nur die Spalte mit den Wörtern und füge sie hier ein.
cdf-skip-heading = „{ $text }“ als Überschrift auslassen
cdf-column = Spalte mit den Wörtern
cdf-every-column = Alle
cdf-word-count =
    { $n ->
        [one] { $n } Wort:
       *[other] { $n } Wörter:
    }
cdf-repeats = (doppelte ausgelassen: { $n })
cdf-word-too-long = „{ $word }“ ist zu lang für eine Antwort. Kürze oder entferne es.
cdf-too-many-words = Das sind { $n } Wörter, auf eine Liste passen { $most }. Nimm ein paar heraus.
cdf-use-words = Diese Liste verwenden
cdf-remove-list = Liste entfernen
cdf-hosts-list = eigene Liste der Spielleitung
cdf-on-own-list = auf der Liste der Spielleitung
cdf-not-on-own-list = nicht auf der Liste der Spielleitung
cdf-beyond-list = uns neu, ihr entscheidet
cdf-only-a-letter = nur ein Buchstabe, kein Wort
cdf-doubtful = Ist das ein Wort?
cdf-doubtful-help = es zählt, aber wir kennen das Wort nicht
cdf-thin = Bei „{ $category }“ gibt es kaum Antworten mit { $letters }.
cdf-rounds = Runden
cdf-round-seconds = Sekunden pro Runde
cdf-countdown-seconds = Restzeit nach „Fertig“ in Sekunden (0 ist aus)
cdf-unique-points = Punkte für eine einmalige Antwort
cdf-shared-points = Punkte für gleiche Antworten
cdf-penalty-points = Abzug für eine falsche Antwort
cdf-letters = Buchstaben auf dem Rad
cdf-repeat-letters = Buchstaben dürfen sich wiederholen
cdf-forgive-typos = Kleine Tippfehler verzeihen
cdf-latecomers = Wer später kommt, darf zwischen den Runden einsteigen
cdf-pace =
    { $rounds ->
        [one] { $rounds } Runde mit { $seconds } Sekunden.
       *[other] { $rounds } Runden mit je { $seconds } Sekunden.
    }
cdf-scoring = Punkte: { $unique } für einmalige Antworten, { $shared } für gleiche.
cdf-penalty = Eine falsche Antwort kostet { $points }.
cdf-typos-off = Tippfehler werden nicht verziehen.
cdf-table-judges = Ohne Wortliste, die Runde entscheidet: { $categories }.
cdf-table-judges-all = Es gibt keine Wortlisten, die Runde entscheidet alles.
cdf-bots-need-lists = Ohne Liste schreiben Bots wenig oder nichts.
verdict-empty = leer gelassen
verdict-official = offizielle Liste
verdict-community = per Abstimmung aufgenommen
verdict-unlisted-category = ohne Liste, ihr entscheidet
verdict-unknown = nicht auf der Liste
verdict-wrong-letter = falscher Buchstabe
verdict-struck = gestrichen

# The word chain

chain-rules =
    Hängt reihum ein Wort an. Es beginnt mit dem letzten Buchstaben des Wortes davor: Tiger, Rabe, Esel.
    Auf Vietnamesisch hat es mindestens zwei Silben und beginnt mit der letzten Silbe: học sinh, sinh nhật, nhật ký.
    Es muss auf der Wortliste stehen und darf noch nicht dran gewesen sein. Wird es abgelehnt, versuch es weiter, solange deine Uhr läuft.
    Ist deine Zeit um, bist du raus. Wer übrig bleibt, gewinnt. Punkte gibt es nur für die Ehre.
    Passt an dein Wort kein anderes mehr, gewinnst du, sobald die nächste Uhr abläuft. Du steckst in einer Sackgasse? Sag es: Ein Irrtum kostet nichts.
    Nach dem Spiel kannst du für Wörter Einspruch einlegen, die die Liste nicht kannte.
chain-any-word = Jedes Wort
chain-your-turn = Du bist dran!
chain-turn-of = { $name } ist dran
chain-start-with = Beginne mit
chain-your-word = Dein Wort
chain-not-yet = Warte, bis du dran bist
chain-turn-order = Reihenfolge
chain-play = Los
chain-did-you-mean = „{ $word }“ spielen
chain-claim = Sackgasse!
chain-resign = Aufgeben
chain-resign-warning = Damit bist du aus diesem Spiel raus.
chain-out = raus
chain-still-in = noch dabei
chain-sitting-out = Du warst beim Start abwesend und bist beim nächsten Spiel dabei.
chain-offline-rule = Wer { $seconds } Sekunden offline ist, während andere dran sind, scheidet aus.
chain-player-out = { $name }: { $why }
chain-you-are-out = Du bist raus
chain-could-have-played = Das hätte gepasst:
chain-nothing-playable = Da hätte nichts gepasst.
chain = Die Kette
chain-length =
    { $n ->
        [one] { $n } Wort
       *[other] { $n } Wörter
    }
chain-opening = Startwort
chain-base = Wort
chain-bonus = Kette
chain-syllables = Länge
chain-speed = Tempo
chain-scarcity = Seltenheit
chain-protest-help = Diese Wörter von dir kannte die Liste nicht. Sollte sie?
chain-protest-alone = Ein Wort wird nur gespeichert, wenn ein anderer Mensch dafür stimmt.
chain-not-kept = Wird nicht für spätere Spiele gespeichert
chain-protest = Einspruch für „{ $word }“
chain-words = Wortliste
chain-turn-seconds = Sekunden pro Zug
chain-pace = { $seconds } Sekunden pro Zug.
chain-long-game = Langes Spiel
chain-long-game-help = Wörter, auf die kaum etwas passt, werden abgelehnt. So dauern Spiele länger.
chain-with-bots = Wenn ein Bot mitspielt
chain-always = Immer
chain-never = Nie
chain-long-always = Langes Spiel: immer.
chain-long-with-bots = Langes Spiel: wenn ein Bot mitspielt.
chain-refused = „{ $word }“ wurde abgelehnt.
word-verdict-ok = „{ $word }“ passt.
word-verdict-too-short = „{ $word }“ ist zu kurz. Nimm ein längeres Wort.
word-verdict-not-in-dictionary = „{ $word }“ steht nicht auf der Liste. Nimm ein anderes; Einspruch geht nach dem Spiel.
word-verdict-wrong-link = „{ $word }“ schließt nicht an. Schau, womit es beginnen muss.
word-verdict-already-used = „{ $word }“ war schon dran. Nimm ein anderes.
word-verdict-dead-opening = „{ $word }“ taugt nicht als Startwort: Darauf passt nichts.
word-verdict-too-few-replies = „{ $word }“ lässt für ein langes Spiel zu wenige Antworten. Nimm ein anderes.
word-verdict-community-unreachable = „{ $word }“ steht nicht auf der offiziellen Liste, und das Gemeinschaftswörterbuch antwortet nicht. Versuch es noch mal.
ending-time-out = Zeit abgelaufen
ending-dead-end = in der Sackgasse
ending-no-move = kein Wort gefunden
ending-resigned = aufgegeben
ending-away = zu lange weg
ending-left = Raum verlassen

# Refusals

not-understood = Das hat der Server nicht verstanden. Lade die Seite neu und versuch es noch mal.
refusal-wrong-version = Parlour wurde aktualisiert. Lade die Seite neu, um weiterzuspielen.
refusal-malformed = { not-understood }
refusal-unknown-command = { not-understood }
refusal-frame-too-large = Das war zu viel auf einmal. Kürz es und versuch es noch mal.
refusal-unavailable = Der Server hakt gerade. Versuch es gleich noch mal.
refusal-room-from-newer-release = Dieser Raum stammt aus einem neueren Parlour. Erstell einen neuen.
refusal-too-fast = Das ging etwas schnell. Warte kurz und versuch es noch mal.
refusal-too-many-rooms = Aus diesem Netz wurden zu viele Räume erstellt. Warte eine Minute.
refusal-too-many-guesses = Aus diesem Netz kamen zu viele falsche Codes. Warte eine Minute.
refusal-bad-code = Das ist kein Raumcode. Prüf die sechs Buchstaben und Ziffern.
refusal-bad-token = Der Raumschlüssel in diesem Browser ist beschädigt. Tritt neu bei.
refusal-no-such-room = Zu diesem Code gibt es keinen Raum. Prüf ihn oder erstell einen neuen Raum.
refusal-room-full = Der Raum ist voll. Bitte die Spielleitung um einen Platz oder schau zu.
refusal-game-running = Gerade läuft ein Spiel. Versuch es danach noch mal.
refusal-name-blank = Der Name darf nicht leer sein. Ein, zwei Buchstaben reichen.
refusal-name-too-long = Der Name ist zu lang. Nimm höchstens { $most } Zeichen.
refusal-not-seated = Du hast in diesem Raum keinen Platz mehr. Tritt neu bei.
refusal-kicked = Die Spielleitung hat dich aus dem Raum entfernt. Du kannst neu beitreten.
refusal-seat-taken-over = Dein Platz ist jetzt in einem anderen Tab offen. Spiel dort oder hol ihn zurück.
refusal-too-many-watchers = Zu viele Bildschirme schauen zu. Schließ einen und versuch es noch mal.
refusal-not-owner = Das kann nur die Spielleitung. Frag dort nach.
refusal-too-few-players = Ihr seid noch zu wenige. Lade jemanden ein oder hol einen Bot dazu.
refusal-too-many-players = Für dieses Spiel seid ihr zu viele. Mach erst ein paar Plätze frei.
refusal-not-all-ready = Noch sind nicht alle bereit. Warte oder ruf sie.
refusal-not-all-connected = Jemand ist offline. Warte oder gib den Platz frei.
refusal-no-such-seat = Diese Person ist schon weg.
refusal-cannot-kick-owner = Die Spielleitung lässt sich nicht entfernen.
refusal-cannot-kick-ready = Wer bereit ist, lässt sich nicht entfernen. Bitte die Person zu gehen.
refusal-cannot-kick-playing = Im Spiel lässt sich nur entfernen, wer abwesend ist. Ruf die Person zuerst.
refusal-cannot-call = Auf diese Person wartet niemand, du musst sie nicht rufen.
refusal-chat-blank = Schreib zuerst eine Nachricht.
refusal-chat-too-long = Die Nachricht ist zu lang. Schick sie in zwei Teilen.
refusal-seat-in-use = Dieser Platz ist besetzt und kann nicht vergeben werden.
refusal-no-categories = Ohne Kategorie geht es nicht. Füg erst eine andere hinzu.
refusal-too-many-categories = Auf ein Blatt passen { $most } Kategorien. Entferne erst ein paar.
refusal-category-blank = Eine Kategorie darf nicht leer sein. Gib ihr einen Namen.
refusal-category-too-long = Der Name einer Kategorie ist zu lang. Kürz ihn.
refusal-category-repeated = Diese Kategorie steht schon auf dem Blatt. Nimm eine andere.
refusal-bad-round-count = Wähl { $least } bis { $most } Runden.
refusal-bad-round-length = Wähl { $least } bis { $most } Sekunden pro Runde.
refusal-bad-points = Wähl { $least } bis { $most } Punkte.
refusal-bad-countdown = Wähl eine Restzeit von { $least } bis { $most } Sekunden.
refusal-bad-letters = Das Rad braucht { $least } bis { $most } verschiedene Buchstaben.
refusal-too-few-letters = Es gibt mehr Runden als Buchstaben. Nimm mehr Buchstaben, erlaube Wiederholungen oder spiel weniger Runden.
refusal-setting-locked = Das lässt sich im Spiel nicht ändern. Warte bis zum Ende.
refusal-bad-turn-length = Wähl { $least } bis { $most } Sekunden pro Zug.
refusal-unknown-list = Diese Wortliste gibt es nicht. Nimm eine andere.
refusal-unknown-language = Diese Sprache gibt es hier nicht. Nimm eine andere.
refusal-own-list-too-long = Die Wortliste ist zu lang. Nimm ein paar Wörter heraus.
refusal-own-list-incomplete = Deine Wortliste kam nicht ganz an. Öffne sie in den Einstellungen und verwende sie noch einmal.
refusal-no-game = Gerade läuft kein Spiel. Starte eins in der Lobby.
refusal-wrong-game = Das galt einem früheren Spiel. Mach mit diesem weiter.
refusal-not-playing = Du setzt gerade aus. Schau zu, bis du dabei bist.
refusal-too-late = Zu spät: Das Spiel war schon weiter.
refusal-too-early = Noch nicht. Warte kurz und versuch es noch mal.
refusal-answer-too-long = Die Antwort ist zu lang. Kürz sie.
refusal-wrong-sheet-size = Dein Blatt passt nicht zu dieser Runde. Lade die Seite neu.
refusal-sheet-locked = Dein Blatt ist schon abgegeben. Warte auf die Auflösung.
refusal-vote-open = Es läuft noch eine Abstimmung. Warte, bis sie endet.
refusal-no-such-answer = Diese Antwort gibt es nicht. Nimm eine andere.
refusal-not-rejected = Diese Antwort wurde nicht abgelehnt und braucht keinen Einspruch.
refusal-not-accepted = Diese Antwort zählt ohnehin nicht. Nimm eine, die zählt.
refusal-already-same = Die beiden gelten schon als dieselbe Antwort.
refusal-already-moved = Das wurde schon zur Abstimmung gestellt, und es gibt nur eine.
refusal-out-of-motions = Du hast zu viele Abstimmungen verloren. Warte auf die nächste Runde.
refusal-too-many-motions = Mehr Abstimmungen passen nicht in diese Runde. Spielt weiter.
refusal-meant-wrong-letter = Das gemeinte Wort muss mit dem Buchstaben dieser Runde beginnen.
refusal-nobody-to-vote = Niemand ist zum Abstimmen da. Versuch es, wenn jemand zurück ist.
refusal-no-such-motion = Diese Abstimmung gibt es nicht mehr. Spiel weiter.
refusal-not-a-voter = Das entscheiden die anderen.
refusal-already-voted = Du hast schon abgestimmt. Warte auf die anderen.
refusal-vote-closed = Die Abstimmung war vorbei, bevor deine Stimme ankam.
refusal-nothing-to-split = Diese Antwort wurde mit keiner anderen Schreibweise zusammengelegt. Da ist nichts zu trennen.
refusal-not-your-turn = Du bist noch nicht dran. Heb dir dein Wort auf.
refusal-not-a-dead-end = Keine Sackgasse: Es gibt noch ein Wort. Denk weiter nach!
refusal-no-fair-opening = Diese Liste hat kein faires Startwort. Nimm eine andere.

# Credits

credits-intro = Die Wortlisten und Schriften von Parlour stammen von diesen Menschen und Projekten.
credits-font-licences = Lizenzen der Schriften
credits-ours = Die Listen sind um Einträge ergänzt, die ein KI-Modell geschrieben hat: Süßes, Gerichte, Getränke, Berufe, Sportarten, Fahrzeuge und mehr. Links zum Nachschlagen führen zu Wiktionary. Code und Zeichnungen von Parlour stehen unter der MIT-Lizenz.
credits-translations = Die Texte dieser Seite hat in allen Sprachen ein KI-Modell geschrieben.
credits-categories = Die meisten Kategorien
credits-translated = Kategorien und Wörter außerhalb des Englischen
credits-first-names = Vornamen
credits-cities = Städte
credits-countries = Länder
credits-english = Englische Wörter
credits-german = Deutsche Wörter
credits-french = Französische Wörter
credits-spanish = Spanische Wörter
credits-portuguese = Portugiesische Wörter
credits-vietnamese = Vietnamesische Wörter
credits-vietnamese-chain = Vietnamesische Wörter, nur für die Wortkette
credits-spelling = Prüfung spanischer und portugiesischer Schreibweisen
credits-names-jobs-colours = Vornamen, Berufe und Farben
credits-avoided = Wörter, die Bots meiden
credits-frequency = Wie häufig ein Wort ist, nach Google Books Ngrams, Wikipedia, OpenSubtitles, ParaCrawl, dem Leeds Internet Corpus und SUBTLEX
credits-handwriting = Die Handschrift
credits-print = Die Druckschrift

## prompts

prompts =
    Etwas im Kühlschrank
    Grund fürs Zuspätkommen
    Etwas Klebriges
    Zeichentrickfigur
    Etwas am Strand
    Name für ein Haustier
    Etwas, das fliegt
    Pizzabelag
    Etwas im Schulranzen
    Superkraft
    Etwas Rundes
    Film
    Lied
    Buch
    Popstar oder Band
    Person aus der Geschichte
    Bösewicht
    Etwas aus einem Märchen
    Etwas Kaltes
    Etwas Heißes
    Etwas Lautes
    Etwas, das stinkt
    Etwas Weiches
    Etwas Spitzes
    Etwas Gelbes
    Etwas Grünes
    Etwas Gruseliges
    Etwas Teures
    Etwas, das nichts kostet
    Kleiner als eine Münze
    Größer als ein Bus
    Etwas im Bad
    Etwas in der Küche
    Etwas im Garten
    Etwas unterm Bett
    Etwas bei Oma
    Etwas im Weltall
    Etwas im Meer
    Etwas auf dem Bauernhof
    Etwas auf einer Hochzeit
    Etwas auf dem Weihnachtsmarkt
    Etwas im Krankenhaus
    Etwas für den Koffer
    Etwas für die einsame Insel
    Schreckliches Geschenk
    Geburtstagswunsch
    Arbeit im Haushalt
    Hobby
    Spielzeug
    Spiel
    Werkzeug
    Schulfach
    Gefühl
    Kompliment
    Schlechte Angewohnheit
    Versteck
    Eissorte
    Etwas aufs Brot
    Etwas, das man verliert
    Etwas, das man sammelt
    Etwas mit Rädern
    Etwas mit Batterie
    Etwas, das es paarweise gibt
    Etwas Zerbrechliches
    Beschäftigung bei Regen
    Wort fürs Wetter
    Karnevalskostüm
    Name für ein Piratenschiff
