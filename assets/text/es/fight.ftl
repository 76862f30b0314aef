## What a battle says of combos, weapons and the opponent

prompt-armed-late = ¡Un poco tarde! { $weapon } a punto por { $cost }: clic o { $act } lo dispara, { $undo } lo guarda
prompt-unpaid = Sin arma: un { $weapon } necesita { $cost } en tu barra
