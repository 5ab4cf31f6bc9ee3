deductions:
  # The way in. Nobody reaches these looks without one of the three accounts of the room.
  - from: [hoist_ridden, owner_ways or editor_ways or novelist_ways]
    rules_out: owner
    because: The visitor left the bolted room by the hoist, which carries sixty kilos, and Hasegawa weighs a hundred.
  - from: [ladder_climbed, owner_ways or editor_ways or novelist_ways]
    rules_out: novelist
    because: >-
      The visitor used the window and a ladder that needs two hands, and you set Tachibana's broken wrist
      yourself.
  - from: [hoist_unused, ladder_unused]
    rules_out: editor
    because: >-
      Nobody used the hoist or the ladder, so Yamanaka opened the door to his visitor and bolted it afterwards,
      and Fujita, behind the sealed grille, could not reach the stairs.

  # The hour.
  - from: [tape_midnight, ward_confirms]
    rules_out: editor
    because: >-
      The visit from which he never resumed began at midnight, when the night nurse was listening to Fujita on
      the bookshop telephone.
  - from: [tape_one, novelist_admits]
    rules_out: novelist
    because: >-
      The visit from which he never resumed began at one, when you yourself were listening to Tachibana, live on
      the radio as Auntie Owl.
  - from: [tape_one, telegram_seen, owner_on_novelist or editor_on_novelist or novelist_hour_hers]
    rules_out: novelist
    because: >-
      The telegram, with what you were told of her, makes Tachibana Auntie Owl, and she was live on the radio
      when the visitor came at one.
  - from: [tape_two, time_card]
    rules_out: owner
    because: >-
      The visit from which he never resumed began at two, when Hasegawa was next door at the tofu maker's elbow.

  # What the tofu maker saw.
  - from: [ladder_climbed, came_rusty]
    proves: owner
    because: The visitor climbed a rusty ladder, and Hasegawa came to work with rust across both palms.
  - from: [body_stained or bottle_blue, came_stained]
    proves: owner
    because: What Yamanaka swallowed was blue, and so was the splash on Hasegawa's cuff.

  # How he died.
  - from: [sparrow_seen]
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
  - toward: novelist_ways or owner_ways or editor_ways
    nudge: The room may be less sealed than it looks, and its oldest customer would know.
    pointer: Ask Tachibana about the window, and she will tell you the other ways into the bar.
  - toward: editor_admits
    nudge: Somebody who spoke to nobody was wanted on the telephone.
    pointer: Fujita should see the telephone message from the counter, and she knows how Yamanaka spent his reading nights.
  - toward: owner_torch or editor_torch or novelist_torch or owner_on_rice
    nudge: You cannot tell what killed him by a red lantern.
    pointer: Ask Hasegawa about the body, and he will find you a better light.
  - toward: novelist_letters or owner_letters or editor_letters
    nudge: Yamanaka told all three of them something this evening, and wrote as much in the ledger.
    pointer: Ask Tachibana about Yamanaka, and she will tell you where he put his three letters.
  - toward: novelist_admits
    nudge: One of the sleepers had a large audience tonight.
    pointer: The telegram in Tachibana's coat does not belong to a woman who slept through one o'clock.
  - toward: owner_admits
    nudge: Somebody went next door tonight, and has not yet said when.
    pointer: The wet boots in the stairwell are Hasegawa's, and he should be made to explain them.
