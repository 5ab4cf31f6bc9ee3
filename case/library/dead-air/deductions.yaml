#     watches                              died         who       how         why
# A   Sinclair, Romero, Kowalski, Patel    eight-nine   Sinclair  blow        false_name
# B                                        nine-ten     Romero    strangling  theft
# C                                        ten-eleven   Kowalski  strangling  false_name
# D                                        eleven on    Patel     blow        theft
# E   Kowalski, Patel, Sinclair, Romero    eight-nine   Kowalski  blow        old_death
# F                                        nine-ten     Patel     push        old_death
# G                                        ten-eleven   Sinclair  strangling  old_death
# H                                        eleven on    Romero    push        false_name

deductions:
  - from: [sinclair_first, dead_at_nine]
    proves: operator
    because: The tape shows Larsen was dead by nine, and the video shows that only Sinclair had left the table by then.
  - from: [sinclair_first, alive_at_nine]
    rules_out: operator
    because: Larsen was alive on the tape at nine, and the video shows that Sinclair never left the table after that.
  - from: [sinclair_first, dead_at_ten]
    rules_out: [weatherman, doctor]
    because: The unanswered horn shows Larsen was dead by ten, before Kowalski or Patel had left the table.
  - from: [sinclair_first, alive_at_ten]
    rules_out: [operator, mechanic]
    because: Larsen stopped the horn at ten, and by then Sinclair and Romero were back at the table for good.
  - from: [sinclair_first, dead_at_eleven]
    rules_out: doctor
    because: The photograph shows Larsen dead at eleven, before Patel had left the table.
  - from: [sinclair_first, alive_at_eleven]
    proves: doctor
    because: The photograph shows Larsen alive at eleven, and the video shows that only Patel left the table after that.

  - from: [kowalski_first, dead_at_nine]
    proves: weatherman
    because: The tape shows Larsen was dead by nine, and the video shows that only Kowalski had left the table by then.
  - from: [kowalski_first, alive_at_nine]
    rules_out: weatherman
    because: Larsen was alive on the tape at nine, and the video shows that Kowalski never left the table after that.
  - from: [kowalski_first, dead_at_ten]
    rules_out: [operator, mechanic]
    because: The unanswered horn shows Larsen was dead by ten, before Sinclair or Romero had left the table.
  - from: [kowalski_first, alive_at_ten]
    rules_out: [weatherman, doctor]
    because: Larsen stopped the horn at ten, and by then Kowalski and Patel were back at the table for good.
  - from: [kowalski_first, dead_at_eleven]
    rules_out: mechanic
    because: The photograph shows Larsen dead at eleven, before Romero had left the table.
  - from: [kowalski_first, alive_at_eleven]
    proves: mechanic
    because: The photograph shows Larsen alive at eleven, and the video shows that only Romero left the table after that.

  - from: skull_broken
    proves: blow
    because: Her only wound was a curved dent with bubbled ice in it, the shape and substance of an ice core.
  - from: neck_broken
    proves: push
    because: She broke her neck landing from a height, and the bruises of two hands were on her back.
  - from: throat_marked
    proves: strangling
    because: The band round her throat carried the herringbone pattern of her own scarf.

  - from: [tube_seen, stone_inside]
    proves: theft
    because: Larsen's life was threatened over what she had locked in the piano, and that was the missing meteorite, packed for sale.
  - from: [tube_seen, rope_inside]
    proves: old_death
    because: Larsen's life was threatened over what she had locked in the piano, and that was Oliver's rope, cut with a knife.
  - from: [tube_seen, paper_inside]
    proves: false_name
    because: Larsen's life was threatened over what she had locked in the piano, and that was proof that someone lives under a dead child's name.

# Ten o'clock comes first because its answer says which of the other two hours is worth a question.
# Clues that any suspect can stand in for come last, so that they never crowd out a hint still needed.
hints:
  - toward: romero_admits
    nudge: Start in the middle of the evening, with whatever really dipped the lights at ten.
    pointer: The saw has been broken since May, and Romero wrote the label himself.
  - toward: sinclair_admits
    needs: dead_at_ten
    nudge: She was dead by ten, so what matters now is the voice at nine.
    pointer: A live toast does not have a take four, and the pencil on the script is Sinclair's.
  - toward: kowalski_admits
    needs: alive_at_ten
    nudge: She was alive at ten, so what matters now is the balloon at eleven.
    pointer: Kowalski has a timer wired to the balloon shed.
  - toward: patel_admits
    nudge: Someone has certified a body without looking at it.
    pointer: Larsen's hood was never opened, and Patel's writing misses every line of the certificate.
  - toward: romero_on_key
    nudge: A handmade key has a maker.
    pointer: Romero cut that key, so he knows what it opens.
  - toward: patel_on_diary or kowalski_on_diary or romero_on_diary or sinclair_on_diary
    nudge: Larsen left something behind, and wrote down where.
    pointer: Any of the four can say what the diary means by her usual year.
  - toward: sinclair_alibi or kowalski_alibi or patel_alibi or romero_alibi
    nudge: An hour is no use until you know whose hour it was.
    pointer: Any one alibi will lead you to the order of all four watches.
