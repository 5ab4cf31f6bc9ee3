deductions:
  # The way in.
  - from: [hoist_ridden, door_searched]
    rules_out: owner
    because: The visitor left the bolted room by the hoist, and Hasegawa, at a hundred kilos, could never have ridden it.
  - from: [ladder_climbed, coats_searched]
    rules_out: novelist
    because: The visitor used the window and a ladder that needs two hands, and you set Tachibana's broken wrist yourself.
  - from: [hoist_unused, ladder_unused, grille_seen]
    rules_out: editor
    because: >-
      Nobody used the hoist or the ladder, so Yamanaka opened the door to his visitor and bolted it afterwards,
      and Fujita, behind the sealed grille, could not reach the stairs.

  # The hour.
  - from: [tape_midnight, ward_confirms]
    rules_out: editor
    because: The only visitor came at midnight, when the night nurse was listening to Fujita on the bookshop telephone.
  - from: [tape_one, novelist_admits, telegram_seen]
    rules_out: novelist
    because: The only visitor came at one, when you yourself were listening to Tachibana, live on the radio as Auntie Owl.
  - from: [tape_two, time_card]
    rules_out: owner
    because: The only visitor came at two, when Hasegawa was next door at the tofu maker's elbow.

  # How he died.
  - from: [heater_seen, sparrow_seen]
    rules_out: fumes
    because: Fumes would have killed the sparrow first, and the sparrow is well.
  - from: [body_stained or bottle_blue]
    proves: poison
    because: The torch showed the blue that the lantern hid, so he drank something that was added to his bottle after eleven.
  - from: [body_wounded or heron_bloodied]
    proves: blow
    because: The torch showed the blood that the lantern hid, where the square base of the paperweight met his head.
  - from: [body_speckled or cushion_marked]
    proves: smothering
    because: The torch showed that he had bitten the green silk of the cushion, so it was held over his face.
  - from: [bottle_clear]
    rules_out: poison
    because: By white light his shochu was clear and wholesome, and the grit was only stomach powder.
  - from: [cushion_clean]
    rules_out: smothering
    because: By white light the cushion had no mark on either side.
  - from: [heron_dusty]
    rules_out: blow
    because: By white light the paperweight, the only weapon to hand, still wore its old dust.

  # The reason.
  - from: [will_gone]
    proves: money
    because: Of the three letters the killer took only the new will, so that the old one would still pay.
  - from: [exposure_gone]
    proves: scandal
    because: Of the three letters the killer took only the one exposing the prize, and let the inheritance go.
  - from: [apology_torn]
    proves: revenge
    because: The killer left the letters that would cost a fortune and a good name, and destroyed only the plea for forgiveness over Satoshi.

hints:
  - toward: owner_ways
    nudge: The man who knows this room best has not been in bed all night.
    pointer: The wet boots in the stairwell will shame Hasegawa into telling you about his bar.
  - toward: editor_admits
    nudge: Somebody who spoke to nobody was wanted on the telephone.
    pointer: Fujita should see the telephone message from the counter, and she knows how Yamanaka spent his reading nights.
  - toward: owner_torch
    nudge: You cannot tell what killed him by a red lantern.
    pointer: Ask Hasegawa about the body, and he will find you a better light.
  - toward: novelist_letters
    nudge: Yamanaka told all three of them something this evening, and wrote as much in the ledger.
    pointer: Ask Tachibana about Yamanaka, and she will tell you where he put his three letters.
  - toward: novelist_admits
    nudge: One of the sleepers had a large audience tonight.
    pointer: The telegram in Tachibana's coat does not belong to a woman who slept through one o'clock.
  - toward: owner_admits
    nudge: Somebody went next door tonight, and has not yet said when.
    pointer: The wet boots in the stairwell are Hasegawa's, and he should be made to explain them.
