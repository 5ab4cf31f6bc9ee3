# What the room shows once an answer has said where to look. Nearly everything that varies is here.
clues:
  torch_seen:
    when: [examine rice_bin, examine torch, examine batteries]
    say: >-
      You pull a torch out of the rice. It lasts long enough to show that his skin has none of the pink that
      fumes leave, then sinks to an ember. Somebody has swapped the batteries for old ones. The cap is on
      crooked, as if done with one hand, and smells of throat sweets.
    note: >-
      The torch from the rice bin showed no flush from fumes, then faded, because somebody one-handed who
      smells of throat sweets has swapped its batteries.
    finds: [torch, batteries]
    too_late:
      after: novelist_admits
      say: >-
        A rubber torch, dusty with rice. With Tachibana's batteries in it, the Lantern Room is suddenly small
        and shabby, and everything in it has a colour. The body, the bottle, the cushion and the paperweight
        will all bear a look.
      note: >-
        With good batteries, the torch shows the true colours of the body, the bottle, the cushion and the
        paperweight.
  body_lit:
    when: [examine body, examine torch, examine rice_bin, examine batteries]
    needs: [torch, novelist_admits]
    versions:
      body_stained:
        in: [B, E]
        finds: rat_poison
        say: >-
          With good batteries, the torch blazes on the body. The bruise is a trifle, and there is no other
          wound. His eyes are clear, and his skin has none of the pink that fumes leave. But his tongue is
          stained blue, all the way back. It is the warning dye in rat poison. From the first swallow, he
          would have had only minutes.
        note: >-
          By torchlight Yamanaka has clear eyes, no serious wound and no flush from fumes, but his tongue
          is blue from rat poison, swallowed minutes before dying.
      body_wounded:
        in: [D, F]
        say: >-
          With good batteries, the torch blazes on the body. Clear eyes, a clean tongue, none of the pink
          that fumes leave. The bruise is a trifle. But under the hair behind his ear is a deep wound with
          a square corner. A man can walk and talk for some minutes after that. Then he sits down.
        note: >-
          By torchlight Yamanaka has clear eyes, a clean tongue and no flush, but a fatal square wound behind
          his ear, which might have left him some minutes.
      body_speckled:
        in: [A, C]
        say: >-
          With good batteries, the torch blazes on the body. The bruise is a trifle, and there is no other
          wound. His tongue is clean, and his skin has none of the pink that fumes leave. But his eyes are
          flecked with tiny red points, and a green silk thread is caught in his teeth. He never left that
          chair.
        note: >-
          By torchlight Yamanaka has no serious wound, stain or flush, but red flecks in his eyes and a green
          silk thread in his teeth.
  bottle_lit:
    when: [examine bottle, examine glass]
    needs: [torch, novelist_admits]
    versions:
      bottle_blue:
        in: [B, E]
        finds: rat_poison
        say: >-
          Under the torch, the grit in the glass is ordinary stomach powder. But the shochu, which should
          be as clear as water, is faintly blue, and so is the last drop he drank. It is the warning dye in
          rat poison. By the lantern he could never have seen it.
        note: >-
          By torchlight the grit is only stomach powder, but the shochu in his bottle and glass is blue with
          rat poison.
      bottle_clear:
        in: [A, C, D, F]
        say: >-
          Under the torch, the grit in the glass is ordinary stomach powder. The shochu is as clear as water,
          and smells of nothing but sweet potato. You risk a drop on your tongue. It is exactly what you drank
          at eleven.
        note: >-
          By torchlight the grit is only stomach powder, and the shochu in his bottle and glass is clear and
          wholesome.
  rat_poison_seen:
    when: examine rat_poison
    say: >-
      You find the tin under the counter, behind the dusters, a step from his bottle. There is no lock, and
      the cap turns with a thumb. A blue dribble down the side is still tacky.
    note: >-
      The tin of rat poison stands unlocked under the counter, opens with one hand, and has a fresh blue dribble.
  cushion_lit:
    when: examine cushion
    needs: [torch, novelist_admits]
    versions:
      cushion_marked:
        in: [A, C]
        say: >-
          Under the torch the silk is green. In the middle of one side is a dried ring, the shape of an open
          mouth, chalky with his stomach powder. A few threads have been bitten through.
        note: By torchlight the green silk cushion bears the mark of a mouth and some bitten threads.
      cushion_clean:
        in: [B, D, E, F]
        say: >-
          Under the torch the silk is green. Both sides are clean, and not a thread is out of place. It has
          been pressed against nothing but an old man's back.
        note: By torchlight the green silk cushion is clean and undamaged on both of its sides.
  paperweight_lit:
    when: examine paperweight
    needs: [torch, novelist_admits]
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
          Under the torch, the dark places are only tarnish. There is old dust in every feather and along
          each edge of the base. It has held down nothing but paper.
        note: By torchlight the paperweight shows only tarnish and old dust, and has struck nobody.
  hoist_inside:
    when: examine hoist
    versions:
      hoist_ridden:
        in: [C, E]
        say: >-
          The hoist serves the bookshop, the kitchen and the top floor, at the touch of one finger. The dust
          on its floor has been swept aside by somebody sitting with their knees drawn up, just under the
          plate that says sixty kilos at most. On the inside of the hatch are fresh smears, where it was pulled
          shut from within.
        note: >-
          Somebody rode the hoist tonight, which links bookshop, kitchen and top floor, works with one finger,
          and carries sixty kilos at most.
      hoist_unused:
        in: [A, B, D, F]
        say: >-
          The hoist is a wooden box with three buttons, good for sixty kilos. The dust on its floor lies as thick
          and even as felt. A spider has built from the box to the wall of the shaft, and has had time to die there.
          This has not moved tonight, to any floor.
        note: The dust in the hoist is unmarked, and an old cobweb still ties it to the shaft.
  window_opened:
    when: examine window
    needs: owner_window
    versions:
      ladder_climbed:
        in: [A, D]
        say: >-
          Once lifted, the window slides, from either side. A rusty iron ladder runs straight up the wall,
          from the bookshop's covered yard to the top floor. The snow on the sill has been knelt in, once
          each way, and the nearest rungs have lost their ice. Beyond those, up or down, the blizzard hides
          everything. The climb needs two good hands.
        note: >-
          Somebody came and went by the window tonight, using a rusty ladder between the bookshop's yard and
          the top floor that needs two good hands.
      ladder_unused:
        in: [B, C, E, F]
        say: >-
          Once lifted, the window slides, from either side. A rusty iron ladder runs straight up the wall,
          from the bookshop's covered yard to the top floor. The whole night's snow stands on the sill like
          a loaf, and every rung wears a row of perfect icicles.
        note: The whole night's snow on the window sill and the icicles on the ladder outside are untouched.
  tape_played:
    when: examine recorder
    versions:
      tape_midnight:
        in: [A, E]
        say: >-
          You open the armrest and play the tape. From eleven he reads, alone. At quarter past he takes a hospital's
          call, writes something down, and resumes. Chapter nine, he says, is the best thing she has done. The
          college clock, which strikes only hours, strikes twelve. A noise nearby. Ah, I thought one of you would
          come. I shall stop this, and go on the moment you leave. Click. The rest is blank.
        note: >-
          On the tape recorder Yamanaka, alone but for one telephone call, has a visitor as the clock strikes
          midnight, promises to resume the moment they leave, and never does.
        time: "00:00"
        where: {victim: the bar}
      tape_one:
        in: [B, C]
        say: >-
          You open the armrest and play the tape. From eleven he reads, alone. At quarter past he takes a hospital's
          call, writes something down, and resumes. Chapter nine, he says, is the best thing she has done. The
          college clock tells each hour, until it strikes one. A noise nearby. Ah, I thought one of you would come.
          I shall stop this, and go on the moment you leave. Click. The rest is blank.
        note: >-
          On the tape recorder Yamanaka, alone but for one telephone call, has a visitor as the clock strikes one,
          promises to resume the moment they leave, and never does.
        time: "01:00"
        where: {victim: the bar}
      tape_two:
        in: [D, F]
        say: >-
          You open the armrest and play the tape. From eleven he reads, alone. At quarter past he takes a hospital's
          call, writes something down, and resumes. Chapter nine, he says, is the best thing she has done. The
          college clock tells each hour, until it strikes two. A noise nearby. Ah, I thought one of you would come.
          I shall stop this, and go on the moment you leave. Click. The rest is blank.
        note: >-
          On the tape recorder Yamanaka, alone but for one telephone call, has a visitor as the clock strikes two,
          promises to resume the moment they leave, and never does.
        time: "02:00"
        where: {victim: the bar}
  time_card:
    when: examine boots
    needs: owner_admits
    say: >-
      Inside the lining of the left boot is a time card. Hasegawa, in at half past one, out at half past two. You
      put your head out and call to Mrs Oda, the tofu maker. He was at her elbow the whole hour, she shouts, and
      will you please tell him to get some sleep.
    note: The time card and Mrs Oda both put Hasegawa in her tofu shop from half past one to half past two.
    time: "01:30 to 02:30"
    backs: owner_admits
    finds: tofu_maker
    where: {owner: the tofu shop, tofu_maker: the tofu shop}
  ward_confirms:
    when: [examine telephone, examine message]
    needs: editor_admits
    say: >-
      You ring the ward at Surugadai. The night nurse dialled the bookshop herself, and held the receiver to the
      pillow from half past eleven to half past twelve. The mother never stopped talking. It was a story about a
      badger, and the nurse would like to know how it ends. The child is doing well.
    note: >-
      The night nurse confirms that Fujita was on the bookshop telephone without a pause from half past eleven to
      half past twelve.
    time: "23:30 to 00:30"
    backs: editor_admits
    where: {editor: the bookshop}
  letters_read:
    when: [examine letters, examine drawer, examine cage]
    needs: drawer
    versions:
      will_gone:
        in: [B, D]
        say: >-
          In the drawer under the cage, the letter to the newspaper is still stamped and sealed. So is the
          letter to the poet's mother. Somebody has pushed them both aside. Of the third there is only a torn
          corner, with part of a lawyer's address.
        note: >-
          The letters about the prize and the poet were left sealed, but somebody took the one to the lawyer,
          holding the new will.
      exposure_gone:
        in: [A, E]
        say: >-
          In the drawer under the cage, the letter to the lawyer is still stamped and sealed. So is the letter
          to the poet's mother. Somebody has pushed them both aside. Of the third there is only a torn corner,
          with part of a newspaper's address.
        note: >-
          The letters about the will and the poet were left sealed, but somebody took the one to the newspaper,
          about the rigged prize.
      apology_torn:
        in: [C, F]
        say: >-
          In the drawer under the cage, the letter to the lawyer is still stamped and sealed. So is the letter
          to the newspaper. The third lies on top of them, in shreds. On one you can read the name Satoshi,
          and on another, forgive.
        note: >-
          The letters about the will and the prize were left sealed, but somebody shredded the one begging
          forgiveness for the poet Satoshi.
  palms_seen:
    when: examine palms
    say: >-
      He holds them out like a schoolboy. They have been scrubbed pink, but a line of rust is left in each
      crease.
    note: Hasegawa's palms have been scrubbed, but a line of rust is left in each.
  cuff_seen:
    when: examine cuff
    say: >-
      He unrolls the sleeve for you himself. By the lantern it is only a shadow. Out on the stairs, it is
      bright blue.
    note: One of Hasegawa's cuffs is stained bright blue, which does not show by the lantern.
  broadcast_recalled:
    when: examine telegram
    needs: [novelist_admits, letters_read or tape_played]
    versions:
      owl_faltered:
        in: [E]
        say: >-
          Tonight's broadcast comes back to you, now that you know the voice. Auntie Owl began out of breath.
          A student asked if it is ever too late to undo a thing, and for once she had to be asked twice.
        note: >-
          You recall that Tachibana began her broadcast out of breath, and faltered over whether a thing can
          be undone.
      owl_resolved:
        in: [F]
        say: >-
          Tonight's broadcast comes back to you, now that you know the voice. Auntie Owl told every caller
          to go and have it out, face to face. At the close she said that she had half a mind to take her
          own advice.
        note: >-
          You recall that Tachibana told every caller to have it out face to face, and thought of taking her
          own advice.
      owl_as_usual:
        in: [A, B, C, D]
        say: >-
          Tonight's broadcast comes back to you, now that you know the voice. Auntie Owl was a little short
          with a widower, and said that old men choose the worst moments to grow a conscience. Then she gave
          a recipe for turnips.
        note: You recall that Tachibana grumbled on the air about old men who grow a conscience.
  # Any two of the five secrets: each line of `needs` leaves one out.
  screw_falls:
    when: event
    needs: [editor_recorder or owner_on_manuscript or novelist_on_manuscript or editor_admits or novelist_admits or
      owner_admits, owner_letters or editor_admits or novelist_admits or owner_admits, owner_letters or
      editor_recorder or owner_on_manuscript or novelist_on_manuscript or novelist_admits or owner_admits,
      owner_letters or editor_recorder or owner_on_manuscript or novelist_on_manuscript or editor_admits or
      owner_admits, owner_letters or editor_recorder or owner_on_manuscript or novelist_on_manuscript or
      editor_admits or novelist_admits]
    by: owner
    finds: screws
    label: Hasegawa's story of the button
    called: [the thing he stepped on]
    say: >-
      A gust shakes the house. In the kitchen, where there is no window, the calendar flaps. Something small and
      brass drops from the window frame and rolls across the floor. You have time to see a slot in it, like the head
      of a screw, and nothing behind the head. Then Hasegawa puts his foot on it. "A button, Doctor," he says. "From
      my waistcoat." His waistcoat has all its buttons.
    note: >-
      A gust stirred the kitchen calendar and shook a bare screw head from the window, which Hasegawa stood on and
      called a button.
    too_late:
      after: owner_window
      say: >-
        A gust shakes the house, and another screw head drops from the window. Hasegawa picks it up. "It was not
        even good glue," he says. In the kitchen, the calendar flaps.
      note: A gust shook another false screw from the window, and stirred the kitchen calendar.
