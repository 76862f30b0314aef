## Ships and rules

ship-carrier = Carrier
ship-battleship = Battleship
ship-cruiser = Cruiser
ship-submarine = Submarine
ship-destroyer = Destroyer
rules-classic = Classic
rules-grand = Grand
level-easy = Easy
level-normal = Normal
level-hard = Hard
opponent-computer = Computer, { $level }
opponent-classic = Classic peer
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
ending-forfeit = Your opponent cheated, and forfeits the match.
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
