## Los archivos de datos, el almacenamiento del navegador y las copias de seguridad.

data-begun-again = { $file } estaba dañado y se ha empezado de nuevo. El archivo dañado se conserva a su lado como { $aside }.
