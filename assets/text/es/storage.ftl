## Los archivos de datos, el almacenamiento del navegador y las copias de seguridad.

data-begun-again = { $file } estaba dañado y se ha empezado de nuevo. El archivo dañado se conserva a su lado como { $aside }.

storage-full = El almacenamiento de este navegador está lleno. Puedes seguir jugando, pero lo nuevo se perderá al cerrar la página. Borra algunas grabaciones o guarda una copia en los ajustes.
storage-refused = Este navegador no deja guardar los archivos del juego. Puedes seguir jugando, pero lo nuevo se perderá al cerrar la página, salvo que guardes una copia en los ajustes.
storage-good-again = El navegador vuelve a guardar tus archivos y no se ha perdido nada.
storage-other-tab = El juego está abierto en otra pestaña.
storage-displaced = El juego está abierto en otra pestaña. Esta tiene archivos que el navegador no pudo guardar. Para conservarlos, guarda una copia en los ajustes aquí y cárgala allí.
storage-play-here = Jugar aquí

download = Descargar
download-recording = Descargar la grabación
download-begun = { $file } está entre tus descargas.
save-also-download = También se descargará.

backup = Todos tus datos
backup-save = Guardar copia
backup-load = Cargar copia
backup-pick-folder = Elige una carpeta para la copia
backup-picked-folder = Carpeta:
backup-saved = Todos tus datos están guardados en { $file }
backup-not-saved = Queda fuera de la copia: { $cause }
backup-too-much = No se ha hecho la copia, porque ocuparía más de { $mib } MiB. Borra o mueve antes algunas grabaciones.
backup-not-one = { $file } no es una copia de seguridad de bnv2. No se ha cambiado nada.
backup-too-new = { $file } es una copia de un bnv2 más nuevo. Actualiza bnv2 para cargarla. No se ha cambiado nada.
backup-damaged = { $file } es una copia de seguridad incompleta o dañada. No se ha cambiado nada.
backup-loaded = { $recordings ->
    [0] La copia está cargada. No traía ninguna grabación nueva.
    [one] La copia está cargada, con una grabación nueva.
   *[other] La copia está cargada, con { $recordings } grabaciones nuevas.
}
backup-left-out = { $count ->
    [one] Un elemento ha quedado fuera.
   *[other] { $count } elementos han quedado fuera.
}
backup-not-loaded = No se ha cargado: { $cause }
backup-part-damaged = el archivo { $file } de la copia está dañado.
backup-part-too-new = el archivo { $file } de la copia es de un bnv2 más nuevo.
backup-combo = el combo { $name }. { $cause }
backup-combos-broken = las entradas con errores del combos.toml de la copia.

help-backup = Guarda todos tus datos en un archivo, o carga uno así
help-backup-save = Guarda tus ajustes, combos, historial, progreso y grabaciones
help-backup-load = Añade a tus datos lo que trae una copia, sin quitar nada
