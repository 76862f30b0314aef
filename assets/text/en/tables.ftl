# Lines for each row of assets/weapons.toml, by its id. A weapon with no name here is called by its id.

weapon-name =
    { $weapon ->
        [chainshot] Chain shot
        [depthcharge] Depth charge
        [smokescreen] Smoke screen
       *[other] { $name }
    }
weapon-effect =
    { $weapon ->
        [shoryuken] Fires at a sector and the next two up and to the right.
        [tatsumaki] Fires at a sector and its four neighbours.
        [hadouken] Sweeps a row to the right, until it hits.
        [chainshot] Fires at every other sector of a column, five in all.
        [harpoon] Fires at six sectors to the left, until it hits.
        [broadside] Fires at six sectors of a row.
        [depthcharge] Fires at a square of four sectors.
        [grapeshot] Fires at a sector and its four corners.
        [torpedo] Runs up a column, until it hits.
        [mortar] Fires at a sector and a ring of six around it.
        [sonar] Counts the ship sectors not yet hit in a square. Your turn goes on.
        [lookout] Counts the ship sectors not yet hit in a whole row. Your turn goes on.
        [smokescreen] Your opponent's next turn ends at its first hit, even in the middle of a weapon. Your turn goes on.
       *[other] { $weapon }
    }

# A line for each row of assets/opponents.toml, by its id. A level that learns habits needs no challenge.

level-name =
    { $level ->
        [easy] Easy
        [normal] Normal
        [hard] Hard
        [rival] Rival
       *[other] { $level }
    }
level-about =
    { $level ->
        [easy] Fires at random.
        [normal] Hunts at random, and finishes off its hits.
        [hard] Works out where your ships must be.
        [rival] Hard, and it learns your habits.
       *[other] { $level }
    }
level-challenge =
    { $level ->
        [easy] A good place to start
        [normal] A fair fight
        [hard] A win to boast of
       *[other] { $level }
    }
