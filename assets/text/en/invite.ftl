## Codes

code-unknown-word = “{ $word }” is not a word of a code. Did you mean “{ $nearest }”?
code-length = A code has six words, and this one has { $count }.

## Relays

relay-bad-url = “{ $url }” is not a relay's URL, which looks like https://relay.example.org or http://192.0.2.1:3340.
relay-public = the public relay
relay-named = the relay at { $url }
relay-unreachable = There is no answer from { $relay }, so for now the code works only on your local network.
relay-reached = The relay answers now, so the code works from anywhere.

## The link

route-plain = not encrypted
route-direct = encrypted and direct
route-relayed = encrypted and relayed
console-route = The link is { $route }, with a round trip of up to { $time } ms.
console-inviting = Tell your friend:{"  "}{ $command }

## Errors

invite-no-host = Nobody is waiting with that code. Check its words and their order, that your friend is still hosting, and that you both use the same relay.
invite-used = That code has already been used. If this is your match, choose “Continue a match” in the menu, or use bnv2 resume. If not, ask for a new code.
invite-no-relay = There is no answer from { $relay }, and nobody on your local network is waiting with that code. Check your connection, or agree on another relay with --relay URL.
invite-no-socket = Cannot open a socket for the invitation: { $cause }.
invite-certificates = SSL_CERT_FILE does not lead to certificates. { $cause }

## The command line

help-invite = Make a code that a friend can join with from anywhere, over an encrypted link
help-relay = The relay of an invitation (default: the public one)
wanted-relay = a URL, such as https://relay.example.org
usage-relay-unused = --relay serves only an invitation. A match by address uses no relay.
usage-code-password = A code needs no --password.
