### Parlour in Spanish. This catalogue is model-written. See docs/translating.md.
### It says tú, and gives no player a gender.

## first

language-name = Español
language-locale = es
needs-javascript = Parlour necesita JavaScript.
page-title = Parlour · Juegos de palabras
tagline = Juegos de palabras para toda la familia.
your-name = Tu nombre
name-first = Escribe primero tu nombre.
code-first = Escribe primero el código de la sala.
player = Alguien
create-room = Crear sala
play-bot = Contra el bot
how-to-play = Cómo se juega
room-code = Código de la sala
join = Entrar
invited = ¡Ven a jugar!
room = Sala
continue-as = Seguir como { $name }
or-someone-new = O entra con otro nombre:
back-to-room = Volver a la sala { $code }
leave-not-sent = Aún sin enviar: la sala { $code } sabrá que te fuiste cuando vuelva la conexión.
big-screen = Pantalla grande
big-screen-help = Muestra una sala en la tele o en una videollamada. La pantalla no ocupa lugar ni revela secretos.
watch = Mirar
just-watch = Solo mirar
home = Inicio
credits = Créditos
close = Cerrar
loading = Cargando…
connecting = Conectando…
still-trying = El servidor no responde. Seguimos intentándolo…
could-not-load = Una parte del sitio no se cargó. Revisa tu conexión y recarga.
reload = Recargar
play-here = Jugar aquí
dark-theme = Tema oscuro
sound = Sonido
language = Idioma
label = { $label }: { $text }
cdf-name = Basta
cdf-blurb = Una letra, una hoja de categorías y a ver quién es más original.
chain-name = Palabras encadenadas
chain-blurb = Empieza donde termina la palabra anterior.

## rest

# The room

lobby = Sala de espera
players = Participantes
seats-taken = { $taken } de { $most }
you = tú
someone = Alguien que se fue
host = Organiza
ready = Todo listo
not-ready = Preparándose
reconnecting = Reconectando
called = Llamando
away = Ausente
seat-asleep = En reposo
wins =
    { $n ->
        [one] { $n } victoria
       *[other] { $n } victorias
    }
call = Llamar
call-player = Llamar a { $name }
remove = Quitar
remove-player = Quitar a { $name }
remove-rule = No se puede quitar a quien ya está a punto.
remove-rule-in-play = En partida solo se puede quitar a quien está ausente, y no durante una votación.
add-bot = Añadir un bot
run-without-playing = Dirijo la partida, pero no juego
not-playing = No juega
show-all = Ver todo ({ $n })
show-fewer = Ver menos
and-more = y { $n } más
easy = Fácil
medium = Medio
hard = Difícil
easy-bot = Bot fácil
medium-bot = Bot medio
hard-bot = Bot difícil
bot-name-minnow = Sardina
bot-name-beagle = Sabueso
bot-name-lynx = Lince
watchers =
    { $n ->
        [one] { $n } pantalla está mirando
       *[other] { $n } pantallas están mirando
    }
invite = Invitar
invite-text = ¡Ven a jugar a Parlour!
invite-link = Enlace de invitación
copy-link = Copiar enlace
copied = Copiado
copy-failed = No se pudo copiar
share = Compartir
qr-code = Código QR
scan-to-return = Escanea para volver
scan-to-join = Escanea para entrar
open-big-screen = Abrir la pantalla grande
game = Juego
room-language = Idioma de las respuestas
other-language = Otro idioma
settings = Ajustes
change-settings = Cambiar ajustes
see-settings = Ver los ajustes
host-decides = Solo quien organiza puede cambiarlos.
done = Listo
start = Empezar
im-ready = ¡Ya estoy!
play-again = Jugar otra vez
wait-for-me = Un momento
waiting-for = Esperando a { $names }
waiting-for-many = Esperando a { $n } personas
host-will-start = Esperando a que empiece quien organiza
starts-when-ready = La partida empieza cuando todo el mundo esté listo.
standing-in = Quien organiza no está, así que puedes tomar el mando.
chat = Chat
unread = { $n } sin leer
message = Mensaje
send = Enviar
no-chat = Nadie ha dicho nada todavía.
menu = Menú
leave = Salir de la sala
leave-warning = Perderás tu lugar y tus puntos.
end-game = Terminar la partida
end-warning = La partida terminará para todo el mundo.
sure = Sí, adelante
cancel = Cancelar
offline = Sin conexión. Reconectando…
no-answer = El servidor no responde. Esperando…
not-sent = Aún sin enviar
not-sent-help = Aún sin enviar. Saldrá en cuanto se pueda.
asleep = En reposo. Toca la pantalla para seguir.
asleep-title = Esta pantalla está en reposo
asleep-help = Hace rato que nadie la toca y dejó de seguir la sala. Puede que el juego haya seguido. Conservas tu lugar.
still-there = ¿Sigues ahí? La mesa te espera.
you-are-away = Apareces como ausente.
im-here = Aquí estoy
tap-to-write = Toca aquí: { $start }…
knock-title = ¡Toc, toc!
knock-waiting = Hay una partida en marcha. Quien organiza puede dejarte entrar o devolverte tu lugar, si tenías uno.
knock-full = La sala está llena. El próximo lugar libre será tuyo.
knock-refused = No te dejaron entrar. Prueba de nuevo cuando acabe la partida.
knock-by = { $name } llama a la puerta
knock-answer = Responder
knock-let-in = Dejar entrar con un lugar nuevo
knock-give-seat = Darle el lugar y los puntos de { $name }
knock-seat-soon = El sitio de { $name } se podrá devolver en menos de un minuto, cuando cuente como ausente.
knock-turn-away = Ahora no
time-left = Tiempo restante
time-up = ¡Se acabó el tiempo! Un momento…
seconds-left =
    { $n ->
        [one] Queda { $n } segundo
       *[other] Quedan { $n } segundos
    }
winner = ¡Gana { $name }!
winners = ¡{ $names } comparten la victoria!
many-winners = ¡{ $n } personas comparten la victoria!
stopped = La partida terminó antes de tiempo
results = Resultados
place = Puesto
your-place = Vas en el puesto { $place } de { $of }.
player-column = Nombre
points = Puntos
share-result = Compartir el resultado
look-up = Buscar «{ $word }»
quoted = «{ $text }»
voted-in = aceptada por una mesa
community-words = Valen las palabras aceptadas por otras mesas
community-words-off = No valen las palabras votadas por otras mesas.

# Votes

votes = Votaciones
vote = Votación
vote-protest = ¿Vale «{ $word }»?
vote-protest-meant = ¿Vale «{ $word }» como «{ $meant }»?
vote-challenge = ¿Tachamos «{ $word }»?
vote-merge = ¿«{ $word }» y «{ $other }» son lo mismo?
vote-split = ¿Son respuestas distintas: { $pair }?
vote-asks = { $name } pregunta
vote-yes = Sí
vote-no = No
vote-abstain = Paso
vote-threshold = Hace falta más del doble de síes que de noes.
vote-conceding = Nadie más puede votar, así que tú decides si cedes.
vote-voted =
    { $n ->
        [one] Votó { $n } de { $of }
       *[other] Votaron { $n } de { $of }
    }
vote-more = { $n } más por votar
vote-still-open = { $n } más en curso
vote-accepted = Vale en esta ronda
vote-kept = Vale, y va al diccionario de la comunidad
vote-struck = Tachada
vote-merged = Son lo mismo
vote-parted = Distintas
vote-failed = Sin cambios
vote-unopposed = nadie más a quien preguntar
vote-count = { $yes } a favor, { $no } en contra
vote-players = { $n } personas

# Categories

category-animal = Animal
category-food = Comida
category-fruit = Fruta
category-vegetable = Verdura
category-drink = Bebida
category-chocolate = Chocolate o dulce
category-boy-name = Nombre de niño
category-girl-name = Nombre de niña
category-country = País
category-city = Ciudad
category-river = Río
category-colour = Color
category-job = Profesión
category-sport = Deporte
category-body-part = Parte del cuerpo
category-plant = Planta
category-clothing = Ropa
category-instrument = Instrumento
category-vehicle = Vehículo
category-first-name = Nombre
category-fruit-or-vegetable = Fruta o verdura
category-bird = Ave
category-fish = Pez
category-insect = Insecto
category-dog-breed = Raza de perro
category-tree = Árbol
category-flower = Flor
category-herb-or-spice = Hierba o especia
category-dessert = Postre
category-cheese = Queso
category-tool = Herramienta
category-kitchen-utensil = Utensilio de cocina
category-appliance = Electrodoméstico
category-furniture = Mueble
category-toy = Juguete
category-weapon = Arma
category-boat = Embarcación
category-footwear = Calzado
category-fabric = Tela
category-cosmetics = Cosmético
category-gemstone = Piedra preciosa
category-metal = Metal
category-chemical-element = Elemento químico
category-shape = Forma
category-landform = Accidente geográfico
category-weather = Tiempo atmosférico
category-building = Edificio
category-disease = Enfermedad
category-crime = Delito
category-emotion = Emoción
category-relative = Pariente
category-school-subject = Asignatura
category-language = Idioma
category-capital = Capital
category-us-state = Estado de EE. UU.
category-currency = Moneda
category-dance = Baile
category-music-genre = Género musical
category-hobby = Afición
category-board-game = Juego de mesa
category-car-make = Marca de coche
category-film = Película
category-tv-show = Programa de televisión
category-book = Libro
category-video-game = Videojuego
category-cartoon-character = Personaje de dibujos
category-superhero = Superhéroe
category-brand = Marca
category-band = Grupo o cantante
category-famous-person = Persona famosa
category-football-club = Equipo de fútbol

# Cat Dog Fish

cdf-rules =
    La ruleta elige una letra. Llena cada casilla con algo que empiece por ella. Los acentos no importan.
    Una respuesta que nadie más tiene vale más, normalmente 10. Si coincides con alguien, vale menos, normalmente 5. Dejarla en blanco no resta.
    Llena toda la hoja y toca ¡Basta!: al resto solo le quedarán unos segundos. Al llegar a cero, cuenta lo que haya en tus casillas.
    ¿Rechazaron tu respuesta? ¡Reclama! También puedes cuestionar una respuesta o decir que dos son lo mismo. La mesa vota, y hace falta más del doble de síes que de noes.
    Si la mesa acepta una palabra, se guarda para otras partidas. Gana quien tenga más puntos tras la última ronda.
cdf-round = Ronda { $n } de { $of }
cdf-letter-is = La letra es la { $letter }
cdf-spinning = Gira la ruleta…
cdf-sheet = Tu hoja
cdf-done = ¡Basta!
cdf-handed-in = Entregada. Esperando al resto…
cdf-pencils-down = ¡Lápices abajo!
cdf-finished = ¡{ $name } ya terminó!
cdf-done-count =
    { $n ->
        [one] Terminó { $n } de { $of }
       *[other] Terminaron { $n } de { $of }
    }
cdf-writing = escribiendo
cdf-is-done = terminó
cdf-next-round-for-you = Entrarás en la próxima ronda.
cdf-running = Diriges esta partida, así que no tienes hoja.
cdf-next-game-for-you = Es la última ronda, así que jugarás en la próxima partida.
cdf-no-countdown = Se rechazó casi toda tu última hoja, así que esta vez tu «¡Basta!» no iniciará la cuenta atrás.
cdf-void-round = Anular esta ronda
cdf-void-warning = Se borran todas las hojas, nadie suma puntos y la ruleta gira de nuevo.
cdf-voided = { $name } anuló la ronda: todo el mundo empieza de nuevo con otra letra.
cdf-answers = Las respuestas
cdf-you-scored =
    { $points ->
        [one] Sumas { $points } punto en esta ronda.
       *[other] Sumas { $points } puntos en esta ronda.
    }
cdf-tap-a-word = Toca una palabra para ver quién la escribió o para cuestionarla.
cdf-skip-answers = Ir a la clasificación
cdf-standings = Clasificación
cdf-only-one = ¡Única!
cdf-snap = ¡Repetida!
cdf-not-counted = No cuenta
cdf-wrote = escribió «{ $text }»
cdf-read-as = leída como «{ $word }»
cdf-points = puntos
cdf-hint = Esto habría valido:
cdf-unreachable = El diccionario de la comunidad no respondió, así que esta ronda se corrigió solo con las listas oficiales.
cdf-never-sent = Esto no llegó al servidor antes de acabar la ronda y no se puntuó: { $answers }.
cdf-protest = Reclamar
cdf-protest-answer = Reclamar «{ $word }»
cdf-protest-help = ¿Crees que vale? El resto lo votará.
cdf-protest-alone = Como no vota nadie más, valdrá en esta ronda, pero no se guardará.
cdf-ballot-waits = Te espera una votación
cdf-meant = Quise decir (opcional)
cdf-ask-table = Preguntar a la mesa
cdf-question = Cuestionar
cdf-question-answer = Cuestionar «{ $word }»
cdf-challenge = No debería valer
cdf-same-as = Igual que «{ $word }»
cdf-or-merge = ¿En realidad es lo mismo que otra respuesta?
cdf-pick-answer = Elige una respuesta…
cdf-or-split = ¿Se tomaron por una respuestas distintas?
cdf-differs = «{ $word }» es otra cosa
cdf-next = Siguiente ronda
cdf-see-results = Ver los resultados
cdf-move-on = No esperar
cdf-moving-on = Seguimos en { $seconds }…
cdf-letters-played = Letras jugadas
cdf-categories = Categorías
cdf-no-list = sin lista
cdf-lists-note = Las categorías con lista de palabras se corrigen solas. En las tuyas vale cualquier respuesta con la letra correcta, salvo que la mesa la tache.
cdf-sets = Selecciones preparadas
cdf-classic = Clásico
cdf-children = Infantil
cdf-geography = Geografía
cdf-food = Comida y bebida
cdf-shuffle = Al azar
cdf-with-lists = Añadir una con lista
cdf-library = Añadir una divertida
cdf-switch-lists = Desactivar una lista de palabras
cdf-use-list = Usar la lista de { $category }
cdf-own-categories = Busca, escribe la tuya o pega una lista
cdf-add = Añadir
cdf-add-category = Añadir { $category }
cdf-remove-category = Quitar { $category }
cdf-nature = Naturaleza
cdf-pop-culture = Cultura pop
cdf-open-note = En { $categories } también vale lo que no está en la lista.
cdf-preview = En qué se convierte tu texto
cdf-uses-list = usa la lista { $list }
cdf-on-sheet = ya está en la hoja
cdf-skip-repeat = se omite: repetida
cdf-skip-too-long = se omite: es muy larga, acórtala
cdf-heading-skipped = Se omite el título «{ $text }».
cdf-split-commas = La coma separa categorías
cdf-paste-too-many = Son { $n } categorías y en una hoja caben { $most }. Quita alguna.
cdf-paste-no-room = En una hoja caben { $most }, así que no hay sitio. Puedes sustituir la hoja.
cdf-replace = Sustituir la hoja
cdf-own-lists = Usar tu propia lista de palabras
cdf-own-list-for = Tu lista para { $category }
cdf-own-list-help = Solo valdrán estas palabras, hasta { $most }. Los demás no ven la lista, y este dispositivo la guarda para tu próxima sala.
cdf-words = Palabras: líneas, comas o una columna
cdf-upload = Subir un archivo .txt o .csv
cdf-not-text = «{ $name }» no es texto sin formato. Ábrelo, copia la columna de palabras y pégala aquí.
cdf-file-too-large = «{ $name }» es demasiado grande. Copia solo la columna de palabras y pégala aquí.
cdf-skip-heading = Omitir «{ $text }», es un título
cdf-column = Columna de las palabras
cdf-every-column = Todas
cdf-word-count =
    { $n ->
        [one] { $n } palabra:
       *[other] { $n } palabras:
    }
cdf-repeats = (repetidas omitidas: { $n })
cdf-word-too-long = «{ $word }» es demasiado larga para una respuesta. Acórtala o quítala.
cdf-too-many-words = Son { $n } palabras y en una lista caben { $most }. Quita algunas.
cdf-use-words = Usar esta lista
cdf-remove-list = Quitar la lista
cdf-hosts-list = la lista de quien organiza
cdf-on-own-list = en la lista de quien organiza
cdf-not-on-own-list = no está en la lista de quien organiza
cdf-beyond-list = no nos suena, decide la mesa
cdf-only-a-letter = solo una letra, no una palabra
cdf-doubtful = ¿Es una palabra?
cdf-doubtful-help = vale, pero no conocemos esta palabra
cdf-thin = En «{ $category }» casi no hay respuestas con { $letters }.
cdf-rounds = Rondas
cdf-round-seconds = Segundos por ronda
cdf-countdown-seconds = Segundos tras el «¡Basta!» (0 lo desactiva)
cdf-unique-points = Puntos por respuesta única
cdf-shared-points = Puntos por respuesta repetida
cdf-penalty-points = Penalización por respuesta incorrecta
cdf-letters = Letras de la ruleta
cdf-repeat-letters = Las letras pueden repetirse
cdf-forgive-typos = Perdonar pequeñas erratas
cdf-latecomers = Dejar entrar entre rondas a quien llegue tarde
cdf-pace =
    { $rounds ->
        [one] { $rounds } ronda de { $seconds } segundos.
       *[other] { $rounds } rondas de { $seconds } segundos.
    }
cdf-scoring =
    { $unique ->
        [one] { $unique } punto por respuesta única, { $shared } si se repite.
       *[other] { $unique } puntos por respuesta única, { $shared } si se repite.
    }
cdf-penalty = Una respuesta incorrecta resta { $points }.
cdf-typos-off = No se perdonan las erratas.
cdf-table-judges = Sin lista de palabras, decide la mesa: { $categories }.
cdf-table-judges-all = No hay listas de palabras: la mesa lo decide todo.
cdf-bots-need-lists = Sin lista, los bots escriben poco o nada.
verdict-empty = en blanco
verdict-official = lista oficial
verdict-community = aceptada por una mesa
verdict-unlisted-category = sin lista, decide la mesa
verdict-unknown = no está en la lista
verdict-wrong-letter = letra equivocada
verdict-struck = tachada

# The word chain

chain-rules =
    Por turnos, cada cual añade una palabra. Empieza por la última letra de la anterior: gato, oveja, ardilla.
    En vietnamita tiene dos sílabas o más y empieza por la última sílaba: học sinh, sinh nhật, nhật ký.
    Tiene que estar en la lista y no haber salido ya. Si se rechaza, prueba otra mientras te quede tiempo.
    Si se te acaba el tiempo, quedas fuera. Gana quien aguante hasta el final. Los puntos son solo por la gloria.
    Si juegas una palabra que no se puede seguir, ganas cuando se agote el siguiente turno. ¿Crees que no hay salida? Dilo: equivocarse no cuesta nada.
    Al terminar puedes reclamar una palabra que la lista no conocía.
chain-any-word = Cualquier palabra
chain-your-turn = ¡Te toca!
chain-turn-of = Le toca a { $name }
chain-start-with = Empieza por
chain-your-word = Tu palabra
chain-not-yet = Espera tu turno
chain-turn-order = Orden de juego
chain-play = Jugar
chain-did-you-mean = Jugar «{ $word }»
chain-claim = No hay salida
chain-resign = Rendirse
chain-resign-warning = Quedarás fuera de esta partida.
chain-out = fuera
chain-still-in = seguía en juego
chain-sitting-out = No estabas al empezar esta partida, así que jugarás la próxima.
chain-offline-rule = Tras { $seconds } segundos sin conexión en el turno de otros, quedas fuera.
chain-player-out = { $name }: { $why }
chain-you-are-out = Estás fuera
chain-could-have-played = Podías haber jugado:
chain-nothing-playable = No había ninguna palabra posible.
chain = La cadena
chain-length =
    { $n ->
        [one] { $n } palabra
       *[other] { $n } palabras
    }
chain-opening = Palabra inicial
chain-base = palabra
chain-bonus = cadena
chain-syllables = longitud
chain-speed = rapidez
chain-scarcity = rareza
chain-protest-help = La lista no conocía estas palabras tuyas. ¿Debería?
chain-protest-alone = Una palabra solo se guarda si otra persona vota a favor.
chain-not-kept = No se guarda para otras partidas
chain-protest = Reclamar «{ $word }»
chain-words = Lista de palabras
chain-turn-seconds = Segundos por turno
chain-pace = { $seconds } segundos por turno.
chain-long-game = Partida larga
chain-long-game-help = Se rechazan las palabras que casi no se pueden seguir, para que la partida dure más.
chain-with-bots = Cuando juega un bot
chain-always = Siempre
chain-never = Nunca
chain-long-always = Partida larga: siempre.
chain-long-with-bots = Partida larga: cuando juega un bot.
chain-refused = «{ $word }» no se aceptó.
word-verdict-ok = «{ $word }» vale.
word-verdict-too-short = «{ $word }» es muy corta. Prueba una más larga.
word-verdict-not-in-dictionary = «{ $word }» no está en la lista. Prueba otra; podrás reclamar al terminar.
word-verdict-wrong-link = «{ $word }» no encadena. Mira cómo tiene que empezar.
word-verdict-already-used = «{ $word }» ya salió. Prueba otra.
word-verdict-dead-opening = «{ $word }» no puede abrir la partida: nada la sigue.
word-verdict-too-few-replies = «{ $word }» deja muy pocas respuestas para una partida larga. Prueba otra.
word-verdict-community-unreachable = «{ $word }» no está en la lista oficial y el diccionario de la comunidad no respondió. Inténtalo de nuevo.
ending-time-out = tiempo agotado
ending-dead-end = sin salida
ending-no-move = sin palabra
ending-resigned = abandono
ending-away = demasiado tiempo ausente
ending-left = salida de la sala

# Refusals

not-understood = El servidor no lo entendió. Recarga la página e inténtalo de nuevo.
refusal-wrong-version = Parlour se actualizó. Recarga la página para seguir.
refusal-malformed = { not-understood }
refusal-unknown-command = { not-understood }
refusal-frame-too-large = Es demasiado para enviarlo. Acórtalo e inténtalo de nuevo.
refusal-unavailable = El servidor tiene problemas. Inténtalo en un momento.
refusal-room-from-newer-release = Esta sala es de un Parlour más nuevo. Crea otra sala.
refusal-too-fast = Vas muy rápido. Espera un momento e inténtalo de nuevo.
refusal-too-many-rooms = Se crearon demasiadas salas desde esta red. Espera un minuto.
refusal-too-many-guesses = Llegaron demasiados códigos incorrectos desde esta red. Espera un minuto.
refusal-bad-code = Eso no es un código de sala. Revisa sus seis letras y números.
refusal-bad-token = La llave de la sala en este navegador está dañada. Vuelve a entrar.
refusal-no-such-room = No hay ninguna sala con ese código. Revísalo o crea una sala.
refusal-room-full = La sala está llena. Pide un lugar a quien organiza, o quédate a mirar.
refusal-game-running = Hay una partida en curso. Inténtalo cuando termine.
refusal-name-blank = El nombre no puede estar vacío. Escribe una o dos letras.
refusal-name-too-long = Ese nombre es muy largo. Usa hasta { $most } caracteres.
refusal-not-seated = Ya no tienes lugar en esta sala. Vuelve a entrar.
refusal-kicked = Quien organiza te sacó de la sala. Puedes volver a entrar.
refusal-seat-taken-over = Tu lugar está abierto en otra pestaña. Juega allí o tráelo de vuelta.
refusal-too-many-watchers = Hay demasiadas pantallas mirando. Cierra una e inténtalo de nuevo.
refusal-not-owner = Eso solo puede hacerlo quien organiza. Pídeselo.
refusal-too-few-players = Falta gente. Invita a alguien o añade un bot.
refusal-too-many-players = Hay demasiada gente para ese juego. Libera antes algunos lugares.
refusal-not-all-ready = Aún falta gente por prepararse. Espera o llámala.
refusal-not-all-connected = Alguien está sin conexión. Espera o libera su lugar.
refusal-no-such-seat = Esa persona ya se fue.
refusal-cannot-kick-owner = No se puede quitar a quien organiza.
refusal-cannot-kick-ready = No se puede quitar a una persona que está lista. Pídele que salga.
refusal-cannot-kick-playing = Durante la partida solo se puede quitar a alguien ausente. Llama primero.
refusal-cannot-call = Nadie espera a esa persona, así que no hace falta llamarla.
refusal-chat-blank = Escribe primero un mensaje.
refusal-chat-too-long = El mensaje es muy largo. Envíalo en dos partes.
refusal-seat-in-use = Ese lugar está ocupado y no se puede ceder.
refusal-no-categories = Hace falta al menos una categoría. Añade otra antes de quitar esta.
refusal-too-many-categories = En una hoja caben { $most } categorías. Quita alguna primero.
refusal-category-blank = Una categoría no puede estar vacía. Ponle nombre.
refusal-category-too-long = El nombre de una categoría es muy largo. Acórtalo.
refusal-category-repeated = Esa categoría ya está en la hoja. Elige otra.
refusal-bad-round-count = Elige entre { $least } y { $most } rondas.
refusal-bad-round-length = Elige una ronda de { $least } a { $most } segundos.
refusal-bad-points = Elige entre { $least } y { $most } puntos.
refusal-bad-countdown = Elige una cuenta regresiva de { $least } a { $most } segundos.
refusal-bad-letters = La ruleta necesita entre { $least } y { $most } letras distintas.
refusal-too-few-letters = Hay más rondas que letras. Añade letras, permite que se repitan o juega menos rondas.
refusal-setting-locked = Ese ajuste no se puede cambiar durante la partida. Espera a que termine.
refusal-bad-turn-length = Elige un turno de { $least } a { $most } segundos.
refusal-unknown-list = Esa lista no está disponible. Elige otra.
refusal-unknown-language = Ese idioma no está disponible. Elige otro.
refusal-own-list-too-long = La lista es demasiado larga. Quita algunas palabras.
refusal-own-list-incomplete = Tu lista no llegó entera. Ábrela en los ajustes y vuelve a usarla.
refusal-no-game = No hay ninguna partida. Empieza una desde la sala de espera.
refusal-wrong-game = Eso era de una partida anterior. Sigue con esta.
refusal-not-playing = Esta vez no juegas. Mira hasta que te toque entrar.
refusal-too-late = Demasiado tarde: el juego ya había avanzado.
refusal-too-early = Todavía no. Espera un momento e inténtalo de nuevo.
refusal-answer-too-long = Esa respuesta es muy larga. Acórtala.
refusal-wrong-sheet-size = Tu hoja no corresponde a esta ronda. Recarga la página.
refusal-sheet-locked = Ya entregaste tu hoja. Espera las respuestas.
refusal-vote-open = Hay una votación abierta. Espera a que termine.
refusal-no-such-answer = Esa respuesta no existe. Elige otra.
refusal-not-rejected = Esa respuesta no se rechazó, así que no hace falta reclamar.
refusal-not-accepted = Esa respuesta ya no vale. Elige una que sí valga.
refusal-already-same = Esas dos ya cuentan como la misma respuesta.
refusal-already-moved = Eso ya se planteó a la mesa, y solo se vota una vez.
refusal-out-of-motions = Perdiste demasiadas votaciones para pedir otra. Espera a la próxima ronda.
refusal-too-many-motions = En esta ronda no caben más votaciones. A seguir jugando.
refusal-meant-wrong-letter = La palabra que quisiste decir debe empezar por la letra de la ronda.
refusal-nobody-to-vote = No hay nadie para votar. Inténtalo cuando vuelva alguien.
refusal-no-such-motion = Esa votación ya no existe. A seguir jugando.
refusal-not-a-voter = Esta votación la decide el resto.
refusal-already-voted = Ya votaste. Espera al resto.
refusal-vote-closed = La votación se cerró antes de que llegara tu voto.
refusal-nothing-to-split = Esa respuesta no se unió a otra escrita de forma distinta, así que no hay nada que separar.
refusal-not-your-turn = Todavía no te toca. Guarda tu palabra para tu turno.
refusal-not-a-dead-end = Sí hay salida: todavía queda una palabra. ¡Sigue pensando!
refusal-no-fair-opening = Esa lista no tiene una palabra inicial justa. Elige otra.

# Credits

credits-intro = Las listas de palabras y las tipografías de Parlour vienen de estas personas y proyectos.
credits-font-licences = Licencias de las tipografías
credits-ours = Las listas se completan con añadidos escritos por un modelo de IA: dulces, platos, bebidas, profesiones, deportes, vehículos y más. Los enlaces de búsqueda llevan a Wikcionario. El código y los dibujos de Parlour tienen licencia MIT.
credits-translations = Los textos de este sitio los escribió un modelo de IA, en todos los idiomas.
credits-categories = La mayoría de las categorías
credits-translated = Categorías y palabras fuera del inglés
credits-first-names = Nombres
credits-cities = Ciudades
credits-countries = Países
credits-english = Palabras en inglés
credits-german = Palabras alemanas
credits-french = Palabras francesas
credits-spanish = Palabras españolas
credits-portuguese = Palabras portuguesas
credits-vietnamese = Palabras vietnamitas
credits-vietnamese-chain = Palabras vietnamitas, solo para la cadena de palabras
credits-spelling = Revisión de la ortografía española y portuguesa
credits-names-jobs-colours = Nombres, profesiones y colores
credits-avoided = Palabras que los bots evitan
credits-frequency = La frecuencia de las palabras, según Google Books Ngrams, Wikipedia, OpenSubtitles, ParaCrawl, el Leeds Internet Corpus y SUBTLEX
credits-handwriting = La letra manuscrita
credits-print = La letra de imprenta

## prompts

prompts =
    Algo en el refrigerador
    Una excusa para llegar tarde
    Algo pegajoso
    Un dibujo animado
    Algo en la playa
    Un nombre de mascota
    Algo que vuela
    Un ingrediente de pizza
    Algo en la mochila
    Un superpoder
    Algo redondo
    Una película
    Una canción
    Un libro
    Cantante o grupo
    Un personaje histórico
    Un villano
    Algo de un cuento de hadas
    Algo frío
    Algo caliente
    Algo ruidoso
    Algo que huele mal
    Algo suave
    Algo afilado
    Algo amarillo
    Algo verde
    Algo que da miedo
    Algo caro
    Algo gratis
    Más pequeño que una moneda
    Más grande que un autobús
    Algo en el baño
    Algo en la cocina
    Algo en el jardín
    Algo debajo de la cama
    Algo en casa de la abuela
    Algo en el espacio
    Algo en el fondo del mar
    Algo en una granja
    Algo en una boda
    Algo en el mercado
    Algo en un hospital
    Algo para la maleta
    Algo para una isla desierta
    Un regalo horrible
    Un deseo de cumpleaños
    Una tarea de la casa
    Un pasatiempo
    Un juguete
    Un juego
    Una herramienta
    Un apellido
    Un sentimiento
    Un cumplido
    Una mala costumbre
    Un escondite
    Un sabor de helado
    Algo para merendar
    Algo que se pierde
    Algo que se colecciona
    Algo con ruedas
    Algo con pilas
    Algo que viene en pares
    Algo frágil
    Un plan para un día de lluvia
    Una palabra sobre el clima
    Un disfraz
    Un nombre de barco pirata
