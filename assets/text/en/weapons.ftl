## Scans, guards and larger shapes

weapon-larger-effect = Its larger shape covers { $sectors } sectors, for { $cost }.
refusal-not-carried = You do not carry a { $weapon }.
refusal-already-guarded = Your guard is up already.
refusal-scanned-water = A scan has shown that { $sector } is water.
scan-report =
    { $count ->
        [0] { $weapon }: only water
        [one] { $weapon }: 1 ship sector
       *[other] { $weapon }: { $count } ship sectors
    }
prompt-scanned = { $report }. Your turn goes on.
prompt-guarded = Your guard is up: their first hit will end their turn. Yours goes on.
prompt-facing-guard = Their guard is up: your first hit will end your turn.
prompt-armed-small = { $weapon } is armed: aim it at their waters. For its larger shape ({ $cost }), press its button again or hold its combo's last key.
call-blocked = Blocked!
console-blocked = The guard ends the turn.
console-scan-left = Ship sectors left to find: { $count }, among { $sectors }

## Long holds

combo-hold = hold { $key }
combo-hold-then = hold { $key }, { $rest }
trial-hold = hold
slip-too-short = { $key } was held for { $held } ms, and needs { $least }
