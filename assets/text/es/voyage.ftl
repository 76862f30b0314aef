# Lines for each row of assets/captains.toml, by its id. The hints are shown until a captain has ended a voyage, and
# `captain-hides` and `captain-fires` from then on.

captain-name =
    { $captain ->
        [barnacle] Viejo Percebe
        [plumb] Don Plomada
        [purl] Abuela Calceta
        [saltire] Aspa Roja
        [echo] Eco
        [fathom] Doctor Abismo
        [magpie] Urraca
        [maelstrom] Reina Vorágine
        [iron] Mariscal Hierro
       *[other] { $captain }
    }
captain-greeting =
    { $captain ->
        [barnacle] Sesenta años a flote, y nunca perdí de vista la costa.
        [plumb] Póngase derecho. Se desvía usted dos grados.
        [purl] Siéntate, cielo. Te hundo en cuanto acabe esta vuelta.
        [saltire] Todos los mapas que he robado tenían la misma marca.
        [echo] Te recibo alto y claro. Claro. Claro.
        [fathom] Baje, baje. Todo lo interesante está en el fondo.
        [magpie] Qué flota tan bonita. En pedazos lucirá aún más.
        [maelstrom] Todas las corrientes llevan a mí, grumete.
        [iron] ¡Flota! ¡Por tamaños! ¡A formar!
       *[other] { $captain }
    }
captain-sank-a-ship =
    { $captain ->
        [barnacle] ¡Ese va a la cesta!
        [plumb] Derecho al fondo. Qué gusto.
        [purl] Uy. Se te ha escapado un punto.
        [saltire] ¡Os dije que cavarais aquí!
        [echo] Glu, glu. Glu.
        [fathom] ¡Un ejemplar nuevo!
        [magpie] ¡Mío! ¡Cómo brilla!
        [maelstrom] Vueltas y vueltas, y abajo.
        [iron] Un blanco menos. ¡Avancen!
       *[other] { $captain }
    }
captain-lost-a-ship =
    { $captain ->
        [barnacle] ¡Si acababa de calafatearlo!
        [plumb] Se escora. ¡Se escora!
        [purl] ¡Se me deshace la labor!
        [saltire] ¿Quién te ha enseñado mi mapa?
        [echo] ¡Socorro! ¡Corro! ¡Corro!
        [fathom] Eso es más hondo de lo previsto.
        [magpie] ¡No toques mis cosas!
        [maelstrom] ¿Te atreves a levantar olas aquí?
        [iron] ¡Cierren filas! ¡Cierren filas!
       *[other] { $captain }
    }
captain-won =
    { $captain ->
        [barnacle] Muy pequeño. Te devuelvo al agua.
        [plumb] Tal como lo había medido.
        [purl] Ea, ea. Llévate una bufanda, que vuelves a nado.
        [saltire] La equis marca dónde te hundiste.
        [echo] Cambio y corto. Corto. Corto.
        [fathom] Quedará usted espléndido en un frasco.
        [magpie] Quien lo encuentra se lo queda.
        [maelstrom] El mar guarda lo que yo le doy.
        [iron] Rompan filas.
       *[other] { $captain }
    }
captain-lost =
    { $captain ->
        [barnacle] Bah. Al menos vuelvo a casa andando.
        [plumb] Tendré que repasar las cuentas.
        [purl] Qué criatura tan lista. Ojo con las rocas.
        [saltire] Quédate el tesoro. Era casi todo arena.
        [echo] Tú ganas. Ganas. Ganas.
        [fathom] Fascinante. Conque esto es hundirse.
        [magpie] Vale. Ya volveré a por mis propios restos.
        [maelstrom] Conque esto es la calma. No me gusta.
        [iron] Retirada en orden. Hacia abajo.
       *[other] { $captain }
    }
captain-hiding-hint =
    { $captain ->
        [barnacle] Nunca se ha fiado del mar abierto.
        [plumb] No soporta ver nada tumbado.
        [purl] Teje una vuelta y se salta la siguiente.
        [saltire] Sus barcos son su tesoro, y marca el sitio.
        [echo] Su señal es más fuerte en el ecuador.
        [fathom] Nunca sube a tomar aire.
        [magpie] Hace sus nidos en los rincones.
        [maelstrom] Vive en el ojo de la tormenta.
        [iron] Su flota siempre desfila, de mayor a menor.
       *[other] { $captain }
    }
captain-firing-hint =
    { $captain ->
        [barnacle] Prueba primero donde no cubre.
        [plumb] Mide el mar como quien lee un renglón.
        [purl] Mira cómo crece una bufanda desde las agujas.
        [saltire] Cava donde ella enterraría.
        [echo] Nunca ha tenido una idea propia.
        [fathom] Empieza por el lecho marino.
        [magpie] Donde hay un naufragio, espera encontrar más.
        [maelstrom] Su remolino no hace más que crecer.
        [iron] Su fuego marcha, paso a paso.
       *[other] { $captain }
    }
captain-hides =
    { $captain ->
        [barnacle] Sus barcos van pegados a los bordes.
        [plumb] Sus barcos van en vertical y llegan a la mitad de arriba.
        [purl] Sus barcos van en la fila de abajo y, desde ahí, en una de cada dos.
        [saltire] Sus barcos cruzan las dos diagonales.
        [echo] Sus barcos tocan las dos filas centrales.
        [fathom] Sus barcos están en la mitad de abajo.
        [magpie] Sus barcos llegan a los cuatro sectores de una esquina.
        [maelstrom] Sus barcos nunca tocan un borde.
        [iron] Cada barco tiene dos filas para él: el portaaviones arriba y el destructor abajo.
       *[other] { $captain }
    }
captain-fires =
    { $captain ->
        [barnacle] Busca de los bordes hacia dentro: escóndete en el centro.
        [plumb] Busca de izquierda a derecha: escóndete a la derecha.
        [purl] Busca de arriba abajo: escóndete abajo.
        [saltire] Busca primero en las diagonales: escóndete a mitad de los bordes.
        [echo] Dispara donde acabas de disparar tú: escóndete donde no vayas a apuntar.
        [fathom] Busca de abajo arriba: escóndete arriba.
        [magpie] Busca alrededor de los barcos que hunde: separa los tuyos.
        [maelstrom] Busca del centro hacia fuera: escóndete en los bordes.
        [iron] Dispara junto a su último disparo: separa tus barcos.
       *[other] { $captain }
    }

# Lines for each row of assets/ranks.toml.

rank-name =
    { $rank ->
        [ensign] Alférez
        [lieutenant] Teniente
        [commander] Comandante
        [admiral] Almirante
       *[other] { $rank }
    }
rank-about =
    { $rank ->
        [ensign] Los primeros capitanes buscan despacio y pagan caras sus armas.
        [lieutenant] Los capitanes buscan mejor, pagan menos por sus armas y empiezan con algo de barra.
        [commander] Los capitanes pagan aún menos, y un barco de cada uno rompe la costumbre.
        [admiral] Los capitanes pagan lo mínimo, esconden un barco suelto y llevan blindaje.
       *[other] { $rank }
    }

# Lines for each change of assets/rewards.toml.

change-name =
    { $change ->
        [high-shoryuken] Shoryuken alto
        [twin-shoryuken] Shoryuken doble
        [wide-tatsumaki] Tatsumaki ancho
        [swift-tatsumaki] Tatsumaki veloz
        [piercing-hadouken] Hadouken perforante
        [piercing-torpedo] Torpedo perforante
        [piercing-harpoon] Arpón perforante
        [heavy-mortar] Mortero pesado
        [high-grapeshot] Metrallazo alto
        [forked-chainshot] Tiro bifurcado
        [raking-broadside] Cañoneo de enfilada
        [deep-depthcharge] Lanzacargas profundo
        [keen-sonar] Sonar afinado
       *[other] { $change }
    }
change-effect =
    { $change ->
        [high-shoryuken] El Shoryuken sube dos sectores más.
        [twin-shoryuken] El Shoryuken sube también dos sectores hacia la izquierda.
        [wide-tatsumaki] Cada brazo del Tatsumaki mide un sector más.
        [swift-tatsumaki] El Tatsumaki cuesta 1 menos.
        [piercing-hadouken] El Hadouken sigue después de acertar.
        [piercing-torpedo] El torpedo sigue después de acertar.
        [piercing-harpoon] El arpón sigue después de acertar.
        [heavy-mortar] El anillo del mortero gana un sector arriba y otro abajo.
        [high-grapeshot] El metrallazo alcanza también el segundo sector hacia arriba.
        [forked-chainshot] El tiro encadenado alcanza también el segundo sector a la derecha.
        [raking-broadside] El cañoneo gana un sector encima de su fila y otro debajo.
        [deep-depthcharge] El lanzacargas gana un sector debajo de su cuadrado.
        [keen-sonar] El sonar cuesta 1 menos.
       *[other] { $change }
    }

# Lines for each kind of perk.

perk-name =
    { $perk ->
        [head-start] A todo vapor
        [plunder] Saqueo
        [grudge] Rencor
        [salvage] Rescate
        [bounty] Botín
        [sabotage] Sabotaje
        [spare-shot] Disparo de reserva
        [armour] Blindaje
       *[other] { $perk }
    }
perk-effect =
    { $perk ->
        [head-start] Tu barra empieza cada batalla en { $amount }.
        [plunder] Cada barco que hundes suma { $amount } a tu barra.
        [grudge] Cada barco que pierdes suma { $amount } a tu barra.
        [salvage] Un arma que no acierta devuelve { $amount } a tu barra.
        [bounty] Un arma que acierta devuelve { $amount } a tu barra.
        [sabotage] Cada barco que hundes resta { $amount } a la barra del rival.
        [spare-shot] { $amount ->
            [1] Tu primer fallo de cada batalla no te quita el turno.
           *[other] Tus { $amount } primeros fallos de cada batalla no te quitan el turno.
        }
        [armour] { $amount ->
            [1] El primer acierto del rival en cada batalla acaba su turno.
           *[other] Los { $amount } primeros aciertos del rival en cada batalla acaban su turno.
        }
       *[other] { $perk }
    }

# The perks that captains have, and what is said as a perk takes effect.

perk-effect-for-captain =
    { $perk ->
        [head-start] La barra del rival empieza en { $amount }.
        [armour] { $amount ->
            [1] Tu primer acierto acaba tu turno.
           *[other] Tus primeros { $amount } aciertos acaban tu turno.
        }
       *[other] { $amount }
    }
perk-used =
    { $perk ->
        [sabotage] { $name }: baja la barra del rival.
        [spare-shot] { $name }: dispara otra vez.
        [armour] { $name }: se acaba el turno del rival.
       *[other] { $name }: sube tu barra.
    }
perk-used-by-captain = El { $name } del rival acaba tu turno.

# The chart and its panels.

captain-quote = «{ $line }»
voyage-summary-new = Cinco capitanes, una sola vida
voyage-summary-won = Ganada como { $rank }. Zarpa otra vez
voyage-summary-battle = Seguir: { $captain }, puerto { $port } de { $ports }
voyage-summary-reward = Seguir: un premio antes del puerto { $port } de { $ports }
voyage-port = Puerto { $port } de { $ports } · { $rank }
voyage-introduction = Vence a cinco capitanes seguidos. Cada uno tiene sus costumbres, cada victoria da un premio y una derrota es el fin.
voyage-practice = Esta travesía es de práctica y no desbloquea nada: ha jugado la computadora, o su semilla ya se navegó.
voyage-route = La ruta: { $captains }
voyage-hides = Se esconde
voyage-fires = Dispara
voyage-their-weapons = Lleva
voyage-your-outfit = Llevas
voyage-your-perks = Tus ventajas
voyage-their-perks = Ventajas del rival
voyage-fight = A la batalla
voyage-go-on = Volver a la batalla
voyage-to-menu = Menú
voyage-to-chart = A la carta náutica
voyage-rank = Rango
voyage-kit = Armas iniciales
voyage-usual-kit = Las de siempre
voyage-more-kits = Ganar una travesía abre el siguiente rango y las armas de un capitán vencido.
voyage-choose-reward = Elige tu premio
reward-kind-weapon = Arma, cuesta { $cost }
reward-kind-change = Mejora
reward-kind-perk = Ventaja
reward-good-with = Combina con: { $rewards }.
voyage-next-captain = Ahora viene { $captain }
voyage-drop = Suelta un arma
voyage-drop-why = Solo caben tres. ¿Cuál sueltas para llevar { $reward }?
voyage-drop-changes = Perderías también: { $changes }.
voyage-other-reward = Elegir otro premio
voyage-won = ¡Travesía ganada!
voyage-lost = Hundido en el puerto { $port }
voyage-learned = Para la próxima
voyage-opened-rank = Nuevo rango: { $rank }. { $about }
voyage-opened-kit = Nuevas armas iniciales, de { $captain }: { $weapons }.
voyage-again = Zarpar otra vez
voyage-log = El diario de a bordo
voyage-battle-won =
    { $turns ->
        [1] Venciste a { $captain } en un turno.
       *[other] Venciste a { $captain } en { $turns } turnos.
    }
voyage-battle-lost =
    { $margin ->
        [1] Perdiste contra { $captain }: te faltó un acierto.
       *[other] Perdiste contra { $captain }: te faltaron { $margin } aciertos.
    }
voyage-totals = Travesías ganadas: { $won } de { $sailed }.
voyage-pause-kept = Si sales, la travesía guarda esta batalla tal como está.
voyage-resign-final = Rendirte acaba toda la travesía.

# What cannot be done.

voyage-in-use = Otra copia del juego está jugando esta batalla de la travesía. Ciérrala primero.
voyage-moved-on = La travesía ha avanzado en otra copia del juego. Ábrela de nuevo para ver cómo va.
voyage-at-sea = Esta travesía ya ha empezado, así que su rango y sus armas iniciales ya no pueden cambiar.
voyage-rank-not-open = El rango de { $rank } aún no está abierto. Gana una travesía en el rango anterior.
voyage-kit-not-open = Las armas de { $captain } aún no están abiertas. Cada travesía ganada abre las de un capitán.
voyage-other-battle = { $file } es de una travesía, pero no es la batalla en curso. Sigue con: bnv2 voyage
voyage-not-saved = No se pudo guardar la travesía, y se volverá a intentar. { $cause }
voyage-options-ignored = Hay una travesía en curso, y sigue con su semilla, su rango y sus armas. Para acabarla, ríndete en su batalla.

# The console.

voyage-console-offer = Tu premio, antes de enfrentarte a { $captain }:
voyage-console-choose = ¿Cuál te llevas? Escribe su número.
voyage-console-drop = Solo caben tres armas. ¿Cuál sueltas? Escribe su número.
voyage-console-taken = Te llevas: { $reward }.
voyage-console-left = La travesía queda guardada. Sigue con: bnv2 voyage
voyage-console-next = Para zarpar otra vez: bnv2 voyage
voyage-console-again = ¿Zarpar otra vez ahora (s/n)?
console-wanted-number = Escribe un número del 1 al { $most }, o salir.

# The command line.

help-voyage = Navega la travesía: cinco capitanes, con un premio tras cada victoria
help-rank = El rango de una travesía nueva, del 1 al { $ranks }
help-kit = Empieza con las armas de este capitán, o con las de siempre (usual)
help-arena-voyage = Navega travesías enteras, con --level como jugador
help-choose = Cómo se eligen los premios (por defecto: well)
help-reward = Lleva este premio desde el principio. Se puede repetir
help-habits = Mide los disparos que ahorra conocer la costumbre de cada capitán
wanted-rank = un rango de 1 a { $ranks }
voyage-arena-useless-reward = El premio { $reward } no añade nada aquí: ya se lleva, o mejora un arma que no se lleva. Da esa arma con un --reward anterior.
voyage-arena-report =
    { $level } navegó { $games } travesías como { $rank } (semilla { $seed }) y ganó el { $wins }% ± { $error }.
    Batallas ganadas en cada puerto: { $ports }
    Turnos por batalla: { $turns }
voyage-arena-habits = Los disparos que necesita Difícil, en { $games } flotas de cada capitán (semilla { $seed }):
voyage-arena-habit = { $captain }: { $unaware }, o { $knowing } si conoce la costumbre. Un { $saved }% menos.
