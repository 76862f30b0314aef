## Enlaces

site-bad-url = «{ $url }» no es la dirección de un sitio, que tiene la forma https://juegos.example.org/bnv2 o http://192.0.2.1:8080.
link-damaged = Ese enlace está dañado. { $cause } Pídelo de nuevo y cópialo entero.
link-unknown = Lo que sigue a su # no es una invitación ni una caza.
link-not-invitation = Ese enlace lleva a una caza, no a una partida con otra persona.
link-bad-relay = La dirección de su repetidor está cortada o cambiada.

## En un navegador

net-only-invitations = En un navegador solo se puede jugar con alguien por invitación. Una partida por dirección necesita el juego de escritorio.
relay-lacks-https = Esta página usa https, así que el navegador no le deja conectar con { $relay }, que usa http. Abre el enlace en un sitio con http, o usa un repetidor con https.
invite-used-page = Alguien ya se unió con esa invitación. Si fuiste tú, abre el enlace en el navegador que usaste entonces. Si no, pide uno nuevo.
join-link = El enlace o el código de tu amigo
join-link-hint = Pégalo aquí
join-not-code = Eso no es un enlace al juego ni un código de seis palabras.
host-get-link = Obtener un enlace
relay-unreachable-page = { $cause } El juego lo sigue intentando.

## Pasar un enlace

share = Compartir
copy-link = Copiar el enlace
qr-code = El enlace como código QR
invite-link = Envíale esto a tu amigo
invite-words = O que elija Unirse y escriba: { $words }
invite-own-link = Esta es tu propia invitación. Envíasela a un amigo para que la abra en su dispositivo.
invite-loopback = Esta dirección solo funciona en este equipo. Para el dispositivo de un amigo, usa la que mostró el servidor.
prompt-invite-link = Envíale el enlace a tu amigo
prompt-no-relay = El repetidor no responde. Se sigue intentando…
guest-waiting = Esperando a tu amigo. Si salió del juego para enviarte el enlace, la partida empezará cuando vuelva.
console-inviting-link = O envíale este enlace, que se abre en un navegador:{"  "}{ $link }

## La línea de órdenes y los ajustes

help-site = El sitio de la página del juego, para crear enlaces
wanted-site = una dirección, como https://juegos.example.org/bnv2
settings-site = Sitio para los enlaces
settings-site-hint = Dónde está la página del juego
