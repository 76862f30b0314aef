## Scans, guards and larger shapes

weapon-larger-effect = Su forma grande cubre { $sectors } sectores, por { $cost }.
refusal-not-carried = No llevas ningún { $weapon }.
refusal-already-guarded = Ya tienes la guardia alta.
refusal-scanned-water = Un sondeo ha mostrado que en { $sector } hay agua.
