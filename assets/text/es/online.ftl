## The console

console-hosting = Esperando a otra persona, que puede unirse con:
console-another-house = Desde otra casa: usa bnv2 host --invite. O redirige el puerto TCP { $port } en tu router y da tu dirección pública, o usa una VPN compartida.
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

## Encryption

help-plain = No cifra la conexión. Deben pedirlo ambos lados, y cualquiera en el camino puede leer y alterar la partida
usage-code-plain = Una partida por código siempre va cifrada, así que no admite --plain.
setup-plain = El juego se abrió con --plain, así que una partida por dirección va sin cifrar.
net-no-tls = No se puede cifrar la conexión: { $cause }.
stranger-plain = Se rechazó a alguien que no cifra la conexión. Debería actualizar bnv2 o quitar --plain. Para jugar sin cifrar, usa --plain en este lado.
stranger-encrypted = Se rechazó a alguien que cifra la conexión. Debe usar --plain también, o este lado debe crear la partida sin --plain.
stranger-unproven = Se rechazó a alguien: es de otra partida, o algo en el camino está abriendo la conexión cifrada.
notice-host-plain = Lo que responde ahora en la dirección del anfitrión no cifra, así que la partida espera. Si tu rival la reanudó con --plain, sal y haz lo mismo.
notice-not-the-host = Lo que responde ahora en la dirección del anfitrión no es tu rival, así que la partida espera.
fault-host-plain = El anfitrión no cifra la conexión: usa --plain o un bnv2 antiguo. Pídele que lo actualice o que quite --plain. Para jugar sin cifrar, añade --plain a bnv2 join o bnv2 resume.
fault-host-encrypted = El anfitrión cifra la conexión. Quita --plain, o pídele que use --plain también.
fault-unproven = Lo que responde en esa dirección no demostró ser el anfitrión. Puede que algo en el camino esté abriendo la conexión cifrada.

## What a copy that cannot play this one is told. It shows 80 characters.

refuse-plain = cifra la conexión; actualiza bnv2 o pide al anfitrión que use --plain
refuse-outdated = tu bnv2 es demasiado antiguo para jugar con este; actualízalo

## Warnings

notice-shots-lost =
    { $count ->
    [one] El último disparo que se hizo no está
    *[other] Los últimos { $count } disparos que se hicieron no están
    } en la grabación de ningún lado, así que la partida sigue desde un punto anterior.
stranger-outdated = Se rechazó a alguien cuyo bnv2 es demasiado antiguo, y se le pidió que lo actualice.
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
fault-left-before-rematch = El rival se fue antes de que empezara la revancha.
fault-outdated = El bnv2 del anfitrión es demasiado antiguo para jugar con este. Pídele que lo actualice.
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
invite-plain = Esta partida no va cifrada, así que tu amigo también necesita --plain.
