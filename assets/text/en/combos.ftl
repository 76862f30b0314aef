## The user's combos file

combos-broken = { $file }, line { $line }: { $fault }
combos-syntax = A combo is three lines: [[combo]], name = "…" and keys = "…" ({ $detail }).
combos-not-utf8 = This line is not UTF-8 text. Save the file as UTF-8.
combos-bad-name = A combo's name has 1 to { $limit } printable characters, with no < or >.
combos-name-is-keys = The name “{ $name }” would be read as keys. Give it a letter that is not a key.
combos-name-taken = There is already a combo called { $name }.
combos-not-a-key = “{ $character }” is not one of the ten keys.
combos-doubtful-space = A space between two letters is ambiguous. Remove it, or write <SPACE> for that key.
combos-length = A combo has 2 to { $limit } keys.
combos-keys-taken = Those keys are already { $name }.
combos-interrupts = { $outer } could never be performed, because { $inner } is complete before it ends.
combos-entangled = { $name } cannot be changed on its own, because another combo is written with it. Edit { $file }.
combos-too-many = There can be at most { $limit } combos.
combos-left-out = { $name } is left out until that is corrected.
combos-more-broken = Other entries with faults: { $count }.
combos-unknown-field = “{ $field }” means nothing here. A combo is [[combo]], then name = "…", keys = "…" and perhaps weapon = "…".
combos-missing = This combo lacks the line { $field } = "…".
combos-not-text = The value of { $field } goes in quotes.
combos-not-a-weapon = “{ $name }” is not a weapon. The weapons are { $weapons }.
combos-uses-broken = The combo { $name } cannot be used until its entry in combos.toml is corrected.
