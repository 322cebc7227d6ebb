### Spanish, for Spain and Latin America. The player is "tú".
### Español, para España y América Latina. Se tutea a quien juega.
###
### Glossary / Glosario
###   cell = celda · foundation = base · column = columna · run = escalera
###   table = mesa · deal = reparto, repartir · game = partida (one played), juego (its rules)
###   move = jugada · home = la base; to go or send home = subir (a la base)
###   clean win = victoria limpia · par = par · streak = racha · rating = nivel
###   puzzle = problema · challenge = desafío · Tour = la Gira · evening table = velada
###   parent = apoyo · solver = la máquina · coach = el maestro · hint = pista
###   outlook = pronóstico · review = repaso · bookmark = marcador · club book = libro del club
###   suits = picas, corazones, diamantes, tréboles · ace, jack, queen, king = as, jota, reina, rey
###
### Forms / Formas: CARD has "nom" (no article), "el" (el, la) and "del" (del, de la). PILE has "nom" and "el" (la).

## The language

language-name = Español
language-tag = es
sentence-gap = {" "}
list-gap = ,{" "}
first-of-month = 1

## Names

card-article = { $case ->
    [el] { $rank ->
        [11] {"la "}
        [12] {"la "}
       *[other] {"el "}
      }
   *[nom] {""}
  }
card = { card-article }{ $rank ->
    [1] as
    [2] dos
    [3] tres
    [4] cuatro
    [5] cinco
    [6] seis
    [7] siete
    [8] ocho
    [9] nueve
    [10] diez
    [11] jota
    [12] reina
   *[13] rey
  } de { suit }
suit = { $suit ->
    [0] tréboles
    [1] diamantes
    [2] corazones
   *[3] picas
  }
pile = { $case ->
    [el] {"la "}
   *[nom] {""}
  }{ $pile ->
    [column] columna { $name }
    [cell] celda { $name }
   *[foundation] base de { suit }
  }
quoted = «{ $text }»
count-moves = { $moves ->
    [one] { $moves } jugada
   *[other] { $moves } jugadas
  }
count-games = { $games ->
    [one] { $games } partida
   *[other] { $games } partidas
  }
count-cards = { $cards ->
    [one] { $cards } carta
   *[other] { $cards } cartas
  }

game = { $game ->
   *[freecell] FreeCell
    [bakers] Baker’s Game
    [eight-off] Eight Off
    [seahaven] Seahaven Towers
    [forecell] ForeCell
  }

count-cells = { $cells ->
    [0] sin celdas
    [one] { $cells } celda
   *[other] { $cells } celdas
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
        [one] { $cells } celda
       *[other] { $cells } celdas
      }
  }

table-variant = { $name } { $deal }
table-classic = Mesa { $deal }
table-easy = Fácil { $deal }
table-hard = Difícil { $deal }
table-evening = Velada { $date }
table-shuffle = Al azar
table-board = Mesa propia

kind-classic = Clásica
kind-easy = Fácil
kind-hard = Difícil
kind-evening = Velada
kind-shuffle = Al azar
kind-all = Todo
grade-easy = Fácil
grade-medium = Media
grade-tough = Dura
grade-expert = Experta
grade-lesson = Lección
grades = Nivel y par
grades-text = El nivel indica con qué frecuencia ganan la mesa unos jugadores simulados. Todas se pueden ganar, con las mismas reglas.
grades-easy = Un principiante suele ganar
grades-medium = La mesa habitual, que pide pensar un poco
grades-tough = Hace falta un plan
grades-expert = La décima parte más difícil de las mesas
grades-par = El par es el número de jugadas de una victoria corta de la máquina. Pocos lo igualan, y ganar cuenta por larga que sea la partida.
par = par{"\u00a0"}{ $par }

## The table

game-name = Golden Thread FreeCell
club-name = Golden Thread
game-short-name = FreeCell
game-description = El FreeCell en el que todas las mesas se pueden ganar y cada pista lleva a la victoria.
start-needs-script = FreeCell necesita JavaScript.
start-old = Este navegador es demasiado antiguo para el juego. Hace falta Safari 16.4, Chrome o Edge 111, Firefox 115 o una versión posterior.
start-unfetched = No se pudo cargar una parte del juego. Revisa la conexión y vuelve a intentarlo. Tus partidas están a salvo.
start-slow = El juego está tardando, pero sigue cargándose.
screens-coming = Cargando esa pantalla…
start-failed = No se pudo preparar la mesa por un error del juego. Tus partidas están a salvo.
inlay-motto = { $game ->
   *[freecell] FREECELL
    [bakers] BAKER’S GAME
    [eight-off] EIGHT OFF
    [seahaven] SEAHAVEN TOWERS
    [forecell] FORECELL
  }
inlay-reminder = { $onlyKingsFill ->
    [true]
      Escaleras de un palo.
      En huecos, solo reyes.
   *[false] Escaleras de un palo.
  }
inlay-cells = CELDAS LIBRES
inlay-foundations = BASES

control-menu = Menú
control-new = Nueva
control-restart = Reiniciar
control-hint = Pista
control-undo = Deshacer
control-redo = Rehacer
control-resume = Seguir
control-stop = Parar
control-clear = Quitar selección
control-instead = Jugar la { $deal }
control-finish = Terminar
control-rewind = Retroceder
control-one-card = Solo una carta
welcome-guide = ¿Primera vez?
welcome-guide-note = Aprende en una partida
veteran = ¿Juegas hace años?
welcome-veteran-note = Ponlo a tu gusto
control-rules = Las reglas
control-leave-guide = Salir de la guía
control-show = Ver la solución
control-retry = Reintentar
control-update = Actualizar
control-backup = Reanudar copia
control-table-only = Jugar la mesa
control-answer = Enviar respuesta
control-lesson = Repasar esa partida
control-learn = Aprender más
control-skip = Saltar
control-again = Repetir
control-next = Siguiente
control-solution = Solución
control-play-out = Acabarla
control-with-key = { $label } ({ $key })

plate-pause = Pausa
plate-choose = { $table }. Elige otra por su número
plate-estimate = nivel aprox. { $rating }
plate-private = Privado
plate-moves = { $moves ->
    [one] jugada
   *[other] jugadas
  }

lamp-title = Indica si aún se puede ganar esta posición (O)
lamp-label = Pronóstico: { $light }
light-off = Pronóstico
light-winnable = Ganable
light-lost = Perdida
light-unknown = En duda
light-thinking = Pensando
light-won = Ganada
light-error = Error

## What a screen reader hears of the cards

twin-cards = Cartas. Elige una con las flechas. Pulsa Enter para levantarla y otra vez Enter para soltarla.
twin-pile = { $isFoundation ->
    [true] Base de { suit }
   *[false] { CAP(PILE($pile)) }
  }
twin-pile-with-cards = { twin-pile }: { $cards }
twin-target = { $isTarget ->
    [true] , jugada válida
   *[false] {""}
  }
twin-empty = Vacía{ twin-target }
twin-card = { CAP(CARD($card)) }{ $isFrozen ->
    [true] , nunca podrá moverse
   *[false] {""}
  }{ twin-target }
twin-face-down = Boca abajo

## Why a move is refused

refusal-none-safe = Aún no hay ninguna carta que pueda subir sin riesgo.
refusal-by-hand-only = En un problema cada jugada cuenta, así que sube tú cada carta.
refusal-on-ladder = En el Ascenso no hay ayudas. Solo se puede deshacer un desliz del dedo, y solo al momento.
refusal-puzzle-over = En este problema ya no quedan jugadas por hacer.
refusal-no-free-cell = No hay ninguna celda libre.
refusal-empty = { CAP(PILE($pile, case: "el")) } está vacía.
refusal-not-a-king = Solo un rey puede ocupar una columna vacía.
refusal-no-such-pile = Esta mesa no tiene { PILE($pile) }.
refusal-cell-taken = { CAP(PILE($pile, case: "el")) } está ocupada.
refusal-buried = { CAP(CARD($card, case: "el")) } tiene cartas encima.
refusal-same-pile = { CAP(CARD($card, case: "el")) } ya está ahí.
refusal-not-next = { CAP(CARD($card, case: "el")) } aún no puede subir a la base.
refusal-one-at-a-time = A las celdas y a las bases, las cartas van de una en una.
refusal-nowhere = { CAP(CARD($card, case: "el")) } no tiene adónde ir.
refusal-no-fit = { CAP(CARD($card, case: "el")) } no va sobre { CARD($parent, case: "el") }{ $buildsBySuit ->
    [true] : las columnas van de mayor a menor, por palo
   *[false] {""}
  }.
refusal-too-few = { CAP(PILE($pile, case: "el")) } no tiene { count-cards }.
refusal-too-long = Ahora solo puedes mover ahí { $limit ->
    [one] { $limit } carta
   *[other] { $limit } cartas
  }, y esa escalera tiene { $length }.
refusal-rule-no-fit = Las columnas van de mayor a menor, alternando colores.
refusal-rule-buried = Mueve antes las de encima.
refusal-rule-not-next = Cada palo sube en orden, desde el as.
refusal-rule-too-long = Con más celdas libres se mueven más.

## The status line

status-dealt = { $table }{ $moves ->
    [0] : cartas repartidas
   *[other] , tras { count-moves }
  }{ $isPrivate ->
    [true] , en modo privado
   *[false] {""}
  }.
status-practice = Es de práctica.
status-evening-won = Ya ganaste esta mesa, y esa victoria se mantiene. Este intento cuenta como otra partida.
status-left-guide = Sigue jugando. Esta mesa es de práctica y no cuenta en el libro.
status-welcome = Sube todas las cartas a las bases, del as al rey. Toca una carta o arrástrala.
status-keys = Las flechas eligen una carta, Enter la levanta y «?» muestra las teclas.
status-redo-plays = Con «Rehacer» verás sus jugadas.
status-put-aside = La partida «{ $table }» queda apartada. Puedes seguirla desde el menú.
status-resumed = Vuelves a «{ $table }».
status-restarted = Vuelves al reparto. «Rehacer» repite tus jugadas.
status-puzzle-restarted = Vuelves al inicio.
status-retried = Nuevo intento en «{ $table }». El anterior conserva su resultado.
status-put-back = Vuelve a su lugar.
status-slip = Deshecho. Un desliz del dedo no cuenta como ayuda.
status-bookmarked = Marcador puesto.
status-unmarked = Marcador quitado.
status-jumped = Vuelves al marcador.
status-paused = En pausa.
status-play-on = Sigue jugando.
status-update = Hay una nueva versión del juego.
status-ready = Ya puedes terminar.
status-lamp-lost = Pronóstico: partida perdida.
status-all-home = Todas las cartas están en las bases.
status-won = Ganaste en { $time }, con { count-moves }.
status-storage-failed = El almacenamiento del navegador está lleno o bloqueado, y quizá no se guarden las partidas. Puedes seguir jugando.
status-caught-up = Esta partida siguió en otra pestaña o en un archivo importado, y la mesa ya está al día.
status-ended-elsewhere = { $outcome ->
    [won] Esta partida se ganó en otra pestaña o en otro dispositivo. El resultado está en el libro.
   *[lost] Esta partida se abandonó en otra pestaña o en otro dispositivo. El resultado está en el libro, y con «Reiniciar» empiezas otro intento.
  }
status-carried-on = { $form ->
    [phone] Sigues la partida de tu teléfono
    [tablet] Sigues la partida de tu tableta
   *[desktop] Sigues la partida de tu computadora
  }
status-carried-on-named = Sigues la partida de { QUOTE($name) }
status-game-waiting = Una partida de otro dispositivo espera en «{ menu-aside }»
status-sync-asking = Tu libro se borró en otro dispositivo. Aquí sigue entero.
status-sync-closed = El código cambió y este dispositivo ya no está vinculado. Conserva su libro.
status-sync-full = Este sitio no tiene espacio para más partidas tuyas. Aquí están a salvo.
status-erased = { $isPrivate ->
    [true] Se borraron las partidas de esta visita. El libro del club que guarda este navegador sigue igual.
   *[false] Se borró el libro del club.
  }

run = { CARD($card) }{ $others ->
    [0] {""}
   *[other] {" "}y { $others } más
  }
turn = { $place ->
    [home] { CARD($card) } a la base
    [parent] { run } a { PILE($to, case: "el") }, sobre { CARD($parent, case: "el") }
   *[pile] { run } a { PILE($to, case: "el") }
  }{ $followers ->
    [0] {""}
    [one] , y sube { $followers } carta más
   *[other] , y suben { $followers } cartas más
  }
status-moved = { CAP(turn) }.
status-redone = Rehecho: { turn }.
status-undone = Deshecho: { $moves ->
    [1] { CARD($card, case: "el") } vuelve a { PILE($from, case: "el") }
   *[other] { count-moves }
  }.

place-foundation = su base
place-cell = una celda
status-held = En la mano: { run }. Puede ir a: { $places }.
status-held-stuck = En la mano: { run }. No tiene adónde ir.
status-typed = Desde { PILE($from, case: "el") }, ¿adónde: { $places }?
status-typed-stuck = No se puede mover nada desde { PILE($from, case: "el") }.

find-which-rank = ¿Qué valor? Escribe A, de 2 a 9, T, J, Q o K.
find-card = { CAP(CARD($card)) }: { $isHome ->
    [true] en la base
   *[false] { PILE($pile) }
  }.

report-lost-deal = La mesa { $deal } no se puede ganar{ $cells ->
    [3] {" "}con tres celdas
   *[other] {""}
  }: está demostrado, así que nunca se reparte. La siguiente es la { $next }.
report-lost-variant = «{ $table }» no se puede ganar: está demostrado, así que nunca se reparte. Prueba la { $next }.
report-hopeless = Esta mesa no se puede ganar: está demostrado. Es de práctica y no cuenta.
report-ended-before = { $outcome ->
    [won] Esa partida ya se ganó, y el resultado está en el libro.
   *[lost] Esa partida ya se abandonó, y el resultado está en el libro.
  }
report-unchecked = La máquina no pudo comprobar que esta mesa se pueda ganar.
report-take-back = Esta mesa solo se gana bajando una carta de su base. Las listas que no lo permiten la dan por imposible.
report-unopened = No se pudo abrir por un fallo del juego. Tus partidas siguen como estaban.
report-no-game = Esa partida no está en el libro de este navegador.
report-screens-failed = No se pudo cargar esa parte del juego. Revisa la conexión y vuelve a intentarlo.

## The coach

with-run = { $isRun ->
    [true] , con su escalera,
   *[false] {""}
  }
move = { CARD($card) }{ with-run } { $place ->
    [home] a la base
    [parent] sobre { CARD($parent, case: "el") }
   *[pile] a { PILE($to, case: "el") }
  }

hint = Pista: { move }.
hint-next = Ahora: { move }.
hint-at-stake = Pulsa «Parar» antes del final, o contará como derrota.
hint-looking = Buscando una pista…
hint-unsure = La máquina no está segura de esta posición.
hint-promising = No es seguro que se pueda ganar. Lo más prometedor: { move }.
solver-silent = La máquina no arrancó, así que no está segura de esta posición. «Pista» lo intenta de nuevo.
solver-error = La máquina falló por un error del juego. Puedes seguir jugando, y «Pista» lo intenta de nuevo.

solver-awaited = La máquina no arrancó, así que no lo sabe. Se está intentando de nuevo.

goal-card = { $moves ->
    [1] {""}
   *[other] Objetivo: subir { CARD($card, case: "el") } en { count-moves }.
  }
goal-far = Dará fruto más adelante.
goal-column = { $moves ->
    [1] Así se vacía una columna.
   *[other] Objetivo: vaciar una columna en { count-moves }.
  }
goal-cell = { $moves ->
    [1] Así se libera una celda.
   *[other] Objetivo: liberar una celda en { count-moves }.
  }
plan-card = Plan: subir { CARD($card, case: "el") }
plan-column = Plan: vaciar una columna
plan-cell = Plan: liberar una celda
plan-length = { count-moves }
plan-heard = { $title }.
plan-move = { $number }: { move }.
role-goes-home = Cumple el objetivo.
role-empties = Vacía la columna.
role-frees-cell = Libera una celda.
role-comes-back = Vuelve de la base.
role-makes-place = Deja lugar para { CARD($card, case: "el") }.
role-uncovers = Destapa { CARD($card, case: "el") }.
role-uncovers-place = Destapa { CARD($card, case: "el") } para { CARD($child, case: "el") }.
role-digs = Busca { CARD($card, case: "el") }.
role-frees = Libera { $cards }.
role-lets-follow = Permite que siga { CARD($card, case: "el") }.

to-cell = celda
to-home = base
to-space = hueco
to-others = +{ $others }

loss-stuck = No queda ninguna jugada válida.
loss-proved = Esta posición está perdida: no se puede ganar.
loss-card = { $isAfterMove ->
    [true] Después de esto, { CARD($card, case: "el") }
   *[false] { CAP(CARD($card, case: "el")) }
  } nunca podrá { $isTrapped ->
    [true] quedar libre
   *[false] subir a la base
  }.
loss-trap = Tiene encima { CARD($trap, case: "el") }, que nunca podrá moverse.
loss-never-uncovered = Juegues como juegues, no hay forma de destapar esa carta.
loss-too-late = Esa carta ya no queda libre una vez que sube { CARD($before, case: "el") }.
loss-no-room = { $lacks ->
    [cell] Nunca se podrá liberar una celda.
    [column] Nunca se podrá vaciar una columna.
   *[both] Nunca se podrá vaciar una celda ni una columna.
  }
loss-none-home = Desde aquí, nunca podrá subir ninguna carta.
loss-reach = Como mucho, las bases llegan hasta { $cards }.
loss-reach-card = { CARD($card, case: "el") }
loss-frozen = Nunca más podrá moverse
harm-last-cell = La jugada ocupa la última celda libre.
harm-one-cell-left = La jugada deja solo una celda libre.
harm-last-space = La jugada ocupa la última columna vacía.
harm-buries = La jugada entierra aún más { CARD($card, case: "el") }.
harm-covers = La jugada tapa { CARD($card, case: "el") }, un apoyo para { CARD($trap, case: "el") }.
harm-removes = La jugada se lleva { CARD($card, case: "el") }, un apoyo para { CARD($trap, case: "el") }.
loss-go-back = Puedes retroceder, deshacer o reiniciar.
loss-ladder = El ascenso termina aquí. Abandona y el maestro te mostrará por qué.
loss-deal-again = Reparte una partida nueva.

rewind-looking = Buscando la jugada con la que se perdió…
rewind-found = Vuelves a la última posición que se puede ganar. Se perdió con esta jugada: { move }.
rewind-fatal = { CAP(move) }: así perderías la partida.
rewind-saving = { $moves ->
    [one] Con esta aún se gana
   *[other] Con estas aún se gana
  }
rewind-saving-heard = { rewind-saving }: { $list }.
rewind-proved = Vuelves a la última posición en la que está demostrado que se puede ganar. La máquina no está segura de las jugadas que siguen.
rewind-never = Vuelves al inicio. Esta mesa nunca se pudo ganar.
rewind-unsure = Vuelves al inicio. La máquina no está segura de que se pueda ganar.

## The guided game

lesson-count = { $step } de { $steps }.
lesson-by-key = Mayús+Enter hace la jugada.
lesson-goal = Se trata de subir todas las cartas a las bases, del as al rey. Toca el as de picas o haz clic en él.
lesson-build-up = Cada palo sube en orden, así que ahora va el dos de picas. Tócalo.
lesson-build-down = Las columnas van de mayor a menor, alternando colores. Toca el nueve rojo o arrástralo sobre el diez negro.
lesson-cell = En una celda libre cabe una carta, la que sea. Deja ahí el seis de corazones para llegar al cuatro que tiene debajo.
lesson-pair = Ahora pon el dos de diamantes sobre el tres de tréboles.
lesson-run = Las cartas en orden forman una escalera y se mueven juntas. Toca el tres de tréboles para llevar las dos sobre el cuatro.
lesson-queen = Ahora, vacía una columna entera. Empieza por poner la reina de diamantes sobre el rey.
lesson-jack = La jota de picas sigue a la reina.
lesson-full-cells = El ocho de diamantes no tiene un nueve negro en el que apoyarse, así que va a una celda. Con celdas ocupadas, puedes mover menos cartas en orden a la vez.
lesson-clear = Pon la jota de corazones sobre la reina de picas, y la columna quedará vacía.
lesson-space = Una columna vacía admite cualquier carta o escalera, y vale más que una celda. Lleva allí el rey de tréboles, con su escalera.
lesson-farewell = Ya conoces todas las jugadas. Ahora saca los otros ases. «Pista» te muestra un camino, y «Deshacer» anula una jugada.
lesson-own-way = Encontraste tu propio camino, y el hilo sigue desde aquí.
lesson-way-back = Con «Deshacer» vuelves a la guía.
lesson-own-farewell = Ya sabes cómo se juega. Ahora saca los ases y sube cada palo. «Pista» te muestra un camino, y «Deshacer» anula una jugada.

## Review

review = Repaso
review-note = Tus jugadas, con el maestro
review-warning = Antes de acabar la partida, cuenta como ayuda
review-slider = Jugada
review-back = Un paso atrás
review-forward = Un paso adelante
review-play = Reproducir
review-pause = Pausa
review-play-on = Jugar aquí
review-close = Cerrar el repaso
review-first = Al inicio
review-last = Al final
review-next-key = Jugada clave siguiente
review-previous-key = Jugada clave anterior
review-expand = Ver todas las jugadas
review-start = El inicio.
review-step = Jugada { $step } de { $steps }. { CAP(move) }.
review-side-step = Jugada { $step }, distinta de la partida. { CAP(move) }.
review-next = Siguiente: { move }.
review-place = { $step } de { $steps }
review-thinking = Pensando…
review-to-win = { $moves ->
    [0] Todas las cartas están en las bases.
   *[other] Se puede ganar en { count-moves }.
  }
review-winnable = Aún se puede ganar.
review-lost = Perdida.
review-safety = Aún se gana con { $isSure ->
    [true] {""}
   *[false] {"al menos "}
  }{ $wins } de { count-moves }.
review-best = El camino más corto conocido: { move }.
review-fatal = Con la jugada { $step } se perdió la partida.
review-only = La jugada { $step } era la única que permitía ganar.
review-costly = La jugada { $step } sumó { $cost } más a la victoria más corta conocida.
preview-winnable = { CAP(move) }: aún se gana.
preview-wins-in = { CAP(move) }: gana en { $moves }.
preview-lost = { CAP(move) }: pierde.
preview-unknown = { CAP(move) }: la máquina no está segura.
preview-thinking = { CAP(move) }: pensando…

graph = Gráfico
graph-chances = Opciones
graph-chances-note = una estimación
graph-proved-lost = Perdida sin remedio
graph-stretch = { $isOne ->
    [true] Jugada { $first }
   *[false] Jugadas { $first } a { $last }
  }
bar-summary = Resumen
bar-bookmarks = Marcas
bar-share = Enviar
bar-moves = Jugadas
bar-back = Atrás
bar-forward = Adelante
graph-safety = Seguridad
graph-safety-note = Proporción de jugadas que aún ganaban
graph-length = Jugadas para ganar
graph-length-note = La victoria más corta conocida
graph-deal = Reparto
graph-lost = Perdida

moves = Tus jugadas
moves-row = Jugada { $step }: { move }.
moves-earlier = Jugadas anteriores
moves-later = Jugadas siguientes
moves-seconds = { $seconds } s
moves-took = Llevó { $seconds ->
    [one] { $seconds } segundo
   *[other] { $seconds } segundos
  }.
moves-undone = Probado y deshecho
moves-tried = Probado aquí
mark-fatal = Aquí se perdió
mark-only = Jugada única
mark-costly = Costó { $cost }
mark-bookmark = Marcador

options = Jugadas posibles
options-count = { $wins } de { $moves } { $wins ->
    [one] gana
   *[other] ganan
  }
options-none = No queda ninguna jugada válida.
option-wins-in = gana en { $moves }
option-winnable = gana
option-lost = pierde
option-unknown = en duda
option-thinking = pensando

summary = Resumen
summary-working = Analizando la partida…
summary-unknown = Sin la máquina, no se sabe dónde se decidió esta partida.
turning-untouched = No se ha hecho ninguna jugada.
turning-never = Esta mesa estaba perdida desde el principio.
turning-unsure = La máquina no está segura de dónde se decidió esta partida.
turning-fatal = La partida se decidió en la jugada { $step }, cuando aún se ganaba con { $wins } de { count-moves }.
turning-narrow = El momento más delicado fue la jugada { $step }, cuando se ganaba con { $wins } de { count-moves }.
turning-safe = La victoria nunca peligró: con cualquier jugada se podía ganar.
summary-decided = Tras la jugada { $step }, solo faltaba subir las cartas.
summary-open = Aún se puede ganar la partida.
habit-stranding-advice = Antes de cavar, cuenta las cartas que estorban y mira adónde irá cada una después.
habit-chasing = Gastar espacio en una carta a la que no sigue ninguna
habit-chasing-advice = Antes de gastar espacio en una carta baja, mira dónde está la siguiente de su palo.
habit-parking = Gastar espacio en una carta con lugar en una columna
habit-parking-advice = Antes de usar una celda o una columna vacía, busca un apoyo que esté a la vista, o casi.
habit-early-parking = Ocupar una celda antes de tiempo
habit-early-parking-advice = Deja cada carta donde está hasta que moverla sirva de algo.
habit-rushing = Subir una carta que otras aún necesitan
habit-rushing-advice = Antes de subir una carta, mira dónde están las dos que encajan en ella.
habit-burying = Tapar la próxima carta que necesita una base
habit-burying-advice = Mira si una columna esconde cartas bajas antes de construir en ella.
habit-spoiling = Quitarle a otra carta el apoyo que necesita
habit-spoiling-advice = Antes de guardar o tapar una carta, mira qué otra podría apoyarse en ella donde está.
habit-pinning = Construir sobre cartas que antes deben moverse
habit-pinning-advice = Antes de construir sobre una carta o una escalera, pregúntate si debe moverse primero.
habit-stranding = Cavar sin salida para las cartas de las celdas
habit-squandering = Dar el último espacio a la carta equivocada
habit-squandering-advice = Antes de ocupar una columna vacía o la última celda, compara qué ganas con cada carta.
habit-missing-column = Pasar por alto una columna que se puede vaciar
habit-missing-column-advice = Antes de elegir una jugada, busca una columna que puedas vaciar.
habit-wrong-column = Cavar en la columna equivocada
habit-wrong-column-advice = Cava donde las cartas que estorban tengan adónde ir, aunque otra parezca más cerca.
habit-hurrying = Gastar espacio cuando hay una jugada gratis
habit-hurrying-advice = Antes de gastar espacio, mira adónde llevan las jugadas que no lo gastan.
habit-keeping-parked = Dejar cartas en las celdas
habit-keeping-parked-advice = Cuando se llenen las celdas, busca los apoyos que permitan vaciarlas.
habit-giving-up = Abandonar una partida que aún se puede ganar
habit-giving-up-advice = Antes de abandonar, prueba en cada columna cada escalera y cada carta de las celdas o las bases.

## Puzzles

puzzles = Problemas
puzzles-play = Siguiente problema
puzzles-solved = sin ayuda, de { $all }
puzzles-number = Número del problema
puzzles-open = Abrir
puzzles-day = Problema del día
puzzles-day-note = { $date }, { $isSolved ->
    [true] resuelto
   *[false] el mismo para todos
  }
puzzles-day-share = Compartir el problema del día
puzzles-day-lines = { $isSolved ->
    [true] Resolví el problema de FreeCell del { $date }. ¿Y tú?
   *[false] ¿Puedes resolver el problema de FreeCell del { $date }?
  }
rating-note = Los niveles se estiman a partir de las soluciones de cada problema, no de cómo juega la gente.
rating-history = En { $count ->
    [one] tu último problema
   *[other] tus últimos { $count } problemas
  }, tu nivel pasó de { $first } a { $last }
own = De tus propias partidas
own-due = { $count ->
    [one] { $count } partida perdida
   *[other] { $count } partidas perdidas
  } por corregir
own-waiting = { $count ->
    [one] { $count } vuelve
   *[other] { $count } vuelven
  } en { $days } días o menos
own-none = El momento clave de una partida perdida vuelve aquí
puzzle-numbered = Problema { $number }
puzzle-lesson = Lección { $number }
puzzle-posed = { $name }. { $task }.
task-card = Sube { CARD($card, case: "el") } en { count-moves }
task-column = Vacía una columna en { count-moves }
puzzle-left = { $left ->
    [one] Queda { $left }
   *[other] Quedan { $left }
  }
puzzle-is-solved = Resuelto
puzzle-is-failed = Sin resolver
puzzle-moves-left = { $moves ->
    [one] Queda
   *[other] Quedan
  } { count-moves }.
puzzle-step = { $step } de { $steps }
puzzle-your-rating = tu nivel
puzzle-warm-up = Para calentar
puzzle-leave = Dejar el problema
puzzle-advice = El maestro
puzzle-judging = Comprobando que aún se puede ganar la mesa…
puzzle-unsure = La máquina no está segura de que esta mesa se pueda ganar, así que no se cuenta nada.
puzzle-solved = Resuelto.
puzzle-out-of-moves = Se acabaron las jugadas.
puzzle-no-way = Desde aquí no se logra con las jugadas que quedan.
puzzle-lost = Así se pierde la partida.
puzzle-met-but-lost = El objetivo está cumplido, pero la partida está perdida.
puzzle-slip = El error estuvo en la jugada { $step }: { move }.
puzzle-gain = { $usedUndo ->
    [true] Por volver atrás ganas la mitad: tu
   *[false] Tu
  } nivel { $change ->
    [0] sigue en
    [one] sube { $change } punto, a
   *[other] sube { $change } puntos, a
  } { $rating }.
puzzle-loss = Tu nivel baja { $change ->
    [one] { $change } punto
   *[other] { $change } puntos
  }, a { $rating }.
puzzle-unrated-hint = Con una pista no puntúa.
puzzle-unrated-first = El primero no puntúa. Los siguientes, sí.
puzzle-unrated-again = Un problema solo puntúa la primera vez que lo abres.
puzzle-unrated-retry = Solo puntúa el primer intento.
puzzle-lesson-progress = { $left ->
    [0] Era la última posición de esta lección.
    [one] Queda una posición con la misma idea.
   *[other] Quedan { $left } posiciones con la misma idea.
  }
puzzle-course-done = Era la última lección. Ahora te esperan los problemas.

themes = Practica un tema
theme-count = { $solved } de { $tried }
form-strong = Punto fuerte
form-weak = Por mejorar
theme-digging = Desenterrar una carta
theme-digging-note = Busca lugar para todo lo que la tapa
theme-digging-point = Cada carta que estorbaba tenía su lugar, en el orden justo.
theme-column = Vaciar una columna
theme-column-note = La más corta no siempre es la más rápida
theme-column-point = Una columna vacía duplica la escalera que puedes mover.
theme-run = Mover una escalera
theme-run-note = Cuenta el espacio antes de ocuparlo
theme-run-point = La escalera necesitaba todo el espacio que había.
theme-room = Hacer espacio
theme-room-note = Vacía una celda y vuelve a usarla
theme-room-point = Una carta tenía que salir de su celda en el momento justo.
theme-parent = Elegir bien el apoyo
theme-parent-note = Dos cartas encajan, pero solo una sirve
theme-parent-point = Una carta tenía dos apoyos, y solo uno servía.
theme-hold-back = Retener una carta
theme-hold-back-note = Puede subir, pero hace falta aquí
theme-hold-back-point = Una carta que podía subir hacía falta como apoyo.
theme-take-back = Recuperar una carta
theme-take-back-note = Lo que sube también puede bajar
theme-take-back-point = Una carta tenía que volver de la base.
theme-trap = Evitar una trampa
theme-trap-note = Uno de los caminos lleva a perder
theme-trap-point = Otro camino al objetivo habría costado la partida.

## The course

learn = Aprende FreeCell
learn-all = en esta lección
learn-title = { $number }. { $title }
learn-next = Jugar la lección { $number }
learn-play = { $done ->
    [0] Probar la lección { $number }
   *[other] Lección { $number }: llevas { $done } de { $all }
  }
course-home = Subir a la base
course-home-tip = Cada palo sube a su base en orden, desde el as. Si una carta es la siguiente de su palo, tócala y subirá.
course-build = De mayor a menor
course-build-tip = Una carta va sobre la de valor inmediatamente superior y del otro color. Mueve las que estorban.
course-cells = Celdas libres
course-cells-tip = Una carta sin lugar en las columnas puede esperar en una celda. Reserva las celdas para esas cartas.
course-cells-text = Mantén celdas libres. Antes de ocupar una, piensa cómo saldrá de ahí la carta.
course-runs = Escaleras
course-runs-tip = Las cartas en orden se mueven juntas: tantas como celdas libres haya, más una, y el doble si te sobra una columna vacía.
course-spaces = Columnas vacías
course-spaces-tip = Busca la columna en la que todas las cartas tienen adónde ir.
course-spaces-text = Procura vaciar una columna, y pon en ella una carta alta que sirva de apoyo a otras.
course-room = Hacer espacio
course-room-tip = Si escasean las celdas, busca en ellas una carta que tenga lugar en una columna.
course-room-text = Una celda es solo un préstamo. En cuanto su carta tenga un apoyo, llévala allí y la celda volverá a servir.
course-parent = El apoyo correcto
course-parent-tip = Aquí una carta tiene dos apoyos. Piensa cuál volverás a necesitar. Arrastra la carta, o tócala otra vez para probar el otro.
course-parent-text = Toda carta, salvo el rey, tiene dos apoyos: las dos sobre las que puede ir. El que tapes queda fuera de juego, con todo lo que tiene debajo, así que tapa el que menos necesites.
course-hold-back = Retener
course-hold-back-tip = Aquí una carta podría subir ya. Déjala: otra la necesita como apoyo.
course-hold-back-text = No te apresures a subir un solo palo. Sus cartas bajas aún pueden hacer falta como apoyo. Una carta sube sin riesgo cuando ya están en las bases las dos que podrían ir sobre ella.
course-take-back = Recuperar
course-take-back-tip = Un apoyo que necesitas ya subió. Arrástralo de vuelta desde su base.
course-take-back-text = La carta de arriba de una base puede volver a una columna o a una celda. Cuesta una jugada, y puede ser el único lugar para otra carta.
course-look-ahead = Anticiparse
course-look-ahead-tip = No todos los caminos a este objetivo dejan una partida que se pueda ganar. Antes de mover, mira qué podrías jugar después.
course-look-ahead-text =
    Mira antes de mover. Busca los ases y los doses, y piensa cómo llegar a ellos.
    Todas las mesas que se reparten se pueden ganar, y «Deshacer» no cuesta nada. ¿No ves salida? «Pista» muestra una jugada ganadora. La luz de «Pronóstico» dice si aún puedes ganar, y «Retroceder» te lleva adonde aún podías.

## Bookmarks

bookmarks = Marcadores
bookmarks-note = Marca esta posición para volver a ella
bookmarks-name = Un nombre, si quieres
bookmarks-add = Marcar esta posición
bookmarks-none-yet = Haz una jugada y podrás marcar la posición para volver a ella.
bookmarks-place = { $moves ->
    [0] Reparto
   *[other] Jugada { $moves }
  }
bookmarks-rename = Nombre del marcador en «{ $place }»
bookmarks-jump = Ir a «{ $place }»
bookmarks-remove = Quitar el marcador en «{ $place }»

## What is wrong with a board, a move, a link or a file

lines = { $isOneLine ->
    [true] Línea { $first }
   *[false] Líneas { $first } a { $last }
  }
table-range = Las mesas van de 1 a { $highest }.
fault-too-large = El texto pasa de 1 MB, mucho más que cualquier tablero o solución.
fault-too-many-lines = El texto pasa de { $most } líneas, mucho más que cualquier tablero o solución.
fault-no-number = Falta el número de la mesa. { table-range }
fault-not-a-number = { QUOTE($text) } no es un número de mesa. { table-range }
fault-no-such-table = No existe la mesa { QUOTE($text) }. { table-range }
fault-other-deal = { QUOTE($text) } es un reparto que solo hace { $program }, así que ninguna mesa de aquí tiene esas cartas. Pega directamente las cartas.
fault-no-such-puzzle = No existe el problema { QUOTE($text) }. Los problemas van de 1 a { $highest }.
fault-no-such-lesson = No existe la lección { QUOTE($text) }. Las lecciones van de 1 a { $highest }.
fault-no-such-theme = No existe el tema { QUOTE($text) }. Los temas son { $themes }.
fault-not-a-card = Línea { $line }: { QUOTE($text) } no es una carta.
fault-no-cards = No se encontraron cartas. Un tablero son ocho líneas como «JD KD 2S 4C».
fault-doubled = Línea { $line }: { $code } ({ CARD($card) }) aparece dos veces, la primera en la línea { $first }.
fault-missing = { lines }: { missing-cards }
missing-cards = { $count ->
    [1] falta { $codes } ({ CARD($card) }).
   *[other] faltan { $codes }{ $more ->
        [0] {""}
       *[other] {" "}y { $more } más
      }.
  }
fault-column-count = { $count ->
    [0] Hay 0 columnas
    [1] En la línea { $first } hay 1 columna
   *[other] En las líneas { $first } a { $last } hay { $count } columnas
  }, y un tablero tiene { $columns }. { $count ->
    [10] Para Seahaven Towers, empieza con la línea «Game: seahaven».{" "}
   *[other] {""}
  }Indica una columna vacía con dos puntos (:). Si las líneas son filas, empieza cada una con «Row» y pon un guion en cada hueco.
fault-two-readings = Las líneas { $first } a { $last } se pueden leer de dos maneras. Empieza cada línea con dos puntos (:) si es una columna. Si es una fila, empiézala con «Row» y pon un guion en cada hueco.
fault-loose-rows = Las filas de las líneas { $first } a { $last } no forman { $columns } columnas. Dale a cada fila { $columns } lugares y pon un guion en cada hueco.
fault-no-such-game = No existe el juego { QUOTE($text) }. Los juegos son { $games }.
fault-not-a-cell-count = { QUOTE($text) } no es un número de celdas.
fault-cell-count = { game } tiene { $fewest ->
    [0] de 0 a { $most }
   *[other] { $most }
  } celdas, no { $cells }.
fault-cells-overfull = Línea { $line }: no hay lugar para { count-cards } en { $cells ->
    [one] { $cells } celda
   *[other] { $cells } celdas
  }.
fault-eight-cells = La línea { $line } tiene ocho celdas. Empieza con una línea que indique el juego, como «Game: eight-off» o «Cells: 8».
fault-illegal-move = La jugada { $step }, { QUOTE($text) }, no es válida.
fault-not-a-move = La jugada { $step }, { QUOTE($text) }, no se entiende. Una jugada es un origen y un destino, como 2h, 3a o 52, y los comentarios van entre paréntesis.
fault-no-moves = No se encontraron jugadas. Se escriben así: 2h, 3a o 52.
fault-no-table = No se encontró ningún tablero ni número de mesa. Pega ocho columnas de cartas, o un número como #617 y sus jugadas.
fault-two-numbers = La mesa podría ser la { $first } o la { $second }. Pega solo la correcta, con sus jugadas si las hay.
fault-kpat-save = Esa es una partida guardada por KPat, y sus jugadas no se pueden leer. Si es de FreeCell, pega #{ $deal } para jugarla desde el principio.
fault-nothing-to-watch = No hay jugadas que ver. Pega una solución después del tablero o del número.
fault-not-a-date = { QUOTE($text) } no es una fecha. Escribe el año, el mes y el día: 2026-12-25.
fault-garbled-link = El enlace está cortado o dañado en { QUOTE($text) }.
fault-no-such-mode = No existe el modo { QUOTE($text) }. Los modos son { $modes }.
fault-no-such-screen = No existe la pantalla { QUOTE($text) }. Las pantallas son { $screens }.
fault-too-many-moves = El enlace pasa de { $most } jugadas, mucho más que cualquier partida.
fault-moves-without-table = El enlace trae jugadas, pero no un reparto ni un tablero donde hacerlas.
fault-cut-off-challenge = El enlace de ese desafío está cortado o dañado. Pide que te lo envíen entero.
fault-false-challenge = Las jugadas de ese desafío no ganan su mesa, así que no hay nada que superar.
fault-cut-off-game = El enlace de esa partida está cortado o dañado. Vuelve a enviarlo entero desde el otro dispositivo.
fault-code-length = Un código tiene { $length } letras y cifras, y este tiene { $count }.
fault-code-character = El código está mal escrito: ningún código lleva { QUOTE($text) }.
fault-code-mistyped = El código está mal escrito. Revísalo grupo por grupo.
fault-code-for-circle = Es una invitación a un círculo, o está mal escrito. Para unirte a un círculo, úsalo en Amigos.
fault-code-for-devices = Ese código vincula dispositivos a un libro, o está mal escrito. No es una invitación a un círculo.
fault-list-empty = No se encontraron números de mesa. Escríbelos así: 1-3000, 3002, o uno por línea.
fault-list-binary = Ese archivo no es de texto. Guarda la hoja como CSV, o copia su columna y pégala aquí.
fault-list-encoding = Algunas palabras de esa hoja no se pueden leer. Guárdala como «CSV UTF-8», o copia sus celdas y pégalas aquí.
fault-list-comma = Línea { $line }: { QUOTE($text) } podría ser { QUOTE($one) } o { QUOTE($two) }. Quita la coma o pon un espacio después.
fault-list-backward = Línea { $line }: el intervalo { QUOTE($text) } está al revés.
fault-not-a-count = { QUOTE($text) } no es un número de partidas.
fault-played-alone = Indica también las partidas ganadas o las perdidas.
fault-totals-disagree = Las partidas ganadas y las perdidas deben sumar el total de partidas. Basta con dos de las tres cifras.
fault-streak-over-wins = Una racha no puede superar el número de partidas ganadas.
fault-streak-over-best = La racha actual no puede superar la mejor.
fault-file-too-large = Ese archivo pasa de 500 MB, demasiado para ser un libro del club.
fault-file-empty = Ese archivo está vacío.
fault-file-damaged = Ese libro del club está incompleto o dañado. Vuelve a exportarlo.
fault-file-foreign = Ese archivo no es un libro del club.
fault-file-newer = Ese libro del club es de una versión más nueva del juego. Actualiza primero el juego.
fault-false-win = Figura como ganada, pero sus jugadas no llevan a la victoria.

## The lobby

lobby-standing = { $standing ->
    [fresh] Lista para jugar
    [over] Terminada
    [open] En la mesa
   *[playing] En curso
  }
lobby-continue = Continuar
lobby-progress = { $time } · { count-moves }
choose-any = Una mesa cualquiera
lobby-learn = Aprender
box-freecell = Menos celdas
lobby-evening-note = { $streak ->
    [0] El reparto de hoy para todos
    [1] El reparto de hoy para todos
   *[other] El de hoy · { $streak } seguidas
  }
lobby-evening-won = Ganaste la de hoy.
lobby-tour-note = { $won } de { $all } ganadas
lobby-rating = Nivel { $rating }
lobby-puzzles-note = De pocas jugadas
choose = Elegir partida
choose-note = Cualquier nivel y reglas
choose-any-note = Uno de los { $all } repartos clásicos
choose-number-note = Escribe el número de un reparto
choose-shuffle-note = Un reparto que nadie ha jugado
other-rules = Otras reglas
box-hard = FreeCell Difícil
box-freecell-note = O más
box-bakers-note = Por palos
box-eight-off-note = Ocho celdas
box-seahaven-note = Diez columnas
box-forecell-note = Celdas llenas
close = Cerrar
menu = Menú
menu-private = Menú, en privado
menu-aside = Apartadas
menu-aside-count = { menu-aside } ({ $games })
menu-aside-none = No hay otra partida en espera.
menu-resume = Seguir «{ $table }»
menu-progress = { count-moves }, { $time }{ $isPractice ->
    [true] , práctica
   *[false] {""}
  }
menu-give-up = Abandonar
menu-give-up-table = Abandonar «{ $table }»
box-hard-note = Tres celdas
menu-evening = Velada
menu-this-game = Esta partida
menu-show-note = Mira jugar a la máquina
menu-show-warning = Si la máquina la termina, cuenta como derrota
menu-club = El club
menu-book = Libro del club
menu-book-note = Estadísticas
menu-code-licences = Licencias del código
menu-art-licences = Licencias de imágenes
menu-full-screen = Pantalla completa
menu-leave-full-screen = Salir de pantalla completa
menu-go-private = Modo privado
menu-go-private-note = No guarda nada. Tu partida te espera aquí
menu-leave-private = Salir del modo privado
menu-leave-private-note = Se borrarán las partidas de esta visita

family-cells = Celdas en { game }
cells-note = ¿Cuántas? Con menos es más difícil, y toda mesa repartida se puede ganar.
family-reminder = { $buildsBySuit ->
    [true] Ordena de mayor a menor, por palo.
   *[false] Ordena de mayor a menor, alternando colores.
  }{ $onlyKingsFill ->
    [true] {" "}En los huecos, solo reyes.
   *[false] {""}
  }

## Settings

settings = Ajustes
setting-language = Idioma
language-auto = El del navegador
report-no-language = No se pudo cargar ese idioma. Revisa la conexión y vuelve a elegirlo.
settings-room = Sala
settings-cards = Cartas
settings-motion = Movimiento y sonido
settings-visit = Esta visita
room-green = Club verde
room-night = Sala nocturna
room-linen = Sala de lino
room-claret = Salón granate
room-claret-feat = Gana 10 partidas sin ayuda
room-harbour = Sala del puerto
room-harbour-feat = Gana 25 mesas de la Gira
room-observatory = Observatorio
room-observatory-feat = Supera el peldaño 5 del Ascenso
room-plum = Salón ciruela
room-plum-feat = Gana la medalla de un mes en el calendario
room-locked = { $name }: { backs-progress }
setting-followsSystem = Noche según el sistema
setting-followsSystem-note = La sala nocturna, si el dispositivo está en modo oscuro
setting-face = Diseño de las cartas
face-house = De la casa
face-jumbo = Gigante
face-minimal = Sencillo
setting-cascade = Cascada
cascade-any = Según la mesa
cascade-wheel = Rueda
cascade-bounce = Cartas que rebotan
cascade-fountain = Fuente
cascade-ribbon = Cinta
settings-play = Juego
setting-windowsHabits = Como en Windows
setting-windowsHabits-note = Un clic elige y otro mueve. El doble clic lleva a una celda, y las cartas seguras suben solas
setting-lightsNextCards = Iluminar las próximas cartas
setting-lightsNextCards-note = Las cuatro que necesitan las bases
setting-shadesBuried = Sombrear las cartas tapadas
setting-shadesBuried-note = Todas las que no están en una escalera que se pueda levantar
setting-hidesNarration = Ocultar la narración
setting-hidesNarration-note = Seguirás viendo las pistas y los avisos de jugada no válida
setting-tapSelects = Tocar para elegir
setting-tapSelects-note = Toca una carta y luego su destino
setting-sendsSafeHome = Subir las cartas seguras
setting-sendsSafeHome-note = Cuando ninguna otra pueda necesitarlas
setting-letterKeys = Atajos de una tecla
setting-letterKeys-note = Escribe jugadas como 52, y Z para deshacer
setting-allowsUnchecked = Permitir mesas al azar sin comprobar
setting-allowsUnchecked-note = Unas pocas no se pueden ganar
setting-largeCards = Cartas grandes
setting-largeCards-note = Desliza la mesa hacia los lados
setting-liesLow = Mesa al alcance
setting-liesLow-note = Baja las cartas con el teléfono en vertical
setting-leftHanded = Para zurdos
setting-fourColours = Baraja de cuatro colores
setting-hidesClock = Ocultar el reloj
setting-hidesRace = Ocultar la carrera
setting-hidesRace-note = Sin barras que muestren por dónde iban tus amigos
setting-speed = Velocidad de animación
setting-sound = Sonido
setting-volume = Volumen
setting-vibrates = Vibración
setting-vibrates-note = Un toque al caer la carta, si el teléfono lo permite
speed-slow = Lenta
speed-normal = Media
speed-fast = Rápida

## Questions

keep-playing = Seguir jugando
leave = ¿Dejar esta mesa?
leave-unfinished = La partida «{ $table }» no ha terminado.
leave-practice = Es de práctica, así que dejarla no cuesta nada.
leave-unstarted = Aún no has hecho ninguna jugada propia, así que dejarla no cuesta nada.
leave-loss = Dejarla cuenta como derrota{ $streak ->
    [0] {""}
    [one] {" "}y corta tu racha de { $streak } victoria
   *[other] {" "}y corta tu racha de { $streak } victorias
  }.
leave-ladder = Salir cuenta como derrota y termina tu ascenso en el peldaño { $rung }.
leave-match = También pierdes el duelo contra { $name }.
leave-confirm = Repartir otra

give-up = ¿Abandonar «{ $table }»?
give-up-keep = Conservarla
give-up-confirm = Abandonarla

show-me = ¿Dejar que juegue la máquina?
show-me-stakes = Si la máquina termina «{ $table }», cuenta como derrota. Si la paras a tiempo aún puedes ganar, aunque sin récord de tiempo ni de jugadas.
show-me-one = Para jugar solo la pista, toca la carta que brilla.
show-me-confirm = Que juegue
outlook = ¿Activar el pronóstico?
outlook-text = La luz indica tras cada jugada si aún puedes ganar. Es una ayuda, así que la victoria no será limpia. Sigue encendida en las próximas partidas, hasta que la apagues.
outlook-confirm = Activar

## A table by number, or pasted

number = Elige una mesa
number-label = N.º de mesa
number-note = De 1 a { $highest }
number-deal = Repartir
number-instead = Jugar la mesa { $deal }

paste = Pegar una partida
paste-label = Un tablero o un número de mesa,
paste-note = y sus jugadas, si las tienes
paste-links = Aquí también sirve un desafío, una invitación, una partida de otro dispositivo o el código de tus dispositivos.
paste-watch = Ver
paste-play = Jugar

## Sharing

share = Compartir
share-table = Enlace a la mesa
share-table-note = Las mismas cartas, desde el reparto
share-position = Enlace a la posición
share-position-note = Las cartas tal como están ahora
share-replay = Enlace a la repetición
share-replay-note = Todas tus jugadas, para verlas
share-puzzle = Enlace al problema
share-puzzle-note = La misma posición y el mismo objetivo, sin tus jugadas
share-step = Enlace a este paso
share-step-note = Las jugadas hasta la que ves, en el tablero de análisis
share-board = Tablero como texto
share-board-note = En el formato de Freecell Solver
share-board-with-rules = Como texto, con sus reglas arriba
share-moves = Jugadas como texto
share-moves-note = En notación estándar
share-copied = Copiado: { $what }.
share-failed = Este navegador no pudo copiarlo. Está seleccionado arriba, para que lo copies tú.
share-text = Texto para copiar

## Another device

hand-over = Seguir en otro dispositivo
hand-over-note = Un código y un enlace para llevarte esta partida
hand-over-text = Escanea el código o abre el enlace en el otro dispositivo. La partida continúa con su reloj y sigue contando. Cuando importes un libro en el otro, las dos copias se unirán en una sola.
hand-over-code = Un código QR del enlace
hand-over-link = El enlace a esta partida
hand-over-too-long = Esta partida es demasiado larga para un código, así que envía el enlace.
hand-over-no-link = Esta partida es demasiado larga para un enlace. Exporta aquí el libro del club e impórtalo en el otro dispositivo.
hand-over-no-game = No hay ninguna partida en curso. Haz una jugada y podrás seguirla en otro sitio.
the-link = El enlace
copy-link = Copiar el enlace
link-local-only = Ningún otro dispositivo puede abrir los enlaces de este equipo. Para eso, inicia el juego en una red con --host 0.0.0.0.
link-on-iphone = En un iPhone, los enlaces se abren en Safari. Para el juego instalado, copia el enlace en su «{ set-up } → { set-up-paste }».

## Challenges

challenge = Desafiar
challenge-answer = Responder al desafío
challenge-named = Desafiar a { $name }
challenge-answer-text = El enlace contiene las dos partidas ({ $table }). Muestra a { $name } quién ganó y suma el duelo a su tanteo.
challenge-private = Juegas en privado: tu amigo verá un rival nuevo, y el tanteo solo dura esta visita.
challenge-how = Un desafío es una mesa que has ganado. Tu amigo juega las mismas cartas y responde.
challenge-new-table = Jugar una mesa nueva
challenge-new-table-note = Gánala y luego envía el enlace
challenge-last-win = Enviar tu última victoria
challenge-in-circle = En tus círculos
challenge-by-link = A cualquiera, con un enlace
circles = Círculos
circles-note = Grupos que juegan la velada
circles-private = En modo privado no hay círculos. Para crear uno o unirte, sal de ese modo en Ajustes.
circles-no-relay = Este sitio no tiene servidor de sincronización, así que no tiene círculos. Los desafíos por enlace funcionan sin él.
circle-unnamed = Tu círculo
circle-played = Han jugado hoy: { $played } de { $members }
circle-closed = Tiene una invitación nueva
circle-your-name = Tu nombre
circle-title = Nombre del círculo, si quieres
circle-needs-name = Escribe tu nombre para que los demás te reconozcan.
circle-start = Crear un círculo
circle-have-invitation = Tengo una invitación
circle-join = Unirse a un círculo
circle-join-text = Un círculo juega la misma mesa cada noche y compara resultados. No hace falta cuenta.
circle-shares = El círculo recibe tu nombre, tu primer intento de cada velada desde hoy y tus desafíos con sus miembros. Nunca recibe tu libro, y este sitio no puede leer nada.
circle-code-field = Enlace o código de la invitación
circle-join-confirm = Unirme
circle-joining = Entrando…
circle-already = Ya estás en este círculo: { $title }.
circle-open = Abrirlo
circle-gone = No estás en ese círculo.
circle-tab-tonight = Esta noche
circle-tab-month = Este mes
circle-earlier = Velada anterior
circle-later = Velada siguiente
circle-members = { $members ->
    [one] { $members } miembro
   *[other] { $members } miembros
  }
circle-won = Ganó
circle-not-won = No ganó
circle-not-played = Aún sin jugar
circle-locked = Las jugadas se ven cuando hayas jugado.
circle-tap-row = Cada fila muestra esa partida junto a la tuya.
circle-rule = Solo cuenta el primer intento. Va delante quien tuvo menos ayuda, y luego el mejor tiempo.
circle-evenings-won = Veladas ganadas
circle-month-note = Partidas: { $played } · sin ayuda: { $clean }
circle-month-rule = Cuenta cada velada ganada al primer intento. Desempatan las victorias sin ayuda, y luego el tiempo total.
circle-play = Jugar la velada
circle-place = Puesto { $rank } de { $played }, por ahora
circle-see-standings = Ver la clasificación
circle-invite = Invitar
circle-invite-text = Un solo enlace vale para todos, hasta { $most } miembros.
circle-or-type = o escríbelo en «{ circle-have-invitation }»
circle-invite-note = Quien lo tenga puede unirse y ver los resultados del círculo, pero no el libro de nadie. Para otro dispositivo tuyo, vincula tus dispositivos.
circle-challenge = Desafiar a un miembro
circle-settings = Nombres y membresía
circle-renew = Cambiar la invitación
circle-renew-note = Para dejar fuera a alguien
circle-renew-text = El enlace anterior deja de valer para todos. Envía el nuevo a quienes deban quedarse. Sus resultados vuelven cuando se unan.
circle-leave = Salir del círculo
circle-leave-text = Tu nombre y tus resultados salen de la clasificación, en tus dispositivos y en los de todos. Tus partidas y tus rivales siguen en tu libro. Si vuelves a entrar, tus resultados empiezan ese día.
circle-standing-offline = Sin conexión. Esta es la última clasificación recibida, y tus resultados se enviarán después.
circle-standing-refusing = El servidor de este sitio está ocupado o apagado. Tus resultados se enviarán después. Si sigue así, cambia la invitación.
circle-standing-full = El círculo ya no tiene espacio en este sitio. Cambiar la invitación lo libera.
circle-standing-no-storage = Este navegador no guarda la clasificación. Su almacenamiento puede estar lleno o bloqueado.
circle-standing-closed = Un miembro ha cambiado la invitación. Pide la nueva. Tus resultados irán contigo al unirte.
circle-passed-over = Archivos dañados o falsos, que no cuentan: { $count }.
challenge-text = El enlace incluye «{ $table }» y tu victoria en { $time }, con { count-moves }. Quien lo reciba verá qué debe superar, pero no tus jugadas hasta que termine su partida.
challenge-not-own = Solo se puede competir contra una victoria que hayas logrado tú, jugada a jugada. Este enlace da la misma mesa a quien lo reciba.
challenge-too-long = Esta victoria es demasiado larga para un enlace. Este enlace le da a tu amigo la misma mesa.
challenge-name = Tu nombre, si quieres
rival-unnamed = Tu rival
rival-you = Tú
rival-challenges = { $name } te desafía a superar { $time } ({ $help }). Primero cuenta usar menos ayuda; luego, el tiempo.
rival-awaits = Gana esta mesa para desafiar a { $name }.
rival-to-beat = Por superar: { $time }
race-home = arriba
race-begins = Compites con { $names }, al ritmo que llevaron en esta mesa.
race-unscored = Compites con { $name }, que tardó { $time }. Esta partida no cambia ningún tanteo.
rival-level = Mismo tiempo
rival-by-seconds = Por { $seconds ->
    [one] { $seconds } segundo
   *[other] { $seconds } segundos
  }
rival-by-time = Por { $time }
friends = Amigos
lobby-your-turn = Te toca
rivals = Rivales
rivals-none = Envía a un amigo una mesa que hayas ganado, y el club llevará el tanteo.
rival-them = Rival
rival-your-turn = Te toca jugar
rival-waiting = Esperando a { $name }
rival-last = { $winner ->
    [first] Ganaste
    [second] Perdiste
   *[neither] Empate
  } · { $day }
rival-remove = Quitar a un rival
rival-remove-text = El tanteo y los desafíos pendientes se borran para siempre. Tus partidas siguen en el libro, y el rival no recibe aviso.
rival-remove-one = Quitar
rival-remove-confirm = Sí, quitar
match-rule = Una victoria supera a un abandono. Entre dos victorias, gana quien usó menos ayuda, y luego el mejor tiempo. Deshacer es menos ayuda que una pista.
match-trust = Las victorias se comprueban. Los tiempos y la ayuda se dan por buenos.
match-evening = Tu primer intento en esa velada es tu respuesta.
match-you-won = Has ganado
match-won = Gana { $name }
match-level = Empate
match-by-outcome = Una victoria contra un abandono
match-by-help = Con menos ayuda
match-gave-up = Abandono
match-after-moves = tras { count-moves }
match-gave-up-after = Abandono tras { count-moves }
help-none = Sin ayuda
help-undo = Con Deshacer
help-hint = Con pistas
help-solver = Con la máquina
match-score = Tú { $wins }, { $name } { $losses }
match-no-score = Una carrera sin tanteo
match-answered = { $name } ha respondido
match-against = Contra { $name }
match-result = Ver el resultado
match-rematch = Revancha
match-send-challenge = Enviar el desafío
match-needs-link = Envía el enlace, y será su turno.
match-by-circle = Tu círculo lleva el desafío, así que no hay enlace que enviar.
match-gone = Ese duelo no está en tu libro
match-not-yours = Este navegador no envió ese desafío, así que no lo anota. Si era tuyo, abre este enlace donde lo jugaste.
compare = Cara a cara
compare-race = Cartas en las bases
compare-moment = El momento que se ve
compare-watch = Ver su partida
evening-lines = Tu resultado
evening-lines-copy = Copiar para un chat
evening-lines-title = Golden Thread, velada del { $date }
evening-lines-figures = Ganada en { $time } con { count-moves }{ $par ->
    [0] {""}
   *[other] {" "}(par { $par })
  }{ $isClean ->
    [true] , limpia
   *[false] {""}
  }
evening-lines-attempt = Intento { $number } en esta mesa

## A win

win = ¡Ganaste!
win-well-played = Bien jugado
win-again = Jugar otra vez
win-not-counted = No cuenta como victoria en el libro.
win-practice = Es de práctica, así que no cuenta en el libro.
win-guided = Esa fue la partida guiada. Desde la próxima mesa, tus victorias van al libro del club.
win-streak = { $streak } { $isEvenings ->
    [true] veladas
   *[false] victorias
  } seguidas
win-best-time = Tu mejor tiempo.
win-fewest-moves = Tu récord de jugadas.
win-solver-helped = La máquina hizo { count-moves }, así que no hay récords.
win-hinted = Has ganado con pistas.
win-prize = Un dorso nuevo
win-new-room = Una sala nueva
seal-won = Ganada
seal-clean = Limpia
seal-par = Par
win-by-solver = La terminó la máquina
win-all-home = Todas las cartas están en las bases
win-time = tiempo
win-par = par
win-under-par = ¡Mejoraste el par en { count-moves }!
win-on-par = Igualaste el par.
win-over-par = La máquina gana esta mesa en { $par } jugadas.
win-next = Siguiente mesa
win-rating = Tu nivel es ahora { $rating } ({ $change }).
win-use-back = Usar
win-back-in-use = En uso

## The club book

book = El libro del club
book-record = Marcas
book-progress = Progreso
book-tour = La Gira
book-log = Partidas
book-devices = Dispositivos
book-opening = Abriendo el libro…

record-variant = Otro juego de la familia
record-played = Partidas
record-won = Ganadas
record-rate = % de victorias
record-streak = Racha actual
record-best-streak = Mejor racha
record-wins-in-a-row = victorias seguidas
record-evenings-in-a-row = veladas seguidas
record-clean = Victorias limpias
record-clean-note = sin ayuda
record-helped = Con ayuda
record-helped-note = de «Deshacer» o del maestro
record-carried = Incluye { carried-results } de tu programa anterior.
carried-won = { $won ->
    [one] { $won } ganada
   *[other] { $won } ganadas
  }
carried-lost = { $lost ->
    [one] { $lost } perdida
   *[other] { $lost } perdidas
  }
carried-results = { carried-won } y { carried-lost }
history-count = Has ganado { $won } de { count-played } en esta mesa.
count-played = { $played ->
    [one] { $played } partida
   *[other] { $played } partidas
  }
history-best = Tus mejores marcas: { $time } y { count-moves }.
trend-recent = Recientes
trend-recent-note = Minutos en la mesa
trend-rate = % ganadas
trend-rate-note = De tus primeras partidas aquí a las últimas
trend-time = Tiempo
trend-time-note = La mediana de tus victorias, de la primera a la última
trend-par = Sobre par
trend-par-note = Jugadas sobre el par en una muestra de tus victorias, de la primera a la última
trend-blank = Hacen falta seis partidas.
trend-label = { $trend }: de { $first } a { $last }
record-best-time = Mejor tiempo
record-median = Tiempo típico
record-median-note = mediana al ganar
record-fewest = Menos jugadas

chart-blank = Aquí verás el gráfico de tus partidas.
chart-label = { $games ->
    [one] De la última partida
   *[other] De las últimas { count-games }
  }, { carried-won }
chart-bar = { $table }: { $outcome ->
    [won] ganada
   *[lost] perdida
  }, { $time }
chart-won = Ganada
chart-lost = Perdida
chart-best = Mejor
chart-latest = Última

calendar = Calendario
calendar-earlier = Mes anterior
calendar-later = Mes siguiente
calendar-day = { $date }{ $mark ->
    [won] , velada ganada
    [played] , velada jugada
   *[none] {""}
  }{ $isSolved ->
    [true] , problema resuelto
   *[false] {""}
  }
medal-marks = { $marks ->
    [one] { $marks } marca
   *[other] { $marks } marcas
  }
medal-more = { $marks } más para { $metal ->
    [bronze] el bronce
    [silver] la plata
   *[gold] el oro
  }
medal-bronze = Bronce
medal-silver = Plata
medal-gold = Oro
medal-none = Sin medalla
progress-rating = Tu nivel en partidas completas
progress-too-few = Aparecerá tras { $games ->
    [one] { $games } partida más
   *[other] { $games } partidas más
  }.
progress-rule = Puntúa tu primer intento en cada mesa con dificultad asignada. Una victoria limpia cuenta entera; con Deshacer, la mitad; y con pista, como derrota.
progress-month = { $change } este mes
progress-history = Tu nivel pasó de { $first } a { $last }
progress-grade = Dificultad
progress-won = Ganadas
progress-clean = Limpias
progress-over-par = Sobre par
habit-title = Tu costumbre más cara en las últimas { $games } partidas
habit-count = Estuvo en el momento clave de { $cases } de las { $games } partidas que perdiste o ganaste con ayuda.
habit-move = jugada { $step }
habit-practise = Practicar
habit-none = Ninguna destaca. Se señala una costumbre cuando ha torcido tres partidas.
habit-working = El maestro está repasando tus partidas: { $done } de { $all }.
suits = A tu medida
suits-note = Una mesa nueva para tu nivel
ladder = El Ascenso
ladder-rule = Sin Deshacer ni ayudas. Cada mesa es más difícil que la anterior.
ladder-rung = Peldaño { $rung }
ladder-note-open = Tu ascenso sigue en el peldaño { $rung }
ladder-note-best = Sin Deshacer ni ayudas. Tu récord: peldaño { $rung }
ladder-reached = Peldaño { $rung } superado
ladder-here = Estás aquí
ladder-next = { ladder-rung }: { $grade }
ladder-best = Tu récord: { $rung }
ladder-top = Has llegado a lo más alto.
ladder-climb = Subir al peldaño { $rung }
ladder-again = Empezar otro ascenso
ladder-rest = Descansar
ladder-helped = En esta mesa hubo ayuda, así que el ascenso termina aquí.
ladder-ended-elsewhere = Este ascenso ya había terminado en otro dispositivo.
status-ladder = En el Ascenso no hay Deshacer ni ayudas, y una derrota lo termina.

backs = Dorsos de cartas
backs-earned = Tienes { $earned } de { $all }
backs-rule = Cuentan las partidas de cualquier tipo jugadas aquí. Las de práctica y las traídas de otro programa no dan premios.
backs-progress = { $feat } ({ $done }{"\u00a0"}de{"\u00a0"}{ $needs })
back-house = De la casa
back-house-feat = Tuyo desde el principio
back-saffron = Azafrán
back-saffron-feat = Gana una partida
back-claret = Granate
back-claret-feat = Gana 10 partidas
back-midnight = Medianoche
back-midnight-feat = Gana 5 seguidas del mismo tipo
back-pearl = Perla
back-pearl-feat = Gana 3 veces sin ayuda
back-regatta = Regata
back-regatta-feat = Gana en menos de 3 min, haciendo tú cada jugada
back-ember = Brasa
back-ember-feat = Gana 5 partidas en «Difícil»
back-amethyst = Amatista
back-amethyst-feat = Gana 7 veladas distintas
back-onyx = Ónice
back-onyx-feat = Gana 20 seguidas del mismo tipo
back-laurel = Laurel
back-laurel-feat = Gana 100 partidas

log-blank = Aquí aparecerán todas las partidas que juegues.
log-find = Buscar una mesa
log-csv = Guardar como CSV
log-previous = Anterior
log-next = Siguiente
log-range = { $first }–{ $last } de { $all }
log-by-date = Fecha
log-by-table = Mesa
log-by-result = Estado
log-by-time = Tiempo
log-by-moves = Jug.
log-result = { $outcome ->
    [won] Ganada
    [lost] Perdida
   *[open] En curso
  }{ $manner ->
    [practice] , práctica
    [clean] , limpia
   *[plain] {""}
  }
log-unloadable = No se puede cargar esta partida.
log-resume = Seguir
log-resume-practice = Seguir como práctica
log-retry = Repetir

games-and-open = { count-games }, { $open ->
    [0] ninguna
   *[other] { $open }
  } en curso
keep-holds = El libro tiene { games-and-open }.
backup-heading = Copia de seguridad
export-done = Exportaste { games-and-open }.
backup-never = No se ha hecho ninguna copia de seguridad en este navegador.
backup-last = La última copia de seguridad es del { $date }. { $games ->
    [0] Desde entonces no ha terminado ninguna partida.
    [one] Desde entonces ha terminado { $games } partida.
   *[other] Desde entonces han terminado { $games } partidas.
  }
backup-reminder = Tienes { count-games } solo en este navegador.
backup-now = Hacer una copia
not-now = Ahora no
backup-send-label = Enviarlo a un lugar seguro
backup-send-note = Con el menú de compartir del dispositivo
backup-send = Enviar…
backup-send-failed = El menú de compartir no lo aceptó. Con «Exportar» puedes guardarlo como archivo.
backup-file-label = Mantener un archivo al día
backup-file-note = Se actualiza tras cada partida, en la carpeta que elijas. Si ya hay una copia allí, se une a tu libro
backup-file-choose = Elegir carpeta…
backup-existing-label = Seguir con una copia que ya tienes
backup-existing-note = Sus partidas pasan a tu libro, y el archivo se mantiene al día
backup-existing-choose = Elegir archivo…
backup-file-resume = Reanudar
backup-file-state = { $standing ->
    [working] { QUOTE($name) } se actualiza después de cada partida.
    [failed] No se pudo guardar la copia { QUOTE($name) }. Quizá se haya movido.
    [unreadable] La copia { QUOTE($name) } no se puede leer como libro, así que se deja como está.
   *[other] Tu copia está en pausa hasta que vuelvas a permitirla.
  }
keep-where = { $isPrivate ->
    [true] Estás en modo privado, así que solo dura mientras esta página siga abierta.
   *[false] Se guarda solo en este navegador.
  }
keep-unreadable = { $count ->
    [one] Hay { $count } registro que esta versión no puede leer. Se conservará y se exportará con el resto.
   *[other] Hay { $count } registros que esta versión no puede leer. Se conservarán y se exportarán con el resto.
  }
export = Exportar
export-label = Guardarlo como archivo
export-note = Para tener una copia o pasarlo a otro dispositivo
export-partial = El navegador no pudo leer el libro guardado, así que pueden faltar partidas anteriores.
import = Importar
import-label = Añadir las partidas de un archivo
import-note = Ninguna se cuenta dos veces
import-reading = Leyendo el archivo…
import-done = Importaste { count-games }.
import-tries = Importaste { $count ->
    [one] { $count } intento de resolver un problema
   *[other] { $count } intentos de resolver problemas
  }.
import-matches = Los tanteos con tus rivales se han puesto al día.
import-carried = Se importó el historial de un programa anterior.
import-removal = Un historial que quitaste en otro sitio también se ha quitado aquí.
import-settings = Ya se usan los ajustes del archivo.
import-none = No se importó ninguna partida.
import-nothing-new = Nada nuevo: todas las partidas de ese archivo ya están en el libro.
import-on-table = La partida que hay en la mesa ya está al día.
import-aside = { $games ->
    [one] { $games } partida en curso te espera
   *[other] { $games } partidas en curso te esperan
  } en el menú, en «Apartadas».
import-unreadable = { $count ->
    [one] Se dejó aparte { $count } registro ilegible
   *[other] Se dejaron aparte { $count } registros ilegibles
  }.
import-false-wins = { $count ->
    [one] Se dejó aparte { $count } registro que declara
   *[other] Se dejaron aparte { $count } registros que declaran
  } una victoria que sus jugadas no confirman.
import-private = Estás en modo privado, así que lo que importes solo dura esta visita.
import-failed = El navegador no pudo leerlo o guardarlo ({ $error }).
import-unchanged = No se cambió nada.
erase-label = Empezar de cero
erase-open = Borrar…
erase = { $isPrivate ->
    [true] ¿Borrar las partidas de esta visita?
   *[false] ¿Borrar el libro del club?
  }
erase-warning = { $isPrivate ->
    [true] Estás en modo privado, así que solo se borrarán las partidas de esta visita. Para borrar el libro del club que guarda este navegador, sal primero del modo privado.
   *[false] Se borrarán todas las partidas, terminadas o no, tu nivel en los problemas y todos los dorsos que hayas ganado. Solo podrás recuperarlos con un archivo exportado.
  }
erase-circles = También sales de tus círculos, y ningún archivo los recupera.
erase-circles-untold = Has salido de tus círculos, pero aún no se les ha podido avisar. Si borras ahora, tu nombre y tus resultados seguirán allí.
erase-export = Exportar antes
erase-keep = No borrar
erase-confirm = Borrarlo todo
erase-here = Borrar solo aquí
erase-everywhere = Borrar en todos
erase-here-text = Si borras solo aquí, este dispositivo se desvincula. Los demás conservan el libro, y tu código lo recupera.
erase-here-unsent = Puede que tus últimas partidas aún no les hayan llegado.
erase-everywhere-text = Si borras en todos, cada uno de los demás pregunta antes de hacerlo.
erase-failed = El navegador no pudo borrar el libro ({ $error }).

safekeeping = Pon a salvo tus partidas
safekeeping-warning = Safari, y cualquier navegador en un iPhone o iPad, borra lo que guarda un sitio si navegas siete días sin visitarlo. Así perderías tu libro del club.
safekeeping-code = Lo más seguro es un código. Apúntalo, y recuperará todo tu libro en un navegador vacío.
safekeeping-get-code = Obtener un código
safekeeping-install = Con el juego instalado, eso no pasa. Pulsa aquí «Exportar», y luego «Compartir» y «Añadir a pantalla de inicio» (o «Agregar a Inicio»); en Mac, «Añadir al Dock». El juego instalado empieza vacío, así que importa tu archivo en su «Libro del club». O simplemente exporta de vez en cuando.
safekeeping-close = Seguir jugando

## Linked devices

devices-headline = Un libro, en todos tus dispositivos
devices-text = Lleva el mismo historial en tu teléfono y tu computadora, y sigue una partida donde la dejaste.
devices-sealed = Todo se cifra antes de salir de aquí, así que solo tus dispositivos pueden leerlo.
devices-link = Vincular mis dispositivos
devices-have-code = Tengo un código
devices-no-relay = Este sitio no tiene servidor de sincronización, así que no puede vincular dispositivos. Una copia de seguridad lleva todo tu libro, y un enlace, una partida.
devices-private = El modo privado nunca sincroniza. Para vincular este dispositivo, sal de ese modo en Ajustes.
devices-closed = Este dispositivo ya no está vinculado
devices-closed-text = El código se cambió en otro dispositivo. Aquí tu libro sigue entero. Para volver a vincularlo, usa el código nuevo de ese dispositivo.
devices-standing-synced = Al día
devices-standing-working = Actualizando
devices-standing-offline = Sin conexión. Tus partidas están a salvo aquí
devices-standing-refusing = Esperando a este sitio
devices-refusing-text = Su servidor está ocupado o apagado. Tus partidas están a salvo aquí, y se enviarán cuando vuelva.
devices-standing-full = No queda espacio en este sitio
devices-full-text = Tus partidas están a salvo aquí, y se enviarán cuando quien lleva el sitio haga espacio.
devices-standing-no-storage = Este navegador no guarda tus partidas
devices-standing-asking = ¿Borrar el libro aquí también?
devices-asking-text = Otro de tus dispositivos borró el libro y pide a los demás que hagan lo mismo. Las partidas que nunca vio se quedan. Si conservas el libro, este dispositivo se desvincula.
devices-asking-keep = Conservar y desvincular
devices-asking-erase = Borrar aquí también
devices-alone = Aquí no hay otro dispositivo vinculado con este código. Si esperabas tu libro, comprueba que esta es la dirección donde creaste el código.
devices-only-one = Aún no se ha unido otro dispositivo. Si alguno ya tiene un código, elige «{ devices-have-code }».
devices-passed-over = Archivos de tus otros dispositivos que no se pudieron leer y se omitieron: { $count }. Abre el juego en ellos y actualízalo aquí.
devices-yours = Tus dispositivos
devices-last-seen = Última vez
devices-add = Añadir un dispositivo
devices-unlink = Desvincular este dispositivo
devices-lost = ¿Perdiste uno?
relay-failed-offline = No hay conexión con este sitio, así que no ha cambiado nada. Prueba de nuevo cuando tengas conexión.
relay-failed-refusing = El servidor de este sitio está ocupado o apagado. Prueba más tarde.
relay-failed-full = Este sitio no tiene más espacio. Prueba más tarde.
relay-failed-no-storage = Este navegador no guardó el cambio. Puede que su almacenamiento esté lleno o bloqueado.
relay-failed-closed = Ese código fue reemplazado. Usa el nuevo, del dispositivo que lo cambió.
relay-failed-invitation-closed = Esa invitación se ha sustituido. Pide la nueva a un miembro.
relay-failed-circle-full = Ese círculo está lleno: tiene 50 miembros.
device-phone = Teléfono
device-tablet = Tableta
device-desktop = Computadora
device-this = Este dispositivo
device-now = Ahora
device-name = Su nombre
device-remove = Quitar de la lista
device-remove-text = Quitarlo solo ordena la lista. Para dejar fuera un dispositivo, elige «{ devices-lost }»
device-gone = Ese dispositivo ya no está en la lista.
code = Tu código
code-point = Apunta aquí la cámara de tu otro dispositivo.
code-or-type = o escríbelo en «{ devices-have-code }»
code-copy = Copiar el código
code-copied = Copiado
code-keep = Guarda este código
code-keep-text = También recupera tu libro si pierdes un dispositivo. Apúntalo y no se lo muestres a nadie.
code-on-iphone = En un iPhone, los enlaces se abren en Safari. Para vincular el juego instalado, ábrelo y dale el código, en el libro del club, en «{ book-devices }».
code-none = No hay ningún código que mostrar.
code-done = Listo
link-question = ¿Vincular este dispositivo?
link-field = El código de tu otro dispositivo
link-text = El libro de aquí y el de este código se unen en uno. Quien tenga el código lo tendrá todo, así que usa solo un código tuyo.
link-leaves = Este dispositivo se desvincula de los actuales.
link-already = Este dispositivo ya está vinculado con ese código.
link-takes-links = También puedes pegar aquí un enlace: de tus dispositivos, de un desafío o de una partida que seguir.
link-confirm = Vincular
parting-unlink = ¿Desvincular este dispositivo?
parting-unlink-text = El libro se queda en este dispositivo y en los demás. Las partidas nuevas ya no pasan de uno a otro. El mismo código lo vuelve a vincular.
parting-unlink-confirm = Desvincular
parting-change-code = ¿Cambiar el código?
parting-change-code-text = El código anterior deja de servir para siempre, y los demás dispositivos se desvinculan. Cada uno conserva su libro y no recibe nada más. Luego vincula los que te queden con el código nuevo.
parting-change-code-confirm = Cambiar el código

## An earlier program's history

carry = Trae tu historial
carry-note = Totales y mesas ganadas de un programa anterior
carry-kept = Trajiste: { carried-won }, { carried-lost } y { $tables ->
    [one] { $tables } mesa
   *[other] { $tables } mesas
  }
carry-open = Traerlo…
carry-correct = Corregir…
carry-played = Partidas jugadas
carry-won = Partidas ganadas
carry-lost = Partidas perdidas
carry-streak = Racha actual de victorias
carry-bestStreak = Mejor racha de victorias
carry-list = Mesas ganadas,
carry-list-note = como 1-3000, 3002, o una por línea
carry-file = Abrir un archivo…
carry-understood = Datos leídos
carry-totals = { carried-results }. Racha actual: { $streak }. Mejor racha: { $bestStreak }.
carry-no-tables = Ninguna mesa.
carry-tables = { $count ->
    [one] { $count } mesa
   *[other] { $count } mesas
  }: { $list }{ $isCut ->
    [true] , entre otras
   *[false] {""}
  }.
carry-beyond = { $count ->
    [one] { $count } queda fuera de las 32.000: se guarda, pero no entra
   *[other] { $count } quedan fuera de las 32.000: se guardan, pero no entran
  } en la Gira.
carry-impossible = Se omite la 11982, porque no se puede ganar.
carry-left-out-words = Se omite la línea { $line }, porque contiene algo más que números de mesa: { QUOTE($text) }.
carry-left-out-heading = Se omite la línea { $line }, porque su encabezado quizá no indique victorias: { QUOTE($text) }. Si lo son, borra ese encabezado.
carry-left-out-count = Se omite la línea { $line }, porque su número podría ser un total de partidas: { QUOTE($text) }. Si es una mesa, escribe solo el número.
carry-more-skipped = También se { $count ->
    [one] omite { $count } línea más
   *[other] omiten { $count } líneas más
  }.
carry-keep = Guardarlo
carry-remove-surely = Quitar para siempre
carry-remove = Quitarlo
grid = Tu hoja de cálculo
grid-keep = Traer
grid-keep-row = Traer la fila { $number }
grid-column = Columna { $number }: { QUOTE($text) }
grid-which-tables = ¿Qué columna tiene el número de mesa?
grid-choose = Elegir…
grid-which-results = ¿Qué columna dice si ganaste?
grid-all-wins = Ninguna: todas son victorias
grid-which-wins = ¿Cuáles significan una victoria?
grid-which-kinds = Traer las filas en las que { QUOTE($text) } es
grid-blank = una celda vacía
grid-any-figure = cualquier fecha o número
grid-as-list = Leerla como lista simple
grid-unanswered = Responde a las preguntas bajo tu hoja para indicar qué mesas ganaste.

## The Tour

tour-of = de { $all } ganadas
tour-note = Gana las mesas numeradas una por una. Cada victoria rellena una casilla de esta imagen.
milestones = Hitos
milestone-next = El próximo hito son { $next } mesas. Por ganar: { $more }.
milestone-reached = Un hito de la Gira: { $won } mesas ganadas.
tour-won = Ganadas: { $won }
tour-blocks = El tapiz, por millares
tour-hundreds = Sus centenas
tour-thousands = { $thousands }k
tour-tables = Mesas { $first } a { $last }
tour-span = { tour-tables }, { tour-won }
tour-square = Mesa { $deal }: { $stitch }.
tour-deal = Repartir
tour-not-yet-won = Aún sin ganar
tour-losses = { $count ->
    [one] { $count } mesa
   *[other] { $count } mesas
  }
tour-none-lost = Si pierdes una mesa, te espera aquí hasta que la ganes.
tour-lost-on = { $date }{ $times ->
    [1] {""}
    [2] , dos veces
   *[other] , { $times } veces
  }
tour-more-losses = Ver más
stitch-unplayed = Sin jugar
stitch-lost = Perdida
stitch-carried = Traída
stitch-won = Ganada
stitch-clean = Limpia
stitch-impossible = No se puede ganar
famous = Mesas famosas
famous-617 = Con fama de difícil desde los 90
famous-1941 = Se pierde si subes todo sin esperar
famous-14239 = Las 52 suben de un tirón
famous-11982 = La única imposible
hopeless = La mesa 11982 no se puede ganar
hopeless-warning = Es la única de las 32.000, y está demostrado. Puedes probarla como práctica, que nunca cuenta.
hopeless-confirm = Abrirla como práctica

## Keys

keys = Teclas
keycap = { $key ->
    [Enter] Enter
    [Space] Espacio
    [Esc] Esc
    [Shift] Mayús
    [Ctrl] Ctrl
    [PgUp] RePág
    [PgDn] AvPág
    [Home] Inicio
    [End] Fin
   *[other] { $key }
  }
key-pile = Desde la carta enfocada, elegir un montón
key-card = Elegir una carta, o la fila de arriba
key-pick = Levantar y luego colocar
key-best = Jugar la pista, o llevar la carta elegida a su mejor lugar
key-put-back = Soltar
key-notation = Una columna o una celda. Escribe 52 para mover de la columna 5 a la 2
key-more-piles = Las columnas 9 y 10, y de la quinta a la octava celda. Si F es una celda, Mayús+F termina
key-home = A la base, como en 2H
key-hint = Una pista, y después su plan
key-best-move = Mostrar la mejor jugada
key-foundation = Levantar la carta de arriba de una base
key-rewind = Retroceder, cuando se ofrece
key-safe = Subir todas las cartas seguras
key-find = Buscar las cartas de un valor: L, y luego A, de 2 a 9, T, J, Q o K
key-count = Tras mover a una columna vacía, cuántas cartas van, como en 52V3
key-lamp = La luz de pronóstico
key-help = Esta lista

## Rules

rules-of-game = Reglas de { game }
rule-deal = El reparto
with-cells = { $cells ->
    [0] sin celdas
   *[other] con { count-cells }
  }
rule-deal-text = { $game ->
   *[freecell] Las 52 cartas se reparten boca arriba en ocho columnas, y se juega { with-cells }.
    [bakers] Las 52 cartas se reparten boca arriba en ocho columnas, y se juega { with-cells }. De este juego nació FreeCell.
    [eight-off] Se reparten ocho columnas de seis cartas. Las cuatro últimas cartas van a cuatro de las ocho celdas.
    [seahaven] Se reparten diez columnas de cinco cartas. Las dos últimas cartas van a dos de las cuatro celdas.
    [forecell] Se reparten ocho columnas de seis cartas. Las cuatro últimas cartas ocupan las cuatro celdas.
  }
rule-suit-moves = Jugadas
rule-suit-moves-text = La última carta de una columna puede ir sobre la de valor inmediatamente superior de su mismo palo, así que solo tiene un apoyo. Una carta que puede subir a la base nunca vuelve a hacer falta. Toca una carta para enviarla a su mejor lugar, o arrástrala.
rule-kings = Columnas vacías
rule-kings-text = Solo un rey puede ocupar una columna vacía, con su escalera o sin ella.
rule-suit-runs = Escaleras
rule-suit-runs-text = Las cartas seguidas de un palo, de mayor a menor, forman una escalera, y se mueven juntas si hay espacio para pasarlas de una en una: tantas como celdas libres más una, y el doble por cada columna vacía que no sea la de destino.
rule-short-runs = Escaleras
rule-short-runs-text = Las cartas que encajan cada una sobre la anterior forman una escalera, y se mueven juntas si hay espacio para pasarlas de una en una. El máximo es tantas cartas como celdas libres, más una. Las columnas vacías no ayudan, porque solo admiten reyes.
rule-goal = El objetivo
rule-goal-text = Sube las 52 cartas a las cuatro bases, cada palo del as al rey.
rule-moves = Jugadas
rule-moves-text = La última carta de una columna puede ir sobre la de valor inmediatamente superior y del otro color. Toca una carta para enviarla a su mejor lugar, o arrástrala.
rule-cells = Celdas libres
rule-cells-text = Cada celda guarda una carta, la que sea, hasta que tengas lugar para ella.
rule-spaces = Columnas vacías
rule-spaces-text = Una columna vacía admite cualquier carta, o varias que estén en orden.
rule-runs = Escaleras
rule-runs-text =
    Las cartas seguidas, de mayor a menor y de colores alternos, forman una escalera, y se mueven juntas si hay espacio para pasarlas de una en una.
    El máximo es tantas cartas como celdas libres más una, y se duplica por cada columna vacía que no sea la de destino.
    Dos celdas libres: 2 + 1 = 3 cartas, suficientes para este 8-7-6. Ninguna celda libre y una columna vacía: 1 × 2 = 2 cartas. Una celda y dos columnas vacías: 2 × 2 × 2 = 8 cartas.
rule-finish = Terminar
rule-finish-text = Cuando ninguna carta tapa a otra menor, la partida está ganada. «Terminar» sube las que quedan.
advice = Consejos para empezar
advice-text =
    Mira antes de mover. Busca los ases y los doses, y piensa cómo llegar a ellos.
    { $cells ->
        [0] Sin celdas, cada jugada debe acabar sobre otra carta o en una columna vacía. Calcula bien antes de mover.
       *[other] Mantén celdas libres. Antes de ocupar una, piensa cómo saldrá de ahí la carta.
      }
    { $onlyKingsFill ->
        [true] Una columna vacía no vale nada sin un rey que poner en ella. Busca los reyes que tapan cartas bajas y vacía una columna para uno de ellos.
       *[false] Procura vaciar una columna, y pon en ella una carta alta que sirva de apoyo a otras.
      }
    { $buildsBySuit ->
        [true] Cuesta volver a mover una escalera larga. No la formes encima de una carta menor del mismo palo.
       *[false] No te apresures a subir un solo palo. Sus cartas bajas aún pueden hacer falta como apoyo.
      }
    Todas las mesas que se reparten se pueden ganar, y «Deshacer» no cuesta nada.
    ¿No ves salida? «Pista» muestra una jugada ganadora. La luz de «Pronóstico» dice si aún puedes ganar, y «Retroceder» te lleva adonde aún podías.
rules-guide = Jugar la partida guiada
summary-habit = Ojo con esta costumbre: «{ $habit }».
summary-side = Una línea que deshiciste estaba perdida.
point-when = { $isOne ->
    [true] En la jugada { $first }
   *[false] En las jugadas { $first } a { $last }
  }
summary-slide = { point-when }, las opciones estimadas bajaron del { $high } al { $low }.
point = El momento clave
point-looking = Buscando el momento clave…
point-side = Esta es una línea que deshiciste.
point-slim = La victoria ya era muy difícil de encontrar.
point-cells = { $cells ->
    [one] una celda
   *[other] { $cells } celdas
  }
point-spaces = { $spaces ->
    [one] una columna vacía
   *[other] { $spaces } columnas vacías
  }
point-card = { CARD($card, case: "el") }
point-many-cards = { count-cards }
point-spent = { point-when } gastaste { $room }.
point-unspent = { point-when } no gastaste espacio.
point-only-freed = { point-when } liberaste { $cards }.
point-freed = Eso liberó { $cards }.
point-freed-none = Eso no dejó subir ninguna carta.
point-gained = Eso te dio { $room }.
point-back-all = Recuperaste el espacio tras la jugada { $step }.
point-back-some = Después solo recuperaste parte de ese espacio.
point-back-none = No volviste a tener tanto espacio.
point-lost = Tras la jugada { $step }, la partida ya no se podía ganar.
point-still-open = Cuando abandonaste, aún se podía ganar.
point-left = Aún se podía ganar
point-left-detail = La partida se abandonó aquí, con la victoria aún posible. Las opciones estimadas eran del { $chance }.
point-played = Lo que jugaste
point-leave = Ver las jugadas
reason-covered-place = { CAP(CARD($card, case: "el")) } tapó { CARD($parent, case: "el") }, el apoyo que necesitaba { CARD($child, case: "el") }.
reason-removed-place = { CAP(CARD($parent, case: "el")) } dejó su columna, donde podía servir de apoyo para { CARD($child, case: "el") }.
reason-parked = { CAP(CARD($card, case: "el")) } fue a una celda, aunque encajaba sobre { CARD($parent, case: "el") }.
reason-place-near = { CAP(CARD($card, case: "el")) } ocupó { $isCell ->
    [true] una celda
   *[false] una columna vacía
  }, y se podía destapar { CARD($parent, case: "el") } como apoyo.
reason-needless = Aún no hacía falta mover { CARD($card, case: "el") }, que se quedó ocupando una celda.
reason-too-long = Con { CARD($card, case: "el") }, la escalera que encabeza { CARD($other, case: "el") } ya no se podía mover: { $count } cartas, y espacio para { $limit }.
reason-pinned = { CAP(CARD($card, case: "el")) } quedó sobre { CARD($other, case: "el") }, que antes tenía que moverse.
reason-overlooked = { CAP(CARD($card, case: "el")) } encajaba sobre { CARD($parent, case: "el") }, sin gastar espacio.
reason-last-cell = La última celda fue para { CARD($card, case: "el") }. Si la ocupa { CARD($other, case: "el") }, se llega a liberar { $cards }.
reason-last-space = La columna vacía fue para { CARD($card, case: "el") }. Si la ocupa { CARD($other, case: "el") }, se llega a liberar { $cards }.
reason-other-space = La columna vacía fue para { CARD($card, case: "el") }, y antes la necesitaba { CARD($other, case: "el") }.
reason-buried = { CAP(CARD($card, case: "el")) } es la próxima carta en subir, y ahora tiene encima { $count ->
    [one] { $count } carta
   *[other] { $count } cartas
  }.
reason-undug = Para destapar { CARD($card, case: "el") } { $count ->
    [one] faltaba { $count } carta
   *[other] faltaban { $count } cartas
  }, y no quedaba espacio suficiente.
reason-rushed = { CAP(CARD($card, case: "el")) } subió, y { CARD($child, case: "el") } no tenía otro apoyo.
reason-stranded = Pusiste { $cards } en las celdas, sin forma de salir de ahí.
reason-chased = { CAP(CARD($card, case: "el")) } podía esperar, porque { CARD($next, case: "el") } tenía { $count } cartas encima y no podía subir detrás.
reason-plugged = { $isKing ->
    [true] { CAP(CARD($card, case: "el")) } ocupó para siempre una columna vacía, y no se construyó nada encima.
   *[false] { CAP(CARD($card, case: "el")) } ocupó una columna vacía. No se construyó nada encima, y no había apoyo a la vista para salir.
  }
reason-missed-cards = Con otras jugadas se podía liberar { $cards }.
reason-missed-column = Se podía vaciar la columna donde está { CARD($card, case: "el") }.
reason-way-out = Destapando { CARD($parent, case: "el") }, { CARD($card, case: "el") } podía salir de su celda.
reason-take-back = { CAP(CARD($card, case: "el")) } podía bajar de la base, como apoyo para { CARD($child, case: "el") }.
reason-better-dig = Era mejor buscar { CARD($card, case: "el") }: se podía hacer sitio para { $isAll ->
    [true] todo
   *[false] casi todo
  } lo que tenía encima.
praise = Bien jugado
praise-narrow = Saliste de un aprieto. { $isDeal ->
    [true] Al repartir
   *[false] Tras la jugada { $first }
  }, las opciones estimadas eran solo del { $low }, y en la jugada { $last } eran del { $high }.
better-plan = Un plan mejor
aim-column = Vacía { $count ->
    [one] una columna
   *[other] { $count } columnas
  }.
aim-column-for = Vacía una columna para { CARD($card, case: "el") }.
aim-frees = Libera { $cards }.
aim-unparks = Saca { $cards } de las celdas.
plan-stays-hard = Está demostrado que así aún se puede ganar, aunque la mesa sigue siendo difícil.
balance-change = { $before } → { $after }
balance-played = Tu juego
balance-plan = Este plan
balance-cells = Celdas libres
balance-spaces = Columnas vacías
balance-freed = Cartas liberadas
balance-chances = Opciones estimadas
chance-heard = { balance-chances }: { $chance }.
trial = Otro intento
trial-begin = Probar desde aquí
trial-restart = Intentarlo otra vez
trial-leave = Volver al repaso
trial-task = Juega hasta que pase el peligro
trial-aim = Lleva la barra hasta la bandera. Puede bajar por el camino.
trial-headway = Las opciones son buenas. Mantenlas hasta que otra carta pueda subir sin riesgo.
trial-spent = Eso costó { $room }.
trial-unspent = Eso no costó espacio.
trial-passed = Ya pasó el peligro
trial-passed-detail = Llegaste a una victoria demostrada que, con cuidado, rara vez se escapa.
trial-last-time = La otra vez, { $chance }
trial-safe-at = A salvo con { $chance }

## From another app

set-up = De otra aplicación
set-up-note = Una captura, tus propias cartas o un enlace
set-up-headline = ¿Sin salida en otra app?
set-up-promise = Trae las cartas aquí. Verás si la partida se puede ganar, y cómo.
set-up-ends-run = Tienes un ascenso en curso. Traer las cartas de tu peldaño cuenta como ayuda y le pone fin.
set-up-or = o
set-up-by-hand = Poner las cartas a mano
set-up-resume = Seguir con mis últimas cartas
set-up-afresh = Descartarlas y empezar de nuevo
set-up-paste = Pegar un texto o un enlace
set-up-leave = Dejar estas cartas
set-up-game = Juego
set-up-cells = Celdas
set-up-entering = Pon las cartas
set-up-left = { $cards ->
    [0] Todas las cartas están puestas
    [one] Queda { $cards } carta
   *[other] Quedan { $cards } cartas
  }
set-up-left-out = Las que no pongas cuentan como subidas.
set-up-complete = Pulsa Listo, o toca una carta para corregirla.
set-up-keys = O escribe valor y palo: 8s, 10h, qd. Tréboles, diamantes, corazones y picas son C, D, H y S. Intro pasa a la columna siguiente y Ctrl+Intro termina.
set-up-deck = La baraja
set-up-spent-key = { CARD($card) }, ya en la mesa
set-up-gap = { CAP(PILE($pile)) }, carta { $number }.
set-up-cell-gap = { CAP(PILE($pile)) }.
set-up-lane = Añadir a { PILE($pile, case: "el") }
set-up-spent = { CAP(CARD($card, case: "el")) } ya está en { PILE($pile, case: "el") }.
set-up-taken = { CAP(CARD($card, case: "el")) } vuelve a la baraja.
set-up-missing = Falta { CARD($card, case: "el") }, pero { CARD($lower, case: "el") } está en la mesa.
set-up-nothing = Aún no hay cartas en la mesa.
set-up-back = Quitar la última
set-up-next-column = Sig. columna
set-up-next-cell = Sig. celda
set-up-previous-column = Columna anterior
set-up-done = Listo
set-up-checking = Revisa las cartas
set-up-clear = { $cards ->
    [one] La otra carta está clara.
   *[other] Las otras { $cards } cartas están claras.
  }
set-up-which = ¿Qué carta es esta?
set-up-twice = { CAP(CARD($card, case: "el")) } no puede estar también aquí.
set-up-unseen = No aparece { CARD($card, case: "el") }. ¿Está en una celda?
set-up-in-cell = Sí, en una celda
set-up-elsewhere = No, la pongo yo
set-up-cut-out = De tu captura
set-up-whole-picture = Toda la imagen
set-up-likeliest = Más probable
set-up-another = Es otra carta
set-up-no-card = Ahí no hay carta
set-up-undo-answer = Cambiar mi última respuesta
set-up-deal = Es la mesa { $deal }.
set-up-deal-note = En Windows tiene el mismo número.
set-up-winnable = { $isNumbered ->
    [true] Se
   *[false] Esta posición se
  } puede ganar en { count-moves }.
set-up-lost = { $isNumbered ->
    [true] No
   *[false] Esta posición no
  } se puede ganar.
set-up-lost-note = Está demostrado, con estas cartas y estas reglas.
set-up-lost-advice = Deshaz unas jugadas en la otra aplicación y trae las cartas de nuevo.
set-up-unknown = La máquina no sabe si se puede ganar.
set-up-thinking = Aún pensando…
set-up-solver-error = La máquina ha fallado por un error del juego.
set-up-take-back-proved = Toda victoria exige bajar una carta de su base, y puede que la otra aplicación no lo permita.
set-up-take-back-this = Esta solución baja una carta de su base, y puede que la otra aplicación no lo permita. La máquina no encontró otra.
set-up-solution = Ver la solución paso a paso
set-up-correct = Corregir una carta
set-up-to-verdict = Cerrar la solución
set-up-next-move = Siguiente
set-up-progress = Paso { $step } de { $steps }
set-up-step = { CAP(PILE($from)) }: { move }.
set-up-followers = Luego sube: { $cards }.
set-up-by-itself = Puede que la otra aplicación lo haga sola.
screenshot-choose = Elegir una captura
screenshot-another = Otra captura
screenshot-private = Nunca sale de este dispositivo.
screenshot-paste = También puedes pegarla o soltarla aquí.
screenshot-working = Leyendo las cartas…
screenshot-no-table = No se ve una mesa de FreeCell en esa imagen. Prueba con una captura que muestre todas las columnas, o pon las cartas a mano.
screenshot-no-picture = Ese archivo está dañado o no es una imagen que este navegador pueda abrir. PNG y JPEG siempre sirven.
screenshot-too-large = Esa imagen es demasiado grande. Los límites son { $megabytes } MB y { $megapixels } megapíxeles.
screenshot-unfetched = El lector de capturas no ha arrancado. Revisa la conexión y prueba de nuevo, o pon las cartas a mano.
screenshot-help = ¿Cómo hago una captura?
screenshot-help-whole = Muestra la mesa entera, sin menús sobre las cartas. Una foto de la pantalla no sirve.
screenshot-help-iphone = iPhone o iPad: pulsa el botón lateral o superior junto con subir volumen, o con el botón de inicio si lo tiene.
screenshot-help-android = Android: pulsa a la vez encendido y bajar volumen.
screenshot-help-windows = Windows: pulsa Impr Pant o Windows+Mayús+S. Luego pega aquí.
screenshot-help-mac = Mac: pulsa Mayús+Comando+3. La imagen aparece en el escritorio.
screenshot-help-ways = Puedes elegir la imagen, pegarla o soltarla aquí. En Android también puedes compartirla con el juego instalado.
