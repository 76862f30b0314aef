## Códigos

code-unknown-word = «{ $word }» no es una palabra de los códigos. ¿Querías decir «{ $nearest }»?
code-length = Un código tiene seis palabras, y este tiene { $count }.

## Repetidores

relay-bad-url = «{ $url }» no es la URL de un repetidor, que se escribe como https://relay.example.org o http://192.0.2.1:3340.
relay-public = el repetidor público
relay-named = el repetidor { $url }
relay-unreachable = No responde { $relay }, así que por ahora el código solo sirve en tu red local.
relay-reached = El repetidor ya responde, así que el código sirve desde cualquier lugar.

## La conexión

route-plain = sin cifrar
route-direct = cifrada y directa
route-relayed = cifrada y por repetidor
console-route = La conexión va { $route }, con hasta { $time } ms de ida y vuelta.
console-inviting = Dile a tu rival:{"  "}{ $command }

## Errores

invite-no-host = Nadie espera con ese código. Revisa sus palabras y su orden, que la otra persona siga esperando y que ambos usen el mismo repetidor.
invite-used = Ese código ya se usó. Si la partida es tuya, elige «Continuar una partida» en el menú, o usa bnv2 resume. Si no, pide un código nuevo.
invite-no-relay = No responde { $relay }, y nadie espera con ese código en tu red local. Revisa tu conexión, o acuerda otro repetidor con --relay URL.
invite-no-socket = No se puede abrir un socket para la invitación: { $cause }.
invite-certificates = SSL_CERT_FILE no lleva a unos certificados. { $cause }

## La línea de órdenes

help-invite = Crea un código con el que unirse desde cualquier lugar, con la conexión cifrada
help-relay = El repetidor de una invitación (por defecto: el público)
wanted-relay = una URL, como https://relay.example.org
usage-relay-unused = --relay solo sirve para una invitación. Una partida por dirección no usa repetidor.
usage-code-password = Un código no necesita --password.
