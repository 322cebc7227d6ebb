### German. Glossary / Glossar (the player is „Sie“):
###
### cell = Zelle, freie Zelle · foundation = Ablage · column = Spalte · run = Folge
### table, deal = Spiel („Spiel 617“) · to deal = geben · a game played = Partie · a game of the family = Spielart
### the table's surface = Tisch · board = Auslage · position = Stellung · move = Zug
### home = auf die Ablage, ablegen · to build = anlegen · parent = Anlegekarte
### clean win = sauberer Sieg (ohne Hilfe) · par = Par · streak = Serie · practice = Übung
### puzzle = Rätsel · rating = Wertung · Tour = Tour · evening table = Abendspiel
### solver = Computer · coach = Trainer · hint = Tipp · review = Analyse · club book = Clubbuch
###
### CARD: nom „Pik-Bube“, def „der Pik-Bube“, acc „den Pik-Buben“, dat „dem Pik-Buben“.
### PILE: nom „Pik-Ablage“, def „die Pik-Ablage“, to „auf die Pik-Ablage“, from „von der Pik-Ablage“.

## The language

language-name = Deutsch
language-tag = de
sentence-gap = {" "}
list-gap = ,{" "}
first-of-month = 1

## Names

card = { $case ->
   *[nom] { card-name }
    [def] { card-der } { card-name }
    [acc] { card-den } { card-name-declined }
    [dat] { card-dem } { card-name-declined }
  }
card-name = { suit }-{ $rank ->
    [1] Ass
    [2] Zwei
    [3] Drei
    [4] Vier
    [5] Fünf
    [6] Sechs
    [7] Sieben
    [8] Acht
    [9] Neun
    [10] Zehn
    [11] Bube
    [12] Dame
   *[13] König
  }
card-name-declined = { $rank ->
    [11] { suit }-Buben
   *[other] { card-name }
  }
card-der = { $rank ->
    [1] das
    [11] der
    [13] der
   *[other] die
  }
card-den = { $rank ->
    [1] das
    [11] den
    [13] den
   *[other] die
  }
card-dem = { $rank ->
    [1] dem
    [11] dem
    [13] dem
   *[other] der
  }
suit = { $suit ->
    [0] Kreuz
    [1] Karo
    [2] Herz
   *[3] Pik
  }
pile = { $pile ->
    [column] { pile-preposition }Spalte { $name }
    [cell] { pile-preposition }Zelle { $name }
   *[foundation] { $case ->
       *[nom] { suit }-Ablage
        [def] die { suit }-Ablage
        [to] auf die { suit }-Ablage
        [from] von der { suit }-Ablage
      }
  }
pile-preposition = { $case ->
   *[nom] {""}
    [to] in{" "}
    [from] aus{" "}
  }
quoted = „{ $text }“
count-moves = { $moves ->
    [one] { $moves } Zug
   *[other] { $moves } Züge
  }
count-moves-dat = { $moves ->
    [one] { $moves } Zug
   *[other] { $moves } Zügen
  }
count-games = { $games ->
    [one] { $games } Partie
   *[other] { $games } Partien
  }
count-cards = { $cards ->
    [one] { $cards } Karte
   *[other] { $cards } Karten
  }

game = { $game ->
   *[freecell] FreeCell
    [bakers] Baker’s Game
    [eight-off] Eight Off
    [seahaven] Seahaven Towers
    [forecell] ForeCell
  }

count-cells = { $cells ->
    [0] keine Zellen
    [one] { $cells } Zelle
   *[other] { $cells } Zellen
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
        [one] { $cells } Zelle
       *[other] { $cells } Zellen
      }
  }

table-variant = { $name } #{ $deal }
table-classic = Spiel { $deal }
table-easy = Leicht { $deal }
table-hard = Schwer { $deal }
table-evening = Abend { $date }
table-shuffle = Zufallsspiel
table-board = Eigenes Spiel

kind-classic = Klassik
kind-easy = Leicht
kind-hard = Schwer
kind-evening = Abend
kind-shuffle = Zufall
kind-all = Alle
grade-easy = Leicht
grade-medium = Mittel
grade-tough = Knifflig
grade-expert = Profi
grade-lesson = Lektion
grades = Stufe und Par
grades-text = Die Stufe sagt, wie oft simulierte Spieler ein Spiel gewinnen. Jedes ist zu gewinnen, nach denselben Regeln.
grades-easy = Anfänger gewinnen meistens
grades-medium = Das übliche Spiel, mit etwas Nachdenken
grades-tough = Braucht einen Plan
grades-expert = Das schwerste Zehntel aller Spiele
grades-par = Par ist die Zahl der Züge in einem kurzen Sieg des Computers. Wenige erreichen es, und ein Sieg zählt, wie lange er auch dauert.
par = Par{"\u00a0"}{ $par }

## The table

game-name = Golden Thread FreeCell
club-name = Golden Thread
game-short-name = FreeCell
game-description = FreeCell, bei dem jedes Spiel zu gewinnen ist und jeder Tipp zum Sieg führt.
start-needs-script = FreeCell braucht JavaScript.
start-old = Dieser Browser ist zu alt für das Spiel. Es braucht mindestens Safari 16.4, Chrome oder Edge 111 oder Firefox 115.
start-unfetched = Ein Teil des Spiels ließ sich nicht laden. Bitte prüfen Sie die Verbindung und versuchen Sie es noch einmal. Ihre Partien bleiben erhalten.
start-slow = Das Laden dauert etwas länger. Es wird weiter versucht.
screens-coming = Die Ansicht wird geladen…
start-failed = Die Karten ließen sich nicht auslegen. Das ist ein Fehler im Programm. Ihre Partien bleiben erhalten.
inlay-motto = { $game ->
   *[freecell] FREECELL
    [bakers] BAKER’S GAME
    [eight-off] EIGHT OFF
    [seahaven] SEAHAVEN TOWERS
    [forecell] FORECELL
  }
inlay-reminder = { $onlyKingsFill ->
    [true]
      Farbrein abwärts.
      Könige füllen Lücken.
   *[false] Farbrein abwärts.
  }
inlay-cells = FREIE ZELLEN
inlay-foundations = ABLAGEN

control-menu = Menü
control-new = Neu
control-restart = Von vorn
control-hint = Tipp
control-undo = Zurück
control-redo = Vorwärts
control-resume = Fortsetzen
control-stop = Stopp
control-clear = Auswahl aufheben
control-instead = { $deal } spielen
control-finish = Abräumen
control-rewind = Zurückspulen
control-one-card = Nur eine Karte
welcome-guide = Neu bei FreeCell?
welcome-guide-note = In einer Partie lernen
veteran = Schon lange dabei?
welcome-veteran-note = Wie gewohnt einrichten
control-rules = Die Regeln
control-leave-guide = Allein spielen
control-show = Lösung ansehen
control-retry = Neuer Versuch
control-update = Aktualisieren
control-backup = Weiter sichern
control-table-only = Spiel starten
control-answer = Antwort senden
control-lesson = Partie analysieren
control-learn = Mehr lernen
control-skip = Auslassen
control-again = Noch mal
control-next = Nächstes
control-solution = Lösung
control-play-out = Ausspielen
control-with-key = { $label } ({ $key })

plate-pause = Pause
plate-choose = { $table }. Ein anderes Spiel nach Nummer wählen
plate-estimate = Wertung ca. { $rating }
plate-private = Privat
plate-moves = { $moves ->
    [one] Zug
   *[other] Züge
  }

lamp-title = Zeigt, ob diese Stellung noch zu gewinnen ist (O)
lamp-label = Aussicht: { $light }
light-off = Aussicht
light-winnable = Gewinnbar
light-lost = Verloren
light-unknown = Ungewiss
light-thinking = Rechnet
light-won = Gewonnen
light-error = Fehler

## What a screen reader hears of the cards

twin-cards = Karten. Mit den Pfeiltasten wählen Sie eine Karte. Enter nimmt sie auf, noch einmal Enter legt sie hin.
twin-pile = { $isFoundation ->
    [true] { suit }-Ablage
   *[false] { PILE($pile) }
  }
twin-pile-with-cards = { twin-pile }: { $cards }
twin-target = { $isTarget ->
    [true] , erlaubter Zug
   *[false] {""}
  }
twin-empty = Leer{ twin-target }
twin-card = { CARD($card) }{ $isFrozen ->
    [true] , lässt sich nie mehr bewegen
   *[false] {""}
  }{ twin-target }
twin-face-down = Verdeckt

## Why a move is refused

refusal-none-safe = Noch lässt sich keine Karte gefahrlos ablegen.
refusal-by-hand-only = Im Rätsel zählt jeder Zug. Legen Sie darum jede Karte selbst ab.
refusal-on-ladder = Auf der Leiter gibt es keine Hilfe. Nur ein Ausrutscher lässt sich zurücknehmen, und nur sofort.
refusal-puzzle-over = In diesem Rätsel ist kein Zug mehr zu machen.
refusal-no-free-cell = Keine Zelle ist frei.
refusal-empty = { CAP(PILE($pile, case: "def")) } ist leer.
refusal-not-a-king = In eine leere Spalte darf nur ein König.
refusal-no-such-pile = Dieses Spiel hat keine { PILE($pile) }.
refusal-cell-taken = { CAP(PILE($pile, case: "def")) } ist besetzt.
refusal-buried = { CAP(CARD($card, case: "def")) } liegt nicht frei.
refusal-same-pile = { CAP(CARD($card, case: "def")) } liegt schon dort.
refusal-not-next = { CAP(CARD($card, case: "def")) } kann noch nicht auf die Ablage.
refusal-one-at-a-time = Zellen und Ablagen nehmen Karten nur einzeln auf.
refusal-nowhere = { CAP(CARD($card, case: "def")) } kann nirgends hin.
refusal-no-fit = { CAP(CARD($card, case: "def")) } passt nicht auf { CARD($parent, case: "acc") }{ $buildsBySuit ->
    [true] : Angelegt wird abwärts in derselben Farbe
   *[false] {""}
  }.
refusal-too-few = { CAP(PILE($pile, case: "def")) } hat weniger als { count-cards }.
refusal-too-long = Dorthin { $limit ->
    [one] kann jetzt nur { $limit } Karte
   *[other] können jetzt nur { $limit } Karten
  } ziehen, die Folge hat aber { $length }.
refusal-rule-no-fit = In den Spalten geht es abwärts, Rot und Schwarz im Wechsel.
refusal-rule-buried = Erst müssen die Karten darauf weg.
refusal-rule-not-next = Jede Farbe wird der Reihe nach abgelegt, zuerst das Ass.
refusal-rule-too-long = Jede freie Zelle erlaubt mehr.

## The status line

status-dealt = { $table }{ $moves ->
    [0] {" "}liegt aus
   *[other] , nach { count-moves-dat }
  }{ $isPrivate ->
    [true] , im Privatmodus
   *[false] {""}
  }.
status-practice = Dies ist eine Übung.
status-evening-won = Dieses Spiel ist schon gewonnen, und der Sieg bleibt. Der neue Versuch zählt als weitere Partie.
status-left-guide = Weiter geht’s. Dieses Spiel ist eine Übung und zählt im Clubbuch nicht.
status-welcome = Alle Karten sollen auf die Ablagen, vom Ass bis zum König. Zum Bewegen antippen oder ziehen.
status-keys = Pfeiltasten wählen eine Karte, Enter nimmt sie auf, „?“ zeigt alle Tasten.
status-redo-plays = „Vorwärts“ spielt die Züge ab.
status-put-aside = { $table } ist beiseitegelegt und lässt sich im Menü fortsetzen.
status-resumed = { $table } geht weiter.
status-restarted = Wieder am Anfang. „Vorwärts“ wiederholt Ihre Züge.
status-puzzle-restarted = Wieder am Anfang.
status-retried = { $table }: ein neuer Versuch. Das Ergebnis des letzten bleibt stehen.
status-put-back = Zurückgelegt.
status-slip = Zurückgenommen. Ein Ausrutscher zählt nicht als Hilfe.
status-bookmarked = Das Lesezeichen ist gesetzt.
status-unmarked = Das Lesezeichen ist entfernt.
status-jumped = Wieder beim Lesezeichen.
status-paused = Pause.
status-play-on = Weiter geht’s.
status-update = Eine neue Version des Spiels steht bereit.
status-ready = Bereit zum Abräumen.
status-lamp-lost = Keine Aussicht mehr auf den Sieg.
status-all-home = Alle Karten sind abgelegt.
status-won = Sie haben in { $time } gewonnen, mit { count-moves-dat }.
status-storage-failed = Der Speicher dieses Browsers ist voll oder gesperrt. Partien werden vielleicht nicht gespeichert. Sie können weiterspielen.
status-caught-up = Diese Partie ging in einem anderen Tab oder einer importierten Datei weiter. Der Tisch zeigt jetzt den neuen Stand.
status-ended-elsewhere = { $outcome ->
    [won] Diese Partie wurde in einem anderen Tab oder auf einem anderen Gerät gewonnen. Das Ergebnis steht im Clubbuch.
   *[lost] Diese Partie wurde in einem anderen Tab oder auf einem anderen Gerät aufgegeben. Das Ergebnis steht im Clubbuch. „Von vorn“ beginnt einen neuen Versuch.
  }
status-carried-on = { $form ->
    [phone] Von Ihrem Handy übernommen
    [tablet] Von Ihrem Tablet übernommen
   *[desktop] Von Ihrem Computer übernommen
  }
status-carried-on-named = Von { QUOTE($name) } übernommen
status-game-waiting = Eine Partie von einem anderen Gerät wartet unter „{ menu-aside }“
status-sync-asking = Ihr Clubbuch wurde auf einem anderen Gerät gelöscht. Hier ist es noch vollständig.
status-sync-closed = Der Code wurde geändert. Dieses Gerät ist nicht mehr verbunden und behält sein Clubbuch.
status-sync-full = Diese Website hat keinen Platz für weitere Partien. Hier sind sie sicher.
status-erased = { $isPrivate ->
    [true] Die Partien dieses Besuchs sind gelöscht. Das Clubbuch in diesem Browser bleibt, wie es war.
   *[false] Das Clubbuch ist gelöscht.
  }

run = { CARD($card) }{ $others ->
    [0] {""}
    [one] {" "}und eine weitere Karte
   *[other] {" "}und { $others } weitere
  }
turn = { $place ->
    [home] { CARD($card) } auf die Ablage
    [parent] { run } { PILE($to, case: "to") }, auf { CARD($parent, case: "acc") }
   *[pile] { run } { PILE($to, case: "to") }
  }{ $followers ->
    [0] {""}
    [one] , dazu { $followers } Karte abgelegt
   *[other] , dazu { $followers } Karten abgelegt
  }
status-moved = { CAP(turn) }.
status-redone = Wiederholt: { turn }.
status-undone = Zurückgenommen: { $moves ->
    [1] { CARD($card) } wieder { PILE($from, case: "to") }
   *[other] { count-moves }
  }.

place-foundation = die Ablage
place-cell = eine Zelle
status-held = { CAP(run) } in der Hand. Mögliches Ziel: { $places }.
status-held-stuck = { CAP(run) } in der Hand. Es gibt kein mögliches Ziel.
status-typed = { CAP(PILE($from, case: "from")) } wohin: { $places }?
status-typed-stuck = { CAP(PILE($from, case: "from")) } ist kein Zug möglich.

find-which-rank = Welcher Wert? Drücken Sie A, 2 bis 9, T, J, Q oder K.
find-card = { CARD($card) }: { $isHome ->
    [true] abgelegt
   *[false] { PILE($pile) }
  }.

report-lost-deal = Spiel { $deal } ist{ $cells ->
    [3] {" "}mit drei Zellen
   *[other] {""}
  } nicht zu gewinnen. Das ist bewiesen, darum wird es nie gegeben. Das nächste ist { $next }.
report-lost-variant = { $table } ist nicht zu gewinnen. Das ist bewiesen, darum wird es nie gegeben. Versuchen Sie { $next }.
report-hopeless = Dieses Spiel ist nicht zu gewinnen, das ist bewiesen. Es gilt als Übung und zählt nicht.
report-ended-before = { $outcome ->
    [won] Diese Partie wurde schon gewonnen. Das Ergebnis steht im Clubbuch.
   *[lost] Diese Partie wurde schon aufgegeben. Das Ergebnis steht im Clubbuch.
  }
report-unchecked = Der Computer konnte nicht prüfen, ob dieses Spiel zu gewinnen ist.
report-take-back = Dieses Spiel ist nur zu gewinnen, wenn eine Karte von der Ablage zurückkommt. Listen, die das nicht zulassen, nennen es unlösbar.
report-unopened = Das ließ sich wegen eines Fehlers im Spiel nicht öffnen. Ihre Partien sind unverändert.
report-no-game = Diese Partie steht nicht im Clubbuch dieses Browsers.
report-screens-failed = Dieser Teil des Spiels ließ sich nicht laden. Bitte prüfen Sie die Verbindung und versuchen Sie es noch einmal.

## The coach

with-run = { $isRun ->
    [true] {" "}samt Folge
   *[false] {""}
  }
move = { CARD($card) }{ with-run } { $place ->
    [home] auf die Ablage
    [parent] auf { CARD($parent, case: "acc") }
   *[pile] { PILE($to, case: "to") }
  }

hint = Tipp: { move }.
hint-next = Als Nächstes: { move }.
hint-at-stake = Halten Sie vor dem Ende an, sonst zählt es als Niederlage.
hint-looking = Ein Tipp wird gesucht…
hint-unsure = Bei dieser Stellung ist der Computer nicht sicher.
hint-promising = Nicht sicher, ob das zu gewinnen ist. Am aussichtsreichsten: { move }.
solver-silent = Die Berechnung ließ sich nicht starten, darum ist der Computer bei dieser Stellung nicht sicher. „Tipp“ versucht es erneut.
solver-error = Die Berechnung ist fehlgeschlagen. Das ist ein Fehler im Programm. Sie können weiterspielen, und „Tipp“ versucht es erneut.

solver-awaited = Die Berechnung ließ sich nicht starten, darum weiß der Computer es nicht. Er versucht es erneut.

goal-card = { $moves ->
    [1] {""}
   *[other] Ziel: { CARD($card, case: "acc") } in { count-moves-dat } ablegen.
  }
goal-far = Das zahlt sich später aus.
goal-column = { $moves ->
    [1] Das leert eine Spalte.
   *[other] Ziel: eine leere Spalte in { count-moves-dat }.
  }
goal-cell = { $moves ->
    [1] Das macht eine Zelle frei.
   *[other] Ziel: in { count-moves-dat } eine Zelle frei machen.
  }
plan-card = Der Plan: { CARD($card) } ablegen
plan-column = Der Plan: eine Spalte leeren
plan-cell = Der Plan: eine Zelle frei machen
plan-length = { count-moves }
plan-heard = { $title }.
plan-move = { $number }: { move }.
role-goes-home = Erreicht das Ziel.
role-empties = Leert die Spalte.
role-frees-cell = Macht eine Zelle frei.
role-comes-back = Kommt von der Ablage zurück.
role-makes-place = Schafft Platz für { CARD($card, case: "acc") }.
role-uncovers = Legt { CARD($card, case: "acc") } frei.
role-uncovers-place = Legt { CARD($card, case: "acc") } für { CARD($child, case: "acc") } frei.
role-digs = Gräbt nach { CARD($card, case: "dat") }.
role-frees = Befreit { $cards }.
role-lets-follow = Lässt { CARD($card, case: "acc") } folgen.

to-cell = Zelle
to-home = Ablage
to-space = Lücke
to-others = +{ $others }

trap-which = { RANK($trap) ->
    [1] das
    [11] der
    [13] der
   *[other] die
  }
loss-stuck = Es ist kein Zug mehr möglich.
loss-proved = Diese Stellung ist verloren und nicht mehr zu retten.
loss-card = { $isAfterMove ->
    [true] Danach kommt { CARD($card, case: "def") }
   *[false] { CAP(CARD($card, case: "def")) } kommt
  } nie mehr { $isTrapped ->
    [true] frei
   *[false] auf die Ablage
  }.
loss-trap = Die Karte liegt unter { CARD($trap, case: "dat") }, { trap-which } sich nie mehr bewegen lässt.
loss-never-uncovered = Keine Zugfolge legt die Karte je frei.
loss-too-late = Ist { CARD($before, case: "def") } erst abgelegt, kommt die Karte nicht mehr frei.
loss-no-room = { $lacks ->
    [cell] Keine Zelle wird je wieder frei.
    [column] Keine Spalte lässt sich mehr leeren.
   *[both] Keine Zelle oder Spalte wird je wieder frei.
  }
loss-none-home = Von hier aus kommt nie mehr eine Karte auf die Ablage.
loss-reach = Die Ablagen kommen bestenfalls bis { $cards }.
loss-reach-card = { CARD($card) }
loss-frozen = Kommt nie mehr vom Fleck
harm-last-cell = Der Zug belegt die letzte freie Zelle.
harm-one-cell-left = Der Zug lässt nur eine Zelle frei.
harm-last-space = Der Zug belegt die letzte leere Spalte.
harm-buries = Der Zug begräbt { CARD($card, case: "acc") } noch tiefer.
harm-covers = Der Zug verdeckt { CARD($card, case: "acc") }, einen Platz für { CARD($trap, case: "acc") }.
harm-removes = Der Zug nimmt { CARD($card, case: "acc") } weg, einen Platz für { CARD($trap, case: "acc") }.
loss-go-back = Wählen Sie „Zurückspulen“, „Zurück“ oder „Von vorn“.
loss-ladder = Der Lauf endet hier. Geben Sie auf, dann zeigt der Trainer, woran es lag.
loss-deal-again = Geben Sie neu.

rewind-looking = Der Verlustzug wird gesucht…
rewind-found = Zurück in der letzten gewinnbaren Stellung. Der Verlustzug: { move }.
rewind-fatal = { CAP(move) } würde die Partie kosten.
rewind-saving = { $moves ->
    [one] Dieser Zug gewinnt
   *[other] Diese Züge gewinnen
  }
rewind-saving-heard = { rewind-saving }: { $list }.
rewind-proved = Zurück in der letzten nachweislich gewinnbaren Stellung. Bei den Zügen gleich danach ist der Computer nicht sicher.
rewind-never = Wieder am Anfang. Dieses Spiel war nie zu gewinnen.
rewind-unsure = Wieder am Anfang. Der Computer ist nicht sicher, ob es zu gewinnen ist.

## The guided game

lesson-count = { $step } von { $steps }.
lesson-by-key = Umschalt+Enter spielt den Zug.
lesson-goal = Alle Karten sollen auf die Ablagen, vom Ass bis zum König. Tippen oder klicken Sie auf das Pik-Ass.
lesson-build-up = Jede Farbe wird der Reihe nach abgelegt, also folgt die Pik-Zwei. Tippen Sie darauf.
lesson-build-down = In den Spalten geht es abwärts, Rot und Schwarz im Wechsel. Tippen Sie auf die rote Neun oder ziehen Sie sie auf die schwarze Zehn.
lesson-cell = In eine freie Zelle passt eine beliebige Karte. Parken Sie dort die Herz-Sechs, um an die Vier darunter zu kommen.
lesson-pair = Legen Sie nun die Karo-Zwei auf die Kreuz-Drei.
lesson-run = Aneinander angelegte Karten bilden eine Folge und ziehen gemeinsam. Tippen Sie auf die Kreuz-Drei, dann wandern beide auf die Vier.
lesson-queen = Leeren Sie nun eine ganze Spalte. Zuerst kommt die Karo-Dame auf den König.
lesson-jack = Der Pik-Bube folgt der Dame.
lesson-full-cells = Für die Karo-Acht ist keine schwarze Neun frei, also kommt sie in eine Zelle. Je mehr Zellen belegt sind, desto weniger Karten können Sie auf einmal bewegen.
lesson-clear = Legen Sie den Herz-Buben auf die Pik-Dame, dann ist die Spalte leer.
lesson-space = Eine leere Spalte nimmt jede Karte oder Folge auf und ist mehr wert als eine Zelle. Legen Sie den Kreuz-König samt Folge dorthin.
lesson-farewell = Nun kennen Sie alle Zugarten. Legen Sie die übrigen Asse frei. „Tipp“ zeigt einen Weg, „Zurück“ nimmt einen Zug zurück.
lesson-own-way = Sie haben Ihren eigenen Weg gefunden. Wir nehmen den Faden hier wieder auf.
lesson-way-back = „Zurück“ führt wieder zur Einführung.
lesson-own-farewell = Sie haben den Bogen raus. Spielen Sie nun die Asse frei und legen Sie jede Farbe der Reihe nach ab. „Tipp“ zeigt einen Weg, „Zurück“ nimmt einen Zug zurück.

## Review

review = Analyse
review-note = Ihre Züge, mit dem Trainer
review-warning = Vor dem Ende der Partie zählt das als Hilfe
review-slider = Zug
review-back = Einen Zug zurück
review-forward = Einen Zug vor
review-play = Abspielen
review-pause = Pause
review-play-on = Ab hier spielen
review-close = Analyse schließen
review-first = Zum Anfang
review-last = Zum Ende
review-next-key = Nächster Schlüsselzug
review-previous-key = Voriger Schlüsselzug
review-expand = Alle Züge zeigen
review-start = Der Anfang.
review-step = Zug { $step } von { $steps }. { CAP(move) }.
review-side-step = Zug { $step }, abseits der Partie. { CAP(move) }.
review-next = Als Nächstes: { move }.
review-place = { $step } von { $steps }
review-thinking = Rechnet…
review-to-win = { $moves ->
    [0] Alle Karten sind abgelegt.
    [one] Mit einem weiteren Zug zu gewinnen.
   *[other] In { $moves } weiteren Zügen zu gewinnen.
  }
review-winnable = Noch zu gewinnen.
review-lost = Verloren.
review-safety = { $isSure ->
    [true] {""}
   *[false] {"Mindestens "}
  }{ $wins } von { count-moves-dat } { $wins ->
    [one] führt
   *[other] führen
  } zum Sieg.
review-best = Kürzester bekannter Weg: { move }.
review-fatal = Zug { $step } hat die Partie gekostet.
review-only = Zug { $step } führte als einziger noch zum Sieg.
review-costly = Zug { $step } hat den kürzesten bekannten Weg zum Sieg um { $cost } verlängert.
preview-winnable = { CAP(move) } führt noch zum Sieg.
preview-wins-in = { CAP(move) } gewinnt in { count-moves-dat }.
preview-lost = { CAP(move) } verliert.
preview-unknown = { CAP(move) }: Der Computer ist nicht sicher.
preview-thinking = { CAP(move) }: wird berechnet…

graph = Diagramm
graph-chances = Chancen
graph-chances-note = eine Schätzung
graph-proved-lost = Erwiesen verloren
graph-stretch = { $isOne ->
    [true] Zug { $first }
   *[false] Züge { $first } bis { $last }
  }
bar-summary = Fazit
bar-bookmarks = Marken
bar-share = Teilen
bar-moves = Züge
bar-back = Zurück
bar-forward = Vor
graph-safety = Sicherheit
graph-safety-note = Anteil der Züge, die noch zum Sieg führten
graph-length = Züge bis zum Sieg
graph-length-note = Der kürzeste bekannte Weg
graph-deal = Anfang
graph-lost = Verloren

moves = Ihre Züge
moves-row = Zug { $step }: { move }.
moves-earlier = Frühere Züge
moves-later = Spätere Züge
moves-seconds = { $seconds } s
moves-took = Er dauerte { $seconds ->
    [one] { $seconds } Sekunde
   *[other] { $seconds } Sekunden
  }.
moves-undone = Probiert und zurückgenommen
moves-tried = Hier probiert
mark-fatal = Verlustzug
mark-only = Einziger Zug
mark-costly = Umweg +{ $cost }
mark-bookmark = Lesezeichen

options = Zur Wahl
options-count = { $wins } von { $moves } { $wins ->
    [one] gewinnt
   *[other] gewinnen
  }
options-none = Es ist kein Zug mehr möglich.
option-wins-in = Sieg in { $moves }
option-winnable = gewinnt
option-lost = verliert
option-unknown = ungewiss
option-thinking = rechnet

summary = Fazit
summary-working = Die Partie wird analysiert…
summary-unknown = Ohne Berechnung bleibt offen, wo sich diese Partie entschieden hat.
turning-untouched = Es wurde kein Zug gemacht.
turning-never = Dieses Spiel war von Anfang an nicht zu gewinnen.
turning-unsure = Der Computer ist nicht sicher, wo sich diese Partie entschieden hat.
turning-fatal = Die Partie entschied sich bei Zug { $step }. Dort { $wins ->
    [one] führte
   *[other] führten
  } noch { $wins } von { count-moves-dat } zum Sieg.
turning-narrow = Am knappsten war es bei Zug { $step }. Dort { $wins ->
    [one] führte
   *[other] führten
  } { $wins } von { count-moves-dat } zum Sieg.
turning-safe = Der Sieg war nie in Gefahr: Mit jedem möglichen Zug war noch zu gewinnen.
summary-decided = Nach Zug { $step } waren die Karten nur noch abzulegen.
summary-open = Die Partie ist noch zu gewinnen.
habit-stranding-advice = Zählen Sie vor dem Graben die Karten im Weg, und prüfen Sie, wohin jede danach kann.
habit-chasing = Platz für eine Karte opfern, der keine folgen kann
habit-chasing-advice = Bevor Sie Platz für eine niedrige Karte opfern, prüfen Sie, wo die nächste ihrer Farbe liegt.
habit-parking = Platz für eine Karte verbrauchen, die in eine Spalte passt
habit-parking-advice = Bevor Sie eine Zelle oder leere Spalte nehmen, suchen Sie eine Anlegekarte, die offen oder fast offen liegt.
habit-early-parking = Eine Zelle füllen, bevor es nötig ist
habit-early-parking-advice = Lassen Sie eine Karte liegen, bis ihr Zug etwas einbringt.
habit-rushing = Eine Karte ablegen, die andere noch brauchen
habit-rushing-advice = Prüfen Sie vor dem Ablegen, wo die beiden Karten liegen, die an diese passen.
habit-burying = Eine Karte zubauen, die als Nächstes abzulegen ist
habit-burying-advice = Suchen Sie eine Spalte nach niedrigen Karten ab, bevor Sie dort anlegen.
habit-spoiling = Einer anderen Karte den Platz nehmen
habit-spoiling-advice = Bevor Sie eine Karte parken oder verdecken, prüfen Sie, was sonst an sie passen würde.
habit-pinning = An Karten anlegen, die erst weg müssen
habit-pinning-advice = Fragen Sie sich vor dem Anlegen, ob die Karte oder Folge erst weg muss.
habit-stranding = Graben, ohne Rückweg aus den Zellen
habit-squandering = Den letzten Platz der falschen Karte geben
habit-squandering-advice = Bevor Sie eine leere Spalte oder die letzte Zelle füllen, vergleichen Sie, was jede Karte dort einbringt.
habit-missing-column = Eine Spalte übersehen, die sich leeren lässt
habit-missing-column-advice = Bevor Sie einen Zug wählen, suchen Sie eine Spalte, die sich leeren lässt.
habit-wrong-column = In der falschen Spalte graben
habit-wrong-column-advice = Graben Sie dort, wo die störenden Karten Plätze haben, auch wenn eine andere Karte näher scheint.
habit-hurrying = Platz verbrauchen, obwohl ein Zug nichts kostet
habit-hurrying-advice = Bevor Sie Platz verbrauchen, prüfen Sie, wohin die Züge führen, die keinen kosten.
habit-keeping-parked = Karten in den Zellen liegen lassen
habit-keeping-parked-advice = Wenn die Zellen voll werden, graben Sie nach Karten, an die Ihre geparkten passen.
habit-giving-up = Eine Partie aufgeben, die noch zu gewinnen ist
habit-giving-up-advice = Bevor Sie aufgeben, probieren Sie jede Folge und jede geparkte oder abgelegte Karte an jeder Spalte.

## Puzzles

puzzles = Rätsel
puzzles-play = Nächstes Rätsel
puzzles-solved = von { $all } ohne Hilfe gelöst
puzzles-number = Rätsel Nr.
puzzles-open = Öffnen
puzzles-day = Rätsel des Tages
puzzles-day-note = { $date }, { $isSolved ->
    [true] gelöst
   *[false] für alle dasselbe
  }
puzzles-day-share = Das Rätsel des Tages teilen
puzzles-day-lines = { $isSolved ->
    [true] Ich habe das FreeCell-Rätsel vom { $date } gelöst. Und Sie?
   *[false] Lösen Sie das FreeCell-Rätsel vom { $date }?
  }
rating-note = Die Wertungen sind aus den Lösungen der Rätsel geschätzt. Sie beruhen nicht darauf, wie andere gespielt haben.
rating-history = { $count ->
    [one] Bei Ihrem letzten Rätsel
   *[other] Bei Ihren letzten { $count } Rätseln
  } ging Ihre Wertung von { $first } auf { $last }
own = Aus Ihren eigenen Partien
own-due = { $count ->
    [one] { $count } verlorene Partie
   *[other] { $count } verlorene Partien
  } zu retten
own-waiting = { $count ->
    [one] { $count } kommt
   *[other] { $count } kommen
  } binnen { $days } Tagen wieder
own-none = Der Wendepunkt einer verlorenen Partie kehrt hier wieder
puzzle-numbered = Rätsel { $number }
puzzle-lesson = Lektion { $number }
puzzle-posed = { $name }. { $task }.
task-card = Legen Sie { CARD($card, case: "acc") } in { count-moves-dat } ab
task-column = Leeren Sie eine Spalte in { count-moves-dat }
puzzle-left = noch { $left }
puzzle-is-solved = Gelöst
puzzle-is-failed = Nicht gelöst
puzzle-moves-left = Noch { count-moves }.
puzzle-step = { $step } von { $steps }
puzzle-your-rating = Ihre Wertung
puzzle-warm-up = Aufwärmen
puzzle-leave = Das Rätsel verlassen
puzzle-advice = Der Trainer
puzzle-judging = Es wird geprüft, ob das Spiel noch zu gewinnen ist…
puzzle-unsure = Der Computer ist nicht sicher, ob dieses Spiel zu gewinnen ist. Darum wird nichts gezählt.
puzzle-solved = Gelöst.
puzzle-out-of-moves = Die Züge sind aufgebraucht.
puzzle-no-way = Von hier aus reichen die Züge nicht mehr.
puzzle-lost = Das kostet die Partie.
puzzle-met-but-lost = Das Ziel ist erreicht, aber die Partie ist verloren.
puzzle-slip = Der Fehler lag bei Zug { $step }: { move }.
puzzle-gain = { $usedUndo ->
    [true] Nach dem Zurücknehmen gibt es die Hälfte: Ihre
   *[false] Ihre
  } Wertung { $change ->
    [0] bleibt bei
   *[other] steigt um { $change } auf
  } { $rating }.
puzzle-loss = Ihre Wertung sinkt um { $change } auf { $rating }.
puzzle-unrated-hint = Mit Tipp wird es nicht gewertet.
puzzle-unrated-first = Ihr erstes Rätsel wird nicht gewertet, die nächsten schon.
puzzle-unrated-again = Ein Rätsel wird nur beim ersten Öffnen gewertet.
puzzle-unrated-retry = Nur der erste Versuch wird gewertet.
puzzle-lesson-progress = { $left ->
    [0] Das war die letzte Stellung dieser Lektion.
    [one] Es folgt noch eine Stellung mit derselben Idee.
   *[other] Es folgen noch { $left } Stellungen mit derselben Idee.
  }
puzzle-course-done = Das war die letzte Lektion. Nun geht es mit den Rätseln weiter.

themes = Ein Thema üben
theme-count = { $solved } von { $tried }
form-strong = Eine Stärke
form-weak = Noch üben
theme-digging = Eine Karte freilegen
theme-digging-note = Platz finden für alles, was darauf liegt
theme-digging-point = Jede Karte, die im Weg lag, hatte ihren Platz, in der richtigen Reihenfolge.
theme-column = Eine Spalte leeren
theme-column-note = Die kürzeste geht nicht immer am schnellsten
theme-column-point = Mit einer leeren Spalte können Sie eine doppelt so lange Folge bewegen.
theme-run = Folgen umlegen
theme-run-note = Erst den Platz zählen, dann belegen
theme-run-point = Die Folge brauchte allen Platz, den es gab.
theme-room = Platz schaffen
theme-room-note = Eine Zelle leeren und wieder nutzen
theme-room-point = Eine Karte musste ihre Zelle im richtigen Moment verlassen.
theme-parent = Die richtige Anlegekarte
theme-parent-note = Zwei Karten passen, eine ist richtig
theme-parent-point = Eine Karte hatte zwei Anlegekarten, und nur eine war richtig.
theme-hold-back = Eine Karte zurückhalten
theme-hold-back-note = Sie kann auf die Ablage, wird aber gebraucht
theme-hold-back-point = Eine Karte, die auf die Ablage konnte, wurde zum Anlegen gebraucht.
theme-take-back = Eine Karte zurückholen
theme-take-back-note = Abgelegt heißt nicht für immer
theme-take-back-point = Eine Karte musste von der Ablage zurück.
theme-trap = Eine Falle meiden
theme-trap-note = Ein Weg zum Ziel kostet die Partie
theme-trap-point = Ein anderer Weg zum Ziel hätte die Partie gekostet.

## The course

learn = FreeCell lernen
learn-all = der Lektion
learn-title = { $number }. { $title }
learn-next = Lektion { $number } spielen
learn-play = { $done ->
    [0] Lektion { $number } versuchen
   *[other] Lektion { $number }: { $done } von { $all } gelöst
  }
course-home = Ablegen
course-home-tip = Jede Farbe wird der Reihe nach abgelegt, vom Ass an. Ist eine Karte an der Reihe, genügt es, sie anzutippen.
course-build = Abwärts anlegen
course-build-tip = Eine Karte passt auf die nächsthöhere, Rot auf Schwarz und Schwarz auf Rot. Räumen Sie weg, was im Weg liegt.
course-cells = Freie Zellen
course-cells-tip = Eine Karte, die in keine Spalte passt, kann in einer Zelle warten. Halten Sie die Zellen für solche Karten frei.
course-cells-text = Halten Sie Zellen frei. Bevor Sie eine belegen, sollten Sie wissen, wie die Karte wieder herauskommt.
course-runs = Folgen
course-runs-tip = Eine Folge zieht gemeinsam: so viele Karten, wie Zellen frei sind, plus eine. Ist eine leere Spalte übrig, doppelt so viele.
course-spaces = Leere Spalten
course-spaces-tip = Suchen Sie die Spalte, deren Karten alle woanders Platz finden.
course-spaces-text = Spielen Sie auf eine leere Spalte hin, und legen Sie eine hohe Karte hinein, an die Sie anlegen können.
course-room = Platz schaffen
course-room-tip = Werden die Zellen knapp, suchen Sie dort eine Karte, die in eine Spalte passt.
course-room-text = Eine Zelle ist nur geliehen. Sobald Sie die Karte anlegen können, tun Sie es. Dann ist die Zelle wieder frei.
course-parent = Die richtige Anlegekarte
course-parent-tip = Eine Karte passt hier auf zwei andere. Welche der beiden brauchen Sie noch? Ziehen Sie die Karte selbst. Oder tippen Sie sie erneut an, dann wechselt sie den Platz.
course-parent-text = Außer dem König hat jede Karte zwei Anlegekarten. Die Karte, die Sie zudecken, ist blockiert, mit allem, was darunter liegt. Decken Sie also die zu, die Sie weniger brauchen.
course-hold-back = Zurückhalten
course-hold-back-tip = Eine Karte könnte hier sofort auf die Ablage. Lassen Sie sie liegen: Eine andere muss noch darauf.
course-hold-back-text = Legen Sie keine Farbe voreilig ab. Die niedrigen Karten werden vielleicht noch zum Anlegen gebraucht. Gefahrlos ist es, sobald beide Karten abgelegt sind, die darauf passen würden.
course-take-back = Zurückholen
course-take-back-tip = Eine Anlegekarte, die Sie brauchen, ist schon abgelegt. Ziehen Sie sie von der Ablage zurück.
course-take-back-text = Die oberste Karte einer Ablage darf zurück in eine Spalte oder Zelle. Das kostet einen Zug, gibt aber vielleicht einer anderen Karte ihren einzigen Platz.
course-look-ahead = Vorausschauen
course-look-ahead-tip = Nicht nach jedem Weg zu diesem Ziel ist die Partie noch zu gewinnen. Schauen Sie vor dem Zug, wie es danach weitergeht.
course-look-ahead-text =
    Erst schauen, dann ziehen. Suchen Sie die Asse und Zweien, und planen Sie den Weg dorthin.
    Jedes Spiel, das gegeben wird, ist zu gewinnen, und „Zurück“ kostet nichts. Sie stecken fest? „Tipp“ zeigt einen Zug, der gewinnt. Die Lampe „Aussicht“ sagt, ob Sie noch gewinnen können, und „Zurückspulen“ führt dorthin, wo es noch ging.

## Bookmarks

bookmarks = Lesezeichen
bookmarks-note = Diese Stellung für später merken
bookmarks-name = Ein Name, wenn Sie mögen
bookmarks-add = Lesezeichen setzen
bookmarks-none-yet = Nach dem ersten Zug können Sie ein Lesezeichen setzen und später dorthin zurückkehren.
bookmarks-place = { $moves ->
    [0] Spielbeginn
   *[other] Zug { $moves }
  }
bookmarks-rename = Name des Lesezeichens bei { $place }
bookmarks-jump = Zum Lesezeichen bei { $place }
bookmarks-remove = Lesezeichen bei { $place } entfernen

## What is wrong with a board, a move, a link or a file

lines = { $isOneLine ->
    [true] Zeile { $first }
   *[false] Zeilen { $first } bis { $last }
  }
table-range = Es gibt die Spiele 1 bis { $highest }.
fault-too-large = Die Eingabe ist über 1 MB groß, weit mehr als jede Auslage oder Lösung.
fault-too-many-lines = Die Eingabe hat über { $most } Zeilen, weit mehr als jede Auslage oder Lösung.
fault-no-number = Die Spielnummer fehlt. { table-range }
fault-not-a-number = { QUOTE($text) } ist keine Spielnummer. { table-range }
fault-no-such-table = Ein Spiel { QUOTE($text) } gibt es nicht. { table-range }
fault-other-deal = { QUOTE($text) } ist ein Spiel, das nur { $program } so austeilt. Keine Spielnummer hier hat diese Karten. Fügen Sie stattdessen die Karten selbst ein.
fault-no-such-puzzle = Ein Rätsel { QUOTE($text) } gibt es nicht. Die Nummern gehen von 1 bis { $highest }.
fault-no-such-lesson = Eine Lektion { QUOTE($text) } gibt es nicht. Die Nummern gehen von 1 bis { $highest }.
fault-no-such-theme = Ein Thema { QUOTE($text) } gibt es nicht. Die Themen sind { $themes }.
fault-not-a-card = Zeile { $line }: { QUOTE($text) } ist keine Karte.
fault-no-cards = Keine Karten gefunden. Eine Auslage besteht aus acht Zeilen wie „JD KD 2S 4C“.
fault-doubled = Zeile { $line }: { $code } ({ CARD($card) }) kommt zweimal vor, zuerst in Zeile { $first }.
fault-missing = { lines }: { missing-cards }
missing-cards = { $count ->
    [1] { $codes } ({ CARD($card) }) fehlt.
   *[other] { $codes }{ $more ->
        [0] {""}
       *[other] {" "}und { $more } weitere
      } fehlen.
  }
fault-column-count = { $count ->
    [0] Der Text enthält 0 Spalten
    [1] Zeile { $first } enthält 1 Spalte
   *[other] Die Zeilen { $first } bis { $last } enthalten { $count } Spalten
  }, eine Auslage hat aber { $columns }. { $count ->
    [10] Für Seahaven Towers beginnen Sie mit der Zeile „Game: seahaven“.{" "}
   *[other] {""}
  }Schreiben Sie für eine leere Spalte einen Doppelpunkt. Sind die Zeilen Querreihen, beginnen Sie jede mit „Row“ und schreiben Sie für jede Lücke einen Strich.
fault-two-readings = Die Zeilen { $first } bis { $last } lassen sich auf zwei Arten lesen. Ist eine Zeile eine Spalte, beginnen Sie sie mit einem Doppelpunkt. Ist sie eine Querreihe, beginnen Sie mit „Row“ und schreiben Sie für jede Lücke einen Strich.
fault-loose-rows = Die Querreihen in den Zeilen { $first } bis { $last } ergeben keine { $columns } Spalten. Geben Sie jeder Reihe { $columns } Plätze und schreiben Sie für jede Lücke einen Strich.
fault-no-such-game = Eine Spielart { QUOTE($text) } gibt es nicht. Die Spielarten sind { $games }.
fault-not-a-cell-count = { QUOTE($text) } ist keine Anzahl von Zellen.
fault-cell-count = { game } hat { $fewest ->
    [0] 0 bis { $most }
   *[other] { $most }
  } Zellen, nicht { $cells }.
fault-cells-overfull = Zeile { $line }: { $cards ->
    [one] { $cards } Karte passt
   *[other] { $cards } Karten passen
  } nicht in { $cells ->
    [one] { $cells } Zelle
   *[other] { $cells } Zellen
  }.
fault-eight-cells = Zeile { $line } hat acht Zellen. Beginnen Sie mit einer Zeile, die die Spielart nennt, etwa „Game: eight-off“ oder „Cells: 8“.
fault-illegal-move = Zug { $step }, { QUOTE($text) }, ist nicht erlaubt.
fault-not-a-move = Zug { $step }, { QUOTE($text) }, ist nicht lesbar. Ein Zug besteht aus Start und Ziel, etwa 2h, 3a oder 52. Anmerkungen gehören in Klammern.
fault-no-moves = Keine Züge gefunden. Züge sehen so aus: 2h, 3a oder 52.
fault-no-table = Keine Auslage und keine Spielnummer gefunden. Fügen Sie acht Spalten mit Karten ein, oder eine Nummer wie #617 und die Züge dazu.
fault-two-numbers = Sowohl { $first } als auch { $second } könnte die Spielnummer sein. Fügen Sie nur die richtige ein, gern mit den Zügen.
fault-kpat-save = Das ist ein Spielstand von KPat, und seine Züge sind nicht lesbar. Ist es FreeCell, fügen Sie #{ $deal } ein, um von vorn zu spielen.
fault-nothing-to-watch = Es gibt keine Züge zum Ansehen. Fügen Sie nach der Auslage oder Nummer eine Lösung ein.
fault-not-a-date = { QUOTE($text) } ist kein Datum. Schreiben Sie Jahr, Monat und Tag: 2026-12-25.
fault-garbled-link = Der Link ist bei { QUOTE($text) } abgeschnitten oder beschädigt.
fault-no-such-mode = Einen Modus { QUOTE($text) } gibt es nicht. Zur Wahl stehen { $modes }.
fault-no-such-screen = Eine Seite { QUOTE($text) } gibt es nicht. Zur Wahl stehen { $screens }.
fault-too-many-moves = Der Link enthält über { $most } Züge, weit mehr als jede Partie.
fault-moves-without-table = Der Link enthält Züge, aber kein Spiel und keine Auslage dazu.
fault-cut-off-challenge = Der Link zu dieser Herausforderung ist abgeschnitten oder beschädigt. Lassen Sie ihn sich noch einmal ganz schicken.
fault-false-challenge = Die Züge dieser Herausforderung gewinnen das Spiel nicht. Es gibt also nichts zu schlagen.
fault-cut-off-game = Der Link zu dieser Partie ist abgeschnitten oder beschädigt. Senden Sie ihn vom anderen Gerät noch einmal ganz.
fault-code-length = Ein Code hat { $length } Buchstaben und Ziffern, dieser hat { $count }.
fault-code-character = Der Code hat einen Tippfehler: { QUOTE($text) } kommt in keinem Code vor.
fault-code-mistyped = Der Code hat einen Tippfehler. Prüfen Sie ihn Gruppe für Gruppe.
fault-code-for-circle = Das ist die Einladung in einen Kreis oder ein Tippfehler. Einem Kreis treten Sie unter „Freunde“ bei.
fault-code-for-devices = Dieser Code verbindet Geräte mit einem Clubbuch oder hat einen Tippfehler. Er ist keine Einladung in einen Kreis.
fault-list-empty = Keine Spielnummern gefunden. Schreiben Sie zum Beispiel 1-3000, 3002 oder eine Nummer je Zeile.
fault-list-binary = Das ist keine Textdatei. Speichern Sie die Tabelle als CSV, oder kopieren Sie die Spalte und fügen Sie sie hier ein.
fault-list-encoding = Einige Wörter in dieser Tabelle sind nicht lesbar. Speichern Sie sie als „CSV UTF-8“, oder kopieren Sie die Zellen und fügen Sie sie hier ein.
fault-list-comma = Zeile { $line }: { QUOTE($text) } kann { QUOTE($one) } oder { QUOTE($two) } bedeuten. Lassen Sie das Komma weg, oder setzen Sie ein Leerzeichen dahinter.
fault-list-backward = Zeile { $line }: Der Bereich { QUOTE($text) } läuft rückwärts.
fault-not-a-count = { QUOTE($text) } ist keine Anzahl von Partien.
fault-played-alone = Geben Sie auch die gewonnenen oder die verlorenen Partien an.
fault-totals-disagree = Gewonnene und verlorene Partien müssen zusammen die gespielten ergeben. Zwei der drei Zahlen genügen.
fault-streak-over-wins = Eine Serie kann nicht länger sein als die Zahl der Siege.
fault-streak-over-best = Die aktuelle Serie kann nicht länger sein als die beste.
fault-file-too-large = Diese Datei hat über 500 MB und ist zu groß für ein Clubbuch.
fault-file-empty = Diese Datei ist leer.
fault-file-damaged = Dieses Clubbuch ist unvollständig oder beschädigt. Exportieren Sie es noch einmal.
fault-file-foreign = Diese Datei ist kein Clubbuch.
fault-file-newer = Dieses Clubbuch stammt aus einer neueren Version. Bitte aktualisieren Sie zuerst das Spiel.
fault-false-win = Hier steht ein Sieg, zu dem die Züge nicht führen.

## The lobby

lobby-standing = { $standing ->
    [fresh] Spielbereit
    [over] Beendet
    [open] Auf dem Tisch
   *[playing] Angefangen
  }
lobby-continue = Weiter
lobby-progress = { $time } · { count-moves }
choose-any = Irgendein Spiel
lobby-learn = Lernen
box-freecell = Weniger Zellen
lobby-evening-note = { $streak ->
    [0] Heute für alle dasselbe
    [1] Heute für alle dasselbe
   *[other] Spiel des Tages · { $streak } in Folge
  }
lobby-evening-won = Heute gewonnen.
lobby-tour-note = { $won } von { $all } gewonnen
lobby-rating = Wertung { $rating }
lobby-puzzles-note = Nur wenige Züge
choose = Spiel wählen
choose-note = Jede Stufe, alle Regeln
choose-any-note = Eines der { $all } klassischen Spiele
choose-number-note = Ein Spiel nach seiner Nummer
choose-shuffle-note = Karten, die noch niemand hatte
other-rules = Andere Regeln
box-hard = FreeCell Schwer
box-freecell-note = Oder mehr
box-bakers-note = Gleiche Farbe
box-eight-off-note = Acht Zellen
box-seahaven-note = Zehn Spalten
box-forecell-note = Zellen belegt
close = Schließen
menu = Menü
menu-private = Menü, privat
menu-aside = Beiseitegelegt
menu-aside-count = { menu-aside } ({ $games })
menu-aside-none = Keine andere Partie wartet.
menu-resume = { $table } fortsetzen
menu-progress = { count-moves }, { $time }{ $isPractice ->
    [true] , Übung
   *[false] {""}
  }
menu-give-up = Aufgeben
menu-give-up-table = { $table } aufgeben
box-hard-note = Drei Zellen
menu-evening = Abendspiel
menu-this-game = Diese Partie
menu-show-note = Dem Computer zusehen
menu-show-warning = Spielt der Computer zu Ende, zählt es als Niederlage
menu-club = Der Club
menu-book = Clubbuch
menu-book-note = Statistik
menu-code-licences = Code-Lizenzen
menu-art-licences = Grafik-Lizenzen
menu-full-screen = Vollbild
menu-leave-full-screen = Vollbild beenden
menu-go-private = Privatmodus
menu-go-private-note = Speichert nichts. Ihre Partie wartet hier auf Sie
menu-leave-private = Privatmodus beenden
menu-leave-private-note = Die Partien dieses Besuchs sind dann weg

family-cells = Zellen bei { game }
cells-note = Wie viele? Mit weniger ist es schwerer, und jedes gegebene Spiel ist zu gewinnen.
family-reminder = { $buildsBySuit ->
    [true] Abwärts anlegen, Herz auf Herz, Pik auf Pik.
   *[false] Abwärts anlegen, Rot und Schwarz im Wechsel.
  }{ $onlyKingsFill ->
    [true] {" "}Nur Könige füllen leere Spalten.
   *[false] {""}
  }

## Settings

settings = Einstellungen
setting-language = Sprache
language-auto = Wie im Browser
report-no-language = Diese Sprache ließ sich nicht laden. Bitte prüfen Sie die Verbindung und wählen Sie sie noch einmal.
settings-room = Raum
settings-cards = Karten
settings-motion = Bewegung und Ton
settings-visit = Dieser Besuch
room-green = Grüner Club
room-night = Dunkler Salon
room-linen = Heller Salon
room-claret = Rote Bibliothek
room-claret-feat = 10 Siege ohne Hilfe
room-harbour = Hafenzimmer
room-harbour-feat = 25 Spiele der Tour gewinnen
room-observatory = Sternwarte
room-observatory-feat = Sprosse 5 der Leiter erreichen
room-plum = Lila Salon
room-plum-feat = Eine Monatsmedaille im Kalender holen
room-locked = { $name }: { backs-progress }
setting-followsSystem = Automatisch dunkel
setting-followsSystem-note = Der Dunkle Salon, wenn das Gerät im Dunkelmodus ist
setting-face = Kartenbild
face-house = Hausblatt
face-jumbo = Groß
face-minimal = Schlicht
setting-cascade = Kartenregen
cascade-any = Je nach Spiel
cascade-wheel = Rad
cascade-bounce = Hüpfende Karten
cascade-fountain = Fontäne
cascade-ribbon = Band
settings-play = Spielen
setting-windowsHabits = Wie bei Windows
setting-windowsHabits-note = Ziehen mit zwei Klicks, Doppelklick für eine Zelle, sichere Karten werden abgelegt
setting-lightsNextCards = Nächste Karten hervorheben
setting-lightsNextCards-note = Die vier, die den Ablagen jetzt fehlen
setting-shadesBuried = Blockierte Karten abdunkeln
setting-shadesBuried-note = Alle, die zu keiner beweglichen Folge gehören
setting-hidesNarration = Zugansagen ausblenden
setting-hidesNarration-note = Tipps und abgelehnte Züge werden weiter angezeigt
setting-tapSelects = Antippen wählt aus
setting-tapSelects-note = Erst die Karte antippen, dann ihr Ziel
setting-sendsSafeHome = Sichere Karten ablegen
setting-sendsSafeHome-note = Sobald keine andere Karte sie mehr brauchen kann
setting-letterKeys = Einzeltasten-Kürzel
setting-letterKeys-note = Züge wie 52 eintippen, Z nimmt zurück
setting-allowsUnchecked = Ungeprüfte Zufallsspiele zulassen
setting-allowsUnchecked-note = Einige wenige davon sind nicht zu gewinnen
setting-largeCards = Große Karten
setting-largeCards-note = Den Tisch zur Seite wischen
setting-liesLow = Tisch in Daumennähe
setting-liesLow-note = Legt die Karten im Hochformat weiter nach unten
setting-leftHanded = Für Linkshänder
setting-fourColours = Vierfarbiges Blatt
setting-hidesClock = Uhr ausblenden
setting-hidesRace = Wettrennen ausblenden
setting-hidesRace-note = Keine Balken zeigen, wie weit Ihre Freunde waren
setting-speed = Tempo der Karten
setting-sound = Ton
setting-volume = Lautstärke
setting-vibrates = Vibration
setting-vibrates-note = Ein Ticken, wenn eine Karte landet, sofern das Handy es kann
speed-slow = Langsam
speed-normal = Normal
speed-fast = Schnell

## Questions

keep-playing = Weiterspielen
leave = Dieses Spiel verlassen?
leave-unfinished = { $table } ist noch nicht beendet.
leave-practice = Es ist eine Übung, darum kostet das Aufhören nichts.
leave-unstarted = Sie haben noch nicht selbst gezogen, darum kostet das Aufhören nichts.
leave-loss = Aufhören zählt als Niederlage{ $streak ->
    [0] {""}
    [one] {" "}und beendet Ihre Serie von { $streak } Sieg
   *[other] {" "}und beendet Ihre Serie von { $streak } Siegen
  }.
leave-ladder = Das zählt als Niederlage und beendet Ihren Lauf auf der Leiter bei Sprosse { $rung }.
leave-match = Damit verlieren Sie auch das Duell gegen { $name }.
leave-confirm = Neu geben

give-up = { $table } aufgeben?
give-up-keep = Behalten
give-up-confirm = Aufgeben

show-me = Den Computer spielen lassen?
show-me-stakes = Wird { $table } vom Computer zu Ende gespielt, zählt das als Niederlage. Halten Sie ihn rechtzeitig an, können Sie noch gewinnen. Als Rekord für Zeit oder Züge zählt dieser Sieg aber nicht.
show-me-one = Um nur den Tipp zu spielen, tippen Sie auf die leuchtende Karte.
show-me-confirm = Spielen lassen
outlook = Aussicht einschalten?
outlook-text = Die Lampe zeigt nach jedem Zug, ob Sie noch gewinnen können. Das ist Hilfe, ein Sieg damit ist also nicht sauber. Sie bleibt auch in den nächsten Partien an, bis Sie sie ausschalten.
outlook-confirm = Einschalten

## A table by number, or pasted

number = Spiel wählen
number-label = Spielnummer
number-note = Von 1 bis { $highest }
number-deal = Geben
number-instead = Spiel { $deal } geben

paste = Partie einfügen
paste-label = Eine Auslage oder Spielnummer,
paste-note = dazu die Züge, falls Sie sie haben
paste-links = Auch eine Herausforderung, eine Einladung, eine Partie von einem anderen Gerät oder der Code für Ihre Geräte passt hierher.
paste-watch = Ansehen
paste-play = Spielen

## Sharing

share = Teilen
share-table = Link zum Spiel
share-table-note = Dieselben Karten, von Anfang an
share-position = Link zur Stellung
share-position-note = Die Karten, wie sie jetzt liegen
share-replay = Link zur Aufzeichnung
share-replay-note = Alle Ihre Züge, zum Ansehen
share-puzzle = Link zum Rätsel
share-puzzle-note = Dieselbe Stellung, dasselbe Ziel, ohne Ihre Züge
share-step = Link zu diesem Zug
share-step-note = Die Züge bis zum gezeigten, in der Analyse
share-board = Auslage als Text
share-board-note = Im Format von Freecell Solver
share-board-with-rules = Als Text, mit den Regeln darüber
share-moves = Züge als Text
share-moves-note = In der üblichen Notation
share-copied = { $what }: kopiert.
share-failed = Der Browser hat das Kopieren nicht zugelassen. Der Text ist oben markiert, Sie können ihn selbst kopieren.
share-text = Text zum Kopieren

## Another device

hand-over = Gerät wechseln
hand-over-note = Ein Code und ein Link mit dieser Partie
hand-over-text = Scannen Sie den Code, oder öffnen Sie dort den Link. Die Partie läuft samt Uhr weiter und zählt nach wie vor. Wenn Sie das eine Clubbuch ins andere importieren, wird aus beiden Kopien eine.
hand-over-code = Der Link als QR-Code
hand-over-link = Der Link zu dieser Partie
hand-over-too-long = Diese Partie ist zu lang für einen Code. Senden Sie bitte den Link.
hand-over-no-link = Diese Partie ist zu lang für einen Link. Exportieren Sie hier das Clubbuch und importieren Sie es auf dem anderen Gerät.
hand-over-no-game = Es läuft keine Partie. Machen Sie erst einen Zug, dann kann sie anderswo weitergehen.
the-link = Der Link
copy-link = Link kopieren
link-local-only = Links dieses Computers kann kein anderes Gerät öffnen. Starten Sie das Spiel dafür in einem Netzwerk mit --host 0.0.0.0.
link-on-iphone = Auf dem iPhone öffnen sich Links in Safari. Für das installierte Spiel kopieren Sie den Link dort in „{ set-up } → { set-up-paste }“.

## Challenges

challenge = Freunde herausfordern
challenge-answer = Antwort senden
challenge-named = { $name } herausfordern
challenge-answer-text = Der Link enthält beide Partien ({ $table }). Er zeigt { $name }, wer gewonnen hat, und trägt das Duell dort in den Spielstand ein.
challenge-private = Sie spielen privat. Ihr Gegenüber sieht daher einen neuen Rivalen, und der Spielstand gilt nur für diesen Besuch.
challenge-how = Eine Herausforderung ist eine Partie, die Sie gewonnen haben. Ihr Gegenüber spielt dieselben Karten und antwortet.
challenge-new-table = Neues Spiel geben
challenge-new-table-note = Gewinnen und dann den Link senden
challenge-last-win = Letzten Sieg senden
challenge-in-circle = In Ihren Kreisen
challenge-by-link = Alle anderen, per Link
circles = Kreise
circles-note = Gruppen, die das Abendspiel spielen
circles-private = Im Privatmodus gibt es keine Kreise. Beenden Sie ihn dafür in den Einstellungen.
circles-no-relay = Diese Website hat kein Relais und daher keine Kreise. Herausforderungen per Link gehen auch ohne.
circle-unnamed = Ihr Kreis
circle-played = Heute gespielt: { $played } von { $members }
circle-closed = Es gibt eine neue Einladung
circle-your-name = Ihr Name
circle-title = Name des Kreises, wenn Sie mögen
circle-needs-name = Geben Sie Ihren Namen ein, damit die anderen Sie erkennen.
circle-start = Kreis gründen
circle-have-invitation = Ich habe eine Einladung
circle-join = Einem Kreis beitreten
circle-join-text = Ein Kreis spielt jeden Abend dasselbe Spiel und vergleicht die Ergebnisse. Sie brauchen kein Konto.
circle-shares = Der Kreis erhält Ihren Namen, ab heute Ihren ersten Versuch an jedem Abendspiel und Ihre Duelle mit Mitgliedern. Ihr Clubbuch erhält er nie, und diese Website kann nichts davon lesen.
circle-code-field = Link oder Code der Einladung
circle-join-confirm = Beitreten
circle-joining = Beitritt läuft…
circle-already = Sie sind schon in diesem Kreis: { $title }.
circle-open = Öffnen
circle-gone = Sie sind nicht in diesem Kreis.
circle-tab-tonight = Heute Abend
circle-tab-month = Dieser Monat
circle-earlier = Früherer Abend
circle-later = Späterer Abend
circle-members = { $members ->
    [one] { $members } Mitglied
   *[other] { $members } Mitglieder
  }
circle-won = Sieg
circle-not-won = Kein Sieg
circle-not-played = Noch nicht gespielt
circle-locked = Die Züge sehen Sie, sobald Sie gespielt haben.
circle-tap-row = Jede Zeile öffnet den Vergleich mit Ihrer Partie.
circle-rule = Nur der erste Versuch zählt. Vorn liegt, wer weniger Hilfe hatte, dann, wer schneller war.
circle-evenings-won = Gewonnene Abende
circle-month-note = { $played } gespielt · { $clean } ohne Hilfe
circle-month-rule = Jedes im ersten Versuch gewonnene Abendspiel zählt. Bei Gleichstand entscheiden mehr Siege ohne Hilfe, dann die Gesamtzeit.
circle-play = Abendspiel spielen
circle-place = Bisher Platz { $rank } von { $played }
circle-see-standings = Zur Rangliste
circle-invite = Einladen
circle-invite-text = Ein Link gilt für alle, bis zu { $most } Mitglieder.
circle-or-type = oder unter „{ circle-have-invitation }“ eintippen
circle-invite-note = Wer ihn hat, kann beitreten und die Ergebnisse des Kreises sehen, aber kein Clubbuch. Eigene weitere Geräte verbinden Sie stattdessen unter „Geräte“.
circle-challenge = Mitglied herausfordern
circle-settings = Namen und Mitgliedschaft
circle-renew = Einladung ändern
circle-renew-note = Um jemanden auszuschließen
circle-renew-text = Der alte Link gilt dann für niemanden mehr. Schicken Sie den neuen allen, die bleiben sollen. Deren Ergebnisse kehren mit dem Beitritt zurück.
circle-leave = Kreis verlassen
circle-leave-text = Ihr Name und Ihre Ergebnisse verschwinden aus der Rangliste, bei Ihnen und allen anderen. Ihre Partien und Rivalen bleiben in Ihrem Clubbuch. Treten Sie wieder bei, zählen Ihre Ergebnisse erst ab diesem Tag.
circle-standing-offline = Keine Verbindung. Das ist die zuletzt erhaltene Rangliste, und Ihre Ergebnisse folgen.
circle-standing-refusing = Das Relais dieser Website ist ausgelastet oder aus. Ihre Ergebnisse folgen. Hält das an, ändern Sie die Einladung.
circle-standing-full = Der Kreis hat auf dieser Website keinen Platz mehr. Mit einer neuen Einladung fängt er von vorn an.
circle-standing-no-storage = Dieser Browser speichert die Rangliste nicht. Sein Speicher ist vielleicht voll oder gesperrt.
circle-standing-closed = Ein Mitglied hat die Einladung geändert. Bitten Sie um die neue. Ihre Ergebnisse ziehen beim Beitritt mit um.
circle-passed-over = Beschädigte oder gefälschte Dateien, die nicht zählen: { $count }.
challenge-text = Der Link enthält { $table } und Ihren Sieg in { $time } mit { count-moves-dat }. Ihr Gegenüber sieht das Ergebnis sofort, Ihre Züge aber erst nach der eigenen Partie.
challenge-not-own = Antreten kann man nur gegen einen Sieg, den Sie Zug für Zug selbst gespielt haben. Mit diesem Link bekommt Ihr Gegenüber dasselbe Spiel.
challenge-too-long = Dieser Sieg ist zu lang für einen Link. Mit diesem Link bekommt Ihr Gegenüber dasselbe Spiel.
challenge-name = Ihr Name, wenn Sie mögen
rival-unnamed = Ihr Gegenüber
rival-you = Sie
rival-challenges = { $name } fordert Sie heraus: { $time } ({ $help }). Erst zählt die Hilfe, dann die Zeit.
rival-awaits = Gewinnen Sie dieses Spiel, um { $name } herauszufordern.
rival-to-beat = Zu schlagen: { $time }
race-home = abgelegt
race-begins = Sie spielen um die Wette mit { $names }, im Tempo der jeweiligen Partie.
race-unscored = Sie spielen gegen die Zeit von { $name }: { $time }. Diese Partie ändert keinen Spielstand.
rival-level = Auf die Sekunde
rival-by-seconds = Um { $seconds ->
    [one] { $seconds } Sekunde
   *[other] { $seconds } Sekunden
  }
rival-by-time = Um { $time }
friends = Freunde
lobby-your-turn = Sie sind dran
rivals = Rivalen
rivals-none = Schicken Sie jemandem eine gewonnene Partie, und der Club führt den Spielstand zwischen Ihnen.
rival-them = Rivale
rival-your-turn = Sie sind dran
rival-waiting = Warten auf { $name }
rival-last = { $winner ->
    [first] Gewonnen
    [second] Verloren
   *[neither] Unentschieden
  } · { $day }
rival-remove = Rivalen entfernen
rival-remove-text = Der Spielstand und jede offene Herausforderung verschwinden endgültig. Ihre Partien bleiben im Clubbuch, und der Rivale erfährt nichts.
rival-remove-one = Entfernen
rival-remove-confirm = Ja, entfernen
match-rule = Wer gewinnt, schlägt den, der aufgibt. Bei zwei Siegen liegt vorn, wer weniger Hilfe hatte, dann, wer schneller war. „Zurück“ ist weniger Hilfe als ein Tipp.
match-trust = Jeder Sieg wird geprüft. Zeiten und Hilfe sind Vertrauenssache.
match-evening = Ihr erster Versuch an diesem Abend ist Ihre Antwort.
match-you-won = Sie gewinnen
match-won = { $name } gewinnt
match-level = Unentschieden
match-by-outcome = Die Gegenseite gab auf
match-by-help = Mit weniger Hilfe
match-gave-up = Aufgegeben
match-after-moves = { count-moves } gespielt
match-gave-up-after = Aufgegeben · { count-moves }
help-none = Ohne Hilfe
help-undo = Mit „Zurück“
help-hint = Mit Tipps
help-solver = Mit dem Computer
match-score = Sie { $wins }, { $name } { $losses }
match-no-score = Ein Rennen ohne Wertung
match-answered = { $name } hat geantwortet
match-against = Gegen { $name }
match-result = Zum Ergebnis
match-rematch = Revanche
match-send-challenge = Link senden
match-needs-link = Senden Sie den Link, dann ist Ihr Rivale dran.
match-by-circle = Ihr Kreis überbringt die Herausforderung. Ein Link ist nicht nötig.
match-gone = Dieses Duell steht nicht in Ihrem Clubbuch
match-not-yours = Diese Herausforderung kam nicht aus diesem Browser, daher zählt sie hier nicht. War es Ihre, öffnen Sie den Link dort, wo Sie gespielt haben.
compare = Im Vergleich
compare-race = Abgelegte Karten
compare-moment = Der gezeigte Moment
compare-watch = Andere Partie ansehen
evening-lines = Ihr Ergebnis
evening-lines-copy = Für einen Chat kopieren
evening-lines-title = Golden Thread, Abendspiel vom { $date }
evening-lines-figures = Gewonnen in { $time } mit { count-moves-dat }{ $par ->
    [0] {""}
   *[other] {" "}(Par { $par })
  }{ $isClean ->
    [true] , ohne Hilfe
   *[false] {""}
  }
evening-lines-attempt = { $number }. Versuch an diesem Spiel

## A win

win = Sie haben gewonnen.
win-well-played = Gut gespielt
win-again = Noch einmal
win-not-counted = Im Clubbuch zählt das nicht als Sieg.
win-practice = Eine Übung, sie zählt im Clubbuch nicht.
win-guided = Das war die Einführung. Ab dem nächsten Spiel kommen Ihre Siege ins Clubbuch.
win-streak = { $streak } { $isEvenings ->
    [true] Abende
   *[false] Siege
  } in Serie
win-best-time = Ihre Bestzeit.
win-fewest-moves = So wenige Züge wie nie.
win-solver-helped = Der Computer hat { count-moves } gespielt, darum gibt es keinen Rekord.
win-hinted = Sie haben mit Tipps gewonnen.
win-prize = Neue Rückseite
win-new-room = Ein neuer Raum
seal-won = Sieg
seal-clean = Sauber
seal-par = Par
win-by-solver = Vom Computer beendet
win-all-home = Alle Karten sind abgelegt
win-time = Zeit
win-par = Par
win-under-par = Sie liegen { count-moves } unter Par!
win-on-par = Sie haben genau Par gespielt.
win-over-par = Der Computer gewinnt dieses Spiel in { $par } Zügen.
win-next = Nächstes Spiel
win-rating = Ihre Wertung ist jetzt { $rating } ({ $change }).
win-use-back = Verwenden
win-back-in-use = Gewählt

## The club book

book = Das Clubbuch
book-record = Bilanz
book-progress = Fortschritt
book-tour = Die Tour
book-log = Partien
book-devices = Geräte
book-opening = Das Clubbuch wird geöffnet…

record-variant = Eine andere Spielart
record-played = Gespielt
record-won = Gewonnen
record-rate = Siegquote
record-streak = Aktuelle Serie
record-best-streak = Beste Serie
record-wins-in-a-row = Siege
record-evenings-in-a-row = Abende
record-clean = Saubere Siege
record-clean-note = ohne Hilfe
record-helped = Siege mit Hilfe
record-helped-note = durch „Zurück“ oder den Trainer
record-carried = Aus Ihrem früheren Programm übernommen: { $won } gewonnen, { $lost } verloren.
history-count = Bei diesem Spiel haben Sie { $won } von { count-played } gewonnen.
count-played = { $played ->
    [one] { $played } Partie
   *[other] { $played } Partien
  }
history-best = Ihre Bestwerte: { $time } und { count-moves }.
trend-recent = Letzte Partien
trend-recent-note = Minuten am Tisch
trend-rate = Siegquote
trend-rate-note = Von Ihren ersten Partien hier bis zu den neuesten
trend-time = Zeit
trend-time-note = Mittlere Zeit Ihrer Siege, vom ersten bis zum neuesten
trend-par = Über Par
trend-par-note = Züge über Par in einer Auswahl Ihrer Siege, vom ersten bis zum neuesten
trend-blank = Ein Trend braucht sechs Partien.
trend-label = { $trend }: von { $first } auf { $last }
record-best-time = Bestzeit
record-median = Mittlere Zeit
record-median-note = für einen Sieg (Median)
record-fewest = Wenigste Züge

chart-blank = Hier erscheinen Ihre Partien als Diagramm.
chart-label = Zuletzt { $won } von { count-games } gewonnen
chart-bar = { $table }: { $outcome ->
    [won] gewonnen
   *[lost] verloren
  }, { $time }
chart-won = Gewonnen
chart-lost = Verloren
chart-best = Beste
chart-latest = Neueste

calendar = Kalender
calendar-earlier = Voriger Monat
calendar-later = Nächster Monat
calendar-day = { $date }{ $mark ->
    [won] , Abendspiel gewonnen
    [played] , Abendspiel gespielt
   *[none] {""}
  }{ $isSolved ->
    [true] , Rätsel gelöst
   *[false] {""}
  }
medal-marks = { $marks ->
    [one] { $marks } Marke
   *[other] { $marks } Marken
  }
medal-more = Noch { $marks } bis { $metal ->
    [bronze] Bronze
    [silver] Silber
   *[gold] Gold
  }
medal-bronze = Bronze
medal-silver = Silber
medal-gold = Gold
medal-none = Keine Medaille
progress-rating = Ihre Wertung für ganze Partien
progress-too-few = Sie erscheint nach { $games ->
    [one] { $games } weiteren Partie
   *[other] { $games } weiteren Partien
  }.
progress-rule = Gewertet wird Ihr erster Versuch an jedem eingestuften Spiel. Ein sauberer Sieg zählt ganz, einer mit „Zurück“ halb und einer mit Tipp als Niederlage.
progress-month = { $change } in diesem Monat
progress-history = Ihre Wertung ging von { $first } auf { $last }
progress-grade = Nach Stufe
progress-won = Gewonnen
progress-clean = Sauber
progress-over-par = Über Par
habit-title = Ihre teuerste Gewohnheit in den letzten { $games } Partien
habit-count = Sie stand am Wendepunkt von { $cases } der { $games } Partien, die Sie verloren oder mit Hilfe gewonnen haben.
habit-move = Zug { $step }
habit-practise = Üben
habit-none = Keine fällt auf. Eine Gewohnheit wird genannt, sobald sie drei Partien zum Kippen gebracht hat.
habit-working = Der Trainer geht Ihre Partien durch: { $done } von { $all }.
suits = Passend für Sie
suits-note = Ein neues Spiel nach Ihrer Wertung
ladder = Die Leiter
ladder-rule = Kein Zurück, keine Hilfe. Jedes Spiel ist schwerer als das letzte.
ladder-rung = Sprosse { $rung }
ladder-note-open = Ihr Lauf geht bei Sprosse { $rung } weiter
ladder-note-best = Kein Zurück, keine Hilfe. Ihr Rekord: Sprosse { $rung }
ladder-reached = Sprosse { $rung } erreicht
ladder-here = Sie sind hier
ladder-next = { ladder-rung }: { $grade }
ladder-best = Ihr Rekord: { $rung }
ladder-top = Sie haben das Ende der Leiter erreicht.
ladder-climb = Weiter zu Sprosse { $rung }
ladder-again = Neuen Lauf beginnen
ladder-rest = Hier rasten
ladder-helped = In diesem Spiel gab es Hilfe, daher endet der Lauf auf der Leiter hier.
ladder-ended-elsewhere = Dieser Lauf auf der Leiter war auf einem anderen Gerät schon zu Ende.
status-ladder = Auf der Leiter gibt es kein Zurück und keine Hilfe, und eine Niederlage beendet den Lauf.

backs = Kartenrückseiten
backs-earned = { $earned } von { $all } erspielt
backs-rule = Es zählen Partien jeder Art, die hier gespielt wurden. Übungen und übernommene Partien zählen nicht.
backs-progress = { $feat } ({ $done }{"\u00a0"}von{"\u00a0"}{ $needs })
back-house = Hausblatt
back-house-feat = Gehört Ihnen von Anfang an
back-saffron = Safran
back-saffron-feat = Eine Partie gewinnen
back-claret = Bordeaux
back-claret-feat = 10 Partien gewinnen
back-midnight = Mitternacht
back-midnight-feat = 5 Partien einer Art in Serie gewinnen
back-pearl = Perle
back-pearl-feat = 3 Partien ohne Hilfe gewinnen
back-regatta = Regatta
back-regatta-feat = In unter 3 Minuten gewinnen, jeden Zug selbst ziehen
back-ember = Glut
back-ember-feat = 5 Partien der Art „Schwer“ gewinnen
back-amethyst = Amethyst
back-amethyst-feat = Die Abendspiele von 7 Tagen gewinnen
back-onyx = Onyx
back-onyx-feat = 20 Partien einer Art in Serie gewinnen
back-laurel = Lorbeer
back-laurel-feat = 100 Partien gewinnen

log-blank = Hier wird jede Partie stehen, die Sie spielen.
log-find = Spiel suchen
log-csv = Als CSV speichern
log-previous = Vorige
log-next = Nächste
log-range = { $first }–{ $last } von { $all }
log-by-date = Datum
log-by-table = Spiel
log-by-result = Ergebnis
log-by-time = Zeit
log-by-moves = Züge
log-result = { $outcome ->
    [won] Sieg
    [lost] Verloren
   *[open] Offen
  }{ $manner ->
    [practice] , Übung
    [clean] , sauber
   *[plain] {""}
  }
log-unloadable = Diese Partie lässt sich nicht laden.
log-resume = Fortsetzen
log-resume-practice = Als Übung fortsetzen
log-retry = Noch mal

games-and-open = { count-games }, davon { $open ->
    [0] keine
   *[other] { $open }
  } noch offen
keep-holds = Das Clubbuch enthält { games-and-open }.
backup-heading = Sicherungsdatei
export-done = Exportiert: { games-and-open }.
backup-never = In diesem Browser wurde noch keine Sicherung gemacht.
backup-last = Die letzte Sicherung stammt vom { $date }. { $games ->
    [0] Seitdem wurde keine Partie beendet.
    [one] Seitdem wurde { $games } Partie beendet.
   *[other] Seitdem wurden { $games } Partien beendet.
  }
backup-reminder = Nur in diesem Browser gespeichert: { count-games }.
backup-now = Jetzt sichern
not-now = Später
backup-send-label = An einen sicheren Ort senden
backup-send-note = Über das Teilen-Menü dieses Geräts
backup-send = Senden…
backup-send-failed = Das Teilen hat nicht geklappt. Mit „Exportieren“ speichern Sie das Clubbuch stattdessen als Datei.
backup-file-label = Eine Datei aktuell halten
backup-file-note = Wird nach jeder Partie in einem Ordner Ihrer Wahl gespeichert. Eine dort vorhandene Sicherung wird übernommen
backup-file-choose = Ordner wählen…
backup-existing-label = Vorhandene Sicherung weiterführen
backup-existing-note = Die Partien darin kommen ins Clubbuch, und die Datei wird aktuell gehalten
backup-existing-choose = Datei wählen…
backup-file-resume = Fortsetzen
backup-file-state = { $standing ->
    [working] { QUOTE($name) } wird nach jeder Partie neu gespeichert.
    [failed] Die Sicherung { QUOTE($name) } ließ sich nicht speichern. Vielleicht wurde sie verschoben.
    [unreadable] Die Sicherung { QUOTE($name) } ist nicht als Clubbuch lesbar und bleibt deshalb unverändert.
   *[other] Ihre Sicherung ruht, bis Sie sie wieder erlauben.
  }
keep-where = { $isPrivate ->
    [true] Im Privatmodus bleibt es nur erhalten, solange diese Seite offen ist.
   *[false] Es liegt allein in diesem Browser.
  }
keep-unreadable = { $count ->
    [one] { $count } Eintrag, den diese Version nicht lesen kann, bleibt erhalten und wird
   *[other] { $count } Einträge, die diese Version nicht lesen kann, bleiben erhalten und werden
  } mit exportiert.
export = Exportieren
export-label = Als Datei speichern
export-note = Als Kopie oder für ein anderes Gerät
export-partial = Der Browser konnte das gespeicherte Clubbuch nicht lesen. Frühere Partien fehlen darum vielleicht.
import = Importieren
import-label = Partien aus einer Datei hinzufügen
import-note = Keine wird doppelt gezählt
import-reading = Die Datei wird gelesen…
import-done = { count-games } importiert.
import-tries = { $count ->
    [one] { $count } Rätselversuch
   *[other] { $count } Rätselversuche
  } importiert.
import-matches = Die Spielstände gegen Ihre Rivalen sind nachgetragen.
import-carried = Die Ergebnisse aus einem früheren Programm wurden importiert.
import-removal = Übernommene Ergebnisse, die Sie anderswo entfernt haben, sind nun auch hier entfernt.
import-settings = Die Einstellungen aus der Datei gelten jetzt.
import-none = Es wurde keine Partie importiert.
import-nothing-new = Nichts Neues: Alle Partien dieser Datei stehen schon im Clubbuch.
import-on-table = Die Partie auf dem Tisch ist jetzt auf dem neuen Stand.
import-aside = { $games ->
    [one] { $games } offene Partie wartet
   *[other] { $games } offene Partien warten
  } im Menü unter „Beiseitegelegt“.
import-unreadable = { $count ->
    [one] { $count } unlesbarer Eintrag wurde
   *[other] { $count } unlesbare Einträge wurden
  } aussortiert.
import-false-wins = { $count ->
    [one] { $count } Eintrag wurde aussortiert, weil seine
   *[other] { $count } Einträge wurden aussortiert, weil ihre
  } Züge nicht zum angegebenen Sieg führen.
import-private = Im Privatmodus bleibt Importiertes nur für diesen Besuch erhalten.
import-failed = Der Browser konnte die Datei nicht lesen oder speichern ({ $error }).
import-unchanged = Es wurde nichts geändert.
erase-label = Ganz neu anfangen
erase-open = Löschen…
erase = { $isPrivate ->
    [true] Die Partien dieses Besuchs löschen?
   *[false] Das Clubbuch löschen?
  }
erase-warning = { $isPrivate ->
    [true] Im Privatmodus werden nur die Partien dieses Besuchs gelöscht. Um das Clubbuch in diesem Browser zu löschen, beenden Sie zuerst den Privatmodus.
   *[false] Alle Partien, ob beendet oder nicht, Ihre Rätselwertung und alle erspielten Kartenrückseiten sind dann weg. Nur eine exportierte Datei kann sie zurückbringen.
  }
erase-circles = Sie verlassen auch Ihre Kreise, und die bringt keine Datei zurück.
erase-circles-untold = Sie haben Ihre Kreise verlassen, doch das ließ sich noch nicht übermitteln. Wenn Sie jetzt löschen, bleiben Ihr Name und Ihre Ergebnisse dort stehen.
erase-export = Erst exportieren
erase-keep = Behalten
erase-confirm = Alles löschen
erase-here = Dieses Gerät löschen
erase-everywhere = Alle Geräte löschen
erase-here-text = Wenn Sie dieses Gerät löschen, wird es getrennt. Ihre anderen Geräte behalten das Clubbuch, und Ihr Code holt es zurück.
erase-here-unsent = Ihre letzten Partien sind dort vielleicht noch nicht angekommen.
erase-everywhere-text = Wenn Sie alle Geräte löschen, fragt jedes andere vorher nach.
erase-failed = Der Browser konnte das Clubbuch nicht löschen ({ $error }).

safekeeping = Sichern Sie Ihre Partien
safekeeping-warning = Safari und jeder Browser auf iPhone oder iPad löschen die Daten einer Website, wenn Sie an sieben Tagen surfen, ohne sie zu besuchen. Dann wäre auch Ihr Clubbuch weg.
safekeeping-code = Am sichersten ist ein Code. Schreiben Sie ihn auf: Er holt Ihr ganzes Clubbuch in einen leeren Browser zurück.
safekeeping-get-code = Code holen
safekeeping-install = Ein installiertes Spiel bleibt verschont. Wählen Sie hier „Exportieren“, dann im Browser „Teilen“ und „Zum Home-Bildschirm“, am Mac „Zum Dock hinzufügen“. Das installierte Spiel ist anfangs leer: Importieren Sie Ihre Datei dort im Clubbuch. Oder exportieren Sie einfach ab und zu.
safekeeping-close = Weiterspielen

## Linked devices

devices-headline = Ein Clubbuch, auf jedem Gerät
devices-text = Führen Sie auf Handy und Computer dieselbe Bilanz, und spielen Sie dort weiter, wo Sie aufgehört haben.
devices-sealed = Alles wird verschlüsselt, bevor es dieses Gerät verlässt. Nur Ihre eigenen Geräte können es lesen.
devices-link = Meine Geräte verbinden
devices-have-code = Ich habe einen Code
devices-no-relay = Diese Website hat kein Relais und kann daher keine Geräte verbinden. Eine Sicherungsdatei überträgt Ihr ganzes Clubbuch, ein Link eine Partie.
devices-private = Der Privatmodus gleicht nie etwas ab. Um dieses Gerät zu verbinden, beenden Sie ihn in den Einstellungen.
devices-closed = Dieses Gerät ist nicht mehr verbunden
devices-closed-text = Der Code wurde auf einem anderen Gerät geändert. Ihr Clubbuch hier ist vollständig. Zum erneuten Verbinden nehmen Sie den neuen Code von dort.
devices-standing-synced = Auf dem neuesten Stand
devices-standing-working = Wird abgeglichen
devices-standing-offline = Keine Verbindung. Ihre Partien sind hier sicher
devices-standing-refusing = Warten auf diese Website
devices-refusing-text = Das Relais ist ausgelastet oder abgeschaltet. Ihre Partien sind hier sicher und folgen, sobald es wieder da ist.
devices-standing-full = Kein Platz mehr auf dieser Website
devices-full-text = Ihre Partien sind hier sicher und folgen, sobald der Betreiber Platz schafft.
devices-standing-no-storage = Dieser Browser speichert Ihre Partien nicht
devices-standing-asking = Clubbuch auch hier löschen?
devices-asking-text = Ein anderes Ihrer Geräte hat das Clubbuch gelöscht und bittet die übrigen, zu folgen. Partien, die es nie gesehen hat, bleiben. Wenn Sie das Clubbuch behalten, wird dieses Gerät getrennt.
devices-asking-keep = Behalten und trennen
devices-asking-erase = Auch hier löschen
devices-alone = Hier ist kein anderes Gerät mit diesem Code verbunden. Falls Sie Ihr Clubbuch erwartet haben: Ist dies die Adresse, unter der Sie den Code erstellt haben?
devices-only-one = Noch ist kein weiteres Gerät dabei. Hat eines schon einen Code, wählen Sie „{ devices-have-code }“.
devices-passed-over = Nicht lesbare Dateien Ihrer anderen Geräte wurden übersprungen: { $count }. Öffnen Sie das Spiel dort, und aktualisieren Sie es hier.
devices-yours = Ihre Geräte
devices-last-seen = Zuletzt aktiv
devices-add = Gerät hinzufügen
devices-unlink = Dieses Gerät trennen
devices-lost = Gerät verloren?
relay-failed-offline = Es gibt keine Verbindung zu dieser Website, daher hat sich nichts geändert. Versuchen Sie es, wenn Sie online sind.
relay-failed-refusing = Das Relais dieser Website ist ausgelastet oder abgeschaltet. Versuchen Sie es später.
relay-failed-full = Diese Website hat keinen Platz mehr. Versuchen Sie es später.
relay-failed-no-storage = Dieser Browser hat die Änderung nicht gespeichert. Sein Speicher ist vielleicht voll oder gesperrt.
relay-failed-closed = Dieser Code wurde ersetzt. Nehmen Sie den neuen von dem Gerät, das ihn geändert hat.
relay-failed-invitation-closed = Diese Einladung wurde ersetzt. Bitten Sie ein Mitglied um die neue.
relay-failed-circle-full = Dieser Kreis ist voll: Er hat 50 Mitglieder.
device-phone = Handy
device-tablet = Tablet
device-desktop = Computer
device-this = Dieses Gerät
device-now = Jetzt
device-name = Name
device-remove = Aus der Liste nehmen
device-remove-text = Das räumt nur die Liste auf. Um ein Gerät auszusperren, wählen Sie „{ devices-lost }“
device-gone = Dieses Gerät steht nicht mehr in der Liste.
code = Ihr Code
code-point = Richten Sie die Kamera Ihres anderen Geräts hierher.
code-or-type = oder tippen Sie ihn unter „{ devices-have-code }“ ein
code-copy = Code kopieren
code-copied = Kopiert
code-keep = Bewahren Sie den Code auf
code-keep-text = Er holt Ihr Clubbuch auch zurück, wenn Sie ein Gerät verlieren. Schreiben Sie ihn auf, und zeigen Sie ihn niemandem.
code-on-iphone = Auf dem iPhone öffnen sich Links in Safari. Das installierte Spiel verbinden Sie, indem Sie dort den Code eingeben, im Clubbuch unter „{ book-devices }“.
code-none = Es gibt keinen Code zum Anzeigen.
code-done = Fertig
link-question = Dieses Gerät verbinden?
link-field = Der Code von Ihrem anderen Gerät
link-text = Das Clubbuch hier und das zu diesem Code werden eins. Wer den Code kennt, hat dann alles. Verbinden Sie also nur mit einem eigenen Code.
link-leaves = Dieses Gerät trennt sich dabei von den bisher verbundenen.
link-already = Dieses Gerät ist schon mit diesem Code verbunden.
link-takes-links = Sie können hier auch einen Link einfügen: für Ihre Geräte, eine Herausforderung oder eine Partie zum Weiterspielen.
link-confirm = Gerät verbinden
parting-unlink = Dieses Gerät trennen?
parting-unlink-text = Das Clubbuch bleibt auf diesem Gerät und auf den anderen. Neue Partien werden nicht mehr ausgetauscht. Derselbe Code verbindet es wieder.
parting-unlink-confirm = Trennen
parting-change-code = Code ändern?
parting-change-code-text = Der alte Code wird für immer ungültig, und alle anderen Geräte werden getrennt. Jedes behält sein Clubbuch, bekommt aber nichts Neues. Verbinden Sie danach die verbliebenen mit dem neuen Code.
parting-change-code-confirm = Code ändern

## An earlier program's history

carry = Alte Ergebnisse übernehmen
carry-note = Bilanz und gewonnene Spiele aus einem früheren Programm
carry-kept = Übernommen: { $won } gewonnen, { $lost } verloren und { $tables ->
    [one] { $tables } Spielnummer
   *[other] { $tables } Spielnummern
  }
carry-open = Übernehmen…
carry-correct = Ändern…
carry-played = Gespielte Partien
carry-won = Gewonnene Partien
carry-lost = Verlorene Partien
carry-streak = Aktuelle Siegesserie
carry-bestStreak = Beste Siegesserie
carry-list = Gewonnene Spielnummern,
carry-list-note = zum Beispiel 1-3000, 3002 oder eine je Zeile
carry-file = Datei öffnen…
carry-understood = Das wurde erkannt
carry-totals = { $won } gewonnen und { $lost } verloren, aktuelle Serie { $streak }, beste Serie { $bestStreak }.
carry-no-tables = Keine Spiele.
carry-tables = { $count ->
    [one] { $count } Spiel
   *[other] { $count } Spiele
  }: { $list }{ $isCut ->
    [true] {" "}und weitere
   *[false] {""}
  }.
carry-beyond = { $count ->
    [one] { $count } liegt
   *[other] { $count } liegen
  } jenseits der 32.000: gespeichert, aber nicht Teil der Tour.
carry-impossible = 11982 wird ausgelassen, denn es ist nicht zu gewinnen.
carry-left-out-words = Zeile { $line } wird ausgelassen, weil sie mehr als Spielnummern enthält: { QUOTE($text) }.
carry-left-out-heading = Zeile { $line } wird ausgelassen, weil die Überschrift darüber vielleicht keine Siege meint: { QUOTE($text) }. Falls doch, löschen Sie die Überschrift.
carry-left-out-count = Zeile { $line } wird ausgelassen, weil die Zahl eine Anzahl von Partien sein kann: { QUOTE($text) }. Ist es eine Spielnummer, schreiben Sie nur die Zahl.
carry-more-skipped = Ebenso { $count ->
    [one] { $count } weitere Zeile
   *[other] { $count } weitere Zeilen
  }.
carry-keep = Übernehmen
carry-remove-surely = Endgültig entfernen
carry-remove = Entfernen
grid = Ihre Tabelle
grid-keep = Behalten
grid-keep-row = Zeile { $number } behalten
grid-column = Spalte { $number }: { QUOTE($text) }
grid-which-tables = In welcher Spalte steht die Spielnummer?
grid-choose = Auswählen…
grid-which-results = In welcher Spalte steht, ob Sie gewonnen haben?
grid-all-wins = In keiner: alles Siege
grid-which-wins = Was davon bedeutet einen Sieg?
grid-which-kinds = Zeilen behalten, in denen unter { QUOTE($text) } steht
grid-blank = eine leere Zelle
grid-any-figure = ein Datum oder eine Zahl
grid-as-list = Als einfache Liste lesen
grid-unanswered = Beantworten Sie die Fragen unter Ihrer Tabelle, damit klar ist, welche Spiele Sie gewonnen haben.

## The Tour

tour-of = von { $all } gewonnen
tour-note = Gewinnen Sie die nummerierten Spiele eines nach dem anderen. Jeder Sieg füllt ein Feld dieses Bildes.
milestones = Meilensteine
milestone-next = Der nächste Meilenstein liegt bei { $next } Spielen. Noch offen: { $more }.
milestone-reached = Ein Meilenstein der Tour: { $won } Spiele gewonnen.
tour-won = { $won } gewonnen
tour-blocks = Der Wandteppich, nach Tausendern
tour-hundreds = Die Hunderter darin
tour-thousands = { $thousands }T
tour-tables = Spiele { $first } bis { $last }
tour-span = { tour-tables }, { tour-won }
tour-square = Spiel { $deal }: { $stitch }.
tour-deal = Geben
tour-not-yet-won = Noch nicht gewonnen
tour-losses = { $count ->
    [one] { $count } Spiel
   *[other] { $count } Spiele
  }
tour-none-lost = Ein verlorenes Spiel wartet hier, bis Sie es gewinnen.
tour-lost-on = { $date }{ $times ->
    [1] {""}
    [2] , zweimal
   *[other] , { $times }-mal
  }
tour-more-losses = Mehr zeigen
stitch-unplayed = Ungespielt
stitch-lost = Verloren
stitch-carried = Übernommen
stitch-won = Gewonnen
stitch-clean = Sauber
stitch-impossible = Nicht zu gewinnen
famous = Berühmte Spiele
famous-617 = Seit den 1990ern auf den Listen schwerer Spiele
famous-1941 = Verloren, wenn jede Karte sofort abgelegt wird
famous-14239 = Bekannt für sein Finale: alle 52 Karten in einem Schwung
famous-11982 = Das eine, das nicht zu gewinnen ist
hopeless = Spiel 11982 ist nicht zu gewinnen
hopeless-warning = Es ist das einzige unter den 32.000, und das ist bewiesen. Sie können es als Übung versuchen, die nie zählt.
hopeless-confirm = Als Übung öffnen

## Keys

keys = Tasten
keycap = { $key ->
    [Enter] Enter
    [Space] Leertaste
    [Esc] Esc
    [Shift] Umschalt
    [Ctrl] Strg
    [PgUp] Bild auf
    [PgDn] Bild ab
    [Home] Pos1
    [End] Ende
   *[other] { $key }
  }
key-pile = Von der fokussierten Karte aus einen Stapel wählen
key-card = Eine Karte oder die obere Reihe wählen
key-pick = Aufnehmen, dann hinlegen
key-best = Den Tipp spielen oder die gewählte Karte an ihren besten Platz legen
key-put-back = Loslassen
key-notation = Eine Spalte oder Zelle. 52 zieht von Spalte 5 in Spalte 2
key-more-piles = Spalte 9, Spalte 10 und die fünfte bis achte Zelle. Ist F eine Zelle, dient Umschalt+F zum Abräumen
key-home = Auf die Ablage, wie in 2H
key-hint = Ein Tipp, und dann sein Plan
key-best-move = Den besten Zug zeigen
key-foundation = Die oberste Karte einer Ablage aufnehmen
key-rewind = Zurückspulen, wenn es angeboten wird
key-safe = Alle sicheren Karten ablegen
key-find = Die Karten eines Werts finden: L, dann A, 2 bis 9, T, J, Q oder K
key-count = Nach einem Zug in eine leere Spalte: wie viele Karten ziehen, wie in 52V3
key-lamp = Die Lampe „Aussicht“
key-help = Diese Liste

## Rules

rules-of-game = Regeln für { game }
rule-deal = Das Geben
rule-deal-text = { $game ->
   *[freecell] Alle 52 Karten liegen offen in acht Spalten. Es gibt { count-cells }.
    [bakers] Alle 52 Karten liegen offen in acht Spalten. Es gibt { count-cells }. Aus dieser Spielart ist FreeCell entstanden.
    [eight-off] Acht Spalten bekommen je sechs Karten. Die letzten vier Karten kommen in vier der acht Zellen.
    [seahaven] Zehn Spalten bekommen je fünf Karten. Die letzten zwei Karten kommen in zwei der vier Zellen.
    [forecell] Acht Spalten bekommen je sechs Karten. Die letzten vier Karten füllen die vier Zellen.
  }
rule-suit-moves = Züge
rule-suit-moves-text = Die letzte Karte einer Spalte darf auf die nächsthöhere derselben Farbe, also Herz auf Herz. Sie hat darum nur eine Anlegekarte. Was auf die Ablage kann, wird nie mehr gebraucht. Tippen Sie eine Karte an, dann wandert sie an den besten Platz, oder ziehen Sie sie selbst.
rule-kings = Leere Spalten
rule-kings-text = In eine leere Spalte darf nur ein König, allein oder samt Folge.
rule-suit-runs = Folgen
rule-suit-runs-text = Absteigende Karten einer Farbe bilden eine Folge. Sie ziehen gemeinsam, wenn der Platz reicht, um sie einzeln umzulegen: freie Zellen plus eins, verdoppelt für jede leere Spalte, die nicht selbst das Ziel ist.
rule-short-runs = Folgen
rule-short-runs-text = Karten, die jeweils auf die darunter passen, bilden eine Folge. Sie ziehen gemeinsam, wenn der Platz reicht, um sie einzeln umzulegen. Das geht mit so vielen Karten, wie Zellen frei sind, plus einer. Leere Spalten helfen nicht, denn dorthin dürfen nur Könige.
rule-goal = Das Ziel
rule-goal-text = Bringen Sie alle 52 Karten auf die vier Ablagen, jede Farbe vom Ass bis zum König.
rule-moves = Züge
rule-moves-text = Die letzte Karte einer Spalte darf auf die nächsthöhere, Rot auf Schwarz und Schwarz auf Rot. Tippen Sie eine Karte an, dann wandert sie an den besten Platz, oder ziehen Sie sie selbst.
rule-cells = Freie Zellen
rule-cells-text = Jede Zelle nimmt eine beliebige Karte auf, bis Sie einen Platz dafür haben.
rule-spaces = Leere Spalten
rule-spaces-text = In eine leere Spalte darf jede Karte, oder auch eine Folge.
rule-runs = Folgen
rule-runs-text =
    Absteigende Karten, Rot und Schwarz im Wechsel, bilden eine Folge. Sie ziehen gemeinsam, wenn der Platz reicht, um sie einzeln umzulegen.
    Das geht mit so vielen Karten, wie Zellen frei sind, plus einer. Jede leere Spalte, die nicht selbst das Ziel ist, verdoppelt diese Zahl.
    Zwei freie Zellen: 2 + 1 = 3 Karten, genug für diese 8-7-6. Keine freie Zelle und eine leere Spalte: 1 × 2 = 2 Karten. Eine Zelle und zwei leere Spalten: 2 × 2 × 2 = 8 Karten.
rule-finish = Abräumen
rule-finish-text = Sobald keine Karte mehr auf einer niedrigeren liegt, ist die Partie gewonnen. „Abräumen“ legt den Rest ab.
advice = Rat für den Anfang
advice-text =
    Erst schauen, dann ziehen. Suchen Sie die Asse und Zweien, und planen Sie den Weg dorthin.
    { $cells ->
        [0] Ohne Zellen muss jeder Zug auf einer anderen Karte oder in einer leeren Spalte enden. Zählen Sie die Züge vorher durch.
       *[other] Halten Sie Zellen frei. Bevor Sie eine belegen, sollten Sie wissen, wie die Karte wieder herauskommt.
      }
    { $onlyKingsFill ->
        [true] Ohne König nützt eine leere Spalte nichts. Suchen Sie Könige, die auf niedrigen Karten liegen, und leeren Sie für einen davon eine Spalte.
       *[false] Spielen Sie auf eine leere Spalte hin, und legen Sie eine hohe Karte hinein, an die Sie anlegen können.
      }
    { $buildsBySuit ->
        [true] Eine lange Folge lässt sich schwer wieder bewegen. Bauen Sie keine über einer niedrigeren Karte derselben Farbe.
       *[false] Legen Sie keine Farbe voreilig ab. Die niedrigen Karten werden vielleicht noch zum Anlegen gebraucht.
      }
    Jedes Spiel, das gegeben wird, ist zu gewinnen, und „Zurück“ kostet nichts.
    Sie stecken fest? „Tipp“ zeigt einen Zug, der gewinnt. Die Lampe „Aussicht“ sagt, ob Sie noch gewinnen können, und „Zurückspulen“ führt dorthin, wo es noch ging.
rules-guide = Einführung spielen
summary-habit = Eine riskante Gewohnheit: „{ $habit }“.
summary-side = Eine Variante, die Sie zurückgenommen haben, war verloren.
point-when = { $isOne ->
    [true] Mit Zug { $first }
   *[false] Mit den Zügen { $first } bis { $last }
  }
summary-slide = { point-when } fielen die geschätzten Chancen von { $high } auf { $low }.
point = Der Wendepunkt
point-looking = Der Wendepunkt wird gesucht…
point-side = Diese Variante haben Sie zurückgenommen.
point-slim = Der Sieg war schon hier sehr schwer zu finden.
point-cells = { $cells ->
    [one] eine Zelle
   *[other] { $cells } Zellen
  }
point-spaces = { $spaces ->
    [one] eine leere Spalte
   *[other] { $spaces } leere Spalten
  }
point-card = { CARD($card, case: "acc") }
point-many-cards = { count-cards }
point-spent = { point-when } haben Sie { $room } verbraucht.
point-unspent = { point-when } haben Sie keinen Platz verbraucht.
point-only-freed = { point-when } haben Sie { $cards } befreit.
point-freed = Das hat { $cards } befreit.
point-freed-none = Ablegen ließ sich dadurch keine Karte.
point-gained = Das hat { $room } gebracht.
point-back-all = Nach Zug { $step } war der Platz wieder da.
point-back-some = Später kam nur ein Teil des Platzes zurück.
point-back-none = So viel Platz hatten Sie nie wieder.
point-lost = Nach Zug { $step } war die Partie nicht mehr zu gewinnen.
point-still-open = Als Sie aufgaben, war die Partie noch zu gewinnen.
point-left = Sie war noch zu gewinnen
point-left-detail = Die Partie wurde hier aufgegeben, obwohl ein Sieg noch möglich war. Die geschätzten Chancen lagen bei { $chance }.
point-played = Ihre Züge zeigen
point-leave = Die Züge durchsehen
reason-covered-place = { CAP(CARD($card, case: "def")) } hat { CARD($parent, case: "acc") } verdeckt, den Platz für { CARD($child, case: "acc") }.
reason-removed-place = { CAP(CARD($parent, case: "def")) } hat die Spalte verlassen und fehlt als Platz für { CARD($child, case: "acc") }.
reason-parked = { CAP(CARD($card, case: "def")) } kam in eine Zelle, passte aber an { CARD($parent, case: "acc") }.
reason-place-near = { CAP(CARD($card, case: "def")) } belegte { $isCell ->
    [true] eine Zelle
   *[false] eine leere Spalte
  }, dabei ließ sich { CARD($parent, case: "def") } als Platz aufdecken.
reason-needless = { CAP(CARD($card, case: "def")) } musste noch nicht weg und belegte dann eine Zelle.
reason-too-long = { CAP(CARD($card, case: "def")) } machte die Folge ab { CARD($other, case: "dat") } zu lang: { $count } Karten, und der Platz reichte für { $limit }.
reason-pinned = { CAP(CARD($card, case: "def")) } kam auf { CARD($other, case: "acc") }, doch diese Karte musste erst weg.
reason-overlooked = { CAP(CARD($card, case: "def")) } passte an { CARD($parent, case: "acc") }, und das hätte keinen Platz gekostet.
reason-last-cell = Die letzte Zelle ging an { CARD($card, case: "acc") }. Geht sie an { CARD($other, case: "acc") }, kann man { $cards } befreien.
reason-last-space = Die leere Spalte ging an { CARD($card, case: "acc") }. Geht sie an { CARD($other, case: "acc") }, kann man { $cards } befreien.
reason-other-space = Die leere Spalte ging an { CARD($card, case: "acc") }, doch { CARD($other, case: "def") } brauchte sie zuerst.
reason-buried = { CAP(CARD($card, case: "def")) } ist als Nächstes abzulegen und liegt nun unter { $count ->
    [one] { $count } Karte
   *[other] { $count } Karten
  }.
reason-undug = Bis zu { CARD($card, case: "dat") } { $count ->
    [one] fehlte noch { $count } Karte
   *[other] fehlten noch { $count } Karten
  }, und dafür reichte der Platz nicht.
reason-rushed = { CAP(CARD($card, case: "def")) } wurde abgelegt, und { CARD($child, case: "def") } hatte keine andere Anlegekarte.
reason-stranded = Sie haben { $cards } in den Zellen geparkt, ohne Weg zurück.
reason-chased = { CAP(CARD($card, case: "def")) } hätte warten können, denn { CARD($next, case: "def") } lag unter { $count } Karten und konnte nicht folgen.
reason-plugged = { $isKing ->
    [true] { CAP(CARD($card, case: "def")) } belegte für immer eine leere Spalte, und nichts wurde dort angelegt.
   *[false] { CAP(CARD($card, case: "def")) } belegte eine leere Spalte. Nichts wurde dort angelegt, und keine offene Karte bot einen Rückweg.
  }
reason-missed-cards = Andere Züge hätten { $cards } befreit.
reason-missed-column = Die Spalte mit { CARD($card, case: "dat") } hätte sich leeren lassen.
reason-way-out = Wäre { CARD($parent, case: "def") } aufgedeckt worden, hätte { CARD($card, case: "def") } die Zelle verlassen können.
reason-take-back = { CAP(CARD($card, case: "def")) } ließ sich zurückholen, als Platz für { CARD($child, case: "acc") }.
reason-better-dig = Besser gräbt man nach { CARD($card, case: "dat") }: { $isAll ->
    [true] Alles
   *[false] Das meiste
  } darüber ließ sich unterbringen.
praise = Gut gespielt
praise-narrow = Sie haben eine heikle Lage gemeistert. { $isDeal ->
    [true] Zu Beginn
   *[false] Nach Zug { $first }
  } lagen die geschätzten Chancen bei nur { $low }, nach Zug { $last } bei { $high }.
better-plan = Ein besserer Plan
aim-column = Er leert { $count ->
    [one] eine Spalte
   *[other] { $count } Spalten
  }.
aim-column-for = Er leert eine Spalte für { CARD($card, case: "acc") }.
aim-frees = Er befreit { $cards }.
aim-unparks = Er holt { $cards } aus den Zellen.
plan-stays-hard = Der Sieg bleibt damit nachweislich möglich, aber das Spiel bleibt schwer.
balance-change = { $before } → { $after }
balance-played = Gespielt
balance-plan = Dieser Plan
balance-cells = Freie Zellen
balance-spaces = Leere Spalten
balance-freed = Befreite Karten
balance-chances = Geschätzte Chancen
chance-heard = { balance-chances }: { $chance }.
trial = Neuer Versuch
trial-begin = Ab hier neu versuchen
trial-restart = Noch einmal
trial-leave = Zurück zur Analyse
trial-task = Spielen Sie, bis die Gefahr vorbei ist
trial-aim = Bringen Sie den Balken bis zur Fahne. Unterwegs darf er sinken.
trial-headway = Die Chancen stehen gut. Halten Sie sie, bis sich eine weitere Karte gefahrlos ablegen lässt.
trial-spent = Das hat { $room } gekostet.
trial-unspent = Das hat keinen Platz gekostet.
trial-passed = Die Gefahr ist vorbei
trial-passed-detail = Sie haben eine erwiesene Gewinnstellung erreicht, die man mit Sorgfalt selten verspielt.
trial-last-time = Letztes Mal { $chance }
trial-safe-at = Sicher ab { $chance }

## From another app

set-up = Aus einer anderen App
set-up-note = Ein Screenshot, eigene Karten oder ein Link
set-up-headline = Anderswo festgefahren?
set-up-promise = Bringen Sie die Karten her. Sie erfahren, ob die Partie zu gewinnen ist, und wie.
set-up-ends-run = Sie sind auf der Leiter. Die Karten Ihrer Sprosse herzubringen gilt als Hilfe und beendet den Lauf.
set-up-or = oder
set-up-by-hand = Karten selbst eingeben
set-up-resume = Mit den letzten Karten weitermachen
set-up-afresh = Verwerfen und neu beginnen
set-up-paste = Text oder Link einfügen
set-up-leave = Diese Karten verlassen
set-up-game = Spielart
set-up-cells = Zellen
set-up-entering = Karten eingeben
set-up-left = { $cards ->
    [0] Alle Karten liegen
    [one] Noch { $cards } Karte
   *[other] Noch { $cards } Karten
  }
set-up-left-out = Weggelassene Karten gelten als abgelegt.
set-up-complete = Fertig? Antippen korrigiert eine Karte.
set-up-keys = Oder tippen Sie Wert und Farbe: 8s, 10h, qd. Bube, Dame, König sind J, Q, K. Kreuz, Karo, Herz, Pik sind C, D, H, S. Enter geht zur nächsten Spalte, Strg+Enter beendet.
set-up-deck = Das Blatt
set-up-spent-key = { CARD($card) }, liegt schon
set-up-gap = { CAP(PILE($pile)) }, Karte { $number }.
set-up-cell-gap = { CAP(PILE($pile)) }.
set-up-lane = In { PILE($pile) } weitermachen
set-up-spent = { CAP(CARD($card, case: "def")) } liegt schon in { PILE($pile) }.
set-up-taken = { CAP(CARD($card, case: "def")) } ist zurück im Blatt.
set-up-missing = { CAP(CARD($card, case: "def")) } fehlt, aber { CARD($lower, case: "def") } liegt auf dem Tisch.
set-up-nothing = Noch liegt keine Karte auf dem Tisch.
set-up-back = Eine Karte zurück
set-up-next-column = Nächste Spalte
set-up-next-cell = Nächste Zelle
set-up-previous-column = Vorige Spalte
set-up-done = Fertig
set-up-checking = Karten prüfen
set-up-clear = { $cards ->
    [one] Die andere Karte ist eindeutig.
   *[other] Die anderen { $cards } Karten sind eindeutig.
  }
set-up-which = Welche Karte ist das?
set-up-twice = { CAP(CARD($card, case: "def")) } kann nicht auch hier liegen.
set-up-unseen = { CAP(CARD($card, case: "def")) } war nicht zu finden. Liegt die Karte in einer Zelle?
set-up-in-cell = Ja, in einer Zelle
set-up-elsewhere = Nein, ich lege sie selbst
set-up-cut-out = Aus Ihrem Screenshot
set-up-whole-picture = Ganzes Bild
set-up-likeliest = Am ehesten
set-up-another = Es ist eine andere
set-up-no-card = Dort liegt keine
set-up-undo-answer = Letzte Antwort ändern
set-up-deal = Das ist Spiel { $deal }.
set-up-deal-note = Unter Windows hat es dieselbe Nummer.
set-up-winnable = { $isNumbered ->
    [true] Es
   *[false] Diese Stellung
  } ist in { $moves ->
    [one] einem Zug
   *[other] { $moves } Zügen
  } zu gewinnen.
set-up-lost = { $isNumbered ->
    [true] Es
   *[false] Diese Stellung
  } ist nicht zu gewinnen.
set-up-lost-note = Das ist bewiesen, für diese Karten und diese Regeln.
set-up-lost-advice = Nehmen Sie in der anderen App einige Züge zurück und bringen Sie die Karten erneut her.
set-up-unknown = Der Computer ist nicht sicher, ob das zu gewinnen ist.
set-up-thinking = Noch am Rechnen…
set-up-solver-error = Der Computer ist an einem Fehler im Spiel gescheitert.
set-up-take-back-proved = Jeder Sieg holt eine Karte von der Ablage zurück. Die andere App erlaubt das vielleicht nicht.
set-up-take-back-this = Dieser Sieg holt eine Karte von der Ablage zurück. Die andere App erlaubt das vielleicht nicht. Der Computer fand keinen anderen Weg.
set-up-solution = Lösung Zug für Zug
set-up-correct = Karte korrigieren
set-up-to-verdict = Lösung schließen
set-up-next-move = Nächster Zug
set-up-progress = Schritt { $step } von { $steps }
set-up-step = { CAP(PILE($from)) }: { move }.
set-up-followers = Danach ablegen: { $cards }.
set-up-by-itself = Die andere App tut das vielleicht von selbst.
screenshot-choose = Screenshot wählen
screenshot-another = Anderes Bild
screenshot-private = Er verlässt dieses Gerät nie.
screenshot-paste = Sie können ihn auch einfügen oder hierher ziehen.
screenshot-working = Die Karten werden gelesen…
screenshot-no-table = In diesem Bild war kein FreeCell-Spiel zu finden. Nehmen Sie einen Screenshot mit allen Spalten, oder geben Sie die Karten selbst ein.
screenshot-no-picture = Diese Datei ist beschädigt oder kein Bild, das dieser Browser öffnen kann. PNG und JPEG gehen immer.
screenshot-too-large = Dieses Bild ist zu groß. Die Grenzen sind { $megabytes } MB und { $megapixels } Megapixel.
screenshot-unfetched = Der Screenshot-Leser ließ sich nicht starten. Prüfen Sie die Verbindung und versuchen Sie es erneut, oder geben Sie die Karten selbst ein.
screenshot-help = Wie mache ich einen Screenshot?
screenshot-help-whole = Zeigen Sie den ganzen Tisch, ohne Menü über den Karten. Ein Foto vom Bildschirm genügt nicht.
screenshot-help-iphone = iPhone oder iPad: Drücken Sie die Seitentaste oder obere Taste zusammen mit Lauter oder, falls vorhanden, mit der Home-Taste.
screenshot-help-android = Android: Drücken Sie Ein/Aus und Leiser gleichzeitig.
screenshot-help-windows = Windows: Drücken Sie Druck oder Windows+Umschalt+S. Fügen Sie das Bild dann hier ein.
screenshot-help-mac = Mac: Drücken Sie Umschalt+Befehl+3. Das Bild erscheint auf dem Schreibtisch.
screenshot-help-ways = Sie können das Bild wählen, einfügen oder hierher ziehen. Unter Android können Sie es auch mit dem installierten Spiel teilen.
