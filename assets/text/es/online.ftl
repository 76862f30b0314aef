## The console

console-hosting = Esperando a otra persona, que puede unirse con:
console-another-house = Desde otra casa: usa bnv2 host --invite, que además va cifrado. O redirige el puerto TCP { $port } en tu router y da tu dirección pública, o usa una VPN compartida.
console-joining = Conectando…
console-met = Tu rival: { $opponent }
console-said = { $opponent } dice: { $text }
console-rematch = El marcador va { $won }–{ $lost }. ¿Revancha (s/n)?
console-rematch-offered = Ofreciste la revancha. Esperando al rival…
console-rematch-wanted = El marcador va { $won }–{ $lost } y el rival quiere la revancha. ¿Aceptas (s/n)?
console-checking = Comprobando la flota del rival…
console-no-rematch = El rival se fue, con el marcador { $won }–{ $lost }.

## Finding each other

reach-local-network = cualquiera en tu red local
reach-vpn = cualquiera en tu VPN
reach-internet = internet, si tu cortafuegos lo permite
reach-this-computer = solo este equipo
lan-none = No hay partidas esperando en la red local. Para unirte a una en otro lugar: bnv2 join HOST[:PUERTO]
lan-some =
    Hay { $count ->
    [one] una partida
    *[other] { $count } partidas
    } esperando en la red local:
lan-nameless = Sin nombre
lan-locked = requiere --password
lan-open = sin contraseña
discovery-failed = No se puede buscar en la red local: { $cause }.
notice-not-announced = La partida no aparecerá en la red local ({ $cause }), pero se puede entrar con su dirección.
notice-stalled = Se sigue intentando llegar al anfitrión. { $cause }
trouble-refused = Ese equipo responde, pero nada escucha en el puerto: la partida aún no se creó, o el puerto es otro.
trouble-no-route = No hay ruta hacia esa dirección: revísala, y comprueba que ambos estén en la misma red o VPN.
trouble-no-reply = Nada responde en esa dirección: es incorrecta, hay un cortafuegos de por medio, o el router del anfitrión no redirige el puerto.
trouble-mute = Algo acepta la conexión pero no saluda: puede ser una batalla de tres mensajes, otro programa, o un puerto redirigido sin anfitrión detrás.

## Warnings

notice-stray-shot = El rival disparó fuera de turno. Se ignoró el disparo.
notice-away = El rival ha salido, y puede volver a esta partida.
notice-chat-flood = El rival está inundando el chat, así que se descartan algunas de sus líneas.
notice-chat-too-fast = Esa línea no se envió: fueron demasiadas a la vez.
stranger-protocol = Se rechazó algo que no es un jugador en línea, como un navegador o un programa de tres mensajes.
stranger-version = Se rechazó a alguien con otra versión del protocolo en línea.
stranger-password = Se rechazó a alguien que no tenía la contraseña correcta.
stranger-latecomer = Se rechazó a una tercera persona.

## Errors

fault-left = El rival abandonó la partida.
fault-still-away = El rival salió, y todavía no ha vuelto.
fault-accused = El rival se fue diciendo que este lado rompió las reglas. Puede que algo esté alterando el tráfico entre ambos.
fault-unreachable = No se pudo llegar al anfitrión. { $cause }
fault-not-a-host = Lo que responde en esa dirección no es una partida en línea de bnv2. Puede ser una batalla de tres mensajes u otro programa.
fault-version = El anfitrión habla la versión { $theirs } del protocolo en línea, y este programa la versión { $ours }. Actualiza el más antiguo.
fault-rules = El anfitrión juega con reglas que esta versión no conoce: «{ $name }». Actualiza bnv2 para unirte.
fault-password-needed = Esta partida requiere una contraseña.
fault-wrong-password = La contraseña es incorrecta.
fault-no-password = El anfitrión de esa dirección no tiene contraseña, así que puede no ser quien esperas. Si confías en él, únete sin contraseña.
fault-full = Esa partida ya tiene sus dos jugadores. Si eres uno de ellos, elige «Continuar una partida» en el menú, o usa bnv2 resume.
fault-refused = El anfitrión rechazó la conexión: { $reason }.
fault-other-match = El anfitrión de esa dirección no es el de esta partida.
fault-behind = A esta grabación le faltan jugadas ya hechas, y el rival no puede probarlas. La partida queda sin terminar: reanúdala desde una copia más reciente, si la hay.
