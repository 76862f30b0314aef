## Ships and rules

ship-carrier = Carrier
ship-battleship = Battleship
ship-cruiser = Cruiser
ship-submarine = Submarine
ship-destroyer = Destroyer
rules-classic = Classic
rules-grand = Grand
opponent-computer = Computer, { $level }
opponent-classic = Another program
opponent-online = Online opponent
answer-water = Water
answer-hit = { $ship } hit
answer-sunk = { $ship } sunk

## Refusals

refusal-not-a-position = “{ $line }” is not a position. Type x,y, such as 3,4.
refusal-off-board = { $line } is off the board: x and y go from 0 to 9.
refusal-sticks-out = The { $ship } takes { $length } sectors, and would go off the board.
refusal-overlaps = That overlaps the { $ship }.
refusal-must-be-horizontal = In the classic fleet every ship is horizontal.
refusal-not-in-fleet = This fleet has no { $ship }.
refusal-unplaced = Place the { $ship } first.
refusal-already-fired = You already fired at { $sector }.
refusal-out-of-turn = It is not your turn.

## Results

outcome-won = Victory
outcome-lost = Defeat
outcome-draw = Draw
outcome-unfinished = Unfinished
ending-they-sank = You sank the whole enemy fleet.
ending-you-sank = Your whole fleet was sunk.
ending-both-sank = The last shots crossed, and both fleets sank.
ending-they-resigned = Your opponent resigned.
ending-you-resigned = You resigned.
ending-forfeit = Your opponent forfeits the match.
ending-impossible = The opponent gave answers that no fleet could give, so the match cannot go on.
ending-flooded = The opponent sent more than 100 shots out of turn, so the match cannot go on.
verdict-unchecked = Unchecked: the opponent's answers were not verified.
verdict-honest = Honest: every answer agrees with the fleet that the opponent committed to.
verdict-withheld = Withheld: the opponent never revealed its fleet, so its answers are unproven.
verdict-false-answer = Cheated: the answer to your shot number { $shot } was false.
verdict-broken-commitment = Cheated: what the opponent revealed is not what it committed to.
verdict-illegal-fleet = Cheated: the opponent's fleet breaks the rules.
verdict-changed-history = Cheated: the opponent came back with another history of the match.

## The ten keys

key-up = Up
key-left = Left
key-down = Down
key-right = Right
key-punch = Punch
key-kick = Kick
key-block = Block
key-jump = Jump
key-run = Run
key-pause = Pause

## Rulesets

ship-paper = Ship
rules-paper = Paper
rules-arcade = Arcade
rules-salvo = Salvo
rules-apart = ships apart
rules-weapons = weapons
turns-alternate = One shot each
turns-again = Again after a hit
turns-salvo = Salvos
answer-unnamed-hit = Hit
answer-unnamed-sunk = Sunk
explain-fleet = { $count } ships, of { $lengths } sectors.
explain-apart = Ships may not touch, even at a corner. The water around a sunk ship is marked by itself.
explain-touching = Ships may touch.
explain-alternate = Turns alternate, hit or miss.
explain-again = A hit keeps the turn.
explain-salvo = Each turn is a salvo: one shot for each of your ships afloat.
explain-weapons = Your meter gains 1 for each turn and each hit taken, and pays for weapons: { $prices }.
explain-clock = { $seconds } s for each action, and then it is fired at random.
refusal-touches = That touches a { $ship }, and ships must lie apart.
refusal-marked-water = { $sector } is water: it lies beside a sunk ship.
refusal-salvo-size =
    { $count ->
    [one] Choose one sector.
    *[other] This salvo takes { $count } different sectors.
    }
refusal-no-weapons = These rules have no weapons.
refusal-low-meter = The { $weapon } costs { $cost }, and your meter has { $meter }.
refusal-nothing-in-reach = From there the { $weapon } reaches no untried sector.
verdict-illegal-action = Cheated: the opponent made a move that the rules refuse, such as a weapon that its meter could not pay for.
