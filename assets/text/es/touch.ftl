## What a phone's layouts add

more = Más
chat = Chat
chat-send = Enviar
chat-new = Mensaje nuevo
chat-line = { $name }: { $text }
pencil = Lápiz
battle-details = Registro y combos
battle-rules = Reglas
battle-about = Esta partida
placing-random-short = Al azar
placing-turn-short = Girar
prompt-invite-short = La partida empieza cuando se una tu amigo
theatre-review = Análisis
theatre-speed = Velocidad
theatre-step-presses = De tecla en tecla
library-more = Ejemplos y archivos…
library-recording = Grabación

## What is said to a player who uses a finger

touch-place = Toca un sector, desliza para ajustar y suelta para colocarlo
touch-confirm = Arrastra un barco para moverlo
touch-confirm-turning = Arrastra un barco para moverlo, o tócalo para girarlo
touch-fire = Toca sus aguas, desliza para apuntar y suelta para disparar
touch-cancel = Suelta para cancelar
touch-pencilling = Toca sectores para tacharlos. Toca otra vez el lápiz para disparar.
touch-armed = { $weapon } a punto: toca sus aguas para apuntar y suelta para disparar
touch-armed-late = ¡Un poco tarde! { $weapon } a punto por { $cost }: toca sus aguas para apuntar
touch-armed-stopping = { $weapon } a punto; se detiene en el primer impacto. Toca sus aguas para apuntar
touch-weapon = Toca
touch-deck = Desliza en la cubierta: combos
touch-hint-weapon = ¡Tu barra alcanza para un { $weapon }! Toca su botón, y luego dispara.
touch-hint-weapon-combo = ¡{ $weapon } disponible! Toca su botón, o paga menos deslizando en la cubierta: { $keys }
touch-hint-cancel = Para cancelar un disparo, saca el dedo del tablero antes de soltar.
touch-hint-pencil = El lápiz tacha los sectores que has descartado.
touch-hint-combo = Desliza { $keys } deprisa en la cubierta para un { $name }. Con estas reglas es de adorno.
touch-dojo-hint = Desliza las flechas y toca las letras, cada una a menos de { $limit } ms de la anterior
touch-learn-hint = Hazlo en la cubierta y luego ponle nombre
touch-library-hint = Toca una grabación para verla
touch-generator-hint = Escribe o toca las teclas, y mira cómo cambian los bytes del archivo
touch-guide-title = Con el dedo
touch-guide-board = En un tablero, toca para apuntar, desliza para corregir y suelta para disparar. Si sueltas fuera del tablero, se cancela. Arrastra un barco para moverlo y tócalo para girarlo.
touch-guide-deck = En la cubierta, cada deslizamiento es una dirección, y un mismo trazo puede girar. Un toque es J, y K y L tienen sus botones. Deja el dedo puesto para mantener una tecla.
touch-guide-explain = Deja el dedo un segundo sobre un botón para ver qué hace.
touch-explain = Qué significan
