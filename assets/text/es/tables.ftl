# A line for each row of assets/weapons.toml, by its id.

weapon-reach =
    { $weapon ->
        [shoryuken] En una partida arcade dispara a un sector y a los dos siguientes hacia arriba y a la derecha.
        [tatsumaki] En una partida arcade dispara a un sector y a sus cuatro vecinos.
        [hadouken] En una partida arcade barre una fila hacia la derecha, hasta acertar.
       *[other] { $weapon }
    }

# A line for each row of assets/opponents.toml, by its id. A level that learns habits needs no challenge.

level-name =
    { $level ->
        [easy] Fácil
        [normal] Normal
        [hard] Difícil
        [rival] Némesis
       *[other] { $level }
    }
level-about =
    { $level ->
        [easy] Dispara al azar.
        [normal] Busca al azar, y remata lo que toca.
        [hard] Calcula dónde deben de estar tus barcos.
        [rival] Difícil, y aprende tus costumbres.
       *[other] { $level }
    }
level-challenge =
    { $level ->
        [easy] Ideal para empezar
        [normal] Una pelea pareja
        [hard] Una victoria para presumir
       *[other] { $level }
    }
