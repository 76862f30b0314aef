## The console

console-fleet = Your fleet
console-shots = Your shots
console-ship-letters = ABCSD
console-legend = On the boards: { $ships }, X hit, o water.
console-see-help = Type /help for the commands.
console-help =
    x,y         a position, such as 3,4
    WEAPON x,y  fire a weapon, such as hadouken 3,4
    /undo       begin a salvo again
    /rules      show the rules of this match
    /random     place the whole fleet at random
    /say TEXT   chat, in an online match
    /resign     give the match up
    /rematch    offer another online match
    /quit       leave; a solo or online match can be resumed
console-unknown-command = /{ $word } is not a command. Type /help to see them.
console-close-window = To leave, close the window.
console-place =
    Where does your { $ship } go ({ $length ->
    [one] 1 sector
    *[other] { $length } sectors
    })? Type x,y of its leftmost sector.
console-place-either-way = Where does your { $ship } go ({ $length } sectors)? Type x,y of its leftmost sector, or x,y v of its lowest to stand it upright.
console-confirm = The fleet is placed. Press Enter to start the battle.
console-awaiting = Waiting for the opponent…
console-fire = Your turn. Where do you fire (x,y)?
console-their-turn = The opponent's turn…
console-you-fired = You fire at { $sector }: { $report }.
console-they-fired = The opponent fires at { $sector }: { $report }.
console-charged = { $combo }! Your next shot is charged.
console-input-ended = The input ended before the match did.
console-saved = The recording is in { $file }
console-resumable = To go on with this match: bnv2 resume { $file }
console-resumable-odd-name = The match is saved in { $file }. To go on with it, give that file to the resume command.
console-play-again = Play again (y/n)?
console-calling = Listening on port { $port }, and calling { $host } on port { $remote }.
console-connected = Connected to the opponent.
console-untimely = That cannot be done at this point of the match.

## Warnings

notice-rubbish = The opponent sent something that is not a known message. It was skipped.
notice-stray-answer = The opponent answered a shot that you did not fire. It was ignored.
notice-link-lost = The connection with the opponent was lost. Trying to reconnect…
notice-link-restored = The connection with the opponent is back.
notice-not-here = That needs an online opponent, and there is none.
notice-not-recording = The match goes on, but it is not being recorded. { $cause }
notice-not-resumable = The match goes on, but it could not be resumed after a crash. { $cause }
stranger-elsewhere = A connection was refused because it did not come from the opponent's address.

## Errors

fault-gone = The opponent is gone: the connection was lost and did not come back.
net-port-busy = Port { $port } is busy: another program is listening on it. Close that program or choose another port.
net-cannot-listen = Cannot listen on { $place }: { $cause }.
net-bad-address = “{ $address }” is not an address. Give HOST or HOST:PORT, with a port from 1 to 65535.
net-unknown-host = The host “{ $host }” is unknown. Check its spelling and your network.
net-dialling-oneself = You would be dialling yourself: port { $port } of that host is where this program listens. Two copies on one computer need two ports.
net-no-thread = The system would not start a thread: { $cause }.
session-no-entropy = The system gave no random numbers: { $cause }.
resume-no-match = { $file } holds no match to resume.
resume-finished = The match in { $file } is already over.
resume-classic = { $file } holds a three-message battle. Only solo and online matches can be resumed.
resume-no-ticket = { $file } cannot be resumed here: the secrets of its match are not in this user's data folder.
resume-bad-ticket = { $file } cannot be resumed: the secrets of its match may be in a ticket that cannot be used. { $cause }
ticket-damaged = { $file } is damaged.
ticket-newer = { $file } needs a newer version of bnv2.
take-over-impossible = The shots in this recording break the rules, so it cannot be played on.
crashed = bnv2 hit a bug, and the match cannot go on. What was played is recorded.
crashed-see-log = This is a bug in bnv2. Please report it, with the log: { $file }
