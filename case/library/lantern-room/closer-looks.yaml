# What the room shows once an answer has said where to look. Nearly everything that varies is here.
clues:
  # How he died.
  torch_seen:
    when: examine torch
    say: >-
      It is at the bottom of the rice bin, and it works. In its white beam the Lantern Room is suddenly small
      and shabby, and everything in it has a colour.
    note: The torch gives a white light for a second look at the body, the bottle, the cushion and the paperweight.
  body_lit:
    when: [examine body, examine torch]
    needs: torch
    versions:
      body_stained:
        in: [B, E]
        say: >-
          You turn the torch on him. The bruise is a trifle, and there is no other wound. His eyes are clear,
          and his skin has none of the pink that fumes leave. But his tongue is stained blue, all the way back.
          He swallowed something, and it would have taken a good while to work.
        note: >-
          By torchlight Yamanaka has clear eyes, no serious wound and no flush from fumes, but his tongue is
          blue from something slow that he swallowed.
      body_wounded:
        in: [D, F]
        say: >-
          You turn the torch on him. Clear eyes, a clean tongue, none of the pink that fumes leave. The bruise
          is a trifle. But under the hair behind his ear is a deep wound with a square corner. A man can walk
          and talk for some minutes after that. Then he sits down.
        note: >-
          By torchlight Yamanaka has clear eyes, a clean tongue and no flush, but a fatal square wound behind
          his ear, which might have left him some minutes.
      body_speckled:
        in: [A, C]
        say: >-
          You turn the torch on him. The bruise is a trifle, and there is no other wound. His tongue is clean,
          and his skin has none of the pink that fumes leave. But his eyes are flecked with tiny red points,
          and a green silk thread is caught in his teeth. He never left that chair.
        note: >-
          By torchlight Yamanaka has no serious wound, stain or flush, but red flecks in his eyes and a green
          silk thread in his teeth.
  bottle_lit:
    when: [examine bottle, examine glass]
    needs: torch
    versions:
      bottle_blue:
        in: [B, E]
        say: >-
          Under the torch, the grit in the glass is ordinary stomach powder. But the shochu, which should be as
          clear as water, is faintly blue, and so is the last drop he drank. By the lantern he could never have
          seen it.
        note: By torchlight the grit is only stomach powder, but the shochu in his bottle and glass has been turned blue.
      bottle_clear:
        in: [A, C, D, F]
        say: >-
          Under the torch, the grit in the glass is ordinary stomach powder. The shochu is as clear as water,
          and smells of nothing but sweet potato. You risk a drop on your tongue. It is exactly what you drank
          at eleven.
        note: By torchlight the grit is only stomach powder, and the shochu in his bottle and glass is clear and wholesome.
  cushion_lit:
    when: examine cushion
    needs: torch
    versions:
      cushion_marked:
        in: [A, C]
        say: >-
          Under the torch the silk is green. In the middle of one side is a faint pink stain, the shape of an
          open mouth, and a few threads have been bitten through.
        note: By torchlight the green silk cushion bears the mark of a mouth and some bitten threads.
      cushion_clean:
        in: [B, D, E, F]
        say: >-
          Under the torch the silk is green. Both sides are clean, and not a thread is out of place. It has
          been pressed against nothing but an old man's back.
        note: By torchlight the green silk cushion is clean and undamaged on both of its sides.
  paperweight_lit:
    when: examine paperweight
    needs: torch
    versions:
      heron_bloodied:
        in: [D, F]
        say: >-
          Under the torch, somebody has wiped the heron, and by the lantern it must have looked clean. One
          corner of the base is still red, and holds a white hair.
        note: By torchlight the paperweight has been wiped, but one corner holds blood and a white hair.
      heron_dusty:
        in: [A, B, C, E]
        say: >-
          Under the torch, the dark places are only tarnish. There is old dust in every feather and along each
          edge of the base. It has held down nothing but paper.
        note: By torchlight the paperweight shows only tarnish and old dust, and has struck nobody.

  # The way in.
  hoist_seen:
    when: examine hoist
    say: >-
      Behind the calendar is a hatch, and behind the hatch a wooden box with its own small bulb and three
      buttons. Bookshop, kitchen, top floor. A plate says sixty kilos at most. Either woman could sit in it,
      and work it with one finger.
    note: >-
      The electric hoist links bookshop, kitchen and top floor, carries sixty kilos at most, and would take
      either woman.
  hoist_inside:
    when: [examine hoist, search kitchen]
    needs: hoist
    versions:
      hoist_ridden:
        in: [C, E]
        say: >-
          The dust on the floor of the hoist has been swept aside by somebody sitting with their knees drawn
          up, in a space Hasegawa could not get one shoulder into. A fresh corner of the calendar is pinched
          inside the hatch. It was pulled shut from within, tonight.
        note: Somebody far smaller than Hasegawa rode the hoist tonight, and pulled the kitchen hatch shut from within.
      hoist_unused:
        in: [A, B, D, F]
        say: >-
          The dust on the floor of the hoist lies as thick and even as felt. A spider has built from the box to
          the wall of the shaft, and has had time to die there. This has not moved tonight, to any floor.
        note: The hoist is thick with dust and tied by old cobweb, so nobody has ridden it tonight.
  window_opened:
    when: examine window
    needs: owner_ways or novelist_ways
    versions:
      ladder_climbed:
        in: [A, D]
        say: >-
          The window slides at a touch, from either side. An iron ladder runs straight up the wall, from the
          bookshop's closed yard to the top floor. The snow on the sill has been knelt in, and the ice is
          broken from every rung. Somebody came and went this way. It is a climb that needs two good hands.
        note: >-
          Somebody came and went by the window tonight, using a ladder between the bookshop's yard and the top
          floor that needs two good hands.
      ladder_unused:
        in: [B, C, E, F]
        say: >-
          The window slides at a touch, from either side. An iron ladder runs straight up the wall, from the
          bookshop's closed yard to the top floor. The whole night's snow stands on the sill like a loaf, and
          every rung wears a row of perfect icicles. Nobody has set a hand or a foot here.
        note: >-
          The snow on the window sill and the ice on the ladder outside are untouched, so nobody climbed it
          tonight, to any floor.

  # The hour.
  recorder_seen:
    when: examine recorder
    say: The arm of the chair lifts like a lid. Inside is a pocket recorder, with tonight's tape in it.
    note: Yamanaka's tape recorder was hidden in the arm of his chair, with tonight's tape in it.
  tape_played:
    when: [examine recorder, search counter]
    needs: recorder
    versions:
      tape_midnight:
        in: [A, E]
        say: >-
          You play the end of the tape. Chapter nine, says Yamanaka, is the best thing she has done. Across the
          roofs the college clock, which strikes only the hours, strikes twelve. There is a small noise nearby.
          Ah, he says. I thought one of you would come. I will see one, and only one. He switches off. He never
          turned another page.
        note: On the tape, Yamanaka's only visitor arrives as the clock strikes midnight, and he never reads another page.
      tape_one:
        in: [B, C]
        say: >-
          You play the end of the tape. Chapter nine, says Yamanaka, is the best thing she has done. Across the
          roofs the college clock, which strikes only the hours, strikes one. There is a small noise nearby.
          Ah, he says. I thought one of you would come. I will see one, and only one. He switches off. He never
          turned another page.
        note: On the tape, Yamanaka's only visitor arrives as the clock strikes one, and he never reads another page.
      tape_two:
        in: [D, F]
        say: >-
          You play the end of the tape. Chapter nine, says Yamanaka, is the best thing she has done. Across the
          roofs the college clock, which strikes only the hours, strikes two. There is a small noise nearby.
          Ah, he says. I thought one of you would come. I will see one, and only one. He switches off. He never
          turned another page.
        note: On the tape, Yamanaka's only visitor arrives as the clock strikes two, and he never reads another page.
  time_card:
    when: examine boots
    needs: owner_admits
    say: >-
      Inside the lining of the left boot is a time card. Hasegawa, in at half past one, out at half past two.
      You put your head out and call to the tofu maker. He was at her elbow the whole hour, she says, and
      will you please tell him to get some sleep.
    note: The time card and the tofu maker both put Hasegawa next door from half past one to half past two.
  ward_confirms:
    when: examine message
    needs: editor_admits
    say: >-
      You ring the ward at Surugadai. The night nurse dialled the bookshop herself, and held the receiver to
      the pillow from half past eleven to half past twelve. The mother never stopped talking. It was a story
      about a badger, and the nurse would like to know how it ends. The child is doing well.
    note: >-
      The night nurse confirms that Fujita was on the bookshop telephone without a pause from half past eleven
      to half past twelve.

  # The reason.
  letters_read:
    when: [examine letters, examine sparrow]
    needs: owner_letters or editor_letters or novelist_letters
    versions:
      will_gone:
        in: [B, D]
        say: >-
          Under the sparrow's cage, a shallow drawer slides out. The letter to the newspaper is here, stamped
          and sealed. So is the letter to the poet's mother. Somebody has pushed them both aside, and cared
          nothing for either. Of the third there is only a torn corner, with part of a lawyer's address.
        note: >-
          The letters about the prize and the poet were left sealed, but somebody took the one to the lawyer,
          holding the new will.
      exposure_gone:
        in: [A, E]
        say: >-
          Under the sparrow's cage, a shallow drawer slides out. The letter to the lawyer is here, stamped and
          sealed. So is the letter to the poet's mother. Somebody has pushed them both aside, and cared nothing
          for either. Of the third there is only a torn corner, with part of a newspaper's address.
        note: >-
          The letters about the will and the poet were left sealed, but somebody took the one to the newspaper,
          about the rigged prize.
      apology_torn:
        in: [C, F]
        say: >-
          Under the sparrow's cage, a shallow drawer slides out. The letter to the lawyer is here, stamped and
          sealed. So is the letter to the newspaper. Somebody could have had either, and did not care. The
          third is in shreds. On one you can read the name Satoshi, and on another, forgive.
        note: >-
          The letters about the will and the prize were left sealed, but somebody shredded the one begging
          forgiveness for the poet Satoshi.
