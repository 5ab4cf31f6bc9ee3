deductions:
  - from: found_drowned
    proves: drowning
    because: The marrow never crushed him, and the soaking and the pip in his moustache came from the apple tub.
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

# One small lie for each part of the answer: how, why, who.
hints:
  - toward: marquee_search or gardener_admits
    nudge: It is usual to begin where the body is.
    pointer: The Major is in the marquee, and looking costs nothing.
  - toward: body_look or gardener_admits
    nudge: Some of the Major is still on view.
    pointer: The body is worth a look, as far as it goes.
  - toward: gardener_admits
    nudge: Somebody has fibbed about that marrow, and a fib gives way when it meets the evidence.
    pointer: Noakes says the marrow is honest, but his funnel is full of sand.
  - toward: under_marrow
    nudge: When somebody owns up, an old clue often has more to say.
    pointer: The marrow is light enough to roll off the body now.
  - toward: tea_tent_search or last_entry
    nudge: You have seen what was done to him, and next comes why.
    pointer: The Major left something in the tea tent.
  - toward: diary_look or postmistress_admits
    nudge: The Major wrote everything down.
    pointer: His diary is in the tea tent, and it is sticky.
  - toward: postmistress_admits
    nudge: Whoever stuck the diary shut may know how to open it.
    pointer: Mrs Crabtree says she never pries, but that is her jam in the diary.
  - toward: last_entry
    nudge: You know what shifts jam, and the urn is on the boil.
    pointer: Today's page of the diary will open now.
  - toward: huts_opened
    nudge: That leaves who, and there is one place the stewards would rather you did not go.
    pointer: The Major's key opens the huts at the sideshows.
  - toward: floorboards_look or vicar_admits
    nudge: Something in those huts sounded hollow.
    pointer: Each hut has a floorboard worth trying.
  - toward: vicar_admits
    nudge: One steward has not been caught out yet, and he cannot keep a secret.
    pointer: The vicar says he has no interest in who wins, but his hymn book is full of bets.
  - toward: under_boards
    nudge: You have the key, and now you have the knack.
    pointer: The floorboards will lift now, and it matters what is under which hut.
