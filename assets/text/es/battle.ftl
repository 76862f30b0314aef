## Ships and rules

ship-carrier = Portaaviones
ship-battleship = Acorazado
ship-cruiser = Crucero
ship-submarine = Submarino
ship-destroyer = Destructor
rules-classic = Clásica
rules-grand = Grande
opponent-computer = Computadora, { $level }
opponent-classic = Otro programa
opponent-online = Rival en línea
answer-water = Agua
answer-hit = { $ship } tocado
answer-sunk = { $ship } hundido

## Refusals

refusal-not-a-position = «{ $line }» no es una posición. Escribe x,y, por ejemplo 3,4.
refusal-off-board = { $line } queda fuera del tablero: x e y van de 0 a 9.
refusal-sticks-out = El { $ship } ocupa { $length } sectores y se saldría del tablero.
refusal-overlaps = Se solapa con el { $ship }.
refusal-must-be-horizontal = En la flota clásica todos los barcos van en horizontal.
refusal-not-in-fleet = Esta flota no tiene { $ship }.
refusal-unplaced = Coloca antes el { $ship }.
refusal-already-fired = Ya disparaste a { $sector }.
refusal-out-of-turn = No es tu turno.

## Results

outcome-won = Victoria
outcome-lost = Derrota
outcome-draw = Empate
outcome-unfinished = Sin terminar
ending-they-sank = Hundiste toda la flota enemiga.
ending-you-sank = Hundieron toda tu flota.
ending-both-sank = Los últimos disparos se cruzaron y ambas flotas se hundieron.
ending-they-resigned = Tu rival se rindió.
ending-you-resigned = Te rendiste.
ending-forfeit = Tu rival pierde por descalificación.
ending-impossible = El rival dio respuestas que ninguna flota podría dar, así que la partida no puede seguir.
ending-flooded = El rival envió más de 100 disparos fuera de turno, así que la partida no puede seguir.
verdict-unchecked = Sin verificar: las respuestas del rival no se comprobaron.
verdict-honest = Juego limpio: cada respuesta coincide con la flota que el rival selló al empezar.
verdict-withheld = Sin revelar: el rival nunca mostró su flota, así que sus respuestas quedan sin probar.
verdict-false-answer = Trampa: la respuesta a tu disparo número { $shot } fue falsa.
verdict-broken-commitment = Trampa: lo que reveló el rival no es lo que selló al empezar.
verdict-illegal-fleet = Trampa: la flota del rival no cumple las reglas.
verdict-changed-history = Trampa: el rival volvió con otra historia de la partida.

## The ten keys

key-up = Arriba
key-left = Izquierda
key-down = Abajo
key-right = Derecha
key-punch = Puño
key-kick = Patada
key-block = Bloqueo
key-jump = Salto
key-run = Correr
key-pause = Pausa

## Rulesets

ship-paper = Barco
rules-paper = Papel
rules-arcade = Arcade
rules-salvo = Salva
rules-apart = barcos separados
rules-weapons = armas
turns-alternate = Un disparo cada uno
turns-again = Repite quien acierta
turns-salvo = Salvas
answer-unnamed-hit = Tocado
answer-unnamed-sunk = Hundido
explain-fleet = { $count } barcos, de { $lengths } sectores.
explain-apart = Los barcos no pueden tocarse, ni por las esquinas. El agua que rodea un barco hundido se marca sola.
explain-touching = Los barcos pueden tocarse.
explain-alternate = Los turnos se alternan, se acierte o no.
explain-again = Quien acierta conserva el turno.
explain-salvo = Cada turno es una salva: un disparo por cada barco tuyo a flote.
explain-weapons = Tu barra gana 1 por turno y por impacto recibido, y paga las armas: { $prices }.
explain-clock = { $seconds } s para cada jugada, y después se dispara al azar.
refusal-touches = Toca un { $ship }, y los barcos deben ir separados.
refusal-marked-water = { $sector } es agua: está junto a un barco hundido.
refusal-salvo-size =
    { $count ->
    [one] Elige un sector.
    *[other] Esta salva lleva { $count } sectores distintos.
    }
refusal-no-weapons = Estas reglas no tienen armas.
refusal-low-meter = El { $weapon } cuesta { $cost }, y tu barra tiene { $meter }.
refusal-nothing-in-reach = Desde ahí el { $weapon } no alcanza ningún sector sin probar.
verdict-illegal-action = Trampa: el rival hizo una jugada que las reglas no permiten, como un arma que su barra no podía pagar.
