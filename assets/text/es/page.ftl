# Lo que dice la página web por sí misma, fuera de la imagen del juego.

page-canvas = Batalla Naval. En una partida, las flechas apuntan y Tab lleva a los botones.
page-crashed = El juego se ha detenido por un fallo suyo. Recarga la página para seguir: la partida se guarda en cada jugada.
page-picture-lost = El navegador le ha retirado los gráficos al juego. Recarga la página para seguir: la partida se guarda en cada jugada.
page-reload = Recargar
