## Scans, guards and larger shapes

weapon-larger-effect = Su forma grande cubre { $sectors } sectores, por { $cost }.
refusal-not-carried = No llevas ningún { $weapon }.
refusal-already-guarded = Ya tienes la guardia alta.
refusal-scanned-water = Un sondeo ha mostrado que en { $sector } hay agua.
scan-report =
    { $count ->
        [0] { $weapon }: solo agua
        [one] { $weapon }: 1 sector con barco
       *[other] { $weapon }: { $count } sectores con barco
    }
prompt-scanned = { $report }. Tu turno sigue.
prompt-guarded = Tienes la guardia alta: su primer acierto acabará su turno. El tuyo sigue.
prompt-facing-guard = Tiene la guardia alta: tu primer acierto acabará tu turno.
prompt-armed-small = { $weapon } a punto: apunta a sus aguas. Para su forma grande ({ $cost }), pulsa otra vez su botón o mantén la última tecla del combo.
call-blocked = ¡Bloqueado!
console-blocked = La guardia corta el turno.
console-scan-left = Sectores con barco por encontrar: { $count }, entre { $sectors }

## Long holds

combo-hold = mantén { $key }
combo-hold-then = mantén { $key }, { $rest }
trial-hold = mantén
slip-too-short = Mantuviste { $key } { $held } ms, y hacen falta { $least }
