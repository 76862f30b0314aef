## The files of the record and the rival

career-too-new = { $file } es de un bnv2 más nuevo y se deja como está. Actualiza bnv2 para usarlo.
career-busy = Otra copia de bnv2 tiene ocupado el historial. Ciérrala o deja que continúe.
career-restored = { $file } estaba dañado y se ha recuperado de su copia de respaldo. El archivo dañado se conserva a su lado como { $aside }.
career-rebuilt = { $file } estaba dañado y se ha rehecho con las grabaciones que quedan. El archivo dañado se conserva a su lado como { $aside }.
career-not-counted = Aún no se ha podido añadir esta partida a tu historial o a la memoria de Némesis. bnv2 lo seguirá intentando. { $cause }

## Resuming

resume-cut-too-early = { $file } no se puede reanudar: se cortó antes de que tu flota fuera definitiva, y la partida siguió con esa flota. Una copia entera de la grabación sí serviría.
resume-unplayable = { $file } no se puede reanudar: sus disparos y respuestas no concuerdan con las flotas de su partida.

## The record

record-friends = Amigos
record-hint = Todas las partidas que jugaste hasta el final. Las de práctica no cuentan.
record-welcome = Termina una batalla y quedará anotada aquí: tus victorias y rachas, el marcador con cada amigo y cómo mejora tu puntería.
record-to-beat = Te están esperando
record-a-friend = Un amigo
record-challenger-friend = Invítalo con seis palabras
record-everything = Todas las partidas
record-matches =
    { $matches ->
        [one] 1 partida
       *[other] { $matches } partidas
    }
record-ahead = Vas ganando
record-even = Van empatados
record-behind = Vas perdiendo
record-lost = Perdidas
record-longest-streak = Mejor racha
record-recent = Últimas partidas
record-plot = Tu criterio, partida a partida
record-watch-best = Verla
record-no-recording = La grabación de esta partida ya no está. Su resultado sigue contando.
record-memory = Lo que sabe de ti
record-studied =
    { $matches ->
        [0] Nada todavía
        [one] 1 partida estudiada
       *[other] { $matches } partidas estudiadas
    }
record-challenge = Desafiar a Némesis
record-forget = Hacer que olvide
record-forget-no = No, que recuerde
record-forget-yes = Sí, que lo olvide todo

## The library

match-list-turns =
    { $turns ->
        [one] 1 turno
       *[other] { $turns } turnos
    }
match-list-today = Hoy, { $time }
match-list-yesterday = Ayer, { $time }
library-empty = Cada partida que juegas queda grabada aquí, tecla a tecla. Vuelve a verla, mira la nota de cada disparo o retómala desde cualquier momento.
library-copy-folder = Copiar ruta de la carpeta
library-folder-copied = La ruta de la carpeta está copiada. Pégala en tu explorador de archivos.
library-practice = Práctica
library-keys = Teclas
library-presses =
    { $presses ->
        [one] 1 pulsación
       *[other] { $presses } pulsaciones
    }
library-combos =
    { $combos ->
        [one] 1 combo
       *[other] { $combos } combos
    }
sample-arcade-detail = Combos que son armas
sample-match-detail = Tres barcos, disparo a disparo
sample-combo-detail = Ejecutados en el dojo
delete-keeps-result = Tu historial no cambia.
save-in-library = Quedará entre tus repeticiones, como { $file }.
