## The user's combos file

combos-broken = { $file }, línea { $line }: { $fault }
combos-syntax = Un combo son tres líneas: [[combo]], name = "…" y keys = "…" ({ $detail }).
combos-not-utf8 = Esta línea no es texto UTF-8. Guarda el archivo como UTF-8.
combos-bad-name = El nombre de un combo tiene de 1 a { $limit } caracteres imprimibles, sin < ni >.
combos-name-is-keys = El nombre «{ $name }» se leería como teclas. Ponle alguna letra que no sea una tecla.
combos-name-taken = Ya hay un combo llamado { $name }.
combos-not-a-key = «{ $character }» no es ninguna de las diez teclas.
combos-doubtful-space = Un espacio entre dos letras es ambiguo. Quítalo, o escribe <SPACE> para esa tecla.
combos-length = Un combo tiene de 2 a { $limit } teclas.
combos-keys-taken = Esas teclas ya son { $name }.
combos-interrupts = { $outer } no se podría hacer nunca, porque { $inner } se completa antes de que termine.
combos-entangled = { $name } no se puede cambiar por separado, porque otro combo está escrito con él. Edita { $file }.
combos-too-many = Puede haber como máximo { $limit } combos.
combos-left-out = { $name } no se usa hasta que se corrija.
combos-more-broken = Otras entradas con errores: { $count }.
combos-unknown-field = «{ $field }» no significa nada aquí. Un combo es [[combo]], y después name = "…", keys = "…" y quizá weapon = "…".
combos-missing = A este combo le falta la línea { $field } = "…".
combos-not-text = El valor de { $field } va entre comillas.
combos-not-a-weapon = «{ $name }» no es un arma. Las armas son { $weapons }.
combos-uses-broken = El combo { $name } no se puede usar hasta que se corrija su entrada en combos.toml.
