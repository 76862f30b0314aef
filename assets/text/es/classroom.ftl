## Help

help-check = Dice qué falla en un rival clásico, en archivos de teclas o en figuras
help-check-replay = Corrige archivos .replay
help-check-figure = Corrige figuras de barcos
help-check-files = Archivos, o carpetas en las que buscar
help-check-keys = Las teclas que debe contener cada archivo
help-check-duration = La duración que debe tener cada archivo
help-csv = Imprime una hoja de cálculo, con una fila por archivo

## Marking

check-pass = BIEN
check-fail = MAL{" "}
check-remark = observación
check-summary = Correctos: { $passed }. Con fallos: { $failed }.
check-no-files = En esta carpeta no hay ningún archivo que corregir.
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
mistake-run-lengths = El cuerpo tiene repeticiones comprimidas, y así se leyó. Son propias de la versión 3.
mistake-timestamps = El cuerpo tiene un tiempo tras cada tecla, y así se leyó. Los tiempos son propios de la versión 2, donde ocupan dos bytes.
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
