## Any file

file-unreadable = No se puede leer { $file }: { $cause }.
file-unwritable = No se puede escribir { $file }: { $cause }.
file-too-large = { $file } supera el límite de { $mib } MiB.
file-exists = { $file } ya existe. Elige otro nombre o reemplázalo con --force.
cause-not-found = no existe ese archivo o carpeta
cause-permission = permiso denegado
cause-folder = es una carpeta
cause-not-folder = parte de su ruta no es una carpeta
cause-exists = hay un archivo en su lugar
cause-disk-full = el disco está lleno
cause-read-only = el disco es de solo lectura
cause-foreign-address = este equipo no tiene esa dirección
