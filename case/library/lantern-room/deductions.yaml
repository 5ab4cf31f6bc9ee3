deductions:
  - from: [hoist_ridden, kitchen_searched]
    rules_out: owner
    because: >-
      The visitor left the bolted room by the hoist, which carries sixty kilos, and Hasegawa weighs a hundred.
  - from: [ladder_climbed, owner_window]
    rules_out: novelist
    because: >-
      The visitor used the window and a ladder that needs two hands, and you set Tachibana's broken wrist
      yourself.
  - from: [hoist_unused, ladder_unused]
    rules_out: editor
    because: >-
      Nobody used the hoist or the ladder, so Yamanaka opened the door to his visitor and bolted it afterwards,
      and Fujita, behind the sealed grille, could not reach the stairs.
  - from: [tape_midnight, ward_confirms]
    rules_out: editor
    because: >-
      The visit from which he never resumed began at midnight, when the night nurse was listening to Fujita
      on the bookshop telephone.
  - from: [tape_one, novelist_admits]
    rules_out: novelist
    because: >-
      The visit from which he never resumed began at one, when you yourself were listening to Tachibana, live
      on the radio as Auntie Owl.
  - from: [tape_two, time_card]
    rules_out: owner
    because: >-
      The visit from which he never resumed began at two, when Hasegawa was next door at the tofu maker's
      elbow.
  - from: [kitchen_searched or sparrow_seen]
    rules_out: fumes
    because: Fumes would have killed the sparrow first, and the sparrow is well.
  - from: [body_stained or bottle_blue]
    proves: poison
    because: >-
      The torch showed the blue that the lantern hid, so he drank something that was added to his bottle after
      eleven.
  - from: [body_wounded or heron_bloodied]
    proves: blow
    because: >-
      The torch showed the blood that the lantern hid, where the square base of the paperweight met his head.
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
  - from: [will_gone]
    proves: money
    because: Of the three letters the killer took only the new will, so that the old one would still pay.
  - from: [exposure_gone]
    proves: scandal
    because: Of the three letters the killer took only the one exposing the prize, and let the inheritance
      go.
  - from: [apology_torn]
    proves: revenge
    because: >-
      The killer left the letters that would cost a fortune and a good name, and destroyed only the plea for
      forgiveness over Satoshi.

hints:
  - toward: body_seen
    nudge: A doctor begins with the patient.
    pointer: The body is in the armchair, under the lantern.
  - toward: kitchen_searched
    nudge: Most houses keep a white light somewhere.
    pointer: The kitchen is the place for a torch.
  - toward: torch_seen or novelist_admits
    nudge: Something in the kitchen is not food.
    pointer: The rubber handle in the rice bin is worth pulling.
  - toward: owner_on_novelist or editor_on_novelist
    nudge: The one-handed thief will deny it, but she has a neighbour.
    pointer: Hasegawa sleeps through the wall from Tachibana, and may know what she wants with batteries.
  - toward: novelist_admits
    nudge: Somebody who claims to have slept was overheard.
    pointer: Tachibana should be told what has been said about her.
  - toward: body_lit
    nudge: You have a white light at last.
    pointer: With good batteries in the torch, the body will show what killed him.
  - toward: counter_searched
    nudge: He spent his last hours within reach of his work.
    pointer: His manuscript and the telephone are on the counter.
  - toward: editor_recorder or owner_on_manuscript or novelist_on_manuscript
    nudge: A man who could hardly write still sent pages of notes.
    pointer: Fujita types his notes on the manuscript, so she knows how he made them.
  - toward: tape_played
    nudge: The dead man may still have something to say.
    pointer: The tape recorder in the arm of his chair was running tonight.
  - toward: owner_on_editor or novelist_on_editor
    needs: tape_midnight or tape_one or ladder_climbed
    nudge: A message is one source, and Fujita will want two.
    pointer: Hasegawa may have heard whether Fujita's telephone rang.
  - toward: editor_admits
    needs: tape_midnight or tape_one or ladder_climbed
    nudge: Somebody with no family was wanted on the telephone.
    pointer: Fujita should be told what has been said about her, now that you have the message.
  - toward: ward_confirms
    needs: tape_midnight
    nudge: Fujita's story has a witness at the other end of a wire.
    pointer: The telephone on the counter will reach the night nurse.
  - toward: owner_window
    nudge: What holds a window shut, if its screws have nothing behind their heads?
    pointer: Hasegawa should be made to explain the brass screws.
  - toward: window_opened
    nudge: Snow keeps a mark.
    pointer: The window opens now, and its sill will show whether anyone crossed it.
  - toward: stairwell_searched
    nudge: You have not yet seen what lies under the bar.
    pointer: The stairwell leads down to the bookshop and the street door.
  - toward: owner_hoist
    needs: ladder_unused
    nudge: Why would one house hang the same picture on two floors, one above the other?
    pointer: Hasegawa should be made to explain the calendar.
  - toward: hoist_inside
    needs: ladder_unused
    nudge: Dust keeps a mark.
    pointer: The hoist behind the calendar will show whether anyone rode it.
  - toward: owner_letters
    nudge: Yamanaka told all three of them something this evening.
    pointer: Hasegawa is too honest to repeat Yamanaka's announcement and leave anything out.
  - toward: letters_read
    nudge: The killer had three letters to choose from.
    pointer: The drawer under the sparrow's cage will show which letter mattered.
  - toward: editor_on_owner or novelist_on_owner
    nudge: Hasegawa can explain away his boots, but not a witness.
    pointer: Fujita sits beside the street door, and may know whether Hasegawa used it.
  - toward: owner_admits
    nudge: Somebody went next door tonight, and has not yet said when.
    pointer: Hasegawa should be told what has been said about him, now that you have the boots.
  - toward: time_card
    nudge: Nobody is cleared on his own word.
    pointer: Hasegawa's time card is in the lining of the boots.
  # No proof needs these three, so they come last.
  - toward: editor_salesman
    needs: [editor_admits, apology_torn]
    nudge: One confession stopped a line short.
    pointer: Fujita was very quick to leave Yuki's father out of it.
  - toward: novelist_on_child or editor_father
    needs: editor_salesman
    nudge: Fujita is afraid of somebody else's arithmetic.
    pointer: Tachibana has her own idea about Yuki's father.
  - toward: editor_father
    needs: editor_salesman
    nudge: A story that has been corrected once can be corrected again.
    pointer: Fujita should hear how Tachibana counted the years.
