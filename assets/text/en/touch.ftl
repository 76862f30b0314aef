## What a phone's layouts add

more = More
chat = Chat
chat-send = Send
chat-new = New message
chat-line = { $name }: { $text }
pencil = Pencil
battle-details = Log and combos
battle-rules = Rules
battle-about = This match
placing-random-short = Random
placing-turn-short = Turn
prompt-invite-short = The match starts when your friend joins
theatre-review = Review
theatre-speed = Speed
theatre-step-presses = Step by press
library-more = Samples and files…
library-recording = Recording

## What is said to a player who uses a finger

touch-place = Touch a sector, slide to adjust, and lift to place it
touch-confirm = Drag a ship to move it
touch-confirm-turning = Drag a ship to move it, or tap it to turn it
touch-fire = Touch their waters, slide to aim, and lift to fire
touch-cancel = Lift to cancel
touch-pencilling = Tap sectors to cross them out. Tap the pencil again to fire.
touch-armed = { $weapon } is armed: touch their waters to aim it, and lift to fire
touch-armed-late = A little late! { $weapon } is armed for { $cost }: touch their waters to aim it
touch-armed-stopping = { $weapon } is armed, and stops at its first hit: touch their waters to aim it
touch-weapon = Tap
touch-deck = Swipe on the deck for combos
touch-hint-weapon = Your meter can pay for a { $weapon }! Tap its button, and then fire.
touch-hint-weapon-combo = { $weapon } is ready! Tap its button, or pay less by swiping on the deck: { $keys }
touch-hint-cancel = To take a shot back, slide your finger off the board before you lift it.
touch-hint-pencil = The pencil crosses out sectors that you have ruled out.
touch-hint-combo = Swipe { $keys } quickly on the deck for a { $name }. With these rules it is for show.
touch-dojo-hint = Swipe the arrows and tap the letters, each within { $limit } ms of the last
touch-learn-hint = Perform it on the deck, and then give it a name
touch-library-hint = Tap a recording to watch it
touch-generator-hint = Type or tap the keys, and watch the file's bytes change
touch-guide-title = With a finger
touch-guide-board = On a board, touch to aim, slide to correct it, and lift to fire. Lifting off the board cancels. Drag a ship to move it, and tap it to turn it.
touch-guide-deck = On the deck, a swipe is a direction, and one stroke can turn corners. A tap is J, and K and L have buttons. Keep your finger down to hold a key.
touch-guide-explain = Keep a finger on a button for a second to have it explained.
touch-explain = What these mean
