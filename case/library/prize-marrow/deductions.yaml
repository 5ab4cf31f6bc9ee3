deductions:
  - from: found_drowned
    proves: drowning
    because: The marrow never crushed him, and the water in his mouth and the pip in his moustache came from the apple tub.
  - from: found_struck
    proves: crystal
    because: The marrow never crushed him, and only the crystal ball leaves a round dent that glitters.
  - from: found_strangled
    proves: sausages
    because: The marrow never crushed him, and only Punch's sausages leave a line that goes in links.

  - from: [found_drowned, boards_a]
    proves: gardener
    because: The jam labels put Mrs Crabtree in the fortune telling and the slips put the vicar with Punch, which leaves Noakes in the apple bobbing hut, where the Major died.
  - from: [found_struck, boards_b]
    proves: postmistress
    because: The sand puts Noakes in the apple bobbing and the slips put the vicar with Punch, which leaves Mrs Crabtree in the fortune telling hut, where the Major died.
  - from: [found_strangled, boards_c]
    proves: vicar
    because: The sand puts Noakes in the apple bobbing and the jam labels put Mrs Crabtree in the fortune telling, which leaves the vicar with Punch, where the Major died.
  - from: [found_strangled, boards_d]
    proves: gardener
    because: The jam labels put Mrs Crabtree in the apple bobbing and the slips put the vicar in the fortune telling, which leaves Noakes with Punch, where the Major died.
  - from: [found_drowned, boards_e]
    proves: postmistress
    because: The sand puts Noakes with Punch and the slips put the vicar in the fortune telling, which leaves Mrs Crabtree in the apple bobbing hut, where the Major died.
  - from: [found_struck, boards_f]
    proves: vicar
    because: The sand puts Noakes with Punch and the jam labels put Mrs Crabtree in the apple bobbing, which leaves the vicar in the fortune telling hut, where the Major died.

  - from: entry_theft
    proves: theft
    because: Five hundred pounds vanished between the gate and the bank, so the steward he went to see was robbing the show fund.
  - from: entry_name
    proves: false_name
    because: Nobody of that name was ever born, so the steward he went to see was living under a false one.
  - from: entry_bigamy
    proves: bigamy
    because: Two weddings with no death or divorce between them mean that the steward he went to see was married twice over.

# One small lie for each part of the answer: how, who, why.
hints:
  - toward: gardener_admits
    nudge: Somebody has lied about that marrow, and you have found something that proves it.
    pointer: Noakes says the marrow is honest, but his funnel is full of sand.
  - toward: vicar_admits or gardener_tip
    nudge: The rota cannot tell you who had which hut, but a steward caught in a small lie may say more than he means to.
    pointer: The vicar says he has no interest in who wins, but his hymn book is full of bets.
  - toward: postmistress_admits or vicar_on_postmistress
    nudge: The reason is in the diary, and whoever stuck it shut may know how to open it.
    pointer: Mrs Crabtree says she never pries, but that is her jam in the diary.
  - toward: postmistress_on_shoe
    needs: under_boards
    nudge: Ask yourself whose secret was under each floor, and whose was not there at all.
    pointer: Sand, shop jam and bets each belong to one steward, so two huts are accounted for, and the shoe was in the third.
