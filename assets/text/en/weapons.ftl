## Scans, guards and larger shapes

weapon-larger-effect = Its larger shape covers { $sectors } sectors, for { $cost }.
refusal-not-carried = You do not carry a { $weapon }.
refusal-already-guarded = Your guard is up already.
refusal-scanned-water = A scan has shown that { $sector } is water.
