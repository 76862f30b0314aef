## Help

help-about = Batalla Naval: Battleship where combos fire weapons
help-usage =
    bnv2 [OPTIONS] [COMMAND]
    {"       "}bnv2 [OPTIONS] FILE.replay
    {"       "}bnv2 [OPTIONS] CARRIER CRUISER SUBMARINE LOCAL_PORT HOST REMOTE_PORT
help-examples =
    With no command, bnv2 opens its menu. With a file, it plays that replay.
    With six arguments it plays a three-message battle: three gnuplot files that draw the ships,
    the port to listen on, and the other player's host and port.
heading-usage = Usage
heading-commands = Commands
heading-arguments = Arguments
heading-options = Options
heading-common-options = Common options
help-help = Show this help
help-version = Show the version
help-lang = The language
help-no-window = Play in the console alone
help-record = Record into this file, instead of a new one in the data folder
help-no-record = Record nothing
help-force = Replace a file that exists
help-auto = The computer places and fires for you
help-seed = Make the computer's placement and shots repeatable
help-bind = Listen on this address alone
help-name = Your name
help-solo = Play against the computer
help-level = How well the computer plays
help-host = Wait for a player and play an online match
help-port = The port to listen on (default: { $port })
help-password = The match's password
help-join = Join an online match, or list those on the local network
help-address = The invitation's six words, or where the host is
help-resume = Go on with the unfinished solo or online match in a recording
help-dojo = Practise and record key combos
help-replay = Play, create, inspect and convert .replay files
help-figure = Check a ship figure and show what was read
help-arena = Measure the computer against random fleets
help-games = How many games to play (default: 1000)
help-completions = Print the completions for a shell
help-man = Print the man page
help-install-desktop = Add a launcher that opens .replay files, the man page and completions for this user
help-play = Play a replay in the window
help-speed = The speed, from 0.1 to 16
help-quit-at-end = Close the window when the replay ends
help-create = Write a key-sequence file, asking for whatever is missing
help-keys = The keys, such as WWAASSJJK or Hadouken
help-duration = The total duration, such as 2000 or 1.5s
help-format = plain (the default), timed, packed or recording
help-info = Show what a replay holds
help-hexdump = Show a file's bytes
help-convert = Rewrite a replay, or a stretch of its keys, in another format
help-from = Keep the keys from this time on
help-to = Keep the keys up to this time
help-review = Grade each shot of a recorded match
help-export = Render a replay as an animated GIF
help-json = Print JSON

## Wrong arguments

label-error = error
label-warning = warning
output-failed = Cannot write the results: { $cause }.
usage-see-help = See bnv2 --help.
usage-needs-value = { $option } needs a value.
usage-bad-value = “{ $value }” will not do for { $option }: it must be { $wanted }.
usage-unknown = “{ $word }” is not a command or an option here.
usage-missing = Something is missing: { $what }.
usage-twice = { $option } is given twice.
usage-conflict = { $option } cannot go with { $other }.
usage-not-text = An argument is not valid text.
usage-six = A three-message battle takes six arguments, not { $count }: CARRIER CRUISER SUBMARINE LOCAL_PORT HOST REMOTE_PORT.
wanted-one-of = one of { $values }
wanted-port = a port from 1 to 65535
wanted-speed = a number from 0.1 to 16
wanted-games = a whole number from 1 up
wanted-number = a whole number from 0 up
wanted-address = an IP address, such as 127.0.0.1
