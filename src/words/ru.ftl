### Russian. Glossary / Словарь
###
### cell, free cell — ячейка, свободная ячейка
### foundation, home — дом; to go home — уйти в дом
### column — столбец; space — пустой столбец
### run — цепочка
### parent — опора (карта, на которую кладут другую)
### table, deal — расклад; to deal — раздать; a game played — партия
### move — ход
### winnable — сходится, можно выиграть; not sure — неясно, не уверен
### clean win — чистая победа; streak — серия
### par — норма
### puzzle — задача
### the Tour — Тур; tapestry — гобелен; woven — соткано
### solver — компьютер; coach — тренер; Outlook — Прогноз; review — разбор
### club book — клубная книга; practice — тренировка; private play — инкогнито
### Undo — Отмена; Redo — Вернуть; Restart — Заново; Rewind — Отмотать; Hint — Подсказка
###
### The player is «вы». CARD has the cases nom, acc, gen and ins; PILE has nom, acc, gen and loc.
### Туз, валет and король (ranks 1, 11 and 13) are masculine, and the other cards feminine.

## The language

language-name = Русский
language-tag = ru
sentence-gap = {" "}
list-gap = ,{" "}
first-of-month = 1

## Names

card = { $rank ->
    [1] туз{ ending-hard }
    [2] двойк{ ending-ka }
    [3] тройк{ ending-ka }
    [4] четвёрк{ ending-ka }
    [5] пятёрк{ ending-ka }
    [6] шестёрк{ ending-ka }
    [7] семёрк{ ending-ka }
    [8] восьмёрк{ ending-ka }
    [9] девятк{ ending-ka }
    [10] десятк{ ending-ka }
    [11] валет{ ending-hard }
    [12] { $case ->
       *[nom] дама
        [acc] даму
        [gen] дамы
        [ins] дамой
      }
   *[13] { $case ->
       *[nom] король
        [acc] короля
        [gen] короля
        [ins] королём
      }
  } { suit }
ending-hard = { $case ->
   *[nom] {""}
    [acc] а
    [gen] а
    [ins] ом
  }
ending-ka = { $case ->
   *[nom] а
    [acc] у
    [gen] и
    [ins] ой
  }
suit = { $suit ->
    [0] треф
    [1] бубен
    [2] червей
   *[3] пик
  }
pile = { $pile ->
    [column] { $case ->
       *[nom] столбец
        [acc] столбец
        [gen] столбца
        [loc] столбце
      } { $name }
    [cell] { $case ->
       *[nom] ячейка
        [acc] ячейку
        [gen] ячейки
        [loc] ячейке
      } { $name }
   *[foundation] { $case ->
       *[nom] дом
        [acc] дом
        [gen] дома
        [loc] доме
      } { suit }
  }
quoted = «{ $text }»
count-moves = { $moves ->
    [one] { $moves } ход
    [few] { $moves } хода
   *[many] { $moves } ходов
  }
count-moves-gen = { $moves ->
    [one] { $moves } хода
   *[other] { $moves } ходов
  }
count-games = { $games ->
    [one] { $games } партия
    [few] { $games } партии
   *[many] { $games } партий
  }
count-cards = { $cards ->
    [one] { $cards } карта
    [few] { $cards } карты
   *[many] { $cards } карт
  }
count-seconds-acc = { $seconds ->
    [one] { $seconds } секунду
    [few] { $seconds } секунды
   *[many] { $seconds } секунд
  }

game = { $game ->
   *[freecell] FreeCell
    [bakers] Baker’s Game
    [eight-off] Eight Off
    [seahaven] Seahaven Towers
    [forecell] ForeCell
  }

count-cells = { $cells ->
    [0] без ячеек
    [one] { $cells } ячейка
    [few] { $cells } ячейки
   *[many] { $cells } ячеек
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
        [freecell] { CAP(count-cells) }
       *[other] { short-game }, { $cells } яч.
      }
  }

table-variant = { $name } №{ $deal }
table-classic = Расклад { $deal }
table-easy = Лёгкий { $deal }
table-hard = Трудный { $deal }
table-evening = Вечер { $date }
table-shuffle = Наугад
table-board = Свой расклад

kind-classic = Обычные
kind-easy = Лёгкие
kind-hard = Трудные
kind-evening = Вечер
kind-shuffle = Наугад
kind-all = Все
grade-easy = Легко
grade-medium = Средне
grade-tough = Сложно
grade-expert = Мастер
grade-lesson = Урок
grades = Сложность и норма
grades-text = Сложность показывает, как часто расклад выигрывают смоделированные игроки. Выиграть можно любой, правила те же.
grades-easy = Новичок обычно выигрывает
grades-medium = Обычный расклад: нужно немного подумать
grades-tough = Нужен план
grades-expert = Самая трудная десятая часть раскладов
grades-par = Норма — число ходов в коротком решении компьютера. В неё укладываются немногие, а победа засчитывается при любом числе ходов.
par = норма{"\u00a0"}{ $par }

## The table

game-name = Golden Thread FreeCell
club-name = Golden Thread
game-short-name = FreeCell
game-description = Пасьянс FreeCell («Свободная ячейка»), где каждый расклад сходится, а каждая подсказка ведёт к победе.
start-needs-script = Для FreeCell нужен JavaScript.
start-old = Этот браузер слишком стар для игры. Нужен Safari 16.4, Chrome или Edge 111, Firefox 115 или новее.
start-unfetched = Часть игры не загрузилась. Проверьте интернет и попробуйте ещё раз. Ваши партии целы.
start-slow = Игра загружается медленно. Подождите ещё немного.
screens-coming = Экран загружается…
start-failed = Не удалось разложить карты: это ошибка в игре. Ваши партии целы.
inlay-motto = { $game ->
   *[freecell] FREECELL
    [bakers] BAKER’S GAME
    [eight-off] EIGHT OFF
    [seahaven] SEAHAVEN TOWERS
    [forecell] FORECELL
  }
inlay-reminder = { $onlyKingsFill ->
    [true]
      По убыванию, в масть.
      На пустое — короля.
   *[false] По убыванию, в масть.
  }
inlay-cells = ЯЧЕЙКИ
inlay-foundations = ДОМ

control-menu = Меню
control-new = Раздать
control-restart = Заново
control-hint = Подсказка
control-undo = Отмена
control-redo = Вернуть
control-resume = Продолжить
control-stop = Стоп
control-clear = Снять выбор
control-instead = Сыграть { $deal }
control-finish = Завершить
control-rewind = Отмотать
control-one-card = Только одну карту
welcome-guide = Впервые играете?
welcome-guide-note = Научим за одну партию
veteran = Играете давно?
welcome-veteran-note = Настройте, как привыкли
control-rules = Правила
control-leave-guide = Выйти из урока
control-show = Смотреть решение
control-retry = Ещё раз
control-update = Обновить
control-backup = Обновить копию
control-table-only = Сыграть расклад
control-answer = Ответить
control-lesson = Разобрать партию
control-learn = Учиться дальше
control-skip = Другая
control-again = Ещё раз
control-next = Дальше
control-solution = Решение
control-play-out = Доиграть
control-with-key = { $label } ({ $key })

plate-pause = Пауза
plate-choose = { $table }. Выбрать другой по номеру
plate-estimate = рейт. ≈{ $rating }
plate-private = Инкогнито
plate-moves = { $moves ->
    [one] ход
    [few] хода
   *[many] ходов
  }

lamp-title = Показывает, можно ли ещё выиграть в этой позиции (O)
lamp-label = Прогноз: { $light }
light-off = Прогноз
light-winnable = Сходится
light-lost = Проигрыш
light-unknown = Неясно
light-thinking = Думаю
light-won = Победа
light-error = Ошибка

## What a screen reader hears of the cards

twin-cards = Карты. Выберите карту стрелками. Нажмите Enter, чтобы взять её, и ещё раз Enter, чтобы положить.
twin-pile = { $isFoundation ->
    [true] Дом { suit }
   *[false] { CAP(PILE($pile)) }
  }
twin-pile-with-cards = { twin-pile }: { $cards }
twin-target = { $isTarget ->
    [true] , сюда можно пойти
   *[false] {""}
  }
twin-empty = Пусто{ twin-target }
twin-card = { CAP(CARD($card)) }{ $isFrozen ->
    [true] , никогда не сдвинется
   *[false] {""}
  }{ twin-target }
twin-face-down = Рубашкой вверх

## Why a move is refused

refusal-none-safe = Пока ни одну карту нельзя убрать в дом без риска.
refusal-by-hand-only = В задаче каждый ход на счету, поэтому убирайте карты в дом сами.
refusal-on-ladder = На Лестнице помощи нет. Отменить можно лишь промах пальцем, и только сразу.
refusal-puzzle-over = В этой задаче ходов больше нет.
refusal-no-free-cell = Свободных ячеек нет.
refusal-empty = В { PILE($pile, case: "loc") } пусто.
refusal-not-a-king = В пустой столбец можно положить только короля.
refusal-no-such-pile = В этом раскладе нет { PILE($pile, case: "gen") }.
refusal-cell-taken = В { PILE($pile, case: "loc") } уже есть карта.
refusal-buried = { CAP(CARD($card)) } лежит под другими картами.
refusal-same-pile = { CAP(CARD($card)) } уже там.
refusal-not-next = { CAP(CARD($card)) } пока не может уйти в дом.
refusal-one-at-a-time = В ячейку и в дом кладут по одной карте.
refusal-nowhere = { CAP(CARD($card, case: "acc")) } некуда положить.
refusal-no-fit = { CAP(CARD($card, case: "acc")) } нельзя положить на { CARD($parent, case: "acc") }{ $buildsBySuit ->
    [true] : карты кладут по убыванию, в масть
   *[false] {""}
  }.
refusal-too-few = В { PILE($pile, case: "loc") } нет { $cards ->
    [one] { $cards } карты
   *[other] { $cards } карт
  }.
refusal-too-long = Сейчас туда можно перенести только { $limit ->
    [one] { $limit } карту
    [few] { $limit } карты
   *[many] { $limit } карт
  }, а в цепочке их { $length }.
refusal-rule-no-fit = В столбцах карты кладут по убыванию, чередуя цвета.
refusal-rule-buried = Сначала переложите их.
refusal-rule-not-next = Каждую масть собирают по порядку, начиная с туза.
refusal-rule-too-long = Чем больше свободных ячеек, тем больше карт можно перенести.

## The status line

status-dealt = { $table }{ $moves ->
    [0] : карты розданы
   *[other] , после { count-moves-gen }
  }{ $isPrivate ->
    [true] , игра инкогнито
   *[false] {""}
  }.
status-practice = Это тренировка.
status-evening-won = Этот расклад вы уже выиграли, и победа остаётся за вами. Новая попытка считается отдельной партией.
status-left-guide = Играем дальше. Это тренировка, в книге она не учитывается.
status-welcome = Уберите все карты в дом, от туза до короля. Нажмите на карту или перетащите её.
status-keys = Стрелки выбирают карту, Enter берёт её, а «?» показывает все клавиши.
status-redo-plays = Кнопка «Вернуть» покажет ходы по порядку.
status-put-aside = Партия «{ $table }» отложена. Продолжить её можно из меню.
status-resumed = Продолжаем: { $table }.
status-restarted = Расклад начат заново. Кнопка «Вернуть» повторит ваши ходы.
status-puzzle-restarted = Начинаем сначала.
status-retried = { $table }: новая попытка. Результат прошлой сохранён.
status-put-back = Карта снова на месте.
status-slip = Ход отменён. Промах пальцем не считается помощью.
status-bookmarked = Закладка поставлена.
status-unmarked = Закладка убрана.
status-jumped = Вы вернулись к закладке.
status-paused = Пауза.
status-play-on = Играем дальше.
status-update = Готова новая версия игры.
status-ready = Можно завершать.
status-lamp-lost = Прогноз: проигрыш.
status-all-home = Все карты в доме.
status-won = Вы выиграли за { $time }, сделав { count-moves }.
status-storage-failed = Память браузера заполнена или недоступна, поэтому партии могут не сохраниться. Играть можно и так.
status-caught-up = Эта партия продолжилась в другой вкладке или в загруженном файле. Новые ходы уже на столе.
status-ended-elsewhere = { $outcome ->
    [won] Эта партия выиграна в другой вкладке или на другом устройстве. Результат записан в книгу.
   *[lost] В этой партии вы сдались в другой вкладке или на другом устройстве. Результат записан в книгу, а кнопка «Заново» начнёт новую попытку.
  }
status-carried-on = { $form ->
    [phone] Продолжаем партию с вашего телефона
    [tablet] Продолжаем партию с вашего планшета
   *[desktop] Продолжаем партию с вашего компьютера
  }
status-carried-on-named = Продолжаем партию с устройства { QUOTE($name) }
status-game-waiting = Партия с другого устройства ждёт в разделе «{ menu-aside }»
status-sync-asking = Вашу книгу стёрли на другом устройстве. Здесь она цела.
status-sync-closed = Код сменили, и это устройство больше не связано с другими. Книга осталась здесь.
status-sync-full = На сайте нет места для новых партий. Здесь они в сохранности.
status-erased = { $isPrivate ->
    [true] Партии этого сеанса стёрты. Клубная книга в этом браузере осталась как была.
   *[false] Клубная книга стёрта.
  }

run = { CARD($card) }{ $others ->
    [0] {""}
    [one] {" "}и ещё { $others } карта
    [few] {" "}и ещё { $others } карты
   *[many] {" "}и ещё { $others } карт
  }
turn = { $place ->
    [home] { CARD($card) } в дом
    [parent] { run } в { PILE($to, case: "acc") }, на { CARD($parent, case: "acc") }
   *[pile] { run } в { PILE($to, case: "acc") }
  }{ $followers ->
    [0] {""}
    [one] , и ещё { $followers } карта в дом
    [few] , и ещё { $followers } карты в дом
   *[many] , и ещё { $followers } карт в дом
  }
status-moved = { CAP(turn) }.
status-redone = Ход возвращён: { turn }.
status-undone = Отменено: { $moves ->
    [1] { CARD($card) } снова в { PILE($from, case: "loc") }
   *[other] { count-moves }
  }.

place-foundation = дом
place-cell = ячейка
status-held = В руке { run }. Куда можно пойти: { $places }.
status-held-stuck = В руке { run }. Пойти некуда.
status-typed = Куда из { PILE($from, case: "gen") }: { $places }?
status-typed-stuck = Из { PILE($from, case: "gen") } ходов нет.

find-which-rank = Какие карты найти? Нажмите A, цифру от 2 до 9, T, J, Q или K.
find-card = { CAP(CARD($card)) }: { $isHome ->
    [true] в доме
   *[false] в { PILE($pile, case: "loc") }
  }.

report-lost-deal = Расклад { $deal } нельзя выиграть{ $cells ->
    [3] {" "}с тремя ячейками
   *[other] {""}
  }: это доказано, поэтому его никогда не раздают. Следующий — { $next }.
report-lost-variant = Расклад «{ $table }» нельзя выиграть: это доказано, поэтому его никогда не раздают. Попробуйте { $next }.
report-hopeless = Этот расклад нельзя выиграть, это доказано. Партия тренировочная и в счёт не идёт.
report-ended-before = { $outcome ->
    [won] Эта партия уже выиграна, результат записан в книгу.
   *[lost] В этой партии вы уже сдались, результат записан в книгу.
  }
report-unchecked = Компьютер не смог проверить, сходится ли этот расклад.
report-take-back = Этот расклад можно выиграть, только вернув карту из дома. В списках, где так нельзя, он считается нерешаемым.
report-unopened = Открыть не удалось из-за ошибки в игре. Ваши партии не изменились.
report-no-game = Этой партии нет в книге этого браузера.
report-screens-failed = Эта часть игры не загрузилась. Проверьте интернет и попробуйте ещё раз.

## The coach

with-run = { $isRun ->
    [true] {" "}с цепочкой
   *[false] {""}
  }
move = { CARD($card) }{ with-run } { $place ->
    [home] в дом
    [parent] на { CARD($parent, case: "acc") }
   *[pile] в { PILE($to, case: "acc") }
  }

hint = Подсказка: { move }.
hint-next = Дальше: { move }.
hint-at-stake = Остановите показ вовремя, иначе будет засчитано поражение.
hint-looking = Ищем подсказку…
hint-unsure = Компьютер не уверен в оценке этой позиции.
hint-promising = Неясно, можно ли выиграть. Самый обнадёживающий ход: { move }.
solver-silent = Расчёт не запустился, поэтому компьютер не уверен в оценке этой позиции. Кнопка «Подсказка» запустит его снова.
solver-error = Расчёт прервался из-за ошибки в самой игре. Можно играть дальше, а кнопка «Подсказка» запустит его снова.

solver-awaited = Расчёт не запустился, поэтому ответа нет. Пробуем ещё раз.

goal-card = { $moves ->
    [1] {""}
   *[other] Цель: { CARD($card) } в дом за { count-moves }.
  }
goal-far = Это пригодится позже.
goal-column = { $moves ->
    [1] Так освободится столбец.
   *[other] Цель: пустой столбец за { count-moves }.
  }
goal-cell = { $moves ->
    [1] Так освободится ячейка.
   *[other] Цель: свободная ячейка за { count-moves }.
  }
plan-card = План: { CARD($card) } в дом
plan-column = План: освободить столбец
plan-cell = План: освободить ячейку
plan-length = { count-moves }
plan-heard = { $title }.
plan-move = { $number }: { move }.
role-goes-home = Достигает цели.
role-empties = Освобождает столбец.
role-frees-cell = Освобождает ячейку.
role-comes-back = Возвращается из дома.
role-makes-place = Готовит место для { CARD($card, case: "gen") }.
role-uncovers = Открывает { CARD($card, case: "acc") }.
role-uncovers-place = Открывает { CARD($card, case: "acc") } для { CARD($child, case: "gen") }.
role-digs = Копает до { CARD($card, case: "gen") }.
role-frees = Освобождает { $cards }.
role-lets-follow = Следом сможет пойти { CARD($card) }.

to-cell = ячейка
to-home = дом
to-space = пустой
to-others = +{ $others }

loss-stuck = Ходов больше нет.
loss-proved = Позиция проиграна: выиграть уже нельзя.
loss-card = { $isAfterMove ->
    [true] После этого { CARD($card) }
   *[false] { CAP(CARD($card)) }
  } никогда не { $isTrapped ->
    [true] освободится
   *[false] попадёт в дом
  }.
loss-trap = Сверху лежит { CARD($trap) }, а эту карту не сдвинуть.
loss-never-uncovered = Эту карту не открыть никакими ходами.
loss-too-late = Если { CARD($before) } уйдёт в дом, эту карту уже не освободить.
loss-no-room = { $lacks ->
    [cell] Ни одна ячейка уже не освободится.
    [column] Ни один столбец уже не освободится.
   *[both] Не освободить ни ячейку, ни столбец.
  }
loss-none-home = Отсюда ни одна карта никогда не уйдёт в дом.
loss-reach = В лучшем случае дом удастся собрать до { $cards }.
loss-reach-card = { CARD($card, case: "gen") }
loss-frozen = Больше никогда не сдвинутся
harm-last-cell = Этот ход занимает последнюю свободную ячейку.
harm-one-cell-left = Этот ход оставляет лишь одну свободную ячейку.
harm-last-space = Этот ход занимает последний пустой столбец.
harm-buries = Этот ход прячет { CARD($card, case: "acc") } ещё глубже.
harm-covers = Этот ход закрывает { CARD($card, case: "acc") } — место для { CARD($trap, case: "gen") }.
harm-removes = Этот ход убирает { CARD($card, case: "acc") } — место для { CARD($trap, case: "gen") }.
loss-go-back = Нажмите «Отмотать», «Отмена» или «Заново».
loss-ladder = Подъём окончен. Сдайтесь, и тренер покажет, в чём дело.
loss-deal-again = Раздайте новый расклад.

rewind-looking = Ищем ход, который привёл к проигрышу…
rewind-found = Это последняя позиция, где можно выиграть. К проигрышу привёл ход: { move }.
rewind-fatal = Ход «{ move }» привёл бы к проигрышу.
rewind-saving = { $moves ->
    [1] Верный ход
   *[other] Верные ходы
  }
rewind-saving-heard = { rewind-saving }: { $list }.
rewind-proved = Это последняя позиция, где выигрыш доказан. В ходах сразу после неё компьютер не уверен.
rewind-never = Вы вернулись к началу. Этот расклад не сходится ни при каких ходах.
rewind-unsure = Вы вернулись к началу. Компьютер не уверен, что здесь можно выиграть.

## The guided game

lesson-count = { $step } из { $steps }.
lesson-by-key = Shift+Enter делает этот ход.
lesson-goal = Цель — убрать все карты в дом, от туза до короля. Нажмите на туза пик.
lesson-build-up = Каждую масть собирают по порядку, так что следом идёт двойка пик. Нажмите на неё.
lesson-build-down = В столбцах карты кладут по убыванию, чередуя цвета. Нажмите на красную девятку или перетащите её на чёрную десятку.
lesson-cell = В свободную ячейку можно положить одну любую карту. Отложите туда шестёрку червей, чтобы открыть четвёрку.
lesson-pair = Теперь положите двойку бубен на тройку треф.
lesson-run = Карты по порядку — это цепочка, её переносят целиком. Нажмите на тройку треф, и обе карты лягут на четвёрку.
lesson-queen = Теперь освободим целый столбец. Сначала положите даму бубен на короля.
lesson-jack = Валет пик идёт за дамой.
lesson-full-cells = Для восьмёрки бубен нет чёрной девятки, и она идёт в ячейку. Чем больше ячеек занято, тем короче цепочка, которую можно перенести за раз.
lesson-clear = Положите валета червей на даму пик — и столбец пуст.
lesson-space = В пустой столбец можно положить любую карту или цепочку, он ценнее ячейки. Перенесите туда короля треф с цепочкой.
lesson-farewell = Теперь вы знаете все ходы. Доберитесь до остальных тузов. «Подсказка» покажет путь, а «Отмена» вернёт ход назад.
lesson-own-way = Вы нашли свой путь — отсюда и продолжим.
lesson-way-back = «Отмена» вернёт к уроку.
lesson-own-farewell = Суть вы поняли. Доберитесь до тузов и соберите каждую масть. «Подсказка» покажет путь, а «Отмена» вернёт ход назад.

## Review

review = Разбор
review-note = Ваши ходы с разбором тренера
review-warning = До конца партии это считается помощью
review-slider = Ход
review-back = На ход назад
review-forward = На ход вперёд
review-play = Смотреть
review-pause = Пауза
review-play-on = Играть отсюда
review-close = Закрыть разбор
review-first = В начало
review-last = В конец
review-next-key = Следующий важный ход
review-previous-key = Предыдущий важный ход
review-expand = Показать все ходы
review-start = Начало.
review-step = Ход { $step } из { $steps }. { CAP(move) }.
review-side-step = Ход { $step }, не из партии. { CAP(move) }.
review-next = Дальше: { move }.
review-place = { $step } из { $steps }
review-thinking = Думаю…
review-to-win = { $moves ->
    [0] Все карты в доме.
   *[other] Отсюда можно выиграть за { count-moves }.
  }
review-winnable = Выиграть ещё можно.
review-lost = Проигрыш.
review-safety = Выигрыш { $wins ->
    [one] сохраняет
   *[other] сохраняют
  } { $isSure ->
    [true] {""}
   *[false] {"как минимум "}
  }{ $wins } из { count-moves-gen }.
review-best = Лучший из найденных: { move }.
review-fatal = Ход { $step } привёл к проигрышу.
review-only = Ход { $step } был единственным, который сохранял выигрыш.
review-costly = Ход { $step } удлинил кратчайший известный путь к победе на { $cost }.
preview-winnable = { CAP(move) }: выигрыш сохраняется.
preview-wins-in = { CAP(move) }: победа за { count-moves }.
preview-lost = { CAP(move) }: проигрыш.
preview-unknown = { CAP(move) }: компьютер не уверен.
preview-thinking = { CAP(move) }: думаю…

graph = График
graph-chances = Шансы
graph-chances-note = оценка
graph-proved-lost = Проигрыш доказан
graph-stretch = { $isOne ->
    [true] Ход { $first }
   *[false] Ходы { $first }–{ $last }
  }
bar-summary = Итог
bar-bookmarks = Закладки
bar-share = Ссылка
bar-moves = Ходы
bar-back = Назад
bar-forward = Вперёд
graph-safety = Надёжность
graph-safety-note = Доля ходов, сохранявших выигрыш
graph-length = Ходов до победы
graph-length-note = Кратчайший известный путь
graph-deal = Начало
graph-lost = Проигрыш

moves = Ваши ходы
moves-row = Ход { $step }: { move }.
moves-earlier = Предыдущие ходы
moves-later = Следующие ходы
moves-seconds = { $seconds } с
moves-took = Ход занял { count-seconds-acc }.
moves-undone = Сделано и отменено
moves-tried = Пробные ходы
mark-fatal = Роковой ход
mark-only = Только так
mark-costly = Лишних: { $cost }
mark-bookmark = Закладка

options = Возможные ходы
options-count = { $wins ->
    [one] выигрывает
   *[other] выигрывают
  } { $wins } из { $moves }
options-none = Ходов больше нет.
option-wins-in = победа за { $moves }
option-winnable = победа
option-lost = проигрыш
option-unknown = неясно
option-thinking = думаю

summary = Итог
summary-working = Разбираем партию…
summary-unknown = Без расчёта неизвестно, когда решился исход партии.
turning-untouched = Не сделано ни одного хода.
turning-never = Этот расклад нельзя было выиграть с самого начала.
turning-unsure = Компьютер не уверен, когда решился исход партии.
turning-fatal = Исход партии решился на { $step }-м ходу: тогда ещё { $wins ->
    [one] выигрывал
   *[other] выигрывали
  } { $wins } из { count-moves-gen }.
turning-narrow = Труднее всего было на { $step }-м ходу: выигрыш { $wins ->
    [one] сохранял
   *[other] сохраняли
  } { $wins } из { count-moves-gen }.
turning-safe = Победа ни разу не была под угрозой: её сохранял любой возможный ход.
summary-decided = После хода { $step } оставалось только убрать карты в дом.
summary-open = Партию ещё можно выиграть.
habit-stranding-advice = Прежде чем копать, сосчитайте мешающие карты и решите, куда потом уйдёт каждая.
habit-chasing = Тратить место на карту, за которой не уйдёт другая
habit-chasing-advice = Прежде чем тратить место на младшую карту, посмотрите, где лежит следующая той же масти.
habit-parking = Тратить место на карту, для которой есть опора
habit-parking-advice = Прежде чем занять ячейку или пустой столбец, поищите открытую или почти открытую опору.
habit-early-parking = Занимать ячейку раньше времени
habit-early-parking-advice = Не трогайте карту, пока ход ею ничего не даёт.
habit-rushing = Убирать в дом карту, которая ещё нужна другим
habit-rushing-advice = Прежде чем убрать карту в дом, посмотрите, где две карты, которые на неё ложатся.
habit-burying = Закрывать карту, которой пора в дом
habit-burying-advice = Прежде чем класть карту на столбец, проверьте, нет ли в нём младших карт.
habit-spoiling = Отнимать место, нужное другой карте
habit-spoiling-advice = Прежде чем отложить или закрыть карту, посмотрите, что ещё можно на неё положить.
habit-pinning = Закрывать карты, которые сначала надо убрать
habit-pinning-advice = Прежде чем закрыть карту или цепочку, подумайте, не нужно ли сначала её перенести.
habit-stranding = Копать, не зная, как освободить ячейки
habit-squandering = Отдавать последнее место не той карте
habit-squandering-advice = Прежде чем занять пустой столбец или последнюю ячейку, сравните, что даст там каждая карта.
habit-missing-column = Не замечать столбец, который можно освободить
habit-missing-column-advice = Прежде чем выбрать ход, поищите столбец, который можно освободить.
habit-wrong-column = Копать не в том столбце
habit-wrong-column-advice = Копайте там, где мешающим картам есть куда уйти, даже если другая карта кажется ближе.
habit-hurrying = Тратить место, когда есть бесплатный ход
habit-hurrying-advice = Прежде чем тратить место, посмотрите, куда ведут ходы, которые его не требуют.
habit-keeping-parked = Оставлять карты в ячейках
habit-keeping-parked-advice = Когда ячейки заполняются, копайте до карт, на которые можно вернуть отложенные.
habit-giving-up = Сдавать партию, которую ещё можно выиграть
habit-giving-up-advice = Прежде чем сдаться, примерьте к каждому столбцу все цепочки и все карты из ячеек и из дома.

## Puzzles

puzzles = Задачи
puzzles-play = Следующая задача
puzzles-solved = из { $all } решено без помощи
puzzles-number = Номер
puzzles-open = Открыть
puzzles-day = Задача дня
puzzles-day-note = { $date }, { $isSolved ->
    [true] решена
   *[false] одна для всех
  }
puzzles-day-share = Поделиться задачей дня
puzzles-day-lines = { $isSolved ->
    [true] Задача FreeCell за { $date } решена. А вы сможете?
   *[false] Сможете решить задачу FreeCell за { $date }?
  }
rating-note = Рейтинг задачи оценён по её решениям, а не по игре людей.
rating-history = За { $count ->
    [1] последнюю задачу
    [one] последнюю { $count } задачу
    [few] последние { $count } задачи
   *[many] последние { $count } задач
  } ваш рейтинг изменился с { $first } до { $last }
own = Из ваших партий
own-due = Можно исправить { $count ->
    [one] { $count } проигранную партию
    [few] { $count } проигранные партии
   *[many] { $count } проигранных партий
  }
own-waiting = { $count ->
    [one] { $count } вернётся
   *[other] { $count } вернутся
  } в течение { $days ->
    [one] { $days } дня
   *[other] { $days } дней
  }
own-none = Сюда вернётся переломный момент проигранной партии
puzzle-numbered = Задача { $number }
puzzle-lesson = Урок { $number }
puzzle-posed = { $name }. { $task }.
task-card = Уберите { CARD($card, case: "acc") } в дом за { count-moves }
task-column = Освободите столбец за { count-moves }
puzzle-left = ещё { $left }
puzzle-is-solved = Решена
puzzle-is-failed = Не решена
puzzle-moves-left = { $moves ->
    [one] Остался
   *[other] Осталось
  } { count-moves }.
puzzle-step = { $step } из { $steps }
puzzle-your-rating = ваш рейтинг
puzzle-warm-up = Разминка
puzzle-leave = Закрыть задачу
puzzle-advice = Тренер
puzzle-judging = Проверяем, можно ли ещё выиграть…
puzzle-unsure = Компьютер не уверен, что этот расклад можно выиграть, поэтому попытка не в счёт.
puzzle-solved = Решено.
puzzle-out-of-moves = Ходы закончились.
puzzle-no-way = Оставшихся ходов уже не хватит.
puzzle-lost = Это ведёт к проигрышу.
puzzle-met-but-lost = Цель достигнута, но партия проиграна.
puzzle-slip = Ошибка была на { $step }-м ходу: { move }.
puzzle-gain = { $usedUndo ->
    [true] После отмены хода прибавка вдвое меньше: ваш
   *[false] Ваш
  } рейтинг { $change ->
    [0] по-прежнему
   *[other] вырос на { $change }, до
  } { $rating }.
puzzle-loss = Ваш рейтинг снизился на { $change }, до { $rating }.
puzzle-unrated-hint = С подсказкой рейтинг не меняется.
puzzle-unrated-first = Первая задача не влияет на рейтинг, следующие — влияют.
puzzle-unrated-again = В рейтинг идёт только первая встреча с задачей.
puzzle-unrated-retry = В рейтинг идёт только первая попытка.
puzzle-lesson-progress = { $left ->
    [0] Это была последняя позиция урока.
    [one] На ту же тему есть ещё { $left } позиция.
    [few] На ту же тему есть ещё { $left } позиции.
   *[many] На ту же тему есть ещё { $left } позиций.
  }
puzzle-course-done = Это был последний урок. Дальше вас ждут задачи.

themes = Задачи по темам
theme-count = { $solved } из { $tried }
form-strong = Ваш конёк
form-weak = Стоит подтянуть
theme-digging = Добраться до карты
theme-digging-note = Найдите место всему, что на ней лежит
theme-digging-point = Каждой мешавшей карте нашлось место — в нужном порядке.
theme-column = Освободить столбец
theme-column-note = Самый короткий — не всегда самый быстрый
theme-column-point = С пустым столбцом можно перенести цепочку вдвое длиннее.
theme-run = Цепочка через ячейки
theme-run-note = Сосчитайте места, прежде чем их занимать
theme-run-point = Цепочке понадобились все свободные места.
theme-room = Освободить место
theme-room-note = Освободите ячейку и займите её снова
theme-room-point = Карту нужно было вовремя убрать из ячейки.
theme-parent = Выбрать опору
theme-parent-note = Подходят две карты, а нужна одна
theme-parent-point = У карты было две опоры, а годилась только одна.
theme-hold-back = Придержать карту
theme-hold-back-note = Ей можно в дом, но она нужна здесь
theme-hold-back-point = Карта могла уйти в дом, но была нужна как опора.
theme-take-back = Вернуть карту
theme-take-back-note = В дом — не всегда насовсем
theme-take-back-point = Карту пришлось вернуть из дома.
theme-trap = Обойти ловушку
theme-trap-note = Один из путей к цели ведёт к проигрышу
theme-trap-point = Другой путь к цели привёл бы к проигрышу.

## The course

learn = Уроки FreeCell
learn-all = в этом уроке
learn-title = { $number }. { $title }
learn-next = Пройти урок { $number }
learn-play = { $done ->
    [0] Начать урок { $number }
   *[other] Урок { $number }: решено { $done } из { $all }
  }
course-home = Путь в дом
course-home-tip = Каждая масть уходит в дом по порядку, начиная с туза. Когда подойдёт очередь карты, нажмите на неё.
course-build = По убыванию
course-build-tip = Карту кладут на следующую по старшинству карту другого цвета. Переложите те, что мешают.
course-cells = Свободные ячейки
course-cells-tip = Карта, которой нет места в столбцах, может подождать в ячейке. Берегите ячейки для таких карт.
course-cells-text = Берегите свободные ячейки. Прежде чем занять ячейку, подумайте, как карта из неё выйдет.
course-runs = Цепочки
course-runs-tip = Карты по порядку переносят разом: на одну больше, чем свободных ячеек, а с пустым столбцом в запасе — вдвое больше.
course-spaces = Пустые столбцы
course-spaces-tip = Найдите столбец, где каждой карте есть куда пойти.
course-spaces-text = Старайтесь освободить столбец и положить туда старшую карту, на которую лягут другие.
course-room = Освободить место
course-room-tip = Когда ячеек не хватает, поищите в них карту, которой есть место в столбце.
course-room-text = Ячейку занимают лишь на время. Появилась опора — переложите карту, и ячейка послужит снова.
course-parent = Верная опора
course-parent-tip = У одной карты здесь две опоры. Подумайте, какая ещё понадобится. Перетащите карту или нажмите на неё ещё раз, чтобы попробовать другую.
course-parent-text = У каждой карты, кроме короля, две опоры — карты, на которые её можно положить. Закрыв опору, вы закроете и всё, что под ней, поэтому закрывайте менее нужную.
course-hold-back = Придержать карту
course-hold-back-tip = Одну карту здесь можно сразу убрать в дом. Оставьте её: на неё должна лечь другая.
course-hold-back-text = Не спешите убирать в дом одну масть. Её младшие карты ещё могут понадобиться как опоры. Карту можно убрать без риска, когда в доме обе карты, которые могли бы на неё лечь.
course-take-back = Вернуть карту
course-take-back-tip = Нужная вам опора ушла в дом. Перетащите её обратно.
course-take-back-text = Верхнюю карту из дома можно вернуть в столбец или в ячейку. На это уйдёт ход, зато другая карта может получить своё единственное место.
course-look-ahead = Думать наперёд
course-look-ahead-tip = Не всякий путь к этой цели позволит потом выиграть. Прежде чем ходить, посмотрите, какие ходы останутся.
course-look-ahead-text =
    Сначала осмотритесь. Заметьте, где тузы и двойки, и подумайте, как до них добраться.
    Любой розданный расклад можно выиграть, а отменять ходы можно сколько угодно. Не видите хода? «Подсказка» покажет тот, что ведёт к победе. Лампа «Прогноз» скажет, можно ли ещё выиграть, а кнопка «Отмотать» вернёт туда, где было можно.

## Bookmarks

bookmarks = Закладки
bookmarks-note = Отметьте позицию, чтобы к ней вернуться
bookmarks-name = Название, если хотите
bookmarks-add = Поставить закладку
bookmarks-none-yet = Сделайте ход — и сможете отметить позицию, чтобы к ней вернуться.
bookmarks-place = { $moves ->
    [0] Начало
   *[other] Ход { $moves }
  }
bookmarks-rename = Название закладки «{ $place }»
bookmarks-jump = Перейти к закладке «{ $place }»
bookmarks-remove = Убрать закладку «{ $place }»

## What is wrong with a board, a move, a link or a file

lines = { $isOneLine ->
    [true] Строка { $first }
   *[false] Строки { $first }–{ $last }
  }
table-range = Номера раскладов — от 1 до { $highest }.
fault-too-large = Текст больше 1 МБ — намного длиннее любого расклада или решения.
fault-too-many-lines = В тексте больше { $most ->
    [one] { $most } строки
   *[other] { $most } строк
  } — он намного длиннее любого расклада или решения.
fault-no-number = Не указан номер расклада. { table-range }
fault-not-a-number = { QUOTE($text) } — не номер расклада. { table-range }
fault-no-such-table = Расклада { QUOTE($text) } нет. { table-range }
fault-other-deal = { QUOTE($text) } — собственный расклад { $program }, и здесь такого нет. Вставьте вместо номера сами карты.
fault-no-such-puzzle = Задачи { QUOTE($text) } нет. Номера задач — от 1 до { $highest }.
fault-no-such-lesson = Урока { QUOTE($text) } нет. Номера уроков — от 1 до { $highest }.
fault-no-such-theme = Темы { QUOTE($text) } нет. Есть такие: { $themes }.
fault-not-a-card = Строка { $line }: { QUOTE($text) } — не карта.
fault-no-cards = Карты не найдены. Расклад — это восемь строк вида «JD KD 2S 4C».
fault-doubled = Строка { $line }: { $code } ({ CARD($card) }) встречается дважды, впервые — в строке { $first }.
fault-missing = { lines }: { missing-cards }
missing-cards = { $count ->
    [1] не хватает { $codes } ({ CARD($card, case: "gen") }).
   *[other] не хватает { $codes }{ $more ->
        [0] {""}
       *[other] {" "}и ещё { $more }
      }.
  }
fault-column-count = { $count ->
    [0] Здесь 0 столбцов
    [1] В строке { $first } — 1 столбец
    [one] В строках { $first }–{ $last } — { $count } столбец
    [few] В строках { $first }–{ $last } — { $count } столбца
   *[many] В строках { $first }–{ $last } — { $count } столбцов
  }, а нужно { $columns }. { $count ->
    [10] Для Seahaven Towers начните со строки «Game: seahaven».{" "}
   *[other] {""}
  }Пустой столбец обозначьте двоеточием. Если строки — это ряды, начните каждую со слова «Row», а на месте пропусков поставьте дефис.
fault-two-readings = Строки { $first }–{ $last } можно понять двояко. Если строка — столбец, начните её с двоеточия. Если ряд — со слова «Row», а на месте пропусков поставьте дефис.
fault-loose-rows = Ряды в строках { $first }–{ $last } не складываются в { $columns ->
    [one] { $columns } столбец
    [few] { $columns } столбца
   *[many] { $columns } столбцов
  }. Мест в каждом ряду должно быть { $columns }; на месте пропусков поставьте дефис.
fault-no-such-game = Игры { QUOTE($text) } нет. Есть такие: { $games }.
fault-not-a-cell-count = { QUOTE($text) } — не число ячеек.
fault-cell-count = Число ячеек в { game } — { $fewest ->
    [0] от 0 до { $most }
   *[other] { $most }
  }, а не { $cells }.
fault-cells-overfull = Строка { $line }: { count-cards } не { $cards ->
    [one] помещается
   *[other] помещаются
  } в { $cells ->
    [one] { $cells } ячейку
    [few] { $cells } ячейки
   *[many] { $cells } ячеек
  }.
fault-eight-cells = В строке { $line } восемь ячеек. Начните со строки, которая задаёт игру, например «Game: eight-off» или «Cells: 8».
fault-illegal-move = Ход { $step }, { QUOTE($text) }, не по правилам.
fault-not-a-move = Ход { $step }, { QUOTE($text) }, не удалось прочесть. В записи хода указывают, откуда и куда: 2h, 3a или 52. Примечания пишут в скобках.
fault-no-moves = Ходы не найдены. Их записывают так: 2h, 3a или 52.
fault-no-table = Не найден ни расклад, ни его номер. Вставьте восемь столбцов карт или номер, например #617, и ходы.
fault-two-numbers = Номером расклада может быть и { $first }, и { $second }. Вставьте только нужный и ходы, если они есть.
fault-kpat-save = Это сохранение KPat, и его ходы прочитать нельзя. Если это FreeCell, вставьте #{ $deal }, чтобы сыграть с начала.
fault-nothing-to-watch = Нет ходов для просмотра. Вставьте решение после расклада или номера.
fault-not-a-date = { QUOTE($text) } — не дата. Напишите год, месяц и день: 2026-12-25.
fault-garbled-link = Ссылка оборвана или испорчена вот здесь: { QUOTE($text) }.
fault-no-such-mode = Режима { QUOTE($text) } нет. Есть такие: { $modes }.
fault-no-such-screen = Экрана { QUOTE($text) } нет. Есть такие: { $screens }.
fault-too-many-moves = В ссылке больше { $most ->
    [one] { $most } хода
   *[other] { $most } ходов
  } — намного больше, чем в любой партии.
fault-moves-without-table = В ссылке есть ходы, но нет расклада для них.
fault-cut-off-challenge = Ссылка с вызовом оборвана или испорчена. Попросите друга прислать её целиком.
fault-false-challenge = Ходы в этом вызове не приводят к победе, так что соревноваться не с чем.
fault-cut-off-game = Ссылка на партию оборвана или испорчена. Отправьте её с другого устройства ещё раз, целиком.
fault-code-length = В коде должно быть { $length } букв и цифр, а здесь их { $count }.
fault-code-character = В коде опечатка: знака { QUOTE($text) } в кодах не бывает.
fault-code-mistyped = В коде опечатка. Проверьте его по группам.
fault-code-for-circle = Это приглашение в кружок либо опечатка. Вступить в кружок можно в разделе «Друзья».
fault-code-for-devices = Этот код связывает устройства с одной книгой либо введён с ошибкой. Это не приглашение в кружок.
fault-list-empty = Номера раскладов не найдены. Напишите их так: 1-3000, 3002 — или по одному в строке.
fault-list-binary = Это не текстовый файл. Сохраните таблицу как CSV или скопируйте нужный столбец и вставьте сюда.
fault-list-encoding = Некоторые слова в таблице не читаются. Сохраните её как «CSV UTF-8» или скопируйте ячейки и вставьте сюда.
fault-list-comma = Строка { $line }: { QUOTE($text) } может значить и { QUOTE($one) }, и { QUOTE($two) }. Уберите запятую или поставьте после неё пробел.
fault-list-backward = Строка { $line }: в диапазоне { QUOTE($text) } начало больше конца.
fault-not-a-count = { QUOTE($text) } — не число партий.
fault-played-alone = Укажите ещё число выигранных или проигранных партий.
fault-totals-disagree = Выигранные и проигранные партии в сумме должны давать сыгранные. Достаточно двух чисел из трёх.
fault-streak-over-wins = Серия не может быть больше числа побед.
fault-streak-over-best = Текущая серия не может быть длиннее лучшей.
fault-file-too-large = Этот файл больше 500 МБ — клубная книга такой не бывает.
fault-file-empty = Этот файл пуст.
fault-file-damaged = Файл клубной книги неполон или повреждён. Сохраните его ещё раз.
fault-file-foreign = Этот файл — не клубная книга.
fault-file-newer = Эта клубная книга из более новой версии игры. Сначала обновите игру.
fault-false-win = Указана победа, но ходы к ней не приводят.

## The lobby

lobby-standing = { $standing ->
    [fresh] Можно играть
    [over] Окончена
    [open] На столе
   *[playing] Идёт партия
  }
lobby-continue = Играть
lobby-progress = { $time } · { count-moves }
choose-any = Любой расклад
lobby-learn = Уроки
box-freecell = Меньше ячеек
lobby-evening-note = { $streak ->
    [0] Сегодня один для всех
    [1] Сегодня один для всех
   *[other] Расклад дня · { $streak } подряд
  }
lobby-evening-won = Сегодня выигран.
lobby-tour-note = Выиграно { $won } из { $all }
lobby-rating = Рейтинг { $rating }
lobby-puzzles-note = В несколько ходов
choose = Выбрать игру
choose-note = Любая сложность и правила
choose-any-note = Один из { $all } классических
choose-number-note = Введите номер
choose-shuffle-note = Его ещё никто не играл
other-rules = Другие правила
box-hard = Трудный FreeCell
box-freecell-note = Или больше
box-bakers-note = По масти
box-eight-off-note = Восемь ячеек
box-seahaven-note = Десять столбцов
box-forecell-note = Ячейки заняты
close = Закрыть
menu = Меню
menu-private = Меню, инкогнито
menu-aside = Отложенные
menu-aside-count = { menu-aside } ({ $games })
menu-aside-none = Других начатых партий нет.
menu-resume = Продолжить: { $table }
menu-progress = { count-moves }, { $time }{ $isPractice ->
    [true] , тренировка
   *[false] {""}
  }
menu-give-up = Сдаться
menu-give-up-table = Сдаться: { $table }
box-hard-note = Три ячейки
menu-evening = Вечерний расклад
menu-this-game = Эта партия
menu-show-note = Посмотреть, как играет компьютер
menu-show-warning = Если компьютер доиграет, это поражение
menu-club = Клуб
menu-book = Клубная книга
menu-book-note = Статистика
menu-code-licences = Лицензии на код
menu-art-licences = Лицензии на графику
menu-full-screen = Во весь экран
menu-leave-full-screen = Обычный экран
menu-go-private = Игра инкогнито
menu-go-private-note = Ничего не сохраняется. Ваша партия подождёт здесь
menu-leave-private = Выйти из инкогнито
menu-leave-private-note = Партии этого сеанса пропадут

family-cells = Ячейки в { game }
cells-note = Сколько? Чем меньше, тем труднее, но любой розданный расклад можно выиграть.
family-reminder = { $buildsBySuit ->
    [true] Кладите по убыванию, в масть.
   *[false] Кладите по убыванию, чередуя цвета.
  }{ $onlyKingsFill ->
    [true] {" "}В пустой столбец — только короля.
   *[false] {""}
  }

## Settings

settings = Настройки
setting-language = Язык
language-auto = Как в браузере
report-no-language = Этот язык не загрузился. Проверьте интернет и выберите его ещё раз.
settings-room = Зал
settings-cards = Карты
settings-motion = Движение и звук
settings-visit = Этот сеанс
room-green = Зелёный клуб
room-night = Ночной зал
room-linen = Льняной зал
room-claret = Винный зал
room-claret-feat = 10 побед без помощи
room-harbour = Морской зал
room-harbour-feat = Выиграть 25 раскладов Тура
room-observatory = Обсерватория
room-observatory-feat = Взять ступень 5 на Лестнице
room-plum = Сливовый салон
room-plum-feat = Получить медаль месяца в календаре
room-locked = { $name }: { backs-progress }
setting-followsSystem = Ночной зал автоматически
setting-followsSystem-note = Когда на устройстве включена тёмная тема
setting-face = Рисунок карт
face-house = Клубный
face-jumbo = Крупный
face-minimal = Простой
setting-cascade = Салют из карт
cascade-any = По раскладу
cascade-wheel = Колесо
cascade-bounce = Прыгающие карты
cascade-fountain = Фонтан
cascade-ribbon = Лента
settings-play = Игра
setting-windowsHabits = Как в Windows
setting-windowsHabits-note = Щелчок по карте, щелчок по месту; двойной — в ячейку; ненужные карты сами уходят в дом
setting-lightsNextCards = Подсвечивать следующие карты
setting-lightsNextCards-note = Те четыре, которых ждёт дом
setting-shadesBuried = Затенять закрытые карты
setting-shadesBuried-note = Все, кроме цепочек, которые можно взять
setting-hidesNarration = Скрыть описание ходов
setting-hidesNarration-note = Предупреждения и подсказки останутся
setting-tapSelects = Нажатие выбирает карту
setting-tapSelects-note = Нажмите на карту, затем на место для неё
setting-sendsSafeHome = Убирать ненужные карты в дом
setting-sendsSafeHome-note = Когда они уже не понадобятся другим картам
setting-letterKeys = Быстрые клавиши
setting-letterKeys-note = Набирайте ходы, например 52; Z отменяет ход
setting-allowsUnchecked = Случайные расклады без проверки
setting-allowsUnchecked-note = Изредка такой расклад нельзя выиграть
setting-largeCards = Большие карты
setting-largeCards-note = Стол можно сдвигать вбок
setting-liesLow = Стол ближе к пальцу
setting-liesLow-note = Опускает карты, когда телефон держат вертикально
setting-leftHanded = Для левши
setting-fourColours = Четырёхцветная колода
setting-hidesClock = Скрыть часы
setting-hidesRace = Скрывать гонку
setting-hidesRace-note = Без полос, показывающих продвижение друзей
setting-speed = Скорость анимации
setting-sound = Звук
setting-volume = Громкость
setting-vibrates = Вибрация
setting-vibrates-note = Лёгкий отклик, когда карта ложится, если телефон это умеет
speed-slow = Медленно
speed-normal = Обычно
speed-fast = Быстро

## Questions

keep-playing = Играть дальше
leave = Бросить эту партию?
leave-unfinished = Партия «{ $table }» не окончена.
leave-practice = Это тренировка, так что вы ничего не теряете.
leave-unstarted = Вы ещё не сделали своего хода, так что ничего не теряете.
leave-loss = Если уйти, будет засчитано поражение{ $streak ->
    [0] {""}
    [one] , а ваша серия из { $streak } победы прервётся
   *[other] , а ваша серия из { $streak } побед прервётся
  }.
leave-ladder = Это будет поражением, и подъём закончится на ступени { $rung }.
leave-match = Матч тоже будет проигран: победит { $name }.
leave-confirm = Раздать новый

give-up = Сдаться в партии «{ $table }»?
give-up-keep = Не сдаваться
give-up-confirm = Сдаться

show-me = Передать игру компьютеру?
show-me-stakes = Если компьютер доиграет партию «{ $table }», будет засчитано поражение. Остановите его вовремя — и ещё сможете выиграть, но без рекордов по времени и ходам.
show-me-one = Чтобы сделать только ход из подсказки, нажмите на светящуюся карту.
show-me-confirm = Пусть играет
outlook = Включить прогноз?
outlook-text = Лампа после каждого хода показывает, можно ли ещё выиграть. Это помощь, поэтому победа не будет чистой. Лампа горит и в следующих партиях, пока вы её не выключите.
outlook-confirm = Включить

## A table by number, or pasted

number = Выбор расклада
number-label = Номер расклада
number-note = от 1 до { $highest }
number-deal = Раздать
number-instead = Сыграть расклад { $deal }

paste = Вставить партию
paste-label = Расклад или его номер,
paste-note = а также ходы, если они есть
paste-links = Сюда же можно вставить вызов, приглашение, партию с другого устройства или код ваших устройств.
paste-watch = Смотреть
paste-play = Играть

## Sharing

share = Поделиться
share-table = Ссылка на расклад
share-table-note = Те же карты, с самого начала
share-position = Ссылка на позицию
share-position-note = Карты, как они лежат сейчас
share-replay = Ссылка на запись партии
share-replay-note = Все ваши ходы, для просмотра
share-puzzle = Ссылка на задачу
share-puzzle-note = Та же позиция и цель, без ваших ходов
share-step = Ссылка на этот ход
share-step-note = Все ходы до показанного, в режиме разбора
share-board = Расклад текстом
share-board-note = В формате Freecell Solver
share-board-with-rules = Текстом, с правилами в начале
share-moves = Ходы текстом
share-moves-note = В стандартной записи
share-copied = { $what }: скопировано.
share-failed = Браузер не дал скопировать текст. Он выделен выше — скопируйте его сами.
share-text = Текст для копирования

## Another device

hand-over = На другое устройство
hand-over-note = Код и ссылка, чтобы перенести эту партию
hand-over-text = Отсканируйте код или откройте ссылку на другом устройстве. Партия продолжится с тем же временем на часах и пойдёт в счёт. Когда вы загрузите одну книгу в другую, две копии станут одной.
hand-over-code = QR-код ссылки
hand-over-link = Ссылка на эту партию
hand-over-too-long = Партия слишком длинная для кода, поэтому отправьте ссылку.
hand-over-no-link = Партия слишком длинная для ссылки. Сохраните здесь копию клубной книги и загрузите её на другом устройстве.
hand-over-no-game = Сейчас нет начатой партии. Сделайте ход, и её можно будет продолжить на другом устройстве.
the-link = Ссылка
copy-link = Скопировать ссылку
link-local-only = Другие устройства не откроют ссылки с этого компьютера. Чтобы открывали, запустите игру в сети с ключом --host 0.0.0.0.
link-on-iphone = На iPhone ссылки открываются в Safari. В установленной игре вставьте ссылку в разделе «{ set-up } → { set-up-paste }».

## Challenges

challenge = Вызов другу
challenge-answer = Ответить на вызов
challenge-named = Вызов: { $name }
challenge-answer-text = В ссылке обе партии ({ $table }). { $name } увидит, кто победил, и матч войдёт в счёт.
challenge-private = Вы играете инкогнито: друг увидит нового соперника, а счёт сохранится лишь до конца сеанса.
challenge-how = Вызов — это выигранный вами расклад. Друг играет те же карты и отвечает.
challenge-new-table = Сыграть новый расклад
challenge-new-table-note = Выиграйте и отправьте ссылку
challenge-last-win = Отправить последнюю победу
challenge-in-circle = В ваших кружках
challenge-by-link = Кому угодно, по ссылке
circles = Кружки
circles-note = Компании для вечернего расклада
circles-private = В режиме инкогнито кружков нет. Чтобы создать кружок или вступить в него, выключите этот режим в настройках.
circles-no-relay = У этого сайта нет сервера обмена, поэтому нет и кружков. Вызовы по ссылке работают без него.
circle-unnamed = Ваш кружок
circle-played = Сегодня сыграли: { $played } из { $members }
circle-closed = Приглашение сменилось
circle-your-name = Ваше имя
circle-title = Название кружка, если хотите
circle-needs-name = Введите имя, чтобы остальные вас узнали.
circle-start = Создать кружок
circle-have-invitation = У меня есть приглашение
circle-join = Вступить в кружок
circle-join-text = Кружок каждый вечер играет один расклад и сравнивает результаты. Учётная запись не нужна.
circle-shares = Кружок получает ваше имя, первую попытку в каждом вечернем раскладе с сегодняшнего дня и ваши вызовы его участникам. Книгу он не получает, а сайт ничего не может прочесть.
circle-code-field = Ссылка или код приглашения
circle-join-confirm = Вступить
circle-joining = Вступаем…
circle-already = Вы уже в этом кружке: { $title }.
circle-open = Открыть
circle-gone = Вы не состоите в этом кружке.
circle-tab-tonight = Сегодня
circle-tab-month = За месяц
circle-earlier = Предыдущий вечер
circle-later = Следующий вечер
circle-members = { $members ->
    [one] { $members } участник
    [few] { $members } участника
   *[many] { $members } участников
  }
circle-won = Победа
circle-not-won = Без победы
circle-not-played = Ещё не сыграно
circle-locked = Ходы откроются, когда вы сыграете.
circle-tap-row = Нажмите на строку, чтобы сравнить партии.
circle-rule = Считается только первая попытка. Выше тот, у кого меньше помощи, затем решает время.
circle-evenings-won = Выиграно вечеров
circle-month-note = Сыграно: { $played } · чистых: { $clean }
circle-month-rule = Считается каждый вечер, выигранный с первой попытки. При равенстве решают чистые победы, затем общее время.
circle-play = Сыграть расклад
circle-place = Пока место { $rank } из { $played }
circle-see-standings = К таблице
circle-invite = Пригласить
circle-invite-text = Одна ссылка на всех, до { $most } участников.
circle-or-type = или введите код в разделе «{ circle-have-invitation }»
circle-invite-note = По ссылке любой может вступить и видеть результаты кружка, но не чужие книги. Свои устройства не приглашайте, а связывайте.
circle-challenge = Вызвать участника
circle-settings = Имена и участие
circle-renew = Сменить приглашение
circle-renew-note = Чтобы исключить кого-то
circle-renew-text = Старая ссылка перестанет работать у всех. Отправьте новую тем, кто остаётся. Их результаты вернутся, как только они вступят.
circle-leave = Выйти из кружка
circle-leave-text = Ваше имя и результаты исчезнут из таблицы у вас и у всех остальных. Партии и соперники останутся в вашей книге. Если вы вернётесь, результаты будут считаться со дня возвращения.
circle-standing-offline = Нет связи. Это последняя полученная таблица, а ваши результаты отправятся позже.
circle-standing-refusing = Сервер обмена занят или выключен. Результаты отправятся позже. Если это надолго, смените приглашение.
circle-standing-full = Для кружка на сайте не осталось места. Поможет смена приглашения.
circle-standing-no-storage = Браузер не сохранил таблицу. Возможно, хранилище заполнено или заблокировано.
circle-standing-closed = Участник сменил приглашение. Попросите новое. Ваши результаты перейдут вместе с вами.
circle-passed-over = Повреждённых или поддельных файлов, которые не учтены: { $count }.
challenge-text = В ссылке — партия «{ $table }» и ваша победа: { $time }, { count-moves }. Результат друг увидит сразу, а ваши ходы — только когда сыграет сам.
challenge-not-own = Бросить вызов можно, только если все ходы до победы вы сделали сами. По этой ссылке друг просто получит тот же расклад.
challenge-too-long = Эта победа слишком длинная для ссылки. По этой ссылке друг получит тот же расклад.
challenge-name = Ваше имя, если хотите
rival-unnamed = Друг
rival-you = Вы
rival-challenges = { $name } бросает вызов: { $time } ({ $help }). Главное — меньше помощи, затем время.
rival-awaits = Выиграйте этот расклад, и { $name } получит вызов.
rival-to-beat = Цель: { $time }
race-home = в доме
race-begins = Гонка в темпе уже сыгранных партий. Против вас: { $names }.
race-unscored = Вы идёте наперегонки. Соперник: { $name }, время { $time }. Эта партия не меняет счёт.
rival-level = Секунда в секунду
rival-by-seconds = На { count-seconds-acc }
rival-by-time = На { $time }
friends = Друзья
lobby-your-turn = Ваш черёд
rivals = Соперники
rivals-none = Отправьте другу выигранный расклад, и клуб будет вести ваш счёт.
rival-them = Друг
rival-your-turn = Ваш черёд играть
rival-waiting = Ждём: { $name }
rival-last = { $winner ->
    [first] Победа
    [second] Поражение
   *[neither] Ничья
  } · { $day }
rival-remove = Удалить соперника
rival-remove-text = Счёт и ожидающие вызовы исчезнут навсегда. Ваши партии останутся в книге, а соперник ничего не узнает.
rival-remove-one = Удалить
rival-remove-confirm = Да, удалить
match-rule = Победа выше сданной партии. Из двух побед выше та, где меньше помощи, затем решает время. Отмена хода — меньшая помощь, чем подсказка.
match-trust = Победы проверяются по ходам. Время и помощь принимаются на веру.
match-evening = Ваш ответ — первая попытка в раскладе того вечера.
match-you-won = Вы победили
match-won = Побеждает { $name }
match-level = Ничья
match-by-outcome = Победа против сданной партии
match-by-help = Меньше помощи
match-gave-up = Сдано
match-after-moves = сделано: { count-moves }
match-gave-up-after = Сдано · { count-moves }
help-none = Без помощи
help-undo = С отменой
help-hint = С подсказками
help-solver = С компьютером
match-score = Вы { $wins }, { $name } { $losses }
match-no-score = Гонка без счёта
match-answered = Ответ: { $name }
match-against = Соперник: { $name }
match-result = К результату
match-rematch = Реванш
match-send-challenge = Отправить вызов
match-needs-link = Отправьте ссылку, и настанет черёд соперника.
match-by-circle = Вызов передаст ваш кружок, ссылка не нужна.
match-gone = Этого матча нет в вашей книге
match-not-yours = Этот вызов отправлен не из этого браузера, поэтому счёт не ведётся. Если вызов ваш, откройте ссылку там, где играли.
compare = Сравнение
compare-race = Карт в доме
compare-moment = Момент партии
compare-watch = Смотреть партию друга
evening-lines = Ваш результат
evening-lines-copy = Скопировать для чата
evening-lines-title = Golden Thread, вечер { $date }
evening-lines-figures = Победа за { $time }, { count-moves }{ $par ->
    [0] {""}
   *[other] {" "}(норма { $par })
  }{ $isClean ->
    [true] , без помощи
   *[false] {""}
  }
evening-lines-attempt = Попытка № { $number } на этом раскладе

## A win

win = Вы выиграли!
win-well-played = Отличная игра
win-again = Сыграть ещё
win-not-counted = В книге это не считается победой.
win-practice = Это тренировка, в книге она в счёт не идёт.
win-guided = Это была учебная партия. Со следующего расклада победы пойдут в клубную книгу.
win-streak = { $streak } { $isEvenings ->
    [true] { $streak ->
        [one] вечер
        [few] вечера
       *[many] вечеров
      }
   *[false] { $streak ->
        [one] победа
        [few] победы
       *[many] побед
      }
  } подряд
win-best-time = Ваше лучшее время.
win-fewest-moves = Ваш рекорд по ходам.
win-solver-helped = Компьютер сделал { count-moves }, поэтому без рекордов.
win-hinted = Вы выиграли с подсказками.
win-prize = Новая рубашка
win-new-room = Новый зал
seal-won = Победа
seal-clean = Чисто
seal-par = Норма
win-by-solver = Доиграл компьютер
win-all-home = Все карты в доме
win-time = время
win-par = норма
win-under-par = На { count-moves } лучше нормы!
win-on-par = Вы уложились ровно в норму.
win-over-par = Компьютер выигрывает этот расклад за { $par ->
    [one] { $par } ход
    [few] { $par } хода
   *[many] { $par } ходов
  }.
win-next = Новый расклад
win-rating = Ваш рейтинг теперь { $rating } ({ $change }).
win-use-back = Выбрать
win-back-in-use = Выбрано

## The club book

book = Клубная книга
book-record = Итоги
book-progress = Успехи
book-tour = Тур
book-log = Партии
book-devices = Устройства
book-opening = Открываем книгу…

record-variant = Другая разновидность игры
record-played = Сыграно
record-won = Выиграно
record-rate = Доля побед
record-streak = Текущая серия
record-best-streak = Лучшая серия
record-wins-in-a-row = побед подряд
record-evenings-in-a-row = вечеров подряд
record-clean = Чистые победы
record-clean-note = без помощи
record-helped = Победы с помощью
record-helped-note = тренера или отмены ходов
record-carried = С учётом прежней программы: выиграно { $won }, проиграно { $lost }.
history-count = В этом раскладе у вас { count-played }, выиграно: { $won }.
count-played = { $played ->
    [one] { $played } партия
    [few] { $played } партии
   *[many] { $played } партий
  }
history-best = Ваши рекорды: { $time } и { count-moves }.
trend-recent = Недавние партии
trend-recent-note = Минуты за игрой
trend-rate = Доля побед
trend-rate-note = От первых партий здесь до последних
trend-time = Время
trend-time-note = Медиана ваших побед, от первых до последних
trend-par = Сверх нормы
trend-par-note = Ходы сверх нормы в выборке побед, от первых до последних
trend-blank = Для графика нужно шесть партий.
trend-label = { $trend }: от { $first } до { $last }
record-best-time = Лучшее время
record-median = Обычное время
record-median-note = медиана побед
record-fewest = Рекорд по ходам

chart-blank = Здесь будет график ваших партий.
chart-label = { $games ->
    [one] Последняя
   *[other] Последние
  } { count-games }, выиграно: { $won }
chart-bar = { $table }: { $outcome ->
    [won] победа
   *[lost] поражение
  }, { $time }
chart-won = Победа
chart-lost = Поражение
chart-best = Рекорд
chart-latest = Последняя

calendar = Календарь
calendar-earlier = Предыдущий месяц
calendar-later = Следующий месяц
calendar-day = { $date }{ $mark ->
    [won] , вечерний расклад выигран
    [played] , вечерний расклад сыгран
   *[none] {""}
  }{ $isSolved ->
    [true] , задача решена
   *[false] {""}
  }
medal-marks = { $marks ->
    [one] { $marks } отметка
    [few] { $marks } отметки
   *[many] { $marks } отметок
  }
medal-more = Ещё { $marks } до { $metal ->
    [bronze] бронзы
    [silver] серебра
   *[gold] золота
  }
medal-bronze = Бронза
medal-silver = Серебро
medal-gold = Золото
medal-none = Без медали
progress-rating = Ваш рейтинг в партиях
progress-too-few = Он появится через { $games ->
    [one] { $games } партию
    [few] { $games } партии
   *[many] { $games } партий
  }.
progress-rule = В зачёт идёт первая попытка в каждом раскладе с уровнем сложности. Чистая победа считается целиком, с отменой хода — наполовину, с подсказкой — как поражение.
progress-month = { $change } за этот месяц
progress-history = Ваш рейтинг изменился с { $first } до { $last }
progress-grade = Уровень
progress-won = Победы
progress-clean = Чистые
progress-over-par = Сверх нормы
habit-title = Самая вредная привычка за последние { $games } партий
habit-count = Партий, проигранных или выигранных с помощью: { $games }. В { $cases } из них она привела к перелому.
habit-move = ход { $step }
habit-practise = Потренироваться
habit-none = Пока такой нет. Привычка появится здесь, когда приведёт к перелому в трёх партиях.
habit-working = Тренер разбирает ваши партии: { $done } из { $all }.
suits = По вашим силам
suits-note = Новый расклад под ваш рейтинг
ladder = Лестница
ladder-rule = Без отмены и помощи. Каждый расклад труднее предыдущего.
ladder-rung = Ступень { $rung }
ladder-note-open = Подъём продолжится со ступени { $rung }
ladder-note-best = Без отмены и помощи. Ваш рекорд — ступень { $rung }
ladder-reached = Ступень { $rung } взята
ladder-here = Вы здесь
ladder-next = { ladder-rung }: { $grade }
ladder-best = Ваш рекорд: { $rung }
ladder-top = Вы поднялись на самый верх.
ladder-climb = На ступень { $rung }
ladder-again = Начать новый подъём
ladder-rest = Передохнуть
ladder-helped = В этой партии была помощь, поэтому подъём окончен.
ladder-ended-elsewhere = Этот подъём по Лестнице уже закончился на другом устройстве.
status-ladder = На Лестнице нет ни отмены, ни помощи, а поражение завершает подъём.

backs = Рубашки карт
backs-earned = Получено { $earned } из { $all }
backs-rule = В счёт идут партии любого вида, сыгранные здесь. Тренировки и партии из прежней программы наград не дают.
backs-progress = { $feat } ({ $done }{"\u00a0"}из{"\u00a0"}{ $needs })
back-house = Клубная
back-house-feat = Ваша с самого начала
back-saffron = Шафран
back-saffron-feat = Первая победа
back-claret = Бордо
back-claret-feat = 10 побед
back-midnight = Полночь
back-midnight-feat = 5 побед подряд в одном виде игры
back-pearl = Жемчуг
back-pearl-feat = 3 победы без помощи
back-regatta = Регата
back-regatta-feat = Победа быстрее 3 минут, без ходов компьютера
back-ember = Уголёк
back-ember-feat = 5 побед в трудных раскладах
back-amethyst = Аметист
back-amethyst-feat = Победы в 7 разных вечерних раскладах
back-onyx = Оникс
back-onyx-feat = 20 побед подряд в одном виде игры
back-laurel = Лавр
back-laurel-feat = 100 побед

log-blank = Здесь появятся все ваши партии.
log-find = Найти расклад
log-csv = Сохранить в CSV
log-previous = Назад
log-next = Дальше
log-range = { $first }–{ $last } из { $all }
log-by-date = Дата
log-by-table = Расклад
log-by-result = Итог
log-by-time = Время
log-by-moves = Ходы
log-result = { $outcome ->
    [won] Победа
    [lost] Поражение
   *[open] Начата
  }{ $manner ->
    [practice] , тренировка
    [clean] , чистая
   *[plain] {""}
  }
log-unloadable = Эту партию не удаётся открыть.
log-resume = Продолжить
log-resume-practice = Доиграть как тренировку
log-retry = Ещё раз

games-and-open = { count-games }, { $open ->
    [0] неоконченных нет
    [one] из них { $open } не окончена
   *[other] из них { $open } не окончены
  }
keep-holds = В книге { games-and-open }.
backup-heading = Копия в файле
export-done = Сохранено в файл: { games-and-open }.
backup-never = В этом браузере копию ещё не делали.
backup-last = Последняя копия: { $date } — { $games ->
    [0] с тех пор не окончено ни одной партии.
    [one] с тех пор окончена { count-games }.
   *[other] с тех пор окончено { count-games }.
  }
backup-reminder = { count-games } { $games ->
    [one] хранится
   *[other] хранятся
  } только в этом браузере.
backup-now = Сделать копию
not-now = Не сейчас
backup-send-label = Отправить в надёжное место
backup-send-note = Через меню «Поделиться» на устройстве
backup-send = Отправить…
backup-send-failed = Меню «Поделиться» не приняло книгу. Кнопка «Сохранить» запишет её в файл.
backup-file-label = Обновлять копию в файле
backup-file-note = Обновляется после каждой партии в выбранной вами папке. Если копия там уже есть, она добавится в книгу
backup-file-choose = Выбрать папку…
backup-existing-label = Вести прежнюю копию
backup-existing-note = Её партии попадут в вашу книгу, а файл будет обновляться
backup-existing-choose = Выбрать файл…
backup-file-resume = Возобновить
backup-file-state = { $standing ->
    [working] Файл { QUOTE($name) } перезаписывается после каждой партии.
    [failed] Не удалось записать копию { QUOTE($name) }. Возможно, файл перемещён.
    [unreadable] Копия { QUOTE($name) } не читается как клубная книга, поэтому оставлена как есть.
   *[other] Копия не обновляется, пока вы снова не разрешите это.
  }
keep-where = { $isPrivate ->
    [true] Вы играете инкогнито, поэтому книга хранится, лишь пока открыта эта страница.
   *[false] Она хранится только в этом браузере.
  }
keep-unreadable = Эта версия не может прочесть { $count ->
    [one] { $count } запись
    [few] { $count } записи
   *[many] { $count } записей
  }. Такие записи не пропадут и попадут в файл вместе с остальными.
export = Сохранить
export-label = Сохранить книгу в файл
export-note = Про запас или для переноса на другое устройство
export-partial = Браузер не смог прочесть сохранённую книгу, поэтому прежних партий может не хватать.
import = Загрузить
import-label = Добавить партии из файла
import-note = Ни одна не засчитается дважды
import-reading = Читаем файл…
import-done = { $games ->
    [one] Загружена
   *[other] Загружено
  } { count-games }.
import-tries = { $count ->
    [one] Загружена { $count } попытка
    [few] Загружено { $count } попытки
   *[many] Загружено { $count } попыток
  } решения задач.
import-matches = Счёт с соперниками обновлён.
import-carried = Загружены результаты из прежней программы.
import-removal = Прежние результаты, которые вы удалили в другом месте, удалены и здесь.
import-settings = Настройки из файла применены.
import-none = Не загружено ни одной партии.
import-nothing-new = Ничего нового: все партии из этого файла уже есть в книге.
import-on-table = Партия на столе дополнена новыми ходами.
import-aside = { $games ->
    [one] { $games } начатая партия ждёт
    [few] { $games } начатые партии ждут
   *[many] { $games } начатых партий ждут
  } в меню, в разделе «Отложенные».
import-unreadable = { $count ->
    [one] Пропущена { $count } нечитаемая запись
    [few] Пропущено { $count } нечитаемые записи
   *[many] Пропущено { $count } нечитаемых записей
  }.
import-false-wins = { $count ->
    [one] Пропущена { $count } запись
    [few] Пропущено { $count } записи
   *[many] Пропущено { $count } записей
  }, где указана победа, но ходы к ней не приводят.
import-private = Вы играете инкогнито, поэтому загруженное сохранится лишь до конца сеанса.
import-failed = Браузер не смог прочесть или сохранить файл ({ $error }).
import-unchanged = Ничего не изменилось.
erase-label = Начать с чистого листа
erase-open = Стереть…
erase = { $isPrivate ->
    [true] Стереть партии этого сеанса?
   *[false] Стереть клубную книгу?
  }
erase-warning = { $isPrivate ->
    [true] Вы играете инкогнито, поэтому пропадут только партии этого сеанса. Чтобы стереть клубную книгу в этом браузере, сначала выйдите из инкогнито.
   *[false] Пропадут все партии, оконченные и нет, ваш рейтинг в задачах и все полученные рубашки карт. Вернуть их можно будет только из сохранённого файла.
  }
erase-circles = Вы также выйдете из кружков, и файл их не вернёт.
erase-circles-untold = Вы вышли из кружков, но сообщить им пока не удалось. Если стереть сейчас, ваше имя и результаты там останутся.
erase-export = Сначала сохранить
erase-keep = Не стирать
erase-confirm = Стереть всё
erase-here = Стереть здесь
erase-everywhere = Стереть везде
erase-here-text = Если стереть здесь, устройство отвяжется. На остальных книга сохранится, и её можно вернуть по коду.
erase-here-unsent = Последние партии могли до них ещё не дойти.
erase-everywhere-text = Если стереть везде, каждое из остальных устройств попросит подтверждения.
erase-failed = Браузер не дал стереть книгу ({ $error }).

safekeeping = Сберегите свои партии
safekeeping-warning = Safari, как и любой браузер на iPhone или iPad, стирает данные сайта, если семь дней пользоваться браузером и не заходить на этот сайт. Так может пропасть и ваша клубная книга.
safekeeping-code = Надёжнее всего код. Запишите его, и он вернёт всю книгу в пустой браузер.
safekeeping-get-code = Получить код
safekeeping-install = Установленной игре это не грозит. Нажмите здесь «Сохранить», затем в браузере — «Поделиться» и «На экран „Домой“», а на Mac — «Добавить в Dock». В установленной игре клубная книга будет пуста: загрузите в неё свой файл. Или просто время от времени сохраняйте копию.
safekeeping-close = Играть дальше

## Linked devices

devices-headline = Одна книга на всех устройствах
devices-text = Ведите общую статистику на телефоне и компьютере и продолжайте партию с того же места.
devices-sealed = Всё шифруется до отправки, и прочитать это могут только ваши устройства.
devices-link = Связать устройства
devices-have-code = У меня есть код
devices-no-relay = У этого сайта нет сервера обмена, поэтому связать устройства нельзя. Всю книгу перенесёт файл, а одну партию — ссылка.
devices-private = В режиме инкогнито обмена нет. Чтобы связать это устройство, выключите этот режим в настройках.
devices-closed = Это устройство больше не связано
devices-closed-text = Код сменили на другом устройстве. Здесь ваша книга цела. Чтобы связать снова, возьмите новый код с того устройства.
devices-standing-synced = Всё обновлено
devices-standing-working = Обновляем
devices-standing-offline = Нет связи. Здесь ваши партии в сохранности
devices-standing-refusing = Ждём ответа сайта
devices-refusing-text = Его сервер обмена занят или выключен. Здесь партии в сохранности и отправятся, когда он заработает.
devices-standing-full = На сайте кончилось место
devices-full-text = Здесь партии в сохранности и отправятся, когда владелец сайта освободит место.
devices-standing-no-storage = Этот браузер не сохраняет партии
devices-standing-asking = Стереть книгу и здесь?
devices-asking-text = Другое ваше устройство стёрло книгу и просит остальные сделать то же. Партии, которых оно не видело, останутся. Если оставить книгу, это устройство отвяжется.
devices-asking-keep = Оставить и отвязать
devices-asking-erase = Стереть и здесь
devices-alone = Здесь с этим кодом не связано других устройств. Если вы ждали свою книгу, проверьте, на этом ли адресе вы получили код.
devices-only-one = Других устройств пока нет. Если на одном из них уже есть код, выберите «{ devices-have-code }».
devices-passed-over = Пропущено файлов с других устройств, которые не удалось прочитать: { $count }. Откройте игру на них и обновите её здесь.
devices-yours = Ваши устройства
devices-last-seen = Было в сети
devices-add = Добавить устройство
devices-unlink = Отвязать это устройство
devices-lost = Потеряли устройство?
relay-failed-offline = С сайтом нет связи, поэтому ничего не изменилось. Повторите, когда появится сеть.
relay-failed-refusing = Сервер обмена этого сайта занят или выключен. Повторите позже.
relay-failed-full = На сайте кончилось место. Повторите позже.
relay-failed-no-storage = Браузер не сохранил изменение. Возможно, его хранилище заполнено или заблокировано.
relay-failed-closed = Этот код заменён. Возьмите новый с устройства, на котором его сменили.
relay-failed-invitation-closed = Это приглашение заменено. Попросите новое у участника.
relay-failed-circle-full = Кружок полон: в нём 50 участников.
device-phone = Телефон
device-tablet = Планшет
device-desktop = Компьютер
device-this = Это устройство
device-now = Сейчас
device-name = Название
device-remove = Убрать из списка
device-remove-text = Убранное из списка устройство остаётся связанным. Чтобы закрыть ему доступ, выберите «{ devices-lost }»
device-gone = Этого устройства больше нет в списке.
code = Ваш код
code-point = Наведите сюда камеру другого устройства.
code-or-type = или введите его в разделе «{ devices-have-code }»
code-copy = Скопировать код
code-copied = Скопировано
code-keep = Сохраните этот код
code-keep-text = Он вернёт книгу, если вы потеряете устройство. Запишите его и никому не показывайте.
code-on-iphone = На iPhone ссылки открываются в Safari. Чтобы связать установленную игру, введите код в ней: в клубной книге, раздел «{ book-devices }».
code-none = Кода сейчас нет.
code-done = Готово
link-question = Связать это устройство?
link-field = Код с другого вашего устройства
link-text = Книга на этом устройстве объединится с книгой, привязанной к коду. Её получит каждый, кто знает код, поэтому вводите только свой.
link-leaves = Связь с прежними устройствами будет разорвана.
link-already = Это устройство уже связано этим кодом.
link-takes-links = Сюда можно вставить и ссылку: для связи устройств, с вызовом или с начатой партией.
link-confirm = Связать
parting-unlink = Отвязать это устройство?
parting-unlink-text = Книга останется и здесь, и на остальных устройствах. Новые партии передаваться не будут. Тот же код свяжет их снова.
parting-unlink-confirm = Отвязать
parting-change-code = Сменить код?
parting-change-code-text = Старый код перестанет работать навсегда, а остальные устройства отвяжутся. Книга на них останется, но ничего нового они не получат. Затем свяжите оставшиеся у вас новым кодом.
parting-change-code-confirm = Сменить код

## An earlier program's history

carry = Прежние результаты
carry-note = Итоги и победы из прежней программы
carry-kept = Перенесено: побед — { $won }, поражений — { $lost }, раскладов — { $tables }
carry-open = Перенести…
carry-correct = Исправить…
carry-played = Сыграно партий
carry-won = Выиграно партий
carry-lost = Проиграно партий
carry-streak = Текущая серия побед
carry-bestStreak = Лучшая серия побед
carry-list = Выигранные расклады,
carry-list-note = например 1-3000, 3002 или по одному в строке
carry-file = Открыть файл…
carry-understood = Что удалось прочесть
carry-totals = Выиграно { $won }, проиграно { $lost }, текущая серия — { $streak }, лучшая — { $bestStreak }.
carry-no-tables = Раскладов нет.
carry-tables = { $count ->
    [one] { $count } расклад
    [few] { $count } расклада
   *[many] { $count } раскладов
  }: { $list }{ $isCut ->
    [true] {" "}и другие
   *[false] {""}
  }.
carry-beyond = { $count ->
    [one] { $count } — за пределами 32{"\u00a0"}000: сохранится, но в Тур не войдёт.
   *[other] { $count } — за пределами 32{"\u00a0"}000: сохранятся, но в Тур не войдут.
  }
carry-impossible = Расклад 11982 пропущен: его нельзя выиграть.
carry-left-out-words = Строка { $line } пропущена: в ней не только номера раскладов — { QUOTE($text) }.
carry-left-out-heading = Строка { $line } пропущена: заголовок над ней может означать не победы — { QUOTE($text) }. Если это победы, удалите заголовок.
carry-left-out-count = Строка { $line } пропущена: это может быть число партий — { QUOTE($text) }. Если это расклад, оставьте только номер.
carry-more-skipped = И ещё { $count ->
    [one] { $count } строка
    [few] { $count } строки
   *[many] { $count } строк
  }.
carry-keep = Сохранить
carry-remove-surely = Удалить насовсем
carry-remove = Удалить
grid = Ваша таблица
grid-keep = Взять
grid-keep-row = Взять строку { $number }
grid-column = Столбец { $number }: { QUOTE($text) }
grid-which-tables = В каком столбце номер расклада?
grid-choose = Выбрать…
grid-which-results = В каком столбце указан исход?
grid-all-wins = Нет: везде победы
grid-which-wins = Что из этого означает победу?
grid-which-kinds = Взять строки, где в столбце { QUOTE($text) } стоит
grid-blank = пустая ячейка
grid-any-figure = любая дата или число
grid-as-list = Читать как простой список
grid-unanswered = Ответьте на вопросы под таблицей, чтобы указать выигранные расклады.

## The Tour

tour-of = из { $all } выиграно
tour-note = Выигрывайте расклады по номерам, один за другим. Каждая победа закрашивает клетку этой картины.
milestones = Вехи
milestone-next = Следующая веха — { $next }. Осталось раскладов: { $more }.
milestone-reached = Веха Тура. Выиграно раскладов: { $won }.
tour-won = выиграно { $won }
tour-blocks = Гобелен, по тысячам
tour-hundreds = По сотням
tour-thousands = { $thousands }т
tour-tables = Расклады { $first }–{ $last }
tour-span = { tour-tables }, { tour-won }
tour-square = Расклад { $deal }: { $stitch }.
tour-deal = Раздать
tour-not-yet-won = Ещё не выиграны
tour-losses = { $count ->
    [one] { $count } расклад
    [few] { $count } расклада
   *[many] { $count } раскладов
  }
tour-none-lost = Проигранный расклад ждёт здесь, пока вы его не выиграете.
tour-lost-on = { $date }{ $times ->
    [1] {""}
    [2] , дважды
    [few] , { $times } раза
   *[other] , { $times } раз
  }
tour-more-losses = Показать ещё
stitch-unplayed = Не сыгран
stitch-lost = Проигран
stitch-carried = Перенесён
stitch-won = Выигран
stitch-clean = Чистая победа
stitch-impossible = Не сходится
famous = Знаменитые расклады
famous-617 = Слывёт трудным с 1990-х
famous-1941 = Не сойдётся, если сразу убирать каждую карту в дом
famous-14239 = Все 52 карты уходят в дом разом
famous-11982 = Тот самый, который нельзя выиграть
hopeless = Расклад 11982 нельзя выиграть
hopeless-warning = Из 32{"\u00a0"}000 он такой один, и это доказано. Можете попробовать его как тренировку: она никогда не идёт в счёт.
hopeless-confirm = Открыть как тренировку

## Keys

keys = Клавиши
keycap = { $key ->
    [Enter] Enter
    [Space] Пробел
    [Esc] Esc
    [Shift] Shift
    [Ctrl] Ctrl
    [PgUp] PgUp
    [PgDn] PgDn
    [Home] Home
    [End] End
   *[other] { $key }
  }
key-pile = От карты в фокусе перейти к другой стопке
key-card = Выбрать карту или верхний ряд
key-pick = Взять, затем положить
key-best = Сделать ход из подсказки или отправить выбранную карту на лучшее место
key-put-back = Отпустить
key-notation = Столбец или ячейка. Наберите 52, чтобы пойти из столбца 5 в столбец 2
key-more-piles = Столбцы 9 и 10, ячейки с пятой по восьмую. Если F — ячейка, партию завершает Shift+F
key-home = В дом, как в 2H
key-hint = Подсказка, а затем её план
key-best-move = Показать лучший ход
key-foundation = Взять верхнюю карту из дома
key-rewind = «Отмотать», когда это предложено
key-safe = Убрать в дом все ненужные карты
key-find = Найти карты одного достоинства: L, затем A, цифра от 2 до 9, T, J, Q или K
key-count = После хода в пустой столбец — сколько карт перенести, например 52V3
key-lamp = Лампа «Прогноз»
key-help = Этот список

## Rules

rules-of-game = Правила { game }
rule-deal = Раздача
rule-deal-cells = { $cells ->
    [0] Ячеек нет.
   *[other] У вас { count-cells }.
  }
rule-deal-text = { $game ->
   *[freecell] Все 52 карты лежат в открытую в восьми столбцах. { rule-deal-cells }
    [bakers] Все 52 карты лежат в открытую в восьми столбцах. { rule-deal-cells } От этой игры и произошёл пасьянс FreeCell.
    [eight-off] В восемь столбцов кладут по шесть карт. Последние четыре карты занимают четыре ячейки из восьми.
    [seahaven] В десять столбцов кладут по пять карт. Последние две карты занимают две ячейки из четырёх.
    [forecell] В восемь столбцов кладут по шесть карт. Последние четыре карты занимают все четыре ячейки.
  }
rule-suit-moves = Ходы
rule-suit-moves-text = Последнюю карту столбца можно положить на следующую по старшинству карту той же масти, так что опора у неё только одна. Карта, которой можно в дом, больше никогда не понадобится. Нажмите на карту, и она пойдёт на лучшее место, или перетащите её.
rule-kings = Пустые столбцы
rule-kings-text = В пустой столбец можно положить только короля — одного или с цепочкой.
rule-suit-runs = Цепочки
rule-suit-runs-text = Карты одной масти по убыванию — это цепочка. Её переносят целиком, если хватает места переложить карты по одной: число свободных ячеек плюс один, и каждый пустой столбец, кроме того, куда она идёт, удваивает это число.
rule-short-runs = Цепочки
rule-short-runs-text = Карты, каждая из которых лежит на своей опоре, — это цепочка. Её переносят целиком, если хватает места переложить карты по одной. Наибольшая длина — число свободных ячеек плюс один. Пустые столбцы не помогают: они только для королей.
rule-goal = Цель
rule-goal-text = Уберите все 52 карты в дом: четыре стопки по мастям, от туза до короля.
rule-moves = Ходы
rule-moves-text = Последнюю карту столбца можно положить на следующую по старшинству карту другого цвета. Нажмите на карту, и она пойдёт на лучшее место, или перетащите её.
rule-cells = Свободные ячейки
rule-cells-text = В каждой ячейке может ждать одна любая карта, пока ей не найдётся место.
rule-spaces = Пустые столбцы
rule-spaces-text = В пустой столбец можно положить любую карту или несколько карт, идущих по порядку.
rule-runs = Цепочки
rule-runs-text =
    Карты по убыванию с чередованием цветов — это цепочка. Её переносят целиком, если хватает места переложить карты по одной.
    Наибольшая длина — число свободных ячеек плюс один. Каждый пустой столбец удваивает это число, кроме столбца, куда идёт цепочка.
    Две свободные ячейки: 2 + 1 = 3 карты, как раз для этих 8-7-6. Нет свободных ячеек, один пустой столбец: 1 × 2 = 2 карты. Одна ячейка и два пустых столбца: 2 × 2 × 2 = 8 карт.
rule-finish = Завершение
rule-finish-text = Когда ни одна карта не лежит на младшей, партия выиграна. Кнопка «Завершить» уберёт остальное в дом.
advice = Советы новичку
advice-text =
    Сначала осмотритесь. Заметьте, где тузы и двойки, и подумайте, как до них добраться.
    { $cells ->
        [0] Без ячеек карту можно положить только на другую карту или в пустой столбец. Просчитайте ходы заранее.
       *[other] Берегите свободные ячейки. Прежде чем занять ячейку, подумайте, как карта из неё выйдет.
      }
    { $onlyKingsFill ->
        [true] Пустой столбец бесполезен, если для него нет короля. Найдите королей, которые закрывают младшие карты, и освободите столбец для одного из них.
       *[false] Старайтесь освободить столбец и положить туда старшую карту, на которую лягут другие.
      }
    { $buildsBySuit ->
        [true] Длинную цепочку потом трудно перенести. Не собирайте её поверх младшей карты той же масти.
       *[false] Не спешите убирать в дом одну масть. На её младшие карты ещё могут лечь другие.
      }
    Любой розданный расклад можно выиграть, а отменять ходы можно сколько угодно.
    Не видите хода? «Подсказка» покажет тот, что ведёт к победе. Лампа «Прогноз» скажет, можно ли ещё выиграть, а кнопка «Отмотать» вернёт туда, где было можно.
rules-guide = Сыграть учебную партию
summary-habit = Опасная привычка: «{ $habit }».
summary-side = Вариант, который вы отменили, вёл к проигрышу.
point-when = { $isOne ->
    [true] На ходу { $first }
   *[false] На ходах { $first }–{ $last }
  }
summary-slide = { point-when } шансы, по оценке, упали с { $high } до { $low }.
point = Переломный момент
point-looking = Ищем переломный момент…
point-side = Это вариант, который вы отменили.
point-slim = Найти выигрыш было уже очень трудно.
point-cells = { $cells ->
    [one] { $cells } ячейку
    [few] { $cells } ячейки
   *[many] { $cells } ячеек
  }
point-spaces = { $spaces ->
    [one] { $spaces } пустой столбец
    [few] { $spaces } пустых столбца
   *[many] { $spaces } пустых столбцов
  }
point-card = { CARD($card, case: "acc") }
point-many-cards = { $cards ->
    [one] { $cards } карту
    [few] { $cards } карты
   *[many] { $cards } карт
  }
point-spent = { point-when } вы потратили { $room }.
point-unspent = { point-when } вы не потратили места.
point-only-freed = { point-when } вы освободили { $cards }.
point-freed = Это освободило { $cards }.
point-freed-none = Это не открыло путь в дом ни одной карте.
point-gained = Это дало { $room }.
point-back-all = Место вернулось после хода { $step }.
point-back-some = Потом вернулась лишь часть этого места.
point-back-none = Столько места у вас больше не было.
point-lost = После хода { $step } выиграть было уже нельзя.
point-still-open = Когда вы сдались, выиграть было ещё можно.
point-left = Партию ещё можно было выиграть
point-left-detail = Партия сдана здесь, хотя победа была возможна. Шансы, по оценке, составляли { $chance }.
point-played = Как вы сыграли
point-leave = Посмотреть ходы
reason-covered-place = { CAP(CARD($card)) } закрывает { CARD($parent, case: "acc") } — место, нужное для { CARD($child, case: "gen") }.
reason-removed-place = { CAP(CARD($parent)) } уходит из столбца, а это было место для { CARD($child, case: "gen") }.
reason-parked = { CAP(CARD($card)) } уходит в ячейку, хотя ложится на { CARD($parent, case: "acc") }.
reason-place-near = { CAP(CARD($card)) } занимает { $isCell ->
    [true] ячейку
   *[false] пустой столбец
  }, хотя можно было открыть опору — { CARD($parent, case: "acc") }.
reason-needless = Трогать { CARD($card, case: "acc") } было ещё не нужно, а ячейка осталась занятой.
reason-too-long = { CAP(CARD($card)) } делает цепочку от { CARD($other, case: "gen") } слишком длинной: карт в ней { $count }, а перенести можно { $limit }.
reason-pinned = { CAP(CARD($card)) } ложится на { CARD($other, case: "acc") }, а эту карту нужно было сперва убрать.
reason-overlooked = { CAP(CARD($card, case: "acc")) } можно было положить на { CARD($parent, case: "acc") }, не тратя места.
reason-last-cell = Последнюю ячейку занимает { CARD($card) }. Если положить туда { CARD($other, case: "acc") }, удастся освободить { $cards }.
reason-last-space = Пустой столбец занимает { CARD($card) }. Если положить туда { CARD($other, case: "acc") }, удастся освободить { $cards }.
reason-other-space = Пустой столбец занимает { CARD($card) }, а сначала он был нужен для { CARD($other, case: "gen") }.
reason-buried = { CAP(CARD($card)) } идёт в дом следующей картой, а теперь лежит под { $count ->
    [one] { $count } картой
    [few] { $count } картами
   *[many] { $count } картами
  }.
reason-undug = До { CARD($card, case: "gen") } { $count ->
    [one] оставалась { $count } карта
    [few] оставалось { $count } карты
   *[many] оставалось { $count } карт
  }, а места уже не хватало.
reason-rushed = { CAP(CARD($card)) } уходит в дом, хотя для { CARD($child, case: "gen") } нет другой опоры.
reason-stranded = Вернуть { $cards } из ячеек было некуда.
reason-chased = С этим можно было подождать: { CARD($card) } уходит в дом, а { CARD($next) } лежит глубоко (карт сверху: { $count }).
reason-plugged = { $isKing ->
    [true] { CAP(CARD($card)) } навсегда занимает пустой столбец, а сверху так ничего и не легло.
   *[false] { CAP(CARD($card)) } занимает пустой столбец. Сверху ничего не легло, а переложить эту карту было некуда.
  }
reason-missed-cards = Другие ходы освободили бы { $cards }.
reason-missed-column = Столбец, где лежит { CARD($card) }, можно было освободить.
reason-way-out = Открыв { CARD($parent, case: "acc") }, можно было вывести { CARD($card, case: "acc") } из ячейки.
reason-take-back = Можно было вернуть из дома { CARD($card, case: "acc") } как опору для { CARD($child, case: "gen") }.
reason-better-dig = Лучше было копать до { CARD($card, case: "gen") }: место можно было найти { $isAll ->
    [true] для всех
   *[false] для большинства
  } карт сверху.
praise = Хорошая игра
praise-narrow = Вы вышли из трудного положения. { $isDeal ->
    [true] В начале
   *[false] После хода { $first }
  } шансы, по оценке, были всего { $low }, а к ходу { $last } стали { $high }.
better-plan = План получше
aim-column = Он освобождает { $count ->
    [one] { $count } столбец
    [few] { $count } столбца
   *[many] { $count } столбцов
  }.
aim-column-for = Он освобождает столбец для { CARD($card, case: "gen") }.
aim-frees = Он освобождает { $cards }.
aim-unparks = Он выводит { $cards } из ячеек.
plan-stays-hard = Доказано, что так выигрыш сохраняется, но расклад остаётся трудным.
balance-change = { $before } → { $after }
balance-played = Ваши ходы
balance-plan = Этот план
balance-cells = Свободные ячейки
balance-spaces = Пустые столбцы
balance-freed = Освобождено карт
balance-chances = Оценка шансов
chance-heard = { balance-chances }: { $chance }.
trial = Повтор
trial-begin = Переиграть отсюда
trial-restart = Ещё попытка
trial-leave = Назад к разбору
trial-task = Играйте, пока опасность не минует
trial-aim = Доведите шкалу до флажка. По пути она может и снижаться.
trial-headway = Шансы хорошие. Удержите их, пока ещё одна карта не сможет без риска уйти в дом.
trial-spent = Вы потратили { $room }.
trial-unspent = Места это не отняло.
trial-passed = Опасность миновала
trial-passed-detail = Вы пришли к доказанной победе, которую при внимательной игре упускают редко.
trial-last-time = В тот раз { $chance }
trial-safe-at = Надёжно с { $chance }

## From another app

set-up = Из другой программы
set-up-note = Снимок экрана, свои карты или ссылка
set-up-headline = Застряли в другой игре?
set-up-promise = Перенесите карты сюда и узнайте, можно ли выиграть и как.
set-up-ends-run = Ваш подъём продолжается. Если перенести сюда карты своей ступени, это зачтётся как помощь, и он закончится.
set-up-or = или
set-up-by-hand = Ввести карты вручную
set-up-resume = Вернуться к введённым картам
set-up-afresh = Стереть их и начать заново
set-up-paste = Вставить текст или ссылку
set-up-leave = Закрыть позицию
set-up-game = Игра
set-up-cells = Ячейки
set-up-entering = Введите карты
set-up-left = { $cards ->
    [0] Все карты на столе
    [one] Осталась { $cards } карта
    [few] Осталось { $cards } карты
   *[many] Осталось { $cards } карт
  }
set-up-left-out = Невведённые карты уже в доме.
set-up-complete = Нажмите «Готово» или исправьте карту.
set-up-keys = Или набирайте достоинство и масть: 8s, 10h, qd. Валет, дама, король, туз — J, Q, K, A. Трефы, бубны, червы, пики — C, D, H, S. Enter ведёт к следующему столбцу, Ctrl+Enter завершает ввод.
set-up-deck = Колода
set-up-spent-key = { CARD($card) }, уже на столе
set-up-gap = { CAP(PILE($pile)) }, карта { $number }.
set-up-cell-gap = { CAP(PILE($pile)) }.
set-up-lane = Добавить в { PILE($pile, case: "acc") }
set-up-spent = { CAP(CARD($card)) } уже в { PILE($pile, case: "loc") }.
set-up-taken = { CAP(CARD($card)) } снова в колоде.
set-up-missing = Не хватает { CARD($card, case: "gen") }, а { CARD($lower) } на столе.
set-up-nothing = На столе пока нет карт.
set-up-back = Убрать карту
set-up-next-column = Следующий столбец
set-up-next-cell = Следующая ячейка
set-up-previous-column = Предыдущий столбец
set-up-done = Готово
set-up-checking = Проверьте карты
set-up-clear = Остальные карты ({ $cards }) распознаны.
set-up-which = Какая это карта?
set-up-twice = { CAP(CARD($card)) } не может лежать ещё и здесь.
set-up-unseen = Не видно { CARD($card, case: "gen") }. Эта карта в ячейке?
set-up-in-cell = Да, в ячейке
set-up-elsewhere = Нет, положу вручную
set-up-cut-out = С вашего снимка
set-up-whole-picture = Весь снимок
set-up-likeliest = Скорее всего
set-up-another = Это другая карта
set-up-no-card = Там нет карты
set-up-undo-answer = Изменить последний ответ
set-up-deal = Это расклад { $deal }.
set-up-deal-note = В Windows у него тот же номер.
set-up-winnable = { $isNumbered ->
    [true] Его
   *[false] Эту позицию
  } можно выиграть за { count-moves }.
set-up-lost = { $isNumbered ->
    [true] Его
   *[false] Эту позицию
  } выиграть нельзя.
set-up-lost-note = Это доказано для этих карт и этих правил.
set-up-lost-advice = Отмените несколько ходов в другой программе и перенесите карты снова.
set-up-unknown = Компьютер не уверен, можно ли это выиграть.
set-up-thinking = Ещё думаю…
set-up-solver-error = Компьютер остановился из-за ошибки в игре.
set-up-take-back-proved = Для победы нужно вернуть карту из дома, а другая программа может этого не позволять.
set-up-take-back-this = В этом решении карта возвращается из дома, а другая программа может этого не позволять. Решения без возврата компьютер не нашёл.
set-up-solution = Решение по шагам
set-up-correct = Исправить карту
set-up-to-verdict = Закрыть решение
set-up-next-move = Дальше
set-up-progress = Шаг { $step } из { $steps }
set-up-step = { CAP(PILE($from)) }: { move }.
set-up-followers = Затем в дом: { $cards }.
set-up-by-itself = Другая программа может сделать это сама.
screenshot-choose = Выбрать снимок экрана
screenshot-another = Другой снимок
screenshot-private = Снимок не покидает это устройство.
screenshot-paste = Его можно также вставить или перетащить сюда.
screenshot-working = Распознаю карты…
screenshot-no-table = На этом изображении не нашлось расклада FreeCell. Возьмите снимок, где видны все столбцы, или введите карты вручную.
screenshot-no-picture = Файл повреждён, или этот браузер не открывает такие изображения. PNG и JPEG подходят всегда.
screenshot-too-large = Изображение слишком большое. Предел — { $megabytes } МБ и { $megapixels } Мп.
screenshot-unfetched = Распознавание не запустилось. Проверьте связь и попробуйте снова или введите карты вручную.
screenshot-help = Как сделать снимок экрана?
screenshot-help-whole = Стол должен быть виден целиком, без меню поверх карт. Фотография экрана не подойдёт.
screenshot-help-iphone = iPhone или iPad: нажмите боковую или верхнюю кнопку вместе с кнопкой увеличения громкости или с кнопкой «Домой», если она есть.
screenshot-help-android = Android: нажмите одновременно кнопки питания и уменьшения громкости.
screenshot-help-windows = Windows: нажмите Print Screen или Windows+Shift+S, затем вставьте сюда.
screenshot-help-mac = Mac: нажмите Shift+Command+3. Снимок появится на рабочем столе.
screenshot-help-ways = Снимок можно выбрать, вставить или перетащить сюда. На Android им можно также поделиться с установленной игрой.
