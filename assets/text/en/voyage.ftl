# Lines for each row of assets/captains.toml, by its id. The hints are shown until a captain has ended a voyage, and
# `captain-hides` and `captain-fires` from then on.

captain-name =
    { $captain ->
        [barnacle] Old Barnacle
        [plumb] Mister Plumb
        [purl] Granny Purl
        [saltire] Red Saltire
        [echo] Echo
        [fathom] Doctor Fathom
        [magpie] Magpie
        [maelstrom] Queen Maelstrom
        [iron] Marshal Iron
       *[other] { $captain }
    }
captain-greeting =
    { $captain ->
        [barnacle] Sixty years afloat, and never once out of sight of land.
        [plumb] Stand up straight. You are two degrees off.
        [purl] Sit down, dear. I'll sink you when I finish this row.
        [saltire] Every map I ever stole had the same mark on it.
        [echo] Receiving you loud and clear. Clear. Clear.
        [fathom] Do come down. Everything interesting is on the bottom.
        [magpie] What a pretty fleet. It will look lovely in pieces.
        [maelstrom] All currents lead to me, little sailor.
        [iron] Fleet! By size! Fall in!
       *[other] { $captain }
    }
captain-sank-a-ship =
    { $captain ->
        [barnacle] That one's a keeper!
        [plumb] Straight down. How satisfying.
        [purl] Oops. You dropped a stitch.
        [saltire] Dig here, I said!
        [echo] Glug, glug. Glug.
        [fathom] A new specimen!
        [magpie] Mine! Shiny!
        [maelstrom] Round and round, and down.
        [iron] One target down. Advance!
       *[other] { $captain }
    }
captain-lost-a-ship =
    { $captain ->
        [barnacle] I'd only just tarred her!
        [plumb] It is listing. Listing!
        [purl] Now it's all unravelling!
        [saltire] Who showed you my map?
        [echo] Mayday! Day! Day!
        [fathom] That is deeper than I had planned.
        [magpie] Hands off my things!
        [maelstrom] You dare make waves here?
        [iron] Close ranks! Close ranks!
       *[other] { $captain }
    }
captain-won =
    { $captain ->
        [barnacle] Too small. I'm throwing you back.
        [plumb] Exactly as I measured.
        [purl] There, there. Take a scarf for the swim home.
        [saltire] X marks the spot where you went down.
        [echo] Over and out. Out. Out.
        [fathom] You will look splendid in a jar.
        [magpie] Finders keepers.
        [maelstrom] The sea keeps what I give it.
        [iron] Dismissed.
       *[other] { $captain }
    }
captain-lost =
    { $captain ->
        [barnacle] Bah. At least I can wade home.
        [plumb] I shall have to check my figures.
        [purl] Such a clever child. Mind the rocks.
        [saltire] Take the treasure. It was mostly sand.
        [echo] You win. You win. You win.
        [fathom] Fascinating. So this is sinking.
        [magpie] Fine. I'll come back for my own wrecks.
        [maelstrom] So this is a calm. I do not care for it.
        [iron] An orderly retreat. Downwards.
       *[other] { $captain }
    }
captain-hiding-hint =
    { $captain ->
        [barnacle] He has never trusted the open sea.
        [plumb] He cannot bear to see anything lying down.
        [purl] She knits one row, and skips the next.
        [saltire] Her ships are her treasure, and she marks the spot.
        [echo] Her signal is strongest along the equator.
        [fathom] He never comes up for air.
        [magpie] She builds her nests in nooks.
        [maelstrom] She lives in the eye of the storm.
        [iron] His fleet is always on parade, tallest first.
       *[other] { $captain }
    }
captain-firing-hint =
    { $captain ->
        [barnacle] He tries the shallows first.
        [plumb] He surveys a sea as he reads a line.
        [purl] Watch how a scarf grows from the needles.
        [saltire] She digs where she would bury.
        [echo] She has never had an idea of her own.
        [fathom] He starts at the seabed.
        [magpie] Where there is one wreck, she hopes for more.
        [maelstrom] Her whirlpool only ever widens.
        [iron] His barrage marches, step by step.
       *[other] { $captain }
    }
captain-hides =
    { $captain ->
        [barnacle] His ships lie along the edges.
        [plumb] His ships are vertical, and reach into the upper half.
        [purl] Her ships lie along the bottom row, and every second row above it.
        [saltire] Her ships cross the two diagonals.
        [echo] Her ships touch the two middle rows.
        [fathom] His ships lie in the lower half.
        [magpie] Her ships reach into the four sectors of a corner.
        [maelstrom] Her ships never touch an edge.
        [iron] Each ship has two rows to itself: the carrier at the top, the destroyer at the bottom.
       *[other] { $captain }
    }
captain-fires =
    { $captain ->
        [barnacle] He searches from the edges inwards, so hide in the middle.
        [plumb] He searches from left to right, so hide on the right.
        [purl] She searches from the top down, so hide at the bottom.
        [saltire] She searches the diagonals first, so hide halfway along the edges.
        [echo] She fires where you just fired, so hide where you will not aim.
        [fathom] He searches from the bottom up, so hide at the top.
        [magpie] She searches round the ships that she sinks, so spread yours out.
        [maelstrom] She searches from the middle outwards, so hide along the edges.
        [iron] He fires beside his last shot, so spread your ships out.
       *[other] { $captain }
    }

# Lines for each row of assets/ranks.toml.

rank-name =
    { $rank ->
        [ensign] Ensign
        [lieutenant] Lieutenant
        [commander] Commander
        [admiral] Admiral
       *[other] { $rank }
    }
rank-about =
    { $rank ->
        [ensign] The first captains search slowly, and pay dearly for their weapons.
        [lieutenant] Captains search better, pay less for weapons, and start with some meter.
        [commander] Captains pay less still, and one ship of each breaks the habit.
        [admiral] Captains pay least, hide one stray ship, and have armour.
       *[other] { $rank }
    }

# Lines for each change of assets/rewards.toml.

change-name =
    { $change ->
        [high-shoryuken] High Shoryuken
        [twin-shoryuken] Twin Shoryuken
        [wide-tatsumaki] Wide Tatsumaki
        [swift-tatsumaki] Swift Tatsumaki
        [piercing-hadouken] Piercing Hadouken
        [piercing-torpedo] Piercing torpedo
        [piercing-harpoon] Piercing harpoon
        [heavy-mortar] Heavy mortar
        [high-grapeshot] High grapeshot
        [forked-chainshot] Forked chain shot
        [raking-broadside] Raking broadside
        [deep-depthcharge] Deep charge
        [keen-sonar] Keen sonar
       *[other] { $change }
    }
change-effect =
    { $change ->
        [high-shoryuken] The Shoryuken rises two sectors further.
        [twin-shoryuken] The Shoryuken also rises two sectors to the left.
        [wide-tatsumaki] Each arm of the Tatsumaki is one sector longer.
        [swift-tatsumaki] The Tatsumaki costs 1 less.
        [piercing-hadouken] The Hadouken goes on after a hit.
        [piercing-torpedo] The torpedo goes on after a hit.
        [piercing-harpoon] The harpoon goes on after a hit.
        [heavy-mortar] The mortar's ring gains a sector above and one below.
        [high-grapeshot] Grapeshot also fires two sectors above its aim.
        [forked-chainshot] Chain shot also fires two sectors right of its aim.
        [raking-broadside] The broadside gains a sector above its row and one below.
        [deep-depthcharge] The depth charge gains a sector below its square.
        [keen-sonar] The sonar costs 1 less.
       *[other] { $change }
    }

# Lines for each kind of perk.

perk-name =
    { $perk ->
        [head-start] Full steam
        [plunder] Plunder
        [grudge] Grudge
        [salvage] Salvage
        [bounty] Bounty
        [sabotage] Sabotage
        [spare-shot] Spare shot
        [armour] Armour
       *[other] { $perk }
    }
perk-effect =
    { $perk ->
        [head-start] Your meter starts each battle at { $amount }.
        [plunder] Each ship that you sink adds { $amount } to your meter.
        [grudge] Each ship that you lose adds { $amount } to your meter.
        [salvage] A weapon that hits nothing gives { $amount } back to your meter.
        [bounty] A weapon that hits gives { $amount } back to your meter.
        [sabotage] Each ship that you sink takes { $amount } from the captain's meter.
        [spare-shot] { $amount ->
            [1] Your first miss of a battle keeps your turn.
           *[other] Your first { $amount } misses of a battle keep your turn.
        }
        [armour] { $amount ->
            [1] The captain's first hit of a battle ends its turn.
           *[other] The captain's first { $amount } hits of a battle end its turn.
        }
       *[other] { $perk }
    }

# The perks that captains have, and what is said as a perk takes effect.

perk-effect-for-captain =
    { $perk ->
        [head-start] The captain's meter starts at { $amount }.
        [armour] { $amount ->
            [1] Your first hit ends your turn.
           *[other] Your first { $amount } hits end your turn.
        }
       *[other] { $amount }
    }
perk-used =
    { $perk ->
        [sabotage] { $name }: the captain's meter drops.
        [spare-shot] { $name }: fire again.
        [armour] { $name }: the captain's turn ends.
       *[other] { $name }: your meter rises.
    }
perk-used-by-captain = The captain's { $name } ends your turn.

# The chart and its panels.

captain-quote = “{ $line }”
voyage-summary-new = Five captains, one life
voyage-summary-won = Won as { $rank }. Sail again
voyage-summary-battle = Go on: { $captain }, port { $port } of { $ports }
voyage-summary-reward = Go on: a reward waits before port { $port } of { $ports }
voyage-port = Port { $port } of { $ports } · { $rank }
voyage-introduction = Beat five captains in a row. Each has habits to spot, each win brings a reward, and one loss ends it.
voyage-practice = This voyage is practice, and opens nothing: the computer has played in it, or its seed was sailed before.
voyage-route = The route: { $captains }
voyage-hides = Hides
voyage-fires = Fires
voyage-their-weapons = Carries
voyage-your-outfit = You carry
voyage-your-perks = Your perks
voyage-their-perks = The captain's perks
voyage-fight = To battle
voyage-go-on = Back to the battle
voyage-to-menu = Menu
voyage-to-chart = To the chart
voyage-rank = Rank
voyage-kit = Starting weapons
voyage-usual-kit = The usual
voyage-more-kits = A won voyage opens the next rank, and a beaten captain's weapons.
voyage-choose-reward = Choose your reward
reward-kind-weapon = Weapon, costs { $cost }
reward-kind-change = Upgrade
reward-kind-perk = Perk
reward-good-with = Good with your { $rewards }.
voyage-next-captain = Next is { $captain }
voyage-drop = Drop a weapon
voyage-drop-why = You can carry three. Which one makes room for the { $reward }?
voyage-drop-changes = You would lose { $changes } with it.
voyage-other-reward = Choose another reward
voyage-won = The voyage is won!
voyage-lost = Sunk at port { $port }
voyage-learned = For next time
voyage-opened-rank = New rank: { $rank }. { $about }
voyage-opened-kit = New starting weapons, from { $captain }: { $weapons }.
voyage-again = Sail again
voyage-log = The log
voyage-battle-won =
    { $turns ->
        [1] Beat { $captain } in one turn.
       *[other] Beat { $captain } in { $turns } turns.
    }
voyage-battle-lost =
    { $margin ->
        [1] Lost to { $captain }, one hit short.
       *[other] Lost to { $captain }, { $margin } hits short.
    }
voyage-totals = Voyages won: { $won } of { $sailed }.
voyage-pause-kept = If you leave, the voyage keeps this battle as it stands.
voyage-resign-final = Resigning ends the whole voyage.

# What cannot be done.

voyage-in-use = Another copy of the game is playing this battle of the voyage. Close it first.
voyage-moved-on = The voyage has moved on in another copy of the game. Open it again to see where it stands.
voyage-at-sea = This voyage has begun, so its rank and its starting weapons can no longer change.
voyage-rank-not-open = The rank of { $rank } is not open yet. Win a voyage at the rank below it.
voyage-kit-not-open = The weapons of { $captain } are not open yet. Each voyage that you win opens one captain's.
voyage-other-battle = { $file } is from a voyage, but is not the battle under way. Go on with: bnv2 voyage
voyage-not-saved = The voyage could not be saved, and will be tried again. { $cause }
voyage-options-ignored = A voyage is under way, and goes on with its own seed, rank and weapons. To end it, resign its battle.

# The console.

voyage-console-offer = Your reward, before you meet { $captain }:
voyage-console-choose = Which do you take? Type its number.
voyage-console-drop = You can carry three weapons. Which do you drop? Type its number.
voyage-console-taken = You take: { $reward }.
voyage-console-left = The voyage is kept. Go on with: bnv2 voyage
voyage-console-next = To sail again: bnv2 voyage
voyage-console-again = Sail again now (y/n)?
console-wanted-number = Type a number from 1 to { $most }, or quit.

# The command line.

help-voyage = Sail the voyage: five captains, with a reward after each win
help-rank = The rank of a new voyage, from 1 to { $ranks }
help-kit = Start with this captain's weapons, or with the usual ones
help-arena-voyage = Sail whole voyages, with --level as the player
help-choose = How the rewards are chosen (default: well)
help-reward = Hold this reward from the start. It may be given more than once
help-habits = Measure the shots that knowing each captain's habit saves
wanted-rank = a rank from 1 to { $ranks }
voyage-arena-useless-reward = The reward { $reward } adds nothing here: it is held already, or it changes a weapon that is not carried. Give that weapon with an earlier --reward.
voyage-arena-report =
    { $level } sailed { $games } voyages as { $rank } (seed { $seed }), and won { $wins }% ± { $error }.
    Battles won at each port: { $ports }
    Turns in a battle: { $turns }
voyage-arena-habits = The shots that Hard needs, over { $games } fleets of each captain (seed { $seed }):
voyage-arena-habit = { $captain }: { $unaware }, or { $knowing } knowing the habit. That is { $saved }% fewer.
