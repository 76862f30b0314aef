## Help

help-check = Say what is wrong with a three-message peer, with key files or with figures
help-check-replay = Mark .replay files
help-check-figure = Mark ship figures
help-check-files = Files, or folders and zip files to search
help-check-keys = The keys that each file should hold
help-check-duration = The duration that each file should have
help-csv = Print a sheet, with a row for each file

## Marking

check-pass = PASS
check-fail = FAIL
check-remark = remark
check-summary = Passed: { $passed }. Failed: { $failed }.
check-no-files = It holds no file to mark.
check-only-other-files = It holds no file to mark, only { $files }.
check-more-files = and { $count } more
check-other-file = It is not a file of this exercise.
check-passed-over = { $file } was not marked: it is not a file of this exercise.
check-link = It is a link, and was not followed. What it leads to was not marked.
check-other-archive = Of archives, only zip files are searched. Unpack this one, and mark its files.
check-zip-encrypted = It has a password. Unpack the zip file, and mark its files.
check-zip-compression = It is compressed in a way that bnv2 does not read. Unpack the zip file, and mark its files.
check-zip-damaged = The zip file is damaged or cut short, or is not a zip file.
check-zip-repeated-names = The zip file has several files of one name. Only the last of each name was marked.
check-zip-too-deep = Zip files are searched only { $limit } deep, one inside another.
check-zip-too-many = A zip file, with those inside it, may hold { $limit } files and folders. Unpack it, and mark its files.
check-zip-too-large = At most { $mib } MiB are unpacked from one zip file, with those inside it. Unpack it, and mark its files.
figure-other-columns = Line { $line }, “{ $text }”, was skipped as a header. Whatever it calls them, the first column is drawn as x and the second as y.
figure-script = It is a gnuplot script, not a data file: line { $line } is “{ $text }”. Give a file that holds only the points, an x and a y on each line.

## Mistakes in key files

mistake-bytes = Found { $found }, expected { $expected }.
mistake-nothing = nothing
mistake-wanted-header = a header of 16 bytes
mistake-wanted-count = a number from 0 up
mistake-wanted-duration = a number from 1 up
mistake-wanted-timed = a key and a time of two bytes
mistake-wanted-key = one of { $bytes }
mistake-wanted-at-least = at least { $bytes }
mistake-wanted-rest =
    { $count ->
    [one] one more press
    *[other] { $count } more presses
    } and the checksum
mistake-magic-case = The magic is not in capitals.
mistake-magic-backwards = The magic is backwards, as when it is written as a little-endian number.
mistake-magic-wide = The magic has two bytes for each letter, as writeChars gives it. Use writeBytes.
mistake-written-as-text = The file was written as text. Write its bytes to a binary stream.
mistake-object-stream = It begins with the header of Java's ObjectOutputStream. Use a DataOutputStream.
mistake-magic-length = The magic has its length before it, as writeUTF gives it. Use writeBytes.
mistake-version-character = The version is a character, such as '1', and not the number.
mistake-version-wide = The version is not the one byte after the magic. Use writeByte, and end the magic with no NUL.
mistake-plain-body = The body is that of version 1, with a byte for each press, and was read so.
mistake-reserved = The three reserved bytes are not zero. The character '0' is 30, and a space is 20.
mistake-no-reserved = The header is three bytes short: the reserved bytes after the version are missing.
mistake-reserved-length = The reserved field has the wrong length: { $length } instead of 3 bytes.
mistake-little-endian = The count and the duration are little-endian, and were read so. Write the most significant byte first.
mistake-swapped = The duration comes before the count, and was read so.
mistake-long-duration = The duration has eight bytes, as writeLong gives it. Use writeInt.
mistake-keys-length = The keys have their length before them, as writeUTF gives it. Use writeBytes.
mistake-two-byte-keys = Each key has two bytes, as writeChar gives it. Use writeByte.
mistake-four-byte-keys = Each key has four bytes, as writeInt gives it. Use writeByte.
mistake-short-numbers = The count and the duration have two bytes each, as writeShort gives them. Use writeInt.
mistake-run-lengths = The body has run lengths, and was read so. They belong to version 3, where each begins with FF.
mistake-timestamps = The body has a time for each key, and was read so. Times belong to version 2, where each has two bytes and follows its key.
mistake-key-case = Letters are written as capitals.
mistake-key-line-feed = ENTER is 0D, and the line end that was typed is not a key.
mistake-key-other = Leave other characters out of the body and of the count.
mistake-not-closed = Its writer may not have been closed.
mistake-count = The header counts { $promised } presses, and the checksum shows that there are { $held }. Count the presses that are written.
mistake-summed-file = It adds up the header too. Add only the keys.
mistake-summed-body = It adds up the times or the run marks too. Add only the key of each press.
mistake-summed-xor = It is their XOR, and not their sum.
mistake-summed-other = Add the key of each press, modulo 256.
mistake-whole-sum = The checksum is the right sum, but not reduced to one byte. Write sum & 0xFF with writeByte.
mistake-sign-extended = The checksum is the right byte, but sign-extended. Write sum & 0xFF with writeByte.
mistake-other-keys = The keys differ from press { $press } on. It holds { $held }, and should hold { $wanted }. Found { $found }, expected { $expected }.
mistake-other-duration = It lasts { $held } ms, and should last { $wanted } ms. Found { $found }, expected { $expected }.

## Three-message peers: help

heading-peer-options = Options for a three-message peer
help-check-peer = Play one three-message match with a program, and report on it
help-local-port = The port to listen on
help-peer-host = The computer that the program runs on
help-remote-port = The port that it listens on
help-wiring = Which connection to write on, with a three-message peer
help-framing = How to mark each of the three messages off: LF, nothing, NUL, or as Java's writeUTF
help-pace = The least time between an answer and our next shot (50 unless given)
help-fire = With second, do not fire until the three-message peer has
help-timeout = Give up when the three-message peer owes a message for this long
help-trace = Print every connection, read and write to standard error
wanted-pace = a number of milliseconds, from 0 to 86400000
wanted-timeout = a number of seconds, above 0 and up to 86400
usage-classic-only = { $option } goes only with a three-message battle and with “check peer”.
check-peer = The program at { $host }, port { $port }
check-finished = The match was played to its end.
check-unfinished = The match was not finished.

## What a peer does

peer-malformed = Skipped “{ $text }”, which is not a message. Expected { $form }, with a digit for x and one for y.
peer-unfinished = The peer sent “{ $text }” and nothing more. Expected { $form }, with a digit for x and one for y.
peer-form-hit = Blanco:Porta-avion:x:y, Blanco:Crucero:x:y or Blanco:Submarino:x:y
peer-form-any = Disparo:x:y, Agua:x:y or Blanco:SHIP:x:y
peer-off-board = Skipped “{ $text }”, which is off the board. Each coordinate is one digit, from 0 to 9.
peer-late-digit = “{ $text }” is off the board, but its last digit came too late: it was played as { $played }. Each coordinate is one digit, from 0 to 9.
peer-wrong-sector = Skipped “{ $text }”, which answers another sector than that of { $shot }.
peer-swapped = Its x and y are swapped.
peer-unasked = Skipped “{ $text }”: no shot was waiting for an answer.
peer-early-shot = “{ $text }” came out of turn. After firing, a program reads the answer, and answers a shot, before it fires again, even after a hit.
peer-impossible = No fleet could answer “{ $text }” after { $earlier }. The ships have 3, 2 and 1 sectors, and lie along x.
peer-more-answers = and { $count } more
peer-spelling = “{ $text }” was understood, but is written { $right }.
peer-repeated-shot = “{ $text }” spends a turn on a sector that it had fired at.
peer-framing-line = It ends its messages with a line end (--framing line).
peer-framing-bare = It ends its messages with nothing (--framing bare).
peer-framing-nul = It ends its messages with NUL (--framing nul).
peer-framing-java = It begins its messages with their length, as writeUTF does (--framing java).
peer-wiring-ours = It writes only on the connection that bnv2 dialled (--wiring auto).
peer-wiring-theirs = It writes only on the connection that it dialled (--wiring theirs).
peer-wiring-both = It writes on both connections (--wiring auto).
peer-wiring-one-way = It writes on the connection that it dialled, and reads the other (--wiring one-way).
peer-wiring-per-message = It opens a connection for each message (--wiring per-message).
peer-wiring-per-shot = It uses a connection for each shot and its answer (--wiring auto).
peer-too-many = There is more of the same, which is not quoted. --trace shows every byte.

## A match that is stuck

stall-connection = No connection after { $seconds } s: the peer does not listen on its port, and has not dialled ours.
stall-left = The peer closed every connection before a fleet was sunk.
stall-shot = It is the peer's turn, and no shot has come for { $seconds } s on any connection.
stall-answer-dialled = No answer for { $seconds } s to { $shot }, written on the connection that bnv2 dialled.
stall-answer-accepted = No answer for { $seconds } s to { $shot }, written on the connection that the peer dialled.
stall-unsent = { $shot } has waited { $seconds } s for a connection to be written on.
stall-dialled = Connections that bnv2 dialled: { $seen }.
stall-accepted = Connections that the peer dialled: { $seen }.
stall-seen-none = none
stall-seen = { $opened } ({ $open } open; bytes read: { $bytes }; messages: { $messages })
stall-try = Unless it is only slow or still placing its fleet, try:
advice-auto = to let bnv2 choose the connection
advice-one-way = if it writes on the connection that it dialled and reads the other
advice-theirs = if it uses only the connection that it dialled
advice-per-message = if it reads a message until its connection closes
advice-their-framing = if it reads as it writes
advice-framing = if it does not read lines
advice-fire-first = if it waits for bnv2 to fire
advice-fire-second = if it always fires first
advice-pace = with a longer time, if it takes one read for one message

## The trace

trace-dialled = dialled { $number }
trace-accepted = accepted { $number }
trace-opened = opened
trace-unreachable = did not get through; trying on
trace-closed-by-peer = closed by the peer
trace-closed-here = closed by bnv2

## The choices in the form

wiring-auto = Finds out which connection the peer reads.
wiring-one-way = Writes everything on the connection that bnv2 dialled.
wiring-theirs = Writes everything on the connection that the peer dialled.
wiring-per-message = Dials, writes one message and closes.
framing-line = Ends each message with a line feed.
framing-bare = Ends each message with nothing.
framing-nul = Ends each message with NUL.
framing-java = Begins each message with its length, as Java's writeUTF does.
