## Codes

code-unknown-word = “{ $word }” is not a word of a code. Did you mean “{ $nearest }”?
code-length = A code has six words, and this one has { $count }.
code-several = That text holds more than one code. Paste only the line of the invitation that you want.
code-relay = That invitation names a relay, but its URL cannot be read. Put the code, --relay and the whole URL on one line, with nothing after them.

## Relays

relay-bad-url = “{ $url }” is not a relay's URL, which looks like https://relay.example.org or http://192.0.2.1:3340.
relay-public = the public relay
relay-named = the relay at { $url }
relay-proxy = the proxy at { $address }
relay-unreachable = { $cause } For now the code works only on your local network.
relay-reached = The relay answers now, so the code works from anywhere.

## Why a relay is out of reach

relay-silent = There is no answer from { $server }. Check your connection.
relay-unknown-name = DNS cannot find the name of { $server }. Check that you are online, and that the name is right.
relay-refused = The connection was refused by { $server }. It may be down, or blocked by a firewall.
relay-turned-away = What answers in place of { $relay } is not a relay, or does not admit this computer. The network may block it, or want you to sign in first.
relay-certificate-not-trusted = The certificate of { $relay } is not trusted. If your network inspects connections, or the relay is your own, add its certificate to the system or name it in SSL_CERT_FILE.
relay-certificate-out-of-date = The certificate of { $relay } has expired, or is not valid yet. Check this computer's date.
relay-certificate-of-another = The certificate of { $relay } is for another name. The network may block the relay, or want you to sign in first.
relay-proxy-password = A user and a password are needed for { $server }. Give them as HTTPS_PROXY=http://USER:PASSWORD@HOST:PORT.
relay-proxy-forbids = The way to { $relay } is forbidden by { $server } (HTTP { $status }). If the relay needs no proxy, list it in NO_PROXY.
relay-proxy-cannot-reach = There is no answer from { $relay } through { $server } (HTTP { $status }). If the relay needs no proxy, list it in NO_PROXY.

## The link

route-plain = not encrypted
route-direct = encrypted and direct
route-relayed = encrypted and relayed
console-route = The link is { $route }, with a round trip of up to { $time } ms.
console-inviting = Tell your friend:{"  "}{ $command }

## Errors

invite-no-host = Nobody is waiting with that code. Check its words and their order, that your friend is still hosting, and that you both use the same relay.
invite-used = That code has already been used. If this is your match, choose “Continue a match” in the menu, or use bnv2 resume. If not, ask for a new code.
invite-no-relay = { $cause } Nobody on your local network is waiting with that code either. You can agree on another relay with --relay URL.
invite-no-socket = Cannot open a socket for the invitation: { $cause }.
invite-certificates = SSL_CERT_FILE does not lead to certificates. { $cause }

## The command line

help-invite = Make a code that a friend can join with from anywhere, over an encrypted link
help-relay = The relay of an invitation (default: the public one)
wanted-relay = a URL, such as https://relay.example.org
usage-relay-unused = --relay serves only an invitation. A match by address uses no relay.
usage-code-password = A code needs no --password.
invite-still-looking = Still looking for your friend. Check that they are waiting, with the same code.
