# Lines for each row of assets/weapons.toml, by its id. A weapon with no name here is called by its id.
# The names are all masculine, since other texts put "el" or "un" before them.

weapon-name =
    { $weapon ->
        [chainshot] Tiro encadenado
        [harpoon] Arpón
        [broadside] Cañoneo
        [depthcharge] Lanzacargas
        [grapeshot] Metrallazo
        [torpedo] Torpedo
        [mortar] Mortero
        [sonar] Sonar
        [lookout] Vigía
        [smokescreen] Telón de humo
       *[other] { $name }
    }
weapon-effect =
    { $weapon ->
        [shoryuken] Dispara a un sector y a los dos siguientes hacia arriba y a la derecha.
        [tatsumaki] Dispara a un sector y a sus cuatro vecinos.
        [hadouken] Barre una fila hacia la derecha, hasta acertar.
        [chainshot] Dispara a cinco sectores alternos de una columna.
        [harpoon] Dispara a seis sectores hacia la izquierda, hasta acertar.
        [broadside] Dispara a seis sectores de una fila.
        [depthcharge] Dispara a un cuadrado de cuatro sectores.
        [grapeshot] Dispara a un sector y a sus cuatro esquinas.
        [torpedo] Sube por una columna, hasta acertar.
        [mortar] Dispara a un sector y a un anillo de seis a su alrededor.
        [sonar] Cuenta los sectores de barco sin tocar en un cuadrado. Tu turno sigue.
        [lookout] Cuenta los sectores de barco sin tocar en toda una fila. Tu turno sigue.
        [smokescreen] El próximo turno del rival acaba en su primer acierto, aun a mitad de un arma. Tu turno sigue.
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
