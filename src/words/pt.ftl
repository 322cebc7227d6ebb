### Golden Thread FreeCell in Brazilian Portuguese. The player is “você”.
###
### Glossary / Glossário
### cell = célula (free cell = célula livre); foundation = base; column = coluna; run = sequência
### table, deal = mesa; to deal = dar as cartas; a game played = partida; move = jogada
### home = a base (to go home = ir para a base); parent = apoio; space = vaga, coluna vazia
### clean win = vitória limpa; par = meta; goal = objetivo; streak = série; practice = treino
### puzzle = enigma; challenge = desafio; rating = pontuação; the Tour = a Jornada
### solver = solucionador; coach = treinador; outlook = previsão; bookmark = marcador
### club book = livro do clube; evening table = mesa da noite; backup = cópia de segurança
### Hint = Dica; Undo = Desfazer; Redo = Refazer; Rewind = Recuar; Restart = Reiniciar; Finish = Concluir
###
### CARD has the cases "o" (o rei, a dama) and "do" (do rei, da dama). PILE has "a" and "da".

## The language

language-name = Português (Brasil)
language-tag = pt-BR
sentence-gap = {" "}
list-gap = ,{" "}
first-of-month = 1º

## Names

card = { $case ->
    [o] { card-article }{" "}
   *[nom] {""}
  }{ $rank ->
    [1] ás
    [2] dois
    [3] três
    [4] quatro
    [5] cinco
    [6] seis
    [7] sete
    [8] oito
    [9] nove
    [10] dez
    [11] valete
    [12] dama
   *[13] rei
  } de { suit }
card-article = { $rank ->
    [12] a
   *[other] o
  }
card-ending = { RANK($card) ->
    [12] a
   *[other] o
  }
suit = { $suit ->
    [0] paus
    [1] ouros
    [2] copas
   *[3] espadas
  }
pile = { $case ->
    [a] a{" "}
    [da] da{" "}
   *[nom] {""}
  }{ $pile ->
    [column] coluna { $name }
    [cell] célula { $name }
   *[foundation] base de { suit }
  }
quoted = “{ $text }”
count-moves = { $moves ->
    [0] { $moves } jogadas
    [one] { $moves } jogada
   *[other] { $moves } jogadas
  }
count-games = { $games ->
    [0] { $games } partidas
    [one] { $games } partida
   *[other] { $games } partidas
  }
count-cards = { $cards ->
    [0] { $cards } cartas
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
    [0] nenhuma célula
    [one] { $cells } célula
   *[other] { $cells } células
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
        [freecell] { $cells } { $cells ->
            [1] célula
           *[other] células
          }
       *[other] { short-game } { $cells } cél.
      }
  }

table-variant = { $name } { $deal }
table-classic = Mesa { $deal }
table-easy = Fácil { $deal }
table-hard = Difícil { $deal }
table-evening = Noite { $date }
table-shuffle = Sorteio
table-board = Sua mesa

kind-classic = Clássica
kind-easy = Fácil
kind-hard = Difícil
kind-evening = Noite
kind-shuffle = Sorteio
kind-all = Todas
grade-easy = Fácil
grade-medium = Média
grade-tough = Puxada
grade-expert = Mestre
grade-lesson = Lição
grades = Nível e meta
grades-text = O nível diz com que frequência jogadores simulados ganham a mesa. Todas têm solução, com as mesmas regras.
grades-easy = Um iniciante costuma ganhar
grades-medium = A mesa comum, que exige pensar um pouco
grades-tough = É preciso um plano
grades-expert = O décimo mais difícil das mesas
grades-par = A meta é o número de jogadas de uma vitória curta do computador. Poucos a alcançam, e a vitória conta por mais que demore.
par = meta{"\u00a0"}{ $par }

## The table

game-name = Golden Thread FreeCell
club-name = Golden Thread
game-short-name = FreeCell
game-description = O FreeCell em que toda mesa tem solução e toda dica leva à vitória.
start-needs-script = O FreeCell precisa de JavaScript.
start-old = Este navegador é antigo demais para o jogo. É preciso ter Safari 16.4, Chrome ou Edge 111, Firefox 115 ou uma versão mais nova.
start-unfetched = Não foi possível carregar parte do jogo. Confira a conexão e tente de novo. Suas partidas estão a salvo.
start-slow = O jogo está demorando, mas continua tentando carregar.
screens-coming = Carregando a tela…
start-failed = Não foi possível montar a mesa, por uma falha do jogo. Suas partidas estão a salvo.
inlay-motto = { $game ->
   *[freecell] FREECELL
    [bakers] BAKER’S GAME
    [eight-off] EIGHT OFF
    [seahaven] SEAHAVEN TOWERS
    [forecell] FORECELL
  }
inlay-reminder = { $onlyKingsFill ->
    [true]
      Decrescente, por naipe.
      Nas vagas, só reis.
   *[false] Decrescente, por naipe.
  }
inlay-cells = CÉLULAS LIVRES
inlay-foundations = BASES

control-menu = Menu
control-new = Novo jogo
control-restart = Reiniciar
control-hint = Dica
control-undo = Desfazer
control-redo = Refazer
control-resume = Retomar
control-stop = Parar
control-clear = Limpar seleção
control-instead = Jogar a { $deal }
control-finish = Concluir
control-rewind = Recuar
control-one-card = Só uma carta
welcome-guide = Primeira vez?
welcome-guide-note = Aprenda em uma partida
veteran = Joga há anos?
welcome-veteran-note = Deixe do seu jeito
control-rules = As regras
control-leave-guide = Sair do guia
control-show = Ver a solução
control-retry = Tentar de novo
control-update = Atualizar
control-backup = Retomar cópia
control-table-only = Jogar a mesa
control-answer = Enviar resposta
control-lesson = Analisar partida
control-learn = Saiba mais
control-skip = Pular
control-again = Repetir
control-next = Próximo
control-solution = Solução
control-play-out = Jogar até o fim
control-with-key = { $label } ({ $key })

plate-pause = Pausar
plate-choose = { $table }. Escolha outra mesa pelo número
plate-estimate = nível aprox. { $rating }
plate-private = Privado
plate-moves = { $moves ->
    [0] jogadas
    [one] jogada
   *[other] jogadas
  }

lamp-title = Mostra se ainda dá para ganhar nesta posição (O)
lamp-label = Previsão: { $light }
light-off = Previsão
light-winnable = Tem jeito
light-lost = Sem saída
light-unknown = Incerta
light-thinking = Pensando
light-won = Vitória
light-error = Erro

## What a screen reader hears of the cards

twin-cards = Cartas. As setas escolhem uma carta. Enter pega a carta, e Enter de novo a coloca.
twin-pile = { $isFoundation ->
    [true] Base de { suit }
   *[false] { CAP(PILE($pile)) }
  }
twin-pile-with-cards = { twin-pile }: { $cards }
twin-target = { $isTarget ->
    [true] , jogada permitida
   *[false] {""}
  }
twin-empty = Vazia{ twin-target }
twin-card = { CAP(CARD($card)) }{ $isFrozen ->
    [true] , nunca poderá se mover
   *[false] {""}
  }{ twin-target }
twin-face-down = Virada para baixo

## Why a move is refused

refusal-none-safe = Por enquanto, nenhuma carta pode ir para a base sem risco.
refusal-by-hand-only = No enigma toda jogada conta, então é você quem leva cada carta à base.
refusal-on-ladder = Na Escada não há ajuda. Só um escorregão do dedo pode ser desfeito, e só na hora.
refusal-puzzle-over = Não há mais jogadas a fazer neste enigma.
refusal-no-free-cell = Não há célula livre.
refusal-empty = { CAP(PILE($pile, case: "a")) } está vazia.
refusal-not-a-king = Só um rei pode ocupar uma coluna vazia.
refusal-no-such-pile = Esta mesa não tem { PILE($pile) }.
refusal-cell-taken = { CAP(PILE($pile, case: "a")) } está ocupada.
refusal-buried = { CAP(CARD($card, case: "o")) } está cobert{ card-ending }.
refusal-same-pile = { CAP(CARD($card, case: "o")) } já está aí.
refusal-not-next = { CAP(CARD($card, case: "o")) } ainda não pode ir para a base.
refusal-one-at-a-time = Células e bases recebem uma carta por vez.
refusal-nowhere = { CAP(CARD($card, case: "o")) } não tem para onde ir.
refusal-no-fit = { CAP(CARD($card, case: "o")) } não pode ficar sobre { CARD($parent, case: "o") }{ $buildsBySuit ->
    [true] : as colunas descem por naipe
   *[false] {""}
  }.
refusal-too-few = { CAP(PILE($pile, case: "a")) } não tem { count-cards }.
refusal-too-long = Agora só dá para levar { $limit ->
    [1] { $limit } carta
   *[other] { $limit } cartas
  } para lá, e essa sequência tem { $length }.
refusal-rule-no-fit = Nas colunas, a ordem é decrescente, alternando as cores.
refusal-rule-buried = Mova antes as cartas que estão por cima.
refusal-rule-not-next = Cada naipe vai em ordem, a partir do ás.
refusal-rule-too-long = Com mais células livres, dá para mover mais.

## The status line

status-dealt = { $table }{ $moves ->
    [0] : pode começar
   *[other] , depois de { count-moves }
  }{ $isPrivate ->
    [true] , no modo privado
   *[false] {""}
  }.
status-practice = É só treino.
status-evening-won = Você já ganhou esta mesa, e a vitória fica. Esta tentativa conta como outra partida.
status-left-guide = Pode continuar. Esta mesa é treino e não conta no livro.
status-welcome = Leve todas as cartas às bases, do ás ao rei. Toque numa carta ou arraste-a.
status-keys = As setas escolhem a carta, Enter pega e “?” mostra as teclas.
status-redo-plays = Use Refazer para ver as jogadas.
status-put-aside = { $table } ficou para depois. Dá para retomar pelo menu.
status-resumed = De volta à partida: { $table }.
status-restarted = De volta ao início. Refazer repete suas jogadas.
status-puzzle-restarted = De volta ao início.
status-retried = Nova tentativa: { $table }. O resultado anterior continua valendo.
status-put-back = De volta ao lugar.
status-slip = Desfeito. Um escorregão do dedo não conta como ajuda.
status-bookmarked = Marcador colocado.
status-unmarked = Marcador removido.
status-jumped = De volta ao marcador.
status-paused = Em pausa.
status-play-on = Pode continuar.
status-update = Há uma nova versão do jogo.
status-ready = Já dá para concluir.
status-lamp-lost = Previsão: sem saída.
status-all-home = Todas as cartas estão nas bases.
status-won = Você ganhou em { $time }, com { count-moves }.
status-storage-failed = O armazenamento deste navegador está cheio ou bloqueado, e as partidas podem não ser salvas. Você pode continuar jogando.
status-caught-up = Esta partida avançou em outra aba ou num arquivo importado, e a mesa foi atualizada.
status-ended-elsewhere = { $outcome ->
    [won] Esta partida foi ganha em outra aba ou em outro aparelho. O resultado está no livro.
   *[lost] Esta partida foi abandonada em outra aba ou em outro aparelho. O resultado está no livro, e Reiniciar começa uma nova tentativa.
  }
status-carried-on = { $form ->
    [phone] Partida retomada do seu celular
    [tablet] Partida retomada do seu tablet
   *[desktop] Partida retomada do seu computador
  }
status-carried-on-named = Partida retomada de { QUOTE($name) }
status-game-waiting = Uma partida de outro aparelho espera em “{ menu-aside }”
status-sync-asking = Seu livro foi apagado em outro aparelho. Aqui ele continua inteiro.
status-sync-closed = O código mudou, e este aparelho não está mais vinculado. O livro continua aqui.
status-sync-full = Este site não tem espaço para mais partidas suas. Aqui elas estão seguras.
status-erased = { $isPrivate ->
    [true] As partidas desta visita foram apagadas. O livro do clube guardado neste navegador continua como estava.
   *[false] O livro do clube foi apagado.
  }

run = { CARD($card) }{ $others ->
    [0] {""}
   *[other] {" "}e mais { $others }
  }
turn = { $place ->
    [home] { CARD($card) } para a base
    [parent] { run } para { PILE($to, case: "a") }, sobre { CARD($parent, case: "o") }
   *[pile] { run } para { PILE($to, case: "a") }
  }{ $followers ->
    [0] {""}
    [one] , e mais { $followers } carta para a base
   *[other] , e mais { $followers } cartas para a base
  }
status-moved = { CAP(turn) }.
status-redone = Refeito: { turn }.
status-undone = Desfeito: { $moves ->
    [1] { CARD($card) } de volta para { PILE($from, case: "a") }
   *[other] { count-moves }
  }.

place-foundation = base
place-cell = célula
status-held = { CAP(run) } na mão. Pode ir para: { $places }.
status-held-stuck = { CAP(run) } na mão. Não tem para onde ir.
status-typed = { CAP(PILE($from, case: "da")) } para { $places }?
status-typed-stuck = Nada pode sair { PILE($from, case: "da") }.

find-which-rank = Qual valor? Digite A, 2 a 9, T, J, Q ou K.
find-card = { CAP(CARD($card)) }: { $isHome ->
    [true] base
   *[false] { PILE($pile) }
  }.

report-lost-deal = Está provado que a mesa { $deal } não tem solução{ $cells ->
    [3] {" "}com três células
   *[other] {""}
  }, por isso ela nunca sai. A próxima é a { $next }.
report-lost-variant = { $table }: está provado que essa mesa não tem solução, por isso ela nunca sai. Tente { $next }.
report-hopeless = Está provado que esta mesa não tem solução. É só treino e não conta.
report-ended-before = { $outcome ->
    [won] Essa partida já foi ganha, e o resultado está no livro.
   *[lost] Essa partida já foi abandonada, e o resultado está no livro.
  }
report-unchecked = O solucionador não conseguiu conferir se esta mesa tem solução.
report-take-back = Só dá para ganhar esta mesa trazendo uma carta de volta da base. As listas que proíbem isso a dão como impossível.
report-unopened = Não foi possível abrir por causa de uma falha do jogo. Suas partidas continuam como estavam.
report-no-game = Essa partida não está no livro deste navegador.
report-screens-failed = Não foi possível carregar essa parte do jogo. Confira a conexão e tente de novo.

## The coach

with-run = { $isRun ->
    [true] , com a sequência,
   *[false] {""}
  }
move = { CARD($card) }{ with-run } { $place ->
    [home] para a base
    [parent] sobre { CARD($parent, case: "o") }
   *[pile] para { PILE($to, case: "a") }
  }

hint = Dica: { move }.
hint-next = A seguir: { move }.
hint-at-stake = Pare antes do fim, ou conta como derrota.
hint-looking = Procurando uma dica…
hint-unsure = O solucionador não tem certeza sobre esta posição.
hint-promising = Não há certeza de que dê para ganhar. A jogada mais promissora: { move }.
solver-silent = O solucionador não iniciou, por isso não tem certeza sobre esta posição. Use Dica para tentar de novo.
solver-error = O solucionador deu erro, por uma falha do jogo. Você pode continuar jogando e usar Dica para tentar de novo.

solver-awaited = O solucionador não iniciou, por isso não sabe dizer. Tentando de novo.

goal-card = { $moves ->
    [1] {""}
   *[other] Objetivo: { CARD($card, case: "o") } na base em { count-moves }.
  }
goal-far = Vai compensar mais adiante.
goal-column = { $moves ->
    [1] Isso esvazia uma coluna.
   *[other] Objetivo: uma coluna vazia em { count-moves }.
  }
goal-cell = { $moves ->
    [1] Isso libera uma célula.
   *[other] Objetivo: liberar uma célula em { count-moves }.
  }
plan-card = Plano: { CARD($card) } na base
plan-column = Plano: esvaziar uma coluna
plan-cell = Plano: liberar uma célula
plan-length = { count-moves }
plan-heard = { $title }.
plan-move = { $number }: { move }.
role-goes-home = Cumpre o objetivo.
role-empties = Esvazia a coluna.
role-frees-cell = Libera uma célula.
role-comes-back = Volta da base.
role-makes-place = Abre lugar para { CARD($card, case: "o") }.
role-uncovers = Libera { CARD($card, case: "o") }.
role-uncovers-place = Libera { CARD($card, case: "o") } para { CARD($child, case: "o") }.
role-digs = Vai buscar { CARD($card, case: "o") }.
role-frees = Libera { $cards }.
role-lets-follow = Deixa { CARD($card, case: "o") } ir em seguida.

to-cell = célula
to-home = base
to-space = vaga
to-others = +{ $others }

loss-stuck = Não resta nenhuma jogada permitida.
loss-proved = Esta posição está perdida: não dá para ganhar.
loss-card = { $isAfterMove ->
    [true] Depois disso, { CARD($card, case: "o") }
   *[false] { CAP(CARD($card, case: "o")) }
  } nunca poderá { $isTrapped ->
    [true] ser liberad{ card-ending }
   *[false] chegar à base
  }.
loss-trap = Está sob { CARD($trap, case: "o") }, que nunca poderá se mover.
loss-never-uncovered = Nenhuma jogada consegue liberar essa carta.
loss-too-late = Essa carta nunca fica livre depois que { CARD($before, case: "o") } chega à base.
loss-no-room = { $lacks ->
    [cell] Nunca será possível liberar uma célula.
    [column] Nunca será possível esvaziar uma coluna.
   *[both] Nunca será possível esvaziar uma célula nem uma coluna.
  }
loss-none-home = Daqui em diante, nenhuma carta poderá ir para a base.
loss-reach = No melhor dos casos, as bases chegam até { $cards }.
loss-reach-card = { CARD($card, case: "o") }
loss-frozen = Nunca mais sai do lugar
harm-last-cell = A jogada ocupa a última célula livre.
harm-one-cell-left = A jogada deixa só uma célula livre.
harm-last-space = A jogada ocupa a última coluna vazia.
harm-buries = A jogada enterra ainda mais { CARD($card, case: "o") }.
harm-covers = A jogada cobre { CARD($card, case: "o") }, um apoio para { CARD($trap, case: "o") }.
harm-removes = A jogada tira { CARD($card, case: "o") }, um apoio para { CARD($trap, case: "o") }.
loss-go-back = Use Recuar, Desfazer ou Reiniciar.
loss-ladder = A subida termina aqui. Desista, e o treinador mostra o porquê.
loss-deal-again = Comece um novo jogo.

rewind-looking = Procurando a jogada que custou a partida…
rewind-found = De volta à última posição em que dá para ganhar. O erro foi: { move }.
rewind-fatal = { CAP(move) }: essa jogada custaria a partida.
rewind-saving = { $moves ->
    [one] Esta ganha
   *[other] Estas ganham
  }
rewind-saving-heard = { rewind-saving }: { $list }.
rewind-proved = De volta à última posição em que está provado que dá para ganhar. O solucionador não tem certeza sobre as jogadas logo depois dela.
rewind-never = De volta ao início. Esta mesa nunca teve solução.
rewind-unsure = De volta ao início. O solucionador não tem certeza de que dê para ganhar.

## The guided game

lesson-count = { $step } de { $steps }.
lesson-by-key = Shift+Enter faz a jogada.
lesson-goal = O objetivo é levar todas as cartas às bases, do ás ao rei. Toque ou clique no ás de espadas.
lesson-build-up = Cada naipe sobe em ordem, então agora é a vez do dois de espadas. Toque nele.
lesson-build-down = Nas colunas, a ordem é decrescente, alternando as cores. Toque no nove vermelho ou arraste-o até o dez preto.
lesson-cell = Cada célula livre guarda uma carta qualquer. Ponha o seis de copas numa delas, para chegar ao quatro que está atrás.
lesson-pair = Agora ponha o dois de ouros sobre o três de paus.
lesson-run = Cartas em ordem formam uma sequência e andam juntas. Toque no três de paus para levar as duas até o quatro.
lesson-queen = Agora, esvazie uma coluna inteira. Comece pondo a dama de ouros sobre o rei.
lesson-jack = O valete de espadas vai sobre a dama.
lesson-full-cells = O oito de ouros não tem um nove preto onde ficar, então vai para uma célula. Com células ocupadas, você move menos cartas em ordem de uma só vez.
lesson-clear = Ponha o valete de copas sobre a dama de espadas, e a coluna fica vazia.
lesson-space = Uma coluna vazia aceita qualquer carta ou sequência, e vale mais que uma célula. Leve para lá o rei de paus, com a sequência dele.
lesson-farewell = Você já viu todos os tipos de jogada. Agora busque os outros ases. A Dica mostra um caminho, e Desfazer volta uma jogada.
lesson-own-way = Você achou seu próprio caminho, e o fio dourado segue daqui.
lesson-way-back = Desfazer retoma o guia.
lesson-own-farewell = Você pegou o jeito. Agora busque os ases e complete cada naipe. A Dica mostra um caminho, e Desfazer volta uma jogada.

## Review

review = Análise
review-note = Suas jogadas, com o treinador
review-warning = Antes do fim da partida, conta como ajuda
review-slider = Jogada
review-back = Voltar uma jogada
review-forward = Avançar uma jogada
review-play = Reproduzir
review-pause = Pausar
review-play-on = Jogar daqui
review-close = Fechar a análise
review-first = Ir para o início
review-last = Ir para o fim
review-next-key = Próxima jogada-chave
review-previous-key = Jogada-chave anterior
review-expand = Ver todas as jogadas
review-start = O início.
review-step = Jogada { $step } de { $steps }. { CAP(move) }.
review-side-step = Jogada { $step }, fora do caminho da partida. { CAP(move) }.
review-next = A seguir: { move }.
review-place = { $step } de { $steps }
review-thinking = Pensando…
review-to-win = { $moves ->
    [0] Todas as cartas estão nas bases.
   *[other] Dá para ganhar com mais { count-moves }.
  }
review-winnable = Ainda dá para ganhar.
review-lost = Sem saída.
review-safety = { $isSure ->
    [true] {""}
   *[false] {"Pelo menos "}
  }{ $wins } de { count-moves } { $wins ->
    [1] mantém
   *[other] mantêm
  } a vitória.
review-best = Melhor jogada conhecida: { move }.
review-fatal = A jogada { $step } custou a partida.
review-only = A jogada { $step } era a única que mantinha a vitória.
review-costly = A jogada { $step } alongou em { $cost } a vitória mais curta conhecida.
preview-winnable = { CAP(move) }: mantém a vitória.
preview-wins-in = { CAP(move) }: ganha em { $moves }.
preview-lost = { CAP(move) }: perde.
preview-unknown = { CAP(move) }: o solucionador não tem certeza.
preview-thinking = { CAP(move) }: pensando…

graph = Gráfico
graph-chances = Chances
graph-chances-note = uma estimativa
graph-proved-lost = Derrota comprovada
graph-stretch = { $isOne ->
    [true] Jogada { $first }
   *[false] Jogadas { $first } a { $last }
  }
bar-summary = Resumo
bar-bookmarks = Marcas
bar-share = Enviar
bar-moves = Jogadas
bar-back = Voltar
bar-forward = Avançar
graph-safety = Segurança
graph-safety-note = Proporção de jogadas que ainda ganhavam
graph-length = Jogadas até ganhar
graph-length-note = A vitória mais curta conhecida
graph-deal = Início
graph-lost = Sem saída

moves = Suas jogadas
moves-row = Jogada { $step }: { move }.
moves-earlier = Jogadas anteriores
moves-later = Jogadas seguintes
moves-seconds = { $seconds } s
moves-took = Levou { count-seconds }.
count-seconds = { $seconds ->
    [0] { $seconds } segundos
    [one] { $seconds } segundo
   *[other] { $seconds } segundos
  }
moves-undone = Feitas e desfeitas
moves-tried = Testadas aqui
mark-fatal = Jogada fatal
mark-only = Única saída
mark-costly = Custou { $cost }
mark-bookmark = Marcador

options = Jogadas possíveis
options-count = { $wins } de { $moves } { $wins ->
    [1] ganha
   *[other] ganham
  }
options-none = Não resta nenhuma jogada permitida.
option-wins-in = ganha em { $moves }
option-winnable = ganha
option-lost = perde
option-unknown = incerta
option-thinking = pensando

summary = Resumo
summary-working = Analisando a partida…
summary-unknown = Sem o solucionador, não se sabe onde esta partida foi decidida.
turning-untouched = Nenhuma jogada foi feita.
turning-never = Esta mesa não tinha solução desde o início.
turning-unsure = O solucionador não tem certeza de onde esta partida foi decidida.
turning-fatal = A partida foi decidida na jogada { $step }, quando { $wins } de { count-moves } ainda { $wins ->
    [1] ganhava
   *[other] ganhavam
  }.
turning-narrow = O maior aperto foi na jogada { $step }, quando { $wins } de { count-moves } { $wins ->
    [1] mantinha
   *[other] mantinham
  } a vitória.
turning-safe = A vitória nunca correu perigo: todas as jogadas possíveis a mantinham.
summary-decided = Depois da jogada { $step }, era só levar as cartas às bases.
summary-open = Ainda dá para ganhar a partida.
habit-stranding-advice = Antes de cavar, conte as cartas no caminho e veja para onde cada uma irá depois.
habit-chasing = Gastar espaço com uma carta que nenhuma pode seguir
habit-chasing-advice = Antes de gastar espaço com uma carta baixa, veja onde está a próxima do naipe.
habit-parking = Gastar espaço com uma carta que tem lugar numa coluna
habit-parking-advice = Antes de usar uma célula ou coluna vazia, procure um apoio que esteja à vista, ou quase.
habit-early-parking = Ocupar uma célula antes da hora
habit-early-parking-advice = Deixe a carta onde está até que movê-la renda alguma coisa.
habit-rushing = Levar à base uma carta de que outras ainda precisam
habit-rushing-advice = Antes de levar uma carta à base, veja onde estão as duas que se encaixam nela.
habit-burying = Cobrir a próxima carta de que a base precisa
habit-burying-advice = Veja se a coluna esconde cartas baixas antes de montar nela.
habit-spoiling = Tirar o apoio de que outra carta precisa
habit-spoiling-advice = Antes de guardar ou cobrir uma carta, veja que outra poderia se apoiar nela onde está.
habit-pinning = Montar sobre cartas que precisam sair antes
habit-pinning-advice = Antes de montar sobre uma carta ou sequência, veja se ela precisa sair primeiro.
habit-stranding = Cavar sem saída para as cartas das células
habit-squandering = Dar o último espaço à carta errada
habit-squandering-advice = Antes de ocupar uma coluna vazia ou a última célula, compare o que cada carta renderia ali.
habit-missing-column = Não ver uma coluna que dá para esvaziar
habit-missing-column-advice = Antes de escolher uma jogada, procure uma coluna que dê para esvaziar.
habit-wrong-column = Cavar na coluna errada
habit-wrong-column-advice = Cave onde as cartas no caminho têm para onde ir, mesmo que outra pareça mais perto.
habit-hurrying = Gastar espaço quando há uma jogada de graça
habit-hurrying-advice = Antes de gastar espaço, veja aonde levam as jogadas que não gastam nenhum.
habit-keeping-parked = Deixar cartas nas células
habit-keeping-parked-advice = Quando as células forem enchendo, vá buscar os apoios que permitam esvaziá-las.
habit-giving-up = Desistir de uma partida que ainda dá para vencer
habit-giving-up-advice = Antes de desistir, teste em cada coluna cada sequência e cada carta das células ou das bases.

## Puzzles

puzzles = Enigmas
puzzles-play = Próximo enigma
puzzles-solved = resolvidos sem ajuda, de { $all }
puzzles-number = Número do enigma
puzzles-open = Abrir
puzzles-day = Enigma do dia
puzzles-day-note = { $date }, { $isSolved ->
    [true] resolvido
   *[false] o mesmo para todos
  }
puzzles-day-share = Compartilhar o enigma do dia
puzzles-day-lines = { $isSolved ->
    [true] Resolvi o enigma de FreeCell de { $date }. E você?
   *[false] Consegue resolver o enigma de FreeCell de { $date }?
  }
rating-note = As pontuações são estimadas pelas soluções de cada enigma, e não pelos resultados dos jogadores.
rating-history = { $count ->
    [one] No último enigma
   *[other] Nos últimos { $count } enigmas
  }, sua pontuação foi de { $first } para { $last }
own = Das suas partidas
own-due = { $count ->
    [one] { $count } partida perdida
   *[other] { $count } partidas perdidas
  } para corrigir
own-waiting = { $count ->
    [one] { $count } volta
   *[other] { $count } voltam
  } em até { $days } dias
own-none = O ponto de virada de uma partida perdida volta aqui
puzzle-numbered = Enigma { $number }
puzzle-lesson = Lição { $number }
puzzle-posed = { $name }. { $task }.
task-card = Leve { CARD($card, case: "o") } à base em { count-moves }
task-column = Esvazie uma coluna em { count-moves }
puzzle-left = { $left ->
    [1] Resta { $left }
   *[other] Restam { $left }
  }
puzzle-is-solved = Resolvido
puzzle-is-failed = Não resolvido
puzzle-moves-left = { $moves ->
    [1] Resta
   *[other] Restam
  } { count-moves }.
puzzle-step = { $step } de { $steps }
puzzle-your-rating = sua pontuação
puzzle-warm-up = Aquecimento
puzzle-leave = Sair do enigma
puzzle-advice = O treinador
puzzle-judging = Conferindo se ainda dá para ganhar…
puzzle-unsure = O solucionador não tem certeza de que dê para ganhar esta mesa, então nada é contado.
puzzle-solved = Resolvido.
puzzle-out-of-moves = Acabaram as jogadas.
puzzle-no-way = Assim já não dá, com as jogadas que restam.
puzzle-lost = Assim você perde a partida.
puzzle-met-but-lost = O objetivo foi cumprido, mas a partida está perdida.
puzzle-slip = O erro foi na jogada { $step }: { move }.
puzzle-gain = { $usedUndo ->
    [true] Como voltou atrás, você ganha a metade: sua
   *[false] Sua
  } pontuação { $change ->
    [0] continua em
   *[other] sobe { $change } e vai para
  } { $rating }.
puzzle-loss = Sua pontuação cai { $change } e vai para { $rating }.
puzzle-unrated-hint = Com dica, não vale pontos.
puzzle-unrated-first = O primeiro não vale pontos. Os próximos valem.
puzzle-unrated-again = Só a primeira visita a um enigma vale pontos.
puzzle-unrated-retry = Só a primeira tentativa vale pontos.
puzzle-lesson-progress = { $left ->
    [0] Essa foi a última posição desta lição.
    [one] Há mais uma posição com a mesma ideia.
   *[other] Há mais { $left } posições com a mesma ideia.
  }
puzzle-course-done = Essa foi a última lição. Daqui em diante, vêm os enigmas.

themes = Treine um tema
theme-count = { $solved } de { $tried }
form-strong = Ponto forte
form-weak = Falta treino
theme-digging = Desenterrar uma carta
theme-digging-note = Ache lugar para tudo o que está em cima dela
theme-digging-point = Cada carta no caminho tinha seu lugar, na ordem certa.
theme-column = Esvaziar uma coluna
theme-column-note = A mais curta nem sempre é a mais rápida
theme-column-point = Uma coluna vazia dobra a sequência que você pode mover.
theme-run = Sequência pelas células
theme-run-note = Conte os espaços antes de usar
theme-run-point = A sequência precisava de todo o espaço que havia.
theme-room = Abrir espaço
theme-room-note = Libere uma célula e use-a de novo
theme-room-point = Uma carta tinha de sair da célula na hora certa.
theme-parent = Escolher o apoio certo
theme-parent-note = Há dois apoios, mas só um serve
theme-parent-point = Uma carta tinha dois apoios, e só um servia.
theme-hold-back = Segurar uma carta
theme-hold-back-note = Ela pode ir para a base, mas faz falta aqui
theme-hold-back-point = Uma carta que podia ir para a base era necessária como apoio.
theme-take-back = Trazer uma carta de volta
theme-take-back-note = A base nem sempre é o fim da linha
theme-take-back-point = Uma carta tinha de voltar da base.
theme-trap = Fugir da armadilha
theme-trap-note = Um dos caminhos leva à derrota
theme-trap-point = Outro caminho até o objetivo teria custado a partida.

## The course

learn = Aprenda FreeCell
learn-all = nesta lição
learn-title = { $number }. { $title }
learn-next = Jogar a lição { $number }
learn-play = { $done ->
    [0] Tentar a lição { $number }
   *[other] Lição { $number }: resolveu { $done } de { $all }
  }
course-home = Rumo à base
course-home-tip = Cada naipe vai para a base em ordem, a partir do ás. Um toque leva a carta para lá, quando chega a vez dela.
course-build = Ordem decrescente
course-build-tip = Uma carta vai sobre a de valor logo acima, da outra cor. Mova as que estão no caminho.
course-cells = Células livres
course-cells-tip = Uma carta sem lugar nas colunas pode esperar numa célula. Reserve as células para essas.
course-cells-text = Mantenha as células livres. Antes de ocupar uma, saiba como a carta vai sair de lá.
course-runs = Sequências
course-runs-tip = Cartas em ordem andam juntas: o número de células livres mais um, e o dobro disso se sobrar uma coluna vazia.
course-spaces = Colunas vazias
course-spaces-tip = Procure a coluna em que todas as cartas têm para onde ir.
course-spaces-text = Procure esvaziar uma coluna e ponha nela uma carta alta, que sirva de apoio para outras.
course-room = Abrir espaço
course-room-tip = Quando faltarem células, veja se alguma carta guardada nelas tem lugar numa coluna.
course-room-text = A célula é só um lugar de passagem. Assim que a carta tiver um apoio, leve-a até ele, e a célula serve de novo.
course-parent = O apoio certo
course-parent-tip = Uma carta aqui tem dois apoios. Qual deles ainda vai fazer falta? Arraste a carta, ou toque nela de novo para tentar o outro.
course-parent-text = Toda carta, menos o rei, tem dois apoios. O apoio que você cobre fica fora de jogo, com tudo o que está por baixo. Por isso, cubra o que fizer menos falta.
course-hold-back = Segurar a carta
course-hold-back-tip = Uma carta aqui já poderia ir para a base. Deixe-a onde está: outra precisa ficar sobre ela.
course-hold-back-text = Não tenha pressa de levar um naipe à base. As cartas baixas dele ainda podem fazer falta como apoio. Uma carta vai sem risco quando as duas que poderiam ficar sobre ela já estão nas bases.
course-take-back = Trazer de volta
course-take-back-tip = Um apoio de que você precisa foi para a base. Arraste-o de volta.
course-take-back-text = A carta de cima de uma base pode voltar para uma coluna ou uma célula. Custa uma jogada, mas pode dar a outra carta o único lugar que ela tem.
course-look-ahead = Pensar adiante
course-look-ahead-tip = Nem todo caminho até este objetivo deixa a partida com solução. Antes de jogar, veja o que dá para fazer depois.
course-look-ahead-text =
    Olhe antes de jogar. Ache cada ás e cada dois, e planeje como chegar a eles.
    Toda mesa que sai tem solução, e você pode Desfazer à vontade. Empacou? A Dica mostra uma jogada que ganha. A luz de Previsão diz se ainda dá para ganhar, e Recuar volta até onde dava.

## Bookmarks

bookmarks = Marcadores
bookmarks-note = Marque esta posição para voltar a ela
bookmarks-name = Um nome, se quiser
bookmarks-add = Marcar esta posição
bookmarks-none-yet = Faça uma jogada, e você poderá marcar a posição para voltar a ela.
bookmarks-place = { $moves ->
    [0] Início
   *[other] Jogada { $moves }
  }
bookmarks-rename = Nome do marcador: { $place }
bookmarks-jump = Ir para: { $place }
bookmarks-remove = Remover o marcador: { $place }

## What is wrong with a board, a move, a link or a file

lines = { $isOneLine ->
    [true] Linha { $first }
   *[false] Linhas { $first } a { $last }
  }
table-range = As mesas vão de 1 a { $highest }.
fault-too-large = O texto passa de 1 MB, muito mais que qualquer mesa ou solução.
fault-too-many-lines = O texto passa de { $most } linhas, muito mais que qualquer mesa ou solução.
fault-no-number = Falta o número da mesa. { table-range }
fault-not-a-number = { QUOTE($text) } não é um número de mesa. { table-range }
fault-no-such-table = Não existe a mesa { QUOTE($text) }. { table-range }
fault-other-deal = { QUOTE($text) } é uma distribuição que só o { $program } faz, então nenhuma mesa daqui tem essas cartas. Cole as próprias cartas.
fault-no-such-puzzle = Não existe o enigma { QUOTE($text) }. Os enigmas vão de 1 a { $highest }.
fault-no-such-lesson = Não existe a lição { QUOTE($text) }. As lições vão de 1 a { $highest }.
fault-no-such-theme = Não existe o tema { QUOTE($text) }. Os temas são { $themes }.
fault-not-a-card = Linha { $line }: { QUOTE($text) } não é uma carta.
fault-no-cards = Nenhuma carta foi encontrada. Uma mesa tem oito linhas como “JD KD 2S 4C”.
fault-doubled = Linha { $line }: { $code } ({ CARD($card) }) aparece duas vezes, a primeira na linha { $first }.
fault-missing = { lines }: { missing-cards }
missing-cards = { $count ->
    [1] falta { $codes } ({ CARD($card) }).
   *[other] faltam { $codes }{ $more ->
        [0] {""}
       *[other] {" "}e mais { $more }
      }.
  }
fault-column-count = { $count ->
    [0] O texto tem 0 colunas
    [1] A linha { $first } tem 1 coluna
   *[other] As linhas { $first } a { $last } têm { $count } colunas
  }, e uma mesa tem { $columns }. { $count ->
    [10] Para Seahaven Towers, comece com a linha “Game: seahaven”.{" "}
   *[other] {""}
  }Indique uma coluna vazia com dois-pontos. Se as linhas forem fileiras, comece cada uma com “Row” e ponha um hífen em cada lugar vazio.
fault-two-readings = As linhas { $first } a { $last } podem ser lidas de dois jeitos. Se a linha for uma coluna, comece com dois-pontos. Se for uma fileira, comece com “Row” e ponha um hífen em cada lugar vazio.
fault-loose-rows = As fileiras das linhas { $first } a { $last } não formam { $columns } colunas. Dê { $columns } lugares a cada fileira e ponha um hífen em cada lugar vazio.
fault-no-such-game = Não existe o jogo { QUOTE($text) }. Os jogos são { $games }.
fault-not-a-cell-count = { QUOTE($text) } não é um número de células.
fault-cell-count = { game } tem { $fewest ->
    [0] de 0 a { $most }
   *[other] { $most }
  } células, e não { $cells }.
fault-cells-overfull = Linha { $line }: não há lugar para { count-cards } em { $cells } { $cells ->
    [1] célula
   *[other] células
  }.
fault-eight-cells = A linha { $line } tem oito células. Comece com uma linha que diga qual é o jogo, como “Game: eight-off” ou “Cells: 8”.
fault-illegal-move = A jogada { $step }, { QUOTE($text) }, não é permitida.
fault-not-a-move = Não foi possível ler a jogada { $step }, { QUOTE($text) }. Uma jogada tem origem e destino, como 2h, 3a ou 52, e os comentários vão entre parênteses.
fault-no-moves = Nenhuma jogada foi encontrada. As jogadas se escrevem assim: 2h, 3a ou 52.
fault-no-table = Não foram encontradas cartas nem número de mesa. Cole oito colunas de cartas, ou um número como #617 e as jogadas.
fault-two-numbers = A mesa pode ser tanto { $first } quanto { $second }. Cole só o número certo, com as jogadas, se houver.
fault-kpat-save = Essa é uma partida salva pelo KPat, e as jogadas dela não podem ser lidas. Se for de FreeCell, cole #{ $deal } para jogar desde o início.
fault-nothing-to-watch = Não há jogadas para assistir. Cole uma solução depois das cartas ou do número.
fault-not-a-date = { QUOTE($text) } não é uma data. Escreva ano, mês e dia: 2026-12-25.
fault-garbled-link = O link está cortado ou com defeito em { QUOTE($text) }.
fault-no-such-mode = Não existe o modo { QUOTE($text) }. Os modos são { $modes }.
fault-no-such-screen = Não existe a tela { QUOTE($text) }. As telas são { $screens }.
fault-too-many-moves = O link tem mais de { $most } jogadas, muito mais que qualquer partida.
fault-moves-without-table = O link tem jogadas, mas não diz em que mesa jogá-las.
fault-cut-off-challenge = O link desse desafio está cortado ou com defeito. Peça a quem o enviou que mande o link inteiro.
fault-false-challenge = As jogadas desse desafio não ganham a mesa, então não há o que superar.
fault-cut-off-game = O link dessa partida está cortado ou com defeito. Envie-o de novo, inteiro, do outro aparelho.
fault-code-length = Um código tem { $length } letras e algarismos, e este tem { $count }.
fault-code-character = O código foi digitado errado: nenhum código tem { QUOTE($text) }.
fault-code-mistyped = O código foi digitado errado. Confira grupo por grupo.
fault-code-for-circle = Isso é um convite para um círculo, ou foi mal digitado. Para entrar em um círculo, use-o em Amigos.
fault-code-for-devices = Esse código vincula aparelhos a um livro, ou foi mal digitado. Não é um convite para um círculo.
fault-list-empty = Nenhum número de mesa foi encontrado. Escreva assim: 1-3000, 3002, ou um por linha.
fault-list-binary = Esse não é um arquivo de texto. Salve a planilha como CSV, ou copie a coluna e cole aqui.
fault-list-encoding = Algumas palavras dessa planilha não podem ser lidas. Salve como “CSV UTF-8”, ou copie as células e cole aqui.
fault-list-comma = Linha { $line }: { QUOTE($text) } pode ser { QUOTE($one) } ou { QUOTE($two) }. Tire a vírgula ou ponha um espaço depois dela.
fault-list-backward = Linha { $line }: o intervalo { QUOTE($text) } está de trás para a frente.
fault-not-a-count = { QUOTE($text) } não é um número de partidas.
fault-played-alone = Informe também as partidas ganhas ou as perdidas.
fault-totals-disagree = As partidas ganhas e as perdidas devem somar o total de partidas. Bastam dois dos três números.
fault-streak-over-wins = Uma série não pode ser maior que o número de vitórias.
fault-streak-over-best = A série atual não pode ser maior que a melhor série.
fault-file-too-large = Esse arquivo passa de 500 MB: é grande demais para ser um livro do clube.
fault-file-empty = Esse arquivo está vazio.
fault-file-damaged = Esse livro do clube está incompleto ou danificado. Exporte-o de novo.
fault-file-foreign = Esse arquivo não é um livro do clube.
fault-file-newer = Esse livro do clube vem de uma versão mais nova do jogo. Atualize o jogo primeiro.
fault-false-win = O registro indica uma vitória a que as jogadas não chegam.

## The lobby

lobby-standing = { $standing ->
    [fresh] Tudo pronto
    [over] Encerrada
    [open] Na mesa
   *[playing] Em andamento
  }
lobby-continue = Continuar
lobby-progress = { $time } · { count-moves }
choose-any = Qualquer mesa
lobby-learn = Lições
box-freecell = Menos células
lobby-evening-note = { $streak ->
    [0] A mesa de hoje para todos
    [1] A mesa de hoje para todos
   *[other] A de hoje · { $streak } seguidas
  }
lobby-evening-won = Você já ganhou hoje.
lobby-tour-note = { $won } de { $all } ganhas
lobby-rating = { $rating } pontos
lobby-puzzles-note = De poucas jogadas
choose = Escolher jogo
choose-note = Qualquer nível e regra
choose-any-note = Uma das { $all } mesas clássicas
choose-number-note = Digite o número de uma mesa
choose-shuffle-note = Cartas que ninguém jogou ainda
other-rules = Outras regras
box-hard = FreeCell Difícil
box-freecell-note = Ou mais
box-bakers-note = Por naipe
box-eight-off-note = Oito células
box-seahaven-note = Dez colunas
box-forecell-note = Células cheias
close = Fechar
menu = Menu
menu-private = Menu, no modo privado
menu-aside = Para depois
menu-aside-count = { menu-aside } ({ $games })
menu-aside-none = Não há outra partida esperando.
menu-resume = Retomar { $table }
menu-progress = { count-moves }, { $time }{ $isPractice ->
    [true] , treino
   *[false] {""}
  }
menu-give-up = Desistir
menu-give-up-table = Desistir da partida: { $table }
box-hard-note = Três células
menu-evening = Mesa da noite
menu-this-game = Esta partida
menu-show-note = Veja o solucionador jogar
menu-show-warning = Se o solucionador terminar, conta como derrota
menu-club = O clube
menu-book = Livro do clube
menu-book-note = Estatísticas
menu-code-licences = Licenças do código
menu-art-licences = Licenças da arte
menu-full-screen = Tela cheia
menu-leave-full-screen = Sair da tela cheia
menu-go-private = Modo privado
menu-go-private-note = Não guarda nada. Sua partida espera por você aqui
menu-leave-private = Sair do modo privado
menu-leave-private-note = As partidas desta visita serão apagadas

family-cells = Células no { game }
cells-note = Quantas? Com menos é mais difícil, e toda mesa distribuída tem solução.
family-reminder = { $buildsBySuit ->
    [true] Ordem decrescente, mesmo naipe.
   *[false] Ordem decrescente, cores alternadas.
  }{ $onlyKingsFill ->
    [true] {" "}Nas vagas, só reis.
   *[false] {""}
  }

## Settings

settings = Ajustes
setting-language = Idioma
language-auto = O do navegador
report-no-language = Não foi possível carregar esse idioma. Confira a conexão e escolha-o de novo.
settings-room = Sala
settings-cards = Cartas
settings-motion = Animação e som
settings-visit = Esta visita
room-green = Clube verde
room-night = Sala noturna
room-linen = Sala de linho
room-claret = Biblioteca bordô
room-claret-feat = Ganhe 10 vezes sem ajuda
room-harbour = Sala do porto
room-harbour-feat = Vença 25 mesas da Jornada
room-observatory = Observatório
room-observatory-feat = Vença o degrau 5 da Escada
room-plum = Salão ameixa
room-plum-feat = Ganhe a medalha de um mês no calendário
room-locked = { $name }: { backs-progress }
setting-followsSystem = Seguir o modo escuro
setting-followsSystem-note = A sala noturna, sempre que o aparelho estiver no modo escuro
setting-face = Face das cartas
face-house = Da casa
face-jumbo = Gigante
face-minimal = Simples
setting-cascade = Cascata
cascade-any = Variada
cascade-wheel = Roda
cascade-bounce = Quicando
cascade-fountain = Chafariz
cascade-ribbon = Fita
settings-play = Jogo
setting-windowsHabits = Como no Windows
setting-windowsHabits-note = Um clique pega e outro move, clique duplo leva à célula, e cartas sem risco vão para a base
setting-lightsNextCards = Destacar as próximas cartas
setting-lightsNextCards-note = As quatro de que as bases precisam
setting-shadesBuried = Escurecer cartas cobertas
setting-shadesBuried-note = As que não estão numa sequência que dê para pegar
setting-hidesNarration = Ocultar a narração
setting-hidesNarration-note = Avisos de jogada recusada e dicas ainda aparecem
setting-tapSelects = Tocar para selecionar
setting-tapSelects-note = Toque na carta e depois no destino
setting-sendsSafeHome = Levar à base as cartas sem risco
setting-sendsSafeHome-note = Quando nenhuma outra puder precisar delas
setting-letterKeys = Atalhos de uma tecla
setting-letterKeys-note = Digite jogadas como 52, e Z para desfazer
setting-allowsUnchecked = Permitir sorteios não conferidos
setting-allowsUnchecked-note = Alguns deles não têm solução
setting-largeCards = Cartas grandes
setting-largeCards-note = Deslize a mesa para os lados
setting-liesLow = Mesa ao alcance
setting-liesLow-note = Abaixa as cartas com o celular em pé
setting-leftHanded = Para canhotos
setting-fourColours = Baralho de quatro cores
setting-hidesClock = Ocultar o relógio
setting-hidesRace = Ocultar a corrida
setting-hidesRace-note = Sem barras que mostrem onde seus amigos estavam
setting-speed = Velocidade
setting-sound = Som
setting-volume = Volume
setting-vibrates = Vibração
setting-vibrates-note = Um toque quando a carta pousa, se o celular permitir
speed-slow = Lenta
speed-normal = Normal
speed-fast = Rápida

## Questions

keep-playing = Continuar jogando
leave = Sair desta mesa?
leave-unfinished = { $table }: a partida não terminou.
leave-practice = É só treino, então você não perde nada ao sair.
leave-unstarted = Você ainda não fez nenhuma jogada sua, então não perde nada ao sair.
leave-loss = Sair conta como derrota{ $streak ->
    [0] {""}
    [one] {" "}e encerra sua série de { $streak } vitória
   *[other] {" "}e encerra sua série de { $streak } vitórias
  }.
leave-ladder = Sair conta como derrota e encerra sua subida no degrau { $rung }.
leave-match = Você também perde o duelo contra { $name }.
leave-confirm = Começar novo jogo

give-up = { $table }: quer desistir?
give-up-keep = Manter
give-up-confirm = Desistir

show-me = Deixar o solucionador jogar?
show-me-stakes = Se o solucionador terminar a partida ({ $table }), conta como derrota. Se você interromper a tempo, ainda pode ganhar, mas essa vitória não vale recorde de tempo nem de jogadas.
show-me-one = Para jogar só a dica, toque na carta que brilha.
show-me-confirm = Deixar jogar
outlook = Ligar a previsão?
outlook-text = A luz mostra, a cada jogada, se ainda dá para ganhar. É uma ajuda, então a vitória não será limpa. Ela continua acesa nas próximas partidas, até você desligar.
outlook-confirm = Ligar

## A table by number, or pasted

number = Escolha uma mesa
number-label = Nº da mesa
number-note = De 1 a { $highest }
number-deal = Dar cartas
number-instead = Jogar a mesa { $deal }

paste = Colar uma partida
paste-label = As cartas ou o número da mesa,
paste-note = e as jogadas, se você tiver
paste-links = Aqui também vale um desafio, um convite, uma partida de outro aparelho ou o código dos seus aparelhos.
paste-watch = Assistir
paste-play = Jogar

## Sharing

share = Compartilhar
share-table = Link da mesa
share-table-note = As mesmas cartas, desde o início
share-position = Link da posição
share-position-note = As cartas como estão agora
share-replay = Link da reprise
share-replay-note = Todas as suas jogadas, para assistir
share-puzzle = Link do enigma
share-puzzle-note = A mesma posição e o mesmo objetivo, sem as suas jogadas
share-step = Link deste passo
share-step-note = As jogadas até esta, na mesa de análise
share-board = Mesa em texto
share-board-note = No formato do Freecell Solver
share-board-with-rules = Como texto, com as regras no topo
share-moves = Jogadas em texto
share-moves-note = Na notação padrão
share-copied = Copiado: { $what }.
share-failed = Este navegador não deixou copiar. O texto está selecionado acima, para você copiar.
share-text = Texto para copiar

## Another device

hand-over = Continuar em outro aparelho
hand-over-note = Um código e um link que levam esta partida
hand-over-text = No outro aparelho, escaneie o código ou abra o link. A partida segue com o mesmo relógio e continua valendo. Quando você importar um livro para o outro, as duas cópias viram uma só.
hand-over-code = Um QR code do link
hand-over-link = O link desta partida
hand-over-too-long = Esta partida é longa demais para um código, então envie o link.
hand-over-no-link = Esta partida é longa demais para um link. Exporte aqui o livro do clube e importe-o no outro aparelho.
hand-over-no-game = Não há partida em andamento. Faça uma jogada e ela poderá continuar em outro lugar.
the-link = O link
copy-link = Copiar o link
link-local-only = Nenhum outro aparelho consegue abrir os links deste computador. Para isso, inicie o jogo numa rede com --host 0.0.0.0.
link-on-iphone = No iPhone, os links abrem no Safari. Para o jogo instalado, copie o link para “{ set-up } → { set-up-paste }” dentro dele.

## Challenges

challenge = Desafiar um amigo
challenge-answer = Responder ao desafio
challenge-named = Desafiar { $name }
challenge-answer-text = O link contém as duas partidas ({ $table }). Ele mostra a { $name } quem venceu e soma o duelo ao placar dessa pessoa.
challenge-private = O jogo é privado: seu amigo verá um rival novo, e o placar só dura esta visita.
challenge-how = Um desafio é uma mesa que você venceu. Seu amigo joga as mesmas cartas e responde.
challenge-new-table = Jogar uma mesa nova
challenge-new-table-note = Vença e depois envie o link
challenge-last-win = Enviar sua última vitória
challenge-in-circle = Nos seus círculos
challenge-by-link = Qualquer pessoa, por link
circles = Círculos
circles-note = Grupos que jogam a mesa da noite
circles-private = No modo privado não há círculos. Para criar um ou participar, saia desse modo nos ajustes.
circles-no-relay = Este site não tem servidor de sincronização, então não tem círculos. Desafios por link funcionam sem ele.
circle-unnamed = Seu círculo
circle-played = Jogaram hoje: { $played } de { $members }
circle-closed = Tem um convite novo
circle-your-name = Seu nome
circle-title = Nome do círculo, se quiser
circle-needs-name = Digite seu nome para que os outros reconheçam você.
circle-start = Criar um círculo
circle-have-invitation = Tenho um convite
circle-join = Entrar em um círculo
circle-join-text = Um círculo joga a mesma mesa toda noite e compara os resultados. Não é preciso ter conta.
circle-shares = O círculo recebe seu nome, sua primeira tentativa em cada mesa da noite a partir de hoje e seus desafios com os membros. Nunca recebe seu livro, e este site não consegue ler nada.
circle-code-field = Link ou código do convite
circle-join-confirm = Entrar
circle-joining = Entrando…
circle-already = Você já está neste círculo: { $title }.
circle-open = Abrir
circle-gone = Você não está nesse círculo.
circle-tab-tonight = Hoje
circle-tab-month = Este mês
circle-earlier = Noite anterior
circle-later = Noite seguinte
circle-members = { $members ->
    [one] { $members } membro
   *[other] { $members } membros
  }
circle-won = Venceu
circle-not-won = Não venceu
circle-not-played = Ainda não jogou
circle-locked = As jogadas aparecem depois que você jogar.
circle-tap-row = Cada linha mostra a partida ao lado da sua.
circle-rule = Só a primeira tentativa conta. Fica à frente quem teve menos ajuda, e depois o menor tempo.
circle-evenings-won = Noites vencidas
circle-month-note = Partidas: { $played } · sem ajuda: { $clean }
circle-month-rule = Conta cada mesa da noite vencida na primeira tentativa. Desempatam as vitórias sem ajuda, e depois o tempo total.
circle-play = Jogar a mesa de hoje
circle-place = { $rank }º lugar de { $played }, por ora
circle-see-standings = Ver a classificação
circle-invite = Convidar
circle-invite-text = Um só link serve para todos, até { $most } membros.
circle-or-type = ou digite em “{ circle-have-invitation }”
circle-invite-note = Quem o tiver pode entrar e ver os resultados do círculo, mas não o livro de ninguém. Para outro aparelho seu, vincule seus aparelhos.
circle-challenge = Desafiar um membro
circle-settings = Nomes e participação
circle-renew = Trocar o convite
circle-renew-note = Para deixar alguém de fora
circle-renew-text = O link antigo deixa de valer para todos. Envie o novo a quem deve ficar. Os resultados de cada um voltam quando entrar.
circle-leave = Sair do círculo
circle-leave-text = Seu nome e seus resultados saem da classificação, nos seus aparelhos e nos de todos. Suas partidas e seus rivais ficam no seu livro. Se você voltar, seus resultados recomeçam naquele dia.
circle-standing-offline = Sem conexão. Esta é a última classificação recebida, e seus resultados seguirão depois.
circle-standing-refusing = O servidor deste site está ocupado ou desligado. Seus resultados seguirão depois. Se continuar, troque o convite.
circle-standing-full = O círculo não tem mais espaço neste site. Trocar o convite libera espaço.
circle-standing-no-storage = Este navegador não guardou a classificação. O armazenamento pode estar cheio ou bloqueado.
circle-standing-closed = Um membro trocou o convite. Peça o novo. Seus resultados vão com você quando entrar.
circle-passed-over = Arquivos danificados ou falsos, que não contam: { $count }.
challenge-text = O link leva esta partida ({ $table }) e sua vitória em { $time }, com { count-moves }. Seu amigo vê a marca a superar, mas só vê suas jogadas quando terminar a partida dele.
challenge-not-own = Só serve de desafio uma vitória em que você fez todas as jogadas. Este link dá ao seu amigo a mesma mesa.
challenge-too-long = Esta vitória é longa demais para um link. Este link dá ao seu amigo a mesma mesa.
challenge-name = Seu nome, se quiser
rival-unnamed = Um amigo
rival-you = Você
rival-challenges = { $name } desafia você a bater { $time } ({ $help }). Primeiro conta usar menos ajuda; depois, o tempo.
rival-awaits = Vença esta mesa para desafiar { $name }.
rival-to-beat = A superar: { $time }
race-home = na base
race-begins = Você corre contra { $names }, no ritmo em que jogaram esta mesa.
race-unscored = Você corre contra { $name }, que levou { $time }. Esta partida não muda nenhum placar.
rival-level = Até nos segundos
rival-by-seconds = Por { count-seconds }
rival-by-time = Por { $time }
friends = Amigos
lobby-your-turn = Sua vez
rivals = Rivais
rivals-none = Envie a um amigo uma mesa que você venceu, e o clube marca o placar entre vocês.
rival-them = Rival
rival-your-turn = Sua vez de jogar
rival-waiting = Esperando { $name }
rival-last = { $winner ->
    [first] Você venceu
    [second] Você perdeu
   *[neither] Empate
  } · { $day }
rival-remove = Remover um rival
rival-remove-text = O placar e os desafios pendentes somem de vez. Suas partidas ficam no livro, e o rival não é avisado.
rival-remove-one = Remover
rival-remove-confirm = Sim, remover
match-rule = Uma vitória supera uma desistência. Entre duas vitórias, ganha quem teve menos ajuda, e depois o menor tempo. Desfazer é menos ajuda que uma dica.
match-trust = As vitórias são conferidas. Tempos e ajuda valem na confiança.
match-evening = Sua primeira tentativa na mesa daquela noite é a sua resposta.
match-you-won = Você venceu
match-won = { $name } venceu
match-level = Empate
match-by-outcome = Uma vitória contra uma desistência
match-by-help = Com menos ajuda
match-gave-up = Desistiu
match-after-moves = após { count-moves }
match-gave-up-after = Desistiu após { count-moves }
help-none = Sem ajuda
help-undo = Com Desfazer
help-hint = Com dicas
help-solver = Com o solucionador
match-score = Você { $wins }, { $name } { $losses }
match-no-score = Uma corrida sem placar
match-answered = { $name } respondeu
match-against = Contra { $name }
match-result = Ver o resultado
match-rematch = Revanche
match-send-challenge = Enviar o desafio
match-needs-link = Envie o link, e será a vez do rival.
match-by-circle = Seu círculo leva o desafio, então não há link para enviar.
match-gone = Esse duelo não está no seu livro
match-not-yours = Este navegador não enviou esse desafio, então não marca o placar. Se era seu, abra este link onde você jogou.
compare = Lado a lado
compare-race = Cartas nas bases
compare-moment = O momento mostrado
compare-watch = Ver a partida do amigo
evening-lines = Seu resultado
evening-lines-copy = Copiar para uma conversa
evening-lines-title = Golden Thread, noite de { $date }
evening-lines-figures = Vitória{ $isClean ->
    [true] {" "}limpa
   *[false] {""}
  } em { $time }, com { count-moves }{ $par ->
    [0] {""}
   *[other] {" "}(meta { $par })
  }
evening-lines-attempt = Tentativa { $number } nesta mesa

## A win

win = Você ganhou.
win-well-played = Belo jogo
win-again = Jogar de novo
win-not-counted = Não conta como vitória no livro.
win-practice = Foi treino, então não conta no livro.
win-guided = Essa foi a partida guiada. A partir da próxima mesa, suas vitórias entram no livro do clube.
win-streak = { $streak } { $isEvenings ->
    [true] noites
   *[false] vitórias
  } seguidas
win-best-time = Seu melhor tempo.
win-fewest-moves = Seu menor número de jogadas.
win-solver-helped = O solucionador fez { count-moves }, então não vale recorde.
win-hinted = Você venceu com dicas.
win-prize = Novo verso
win-new-room = Uma nova sala
seal-won = Vitória
seal-clean = Limpa
seal-par = Meta
win-by-solver = O solucionador terminou
win-all-home = Todas as cartas estão nas bases
win-time = tempo
win-par = meta
win-under-par = Você superou a meta por { count-moves }!
win-on-par = Você igualou a meta.
win-over-par = O computador ganha esta mesa em { $par } jogadas.
win-next = Próxima mesa
win-rating = Sua pontuação agora é { $rating } ({ $change }).
win-use-back = Usar
win-back-in-use = Em uso

## The club book

book = O Livro do Clube
book-record = Placar
book-progress = Progresso
book-tour = Jornada
book-log = Partidas
book-devices = Aparelhos
book-opening = Abrindo o livro…

record-variant = Outro jogo da família
record-played = Partidas
record-won = Vitórias
record-rate = % de vitórias
record-streak = Série atual
record-best-streak = Melhor série
record-wins-in-a-row = vitórias seguidas
record-evenings-in-a-row = noites seguidas
record-clean = Vitórias limpas
record-clean-note = sem ajuda
record-helped = Vitórias com ajuda
record-helped-note = do Desfazer ou do treinador
record-carried = Inclui { count-won-and-lost } do seu programa anterior.
count-won-and-lost = { $won } { $won ->
    [1] vitória
   *[other] vitórias
  } e { $lost } { $lost ->
    [1] derrota
   *[other] derrotas
  }
history-count = Você ganhou { $won } de { count-played } nesta mesa.
count-played = { $played ->
    [0] { $played } partidas
    [one] { $played } partida
   *[other] { $played } partidas
  }
history-best = Seus recordes: { $time } e { count-moves }.
trend-recent = Últimas partidas
trend-recent-note = Minutos à mesa
trend-rate = % de vitórias
trend-rate-note = Das suas primeiras partidas aqui às últimas
trend-time = Tempo
trend-time-note = A mediana das suas vitórias, da primeira à última
trend-par = Além da meta
trend-par-note = Jogadas além da meta numa amostra das suas vitórias, da primeira à última
trend-blank = O gráfico precisa de seis partidas.
trend-label = { $trend }: de { $first } para { $last }
record-best-time = Melhor tempo
record-median = Tempo mediano
record-median-note = de uma vitória
record-fewest = Mínimo de jogadas

chart-blank = O gráfico das suas partidas vai aparecer aqui.
chart-label = { $games ->
    [1] Na última partida
   *[other] Nas últimas { count-games }
  }, { $won } { $won ->
    [1] vitória
   *[other] vitórias
  }
chart-bar = { $table }: { $outcome ->
    [won] vitória
   *[lost] derrota
  }, { $time }
chart-won = Vitória
chart-lost = Derrota
chart-best = Melhor
chart-latest = Última

calendar = Calendário
calendar-earlier = Mês anterior
calendar-later = Mês seguinte
calendar-day = { $date }{ $mark ->
    [won] , mesa da noite vencida
    [played] , mesa da noite jogada
   *[none] {""}
  }{ $isSolved ->
    [true] , enigma resolvido
   *[false] {""}
  }
medal-marks = { $marks ->
    [one] { $marks } marca
   *[other] { $marks } marcas
  }
medal-more = Mais { $marks } para { $metal ->
    [bronze] o bronze
    [silver] a prata
   *[gold] o ouro
  }
medal-bronze = Bronze
medal-silver = Prata
medal-gold = Ouro
medal-none = Sem medalha
progress-rating = Sua pontuação em partidas inteiras
progress-too-few = Ela aparece depois de mais { $games ->
    [one] { $games } partida
   *[other] { $games } partidas
  }.
progress-rule = Vale a primeira tentativa em cada mesa com nível. Vitória limpa conta inteira; com Desfazer, metade; e com dica, como derrota.
progress-month = { $change } neste mês
progress-history = Sua pontuação foi de { $first } a { $last }
progress-grade = Por nível
progress-won = Vitórias
progress-clean = Limpas
progress-over-par = Além da meta
habit-title = Seu hábito mais caro nas últimas { $games } partidas
habit-count = Ele esteve no ponto de virada de { $cases } das { $games } partidas que você perdeu ou venceu com ajuda.
habit-move = jogada { $step }
habit-practise = Praticar
habit-none = Nenhum se destaca. Um hábito aparece depois de mudar o rumo de três partidas.
habit-working = O treinador está examinando suas partidas: { $done } de { $all }.
suits = Na sua medida
suits-note = Mesa nova para sua pontuação
ladder = A Escada
ladder-rule = Sem Desfazer nem ajuda. Cada mesa é mais difícil que a anterior.
ladder-rung = Degrau { $rung }
ladder-note-open = Sua subida continua no degrau { $rung }
ladder-note-best = Sem Desfazer nem ajuda. Seu recorde: degrau { $rung }
ladder-reached = Degrau { $rung } vencido
ladder-here = Você está aqui
ladder-next = { ladder-rung }: { $grade }
ladder-best = Seu recorde: { $rung }
ladder-top = Você chegou ao topo da Escada.
ladder-climb = Subir ao degrau { $rung }
ladder-again = Começar outra subida
ladder-rest = Descansar
ladder-helped = Esta mesa teve ajuda, então a subida termina aqui.
ladder-ended-elsewhere = Esta subida na Escada já tinha terminado em outro aparelho.
status-ladder = Na Escada não há Desfazer nem ajuda, e uma derrota encerra a subida.

backs = Versos das cartas
backs-earned = Você tem { $earned } de { $all }
backs-rule = Valem as partidas de qualquer tipo jogadas aqui. Treinos e partidas trazidas de outro programa não contam.
backs-progress = { $feat } ({ $done }{"\u00a0"}de{"\u00a0"}{ $needs })
back-house = Da casa
back-house-feat = Seu desde o início
back-saffron = Açafrão
back-saffron-feat = Ganhe uma partida
back-claret = Bordô
back-claret-feat = Ganhe 10 partidas
back-midnight = Meia-noite
back-midnight-feat = Ganhe 5 seguidas do mesmo tipo
back-pearl = Pérola
back-pearl-feat = Ganhe 3 partidas sem ajuda
back-regatta = Regata
back-regatta-feat = Ganhe em menos de 3 min, fazendo todas as jogadas
back-ember = Brasa
back-ember-feat = Ganhe 5 partidas no Difícil
back-amethyst = Ametista
back-amethyst-feat = Ganhe 7 mesas da noite diferentes
back-onyx = Ônix
back-onyx-feat = Ganhe 20 seguidas do mesmo tipo
back-laurel = Louro
back-laurel-feat = Ganhe 100 partidas

log-blank = Todas as partidas que você jogar vão aparecer aqui.
log-find = Buscar mesa
log-csv = Salvar como CSV
log-previous = Anterior
log-next = Próxima
log-range = { $first }–{ $last } de { $all }
log-by-date = Data
log-by-table = Mesa
log-by-result = Resultado
log-by-time = Tempo
log-by-moves = Jogadas
log-result = { $outcome ->
    [won] Vitória
    [lost] Derrota
   *[open] Aberta
  }{ $manner ->
    [practice] , treino
    [clean] {" "}limpa
   *[plain] {""}
  }
log-unloadable = Não é possível carregar esta partida.
log-resume = Retomar
log-resume-practice = Retomar como treino
log-retry = Repetir

games-and-open = { count-games }, { $open ->
    [0] nenhuma
   *[other] { $open }
  } em andamento
keep-holds = O livro tem { games-and-open }.
backup-heading = Cópia de segurança
export-done = Você exportou { games-and-open }.
backup-never = Nenhuma cópia de segurança foi feita neste navegador.
backup-last = Última cópia de segurança: { $date }. { $games ->
    [0] Nenhuma partida terminou desde então.
    [one] { $games } partida terminou desde então.
   *[other] { $games } partidas terminaram desde então.
  }
backup-reminder = Você tem { count-games } só neste navegador.
backup-now = Fazer uma cópia
not-now = Agora não
backup-send-label = Envie para um lugar seguro
backup-send-note = Pelo menu de compartilhar deste aparelho
backup-send = Enviar…
backup-send-failed = O menu de compartilhar não aceitou o envio. Use Exportar para salvar como arquivo.
backup-file-label = Mantenha um arquivo em dia
backup-file-note = É gravado após cada partida, na pasta que você escolher. Uma cópia que já esteja lá é incorporada ao livro
backup-file-choose = Escolher pasta…
backup-existing-label = Continuar uma cópia existente
backup-existing-note = As partidas dela entram no seu livro, e o arquivo é mantido em dia
backup-existing-choose = Escolher arquivo…
backup-file-resume = Retomar
backup-file-state = { $standing ->
    [working] { QUOTE($name) } é gravado de novo após cada partida.
    [failed] Não foi possível gravar a cópia { QUOTE($name) }. Talvez ela tenha sido movida.
    [unreadable] A cópia { QUOTE($name) } não pode ser lida como livro, então fica como está.
   *[other] Sua cópia está pausada até você permitir de novo.
  }
keep-where = { $isPrivate ->
    [true] Você está no modo privado, então ele só dura enquanto esta página estiver aberta.
   *[false] Ele fica só neste navegador.
  }
keep-unreadable = { $count ->
    [one] { $count } registro que esta versão não consegue ler será mantido e exportado
   *[other] { $count } registros que esta versão não consegue ler serão mantidos e exportados
  } com o resto.
export = Exportar
export-label = Salve como arquivo
export-note = Para guardar uma cópia ou mudar de aparelho
export-partial = O navegador não conseguiu ler o livro guardado, então podem faltar partidas antigas.
import = Importar
import-label = Traga as partidas de um arquivo
import-note = Nenhuma é contada duas vezes
import-reading = Lendo o arquivo…
import-done = Você importou { count-games }.
import-tries = Você importou { $count ->
    [one] { $count } tentativa de enigma
   *[other] { $count } tentativas de enigmas
  }.
import-matches = Os placares com seus rivais foram atualizados.
import-carried = O histórico trazido de um programa anterior foi importado.
import-removal = Um histórico que você removeu em outro lugar foi removido aqui também.
import-settings = Os ajustes do arquivo já estão em uso.
import-none = Nenhuma partida foi importada.
import-nothing-new = Nada de novo: todas as partidas desse arquivo já estão no livro.
import-on-table = A partida que está na mesa foi atualizada.
import-aside = { $games ->
    [one] { $games } partida em andamento espera
   *[other] { $games } partidas em andamento esperam
  } no menu, em “Para depois”.
import-unreadable = { $count ->
    [one] Ficou de fora { $count } registro ilegível
   *[other] Ficaram de fora { $count } registros ilegíveis
  }.
import-false-wins = { $count ->
    [one] Ficou de fora { $count } registro que indica
   *[other] Ficaram de fora { $count } registros que indicam
  } uma vitória a que as jogadas não chegam.
import-private = Você está no modo privado, então o que importar só dura esta visita.
import-failed = O navegador não conseguiu ler ou guardar o arquivo ({ $error }).
import-unchanged = Nada foi alterado.
erase-label = Comece do zero
erase-open = Apagar…
erase = { $isPrivate ->
    [true] Apagar as partidas desta visita?
   *[false] Apagar o livro do clube?
  }
erase-warning = { $isPrivate ->
    [true] Você está no modo privado, então só as partidas desta visita serão apagadas. Para apagar o livro do clube guardado neste navegador, saia antes do modo privado.
   *[false] Você vai perder todas as partidas, terminadas ou não, sua pontuação nos enigmas e todos os versos de carta que conquistou. Só um arquivo exportado pode trazer tudo de volta.
  }
erase-circles = Você também sai dos seus círculos, e nenhum arquivo os traz de volta.
erase-circles-untold = Você saiu dos seus círculos, mas ainda não foi possível avisá-los. Se apagar agora, seu nome e seus resultados ficam lá.
erase-export = Exportar antes
erase-keep = Manter
erase-confirm = Apagar tudo
erase-here = Apagar neste aparelho
erase-everywhere = Apagar em todos
erase-here-text = Apagar neste aparelho o desvincula. Os outros ficam com o livro, e seu código o traz de volta.
erase-here-unsent = Suas últimas partidas talvez ainda não tenham chegado a eles.
erase-everywhere-text = Se você apagar em todos, cada um dos outros pergunta antes.
erase-failed = O navegador não deixou apagar o livro ({ $error }).

safekeeping = Proteja suas partidas
safekeeping-warning = O Safari, e qualquer navegador no iPhone ou iPad, apaga o que um site guardou depois de sete dias de navegação sem visitá-lo. Seu livro do clube iria junto.
safekeeping-code = O mais seguro é um código. Anote-o, e ele traz seu livro inteiro de volta a um navegador vazio.
safekeeping-get-code = Obter um código
safekeeping-install = Com o jogo instalado, isso não acontece. Toque em Exportar aqui, depois em Compartilhar e Adicionar à Tela de Início (no Mac, Adicionar ao Dock). O jogo instalado começa vazio, então importe seu arquivo no Livro do clube dele. Ou apenas exporte de vez em quando.
safekeeping-close = Continuar jogando

## Linked devices

devices-headline = Um livro, em todos os aparelhos
devices-text = Tenha o mesmo histórico no celular e no computador, e continue uma partida de onde parou.
devices-sealed = Tudo é criptografado antes de sair daqui, então só os seus aparelhos conseguem ler.
devices-link = Vincular meus aparelhos
devices-have-code = Tenho um código
devices-no-relay = Este site não tem servidor de sincronização, então não vincula aparelhos. Uma cópia de segurança leva o livro inteiro, e um link leva uma partida.
devices-private = O modo privado nunca sincroniza. Para vincular este aparelho, saia desse modo nos ajustes.
devices-closed = Este aparelho não está mais vinculado
devices-closed-text = O código foi trocado em outro aparelho. Seu livro aqui está inteiro. Para vincular de novo, use o código novo daquele aparelho.
devices-standing-synced = Em dia
devices-standing-working = Atualizando
devices-standing-offline = Sem conexão. Suas partidas estão seguras aqui
devices-standing-refusing = Aguardando este site
devices-refusing-text = O servidor dele está ocupado ou desligado. Suas partidas estão seguras aqui e seguirão quando ele voltar.
devices-standing-full = Sem espaço neste site
devices-full-text = Suas partidas estão seguras aqui e seguirão quando quem cuida do site liberar espaço.
devices-standing-no-storage = Este navegador não está guardando suas partidas
devices-standing-asking = Apagar o livro aqui também?
devices-asking-text = Outro aparelho seu apagou o livro e pede que os demais façam o mesmo. As partidas que ele nunca viu ficam. Se você mantiver o livro, este aparelho será desvinculado.
devices-asking-keep = Manter e desvincular
devices-asking-erase = Apagar aqui também
devices-alone = Nenhum outro aparelho está vinculado com este código aqui. Se você esperava seu livro, confira se este é o endereço onde criou o código.
devices-only-one = Nenhum outro aparelho entrou ainda. Se algum já tiver um código, escolha “{ devices-have-code }”.
devices-passed-over = Arquivos dos seus outros aparelhos que não puderam ser lidos e foram ignorados: { $count }. Abra o jogo neles e atualize-o aqui.
devices-yours = Seus aparelhos
devices-last-seen = Última vez
devices-add = Adicionar um aparelho
devices-unlink = Desvincular este aparelho
devices-lost = Perdeu um aparelho?
relay-failed-offline = Não há conexão com este site, então nada mudou. Tente de novo quando estiver on-line.
relay-failed-refusing = O servidor deste site está ocupado ou desligado. Tente mais tarde.
relay-failed-full = Este site não tem mais espaço. Tente mais tarde.
relay-failed-no-storage = Este navegador não guardou a mudança. O armazenamento pode estar cheio ou bloqueado.
relay-failed-closed = Esse código foi substituído. Use o novo, do aparelho que o trocou.
relay-failed-invitation-closed = Esse convite foi substituído. Peça o novo a um membro.
relay-failed-circle-full = Esse círculo está cheio: tem 50 membros.
device-phone = Celular
device-tablet = Tablet
device-desktop = Computador
device-this = Este aparelho
device-now = Agora
device-name = Nome
device-remove = Tirar da lista
device-remove-text = Isso só arruma a lista. Para bloquear um aparelho, escolha “{ devices-lost }”
device-gone = Esse aparelho não está mais na lista.
code = Seu código
code-point = Aponte a câmera do outro aparelho para cá.
code-or-type = ou digite-o em “{ devices-have-code }”
code-copy = Copiar o código
code-copied = Copiado
code-keep = Guarde este código
code-keep-text = Ele também traz seu livro de volta se você perder um aparelho. Anote-o e não mostre a ninguém.
code-on-iphone = No iPhone, os links abrem no Safari. Para vincular o jogo instalado, abra-o e informe o código no livro do clube, em “{ book-devices }”.
code-none = Não há código para mostrar.
code-done = Pronto
link-question = Vincular este aparelho?
link-field = O código do seu outro aparelho
link-text = O livro daqui e o deste código viram um só. Quem tiver o código terá tudo, então use apenas um código seu.
link-leaves = Este aparelho será desvinculado dos atuais.
link-already = Este aparelho já está vinculado com esse código.
link-takes-links = Você também pode colar um link aqui: dos seus aparelhos, de um desafio ou de uma partida para continuar.
link-confirm = Vincular
parting-unlink = Desvincular este aparelho?
parting-unlink-text = O livro fica neste aparelho e nos outros. As partidas novas deixam de passar entre eles. O mesmo código o vincula de novo.
parting-unlink-confirm = Desvincular
parting-change-code = Trocar o código?
parting-change-code-text = O código antigo deixa de valer para sempre, e todos os outros aparelhos são desvinculados. Cada um fica com o livro que tem e não recebe mais nada. Depois, vincule os que restarem com o código novo.
parting-change-code-confirm = Trocar o código

## An earlier program's history

carry = Traga seu histórico
carry-note = Totais e mesas ganhas, de um programa anterior
carry-kept = Você trouxe { count-won-and-lost }, além de { $tables ->
    [0] { $tables } mesas
    [one] { $tables } mesa
   *[other] { $tables } mesas
  }
carry-open = Trazer…
carry-correct = Corrigir…
carry-played = Partidas jogadas
carry-won = Partidas ganhas
carry-lost = Partidas perdidas
carry-streak = Série atual de vitórias
carry-bestStreak = Melhor série de vitórias
carry-list = Mesas ganhas,
carry-list-note = como 1-3000, 3002, ou uma por linha
carry-file = Abrir arquivo…
carry-understood = O que foi entendido
carry-totals = { count-won-and-lost }, com série atual de { $streak } e melhor série de { $bestStreak }.
carry-no-tables = Nenhuma mesa.
carry-tables = { $count ->
    [one] { $count } mesa
   *[other] { $count } mesas
  }: { $list }{ $isCut ->
    [true] , entre outras
   *[false] {""}
  }.
carry-beyond = { $count ->
    [one] { $count } está além das 32.000: fica guardada
   *[other] { $count } estão além das 32.000: ficam guardadas
  }, mas fora da Jornada.
carry-impossible = A 11982 fica de fora, pois não tem solução.
carry-left-out-words = A linha { $line } fica de fora, pois tem algo além de números de mesa: { QUOTE($text) }.
carry-left-out-heading = A linha { $line } fica de fora, pois o título acima dela pode não indicar vitórias: { QUOTE($text) }. Se indicar, apague esse título.
carry-left-out-count = A linha { $line } fica de fora, pois o número pode ser um total de partidas: { QUOTE($text) }. Se for uma mesa, escreva só o número.
carry-more-skipped = { $count ->
    [one] Mais { $count } linha também fica
   *[other] Mais { $count } linhas também ficam
  } de fora.
carry-keep = Guardar
carry-remove-surely = Remover de vez
carry-remove = Remover
grid = Sua planilha
grid-keep = Trazer
grid-keep-row = Trazer a linha { $number }
grid-column = Coluna { $number }: { QUOTE($text) }
grid-which-tables = Qual coluna tem o número da mesa?
grid-choose = Escolher…
grid-which-results = Qual coluna diz se você ganhou?
grid-all-wins = Nenhuma: todas são vitórias
grid-which-wins = Quais destes indicam vitória?
grid-which-kinds = Trazer as linhas em que { QUOTE($text) } é
grid-blank = uma célula vazia
grid-any-figure = qualquer data ou número
grid-as-list = Ler como lista simples
grid-unanswered = Responda às perguntas abaixo da planilha para indicar quais mesas você ganhou.

## The Tour

tour-of = de { $all } ganhas
tour-note = Ganhe as mesas numeradas uma a uma. Cada vitória preenche um quadrado desta imagem.
milestones = Marcos
milestone-next = O próximo marco é de { $next } mesas. Por vencer: { $more }.
milestone-reached = Um marco da Jornada: { $won } mesas vencidas.
tour-won = Ganhas: { $won }
tour-blocks = A tapeçaria, de mil em mil
tour-hundreds = De cem em cem
tour-thousands = { $thousands } mil
tour-tables = Mesas { $first } a { $last }
tour-span = { tour-tables }, { tour-won }
tour-square = Mesa { $deal }: { $stitch }.
tour-deal = Dar cartas
tour-not-yet-won = Ainda por ganhar
tour-losses = { $count ->
    [0] { $count } mesas
    [one] { $count } mesa
   *[other] { $count } mesas
  }
tour-none-lost = A mesa que você perde fica aqui até você ganhá-la.
tour-lost-on = { $date }{ $times ->
    [1] {""}
    [2] , duas vezes
   *[other] , { $times } vezes
  }
tour-more-losses = Ver mais
stitch-unplayed = Não jogada
stitch-lost = Perdida
stitch-carried = Trazida
stitch-won = Ganha
stitch-clean = Limpa
stitch-impossible = Sem solução
famous = Mesas famosas
famous-617 = Tida como difícil desde os anos 90
famous-1941 = Perde quem corre para a base
famous-14239 = As 52 cartas voam no final
famous-11982 = Aquela que não tem solução
hopeless = A mesa 11982 não tem solução
hopeless-warning = É a única das 32.000, e isso está provado. Você pode tentar como treino, que nunca conta.
hopeless-confirm = Abrir como treino

## Keys

keys = Teclas
keycap = { $key ->
    [Enter] Enter
    [Space] Espaço
    [Esc] Esc
    [Shift] Shift
    [Ctrl] Ctrl
    [PgUp] PgUp
    [PgDn] PgDn
    [Home] Home
    [End] End
   *[other] { $key }
  }
key-pile = A partir da carta em foco, escolher uma pilha
key-card = Escolher uma carta ou a fileira de cima
key-pick = Pegar e depois colocar
key-best = Jogar a dica ou levar a carta escolhida ao melhor lugar
key-put-back = Soltar
key-notation = Uma coluna ou uma célula. Digite 52 para mover da coluna 5 para a coluna 2
key-more-piles = Coluna 9, coluna 10 e da quinta à oitava célula. Quando F é uma célula, Shift+F conclui
key-home = Para a base, como em 2H
key-hint = Uma dica, e depois o plano dela
key-best-move = Mostrar a melhor jogada
key-foundation = Pegar a carta de cima de uma base
key-rewind = Recuar, quando disponível
key-safe = Levar à base todas as cartas sem risco
key-find = Achar as cartas de um valor: L e depois A, 2 a 9, T, J, Q ou K
key-count = Depois de uma jogada para uma coluna vazia, quantas cartas ela leva, como em 52V3
key-lamp = A luz de Previsão
key-help = Esta lista

## Rules

rules-of-game = Regras do { game }
rule-deal = O início
rule-deal-text = { $game ->
   *[freecell] As 52 cartas ficam viradas para cima em oito colunas, { with-cells }.
    [bakers] As 52 cartas ficam viradas para cima em oito colunas, { with-cells }. Este é o jogo que deu origem ao FreeCell.
    [eight-off] Oito colunas recebem seis cartas cada. As quatro últimas cartas vão para quatro das oito células.
    [seahaven] Dez colunas recebem cinco cartas cada. As duas últimas cartas vão para duas das quatro células.
    [forecell] Oito colunas recebem seis cartas cada. As quatro últimas cartas ocupam as quatro células.
  }
with-cells = { $cells ->
    [0] sem
   *[other] com
  } { count-cells }
rule-suit-moves = Jogadas
rule-suit-moves-text = A última carta de uma coluna pode ir sobre a de valor logo acima, do mesmo naipe, por isso só tem um apoio. Uma carta que pode ir para a base nunca mais faz falta. Toque numa carta para levá-la ao melhor lugar, ou arraste-a.
rule-kings = Colunas vazias
rule-kings-text = Só um rei pode ocupar uma coluna vazia, sozinho ou com a sequência dele.
rule-suit-runs = Sequências
rule-suit-runs-text = Cartas do mesmo naipe em ordem decrescente formam uma sequência, e andam juntas se houver espaço para passá-las uma a uma: o número de células livres mais um. Esse total dobra a cada coluna vazia, sem contar a de destino.
rule-short-runs = Sequências
rule-short-runs-text = Cartas que se encaixam uma sobre a outra formam uma sequência, e andam juntas se houver espaço para passá-las uma a uma. O limite é o número de células livres mais um. Colunas vazias não ajudam, pois só os reis podem usá-las.
rule-goal = O objetivo
rule-goal-text = Leve as 52 cartas às quatro bases, cada naipe do ás ao rei.
rule-moves = Jogadas
rule-moves-text = A última carta de uma coluna pode ir sobre a de valor logo acima, da outra cor. Toque numa carta para levá-la ao melhor lugar, ou arraste-a.
rule-cells = Células livres
rule-cells-text = Cada célula guarda uma carta qualquer, até você ter lugar para ela.
rule-spaces = Colunas vazias
rule-spaces-text = Uma coluna vazia aceita qualquer carta, ou várias que estejam em ordem.
rule-runs = Sequências
rule-runs-text =
    Cartas em ordem decrescente e de cores alternadas formam uma sequência, e andam juntas se houver espaço para passá-las uma a uma.
    O limite é o número de células livres mais um. Esse total dobra a cada coluna vazia, sem contar a de destino.
    Duas células livres: 2 + 1 = 3 cartas, o bastante para este 8-7-6. Nenhuma célula livre e uma coluna vazia: 1 × 2 = 2 cartas. Uma célula e duas colunas vazias: 2 × 2 × 2 = 8 cartas.
rule-finish = Concluir
rule-finish-text = Quando nenhuma carta está sobre outra mais baixa, a partida está ganha. Concluir leva o resto às bases.
advice = Conselhos para quem começa
advice-text =
    Olhe antes de jogar. Ache cada ás e cada dois, e planeje como chegar a eles.
    { $cells ->
        [0] Sem células, toda jogada tem de terminar sobre outra carta ou numa coluna vazia. Faça as contas antes.
       *[other] Mantenha as células livres. Antes de ocupar uma, saiba como a carta vai sair de lá.
      }
    { $onlyKingsFill ->
        [true] Uma coluna vazia não vale nada sem um rei para pôr nela. Ache os reis que cobrem cartas baixas e esvazie uma coluna para um deles.
       *[false] Procure esvaziar uma coluna e ponha nela uma carta alta, que sirva de apoio para outras.
      }
    { $buildsBySuit ->
        [true] Uma sequência longa é difícil de mover depois. Não monte uma sobre carta mais baixa do mesmo naipe.
       *[false] Não tenha pressa de levar um naipe à base. As cartas baixas dele ainda podem fazer falta como apoio.
      }
    Toda mesa que sai tem solução, e você pode Desfazer à vontade.
    Empacou? A Dica mostra uma jogada que ganha. A luz de Previsão diz se ainda dá para ganhar, e Recuar volta até onde dava.
rules-guide = Jogar a partida guiada
summary-habit = Cuidado com este hábito: “{ $habit }”.
summary-side = Uma linha que você desfez estava perdida.
point-when = { $isOne ->
    [true] Na jogada { $first }
   *[false] Nas jogadas { $first } a { $last }
  }
summary-slide = { point-when }, as chances estimadas caíram de { $high } para { $low }.
point = O ponto de virada
point-looking = Procurando o ponto de virada…
point-side = Esta é uma linha que você desfez.
point-slim = A vitória já era muito difícil de achar.
point-cells = { $cells ->
    [one] uma célula
   *[other] { $cells } células
  }
point-spaces = { $spaces ->
    [one] uma coluna vazia
   *[other] { $spaces } colunas vazias
  }
point-card = { CARD($card, case: "o") }
point-many-cards = { count-cards }
point-spent = { point-when }, você gastou { $room }.
point-unspent = { point-when }, você não gastou espaço.
point-only-freed = { point-when }, você liberou { $cards }.
point-freed = Isso liberou { $cards }.
point-freed-none = Isso não deixou nenhuma carta ir para a base.
point-gained = Isso rendeu { $room }.
point-back-all = O espaço voltou depois da jogada { $step }.
point-back-some = Depois, só parte desse espaço voltou.
point-back-none = Você não voltou a ter tanto espaço.
point-lost = Depois da jogada { $step }, não dava mais para vencer.
point-still-open = Quando você desistiu, ainda dava para vencer.
point-left = Ainda dava para ganhar
point-left-detail = A partida foi abandonada aqui, com a vitória ainda possível. As chances estimadas eram de { $chance }.
point-played = O que você jogou
point-leave = Ver as jogadas
reason-covered-place = { CAP(CARD($card, case: "o")) } cobriu { CARD($parent, case: "o") }, o apoio de que { CARD($child, case: "o") } precisava.
reason-removed-place = { CAP(CARD($parent, case: "o")) } saiu da coluna, onde podia servir de apoio para { CARD($child, case: "o") }.
reason-parked = { CAP(CARD($card, case: "o")) } foi para uma célula, embora coubesse sobre { CARD($parent, case: "o") }.
reason-place-near = { CAP(CARD($card, case: "o")) } ocupou { $isCell ->
    [true] uma célula
   *[false] uma coluna vazia
  }, mas dava para liberar { CARD($parent, case: "o") } como apoio.
reason-needless = Ainda não era preciso mover { CARD($card, case: "o") }, que ficou ocupando uma célula.
reason-too-long = Com { CARD($card, case: "o") }, a sequência que começa com { CARD($other, case: "o") } ficou longa demais: { $count } cartas, e espaço para { $limit }.
reason-pinned = { CAP(CARD($card, case: "o")) } ficou sobre { CARD($other, case: "o") }, que precisava sair antes.
reason-overlooked = { CAP(CARD($card, case: "o")) } cabia sobre { CARD($parent, case: "o") }, sem gastar espaço.
reason-last-cell = A última célula ficou com { CARD($card, case: "o") }. Com { CARD($other, case: "o") } nela, dá para liberar { $cards }.
reason-last-space = A coluna vazia ficou com { CARD($card, case: "o") }. Com { CARD($other, case: "o") } nela, dá para liberar { $cards }.
reason-other-space = A coluna vazia ficou com { CARD($card, case: "o") }, mas { CARD($other, case: "o") } precisava dela primeiro.
reason-buried = { CAP(CARD($card, case: "o")) } é a próxima carta da base, e agora está sob { $count ->
    [one] { $count } carta
   *[other] { $count } cartas
  }.
reason-undug = Para liberar { CARD($card, case: "o") } { $count ->
    [one] faltava { $count } carta
   *[other] faltavam { $count } cartas
  }, e o espaço não bastava.
reason-rushed = { CAP(CARD($card, case: "o")) } foi para a base, e { CARD($child, case: "o") } não tinha outro apoio.
reason-stranded = Você pôs { $cards } nas células, sem ter para onde ir depois.
reason-chased = { CAP(CARD($card, case: "o")) } podia esperar, pois { CARD($next, case: "o") } estava sob { $count } cartas e não podia seguir.
reason-plugged = { $isKing ->
    [true] { CAP(CARD($card, case: "o")) } ocupou de vez uma coluna vazia, e nada foi montado em cima.
   *[false] { CAP(CARD($card, case: "o")) } ocupou uma coluna vazia. Nada foi montado em cima, e não havia apoio à vista para sair.
  }
reason-missed-cards = Outras jogadas teriam liberado { $cards }.
reason-missed-column = Dava para esvaziar a coluna onde está { CARD($card, case: "o") }.
reason-way-out = Liberando { CARD($parent, case: "o") }, { CARD($card, case: "o") } podia sair da célula.
reason-take-back = { CAP(CARD($card, case: "o")) } podia voltar da base, como apoio para { CARD($child, case: "o") }.
reason-better-dig = Era melhor ir buscar { CARD($card, case: "o") }: dava para abrir lugar para { $isAll ->
    [true] tudo
   *[false] quase tudo
  } o que estava em cima.
praise = Bem jogado
praise-narrow = Você saiu de um aperto. { $isDeal ->
    [true] No início
   *[false] Depois da jogada { $first }
  }, as chances estimadas eram de apenas { $low }, e na jogada { $last } eram de { $high }.
better-plan = Um plano melhor
aim-column = Ele esvazia { $count ->
    [one] uma coluna
   *[other] { $count } colunas
  }.
aim-column-for = Ele esvazia uma coluna para { CARD($card, case: "o") }.
aim-frees = Ele libera { $cards }.
aim-unparks = Ele tira { $cards } das células.
plan-stays-hard = Está provado que assim ainda dá para ganhar, mas a mesa continua difícil.
balance-change = { $before } → { $after }
balance-played = Seu jogo
balance-plan = Este plano
balance-cells = Células livres
balance-spaces = Colunas vazias
balance-freed = Cartas liberadas
balance-chances = Chances estimadas
chance-heard = { balance-chances }: { $chance }.
trial = Nova tentativa
trial-begin = Tentar de novo daqui
trial-restart = Tentar outra vez
trial-leave = Voltar à análise
trial-task = Jogue até o perigo passar
trial-aim = Leve a barra até a bandeira. Ela pode cair no caminho.
trial-headway = As chances são boas. Mantenha-as até mais uma carta poder ir à base sem risco.
trial-spent = Isso custou { $room }.
trial-unspent = Isso não custou espaço.
trial-passed = O perigo passou
trial-passed-detail = Você chegou a uma vitória comprovada que, com cuidado, raramente escapa.
trial-last-time = Da outra vez, { $chance }
trial-safe-at = A salvo com { $chance }

## From another app

set-up = De outro aplicativo
set-up-note = Uma captura, suas cartas ou um link
set-up-headline = Empacou em outro app?
set-up-promise = Traga as cartas para cá. Veja se dá para ganhar a partida, e como.
set-up-ends-run = Você tem uma subida em andamento. Trazer as cartas do seu degrau conta como ajuda e encerra a subida.
set-up-or = ou
set-up-by-hand = Colocar as cartas à mão
set-up-resume = Continuar com as últimas cartas
set-up-afresh = Descartá-las e começar de novo
set-up-paste = Colar um texto ou um link
set-up-leave = Sair destas cartas
set-up-game = Jogo
set-up-cells = Células
set-up-entering = Coloque as cartas
set-up-left = { $cards ->
    [0] Todas as cartas estão na mesa
    [one] Falta { $cards } carta
   *[other] Faltam { $cards } cartas
  }
set-up-left-out = As que ficarem de fora contam como na base.
set-up-complete = Toque em Pronto, ou na carta a corrigir.
set-up-keys = Ou digite valor e naipe: 8s, 10h, qd. Paus, ouros, copas e espadas são C, D, H e S. Enter vai para a próxima coluna, e Ctrl+Enter encerra.
set-up-deck = O baralho
set-up-spent-key = { CARD($card) }, já na mesa
set-up-gap = { CAP(PILE($pile)) }, carta { $number }.
set-up-cell-gap = { CAP(PILE($pile)) }.
set-up-lane = Completar { PILE($pile, case: "a") }
set-up-spent = { CAP(CARD($card, case: "o")) } já está na { PILE($pile) }.
set-up-taken = { CAP(CARD($card, case: "o")) } voltou para o baralho.
set-up-missing = Falta { CARD($card, case: "o") }, mas { CARD($lower, case: "o") } está na mesa.
set-up-nothing = Ainda não há cartas na mesa.
set-up-back = Tirar a última
set-up-next-column = Próxima coluna
set-up-next-cell = Próxima célula
set-up-previous-column = Coluna anterior
set-up-done = Pronto
set-up-checking = Confira as cartas
set-up-clear = { $cards ->
    [one] A outra carta está clara.
   *[other] As outras { $cards } cartas estão claras.
  }
set-up-which = Que carta é esta?
set-up-twice = { CAP(CARD($card, case: "o")) } não pode estar aqui também.
set-up-unseen = { CAP(CARD($card, case: "o")) } não apareceu. Está em uma célula?
set-up-in-cell = Sim, em uma célula
set-up-elsewhere = Não, eu a coloco
set-up-cut-out = Da sua captura
set-up-whole-picture = Imagem inteira
set-up-likeliest = Mais provável
set-up-another = É outra carta
set-up-no-card = Não há carta aí
set-up-undo-answer = Mudar a última resposta
set-up-deal = Esta é a mesa { $deal }.
set-up-deal-note = No Windows, ela tem o mesmo número.
set-up-winnable = Dá para ganhar { $isNumbered ->
    [true] em
   *[false] esta posição em
  } { count-moves }.
set-up-lost = Não dá para ganhar{ $isNumbered ->
    [true] {""}
   *[false] {" "}esta posição
  }.
set-up-lost-note = Está provado, para estas cartas e estas regras.
set-up-lost-advice = Desfaça algumas jogadas no outro aplicativo e traga as cartas de novo.
set-up-unknown = O solucionador não sabe se dá para ganhar.
set-up-thinking = Ainda pensando…
set-up-solver-error = O solucionador falhou por um erro do jogo.
set-up-take-back-proved = Toda vitória exige trazer uma carta de volta da base, o que o outro aplicativo talvez não permita.
set-up-take-back-this = Esta solução traz uma carta de volta da base, o que o outro aplicativo talvez não permita. O solucionador não achou outra.
set-up-solution = Ver a solução passo a passo
set-up-correct = Corrigir uma carta
set-up-to-verdict = Fechar a solução
set-up-next-move = Próxima
set-up-progress = Passo { $step } de { $steps }
set-up-step = { CAP(PILE($from)) }: { move }.
set-up-followers = Depois mande para a base: { $cards }.
set-up-by-itself = O outro aplicativo talvez faça isso sozinho.
screenshot-choose = Escolher uma captura
screenshot-another = Outra captura
screenshot-private = Ela nunca sai deste aparelho.
screenshot-paste = Você também pode colá-la ou soltá-la aqui.
screenshot-working = Lendo as cartas…
screenshot-no-table = Nenhuma mesa de FreeCell foi achada nessa imagem. Tente uma captura com todas as colunas, ou coloque as cartas à mão.
screenshot-no-picture = Esse arquivo está danificado ou não é uma imagem que este navegador abra. PNG e JPEG sempre funcionam.
screenshot-too-large = Essa imagem é grande demais. Os limites são { $megabytes } MB e { $megapixels } megapixels.
screenshot-unfetched = O leitor de capturas não iniciou. Verifique a conexão e tente de novo, ou coloque as cartas à mão.
screenshot-help = Como faço uma captura?
screenshot-help-whole = Mostre a mesa inteira, sem menus sobre as cartas. Uma foto da tela não serve.
screenshot-help-iphone = iPhone ou iPad: aperte o botão lateral ou superior junto com o de aumentar volume, ou com o botão de Início, se houver.
screenshot-help-android = Android: aperte juntos o botão liga/desliga e o de diminuir volume.
screenshot-help-windows = Windows: aperte Print Screen ou Windows+Shift+S. Depois cole aqui.
screenshot-help-mac = Mac: aperte Shift+Command+3. A imagem aparece na mesa do computador.
screenshot-help-ways = Você pode escolher a imagem, colá-la ou soltá-la aqui. No Android, também pode compartilhá-la com o jogo instalado.
