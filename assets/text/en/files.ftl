## Any file

file-unreadable = Cannot read { $file }: { $cause }.
file-unwritable = Cannot write { $file }: { $cause }.
file-too-large = { $file } is larger than the limit of { $mib } MiB.
file-exists = { $file } already exists. Choose another name, or replace it with --force.
file-is-input = { $file } is the file being read, and writing over it would destroy it. Choose another name.
cause-not-found = there is no such file or folder
cause-permission = permission denied
cause-folder = it is a folder
cause-not-folder = part of its path is not a folder
cause-exists = a file is in the way
cause-disk-full = the disk is full
cause-read-only = the disk is read-only
cause-foreign-address = this computer does not have that address
cause-in-use = a running copy of bnv2 is recording into it
cause-not-a-file = it is not an ordinary file
cause-device-name = Windows keeps that name for a device
cause-removed = it was removed, moved or changed while it was being recorded
desktop-odd-path = A launcher cannot name { $file }: its path has a control character, or is not UTF-8. Move the program, and try again.

## The settings file

settings-file-bad-line = { $file }, line { $line }: “{ $text }” is not a valid setting, and was skipped.
settings-file-example = A valid line is: { $example }
settings-file-repeated = { $file }, line { $line }: “{ $text }” repeats an earlier line's setting, and was skipped.
settings-file-not-utf8 = { $file }, line { $line }, is not in UTF-8, and was skipped. Save the file as UTF-8.
settings-file-ruined = { $file } has too many faults to be read as settings.
settings-file-newer = { $file } is from a newer bnv2 (settings version { $version }).
settings-file-left-alone = The file is left as it is, and settings are not saved until it is corrected or removed.
settings-file-unsaved = The change holds until the window closes, but is not saved.
settings-file-unknown-key = The settings bind “{ $name }”, which is not a key that can be bound. It was skipped.
bind-reserved = { $name } belongs to the menus or to the system. Choose another.
bind-only-one = { $name } is all that another action has. Give that action another first.

## Figures

figure-not-text = It is not text, or its encoding is one that cannot be read. Save the points as plain text in UTF-8.
figure-no-points = There are no points in it. A figure has an x and a y on each line, such as “1.5 2”.
figure-too-many-points = It has more than the limit of { $limit } points.
figure-not-numbers = Line { $line } is not numbers: “{ $text }”. Correct it, or begin it with # to make it a comment.
figure-mixed-columns = Line { $line }, “{ $text }”, and line { $first } differ: one has an x and a y, and the other a single number.
figure-ambiguous = Line { $line } is ambiguous: “{ $text }”. Use one decimal mark in the whole file, no thousands marks, and spaces or semicolons between the columns.
figure-doubtful-title = Line { $line }, “{ $text }”, was skipped as a title. If it is a point, correct it.

## Trials

slip-wrong-key = { $pressed } was pressed where { $wanted } was due
slip-too-slow = { $from } to { $to } took { $took } ms, the limit is { $limit }

## Durations

duration-not-a-time = “{ $typed }” is not a time. Write it as 2000, 2000 ms or 1.5 s.
duration-ambiguous = “{ $typed }” is ambiguous. Write whole milliseconds with no separator (1500), or seconds with their unit (1.5 s).
duration-too-fine = “{ $typed }” is not a whole number of milliseconds.
duration-out-of-range = “{ $typed }” is out of range: it must be from { $least } to { $most } ms.

## Replays that are refused

replay-empty = The file is empty.
replay-other-magic = It does not begin with “KEYS”, so it is not a bnv2 replay. Other games use .replay too.
replay-cut-in-header = It is cut short inside its header.
replay-version-zero = It claims version 0 of the format, which does not exist.
replay-newer-version = It is in version { $version } of the format, and this bnv2 reads up to version { $newest }. It needs a newer bnv2.
replay-negative-count = Its header is damaged: it gives { $count } as the number of presses.
replay-too-many-presses = It has more than the limit of { $limit } presses.
replay-not-a-recording = It is not a recording, so it holds no match to go on with.
replay-damaged-within = It is damaged at byte { $offset }, and going on would erase what follows. It can still be watched up to there.
replay-in-use = A running copy of bnv2 is recording into { $file }.
replay-bad-name = “{ $name }” will not do as the name of a file.
replay-foreign-name = “{ $name }” will not do as a name on every system. Leave out / \ : * ? " < > | and the names of devices, such as CON and NUL.
replay-name-taken = { $file } already exists. Choose another name.
encode-press-too-late = The timed format holds presses up to { $limit } ms, and there is one at { $at } ms. Use the recording format, or a shorter time.
encode-too-long = It lasts { $duration } ms, and the limit is { $limit } ms.
encode-too-many-to-pack = A packed file holds at most { $presses } presses. Choose another format.
encode-too-large = The file would be over the limit of { $presses } presses or { $mib } MiB.

## Replays that open with a warning

opened-wrong-checksum = The checksum is wrong: the file says 0x{ $stored }, and its keys sum to 0x{ $computed }.
opened-bad-duration = Its duration is { $duration } ms, so it is taken to last 100 ms for each press.
opened-unknown-keys =
    { $count ->
    [one] One press was skipped, because its byte is
    *[other] { $count } presses were skipped, because their bytes are
    } none of the ten keys: { $bytes }.
opened-cut-short = The file is cut short. Presses read: { $read } of { $promised }.
opened-no-checksum = The file is cut short just before its checksum.
opened-run-too-long = Its last run has more presses than its header counts. The extra ones were left out.
opened-time-goes-back = Time goes backwards at press { $press }. An early press is given the time of the one before it.
opened-press-after-end = A press at { $at } ms is later than its duration, which was lengthened to hold it.
opened-trailing =
    { $count ->
    [one] One byte after its end was
    *[other] { $count } bytes after its end were
    } ignored.
opened-not-closed = The recording has no end: it was interrupted or cut short, or is still being made.
opened-damaged = The recording is cut short or damaged at byte { $offset }. What comes before was read.
opened-senseless = The record at byte { $offset } makes no sense, or is over a limit. What comes before was read.

## What a format cannot hold

loss-match = The match is left out: only the keys are kept.
loss-holds = How long each key was held is left out.
loss-times = The time of each press is left out: the presses are spread evenly.
loss-combos =
    At that pace, { $count ->
    [one] one combo is
    *[other] { $count } combos are
    } too slow to count.
loss-date = The date is left out.

## The structure of a replay

part-magic = Magic: "KEYS"
part-version = Version: { $version }
part-reserved = Reserved
part-count =
    Count: { $count } { $count ->
    [one] press
    *[other] presses
    }
part-duration = Duration: { $duration } ms
part-keys = Key sequence
part-checksum = Checksum: 0x{ $value }
part-records = Records: { $count }
part-closing = Closing record: { $duration } ms
part-unread = Not read

## Questions

ask-words-for-yes = y yes
ask-yes-or-no = Answer y or n.
ask-input-ended = The input ended before the last answer, so nothing was written.
ask-too-long = The answer is longer than the limit of { $mib } MiB.
ask-unreadable = Cannot read the answer: { $cause }.

## replay create

create-wrote-header = Header written ({ $bytes } bytes)
create-wrote-metadata = Metadata written ({ $bytes } bytes)
create-wrote-keys =
    Sequence written ({ $bytes } { $bytes ->
    [one] byte
    *[other] bytes
    })
create-wrote-checksum = Checksum written (1 byte): 0x{ $value }
create-wrote-records = Records written ({ $bytes } bytes)
create-wrote-closing = Closing record written ({ $bytes } bytes)
create-title = KEY SEQUENCE GENERATOR - REPLAY SYSTEM
create-ask-file = Output file name:
create-ask-replace = { $file } already exists. Replace it? (y/N):
create-ask-keys = Key sequence (e.g. WWAASSJJK):
create-ask-duration = Total duration (ms):
create-skipped =
    { $count ->
    [one] This is not a key, and was skipped
    *[other] These are not keys, and were skipped
    }: { $characters }
create-no-keys = The sequence has no valid key. Use W A S D J K L, SPACE, SHIFT, ENTER or the name of a combo.
create-processing = PROCESSING SEQUENCE
create-key = Key '{ $key }' ({ $meaning }) → 0x{ $byte }
create-writing = WRITING FILE
create-done = File created successfully: { $file }
create-size = Total size: { $bytes } bytes
structure-title = FILE STRUCTURE
structure-offset = Offset
structure-content = Content
structure-description = Description
report-saved = The replay is saved. To play it: { $command }

## replay info

info-file = File: { $file } ({ $bytes } bytes)
info-format = Format: { $format } (version { $version })
info-date = Recorded: { $date }
info-duration = Duration: { $duration } ms ({ $clock })
info-counts =
    Presses: { $presses }
    Combos: { $combos }
info-sequence = Sequence: { $keys }
info-checksum-holds = Checksum: 0x{ $value }, correct
info-checksum-wrong = Checksum: 0x{ $stored }, wrong (the keys sum to 0x{ $computed })
info-records-hold = CRC: correct in every record
info-incomplete = Incomplete: only what is whole was read
info-heading-presses = PRESSES
info-held = held
info-heading-combos = COMBOS
info-heading-match = MATCH
info-opponent = Opponent: { $opponent }
info-fleet = Rules: { $fleet }
info-result = Result: { $result }
info-fired = fired
info-received = received

## replay convert

convert-backwards = --from ({ $from } ms) is later than --to ({ $to } ms).
convert-past-end = --from is { $from } ms, but { $file } lasts only { $duration } ms.
convert-done =
    { $file }: { $format }, { $presses } { $presses ->
    [one] press
    *[other] presses
    } in { $duration } ms, { $bytes } bytes.

## figure

figure-counts =
    { $file }: { $points } { $points ->
    [one] point
    *[other] points
    } in { $strokes } { $strokes ->
    [one] stroke
    *[other] strokes
    }, { $closed } closed.
