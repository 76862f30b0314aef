## Aprender de los errores

puzzles = Tus errores
puzzles-about = Las jugadas que más te costaron en tus últimas partidas vuelven como problemas. Elige otra vez y mira qué era lo mejor.
puzzles-of-match = Corrige tus errores
puzzles-none-in-match = No cometiste ningún error grave en esta partida.
puzzles-searching = Repasando tus últimas partidas…
puzzles-due =
    { $count ->
        [one] Tienes 1 problema listo.
       *[other] Tienes { $count } problemas listos.
    }
puzzles-waiting =
    { $count ->
        [one] Mañana vuelve 1 que fallaste.
       *[other] Mañana vuelven { $count } que fallaste.
    }
puzzles-none-yet = Todavía no hay problemas. Termina una partida y aquí estarán las jugadas que más te cuesten.
puzzles-none-left = No quedan problemas para hoy. Termina otra partida para tener más.
puzzles-score = Resolviste { $solved } de { $answered }.
puzzles-start = Empezar
puzzles-more = Resolver más
puzzles-play = Jugar una partida

## Un problema

puzzle-number = Problema { $number } de { $total }
puzzle-from-hunt = Una caza
puzzle-task = Aquí elegiste mal. Busca la mejor jugada.
puzzle-task-again = Este ya lo fallaste. Busca la mejor jugada.
puzzle-fires-nothing = Un problema pregunta adónde disparar, y { $weapon } no dispara.
puzzle-give-up = Ver la solución
puzzle-solved = ¡Resuelto!
puzzle-close = Bien, pero no es lo mejor
puzzle-missed = Sin resolver
puzzle-given-up = La solución
puzzle-now = Ahora elegiste { $choice } ({ $grade }). { $why }
puzzle-then = En la partida elegiste { $choice } ({ $grade }). { $why }
puzzle-nothing-better = Tenía un { $chance } % de acertar, y no había nada mejor.
puzzle-weapon-odds = Tenías un { $own } % de acertar, y podía ser un { $chance } %.
puzzle-returns = Este problema vuelve mañana.
puzzle-legend = Cada número es la probabilidad de acertar. En blanco, la jugada; en dorado, otra mejor.
puzzle-show-then = La de antes
puzzle-next = Siguiente
puzzle-finish = Terminar

## En la consola

help-puzzles = Elige otra vez donde tus jugadas más te costaron
help-puzzles-file = Toma los problemas de esta grabación, y no de tus últimas partidas
puzzles-unfinished = { $file } no contiene una partida terminada de la que sacar problemas.
puzzles-console-offer = Para corregir tus errores: bnv2 puzzles
puzzles-console-more = Para seguir: bnv2 puzzles
puzzle-console-afloat = Siguen a flote: { $ships }.
puzzle-console-ship = { $ship } ({ $length })
puzzle-console-ship-hit = { $ship } ({ $length }, impactos en { $sectors })
puzzle-console-meter = Barra: { $meter }/{ $full }.
puzzle-console-ask = ¿Adónde disparas (x,y)? O escribe /solución.
puzzle-console-chances = Probabilidad de acertar en cada sector, en porcentaje. La jugada va entre (), y otra mejor entre [].
puzzle-console-next = Pulsa Enter para ver el siguiente problema.
puzzle-console-help =
    x,y        dispara a ese sector
    ARMA x,y   dispara esa arma allí
    /deshacer  empieza la salva de nuevo
    /solución  ríndete y mira la solución
    /reglas    las reglas de aquella partida
    /salir     sal y guarda los demás problemas
