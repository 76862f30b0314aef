## The commands

help-daily = Caza la flota de hoy, que es la misma para todos
help-daily-date = Caza la flota de este otro día
help-hunt = Caza una flota oculta en los menos turnos que puedas
help-hunt-code = El código o el enlace de un amigo. Sin él, la flota es al azar.
help-hunt-hide = Esconde tú una flota y obtén un código para enviar

## Dates

# The three words must stay in this order, with a comma and a space between them.
hunt-near-days = ayer, hoy, mañana
hunt-month =
    { $month ->
        [1] enero
        [2] febrero
        [3] marzo
        [4] abril
        [5] mayo
        [6] junio
        [7] julio
        [8] agosto
        [9] septiembre
        [10] octubre
        [11] noviembre
       *[12] diciembre
    }
hunt-month-of-year = { $month } de { $year }
hunt-day-of-month = { $day } de { $month } de { $year }
hunt-date-unreadable = escribe una fecha como 2026-03-01 o 1 de marzo de 2026, o bien: { $words }
hunt-date-ambiguous = cualquiera de los dos números podría ser el mes; escribe primero el año, como en 2026-03-01
hunt-date-no-such-day = ese día no existe en el calendario (el orden es año, mes y día)
hunt-date-out-of-range = las cazas diarias van del { $first } al { $last }

## Codes

hunt-code-too-long = Ese texto es demasiado largo para buscar en él un código de caza: el límite es de { $limit } bytes.
hunt-code-missing = En ese texto no hay ningún código de caza. Un código empieza por «bnhunt».
hunt-code-too-new = Este código de caza es de una versión más reciente del juego. Actualízalo para jugarla.
hunt-code-cut-short = Este código de caza está cortado. Vuelve a copiarlo entero.
hunt-code-damaged = Este código de caza está dañado: le falta una parte o algo ha cambiado. Vuelve a copiarlo.

## Before a hunt

hunt-future-practice = Ese día aún no ha llegado. Esto es práctica, y tu primer disparo gasta el primer intento de ese día.
hunt-auto-practice = Juega la computadora, así que esta caza no cuenta. Verás la flota, y eso gasta el primer intento de ese día.
hunt-own-try-first = Este código es de una caza diaria que ya empezaste. Termina tu intento y luego vuelve a abrir el código.
hunt-try-lost = Tu primer intento de este día no se puede reanudar, porque su grabación ya no está. Esto es práctica.
hunt-not-noted = No se pueden guardar tus cazas diarias, así que puede que esta no cuente. { $cause }

## A hunt

hunt-title = Caza
hunt-title-daily = Caza del { $date }
hunt-title-practice = Caza del { $date } (práctica)
hunt-title-challenge = Desafío de { $name }
hunt-title-hidden = Flota escondida por { $name }
hunt-ghost-of = Fantasma de { $name }
hunt-ghost-of-friend = Fantasma de un amigo
hunt-ghost-of-computer = Rival fantasma
hunt-a-friend = Un amigo
hunt-explain-goal = Hunde los cinco barcos ocultos en los menos turnos que puedas. Nadie te dispara.
hunt-explain-turns = Si aciertas, conservas el turno. Tras cada turno tuyo, el fantasma juega uno contra la misma flota.
hunt-explain-meter = Tu barra gana { $gain } por turno, y paga las armas: { $prices }.
hunt-hide-about = Esconde una flota para que un amigo la cace. Recibirás un código para enviarle, y podrá jugar cuando quiera.
hunt-ghost-finished = Ya hundió la flota.
hunt-console-race = El par es de { $par } turnos. Tu rival: { $ghost }.
hunt-console-standing = Turno { $turn }, par { $par }. Barra: { $meter }/{ $full }. Sectores por acertar: tú { $yours }, el fantasma { $theirs }.
hunt-console-challenge = Envía esto a un amigo para que cace la misma flota:

## The result

hunt-turns =
    { $turns ->
        [one] 1 turno
       *[other] { $turns } turnos
    }
hunt-under-par = { hunt-turns }, { $difference } bajo el par ({ $par })
hunt-at-par = { hunt-turns }, justo el par
hunt-over-par = { hunt-turns }, { $difference } sobre el par ({ $par })
hunt-gave-up = Abandono tras { hunt-turns } (par { $par })
hunt-race-won = Ganaste la carrera. { $ghost }: { hunt-turns }.
hunt-race-tied = La carrera acabó en empate. { $ghost } necesitó los mismos turnos.
hunt-race-lost = Perdiste la carrera. { $ghost }: { hunt-turns }.
hunt-judgement-and-luck = Criterio { $judgement }/100 · Suerte: { $luck }
hunt-streak =
    { $days ->
        [one] Racha: 1 día
       *[other] Racha: { $days } días
    }

## The window

hunts = Cazas
hunt-today = La caza de hoy
hunt-today-go-on = Seguir con la caza de hoy
hunt-today-again = El resultado de hoy
hunt-today-about = La misma flota para todos. Solo cuenta tu primer intento.
hunt-preparing = Calculando el par…
hunt-new = Otra caza
hunt-hide = Esconder flota
hunt-hide-done = ESCONDER
hunt-friends-code = El desafío de un amigo
hunt-friends-code-hint = Pega el código o el enlace
hunt-day-untried = Una flota, un intento
hunt-day-open = A medias
hunt-day-spent = El primer intento ya se gastó
hunt-par = par
hunt-weekdays = Lu Ma Mi Ju Vi Sá Do
hunt-earlier = Anterior
hunt-later = Siguiente
hunt-calendar-about = Puedes cazar cualquier día pasado. Tu mejor racha: { $days }.
hunt-turn-and-par = Turno { $turn } · par { $par }
hunt-ghost-has-won = { $ghost } hundió la flota en { hunt-turns }.
hunt-board-of-player = Tu caza
hunt-board-of-ghost = La del fantasma
hunt-resign-final = Verás la flota, y este intento termina.
hunt-review = Análisis
hunt-skip-race = Saltar la carrera
hunt-watch-race = Ver la carrera
hunt-streak-tomorrow = { hunt-streak }. Mañana se esconde otra flota.
hunt-copy-result = Copiar el resultado
hunt-result-copied = El resultado está copiado. No delata ninguna posición.
hunt-challenge = Desafiar a un amigo
hunt-challenge-ghost = Tu amigo caza la misma flota y compite con tu fantasma, cuando quiera.
hunt-challenge-fleet = Tu amigo caza esta flota, cuando quiera.
hunt-copy-code = Copiar el código
hunt-code-copied = El código está copiado. Tu amigo puede ejecutarlo, o pegarlo en Más, Cazas.
