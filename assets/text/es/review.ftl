## The review

grade-best = Óptima
grade-good = Buena
grade-wasteful = Floja
grade-blunder = Error
luck-even = La suerte ni te ayudó ni te perjudicó
luck-saved =
    { $shots ->
        [one] La suerte te ahorró cerca de 1 disparo
       *[other] La suerte te ahorró unos { $shots } disparos
    }
luck-cost =
    { $shots ->
        [one] La suerte te costó cerca de 1 disparo
       *[other] La suerte te costó unos { $shots } disparos
    }
luck-even-theirs = La suerte ni ayudó ni perjudicó a tu oponente
luck-saved-theirs =
    { $shots ->
        [one] La suerte le ahorró a tu oponente cerca de 1 disparo
       *[other] La suerte le ahorró a tu oponente unos { $shots } disparos
    }
luck-cost-theirs =
    { $shots ->
        [one] La suerte le costó a tu oponente cerca de 1 disparo
       *[other] La suerte le costó a tu oponente unos { $shots } disparos
    }
judgement = Criterio
judgement-hint = El criterio mide lo bien elegidos que estuvieron los disparos, acertaran o no.
review-score = { $judgement }: { $score } sobre 100
luck-figure-even = 0 tiros
luck-figure-saved =
    { $shots ->
        [one] ahorró 1 tiro
       *[other] ahorró { $shots } tiros
    }
luck-figure-cost =
    { $shots ->
        [one] costó 1 tiro
       *[other] costó { $shots } tiros
    }
review-turns-lost =
    { $turns ->
        [0] Tus jugadas te costaron menos de un turno en total.
        [one] Tus jugadas te costaron cerca de 1 turno en total.
       *[other] Tus jugadas te costaron unos { $turns } turnos en total.
    }
meter-overflowed =
    { $points ->
        [one] Con la barra llena, perdiste 1 punto.
       *[other] Con la barra llena, perdiste { $points } puntos.
    } Usa un arma antes de que se llene.
meter-unspent = Perdiste con { $points } en la barra: te alcanzaba para un arma.
lead-title = Quién iba ganando, en disparos
lead-you = Tú
lead-them = Rival
lead-level = Nadie llevaba ventaja
lead-ahead =
    { $shots ->
        [one] Llevabas cerca de 1 disparo de ventaja
       *[other] Llevabas unos { $shots } disparos de ventaja
    }
lead-behind =
    { $shots ->
        [one] Ibas cerca de 1 disparo por detrás
       *[other] Ibas unos { $shots } disparos por detrás
    }

## One decision

decision-salvo = Salva de { $shots }
decision-hits =
    { $hits ->
        [one] 1 impacto
       *[other] { $hits } impactos
    }
decision-sunk =
    { $sunk ->
        [one] { $hits }, 1 hundido
       *[other] { $hits }, { $sunk } hundidos
    }
decision-cost = { $better } Costó unos { $turns } turnos.
better-sector = Era más probable el sector { $sector } ({ $chance } % frente a { $own } %).
better-no-ship = Ahí no cabía ningún barco. Lo más probable era { $sector }.
better-in-salvo = Era mejor { $sector }, con un { $chance } %, que { $replaces }.
better-weapon = Era mejor un { $weapon } en { $sector }.
better-full-meter = Con la barra llena, era mejor un { $weapon } en { $sector }.
better-keep-meter = Era mejor disparar a { $sector } y guardar la barra para otro momento.

## The result

moment-hit = Un acierto que tenía un { $chance } % de probabilidad
moment-streak = { $hits } aciertos seguidos
moment-weapon =
    { $hits ->
        [one] Un { $weapon } que dio en el blanco
       *[other] { $hits } aciertos con un solo { $weapon }
    }
moment-salvo =
    { $hits ->
        [one] Una salva que dio en el blanco
       *[other] { $hits } aciertos con una sola salva
    }
moment-last-blow = El último golpe, con tu flota casi perdida
margin-yours =
    { $left ->
        [one] Ganaste con solo 1 de tus { $of } sectores intacto
       *[other] Ganaste con { $left } de tus { $of } sectores intactos
    }
margin-theirs =
    { $left ->
        [one] Te faltó solo 1 acierto para ganar
       *[other] Te faltaron { $left } aciertos para ganar
    }

## The record

help-standings = Muestra tus victorias, rachas y mejores partidas
record-title = Tu historial
record-empty = Aún no has terminado ninguna partida. Juega una con: bnv2 solo
record-rules = Reglas
record-opponent = Oponente
record-people = Personas
record-won = Ganadas
record-streak = Racha
record-longest = Máxima
record-best = Mejor partida
record-trend = Criterio reciente
record-best-match =
    { $turns ->
        [one] 1 turno, { $shots } disparos
       *[other] { $turns } turnos, { $shots } disparos
    }

## The rival

help-rival = Muestra lo que Némesis (el nivel rival) ha aprendido de ti
help-forget = Hace que lo olvide
rival-learnt =
    { $matches ->
        [0] Némesis aún no sabe nada de ti. Aprende de cada partida que terminas contra la computadora.
        [one] Némesis ha aprendido de 1 partida.
       *[other] Némesis ha aprendido de tus últimas { $matches } partidas.
    }
rival-ships = Dónde pones tus barcos
rival-openings = Dónde disparas primero
rival-map = { $title } (% de las partidas)
rival-forgot = Némesis ha olvidado todo lo que sabía de ti.

## The arena

help-against = Juega partidas completas contra este nivel
help-handicap = Deja a ese oponente sin armas
help-placing = Cómo se colocan las flotas a las que dispara --level (por defecto: random)
arena-no-weapons = --handicap necesita reglas con armas, como --rules arcade.
arena-handicapped = { $level }, sin armas
arena-matches =
    Contra:               { $against }
    Victorias:            { $wins } %
    Gana quien empieza:   { $first } %
    Turnos del ganador:   { $turns }
arena-weapons = Armas disparadas:     { $shares }
arena-no-seed = El sistema no dio una semilla al azar ({ $cause }). Indica una con --seed.
arena-report =
    Nivel:                { $level }
    Flota:                { $fleet }
    Partidas:             { $games } (semilla { $seed })
    Media de disparos:    { $mean } ± { $error } (error estándar)
    Mediana:              { $median }
    Desviación estándar:  { $deviation }
    Rango:                de { $least } a { $most }
    Tiempo por jugada:    { $time } ms (percentil 99)

## replay review

review-no-match = { $file } no contiene una partida, así que no hay disparos que analizar.
review-no-shots = La partida de { $file } no tiene disparos respondidos que analizar.
review-column-decision = Jugada
review-column-answer = Respuesta
review-column-chance = Prob.
review-column-grade = Nota
review-column-turns-lost = Turnos perdidos
review-column-better = Mejor
review-plain-shot = { $sector }, sin arma
review-you = Tú
review-opponent = Tu oponente
review-side = { $who }. { $judgement }. Aciertos: { $hits } de { $shots }.
review-moment = Mejor momento, en { $time }: { $what }.
review-explained = Jugada { $number } ({ $choice }): { $why }

## The review in the window

theatre-decision = Jugada { $number } de { $total }
review-tab-summary = Resumen
review-tab-decisions = Jugadas
review-to-worst = Peor jugada
review-column-turns = Turnos
review-comment = Tu jugada: { $choice }. { $verdict }
review-nothing-better = No había nada mejor.
review-good-search = Era más probable { $sector }, pero tu disparo busca igual de bien.
lead-you-ahead = Delante
lead-you-behind = Detrás

## Export

help-moment = Solo tu mejor momento, en un clip de menos de 2 MB
export-no-moment = { $file } no tiene ningún acierto tuyo, así que no hay mejor momento. Quita --moment para exportarlo entero.
export-question = ¿Qué quieres guardar?
export-best = Tu mejor momento
export-best-detail = { $what }. Menos de 2 MB.
export-here = Este momento
export-here-detail = Unos segundos, en { $time }. Menos de 2 MB.
export-loop = El bucle
export-loop-detail = De { $start } a { $end }.
export-whole = Toda la repetición
export-whole-detail = Hasta { $length }. Una partida ocupa muchos megas.
export-saved = El GIF está guardado: { $megabytes } MB.
