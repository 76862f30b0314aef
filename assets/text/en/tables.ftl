# A line for each row of assets/weapons.toml, by its id.

weapon-reach =
    { $weapon ->
        [shoryuken] In an arcade match it fires at a sector and the next two up and to the right.
        [tatsumaki] In an arcade match it fires at a sector and its four neighbours.
        [hadouken] In an arcade match it sweeps a row to the right, until it hits.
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
