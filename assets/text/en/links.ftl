## Links

site-bad-url = “{ $url }” is not the address of a site, which looks like https://games.example.org/bnv2 or http://192.0.2.1:8080.
link-damaged = That link is damaged. { $cause } Ask for it again, and copy all of it.
link-unknown = What follows its # is not an invitation or a hunt.
link-not-invitation = That link leads to a hunt, and not to a match with a friend.
link-bad-relay = The address of its relay is cut or changed.

## In a browser

net-only-invitations = A browser can play a friend only by invitation. A match by address needs the desktop game.
relay-lacks-https = This page is on https, so the browser does not let it reach { $relay }, which is on plain http. Open the link on a site with http, or agree on a relay with https.
invite-used-page = Someone has already joined by that invitation. If it was you, open the link in the browser that you used then. If not, ask for a new one.
join-link = Your friend's link or code
join-link-hint = Paste it here
join-not-code = That is neither a link to the game nor a code of six words.
host-get-link = Get a link
relay-unreachable-page = { $cause } The game keeps trying.

## Passing a link on

share = Share
copy-link = Copy the link
qr-code = The link as a QR code
invite-link = Send this to your friend
invite-words = Or they choose Join and type: { $words }
invite-own-link = This is your own invitation. Send it to a friend, who opens it on their own device.
invite-loopback = This address works only on this computer. For a friend's device, use the address that the server printed.
prompt-invite-link = Send your friend the link
prompt-no-relay = The relay is out of reach. Still trying…
guest-waiting = Waiting for your friend. If they left the game to send you the link, the match begins when they go back to it.
console-inviting-link = Or send this link, which opens in a browser:{"  "}{ $link }

## The command line and the settings

help-site = The site of the game's page, for making links
wanted-site = an address, such as https://games.example.org/bnv2
settings-site = Site for links
settings-site-hint = Where the game's page is
