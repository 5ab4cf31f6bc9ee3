# Closer looks, which an answer must open first. These differ from night to night.
# A repeated look tells them again, so they describe what is there rather than what the player does.
clues:
  under_marrow:
    when: [examine body, examine marrow, search marquee]
    needs: gardener_admits
    finds: keys
    versions:
      found_drowned:
        in: [A, E]
        say: >-
          The marrow rolls aside. Two potato crates took her weight, so she never crushed the Major. But he is
          soaking wet from the shoulders up, with an apple pip in his moustache. On his watch chain is the master
          key to the sideshow huts. You borrow it.
        note: >-
          The Major is uncrushed but soaked from the shoulders up, with an apple pip in his moustache; you have
          his master key to the sideshow huts.
      found_struck:
        in: [B, F]
        say: >-
          The marrow rolls aside. Two potato crates took her weight, so she never crushed the Major. But on the back
          of his head is one perfectly round dent, and it glitters. On his watch chain is the master key to the
          sideshow huts. You borrow it.
        note: >-
          The Major is uncrushed but has one round, glittering dent in his head; you have his master key to the
          sideshow huts.
      found_strangled:
        in: [C, D]
        say: >-
          The marrow rolls aside. Two potato crates took her weight, so she never crushed the Major. But a red line runs
          right round his neck, in links, like a butcher's window. On his watch chain is the master key to the
          sideshow huts. You borrow it.
        note: >-
          The Major is uncrushed but has a red line round his neck, in links; you have his master key to the
          sideshow huts.

  huts_opened:
    when: search sideshows
    needs: under_marrow
    finds: floorboards
    breaks: tramp_story
    versions:
      shoe_by_tub:
        in: [A, E]
        say: >-
          You go through the huts. Two are in a cheerful mess. The apple bobbing has been mopped, but behind the tub
          lies the Major's missing shoe. No passing stranger stops to mop. And every hut has one hollow floorboard.
        note: >-
          The Major's shoe was in the apple bobbing hut, which somebody mopped and locked, and every hut has a
          hollow floorboard.
      shoe_by_ball:
        in: [B, F]
        say: >-
          You go through the huts. Two are in a cheerful mess. The fortune telling has been swept, but below the
          crystal ball lies the Major's missing shoe. No passing stranger stops to sweep. And every hut has one
          hollow floorboard.
        note: >-
          The Major's shoe was in the fortune telling hut, which somebody swept and locked, and every hut has a
          hollow floorboard.
      shoe_by_punch:
        in: [C, D]
        say: >-
          You go through the huts. Two are in a cheerful mess. The Punch and Judy has been swept, but below Punch's
          sausages lies the Major's missing shoe. No passing stranger stops to sweep. And every hut has one hollow
          floorboard.
        note: >-
          The Major's shoe was in the Punch and Judy hut, which somebody swept and locked, and every hut has a
          hollow floorboard.

  shoe_close:
    when: examine shoe
    needs: huts_opened or tub_used or ball_used or string_used
    versions:
      brogue_tub:
        in: [A, E]
        say: >-
          The missing shoe, from the apple bobbing hut, is still tied in a double knot. Its heel is freshly
          scraped. He did not take it off himself.
        note: >-
          The Major's shoe, found in the apple bobbing hut, is still knotted and has a freshly scraped heel.
      brogue_ball:
        in: [B, F]
        say: >-
          The missing shoe, from the fortune telling hut, is still tied in a double knot. Its heel is freshly
          scraped. He did not take it off himself.
        note: >-
          The Major's shoe, found in the fortune telling hut, is still knotted and has a freshly scraped heel.
      brogue_punch:
        in: [C, D]
        say: >-
          The missing shoe, from the Punch and Judy hut, is still tied in a double knot. Its heel is freshly
          scraped. He did not take it off himself.
        note: >-
          The Major's shoe, found in the Punch and Judy hut, is still knotted and has a freshly scraped heel.

  tub_close:
    when: examine tub
    needs: under_marrow
    versions:
      tub_used:
        in: [A, E]
        say: >-
          The water in the tub is down by a third, and the floor has been mopped. One apple has the print of a full
          upper plate. Behind the tub is the Major's missing shoe. By the door is one hollow floorboard.
        note: >-
          The apple tub has lost a third of its water, and the Major's shoe came to rest behind it.
      tub_unused:
        in: [B, C, D, F]
        say: >-
          The tub is full to the brim, and the floor all round is bone dry. Nobody has bobbed today. By the door is
          one hollow floorboard.
        note: >-
          The apple tub is full to the brim and undisturbed.

  ball_close:
    when: examine ball
    needs: under_marrow
    versions:
      ball_used:
        in: [B, F]
        say: >-
          The crystal ball has been wiped, and turned to hide a fresh chip. You gaze into it, and see a brown
          brogue. That is the Major's shoe, under the table. By the door is one hollow floorboard.
        note: >-
          The crystal ball is wiped and freshly chipped, and the Major's shoe came to rest under its table.
      ball_unused:
        in: [A, C, D, E]
        say: >-
          The crystal ball is dusty all over, and has not a scratch. You gaze into it, and see a large nose. By the
          door is one hollow floorboard.
        note: >-
          The crystal ball is dusty and unmarked.

  string_close:
    when: examine string
    needs: under_marrow
    versions:
      string_used:
        in: [C, D]
        say: >-
          The sausages have been pulled so hard that they are now chipolatas. Punch, for once, looks innocent. Just
          behind him is the Major's missing shoe. By the door is one hollow floorboard.
        note: >-
          Punch's sausages have been stretched hard, and the Major's shoe came to rest behind the puppets.
      string_unused:
        in: [A, B, E, F]
        say: >-
          The sausages are plump, and still tied in last year's bow. Punch has hurt nobody outside the family. By
          the door is one hollow floorboard.
        note: >-
          Punch's sausages are still tied up from last year.

  under_boards:
    when: examine floorboards
    needs: [under_marrow, vicar_admits]
    versions:
      boards_a:
        in: [A]
        breaks: gardener_punch
        backs: [postmistress_fortunes, vicar_punch]
        say: >-
          The floorboards come up sweetly, as you press the rusty nail in each hut. Under the fortune telling, the
          labels off six jars of shop jam. Under the Punch and Judy, today's betting slips. Under the apple bobbing,
          nothing at all. Behind you, three stewards have stopped breathing.
        note: >-
          Under the floors, the fortune telling hides shop jam labels and the Punch and Judy hides
          betting slips, but the apple bobbing hides nothing.
      boards_b:
        in: [B]
        breaks: postmistress_apples
        backs: [gardener_apples, vicar_punch]
        say: >-
          The floorboards come up sweetly, as you press the rusty nail in each hut. Under the apple bobbing, a spare
          bag of sand. Under the Punch and Judy, today's betting slips. Under the fortune telling, nothing at all.
          Behind you, three stewards have stopped breathing.
        note: >-
          Under the floors, the apple bobbing hides a bag of sand and the Punch and Judy hides
          betting slips, but the fortune telling hides nothing.
      boards_c:
        in: [C]
        breaks: vicar_fortunes
        backs: [gardener_apples, postmistress_fortunes]
        say: >-
          The floorboards come up sweetly, as you press the rusty nail in each hut. Under the apple bobbing, a spare
          bag of sand. Under the fortune telling, the labels off six jars of shop jam. Under the Punch and Judy,
          nothing at all. Behind you, three stewards have stopped breathing.
        note: >-
          Under the floors, the apple bobbing hides a bag of sand and the fortune telling hides shop
          jam labels, but the Punch and Judy hides nothing.
      boards_d:
        in: [D]
        breaks: gardener_apples
        backs: [postmistress_apples, vicar_fortunes]
        say: >-
          The floorboards come up sweetly, as you press the rusty nail in each hut. Under the apple bobbing, the
          labels off six jars of shop jam. Under the fortune telling, today's betting slips. Under the Punch and
          Judy, nothing at all. Behind you, three stewards have stopped breathing.
        note: >-
          Under the floors, the apple bobbing hides shop jam labels and the fortune telling hides
          betting slips, but the Punch and Judy hides nothing.
      boards_e:
        in: [E]
        breaks: postmistress_fortunes
        backs: [gardener_punch, vicar_fortunes]
        say: >-
          The floorboards come up sweetly, as you press the rusty nail in each hut. Under the Punch and Judy, a
          spare bag of sand. Under the fortune telling, today's betting slips. Under the apple bobbing, nothing at
          all. Behind you, three stewards have stopped breathing.
        note: >-
          Under the floors, the Punch and Judy hides a bag of sand and the fortune telling hides
          betting slips, but the apple bobbing hides nothing.
      boards_f:
        in: [F]
        breaks: vicar_punch
        backs: [gardener_punch, postmistress_apples]
        say: >-
          The floorboards come up sweetly, as you press the rusty nail in each hut. Under the Punch and Judy, a
          spare bag of sand. Under the apple bobbing, the labels off six jars of shop jam. Under the fortune
          telling, nothing at all. Behind you, three stewards have stopped breathing.
        note: >-
          Under the floors, the Punch and Judy hides a bag of sand and the apple bobbing hides shop
          jam labels, but the fortune telling hides nothing.

  last_entry:
    when: [examine diary, search tea_tent]
    needs: postmistress_admits
    time: "13:30"
    where: {victim: the huts}
    versions:
      entry_theft:
        in: [C, E]
        say: >-
          The diary's last page opens in the steam of the urn. Small cheats can wait, writes the Major. Last year
          the show took nine hundred pounds. The bank tells me it got four hundred. I know which steward dipped in
          the tin, and so shall the magistrate. Shall call at that steward's hut at half past one. Then, the police.
        note: >-
          The Major meant to call at one steward's hut at half past one, because that steward took five hundred
          pounds from the show's tin.
      entry_name:
        in: [A, F]
        say: >-
          The diary's last page opens in the steam of the urn. Small cheats can wait, writes the Major. Sent for
          three birth certificates, and received two. One of my stewards, it appears, has never been born. Nobody
          takes a new name unless the old one is wanted. Shall call at that steward's hut at half past one. Then,
          the police.
        note: >-
          The Major meant to call at one steward's hut at half past one, because that steward has no birth
          certificate.
      entry_bigamy:
        in: [B, D]
        say: >-
          The diary's last page opens in the steam of the urn. Small cheats can wait, writes the Major. The
          archdeacon has found one of my stewards in two marriage registers. Both spouses living, and no divorce.
          That is seven years in prison, and a happy home broken up. Shall call at that steward's hut at half past
          one. Then, the police.
        note: >-
          The Major meant to call at one steward's hut at half past one, because that steward had two weddings,
          with no funeral or divorce between.

  # Told once it is plainly murder. The words must fit whether or not the vicar has confessed.
  tramp_story:
    when: event
    needs: under_marrow
    by: gardener
    lie: true
    finds: [tramp, floorboards]
    label: Noakes's story of the tramp
    time: "13:30"
    say: >-
      The stewards cough. They have seen the key, and formed a deputation. "We've just remembered," says Noakes. "It
      were a tramp. Half past one. Tall feller." "Short," says Mrs Crabtree. "He varied," says the vicar. "So
      there's no call to go poking round them huts," says Noakes. "Or under the floorboards," says the vicar. The
      other two look at him.
    note: >-
      Noakes claims that they all saw a tramp at half past one, so the huts need no searching; nor, the vicar
      blurts, do the floorboards.
