## Playing by the rules

refusal-already-chosen = { $sector } is in this salvo already.
notice-time-up = Time is up: your shot was fired at random.

## Histories that differ

notice-caught-up = This recording lacked some moves. The opponent handed them back, and the match goes on.
notice-opponent-behind = The opponent came back with a recording that lacks moves. The match stays unfinished until it is resumed from a newer one.
fault-diverged = The two sides hold different histories of this match, as after resuming the wrong copy of a recording. That proves no cheating: the match stays unfinished, and the right file can still resume it.

## Trials

exercise-own = It is for show: it arms no weapon, and gives your shot a look of its own.
exercise-quarter-circle = Quarter circle
exercise-quarter-circle-about = Another way to the Hadouken: hold down, add right, let go of down, and punch.
slip-let-go = Keep { $held } held until you press { $until }

## Flags

help-rules = A preset, for solo, host and arena (default: classic). The next flags change it.
help-fleet = The ships
help-turns = One shot each, again after a hit, or one shot for each ship afloat
help-apart = Ships may not touch, even at a corner
help-touching = Ships may touch
help-weapons = Play with weapons and meters
help-no-weapons = Play without them
help-clock = The time for each action
wanted-clock = a whole number of seconds from { $least } to { $most }
usage-weapons-in-salvo = { $weapons } cannot go with { $salvo }: a salvo has no weapons. Choose other turns, or --no-weapons.
usage-paper-touching = --touching cannot go with { $paper }: the paper fleet is always apart.
usage-rules-elsewhere = { $option } cannot go with { $command }: rules are chosen with solo, host and arena.
usage-a-classic-battle = a three-message battle
usage-this-command = this command

## The console

console-rules = Rules: { $rules }
console-weapon-shapes =
    Type a weapon's name and a sector:
    {"  "}shoryuken x,y   that sector, and the next two up and to the right
    {"  "}tatsumaki x,y   that sector and its four neighbours
    {"  "}hadouken x,y    that sector and those to its right, until the first hit
console-legend-marked = ~ water beside a sunk ship
console-meters = Meters: yours { $yours }/{ $full }, the opponent's { $theirs }/{ $full }.
console-weapons-ready = You can pay for: { $weapons }.
console-your-weapon = { $weapon }! You aim it at { $sector }.
console-their-weapon = { $weapon }! The opponent aims it at { $sector }.
console-unaimed = A weapon needs a sector, such as { $weapon } 3,4.
console-salvo = Your turn: a salvo of { $size }. Type its sectors (x,y), one a line or all on one.
console-salvo-next = Sector { $number } of { $size } (x,y)?
