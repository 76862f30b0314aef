## Help

help-about = Batalla Naval, donde los combos disparan armas
help-usage =
    bnv2 [OPCIONES] [COMANDO]
    {"     "}bnv2 [OPCIONES] ARCHIVO.replay
    {"     "}bnv2 [OPCIONES] PORTAAVIONES CRUCERO SUBMARINO PUERTO_LOCAL EQUIPO PUERTO_REMOTO
help-examples =
    Sin comando, bnv2 abre su menú. Con un archivo, reproduce esa repetición.
    Con seis argumentos juega una batalla de tres mensajes: tres archivos de gnuplot que dibujan los barcos,
    el puerto en el que escuchar, y el equipo y el puerto del otro jugador.
heading-usage = Uso
heading-commands = Comandos
heading-arguments = Argumentos
heading-options = Opciones
heading-common-options = Opciones comunes
help-help = Muestra esta ayuda
help-version = Muestra la versión
help-lang = El idioma
help-no-window = Juega solo en la consola
help-record = Graba en este archivo, y no en uno nuevo de la carpeta de datos
help-no-record = No graba nada
help-force = Reemplaza un archivo que ya existe
help-auto = La computadora coloca y dispara por ti
help-seed = Hace repetibles la colocación y los disparos de la computadora
help-bind = Escucha solo en esta dirección
help-name = Tu nombre
help-solo = Juega contra la computadora
help-level = Qué tan bien juega la computadora
help-host = Espera a un jugador y juega una partida en línea
help-port = El puerto en el que escuchar (por omisión: { $port })
help-password = La contraseña de la partida
help-join = Se une a una partida en línea, o lista las de la red local
help-address = Las seis palabras de la invitación, o dónde está el anfitrión
help-resume = Continúa la partida sin terminar de una grabación, en solitario o en línea
help-dojo = Practica y graba combos de teclas
help-replay = Reproduce, crea, examina y convierte archivos .replay
help-figure = Comprueba la figura de un barco y muestra lo leído
help-arena = Mide a la computadora contra flotas al azar
help-games = Cuántas partidas jugar (por omisión: 1000)
help-completions = Imprime el autocompletado para una shell
help-man = Imprime la página de manual
help-install-desktop = Añade para este usuario un lanzador que abre archivos .replay, el manual y el autocompletado
help-play = Reproduce una repetición en la ventana
help-speed = La velocidad, de 0.1 a 16
help-quit-at-end = Cierra la ventana al terminar
help-create = Escribe un archivo de secuencia de teclas y pregunta lo que falte
help-keys = Las teclas, como WWAASSJJK o Hadouken
help-duration = La duración total, como 2000 o 1,5s
help-format = plain (por omisión), timed, packed o recording
help-info = Muestra lo que contiene una repetición
help-hexdump = Muestra los bytes de un archivo
help-convert = Reescribe una repetición, o un tramo de sus teclas, en otro formato
help-from = Conserva las teclas desde este momento
help-to = Conserva las teclas hasta este momento
help-review = Califica cada disparo de una partida grabada
help-export = Convierte una repetición en un GIF animado
help-json = Imprime JSON

## Wrong arguments

label-error = error
label-warning = aviso
output-failed = No se pueden escribir los resultados: { $cause }.
usage-see-help = Consulta bnv2 --help.
usage-needs-value = { $option } necesita un valor.
usage-bad-value = «{ $value }» no sirve para { $option }: debe ser { $wanted }.
usage-unknown = «{ $word }» no es un comando ni una opción aquí.
usage-missing = Falta algo: { $what }.
usage-twice = { $option } aparece dos veces.
usage-conflict = { $option } no puede ir con { $other }.
usage-not-text = Un argumento no es texto válido.
usage-six = Una batalla de tres mensajes lleva seis argumentos, no { $count }: PORTAAVIONES CRUCERO SUBMARINO PUERTO_LOCAL EQUIPO PUERTO_REMOTO.
wanted-one-of = uno de estos: { $values }
wanted-port = un puerto de 1 a 65535
wanted-speed = un número de 0.1 a 16
wanted-games = un número entero desde 1
wanted-number = un número entero desde 0
wanted-address = una dirección IP, como 127.0.0.1
