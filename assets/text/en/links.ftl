## Links

site-bad-url = “{ $url }” is not the address of a site, which looks like https://games.example.org/bnv2 or http://192.0.2.1:8080.
link-damaged = That link is damaged. { $cause } Ask for it again, and copy all of it.
link-unknown = What follows its # is not an invitation or a hunt.
link-not-invitation = That link leads to a hunt, and not to a match with a friend.
link-bad-relay = The address of its relay is cut or changed.

## In a browser

net-only-invitations = A browser can play a friend only by invitation. A match by address needs the desktop game.
relay-lacks-https = This page is on https, so the browser does not let it reach { $relay }, which is on plain http. Open the link on a site with http, or agree on a relay with https.
