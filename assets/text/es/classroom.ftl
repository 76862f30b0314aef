## Help

help-check = Dice qué falla en un programa de tres mensajes, en archivos de teclas o en figuras
help-check-replay = Corrige archivos .replay
help-check-figure = Corrige figuras de barcos
help-check-files = Archivos, o carpetas y archivos zip en los que buscar
help-check-keys = Las teclas que debe contener cada archivo
help-check-duration = La duración que debe tener cada archivo
help-csv = Imprime una hoja de cálculo, con una fila por archivo

## Marking

check-pass = BIEN
check-fail = MAL{" "}
check-remark = observación
check-summary = Correctos: { $passed }. Con fallos: { $failed }.
check-no-files = No contiene ningún archivo que corregir.
check-only-other-files = No contiene ningún archivo que corregir, solo { $files }.
check-more-files = y { $count } más
check-other-file = No es un archivo de este ejercicio.
check-passed-over = No se ha corregido { $file }: no es un archivo de este ejercicio.
check-link = Es un enlace y no se ha seguido, así que su destino queda sin corregir.
check-other-archive = De los archivos comprimidos, solo se abren los zip. Descomprime este y corrige su contenido.
check-zip-encrypted = Tiene contraseña. Descomprime el zip y corrige su contenido.
check-zip-compression = Usa una compresión que bnv2 no lee. Descomprime el zip y corrige su contenido.
check-zip-damaged = El zip está dañado o incompleto, o no es un zip.
check-zip-repeated-names = El zip tiene varios archivos con el mismo nombre. Solo se ha corregido el último de cada nombre.
check-zip-too-deep = Solo se abren { $limit } niveles de archivos zip, uno dentro de otro.
check-zip-too-many = Un zip, contando los que lleva dentro, puede tener { $limit } archivos y carpetas. Descomprímelo y corrige su contenido.
check-zip-too-large = De un zip, contando los que lleva dentro, se extraen { $mib } MiB como máximo. Descomprímelo y corrige su contenido.
figure-other-columns = La línea { $line }, «{ $text }», se ha omitido como cabecera. Se llamen como se llamen, la primera columna se dibuja como x y la segunda como y.
figure-script = Es un script de gnuplot, no un archivo de datos: la línea { $line } es «{ $text }». Indica un archivo que solo tenga los puntos, con una x y una y en cada línea.

## Mistakes in key files

mistake-bytes = Encontrado: { $found }. Esperado: { $expected }.
mistake-nothing = nada
mistake-wanted-header = una cabecera de 16 bytes
mistake-wanted-count = un número de 0 en adelante
mistake-wanted-duration = un número de 1 en adelante
mistake-wanted-timed = una tecla y un tiempo de dos bytes
mistake-wanted-key = uno de { $bytes }
mistake-wanted-at-least = al menos { $bytes }
mistake-wanted-rest =
    { $count ->
    [one] una pulsación más
    *[other] { $count } pulsaciones más
    } y el checksum
mistake-magic-case = El magic no está en mayúsculas.
mistake-magic-backwards = El magic está al revés, como cuando se escribe como un número little-endian.
mistake-magic-wide = El magic tiene dos bytes por letra, como lo deja writeChars. Usa writeBytes.
mistake-written-as-text = El archivo se escribió como texto. Escribe sus bytes en un flujo binario.
mistake-object-stream = Empieza con la cabecera del ObjectOutputStream de Java. Usa un DataOutputStream.
mistake-magic-length = El magic lleva delante su longitud, como lo deja writeUTF. Usa writeBytes.
mistake-version-character = La versión es un carácter, como '1', y no el número.
mistake-version-wide = La versión no es el único byte que sigue al magic. Usa writeByte, y no termines el magic con NUL.
mistake-plain-body = El cuerpo es el de la versión 1, con un byte por pulsación, y así se leyó.
mistake-reserved = Los tres bytes reservados no son cero. El carácter '0' es 30, y el espacio es 20.
mistake-no-reserved = A la cabecera le faltan tres bytes: los reservados que siguen a la versión.
mistake-reserved-length = El campo reservado tiene otra longitud: { $length } en vez de 3 bytes.
mistake-little-endian = La cantidad y la duración están en little-endian, y así se leyeron. Escribe primero el byte más significativo.
mistake-swapped = La duración va antes que la cantidad, y así se leyó.
mistake-long-duration = La duración tiene ocho bytes, como la deja writeLong. Usa writeInt.
mistake-keys-length = Las teclas llevan delante su longitud, como las deja writeUTF. Usa writeBytes.
mistake-two-byte-keys = Cada tecla ocupa dos bytes, como la deja writeChar. Usa writeByte.
mistake-four-byte-keys = Cada tecla ocupa cuatro bytes, como la deja writeInt. Usa writeByte.
mistake-short-numbers = La cantidad y la duración ocupan dos bytes cada una, como las deja writeShort. Usa writeInt.
mistake-run-lengths = El cuerpo tiene repeticiones comprimidas, y así se leyó. Son propias de la versión 3, donde cada una empieza por FF.
mistake-timestamps = El cuerpo tiene un tiempo por cada tecla, y así se leyó. Los tiempos son propios de la versión 2, donde cada uno ocupa dos bytes y sigue a su tecla.
mistake-key-case = Las letras se escriben en mayúsculas.
mistake-key-line-feed = ENTER es 0D, y el fin de la línea tecleada no es una tecla.
mistake-key-other = Deja los demás caracteres fuera del cuerpo y de la cantidad.
mistake-not-closed = Puede que no se cerrara al escribirlo.
mistake-count = La cabecera cuenta { $promised } pulsaciones, y el checksum muestra que hay { $held }. Cuenta las pulsaciones que se escriben.
mistake-summed-file = Suma también la cabecera. Suma solo las teclas.
mistake-summed-body = Suma también los tiempos o las marcas de repetición. Suma solo la tecla de cada pulsación.
mistake-summed-xor = Es su XOR, y no su suma.
mistake-summed-other = Suma la tecla de cada pulsación, módulo 256.
mistake-whole-sum = El checksum es la suma correcta, pero sin reducir a un byte. Escribe suma & 0xFF con writeByte.
mistake-sign-extended = El checksum es el byte correcto, pero con el signo extendido. Escribe suma & 0xFF con writeByte.
mistake-other-keys = Las teclas difieren desde la pulsación { $press }. Contiene { $held }, y debería contener { $wanted }. Encontrado: { $found }. Esperado: { $expected }.
mistake-other-duration = Dura { $held } ms, y debería durar { $wanted } ms. Encontrado: { $found }. Esperado: { $expected }.

## Programas de tres mensajes: ayuda

heading-peer-options = Opciones para un programa de tres mensajes
help-check-peer = Juega una partida de tres mensajes con un programa e informa sobre él
help-local-port = El puerto en el que escuchar
help-peer-host = El equipo en el que corre el programa
help-remote-port = El puerto en el que este escucha
help-wiring = En qué conexión escribir, con un programa de tres mensajes
help-framing = Cómo delimitar cada uno de los tres mensajes: LF, nada, NUL o como writeUTF de Java
help-pace = El tiempo mínimo entre una respuesta y nuestro siguiente disparo (50 si no se indica)
help-fire = Con second, no dispara hasta que lo haga el programa de tres mensajes
help-timeout = Abandona cuando el programa de tres mensajes debe un mensaje durante este tiempo
help-trace = Muestra cada conexión, lectura y escritura en la salida de errores
wanted-pace = un número de milisegundos, de 0 a 86400000
wanted-timeout = un número de segundos, mayor que 0 y hasta 86400
usage-classic-only = { $option } solo se usa en una batalla de tres mensajes y con «check peer».
check-peer = El programa de { $host }, puerto { $port }
check-finished = La partida se jugó hasta el final.
check-unfinished = La partida no terminó.

## Lo que hace un rival

peer-malformed = Se omitió «{ $text }», que no es un mensaje. Se esperaba { $form }, con un dígito para x y otro para y.
peer-unfinished = El rival envió «{ $text }» y nada más. Se esperaba { $form }, con un dígito para x y otro para y.
peer-form-hit = Blanco:Porta-avion:x:y, Blanco:Crucero:x:y o Blanco:Submarino:x:y
peer-form-any = Disparo:x:y, Agua:x:y o Blanco:BARCO:x:y
peer-off-board = Se omitió «{ $text }», que cae fuera del tablero. Cada coordenada es un dígito, de 0 a 9.
peer-late-digit = «{ $text }» cae fuera del tablero, pero su último dígito llegó tarde: se jugó como { $played }. Cada coordenada es un dígito, de 0 a 9.
peer-wrong-sector = Se omitió «{ $text }», que responde a un sector distinto del de { $shot }.
peer-swapped = Tiene x e y intercambiadas.
peer-unasked = Se omitió «{ $text }»: ningún disparo esperaba respuesta.
peer-early-shot = «{ $text }» llegó fuera de turno. Tras disparar, un programa lee la respuesta y responde a un disparo antes de volver a disparar, aunque haya acertado.
peer-impossible = Ninguna flota puede responder «{ $text }» después de { $earlier }. Los barcos tienen 3, 2 y 1 sectores y van a lo largo de x.
peer-more-answers = y { $count } más
peer-spelling = «{ $text }» se entendió, pero se escribe { $right }.
peer-repeated-shot = «{ $text }» gasta un turno en un sector al que ya había disparado.
peer-framing-line = Termina sus mensajes con un fin de línea (--framing line).
peer-framing-bare = No termina sus mensajes con nada (--framing bare).
peer-framing-nul = Termina sus mensajes con NUL (--framing nul).
peer-framing-java = Empieza sus mensajes con su longitud, como writeUTF (--framing java).
peer-wiring-ours = Solo escribe en la conexión que abrió bnv2 (--wiring auto).
peer-wiring-theirs = Solo escribe en la conexión que abrió él (--wiring theirs).
peer-wiring-both = Escribe en las dos conexiones (--wiring auto).
peer-wiring-one-way = Escribe en la conexión que abrió él y lee la otra (--wiring one-way).
peer-wiring-per-message = Abre una conexión para cada mensaje (--wiring per-message).
peer-wiring-per-shot = Usa una conexión para cada disparo y su respuesta (--wiring auto).
peer-too-many = Hay más de lo mismo, y no se cita. --trace muestra todos los bytes.

## Una partida atascada

stall-connection = No hay conexión tras { $seconds } s: el rival no escucha en su puerto ni ha llamado al nuestro.
stall-left = El rival cerró todas las conexiones antes de que se hundiera una flota.
stall-shot = Es el turno del rival, y en { $seconds } s no ha llegado un disparo por ninguna conexión.
stall-answer-dialled = { $shot } lleva { $seconds } s sin respuesta. Se escribió en la conexión que abrió bnv2.
stall-answer-accepted = { $shot } lleva { $seconds } s sin respuesta. Se escribió en la conexión que abrió el rival.
stall-unsent = { $shot } lleva { $seconds } s esperando una conexión en la que escribirse.
stall-dialled = Conexiones que abrió bnv2: { $seen }.
stall-accepted = Conexiones que abrió el rival: { $seen }.
stall-seen-none = ninguna
stall-seen = { $opened } (abiertas: { $open }; bytes leídos: { $bytes }; mensajes: { $messages })
stall-try = Salvo que solo sea lento o siga colocando su flota, prueba:
advice-auto = para que bnv2 elija la conexión
advice-one-way = si escribe en la conexión que abrió él y lee la otra
advice-theirs = si solo usa la conexión que abrió él
advice-per-message = si lee un mensaje hasta que se cierra su conexión
advice-their-framing = si lee igual que escribe
advice-framing = si no lee líneas
advice-fire-first = si espera a que dispare bnv2
advice-fire-second = si siempre dispara primero
advice-pace = con más tiempo, si toma cada lectura por un mensaje

## La traza

trace-dialled = saliente { $number }
trace-accepted = entrante { $number }
trace-opened = abierta
trace-unreachable = no conecta; se sigue intentando
trace-closed-by-peer = cerrada por el rival
trace-closed-here = cerrada por bnv2

## Las opciones del formulario

wiring-auto = Averigua qué conexión lee el otro programa.
wiring-one-way = Lo escribe todo en la conexión que abrió bnv2.
wiring-theirs = Lo escribe todo en la conexión que abrió el otro programa.
wiring-per-message = Conecta, escribe un mensaje y cierra.
framing-line = Termina cada mensaje con un salto de línea.
framing-bare = No termina los mensajes con nada.
framing-nul = Termina cada mensaje con NUL.
framing-java = Empieza cada mensaje con su longitud, como writeUTF de Java.
