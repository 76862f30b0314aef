## What a battle says of combos, weapons and the opponent

prompt-armed-late = ¡Un poco tarde! { $weapon } a punto por { $cost }: clic o { $act } lo dispara, { $undo } lo guarda
prompt-armed-stopping = { $weapon } a punto. Se detiene al acertar: clic o { $act } lo dispara, { $undo } lo guarda
prompt-unpaid = Sin arma: un { $weapon } necesita { $cost } en tu barra
call-start = ¡A luchar!
call-sunk = ¡{ $ship } hundido!
call-sunk-unnamed = ¡Hundido!
call-run = ¡{ $hits } impactos seguidos!
turn-shots = { $count } disparos
turn-hits = { $count ->
    [0] todo agua
    [one] 1 impacto
   *[other] { $count } impactos
}
turn-sunk = { $count ->
    [one] 1 hundido
   *[other] { $count } hundidos
}
nobody-yet = Nadie todavía
meter = Barra { $amount }
hits-on-unknown-ships = { $count ->
    [one] 1 impacto en un barco aún a flote
   *[other] { $count } impactos en barcos aún a flote
}
weapon-click = Clic
weapon-click-or-key = Clic o { $key }
weapon-cost = cuesta { $cost }
weapon-way = { $how }: cuesta { $cost } de la barra.
combos-for-show-here = Estas reglas no tienen armas, así que los combos son de adorno.
opponent-came = { $name } ya está aquí.
prompt-named-turn = Turno de { $name }
result-next-level = Siguiente nivel: { $level }
dojo-free-hint = En un combo, cada tecla llega a { $limit } ms o menos de la anterior
combo-arms = Prepara el { $weapon }
combo-for-show = De adorno: sin arma
combo-tie-hint = Haz clic para elegir el arma que prepara en una batalla
setup-name-hint = Lo verá tu amigo
