deductions:
  - from: found_drowned
    proves: drowning
    because: The marrow fell on a dead man, and the water in his mouth and the stalk in his moustache came from the apple tub.
  - from: found_struck
    proves: crystal
    because: The marrow fell on a dead man, and the round dent with a chip of crystal in it came from the crystal ball.
  - from: found_strangled
    proves: sausages
    because: The marrow fell on a dead man, and the line round his neck and the sausage in his collar came from Punch's string.

  - from: [found_drowned, rota_first or gardener_apples]
    proves: gardener
    because: The Major drowned in the apple bobbing hut, and Noakes had the only key.
  - from: [found_struck, rota_first or postmistress_fortunes]
    proves: postmistress
    because: The Major was struck with the ball from the fortune telling hut, and Mrs Crabtree had the only key.
  - from: [found_strangled, rota_first or vicar_punch]
    proves: vicar
    because: The Major was strangled with the sausages from the Punch and Judy hut, and the vicar had the only key.
  - from: [found_strangled, rota_second or gardener_punch]
    proves: gardener
    because: The Major was strangled with the sausages from the Punch and Judy hut, and Noakes had the only key.
  - from: [found_drowned, rota_second or postmistress_apples]
    proves: postmistress
    because: The Major drowned in the apple bobbing hut, and Mrs Crabtree had the only key.
  - from: [found_struck, rota_second or vicar_fortunes]
    proves: vicar
    because: The Major was struck with the ball from the fortune telling hut, and the vicar had the only key.

  - from: entry_theft
    proves: theft
    because: The Major had forgiven the cheating, and was about to expose a steward for robbing the show fund.
  - from: entry_name
    proves: false_name
    because: The Major had forgiven the cheating, and was about to expose a steward for living under a false name.
  - from: entry_bigamy
    proves: bigamy
    because: The Major had forgiven the cheating, and was about to expose a steward for being married to two people.

# In the order that teaches the game: ask, hear a lie, break it, look again.
hints:
  - toward: gardener_hut
    nudge: A detective usually starts by asking somebody where they were.
    pointer: Each steward had one hut over lunch, and Noakes can tell you who had which.
  - toward: gardener_admits
    nudge: Somebody has lied about that marrow, and you have found something that proves it.
    pointer: Noakes says the marrow is honest, but his funnel is full of sand.
  - toward: postmistress_admits
    nudge: The reason is in the diary, and whoever stuck it shut may know how to open it.
    pointer: Mrs Crabtree says she never pries, but that is her jam in the diary.
  - toward: vicar_admits
    nudge: You have enough to accuse, though one steward still has a small secret.
    pointer: The vicar says he has no interest in who wins, but his hymn book is full of bets.
