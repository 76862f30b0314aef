## Playing by the rules

refusal-already-chosen = { $sector } ya está en esta salva.
notice-time-up = Se acabó el tiempo: tu disparo salió al azar.

## Histories that differ

notice-caught-up = A esta grabación le faltaban jugadas. El rival las devolvió y la partida sigue.
notice-opponent-behind = El rival volvió con una grabación a la que le faltan jugadas. La partida queda sin terminar hasta que la reanude desde una más reciente.
fault-diverged = Cada lado tiene una historia distinta de esta partida, como al reanudar una copia equivocada de la grabación. Eso no prueba ninguna trampa: la partida queda sin terminar, y el archivo correcto aún puede reanudarla.

## Trials

exercise-own = Es de adorno: no prepara ningún arma, y le da su propio aspecto a tu disparo.
exercise-quarter-circle = Cuarto de círculo
exercise-quarter-circle-about = Otra forma de hacer el Hadouken: mantén abajo, añade derecha, suelta abajo y golpea.
slip-let-go = Mantén { $held } hasta pulsar { $until }

## Flags

help-rules = Unas reglas con nombre, para solo, host y arena (por defecto: classic). Las opciones siguientes las cambian.
help-fleet = Los barcos
help-turns = Un disparo cada uno, repetir tras acertar, o un disparo por cada barco a flote
help-apart = Los barcos no pueden tocarse, ni por una esquina
help-touching = Los barcos pueden tocarse
help-weapons = Jugar con armas y barras de energía
help-no-weapons = Jugar sin ellas
help-clock = El tiempo para cada acción
wanted-clock = un número entero de segundos, de { $least } a { $most }
usage-weapons-in-salvo = { $weapons } no puede ir con { $salvo }: con salvas no hay armas. Elige otros turnos, o --no-weapons.
usage-paper-touching = --touching no puede ir con { $paper }: la flota de papel siempre va separada.
usage-rules-elsewhere = { $option } no puede ir con { $command }: las reglas se eligen con solo, host y arena.
usage-a-classic-battle = una batalla de tres mensajes
usage-this-command = esta orden

## The console

console-rules = Reglas: { $rules }
console-weapon-shapes =
    Escribe el nombre de un arma y un sector:
    {"  "}shoryuken x,y   ese sector y los dos siguientes hacia arriba y a la derecha
    {"  "}tatsumaki x,y   ese sector y sus cuatro vecinos
    {"  "}hadouken x,y    ese sector y los de su derecha, hasta el primer impacto
console-legend-marked = ~ agua junto a un barco hundido
console-meters = Barras: la tuya { $yours }/{ $full }, la del rival { $theirs }/{ $full }.
console-weapons-ready = Te alcanza para: { $weapons }.
console-your-weapon = ¡{ $weapon }! Lo apuntas a { $sector }.
console-their-weapon = ¡{ $weapon }! El rival lo apunta a { $sector }.
console-unaimed = Un arma necesita un sector, como { $weapon } 3,4.
console-salvo = Tu turno: una salva de { $size }. Escribe sus sectores (x,y), uno por línea o todos en una.
console-salvo-next = ¿Sector { $number } de { $size } (x,y)?
