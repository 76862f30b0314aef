## Enlaces

site-bad-url = «{ $url }» no es la dirección de un sitio, que tiene la forma https://juegos.example.org/bnv2 o http://192.0.2.1:8080.
link-damaged = Ese enlace está dañado. { $cause } Pídelo de nuevo y cópialo entero.
link-unknown = Lo que sigue a su # no es una invitación ni una caza.
link-not-invitation = Ese enlace lleva a una caza, no a una partida con otra persona.
link-bad-relay = La dirección de su repetidor está cortada o cambiada.

## En un navegador

net-only-invitations = En un navegador solo se puede jugar con alguien por invitación. Una partida por dirección necesita el juego de escritorio.
relay-lacks-https = Esta página usa https, así que el navegador no le deja conectar con { $relay }, que usa http. Abre el enlace en un sitio con http, o acuerden un repetidor con https.
