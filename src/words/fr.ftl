### French. Glossary / Glossaire
###
### cell = cellule (libre) · foundation = fondation · column = colonne · run = suite
### table, deal = donne (the playing surface = le tapis) · board = tableau · game = partie · move = coup
### home = la fondation; to go or send home = monter; to come back = redescendre
### suit = famille · colour = couleur · parent = support · streak = série
### clean win = victoire sans aide · par = le par · puzzle = problème · rating = cote
### Tour = le Tour · club book = carnet du club · practice = entraînement · review = analyse
### solver = solveur · coach = conseiller · bookmark = repère · Outlook lamp = voyant Pronostic
### Hint = Indice · Undo = Annuler · Redo = Rétablir · Restart = Rejouer · Rewind = Revenir · Finish = Terminer
###
### CARD: "nom" (as de pique), "le" (l’as de pique).
### PILE: "nom" (colonne 3), "le" (la colonne 3), "en" (en colonne 3, sur la fondation de pique).

## The language

language-name = Français
language-tag = fr
sentence-gap = {" "}
list-gap = ,{" "}
first-of-month = 1er

## Names

card = { $case ->
    [le] { card-article }
   *[nom] {""}
  }{ $rank ->
    [1] as
    [2] deux
    [3] trois
    [4] quatre
    [5] cinq
    [6] six
    [7] sept
    [8] huit
    [9] neuf
    [10] dix
    [11] valet
    [12] dame
   *[13] roi
  } de { suit }
card-article = { $rank ->
    [1] l’
    [12] la{" "}
   *[other] le{" "}
  }
suit = { $suit ->
    [0] trèfle
    [1] carreau
    [2] cœur
   *[3] pique
  }
pile = { $case ->
    [le] la { pile-name }
    [en] { $pile ->
        [foundation] sur la
       *[other] en
      } { pile-name }
   *[nom] { pile-name }
  }
pile-name = { $pile ->
    [column] colonne { $name }
    [cell] cellule { $name }
   *[foundation] fondation de { suit }
  }
quoted = « { $text } »
count-moves = { $moves ->
    [one] { $moves } coup
   *[other] { $moves } coups
  }
count-games = { $games ->
    [one] { $games } partie
   *[other] { $games } parties
  }
count-cards = { $cards ->
    [one] { $cards } carte
   *[other] { $cards } cartes
  }
count-won = { $won ->
    [one] { $won } victoire
   *[other] { $won } victoires
  }
count-lost = { $lost ->
    [one] { $lost } défaite
   *[other] { $lost } défaites
  }

game = { $game ->
   *[freecell] FreeCell
    [bakers] Baker’s Game
    [eight-off] Eight Off
    [seahaven] Seahaven Towers
    [forecell] ForeCell
  }

count-cells = { $cells ->
    [0] aucune cellule
    [one] { $cells } cellule
   *[other] { $cells } cellules
  }
short-game = { $game ->
   *[freecell] FreeCell
    [bakers] Baker’s
    [eight-off] Eight Off
    [seahaven] Seahaven
    [forecell] ForeCell
  }
variant = { $hasOwnCells ->
    [true] { short-game }
   *[false] { $game ->
        [freecell] {""}
       *[other] { short-game }{" "}
      }{ $cells ->
        [one] { $cells } cellule
       *[other] { $cells } cellules
      }
  }

table-variant = { $name } { $deal }
table-classic = Donne { $deal }
table-easy = Facile { $deal }
table-hard = Difficile { $deal }
table-evening = Soir du { $date }
table-shuffle = Mélange
table-board = Donne perso

kind-classic = Classique
kind-easy = Facile
kind-hard = Difficile
kind-evening = Soir
kind-shuffle = Mélange
kind-all = Tout
grade-easy = Facile
grade-medium = Moyen
grade-tough = Corsé
grade-expert = Expert
grade-lesson = Leçon
grades = Niveau et par
grades-text = Le niveau dit à quelle fréquence des joueurs simulés gagnent la donne. Toutes sont gagnables, avec les mêmes règles.
grades-easy = Un débutant gagne le plus souvent
grades-medium = La donne ordinaire, qui demande un peu de réflexion
grades-tough = Il faut un plan
grades-expert = Le dixième le plus dur des donnes
grades-par = Le par est le nombre de coups d’une victoire courte de l’ordinateur. Peu l’égalent, et une victoire compte quelle que soit sa longueur.
par = par{"\u00a0"}{ $par }

## The table

game-name = Golden Thread FreeCell
club-name = Golden Thread
game-short-name = FreeCell
game-description = Le FreeCell où chaque donne est gagnable et où chaque indice mène à la victoire.
start-needs-script = FreeCell a besoin de JavaScript.
start-old = Ce navigateur est trop ancien pour le jeu. Il faut Safari 16.4, Chrome ou Edge 111, Firefox 115, ou une version plus récente.
start-unfetched = Une partie du jeu n’a pas pu être chargée. Vérifiez la connexion, puis réessayez. Vos parties sont en sûreté.
start-slow = Le jeu met du temps à se charger. Patientez encore un peu.
screens-coming = Chargement de l’écran…
start-failed = Les cartes n’ont pas pu être mises en place : c’est un défaut du jeu. Vos parties sont en sûreté.
inlay-motto = { $game ->
   *[freecell] FREECELL
    [bakers] BAKER’S GAME
    [eight-off] EIGHT OFF
    [seahaven] SEAHAVEN TOWERS
    [forecell] FORECELL
  }
inlay-reminder = { $onlyKingsFill ->
    [true]
      Descendez par famille.
      Colonne vide : un roi.
   *[false] Descendez par famille.
  }
inlay-cells = CELLULES
inlay-foundations = FONDATIONS

control-menu = Menu
control-new = Nouvelle
control-restart = Rejouer
control-hint = Indice
control-undo = Annuler
control-redo = Rétablir
control-resume = Reprendre
control-stop = Arrêter
control-clear = Désélectionner
control-instead = Jouer la { $deal }
control-finish = Terminer
control-rewind = Revenir
control-one-card = Une seule carte
welcome-guide = Vous débutez ?
welcome-guide-note = Apprenez en une partie
veteran = Déjà l’habitude ?
welcome-veteran-note = Retrouvez vos habitudes
control-rules = Les règles
control-leave-guide = Quitter le guide
control-show = Voir la solution
control-retry = Réessayer
control-update = Mettre à jour
control-backup = Reprendre la copie
control-table-only = Jouer la donne
control-answer = Répondre
control-lesson = Analyser la partie
control-learn = En savoir plus
control-skip = Passer
control-again = Réessayer
control-next = Suivant
control-solution = Solution
control-play-out = Finir la partie
control-with-key = { $label } ({ $key })

plate-pause = Pause
plate-choose = { $table }. Choisir une autre donne par son numéro
plate-estimate = cote env. { $rating }
plate-private = Privé
plate-moves = { $moves ->
    [one] coup
   *[other] coups
  }

lamp-title = Indique si cette position est encore gagnable (O)
lamp-label = Pronostic : { $light }
light-off = Pronostic
light-winnable = Gagnable
light-lost = Perdu
light-unknown = Pas sûr
light-thinking = Calcul…
light-won = Gagné
light-error = Erreur

## What a screen reader hears of the cards

twin-cards = Cartes. Les flèches choisissent une carte. Entrée la prend, et Entrée de nouveau la pose.
twin-pile = { $isFoundation ->
    [true] Fondation de { suit }
   *[false] { CAP(PILE($pile)) }
  }
twin-pile-with-cards = { twin-pile } : { $cards }
twin-target = { $isTarget ->
    [true] , coup permis
   *[false] {""}
  }
twin-empty = Vide{ twin-target }
twin-card = { CAP(CARD($card)) }{ $isFrozen ->
    [true] , ne pourra jamais bouger
   *[false] {""}
  }{ twin-target }
twin-face-down = Face cachée

## Why a move is refused

refusal-none-safe = Aucune carte ne peut encore monter sans risque.
refusal-by-hand-only = Dans un problème, chaque coup compte : montez chaque carte vous-même.
refusal-on-ladder = Sur l’Échelle, il n’y a pas d’aide. Seul un geste raté peut être annulé, et seulement aussitôt.
refusal-puzzle-over = Il n’y a plus de coup à jouer dans ce problème.
refusal-no-free-cell = Aucune cellule n’est libre.
refusal-empty = { CAP(PILE($pile, case: "le")) } est vide.
refusal-not-a-king = Seul un roi peut occuper une colonne vide.
refusal-no-such-pile = Cette donne n’a pas de { PILE($pile) }.
refusal-cell-taken = { CAP(PILE($pile, case: "le")) } est occupée.
refusal-buried = { CAP(CARD($card, case: "le")) } est sous d’autres cartes.
refusal-same-pile = { CAP(CARD($card, case: "le")) } y est déjà.
refusal-not-next = { CAP(CARD($card, case: "le")) } ne peut pas encore monter.
refusal-one-at-a-time = Cellules et fondations ne prennent qu’une carte à la fois.
refusal-nowhere = { CAP(CARD($card, case: "le")) } ne peut aller nulle part.
refusal-no-fit = { CAP(CARD($card, case: "le")) } ne va pas sur { CARD($parent, case: "le") }{ $buildsBySuit ->
    [true] {"\u00a0"}: les colonnes descendent par famille
   *[false] {""}
  }.
refusal-too-few = { CAP(PILE($pile, case: "le")) } ne contient pas { count-cards }.
refusal-too-long = Pour l’instant, vous ne pouvez y déplacer { $limit ->
    [1] qu’une carte
    [one] que { $limit } carte
   *[other] que { $limit } cartes
  }, et cette suite en compte { $length }.
refusal-rule-no-fit = Les colonnes descendent en alternant les couleurs.
refusal-rule-buried = Déplacez d’abord les cartes qui sont dessus.
refusal-rule-not-next = Chaque famille monte dans l’ordre, à partir de l’as.
refusal-rule-too-long = Chaque cellule libre permet d’en déplacer plus.

## The status line

status-dealt = { $table }{ $moves ->
    [0] {"\u00a0"}: les cartes sont distribuées
   *[other] , après { count-moves }
  }{ $isPrivate ->
    [true] , en mode privé
   *[false] {""}
  }.
status-practice = C’est un entraînement.
status-evening-won = Vous avez déjà gagné cette donne, et la victoire reste acquise. Cet essai compte comme une autre partie.
status-left-guide = À vous de jouer. Cette donne est un entraînement et ne compte pas au carnet.
status-welcome = Montez toutes les cartes, de l’as au roi. Touchez une carte, ou faites-la glisser.
status-keys = Les flèches choisissent une carte, Entrée la prend, et « ? » liste les touches.
status-redo-plays = « Rétablir » permet d’en rejouer les coups.
status-put-aside = La partie « { $table } » est mise de côté. Le menu permet de la reprendre.
status-resumed = Retour à la partie « { $table } ».
status-restarted = Retour au départ. « Rétablir » rejoue vos coups.
status-puzzle-restarted = Retour au départ.
status-retried = { $table } : nouvel essai. Le précédent garde son résultat.
status-put-back = Carte reposée.
status-slip = Annulé. Un doigt qui glisse ne compte pas comme une aide.
status-bookmarked = Le repère est posé.
status-unmarked = Le repère est retiré.
status-jumped = Retour au repère.
status-paused = En pause.
status-play-on = À vous de jouer.
status-update = Une nouvelle version du jeu est prête.
status-ready = Il ne reste qu’à terminer.
status-lamp-lost = Pronostic : perdu.
status-all-home = Toutes les cartes sont montées.
status-won = Vous avez gagné en { $time } et { count-moves }.
status-storage-failed = Le stockage de ce navigateur est plein ou bloqué : les parties risquent de ne pas être enregistrées. Vous pouvez continuer à jouer.
status-caught-up = Cette partie a continué dans un autre onglet ou dans un fichier importé. Le tapis est à jour.
status-ended-elsewhere = { $outcome ->
    [won] Cette partie a été gagnée dans un autre onglet ou sur un autre appareil. Son résultat est au carnet.
   *[lost] Cette partie a été abandonnée dans un autre onglet ou sur un autre appareil. Son résultat est au carnet, et « Rejouer » lance un nouvel essai.
  }
status-carried-on = { $form ->
    [phone] Partie reprise de votre téléphone
    [tablet] Partie reprise de votre tablette
   *[desktop] Partie reprise de votre ordinateur
  }
status-carried-on-named = Partie reprise de { QUOTE($name) }
status-game-waiting = Une partie d’un autre appareil attend dans « { menu-aside } »
status-sync-asking = Votre carnet a été effacé sur un autre appareil. Ici, il est intact.
status-sync-closed = Le code a changé : cet appareil n’est plus lié. Il garde son carnet.
status-sync-full = Ce site n’a plus de place pour vos parties. Elles sont en sûreté ici.
status-erased = { $isPrivate ->
    [true] Les parties de cette visite sont effacées. Le carnet du club gardé par ce navigateur reste intact.
   *[false] Le carnet du club est effacé.
  }

run = { CARD($card, case: "le") }{ $others ->
    [0] {""}
    [one] {" "}et { $others } autre carte
   *[other] {" "}et { $others } autres cartes
  }
turn = { $place ->
    [home] { CARD($card, case: "le") } sur sa fondation
    [parent] { run } { PILE($to, case: "en") }, sur { CARD($parent, case: "le") }
   *[pile] { run } { PILE($to, case: "en") }
  }{ $followers ->
    [0] {""}
    [one] , puis { $followers } autre carte monte
   *[other] , puis { $followers } autres cartes montent
  }
status-moved = { CAP(turn) }.
status-redone = Rétabli : { turn }.
status-undone = Annulé : { $moves ->
    [1] { CARD($card, case: "le") } revient { PILE($from, case: "en") }
   *[other] { count-moves }
  }.

place-foundation = fondation
place-cell = cellule
status-held = Vous tenez { run }. Où poser : { $places }.
status-held-stuck = Vous tenez { run }. Aucune place ne convient.
status-typed = De { PILE($from, case: "le") } vers : { $places } ?
status-typed-stuck = Rien ne peut quitter { PILE($from, case: "le") }.

find-which-rank = Quelle valeur ? Tapez A, 2 à 9, T, J, Q ou K.
find-card = { CAP(CARD($card)) } : { $isHome ->
    [true] sur sa fondation
   *[false] { PILE($pile) }
  }.

report-lost-deal = La donne { $deal } est impossible à gagner{ $cells ->
    [3] {" "}avec trois cellules
   *[other] {""}
  } : c’est prouvé, elle n’est donc jamais distribuée. La suivante est la { $next }.
report-lost-variant = La donne « { $table } » est impossible à gagner : c’est prouvé, elle n’est donc jamais distribuée. Essayez la { $next }.
report-hopeless = Cette donne est impossible à gagner : c’est prouvé. C’est un entraînement, qui ne compte pas.
report-ended-before = { $outcome ->
    [won] Cette partie a déjà été gagnée, et son résultat est au carnet.
   *[lost] Cette partie a déjà été abandonnée, et son résultat est au carnet.
  }
report-unchecked = Le solveur n’a pas pu vérifier que cette donne est gagnable.
report-take-back = Cette donne ne se gagne qu’en redescendant une carte de sa fondation. Les listes qui l’interdisent la disent impossible.
report-unopened = Une erreur du jeu a empêché l’ouverture. Vos parties sont intactes.
report-no-game = Cette partie n’est pas dans le carnet de ce navigateur.
report-screens-failed = Cet écran n’a pas pu être chargé. Vérifiez la connexion, puis réessayez.

## The coach

with-run = { $isRun ->
    [true] , avec sa suite,
   *[false] {""}
  }
move = { CARD($card, case: "le") }{ with-run } { $place ->
    [home] sur sa fondation
    [parent] sur { CARD($parent, case: "le") }
   *[pile] { PILE($to, case: "en") }
  }

hint = Indice : { move }.
hint-next = Ensuite : { move }.
hint-at-stake = Arrêtez avant la fin, sinon cela compte comme une défaite.
hint-looking = Recherche d’un indice…
hint-unsure = Le solveur n’est pas sûr de cette position.
hint-promising = Il n’est pas sûr que l’on puisse gagner. Le plus prometteur : { move }.
solver-silent = Le solveur n’a pas démarré et ne peut donc pas juger cette position. « Indice » le relance.
solver-error = Le solveur s’est arrêté sur une erreur : c’est un défaut du jeu. Vous pouvez continuer, et « Indice » le relance.

solver-awaited = Le solveur n’a pas démarré et ne peut donc pas répondre. Un nouvel essai est en cours.

goal-card = { $moves ->
    [1] {""}
   *[other] But : monter { CARD($card, case: "le") } en { count-moves }.
  }
goal-far = Cela paiera plus tard.
goal-column = { $moves ->
    [1] Cela vide une colonne.
   *[other] But : vider une colonne en { count-moves }.
  }
goal-cell = { $moves ->
    [1] Cela libère une cellule.
   *[other] But : libérer une cellule en { count-moves }.
  }
plan-card = Plan : monter { CARD($card, case: "le") }
plan-column = Plan : vider une colonne
plan-cell = Plan : libérer une cellule
plan-length = { count-moves }
plan-heard = { $title }.
plan-move = { $number } : { move }.
role-goes-home = Atteint le but.
role-empties = Vide la colonne.
role-frees-cell = Libère une cellule.
role-comes-back = Redescend de sa fondation.
role-makes-place = Fait une place pour { CARD($card, case: "le") }.
role-uncovers = Dégage { CARD($card, case: "le") }.
role-uncovers-place = Dégage { CARD($card, case: "le") } pour { CARD($child, case: "le") }.
role-digs = Creuse vers { CARD($card, case: "le") }.
role-frees = Libère { $cards }.
role-lets-follow = Permet de jouer ensuite { CARD($card, case: "le") }.

to-cell = cellule
to-home = monte
to-space = vide
to-others = +{ $others }

loss-stuck = Il ne reste aucun coup permis.
loss-proved = Cette position est perdue : on ne peut plus gagner.
loss-card = { $isAfterMove ->
    [true] Après ce coup, { CARD($card, case: "le") }
   *[false] { CAP(CARD($card, case: "le")) }
  } ne pourra jamais { $isTrapped ->
    [true] être { RANK($card) ->
        [12] dégagée
       *[other] dégagé
      }
   *[false] monter
  }.
loss-trap = Cette carte est sous { CARD($trap, case: "le") }, qui ne pourra jamais bouger.
loss-never-uncovered = Quoi que l’on joue, cette carte ne sera jamais dégagée.
loss-too-late = Cette carte n’est jamais libre une fois { CARD($before, case: "le") } sur sa fondation.
loss-no-room = { $lacks ->
    [cell] Aucune cellule ne pourra jamais être libérée.
    [column] Aucune colonne ne pourra jamais être vidée.
   *[both] On ne pourra plus vider ni cellule ni colonne.
  }
loss-none-home = Plus aucune carte ne pourra jamais monter.
loss-reach = Au mieux, les fondations atteignent { $cards }.
loss-reach-card = { CARD($card, case: "le") }
loss-frozen = Ne bougera plus jamais
harm-last-cell = Ce coup occupe la dernière cellule libre.
harm-one-cell-left = Ce coup ne laisse qu’une cellule libre.
harm-last-space = Ce coup occupe la dernière colonne vide.
harm-buries = Ce coup enterre davantage { CARD($card, case: "le") }.
harm-covers = Ce coup recouvre { CARD($card, case: "le") }, une place pour { CARD($trap, case: "le") }.
harm-removes = Ce coup retire { CARD($card, case: "le") }, une place pour { CARD($trap, case: "le") }.
loss-go-back = Choisissez « Revenir », « Annuler » ou « Rejouer ».
loss-ladder = L’ascension s’arrête ici. Abandonnez, et le conseiller vous montrera pourquoi.
loss-deal-again = Lancez une nouvelle partie.

rewind-looking = Recherche du coup perdant…
rewind-found = Retour à la dernière position gagnable. Le coup perdant : { move }.
rewind-fatal = Coup perdant : { move }.
rewind-saving = { $moves ->
    [one] Coup gagnant
   *[other] Coups gagnants
  }
rewind-saving-heard = { rewind-saving } : { $list }.
rewind-proved = Retour à la dernière position prouvée gagnable. Le solveur n’est pas sûr des coups qui viennent juste après.
rewind-never = Retour au départ. Cette donne n’a jamais été gagnable.
rewind-unsure = Retour au départ. Le solveur n’est pas sûr que la donne soit gagnable.

## The guided game

lesson-count = { $step } sur { $steps }.
lesson-by-key = Maj+Entrée joue le coup.
lesson-goal = Le but est de monter toutes les cartes sur les fondations, de l’as au roi. Touchez l’as de pique, ou cliquez dessus.
lesson-build-up = Chaque famille monte dans l’ordre : le deux de pique peut donc suivre. Touchez-le.
lesson-build-down = Les colonnes descendent en alternant les couleurs. Touchez le neuf rouge, ou faites-le glisser sur le dix noir.
lesson-cell = Une cellule libre accueille une carte, n’importe laquelle. Mettez-y le six de cœur pour dégager le quatre.
lesson-pair = Posez maintenant le deux de carreau sur le trois de trèfle.
lesson-run = Des cartes en ordre forment une suite, qui se déplace d’un bloc. Touchez le trois de trèfle pour poser les deux cartes sur le quatre.
lesson-queen = Videz à présent toute une colonne. D’abord la dame de carreau, sur le roi.
lesson-jack = Le valet de pique suit la dame.
lesson-full-cells = Faute de neuf noir, le huit de carreau va en cellule. Plus les cellules sont pleines, plus les suites que vous déplacez d’un bloc sont courtes.
lesson-clear = Posez le valet de cœur sur la dame de pique, et la colonne est vide.
lesson-space = Une colonne vide accepte toute carte ou suite, et vaut mieux qu’une cellule. Mettez-y le roi de trèfle, avec sa suite.
lesson-farewell = Vous connaissez tous les coups. Dégagez maintenant les autres as. « Indice » vous montre la voie, et « Annuler » reprend un coup.
lesson-own-way = Vous avez trouvé votre propre chemin, et le fil repart d’ici.
lesson-way-back = « Annuler » vous ramène au guide.
lesson-own-farewell = Vous avez compris. Dégagez maintenant les as, et montez chaque famille. « Indice » vous montre la voie, et « Annuler » reprend un coup.

## Review

review = Analyse
review-note = Vos coups commentés
review-warning = Avant la fin de la partie, cela compte comme une aide
review-slider = Coup
review-back = Reculer d’un coup
review-forward = Avancer d’un coup
review-play = Lecture
review-pause = Pause
review-play-on = Reprendre d’ici
review-close = Fermer l’analyse
review-first = Au début
review-last = À la fin
review-next-key = Coup clé suivant
review-previous-key = Coup clé précédent
review-expand = Voir tous les coups
review-start = Le départ.
review-step = Coup { $step } sur { $steps }. { CAP(move) }.
review-side-step = Coup { $step }, hors de la partie jouée. { CAP(move) }.
review-next = Ensuite : { move }.
review-place = { $step } sur { $steps }
review-thinking = Calcul…
review-to-win = { $moves ->
    [0] Toutes les cartes sont montées.
   *[other] On peut encore gagner en { count-moves }.
  }
review-winnable = On peut encore gagner.
review-lost = Perdu.
wins-of-moves = { $wins ->
    [one] { $wins } coup
   *[other] { $wins } coups
  } sur { $moves }
review-safety = { $isSure ->
    [true] {""}
   *[false] {"Au moins "}
  }{ wins-of-moves } { $wins ->
    [one] préserve
   *[other] préservent
  } la victoire.
review-best = Plus court chemin connu : { move }.
review-fatal = Le coup { $step } a fait perdre la partie.
review-only = Le coup { $step } était le seul à préserver la victoire.
review-costly = Le coup { $step } a allongé de { $cost ->
    [one] { $cost } coup
   *[other] { $cost } coups
  } la plus courte victoire connue.
preview-winnable = { CAP(move) } : ce coup préserve la victoire.
preview-wins-in = { CAP(move) } : victoire en { count-moves }.
preview-lost = { CAP(move) } : ce coup perd.
preview-unknown = { CAP(move) } : le solveur n’est pas sûr.
preview-thinking = { CAP(move) } : calcul…

graph = Graphique
graph-chances = Chances
graph-chances-note = une estimation
graph-proved-lost = Perte prouvée
graph-stretch = { $isOne ->
    [true] Coup { $first }
   *[false] Coups { $first } à { $last }
  }
bar-summary = Bilan
bar-bookmarks = Repères
bar-share = Partager
bar-moves = Coups
bar-back = Reculer
bar-forward = Avancer
graph-safety = Sécurité
graph-safety-note = Part des coups encore gagnants
graph-length = Coups pour gagner
graph-length-note = La plus courte victoire connue
graph-deal = Départ
graph-lost = Perdu

moves = Vos coups
moves-row = Coup { $step } : { move }.
moves-earlier = Coups précédents
moves-later = Coups suivants
moves-seconds = { $seconds } s
moves-took = Joué en { $seconds ->
    [one] { $seconds } seconde
   *[other] { $seconds } secondes
  }.
moves-undone = Essayé puis annulé
moves-tried = Essayé ici
mark-fatal = Coup perdant
mark-only = Seul coup
mark-costly = Coût : { $cost }
mark-bookmark = Repère

options = Coups possibles
options-count = { $wins } sur { $moves } { $wins ->
    [one] gagne
   *[other] gagnent
  }
options-none = Il ne reste aucun coup permis.
option-wins-in = gagne en { $moves }
option-winnable = gagne
option-lost = perd
option-unknown = pas sûr
option-thinking = calcul…

summary = Bilan
summary-working = Analyse de la partie…
summary-unknown = Sans le solveur, on ne sait pas où cette partie s’est jouée.
turning-untouched = Aucun coup n’a été joué.
turning-never = Cette donne était impossible à gagner dès le départ.
turning-unsure = Le solveur n’est pas sûr du moment où cette partie s’est jouée.
turning-fatal = La partie s’est jouée au coup { $step }, où { wins-of-moves } { $wins ->
    [one] gagnait
   *[other] gagnaient
  } encore.
turning-narrow = Le moment le plus délicat a été le coup { $step }, où { wins-of-moves } { $wins ->
    [one] préservait
   *[other] préservaient
  } la victoire.
turning-safe = La victoire n’a jamais été en danger : tous les coups possibles la préservaient.
summary-decided = Après le coup { $step }, les cartes n’avaient plus qu’à monter.
summary-open = La partie est encore gagnable.
habit-stranding-advice = Avant de creuser, comptez les cartes qui gênent et voyez où chacune ira ensuite.
habit-chasing = Dépenser de la place pour une carte que rien ne suit
habit-chasing-advice = Avant de dépenser de la place pour une petite carte, regardez où est la suivante de sa famille.
habit-parking = Dépenser de la place pour une carte qui a un support
habit-parking-advice = Avant de prendre une cellule ou une colonne vide, cherchez un support libre, ou presque.
habit-early-parking = Remplir une cellule trop tôt
habit-early-parking-advice = Laissez une carte en place tant que la déplacer ne rapporte rien.
habit-rushing = Monter une carte dont d’autres ont encore besoin
habit-rushing-advice = Avant de monter une carte, regardez où sont les deux qui se posent dessus.
habit-burying = Recouvrir la carte qu’une fondation attend
habit-burying-advice = Regardez si une colonne cache de petites cartes avant d’y construire.
habit-spoiling = Ôter à une autre carte la place qu’il lui faut
habit-spoiling-advice = Avant de ranger ou de couvrir une carte, voyez quelle autre pourrait s’y poser.
habit-pinning = Construire sur des cartes qui doivent d’abord bouger
habit-pinning-advice = Avant de construire sur une carte ou une suite, demandez-vous si elle doit d’abord bouger.
habit-stranding = Creuser sans pouvoir ressortir des cellules
habit-squandering = Donner la dernière place à la mauvaise carte
habit-squandering-advice = Avant de remplir une colonne vide ou la dernière cellule, comparez ce que chaque carte y rapporterait.
habit-missing-column = Négliger une colonne qui peut être vidée
habit-missing-column-advice = Avant de choisir un coup, voyez si une colonne peut être vidée.
habit-wrong-column = Creuser dans la mauvaise colonne
habit-wrong-column-advice = Creusez là où les cartes qui gênent ont une place, même si une autre semble plus proche.
habit-hurrying = Dépenser de la place alors qu’un coup est gratuit
habit-hurrying-advice = Avant de dépenser de la place, voyez où mènent les coups qui n’en coûtent pas.
habit-keeping-parked = Laisser des cartes dans les cellules
habit-keeping-parked-advice = Quand les cellules se remplissent, cherchez les supports qui permettront de les vider.
habit-giving-up = Abandonner une partie encore gagnable
habit-giving-up-advice = Avant d’abandonner, essayez sur chaque colonne chaque suite et chaque carte des cellules ou des fondations.

## Puzzles

puzzles = Problèmes
puzzles-play = Problème suivant
puzzles-solved = sans aide, sur { $all }
puzzles-number = Numéro du problème
puzzles-open = Ouvrir
puzzles-day = Problème du jour
puzzles-day-note = { $date }, { $isSolved ->
    [true] résolu
   *[false] le même pour tous
  }
puzzles-day-share = Partager le problème du jour
puzzles-day-lines = { $isSolved ->
    [true] J’ai résolu le problème de FreeCell du { $date }. Et vous ?
   *[false] Saurez-vous résoudre le problème de FreeCell du { $date } ?
  }
rating-note = Les cotes sont estimées d’après les solutions de chaque problème, et non d’après les résultats des joueurs.
rating-history = Sur { $count ->
    [one] votre dernier problème
   *[other] vos { $count } derniers problèmes
  }, votre cote est passée de { $first } à { $last }
own = Tirés de vos parties
own-due = { $count ->
    [one] { $count } partie perdue
   *[other] { $count } parties perdues
  } à corriger
own-waiting = { $count ->
    [one] { $count } revient
   *[other] { $count } reviennent
  } d’ici { $days } jours
own-none = Le tournant d’une partie perdue revient ici
puzzle-numbered = Problème { $number }
puzzle-lesson = Leçon { $number }
puzzle-posed = { $name }. { $task }.
task-card = Montez { CARD($card, case: "le") } en { count-moves }
task-column = Videz une colonne en { count-moves }
puzzle-left = Encore { $left }
puzzle-is-solved = Résolu
puzzle-is-failed = Non résolu
puzzle-moves-left = Il reste { count-moves }.
puzzle-step = { $step } sur { $steps }
puzzle-your-rating = votre cote
puzzle-warm-up = Échauffement
puzzle-leave = Quitter le problème
puzzle-advice = Le conseiller
puzzle-judging = On vérifie que la donne est encore gagnable…
puzzle-unsure = Le solveur n’est pas sûr que cette donne soit gagnable : rien n’est donc compté.
puzzle-solved = Résolu.
puzzle-out-of-moves = Il ne reste plus de coups.
puzzle-no-way = À partir d’ici, on ne peut plus y arriver à temps.
puzzle-lost = Ce coup fait perdre la partie.
puzzle-met-but-lost = Le but est atteint, mais la partie est perdue.
puzzle-slip = L’erreur est au coup { $step } : { move }.
puzzle-gain = { $usedUndo ->
    [true] Après un retour en arrière, le gain est réduit de moitié : votre
   *[false] Votre
  } cote { $change ->
    [0] reste à
   *[other] monte de { $change } et passe à
  } { $rating }.
puzzle-loss = Votre cote baisse de { $change } et passe à { $rating }.
puzzle-unrated-hint = Avec un indice, la cote ne change pas.
puzzle-unrated-first = Le premier ne compte pas pour votre cote. Les suivants, si.
puzzle-unrated-again = Un problème ne compte pour la cote que la première fois.
puzzle-unrated-retry = Seul le premier essai compte pour la cote.
puzzle-lesson-progress = { $left ->
    [0] C’était la dernière position de cette leçon.
    [one] Encore une position sur la même idée.
   *[other] Encore { $left } positions sur la même idée.
  }
puzzle-course-done = C’était la dernière leçon. Place aux problèmes.

themes = Travailler un thème
theme-count = { $solved } sur { $tried }
form-strong = Point fort
form-weak = À travailler
theme-digging = Dégager une carte
theme-digging-note = Placez tout ce qui la recouvre
theme-digging-point = Chaque carte gênante avait sa place, dans le bon ordre.
theme-column = Vider une colonne
theme-column-note = La plus courte n’est pas toujours la plus rapide
theme-column-point = Une colonne vide double la suite que vous pouvez déplacer.
theme-run = Une suite par les cellules
theme-run-note = Comptez les places avant de les remplir
theme-run-point = La suite avait besoin de toute la place disponible.
theme-room = Faire de la place
theme-room-note = Videz une cellule, puis réutilisez-la
theme-room-point = Une carte devait quitter sa cellule au bon moment.
theme-parent = Choisir le bon support
theme-parent-note = Deux cartes possibles, une seule convient
theme-parent-point = Une carte avait deux supports, et un seul convenait.
theme-hold-back = Retenir une carte
theme-hold-back-note = Elle peut monter, mais elle sert ici
theme-hold-back-point = Une carte qui pouvait monter devait servir de support.
theme-take-back = Reprendre une carte
theme-take-back-note = Une carte montée peut redescendre
theme-take-back-point = Une carte devait redescendre de sa fondation.
theme-trap = Éviter un piège
theme-trap-note = Un des chemins vers le but fait perdre
theme-trap-point = Un autre chemin vers le but aurait fait perdre la partie.

## The course

learn = Apprendre FreeCell
learn-all = de la leçon
learn-title = { $number }. { $title }
learn-next = Jouer la leçon { $number }
learn-play = { $done ->
    [0] Essayer la leçon { $number }
    [one] Leçon { $number } : { $done } résolu sur { $all }
   *[other] Leçon { $number } : { $done } résolus sur { $all }
  }
course-home = Monter les cartes
course-home-tip = Chaque famille monte sur sa fondation dans l’ordre, en partant de l’as. Quand vient le tour d’une carte, touchez-la pour la monter.
course-build = Ranger en descendant
course-build-tip = Une carte se pose sur la carte immédiatement supérieure, de couleur opposée. Déplacez celles qui gênent.
course-cells = Les cellules libres
course-cells-tip = Une carte sans place dans une colonne peut attendre en cellule. Gardez les cellules pour ces cartes-là.
course-cells-text = Gardez des cellules libres. Avant d’en occuper une, sachez comment la carte en sortira.
course-runs = Les suites
course-runs-tip = Des cartes en ordre se déplacent d’un bloc : autant que de cellules libres, plus une, et le double avec une colonne vide en réserve.
course-spaces = Les colonnes vides
course-spaces-tip = Cherchez la colonne dont chaque carte peut se poser ailleurs.
course-spaces-text = Cherchez à vider une colonne, puis mettez-y une carte forte qui servira de support.
course-room = Faire de la place
course-room-tip = Quand les cellules manquent, cherchez-y une carte qui a sa place dans une colonne.
course-room-text = Une cellule n’est que prêtée. Dès que sa carte a un support, posez-la dessus : la cellule pourra resservir.
course-parent = Le bon support
course-parent-tip = Ici, une carte a deux supports. Duquel aurez-vous encore besoin ? Faites glisser la carte, ou touchez-la de nouveau pour essayer l’autre.
course-parent-text = Sauf le roi, chaque carte a deux supports où se poser. Celui que vous recouvrez est bloqué, avec tout ce qui est dessous : recouvrez donc le moins utile.
course-hold-back = Retenir une carte
course-hold-back-tip = Ici, une carte pourrait monter tout de suite. Laissez-la : une autre doit se poser dessus.
course-hold-back-text = Ne montez pas une famille trop vite. Ses petites cartes peuvent encore servir de support. Une carte monte sans risque quand les deux qui pourraient se poser dessus sont déjà montées.
course-take-back = Reprendre une carte
course-take-back-tip = Un support dont vous avez besoin est déjà monté. Faites-le glisser hors de sa fondation.
course-take-back-text = La carte du dessus d’une fondation peut redescendre en colonne ou en cellule. Cela coûte un coup, mais peut offrir à une carte sa seule place.
course-look-ahead = Voir plus loin
course-look-ahead-tip = Les chemins vers ce but ne laissent pas tous une partie gagnable. Avant de jouer, voyez ce que vous pourrez faire ensuite.
course-look-ahead-text =
    Regardez avant de jouer. Repérez les as et les deux, et prévoyez comment les atteindre.
    Chaque donne distribuée est gagnable, et « Annuler » ne coûte rien. Dans l’impasse ? « Indice » montre un coup gagnant. Le voyant « Pronostic » dit si vous pouvez encore gagner, et « Revenir » vous ramène là où c’était possible.

## Bookmarks

bookmarks = Repères
bookmarks-note = Marquez cette position pour y revenir
bookmarks-name = Un nom, si vous voulez
bookmarks-add = Marquer cette position
bookmarks-none-yet = Jouez un coup, et vous pourrez marquer la position pour y revenir.
bookmarks-place = { $moves ->
    [0] Départ
   *[other] Coup { $moves }
  }
bookmarks-rename = Nom du repère « { $place } »
bookmarks-jump = Aller au repère « { $place } »
bookmarks-remove = Retirer le repère « { $place } »

## What is wrong with a board, a move, a link or a file

lines = { $isOneLine ->
    [true] Ligne { $first }
   *[false] Lignes { $first } à { $last }
  }
table-range = Les donnes vont de 1 à { $highest }.
fault-too-large = Le texte dépasse 1 Mo, bien plus que tout tableau ou toute solution.
fault-too-many-lines = Le texte dépasse { $most } lignes, bien plus que tout tableau ou toute solution.
fault-no-number = Il manque le numéro de la donne. { table-range }
fault-not-a-number = { QUOTE($text) } n’est pas un numéro de donne. { table-range }
fault-no-such-table = Il n’y a pas de donne { QUOTE($text) }. { table-range }
fault-other-deal = { QUOTE($text) } est une donne propre à { $program } : aucune donne d’ici n’a ces cartes. Collez plutôt les cartes elles-mêmes.
fault-no-such-puzzle = Il n’y a pas de problème numéro { QUOTE($text) }. Les problèmes vont de 1 à { $highest }.
fault-no-such-lesson = Il n’y a pas de leçon { QUOTE($text) }. Les leçons vont de 1 à { $highest }.
fault-no-such-theme = Il n’y a pas de thème { QUOTE($text) }. Les thèmes sont : { $themes }.
fault-not-a-card = Ligne { $line } : { QUOTE($text) } n’est pas une carte.
fault-no-cards = Aucune carte trouvée. Un tableau s’écrit en huit lignes comme « JD KD 2S 4C ».
fault-doubled = Ligne { $line } : { $code } ({ CARD($card) }) figure deux fois, la première à la ligne { $first }.
fault-missing = { lines } : { missing-cards }
missing-cards = { $count ->
    [1] il manque { $codes } ({ CARD($card) }).
   *[other] il manque { $codes }{ $more ->
        [0] {""}
        [one] {" "}et { $more } autre carte
       *[other] {" "}et { $more } autres cartes
      }.
  }
fault-column-count = { $count ->
    [0] Le texte ne contient aucune colonne
    [1] La ligne { $first } contient 1 colonne
   *[other] Les lignes { $first } à { $last } contiennent { $count } colonnes
  }, alors qu’un tableau en a { $columns }. { $count ->
    [10] Pour Seahaven Towers, commencez par la ligne « Game: seahaven ».{" "}
   *[other] {""}
  }Notez une colonne vide par un deux-points. Si les lignes sont des rangées, commencez chacune par « Row » et notez chaque vide par un tiret.
fault-two-readings = Les lignes { $first } à { $last } peuvent se lire de deux façons. Commencez chaque ligne par un deux-points si c’est une colonne. Si c’est une rangée, commencez-la par « Row » et notez chaque vide par un tiret.
fault-loose-rows = Les rangées des lignes { $first } à { $last } ne forment pas { $columns } colonnes. Donnez { $columns } places à chaque rangée, et notez chaque vide par un tiret.
fault-no-such-game = Il n’y a pas de jeu { QUOTE($text) }. Les jeux sont : { $games }.
fault-not-a-cell-count = { QUOTE($text) } n’est pas un nombre de cellules.
fault-cell-count = { game } compte { $fewest ->
    [0] de 0 à { $most }
   *[other] { $most }
  } cellules, et non { $cells }.
fault-cells-overfull = Ligne { $line } : pas assez de place pour { count-cards } avec { $cells ->
    [one] { $cells } cellule
   *[other] { $cells } cellules
  }.
fault-eight-cells = La ligne { $line } a huit cellules. Commencez par une ligne qui nomme le jeu, comme « Game: eight-off » ou « Cells: 8 ».
fault-illegal-move = Le coup { $step }, { QUOTE($text) }, n’est pas permis.
fault-not-a-move = Le coup { $step }, { QUOTE($text) }, est illisible. Un coup s’écrit avec un départ et une arrivée, comme 2h, 3a ou 52, et une remarque se met entre parenthèses.
fault-no-moves = Aucun coup trouvé. Les coups s’écrivent comme 2h, 3a ou 52.
fault-no-table = Aucun tableau ni numéro de donne trouvé. Collez huit colonnes de cartes, ou un numéro comme #617 et ses coups.
fault-two-numbers = La donne pourrait être la { $first } ou la { $second }. Ne collez que la bonne, avec ses coups s’il y en a.
fault-kpat-save = C’est une partie enregistrée par KPat, dont les coups sont illisibles ici. Si c’est du FreeCell, collez #{ $deal } pour la jouer depuis le début.
fault-nothing-to-watch = Il n’y a aucun coup à regarder. Collez une solution après le tableau ou le numéro.
fault-not-a-date = { QUOTE($text) } n’est pas une date. Écrivez l’année, le mois, puis le jour : 2026-12-25.
fault-garbled-link = Le lien est coupé ou abîmé à { QUOTE($text) }.
fault-no-such-mode = Il n’y a pas de mode { QUOTE($text) }. Les modes sont : { $modes }.
fault-no-such-screen = Il n’y a pas d’écran { QUOTE($text) }. Les écrans sont : { $screens }.
fault-too-many-moves = Le lien dépasse { $most } coups, bien plus que toute partie.
fault-moves-without-table = Le lien contient des coups, mais ni donne ni tableau pour les jouer.
fault-cut-off-challenge = Le lien de ce défi est coupé ou abîmé. Demandez qu’on vous le renvoie en entier.
fault-false-challenge = Les coups de ce défi ne gagnent pas la donne : il n’y a donc rien à battre.
fault-cut-off-game = Le lien de cette partie est coupé ou abîmé. Renvoyez-le en entier depuis l’autre appareil.
fault-code-length = Un code compte { $length } lettres et chiffres, et celui-ci en a { $count }.
fault-code-character = Ce code est mal saisi : aucun code ne contient { QUOTE($text) }.
fault-code-mistyped = Ce code est mal saisi. Vérifiez-le groupe par groupe.
fault-code-for-circle = C’est une invitation à un cercle, ou une faute de frappe. Pour rejoindre un cercle, passez par Amis.
fault-code-for-devices = Ce code lie des appareils à un carnet, ou comporte une faute. Ce n’est pas une invitation à un cercle.
fault-list-empty = Aucun numéro de donne trouvé. Écrivez-les ainsi : 1-3000, 3002, ou un par ligne.
fault-list-binary = Ce n’est pas un fichier texte. Enregistrez la feuille en CSV, ou copiez sa colonne et collez-la ici.
fault-list-encoding = Certains mots de cette feuille sont illisibles. Enregistrez-la en « CSV UTF-8 », ou copiez ses cellules et collez-les ici.
fault-list-comma = Ligne { $line } : { QUOTE($text) } peut signifier { QUOTE($one) } ou { QUOTE($two) }. Retirez la virgule, ou faites-la suivre d’un espace.
fault-list-backward = Ligne { $line } : l’intervalle { QUOTE($text) } est à l’envers.
fault-not-a-count = { QUOTE($text) } n’est pas un nombre de parties.
fault-played-alone = Indiquez aussi les parties gagnées ou les parties perdues.
fault-totals-disagree = Les parties gagnées et perdues doivent donner le total des parties jouées. Deux des trois nombres suffisent.
fault-streak-over-wins = Une série ne peut pas dépasser le nombre de parties gagnées.
fault-streak-over-best = La série en cours ne peut pas dépasser la meilleure.
fault-file-too-large = Ce fichier dépasse 500 Mo : c’est trop pour un carnet du club.
fault-file-empty = Ce fichier est vide.
fault-file-damaged = Ce carnet du club est incomplet ou abîmé. Exportez-le de nouveau.
fault-file-foreign = Ce fichier n’est pas un carnet du club.
fault-file-newer = Ce carnet du club vient d’une version plus récente du jeu. Mettez d’abord le jeu à jour.
fault-false-win = Une victoire est annoncée, mais les coups n’y mènent pas.

## The lobby

lobby-standing = { $standing ->
    [fresh] À vous de jouer
    [over] Terminée
    [open] Sur le tapis
   *[playing] En cours
  }
lobby-continue = Continuer
lobby-progress = { $time } · { count-moves }
choose-any = Une donne au hasard
lobby-learn = Apprendre
box-freecell = Moins de cellules
lobby-evening-note = { $streak ->
    [0] La même pour tous aujourd’hui
    [1] La même pour tous aujourd’hui
   *[other] Celle du jour · { $streak } de suite
  }
lobby-evening-won = Gagnée ce soir.
lobby-tour-note = { $won } sur { $all } gagnées
lobby-rating = Cote { $rating }
lobby-puzzles-note = En quelques coups
choose = Choisir une partie
choose-note = Tous niveaux, toutes règles
choose-any-note = L’une des { $all } donnes classiques
choose-number-note = Tapez le numéro d’une donne
choose-shuffle-note = Une donne que personne n’a jouée
other-rules = Autres règles
box-hard = FreeCell Difficile
box-freecell-note = Ou plus
box-bakers-note = Par famille
box-eight-off-note = Huit cellules
box-seahaven-note = Dix colonnes
box-forecell-note = Cellules pleines
close = Fermer
menu = Menu
menu-private = Menu, en mode privé
menu-aside = Mises de côté
menu-aside-count = { menu-aside } ({ $games })
menu-aside-none = Aucune autre partie n’attend.
menu-resume = Reprendre { $table }
menu-progress = { count-moves }, { $time }{ $isPractice ->
    [true] , entraînement
   *[false] {""}
  }
menu-give-up = Abandonner
menu-give-up-table = Abandonner « { $table } »
box-hard-note = Trois cellules
menu-evening = Donne du soir
menu-this-game = Cette partie
menu-show-note = Regardez jouer le solveur
menu-show-warning = Si le solveur termine, c’est une défaite
menu-club = Le club
menu-book = Carnet du club
menu-book-note = Statistiques
menu-code-licences = Licences du code
menu-art-licences = Licences des images
menu-full-screen = Plein écran
menu-leave-full-screen = Quitter le plein écran
menu-go-private = Mode privé
menu-go-private-note = Rien n’est enregistré. Votre partie vous attend ici
menu-leave-private = Quitter le mode privé
menu-leave-private-note = Les parties de cette visite seront effacées

family-cells = Nombre de cellules pour { game }
cells-note = Combien ? Moins il y en a, plus c’est dur, et toute donne distribuée est gagnable.
family-reminder = { $buildsBySuit ->
    [true] Descendez par famille.
   *[false] Descendez en alternant les couleurs.
  }{ $onlyKingsFill ->
    [true] {" "}Les colonnes vides sont réservées aux rois.
   *[false] {""}
  }

## Settings

settings = Réglages
setting-language = Langue
language-auto = Celle du navigateur
report-no-language = Cette langue n’a pas pu être chargée. Vérifiez la connexion, puis choisissez-la de nouveau.
settings-room = Salon
settings-cards = Cartes
settings-motion = Animations et son
settings-visit = Cette visite
room-green = Club vert
room-night = Salon de nuit
room-linen = Salon de lin
room-claret = Salon bordeaux
room-claret-feat = Gagnez 10 fois sans aide
room-harbour = Salon du port
room-harbour-feat = Gagnez 25 donnes du Tour
room-observatory = Observatoire
room-observatory-feat = Atteignez l’échelon 5 de l’Échelle
room-plum = Salon prune
room-plum-feat = Obtenez la médaille d’un mois au calendrier
room-locked = { $name } : { backs-progress }
setting-followsSystem = Nuit automatique
setting-followsSystem-note = Le salon de nuit, quand l’appareil est en mode sombre
setting-face = Face des cartes
face-house = Maison
face-jumbo = Géante
face-minimal = Épurée
setting-cascade = Cascade
cascade-any = Variable
cascade-wheel = Roue
cascade-bounce = Rebonds
cascade-fountain = Fontaine
cascade-ribbon = Ruban
settings-play = Jeu
setting-windowsHabits = Comme sous Windows
setting-windowsHabits-note = Un clic pour prendre, un pour poser, double-clic pour une cellule, et les cartes sans risque montent
setting-lightsNextCards = Éclairer les prochaines cartes
setting-lightsNextCards-note = Les quatre que les fondations attendent
setting-shadesBuried = Griser les cartes enterrées
setting-shadesBuried-note = Toutes, sauf les suites que l’on peut prendre
setting-hidesNarration = Masquer les commentaires
setting-hidesNarration-note = Les refus et les indices restent affichés
setting-tapSelects = Toucher pour choisir
setting-tapSelects-note = Touchez une carte, puis l’endroit où elle va
setting-sendsSafeHome = Monter les cartes sans risque
setting-sendsSafeHome-note = Dès qu’aucune autre ne peut en avoir besoin
setting-letterKeys = Raccourcis à une touche
setting-letterKeys-note = Tapez un coup comme 52, et Z pour annuler
setting-allowsUnchecked = Permettre les mélanges non vérifiés
setting-allowsUnchecked-note = Quelques-uns sont impossibles à gagner
setting-largeCards = Grandes cartes
setting-largeCards-note = Faites glisser le tapis de côté
setting-liesLow = Jeu à portée de pouce
setting-liesLow-note = Descend les cartes quand le téléphone est vertical
setting-leftHanded = Pour gauchers
setting-fourColours = Jeu à quatre couleurs
setting-hidesClock = Masquer le chrono
setting-hidesRace = Masquer la course
setting-hidesRace-note = Aucune barre ne montre où en étaient vos amis
setting-speed = Rythme des animations
setting-sound = Son
setting-volume = Volume
setting-vibrates = Vibration
setting-vibrates-note = Un petit choc quand la carte se pose, si le téléphone le permet
speed-slow = Lent
speed-normal = Normal
speed-fast = Rapide

## Questions

keep-playing = Continuer à jouer
leave = Quitter cette donne ?
leave-unfinished = La partie « { $table } » n’est pas terminée.
leave-practice = C’est un entraînement : vous n’y perdez rien.
leave-unstarted = Vous n’avez joué aucun coup vous-même : vous n’y perdez rien.
leave-loss = L’abandon compte comme une défaite{ $streak ->
    [0] {""}
    [one] {" "}et met fin à votre série d’une victoire
   *[other] {" "}et met fin à votre série de { $streak } victoires
  }.
leave-ladder = Partir compte comme une défaite, et met fin à votre ascension à l’échelon { $rung }.
leave-match = Vous perdez aussi le duel contre { $name }.
leave-confirm = Nouvelle partie

give-up = Abandonner « { $table } » ?
give-up-keep = La garder
give-up-confirm = Abandonner

show-me = Laisser jouer le solveur ?
show-me-stakes = Si le solveur termine la partie « { $table } », elle compte comme une défaite. Arrêtez-le à temps et vous pourrez encore gagner, mais sans record de temps ni de coups.
show-me-one = Pour ne jouer que l’indice, touchez la carte qui brille.
show-me-confirm = Le laisser jouer
outlook = Allumer le pronostic ?
outlook-text = Le voyant indique après chaque coup si vous pouvez encore gagner. La victoire ne sera donc pas « sans aide ». Il reste allumé aux parties suivantes, jusqu’à ce que vous l’éteigniez.
outlook-confirm = Allumer

## A table by number, or pasted

number = Choisir une donne
number-label = N° de donne
number-note = De 1 à { $highest }
number-deal = Distribuer
number-instead = Jouer la donne { $deal }

paste = Coller une partie
paste-label = Un tableau ou un numéro de donne,
paste-note = et ses coups si vous les avez
paste-links = Un défi, une invitation, une partie d’un autre appareil ou le code de vos appareils fonctionnent aussi ici.
paste-watch = Regarder
paste-play = Jouer

## Sharing

share = Partager
share-table = Lien vers la donne
share-table-note = Les mêmes cartes, depuis le départ
share-position = Lien vers la position
share-position-note = Les cartes telles qu’elles sont
share-replay = Lien pour revoir la partie
share-replay-note = Tous vos coups, à regarder
share-puzzle = Lien vers le problème
share-puzzle-note = Même position et même but, sans vos coups
share-step = Lien vers ce coup
share-step-note = Les coups jusqu’à celui-ci, dans l’analyse
share-board = Tableau en texte
share-board-note = Au format de Freecell Solver
share-board-with-rules = En texte, précédé de ses règles
share-moves = Coups en texte
share-moves-note = En notation standard
share-copied = Copié : { $what }.
share-failed = Ce navigateur a refusé la copie. Le texte est sélectionné ci-dessus, à vous de le copier.
share-text = Texte à copier

## Another device

hand-over = Continuer sur un autre appareil
hand-over-note = Un code et un lien pour emporter cette partie
hand-over-text = Scannez le code, ou ouvrez le lien sur l’autre appareil. La partie continue avec son chrono, et compte toujours. Quand vous importez un carnet dans l’autre, les deux copies n’en font plus qu’une.
hand-over-code = Le code QR du lien
hand-over-link = Le lien vers cette partie
hand-over-too-long = Cette partie est trop longue pour un code : envoyez le lien.
hand-over-no-link = Cette partie est trop longue pour un lien. Exportez ici le carnet du club, puis importez-le sur l’autre appareil.
hand-over-no-game = Aucune partie n’est en cours. Jouez un coup, et vous pourrez la poursuivre ailleurs.
the-link = Le lien
copy-link = Copier le lien
link-local-only = Aucun autre appareil ne peut ouvrir les liens de cet ordinateur. Pour cela, lancez le jeu sur un réseau avec --host 0.0.0.0.
link-on-iphone = Sur iPhone, les liens s’ouvrent dans Safari. Pour le jeu installé, copiez-y le lien dans « { set-up } → { set-up-paste } ».

## Challenges

challenge = Défier un ami
challenge-answer = Répondre au défi
challenge-named = Défier { $name }
challenge-answer-text = Le lien contient les deux parties ({ $table }). Il montre à { $name } qui a gagné et ajoute le duel à son score.
challenge-private = Vous jouez en privé : votre ami verra un nouveau rival, et le score ne dure que cette visite.
challenge-how = Un défi est une donne que vous avez gagnée. Votre ami joue les mêmes cartes, puis répond.
challenge-new-table = Jouer une nouvelle donne
challenge-new-table-note = Gagnez-la, puis envoyez le lien
challenge-last-win = Envoyer votre dernière victoire
challenge-in-circle = Dans vos cercles
challenge-by-link = N’importe qui, par lien
circles = Cercles
circles-note = Des groupes qui jouent la donne du soir
circles-private = Il n’y a pas de cercles en mode privé. Pour en créer ou en rejoindre un, quittez ce mode dans les réglages.
circles-no-relay = Ce site n’a pas de relais, donc pas de cercles. Les défis par lien s’en passent.
circle-unnamed = Votre cercle
circle-played = Ont joué ce soir : { $played } sur { $members }
circle-closed = L’invitation a changé
circle-your-name = Votre nom
circle-title = Nom du cercle, si vous voulez
circle-needs-name = Indiquez votre nom, pour que les autres vous reconnaissent.
circle-start = Créer un cercle
circle-have-invitation = J’ai une invitation
circle-join = Rejoindre un cercle
circle-join-text = Un cercle joue chaque soir la même donne et compare ses résultats. Aucun compte n’est requis.
circle-shares = Le cercle reçoit votre nom, votre premier essai de chaque donne du soir dès aujourd’hui et vos défis avec ses membres. Jamais votre carnet, et ce site ne peut rien en lire.
circle-code-field = Lien ou code de l’invitation
circle-join-confirm = Rejoindre
circle-joining = Un instant…
circle-already = Vous êtes déjà dans ce cercle : { $title }.
circle-open = L’ouvrir
circle-gone = Vous n’êtes pas dans ce cercle.
circle-tab-tonight = Ce soir
circle-tab-month = Ce mois-ci
circle-earlier = Soir précédent
circle-later = Soir suivant
circle-members = { $members ->
    [one] { $members } membre
   *[other] { $members } membres
  }
circle-won = Gagné
circle-not-won = Pas gagné
circle-not-played = Pas encore joué
circle-locked = Les coups s’affichent une fois que vous avez joué.
circle-tap-row = Chaque ligne montre la partie à côté de la vôtre.
circle-rule = Seul le premier essai compte. Le joueur le moins aidé passe devant, puis le plus rapide.
circle-evenings-won = Soirs gagnés
circle-month-note = Joués : { $played } · sans aide : { $clean }
circle-month-rule = Chaque donne du soir gagnée au premier essai compte. Les victoires sans aide départagent, puis le temps total.
circle-play = Jouer la donne du soir
circle-place = Place { $rank } sur { $played } pour l’instant
circle-see-standings = Voir le classement
circle-invite = Inviter
circle-invite-text = Un seul lien sert à tous, jusqu’à { $most } membres.
circle-or-type = ou saisissez-le sous « { circle-have-invitation } »
circle-invite-note = Ce lien permet de rejoindre le cercle et de voir ses résultats, mais n’ouvre aucun carnet. Pour un autre de vos appareils, liez plutôt vos appareils.
circle-challenge = Défier un membre
circle-settings = Noms et adhésion
circle-renew = Changer l’invitation
circle-renew-note = Pour écarter quelqu’un
circle-renew-text = L’ancien lien cesse de fonctionner pour tous. Envoyez le nouveau à ceux qui restent. Leurs résultats reviennent dès qu’ils rejoignent le cercle.
circle-leave = Quitter le cercle
circle-leave-text = Votre nom et vos résultats quittent le classement, sur vos appareils comme chez les autres. Vos parties et vos rivaux restent dans votre carnet. Si vous revenez, vos résultats repartent de ce jour-là.
circle-standing-offline = Pas de connexion. Voici le dernier classement reçu, et vos résultats suivront.
circle-standing-refusing = Le relais de ce site est occupé ou éteint. Vos résultats suivront. Si cela dure, changez l’invitation.
circle-standing-full = Le cercle n’a plus de place sur ce site. Changer l’invitation lui donne un nouveau départ.
circle-standing-no-storage = Ce navigateur n’enregistre pas le classement. Son stockage est peut-être plein ou bloqué.
circle-standing-closed = Un membre a changé l’invitation. Demandez la nouvelle. Vos résultats vous suivront.
circle-passed-over = Fichiers abîmés ou falsifiés, qui ne comptent pas : { $count }.
challenge-text = Le lien contient la partie « { $table } » et votre victoire ({ $time }, { count-moves }). Votre ami voit le résultat à battre, mais aucun de vos coups avant la fin de sa partie.
challenge-not-own = Seule une victoire que vous avez jouée coup par coup peut servir de défi. Ce lien propose la même donne à votre ami.
challenge-too-long = Cette victoire est trop longue pour un lien. Celui-ci offre la même donne à votre ami.
challenge-name = Votre nom, si vous voulez
rival-unnamed = Un ami
rival-you = Vous
rival-challenges = { $name } vous défie de battre { $time } ({ $help }). L’aide compte avant le temps.
rival-awaits = Gagnez cette donne pour défier { $name }.
rival-to-beat = À battre : { $time }
race-home = montées
race-begins = Vous faites la course avec { $names }, au rythme de leur partie.
race-unscored = Vous faites la course avec { $name }, qui a mis { $time }. Cette partie ne change aucun score.
rival-level = À la seconde près
rival-by-seconds = { $seconds ->
    [one] { $seconds } seconde
   *[other] { $seconds } secondes
  } d’écart
rival-by-time = { $time } d’écart
friends = Amis
lobby-your-turn = À vous
rivals = Rivaux
rivals-none = Envoyez à un ami une donne que vous avez gagnée, et le club tient le score entre vous.
rival-them = Rival
rival-your-turn = À vous de jouer
rival-waiting = On attend { $name }
rival-last = { $winner ->
    [first] Gagné
    [second] Perdu
   *[neither] Égalité
  } · { $day }
rival-remove = Retirer un rival
rival-remove-text = Le score et les défis en attente disparaissent pour de bon. Vos parties restent dans le carnet, et le rival n’est pas prévenu.
rival-remove-one = Retirer
rival-remove-confirm = Oui, retirer
match-rule = Une victoire bat un abandon. Entre deux victoires, la moins aidée l’emporte, puis la plus rapide. Annuler est une aide moindre qu’un indice.
match-trust = Chaque victoire est vérifiée. Pour le temps et l’aide, on vous croit sur parole.
match-evening = Votre premier essai à la donne de ce soir-là est votre réponse.
match-you-won = Vous gagnez
match-won = { $name } gagne
match-level = Égalité
match-by-outcome = Une victoire contre un abandon
match-by-help = Avec moins d’aide
match-gave-up = Abandon
match-after-moves = après { count-moves }
match-gave-up-after = Abandon après { count-moves }
help-none = Sans aide
help-undo = Avec Annuler
help-hint = Avec indices
help-solver = Avec le solveur
match-score = Vous { $wins }, { $name } { $losses }
match-no-score = Une course, hors score
match-answered = { $name } a répondu
match-against = Contre { $name }
match-result = Voir le résultat
match-rematch = Revanche
match-send-challenge = Envoyer le défi
match-needs-link = Envoyez le lien, et ce sera son tour.
match-by-circle = Votre cercle transmet le défi : aucun lien à envoyer.
match-gone = Ce duel n’est pas dans votre carnet
match-not-yours = Ce navigateur n’a pas envoyé ce défi et ne le compte donc pas. Si c’était le vôtre, ouvrez ce lien là où vous l’avez joué.
compare = Côte à côte
compare-race = Cartes montées
compare-moment = Le moment affiché
compare-watch = Regarder sa partie
evening-lines = Votre résultat
evening-lines-copy = Copier pour un message
evening-lines-title = Golden Thread, soirée du { $date }
evening-lines-figures = Gagné en { $time } et { count-moves }{ $par ->
    [0] {""}
   *[other] {" "}(par { $par })
  }{ $isClean ->
    [true] , sans aide
   *[false] {""}
  }
evening-lines-attempt = Essai nº { $number } sur cette donne

## A win

win = Vous avez gagné.
win-well-played = Bien joué
win-again = Rejouer
win-not-counted = Cette victoire ne compte pas au carnet.
win-practice = Un entraînement ne compte pas au carnet.
win-guided = C’était la partie guidée. Dès la prochaine donne, vos victoires iront au carnet du club.
win-streak = { $streak } { $isEvenings ->
    [true] { $streak ->
        [one] soir
       *[other] soirs
      }
   *[false] { $streak ->
        [one] victoire
       *[other] victoires
      }
  } d’affilée
win-best-time = Votre meilleur temps.
win-fewest-moves = Votre plus petit nombre de coups.
win-solver-helped = Le solveur a joué { count-moves } : pas de record.
win-hinted = Vous avez gagné avec des indices.
win-prize = Nouveau dos
win-new-room = Nouveau salon
seal-won = Gagné
seal-clean = Sans aide
seal-par = Par
win-by-solver = Le solveur a terminé
win-all-home = Toutes les cartes sont montées
win-time = temps
win-par = par
win-under-par = { count-moves } de moins que le par !
win-on-par = Vous égalez le par.
win-over-par = L’ordinateur gagne cette donne en { $par } coups.
win-next = Donne suivante
win-rating = Votre cote est maintenant de { $rating } ({ $change }).
win-use-back = Choisir
win-back-in-use = Choisi

## The club book

book = Le carnet du club
book-record = Bilan
book-progress = Progrès
book-tour = Le Tour
book-log = Parties
book-devices = Appareils
book-opening = Ouverture du carnet…

record-variant = Une autre variante
record-played = Jouées
record-won = Gagnées
record-rate = Réussite
record-streak = Série en cours
record-best-streak = Meilleure série
record-wins-in-a-row = victoires d’affilée
record-evenings-in-a-row = soirs d’affilée
record-clean = Sans aide
record-clean-note = par vous-même
record-helped = Avec aide
record-helped-note = « Annuler » ou conseiller
record-carried = Y compris { count-won } et { count-lost } de votre ancien programme.
history-count = Sur cette donne, vous avez { count-won } en { count-played }.
count-played = { $played ->
    [one] { $played } partie
   *[other] { $played } parties
  }
history-best = Vos records : { $time } et { count-moves }.
trend-recent = Parties récentes
trend-recent-note = Minutes de jeu
trend-rate = Réussite
trend-rate-note = De vos premières parties ici aux dernières
trend-time = Temps
trend-time-note = La médiane de vos victoires, de la première à la dernière
trend-par = Écart au par
trend-par-note = Coups au-delà du par, sur un échantillon de vos victoires dans l’ordre
trend-blank = Il faut six parties pour une courbe.
trend-label = { $trend } : de { $first } à { $last }
record-best-time = Meilleur temps
record-median = Temps médian
record-median-note = d’une victoire
record-fewest = Minimum de coups

chart-blank = Le graphique de vos parties s’affichera ici.
chart-label = { count-won } sur { $games ->
    [one] la dernière partie
   *[other] les { $games } dernières parties
  }
chart-bar = { $table } : { $outcome ->
    [won] victoire
   *[lost] défaite
  }, { $time }
chart-won = Gagnée
chart-lost = Perdue
chart-best = Record
chart-latest = Dernière

calendar = Calendrier
calendar-earlier = Mois précédent
calendar-later = Mois suivant
calendar-day = { $date }{ $mark ->
    [won] , donne du soir gagnée
    [played] , donne du soir jouée
   *[none] {""}
  }{ $isSolved ->
    [true] , problème résolu
   *[false] {""}
  }
medal-marks = { $marks ->
    [one] { $marks } marque
   *[other] { $marks } marques
  }
medal-more = Encore { $marks } pour { $metal ->
    [bronze] le bronze
    [silver] l’argent
   *[gold] l’or
  }
medal-bronze = Bronze
medal-silver = Argent
medal-gold = Or
medal-none = Pas de médaille
progress-rating = Votre cote en parties entières
progress-too-few = Elle s’affichera dans { $games ->
    [one] { $games } partie
   *[other] { $games } parties
  }.
progress-rule = Votre premier essai sur chaque donne classée est coté. Une victoire sans aide compte en entier, avec Annuler pour moitié, avec un indice comme une défaite.
progress-month = { $change } ce mois-ci
progress-history = Votre cote est passée de { $first } à { $last }
progress-grade = Par niveau
progress-won = Gagnées
progress-clean = Sans aide
progress-over-par = Écart au par
habit-title = Votre habitude la plus coûteuse sur les { $games } dernières parties
habit-count = Elle a marqué le tournant de { $cases } des { $games } parties perdues ou gagnées avec de l’aide.
habit-move = coup { $step }
habit-practise = S’entraîner
habit-none = Aucune ne ressort. Une habitude est citée dès qu’elle a fait basculer trois parties.
habit-working = Le conseiller examine vos parties : { $done } sur { $all }.
suits = À votre mesure
suits-note = Une nouvelle donne selon votre cote
ladder = L’Échelle
ladder-rule = Sans Annuler ni aide. Chaque donne est plus dure que la précédente.
ladder-rung = Échelon { $rung }
ladder-note-open = Votre ascension reprend à l’échelon { $rung }
ladder-note-best = Sans Annuler ni aide. Votre record : échelon { $rung }
ladder-reached = Échelon { $rung } atteint
ladder-here = Vous êtes ici
ladder-next = { ladder-rung } : { $grade }
ladder-best = Votre record : { $rung }
ladder-top = Vous êtes au sommet de l’Échelle.
ladder-climb = Monter à l’échelon { $rung }
ladder-again = Nouvelle ascension
ladder-rest = Faire une pause
ladder-helped = Vous avez eu de l’aide sur cette donne, l’ascension s’arrête donc ici.
ladder-ended-elsewhere = Cette ascension avait déjà pris fin sur un autre appareil.
status-ladder = Sur l’Échelle, ni annulation ni aide, et une défaite met fin à l’ascension.

backs = Dos de cartes
backs-earned = { $earned ->
    [one] { $earned } obtenu
   *[other] { $earned } obtenus
  } sur { $all }
backs-rule = Les parties de tout type jouées ici comptent. Les entraînements et les parties reportées d’un ancien programme ne rapportent rien.
backs-progress = { $feat } ({ $done }{"\u00a0"}sur{"\u00a0"}{ $needs })
back-house = Maison
back-house-feat = À vous dès le départ
back-saffron = Safran
back-saffron-feat = Gagnez une partie
back-claret = Bordeaux
back-claret-feat = Gagnez 10 parties
back-midnight = Minuit
back-midnight-feat = Gagnez 5 parties du même type d’affilée
back-pearl = Perle
back-pearl-feat = Gagnez 3 parties sans aide
back-regatta = Régate
back-regatta-feat = Gagnez en moins de 3 minutes, en jouant chaque coup
back-ember = Braise
back-ember-feat = Gagnez 5 parties en « Difficile »
back-amethyst = Améthyste
back-amethyst-feat = Gagnez 7 donnes du soir différentes
back-onyx = Onyx
back-onyx-feat = Gagnez 20 parties du même type d’affilée
back-laurel = Laurier
back-laurel-feat = Gagnez 100 parties

log-blank = Toutes vos parties seront notées ici.
log-find = Chercher une donne
log-csv = Enregistrer en CSV
log-previous = Précédent
log-next = Suivant
log-range = { $first }–{ $last } sur { $all }
log-by-date = Date
log-by-table = Donne
log-by-result = Résultat
log-by-time = Temps
log-by-moves = Coups
log-result = { $outcome ->
    [won] Gagnée
    [lost] Perdue
   *[open] En cours
  }{ $manner ->
    [practice] , entraînement
    [clean] {" "}sans aide
   *[plain] {""}
  }
log-unloadable = Cette partie ne peut pas être chargée.
log-resume = Reprendre
log-resume-practice = Reprendre en entraînement
log-retry = Rejouer

games-and-open = { count-games }, dont { $open ->
    [0] aucune
   *[other] { $open }
  } en cours
keep-holds = Le carnet contient { games-and-open }.
backup-heading = Fichier de sauvegarde
export-done = Export terminé : { games-and-open }.
backup-never = Aucune sauvegarde n’a été faite dans ce navigateur.
backup-last = Dernière sauvegarde le { $date }, { $games ->
    [0] aucune partie terminée depuis.
    [one] { $games } partie terminée depuis.
   *[other] { $games } parties terminées depuis.
  }
backup-reminder = { $games } de vos parties { $games ->
    [one] n’existe
   *[other] n’existent
  } que dans ce navigateur.
backup-now = Sauvegarder
not-now = Plus tard
backup-send-label = L’envoyer en lieu sûr
backup-send-note = Par le menu de partage de cet appareil
backup-send = Envoyer…
backup-send-failed = Le menu de partage l’a refusé. « Exporter » l’enregistre plutôt dans un fichier.
backup-file-label = Tenir un fichier à jour
backup-file-note = Réécrit après chaque partie, dans le dossier de votre choix. Une sauvegarde qui s’y trouve déjà est reprise
backup-file-choose = Dossier…
backup-existing-label = Reprendre une sauvegarde existante
backup-existing-note = Ses parties rejoignent votre carnet, et le fichier est tenu à jour
backup-existing-choose = Fichier…
backup-file-resume = Reprendre
backup-file-state = { $standing ->
    [working] { QUOTE($name) } est réécrit après chaque partie.
    [failed] La sauvegarde { QUOTE($name) } n’a pas pu être écrite. Elle a peut-être été déplacée.
    [unreadable] La sauvegarde { QUOTE($name) } ne se lit pas comme un carnet : elle reste telle quelle.
   *[other] Votre sauvegarde attend que vous l’autorisiez de nouveau.
  }
keep-where = { $isPrivate ->
    [true] En mode privé, il disparaît avec cette page.
   *[false] Il n’existe que dans ce navigateur.
  }
keep-unreadable = { $count ->
    [one] { $count } fiche que cette version ne peut pas lire sera gardée, et exportée
   *[other] { $count } fiches que cette version ne peut pas lire seront gardées, et exportées
  } avec le reste.
export = Exporter
export-label = L’enregistrer dans un fichier
export-note = Pour garder une copie, ou changer d’appareil
export-partial = Le navigateur n’a pas pu lire le carnet enregistré : il peut manquer d’anciennes parties.
import = Importer
import-label = Ajouter les parties d’un fichier
import-note = Aucune n’est comptée deux fois
import-reading = Lecture du fichier…
import-done = { count-games } { $games ->
    [one] importée
   *[other] importées
  }.
import-tries = { $count ->
    [one] { $count } essai de problème importé
   *[other] { $count } essais de problèmes importés
  }.
import-matches = Les scores contre vos rivaux sont à jour.
import-carried = Les résultats reportés d’un ancien programme ont été importés.
import-removal = Un report que vous avez retiré ailleurs est retiré ici aussi.
import-settings = Les réglages du fichier sont maintenant appliqués.
import-none = Aucune partie n’a été importée.
import-nothing-new = Rien de nouveau : toutes les parties de ce fichier sont déjà au carnet.
import-on-table = La partie sur le tapis est à jour.
import-aside = { $games ->
    [one] { $games } partie en cours vous attend
   *[other] { $games } parties en cours vous attendent
  } dans le menu, sous « Mises de côté ».
import-unreadable = { $count ->
    [one] { $count } fiche illisible a été écartée
   *[other] { $count } fiches illisibles ont été écartées
  }.
import-false-wins = { $count ->
    [one] { $count } fiche a été écartée : ses coups ne mènent pas à la victoire annoncée
   *[other] { $count } fiches ont été écartées : leurs coups ne mènent pas à la victoire annoncée
  }.
import-private = En mode privé, ce que vous importez ne dure que le temps de cette visite.
import-failed = Le navigateur n’a pas pu le lire ou l’enregistrer ({ $error }).
import-unchanged = Rien n’a été modifié.
erase-label = Repartir de zéro
erase-open = Effacer…
erase = { $isPrivate ->
    [true] Effacer les parties de cette visite ?
   *[false] Effacer le carnet du club ?
  }
erase-warning = { $isPrivate ->
    [true] En mode privé, seules les parties de cette visite seront effacées. Pour effacer le carnet du club gardé par ce navigateur, quittez d’abord le mode privé.
   *[false] Toutes vos parties, terminées ou non, votre cote aux problèmes et tous les dos de cartes obtenus seront effacés. Seul un fichier exporté permettra de les retrouver.
  }
erase-circles = Vous quittez aussi vos cercles, qu’aucun fichier ne rétablit.
erase-circles-untold = Vous avez quitté vos cercles, mais ils n’ont pas pu être prévenus. Si vous effacez maintenant, votre nom et vos résultats y resteront.
erase-export = Exporter d’abord
erase-keep = Tout garder
erase-confirm = Tout effacer
erase-here = Effacer cet appareil
erase-everywhere = Effacer partout
erase-here-text = Effacer cet appareil le détache. Les autres gardent le carnet, et votre code le fait revenir.
erase-here-unsent = Vos dernières parties ne leur sont peut-être pas encore parvenues.
erase-everywhere-text = Si vous effacez partout, chaque autre appareil demande d’abord votre accord.
erase-failed = Le navigateur a refusé d’effacer le carnet ({ $error }).

safekeeping = Mettez vos parties à l’abri
safekeeping-warning = Safari, comme tout navigateur sur iPhone ou iPad, efface les données d’un site après sept jours de navigation sans le visiter. Votre carnet du club serait alors perdu.
safekeeping-code = Le plus sûr est un code. Notez-le : il ramène tout votre carnet dans un navigateur vide.
safekeeping-get-code = Obtenir un code
safekeeping-install = Une fois installé, le jeu y échappe. Appuyez ici sur « Exporter », puis sur « Partager » et « Sur l’écran d’accueil », ou « Ajouter au Dock » sur un Mac. Le jeu installé est vide au départ : importez votre fichier dans son « Carnet du club ». Ou bien exportez simplement de temps en temps.
safekeeping-close = Continuer

## Linked devices

devices-headline = Un carnet, sur tous vos appareils
devices-text = Gardez le même palmarès sur votre téléphone et votre ordinateur, et reprenez une partie où vous l’avez laissée.
devices-sealed = Tout est chiffré avant de partir d’ici : seuls vos appareils peuvent le lire.
devices-link = Lier mes appareils
devices-have-code = J’ai un code
devices-no-relay = Ce site n’a pas de relais et ne peut donc pas lier d’appareils. Une sauvegarde transporte tout votre carnet, et un lien, une partie.
devices-private = Le mode privé ne synchronise jamais. Pour lier cet appareil, quittez-le dans les réglages.
devices-closed = Cet appareil n’est plus lié
devices-closed-text = Le code a été changé sur un autre appareil. Ici, votre carnet est intact. Pour rétablir le lien, prenez le nouveau code sur cet autre appareil.
devices-standing-synced = À jour
devices-standing-working = Mise à jour
devices-standing-offline = Pas de connexion. Vos parties sont en sûreté ici
devices-standing-refusing = En attente de ce site
devices-refusing-text = Son relais est occupé ou arrêté. Vos parties sont en sûreté ici, et suivront à son retour.
devices-standing-full = Plus de place sur ce site
devices-full-text = Vos parties sont en sûreté ici, et suivront quand le responsable du site aura fait de la place.
devices-standing-no-storage = Ce navigateur n’enregistre pas vos parties
devices-standing-asking = Effacer le carnet ici aussi ?
devices-asking-text = Un autre de vos appareils a effacé le carnet et demande aux autres d’en faire autant. Les parties qu’il n’a jamais vues resteront. Si vous gardez le carnet, cet appareil sera détaché.
devices-asking-keep = Garder et détacher
devices-asking-erase = Effacer ici aussi
devices-alone = Aucun autre appareil n’est lié à ce code ici. Si vous attendiez votre carnet, vérifiez que c’est bien l’adresse où vous avez créé le code.
devices-only-one = Aucun autre appareil n’est encore lié. Si l’un d’eux a déjà un code, choisissez « { devices-have-code } ».
devices-passed-over = Fichiers illisibles de vos autres appareils, laissés de côté : { $count }. Ouvrez-y le jeu, et mettez-le à jour ici.
devices-yours = Vos appareils
devices-last-seen = Dernière visite
devices-add = Ajouter un appareil
devices-unlink = Détacher cet appareil
devices-lost = Un appareil perdu ?
relay-failed-offline = Ce site est injoignable, donc rien n’a changé. Réessayez une fois en ligne.
relay-failed-refusing = Le relais de ce site est occupé ou arrêté. Réessayez plus tard.
relay-failed-full = Ce site n’a plus de place. Réessayez plus tard.
relay-failed-no-storage = Ce navigateur n’a pas enregistré le changement. Son stockage est peut-être plein ou bloqué.
relay-failed-closed = Ce code a été remplacé. Prenez le nouveau, sur l’appareil qui l’a changé.
relay-failed-invitation-closed = Cette invitation a été remplacée. Demandez la nouvelle à un membre.
relay-failed-circle-full = Ce cercle est complet : il a 50 membres.
device-phone = Téléphone
device-tablet = Tablette
device-desktop = Ordinateur
device-this = Cet appareil
device-now = Maintenant
device-name = Son nom
device-remove = Retirer de la liste
device-remove-text = Cela ne fait que ranger la liste. Pour exclure un appareil, choisissez « { devices-lost } »
device-gone = Cet appareil n’est plus dans la liste.
code = Votre code
code-point = Visez ici avec la caméra de votre autre appareil.
code-or-type = ou saisissez-le dans « { devices-have-code } »
code-copy = Copier le code
code-copied = Copié
code-keep = Gardez ce code
code-keep-text = Il ramène aussi votre carnet si vous perdez un appareil. Notez-le, et ne le montrez à personne.
code-on-iphone = Sur iPhone, les liens s’ouvrent dans Safari. Pour lier le jeu installé, ouvrez-le et donnez-lui le code, dans le carnet du club, sous « { book-devices } ».
code-none = Il n’y a aucun code à afficher.
code-done = Terminé
link-question = Lier cet appareil ?
link-field = Le code de votre autre appareil
link-text = Le carnet d’ici et celui de ce code n’en feront qu’un. Quiconque a le code aura tout : n’utilisez qu’un code à vous.
link-leaves = Cet appareil quittera ceux auxquels il est lié.
link-already = Cet appareil est déjà lié avec ce code.
link-takes-links = Vous pouvez aussi coller ici un lien : celui de vos appareils, un défi ou une partie à continuer.
link-confirm = Lier cet appareil
parting-unlink = Détacher cet appareil ?
parting-unlink-text = Le carnet reste sur cet appareil et sur les autres. Les nouvelles parties ne passent plus de l’un à l’autre. Le même code le lie à nouveau.
parting-unlink-confirm = Détacher
parting-change-code = Changer le code ?
parting-change-code-text = L’ancien code cesse de servir pour de bon, et tous les autres appareils sont détachés. Chacun garde son carnet et ne reçoit plus rien. Liez ensuite ceux qui vous restent avec le nouveau code.
parting-change-code-confirm = Changer le code

## An earlier program's history

carry = Reporter vos anciens résultats
carry-note = Totaux et donnes gagnées dans un ancien programme
carry-kept = Report : { count-won }, { count-lost } et { $tables ->
    [one] { $tables } donne
   *[other] { $tables } donnes
  }
carry-open = Reporter…
carry-correct = Corriger…
carry-played = Parties jouées
carry-won = Parties gagnées
carry-lost = Parties perdues
carry-streak = Série de victoires en cours
carry-bestStreak = Meilleure série de victoires
carry-list = Donnes gagnées,
carry-list-note = par exemple 1-3000, 3002, ou une par ligne
carry-file = Ouvrir un fichier…
carry-understood = Récapitulatif
carry-totals = { count-won } et { count-lost }, avec une série en cours de { $streak } et une meilleure série de { $bestStreak }.
carry-no-tables = Aucune donne.
carry-tables = { $count ->
    [one] { $count } donne
   *[other] { $count } donnes
  } : { $list }{ $isCut ->
    [true] , et d’autres
   *[false] {""}
  }.
carry-beyond = { $count ->
    [one] { $count } est au-delà des 32 000 : gardée
   *[other] { $count } sont au-delà des 32 000 : gardées
  }, mais hors du Tour.
carry-impossible = La 11982 est écartée, car elle est impossible à gagner.
carry-left-out-words = La ligne { $line } est écartée, car elle contient autre chose que des numéros de donnes : { QUOTE($text) }.
carry-left-out-heading = La ligne { $line } est écartée, car le titre au-dessus ne désigne peut-être pas des victoires : { QUOTE($text) }. Si c’en sont, effacez ce titre.
carry-left-out-count = La ligne { $line } est écartée, car son nombre est peut-être un total de parties : { QUOTE($text) }. Si c’est une donne, écrivez le numéro seul.
carry-more-skipped = De même pour { $count ->
    [one] { $count } autre ligne
   *[other] { $count } autres lignes
  }.
carry-keep = Garder
carry-remove-surely = Retirer pour de bon
carry-remove = Retirer
grid = Votre feuille de calcul
grid-keep = Garder
grid-keep-row = Garder la ligne { $number }
grid-column = Colonne { $number } : { QUOTE($text) }
grid-which-tables = Quelle colonne contient le numéro de la donne ?
grid-choose = Choisir…
grid-which-results = Quelle colonne dit si vous avez gagné ?
grid-all-wins = Aucune : tout est gagné
grid-which-wins = Quelles valeurs indiquent une victoire ?
grid-which-kinds = Garder les lignes où { QUOTE($text) } vaut
grid-blank = une cellule vide
grid-any-figure = une date ou un nombre
grid-as-list = Lire comme une simple liste
grid-unanswered = Répondez aux questions sous votre feuille pour indiquer les donnes gagnées.

## The Tour

tour-of = sur { $all } gagnées
tour-note = Gagnez les donnes numérotées une à une. Chaque victoire remplit une case de cette image.
milestones = Étapes
milestone-next = La prochaine étape est à { $next } donnes. Encore { $more }.
milestone-reached = Une étape du Tour : { $won } donnes gagnées.
tour-won = Gagnées : { $won }
tour-blocks = La tapisserie, par milliers
tour-hundreds = Ses centaines
tour-thousands = { $thousands }k
tour-tables = Donnes { $first } à { $last }
tour-span = { tour-tables }, { tour-won }
tour-square = Donne { $deal } : { $stitch }.
tour-deal = Distribuer
tour-not-yet-won = Pas encore gagnées
tour-losses = { $count ->
    [one] { $count } donne
   *[other] { $count } donnes
  }
tour-none-lost = Une donne perdue attend ici que vous la gagniez.
tour-lost-on = { $date }{ $times ->
    [1] {""}
    [2] , deux fois
   *[other] , { $times } fois
  }
tour-more-losses = Voir plus
stitch-unplayed = Non jouée
stitch-lost = Perdue
stitch-carried = Reportée
stitch-won = Gagnée
stitch-clean = Sans aide
stitch-impossible = Impossible à gagner
famous = Donnes célèbres
famous-617 = Réputée difficile depuis les années 1990
famous-1941 = Perdue si chaque carte monte aussitôt
famous-14239 = Un bouquet final de 52 cartes
famous-11982 = La seule impossible à gagner
hopeless = La donne 11982 est impossible à gagner
hopeless-warning = C’est la seule des 32 000, et c’est prouvé. Vous pouvez l’essayer en entraînement, ce qui ne compte jamais.
hopeless-confirm = Ouvrir en entraînement

## Keys

keys = Clavier
keycap = { $key ->
    [Enter] Entrée
    [Space] Espace
    [Esc] Échap
    [Shift] Maj
    [Ctrl] Ctrl
    [PgUp] Pg préc
    [PgDn] Pg suiv
    [Home] Début
    [End] Fin
   *[other] { $key }
  }
key-pile = Depuis la carte active, choisir une pile
key-card = Choisir une carte, ou la rangée du haut
key-pick = Prendre, puis poser
key-best = Jouer l’indice, ou envoyer la carte choisie à sa meilleure place
key-put-back = Lâcher
key-notation = Une colonne ou une cellule. Tapez 52 pour aller de la colonne 5 à la colonne 2
key-more-piles = Colonnes 9 et 10, cellules 5 à 8. Si F est une cellule, Maj+F termine
key-home = Vers la fondation, comme dans 2H
key-hint = Un indice, puis son plan
key-best-move = Montrer le meilleur coup
key-foundation = Prendre la carte du dessus d’une fondation
key-rewind = « Revenir », quand c’est proposé
key-safe = Monter toutes les cartes sans risque
key-find = Trouver les cartes d’une valeur : L, puis A, 2 à 9, T, J, Q ou K
key-count = Après un coup vers une colonne vide, le nombre de cartes déplacées, comme dans 52V3
key-lamp = Le voyant « Pronostic »
key-help = Cette liste

## Rules

rules-of-game = Règles du jeu { game }
rule-deal = La donne
rule-deal-cells = { $cells ->
    [0] sans aucune cellule
   *[other] avec { count-cells }
  }
rule-deal-text = { $game ->
   *[freecell] Les 52 cartes sont étalées face visible en huit colonnes, { rule-deal-cells }.
    [bakers] Les 52 cartes sont étalées face visible en huit colonnes, { rule-deal-cells }. C’est de ce jeu qu’est né FreeCell.
    [eight-off] Huit colonnes reçoivent six cartes chacune. Les quatre dernières cartes vont dans quatre des huit cellules.
    [seahaven] Dix colonnes reçoivent cinq cartes chacune. Les deux dernières cartes vont dans deux des quatre cellules.
    [forecell] Huit colonnes reçoivent six cartes chacune. Les quatre dernières cartes occupent les quatre cellules.
  }
rule-suit-moves = Les coups
rule-suit-moves-text = La dernière carte d’une colonne peut se poser sur la carte immédiatement supérieure de sa famille : elle n’a donc qu’un support. Une carte qui peut monter ne servira plus jamais. Touchez une carte pour l’envoyer à sa meilleure place, ou faites-la glisser.
rule-kings = Les colonnes vides
rule-kings-text = Seul un roi peut occuper une colonne vide, avec ou sans sa suite.
rule-suit-runs = Les suites
rule-suit-runs-text = Des cartes qui descendent dans une même famille forment une suite. Elles se déplacent ensemble s’il y a la place de les passer une à une : le nombre de cellules libres plus un, doublé pour chaque colonne vide autre que celle d’arrivée.
rule-short-runs = Les suites
rule-short-runs-text = Des cartes qui vont chacune sur la précédente forment une suite. Elles se déplacent ensemble s’il y a la place de les passer une à une. La plus longue suite vaut le nombre de cellules libres plus un. Les colonnes vides n’aident pas, car elles sont réservées aux rois.
rule-goal = Le but
rule-goal-text = Montez les 52 cartes sur les quatre fondations, de l’as au roi, une famille par fondation : pique, cœur, carreau, trèfle.
rule-moves = Les coups
rule-moves-text = La dernière carte d’une colonne peut se poser sur la carte immédiatement supérieure, de couleur opposée. Touchez une carte pour l’envoyer à sa meilleure place, ou faites-la glisser.
rule-cells = Les cellules libres
rule-cells-text = Chaque cellule garde une carte, n’importe laquelle, le temps de lui trouver une place.
rule-spaces = Les colonnes vides
rule-spaces-text = Une colonne vide accepte n’importe quelle carte, ou plusieurs cartes en ordre.
rule-runs = Les suites
rule-runs-text =
    Des cartes qui descendent en alternant les couleurs forment une suite. Elles se déplacent ensemble s’il y a la place de les passer une à une.
    La plus longue suite vaut le nombre de cellules libres plus un, doublé pour chaque colonne vide autre que celle d’arrivée.
    Deux cellules libres : 2 + 1 = 3 cartes, assez pour ce 8-7-6. Aucune cellule libre et une colonne vide : 1 × 2 = 2 cartes. Une cellule et deux colonnes vides : 2 × 2 × 2 = 8 cartes.
rule-finish = Terminer
rule-finish-text = Dès qu’aucune carte n’en recouvre une plus faible, la partie est gagnée. « Terminer » monte le reste.
advice = Conseils pour débuter
advice-text =
    Regardez avant de jouer. Repérez les as et les deux, et prévoyez comment les atteindre.
    { $cells ->
        [0] Sans cellule, chaque coup doit aboutir sur une autre carte ou dans une colonne vide. Comptez vos coups d’abord.
       *[other] Gardez des cellules libres. Avant d’en occuper une, sachez comment la carte en sortira.
      }
    { $onlyKingsFill ->
        [true] Une colonne vide ne vaut rien sans roi à y mettre. Repérez les rois qui recouvrent de petites cartes, et videz une colonne pour l’un d’eux.
       *[false] Cherchez à vider une colonne, puis mettez-y une carte forte qui servira de support.
      }
    { $buildsBySuit ->
        [true] Une longue suite est difficile à déplacer. N’en formez pas sur une carte plus faible de la même famille.
       *[false] Ne montez pas une famille trop vite. Ses petites cartes peuvent encore servir de support.
      }
    Chaque donne distribuée est gagnable, et « Annuler » ne coûte rien.
    Dans l’impasse ? « Indice » montre un coup gagnant. Le voyant « Pronostic » dit si vous pouvez encore gagner, et « Revenir » vous ramène là où c’était possible.
rules-guide = Jouer la partie guidée
summary-habit = Une habitude à surveiller : « { $habit } ».
summary-side = Une ligne que vous avez annulée était perdue.
point-when = { $isOne ->
    [true] Au coup { $first }
   *[false] Aux coups { $first } à { $last }
  }
summary-slide = { point-when }, les chances estimées sont tombées de { $high } à { $low }.
point = Le tournant
point-looking = Recherche du tournant…
point-side = C’est une ligne que vous avez annulée.
point-slim = La victoire était déjà très difficile à trouver.
point-cells = { $cells ->
    [one] une cellule
   *[other] { $cells } cellules
  }
point-spaces = { $spaces ->
    [one] une colonne vide
   *[other] { $spaces } colonnes vides
  }
point-card = { CARD($card, case: "le") }
point-many-cards = { count-cards }
point-spent = { point-when }, vous avez dépensé { $room }.
point-unspent = { point-when }, vous n’avez pas dépensé de place.
point-only-freed = { point-when }, vous avez libéré { $cards }.
point-freed = Cela a libéré { $cards }.
point-freed-none = Cela n’a permis de monter aucune carte.
point-gained = Cela a rapporté { $room }.
point-back-all = Vous avez récupéré cette place après le coup { $step }.
point-back-some = Ensuite, vous n’avez récupéré qu’une partie de cette place.
point-back-none = Vous n’avez plus jamais eu autant de place.
point-lost = Après le coup { $step }, la partie ne pouvait plus être gagnée.
point-still-open = Quand vous avez abandonné, la partie était encore gagnable.
point-left = Elle pouvait encore être gagnée
point-left-detail = La partie a été abandonnée ici, alors que la victoire restait possible. Les chances estimées étaient de { $chance }.
point-played = Vos coups
point-leave = Parcourir les coups
reason-covered-place = { CAP(CARD($card, case: "le")) } a recouvert { CARD($parent, case: "le") }, la place dont { CARD($child, case: "le") } avait besoin.
reason-removed-place = { CAP(CARD($parent, case: "le")) } a quitté sa colonne, où { CARD($child, case: "le") } aurait pu se poser dessus.
reason-parked = Vous avez mis { CARD($card, case: "le") } en cellule, alors que sa place était sur { CARD($parent, case: "le") }.
reason-place-near = { CAP(CARD($card, case: "le")) } a pris { $isCell ->
    [true] une cellule
   *[false] une colonne vide
  }, alors qu’on pouvait lui dégager { CARD($parent, case: "le") }.
reason-needless = Rien n’obligeait encore à déplacer { CARD($card, case: "le") }, qui a ensuite bloqué une cellule.
reason-too-long = Avec { CARD($card, case: "le") }, la suite qui commence par { CARD($other, case: "le") } était trop longue : { $count } cartes, et de la place pour { $limit }.
reason-pinned = Vous avez posé { CARD($card, case: "le") } sur { CARD($other, case: "le") }, qui devait bouger d’abord.
reason-overlooked = { CAP(CARD($card, case: "le")) } pouvait aller sur { CARD($parent, case: "le") }, sans coûter de place.
reason-last-cell = { CAP(CARD($card, case: "le")) } a pris la dernière cellule. En y mettant { CARD($other, case: "le") }, on finit par libérer { $cards }.
reason-last-space = { CAP(CARD($card, case: "le")) } a pris la colonne vide. En y mettant { CARD($other, case: "le") }, on finit par libérer { $cards }.
reason-other-space = { CAP(CARD($card, case: "le")) } a pris la colonne vide, dont { CARD($other, case: "le") } avait besoin d’abord.
reason-buried = { CAP(CARD($card, case: "le")) } doit monter ensuite, et se trouve maintenant sous { $count ->
    [one] { $count } carte
   *[other] { $count } cartes
  }.
reason-undug = Pour dégager { CARD($card, case: "le") }, il restait { $count ->
    [one] { $count } carte
   *[other] { $count } cartes
  }, et trop peu de place.
reason-rushed = Vous avez monté { CARD($card, case: "le") } alors que { CARD($child, case: "le") } n’avait pas d’autre support.
reason-stranded = Vous avez mis { $cards } en cellule, sans issue ensuite.
reason-chased = { CAP(CARD($card, case: "le")) } pouvait attendre, car { CARD($next, case: "le") } était sous { $count } cartes et ne pouvait pas suivre.
reason-plugged = { $isKing ->
    [true] { CAP(CARD($card, case: "le")) } a pris une colonne vide pour de bon, et rien n’a été posé dessus.
   *[false] { CAP(CARD($card, case: "le")) } a pris une colonne vide. Rien n’a été posé dessus, et aucun support libre ne lui permettait d’en sortir.
  }
reason-missed-cards = D’autres coups auraient libéré { $cards }.
reason-missed-column = La colonne où se trouve { CARD($card, case: "le") } pouvait être vidée.
reason-way-out = Si vous aviez dégagé { CARD($parent, case: "le") }, { CARD($card, case: "le") } pouvait sortir de sa cellule.
reason-take-back = { CAP(CARD($card, case: "le")) } pouvait redescendre de la fondation, pour accueillir { CARD($child, case: "le") }.
reason-better-dig = Mieux valait chercher { CARD($card, case: "le") } : on pouvait faire une place à { $isAll ->
    [true] toutes les
   *[false] la plupart des
  } cartes au-dessus.
praise = Bien joué
praise-narrow = Vous avez passé un cap difficile. { $isDeal ->
    [true] Au départ
   *[false] Après le coup { $first }
  }, les chances estimées n’étaient que de { $low }, et au coup { $last } elles étaient de { $high }.
better-plan = Un meilleur plan
aim-column = Il vide { $count ->
    [one] une colonne
   *[other] { $count } colonnes
  }.
aim-column-for = Il vide une colonne pour { CARD($card, case: "le") }.
aim-frees = Il libère { $cards }.
aim-unparks = Il sort { $cards } des cellules.
plan-stays-hard = Il est prouvé qu’on peut encore gagner ainsi, mais la donne reste difficile.
balance-change = { $before } → { $after }
balance-played = Votre jeu
balance-plan = Ce plan
balance-cells = Cellules libres
balance-spaces = Colonnes vides
balance-freed = Cartes libérées
balance-chances = Chances estimées
chance-heard = { balance-chances } : { $chance }.
trial = Nouvel essai
trial-begin = Réessayer d’ici
trial-restart = Encore un essai
trial-leave = Retour à l’analyse
trial-task = Jouez jusqu’à écarter le danger
trial-aim = Amenez la jauge jusqu’au drapeau. Elle peut baisser en chemin.
trial-headway = Les chances sont bonnes. Gardez-les jusqu’à ce qu’une autre carte puisse monter sans risque.
trial-spent = Cela a coûté { $room }.
trial-unspent = Cela n’a pas coûté de place.
trial-passed = Le danger est écarté
trial-passed-detail = Vous avez atteint un gain prouvé, qu’un jeu attentif laisse rarement filer.
trial-last-time = La dernière fois { $chance }
trial-safe-at = Sûr dès { $chance }

## From another app

set-up = D’une autre appli
set-up-note = Une capture, vos propres cartes ou un lien
set-up-headline = Dans l’impasse ailleurs ?
set-up-promise = Apportez les cartes ici. Vous saurez si la partie peut être gagnée, et comment.
set-up-ends-run = Votre ascension est en cours. Apporter les cartes de votre échelon compte comme une aide et y met fin.
set-up-or = ou
set-up-by-hand = Saisir les cartes moi-même
set-up-resume = Reprendre mes dernières cartes
set-up-afresh = Les effacer et recommencer
set-up-paste = Coller un texte ou un lien
set-up-leave = Quitter ces cartes
set-up-game = Jeu
set-up-cells = Cellules
set-up-entering = Saisir les cartes
set-up-left = { $cards ->
    [0] Toutes les cartes sont placées
    [one] { $cards } carte à placer
   *[other] { $cards } cartes à placer
  }
set-up-left-out = Les cartes omises comptent comme montées.
set-up-complete = Terminez, ou touchez une carte à corriger.
set-up-keys = Ou tapez le rang puis la famille : 8s, 10h, qd. Valet, dame, roi sont J, Q, K. Trèfle, carreau, cœur, pique sont C, D, H, S. Entrée passe à la colonne suivante, Ctrl+Entrée termine.
set-up-deck = Le paquet
set-up-spent-key = { CARD($card) }, déjà sur le tapis
set-up-gap = { CAP(PILE($pile)) }, carte { $number }.
set-up-cell-gap = { CAP(PILE($pile)) }.
set-up-lane = Ajouter à { PILE($pile, case: "le") }
set-up-spent = { CAP(CARD($card, case: "le")) } est déjà { PILE($pile, case: "en") }.
set-up-taken = { CAP(CARD($card, case: "le")) } retourne au paquet.
set-up-missing = Il manque { CARD($card, case: "le") }, alors que { CARD($lower, case: "le") } est sur le tapis.
set-up-nothing = Il n’y a pas encore de carte sur le tapis.
set-up-back = Retirer la dernière
set-up-next-column = Colonne suiv.
set-up-next-cell = Cellule suiv.
set-up-previous-column = Colonne précédente
set-up-done = Terminé
set-up-checking = Vérifier les cartes
set-up-clear = { $cards ->
    [one] L’autre carte ne fait pas de doute.
   *[other] Les { $cards } autres cartes sont sûres.
  }
set-up-which = Quelle est cette carte ?
set-up-twice = { CAP(CARD($card, case: "le")) } ne peut pas être ici aussi.
set-up-unseen = { CAP(CARD($card, case: "le")) } est introuvable. Cette carte est-elle dans une cellule ?
set-up-in-cell = Oui, dans une cellule
set-up-elsewhere = Non, je la place
set-up-cut-out = Sur votre capture
set-up-whole-picture = Toute l’image
set-up-likeliest = Plus probable
set-up-another = C’est une autre carte
set-up-no-card = Il n’y a pas de carte
set-up-undo-answer = Changer ma dernière réponse
set-up-deal = C’est la donne { $deal }.
set-up-deal-note = Sous Windows, elle porte le même numéro.
set-up-winnable = { $isNumbered ->
    [true] Elle
   *[false] Cette position
  } se gagne en { count-moves }.
set-up-lost = { $isNumbered ->
    [true] Elle
   *[false] Cette position
  } ne peut pas être gagnée.
set-up-lost-note = C’est prouvé, pour ces cartes et ces règles.
set-up-lost-advice = Annulez quelques coups dans l’autre appli, puis rapportez les cartes.
set-up-unknown = Le solveur ne sait pas si l’on peut gagner.
set-up-thinking = Réflexion en cours…
set-up-solver-error = Le solveur a échoué à cause d’une erreur du jeu.
set-up-take-back-proved = Toute victoire exige de redescendre une carte, ce que l’autre appli interdit peut-être.
set-up-take-back-this = Cette solution redescend une carte, ce que l’autre appli interdit peut-être. Le solveur n’en a pas trouvé d’autre.
set-up-solution = Voir la solution pas à pas
set-up-correct = Corriger une carte
set-up-to-verdict = Fermer la solution
set-up-next-move = Coup suivant
set-up-progress = Étape { $step } sur { $steps }
set-up-step = { CAP(PILE($from)) } : { move }.
set-up-followers = Montez ensuite : { $cards }.
set-up-by-itself = L’autre appli le fera peut-être d’elle-même.
screenshot-choose = Choisir une capture
screenshot-another = Autre capture
screenshot-private = Elle ne quitte jamais cet appareil.
screenshot-paste = Vous pouvez aussi la coller ou la déposer ici.
screenshot-working = Lecture des cartes…
screenshot-no-table = Cette image ne montre pas de partie de FreeCell. Essayez une capture avec toutes les colonnes, ou saisissez les cartes vous-même.
screenshot-no-picture = Ce fichier est abîmé, ou n’est pas une image que ce navigateur sait ouvrir. PNG et JPEG conviennent toujours.
screenshot-too-large = Cette image est trop grande. Les limites sont de { $megabytes } Mo et { $megapixels } mégapixels.
screenshot-unfetched = Le lecteur de captures n’a pas démarré. Vérifiez la connexion et réessayez, ou saisissez les cartes vous-même.
screenshot-help = Comment faire une capture ?
screenshot-help-whole = Montrez tout le tapis, sans menu sur les cartes. Une photo de l’écran ne convient pas.
screenshot-help-iphone = iPhone ou iPad : appuyez sur le bouton latéral ou supérieur en même temps que sur volume +, ou sur le bouton principal s’il existe.
screenshot-help-android = Android : appuyez en même temps sur marche et volume −.
screenshot-help-windows = Windows : appuyez sur Impr. écran ou Windows+Maj+S, puis collez ici.
screenshot-help-mac = Mac : appuyez sur Maj+Commande+3. L’image apparaît sur le bureau.
screenshot-help-ways = Vous pouvez choisir l’image, la coller ou la déposer ici. Sur Android, vous pouvez aussi la partager avec le jeu installé.
