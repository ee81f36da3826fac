### Parlour in French. This catalogue is model-written. See docs/translating.md.
### It says tu, and gives no player a gender. No-break spaces go before : ; ! ? and inside « ».

## first

language-name = Français
language-locale = fr
needs-javascript = Parlour a besoin de JavaScript.
page-title = Parlour · Jeux de mots
tagline = Des jeux de mots pour toute la famille.
your-name = Ton prénom
name-first = Écris d’abord ton prénom.
code-first = Écris d’abord le code du salon.
player = Anonyme
create-room = Créer un salon
play-bot = Défier le robot
how-to-play = Comment jouer
room-code = Code du salon
join = Rejoindre
invited = Viens jouer !
room = Salon
continue-as = Continuer en tant que { $name }
or-someone-new = Ou entre sous un autre nom :
back-to-room = Retour au salon { $code }
leave-not-sent = Pas encore envoyé : le salon { $code } apprendra ton départ dès que tu seras en ligne.
big-screen = Grand écran
big-screen-help = Affiche un salon sur la télé ou en visio. L’écran ne prend pas de place et ne dévoile aucun secret.
watch = Regarder
just-watch = Juste regarder
home = Accueil
credits = Crédits
close = Fermer
loading = Chargement…
connecting = Connexion…
still-trying = Le serveur ne répond pas. On réessaie…
could-not-load = Une partie du site n’a pas chargé. Vérifie ta connexion, puis recharge.
reload = Recharger
play-here = Jouer ici
dark-theme = Thème sombre
sound = Son
language = Langue
label = { $label } : { $text }
cdf-name = Le Petit Bac
cdf-blurb = Une lettre, des catégories, et la course au mot que personne n’aura.
chain-name = Chaîne de mots
chain-blurb = Commence là où finit le mot d’avant.

## rest

# The room

lobby = Salle d’attente
players = À table
seats-taken = { $taken } sur { $most }
you = toi
someone = Quelqu’un qui est parti
host = Hôte
ready = Peut commencer
not-ready = Se prépare
reconnecting = Reconnexion
called = Appel en cours
away = Pas là
seat-asleep = En veille
wins =
    { $n ->
        [one] { $n } victoire
       *[other] { $n } victoires
    }
call = Appeler
call-player = Appeler { $name }
remove = Retirer
remove-player = Retirer { $name }
remove-rule = On ne peut pas retirer quelqu’un qui est prêt.
remove-rule-in-play = En partie, on ne peut retirer que les absents, et pas pendant un vote.
add-bot = Ajouter un robot
run-without-playing = Je mène la partie sans jouer
not-playing = Ne joue pas
show-all = Tout afficher ({ $n })
show-fewer = Afficher moins
and-more = et { $n } de plus
easy = Facile
medium = Moyen
hard = Difficile
easy-bot = Robot facile
medium-bot = Robot moyen
hard-bot = Robot difficile
bot-name-minnow = Sardine
bot-name-beagle = Teckel
bot-name-lynx = Lynx
watchers =
    { $n ->
        [one] { $n } écran regarde
       *[other] { $n } écrans regardent
    }
invite = Inviter
invite-text = Viens jouer sur Parlour !
invite-link = Lien d’invitation
copy-link = Copier le lien
copied = Copié
copy-failed = Copie impossible
share = Partager
qr-code = Code QR
scan-to-return = Scanne pour revenir
scan-to-join = Scanne pour jouer
open-big-screen = Ouvrir le grand écran
game = Jeu
room-language = Langue des réponses
other-language = Autre langue
settings = Réglages
change-settings = Modifier les réglages
see-settings = Voir les réglages
host-decides = C’est l’hôte qui choisit les réglages.
done = Terminé
start = Lancer la partie
im-ready = On peut y aller
play-again = Rejouer
wait-for-me = Attendez-moi
waiting-for = On attend { $names }
waiting-for-many = On attend { $n } personnes
host-will-start = On attend que l’hôte lance la partie
starts-when-ready = La partie commence dès que tout le monde est prêt.
standing-in = L’hôte n’est pas là, tu peux prendre le relais.
chat = Discussion
unread =
    { $n ->
        [one] { $n } non lu
       *[other] { $n } non lus
    }
message = Message
send = Envoyer
no-chat = Personne n’a encore rien dit.
menu = Menu
leave = Quitter le salon
leave-warning = Tu perdras ta place et ton score.
end-game = Arrêter la partie
end-warning = La partie s’arrêtera pour tout le monde.
sure = Oui, je confirme
cancel = Annuler
offline = Connexion perdue. Reconnexion…
no-answer = Le serveur ne répond pas. On attend…
not-sent = Pas encore envoyé
not-sent-help = Pas encore envoyé. Ça partira dès que possible.
asleep = En veille. Touche l’écran pour reprendre.
asleep-title = Cet écran est en veille
asleep-help = Personne n’y a touché depuis un moment : il ne suit plus le salon. La partie a peut-être continué. Ta place est gardée.
still-there = Tu es toujours là ? La table t’attend.
you-are-away = La table croit que tu n’es plus là.
im-here = Je suis là
tap-to-write = Touche ici : { $start }…
knock-title = Toc, toc !
knock-waiting = Une partie est en cours. L’hôte peut te faire entrer, ou te rendre ta place si tu en avais une.
knock-full = Le salon est plein. Tu auras la prochaine place libre.
knock-refused = L’hôte ne t’a pas ouvert. Réessaie à la fin de la partie.
knock-by = { $name } frappe à la porte
knock-answer = Répondre
knock-let-in = Faire entrer à une nouvelle place
knock-give-seat = Lui donner la place et les points de { $name }
knock-seat-soon = La place de { $name } pourra être rendue dans moins d’une minute, dès que son absence sera constatée.
knock-turn-away = Pas maintenant
time-left = Temps restant
time-up = Temps écoulé ! Un instant…
seconds-left =
    { $n ->
        [one] Encore { $n } seconde
       *[other] Encore { $n } secondes
    }
winner = { $name } gagne !
winners = { $names } gagnent ex æquo !
many-winners = { $n } personnes gagnent ex æquo !
stopped = La partie a été écourtée
results = Résultats
place = Rang
your-place = Tu es à la place { $place } sur { $of }.
player-column = Nom
points = Points
share-result = Partager le résultat
look-up = Chercher « { $word } »
quoted = « { $text } »
voted-in = admis par une table
community-words = Les mots admis par d’autres tables comptent
community-words-off = Les mots votés par d’autres tables ne comptent pas.

# Votes

votes = Votes
vote = Vote
vote-protest = On accepte « { $word } » ?
vote-protest-meant = On accepte « { $word } » pour « { $meant } » ?
vote-challenge = On raye « { $word } » ?
vote-merge = « { $word } » et « { $other } », c’est pareil ?
vote-split = Est-ce que ce sont des réponses différentes : { $pair } ?
vote-asks = { $name } demande
vote-yes = Oui
vote-no = Non
vote-abstain = Sans avis
vote-threshold = Il faut plus de deux fois plus de Oui que de Non.
vote-conceding = Personne d’autre ne peut voter : à toi de céder ou non.
vote-voted =
    { $n ->
        [one] { $n } vote sur { $of }
       *[other] { $n } votes sur { $of }
    }
vote-more = Encore { $n } à voter
vote-still-open = Encore { $n } en cours
vote-accepted = Ça compte pour cette manche
vote-kept = Ça compte, et ça part au dictionnaire communautaire
vote-struck = Rayé
vote-merged = C’est pareil
vote-parted = Différentes
vote-failed = Rien ne change
vote-unopposed = personne d’autre à consulter
vote-count = { $yes } oui, { $no } non
vote-players = { $n } personnes

# Categories

category-animal = Animal
category-food = Aliment ou plat
category-fruit = Fruit
category-vegetable = Légume
category-drink = Boisson
category-chocolate = Chocolat ou bonbon
category-boy-name = Prénom de garçon
category-girl-name = Prénom de fille
category-country = Pays
category-city = Ville
category-river = Fleuve ou rivière
category-colour = Couleur
category-job = Métier
category-sport = Sport
category-body-part = Partie du corps
category-plant = Plante
category-clothing = Vêtement
category-instrument = Instrument
category-vehicle = Véhicule
category-first-name = Prénom
category-fruit-or-vegetable = Fruit ou légume
category-bird = Oiseau
category-fish = Poisson
category-insect = Insecte
category-dog-breed = Race de chien
category-tree = Arbre
category-flower = Fleur
category-herb-or-spice = Herbe ou épice
category-dessert = Dessert
category-cheese = Fromage
category-tool = Outil
category-kitchen-utensil = Ustensile de cuisine
category-appliance = Appareil ménager
category-furniture = Meuble
category-toy = Jouet
category-weapon = Arme
category-boat = Bateau
category-footwear = Chaussure
category-fabric = Tissu
category-cosmetics = Cosmétique
category-gemstone = Pierre précieuse
category-metal = Métal
category-chemical-element = Élément chimique
category-shape = Forme
category-landform = Relief
category-weather = Météo
category-building = Bâtiment
category-disease = Maladie
category-crime = Crime ou délit
category-emotion = Émotion
category-relative = Membre de la famille
category-school-subject = Matière scolaire
category-language = Langue
category-capital = Capitale
category-us-state = État des États-Unis
category-currency = Monnaie
category-dance = Danse
category-music-genre = Genre musical
category-hobby = Loisir
category-board-game = Jeu de société
category-car-make = Marque de voiture
category-film = Film
category-tv-show = Émission ou série
category-book = Livre
category-video-game = Jeu vidéo
category-cartoon-character = Personnage de dessin animé
category-superhero = Super-héros
category-brand = Marque
category-band = Groupe ou artiste
category-famous-person = Célébrité
category-football-club = Club de football

# Cat Dog Fish

cdf-rules =
    La roue choisit une lettre. Remplis chaque case avec un mot qui commence par cette lettre. Peu importent les accents.
    Une réponse que personne d’autre n’a rapporte le plus, en général 10 points. Une réponse en commun rapporte moins, en général 5. Une case vide ne coûte rien.
    Remplis toute ta feuille et appuie sur Fini : les autres n’ont plus que quelques secondes. À zéro, tout ce qui est dans tes cases compte.
    Ta réponse est refusée ? Défends-la ! Tu peux aussi contester une réponse, ou dire que deux réponses reviennent au même. La table vote, et il faut plus de deux fois plus de Oui que de Non.
    Un mot défendu avec succès est retenu pour les prochaines parties. Le meilleur total après la dernière manche l’emporte.
cdf-round = Manche { $n } sur { $of }
cdf-letter-is = C’est la lettre { $letter }
cdf-spinning = La roue tourne…
cdf-sheet = Ta feuille
cdf-done = Fini
cdf-handed-in = Feuille rendue. On attend les autres…
cdf-pencils-down = Posez les crayons !
cdf-finished = { $name } a fini !
cdf-done-count =
    { $n ->
        [one] { $n } sur { $of } a fini
       *[other] { $n } sur { $of } ont fini
    }
cdf-writing = écrit
cdf-is-done = a fini
cdf-next-round-for-you = Tu joueras dès la prochaine manche.
cdf-running = Tu animes cette partie, donc tu n’as pas de feuille.
cdf-next-game-for-you = C’est la dernière manche : tu joueras à la prochaine partie.
cdf-no-countdown = Ta dernière feuille était surtout refusée : cette fois, ton « Fini » ne lancera pas le compte à rebours.
cdf-void-round = Annuler la manche
cdf-void-warning = Toutes les feuilles sont effacées, personne ne marque, et la roue tourne à nouveau.
cdf-voided = { $name } a annulé la manche : tout le monde repart avec une nouvelle lettre.
cdf-answers = Les réponses
cdf-you-scored =
    { $points ->
        [one] Tu marques { $points } point cette manche.
       *[other] Tu marques { $points } points cette manche.
    }
cdf-tap-a-word = Touche un mot pour voir qui l’a écrit, ou pour le contester.
cdf-skip-answers = Aller au classement
cdf-standings = Classement
cdf-only-one = Unique !
cdf-snap = Pareil !
cdf-not-counted = Ne compte pas
cdf-wrote = a écrit « { $text } »
cdf-read-as = lu comme « { $word } »
cdf-points = points
cdf-hint = Ceci aurait compté :
cdf-unreachable = Le dictionnaire communautaire était injoignable : seules les listes officielles ont servi pour cette manche.
cdf-never-sent = Ceci n’est pas arrivé au serveur avant la fin de la manche et n’a pas été compté : { $answers }.
cdf-protest = Défendre
cdf-protest-answer = Défendre « { $word } »
cdf-protest-help = Tu penses que ça compte ? Les autres vont voter.
cdf-protest-alone = Personne d’autre ne vote : ça comptera pour cette manche, sans être gardé.
cdf-ballot-waits = Un vote t’attend
cdf-meant = Je voulais dire (facultatif)
cdf-ask-table = Demander à la table
cdf-question = Contester
cdf-question-answer = Contester « { $word } »
cdf-challenge = Ça ne devrait pas compter
cdf-same-as = Pareil que « { $word } »
cdf-or-merge = Est-ce au fond la même réponse qu’une autre ?
cdf-pick-answer = Choisis une réponse…
cdf-or-split = Des réponses différentes ont-elles été confondues ?
cdf-differs = « { $word } », c’est autre chose
cdf-next = Manche suivante
cdf-see-results = Voir les résultats
cdf-move-on = Ne pas attendre
cdf-moving-on = La suite dans { $seconds }…
cdf-letters-played = Lettres jouées
cdf-categories = Catégories
cdf-no-list = sans liste
cdf-lists-note = Les catégories avec une liste de mots sont corrigées pour toi. Dans les tiennes, toute réponse avec la bonne lettre compte, sauf si la table la raye.
cdf-sets = Sélections toutes prêtes
cdf-classic = Classique
cdf-children = Enfants
cdf-geography = Géographie
cdf-food = À boire et à manger
cdf-shuffle = Au hasard
cdf-with-lists = En ajouter une avec liste
cdf-library = En ajouter une rigolote
cdf-switch-lists = Désactiver une liste de mots
cdf-use-list = Utiliser la liste : { $category }
cdf-own-categories = Cherche, écris la tienne, ou colle une liste
cdf-add = Ajouter
cdf-add-category = Ajouter { $category }
cdf-remove-category = Retirer { $category }
cdf-nature = Nature
cdf-pop-culture = Culture pop
cdf-open-note = Pour { $categories }, une réponse absente de la liste compte aussi.
cdf-preview = Ce que devient ton texte
cdf-uses-list = utilise la liste { $list }
cdf-on-sheet = déjà sur la feuille
cdf-skip-repeat = ignorée : en double
cdf-skip-too-long = ignorée : trop longue, raccourcis-la
cdf-heading-skipped = Le titre « { $text } » est ignoré.
cdf-split-commas = La virgule sépare les catégories
cdf-paste-too-many = Cela fait { $n } catégories, pour { $most } au plus par feuille. Retires-en.
cdf-paste-no-room = Une feuille en contient { $most }, il n’y a donc pas assez de place. Tu peux la remplacer.
cdf-replace = Remplacer la feuille
cdf-own-lists = Utiliser ta propre liste de mots
cdf-own-list-for = Ta liste pour { $category }
cdf-own-list-help = Seuls ces mots compteront, { $most } au plus. Les autres ne voient pas la liste, et cet appareil la garde pour la prochaine fois.
cdf-words = Mots : lignes, virgules ou colonne
cdf-upload = Importer un fichier .txt ou .csv
cdf-not-text = « { $name } » n’est pas du texte brut. Ouvre-le, copie la colonne de mots et colle-la ici.
cdf-file-too-large = « { $name } » est trop gros. Copie seulement la colonne de mots et colle-la ici.
cdf-skip-heading = Ignorer « { $text } », c’est un titre
cdf-column = Colonne des mots
cdf-every-column = Toutes
cdf-word-count =
    { $n ->
        [one] { $n } mot :
       *[other] { $n } mots :
    }
cdf-repeats = (doublons ignorés : { $n })
cdf-word-too-long = « { $word } » est trop long pour une réponse. Raccourcis-le ou retire-le.
cdf-too-many-words = Cela fait { $n } mots, pour { $most } au plus par liste. Retires-en.
cdf-use-words = Utiliser cette liste
cdf-remove-list = Retirer la liste
cdf-hosts-list = la liste de l’hôte
cdf-on-own-list = dans la liste de l’hôte
cdf-not-on-own-list = pas dans la liste de l’hôte
cdf-beyond-list = nouveau pour nous, la table décide
cdf-only-a-letter = juste une lettre, pas un mot
cdf-doubtful = C’est un mot ?
cdf-doubtful-help = ça compte, mais ce mot nous est inconnu
cdf-thin = { $category } : presque aucune réponse en { $letters }.
cdf-rounds = Manches
cdf-round-seconds = Secondes par manche
cdf-countdown-seconds = Secondes restantes après « Fini » (0 pour désactiver)
cdf-unique-points = Points pour une réponse unique
cdf-shared-points = Points pour une réponse en commun
cdf-penalty-points = Pénalité pour une mauvaise réponse
cdf-letters = Lettres sur la roue
cdf-repeat-letters = Une lettre peut ressortir
cdf-forgive-typos = Pardonner les petites fautes de frappe
cdf-latecomers = Accueillir les retardataires entre les manches
cdf-pace =
    { $rounds ->
        [one] { $rounds } manche de { $seconds } secondes.
       *[other] { $rounds } manches de { $seconds } secondes.
    }
cdf-scoring =
    { $unique ->
        [one] { $unique } point par réponse unique, { $shared } sinon.
       *[other] { $unique } points par réponse unique, { $shared } sinon.
    }
cdf-penalty = Une mauvaise réponse en coûte { $points }.
cdf-typos-off = Les fautes de frappe ne sont pas pardonnées.
cdf-table-judges = Sans liste de mots, c’est la table qui juge : { $categories }.
cdf-table-judges-all = Il n’y a pas de listes de mots : la table juge tout.
cdf-bots-need-lists = Sans liste, les robots écrivent peu, ou rien.
verdict-empty = case vide
verdict-official = liste officielle
verdict-community = admis par une table
verdict-unlisted-category = sans liste, la table décide
verdict-unknown = pas dans la liste
verdict-wrong-letter = mauvaise lettre
verdict-struck = rayé

# The word chain

chain-rules =
    À tour de rôle, ajoutez un mot. Il commence par la dernière lettre du mot d’avant : chat, tigre, escargot.
    En vietnamien, il a au moins deux syllabes et commence par la dernière syllabe : học sinh, sinh nhật, nhật ký.
    Il doit être dans la liste et ne pas avoir déjà servi. S’il est refusé, réessaie tant que ton chrono tourne.
    Si ton temps est écoulé, tu sors du jeu. La dernière personne en lice gagne. Les points, c’est pour la gloire.
    Joue un mot que rien ne peut suivre, et tu gagnes à la fin du chrono suivant. Tu te crois dans une impasse ? Dis-le : se tromper ne coûte rien.
    Après la partie, tu peux défendre un mot que la liste ne connaissait pas.
chain-any-word = Tous les mots
chain-your-turn = À toi !
chain-turn-of = { $name } joue
chain-start-with = Commence par
chain-your-word = Ton mot
chain-not-yet = Attends ton tour
chain-turn-order = Ordre de jeu
chain-play = Jouer
chain-did-you-mean = Jouer « { $word } »
chain-claim = C’est une impasse
chain-resign = Abandonner
chain-resign-warning = Tu sortiras de cette partie.
chain-out = hors jeu
chain-still-in = encore en jeu
chain-sitting-out = Tu n’étais pas là au départ : tu joueras à la prochaine partie.
chain-offline-rule = Après { $seconds } secondes hors ligne pendant le tour des autres, tu sors de la partie.
chain-player-out = { $name } : { $why }
chain-you-are-out = Tu es hors jeu
chain-could-have-played = Tu aurais pu jouer :
chain-nothing-playable = Aucun mot n’était possible.
chain = La chaîne
chain-length =
    { $n ->
        [one] { $n } mot
       *[other] { $n } mots
    }
chain-opening = Mot de départ
chain-base = mot
chain-bonus = chaîne
chain-syllables = longueur
chain-speed = vitesse
chain-scarcity = rareté
chain-protest-help = La liste ne connaissait pas ces mots que tu as tentés. Elle aurait dû ?
chain-protest-alone = Un mot n’est gardé que si une autre personne vote pour.
chain-not-kept = Pas gardé pour les prochaines parties
chain-protest = Défendre « { $word } »
chain-words = Liste de mots
chain-turn-seconds = Secondes par tour
chain-pace = { $seconds } secondes par tour.
chain-long-game = Partie longue
chain-long-game-help = Les mots presque sans suite sont refusés, pour que la partie dure.
chain-with-bots = Quand un robot joue
chain-always = Toujours
chain-never = Jamais
chain-long-always = Partie longue : toujours.
chain-long-with-bots = Partie longue : quand un robot joue.
chain-refused = « { $word } » a été refusé.
word-verdict-ok = « { $word } » est bon.
word-verdict-too-short = « { $word } » est trop court. Essaie un mot plus long.
word-verdict-not-in-dictionary = « { $word } » n’est pas dans la liste. Essaie autre chose ; tu pourras le défendre après la partie.
word-verdict-wrong-link = « { $word } » ne s’enchaîne pas. Regarde par quoi il faut commencer.
word-verdict-already-used = « { $word } » a déjà été joué. Essaie autre chose.
word-verdict-dead-opening = « { $word } » ne peut pas ouvrir la partie : rien ne le suit.
word-verdict-too-few-replies = « { $word } » laisse trop peu de suites pour une partie longue. Essaie autre chose.
word-verdict-community-unreachable = « { $word } » n’est pas dans la liste officielle, et le dictionnaire communautaire ne répond pas. Réessaie.
ending-time-out = temps écoulé
ending-dead-end = dans une impasse
ending-no-move = aucun mot trouvé
ending-resigned = abandon
ending-away = absence trop longue
ending-left = départ du salon

# Refusals

not-understood = Le serveur n’a pas compris. Recharge la page et réessaie.
refusal-wrong-version = Parlour a été mis à jour. Recharge la page pour continuer.
refusal-malformed = { not-understood }
refusal-unknown-command = { not-understood }
refusal-frame-too-large = C’est trop long à envoyer. Raccourcis et réessaie.
refusal-unavailable = Le serveur a un souci. Réessaie dans un instant.
refusal-room-from-newer-release = Ce salon vient d’une version plus récente de Parlour. Crée un nouveau salon.
refusal-too-fast = Pas si vite ! Attends un instant et réessaie.
refusal-too-many-rooms = Trop de salons ont été créés depuis ce réseau. Attends une minute.
refusal-too-many-guesses = Trop de codes erronés sont venus de ce réseau. Attends une minute.
refusal-bad-code = Ce n’est pas un code de salon. Vérifie ses six lettres et chiffres.
refusal-bad-token = La clé du salon est abîmée dans ce navigateur. Rejoins-le à nouveau.
refusal-no-such-room = Aucun salon n’a ce code. Vérifie-le, ou crée un salon.
refusal-room-full = Le salon est plein. Demande une place à l’hôte, ou regarde la partie.
refusal-game-running = Une partie est en cours. Réessaie à la fin.
refusal-name-blank = Le nom ne peut pas être vide. Écris une lettre ou deux.
refusal-name-too-long = Ce nom est trop long : { $most } caractères au plus.
refusal-not-seated = Tu n’as plus de place dans ce salon. Rejoins-le à nouveau.
refusal-kicked = L’hôte a retiré ta place du salon. Tu peux revenir.
refusal-seat-taken-over = Ta place est ouverte dans un autre onglet. Joue là-bas, ou ramène-la ici.
refusal-too-many-watchers = Trop d’écrans regardent. Fermes-en un et réessaie.
refusal-not-owner = C’est réservé à l’hôte. Demande-lui.
refusal-too-few-players = Il manque du monde. Invite quelqu’un ou ajoute un robot.
refusal-too-many-players = Il y a trop de monde pour ce jeu. Libère d’abord des places.
refusal-not-all-ready = Tout le monde n’est pas prêt. Patiente, ou appelle les autres.
refusal-not-all-connected = Quelqu’un est hors ligne. Patiente, ou libère sa place.
refusal-no-such-seat = Cette personne est déjà partie.
refusal-cannot-kick-owner = On ne peut pas retirer l’hôte.
refusal-cannot-kick-ready = On ne peut pas retirer une personne prête. Demande-lui de partir.
refusal-cannot-kick-playing = En cours de partie, on ne peut retirer qu’une personne absente. Appelle-la d’abord.
refusal-cannot-call = Personne ne l’attend : inutile de l’appeler.
refusal-chat-blank = Écris d’abord un message.
refusal-chat-too-long = Ce message est trop long. Envoie-le en deux fois.
refusal-seat-in-use = Cette place est occupée : on ne peut pas la donner.
refusal-no-categories = Il faut au moins une catégorie. Ajoutes-en une avant de retirer celle-ci.
refusal-too-many-categories = Une feuille contient { $most } catégories au plus. Retires-en d’abord.
refusal-category-blank = Une catégorie ne peut pas être vide. Donne-lui un nom.
refusal-category-too-long = Le nom d’une catégorie est trop long. Raccourcis-le.
refusal-category-repeated = Cette catégorie est déjà sur la feuille. Choisis-en une autre.
refusal-bad-round-count = Choisis entre { $least } et { $most } manches.
refusal-bad-round-length = Choisis une manche de { $least } à { $most } secondes.
refusal-bad-points = Choisis entre { $least } et { $most } points.
refusal-bad-countdown = Choisis un compte à rebours de { $least } à { $most } secondes.
refusal-bad-letters = Il faut de { $least } à { $most } lettres différentes sur la roue.
refusal-too-few-letters = Il y a plus de manches que de lettres. Ajoute des lettres, autorise les répétitions ou joue moins de manches.
refusal-setting-locked = Ce réglage ne change pas en cours de partie. Attends la fin.
refusal-bad-turn-length = Choisis un tour de { $least } à { $most } secondes.
refusal-unknown-list = Cette liste n’est pas proposée. Choisis-en une autre.
refusal-unknown-language = Cette langue n’est pas proposée. Choisis-en une autre.
refusal-own-list-too-long = Cette liste est trop longue. Retire des mots.
refusal-own-list-incomplete = Ta liste n’est pas arrivée en entier. Ouvre-la dans les réglages et réessaie.
refusal-no-game = Aucune partie en cours. Lances-en une depuis la salle d’attente.
refusal-wrong-game = C’était pour une partie précédente. Continue celle-ci.
refusal-not-playing = Tu ne joues pas cette fois. Regarde en attendant d’entrer en jeu.
refusal-too-late = Trop tard : le jeu avait déjà avancé.
refusal-too-early = Pas encore. Attends un instant et réessaie.
refusal-answer-too-long = Cette réponse est trop longue. Raccourcis-la.
refusal-wrong-sheet-size = Ta feuille ne correspond pas à cette manche. Recharge la page.
refusal-sheet-locked = Ta feuille est déjà rendue. Attends les réponses.
refusal-vote-open = Un vote est en cours. Attends qu’il se termine.
refusal-no-such-answer = Cette réponse n’existe pas. Choisis-en une autre.
refusal-not-rejected = Cette réponse n’a pas été refusée : inutile de la défendre.
refusal-not-accepted = Cette réponse ne compte déjà pas. Choisis-en une qui compte.
refusal-already-same = Ces deux réponses comptent déjà comme une seule.
refusal-already-moved = La question a déjà été posée à la table, et on ne vote qu’une fois.
refusal-out-of-motions = Tu as perdu trop de votes pour en lancer un autre. Attends la prochaine manche.
refusal-too-many-motions = Cette manche a eu son compte de votes. On continue.
refusal-meant-wrong-letter = Le mot que tu voulais doit commencer par la lettre de la manche.
refusal-nobody-to-vote = Personne n’est là pour voter. Réessaie quand quelqu’un revient.
refusal-no-such-motion = Ce vote n’existe plus. On continue.
refusal-not-a-voter = C’est aux autres de décider.
refusal-already-voted = Tu as déjà voté. Attends les autres.
refusal-vote-closed = Le vote s’est terminé avant l’arrivée de ta voix.
refusal-nothing-to-split = Cette réponse n’a été regroupée avec aucune autre orthographe : il n’y a rien à séparer.
refusal-not-your-turn = Ce n’est pas encore à toi. Garde ton mot pour ton tour.
refusal-not-a-dead-end = Ce n’est pas une impasse : il reste un mot. Cherche encore !
refusal-no-fair-opening = Cette liste n’a pas de mot de départ équitable. Choisis-en une autre.

# Credits

credits-intro = Les listes de mots et les polices de Parlour viennent de ces personnes et de ces projets.
credits-font-licences = Licences des polices
credits-ours = Les listes sont complétées par des ajouts écrits par un modèle d’IA : bonbons, plats, boissons, métiers, sports, véhicules, etc. Les liens de recherche mènent au Wiktionnaire. Le code et les dessins de Parlour sont sous licence MIT.
credits-translations = Les textes de ce site sont écrits par un modèle d’IA, dans toutes les langues.
credits-categories = La plupart des catégories
credits-translated = Catégories et mots hors de l’anglais
credits-first-names = Prénoms
credits-cities = Villes
credits-countries = Pays
credits-english = Mots anglais
credits-german = Mots allemands
credits-french = Mots français
credits-spanish = Mots espagnols
credits-portuguese = Mots portugais
credits-vietnamese = Mots vietnamiens
credits-vietnamese-chain = Mots vietnamiens, pour la chaîne de mots seulement
credits-spelling = Vérification de l’orthographe espagnole et portugaise
credits-names-jobs-colours = Prénoms, métiers et couleurs
credits-avoided = Mots que les robots évitent
credits-frequency = La fréquence des mots, d’après Google Books Ngrams, Wikipédia, OpenSubtitles, ParaCrawl, le Leeds Internet Corpus et SUBTLEX
credits-handwriting = L’écriture manuscrite
credits-print = Les caractères d’imprimerie

## prompts

prompts =
    Dans le frigo
    Une excuse pour un retard
    Ça colle
    Un personnage de BD
    À la plage
    Un nom pour un animal
    Ça vole
    Sur une pizza
    Dans un cartable
    Un super-pouvoir
    C’est rond
    Un film
    Une chanson
    Un livre
    Une star ou un groupe
    Un personnage historique
    Un méchant de fiction
    Dans un conte de fées
    C’est froid
    C’est chaud
    Ça fait du bruit
    Ça sent mauvais
    C’est doux
    Ça pique ou ça coupe
    C’est jaune
    C’est vert
    Ça fait peur
    Ça coûte cher
    C’est gratuit
    Plus petit qu’une pièce
    Plus gros qu’un bus
    Dans la salle de bains
    Dans la cuisine
    Dans le jardin
    Sous le lit
    Chez Mamie
    Dans l’espace
    Sous la mer
    À la ferme
    À un mariage
    À la boulangerie
    À l’hôpital
    Dans la valise
    Pour une île déserte
    Un cadeau raté
    Un vœu d’anniversaire
    Une corvée
    Un loisir
    Un jouet
    Un jeu
    Un outil
    Une matière scolaire
    Une émotion
    Un compliment
    Un vilain défaut
    Une cachette
    Un parfum de glace
    Un fromage
    Ça se perd
    Ça se collectionne
    Ça roule
    Ça marche à piles
    Ça va par deux
    C’est fragile
    À faire quand il pleut
    Un mot de la météo
    Un déguisement
    Un nom de bateau pirate
