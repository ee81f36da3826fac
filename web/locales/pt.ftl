### Parlour in Portuguese. This catalogue is model-written. See docs/translating.md.
### It says você, gives no player a gender, and prefers words that Brazil and Portugal share.

## first

language-name = Português
language-locale = pt
needs-javascript = O Parlour precisa de JavaScript.
page-title = Parlour · Jogos de palavras
tagline = Jogos de palavras para toda a família.
your-name = O seu nome
name-first = Escreva primeiro o seu nome.
code-first = Escreva primeiro o código da sala.
player = Visitante
create-room = Criar sala
play-bot = Contra o robô
how-to-play = Como jogar
room-code = Código da sala
join = Entrar
invited = Venha jogar!
room = Sala
continue-as = Continuar como { $name }
or-someone-new = Ou entre com outro nome:
back-to-room = Voltar à sala { $code }
leave-not-sent = Ainda não enviado: a sala { $code } saberá que você saiu quando a conexão voltar.
big-screen = Modo TV
big-screen-help = Mostre uma sala na televisão ou numa videochamada. A TV não ocupa lugar nem revela segredos.
watch = Assistir
just-watch = Só assistir
home = Início
credits = Créditos
close = Fechar
loading = Carregando…
connecting = Conectando…
still-trying = O servidor não responde. Vamos tentar de novo…
could-not-load = Uma parte do site não carregou. Verifique a internet e recarregue.
reload = Recarregar
play-here = Jogar aqui
dark-theme = Tema escuro
sound = Som
language = Idioma
label = { $label }: { $text }
cdf-name = Adedonha
cdf-blurb = O jogo do Stop: uma letra, várias categorias e uma corrida para ser original.
chain-name = Cadeia de palavras
chain-blurb = Comece onde a palavra anterior terminou.

## rest

# The room

lobby = Sala de espera
players = Participantes
seats-taken = { $taken } de { $most }
you = você
someone = Alguém que saiu
host = Organiza
ready = Tudo pronto
not-ready = Ainda não confirmou
reconnecting = Reconectando
called = Chamando
away = Ausente
seat-asleep = Em repouso
wins =
    { $n ->
        [0] { $n } vitórias
        [one] { $n } vitória
       *[other] { $n } vitórias
    }
call = Chamar
call-player = Chamar { $name }
remove = Remover
remove-player = Remover { $name }
remove-rule = Não é possível remover quem já confirmou.
remove-rule-in-play = Durante o jogo, só é possível remover quem está ausente, e não durante uma votação.
add-bot = Adicionar robô
run-without-playing = Conduzo o jogo, mas não participo
not-playing = Não joga
show-all = Ver tudo ({ $n })
show-fewer = Ver menos
and-more = e mais { $n }
easy = Fácil
medium = Médio
hard = Difícil
easy-bot = Robô fácil
medium-bot = Robô médio
hard-bot = Robô difícil
bot-name-minnow = Sardinha
bot-name-beagle = Raposa
bot-name-lynx = Lince
watchers =
    { $n ->
        [one] { $n } aparelho assiste ao jogo
       *[other] { $n } aparelhos assistem ao jogo
    }
invite = Convidar
invite-text = Venha jogar no Parlour!
invite-link = Link do convite
copy-link = Copiar link
copied = Copiado
copy-failed = Não deu para copiar
share = Enviar
qr-code = Código QR
scan-to-return = Leia o código para voltar
scan-to-join = Leia o código para entrar
open-big-screen = Abrir o modo TV
game = Jogo
room-language = Idioma das respostas
other-language = Outro idioma
settings = Opções
change-settings = Mudar as opções
see-settings = Ver todas as opções
host-decides = Só quem organiza pode mudar as opções.
done = Pronto
start = Começar o jogo
im-ready = Vamos lá!
play-again = Jogar de novo
wait-for-me = Esperem por mim
waiting-for = À espera de { $names }
waiting-for-many = À espera de { $n } pessoas
host-will-start = À espera de quem organiza
starts-when-ready = O jogo começa quando todos confirmarem.
standing-in = Quem organiza está ausente, por isso você pode assumir.
chat = Conversa
unread =
    { $n ->
        [one] { $n } não lida
       *[other] { $n } não lidas
    }
message = Mensagem
send = Enviar
no-chat = Ainda ninguém disse nada.
menu = Menu
leave = Sair da sala
leave-warning = Você perde o seu lugar e os seus pontos.
end-game = Terminar o jogo
end-warning = O jogo termina para todos.
sure = Sim, confirmo
cancel = Cancelar
offline = Sem conexão. Reconectando…
no-answer = O servidor não responde. À espera…
not-sent = Ainda não enviado
not-sent-help = Ainda não enviado. Vai assim que for possível.
asleep = Em repouso. Toque em qualquer lugar para acordar.
asleep-title = Esta página está em repouso
asleep-help = Ninguém tocou nela por um tempo, e ela deixou de acompanhar a sala. O jogo pode ter continuado. O seu lugar está guardado.
still-there = Ainda está aí? A mesa está à espera.
you-are-away = Você aparece como ausente.
im-here = Estou aqui
tap-to-write = Toque aqui: { $start }…
knock-title = Toc, toc!
knock-waiting = Há um jogo em andamento. Quem organiza pode deixar você entrar ou devolver o seu lugar, se tinha um.
knock-full = A sala está cheia. O próximo lugar livre será seu.
knock-refused = Não deixaram você entrar. Tente de novo quando o jogo acabar.
knock-by = { $name } bate à porta
knock-answer = Responder
knock-let-in = Deixar entrar com um lugar novo
knock-give-seat = Dar o lugar e os pontos de { $name }
knock-seat-soon = O lugar de { $name } poderá ser devolvido em menos de um minuto, quando contar como ausente.
knock-turn-away = Agora não
time-left = Tempo restante
time-up = Acabou o tempo! Um momento…
seconds-left =
    { $n ->
        [one] Falta { $n } segundo
       *[other] Faltam { $n } segundos
    }
winner = { $name } ganhou!
winners = { $names } dividem a vitória!
many-winners = { $n } pessoas dividem a vitória!
stopped = O jogo terminou mais cedo
results = Resultados
place = Lugar
your-place = Você está na posição { $place } de { $of }.
player-column = Nome
points = Pontos
share-result = Enviar o resultado
look-up = Procurar “{ $word }”
quoted = “{ $text }”
voted-in = aprovada por uma mesa
community-words = Valem as palavras aprovadas por outras mesas
community-words-off = Não valem as palavras votadas por outras mesas.

# Votes

votes = Votações
vote = Votação
vote-protest = “{ $word }” vale?
vote-protest-meant = “{ $word }” vale como “{ $meant }”?
vote-challenge = Riscar “{ $word }”?
vote-merge = “{ $word }” e “{ $other }” são a mesma coisa?
vote-split = São respostas diferentes: { $pair }?
vote-asks = { $name } pergunta
vote-yes = Sim
vote-no = Não
vote-abstain = Passo
vote-threshold = O Sim precisa de mais do dobro dos votos do Não.
vote-conceding = Ninguém mais pode votar, por isso você decide se cede.
vote-voted = Votos: { $n } de { $of }
vote-more = Mais { $n } para votar
vote-still-open = Mais { $n } em aberto
vote-accepted = Vale nesta rodada
vote-kept = Vale, e vai para o dicionário da comunidade
vote-struck = Riscada
vote-merged = São iguais
vote-parted = Diferentes
vote-failed = Fica como está
vote-unopposed = ninguém mais para votar
vote-count = { $yes } a favor, { $no } contra
vote-players = { $n } pessoas

# Categories

category-animal = Animal
category-food = Comida
category-fruit = Fruta
category-vegetable = Legume ou verdura
category-drink = Bebida
category-chocolate = Chocolate ou doce
category-boy-name = Nome de menino
category-girl-name = Nome de menina
category-country = País
category-city = Cidade
category-river = Rio
category-colour = Cor
category-job = Profissão
category-sport = Esporte ou desporto
category-body-part = Parte do corpo
category-plant = Planta
category-clothing = Roupa
category-instrument = Instrumento
category-vehicle = Veículo
category-first-name = Nome
category-fruit-or-vegetable = Fruta ou legume
category-bird = Ave
category-fish = Peixe
category-insect = Inseto
category-dog-breed = Raça de cão
category-tree = Árvore
category-flower = Flor
category-herb-or-spice = Erva ou especiaria
category-dessert = Sobremesa
category-cheese = Queijo
category-tool = Ferramenta
category-kitchen-utensil = Utensílio de cozinha
category-appliance = Eletrodoméstico
category-furniture = Móvel
category-toy = Brinquedo
category-weapon = Arma
category-boat = Embarcação
category-footwear = Calçado
category-fabric = Tecido
category-cosmetics = Cosmético
category-gemstone = Pedra preciosa
category-metal = Metal
category-chemical-element = Elemento químico
category-shape = Forma
category-landform = Forma de relevo
category-weather = Tempo e clima
category-building = Edifício
category-disease = Doença
category-crime = Crime
category-emotion = Emoção
category-relative = Parente
category-school-subject = Disciplina escolar
category-language = Idioma
category-capital = Capital
category-us-state = Estado dos EUA
category-currency = Moeda
category-dance = Dança
category-music-genre = Estilo musical
category-hobby = Passatempo
category-board-game = Jogo de tabuleiro ou cartas
category-car-make = Marca de carro
category-film = Filme
category-tv-show = Programa de TV
category-book = Livro
category-video-game = Videogame
category-cartoon-character = Personagem de desenho
category-superhero = Super-herói
category-brand = Marca
category-band = Banda ou artista
category-famous-person = Pessoa famosa
category-football-club = Clube de futebol

# Cat Dog Fish

cdf-rules =
    A roleta escolhe uma letra. Preencha cada campo com algo que comece por ela. Os acentos não importam.
    Uma resposta que ninguém mais deu vale mais, em geral 10. Se for repetida, vale menos, em geral 5. Deixar em branco não tira pontos.
    Preencha a folha toda e toque em Stop: os outros ficam só com mais alguns segundos. Quando o tempo acaba, conta o que estiver nos campos.
    A sua resposta foi recusada? Reclame! Também pode contestar uma resposta ou dizer que duas são iguais. A mesa vota, e o Sim precisa de mais do dobro dos votos do Não.
    Uma palavra aprovada pela mesa fica guardada para outros jogos. Ganha quem tiver mais pontos depois da última rodada.
cdf-round = Rodada { $n } de { $of }
cdf-letter-is = A letra é { $letter }
cdf-spinning = A roleta gira…
cdf-sheet = A sua folha
cdf-done = Stop!
cdf-handed-in = Entregue. À espera dos outros…
cdf-pencils-down = Larguem os lápis!
cdf-finished = { $name } terminou!
cdf-done-count = Folhas entregues: { $n } de { $of }
cdf-writing = ainda escreve
cdf-is-done = terminou
cdf-next-round-for-you = Você entra na próxima rodada.
cdf-running = Você conduz este jogo, por isso não tem folha.
cdf-next-game-for-you = Esta é a última rodada, por isso você joga no próximo jogo.
cdf-no-countdown = A maior parte da sua última folha foi recusada, por isso desta vez o seu Stop não inicia a contagem.
cdf-void-round = Anular esta rodada
cdf-void-warning = Todas as folhas são apagadas, ninguém pontua e a roleta gira de novo.
cdf-voided = { $name } anulou a rodada: todos recomeçam com outra letra.
cdf-answers = As respostas
cdf-you-scored =
    { $points ->
        [0] Você fez { $points } pontos nesta rodada.
        [one] Você fez { $points } ponto nesta rodada.
       *[other] Você fez { $points } pontos nesta rodada.
    }
cdf-tap-a-word = Toque numa palavra para ver quem a escreveu ou para contestá-la.
cdf-skip-answers = Ir para a classificação
cdf-standings = Classificação
cdf-only-one = Única!
cdf-snap = Repetida!
cdf-not-counted = Não vale
cdf-wrote = escreveu “{ $text }”
cdf-read-as = lida como “{ $word }”
cdf-points = pontos
cdf-hint = Esta teria valido:
cdf-unreachable = O dicionário da comunidade não respondeu, por isso esta rodada foi corrigida só com as listas oficiais.
cdf-never-sent = Isto não chegou ao servidor antes do fim da rodada e não foi pontuado: { $answers }.
cdf-protest = Reclamar
cdf-protest-answer = Reclamar: “{ $word }”
cdf-protest-help = Acha que vale? Os outros vão votar.
cdf-protest-alone = Como mais ninguém vota, vale nesta rodada, mas não fica guardada.
cdf-ballot-waits = Há uma votação à sua espera
cdf-meant = Eu quis dizer (opcional)
cdf-ask-table = Perguntar à mesa
cdf-question = Contestar
cdf-question-answer = Contestar “{ $word }”
cdf-challenge = Não devia valer
cdf-same-as = Igual a “{ $word }”
cdf-or-merge = No fundo, é igual a outra resposta?
cdf-pick-answer = Escolha uma resposta…
cdf-or-split = Respostas diferentes foram contadas como uma?
cdf-differs = “{ $word }” é outra coisa
cdf-next = Próxima rodada
cdf-see-results = Ver os resultados
cdf-move-on = Não esperar
cdf-moving-on = Seguimos em { $seconds }…
cdf-letters-played = Letras jogadas
cdf-categories = Categorias
cdf-no-list = sem lista
cdf-lists-note = As categorias com lista de palavras são corrigidas automaticamente. Nas suas, vale qualquer resposta com a letra certa, a menos que a mesa a risque.
cdf-sets = Conjuntos prontos
cdf-classic = Clássico
cdf-children = Crianças
cdf-geography = Geografia
cdf-food = Comes e bebes
cdf-shuffle = Sortear
cdf-with-lists = Adicionar uma com lista
cdf-library = Adicionar uma divertida
cdf-switch-lists = Desligar uma lista de palavras
cdf-use-list = Usar a lista de { $category }
cdf-own-categories = Procure, escreva a sua ou cole uma lista
cdf-add = Adicionar
cdf-add-category = Adicionar { $category }
cdf-remove-category = Remover { $category }
cdf-nature = Natureza
cdf-pop-culture = Cultura pop
cdf-open-note = Em { $categories }, também vale o que não está na lista.
cdf-preview = Como fica o seu texto
cdf-uses-list = usa a lista { $list }
cdf-on-sheet = já está na folha
cdf-skip-repeat = ignorada: repetida
cdf-skip-too-long = ignorada: longa demais, encurte-a
cdf-heading-skipped = O título “{ $text }” é ignorado.
cdf-split-commas = A vírgula separa categorias
cdf-paste-too-many = São { $n } categorias, e numa folha cabem { $most }. Tire algumas.
cdf-paste-no-room = Numa folha cabem { $most }, por isso falta espaço. Você pode substituir a folha.
cdf-replace = Substituir a folha
cdf-own-lists = Usar a sua lista de palavras
cdf-own-list-for = A sua lista para { $category }
cdf-own-list-help = Só estas palavras valem, até { $most }. Os outros não veem a lista, e este aparelho a guarda para a sua próxima sala.
cdf-words = Palavras: linhas, vírgulas ou uma coluna
cdf-upload = Enviar um arquivo .txt ou .csv
cdf-not-text = “{ $name }” não é texto simples. Abra-o, copie a coluna de palavras e cole-a aqui.
cdf-file-too-large = “{ $name }” é grande demais. Copie só a coluna de palavras e cole-a aqui.
cdf-skip-heading = Ignorar “{ $text }”, é um título
cdf-column = Coluna das palavras
cdf-every-column = Todas
cdf-word-count =
    { $n ->
        [one] { $n } palavra:
       *[other] { $n } palavras:
    }
cdf-repeats = (repetidas ignoradas: { $n })
cdf-word-too-long = “{ $word }” é longa demais para uma resposta. Encurte-a ou tire-a.
cdf-too-many-words = São { $n } palavras, e numa lista cabem { $most }. Tire algumas.
cdf-use-words = Usar esta lista
cdf-remove-list = Remover a lista
cdf-hosts-list = a lista de quem organiza
cdf-on-own-list = na lista de quem organiza
cdf-not-on-own-list = não está na lista de quem organiza
cdf-beyond-list = novidade para nós, a mesa decide
cdf-only-a-letter = só uma letra, não uma palavra
cdf-doubtful = Isso é uma palavra?
cdf-doubtful-help = vale, mas não conhecemos esta palavra
cdf-thin = Em “{ $category }” quase não há respostas com { $letters }.
cdf-rounds = Rodadas
cdf-round-seconds = Segundos por rodada
cdf-countdown-seconds = Segundos depois do Stop (0 desliga)
cdf-unique-points = Pontos por resposta única
cdf-shared-points = Pontos por resposta repetida
cdf-penalty-points = Penalidade por resposta errada
cdf-letters = Letras da roleta
cdf-repeat-letters = As letras podem sair de novo
cdf-forgive-typos = Perdoar pequenos erros de escrita
cdf-latecomers = Quem chegar tarde pode entrar entre rodadas
cdf-pace =
    { $rounds ->
        [one] { $rounds } rodada de { $seconds } segundos.
       *[other] { $rounds } rodadas de { $seconds } segundos.
    }
cdf-scoring = Pontos: { $unique } por resposta única, { $shared } por repetida.
cdf-penalty = Uma resposta errada tira { $points }.
cdf-typos-off = Os erros de digitação não são perdoados.
cdf-table-judges = Sem lista de palavras, a mesa decide: { $categories }.
cdf-table-judges-all = Não há listas de palavras: a mesa decide tudo.
cdf-bots-need-lists = Sem lista, os robôs escrevem pouco ou nada.
verdict-empty = em branco
verdict-official = lista oficial
verdict-community = aprovada por uma mesa
verdict-unlisted-category = sem lista, a mesa decide
verdict-unknown = não está na lista
verdict-wrong-letter = letra errada
verdict-struck = riscada

# The word chain

chain-rules =
    Cada pessoa junta uma palavra na sua vez. Ela começa pela última letra da anterior: gato, ovelha, abelha.
    Em vietnamita, tem duas sílabas ou mais e começa pela última sílaba: học sinh, sinh nhật, nhật ký.
    Tem de estar na lista e não pode ser repetida. Se for recusada, tente outra enquanto houver tempo.
    Se o seu tempo acabar, você sai. Ganha quem ficar por último. Os pontos são só pela glória.
    Jogue uma palavra sem continuação e você ganha quando acabar o tempo da pessoa seguinte. Acha que está num beco sem saída? Diga: errar não custa nada.
    Depois do jogo, pode reclamar se a lista não conhecia uma palavra sua.
chain-any-word = Qualquer palavra
chain-your-turn = É a sua vez!
chain-turn-of = É a vez de { $name }
chain-start-with = Comece com
chain-your-word = A sua palavra
chain-not-yet = Espere a sua vez
chain-turn-order = Ordem de jogo
chain-play = Jogar
chain-did-you-mean = Jogar “{ $word }”
chain-claim = Não há saída
chain-resign = Desistir
chain-resign-warning = Você fica fora deste jogo.
chain-out = fora
chain-still-in = ainda em jogo
chain-sitting-out = Você estava ausente no início deste jogo, por isso joga o próximo.
chain-offline-rule = Após { $seconds } segundos sem conexão na vez dos outros, você sai do jogo.
chain-player-out = { $name }: { $why }
chain-you-are-out = Você está fora
chain-could-have-played = Podia ter jogado:
chain-nothing-playable = Não havia nenhuma palavra possível.
chain = A cadeia
chain-length =
    { $n ->
        [one] { $n } palavra
       *[other] { $n } palavras
    }
chain-opening = Palavra inicial
chain-base = palavra
chain-bonus = cadeia
chain-syllables = tamanho
chain-speed = rapidez
chain-scarcity = raridade
chain-protest-help = A lista não conhecia estas palavras suas. Devia conhecer?
chain-protest-alone = Uma palavra só fica guardada se outra pessoa votar a favor.
chain-not-kept = Não fica guardada para outros jogos
chain-protest = Reclamar: “{ $word }”
chain-words = Lista de palavras
chain-turn-seconds = Segundos por jogada
chain-pace = { $seconds } segundos por jogada.
chain-long-game = Jogo longo
chain-long-game-help = As palavras quase sem continuação são recusadas, para o jogo durar mais.
chain-with-bots = Quando joga um robô
chain-always = Sempre
chain-never = Nunca
chain-long-always = Jogo longo: sempre.
chain-long-with-bots = Jogo longo: quando joga um robô.
chain-refused = “{ $word }” foi recusada.
word-verdict-ok = “{ $word }” vale.
word-verdict-too-short = “{ $word }” é curta demais. Tente uma mais longa.
word-verdict-not-in-dictionary = “{ $word }” não está na lista. Tente outra; pode reclamar depois do jogo.
word-verdict-wrong-link = “{ $word }” não encaixa. Veja como tem de começar.
word-verdict-already-used = “{ $word }” já saiu. Tente outra.
word-verdict-dead-opening = “{ $word }” não pode abrir o jogo: não tem continuação.
word-verdict-too-few-replies = “{ $word }” deixa poucas respostas para um jogo longo. Tente outra.
word-verdict-community-unreachable = “{ $word }” não está na lista oficial, e o dicionário da comunidade não respondeu. Tente de novo.
ending-time-out = ficou sem tempo
ending-dead-end = ficou sem saída
ending-no-move = não encontrou palavra
ending-resigned = desistiu
ending-away = esteve ausente muito tempo
ending-left = saiu da sala

# Refusals

not-understood = O servidor não entendeu. Recarregue a página e tente de novo.
refusal-wrong-version = O Parlour foi atualizado. Recarregue a página para continuar.
refusal-malformed = { not-understood }
refusal-unknown-command = { not-understood }
refusal-frame-too-large = É muita coisa para enviar. Encurte e tente de novo.
refusal-unavailable = O servidor está com problemas. Tente daqui a pouco.
refusal-room-from-newer-release = Esta sala é de um Parlour mais recente. Crie uma sala nova.
refusal-too-fast = Foi rápido demais. Espere um pouco e tente de novo.
refusal-too-many-rooms = Foram criadas muitas salas nesta rede. Espere um minuto.
refusal-too-many-guesses = Vieram muitos códigos errados desta rede. Espere um minuto.
refusal-bad-code = Isso não é um código de sala. Confira as seis letras e números.
refusal-bad-token = A chave da sala neste navegador está danificada. Entre de novo.
refusal-no-such-room = Não há nenhuma sala com esse código. Confira o código ou crie uma sala.
refusal-room-full = A sala está cheia. Peça um lugar a quem organiza ou apenas assista.
refusal-game-running = Há um jogo em andamento. Tente quando terminar.
refusal-name-blank = O nome não pode ficar em branco. Escreva uma ou duas letras.
refusal-name-too-long = Esse nome é longo demais. Use até { $most } caracteres.
refusal-not-seated = Você já não tem lugar nesta sala. Entre de novo.
refusal-kicked = Quem organiza tirou você da sala. Pode entrar de novo.
refusal-seat-taken-over = O seu lugar está aberto em outra janela. Jogue lá ou continue aqui.
refusal-too-many-watchers = Já há muitos aparelhos no modo TV. Feche um e tente de novo.
refusal-not-owner = Isso é só para quem organiza. Peça a essa pessoa.
refusal-too-few-players = Falta gente. Convide alguém ou adicione um robô.
refusal-too-many-players = Há gente demais para esse jogo. Deixe alguns lugares livres primeiro.
refusal-not-all-ready = Nem todos confirmaram. Espere ou chame quem falta.
refusal-not-all-connected = Alguém está sem conexão. Espere ou remova essa pessoa.
refusal-no-such-seat = Essa pessoa já saiu.
refusal-cannot-kick-owner = Não é possível remover quem organiza.
refusal-cannot-kick-ready = Não é possível remover quem já confirmou. Peça-lhe para sair.
refusal-cannot-kick-playing = Durante o jogo, só é possível remover quem está ausente. Chame primeiro.
refusal-cannot-call = Ninguém está à espera dessa pessoa, não é preciso chamar.
refusal-chat-blank = Escreva primeiro uma mensagem.
refusal-chat-too-long = A mensagem é longa demais. Envie em duas partes.
refusal-seat-in-use = Esse lugar está ocupado e não pode ser cedido.
refusal-no-categories = O jogo precisa de uma categoria. Adicione outra antes de remover esta.
refusal-too-many-categories = Numa folha cabem { $most } categorias. Remova algumas primeiro.
refusal-category-blank = Uma categoria não pode ficar em branco. Dê-lhe um nome.
refusal-category-too-long = O nome de uma categoria é longo demais. Use um mais curto.
refusal-category-repeated = Essa categoria já está na folha. Escolha outra.
refusal-bad-round-count = Escolha de { $least } a { $most } rodadas.
refusal-bad-round-length = Escolha uma rodada de { $least } a { $most } segundos.
refusal-bad-points = Escolha de { $least } a { $most } pontos.
refusal-bad-countdown = Escolha uma contagem de { $least } a { $most } segundos.
refusal-bad-letters = A roleta precisa de { $least } a { $most } letras diferentes.
refusal-too-few-letters = Há mais rodadas do que letras. Adicione letras, permita repetições ou jogue menos rodadas.
refusal-setting-locked = Essa opção não muda durante o jogo. Espere até ele terminar.
refusal-bad-turn-length = Escolha uma jogada de { $least } a { $most } segundos.
refusal-unknown-list = Essa lista não está disponível. Escolha outra.
refusal-unknown-language = Esse idioma não está disponível. Escolha outro.
refusal-own-list-too-long = A lista é longa demais. Tire algumas palavras.
refusal-own-list-incomplete = A sua lista não chegou inteira. Abra-a nas opções e use-a de novo.
refusal-no-game = Não há nenhum jogo em andamento. Comece um na sala de espera.
refusal-wrong-game = Isso era de um jogo anterior. Continue com este.
refusal-not-playing = Desta vez você fica de fora. Assista até poder entrar.
refusal-too-late = Tarde demais: o jogo já tinha avançado.
refusal-too-early = Ainda não. Espere um pouco e tente de novo.
refusal-answer-too-long = Essa resposta é longa demais. Escreva uma mais curta.
refusal-wrong-sheet-size = A sua folha não corresponde a esta rodada. Recarregue a página.
refusal-sheet-locked = A sua folha já foi entregue. Espere pelas respostas.
refusal-vote-open = Ainda há uma votação aberta. Espere que termine.
refusal-no-such-answer = Essa resposta não existe. Escolha outra.
refusal-not-rejected = Essa resposta não foi recusada, não é preciso reclamar.
refusal-not-accepted = Essa resposta já não vale. Escolha uma que valha.
refusal-already-same = Essas duas já contam como a mesma resposta.
refusal-already-moved = Isso já foi levado à mesa, e só se vota uma vez.
refusal-out-of-motions = Você perdeu votações demais para pedir outra. Espere pela próxima rodada.
refusal-too-many-motions = Nesta rodada não cabem mais votações. Segue o jogo.
refusal-meant-wrong-letter = A palavra que quis dizer tem de começar pela letra da rodada.
refusal-nobody-to-vote = Não há ninguém para votar. Tente quando alguém voltar.
refusal-no-such-motion = Essa votação já não existe. Segue o jogo.
refusal-not-a-voter = Nesta votação, decidem os outros.
refusal-already-voted = Você já votou. Espere pelos outros.
refusal-vote-closed = A votação fechou antes de o seu voto chegar.
refusal-nothing-to-split = Essa resposta não foi agrupada com outra grafia, por isso não há nada para separar.
refusal-not-your-turn = Ainda não é a sua vez. Guarde a palavra para depois.
refusal-not-a-dead-end = Há saída, sim: ainda existe uma palavra. Pense mais um pouco!
refusal-no-fair-opening = Essa lista não tem uma palavra inicial justa. Escolha outra.

# Credits

credits-intro = As listas de palavras e os tipos de letra do Parlour vêm destas pessoas e projetos.
credits-font-licences = Licenças dos tipos de letra
credits-ours = As listas têm complementos escritos por um modelo de IA: doces, pratos, bebidas, profissões, modalidades, veículos e mais. Os links de consulta levam ao Wikcionário. O código e os desenhos do Parlour têm licença MIT.
credits-translations = Os textos deste site foram escritos por um modelo de IA, em todos os idiomas.
credits-categories = A maioria das categorias
credits-translated = Categorias e palavras fora do inglês
credits-first-names = Nomes
credits-cities = Cidades
credits-countries = Países
credits-english = Palavras em inglês
credits-german = Palavras em alemão
credits-french = Palavras em francês
credits-spanish = Palavras em espanhol
credits-portuguese = Palavras em português
credits-vietnamese = Palavras em vietnamita
credits-vietnamese-chain = Palavras em vietnamita, só para a cadeia de palavras
credits-spelling = Verificação da ortografia em espanhol e português
credits-names-jobs-colours = Nomes, profissões e cores
credits-avoided = Palavras que os robôs evitam
credits-frequency = A frequência das palavras, com base em Google Books Ngrams, Wikipédia, OpenSubtitles, ParaCrawl, Leeds Internet Corpus e SUBTLEX
credits-handwriting = A letra manuscrita
credits-print = A letra de imprensa

## prompts

prompts =
    Algo na padaria
    Desculpa para um atraso
    Algo pegajoso
    Personagem de desenho animado
    Algo na praia
    Nome para um animal de estimação
    Algo que voa
    Ingrediente de pizza
    Algo na mochila
    Superpoder
    Algo redondo
    Filme
    Música
    Livro
    Artista ou banda
    Figura histórica
    Vilão ou vilã
    Algo de um conto de fadas
    Algo frio
    Algo quente
    Algo barulhento
    Algo que cheira mal
    Algo macio
    Algo afiado
    Algo amarelo
    Algo verde
    Algo que dá medo
    Algo caro
    Algo grátis
    Menor que uma moeda
    Maior que um elefante
    Algo para o banho
    Algo na cozinha
    Algo no jardim
    Algo debaixo da cama
    Algo na casa da avó
    Algo no espaço
    Algo no fundo do mar
    Algo no campo
    Algo num casamento
    Algo na feira
    Algo num hospital
    Algo para a mala de viagem
    Algo para uma ilha deserta
    Um presente horrível
    Desejo de aniversário
    Tarefa doméstica
    Passatempo
    Brinquedo
    Jogo
    Ferramenta
    Clube de futebol
    Sentimento
    Elogio
    Mau hábito
    Esconderijo
    Sabor de bolo
    Algo para o lanche
    Algo que se perde
    Algo que se coleciona
    Algo com rodas
    Algo com pilhas
    Algo que vem aos pares
    Algo frágil
    Plano para um dia de chuva
    Algo numa festa de São João
    Fantasia de Carnaval
    Nome de navio pirata
