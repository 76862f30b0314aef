## What a battle says of combos, weapons and the opponent

prompt-armed-late = A little late! { $weapon } is armed for { $cost }: click or { $act } fires it, { $undo } puts it away
prompt-armed-stopping = { $weapon } is armed, and stops at its first hit: click or { $act } fires it, { $undo } puts it away
prompt-unpaid = No weapon: a { $weapon } needs { $cost } on your meter
call-start = Fight!
call-sunk = { $ship } sunk!
call-sunk-unnamed = Sunk!
call-run = { $hits } hits in a row!
turn-shots = { $count } shots
turn-hits = { $count ->
    [0] no hits
    [one] 1 hit
   *[other] { $count } hits
}
turn-sunk = { $count } sunk
nobody-yet = Nobody yet
meter = Meter { $amount }
hits-on-unknown-ships = { $count ->
    [one] 1 hit on a ship still afloat
   *[other] { $count } hits on ships still afloat
}
weapon-click = Click
weapon-click-or-key = Click or { $key }
weapon-cost = costs { $cost }
weapon-way = { $how }: costs { $cost } of the meter.
combos-for-show-here = These rules have no weapons, so combos are for show.
opponent-came = { $name } is here.
prompt-named-turn = { $name }'s turn
result-next-level = Next level: { $level }
dojo-free-hint = In a combo, each key comes within { $limit } ms of the last
combo-arms = Arms the { $weapon }
combo-for-show = For show: no weapon
combo-tie-hint = Click to choose the weapon that it arms in a battle
setup-name-hint = Your friend sees it
