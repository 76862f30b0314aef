## Help

help-check = Say what is wrong with a classic peer, with key files or with figures
help-check-replay = Mark .replay files
help-check-figure = Mark ship figures
help-check-files = Files, or folders to search
help-check-keys = The keys that each file should hold
help-check-duration = The duration that each file should have
help-csv = Print a sheet, with a row for each file

## Marking

check-pass = PASS
check-fail = FAIL
check-remark = remark
check-summary = Passed: { $passed }. Failed: { $failed }.
check-no-files = There is no file to mark in this folder.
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
mistake-run-lengths = The body has run lengths, and was read so. They belong to version 3.
mistake-timestamps = The body has a time after each key, and was read so. Times belong to version 2, and have two bytes there.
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
