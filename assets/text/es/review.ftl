## The review

grade-best = Óptimo
grade-good = Bueno
grade-wasteful = Flojo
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

## The arena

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
review-column-shot = Disparo
review-column-sector = Sector
review-column-answer = Respuesta
review-column-chance = Probabilidad
review-column-likeliest = Más probable
review-column-grade = Nota
review-summary-accuracy = Precisión: { $accuracy } %
