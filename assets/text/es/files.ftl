## Any file

file-unreadable = No se puede leer { $file }: { $cause }.
file-unwritable = No se puede escribir { $file }: { $cause }.
file-too-large = { $file } supera el límite de { $mib } MiB.
file-exists = { $file } ya existe. Elige otro nombre o reemplázalo con --force.
file-is-input = { $file } es el archivo que se está leyendo, y escribir encima lo destruiría. Elige otro nombre.
cause-not-found = no existe ese archivo o carpeta
cause-permission = permiso denegado
cause-folder = es una carpeta
cause-not-folder = parte de su ruta no es una carpeta
cause-exists = hay un archivo en su lugar
cause-disk-full = el disco está lleno
cause-read-only = el disco es de solo lectura
cause-foreign-address = este equipo no tiene esa dirección
cause-in-use = una copia de bnv2 en marcha está grabando en él
cause-not-a-file = no es un archivo normal
cause-device-name = Windows reserva ese nombre para un dispositivo
cause-removed = se borró, se movió o se cambió mientras se grababa
desktop-odd-path = Un lanzador no puede nombrar { $file }: su ruta tiene un carácter de control o no es UTF-8. Mueve el programa y vuelve a intentarlo.

## El archivo de ajustes

settings-file-bad-line = { $file }, línea { $line }: «{ $text }» no es un ajuste válido y se ha omitido.
settings-file-example = Una línea válida es: { $example }
settings-file-repeated = { $file }, línea { $line }: «{ $text }» repite el ajuste de una línea anterior y se ha omitido.
settings-file-not-utf8 = { $file }, línea { $line }, no está en UTF-8 y se ha omitido. Guarda el archivo como UTF-8.
settings-file-ruined = { $file } tiene demasiados errores para leerlo como ajustes.
settings-file-newer = { $file } es de un bnv2 más reciente (versión { $version } de los ajustes).
settings-file-left-alone = El archivo queda como está, y los ajustes no se guardan hasta que se corrija o se quite.
settings-file-unsaved = El cambio vale hasta que se cierre la ventana, pero no queda guardado.
settings-file-unknown-key = Los ajustes asignan «{ $name }», que no es una tecla que se pueda asignar. Se ha omitido.
bind-reserved = { $name } es de los menús o del sistema. Elige otra.
bind-only-one = { $name } es lo único que tiene otra acción. Asigna antes otra a esa acción.

## Figures

figure-not-text = No es texto, o está en una codificación que no se puede leer. Guarda los puntos como texto sin formato en UTF-8.
figure-no-points = No tiene ningún punto. Una figura lleva una x y una y en cada línea, como «1.5 2».
figure-too-many-points = Supera el límite de { $limit } puntos.
figure-not-numbers = La línea { $line } no son números: «{ $text }». Corrígela, o empiézala con # para que sea un comentario.
figure-mixed-columns = La línea { $line }, «{ $text }», y la línea { $first } no coinciden: una tiene x e y, y la otra un solo número.
figure-ambiguous = La línea { $line } es ambigua: «{ $text }». Usa un solo signo decimal en todo el archivo, sin separador de miles, y espacios o punto y coma entre las columnas.
figure-doubtful-title = La línea { $line }, «{ $text }», se omitió como título. Si es un punto, corrígela.

## Trials

slip-wrong-key = Pulsaste { $pressed } cuando tocaba { $wanted }
slip-too-slow = De { $from } a { $to } pasaron { $took } ms, el límite es { $limit }

## Durations

duration-not-a-time = «{ $typed }» no es un tiempo. Escríbelo como 2000, 2000 ms o 1,5 s.
duration-ambiguous = «{ $typed }» es ambiguo. Escribe milisegundos enteros sin separador (1500), o segundos con su unidad (1,5 s).
duration-too-fine = «{ $typed }» no es un número entero de milisegundos.
duration-out-of-range = «{ $typed }» está fuera de rango: debe estar entre { $least } y { $most } ms.

## Replays that are refused

replay-empty = El archivo está vacío.
replay-other-magic = No empieza por «KEYS», así que no es una repetición de bnv2. Otros juegos también usan .replay.
replay-cut-in-header = Está cortado dentro de su cabecera.
replay-version-zero = Dice ser de la versión 0 del formato, que no existe.
replay-newer-version = Es de la versión { $version } del formato, y este bnv2 lee hasta la { $newest }. Necesita un bnv2 más reciente.
replay-negative-count = Su cabecera está dañada: da { $count } como cantidad de pulsaciones.
replay-too-many-presses = Supera el límite de { $limit } pulsaciones.
replay-not-a-recording = No es una grabación, así que no tiene ninguna partida que continuar.
replay-damaged-within = Está dañado en el byte { $offset }, y continuar borraría lo que sigue. Aún se puede ver hasta ahí.
replay-in-use = Una copia de bnv2 en marcha está grabando en { $file }.
replay-bad-name = «{ $name }» no sirve como nombre de archivo.
replay-foreign-name = «{ $name }» no sirve como nombre en todos los sistemas. Evita / \ : * ? " < > | y los nombres de dispositivos, como CON y NUL.
replay-name-taken = { $file } ya existe. Elige otro nombre.
encode-press-too-late = El formato timed guarda pulsaciones hasta los { $limit } ms, y hay una a los { $at } ms. Usa el formato recording, o un tiempo más corto.
encode-too-long = Dura { $duration } ms, y el límite es { $limit } ms.
encode-too-many-to-pack = Un archivo packed admite como mucho { $presses } pulsaciones. Elige otro formato.
encode-too-large = El archivo superaría el límite de { $presses } pulsaciones o { $mib } MiB.

## Replays that open with a warning

opened-wrong-checksum = El checksum es incorrecto: el archivo dice 0x{ $stored }, y sus teclas suman 0x{ $computed }.
opened-bad-duration = Su duración es { $duration } ms, así que se cuentan 100 ms por cada pulsación.
opened-unknown-keys =
    { $count ->
    [one] Se omitió una pulsación, porque su byte no es
    *[other] Se omitieron { $count } pulsaciones, porque sus bytes no son
    } ninguna de las diez teclas: { $bytes }.
opened-cut-short = El archivo está cortado. Pulsaciones leídas: { $read } de { $promised }.
opened-no-checksum = El archivo está cortado justo antes de su checksum.
opened-run-too-long = Su última serie tiene más pulsaciones de las que cuenta la cabecera. Se omitieron las que sobran.
opened-time-goes-back = El tiempo retrocede en la pulsación { $press }. Una pulsación adelantada toma el tiempo de la anterior.
opened-press-after-end = Una pulsación a los { $at } ms es posterior a su duración, que se alargó para incluirla.
opened-trailing =
    { $count ->
    [one] Se ignoró un byte
    *[other] Se ignoraron { $count } bytes
    } después de su final.
opened-not-closed = La grabación no tiene final: se interrumpió, está cortada o aún se está haciendo.
opened-damaged = La grabación está cortada o dañada en el byte { $offset }. Se leyó lo anterior.
opened-senseless = El registro del byte { $offset } no tiene sentido, o supera un límite. Se leyó lo anterior.

## What a format cannot hold

loss-match = Se pierde la partida: solo se guardan las teclas.
loss-holds = Se pierde cuánto tiempo se mantuvo cada tecla.
loss-times = Se pierde el momento de cada pulsación: se reparten a intervalos iguales.
loss-combos =
    A ese ritmo, { $count ->
    [one] un combo queda demasiado lento
    *[other] { $count } combos quedan demasiado lentos
    } para contar.
loss-date = Se pierde la fecha.

## The structure of a replay

part-magic = Magic: "KEYS"
part-version = Versión: { $version }
part-reserved = Reservado
part-count =
    Cantidad: { $count } { $count ->
    [one] pulsación
    *[other] pulsaciones
    }
part-duration = Duración: { $duration } ms
part-keys = Secuencia de teclas
part-checksum = Checksum: 0x{ $value }
part-records = Registros: { $count }
part-closing = Registro de cierre: { $duration } ms
part-unread = Sin leer

## Questions

ask-words-for-yes = s si sí y yes
ask-yes-or-no = Responde s o n.
ask-input-ended = La entrada terminó antes de la última respuesta, así que no se escribió nada.
ask-too-long = La respuesta supera el límite de { $mib } MiB.
ask-unreadable = No se puede leer la respuesta: { $cause }.

## replay create

create-wrote-header = Header escrito ({ $bytes } bytes)
create-wrote-metadata = Metadata escrita ({ $bytes } bytes)
create-wrote-keys =
    Secuencia escrita ({ $bytes } { $bytes ->
    [one] byte
    *[other] bytes
    })
create-wrote-checksum = Checksum escrito (1 byte): 0x{ $value }
create-wrote-records = Registros escritos ({ $bytes } bytes)
create-wrote-closing = Registro de cierre escrito ({ $bytes } bytes)
create-title = GENERADOR DE SECUENCIAS DE TECLAS - REPLAY SYSTEM
create-ask-file = Nombre del archivo de salida:
create-ask-replace = { $file } ya existe. ¿Reemplazarlo? (s/N):
create-ask-keys = Secuencia de teclas (ej: WWAASSJJK):
create-ask-duration = Duración total (ms):
create-skipped =
    { $count ->
    [one] Esto no es una tecla, y se omitió
    *[other] Estas no son teclas, y se omitieron
    }: { $characters }
create-no-keys = La secuencia no tiene ninguna tecla válida. Usa W A S D J K L, SPACE, SHIFT, ENTER o el nombre de un combo.
create-processing = PROCESANDO SECUENCIA
create-key = Tecla '{ $key }' ({ $meaning }) → 0x{ $byte }
create-writing = ESCRIBIENDO ARCHIVO
create-done = Archivo creado exitosamente: { $file }
create-size = Tamaño total: { $bytes } bytes
structure-title = ESTRUCTURA DEL ARCHIVO
structure-offset = Offset
structure-content = Contenido
structure-description = Descripción
report-saved = El replay está guardado. Para reproducirlo: { $command }

## replay info

info-file = Archivo: { $file } ({ $bytes } bytes)
info-format = Formato: { $format } (versión { $version })
info-date = Grabado: { $date }
info-duration = Duración: { $duration } ms ({ $clock })
info-counts =
    Pulsaciones: { $presses }
    Combos: { $combos }
info-sequence = Secuencia: { $keys }
info-checksum-holds = Checksum: 0x{ $value }, correcto
info-checksum-wrong = Checksum: 0x{ $stored }, incorrecto (las teclas suman 0x{ $computed })
info-records-hold = CRC: correcto en todos los registros
info-incomplete = Incompleto: solo se leyó lo que está entero
info-heading-presses = PULSACIONES
info-held = mantenida
info-heading-combos = COMBOS
info-heading-match = PARTIDA
info-opponent = Rival: { $opponent }
info-fleet = Reglas: { $fleet }
info-result = Resultado: { $result }
info-fired = disparado
info-received = recibido

## replay convert

convert-backwards = --from ({ $from } ms) es posterior a --to ({ $to } ms).
convert-past-end = --from es { $from } ms, pero { $file } solo dura { $duration } ms.
convert-done =
    { $file }: { $format }, { $presses } { $presses ->
    [one] pulsación
    *[other] pulsaciones
    } en { $duration } ms, { $bytes } bytes.

## figure

figure-counts =
    { $file }: { $points } { $points ->
    [one] punto
    *[other] puntos
    } en { $strokes } { $strokes ->
    [one] trazo
    *[other] trazos
    }, { $closed } { $closed ->
    [one] cerrado
    *[other] cerrados
    }.
