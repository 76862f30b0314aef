## What a battle says of combos, weapons and the opponent

prompt-armed-late = A little late! { $weapon } is armed for { $cost }: click or { $act } fires it, { $undo } puts it away
prompt-unpaid = No weapon: a { $weapon } needs { $cost } on your meter
