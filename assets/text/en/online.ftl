## The console

console-hosting = Waiting for a player, who can join with:
console-another-house = From another house: use bnv2 host --invite. Or forward TCP port { $port } on your router and give your public address, or share a VPN.
console-joining = Joining…
console-met = Your opponent: { $opponent }
console-said = { $opponent } says: { $text }
console-rematch = The score is { $won }–{ $lost }. A rematch (y/n)?
console-rematch-offered = You offered a rematch. Waiting for the opponent…
console-rematch-wanted = The score is { $won }–{ $lost }, and the opponent wants a rematch. Do you (y/n)?
console-checking = Checking the opponent's fleet…
console-no-rematch = The opponent has left, with the score at { $won }–{ $lost }.

## Finding each other

reach-local-network = anyone on your local network
reach-vpn = anyone on your VPN
reach-internet = the internet, if your firewall allows it
reach-this-computer = only this computer
lan-none = No match is waiting on the local network. To join one elsewhere: bnv2 join HOST[:PORT]
lan-some =
    { $count ->
    [one] One match is
    *[other] { $count } matches are
    } waiting on the local network:
lan-nameless = No name
lan-locked = needs --password
lan-open = no password
discovery-failed = Cannot search the local network: { $cause }.
notice-not-announced = The match will not be listed on the local network ({ $cause }), but it can be joined by its address.
notice-stalled = Still trying to reach the host. { $cause }
trouble-refused = That computer answers, but nothing is listening on the port: the match is not hosted yet, or the port is wrong.
trouble-no-route = There is no route to that address: check it, and that you are both on the same network or VPN.
trouble-no-reply = Nothing answers at that address: it is wrong, a firewall is in the way, or the host's router does not forward the port.
trouble-mute = Something takes the connection but does not greet: it may be a three-message battle, another program, or a forwarded port with no host behind it.

## Encryption

help-plain = Do not encrypt the link. Both sides must ask for it, and anyone on the path can read and change the match
usage-code-plain = A match by code is always encrypted, so it takes no --plain.
setup-plain = The game was started with --plain, so a match by address is not encrypted.
net-no-tls = The link cannot be encrypted: { $cause }.
stranger-plain = A player that does not encrypt was turned away. It should update bnv2, or leave out --plain. To play it without encryption, use --plain on this side.
stranger-encrypted = A player that encrypts was turned away. It must use --plain too, or this side must host without --plain.
stranger-unproven = A player was turned away: it belongs to another match, or something between you is opening the encrypted link.
notice-host-plain = What answers at the host's address now does not encrypt, so the match waits. If your opponent has resumed it with --plain, leave and do the same.
notice-not-the-host = What answers at the host's address now is not your opponent, so the match waits.
fault-host-plain = The host does not encrypt the link: it uses --plain, or an older bnv2. Ask it to update or to leave out --plain. To play without encryption, add --plain to bnv2 join or bnv2 resume.
fault-host-encrypted = The host encrypts the link. Leave out --plain, or ask the host to use --plain too.
fault-unproven = What answers at that address did not prove that it is the host. Something between you may be opening the encrypted link.

## What a copy that cannot play this one is told. It shows 80 characters.

refuse-plain = it encrypts the link; update bnv2, or ask the host to use --plain
refuse-outdated = your bnv2 is too old to play this one; update it

## Warnings

notice-shots-lost =
    { $count ->
    [one] The last shot that was fired is
    *[other] The last { $count } shots that were fired are
    } in neither side's recording, so the match goes on from an earlier point.
stranger-outdated = A player whose bnv2 is too old was turned away, and told to update it.
notice-stray-shot = The opponent fired out of turn. The shot was ignored.
notice-away = The opponent has left, and may come back to this match.
notice-chat-flood = The opponent is flooding the chat, so some of its lines are dropped.
notice-chat-too-fast = That line was not sent: too many came at once.
stranger-protocol = Something that is not an online player, such as a browser or a three-message peer, was turned away.
stranger-version = A player with another version of the online protocol was turned away.
stranger-password = A player without the right password was turned away.
stranger-latecomer = A third player was turned away.

## Errors

fault-left = The opponent left the match.
fault-left-before-rematch = The opponent left before the rematch began.
fault-outdated = The host's bnv2 is too old to play this one. Ask the host to update it.
fault-still-away = The opponent left, and has not come back yet.
fault-accused = The opponent left, saying that this side broke the rules. Something may be changing the traffic between you.
fault-unreachable = The host could not be reached. { $cause }
fault-not-a-host = What answers at that address is not an online match of bnv2. It may be a three-message battle or another program.
fault-version = The host speaks version { $theirs } of the online protocol, and this program version { $ours }. Update the older one.
fault-rules = The host plays by rules that this version does not know: “{ $name }”. Update bnv2 to join.
fault-password-needed = This match needs a password.
fault-wrong-password = The password is wrong.
fault-no-password = The host at that address has no password, so it may not be the one that you expect. If you trust it, join without a password.
fault-full = That match already has its two players. If you are one of them, choose “Continue a match” in the menu, or use bnv2 resume.
fault-refused = The host refused the connection: { $reason }.
fault-other-match = The host at that address is not the one of this match.
fault-behind = This recording lacks moves that were already played, and the opponent cannot prove them. The match stays unfinished: resume it from a newer copy, if there is one.
invite-plain = This match is not encrypted, so your friend needs --plain too.
