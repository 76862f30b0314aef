# A line for each row of assets/captains.toml, by its id.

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
