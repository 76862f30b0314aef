## The console

console-fleet = Tu flota
console-shots = Tus disparos
console-ship-letters = PACSD
console-legend = En los tableros: { $ships }, X impacto, o agua.
console-see-help = Escribe /ayuda para ver las órdenes.
console-help =
    x,y           una posición, como 3,4
    ARMA x,y      dispara un arma, como hadouken 3,4
    /deshacer     empieza de nuevo una salva
    /reglas       muestra las reglas de esta partida
    /azar         coloca toda la flota al azar
    /decir TEXTO  escribe en el chat de una partida en línea
    /rendirse     da la partida por perdida
    /revancha     ofrece otra partida en línea
    /salir        sale; una partida individual o en línea se puede reanudar
console-unknown-command = /{ $word } no es una orden. Escribe /ayuda para verlas.
console-close-window = Para salir, cierra la ventana.
console-place =
    ¿Dónde va tu { $ship } ({ $length ->
    [one] 1 sector
    *[other] { $length } sectores
    })? Escribe x,y de su extremo izquierdo.
console-place-either-way = ¿Dónde va tu { $ship } ({ $length } sectores)? Escribe x,y de su extremo izquierdo, o x,y v del inferior para ponerlo en vertical.
console-confirm = La flota está colocada. Pulsa Enter para empezar la batalla.
console-awaiting = Esperando al rival…
console-fire = Tu turno. ¿Adónde disparas (x,y)?
console-their-turn = Turno del rival…
console-you-fired = Disparas a { $sector }: { $report }.
console-they-fired = El rival dispara a { $sector }: { $report }.
console-charged = ¡{ $combo }! Tu próximo disparo va cargado.
console-input-ended = La entrada terminó antes que la partida.
console-saved = La grabación está en { $file }
console-resumable = Para seguir con esta partida: bnv2 resume { $file }
console-resumable-odd-name = La partida está guardada en { $file }. Para seguir con ella, pasa ese archivo a la orden resume.
console-play-again = ¿Otra partida (s/n)?
console-calling = Escuchando en el puerto { $port } y llamando a { $host } en el puerto { $remote }.
console-connected = Hay conexión con el rival.
console-untimely = Eso no se puede hacer en este momento de la partida.

## Warnings

notice-rubbish = El rival envió algo que no es un mensaje conocido. Se ignoró.
notice-stray-answer = El rival respondió a un disparo que no hiciste. Se ignoró.
notice-link-lost = Se perdió la conexión con el rival. Intentando reconectar…
notice-link-restored = Volvió la conexión con el rival.
notice-not-here = Para eso hace falta un rival en línea, y no lo hay.
notice-not-recording = La partida sigue, pero no se está grabando. { $cause }
notice-not-resumable = La partida sigue, pero no se podría reanudar tras un fallo. { $cause }
stranger-elsewhere = Se rechazó una conexión porque no venía de la dirección del rival.

## Errors

fault-gone = El rival ya no está: la conexión se perdió y no volvió.
net-port-busy = El puerto { $port } está ocupado: otro programa escucha en él. Cierra ese programa o elige otro puerto.
net-cannot-listen = No se puede escuchar en { $place }: { $cause }.
net-bad-address = «{ $address }» no es una dirección. Indica HOST o HOST:PUERTO, con un puerto de 1 a 65535.
net-unknown-host = No se encuentra el equipo «{ $host }». Revisa el nombre y tu red.
net-dialling-oneself = Te estarías llamando a ti: el puerto { $port } de ese equipo es donde escucha este programa. Dos copias en un mismo equipo necesitan dos puertos.
net-no-thread = El sistema no pudo iniciar un hilo: { $cause }.
session-no-entropy = El sistema no dio números aleatorios: { $cause }.
resume-no-match = { $file } no contiene ninguna partida que reanudar.
resume-finished = La partida de { $file } ya terminó.
resume-classic = { $file } contiene una batalla de tres mensajes. Solo se pueden reanudar las partidas individuales y en línea.
resume-no-ticket = { $file } no se puede reanudar aquí: los secretos de su partida no están en la carpeta de datos de este usuario.
resume-bad-ticket = { $file } no se puede reanudar: los secretos de su partida pueden estar en un archivo que no se puede usar. { $cause }
ticket-damaged = { $file } está dañado.
ticket-newer = { $file } necesita una versión más nueva de bnv2.
take-over-impossible = Los disparos de esta grabación rompen las reglas, así que no se puede seguir jugando.
crashed = bnv2 encontró un fallo y la partida no puede seguir. Lo jugado está grabado.
crashed-see-log = Esto es un fallo de bnv2. Por favor, avisa de él y adjunta el registro: { $file }
