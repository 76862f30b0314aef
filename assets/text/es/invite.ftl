## Códigos

code-unknown-word = «{ $word }» no es una palabra de los códigos. ¿Querías decir «{ $nearest }»?
code-length = Un código tiene seis palabras, y este tiene { $count }.
code-several = Ese texto tiene más de un código. Pega solo la línea de la invitación que quieres.
code-relay = Esa invitación nombra un repetidor, pero no se puede leer su URL. Escribe el código, --relay y la URL entera en una sola línea, sin nada detrás.

## Repetidores

relay-bad-url = «{ $url }» no es la URL de un repetidor, que se escribe como https://relay.example.org o http://192.0.2.1:3340.
relay-public = el repetidor público
relay-named = el repetidor { $url }
relay-proxy = el proxy { $address }
relay-unreachable = { $cause } Por ahora el código solo sirve en tu red local.
relay-reached = El repetidor ya responde, así que el código sirve desde cualquier lugar.

## Por qué no se llega a un repetidor

relay-silent = No responde { $server }. Revisa tu conexión.
relay-unknown-name = El DNS no encuentra { $server }. Revisa que tengas internet y que el nombre esté bien escrito.
relay-refused = La conexión fue rechazada por { $server }. Puede estar apagado, o bloqueado por un cortafuegos.
relay-turned-away = Lo que responde donde debería estar { $relay } no es un repetidor, o no admite a este equipo. Puede que la red lo bloquee, o que pida iniciar sesión antes.
relay-certificate-not-trusted = El certificado que presenta { $relay } no es de confianza. Si tu red inspecciona las conexiones, o el repetidor es tuyo, añade su certificado al sistema o indícalo en SSL_CERT_FILE.
relay-certificate-out-of-date = El certificado que presenta { $relay } ha caducado, o aún no es válido. Revisa la fecha de este equipo.
relay-certificate-of-another = El certificado que presenta { $relay } es de otro nombre. Puede que la red bloquee el repetidor, o que pida iniciar sesión antes.
relay-proxy-password = Hacen falta un usuario y una contraseña para { $server }. Indícalos así: HTTPS_PROXY=http://USUARIO:CLAVE@EQUIPO:PUERTO.
relay-proxy-forbids = La conexión con { $relay } está prohibida por { $server } (HTTP { $status }). Si el repetidor no necesita proxy, añádelo a NO_PROXY.
relay-proxy-cannot-reach = No responde { $relay } al pasar por { $server } (HTTP { $status }). Si el repetidor no necesita proxy, añádelo a NO_PROXY.

## La conexión

route-plain = sin cifrar
route-direct = cifrada y directa
route-relayed = cifrada y por repetidor
console-route = La conexión va { $route }, con hasta { $time } ms de ida y vuelta.
console-inviting = Dile a tu rival:{"  "}{ $command }

## Errores

invite-no-host = Nadie espera con ese código. Revisa sus palabras y su orden, que la otra persona siga esperando y que ambos usen el mismo repetidor.
invite-used = Ese código ya se usó. Si la partida es tuya, elige «Continuar una partida» en el menú, o usa bnv2 resume. Si no, pide un código nuevo.
invite-no-relay = { $cause } Tampoco hay nadie esperando con ese código en tu red local. Puedes acordar otro repetidor con --relay URL.
invite-no-socket = No se puede abrir un socket para la invitación: { $cause }.
invite-certificates = SSL_CERT_FILE no lleva a unos certificados. { $cause }

## La línea de órdenes

help-invite = Crea un código con el que unirse desde cualquier lugar, con la conexión cifrada
help-relay = El repetidor de una invitación (por defecto: el público)
wanted-relay = una URL, como https://relay.example.org
usage-relay-unused = --relay solo sirve para una invitación. Una partida por dirección no usa repetidor.
usage-code-password = Un código no necesita --password.
invite-still-looking = Todavía se busca a tu amigo. Comprueba que está esperando, con el mismo código.
