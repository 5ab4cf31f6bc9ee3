# Closer looks, which an answer must open first. These differ from night to night.
# A repeated look tells them again, so they describe what is there rather than what the player does.
clues:
  under_marrow:
    when:
      - examine body
      - examine marrow
    needs: gardener_admits
    finds: keys
    versions:
      found_drowned:
        in: [A, E]
        say: >-
          Drained of sand, the marrow lies to one side. Two potato crates had caught its weight, so it only
          pinned him. But he is soaked from the shoulders up, with water in his mouth and a pip in his
          moustache. On his watch chain is the key to the key box. With that, the sideshows can be searched from
          inside.
        note: >-
          The Major is uncrushed but soaked, with water in his mouth and a pip in his moustache; his key lets
          you search inside the sideshows.
      found_struck:
        in: [B, F]
        say: >-
          Drained of sand, the marrow lies to one side. Two potato crates had caught its weight, so it only
          pinned him. But on the back of his head is one perfectly round dent, and it glitters. On his watch
          chain is the key to the key box. With that, the sideshows can be searched from inside.
        note: >-
          The Major is uncrushed but has one round, glittering dent in his head; his key lets you search inside
          the sideshows.
      found_strangled:
        in: [C, D]
        say: >-
          Drained of sand, the marrow lies to one side. Two potato crates had caught its weight, so it only
          pinned him. But a red line runs right round his neck, and it goes in links. On his watch chain is the
          key to the key box. With that, the sideshows can be searched from inside.
        note: >-
          The Major is uncrushed but has a red line round his neck, in links; his key lets you search inside the
          sideshows.

  huts_opened:
    when: search sideshows
    needs: under_marrow
    versions:
      shoe_by_tub:
        in: [A, E]
        say: >-
          The Major's key has got you into all three huts. Two are in a cheerful mess. The apple bobbing hut has
          been mopped from wall to wall, by somebody who did not look behind the tub. There lies the Major's
          missing shoe. So whose hut was this, really?
        note: >-
          The apple bobbing hut has been mopped clean, but the Major's missing shoe was behind the tub.
      shoe_by_ball:
        in: [B, F]
        say: >-
          The Major's key has got you into all three huts. Two are in a cheerful mess. The fortune telling hut
          has been swept from wall to wall, by somebody who did not look under the table. There lies the Major's
          missing shoe. So whose hut was this, really?
        note: >-
          The fortune telling hut has been swept clean, but the Major's missing shoe was under the table.
      shoe_by_punch:
        in: [C, D]
        say: >-
          The Major's key has got you into all three huts. Two are in a cheerful mess. The Punch and Judy hut
          has been swept from wall to wall, by somebody who did not look behind the puppets. There lies the
          Major's missing shoe. So whose hut was this, really?
        note: >-
          The Punch and Judy hut has been swept clean, but the Major's missing shoe was behind the puppets.

  shoe_close:
    when: examine shoe
    needs: huts_opened or tub_used or ball_used or string_used
    versions:
      brogue_tub:
        in: [A, E]
        say: >-
          The missing brogue, from the apple bobbing hut, is still tied in a double knot. Its heel is freshly
          scraped. He did not take it off himself.
        note: >-
          The Major's shoe, found in the apple bobbing hut, is still knotted and has a freshly scraped heel.
      brogue_ball:
        in: [B, F]
        say: >-
          The missing brogue, from the fortune telling hut, is still tied in a double knot. Its heel is freshly
          scraped. He did not take it off himself.
        note: >-
          The Major's shoe, found in the fortune telling hut, is still knotted and has a freshly scraped heel.
      brogue_punch:
        in: [C, D]
        say: >-
          The missing brogue, from the Punch and Judy hut, is still tied in a double knot. Its heel is freshly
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
          The water is down by a third, and the floor has been mopped. One apple has the print of a full upper
          plate. Behind the tub is the Major's missing shoe.
        note: >-
          The apple tub has lost a third of its water, and the Major's shoe came to rest behind it.
      tub_unused:
        in: [B, C, D, F]
        say: >-
          It is full to the brim, and the floor all round is bone dry. Nobody has bobbed today.
        note: >-
          The apple tub is full to the brim and undisturbed.

  ball_close:
    when: examine ball
    needs: under_marrow
    versions:
      ball_used:
        in: [B, F]
        say: >-
          It has been wiped, and turned to hide a fresh chip. You gaze into it, and see a brown brogue. That is
          the Major's shoe, under the table.
        note: >-
          The crystal ball is wiped and freshly chipped, and the Major's shoe came to rest under its table.
      ball_unused:
        in: [A, C, D, E]
        say: >-
          It is dusty all over, and has not a scratch. You gaze into it, and see a large nose.
        note: >-
          The crystal ball is dusty and unmarked.

  string_close:
    when: examine string
    needs: under_marrow
    versions:
      string_used:
        in: [C, D]
        say: >-
          They have been pulled so hard that they are now chipolatas. Punch, for once, looks innocent. Just
          behind him is the Major's missing shoe.
        note: >-
          Punch's sausages have been stretched hard, and the Major's shoe came to rest behind the puppets.
      string_unused:
        in: [A, B, E, F]
        say: >-
          They are plump, and still tied in last year's bow. Punch has hurt nobody outside the family.
        note: >-
          Punch's sausages are still tied up from last year.

  under_boards:
    when:
      - examine floorboards
      - search sideshows
    needs: [huts_opened, floorboards]
    versions:
      boards_a:
        in: [A]
        breaks: gardener_punch
        say: >-
          Each hut has a hollow under its loose board. In the fortune telling hut, somebody has hidden six wet
          labels, soaked off jars of shop jam. In the Punch and Judy hut, somebody has hidden today's betting
          slips. In the apple bobbing hut, where you found the shoe, there is only a clean patch in the dust.
          Three huts. Three stewards. Only two secrets.
        note: >-
          Under the floorboards, the fortune telling hut hides shop jam labels and the Punch and Judy hut hides
          betting slips, but the apple bobbing hut, with his shoe, was emptied.
      boards_b:
        in: [B]
        breaks: postmistress_apples
        say: >-
          Each hut has a hollow under its loose board. In the apple bobbing hut, somebody has hidden a new bag
          of sand. In the Punch and Judy hut, somebody has hidden today's betting slips. In the fortune telling
          hut, where you found the shoe, there is only a clean patch in the dust. Three huts. Three stewards.
          Only two secrets.
        note: >-
          Under the floorboards, the apple bobbing hut hides sand and the Punch and Judy hut hides betting
          slips, but the fortune telling hut, with his shoe, was emptied.
      boards_c:
        in: [C]
        breaks: vicar_fortunes
        say: >-
          Each hut has a hollow under its loose board. In the apple bobbing hut, somebody has hidden a new bag
          of sand. In the fortune telling hut, somebody has hidden six wet labels, soaked off jars of shop jam.
          In the Punch and Judy hut, where you found the shoe, there is only a clean patch in the dust. Three
          huts. Three stewards. Only two secrets.
        note: >-
          Under the floorboards, the apple bobbing hut hides sand and the fortune telling hut hides shop jam
          labels, but the Punch and Judy hut, with his shoe, was emptied.
      boards_d:
        in: [D]
        breaks: gardener_apples
        say: >-
          Each hut has a hollow under its loose board. In the apple bobbing hut, somebody has hidden six wet
          labels, soaked off jars of shop jam. In the fortune telling hut, somebody has hidden today's betting
          slips. In the Punch and Judy hut, where you found the shoe, there is only a clean patch in the dust.
          Three huts. Three stewards. Only two secrets.
        note: >-
          Under the floorboards, the apple bobbing hut hides shop jam labels and the fortune telling hut hides
          betting slips, but the Punch and Judy hut, with his shoe, was emptied.
      boards_e:
        in: [E]
        breaks: postmistress_fortunes
        say: >-
          Each hut has a hollow under its loose board. In the Punch and Judy hut, somebody has hidden a new bag
          of sand. In the fortune telling hut, somebody has hidden today's betting slips. In the apple bobbing
          hut, where you found the shoe, there is only a clean patch in the dust. Three huts. Three stewards.
          Only two secrets.
        note: >-
          Under the floorboards, the Punch and Judy hut hides sand and the fortune telling hut hides betting
          slips, but the apple bobbing hut, with his shoe, was emptied.
      boards_f:
        in: [F]
        breaks: vicar_punch
        say: >-
          Each hut has a hollow under its loose board. In the Punch and Judy hut, somebody has hidden a new bag
          of sand. In the apple bobbing hut, somebody has hidden six wet labels, soaked off jars of shop jam. In
          the fortune telling hut, where you found the shoe, there is only a clean patch in the dust. Three
          huts. Three stewards. Only two secrets.
        note: >-
          Under the floorboards, the Punch and Judy hut hides sand and the apple bobbing hut hides shop jam
          labels, but the fortune telling hut, with his shoe, was emptied.

  last_entry:
    when: examine diary
    needs: postmistress_admits or vicar_on_postmistress
    versions:
      entry_theft:
        in: [C, E]
        say: >-
          Steamed, the pages part. Damson shop bought, writes the Major, and labels soaked off. But cheats can
          wait. Last year I counted nine hundred pounds at the gate. The bank counted four hundred. All three
          stewards handled the tin, and I know which one dipped. Shall try the huts at half past one until I
          find that steward, then fetch the police.
        note: >-
          The Major went looking for one steward, not about cheating, but because nine hundred pounds came
          through the gate and four hundred reached the bank.
      entry_name:
        in: [A, F]
        say: >-
          Steamed, the pages part. Damson shop bought, writes the Major, and labels soaked off. But cheats can
          wait. Sent for three birth certificates, and received two. One of my stewards, it appears, has never
          been born. Shall try the huts at half past one until I find that steward, then fetch the police.
        note: >-
          The Major went looking for one steward, not about cheating, but because there is no record of that
          steward ever being born.
      entry_bigamy:
        in: [B, D]
        say: >-
          Steamed, the pages part. Damson shop bought, writes the Major, and labels soaked off. But cheats can
          wait. Have seen one steward's signature in two church registers. Flowers both times, and no funeral or
          lawyer in between. Shall try the huts at half past one until I find that steward, then fetch the
          police.
        note: >-
          The Major went looking for one steward, not about cheating, but because that steward signed two church
          registers, with no funeral or lawyer in between.
