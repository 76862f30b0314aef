# A line for each row of assets/captains.toml, by its id.

captain-name =
    { $captain ->
        [barnacle] Viejo Percebe
        [plumb] Don Plomada
        [purl] Abuela Calceta
        [saltire] Aspa Roja
        [echo] Eco
        [fathom] Doctor Abismo
        [magpie] Urraca
        [maelstrom] Reina Vorágine
        [iron] Mariscal Hierro
       *[other] { $captain }
    }
