# Closer looks, which an answer must open first. These differ from night to night.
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
          You pull the cork. Sand pours out, and the marrow rolls off. The trestle took its weight, and he is
          not even bruised. But he is soaked from the shoulders up, with water in his mouth and a pip in his
          moustache. On his watch chain is the key to the key box. Now you can search the sideshows from inside.
        note: >-
          The Major is uncrushed but soaked, with water in his mouth and a pip in his moustache; his key lets
          you search inside the sideshows.
      found_struck:
        in: [B, F]
        say: >-
          You pull the cork. Sand pours out, and the marrow rolls off. The trestle took its weight, and he is
          not even bruised. But on the back of his head is one perfectly round dent, and it glitters. On his
          watch chain is the key to the key box. Now you can search the sideshows from inside.
        note: >-
          The Major is uncrushed but has one round, glittering dent in his head; his key lets you search inside
          the sideshows.
      found_strangled:
        in: [C, D]
        say: >-
          You pull the cork. Sand pours out, and the marrow rolls off. The trestle took its weight, and he is
          not even bruised. But a red line runs right round his neck, and it goes in links. On his watch chain
          is the key to the key box. Now you can search the sideshows from inside.
        note: >-
          The Major is uncrushed but has a red line round his neck, in links; his key lets you search inside the
          sideshows.

  huts_opened:
    when:
      - search sideshows
      - examine keys
      - examine shoe
    needs: under_marrow
    versions:
      shoe_by_tub:
        in: [A, E]
        say: >-
          You unlock all three huts. Two are in a cheerful mess. The apple bobbing hut has been mopped from wall
          to wall, by somebody who did not look behind the tub. There lies the Major's missing shoe. So whose
          hut was this, really?
        note: >-
          The apple bobbing hut has been mopped clean, but the Major's missing shoe was behind the tub.
      shoe_by_ball:
        in: [B, F]
        say: >-
          You unlock all three huts. Two are in a cheerful mess. The fortune telling hut has been swept from
          wall to wall, by somebody who did not look under the table. There lies the Major's missing shoe. So
          whose hut was this, really?
        note: >-
          The fortune telling hut has been swept clean, but the Major's missing shoe was under the table.
      shoe_by_punch:
        in: [C, D]
        say: >-
          You unlock all three huts. Two are in a cheerful mess. The Punch and Judy hut has been swept from wall
          to wall, by somebody who did not look behind the puppets. There lies the Major's missing shoe. So
          whose hut was this, really?
        note: >-
          The Punch and Judy hut has been swept clean, but the Major's missing shoe was behind the puppets.

  tub_close:
    when: examine tub
    needs: under_marrow
    versions:
      tub_used:
        in: [A, E]
        say: >-
          The water is down by a third, and the floor has been mopped. One apple has the print of a full upper
          plate. The Major's shoe came to rest behind this tub.
        note: >-
          The apple tub has lost a third of its water, and the Major's shoe came to rest behind it.
      tub_unused:
        in: [B, C, D, F]
        say: >-
          It is full to the brim, with a skin of dust on the water. Nobody has bobbed today.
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
          They have been pulled so hard that they are now chipolatas. Punch, for once, looks innocent. The
          Major's shoe came to rest just behind him.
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
    needs: [under_marrow, floorboards]
    versions:
      boards_a:
        in: [A]
        breaks: gardener_punch
        say: >-
          You lift the loose board in each hut. In the fortune telling hut, somebody has hidden six labels,
          soaked off jars of shop jam. In the Punch and Judy hut, somebody has hidden a bundle of betting slips.
          In the apple bobbing hut, where the Major's shoe came to rest, there is a clean patch in the dust, and nothing else.
          Three huts. Three stewards. Only two secrets.
        note: >-
          Under the floorboards, the fortune telling hut hides shop jam labels and the Punch and Judy hut hides
          betting slips, but the apple bobbing hut, with his shoe, was emptied.
      boards_b:
        in: [B]
        breaks: postmistress_apples
        say: >-
          You lift the loose board in each hut. In the apple bobbing hut, somebody has hidden half a bag of
          sand. In the Punch and Judy hut, somebody has hidden a bundle of betting slips. In the fortune telling
          hut, where the Major's shoe came to rest, there is a clean patch in the dust, and nothing else. Three huts. Three
          stewards. Only two secrets.
        note: >-
          Under the floorboards, the apple bobbing hut hides a sandbag and the Punch and Judy hut hides betting
          slips, but the fortune telling hut, with his shoe, was emptied.
      boards_c:
        in: [C]
        breaks: vicar_fortunes
        say: >-
          You lift the loose board in each hut. In the apple bobbing hut, somebody has hidden half a bag of
          sand. In the fortune telling hut, somebody has hidden six labels, soaked off jars of shop jam. In the
          Punch and Judy hut, where the Major's shoe came to rest, there is a clean patch in the dust, and nothing else. Three
          huts. Three stewards. Only two secrets.
        note: >-
          Under the floorboards, the apple bobbing hut hides a sandbag and the fortune telling hut hides shop
          jam labels, but the Punch and Judy hut, with his shoe, was emptied.
      boards_d:
        in: [D]
        breaks: gardener_apples
        say: >-
          You lift the loose board in each hut. In the apple bobbing hut, somebody has hidden six labels, soaked
          off jars of shop jam. In the fortune telling hut, somebody has hidden a bundle of betting slips. In
          the Punch and Judy hut, where the Major's shoe came to rest, there is a clean patch in the dust, and nothing else.
          Three huts. Three stewards. Only two secrets.
        note: >-
          Under the floorboards, the apple bobbing hut hides shop jam labels and the fortune telling hut hides
          betting slips, but the Punch and Judy hut, with his shoe, was emptied.
      boards_e:
        in: [E]
        breaks: postmistress_fortunes
        say: >-
          You lift the loose board in each hut. In the Punch and Judy hut, somebody has hidden half a bag of
          sand. In the fortune telling hut, somebody has hidden a bundle of betting slips. In the apple bobbing
          hut, where the Major's shoe came to rest, there is a clean patch in the dust, and nothing else. Three huts. Three
          stewards. Only two secrets.
        note: >-
          Under the floorboards, the Punch and Judy hut hides a sandbag and the fortune telling hut hides
          betting slips, but the apple bobbing hut, with his shoe, was emptied.
      boards_f:
        in: [F]
        breaks: vicar_punch
        say: >-
          You lift the loose board in each hut. In the Punch and Judy hut, somebody has hidden half a bag of
          sand. In the apple bobbing hut, somebody has hidden six labels, soaked off jars of shop jam. In the
          fortune telling hut, where the Major's shoe came to rest, there is a clean patch in the dust, and nothing else. Three
          huts. Three stewards. Only two secrets.
        note: >-
          Under the floorboards, the Punch and Judy hut hides a sandbag and the apple bobbing hut hides shop jam
          labels, but the fortune telling hut, with his shoe, was emptied.

  last_entry:
    when: examine diary
    needs: postmistress_admits or vicar_on_postmistress
    versions:
      entry_theft:
        in: [C, E]
        say: >-
          In the steam, the pages part. Damson shop bought, writes the Major. Shall take away her rosette. But
          rosettes can wait. Last year I counted nine hundred through the gate, at a pound a head. The bank
          counted four hundred. One steward carried the tin. Shall call at that steward's hut at half past one,
          then fetch the police.
        note: >-
          The Major went to a steward's hut not about cheating, but because nine hundred pounds came through the
          gate and four hundred reached the bank.
      entry_name:
        in: [A, F]
        say: >-
          In the steam, the pages part. Damson shop bought, writes the Major. Shall take away her rosette. But
          rosettes can wait. Sent for three birth certificates, and received two. One of my stewards, it
          appears, has never been born. Shall call at that steward's hut at half past one, then fetch the
          police.
        note: >-
          The Major went to a steward's hut not about cheating, but because there is no record of that steward
          ever being born.
      entry_bigamy:
        in: [B, D]
        say: >-
          In the steam, the pages part. Damson shop bought, writes the Major. Shall take away her rosette. But
          rosettes can wait. Have seen one steward's signature in two church registers. Flowers both times, and
          no funeral or lawyer in between. Shall call at that steward's hut at half past one, then fetch the
          police.
        note: >-
          The Major went to a steward's hut not about cheating, but because that steward signed two church
          registers, with no funeral or lawyer in between.
